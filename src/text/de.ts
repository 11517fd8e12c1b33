import type { Text } from "./en.ts";
import { type Edition, wordingFor } from "./wording.ts";

// A clue is a "Hinweis", a hint a "Tipp", a guess a "Versuch" and a miss a "Fehler".

const { number, counted, all, any } = wordingFor("de");
const entries = (count: number) => counted(count, "Eintrag", "Einträge");
const words = (count: number) => counted(count, "Wort", "Wörter");
const wordsDative = (count: number) => counted(count, "Wort", "Wörtern");
const letters = (count: number) => counted(count, "Buchstaben", "Buchstaben");
const missesDative = (count: number) => counted(count, "Fehler", "Fehlern");
const games = (count: number) => counted(count, "Spiel", "Spiele");
const lists = (count: number) => counted(count, "Liste", "Listen");
const fitting = (count: number) => counted(count, "Wort passt", "Wörter passen");
const positions = (places: readonly number[]) =>
  `${places.length > 1 ? "den Stellen" : "Stelle"} ${all(places)}`;
const andMore = (items: readonly (string | number)[], most: number, shown = most) =>
  all(items.length > most ? [...items.slice(0, shown), `${items.length - shown} weitere`] : items);
const inTerminal = (edition: Edition, terminal: string, browser = "") =>
  edition === "terminal" ? terminal : browser;

const reasons = {
  isDuplicate: "kommt doppelt vor",
  entryTooLong: "hat mehr als 60 Zeichen",
  entryHasNoLetter: "enthält keinen Buchstaben",
  hasNoMark: "hat anders als die meisten Zeilen keine Nummer und kein Aufzählungszeichen",
  likeATitle: "sieht wie ein Titel aus",
  outsideTable: "steht außerhalb der Tabelle",
  repeatsHeader: "wiederholt die Kopfzeile",
  wordMissing: "das Wort fehlt",
};

