import type { Text } from "./en.ts";
import { type Edition, wordingFor } from "./wording.ts";

// A clue is an "indice" and a hint a "joker". The spaces before : ; ? ! % and inside « » are no-break ones.

const { number, counted, all, any } = wordingFor("fr");
const entries = (count: number) => counted(count, "entrée");
const words = (count: number) => counted(count, "mot");
const letters = (count: number) => counted(count, "lettre");
const lives = (count: number) => counted(count, "vie");
const misses = (count: number) => counted(count, "erreur");
const skipped = (count: number) => counted(count, "entrée ignorée", "entrées ignorées");
const fitting = (count: number) => counted(count, "mot convient", "mots conviennent");
const positions = (places: readonly number[]) =>
  `${places.length > 1 ? "aux positions" : "en position"} ${all(places)}`;
const andMore = (items: readonly (string | number)[], most: number, shown = most) =>
  all(
    items.length > most
      ? [...items.slice(0, shown), counted(items.length - shown, "autre")]
      : items,
  );
const inTerminal = (edition: Edition, terminal: string, browser = "") =>
  edition === "terminal" ? terminal : browser;

const reasons = {
  isDuplicate: "c’est un doublon",
  entryTooLong: "il y a plus de 60 caractères",
  entryHasNoLetter: "il n’y a aucune lettre",
  hasNoMark: "il manque le numéro ou la puce qu’ont la plupart des lignes",
  likeATitle: "cela ressemble à un titre",
  outsideTable: "c’est en dehors du tableau",
  repeatsHeader: "cela répète l’en-tête",
  wordMissing: "le mot manque",
};

