import type { Text } from "./en.ts";
import { type Edition, wordingFor } from "./wording.ts";

// Brazilian Portuguese. A clue is a "dica" and a hint is an "ajuda".

const { number, all, any } = wordingFor("pt-BR");
// `Intl` takes zero for a singular, but people say "0 vidas".
const counted = (count: number, one: string, many = `${one}s`) =>
  `${number(count)} ${count === 1 ? one : many}`;
const entries = (count: number) => counted(count, "entrada");
const words = (count: number) => counted(count, "palavra");
const lives = (count: number) => counted(count, "vida");
const letters = (count: number) => counted(count, "letra");
const misses = (count: number) => counted(count, "erro");
const chances = (count: number) => counted(count, "chance");
const remain = (count: number, things: string) => `${count === 1 ? "Resta" : "Restam"} ${things}.`;
const atPositions = (places: readonly number[]) =>
  `${places.length > 1 ? "nas posições" : "na posição"} ${all(places)}`;
const andMore = (items: readonly (string | number)[], most: number, shown = most) =>
  all(items.length > most ? [...items.slice(0, shown), `mais ${items.length - shown}`] : items);
const inTerminal = (edition: Edition, terminal: string, browser = "") =>
  edition === "terminal" ? terminal : browser;

const reasons = {
  isDuplicate: "está repetida",
  entryTooLong: "tem mais de 60 caracteres",
  entryHasNoLetter: "não tem nenhuma letra",
  hasNoMark: "não tem número nem marcador, ao contrário da maioria",
  likeATitle: "parece um título",
  outsideTable: "está fora da tabela",
  repeatsHeader: "repete o cabeçalho",
  wordMissing: "falta a palavra",
};