export const de: Text = {
  percent: (share) => `${share}\u00a0%`,
  number,
  date: (date) => date.split("-").reverse().join("."),
  inLine: (label) => label,

  answers: { yes: "Ja", no: "Nein", back: "Zurück" },
  players: { unnamed: "Gast" },

  themes: {
    gallows: {
      title: "Galgenmännchen",
      won: "Das Männchen ist gerettet.",
      lost: "Der Galgen war zuerst fertig.",
    },
    snowman: {
      title: "Schneemann",
      won: "Du warst schneller als der Schneemann.",
      lost: "Der Schneemann war zuerst fertig.",
    },
    balloons: {
      title: "Luftballons",
      won: "Der Korb bleibt am Boden.",
      lost: "Auf und davon fliegt der Korb.",
    },
  },

  menu: {
    tagline: "Errate das Wort, Buchstabe für Buchstabe.",
    whatToDo: "Was möchtest du tun?",
    start: "Spiel starten",
    startWith: (list) => `mit „${list}“`,
    continue: "Weiterspielen",
    moreWays: "Mehr Spielarten",
    chooseGame: "Wähle ein Spiel",
    rules: "Regeln ansehen",
    exit: "Beenden",
  },

  rules: {
    title: "Spielregeln",
    everyGame: "Für alle Spiele",
    guessing:
      "Finde das versteckte Wort, indem du einen Buchstaben nach dem anderen aus dem Vorrat wählst. Ein Treffer zeigt den Buchstaben überall, wo er vorkommt. Ein falscher Buchstabe wird notiert, kostet einen Versuch und lässt das Bild wachsen. Du gewinnst, wenn das Wort vor dem Bild fertig ist.",
    helping: (edition) =>
      `${inTerminal(edition, "Gib = und die ganze Lösung ein, um sofort zu lösen", "Du kannst auch gleich die ganze Lösung raten")}; eine falsche Lösung kostet einen Versuch. ${inTerminal(edition, "Mit ? bekommst du einen Tipp", "Du kannst dir einen Tipp holen")}: den Hinweis zum Wort oder sonst den besten Buchstaben des Computers. Pro Spiel gibt es drei Tipps. Sie kosten keinen Versuch, aber das Spiel zählt dann als „mit Hilfe“.`,
    refusing:
      "Ein schon gewählter Buchstabe kostet nichts, und was kein Buchstabe ist, auch nicht. Umlaute und Buchstaben mit Akzent findest du über den einfachen Buchstaben, etwa Ä über A. Jeder Versuch wird gespeichert, du kannst also später weiterspielen. Aufgeben zählt als Niederlage.",
  },

  modes: {
    levels: {
      title: "Stufen",
      summary: "fünf Wörter, immer schwerer",
      rules: (chances) =>
        `Wähle eine Kategorie und löse 5 Wörter daraus, jedes schwerer als das vorige. Für jedes Wort hast du ${counted(chances, "Chance", "Chancen")}. Schaffst du eines nicht, ist das Spiel verloren; mit dem fünften gelösten Wort gewinnst du.`,
      hasBegun: (count) => `Los geht’s! Löse ${words(count)}, um zu gewinnen.`,
    },
    classic: {
      title: "Klassisch",
      summary: "ein Wort, fünf Leben",
      rules: (lives) =>
        `Der Computer wählt ein Wort, und du errätst es mit ${lives} Leben. Jeder Fehler kostet eines.`,
    },
    custom: {
      title: "Nach Maß",
      summary: "du wählst Länge und Versuche",
      rules: () =>
        "Bestimme, wie lang das Wort ist und wie viele Versuche du hast. Nur ein Fehler kostet einen Versuch.",
    },
    predict: {
      title: "Wörterglas",
      summary: "füll das Glas; jeder Zug zählt",
      rules: (_, edition) =>
        `Fülle ein Glas mit Wörtern, dann wird eines gezogen. Du hast so viele Züge, wie es Buchstaben hat, und jeder Versuch kostet einen: ob richtig, falsch oder wiederholt. ${inTerminal(edition, "Gib mehrere Buchstaben ein, um das ganze Wort zu raten.", "Mit „Lösen“ rätst du das ganze Wort.")}`,
      askName: "Wie heißt du?",
      wantsToPlay: (name) => `Möchtest du spielen, ${name}?`,
    },
    party: {
      title: "Party",
      summary: "eure Wörter, reihum geraten",
      rules: (lives) =>
        `Eine Person gibt ein Geheimwort oder einen kurzen Satz ein, auf Wunsch mit Hinweis. Die anderen raten reihum und teilen sich ${lives} Leben. Finden sie die Lösung, bekommen sie je einen Punkt; sonst geht der Punkt an die Person mit dem Geheimwort. Dann wird gewechselt.`,
      howToName: (edition) =>
        `Gib die Namen mit Kommas dazwischen ein oder ${inTerminal(edition, "drücke Enter", "lass das Feld leer")}, um zu zweit ohne Namen zu spielen.`,
      players: "Namen",
      unnamed: (seat) => `Person ${seat}`,
      sets: (name) => `${name} gibt das Geheimwort ein. Es bleibt dabei verdeckt.`,
      keepScore: "Punktestand für später merken?",
      pointTo: (names) => `${names.length > 1 ? "Je ein" : "Ein"} Punkt für ${all(names)}.`,
      score: (scores) =>
        `Punktestand – ${scores.map(({ name, score }) => `${name}: ${score}`).join(", ")}`,
    },
    evil: {
      title: "Fies",
      summary: "das Wort weicht dir aus",
      rules: () =>
        "Wähle eine Länge und die Zahl der Versuche. Der Computer hat sich auf kein Wort festgelegt: Er weicht dir aus, solange er kann, aber er lügt nie. Jede Antwort stimmt für das Wort, das er am Ende zeigt.",
      willDodge: "Der Computer hat noch kein Wort gewählt und wird dir ausweichen.",
    },
    computer: {
      title: "Computer",
      summary: "er errät dein Wort",
      rules: (lives) =>
        `Denk dir ein Wort aus und gib seine Länge an. Der Computer rät mit ${lives} Leben, und du sagst ihm, an welchen Stellen jeder Buchstabe steht. Deine letzte Antwort kannst du zurücknehmen. Du gewinnst, wenn er kein Leben mehr hat.`,
    },
    daily: {
      title: "Tageswort",
      summary: "jeden Tag ein Wort für alle",
      rules: (chances) =>
        `Alle bekommen am selben Tag dasselbe Wort und ${counted(chances, "Chance", "Chancen")}. Nur dein erstes Spiel zählt, und jeder gewonnene Tag verlängert deine Serie. Am Ende gibt es ein paar Zeilen zum Teilen, die nichts verraten.`,
      wordFor: (date) => `Das Wort vom ${date}.`,
      anyAge: "Das Wort ist für jedes Alter dasselbe.",
      alreadyPlayed: (date, won) =>
        `Das Wort vom ${date} hast du schon gespielt und ${won ? "erraten" : "nicht erraten"}.`,
      shareTitle: (game, date) => `${game} – Tageswort ${date}`,
      shareResult: (won, misses, helped, streak) =>
        `${won ? "Gewonnen" : "Verloren"} mit ${missesDative(misses)}${helped ? " und Hilfe" : ""}${streak === undefined ? "" : `, Serie: ${streak}`}`,
    },
    challenge: {
      title: "Duell",
      summary: "verschicke ein Wort als Code",
      rules: (lives) =>
        `Mach aus einem Geheimwort einen kurzen Code, auf Wunsch mit Hinweis. Wer den Code bekommt, kann ihn auf jedem Gerät spielen und hat ${lives} Leben. Der Code schützt das Wort vor neugierigen Blicken, ist aber keine Verschlüsselung.`,
      make: "Neuen Code erstellen",
      play: "Code spielen",
      code: "Code",
      typeASecret: "Gib ein Geheimwort ein, das jemand erraten soll. Es bleibt dabei verdeckt.",
      yourCode: "Duell: dein Code",
      send: "Schick das an jemanden:",
      playedBefore: "Diesen Code hast du schon gespielt, darum zählt dieses Spiel nicht.",
      livesAreSet: "Der Code legt die Leben fest, sie lassen sich nicht ändern.",
    },
    practice: {
      title: "Üben",
      summary: "was du nicht erraten hast",
      rules: (lives) =>
        `Spiele mit ${lives} Leben die Wörter, die du nicht erraten hast. Ein Wort verschwindet von der Liste, sobald du es zweimal hintereinander ohne Tipp gelöst hast.`,
      nothing: "Es gibt nichts zu üben. Wörter, die du nicht errätst, warten hier auf dich.",
      count: (count) => `${words(count)} zum Üben.`,
      words: "Wörter zum Üben",
      wordsSummary: "ansehen oder streichen",
      chooseToDrop: "Welches Wort möchtest du streichen?",
      drop: (word) => `„${word}“ streichen?`,
    },
    lesson: {
      title: "Lektion",
      summary: "eine ganze Liste, mit Bericht",
      rules: (lives) =>
        `Spiele eine Liste einmal durch, mit ${lives} Leben pro Wort. Auch nach einem ungelösten Wort geht es weiter. Am Ende gibt es einen Bericht über alle Wörter, und du kannst die ungelösten noch einmal spielen.`,
    },
    teams: {
      title: "Teams",
      summary: "Lektion für zwei bis sechs Teams",
      rules: (lives) =>
        `Die Teams spielen eine Liste durch und teilen sich ${lives} Leben pro Wort. Nach jedem Versuch ist das nächste Team dran. Ein Treffer bringt einen Punkt für jede aufgedeckte Stelle. Die Lösung bringt einen für jede noch verdeckte Stelle und zwei dazu.`,
      prompt: "Teams",
      usual: ["Rot", "Blau"],
      howToName: (usual, edition) =>
        `Gib die Teamnamen mit Kommas dazwischen ein oder ${inTerminal(edition, "drücke Enter", "lass das Feld leer")} für ${all(usual)}.`,
    },
    survival: {
      title: "Marathon",
      summary: "wie weit reichen zehn Leben?",
      rules: (lives) =>
        `Du hast ${lives} Leben für den ganzen Lauf, und jedes gelöste Wort gibt dir zwei zurück, bis du wieder ${lives} hast. Die Wörter werden schwerer, und das erste ungelöste beendet den Lauf. Dein Rekord wird gespeichert.`,
      isOver: (best) => `Der Lauf ist zu Ende. Dein Rekord: ${words(best)}.`,
    },
  },

  checks: {
    tooLarge: "Diese Zahl ist zu groß.",
    notPositive: "Bitte gib eine ganze Zahl ab 1 ein.",
    between: (least, most) => `Bitte gib eine ganze Zahl von ${least} bis ${number(most)} ein.`,
    oneOf: (choices) => `Zur Wahl stehen: ${choices}.`,
    emptyName: "Ein Name darf nicht leer sein.",
    longName: (most) => `Ein Name hat höchstens ${most} Zeichen.`,
    tooFewNames: "Gib mindestens zwei Namen mit Kommas dazwischen ein, etwa Mia,Ben,Ida.",
    sameNames: "Jeder Name darf nur einmal vorkommen.",
    tooManyTeams: (most) => `Es können höchstens ${most} Teams spielen.`,
    noList: "Gib eine Datei oder eine Liste an.",
    notALanguage: "Verwende ein Sprachkürzel wie fr, sv oder tr.",
    notADate: "Gib ein gültiges Datum an, etwa 2026-03-14.",
  },

  setup: {
    doesNotApply: (options, mode) =>
      `${all(options)} ${options.length > 1 ? "gelten" : "gilt"} nicht für „${mode}“.`,
    ageIsForBundled:
      "Deine eigene Liste wird ganz gespielt: Das Alter gilt nur für die eingebauten Wörter.",
    noWordsIn: (code) =>
      `Das Spiel hat keine eigenen Wörter in „${code}“ und nimmt daher die üblichen.`,
    noTranslations: (list) => `„${list}“ hat keine Übersetzungen und behält die eigenen Hinweise.`,
    notInReverse: (count) =>
      `${counted(count, "Eintrag lässt", "Einträge lassen")} sich nicht umgekehrt spielen: Dafür braucht es einen eigenen kurzen Hinweis.`,
    chooseCategory: "Wähle eine Kategorie",
    notOffered: (atLeast, names) =>
      `Nicht dabei, weil es weniger als ${atLeast} Wörter sind: ${andMore(names, 4, 3)}.`,
    length: "Wortlänge",
    range: (from, to) => `${from} bis ${to}`,
    lengthsAre: (ranges) => `Mögliche Längen: ${all(ranges)}.`,
    noWordOf: (length) => `Kein Wort hat ${letters(length)}.`,
    guesses: "Zahl der Versuche",
    fairGuesses: (fair) => `Zahl der Versuche (fair: ${fair})`,
  },

  lesson: { start: "Starten", startOrChange: "Starten oder erst etwas ändern?" },

  jar: {
    title: "Wörterglas füllen",
    name: "eingegebene Wörter",
    how: "Wie füllst du das Glas?",
    type: "Wörter eingeben",
    file: "Datei",
    fileDetail: "eine eigene Liste laden",
    bundled: "Eingebaute Wörter",
    bundledDetail: (count) => `ab ${letters(count)}`,
    howToType: (edition) =>
      `Gib die Wörter einzeln ein.${inTerminal(edition, " Eine leere Zeile schließt das Glas.")}`,
    word: (count) => `Wort ${count}`,
    isEmpty: "Das Glas ist leer.",
    needsAWord: "Das Glas ist leer. Gib mindestens ein Wort ein.",
    hasSpace: "enthält ein Leerzeichen; ins Glas passen nur einzelne Wörter",
    turnedAway: (word, reason) => `„${word}“ geht nicht (${reason}).`,
    hasIt: "Dieses Wort ist schon im Glas.",
    phrases: (count) =>
      `${entries(count)} mit Leerzeichen aussortiert: Ins Glas passen nur einzelne Wörter.`,
    holds: (count) => `Im Glas ${count === 1 ? "ist" : "sind"} ${words(count)}.`,
  },

  secret: {
    word: "Geheimwort oder Satz",
    clue: (edition) => `Hinweis (${inTerminal(edition, "oder nur Enter", "wenn du magst")})`,
    unplayable: (reason) => `Dieses Geheimwort geht nicht (${reason}).`,
    longClue: (most) => `Ein Hinweis hat höchstens ${most} Zeichen.`,
    clueHasAnswer: "Dieser Hinweis enthält die Lösung und erscheint darum erst am Ende.",
  },

  board: {
    word: "Wort",
    category: "Kategorie",
    picture: "Bild",
    bank: "Vorrat",
    incorrect: "Falsch geraten",
    wrongWords: "Falsche Wörter",
    guessed: "Geraten",
    none: "nichts",
    left: {
      chances: "Chancen übrig:",
      lives: "Leben übrig:",
      guesses: "Versuche übrig:",
      tries: "Züge übrig:",
    },
    labelled: (label, value) => `${label}: ${value}`,
    level: (level, of) => `Stufe ${level} von ${of}`,
    progress: (word, of) => `Wort ${word} von ${of}`,
    solved: (count) => `Gelöste Wörter: ${count}`,
    scores: (scores) => `Punkte: ${scores.map(({ name, score }) => `${name} ${score}`).join(", ")}`,
    playersTurn: (name) => `${name} ist dran.`,
    teamsTurn: (name) => `Am Zug: ${name}`,
    seconds: (seconds) => `Sekunden übrig: ${seconds}`,
    note: (note) => `Anmerkung: ${note}`,
    spelling: { british: "britische Schreibweise", american: "amerikanische Schreibweise" },
    realHyphen: (mark, places) =>
      `Das Zeichen ${mark} an ${positions(places)} ist kein verdeckter Buchstabe.`,
  },

  spoken: {
    left: {
      chances: (count) => `Noch ${count === 1 ? "eine Chance" : `${count} Chancen`}.`,
      lives: (count) => `Noch ${count === 1 ? "ein" : count} Leben.`,
      guesses: (count) => `Noch ${count === 1 ? "ein Versuch" : `${count} Versuche`}.`,
      tries: (count) => `Noch ${count === 1 ? "ein Zug" : `${count} Züge`}.`,
    },
    words: (count) =>
      `${["Zwei", "Drei", "Vier", "Fünf", "Sechs", "Sieben", "Acht", "Neun"][count - 2] ?? count} Wörter.`,
    letters: (count, spelled) => `${counted(count, "Buchstabe", "Buchstaben")}: ${spelled}.`,
    blank: "Lücke",
    blanks: (count) => `${count} Lücken`,
    marks: {
      "-": "Bindestrich",
      "'": "Apostroph",
      ".": "Punkt",
      ",": "Komma",
      ":": "Doppelpunkt",
      "!": "Ausrufezeichen",
      "?": "Fragezeichen",
      "&": "Und-Zeichen",
    },
  },

  guess: {
    prompt: "Rate einen Buchstaben",
    wholeAnswer: "Die ganze Lösung",
    hit: (letter, places) => `Ja! ${letter} steht an ${positions(places)}.`,
    miss: (letter) => `${letter} kommt nicht vor.`,
    briefMiss: (letter) => `Kein ${letter}.`,
    repeat: (guess) => `${guess} war schon dran, und das kostet einen Zug.`,
    rightWord: "Ja, das ist die Lösung!",
    wrongWord: (word) => `Nein, ${word} ist es nicht.`,
  },

  refusals: {
    "already-chosen": (guess) => `${guess} war schon dran. Probier etwas anderes.`,
    empty: () => "Das ist kein Buchstabe: Du hast nichts eingegeben.",
    "not-a-letter": (guess) => `„${guess}“ ist kein Buchstabe.`,
    "not-in-alphabet": (letter) =>
      `${letter} gehört zu einem anderen Alphabet. Nimm einen Buchstaben wie die im Vorrat.`,
    "part-of-a-syllable": (jamo) => `${jamo} ist nur ein Teil einer Silbe; gib eine ganze ein.`,
    "two-letters": (letter) => `${letter} zählt als zwei Buchstaben; rate sie einzeln.`,
    "several-letters": (_guess, edition) =>
      `Immer nur ein Buchstabe.${inTerminal(edition, " Beginne mit =, um die ganze Lösung zu raten, oder hol dir mit ? einen Tipp.")}`,
    "too-long": () => "Das ist zu lang für die Lösung.",
    "game-over": () => "Dieses Spiel ist vorbei.",
  },

  play: {
    thereIsAClue: (edition) =>
      `Es gibt einen Hinweis: ${inTerminal(edition, "?", "Ein Tipp")} zeigt ihn.`,
    clue: (clue) => `Hinweis: ${clue}`,
    hint: (letter, odds, isEstimate) =>
      `Tipp: Probier ${letter}. Die Chance liegt bei ${isEstimate ? "etwa " : ""}${odds}.`,
    noHintsLeft: (hints) =>
      hints === 0
        ? "In diesem Spiel gibt es keine Tipps."
        : `Keine Tipps mehr: Pro Spiel gibt es ${hints === 1 ? "einen" : hints}.`,
    noHintInAlphabet:
      "Der Computer kennt keine Wörter in diesem Alphabet und hat darum keinen Tipp.",
    theWordWas: (answer) => `Das Wort war: ${answer}`,
    asWritten: (word) => `So schreibt man es: ${word}`,
    itsClue: (clue) => `Der Hinweis dazu: ${clue}`,
    nextLevel: (level) => `Gelöst! Weiter zu Stufe ${level}.`,
    youWin: (remark) => `GEWONNEN! ${remark}`,
    youLose: (remark) => `VERLOREN. ${remark}`,
    solved: "Gelöst!",
    notSolved: "Diesmal nicht gelöst.",
    gaveUp: "Du hast aufgegeben.",
    timeIsUp: "Die Zeit ist um.",
    again: "Noch einmal?",
    backToYours: (mode) => `Zurück zu deinem Spiel „${mode}“.`,
    backTo: (name, mode) => `Zurück zum Spiel „${mode}“ von ${name}.`,
    nothingToContinue: "Es gibt kein angefangenes Spiel.",
    movedOnElsewhere: (edition) =>
      `Dieses Spiel ging in einem anderen ${inTerminal(edition, "Terminal", "Tab")} weiter, darum zählt der Zug nicht. So steht es jetzt.`,
    finishedElsewhere: (edition) =>
      `Dieses Spiel wurde in einem anderen ${inTerminal(edition, "Terminal", "Tab")} beendet und zählt so, wie es dort ausging.`,
  },

  paused: {
    title: "Pause",
    whatNow: "Und jetzt?",
    keepPlaying: "Weiterraten",
    leave: "Später weiterspielen",
    leaveDetail: "das Spiel wartet auf dich",
    giveUp: "Aufgeben",
    isALoss: "zählt als Niederlage",
    losesWord: "dieses Wort ist dann verloren",
    stop: "Lektion beenden",
    stopDetail: "gibt das Wort auf und zeigt den Bericht",
  },

  computer: {
    howLong: "Wie viele Buchstaben hat dein Wort?",
    tooLong: (most) => `Ein Wort hat höchstens ${most} Buchstaben.`,
    howToAnswer: (edition) =>
      inTerminal(
        edition,
        "Antworte mit den Stellen, etwa 2 5, oder mit „nein“. Mit „zurück“ nimmst du eine Antwort zurück.",
        "Tippe auf jede Stelle, an die der Buchstabe des Computers gehört, oder drücke ihre Nummer.",
      ),
    guesses: (letter) => `Der Computer rät ${letter}. Wo?`,
    typedAnswers: { absent: "nein", undo: "zurück" },
    weighing: (count) => `Der Computer denkt über ${words(count)} nach.`,
    goesBySpelling: "Der Computer kennt kein passendes Wort und rät nach Sprachgefühl.",
    givesUp: "Der Computer gibt auf.",
    whatWasIt: "Was war dein Wort?",
    wrongLength: (count, edition) =>
      `Dein Wort hat ${letters(count)}.${inTerminal(edition, " Gib es ein oder schreib „zurück“.")}`,
    noUndo: "Es gibt keine Antwort zum Zurücknehmen.",
    noLetterLeft: "Das kann nicht sein: Für den Rest ist kein Buchstabe mehr übrig.",
    noSuchPosition: (last) => `Das kann nicht sein: Die Stellen gehen von 1 bis ${last}.`,
    positionTaken: (position, letter) =>
      `Das kann nicht sein: An Stelle ${position} steht schon ${letter}.`,
    youSaid: (letter, said, truth) => {
      const where = (places: readonly number[]) =>
        places.length > 0 ? `an ${positions(places)}` : "nicht im Wort";
      return `Du hast gesagt, ${letter} steht ${where(said)}, aber es steht ${where(truth)}.`;
    },
    neverHeardOf: "Dieses Wort kannte der Computer noch nicht.",
    beaten: "Du hast den Computer besiegt.",
    found: "Der Computer hat dein Wort gefunden.",
    misled: "Eine Antwort war falsch, darum geht diese Runde an den Computer.",
  },

  review: {
    title: "Rückblick",
    elsewhere: "Im Hauptmenü findest du unter „Statistik“ einen Rückblick auf dieses Spiel.",
    offer: "Rückblick auf dein letztes Spiel?",
    noGame: "Für einen Rückblick gibt es noch kein beendetes Spiel.",
    noDaily: (date) => `Das Wort vom ${date} wurde noch nicht zu Ende gespielt.`,
    noGuesses: "In diesem Spiel wurde nichts geraten.",
    unknownAlphabet: "Der Computer kennt keine Wörter in diesem Alphabet.",
    heading: (word, solved, mode) => `${word}: ${solved ? "gelöst" : "verloren"}, ${mode}`,
    columns: {
      guess: "Zug",
      fit: "Wörter übrig",
      yourOdds: "Chance",
      itsOdds: "Seine Chance",
      best: "Bester Zug",
    },
    outcomes: {
      hit: "Treffer",
      miss: "Fehler",
      repeat: "doppelt",
      "right-word": "richtig",
      "wrong-word": "falsch",
    },
    skill: (skill) =>
      `Geschick: ${skill} von 100. So nah kamen deine Züge an die besten heran, Glück nicht mitgezählt.`,
    nearlyTurned: (guess, odds, best, bestOdds) =>
      `Gut gelöst. Bei ${guess} wurde es knapp: Die Chance lag bei ${odds}, mit ${best} bei ${bestOdds}.`,
    turned: (guess, odds, best, bestOdds) =>
      `Guter Versuch. Bei ${guess} kippte das Spiel: Die Chance lag bei ${odds}, mit ${best} bei ${bestOdds}.`,
    wellPlayed: "Gut gespielt: Du hattest das Spiel immer im Griff.",
    badLuck: "Pech gehabt: Du hast klug geraten, aber der Zufall hat entschieden.",
    goodStart: "Ein guter Anfang: Keiner deiner Buchstaben war falsch.",
    key: "Der beste Zug ist der Buchstabe, mit dem man am seltensten verliert.",
  },

  report: {
    title: "Bericht",
    none: "Für einen Bericht gibt es noch keine Lektion.",
    columns: { word: "Wort", result: "Ergebnis", misses: "Fehler", help: "Hilfe" },
    solved: "gelöst",
    missed: "ungelöst",
    solvedOf: (solved, of) => `${solved} von ${of} gelöst`,
    winner: (team) => `Sieg für ${team}!`,
    tie: (teams) => `Unentschieden zwischen ${all(teams)}.`,
    playMissed: "Ungelöste Wörter üben?",
  },

  records: {
    title: "Statistik",
    none: "Es wurde noch kein Spiel beendet.",
    everyone: "Alle an diesem Computer",
    columns: {
      name: "Name",
      wins: "Gewonnen",
      losses: "Verloren",
      won: "Quote",
      bestStreak: "Beste Serie",
      mode: "Spiel",
      date: "Datum",
      result: "Ergebnis",
      word: "Wort",
      misses: "Fehler",
      words: "Wörter",
      best: "Rekord",
    },
    thisSitting: (wins, losses) => `Siege: ${wins}, Niederlagen: ${losses}`,
    tally: (wins, losses) =>
      `${counted(wins, "Sieg", "Siege")}, ${counted(losses, "Niederlage", "Niederlagen")}`,
    allTime: (tally, name) => `Insgesamt${name ? ` für ${name}` : ""}: ${tally}`,
    streak: (current, best) => `Siegesserie: ${current}, Rekord: ${best}.`,
    dailyStreak: (current, best, language) =>
      `Tageswort-Serie${language ? ` (${language})` : ""}: ${current}, Rekord: ${best}.`,
    helped: (count) => `${games(count)} mit Hilfe.`,
    missesChart: "Fehler pro gelöstem Wort",
    recent: "Letzte Spiele",
    result: (won, helped) => `${won ? "gewonnen" : "verloren"}${helped ? ", mit Hilfe" : ""}`,
    bests: "Rekorde",
  },

  backup: {
    written: (file, gameCount, listCount) =>
      `${games(gameCount)}, ${lists(listCount)} und die Einstellungen wurden in ${file} gesichert.`,
    merged: (gameCount, listCount) =>
      `${games(gameCount)} und ${lists(listCount)} sind dazugekommen. Was schon da war, bleibt unverändert.`,
  },

  settings: {
    title: "Einstellungen",
    chooseWhat: "Was möchtest du ändern?",
    chooseOne: "Wähle aus",
    name: "Name",
    useScreenReader: "Screenreader-Modus verwenden?",
    names: {
      player: {
        label: "Name",
        about: "Siege, Niederlagen und Serien werden unter diesem Namen gespeichert.",
      },
      switchPlayer: { label: "Profil wechseln", about: "Jedes Profil hat eigene Einstellungen." },
      theme: { label: "Motiv", about: "Das Bild, das mit jedem Fehler wächst." },
      difficulty: {
        label: "Schwierigkeit",
        about:
          "Die Wörter kommen aus dem leichtesten, mittleren oder schwersten Drittel der Liste oder aus der ganzen.",
      },
      accessible: {
        label: "Screenreader-Modus",
        about:
          "Kurze Sätze, ohne Bild und ohne Neuaufbau des Bildschirms. Eine Änderung gilt ab dem nächsten Start.",
      },
      age: {
        label: "Alter",
        about:
          "Nur Wörter, die ein Kind in diesem Alter kennt. Unter 8 Jahren kommt außerdem der Hinweis zuerst.",
      },
      uiLang: { label: "Sprache", about: "Die Sprache der Menüs und Meldungen." },
      lang: { label: "Wörter auf", about: "Die Sprache der Wörter, die du errätst." },
      clueLang: {
        label: "Hinweise auf",
        about:
          "Zum Sprachenlernen: Der Hinweis ist die Übersetzung des Wortes. Mit „Hinweis zuerst“ siehst du ihn von Anfang an.",
      },
      clueFirst: {
        label: "Hinweis zuerst",
        about: "Der Hinweis oder das Bild ist von Anfang an zu sehen.",
      },
      hints: { label: "Tipps", about: "Wie viele Tipps es pro Spiel gibt." },
      reverse: { label: "Umgekehrt", about: "Wörter und Hinweise tauschen die Plätze." },
      exact: {
        label: "Umlaute extra",
        about: "Umlaute und Buchstaben mit Akzent haben eigene Tasten.",
      },
      seconds: { label: "Zeit", about: "Die Zeit pro Wort bei Lektion, Teams und Marathon." },
      count: { label: "Wörter", about: "Wie viele Wörter der Liste gespielt werden." },
      inOrder: { label: "Reihenfolge", about: "In welcher Reihenfolge die Wörter kommen." },
      lives: { label: "Leben", about: "Nach wie vielen Fehlern ein Wort verloren ist." },
    },
    values: {
      on: "an",
      off: "aus",
      themes: { gallows: "Galgen", snowman: "Schnee", balloons: "Ballons" },
      difficulties: { easy: "leicht", medium: "mittel", hard: "schwer", any: "gemischt" },
      age: (years) => `${years} Jahre`,
      anyAge: "jedes Alter",
      seconds: (seconds) => counted(seconds, "Sekunde", "Sekunden"),
      likeTheInterface: "wie die Menüs",
      likeTheWords: "wie die Wörter",
      inOrder: "wie in der Liste",
      shuffled: "gemischt",
      lives: (lives) => `${lives} Leben`,
      words,
      allWords: "alle",
    },
  },

  mending: {
    beginsWith: (first) => `So gelesen, beginnt die Liste mit: ${first.join("; ")}.`,
    entry: (word, clue, category) =>
      `„${word}“${clue ? ` mit dem Hinweis „${clue}“` : ""}${category ? ` in „${category}“` : ""}`,
    mend: "Korrigieren",
    mendDetail: "ändern, wie sie gelesen wird",
    tryAgain: "Gib dieselbe Datei noch einmal an, um hier Kodierung oder Trennzeichen zu wählen.",
    whatToChange: "Was soll anders sein?",
    done: "Jetzt stimmt es",
    options: {
      wordColumn: "Wortspalte",
      clueColumn: "Hinweisspalte",
      categoryColumn: "Kategoriespalte",
      header: "Kopfzeile",
      separator: "Trennzeichen",
      encoding: "Kodierung",
      lang: "Sprache",
    },
    column: (column, name) => `Spalte ${column}${name ? `, ${name}` : ""}`,
    allColumns: "Alle Spalten",
    noColumn: "Keine",
    headings: "Die Überschriften",
    hasHeader: "Die erste Zeile benennt die Spalten",
    hasNoHeader: "Die erste Zeile ist ein Eintrag",
    separators: {
      auto: "Je nach Zeile",
      tab: "Tabulator",
      comma: "Komma",
      semicolon: "Semikolon",
      bar: "Senkrechter Strich",
      dash: "Gedankenstrich",
      colon: "Doppelpunkt",
      equals: "Gleichheitszeichen",
      space: "Leerzeichen",
      gap: "Mehrere Leerzeichen",
      script: "Ein Wechsel der Schrift",
      newline: "Hinweis in der nächsten Zeile",
      none: "Keines: ein Eintrag pro Zeile",
    },
    encodings: {
      "utf-8": "Unicode",
      "utf-16le": "Unicode, von Windows",
      "windows-1250": "Mitteleuropäisch",
      "windows-1251": "Kyrillisch",
      "windows-1252": "Westeuropäisch",
      "windows-1253": "Griechisch",
      "windows-1254": "Türkisch",
      "windows-1255": "Hebräisch",
      "windows-1256": "Arabisch",
      "windows-1257": "Baltisch",
      macintosh: "Westeuropäisch, alter Mac",
      shift_jis: "Japanisch",
      gb18030: "Chinesisch, vereinfacht",
      big5: "Chinesisch, traditionell",
      "euc-kr": "Koreanisch",
    },
    other: "Etwas anderes",
    languageCode: "Sprachkürzel, etwa fr",
    exported: (summary, file) => `In ${file} gespeichert – ${summary}.`,
    unchanged: (name) => `„${name}“ wurde nicht geändert.`,
  },

  lists: {
    file: "Datei",
    fileHelp: (edition) =>
      `Das kann eine Notiz, eine Tabelle (.xlsx oder .csv), ein Karteikarten-Export oder eine KHangMan-Datei sein.${inTerminal(edition, " Gib den Pfad ein oder zieh die Datei in dieses Fenster. Der Name einer gespeicherten Liste geht auch.")}`,
    skipped: (count, edition) =>
      `${entries(count)} der Liste übersprungen; den Grund zeigt ${inTerminal(edition, "der Befehl „words show“", "die Seite „Listen“")}.`,
    summary: (name, size, skipped) =>
      `${name}: ${entries(size)}${skipped > 0 ? `, ${skipped} übersprungen` : ""}`,
    columns: {
      word: "Wort",
      clue: "Hinweis",
      category: "Kategorie",
      line: "Zeile",
      skipped: "Übersprungen",
      reason: "Grund",
      name: "Name",
      kind: "Art",
      entries: "Einträge",
    },
    kinds: { category: "Kategorie", dictionary: "Wörterbuch", saved: "gespeichert" },
    load: "Liste laden",
    loadDetail: "mit eigenen Wörtern spielen",
    nowPlaying: (summary) => `gerade ${summary}`,
    emptyGoesBack: "Eine leere Eingabe führt zurück zu den eingebauten Wörtern.",
    usesBundled: "Gespielt wird jetzt mit den eingebauten Wörtern.",
    uses: (name) => `Gespielt wird jetzt mit der Liste „${name}“.`,
    playOnce: "Nur diesmal spielen",
    save: "Auch speichern",
    saveDetail: "als Kategorie fürs nächste Mal",
    check: "Prüfen",
    checkDetail: "zeigt, was gelesen wurde",
    nameOr: (usual) => `Name (Enter für ${usual})`,
    savedAs: (name) => `Als „${name}“ gespeichert.`,
    added: (summary) =>
      `Gespeichert – ${summary}. Spiele die Liste in „Stufen“ oder gib ihren Namen bei --words an.`,
    removed: (name) => `„${name}“ wurde gelöscht.`,
  },

  terminal: {
    mainMenu: "Hauptmenü",
    mainMenuOf: (game) => `${game}: Hauptmenü`,
    howToPlay: (back) =>
      `Mit = und der ganzen Lösung löst du, mit ? gibt es einen Tipp, mit ${back} hörst du auf.`,
    emptyRepeats: "Eine leere Eingabe wiederholt den Spielstand.",
    couldBe: (typed, labels) => `„${typed}“ könnte ${any(labels)} sein.`,
    nothingChosen: "Du hast nichts gewählt.",
    notAChoice: (typed) => `„${typed}“ steht nicht zur Wahl.`,
    typeAKey: (keys) => `Gib ${any(keys)} ein.`,
    typeANumber: (last) => `Gib eine Zahl von 1 bis ${last} oder einen Namen ein.`,
    printedAgain: "(Erscheint beim Beenden noch einmal zum Kopieren.)",
    pasteIsNoGuess:
      "Einfügen zählt nicht als Versuch. Drücke erst =, um eine ganze Lösung einzufügen.",
    typeAnyLetter: "jeder Buchstabe geht",
    placeInMenu: (item, of) => `${item} von ${of}`,
    keyNames: {
      letter: "Taste",
      enter: "Enter",
      escape: "Esc",
      pageDown: "Bild↓",
      interrupt: "Strg+C",
    },
    keys: {
      guess: "raten",
      solve: "lösen",
      hint: (left) => `Tipp (${left})`,
      menu: "Menü",
      back: "zurück",
      exit: "Ende",
      done: "fertig",
      move: "bewegen",
      choose: "wählen",
      pick: "direkt",
      scroll: "blättern",
      goOn: "weiter",
    },
  },

  solve: {
    tryLetter: (letter, odds) => `Probier ${letter}: Die Chance liegt bei ${odds}.`,
    fit: (count, examples) =>
      `${fitting(count)}${count > examples.length ? ", etwa" : ":"} ${all(examples)}.`,
    fitUnnamed: (count) => `${fitting(count)}.`,
    noneFits: "Kein Wort der Liste passt, das ist also geschätzt.",
  },

  help: {
    about: "Errate das Wort, Buchstabe für Buchstabe. Ohne Befehl öffnet sich das Hauptmenü.",
    titles: {
      "Usage:": "Aufruf:",
      "Arguments:": "Argumente:",
      "Options:": "Optionen:",
      "Global Options:": "Allgemeine Optionen:",
      "Commands:": "Befehle:",
      "Examples:": "Beispiele:",
    },
    placeholders: {
      options: "Optionen",
      command: "Befehl",
      file: "Datei",
      name: "Name",
      code: "Code",
      column: "Spalte",
      text: "Text",
      level: "Stufe",
      names: "Namen",
      letters: "Buchstaben",
      address: "Adresse",
      pattern: "Muster",
      mode: "Spielart",
    },
    inExamples: { category: "Tiere", file: "Diktat.xlsx", players: "Mia,Ben,Ida" },
    examples: {
      menu: "das Hauptmenü öffnen",
      web: "im Browser spielen",
      levels: "fünf Wörter zum Thema Tiere",
      classic: "eine eigene Liste spielen",
      party: "reihum ein Geheimwort vorgeben",
      solve: "den besten Buchstaben erfragen",
    },
    commands: {
      help: "die Hilfe zu einem Befehl zeigen",
      continue: "das zuletzt angefangene Spiel fortsetzen",
      review: "das letzte beendete Spiel, Zug für Zug",
      report: "die letzte Lektion, Wort für Wort",
      solve: "der beste nächste Buchstabe; _ oder . ist eine Lücke",
      words: "Wortlisten auflisten, zeigen, speichern oder löschen",
      wordsList: "die eingebauten und gespeicherten Listen",
      wordsShow: "was eine Liste enthält und was übersprungen wurde",
      wordsAdd: "eine Liste speichern",
      wordsEdit: "eine gespeicherte Liste in $VISUAL oder $EDITOR ändern",
      wordsExport: "eine Liste als CSV ausgeben",
      wordsRemove: "eine gespeicherte Liste löschen",
      share: "Liste und Optionen einer Lektion als Spieldatei oder Link",
      web: "die Browser-Version bereitstellen und öffnen",
      stats: "Siege, Niederlagen und Serien",
      rules: "die Regeln aller Spielarten oder einer einzelnen",
      backup: "Statistik, Listen und Einstellungen in einer Datei sichern",
      restore: "eine solche Datei mit dem Vorhandenen zusammenführen",
    },
    options: {
      version: "die Versionsnummer zeigen",
      words: "eine Datei, gespeicherte Liste oder eingebaute Kategorie spielen",
      lang: "die Sprache der Wörter, etwa fr",
      encoding: "die Kodierung der Datei, falls nicht UTF-8",
      separator: "was zwischen Wort und Hinweis steht: tab, comma, none, beliebiger Text …",
      wordColumn: "die Wortspalte, als Nummer oder Name, oder all",
      categoryColumn: "die Kategoriespalte oder none",
      clueColumn: "die Hinweisspalte, als Nummer oder Name",
      header: "die erste Zeile der Tabelle ist eine Kopfzeile",
      noHeader: "die Tabelle hat keine Kopfzeile",
      difficulty: "ein Drittel der Liste: easy, medium, hard",
      age: "nur Wörter, die ein Kind in diesem Alter kennt",
      clueFirst: "den Hinweis von Anfang an zeigen",
      hints: "wie viele Tipps es pro Spiel gibt, von 0 bis 3",
      reverse: "Wörter und Hinweise tauschen",
      exact: "Umlaute und Buchstaben mit Akzent haben eigene Tasten",
      uiLang: "die Sprache der Oberfläche",
      clueLang: "die Übersetzung eines Wortes als Hinweis geben",
      player: "für wen die Ergebnisse zählen",
      seed: "gleicher Startwert und gleiche Eingaben ergeben dasselbe Spiel",
      theme: "das Bild: gallows, snowman, balloons",
      plain: "Zeilenmodus statt Vollbild",
      accessible: "Zeilenmodus für Screenreader",
      category: "die Kategorie, die gespielt wird",
      lives: "nach wie vielen Fehlern das Spiel verloren ist",
      length: "wie viele Buchstaben das Wort hat",
      players: "wer mitspielt, etwa Mia,Ben,Ida",
      date: "das Wort eines früheren Tages",
      code: "ein Code zum Spielen; ohne ihn wird einer erstellt",
      count: "wie viele der Wörter gespielt werden",
      inOrder: "die Reihenfolge der Liste beibehalten",
      teams: "die Teams, etwa Rot,Blau",
      seconds: "die Zeit pro Wort",
      misses: "die falschen Buchstaben",
      name: "der Name der Liste; sonst der Dateiname",
      replace: "eine gespeicherte Liste dieses Namens ersetzen",
      out: "eine Spieldatei schreiben, die sich im Browser öffnet",
      base: "einen Link zum Spiel unter dieser Adresse ausgeben",
      port: "der Port; jeder hat seine eigene Statistik",
      host: "die Adresse des Servers; 0.0.0.0 öffnet ihn für dein Netzwerk",
      noOpen: "keinen Browser öffnen",
      json: "JSON ausgeben",
      csv: "CSV für eine Tabellenkalkulation ausgeben",
    },
    wrong: {
      unknownCommand: (what) => `Unbekannter Befehl „${what}“`,
      unknownOption: (what) => `Unbekannte Option „${what}“`,
      missingArgument: (what) => `Das Argument „${what}“ fehlt`,
      optionMissingArgument: (what) => `Der Option „${what}“ fehlt ein Wert`,
      excessArguments: (what) => `Zu viele Argumente für „${what}“`,
    },
    didYouMean: (problem, likely) => `${problem}. Meintest du ${any(likely)}?`,
    seeHelp: (problem) => `${problem}; siehe „hangman --help“.`,
    invalidValue: (flags, value, reason) =>
      `Der Wert „${value}“ ist für die Option „${flags}“ ungültig. ${reason}`,
    keptByNpm: (options) =>
      `npm hat ${all(options)} für sich behalten, darum wurde das Spiel nicht gestartet. Setze "--" mitsamt den Anführungszeichen vor die Optionen: npm start "--" --accessible`,
    cannotPrint: (code) =>
      `Die Ausgabe ließ sich nicht schreiben (${code}); prüfe, ob am Ziel genug Platz ist.`,
    crashed: (error) => `Im Spiel ist etwas schiefgegangen (${error}); bitte melde den Fehler.`,
  },

  systemReasons: {
    "permission denied": "Zugriff verweigert",
    "operation not permitted": "Vorgang nicht erlaubt",
    "no such file or directory": "Datei oder Ordner nicht gefunden",
    "not a directory": "kein Ordner",
    "illegal operation on a directory": "das ist ein Ordner",
    "no space left on device": "kein Speicherplatz mehr",
    "read-only file system": "Laufwerk schreibgeschützt",
    "file too large": "Datei zu groß",
    "resource busy or locked": "in Benutzung oder gesperrt",
  },

  notes: {
    ...reasons,
    otherFormat: ({ file, extension }, edition) =>
      `${file} ist eine .${extension}-Datei und lässt sich nicht lesen; ${inTerminal(edition, "kopiere die Wörter in eine Textdatei oder speichere sie als reinen Text, CSV, .docx oder .xlsx.", "kopiere die Wörter und füge sie hier ein.")}`,
    unknownEncoding: ({ label }) =>
      `„${label}“ ist keine bekannte Kodierung; probier windows-1252 oder utf-16le.`,
    notInEncoding: ({ file, encoding, line }, edition) =>
      `${file} ist in Zeile ${line} kein gültiger ${encoding}-Text; speichere die Datei als UTF-8 oder ${inTerminal(edition, "gib ihre Kodierung an, etwa --encoding windows-1252 (westeuropäisch), windows-1250 (mitteleuropäisch), windows-1251 (kyrillisch) oder utf-16le.", "wähle ihre Kodierung, etwa Windows-1252 (westeuropäisch), Windows-1250 (mitteleuropäisch) oder Windows-1251 (kyrillisch).")}`,
    badSeparator:
      "Ein Trennzeichen ist ein Name wie tab oder besteht aus 1 bis 20 Zeichen ohne Anführungszeichen und Zeilenumbruch.",
    strayQuote: ({ file, line }) =>
      `${file} hat in Zeile ${line} ein einzelnes Anführungszeichen; schließe es oder setze die ganze Zelle in Anführungszeichen und verdopple die inneren ("").`,
    badXml: ({ file, line, tag }) =>
      `${file} ist kein wohlgeformtes XML (Zeile ${line}: <${tag}> wird nicht geschlossen oder nicht geöffnet); speichere die Datei im ursprünglichen Programm neu.`,
    badJson: ({ file, line }) =>
      `${file} ist${line ? ` in Zeile ${line}` : ""} kein gültiges JSON; suche nach fehlenden oder überzähligen Kommas, Klammern oder Anführungszeichen.`,
    notKvtml: ({ file }) =>
      `${file} ist XML, aber kein KVTML; speichere die Datei als reinen Text oder CSV.`,
    damagedWorkbook: ({ file }) =>
      `${file} ist beschädigt, gesperrt oder keine Arbeitsmappe; speichere die Datei in deiner Tabellenkalkulation neu als .xlsx oder CSV.`,
    damagedDocument: ({ file }) =>
      `${file} ist beschädigt, gesperrt oder kein Word-Dokument; speichere die Datei neu als .docx oder kopiere die Wörter und füge sie ein.`,
    noSuchColumn: ({ file, sheet, role, name, width, names }, edition) => {
      const others = names.length > 0 ? ` an oder einen dieser Namen: ${any(names)}` : " an";
      return `${sheet ? `Das Blatt „${sheet}“ in ${file}` : file} hat keine Spalte „${name}“; ${inTerminal(edition, `gib bei --${role}-column eine Zahl von 1 bis ${width}${others}.`, "wähle eine andere.")}`;
    },
    noWordToPlay: ({ file, line, reason }) => {
      const why = Object.entries(reasons).find(([code]) => code === reason)?.[1];
      return `${file} enthält kein Wort zum Spielen${why ? ` (Zeile ${line} wurde übersprungen: ${why})` : ""}; schreib in jede Zeile ein Wort.`;
    },
    tooManyEntries: ({ file, most }) =>
      `${file} hat mehr als die erlaubten ${number(most)} Einträge; teile die Datei auf.`,
    tooManyCells: ({ file, most }) =>
      `${file} hat mehr als die erlaubten ${number(most)} Zellen, leere mitgezählt; speichere nur die Wörter als CSV.`,
    tooMuchText: ({ file, megabytes }) =>
      `${file} hat mehr als die erlaubten ${megabytes} MB Text; teile die Datei auf.`,
    tooLargeUnpacked: ({ file, megabytes }) =>
      `${file} ist entpackt größer als die erlaubten ${megabytes} MB; speichere nur die Wörter als CSV.`,
    tooDeep: ({ file, most, format }) =>
      `${file} ist tiefer verschachtelt als die erlaubten ${most} ${format}-Ebenen.`,

    exportIsCsv: ({ file }) =>
      `Listen werden als CSV exportiert, darum muss ${file} auf .csv enden.`,
    notAnExport: ({ file }) =>
      `${file} gibt es schon, und es ist keine exportierte Liste; wähle einen anderen Namen.`,
    noEditor:
      "Es ist kein Editor eingestellt. Setze VISUAL oder EDITOR, etwa EDITOR=nano, oder verwende „words export“ und danach „words add --replace“.",
    editorFailed: ({ editor }) => `Der Editor „${editor}“ wurde mit einem Fehler beendet.`,
    editKept: ({ reason, name, file }) =>
      `${reason} Die Liste „${name}“ bleibt, wie sie war, und der bearbeitete Text liegt in ${file}; speichere ihn mit „words add“, --name und --replace.`,

    columnsUsed: ({ line, isNamed, word, clue, category, hasUnused }, edition) => {
      const unheaded = isNamed ? "Die Spalten haben Namen:" : "Es gibt keine Kopfzeile:";
      const roles = [
        `Spalte ${word} ist das Wort`,
        ...(clue ? [`Spalte ${clue} der Hinweis`] : []),
        ...(category ? [`Spalte ${category} die Kategorie`] : []),
      ];
      const flags = [
        "--word-column",
        "--clue-column",
        ...(line ? ["--no-header"] : isNamed ? [] : ["--header"]),
      ];
      return `${line ? `Zeile ${line} ist die Kopfzeile:` : unheaded} ${all(roles)}.${hasUnused ? " Andere Spalten werden nicht verwendet." : ""}${inTerminal(edition, ` Ändere das mit ${any(flags)}.`)}`;
    },
    takenForTitle: ({ line, text }) => `Zeile ${line}, „${text}“, wurde als Titel gelesen.`,
    clueCut: ({ line, most }) => `Der Hinweis in Zeile ${line} wurde auf ${most} Zeichen gekürzt.`,
    cluesJoined: ({ word }) => `„${word}“ kommt mehrmals vor; die Hinweise wurden zusammengefügt.`,
    sheetHidden: ({ name }) => `Das Blatt „${name}“ ist ausgeblendet und wurde nicht gelesen.`,
    sheetOfRemarks: ({ name }) =>
      `Das Blatt „${name}“ wurde für Anmerkungen gehalten, nicht für Wörter.`,
    sheetIsCategory: ({ name }) => `Das Blatt „${name}“ ist eine Kategorie.`,
    cellsHidden: "Ausgeblendete Zeilen und Spalten wurden nicht gelesen.",
    partNotRead: ({ name }) => `Der Teil „${name}“ wurde nicht gelesen.`,
    optionNotUsed: ({ option }) =>
      `Diese Dateiart legt ${{ encoding: "ihre Kodierung", separator: "ihr Trennzeichen", header: "ihre Kopfzeile" }[option]} selbst fest, darum wurde die Angabe nicht verwendet.`,

    headerGuessed: ({ line, text }, edition) =>
      `Zeile ${line}, „${text}“, wurde als Kopfzeile gelesen. Ist sie ein Eintrag, ${inTerminal(edition, "verwende --no-header", "schalte die Kopfzeile aus")}.`,
    columnsAreCategories: (_data, edition) =>
      `Jede Spalte wurde als Kategorie gelesen. Um nur eine zu spielen, ${inTerminal(edition, "verwende --word-column", "wähle sie als Wortspalte")}.`,
    separatorGuessed: ({ separator }, edition) =>
      `${separator === "gap" ? "Ein breiter Abstand" : `„${separator}“`} wurde als Trennung zwischen Wort und Hinweis gelesen. Sollen die Zeilen ganz bleiben, ${inTerminal(edition, "verwende --separator none", "wähle als Trennzeichen „Keines“")}.`,
    linesInTwos: (_data, edition) =>
      `Die Zeilen stehen paarweise, und jede wurde als Wort gelesen. Ist die zweite der Hinweis zur ersten, ${inTerminal(edition, "verwende --separator newline", "wähle als Trennzeichen „Hinweis in der nächsten Zeile“")}.`,
    commasPartWords: (_data, edition) =>
      `Kommas wurden als Trennung zwischen Wörtern gelesen. Ist jede Zeile ein Wort mit Hinweis, ${inTerminal(edition, "verwende --word-column 1", "wähle das Komma als Trennzeichen")}.`,
    commasPartClues: (_data, edition) =>
      `Jede Zeile wurde als Wort, Komma und Hinweis gelesen. Sind beides Wörter zum Spielen, ${inTerminal(edition, "verwende --word-column all", "wähle alle Spalten für die Wörter")}.`,
    spacesPartWords: (_data, edition) =>
      `Leerzeichen wurden als Trennung zwischen Wörtern gelesen. Ist jede Zeile ein Wort mit Hinweis, ${inTerminal(edition, "verwende --separator space", "wähle das Leerzeichen als Trennzeichen")}.`,
    linesArePhrases: (_data, edition) =>
      `Jede Zeile wurde als ein Ausdruck gelesen. Sind es mehrere Wörter, setze Kommas dazwischen. Ist es ein Wort mit Hinweis, ${inTerminal(edition, "verwende --separator space", "wähle das Leerzeichen als Trennzeichen")}.`,
    cluesBeneath: (_data, edition) =>
      `Die Zeile unter jedem Wort wurde als sein Hinweis gelesen. Ist jede Zeile ein Eintrag, ${inTerminal(edition, "verwende --separator none", "wähle als Trennzeichen „Keines“")}.`,
    labelIsCategory: ({ label }, edition) =>
      `„${label}“ wurde als Kategorie der Wörter dahinter gelesen. Ist es ein Wort mit seinem Hinweis, ${inTerminal(edition, "verwende --separator colon", "wähle den Doppelpunkt als Trennzeichen")}.`,
    labelIsWord: ({ label }, edition) =>
      `„${label}“ wurde als Wort gelesen und der Rest als sein Hinweis. Ist es eine Kategorie, ${inTerminal(edition, "verwende --category-column 1", "wähle Spalte 1 als Kategorie")}.`,
    linesAreHeadings: ({ line, text }, edition) =>
      `Zeile ${line}, „${text}“, und ähnliche wurden als Kategorien gelesen. Sind es Wörter, ${inTerminal(edition, "verwende --category-column none", "wähle als Kategoriespalte „Keine“")}.`,
    wordsLookUnsplit: ({ text }, edition) =>
      `Einträge wie „${text}“ enthalten vielleicht mehr als ein Wort. ${inTerminal(edition, "Gib mit --separator an, was zwischen Wort und Hinweis steht.", "Wähle dann das Trennzeichen zwischen Wort und Hinweis.")}`,
    muchLeftOut: ({ count, of }, edition) =>
      `Ein großer Teil der Liste wurde ausgelassen: ${number(count)} von ${number(of)} Einträgen. ${inTerminal(edition, "Vielleicht hilft ein anderer Wert für --separator oder --word-column.", "Vielleicht passt ein anderes Trennzeichen oder eine andere Wortspalte.")}`,
    clueRunsOn: ({ line }) =>
      `Zeile ${line} und ähnliche wurden als Rest des Hinweises darüber gelesen. Ist es ein Wort, setze eine Leerzeile davor.`,
    oddLine: ({ line, text }) =>
      `Zeile ${line}, „${text}“, ist anders als die übrigen, kommt aber auch ins Spiel. Ist sie eine Überschrift, beende sie mit einem Doppelpunkt; gehört sie zu einem Hinweis, hänge sie an die Zeile darüber an.`,

    verbatim: ({ text }) => text,
    damaged: ({ place }) => `${place} ist beschädigt.`,
    newerVersion: ({ place }) =>
      `${place} stammt aus einer neueren Version und bleibt unverändert.`,
    unreadable: ({ place, reason }) => `${place} lässt sich nicht lesen (${reason}).`,
    cannotSave: ({ place, reason }, edition) =>
      inTerminal(
        edition,
        `${place} lässt sich nicht speichern (${reason}); setze HANGMAN_HOME auf einen Ordner, in den du schreiben darfst.`,
        "Dieser Browser kann das Spiel nicht speichern: Sein Speicher ist voll oder abgeschaltet.",
      ),
    newerGames: ({ place }) =>
      `${place} enthält Spiele aus einer neueren Version. Sie bleiben unverändert und zählen nicht mit.`,
    damagedLines: ({ place, lines }) =>
      lines.length === 1
        ? `Zeile ${lines[0]} in ${place} ist beschädigt und wird übergangen.`
        : `Die Zeilen ${andMore(lines, 5)} in ${place} sind beschädigt und werden übergangen.`,
    damagedList: ({ place }) => `${place} ist beschädigt. Lösche die Liste und füge sie neu hinzu.`,
    newerList: ({ place }) =>
      `${place} stammt aus einer neueren Version und bleibt unverändert. Die Liste lässt sich nicht verwenden.`,
    passedOver: "Das wird übergangen.",
    playGoesOn: "Das Spiel geht ohne Speichern weiter.",
    gamesNotCounted: "Frühere Spiele zählen nicht mit.",
    noneToContinue: "Kein Spiel lässt sich fortsetzen.",
    defaultSettings: "Es gelten die Standardeinstellungen.",

    noSuchList: ({ name }, edition) =>
      `Es gibt keine Datei oder Liste namens „${name}“; prüfe die Schreibweise oder sieh dir die Namen ${inTerminal(edition, "mit „hangman words list“", "auf der Seite „Listen“")} an.`,
    isFolder: ({ file }) => `${file} ist ein Ordner; gib eine Datei mit Wörtern an.`,
    isNoFile: ({ file }) => `${file} ist keine gewöhnliche Datei; gib eine Datei mit Wörtern an.`,
    overMegabytes: ({ file, megabytes }) =>
      `${file} ist größer als die erlaubten ${megabytes} MB; teile die Datei auf.`,
    fileUnreadable: ({ file, reason }) =>
      `${file} lässt sich nicht lesen (${reason}); prüfe die Zugriffsrechte.`,
    cannotWrite: ({ file, reason }) => `${file} lässt sich nicht schreiben (${reason}).`,
    badListName: ({ longest }) => `Eine Liste braucht einen Namen mit 1 bis ${longest} Zeichen.`,
    nameTaken: ({ name }) =>
      `Eine Liste namens „${name}“ ist schon gespeichert; wähle einen anderen Namen oder lösche sie zuerst.`,
    nameIsBundled: ({ name }) => `„${name}“ ist eine eingebaute Liste; wähle einen anderen Namen.`,
    cannotRemoveBundled: ({ name }) =>
      `„${name}“ ist eine eingebaute Liste, und nur gespeicherte lassen sich löschen; „hangman words list“ zeigt sie.`,
    noSavedList: ({ name }, edition) =>
      `Keine gespeicherte Liste heißt „${name}“${inTerminal(edition, "; „hangman words list“ zeigt alle")}.`,

    badOption: ({ option, value, reason }) =>
      `In der Adresse steht „${value}“ für ${option}. ${reason}`,
    noSuchMode: ({ name, modes }) => `Es gibt keine Spielart „${name}“; wähle ${any(modes)}.`,
    noSuchCategory: ({ wanted, names }) =>
      `Es gibt keine Kategorie „${wanted}“; wähle ${any(names)}.`,
    smallCategory: ({ title, atLeast, name, size }) =>
      `„${title}“ braucht ${counted(atLeast, "Wort", "verschiedene Wörter")}, aber „${name}“ hat nur ${entries(size)}; füge mehr hinzu oder spiele „Klassisch“.`,
    noSuchLength: ({ length, ranges }, edition) =>
      `Kein Wort hat ${letters(length)}; mögliche ${inTerminal(edition, "Werte für --length", "Längen")}: ${all(ranges)}.`,
    onlyPhrases: ({ name }) =>
      `Dieses Spiel braucht einzelne Wörter, aber „${name}“ enthält nur Wortgruppen; spiele damit „Klassisch“.`,
    onlyPhrasesForJar: ({ name }) =>
      `Ins Wörterglas passen nur einzelne Wörter, aber jeder Eintrag in „${name}“ hat ein Leerzeichen; spiele damit „Klassisch“.`,
    noReverse: ({ name }) =>
      `Kein Eintrag in „${name}“ lässt sich umgekehrt spielen: Dafür braucht jedes Wort einen kurzen Hinweis.`,
    noneForAge: ({ name, age }) =>
      `„${name}“ hat keine Wörter für ein Kind von ${age} Jahren; wähle eine andere Liste.`,
    futureDate: ({ date }) =>
      `${de.date(date)} liegt in der Zukunft; gib das heutige oder ein früheres Datum an.`,
    badCode: "Das ist kein gültiger Duell-Code; prüfe, ob ein Zeichen falsch ist oder fehlt.",
    newerCode:
      "Dieser Code enthält einen Tippfehler oder stammt aus einer neueren Version; prüfe ihn oder aktualisiere das Spiel.",
    longPattern: ({ most }) =>
      `Dieses Muster ist zu lang: Kein Eintrag hat mehr als ${most} Zeichen.`,
    noBlank:
      "Das Muster hat keine Lücke; schreib _ oder . für jeden verdeckten Buchstaben, etwa _A__.",
    missInPattern: ({ letter }) =>
      `${letter} kann nicht falsch sein und zugleich im Muster stehen.`,
    oneFormat: "Gib --json oder --csv an, nicht beides.",
    badShare:
      "Diese geteilte Liste ist beschädigt: Vielleicht ist der Link abgeschnitten oder falsch abgetippt. Lass ihn dir noch einmal schicken.",
    newerShare:
      "Der Link zu dieser Liste enthält einen Tippfehler oder stammt aus einer neueren Version des Spiels. Prüfe ihn oder lade die Seite neu, wenn du online bist.",
    largeShare: ({ megabytes }) =>
      `Diese Liste ist größer als die ${megabytes} MB, die sich teilen lassen; mach mehrere daraus.`,
    howToShare: "Gib --words an und dazu --out für eine Spieldatei oder --base für einen Link.",
    tooLongForLink: "Diese Liste ist zu lang für einen Link; erstelle mit --out eine Spieldatei.",
    notAGameFile: ({ file }) =>
      `${file} gibt es schon, und es ist keine Spieldatei; wähle einen anderen Namen.`,
    portTaken: ({ port }) =>
      `Port ${port} ist belegt. Läuft das Spiel dort schon, öffne es dort; wähle sonst mit --port einen anderen.`,
    cannotListen: ({ host, port, reason }) =>
      `Das Spiel lässt sich unter ${host}, Port ${port}, nicht bereitstellen (${reason}); prüfe --host und --port.`,
    noSuchFile: ({ file }) => `Es gibt keine Datei namens „${file}“.`,
    notABackup: ({ file }) =>
      `${file} ist beschädigt oder keine Sicherung dieses Spiels. Es wurde nichts geändert.`,
    newerBackup: ({ file }) =>
      `${file} stammt aus einer neueren Version; aktualisiere zuerst das Spiel. Es wurde nichts geändert.`,
    wouldOverwrite: ({ file }) =>
      `${file} gibt es schon, und es ist keine Sicherung; wähle einen anderen Namen.`,
  },

  web: {
    pages: "Seiten",
    close: "Schließen",
    goOn: "Weiter",
    done: "Fertig",
    ok: "OK",
    add: "Hinzufügen",
    chooseFile: "Datei wählen",
    showSecret: "Geheimwort zeigen",
    wordsSoFar: (count) => `Bisher ${words(count)}.`,
    problem: "Das hat nicht geklappt",
    noSuchPage:
      "Unter dieser Adresse gibt es keine Seite. Vielleicht ist die Adresse falsch abgetippt oder abgeschnitten.",
    unexpected: (detail) => `Im Spiel ist etwas schiefgegangen: ${detail}`,
    goHome: "Zur Startseite",
    needsScript:
      "Das Spiel braucht JavaScript. Öffne es auf dem Handy über eine Webadresse, nicht als Datei.",
    cannotStart:
      "Das Spiel konnte nicht starten. Vielleicht ist die Datei unvollständig oder dieser Browser zu alt.",
    storageRefused:
      "Dieser Browser lässt das Spiel nichts speichern. Du kannst spielen, aber nach dem Schließen der Seite ist alles weg.",
    usedKey: { hit: (guess) => `${guess}, richtig`, miss: (guess) => `${guess}, falsch` },
    hint: "Tipp",
    hintsLeft: (count) => `Tipp: noch ${count}`,
    solve: "Lösen",
    type: "Eingeben",
    letterOrAnswer: "Ein Buchstabe oder die ganze Lösung",
    sayWord: "Wort vorlesen",
    sound: "Ton",
    fullScreen: "Vollbild",
    scores: "Punkte",
    position: (place) => `Stelle ${place}`,
    notInWord: (letter) => `Kein ${letter} im Wort`,
    allMarked: (letter) => `Kein weiteres ${letter}`,
    undo: "Rückgängig",
    thinking: "Ich überlege …",
    reviewKey:
      "Ein Balken zeigt, wie wahrscheinlich ein Treffer war. Der gepunktete Rahmen ist der beste Zug.",
    copy: "Kopieren",
    copied: "Kopiert.",
    selected: "Der Text ist markiert. Kopiere ihn über das Menü deines Browsers.",
    share: "Teilen",
    dailyResult: "Dein Ergebnis zum Teilen",
    challengeLink: "Verschicke diesen Link",
    challengeCode: "Der Code",
    howToPlayCode: "Wer den Code bekommt, gibt ihn unter „Duell“ ein, im Browser oder im Terminal.",
  },

  pages: {
    links: { rules: "Regeln", records: "Statistik", lists: "Listen", settings: "Optionen" },
    play: "Spielen",
    cancel: "Abbrechen",
    records: {
      whose: "Statistik von",
      byMode: "Siege und Niederlagen nach Spielart",
      missesBar: (misses, isOrMore, count) =>
        `${words(count)} mit ${isOrMore ? "mindestens " : ""}${missesDative(misses)} gelöst`,
      reviewSummary: "das letzte Spiel, Zug für Zug",
      everyone: "Alle an diesem Gerät",
    },
    calendar: {
      title: "Kalender",
      summary: "frühere Tageswörter spielen",
      earlier: "Voriger Monat",
      later: "Nächster Monat",
      howItCounts:
        "Wähle einen Tag, um sein Wort zu spielen oder den Rückblick zu sehen. Nur das heutige Wort verlängert deine Serie.",
    },
    settings: {
      groups: {
        look: "Aussehen und Ton",
        words: "Wörter",
        languages: "Sprachen",
        learning: "Lernen",
      },
      whoPlays: "Wer spielt?",
      licences: "Lizenzen der Schriften, Wortdaten und Bibliotheken",
      newPlayer: "Neues Profil",
      aboutSound: "Ein paar leise Töne für Treffer, Fehler und Siege.",
      keyboard: {
        label: "Tastenanordnung",
        about: "Wie die Buchstaben im Vorrat angeordnet sind.",
      },
      keyboards: { alphabet: "A bis Z", rows: "Wie eine Tastatur" },
    },
    backup: {
      title: "Sicherung",
      about:
        "Statistik, Listen und Einstellungen liegen nur in diesem Browser. Mit einer Sicherung nimmst du sie auf ein anderes Gerät oder ins Terminal mit. Beim Einlesen kommt nur hinzu, was fehlt.",
      download: "Sicherung speichern",
      restore: "Sicherung einlesen",
      mayBeCleared:
        "Ein Browser kann die Daten des Spiels löschen, wenn länger nicht gespielt wurde.",
      persist: "Daten dauerhaft behalten",
      isPersistent: "Dieser Browser behält die Daten des Spiels, bis du sie löschst.",
      notPersistent: "Der Browser hat nicht zugestimmt. Speichere darum ab und zu eine Sicherung.",
      tooLarge: (file, megabytes) =>
        `${file} ist größer als die ${megabytes} MB, die für eine Sicherung erlaubt sind. Es wurde nichts geändert.`,
    },
    lists: {
      title: "Wortlisten",
      newList: "Eine neue Liste",
      paste: "Wörter eingeben oder einfügen",
      pasteHelp: "Eines pro Zeile. Wenn du magst, schreib nach einem Strich einen Hinweis dazu.",
      example: "Otter - schwimmt gern\nDachs\nEichhörnchen",
      usePasted: "Diese Wörter nehmen",
      nothingPasted: "Hier stehen noch keine Wörter. Gib welche ein oder wähle eine Datei.",
      orFile: "Oder nimm eine Datei",
      fileHelp:
        "Zieh sie auf diese Seite: ein Word-Dokument, eine Tabelle, eine Notiz, eine Webseite, einen Karteikarten-Export oder eine KHangMan-Datei.",
      oneFile: "Bitte immer nur eine Datei.",
      pastedName: "Meine Wörter",
      yours: "Deine Listen",
      noneSaved: "Hier erscheinen die Listen, die du speicherst.",
      size: entries,
      notOpen:
        "Diese Liste war nicht gespeichert und wurde mit der Seite geschlossen. Öffne sie noch einmal oder füge sie neu ein.",
      reading: "Wird gelesen …",
      asRead: "Die gelesene Liste",
      check: "Bitte prüfen",
      assumed: "So wurde sie gelesen",
      skipped: (count) => `${entries(count)} übersprungen`,
      keepAs: "Speichern als",
      keep: "Speichern",
      replace: "Diese Liste ersetzen",
      find: "In der Liste suchen",
      rowsShown: (from, to, of) => `${number(from)} bis ${number(to)} von ${number(of)}`,
      noneFound: "Das kommt in der Liste nicht vor.",
      earlierRows: "Vorige Zeilen",
      laterRows: "Nächste Zeilen",
      withOptions: "wähle Wortzahl, Leben und Zeit",
      withTeams: "benenne die Teams und wähle Wörter, Leben und Zeit",
      edit: "Bearbeiten",
      rename: "Umbenennen",
      export: "Exportieren",
      delete: "Löschen",
      reallyDelete: (name) => `„${name}“ löschen?`,
      deleteIsFinal:
        "Das lässt sich nicht rückgängig machen. Exportiere die Liste vorher, falls du sie noch brauchst.",
    },
    mending: { title: "Ändern, wie sie gelesen wird", reset: "Änderungen zurücknehmen" },
    editing: {
      title: (name) => `„${name}“ bearbeiten`,
      cell: (column, row) => `${column}, Zeile ${row}`,
      addRow: "Wort hinzufügen",
      removeRow: (row) => `Zeile ${row} entfernen`,
      undoRemoval: "Entfernte Zeile zurückholen",
      save: "Speichern",
      discard: "Verwerfen",
      badRow: (row, reason) =>
        `Nichts wurde gespeichert. Zeile ${row} lässt sich nicht spielen (${reason}).`,
      longCell: (row, most) =>
        `Nichts wurde gespeichert. Der Hinweis oder die Kategorie in Zeile ${row} hat mehr als ${most} Zeichen.`,
      noWords: "Nichts wurde gespeichert. Eine Liste braucht mindestens ein Wort.",
      changedElsewhere:
        "Nichts wurde gespeichert, weil diese Liste in einem anderen Tab geändert wurde. Speichere noch einmal, um sie durch deine zu ersetzen.",
    },
  },

  sharing: {
    share: "Teilen",
    print: "Drucken",
    sending: {
      title: (list) => `„${list}“ teilen`,
      options: "Lektion anpassen",
      teamsHelp: "Teams, mit Kommas dazwischen. Lass das Feld leer, wenn allein gespielt wird.",
      qr: "QR-Code",
      qrHelp: "Die Klasse scannt ihn mit der Kamera.",
      qrOf: (list) => `QR-Code für „${list}“`,
      enlarge: "Groß zeigen",
      scanToPlay: "Scannen und spielen",
      link: "Link",
      linkHelp: "Die Wörter stecken im Link. Niemand braucht ein Konto.",
      file: "Spieldatei",
      fileHelp:
        "Das ganze Spiel samt dieser Liste. Es läuft am Computer ohne Internet, auf den meisten Handys aber nicht.",
      saveFile: "Spieldatei speichern",
      tooLongForQr:
        "Diese Liste ist zu lang für einen QR-Code. Verschicke den Link oder die Spieldatei.",
      tooLongForLink:
        "Diese Liste ist zu lang für einen Link oder QR-Code. Verschicke die Spieldatei.",
      notHosted:
        "Dieses Spiel liegt nur auf deinem Gerät, einen Link dorthin könnte also niemand sonst öffnen. Verschicke die Spieldatei. Link und QR-Code bekommst du, wenn du das Spiel auf einer Website öffnest und die Liste dort teilst.",
    },
    facts: {
      someWords: (count, of) => `${number(count)} von ${wordsDative(of)}`,
      hints: (hints) => (hints === 0 ? "keine Tipps" : counted(hints, "Tipp", "Tipps")),
    },
    receiving: {
      intro: "Eine Liste mit Wörtern zum Raten",
      keep: "Liste speichern",
      kept: (name) => `Sie steht als „${name}“ in deinen Listen.`,
    },
    worksheet: {
      title: "Arbeitsblatt",
      name: "Name",
      date: "Datum",
      instruction: "Finde die Wörter. Schreibe auf jeden Strich einen Buchstaben.",
      answers: (list) => `Lösungen: ${list}`,
      options: "Arbeitsblatt anpassen",
      firstLetter: "Anfangsbuchstaben zeigen",
      wordBank: "Wörter zur Auswahl angeben",
      chooseFrom: "Wähle aus diesen Wörtern",
      noClues: (count) =>
        `${counted(count, "Wort hat", "Wörter haben")} keinen Hinweis und ${count === 1 ? "zeigt" : "zeigen"} stattdessen jeden zweiten Buchstaben.`,
    },
    report: { saveCsv: "Als CSV speichern" },
    commands: {
      fileWritten: (file, count) =>
        `${file} wurde mit ${wordsDative(count)} gespeichert. Die Datei öffnet sich im Browser, auch ohne Internet.`,
      onlyHere: (address) =>
        `Niemand sonst kann ${address} öffnen. Gib die Adresse des Spiels auf einer Website an oder verwende --out.`,
      notAnAddress: "Gib die ganze Adresse des Spiels an, etwa https://example.org/hangman/.",
      notHtml: "Der Name muss auf .html enden, sonst öffnet kein Browser die Datei.",
      noHost: "Gib eine Adresse dieses Computers an oder 0.0.0.0 für alle.",
      serving: (address) => `Das Spiel läuft unter ${address}`,
      onNetwork: (address) => `Andere in deinem Netzwerk spielen unter ${address}`,
      howToStop: "Drücke zum Beenden Strg+C.",
      notOpened: "Es ließ sich kein Browser starten; öffne die Adresse bitte selbst.",
    },
  },
};