export const fr: Text = {
  percent: (share) => `${share} %`,
  number,
  date: (date) => date.split("-").reverse().join("/"),
  inLine: (label) => label.toLowerCase(),

  answers: { yes: "Oui", no: "Non", back: "Retour" },
  players: { unnamed: "Anonyme" },

  themes: {
    gallows: {
      title: "Le Pendu",
      won: "Pas de pendu aujourd’hui.",
      lost: "Le pendu est complet.",
    },
    snowman: {
      title: "Bonhomme de neige",
      won: "Tu as battu le bonhomme de neige.",
      lost: "Le bonhomme de neige a été plus rapide.",
    },
    balloons: {
      title: "Ballons",
      won: "Le panier reste au sol.",
      lost: "Et hop, le panier s’envole.",
    },
  },

  menu: {
    tagline: "Devine le mot, lettre par lettre.",
    whatToDo: "Que veux-tu faire ?",
    start: "Jouer",
    startWith: (list) => `avec « ${list} »`,
    continue: "Continuer",
    moreWays: "Autres jeux",
    chooseGame: "Choisis un jeu",
    rules: "Voir les règles",
    exit: "Quitter",
  },

  rules: {
    title: "Règles du jeu",
    everyGame: "Dans tous les jeux",
    guessing:
      "Trouve le mot caché en choisissant les lettres une par une dans la réserve. Une bonne lettre apparaît partout où elle se trouve. Une mauvaise lettre rejoint les erreurs, coûte un essai et fait avancer le dessin. Pour gagner, termine le mot avant que le dessin soit fini.",
    helping: (edition) =>
      `${inTerminal(edition, "Tape = et la réponse entière pour la proposer d’un coup", "Tu peux proposer la réponse entière d’un coup")} ; une mauvaise réponse coûte un essai. ${inTerminal(edition, "Tape ? pour un joker", "Tu peux demander un joker")} : l’indice, ou sinon la meilleure lettre selon l’ordinateur. Tu as trois jokers par partie. Ils ne coûtent aucun essai, mais la partie est notée « avec aide ».`,
    refusing:
      "Une lettre déjà choisie ne coûte rien, pas plus que ce qui n’est pas une lettre. Pour trouver une lettre accentuée, propose-la sans accent. Chaque coup est enregistré : tu peux partir et continuer plus tard. Abandonner compte comme une défaite.",
  },

  modes: {
    levels: {
      title: "Niveaux",
      summary: "cinq mots de plus en plus durs",
      rules: (chances) =>
        `Choisis une catégorie et trouve 5 mots, de plus en plus difficiles. Tu as ${counted(chances, "chance")} par mot. Un seul mot manqué et la partie est perdue ; au cinquième mot trouvé, c’est gagné.`,
      hasBegun: (count) => `C’est parti ! Trouve ${words(count)} pour gagner.`,
    },
    classic: {
      title: "Classique",
      summary: "un mot, cinq vies",
      rules: (count) =>
        `L’ordinateur choisit un mot et tu le devines, avec ${lives(count)}. Chaque erreur en coûte une.`,
    },
    custom: {
      title: "Sur mesure",
      summary: "choisis la longueur et les essais",
      rules: () =>
        "Choisis la longueur du mot et ton nombre d’essais. Seule une erreur en coûte un.",
    },
    predict: {
      title: "Bocal",
      summary: "un mot pioché, chaque coup compte",
      rules: (_, edition) =>
        `Remplis un bocal de mots : l’un d’eux est tiré au sort. Tu as autant de coups qu’il a de lettres, et chaque proposition en coûte un, qu’elle soit juste, fausse ou répétée. ${inTerminal(edition, "Tape plusieurs lettres pour proposer le mot entier.", "Appuie sur Répondre pour proposer le mot entier.")}`,
      askName: "Comment t’appelles-tu ?",
      wantsToPlay: (name) => `Veux-tu jouer, ${name} ?`,
    },
    party: {
      title: "Entre amis",
      summary: "un mot secret, les autres devinent",
      rules: (count) =>
        `Une personne tape en secret un mot ou une expression, avec un indice si elle veut. Les autres devinent à tour de rôle, avec ${lives(count)} en commun. S’ils trouvent, chacun marque un point ; sinon, le point revient à la personne qui a choisi le mot. Puis on change de rôle.`,
      howToName: (edition) =>
        `Écris les noms séparés par des virgules, ou ${inTerminal(edition, "appuie sur Entrée", "laisse vide")} pour jouer à deux sans noms.`,
      players: "Joueurs",
      unnamed: (seat) => `Joueur ${seat}`,
      sets: (name) => `${name} choisit le mot secret. Il reste caché pendant la saisie.`,
      keepScore: "Garder le score pour plus tard ?",
      pointTo: (names) => `Un point pour ${all(names)}.`,
      score: (scores) =>
        `Score – ${scores.map(({ name, score }) => `${name} : ${score}`).join(", ")}`,
    },
    evil: {
      title: "Filou",
      summary: "le mot esquive tes lettres",
      rules: () =>
        "Choisis une longueur et un nombre d’essais. Le filou n’a pas choisi de mot : il esquive tes lettres aussi longtemps qu’il peut, mais ne ment jamais. Chacune de ses réponses est vraie pour le mot qu’il montre à la fin.",
      willDodge: "Le filou n’a pas choisi de mot, et il va esquiver.",
    },
    computer: {
      title: "Ordinateur",
      summary: "pense à un mot, il le devine",
      rules: (count) =>
        `Pense à un mot et donne sa longueur. L’ordinateur devine, avec ${lives(count)}, et tu lui indiques les positions de chaque lettre. Tu peux annuler ta dernière réponse. Tu gagnes s’il n’a plus de vies.`,
    },
    daily: {
      title: "Mot du jour",
      summary: "le même pour tout le monde",
      rules: (chances) =>
        `Tout le monde a le même mot le même jour, avec ${counted(chances, "chance")}. Seule ta première partie compte, et chaque jour gagné allonge ta série. À la fin, tu as quelques lignes à partager, qui ne dévoilent rien.`,
      wordFor: (date) => `Le mot du ${date}.`,
      anyAge: "Le mot est le même pour tous les âges.",
      alreadyPlayed: (date, won) =>
        `Tu as déjà joué le mot du ${date}, et tu as ${won ? "gagné" : "perdu"}.`,
      shareTitle: (game, date) => `${game} – mot du ${date}`,
      shareResult: (won, count, helped, streak) =>
        `${won ? "Gagné" : "Perdu"} avec ${misses(count)}${helped ? " et de l’aide" : ""}${streak === undefined ? "" : `, série : ${streak}`}`,
    },
    challenge: {
      title: "Défi",
      summary: "envoie un mot sous forme de code",
      rules: (count) =>
        `Transforme un mot secret, avec un indice si tu veux, en un petit code. La personne qui le reçoit peut y jouer sur n’importe quel appareil, avec ${lives(count)}. Le code cache le mot aux regards indiscrets, mais ce n’est pas un chiffrement.`,
      make: "Créer un code",
      play: "Jouer un code",
      code: "Code",
      typeASecret: "Tape un mot secret à faire deviner. Il reste caché pendant la saisie.",
      yourCode: "Défi : ton code",
      send: "Envoie ceci à quelqu’un :",
      playedBefore: "Tu as déjà joué ce code, donc cette partie ne compte pas.",
      livesAreSet: "Le code fixe le nombre de vies : on ne peut pas le changer.",
    },
    practice: {
      title: "Révision",
      summary: "les mots que tu as manqués",
      rules: (count) =>
        `Rejoue les mots que tu as manqués, avec ${lives(count)}. Un mot quitte la liste quand tu l’as trouvé deux fois de suite sans joker.`,
      nothing: "Il n’y a rien à réviser. Les mots manqués t’attendront ici.",
      count: (count) => `${words(count)} à réviser.`,
      words: "Mots à réviser",
      wordsSummary: "les voir, ou en retirer un",
      chooseToDrop: "Choisis un mot à retirer",
      drop: (word) => `Retirer « ${word} » ?`,
    },
    lesson: {
      title: "Leçon",
      summary: "toute une liste, avec un bilan",
      rules: (count) =>
        `Parcours une liste une fois, avec ${lives(count)} par mot. Un mot manqué n’arrête pas la leçon. À la fin, un bilan reprend chaque mot, et tu peux rejouer ceux que tu as manqués.`,
    },
    teams: {
      title: "Équipes",
      summary: "une leçon, de deux à six équipes",
      rules: (count) =>
        `Les équipes parcourent une liste, avec ${lives(count)} en commun par mot, et la main passe après chaque coup. Une bonne lettre rapporte un point par case dévoilée. Trouver le mot rapporte un point par case encore cachée, plus deux.`,
      prompt: "Équipes",
      usual: ["Rouge", "Bleu"],
      howToName: (usual, edition) =>
        `Écris les noms des équipes séparés par des virgules, ou ${inTerminal(edition, "appuie sur Entrée", "laisse vide")} pour ${all(usual)}.`,
    },
    survival: {
      title: "Survie",
      summary: "combien de mots avec dix vies ?",
      rules: (count) =>
        `Tu as ${lives(count)} pour toute la partie, et chaque mot trouvé t’en rend deux, sans dépasser ${count}. Les mots sont de plus en plus durs, et le premier mot manqué met fin à la partie. Ton record est conservé.`,
      isOver: (best) => `La partie est finie. Ton record : ${words(best)}.`,
    },
  },

  checks: {
    tooLarge: "Ce nombre est trop grand.",
    notPositive: "Donne un nombre entier plus grand que zéro.",
    between: (least, most) => `Donne un nombre entier de ${least} à ${number(most)}.`,
    oneOf: (choices) => `Choisis parmi ${choices}.`,
    emptyName: "Un nom ne peut pas être vide.",
    longName: (most) => `Un nom a au plus ${most} caractères.`,
    tooFewNames: "Donne au moins deux noms séparés par des virgules, comme Léa,Tom,Zoé.",
    sameNames: "Il faut des noms tous différents.",
    tooManyTeams: (most) => `Il peut y avoir au plus ${most} équipes.`,
    noList: "Indique un fichier ou une liste.",
    notALanguage: "Utilise un code de langue comme es, sv ou tr.",
    notADate: "Donne une date qui existe, comme 2026-03-14.",
  },

  setup: {
    doesNotApply: (options, mode) =>
      `${all(options)} ne ${options.length > 1 ? "s’appliquent" : "s’applique"} pas au jeu « ${mode} ».`,
    ageIsForBundled: "Ta liste est jouée en entier : l’âge ne compte que pour les mots du jeu.",
    noWordsIn: (code) =>
      `Le jeu n’a pas de mots en « ${code} », il utilise donc ses mots habituels.`,
    noTranslations: (list) =>
      `La liste « ${list} » n’a pas de traductions et garde donc ses indices.`,
    notInReverse: (count) =>
      `${counted(count, "entrée ne peut pas se jouer", "entrées ne peuvent pas se jouer")} en mode inversé : il faut un indice court, propre à chaque mot.`,
    chooseCategory: "Choisis une catégorie",
    notOffered: (atLeast, names) =>
      `${names.length > 1 ? "Catégories écartées" : "Catégorie écartée"} (moins de ${atLeast} mots) : ${andMore(names, 4, 3)}.`,
    length: "Longueur du mot",
    range: (from, to) => `${from} à ${to}`,
    lengthsAre: (ranges) => `Longueurs possibles : ${all(ranges)}.`,
    noWordOf: (length) => `Aucun mot n’a ${letters(length)}.`,
    guesses: "Nombre d’essais",
    fairGuesses: (fair) => `Nombre d’essais (conseillé : ${fair})`,
  },

  lesson: { start: "Commencer", startOrChange: "Commence, ou change un réglage" },

  jar: {
    title: "Bocal : à toi de le remplir",
    name: "mots saisis",
    how: "Comment remplir le bocal ?",
    type: "Taper des mots",
    file: "Fichier",
    fileDetail: "ouvrir une liste à toi",
    bundled: "Mots du jeu",
    bundledDetail: (count) => `${letters(count)} ou plus`,
    howToType: (edition) =>
      `Tape un mot à la fois.${inTerminal(edition, " Une ligne vide ferme le bocal.")}`,
    word: (count) => `Mot ${count}`,
    isEmpty: "Le bocal est vide.",
    needsAWord: "Le bocal est vide. Tape au moins un mot.",
    hasSpace: "il y a un espace, et le bocal ne prend que des mots seuls",
    turnedAway: (word, reason) => `« ${word} » est refusé : ${reason}.`,
    hasIt: "Ce mot est déjà dans le bocal.",
    phrases: (count) =>
      `${counted(count, "entrée refusée", "entrées refusées")} à cause d’un espace : le bocal ne prend que des mots seuls.`,
    holds: (count) => `Le bocal contient ${words(count)}.`,
  },

  secret: {
    word: "Mot secret ou expression",
    clue: (edition) => `Indice (${inTerminal(edition, "Entrée pour passer", "si tu veux")})`,
    unplayable: (reason) => `Ce mot secret ne peut pas être joué : ${reason}.`,
    longClue: (most) => `Un indice a au plus ${most} caractères.`,
    clueHasAnswer: "Cet indice contient la réponse : il n’apparaîtra qu’à la fin.",
  },

  board: {
    word: "Mot",
    category: "Catégorie",
    picture: "Image",
    bank: "Réserve",
    incorrect: "Erreurs",
    wrongWords: "Mots faux",
    guessed: "Propositions",
    none: "aucune",
    left: {
      chances: "Chances :",
      lives: "Vies restantes :",
      guesses: "Essais restants :",
      tries: "Coups restants :",
    },
    labelled: (label, value) => `${label} : ${value}`,
    level: (level, of) => `Niveau ${level} sur ${of}`,
    progress: (word, of) => `Mot ${word} sur ${of}`,
    solved: (count) => `Mots trouvés : ${count}`,
    scores: (scores) =>
      `Scores : ${scores.map(({ name, score }) => `${name} ${score}`).join(", ")}`,
    playersTurn: (name) => `À toi, ${name}.`,
    teamsTurn: (name) => `À vous : ${name}`,
    seconds: (seconds) => `Secondes : ${seconds}`,
    note: (note) => `Remarque : ${note}`,
    spelling: { british: "orthographe britannique", american: "orthographe américaine" },
    realHyphen: (mark, places) =>
      `Le signe ${mark} ${positions(places)} n’est pas une lettre cachée.`,
  },

  spoken: {
    left: {
      chances: (count) => `Il reste ${count === 1 ? "une chance" : counted(count, "chance")}.`,
      lives: (count) => `Il reste ${count === 1 ? "une vie" : lives(count)}.`,
      guesses: (count) => `Il reste ${counted(count, "essai")}.`,
      tries: (count) => `Il reste ${counted(count, "coup")}.`,
    },
    words: (count) =>
      `${["Deux", "Trois", "Quatre", "Cinq", "Six", "Sept", "Huit", "Neuf"][count - 2] ?? count} mots.`,
    letters: (count, spelled) => `${letters(count)} : ${spelled}.`,
    blank: "case vide",
    blanks: (count) => `${count} cases vides`,
    marks: {
      "-": "trait d’union",
      "'": "apostrophe",
      ".": "point",
      ",": "virgule",
      ":": "deux-points",
      "!": "point d’exclamation",
      "?": "point d’interrogation",
      "&": "esperluette",
    },
  },

  guess: {
    prompt: "Propose une lettre",
    wholeAnswer: "La réponse entière",
    hit: (letter, places) => `Oui ! ${letter} est ${positions(places)}.`,
    miss: (letter) => `Pas de ${letter} dans ce mot.`,
    briefMiss: (letter) => `Pas de ${letter}.`,
    repeat: (guess) => `Tu as déjà proposé ${guess}, et cela coûte un coup.`,
    rightWord: "Oui, c’est la bonne réponse !",
    wrongWord: (word) => `Non, ce n’est pas ${word}.`,
  },

  refusals: {
    "already-chosen": (guess) => `Tu as déjà proposé ${guess}. Essaie autre chose.`,
    empty: () => "Ce n’est pas une lettre : tu n’as rien tapé.",
    "not-a-letter": (guess) => `« ${guess} » n’est pas une lettre.`,
    "not-in-alphabet": (letter) =>
      `${letter} vient d’un autre alphabet. Prends une lettre comme celles de la réserve.`,
    "part-of-a-syllable": (jamo) =>
      `${jamo} n’est qu’un morceau de syllabe ; tapes-en une entière.`,
    "two-letters": (letter) => `${letter} compte pour deux lettres ; propose-les une par une.`,
    "several-letters": (_guess, edition) =>
      `Une lettre à la fois.${inTerminal(edition, " Commence par = pour proposer la réponse entière, ou tape ? pour un joker.")}`,
    "too-long": () => "C’est trop long pour être la réponse.",
    "game-over": () => "Cette partie est finie.",
  },

  play: {
    thereIsAClue: (edition) =>
      `Il y a un indice : ${inTerminal(edition, "tape ?", "prends un joker")} pour le voir.`,
    clue: (clue) => `Indice : ${clue}`,
    hint: (letter, odds, isEstimate) =>
      `Joker : essaie ${letter}. Tu as ${isEstimate ? "environ " : ""}${odds} de chances.`,
    noHintsLeft: (hints) =>
      hints === 0
        ? "Cette partie est sans joker."
        : `Plus de joker : il y en a ${hints} par partie.`,
    noHintInAlphabet: "L’ordinateur ne connaît aucun mot dans cet alphabet et ne peut pas t’aider.",
    theWordWas: (answer) => `Le mot était : ${answer}`,
    asWritten: (word) => `On écrit : ${word}`,
    itsClue: (clue) => `Son indice : ${clue}`,
    nextLevel: (level) => `Trouvé ! En route pour le niveau ${level}.`,
    youWin: (remark) => `GAGNÉ ! ${remark}`,
    youLose: (remark) => `PERDU. ${remark}`,
    solved: "Trouvé !",
    notSolved: "Pas trouvé cette fois.",
    gaveUp: "Tu as abandonné.",
    timeIsUp: "Le temps est écoulé.",
    again: "Rejouer ?",
    backToYours: (mode) => `Retour à ta partie « ${mode} ».`,
    backTo: (name, mode) => `${name} reprend sa partie « ${mode} ».`,
    nothingToContinue: "Il n’y a aucune partie à continuer.",
    movedOnElsewhere: (edition) =>
      `Cette partie a avancé dans un autre ${inTerminal(edition, "terminal", "onglet")}, donc ce coup n’a pas été joué. Voici où elle en est.`,
    finishedElsewhere: (edition) =>
      `Cette partie s’est terminée dans un autre ${inTerminal(edition, "terminal", "onglet")}, et c’est ce résultat qui compte.`,
  },

  paused: {
    title: "Pause",
    whatNow: "Et maintenant ?",
    keepPlaying: "Reprendre",
    leave: "Finir plus tard",
    leaveDetail: "avec « Continuer »",
    giveUp: "Abandonner",
    isALoss: "compte comme une défaite",
    losesWord: "ce mot est perdu",
    stop: "Terminer la leçon",
    stopDetail: "abandonne ce mot et montre le bilan",
  },

  computer: {
    howLong: "Combien de lettres a ton mot ?",
    tooLong: (most) => `Un mot a au plus ${most} lettres.`,
    howToAnswer: (edition) =>
      inTerminal(
        edition,
        "Réponds par des positions, comme 2 5, ou par « non ». Tape « annuler » pour retirer une réponse.",
        "Touche chaque case où va la lettre de l’ordinateur, ou tape son numéro.",
      ),
    guesses: (letter) => `L’ordinateur propose ${letter}. Où ?`,
    typedAnswers: { absent: "non", undo: "annuler" },
    weighing: (count) => `L’ordinateur examine ${words(count)}.`,
    goesBySpelling: "L’ordinateur ne connaît aucun mot qui convienne ; il se fie à l’orthographe.",
    givesUp: "L’ordinateur donne sa langue au chat.",
    whatWasIt: "Quel était ton mot ?",
    wrongLength: (count, edition) =>
      `Ton mot a ${letters(count)}.${inTerminal(edition, " Écris-le, ou tape « annuler ».")}`,
    noUndo: "Il n’y a aucune réponse à annuler.",
    noLetterLeft: "Impossible : il ne reste aucune lettre pour les autres cases.",
    noSuchPosition: (last) => `Impossible : les positions vont de 1 à ${last}.`,
    positionTaken: (position, letter) =>
      `Impossible : il y a déjà ${letter} en position ${position}.`,
    youSaid: (letter, said, truth) => {
      const told = said.length > 0 ? `était ${positions(said)}` : "n’y était pas";
      const fact = truth.length > 0 ? `est ${positions(truth)}` : "n’y est pas";
      return `Tu as dit que la lettre ${letter} ${told}, mais elle ${fact}.`;
    },
    neverHeardOf: "L’ordinateur ne connaissait pas ce mot.",
    beaten: "Tu as battu l’ordinateur.",
    found: "L’ordinateur a trouvé ton mot.",
    misled: "Une réponse était fausse, donc l’ordinateur gagne cette partie.",
  },

  review: {
    title: "Analyse",
    elsewhere: "L’analyse de cette partie est dans « Scores », au menu principal.",
    offer: "Analyser ta dernière partie ?",
    noGame: "Il n’y a pas encore de partie terminée à analyser.",
    noDaily: (date) => `Le mot du ${date} n’a pas été joué jusqu’au bout.`,
    noGuesses: "Cette partie n’a aucun coup à analyser.",
    unknownAlphabet: "L’ordinateur ne connaît aucun mot dans cet alphabet.",
    heading: (word, solved, mode) => `${word} : ${solved ? "trouvé" : "manqué"}, ${mode}`,
    columns: {
      guess: "Coup",
      fit: "Mots possibles",
      yourOdds: "Chances",
      itsOdds: "Ses chances",
      best: "Coup idéal",
    },
    outcomes: {
      hit: "oui",
      miss: "non",
      repeat: "répété",
      "right-word": "juste",
      "wrong-word": "faux",
    },
    skill: (skill) =>
      `Habileté : ${skill} sur 100. Cette note compare tes coups aux meilleurs, en laissant le hasard de côté.`,
    nearlyTurned: (guess, odds, best, bestOdds) =>
      `Bravo ! Tout a failli basculer avec ${guess} : ${odds} de chances, contre ${bestOdds} pour ${best}.`,
    turned: (guess, odds, best, bestOdds) =>
      `Bien essayé. Tout a basculé avec ${guess} : ${odds} de chances, contre ${bestOdds} pour ${best}.`,
    wellPlayed: "Bien joué : la partie ne t’a jamais échappé.",
    badLuck: "Pas de chance : tes choix étaient bons, et le hasard a décidé.",
    goodStart: "Un bon début : aucune de tes lettres n’était fausse.",
    key: "Le coup idéal est la lettre qui risque le moins de faire perdre.",
  },

  report: {
    title: "Bilan",
    none: "Il n’y a pas encore de leçon dont faire le bilan.",
    columns: { word: "Mot", result: "Résultat", misses: "Erreurs", help: "Aide" },
    solved: "trouvé",
    missed: "manqué",
    solvedOf: (solved, of) => `${counted(solved, "mot trouvé", "mots trouvés")} sur ${of}`,
    winner: (team) => `Victoire pour ${team} !`,
    tie: (teams) => `Égalité entre ${all(teams)}.`,
    playMissed: "Rejouer les mots manqués ?",
  },

  records: {
    title: "Scores",
    none: "Aucune partie n’est encore terminée.",
    everyone: "Joueurs sur cet ordinateur",
    columns: {
      name: "Nom",
      wins: "Gagné",
      losses: "Perdu",
      won: "Taux",
      bestStreak: "Série max.",
      mode: "Jeu",
      date: "Date",
      result: "Résultat",
      word: "Mot",
      misses: "Erreurs",
      words: "Mots",
      best: "Record",
    },
    thisSitting: (wins, losses) => `Victoires : ${wins}, défaites : ${losses}`,
    tally: (wins, losses) => `${counted(wins, "victoire")}, ${counted(losses, "défaite")}`,
    allTime: (tally, name) => `Au total${name ? ` pour ${name}` : ""} : ${tally}`,
    streak: (current, best) => `Série de victoires : ${current}, record : ${best}.`,
    dailyStreak: (current, best, language) =>
      `Série du mot du jour${language ? ` (${language})` : ""} : ${current}, record : ${best}.`,
    helped: (games) => `${counted(games, "partie")} avec aide.`,
    missesChart: "Erreurs par mot trouvé",
    recent: "Dernières parties",
    result: (won, helped) => `${won ? "gagné" : "perdu"}${helped ? ", avec aide" : ""}`,
    bests: "Records",
  },

  backup: {
    written: (file, games, lists) =>
      `Sauvegarde dans ${file} : ${counted(games, "partie")}, ${counted(lists, "liste")} et les réglages.`,
    merged: (games, lists) =>
      `Ajout : ${counted(games, "partie")} et ${counted(lists, "liste")}. Ce qui était déjà là n’a pas changé.`,
  },

  settings: {
    title: "Réglages",
    chooseWhat: "Que veux-tu changer ?",
    chooseOne: "Fais ton choix",
    name: "Nom",
    useScreenReader: "Utiliser le mode lecteur d’écran ?",
    names: {
      player: {
        label: "Nom",
        about: "Les victoires, les défaites et les séries sont gardées sous ce nom.",
      },
      switchPlayer: { label: "Changer de profil", about: "Chaque profil a ses propres réglages." },
      theme: { label: "Thème", about: "Le dessin qui avance à chaque erreur." },
      difficulty: {
        label: "Difficulté",
        about:
          "Les mots viennent du tiers facile, moyen ou difficile de la liste, ou de toute la liste.",
      },
      accessible: {
        label: "Lecteur d’écran",
        about:
          "Des phrases courtes, sans dessin ni rafraîchissement de l’écran. Le changement s’applique au prochain lancement.",
      },
      age: {
        label: "Âge",
        about:
          "Seulement les mots qu’un enfant de cet âge connaît. Avant 8 ans, l’indice apparaît aussi dès le début.",
      },
      uiLang: { label: "Langue", about: "La langue des menus et des messages." },
      lang: { label: "Mots en", about: "La langue des mots à deviner." },
      clueLang: {
        label: "Indices en",
        about:
          "Pour apprendre une langue : l’indice d’un mot est sa traduction. Avec « Indice d’abord », il s’affiche dès le début.",
      },
      clueFirst: { label: "Indice d’abord", about: "L’indice ou l’image apparaît dès le début." },
      hints: { label: "Jokers", about: "Le nombre de jokers par partie." },
      reverse: { label: "Inversé", about: "Les mots et les indices échangent leurs places." },
      exact: { label: "Accents exacts", about: "Chaque lettre accentuée a sa propre touche." },
      seconds: { label: "Chrono", about: "Le temps par mot dans Leçon, Équipes et Survie." },
      count: { label: "Mots", about: "Le nombre de mots de la liste à jouer." },
      inOrder: { label: "Ordre", about: "L’ordre dans lequel viennent les mots." },
      lives: { label: "Vies", about: "Le nombre d’erreurs qui fait perdre un mot." },
    },
    values: {
      on: "oui",
      off: "non",
      themes: { gallows: "pendu", snowman: "bonhomme de neige", balloons: "ballons" },
      difficulties: { easy: "facile", medium: "moyen", hard: "difficile", any: "au hasard" },
      age: (years) => `${years} ans`,
      anyAge: "tout âge",
      seconds: (seconds) => counted(seconds, "seconde"),
      likeTheInterface: "comme les menus",
      likeTheWords: "comme les mots",
      inOrder: "celui de la liste",
      shuffled: "au hasard",
      lives,
      words,
      allWords: "tous",
    },
  },

  mending: {
    beginsWith: (first) => `Lue ainsi, la liste commence par : ${first.join(" ; ")}.`,
    entry: (word, clue, category) =>
      `« ${word} »${clue ? ` avec l’indice « ${clue} »` : ""}${category ? ` dans « ${category} »` : ""}`,
    mend: "Corriger",
    mendDetail: "changer la façon de la lire",
    tryAgain: "Pour choisir ici son encodage ou son séparateur, redonne le même fichier.",
    whatToChange: "Que faut-il changer ?",
    done: "C’est bon maintenant",
    options: {
      wordColumn: "Colonne des mots",
      clueColumn: "Colonne des indices",
      categoryColumn: "Colonne des catégories",
      header: "En-tête",
      separator: "Séparateur",
      encoding: "Encodage",
      lang: "Langue",
    },
    column: (column, name) => `Colonne ${column}${name ? `, ${name}` : ""}`,
    allColumns: "Toutes les colonnes",
    noColumn: "Aucune",
    headings: "Les titres",
    hasHeader: "La première ligne nomme les colonnes",
    hasNoHeader: "La première ligne est une entrée",
    separators: {
      auto: "Selon chaque ligne",
      tab: "Tabulation",
      comma: "Virgule",
      semicolon: "Point-virgule",
      bar: "Barre verticale",
      dash: "Tiret",
      colon: "Deux-points",
      equals: "Signe égal",
      space: "Espace",
      gap: "Plusieurs espaces",
      script: "Un changement d’alphabet",
      newline: "L’indice est à la ligne suivante",
      none: "Aucun : une entrée par ligne",
    },
    encodings: {
      "utf-8": "Unicode",
      "utf-16le": "Unicode, de Windows",
      "windows-1250": "Europe centrale",
      "windows-1251": "Cyrillique",
      "windows-1252": "Europe de l’Ouest",
      "windows-1253": "Grec",
      "windows-1254": "Turc",
      "windows-1255": "Hébreu",
      "windows-1256": "Arabe",
      "windows-1257": "Balte",
      macintosh: "Europe de l’Ouest, ancien Mac",
      shift_jis: "Japonais",
      gb18030: "Chinois simplifié",
      big5: "Chinois traditionnel",
      "euc-kr": "Coréen",
    },
    other: "Autre chose",
    languageCode: "Code de langue, comme es",
    exported: (summary, file) => `Liste écrite dans ${file} (${summary}).`,
    unchanged: (name) => `La liste « ${name} » n’a pas changé.`,
  },

  lists: {
    file: "Fichier",
    fileHelp: (edition) =>
      `Une note, une feuille de calcul (.xlsx ou .csv), un export de cartes de révision ou un fichier KHangMan fera l’affaire.${inTerminal(edition, " Tape son chemin ou fais-le glisser dans cette fenêtre. Le nom d’une liste enregistrée marche aussi.")}`,
    skipped: (count, edition) =>
      `${skipped(count)} dans la liste ; ${inTerminal(edition, "la commande « words show »", "la page Listes")} explique pourquoi.`,
    summary: (name, size, left) =>
      `${name} : ${entries(size)}${left > 0 ? `, ${counted(left, "ignorée")}` : ""}`,
    columns: {
      word: "Mot",
      clue: "Indice",
      category: "Catégorie",
      line: "Ligne",
      skipped: "Ignoré",
      reason: "Raison",
      name: "Nom",
      kind: "Type",
      entries: "Entrées",
    },
    kinds: { category: "catégorie", dictionary: "dictionnaire", saved: "enregistrée" },
    load: "Ouvrir une liste",
    loadDetail: "joue avec tes propres mots",
    nowPlaying: (summary) => `en cours, ${summary}`,
    emptyGoesBack: "Une réponse vide ramène aux mots du jeu.",
    usesBundled: "Les parties utilisent maintenant les mots du jeu.",
    uses: (name) => `Les parties utilisent maintenant la liste « ${name} ».`,
    playOnce: "La jouer cette fois",
    save: "L’enregistrer aussi",
    saveDetail: "comme catégorie, pour plus tard",
    check: "Vérifier",
    checkDetail: "montre ce qui a été lu",
    nameOr: (usual) => `Nom (Entrée pour ${usual})`,
    savedAs: (name) => `Enregistrée sous le nom « ${name} ».`,
    added: (summary) =>
      `Liste enregistrée (${summary}). Joue-la dans Niveaux, ou donne son nom à --words.`,
    removed: (name) => `Liste « ${name} » supprimée.`,
  },

  terminal: {
    mainMenu: "Menu principal",
    mainMenuOf: (game) => `${game} : menu principal`,
    howToPlay: (back) =>
      `Tape = et la réponse entière pour la proposer, ? pour un joker, ou ${back} pour arrêter.`,
    emptyRepeats: "Une réponse vide répète l’état de la partie.",
    couldBe: (typed, labels) => `« ${typed} » peut vouloir dire ${any(labels)}.`,
    nothingChosen: "Tu n’as rien choisi.",
    notAChoice: (typed) => `« ${typed} » ne fait pas partie des choix.`,
    typeAKey: (keys) => `Tape ${any(keys)}.`,
    typeANumber: (last) => `Tape un nombre de 1 à ${last}, ou un nom.`,
    printedAgain: "(Réaffiché quand tu quittes, prêt à copier.)",
    pasteIsNoGuess:
      "Un texte collé ne compte pas. Appuie d’abord sur = pour coller une réponse entière.",
    typeAnyLetter: "tape une lettre",
    placeInMenu: (item, of) => `${item} sur ${of}`,
    keyNames: {
      letter: "lettre",
      enter: "entrée",
      escape: "échap",
      pageDown: "page↓",
      interrupt: "ctrl-c",
    },
    keys: {
      guess: "jouer",
      solve: "mot",
      hint: (left) => `joker (${left})`,
      menu: "menu",
      back: "retour",
      exit: "quitter",
      done: "valider",
      move: "bouger",
      choose: "choisir",
      pick: "direct",
      scroll: "défiler",
      goOn: "suite",
    },
  },

  solve: {
    tryLetter: (letter, odds) => `Essaie ${letter} : ${odds} de chances.`,
    fit: (count, examples) =>
      `${fitting(count)}${count > examples.length ? ", comme" : " :"} ${all(examples)}.`,
    fitUnnamed: (count) => `${fitting(count)}.`,
    noneFits: "Aucun mot de la liste ne convient : c’est une estimation.",
  },

  help: {
    about: "Devine le mot, lettre par lettre. Sans commande, ouvre le menu principal.",
    titles: {
      "Usage:": "Utilisation :",
      "Arguments:": "Arguments :",
      "Options:": "Options :",
      "Global Options:": "Options générales :",
      "Commands:": "Commandes :",
      "Examples:": "Exemples :",
    },
    placeholders: {
      options: "options",
      command: "commande",
      file: "fichier",
      name: "nom",
      code: "code",
      column: "colonne",
      text: "texte",
      level: "niveau",
      names: "noms",
      letters: "lettres",
      address: "adresse",
      pattern: "motif",
      mode: "jeu",
    },
    inExamples: { category: "animaux", file: "dictee.xlsx", players: "Léa,Tom,Zoé" },
    examples: {
      menu: "ouvrir le menu principal",
      web: "jouer dans un navigateur",
      levels: "cinq mots sur les animaux",
      classic: "jouer ta propre liste",
      party: "un mot secret à tour de rôle",
      solve: "demander la meilleure lettre",
    },
    commands: {
      help: "afficher l’aide d’une commande",
      continue: "reprendre la dernière partie en cours",
      review: "revoir la dernière partie finie, coup par coup",
      report: "la dernière leçon, mot par mot",
      solve: "la meilleure lettre à jouer ; _ ou . pour une lettre cachée",
      words: "lister, voir, ajouter ou supprimer des listes de mots",
      wordsList: "les listes du jeu et les listes enregistrées",
      wordsShow: "le contenu d’une liste et ce qui a été ignoré",
      wordsAdd: "enregistrer une liste",
      wordsEdit: "modifier une liste enregistrée dans $VISUAL ou $EDITOR",
      wordsExport: "écrire une liste en CSV",
      wordsRemove: "supprimer une liste enregistrée",
      share: "une liste et les options d’une leçon, en fichier de jeu ou en lien",
      web: "servir la version pour navigateur, et l’ouvrir",
      stats: "victoires, défaites et séries",
      rules: "les règles de tous les jeux, ou d’un seul",
      backup: "sauvegarder scores, listes et réglages dans un fichier",
      restore: "fusionner une sauvegarde avec les données actuelles",
    },
    options: {
      version: "afficher le numéro de version",
      words: "jouer un fichier, une liste enregistrée ou une catégorie du jeu",
      lang: "la langue des mots, comme es",
      encoding: "l’encodage du fichier, si ce n’est pas UTF-8",
      separator: "ce qui sépare le mot de l’indice : tab, comma, none, un texte…",
      wordColumn: "la colonne des mots, par numéro ou par nom, ou all",
      categoryColumn: "la colonne des catégories, ou none",
      clueColumn: "la colonne des indices, par numéro ou par nom",
      header: "la première ligne du tableau est un en-tête",
      noHeader: "le tableau n’a pas d’en-tête",
      difficulty: "un tiers de la liste : easy, medium, hard",
      age: "seulement les mots qu’un enfant de cet âge connaît",
      clueFirst: "montrer l’indice dès le début",
      hints: "le nombre de jokers par partie, de 0 à 3",
      reverse: "échanger les mots et les indices",
      exact: "chaque lettre accentuée a sa propre touche",
      uiLang: "la langue de l’interface",
      clueLang: "donner la traduction du mot comme indice",
      player: "pour qui comptent les scores",
      seed: "même graine et mêmes réponses donnent la même partie",
      theme: "le dessin : gallows, snowman, balloons",
      plain: "le mode ligne au lieu du plein écran",
      accessible: "le mode ligne pour lecteurs d’écran",
      category: "la catégorie à jouer",
      lives: "le nombre d’erreurs qui fait perdre la partie",
      length: "le nombre de lettres du mot",
      players: "les joueurs, comme Léa,Tom,Zoé",
      date: "le mot d’un jour passé",
      code: "un code à jouer ; sans code, tu en crées un",
      count: "le nombre de mots à jouer",
      inOrder: "garder l’ordre de la liste",
      teams: "les équipes, comme Rouge,Bleu",
      seconds: "le temps par mot",
      misses: "les mauvaises lettres",
      name: "son nom ; par défaut, celui du fichier",
      replace: "remplacer la liste enregistrée sous ce nom",
      out: "écrire un fichier de jeu, qui s’ouvre dans un navigateur",
      base: "afficher un lien vers le jeu hébergé à cette adresse",
      port: "le port ; chacun a ses propres scores",
      host: "l’adresse d’écoute ; 0.0.0.0 ouvre le jeu à ton réseau",
      noOpen: "ne pas ouvrir de navigateur",
      json: "afficher du JSON",
      csv: "afficher du CSV pour un tableur",
    },
    wrong: {
      unknownCommand: (what) => `Commande « ${what} » inconnue`,
      unknownOption: (what) => `Option « ${what} » inconnue`,
      missingArgument: (what) => `Il manque l’argument « ${what} »`,
      optionMissingArgument: (what) => `Il manque une valeur à l’option « ${what} »`,
      excessArguments: (what) => `Trop d’arguments pour « ${what} »`,
    },
    didYouMean: (problem, likely) => `${problem}. Voulais-tu dire ${any(likely)} ?`,
    seeHelp: (problem) => `${problem} ; voir « hangman --help ».`,
    invalidValue: (flags, value, reason) =>
      `La valeur « ${value} » ne convient pas à l’option « ${flags} ». ${reason}`,
    keptByNpm: (options) =>
      `npm a gardé ${all(options)} pour lui, donc le jeu n’a pas démarré. Mets "--", avec ses guillemets, avant les options : npm start "--" --accessible`,
    cannotPrint: (code) =>
      `Impossible d’écrire la sortie (${code}) ; vérifie qu’il reste de la place à destination.`,
    crashed: (error) => `Le jeu a rencontré un problème (${error}) ; merci de le signaler.`,
  },

  systemReasons: {
    "permission denied": "accès refusé",
    "operation not permitted": "opération non permise",
    "no such file or directory": "fichier ou dossier introuvable",
    "not a directory": "ce n’est pas un dossier",
    "illegal operation on a directory": "c’est un dossier",
    "no space left on device": "il n’y a plus de place",
    "read-only file system": "disque en lecture seule",
    "file too large": "fichier trop volumineux",
    "resource busy or locked": "occupé ou verrouillé",
  },

  notes: {
    ...reasons,
    otherFormat: ({ file, extension }, edition) =>
      `${file} est un fichier .${extension}, que le jeu ne sait pas lire ; ${inTerminal(edition, "copie les mots dans un fichier texte, ou enregistre-le en texte brut, CSV, .docx ou .xlsx.", "copie les mots et colle-les ici.")}`,
    unknownEncoding: ({ label }) =>
      `« ${label} » n’est pas un encodage connu ; essaie windows-1252 ou utf-16le.`,
    notInEncoding: ({ file, encoding, line }, edition) =>
      `${file} n’est pas du texte ${encoding} valide à la ligne ${line} ; enregistre-le en UTF-8, ou ${inTerminal(edition, "indique son encodage, comme --encoding windows-1252 (Europe de l’Ouest), windows-1250 (Europe centrale), windows-1251 (cyrillique) ou utf-16le.", "choisis son encodage, comme Windows-1252 (Europe de l’Ouest), Windows-1250 (Europe centrale) ou Windows-1251 (cyrillique).")}`,
    badSeparator:
      "Un séparateur est un nom comme tab, ou 1 à 20 caractères sans guillemet ni saut de ligne.",
    strayQuote: ({ file, line }) =>
      `${file} a un guillemet isolé à la ligne ${line} ; ferme-le, ou mets toute la cellule entre guillemets en doublant ceux de l’intérieur ("").`,
    badXml: ({ file, line, tag }) =>
      `${file} n’est pas du XML bien formé (ligne ${line} : la balise <${tag}> n’est pas fermée ou pas ouverte) ; réenregistre-le avec le logiciel qui l’a créé.`,
    badJson: ({ file, line }) =>
      `${file} n’est pas du JSON valide${line ? ` à la ligne ${line}` : ""} ; cherche une virgule, un crochet ou un guillemet en trop ou en moins.`,
    notKvtml: ({ file }) =>
      `${file} est du XML, mais pas du KVTML ; enregistre-le en texte brut ou en CSV.`,
    damagedWorkbook: ({ file }) =>
      `${file} est abîmé, verrouillé ou n’est pas un classeur ; réenregistre-le avec ton tableur, en .xlsx ou en CSV.`,
    damagedDocument: ({ file }) =>
      `${file} est abîmé, verrouillé ou n’est pas un document Word ; réenregistre-le en .docx, ou copie et colle les mots.`,
    noSuchColumn: ({ file, sheet, role, name, width, names }, edition) => {
      const others = names.length > 0 ? `, ou l’un de ces noms : ${any(names)}` : "";
      return `${sheet ? `La feuille « ${sheet} » du fichier ${file}` : file} n’a pas de colonne « ${name} » ; ${inTerminal(edition, `donne à --${role}-column un nombre de 1 à ${width}${others}.`, "choisis-en une autre.")}`;
    },
    noWordToPlay: ({ file, line, reason }) => {
      const why = Object.entries(reasons).find(([code]) => code === reason)?.[1];
      return `${file} n’a aucun mot à jouer${why ? ` (la ligne ${line} a été ignorée : ${why})` : ""} ; mets un mot par ligne.`;
    },
    tooManyEntries: ({ file, most }) =>
      `${file} dépasse la limite de ${number(most)} entrées ; découpe-le.`,
    tooManyCells: ({ file, most }) =>
      `${file} dépasse la limite de cellules (${number(most)}, en comptant les vides) ; enregistre seulement les mots, en CSV.`,
    tooMuchText: ({ file, megabytes }) =>
      `${file} dépasse la limite de ${megabytes} Mo de texte ; découpe-le.`,
    tooLargeUnpacked: ({ file, megabytes }) =>
      `${file} dépasse la limite de ${megabytes} Mo une fois décompressé ; enregistre seulement les mots, en CSV.`,
    tooDeep: ({ file, most, format }) =>
      `${file} dépasse la limite de ${most} niveaux d’imbrication ${format}.`,

    exportIsCsv: ({ file }) => `Une liste s’exporte en CSV, donc ${file} doit finir par .csv.`,
    notAnExport: ({ file }) =>
      `${file} existe déjà et n’est pas une liste exportée ; choisis un autre nom.`,
    noEditor:
      "Aucun éditeur n’est défini. Définis VISUAL ou EDITOR, comme EDITOR=nano, ou utilise « words export » puis « words add --replace ».",
    editorFailed: ({ editor }) => `L’éditeur « ${editor} » a échoué.`,
    editKept: ({ reason, name, file }) =>
      `${reason} La liste « ${name} » n’a pas changé, et le texte modifié est gardé dans ${file} ; enregistre-le avec « words add », --name et --replace.`,

    columnsUsed: ({ line, isNamed, word, clue, category, hasUnused }, edition) => {
      const unheaded = isNamed ? "Parmi les colonnes nommées," : "Il n’y a pas d’en-tête, donc";
      const roles = [
        `la colonne ${word} donne le mot`,
        ...(clue ? [`la colonne ${clue} l’indice`] : []),
        ...(category ? [`la colonne ${category} la catégorie`] : []),
      ];
      const flags = [
        "--word-column",
        "--clue-column",
        ...(line ? ["--no-header"] : isNamed ? [] : ["--header"]),
      ];
      return `${line ? `La ligne ${line} est l’en-tête :` : unheaded} ${all(roles)}.${hasUnused ? " Les autres colonnes ne servent pas." : ""}${inTerminal(edition, ` Change cela avec ${any(flags)}.`)}`;
    },
    takenForTitle: ({ line, text }) => `La ligne ${line}, « ${text} », a été lue comme un titre.`,
    clueCut: ({ line, most }) => `L’indice de la ligne ${line} a été coupé à ${most} caractères.`,
    cluesJoined: ({ word }) =>
      `« ${word} » apparaît plusieurs fois, et ses indices ont été réunis.`,
    sheetHidden: ({ name }) => `La feuille « ${name} » est masquée et n’a pas été lue.`,
    sheetOfRemarks: ({ name }) =>
      `La feuille « ${name} » a été prise pour des remarques, pas pour des mots.`,
    sheetIsCategory: ({ name }) => `La feuille « ${name} » est une catégorie.`,
    cellsHidden: "Les lignes et les colonnes masquées n’ont pas été lues.",
    partNotRead: ({ name }) => `La partie « ${name} » n’a pas été lue.`,
    optionNotUsed: ({ option }) =>
      `Ce type de fichier fixe lui-même son ${{ encoding: "encodage", separator: "séparateur", header: "en-tête" }[option]}, donc ce choix n’a pas servi.`,

    headerGuessed: ({ line, text }, edition) =>
      `La ligne ${line}, « ${text} », a été lue comme l’en-tête. Si c’est une entrée, ${inTerminal(edition, "utilise --no-header", "désactive l’en-tête")}.`,
    columnsAreCategories: (_data, edition) =>
      `Chaque colonne a été lue comme une catégorie. Pour n’en jouer qu’une, ${inTerminal(edition, "utilise --word-column", "choisis-la comme colonne des mots")}.`,
    separatorGuessed: ({ separator }, edition) =>
      `${separator === "gap" ? "Un grand espace" : `« ${separator} »`} a servi à séparer chaque mot de son indice. Pour garder les lignes entières, ${inTerminal(edition, "utilise --separator none", "choisis « Aucun » comme séparateur")}.`,
    linesInTwos: (_data, edition) =>
      `Les lignes vont par deux, et chacune a été lue comme un mot. Si la seconde est l’indice de la première, ${inTerminal(edition, "utilise --separator newline", "choisis « L’indice est à la ligne suivante » comme séparateur")}.`,
    commasPartWords: (_data, edition) =>
      `Les virgules ont servi à séparer les mots. Si chaque ligne est un mot et son indice, ${inTerminal(edition, "utilise --word-column 1", "choisis la virgule comme séparateur")}.`,
    commasPartClues: (_data, edition) =>
      `Chaque ligne a été lue comme un mot, une virgule et un indice. Si les deux sont des mots à jouer, ${inTerminal(edition, "utilise --word-column all", "choisis toutes les colonnes pour les mots")}.`,
    spacesPartWords: (_data, edition) =>
      `Les espaces ont servi à séparer les mots. Si chaque ligne est un mot et son indice, ${inTerminal(edition, "utilise --separator space", "choisis l’espace comme séparateur")}.`,
    linesArePhrases: (_data, edition) =>
      `Chaque ligne a été lue comme une seule expression. Si ce sont plusieurs mots, sépare-les par des virgules. Si c’est un mot et son indice, ${inTerminal(edition, "utilise --separator space", "choisis l’espace comme séparateur")}.`,
    cluesBeneath: (_data, edition) =>
      `La ligne sous chaque mot a été lue comme son indice. Si chaque ligne est une entrée, ${inTerminal(edition, "utilise --separator none", "choisis « Aucun » comme séparateur")}.`,
    labelIsCategory: ({ label }, edition) =>
      `« ${label} » a été lu comme la catégorie des mots qui suivent. Si c’est un mot suivi de son indice, ${inTerminal(edition, "utilise --separator colon", "choisis le deux-points comme séparateur")}.`,
    labelIsWord: ({ label }, edition) =>
      `« ${label} » a été lu comme un mot, et la suite comme son indice. Si c’est une catégorie, ${inTerminal(edition, "utilise --category-column 1", "choisis la colonne 1 pour les catégories")}.`,
    linesAreHeadings: ({ line, text }, edition) =>
      `La ligne ${line}, « ${text} », et celles qui lui ressemblent ont été lues comme des catégories. Si ce sont des mots, ${inTerminal(edition, "utilise --category-column none", "choisis « Aucune » comme colonne des catégories")}.`,
    wordsLookUnsplit: ({ text }, edition) =>
      `Des entrées comme « ${text} » contiennent peut-être plus qu’un mot. ${inTerminal(edition, "Indique avec --separator ce qui sépare le mot de l’indice.", "Dans ce cas, choisis le séparateur entre le mot et l’indice.")}`,
    muchLeftOut: ({ count, of }, edition) =>
      `Une grande partie de la liste a été laissée de côté : ${entries(count)} sur ${number(of)}. ${inTerminal(edition, "Essaie une autre valeur pour --separator ou --word-column.", "Essaie un autre séparateur ou une autre colonne des mots.")}`,
    clueRunsOn: ({ line }) =>
      `La ligne ${line} et celles qui lui ressemblent ont été lues comme la suite de l’indice du dessus. Si c’est un mot, mets une ligne vide avant.`,
    oddLine: ({ line, text }) =>
      `La ligne ${line}, « ${text} », ne ressemble pas aux autres, mais elle est jouée aussi. Si c’est un titre, termine-la par un deux-points ; si c’est un morceau d’indice, rattache-la à la ligne du dessus.`,

    verbatim: ({ text }) => text,
    damaged: ({ place }) => `${place} est abîmé.`,
    newerVersion: ({ place }) => `${place} vient d’une version plus récente et reste intact.`,
    unreadable: ({ place, reason }) => `Impossible de lire ${place} (${reason}).`,
    cannotSave: ({ place, reason }, edition) =>
      inTerminal(
        edition,
        `Impossible d’enregistrer ${place} (${reason}) ; indique dans HANGMAN_HOME un dossier où tu peux écrire.`,
        "Ce navigateur ne peut pas enregistrer le jeu : son stockage est plein ou désactivé.",
      ),
    newerGames: ({ place }) =>
      `${place} contient des parties d’une version plus récente, laissées intactes et non comptées.`,
    damagedLines: ({ place, lines }) =>
      lines.length === 1
        ? `Dans ${place}, la ligne ${lines[0]} est abîmée et ignorée.`
        : `Dans ${place}, les lignes ${andMore(lines, 5)} sont abîmées et ignorées.`,
    damagedList: ({ place }) => `${place} est abîmé. Supprime la liste et ajoute-la de nouveau.`,
    newerList: ({ place }) =>
      `${place} vient d’une version plus récente et reste intact. Cette liste ne peut pas être utilisée.`,
    passedOver: "Le jeu n’en tient pas compte.",
    playGoesOn: "Le jeu continue sans enregistrer.",
    gamesNotCounted: "Les parties précédentes ne sont pas comptées.",
    noneToContinue: "Aucune partie ne peut être reprise.",
    defaultSettings: "Les réglages par défaut sont utilisés.",

    noSuchList: ({ name }, edition) =>
      `Aucun fichier ni aucune liste ne s’appelle « ${name} » ; vérifie l’orthographe, ou regarde les noms ${inTerminal(edition, "avec « hangman words list »", "sur la page Listes")}.`,
    isFolder: ({ file }) => `${file} est un dossier ; indique un fichier de mots.`,
    isNoFile: ({ file }) => `${file} n’est pas un fichier ordinaire ; indique un fichier de mots.`,
    overMegabytes: ({ file, megabytes }) =>
      `${file} dépasse la limite de ${megabytes} Mo ; découpe-le.`,
    fileUnreadable: ({ file, reason }) =>
      `Impossible de lire ${file} (${reason}) ; vérifie ses droits d’accès.`,
    cannotWrite: ({ file, reason }) => `Impossible d’écrire ${file} (${reason}).`,
    badListName: ({ longest }) => `Une liste doit avoir un nom de 1 à ${longest} caractères.`,
    nameTaken: ({ name }) =>
      `Une liste « ${name} » est déjà enregistrée ; choisis un autre nom, ou supprime-la d’abord.`,
    nameIsBundled: ({ name }) => `« ${name} » est une liste du jeu ; choisis un autre nom.`,
    cannotRemoveBundled: ({ name }) =>
      `« ${name} » est une liste du jeu, et seules les listes enregistrées peuvent être supprimées ; « hangman words list » les affiche.`,
    noSavedList: ({ name }, edition) =>
      `Aucune liste enregistrée ne s’appelle « ${name} »${inTerminal(edition, " ; « hangman words list » les affiche")}.`,

    badOption: ({ option, value, reason }) =>
      `L’adresse indique « ${value} » pour ${option}. ${reason}`,
    noSuchMode: ({ name, modes }) => `Il n’y a pas de jeu « ${name} » ; choisis ${any(modes)}.`,
    noSuchCategory: ({ wanted, names }) =>
      `Il n’y a pas de catégorie « ${wanted} » ; choisis ${any(names)}.`,
    smallCategory: ({ title, atLeast, name, size }) =>
      `Le jeu « ${title} » demande ${counted(atLeast, "mot", "mots différents")}, mais « ${name} » contient seulement ${entries(size)} ; ajoutes-en, ou joue en Classique.`,
    noSuchLength: ({ length, ranges }, edition) =>
      `Aucun mot n’a ${letters(length)} ; ${inTerminal(edition, "valeurs possibles pour --length", "longueurs possibles")} : ${all(ranges)}.`,
    onlyPhrases: ({ name }) =>
      `Ce jeu demande des mots seuls, mais la liste « ${name} » n’a que des expressions ; joue-la en Classique.`,
    onlyPhrasesForJar: ({ name }) =>
      `Le bocal ne prend que des mots seuls, mais chaque entrée de la liste « ${name} » a un espace ; joue-la en Classique.`,
    noReverse: ({ name }) =>
      `Aucune entrée de la liste « ${name} » ne peut se jouer en mode inversé : il faut un indice court pour chaque mot.`,
    noneForAge: ({ name, age }) =>
      `« ${name} » n’a aucun mot pour un enfant de ${age} ans ; choisis une autre liste.`,
    futureDate: ({ date }) =>
      `La date ${fr.date(date)} est dans le futur ; donne celle d’aujourd’hui ou une date passée.`,
    badCode: "Ce code de défi n’est pas valide ; cherche un caractère mal tapé ou manquant.",
    newerCode:
      "Ce code est mal tapé ou vient d’une version plus récente ; vérifie-le, ou mets le jeu à jour.",
    longPattern: ({ most }) =>
      `Ce motif est trop long : aucune entrée n’a plus de ${most} caractères.`,
    noBlank: "Le motif n’a aucune lettre cachée ; écris _ ou . pour chacune, comme dans _A__.",
    missInPattern: ({ letter }) =>
      `${letter} ne peut pas être à la fois une erreur et dans le motif.`,
    oneFormat: "Donne --json ou --csv, pas les deux.",
    badShare:
      "Cette liste partagée est abîmée : son lien est peut-être coupé ou mal tapé. Redemande-le.",
    newerShare:
      "Le lien de cette liste est mal tapé ou vient d’une version plus récente du jeu. Vérifie-le, ou recharge la page avec une connexion à Internet.",
    largeShare: ({ megabytes }) =>
      `Cette liste dépasse la limite de ${megabytes} Mo pour le partage ; il faut la découper.`,
    howToShare: "Donne --words, avec --out pour un fichier de jeu ou --base pour un lien.",
    tooLongForLink:
      "Cette liste est trop longue pour un lien ; utilise --out pour créer un fichier de jeu.",
    notAGameFile: ({ file }) =>
      `${file} existe déjà et n’est pas un fichier de jeu ; choisis un autre nom.`,
    portTaken: ({ port }) =>
      `Le port ${port} est occupé. Si le jeu y tourne déjà, ouvre-le là ; sinon, choisis-en un autre avec --port.`,
    cannotListen: ({ host, port, reason }) =>
      `Impossible de servir le jeu sur ${host}, port ${port} (${reason}) ; vérifie --host et --port.`,
    noSuchFile: ({ file }) => `Aucun fichier ne s’appelle « ${file} ».`,
    notABackup: ({ file }) =>
      `${file} est abîmé, ou n’est pas une sauvegarde de ce jeu. Rien n’a été modifié.`,
    newerBackup: ({ file }) =>
      `${file} vient d’une version plus récente ; mets d’abord le jeu à jour. Rien n’a été modifié.`,
    wouldOverwrite: ({ file }) =>
      `${file} existe déjà et n’est pas une sauvegarde ; choisis un autre nom.`,
  },

  web: {
    pages: "Pages",
    close: "Fermer",
    goOn: "Suivant",
    done: "Terminé",
    ok: "OK",
    add: "Ajouter",
    chooseFile: "Choisir un fichier",
    showSecret: "Montrer le mot secret",
    wordsSoFar: (count) => `${words(count)} pour l’instant.`,
    problem: "Ça n’a pas marché",
    noSuchPage: "Il n’y a pas de page à cette adresse. Elle est peut-être mal tapée ou coupée.",
    unexpected: (detail) => `Le jeu a rencontré un problème : ${detail}`,
    goHome: "Aller à l’accueil",
    needsScript:
      "Le jeu a besoin de JavaScript. Sur un téléphone, ouvre-le depuis une adresse web, et non depuis un fichier.",
    cannotStart:
      "Le jeu n’a pas pu démarrer. Le fichier est peut-être incomplet, ou ce navigateur trop ancien.",
    storageRefused:
      "Ce navigateur empêche le jeu d’enregistrer. Tu peux jouer, mais rien ne sera gardé une fois la page fermée.",
    usedKey: { hit: (guess) => `${guess}, juste`, miss: (guess) => `${guess}, faux` },
    hint: "Joker",
    hintsLeft: (count) => `Joker : il en reste ${count}`,
    solve: "Répondre",
    type: "Écrire",
    letterOrAnswer: "Une lettre, ou la réponse entière",
    sayWord: "Écouter le mot",
    sound: "Son",
    fullScreen: "Plein écran",
    scores: "Scores",
    position: (place) => `Position ${place}`,
    notInWord: (letter) => `Pas de ${letter} dans mon mot`,
    allMarked: (letter) => `Pas d’autre ${letter}`,
    undo: "Annuler",
    thinking: "Je réfléchis…",
    reviewKey:
      "Une barre montre les chances qu’avait un coup d’être juste. Le contour en pointillé est le coup idéal.",
    copy: "Copier",
    copied: "Copié.",
    selected: "Le texte est sélectionné. Copie-le avec le menu de ton navigateur.",
    share: "Partager",
    dailyResult: "Ton résultat, à partager",
    challengeLink: "Envoie ce lien à quelqu’un",
    challengeCode: "Le code",
    howToPlayCode: "Le code se saisit dans « Défi », dans un navigateur ou dans un terminal.",
  },

  pages: {
    links: { rules: "Règles", records: "Scores", lists: "Listes", settings: "Réglages" },
    play: "Jouer",
    cancel: "Annuler",
    records: {
      whose: "Scores de qui ?",
      byMode: "Victoires et défaites par jeu",
      missesBar: (missed, isOrMore, count) =>
        `${counted(count, "mot trouvé", "mots trouvés")} avec ${misses(missed)}${isOrMore ? " ou plus" : ""}`,
      reviewSummary: "la dernière partie, coup par coup",
      everyone: "Joueurs sur cet appareil",
    },
    calendar: {
      title: "Calendrier",
      summary: "joue ou revois un mot du jour",
      earlier: "Mois précédent",
      later: "Mois suivant",
      howItCounts:
        "Choisis un jour pour jouer son mot ou revoir ta partie. Seul le mot d’aujourd’hui allonge ta série.",
    },
    settings: {
      groups: { look: "Image et son", words: "Mots", languages: "Langues", learning: "Apprendre" },
      whoPlays: "Qui joue ?",
      licences: "Licences des polices, des listes de mots et des bibliothèques",
      newPlayer: "Nouveau profil",
      aboutSound: "Quelques notes douces pour les bonnes lettres, les erreurs et les victoires.",
      keyboard: { label: "Ordre des lettres", about: "La disposition des touches de la réserve." },
      keyboards: { alphabet: "De A à Z", rows: "Comme un clavier" },
    },
    backup: {
      title: "Sauvegarde",
      about:
        "Les scores, les listes et les réglages ne sont gardés que dans ce navigateur. Une sauvegarde permet de les emporter sur un autre appareil, ou dans le terminal. La restaurer ajoute seulement ce qui manque.",
      download: "Créer une sauvegarde",
      restore: "Restaurer une sauvegarde",
      mayBeCleared:
        "Un navigateur peut effacer les données du jeu si on n’y joue pas pendant un moment.",
      persist: "Conserver les données",
      isPersistent:
        "Ce navigateur a accepté de garder les données du jeu jusqu’à ce que tu les effaces.",
      notPersistent: "Le navigateur n’a pas accepté : fais une sauvegarde de temps en temps.",
      tooLarge: (file, megabytes) =>
        `${file} dépasse la limite de ${megabytes} Mo pour une sauvegarde. Rien n’a été modifié.`,
    },
    lists: {
      title: "Listes de mots",
      newList: "Une nouvelle liste",
      paste: "Tape ou colle tes mots",
      pasteHelp: "Un par ligne, avec un indice après un tiret si tu veux.",
      example: "loutre - elle adore nager\nblaireau\nécureuil roux",
      usePasted: "Utiliser ces mots",
      nothingPasted: "Il n’y a encore rien ici. Tape ou colle des mots, ou choisis un fichier.",
      orFile: "Ou prends un fichier",
      fileHelp:
        "Dépose-le sur cette page : un document Word, une feuille de calcul, une note, une page web, un export de cartes de révision ou un fichier KHangMan.",
      oneFile: "Dépose un seul fichier à la fois.",
      pastedName: "Mes mots",
      yours: "Tes listes",
      noneSaved: "Les listes que tu gardes seront ici.",
      size: entries,
      notOpen:
        "Cette liste n’a pas été gardée et s’est fermée avec la page. Ouvre-la ou colle-la de nouveau.",
      reading: "Lecture…",
      asRead: "La liste lue",
      check: "À vérifier",
      assumed: "Comment elle a été lue",
      skipped,
      keepAs: "Garder sous le nom",
      keep: "Garder",
      replace: "Remplacer cette liste",
      find: "Chercher dans la liste",
      rowsShown: (from, to, of) => `${number(from)} à ${number(to)} sur ${number(of)}`,
      noneFound: "Rien de tel dans la liste.",
      earlierRows: "Lignes précédentes",
      laterRows: "Lignes suivantes",
      withOptions: "choisis le nombre de mots, les vies et le chrono",
      withTeams: "nomme les équipes, et choisis les mots, les vies et le chrono",
      edit: "Modifier",
      rename: "Renommer",
      export: "Exporter",
      delete: "Supprimer",
      reallyDelete: (name) => `Supprimer « ${name} » ?`,
      deleteIsFinal:
        "C’est définitif. Exporte d’abord la liste si tu penses en avoir encore besoin.",
    },
    mending: { title: "Changer la façon de la lire", reset: "Annuler mes changements" },
    editing: {
      title: (name) => `Modifier « ${name} »`,
      cell: (column, row) => `${column}, ligne ${row}`,
      addRow: "Ajouter un mot",
      removeRow: (row) => `Retirer la ligne ${row}`,
      undoRemoval: "Remettre la ligne retirée",
      save: "Enregistrer",
      discard: "Ne pas enregistrer",
      badRow: (row, reason) =>
        `Rien n’a été enregistré. La ligne ${row} ne peut pas être jouée : ${reason}.`,
      longCell: (row, most) =>
        `Rien n’a été enregistré. L’indice ou la catégorie de la ligne ${row} dépasse ${most} caractères.`,
      noWords: "Rien n’a été enregistré. Une liste doit avoir au moins un mot.",
      changedElsewhere:
        "Rien n’a été enregistré, car cette liste a changé dans un autre onglet. Enregistre encore une fois pour la remplacer par la tienne.",
    },
  },

  sharing: {
    share: "Partager",
    print: "Imprimer",
    sending: {
      title: (list) => `Partager « ${list} »`,
      options: "Modifier la leçon",
      teamsHelp: "Les équipes, séparées par des virgules. Laisse vide pour jouer en solo.",
      qr: "Code QR",
      qrHelp: "Les élèves le scannent avec un appareil photo.",
      qrOf: (list) => `Code QR pour « ${list} »`,
      enlarge: "Afficher en grand",
      scanToPlay: "Scanne pour jouer",
      link: "Lien",
      linkHelp: "Les mots sont dans le lien. Personne n’a besoin d’un compte.",
      file: "Fichier de jeu",
      fileHelp:
        "Tout le jeu, avec cette liste. Il s’ouvre sans Internet sur un ordinateur, mais pas sur la plupart des téléphones.",
      saveFile: "Enregistrer le fichier",
      tooLongForQr:
        "Cette liste est trop longue pour un code QR. Envoie le lien ou le fichier de jeu.",
      tooLongForLink:
        "Cette liste est trop longue pour un lien ou un code QR. Envoie le fichier de jeu.",
      notHosted:
        "Cette copie du jeu n’est que sur ton appareil : personne d’autre ne pourrait ouvrir un lien vers elle. Envoie le fichier de jeu, ou partage depuis une copie sur un site web pour avoir un lien et un code QR.",
    },
    facts: {
      someWords: (count, of) => `${words(count)} sur ${number(of)}`,
      hints: (hints) => (hints === 0 ? "sans joker" : counted(hints, "joker")),
    },
    receiving: {
      intro: "Une liste de mots à deviner",
      keep: "Garder cette liste",
      kept: (name) => `Elle est dans tes listes sous le nom « ${name} ».`,
    },
    worksheet: {
      title: "Fiche d’exercice",
      name: "Nom",
      date: "Date",
      instruction: "Trouve chaque mot. Écris une lettre sur chaque trait.",
      answers: (list) => `Corrigé : ${list}`,
      options: "Modifier la fiche",
      firstLetter: "Montrer la première lettre",
      wordBank: "Donner la liste des mots",
      chooseFrom: "Choisis parmi ces mots",
      noClues: (count) =>
        `${counted(count, "mot n’a", "mots n’ont")} pas d’indice et ${count > 1 ? "montrent" : "montre"} à la place une lettre sur deux.`,
    },
    report: { saveCsv: "Enregistrer en CSV" },
    commands: {
      fileWritten: (file, count) =>
        `${file} est enregistré, avec ${words(count)}. Il s’ouvre dans un navigateur, sans Internet.`,
      onlyHere: (address) =>
        `Personne d’autre ne peut ouvrir ${address}. Donne l’adresse d’une copie sur un site web, ou utilise --out.`,
      notAnAddress: "Donne l’adresse complète du jeu, comme https://example.org/hangman/.",
      notHtml: "Son nom doit finir par .html, sinon un navigateur ne l’ouvrira pas.",
      noHost: "Donne une adresse de cet ordinateur, ou 0.0.0.0 pour toutes.",
      serving: (address) => `Joue sur ${address}`,
      onNetwork: (address) => `Sur ton réseau, les autres peuvent jouer à l’adresse ${address}`,
      howToStop: "Appuie sur Ctrl+C pour arrêter.",
      notOpened: "Aucun navigateur n’a pu être lancé : ouvre cette adresse toi-même.",
    },
  },
};