export const pt: Text = {
  percent: (share) => `${share}%`,
  number,
  date: (date) => date.split("-").reverse().join("/"),
  inLine: (label) => label.toLowerCase(),

  answers: { yes: "Sim", no: "Não", back: "Voltar" },
  players: { unnamed: "Jogador" },

  themes: {
    gallows: {
      title: "Jogo da Forca",
      won: "Hoje o boneco escapou.",
      lost: "Desta vez a forca venceu.",
    },
    snowman: {
      title: "Boneco de Neve",
      won: "Você venceu o boneco de neve.",
      lost: "O boneco de neve ficou pronto antes.",
    },
    balloons: {
      title: "Balões",
      won: "A cesta continua no chão.",
      lost: "Lá se vai a cesta pelos ares!",
    },
  },

  menu: {
    tagline: "Adivinhe a palavra, letra por letra.",
    whatToDo: "O que você quer fazer?",
    start: "Jogar",
    startWith: (list) => `com ${list}`,
    continue: "Continuar",
    moreWays: "Mais jeitos de jogar",
    chooseGame: "Escolha um jogo",
    rules: "Ver as regras do jogo",
    exit: "Sair do jogo",
  },

  rules: {
    title: "Regras do jogo",
    everyGame: "Em todos os jogos",
    guessing:
      "Descubra a palavra escondida escolhendo, uma por vez, as letras disponíveis. Se acertar, a letra aparece em todas as casas dela. Se errar, ela vai para as letras erradas, você perde uma tentativa e o desenho cresce. Para ganhar, complete a palavra antes que o desenho fique pronto.",
    helping: (edition) =>
      `${inTerminal(edition, "Digite = e a resposta inteira para arriscar de uma vez", "Você pode arriscar a resposta inteira")}; se errar, perde uma tentativa. ${inTerminal(edition, "Digite ? para pedir ajuda", "Também dá para pedir ajuda")}: você recebe a dica ou, na falta dela, a melhor letra segundo o computador. Cada partida tem três ajudas; elas não gastam tentativas, mas a partida fica marcada “com ajuda”.`,
    refusing:
      "Repetir uma letra ou digitar algo que não é letra não custa nada. Para achar uma letra com acento, escolha a mesma letra sem acento. Cada jogada fica salva, então você pode sair e continuar depois; desistir conta como derrota.",
  },

  modes: {
    levels: {
      title: "Níveis",
      summary: "cinco palavras de um tema, do fácil ao difícil",
      rules: (count) =>
        `Escolha uma categoria e acerte 5 palavras dela, cada uma mais difícil que a anterior. Você tem ${chances(count)} por palavra. Se perder uma palavra, perde a partida; se acertar a quinta, ganha.`,
      hasBegun: (count) => `O jogo começou! Acerte ${words(count)} para ganhar.`,
    },
    classic: {
      title: "Clássico",
      summary: "uma palavra, cinco vidas",
      rules: (count) =>
        `O computador escolhe uma palavra e você adivinha, com ${lives(count)}. Cada erro custa uma.`,
    },
    custom: {
      title: "Sob medida",
      summary: "você escolhe o tamanho e os palpites",
      rules: () =>
        "Escolha quantas letras a palavra tem e quantos palpites você quer. Só os erros gastam palpites.",
    },
    predict: {
      title: "Pote",
      summary: "encha de palavras; toda jogada conta",
      rules: (_, edition) =>
        `Encha um pote de palavras, e uma será sorteada. Você tem uma jogada para cada letra dela, e todo palpite gasta uma: certo, errado ou repetido. ${inTerminal(edition, "Digite várias letras para arriscar a palavra inteira.", "Toque em Arriscar para tentar a palavra inteira.")}`,
      askName: "Qual é o seu nome?",
      wantsToPlay: (name) => `Quer jogar, ${name}?`,
    },
    party: {
      title: "Galera",
      summary: "um cria o segredo, os outros adivinham",
      rules: (count) =>
        `Uma pessoa digita uma palavra ou frase secreta e, se quiser, uma dica. As outras se revezam nos palpites, dividindo ${lives(count)}. Se acertarem, cada uma ganha um ponto; se não, o ponto é de quem criou o segredo. Depois, a próxima pessoa cria o dela.`,
      howToName: (edition) =>
        `Digite os nomes separados por vírgulas, ou ${inTerminal(edition, "aperte Enter", "deixe em branco")} para dois jogadores sem nome.`,
      players: "Jogadores",
      unnamed: (seat) => `Jogador ${seat}`,
      sets: (name) => `${name} cria o segredo. Ele não aparece ao ser digitado.`,
      keepScore: "Guardar o placar para depois?",
      pointTo: (names) => `Um ponto para ${all(names)}.`,
      score: (scores) =>
        `Placar - ${scores.map(({ name, score }) => `${name}: ${score}`).join(", ")}`,
    },
    evil: {
      title: "Malvado",
      summary: "a palavra foge dos seus palpites",
      rules: () =>
        "Escolha o tamanho e o número de palpites. O guardião não escolheu uma palavra: ele foge dos seus palpites enquanto pode, mas nunca mente. Todas as respostas dele valem para a palavra que ele mostra no final.",
      willDodge: "O guardião não escolheu uma palavra e vai fugir dos seus palpites.",
    },
    computer: {
      title: "Computador",
      summary: "você pensa numa palavra, ele adivinha",
      rules: (count) =>
        `Pense numa palavra e diga quantas letras ela tem. O computador dá os palpites, com ${lives(count)}, e você responde com as posições de cada letra. Dá para desfazer a última resposta. Você ganha se ele ficar sem vidas.`,
    },
    daily: {
      title: "Diário",
      summary: "uma palavra por dia, igual para todos",
      rules: (count) =>
        `A cada dia, todo mundo recebe a mesma palavra, com ${chances(count)}. Só vale a primeira partida, e cada dia com vitória aumenta sua série. No final, você recebe umas linhas para compartilhar que não revelam nada.`,
      wordFor: (date) => `A palavra de ${date}.`,
      anyAge: "A palavra é a mesma para todas as idades.",
      alreadyPlayed: (date, won) =>
        `Você já jogou a palavra de ${date}, e ${won ? "ganhou" : "perdeu"}.`,
      shareTitle: (game, date) => `${game}: palavra do dia ${date}`,
      shareResult: (won, missed, helped, streak) =>
        `${won ? "Ganhei" : "Perdi"} com ${misses(missed)}${helped ? " e ajuda" : ""}${streak === undefined ? "" : `, série de ${streak}`}`,
    },
    challenge: {
      title: "Desafio",
      summary: "mande uma palavra em código",
      rules: (count) =>
        `Transforme uma palavra secreta, com dica se quiser, em um código curto. Outra pessoa joga o código em qualquer aparelho, com ${lives(count)}. O código só disfarça a palavra; não é criptografia.`,
      make: "Criar um código",
      play: "Jogar um código",
      code: "Código",
      typeASecret: "Digite um segredo para alguém adivinhar. Ele não aparece ao ser digitado.",
      yourCode: "Desafio: seu código",
      send: "Mande isto para quem você quer desafiar:",
      playedBefore: "Você já jogou este código, então esta partida não conta.",
      livesAreSet: "O código define as vidas, então não dá para mudá-las.",
    },
    practice: {
      title: "Treino",
      summary: "as palavras que você errou",
      rules: (count) =>
        `Jogue as palavras que você errou, com ${lives(count)}. Uma palavra sai da lista quando você a acerta duas vezes seguidas sem ajuda.`,
      nothing: "Não há nada para treinar. As palavras que você errar vão ficar esperando aqui.",
      count: (count) => `${words(count)} para treinar.`,
      words: "Para treinar",
      wordsSummary: "veja todas ou tire alguma",
      chooseToDrop: "Escolha qual palavra tirar",
      drop: (word) => `Tirar “${word}”?`,
    },
    lesson: {
      title: "Lição",
      summary: "uma lista inteira, com relatório",
      rules: (count) =>
        `Percorra uma lista uma vez, com ${lives(count)} por palavra. A lição continua mesmo se você errar alguma. No final há um relatório de todas as palavras, e você pode jogar de novo as que errou.`,
    },
    teams: {
      title: "Equipes",
      summary: "uma lição para duas a seis equipes",
      rules: (count) =>
        `As equipes percorrem uma lista, dividindo ${lives(count)} por palavra, e a vez passa a cada palpite. Uma letra certa vale um ponto por casa revelada. Acertar a resposta inteira vale um ponto por casa ainda escondida, e mais dois.`,
      prompt: "Equipes",
      usual: ["Verde", "Azul"],
      howToName: (usual, edition) =>
        `Digite os nomes das equipes separados por vírgulas, ou ${inTerminal(edition, "aperte Enter", "deixe em branco")} para usar ${all(usual)}.`,
    },
    survival: {
      title: "Maratona",
      summary: "quantas palavras com dez vidas?",
      rules: (count) =>
        `Você tem ${lives(count)} para a maratona inteira, e cada palavra certa devolve duas, até o máximo de ${count}. As palavras vão ficando mais difíceis, e tudo acaba quando você perde uma. Seu recorde fica salvo.`,
      isOver: (best) => `A maratona acabou. Seu recorde é de ${words(best)}.`,
    },
  },

  checks: {
    tooLarge: "Esse número é grande demais.",
    notPositive: "Digite um número inteiro maior que zero.",
    between: (least, most) => `Digite um número inteiro de ${least} a ${number(most)}.`,
    oneOf: (choices) => `Escolha uma destas opções: ${choices}.`,
    emptyName: "O nome não pode ficar em branco.",
    longName: (most) => `Um nome pode ter até ${most} caracteres.`,
    tooFewNames: "Digite dois ou mais nomes separados por vírgulas, como Ana,Bia,Caio.",
    sameNames: "Não pode haver dois nomes iguais.",
    tooManyTeams: (most) => `Pode haver até ${most} equipes.`,
    noList: "Indique um arquivo ou uma lista.",
    notALanguage: "Use um código de idioma, como es, sv ou tr.",
    notADate: "Digite uma data válida, como 2026-03-14.",
  },

  setup: {
    doesNotApply: (options, mode) =>
      `${all(options)} não ${options.length > 1 ? "valem" : "vale"} em ${mode}.`,
    ageIsForBundled: "Sua lista é jogada inteira: a idade só filtra as palavras do jogo.",
    noWordsIn: (code) => `O jogo não tem palavras em “${code}”, então usa as de sempre.`,
    noTranslations: (list) => `“${list}” não tem traduções, então fica com as próprias dicas.`,
    notInReverse: (count) =>
      `Não dá para jogar ${entries(count)} ao contrário: é preciso ter uma dica curta e que não se repita.`,
    chooseCategory: "Escolha uma categoria",
    notOffered: (atLeast, names) =>
      `${names.length === 1 ? "Fica de fora por ter" : "Ficam de fora por terem"} menos de ${words(atLeast)}: ${andMore(names, 4, 3)}.`,
    length: "Número de letras",
    range: (from, to) => `${from} a ${to}`,
    lengthsAre: (ranges) => `Tamanhos possíveis: ${all(ranges)}.`,
    noWordOf: (length) => `Nenhuma palavra tem ${letters(length)}.`,
    guesses: "Número de palpites",
    fairGuesses: (fair) => `Número de palpites (sugestão: ${fair})`,
  },

  lesson: { start: "Começar", startOrChange: "Comece, ou mude algo antes" },

  jar: {
    title: "Pote: encha de palavras",
    name: "palavras digitadas",
    how: "Como você quer encher o pote?",
    type: "Digitar palavras",
    file: "Arquivo",
    fileDetail: "carregue uma lista sua",
    bundled: "Palavras do jogo",
    bundledDetail: (count) => `com ${letters(count)} ou mais`,
    howToType: (edition) =>
      `Digite uma palavra por vez.${inTerminal(edition, " Uma linha em branco fecha o pote.")}`,
    word: (count) => `Palavra ${count}`,
    isEmpty: "O pote está vazio.",
    needsAWord: "O pote está vazio. Digite pelo menos uma palavra.",
    hasSpace: "tem espaço, e o pote só aceita palavras soltas",
    turnedAway: (word, reason) => `“${word}” não entra: ${reason}.`,
    hasIt: "Essa palavra já está no pote.",
    phrases: (count) =>
      `${count === 1 ? "Ficou" : "Ficaram"} de fora ${entries(count)} com espaço: o pote só aceita palavras soltas.`,
    holds: (count) => `O pote tem ${words(count)}.`,
  },

  secret: {
    word: "Palavra ou frase secreta",
    clue: (edition) => `Dica (${inTerminal(edition, "Enter para pular", "se quiser")})`,
    unplayable: (reason) => `Não dá para jogar esse segredo: ${reason}.`,
    longClue: (most) => `Uma dica pode ter até ${most} caracteres.`,
    clueHasAnswer: "Essa dica contém a resposta, então só vai aparecer no final.",
  },

  board: {
    word: "Palavra",
    category: "Categoria",
    picture: "Figura",
    bank: "Disponíveis",
    incorrect: "Letras erradas",
    wrongWords: "Palavras erradas",
    guessed: "Já usadas",
    none: "nenhuma",
    left: { chances: "Chances:", lives: "Vidas:", guesses: "Palpites:", tries: "Jogadas:" },
    labelled: (label, value) => `${label}: ${value}`,
    level: (level, of) => `Nível ${level} de ${of}`,
    progress: (word, of) => `Palavra ${word} de ${of}`,
    solved: (count) => `Palavras certas: ${count}`,
    scores: (scores) => `Placar: ${scores.map(({ name, score }) => `${name} ${score}`).join(", ")}`,
    playersTurn: (name) => `É a vez de ${name}.`,
    teamsTurn: (name) => `Vez: ${name}`,
    seconds: (seconds) => `Segundos: ${seconds}`,
    note: (note) => `Nota: ${note}`,
    spelling: { british: "grafia britânica", american: "grafia americana" },
    realHyphen: (mark, places) =>
      `O sinal ${mark} ${atPositions(places)} não é uma letra escondida.`,
  },

  spoken: {
    left: {
      chances: (count) => remain(count, chances(count)),
      lives: (count) => remain(count, lives(count)),
      guesses: (count) => remain(count, counted(count, "palpite")),
      tries: (count) => remain(count, counted(count, "jogada")),
    },
    words: (count) =>
      `${["Duas", "Três", "Quatro", "Cinco", "Seis", "Sete", "Oito", "Nove"][count - 2] ?? count} palavras.`,
    letters: (count, spelled) => `${letters(count)}: ${spelled}.`,
    blank: "casa vazia",
    blanks: (count) => `${count} casas vazias`,
    marks: {
      "-": "hífen",
      "'": "apóstrofo",
      ".": "ponto",
      ",": "vírgula",
      ":": "dois-pontos",
      "!": "ponto de exclamação",
      "?": "ponto de interrogação",
      "&": "e comercial",
    },
  },

  guess: {
    prompt: "Escolha uma letra",
    wholeAnswer: "Resposta inteira",
    hit: (letter, places) => `Isso! Tem ${letter} ${atPositions(places)}.`,
    miss: (letter) => `A palavra não tem ${letter}.`,
    briefMiss: (letter) => `Não tem ${letter}.`,
    repeat: (guess) => `Você já tinha tentado ${guess}, e isso gasta uma jogada.`,
    rightWord: "Isso, essa é a resposta!",
    wrongWord: (word) => `Não, não é ${word}.`,
  },

  refusals: {
    "already-chosen": (guess) => `Você já tentou ${guess}. Escolha outra.`,
    empty: () => "Você não digitou nenhuma letra.",
    "not-a-letter": (guess) => `“${guess}” não é uma letra.`,
    "not-in-alphabet": (letter) =>
      `${letter} é de outro alfabeto. Use uma letra como as disponíveis.`,
    "part-of-a-syllable": (jamo) => `${jamo} é só parte de uma sílaba; digite uma inteira.`,
    "two-letters": (letter) => `${letter} conta como duas letras; tente uma por vez.`,
    "several-letters": (_guess, edition) =>
      `Uma letra por vez.${inTerminal(edition, " Comece com = para arriscar a resposta inteira, ou digite ? para pedir ajuda.")}`,
    "too-long": () => "Isso é comprido demais para ser a resposta.",
    "game-over": () => "Esta partida já acabou.",
  },

  play: {
    thereIsAClue: (edition) =>
      `Há uma dica: ${inTerminal(edition, "digite ?", "peça ajuda")} para ver.`,
    clue: (clue) => `Dica: ${clue}`,
    hint: (letter, odds, isEstimate) =>
      `Ajuda: tente a letra ${letter}. A chance é de ${isEstimate ? "cerca de " : ""}${odds}.`,
    noHintsLeft: (hints) =>
      hints === 0
        ? "Esta partida não tem ajudas."
        : `Acabaram as ajudas: cada partida tem ${hints}.`,
    noHintInAlphabet: "O computador não conhece palavras neste alfabeto, então não pode ajudar.",
    theWordWas: (answer) => `A palavra era: ${answer}`,
    asWritten: (word) => `Escreve-se: ${word}`,
    itsClue: (clue) => `A dica era: ${clue}`,
    nextLevel: (level) => `Acertou! Vamos ao nível ${level}.`,
    youWin: (remark) => `VOCÊ GANHOU! ${remark}`,
    youLose: (remark) => `VOCÊ PERDEU. ${remark}`,
    solved: "Acertou!",
    notSolved: "Não foi desta vez.",
    gaveUp: "Você desistiu.",
    timeIsUp: "O tempo acabou.",
    again: "Jogar de novo?",
    backToYours: (mode) => `De volta à sua partida no modo ${mode}.`,
    backTo: (name, mode) => `De volta à partida de ${name} no modo ${mode}.`,
    nothingToContinue: "Não há nenhuma partida para continuar.",
    movedOnElsewhere: (edition) =>
      `Esta partida avançou em ${inTerminal(edition, "outro terminal", "outra aba")}, então essa jogada não valeu. Veja como ela está agora.`,
    finishedElsewhere: (edition) =>
      `Esta partida terminou em ${inTerminal(edition, "outro terminal", "outra aba")}, e vale o resultado de lá.`,
  },

  paused: {
    title: "Pausa",
    whatNow: "E agora?",
    keepPlaying: "Voltar ao jogo",
    leave: "Sair por enquanto",
    leaveDetail: "retome em Continuar",
    giveUp: "Desistir",
    isALoss: "conta como derrota",
    losesWord: "você perde esta palavra",
    stop: "Encerrar a lição",
    stopDetail: "desiste desta palavra e mostra o relatório",
  },

  computer: {
    howLong: "Quantas letras tem a sua palavra?",
    tooLong: (most) => `Uma palavra pode ter até ${letters(most)}.`,
    howToAnswer: (edition) =>
      inTerminal(
        edition,
        "Responda com as posições, como 2 5, ou com “não”. Digite “desfazer” para voltar atrás.",
        "Toque em cada casa onde vai a letra do computador, ou digite o número dela.",
      ),
    guesses: (letter) => `O computador chuta ${letter}. Onde?`,
    typedAnswers: { absent: "não", undo: "desfazer" },
    weighing: (count) => `O computador está pensando em ${words(count)}.`,
    goesBySpelling: "Nenhuma palavra que o computador conhece se encaixa; ele vai pela ortografia.",
    givesUp: "O computador desiste.",
    whatWasIt: "Qual era a sua palavra?",
    wrongLength: (count, edition) =>
      `Sua palavra tem ${letters(count)}.${inTerminal(edition, " Digite a palavra ou “desfazer”.")}`,
    noUndo: "Não há resposta para desfazer.",
    noLetterLeft: "Não pode ser: não sobra nenhuma outra letra para o resto.",
    noSuchPosition: (last) => `Não pode ser: as posições vão de 1 a ${last}.`,
    positionTaken: (position, letter) =>
      `Não pode ser: a posição ${position} já tem a letra ${letter}.`,
    youSaid: (letter, said, truth) =>
      `Você disse que a letra ${letter} ${said.length > 0 ? `estava ${atPositions(said)}` : "não aparecia"}, mas ela ${truth.length > 0 ? `está ${atPositions(truth)}` : "não aparece"}.`,
    neverHeardOf: "O computador não conhecia essa palavra.",
    beaten: "Você venceu o computador.",
    found: "O computador descobriu a sua palavra.",
    misled: "O computador recebeu uma resposta errada, então a vitória é dele.",
  },

  review: {
    title: "Revisão",
    elsewhere: "Em Resultados, no menu principal, há uma revisão desta partida.",
    offer: "Rever sua última partida?",
    noGame: "Ainda não há nenhuma partida terminada para rever.",
    noDaily: (date) => `A palavra de ${date} ainda não foi jogada até o fim.`,
    noGuesses: "Essa partida não tem palpites para rever.",
    unknownAlphabet: "O computador não conhece palavras neste alfabeto.",
    heading: (word, solved, mode) => `${word}: ${solved ? "acertou" : "errou"}, ${mode}`,
    columns: {
      guess: "Palpite",
      fit: "Cabem",
      yourOdds: "Sua chance",
      itsOdds: "Chance dele",
      best: "Ideal",
    },
    outcomes: {
      hit: "acerto",
      miss: "erro",
      repeat: "repetido",
      "right-word": "certa",
      "wrong-word": "errada",
    },
    skill: (skill) =>
      `Habilidade: ${skill} de 100. Mede o quanto seus palpites chegaram perto dos melhores, sem contar a sorte.`,
    nearlyTurned: (guess, odds, best, bestOdds) =>
      `Mandou bem! O jogo quase virou com ${guess}: a chance era de ${odds}, e a de ${best} era de ${bestOdds}.`,
    turned: (guess, odds, best, bestOdds) =>
      `Boa tentativa. O jogo virou com ${guess}: a chance era de ${odds}, e a de ${best} era de ${bestOdds}.`,
    wellPlayed: "Mandou bem: o jogo nunca virou contra você.",
    badLuck: "Que pena: seus palpites foram bons, mas faltou sorte.",
    goodStart: "Bom começo: você não errou nenhuma letra.",
    key: "O palpite ideal é a letra com menos risco de perder a partida.",
  },

  report: {
    title: "Relatório",
    none: "Ainda não há relatório de nenhuma lição.",
    columns: { word: "Palavra", result: "Resultado", misses: "Erros", help: "Ajuda" },
    solved: "acertou",
    missed: "errou",
    solvedOf: (solved, of) => `Acertou ${solved} de ${of}`,
    winner: (team) => `${team} venceu!`,
    tie: (teams) => `Deu empate entre ${all(teams)}.`,
    playMissed: "Jogar as palavras que errou?",
  },

  records: {
    title: "Resultados",
    none: "Ainda não há partidas terminadas.",
    everyone: "Jogadores neste computador",
    columns: {
      name: "Nome",
      wins: "Ganhou",
      losses: "Perdeu",
      won: "Taxa",
      bestStreak: "Melhor série",
      mode: "Modo",
      date: "Data",
      result: "Resultado",
      word: "Palavra",
      misses: "Erros",
      words: "Palavras",
      best: "Recorde",
    },
    thisSitting: (wins, losses) => `Vitórias: ${wins}, derrotas: ${losses}`,
    tally: (wins, losses) => `${counted(wins, "vitória")}, ${counted(losses, "derrota")}`,
    allTime: (tally, name) => `${name ? `Total de ${name}` : "No total"}: ${tally}`,
    streak: (current, best) => `Série de vitórias: ${current}; a melhor: ${best}.`,
    dailyStreak: (current, best, language) =>
      `Série diária${language ? ` (${language})` : ""}: ${current}; a melhor: ${best}.`,
    helped: (games) => `${counted(games, "partida")} com ajuda.`,
    missesChart: "Erros por palavra acertada",
    recent: "Últimas partidas",
    result: (won, helped) => `${won ? "vitória" : "derrota"}${helped ? ", com ajuda" : ""}`,
    bests: "Recordes",
  },

  backup: {
    written: (file, games, lists) =>
      `Cópia salva em ${file}, com ${counted(games, "partida")}, ${counted(lists, "lista")} e os ajustes.`,
    merged: (games, lists) =>
      `Foram adicionadas ${counted(games, "partida")} e ${counted(lists, "lista")}. O que já estava aqui continua igual.`,
  },

  settings: {
    title: "Ajustes",
    chooseWhat: "Escolha o que mudar",
    chooseOne: "Escolha uma opção",
    name: "Nome",
    useScreenReader: "Usar o modo para leitor de tela?",
    names: {
      player: {
        label: "Jogador",
        about: "As vitórias, derrotas e séries ficam salvas com este nome.",
      },
      switchPlayer: {
        label: "Trocar de jogador",
        about: "Cada jogador tem seus próprios ajustes.",
      },
      theme: { label: "Desenho", about: "O desenho que cresce a cada erro." },
      difficulty: {
        label: "Dificuldade",
        about: "As palavras vêm do terço fácil, médio ou difícil da lista, ou dela toda.",
      },
      accessible: {
        label: "Leitor de tela",
        about:
          "Frases curtas, sem desenho e sem redesenhar a tela. A mudança vale quando o jogo for aberto de novo.",
      },
      age: {
        label: "Idade",
        about:
          "Só palavras que uma criança desta idade conhece. Abaixo de 8 anos, a dica aparece desde o início.",
      },
      uiLang: { label: "Idioma", about: "O idioma dos menus e das mensagens." },
      lang: { label: "Palavras em", about: "O idioma das palavras para adivinhar." },
      clueLang: {
        label: "Dicas em",
        about:
          "Para aprender um idioma: a dica de cada palavra é a tradução dela. Com “Dica no início”, ela aparece desde o começo.",
      },
      clueFirst: { label: "Dica no início", about: "A dica ou a figura aparece desde o início." },
      hints: { label: "Ajudas", about: "Quantas ajudas cada partida tem." },
      reverse: { label: "Ao contrário", about: "Palavras e dicas trocam de lugar." },
      exact: { label: "Acentos exatos", about: "Cada letra com acento tem sua própria tecla." },
      seconds: { label: "Relógio", about: "O tempo por palavra em Lição, Equipes e Maratona." },
      count: { label: "Palavras", about: "Quantas palavras da lista jogar." },
      inOrder: { label: "Ordem", about: "A ordem em que as palavras aparecem." },
      lives: { label: "Vidas", about: "Com quantos erros se perde uma palavra." },
    },
    values: {
      on: "sim",
      off: "não",
      themes: { gallows: "forca", snowman: "boneco de neve", balloons: "balões" },
      difficulties: { easy: "fácil", medium: "média", hard: "difícil", any: "qualquer" },
      age: (years) => counted(years, "ano"),
      anyAge: "qualquer idade",
      seconds: (seconds) => counted(seconds, "segundo"),
      likeTheInterface: "idioma dos menus",
      likeTheWords: "idioma das palavras",
      inOrder: "como na lista",
      shuffled: "embaralhada",
      lives,
      words,
      allWords: "todas",
    },
  },

  mending: {
    beginsWith: (first) => `Do jeito que foi lida, a lista começa assim: ${first.join("; ")}.`,
    entry: (word, clue, category) =>
      `“${word}”${clue ? ` com a dica “${clue}”` : ""}${category ? ` em ${category}` : ""}`,
    mend: "Arrumar",
    mendDetail: "muda como ela é lida",
    tryAgain: "Para escolher aqui a codificação ou o separador, indique o mesmo arquivo de novo.",
    whatToChange: "O que precisa mudar?",
    done: "Agora está certo",
    options: {
      wordColumn: "Coluna das palavras",
      clueColumn: "Coluna das dicas",
      categoryColumn: "Coluna das categorias",
      header: "Cabeçalho",
      separator: "Separador",
      encoding: "Codificação",
      lang: "Idioma",
    },
    column: (place, name) => `Coluna ${place}${name ? `, ${name}` : ""}`,
    allColumns: "Todas as colunas",
    noColumn: "Nenhuma",
    headings: "Os títulos",
    hasHeader: "A primeira linha dá nome às colunas",
    hasNoHeader: "A primeira linha é uma entrada",
    separators: {
      auto: "O que houver em cada linha",
      tab: "Tabulação",
      comma: "Vírgula",
      semicolon: "Ponto e vírgula",
      bar: "Barra vertical",
      dash: "Traço",
      colon: "Dois-pontos",
      equals: "Sinal de igual",
      space: "Espaço",
      gap: "Dois ou mais espaços",
      script: "Uma troca de alfabeto",
      newline: "A dica está na linha seguinte",
      none: "Nenhum: cada linha é uma entrada",
    },
    encodings: {
      "utf-8": "Unicode",
      "utf-16le": "Unicode, do Windows",
      "windows-1250": "Europa Central",
      "windows-1251": "Cirílico",
      "windows-1252": "Europa Ocidental",
      "windows-1253": "Grego",
      "windows-1254": "Turco",
      "windows-1255": "Hebraico",
      "windows-1256": "Árabe",
      "windows-1257": "Báltico",
      macintosh: "Europa Ocidental, de um Mac antigo",
      shift_jis: "Japonês",
      gb18030: "Chinês simplificado",
      big5: "Chinês tradicional",
      "euc-kr": "Coreano",
    },
    other: "Outra opção",
    languageCode: "Código do idioma, como es",
    exported: (summary, file) => `Lista exportada para ${file} (${summary}).`,
    unchanged: (name) => `“${name}” ficou como estava.`,
  },

  lists: {
    file: "Arquivo",
    fileHelp: (edition) =>
      `Pode ser uma anotação, uma planilha (.xlsx ou .csv), cartões de estudo exportados ou um arquivo do KHangMan.${inTerminal(edition, " Digite o caminho ou arraste o arquivo para esta janela. O nome de uma lista salva também serve.")}`,
    skipped: (count, edition) =>
      `${entries(count)} da lista ${count === 1 ? "foi ignorada" : "foram ignoradas"}; ${inTerminal(edition, "o comando “words show”", "a página Listas")} explica por quê.`,
    summary: (name, size, skipped) =>
      `${name}: ${entries(size)}${skipped > 0 ? `, ${counted(skipped, "ignorada")}` : ""}`,
    columns: {
      word: "Palavra",
      clue: "Dica",
      category: "Categoria",
      line: "Linha",
      skipped: "Ignorada",
      reason: "Motivo",
      name: "Nome",
      kind: "Tipo",
      entries: "Entradas",
    },
    kinds: { category: "categoria", dictionary: "dicionário", saved: "salva" },
    load: "Abrir lista",
    loadDetail: "jogue com as suas palavras",
    nowPlaying: (summary) => `agora, ${summary}`,
    emptyGoesBack: "Deixe em branco para voltar às palavras do jogo.",
    usesBundled: "Agora as partidas usam as palavras do jogo.",
    uses: (name) => `Agora as partidas usam a lista “${name}”.`,
    playOnce: "Jogar só desta vez",
    save: "Salvar também",
    saveDetail: "como categoria, para a próxima vez",
    check: "Conferir",
    checkDetail: "mostra o que foi lido",
    nameOr: (usual) => `Nome (Enter para ${usual})`,
    savedAs: (name) => `Lista salva como “${name}”.`,
    added: (summary) => `Lista salva (${summary}). Jogue em Níveis, ou use o nome dela em --words.`,
    removed: (name) => `A lista “${name}” foi excluída.`,
  },

  terminal: {
    mainMenu: "Menu principal",
    mainMenuOf: (game) => `${game}: menu principal`,
    howToPlay: (back) =>
      `Digite = e a resposta inteira para arriscar, ? para pedir ajuda ou ${back} para parar.`,
    emptyRepeats: "Uma resposta em branco mostra de novo como está a partida.",
    couldBe: (typed, labels) => `“${typed}” pode ser ${any(labels)}.`,
    nothingChosen: "Você não escolheu nada.",
    notAChoice: (typed) => `“${typed}” não é uma das opções.`,
    typeAKey: (keys) => `Digite ${any(keys)}.`,
    typeANumber: (last) => `Digite um número de 1 a ${last}, ou um nome.`,
    printedAgain: "(Aparece de novo quando você sair, para copiar.)",
    pasteIsNoGuess: "Colar não vale como palpite. Aperte = antes de colar uma resposta inteira.",
    typeAnyLetter: "digite qualquer letra",
    placeInMenu: (item, of) => `${item} de ${of}`,
    keyNames: {
      letter: "letra",
      enter: "enter",
      escape: "esc",
      pageDown: "pgdn",
      interrupt: "ctrl-c",
    },
    keys: {
      guess: "tentar",
      solve: "arriscar",
      hint: (left) => `ajuda (${left})`,
      menu: "menu",
      back: "voltar",
      exit: "sair",
      done: "pronto",
      move: "mover",
      choose: "escolher",
      pick: "ir",
      scroll: "rolar",
      goOn: "avançar",
    },
  },

  solve: {
    tryLetter: (letter, odds) => `Tente a letra ${letter}: a chance é de ${odds}.`,
    fit: (count, examples) =>
      `${counted(count, "palavra se encaixa", "palavras se encaixam")}${count > examples.length ? ", como" : ":"} ${all(examples)}.`,
    fitUnnamed: (count) => `${counted(count, "palavra se encaixa", "palavras se encaixam")}.`,
    noneFits: "Nenhuma palavra da lista se encaixa, então isso é uma estimativa.",
  },

  help: {
    about: "Adivinhe a palavra, letra por letra. Sem comando, abre o menu principal.",
    titles: {
      "Usage:": "Uso:",
      "Arguments:": "Argumentos:",
      "Options:": "Opções:",
      "Global Options:": "Opções gerais:",
      "Commands:": "Comandos:",
      "Examples:": "Exemplos:",
    },
    placeholders: {
      options: "opções",
      command: "comando",
      file: "arquivo",
      name: "nome",
      code: "código",
      column: "coluna",
      text: "texto",
      level: "nível",
      names: "nomes",
      letters: "letras",
      address: "endereço",
      pattern: "padrão",
      mode: "modo",
    },
    inExamples: { category: "animais", file: "palavras.xlsx", players: "Ana,Bia,Caio" },
    examples: {
      menu: "abre o menu principal",
      web: "joga no navegador",
      levels: "cinco palavras de animais",
      classic: "joga uma lista sua",
      party: "cada um cria um segredo",
      solve: "pede a melhor letra",
    },
    commands: {
      help: "mostra a ajuda de um comando",
      continue: "continua a última partida não terminada",
      review: "revê a última partida, palpite por palpite",
      report: "a última lição, palavra por palavra",
      solve: "a melhor letra; _ ou . é uma letra escondida",
      words: "lista, mostra, adiciona ou exclui listas",
      wordsList: "as listas do jogo e as salvas",
      wordsShow: "o que há em uma lista e o que foi ignorado",
      wordsAdd: "salva uma lista",
      wordsEdit: "edita uma lista salva com $VISUAL ou $EDITOR",
      wordsExport: "exporta uma lista como CSV",
      wordsRemove: "exclui uma lista salva",
      share: "compartilha uma lição como arquivo ou link",
      web: "serve a versão para navegador e a abre",
      stats: "vitórias, derrotas e séries",
      rules: "as regras de todos os modos, ou de um",
      backup: "salva resultados, listas e ajustes em um arquivo",
      restore: "junta esse arquivo ao que já existe",
    },
    options: {
      version: "mostra o número da versão",
      words: "joga um arquivo, uma lista salva ou uma categoria",
      lang: "o idioma das palavras, como es",
      encoding: "a codificação do arquivo, se não for UTF-8",
      separator: "o que separa palavra e dica: tab, comma, none, um texto...",
      wordColumn: "a coluna das palavras, por número ou nome, ou all",
      categoryColumn: "a coluna das categorias, ou none",
      clueColumn: "a coluna das dicas, por número ou nome",
      header: "a primeira linha da tabela é o cabeçalho",
      noHeader: "a tabela não tem cabeçalho",
      difficulty: "um terço da lista: easy, medium, hard",
      age: "só palavras que uma criança desta idade conhece",
      clueFirst: "mostra a dica desde o início",
      hints: "quantas ajudas uma partida tem, de 0 a 3",
      reverse: "troca palavras e dicas de lugar",
      exact: "cada letra com acento tem sua própria tecla",
      uiLang: "o idioma da interface",
      clueLang: "dá a tradução da palavra como dica",
      player: "de quem são os resultados",
      seed: "mesma semente e mesmas respostas, mesma partida",
      theme: "o desenho: gallows, snowman, balloons",
      plain: "modo de linhas em vez de tela cheia",
      accessible: "modo de linhas para leitores de tela",
      category: "a categoria para jogar",
      lives: "com quantos erros se perde",
      length: "quantas letras a palavra tem",
      players: "os jogadores, como Ana,Bia,Caio",
      date: "a palavra de um dia anterior",
      code: "o código para jogar; omita para criar um",
      count: "quantas palavras jogar",
      inOrder: "mantém a ordem da lista",
      teams: "as equipes, como Verde,Azul",
      seconds: "o tempo por palavra",
      misses: "as letras erradas",
      name: "o nome dela; por padrão, o do arquivo",
      replace: "substitui a lista salva com esse nome",
      out: "cria um arquivo de jogo para o navegador",
      base: "dá um link para o jogo hospedado neste endereço",
      port: "a porta; cada uma tem seus próprios resultados",
      host: "o endereço de escuta; 0.0.0.0 dá acesso à sua rede",
      noOpen: "não abre o navegador",
      json: "escreve JSON",
      csv: "escreve CSV para uma planilha",
    },
    wrong: {
      unknownCommand: (what) => `O comando “${what}” não existe`,
      unknownOption: (what) => `A opção “${what}” não existe`,
      missingArgument: (what) => `Falta o argumento “${what}”`,
      optionMissingArgument: (what) => `Falta o valor da opção “${what}”`,
      excessArguments: (what) => `Argumentos demais para “${what}”`,
    },
    didYouMean: (problem, likely) => `${problem}. Você quis dizer ${any(likely)}?`,
    seeHelp: (problem) => `${problem}; veja “hangman --help”.`,
    invalidValue: (flags, value, reason) =>
      `O valor “${value}” não serve para a opção “${flags}”. ${reason}`,
    keptByNpm: (options) =>
      `O npm ficou com ${all(options)}, então o jogo não começou. Ponha "--", com as aspas, antes das opções: npm start "--" --accessible`,
    cannotPrint: (code) =>
      `Não foi possível escrever a saída (${code}); veja se há espaço no destino.`,
    crashed: (error) => `Algo deu errado no jogo (${error}); por favor, avise a gente.`,
  },

  systemReasons: {
    "permission denied": "permissão negada",
    "operation not permitted": "operação não permitida",
    "no such file or directory": "arquivo ou pasta não encontrado",
    "not a directory": "não é uma pasta",
    "illegal operation on a directory": "é uma pasta",
    "no space left on device": "não há mais espaço",
    "read-only file system": "o disco é somente leitura",
    "file too large": "o arquivo é grande demais",
    "resource busy or locked": "está em uso ou bloqueado",
  },

  notes: {
    ...reasons,
    otherFormat: ({ file, extension }, edition) =>
      `${file} é um arquivo .${extension}, que não pode ser lido; ${inTerminal(edition, "copie as palavras e cole em um arquivo de texto, ou salve como texto simples, CSV, .docx ou .xlsx.", "copie as palavras e cole aqui.")}`,
    unknownEncoding: ({ label }) =>
      `“${label}” não é uma codificação conhecida; tente windows-1252 ou utf-16le.`,
    notInEncoding: ({ file, encoding, line }, edition) =>
      `${file} não é texto ${encoding} válido na linha ${line}; salve como UTF-8, ou ${inTerminal(edition, "indique a codificação, como --encoding windows-1252 (Europa Ocidental), windows-1250 (Europa Central), windows-1251 (cirílico) ou utf-16le.", "escolha a codificação, como Windows-1252 (Europa Ocidental), Windows-1250 (Europa Central) ou Windows-1251 (cirílico).")}`,
    badSeparator:
      "Um separador é um nome, como tab, ou de 1 a 20 caracteres sem aspas nem quebra de linha.",
    strayQuote: ({ file, line }) =>
      `${file} tem aspas soltas na linha ${line}; feche as aspas, ou ponha a célula inteira entre aspas e duplique as de dentro ("").`,
    badXml: ({ file, line, tag }) =>
      `${file} não é XML bem formado (linha ${line}: falta abrir ou fechar <${tag}>); salve de novo no programa que o criou.`,
    badJson: ({ file, line }) =>
      `${file} não é JSON válido${line ? ` na linha ${line}` : ""}; veja se faltam ou sobram vírgulas, colchetes, chaves ou aspas.`,
    notKvtml: ({ file }) => `${file} é XML, mas não KVTML; salve como texto simples ou CSV.`,
    damagedWorkbook: ({ file }) =>
      `${file} está danificado ou protegido, ou não é uma planilha; salve de novo como .xlsx ou CSV.`,
    damagedDocument: ({ file }) =>
      `${file} está danificado ou protegido, ou não é um documento do Word; salve de novo como .docx, ou copie e cole as palavras.`,
    noSuchColumn: ({ file, sheet, role, name, width, names }, edition) => {
      const others = names.length > 0 ? `, ou um destes nomes: ${any(names)}` : "";
      return `${sheet ? `A aba “${sheet}” de ${file}` : file} não tem a coluna “${name}”; ${inTerminal(edition, `use em --${role}-column um número de 1 a ${width}${others}.`, "escolha outra.")}`;
    },
    noWordToPlay: ({ file, line, reason }) => {
      const why = Object.entries(reasons).find(([code]) => code === reason)?.[1];
      return `${file} não tem nenhuma palavra para jogar${why ? ` (a linha ${line} foi ignorada: ${why})` : ""}; ponha uma palavra em cada linha.`;
    },
    tooManyEntries: ({ file, most }) =>
      `${file} passa do limite de ${number(most)} entradas; divida em partes.`,
    tooManyCells: ({ file, most }) =>
      `${file} passa do limite de ${number(most)} células, contando as vazias; salve só as palavras como CSV.`,
    tooMuchText: ({ file, megabytes }) =>
      `${file} passa do limite de ${megabytes} MB de texto; divida em partes.`,
    tooLargeUnpacked: ({ file, megabytes }) =>
      `${file} passa do limite de ${megabytes} MB depois de descompactado; salve só as palavras como CSV.`,
    tooDeep: ({ file, most, format }) =>
      `${file} passa do limite de ${most} níveis de aninhamento de ${format}.`,

    exportIsCsv: ({ file }) =>
      `As listas são exportadas como CSV, então ${file} precisa terminar em .csv.`,
    notAnExport: ({ file }) => `${file} já existe e não é uma lista exportada; escolha outro nome.`,
    noEditor:
      "Nenhum editor está configurado. Defina VISUAL ou EDITOR, como em EDITOR=nano, ou use “words export” e depois “words add --replace”.",
    editorFailed: ({ editor }) => `O editor “${editor}” falhou.`,
    editKept: ({ reason, name, file }) =>
      `${reason} A lista “${name}” continua igual, e o texto editado ficou em ${file}; salve-o com “words add”, --name e --replace.`,

    columnsUsed: ({ line, isNamed, word, clue, category, hasUnused }, edition) => {
      const start = line
        ? `A linha ${line} é o cabeçalho:`
        : isNamed
          ? "Das colunas com nome,"
          : "Não há cabeçalho, então";
      const roles = [
        `a coluna ${word} é a palavra`,
        ...(clue ? [`a ${clue} é a dica`] : []),
        ...(category ? [`a ${category} é a categoria`] : []),
      ];
      const flags = [
        "--word-column",
        "--clue-column",
        ...(line ? ["--no-header"] : isNamed ? [] : ["--header"]),
      ];
      return `${start} ${all(roles)}.${hasUnused ? " As outras colunas não são usadas." : ""}${inTerminal(edition, ` Mude isso com ${any(flags)}.`)}`;
    },
    takenForTitle: ({ line, text }) => `A linha ${line}, “${text}”, foi lida como título.`,
    clueCut: ({ line, most }) => `A dica da linha ${line} foi reduzida a ${most} caracteres.`,
    cluesJoined: ({ word }) => `“${word}” aparece mais de uma vez, e as dicas foram reunidas.`,
    sheetHidden: ({ name }) => `A aba “${name}” está oculta e não foi lida.`,
    sheetOfRemarks: ({ name }) =>
      `A aba “${name}” foi entendida como anotações, não como palavras.`,
    sheetIsCategory: ({ name }) => `A aba “${name}” é uma categoria.`,
    cellsHidden: "As linhas e colunas ocultas não foram lidas.",
    partNotRead: ({ name }) => `A parte chamada “${name}” não foi lida.`,
    optionNotUsed: ({ option }) =>
      `Este tipo de arquivo já define ${{ encoding: "a codificação", separator: "o separador", header: "o cabeçalho" }[option]}, então essa opção não foi usada.`,

    headerGuessed: ({ line, text }, edition) =>
      `A linha ${line}, “${text}”, foi lida como cabeçalho. Se for uma entrada, ${inTerminal(edition, "use --no-header", "desative o cabeçalho")}.`,
    columnsAreCategories: (_data, edition) =>
      `Cada coluna foi lida como uma categoria. Para jogar só uma, ${inTerminal(edition, "use --word-column", "escolha-a como coluna das palavras")}.`,
    separatorGuessed: ({ separator }, edition) =>
      `${separator === "gap" ? "Um espaço largo" : `“${separator}”`} foi lido como separador entre cada palavra e sua dica. Para manter as linhas inteiras, ${inTerminal(edition, "use --separator none", "escolha “Nenhum” como separador")}.`,
    linesInTwos: (_data, edition) =>
      `As linhas vêm de duas em duas, e cada uma foi lida como uma palavra. Se a segunda for a dica da primeira, ${inTerminal(edition, "use --separator newline", "escolha “A dica está na linha seguinte” como separador")}.`,
    commasPartWords: (_data, edition) =>
      `As vírgulas foram lidas como separação entre palavras. Se cada linha for uma palavra com sua dica, ${inTerminal(edition, "use --word-column 1", "escolha a vírgula como separador")}.`,
    commasPartClues: (_data, edition) =>
      `Cada linha foi lida como uma palavra, uma vírgula e uma dica. Se as duas forem palavras para jogar, ${inTerminal(edition, "use --word-column all", "escolha todas as colunas para as palavras")}.`,
    spacesPartWords: (_data, edition) =>
      `Os espaços foram lidos como separação entre palavras. Se cada linha for uma palavra com sua dica, ${inTerminal(edition, "use --separator space", "escolha o espaço como separador")}.`,
    linesArePhrases: (_data, edition) =>
      `Cada linha foi lida como uma frase. Se forem várias palavras, separe com vírgulas. Se for uma palavra com sua dica, ${inTerminal(edition, "use --separator space", "escolha o espaço como separador")}.`,
    cluesBeneath: (_data, edition) =>
      `A linha abaixo de cada palavra foi lida como sua dica. Se cada linha for uma entrada, ${inTerminal(edition, "use --separator none", "escolha “Nenhum” como separador")}.`,
    labelIsCategory: ({ label }, edition) =>
      `“${label}” foi lido como a categoria das palavras seguintes. Se for uma palavra e o resto for a dica, ${inTerminal(edition, "use --separator colon", "escolha os dois-pontos como separador")}.`,
    labelIsWord: ({ label }, edition) =>
      `“${label}” foi lido como palavra, e o que vem depois, como sua dica. Se for uma categoria, ${inTerminal(edition, "use --category-column 1", "escolha a coluna 1 como categoria")}.`,
    linesAreHeadings: ({ line, text }, edition) =>
      `A linha ${line}, “${text}”, e outras parecidas foram lidas como categorias. Se forem palavras, ${inTerminal(edition, "use --category-column none", "escolha “Nenhuma” como coluna das categorias")}.`,
    wordsLookUnsplit: ({ text }, edition) =>
      `Entradas como “${text}” podem ter algo além da palavra. ${inTerminal(edition, "Indique com --separator o que fica", "Se for o caso, escolha o separador")} entre palavra e dica.`,
    muchLeftOut: ({ count, of }, edition) =>
      `Boa parte da lista ficou de fora: ${number(count)} de ${entries(of)}. Tente outro ${inTerminal(edition, "--separator ou --word-column", "separador ou outra coluna de palavras")}.`,
    clueRunsOn: ({ line }) =>
      `A linha ${line} e outras parecidas foram lidas como continuação da dica anterior. Se for uma palavra, deixe uma linha em branco antes.`,
    oddLine: ({ line, text }) =>
      `A linha ${line}, “${text}”, é diferente das outras, mas também entra no jogo. Se for um título, termine com dois-pontos; se for parte de uma dica, junte à linha anterior.`,

    verbatim: ({ text }) => text,

    damaged: ({ place }) => `Há dados danificados em ${place}.`,
    newerVersion: ({ place }) => `${place} é de uma versão mais nova e fica como está.`,
    unreadable: ({ place, reason }) => `Não foi possível ler ${place} (${reason}).`,
    cannotSave: ({ place, reason }, edition) =>
      inTerminal(
        edition,
        `Não foi possível salvar ${place} (${reason}); aponte HANGMAN_HOME para uma pasta em que você possa gravar.`,
        "Este navegador não consegue salvar o jogo: o armazenamento está cheio ou desativado.",
      ),
    newerGames: ({ place }) =>
      `${place} tem partidas de uma versão mais nova; elas ficam como estão e não são contadas.`,
    damagedLines: ({ place, lines }) =>
      lines.length === 1
        ? `A linha ${lines[0]} de ${place} está danificada e foi ignorada.`
        : `As linhas ${andMore(lines, 5)} de ${place} estão danificadas e foram ignoradas.`,
    damagedList: ({ place }) =>
      `Há dados danificados em ${place}. Exclua a lista e adicione de novo.`,
    newerList: ({ place }) =>
      `${place} é de uma versão mais nova e fica como está. Não dá para usar essa lista.`,
    passedOver: "Isso foi ignorado.",
    playGoesOn: "O jogo continua sem salvar.",
    gamesNotCounted: "As partidas anteriores não são contadas.",
    noneToContinue: "Não dá para continuar nenhuma partida.",
    defaultSettings: "Valem os ajustes iniciais.",

    noSuchList: ({ name }, edition) =>
      `Não há arquivo nem lista com o nome “${name}”; confira a grafia, ou veja os nomes ${inTerminal(edition, "com “hangman words list”", "na página Listas")}.`,
    isFolder: ({ file }) => `${file} é uma pasta; indique um arquivo de palavras.`,
    isNoFile: ({ file }) => `${file} não é um arquivo comum; indique um arquivo de palavras.`,
    overMegabytes: ({ file, megabytes }) =>
      `${file} passa do limite de ${megabytes} MB; divida em partes.`,
    fileUnreadable: ({ file, reason }) =>
      `Não foi possível ler ${file} (${reason}); confira as permissões.`,
    cannotWrite: ({ file, reason }) => `Não foi possível gravar ${file} (${reason}).`,
    badListName: ({ longest }) => `Uma lista precisa de um nome com 1 a ${longest} caracteres.`,
    nameTaken: ({ name }) =>
      `Já existe uma lista salva como “${name}”; escolha outro nome, ou exclua essa lista antes.`,
    nameIsBundled: ({ name }) => `“${name}” é uma lista do jogo; escolha outro nome.`,
    cannotRemoveBundled: ({ name }) =>
      `“${name}” é uma lista do jogo, e só as listas salvas podem ser excluídas; “hangman words list” mostra quais são.`,
    noSavedList: ({ name }, edition) =>
      `Nenhuma lista salva se chama “${name}”${inTerminal(edition, "; “hangman words list” mostra todas")}.`,

    badOption: ({ option, value, reason }) => `O endereço tem “${value}” em ${option}. ${reason}`,
    noSuchMode: ({ name, modes }) => `O modo “${name}” não existe; escolha ${any(modes)}.`,
    noSuchCategory: ({ wanted, names }) =>
      `A categoria “${wanted}” não existe; escolha ${any(names)}.`,
    smallCategory: ({ title, atLeast, name, size }) =>
      `O modo ${title} precisa de ${counted(atLeast, "palavra diferente", "palavras diferentes")}, mas “${name}” só tem ${entries(size)}; adicione mais, ou jogue no modo Clássico.`,
    noSuchLength: ({ length, ranges }, edition) =>
      `Nenhuma palavra tem ${letters(length)}; ${inTerminal(edition, "valores possíveis de --length", "tamanhos possíveis")}: ${all(ranges)}.`,
    onlyPhrases: ({ name }) =>
      `Este jogo precisa de palavras soltas, mas “${name}” só tem frases; jogue essa lista no modo Clássico.`,
    onlyPhrasesForJar: ({ name }) =>
      `O pote precisa de palavras soltas, mas todas as entradas de “${name}” têm espaço; jogue essa lista no modo Clássico.`,
    noReverse: ({ name }) =>
      `Nenhuma entrada de “${name}” pode ser jogada ao contrário: é preciso ter uma dica curta para cada palavra.`,
    noneForAge: ({ name, age }) =>
      `“${name}” não tem palavras para uma criança de ${age} anos; escolha outra lista.`,
    futureDate: ({ date }) =>
      `O dia ${pt.date(date)} ainda não chegou; indique a data de hoje ou uma anterior.`,
    badCode: "Esse código de desafio não é válido; veja se há algum caractere errado ou faltando.",
    newerCode:
      "Esse código foi digitado errado ou é de uma versão mais nova; confira, ou atualize o jogo.",
    longPattern: ({ most }) =>
      `Esse padrão é comprido demais: nenhuma entrada tem mais de ${most} caracteres.`,
    noBlank: "O padrão não tem letra escondida; escreva _ ou . para cada uma, como em _A__.",
    missInPattern: ({ letter }) =>
      `A letra ${letter} não pode estar ao mesmo tempo no padrão e entre as letras erradas.`,
    badShare:
      "Esta lista compartilhada está danificada: o link pode estar cortado ou errado. Peça o link de novo.",
    newerShare:
      "O link foi digitado errado ou esta lista é de uma versão mais nova do jogo. Confira o link, ou recarregue a página com internet.",
    largeShare: ({ megabytes }) =>
      `Esta lista passa do limite de ${megabytes} MB para compartilhar; é preciso dividi-la.`,
    howToShare: "Indique --words, e também --out para um arquivo de jogo ou --base para um link.",
    tooLongForLink:
      "Esta lista é grande demais para um link; use --out para criar um arquivo de jogo.",
    notAGameFile: ({ file }) => `${file} já existe e não é um arquivo de jogo; escolha outro nome.`,
    portTaken: ({ port }) =>
      `A porta ${port} está em uso. Se o jogo já estiver rodando nela, abra-o lá; se não, escolha outra com --port.`,
    cannotListen: ({ host, port, reason }) =>
      `Não foi possível servir o jogo em ${host}, porta ${port} (${reason}); confira --host e --port.`,
    oneFormat: "Use --json ou --csv, mas não os dois.",
    noSuchFile: ({ file }) => `Não há nenhum arquivo chamado “${file}”.`,
    notABackup: ({ file }) =>
      `${file} está danificado ou não é uma cópia de segurança deste jogo. Nada foi alterado.`,
    newerBackup: ({ file }) =>
      `${file} é de uma versão mais nova; atualize o jogo primeiro. Nada foi alterado.`,
    wouldOverwrite: ({ file }) =>
      `${file} já existe e não é uma cópia de segurança; escolha outro nome.`,
  },

  web: {
    pages: "Páginas",
    close: "Fechar",
    goOn: "Avançar",
    done: "Pronto",
    ok: "OK",
    add: "Adicionar",
    chooseFile: "Escolher um arquivo",
    showSecret: "Mostrar o segredo",
    wordsSoFar: (count) => `${words(count)} até agora.`,

    problem: "Isso não deu certo",
    noSuchPage: "Não há nenhuma página neste endereço. Ele pode estar errado ou cortado.",
    unexpected: (detail) => `Algo deu errado no jogo: ${detail}`,
    goHome: "Ir para o início",
    needsScript:
      "O jogo precisa de JavaScript. No celular, abra-o por um endereço da web, e não por um arquivo.",
    cannotStart:
      "Não foi possível iniciar o jogo. O arquivo pode estar incompleto, ou este navegador pode ser antigo demais.",
    storageRefused:
      "Este navegador não deixa o jogo salvar. Você pode jogar, mas tudo se perde ao fechar a página.",

    usedKey: { hit: (guess) => `${guess}, acerto`, miss: (guess) => `${guess}, erro` },
    hint: "Ajuda",
    hintsLeft: (count) => `Ajuda: ${count === 1 ? "resta" : "restam"} ${count}`,
    solve: "Arriscar",
    type: "Digitar",
    letterOrAnswer: "Uma letra ou a resposta inteira",
    sayWord: "Ouvir a palavra",
    sound: "Som",
    fullScreen: "Tela cheia",
    scores: "Placar",

    position: (place) => `Posição ${place}`,
    notInWord: (letter) => `Não tem ${letter}`,
    allMarked: (letter) => `Não tem mais ${letter}`,
    undo: "Desfazer",
    thinking: "Pensando…",

    reviewKey:
      "Cada barra é a chance de acerto de um palpite. A linha pontilhada é o palpite ideal.",
    copy: "Copiar",
    copied: "Copiado.",
    selected: "O texto está selecionado. Copie pelo menu do navegador.",
    share: "Compartilhar",
    dailyResult: "Seu resultado, para compartilhar",
    challengeLink: "Mande este link para quem você quer desafiar",
    challengeCode: "O código",
    howToPlayCode: "É só digitar o código em Desafio, no navegador ou no terminal.",
  },

  pages: {
    links: { rules: "Regras", records: "Resultados", lists: "Listas", settings: "Ajustes" },
    play: "Jogar",
    cancel: "Cancelar",

    records: {
      whose: "Resultados de",
      byMode: "Vitórias e derrotas por modo",
      missesBar: (missed, isOrMore, count) =>
        `${counted(count, "palavra acertada", "palavras acertadas")} com ${misses(missed)}${isOrMore ? " ou mais" : ""}`,
      reviewSummary: "a última partida, palpite por palpite",
      everyone: "Jogadores neste aparelho",
    },

    calendar: {
      title: "Calendário",
      summary: "jogue ou reveja qualquer dia",
      earlier: "Mês anterior",
      later: "Próximo mês",
      howItCounts:
        "Escolha um dia para jogar ou rever a palavra dele. Só a palavra de hoje aumenta sua série.",
    },

    settings: {
      groups: {
        look: "Visual e som",
        words: "Palavras",
        languages: "Idiomas",
        learning: "Aprendizagem",
      },
      whoPlays: "Quem está jogando?",
      licences: "Licenças das fontes, das palavras e das bibliotecas",
      newPlayer: "Novo jogador",
      aboutSound: "Algumas notas suaves ao acertar, errar e ganhar.",
      keyboard: { label: "Ordem das letras", about: "Como as letras ficam na tela." },
      keyboards: { alphabet: "De A a Z", rows: "Como no teclado" },
    },

    backup: {
      title: "Cópia de segurança",
      about:
        "Os resultados, as listas e os ajustes ficam salvos só neste navegador. Com uma cópia, você leva tudo para outro aparelho ou para o jogo no terminal. Restaurar só adiciona o que falta.",
      download: "Baixar uma cópia",
      restore: "Restaurar uma cópia",
      mayBeCleared: "O navegador pode apagar os dados do jogo se você ficar um tempo sem jogar.",
      persist: "Pedir para não apagar",
      isPersistent: "Este navegador vai manter os dados do jogo até você apagá-los.",
      notPersistent: "O navegador não aceitou, então baixe uma cópia de vez em quando.",
      tooLarge: (file, megabytes) =>
        `${file} passa do limite de ${megabytes} MB para uma cópia de segurança. Nada foi alterado.`,
    },

    lists: {
      title: "Listas de palavras",
      newList: "Uma lista nova",
      paste: "Digite ou cole suas palavras",
      pasteHelp: "Uma em cada linha e, se quiser, um traço e uma dica.",
      example: "lontra - adora nadar\ntatu\narara-azul",
      usePasted: "Usar estas palavras",
      nothingPasted: "Ainda não há palavras aqui. Digite ou cole algumas, ou escolha um arquivo.",
      orFile: "Ou use um arquivo",
      fileHelp:
        "Solte nesta página: um documento do Word, uma planilha, uma anotação, uma página da web, cartões de estudo exportados ou um arquivo do KHangMan.",
      oneFile: "Solte um arquivo por vez.",
      pastedName: "Minhas palavras",
      yours: "Suas listas",
      noneSaved: "As listas que você salvar vão ficar aqui.",
      size: entries,
      notOpen: "Essa lista não foi salva, então fechou junto com a página. Abra ou cole de novo.",

      reading: "Lendo…",
      asRead: "A lista como foi lida",
      check: "Confira",
      assumed: "Como foi lida",
      skipped: (count) => counted(count, "entrada ignorada", "entradas ignoradas"),
      keepAs: "Salvar como",
      keep: "Salvar",
      replace: "Substituir essa lista",

      find: "Buscar na lista",
      rowsShown: (from, to, of) => `${number(from)} a ${number(to)} de ${number(of)}`,
      noneFound: "Isso não aparece na lista.",
      earlierRows: "Linhas anteriores",
      laterRows: "Próximas linhas",

      withOptions: "escolha quantas palavras, as vidas e o relógio",
      withTeams: "dê nome às equipes e escolha palavras, vidas e relógio",
      edit: "Editar",
      rename: "Renomear",
      export: "Exportar",
      delete: "Excluir",
      reallyDelete: (name) => `Excluir “${name}”?`,
      deleteIsFinal: "Não dá para desfazer. Exporte a lista antes, se achar que vai precisar dela.",
    },

    mending: { title: "Ajustar a leitura", reset: "Desfazer as mudanças" },

    editing: {
      title: (name) => `Editar “${name}”`,
      cell: (column, row) => `${column}, linha ${row}`,
      addRow: "Adicionar uma palavra",
      removeRow: (row) => `Remover a linha ${row}`,
      undoRemoval: "Recuperar a linha removida",
      save: "Salvar",
      discard: "Descartar mudanças",
      badRow: (row, reason) => `Nada foi salvo. Não dá para jogar a linha ${row}: ${reason}.`,
      longCell: (row, most) =>
        `Nada foi salvo. A dica ou a categoria da linha ${row} tem mais de ${most} caracteres.`,
      noWords: "Nada foi salvo. Uma lista precisa de pelo menos uma palavra.",
      changedElsewhere:
        "Nada foi salvo, porque esta lista mudou em outra aba. Salve de novo para substituí-la pela sua.",
    },
  },

  sharing: {
    share: "Compartilhar",
    print: "Imprimir",

    sending: {
      title: (list) => `Compartilhar “${list}”`,
      options: "Mudar a lição",
      teamsHelp: "Equipes, separadas por vírgulas. Deixe em branco para um jogador só.",
      qr: "Código QR",
      qrHelp: "A turma escaneia com a câmera.",
      qrOf: (list) => `Código QR de “${list}”`,
      enlarge: "Ampliar",
      scanToPlay: "Escaneie para jogar",
      link: "Link",
      linkHelp: "As palavras vão dentro do link. Ninguém precisa de conta.",
      file: "Arquivo de jogo",
      fileHelp:
        "O jogo inteiro, com esta lista dentro. Abre sem internet no computador, mas não na maioria dos celulares.",
      saveFile: "Salvar o arquivo",
      tooLongForQr:
        "Esta lista é grande demais para um código QR. Mande o link ou o arquivo de jogo.",
      tooLongForLink:
        "Esta lista é grande demais para um link ou um código QR. Mande o arquivo de jogo.",
      notHosted:
        "Esta cópia do jogo está só no seu aparelho, então ninguém mais conseguiria abrir um link para ela. Mande o arquivo de jogo, ou compartilhe a partir de uma cópia em um site para ter link e código QR.",
    },

    facts: {
      someWords: (count, of) => `${number(count)} de ${words(of)}`,
      hints: (hints) => (hints === 0 ? "sem ajudas" : counted(hints, "ajuda")),
    },

    receiving: {
      intro: "Uma lista de palavras para você adivinhar",
      keep: "Salvar esta lista",
      kept: (name) => `Ela está nas suas listas como “${name}”.`,
    },

    worksheet: {
      title: "Folha de atividade",
      name: "Nome",
      date: "Data",
      instruction: "Descubra cada palavra. Escreva uma letra em cada traço.",
      answers: (list) => `Respostas: ${list}`,
      options: "Mudar a folha",
      firstLetter: "Mostrar a primeira letra",
      wordBank: "Incluir um banco de palavras",
      chooseFrom: "Escolha entre estas",
      noClues: (count) =>
        `${words(count)} não ${count === 1 ? "tem dica, então mostra" : "têm dica, então mostram"} uma letra sim, outra não.`,
    },

    report: { saveCsv: "Salvar como CSV" },

    commands: {
      fileWritten: (file, count) =>
        `O arquivo ${file} foi salvo, com ${words(count)}. Ele abre no navegador, sem internet.`,
      onlyHere: (address) =>
        `Ninguém mais consegue abrir ${address}. Indique o endereço de uma cópia em um site, ou use --out.`,
      notAnAddress: "Indique o endereço completo do jogo, como https://example.org/hangman/.",
      notHtml: "O nome precisa terminar em .html, senão o navegador não abre o arquivo.",
      noHost: "Indique um endereço deste computador, ou 0.0.0.0 para todos.",
      serving: (address) => `Jogue em ${address}`,
      onNetwork: (address) => `Outras pessoas da sua rede podem jogar em ${address}`,
      howToStop: "Aperte Ctrl+C para parar.",
      notOpened: "Não foi possível iniciar um navegador, então abra esse endereço manualmente.",
    },
  },
};
