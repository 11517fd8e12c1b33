import type { Text } from "./en.ts";
import { type Edition, wordingFor } from "./wording.ts";

// Spanish, with no word of one country alone. A clue is a "pista" and a hint is an "ayuda".

const { number, counted, all, any } = wordingFor("es");
const entries = (count: number) => counted(count, "entrada");
const words = (count: number) => counted(count, "palabra");
const lives = (count: number) => counted(count, "vida");
const letters = (count: number) => counted(count, "letra");
const misses = (count: number) => counted(count, "error", "errores");
const chances = (count: number) => counted(count, "oportunidad", "oportunidades");
const remain = (count: number, things: string) => `${count === 1 ? "Queda" : "Quedan"} ${things}.`;
const positions = (places: readonly number[]) =>
  `${places.length > 1 ? "las posiciones" : "la posición"} ${all(places)}`;
const andMore = (items: readonly (string | number)[], most: number, shown = most) =>
  all(items.length > most ? [...items.slice(0, shown), `${items.length - shown} más`] : items);
const inTerminal = (edition: Edition, terminal: string, browser = "") =>
  edition === "terminal" ? terminal : browser;

const reasons = {
  isDuplicate: "está repetida",
  entryTooLong: "tiene más de 60 caracteres",
  entryHasNoLetter: "no tiene ninguna letra",
  hasNoMark: "no lleva número ni viñeta, a diferencia de casi todas las demás",
  likeATitle: "parece un título",
  outsideTable: "está fuera de la tabla",
  repeatsHeader: "repite el encabezado",
  wordMissing: "le falta la palabra",
};

export const es: Text = {
  percent: (share) => `${share}\u00a0%`,
  number,
  date: (date) => date.split("-").reverse().join("/"),
  inLine: (label) => label.toLowerCase(),

  answers: { yes: "Sí", no: "No", back: "Volver" },
  players: { unnamed: "Jugador" },

  themes: {
    gallows: {
      title: "Ahorcado",
      won: "Hoy se salva el muñeco.",
      lost: "Esta vez ganó el verdugo.",
    },
    snowman: {
      title: "Muñeco de nieve",
      won: "Le ganaste al muñeco de nieve.",
      lost: "El muñeco de nieve se completó antes.",
    },
    balloons: {
      title: "Globos",
      won: "La canasta se queda en tierra.",
      lost: "¡La canasta se fue volando!",
    },
  },

  menu: {
    tagline: "Adivina la palabra, letra por letra.",
    whatToDo: "¿Qué quieres hacer?",
    start: "Empezar a jugar",
    startWith: (list) => `con ${list}`,
    continue: "Continuar",
    moreWays: "Más formas de jugar",
    chooseGame: "Elige un juego",
    rules: "Ver las reglas del juego",
    exit: "Salir del juego",
  },

  rules: {
    title: "Reglas del juego",
    everyGame: "En todos los juegos",
    guessing:
      "Descubre la palabra oculta probando, una por una, las letras disponibles. Si aciertas, la letra aparece en todas sus casillas. Si fallas, pasa a las letras falladas, pierdes un intento y el dibujo crece. Para ganar, completa la palabra antes de que se termine el dibujo.",
    helping: (edition) =>
      `${inTerminal(edition, "Escribe = y la respuesta completa para resolver de una vez", "Puedes probar con la respuesta completa")}; si te equivocas, pierdes un intento. ${inTerminal(edition, "Escribe ? para pedir ayuda", "Puedes pedir ayuda")}: recibirás la pista o, si no, la mejor letra según la máquina. Cada partida tiene tres ayudas; no gastan intentos, pero la partida queda marcada «con ayuda».`,
    refusing:
      "Repetir una letra o escribir algo que no es una letra no cuesta nada. Las letras con tilde se descubren con la letra sin tilde. Cada jugada se guarda, así que puedes salir y continuar más tarde; rendirse cuenta como derrota.",
  },

  modes: {
    levels: {
      title: "Niveles",
      summary: "cinco palabras de un tema, de fácil a difícil",
      rules: (count) =>
        `Elige una categoría y resuelve 5 de sus palabras, cada una más difícil que la anterior. Tienes ${chances(count)} por palabra. Si fallas una palabra, pierdes la partida; si resuelves la quinta, ganas.`,
      hasBegun: (count) => `¡Empieza el juego! Resuelve ${words(count)} para ganar.`,
    },
    classic: {
      title: "Clásico",
      summary: "una palabra, cinco vidas",
      rules: (count) =>
        `La máquina elige una palabra y tú la adivinas, con ${lives(count)}. Cada error te quita una.`,
    },
    custom: {
      title: "A medida",
      summary: "eliges la longitud y los intentos",
      rules: () =>
        "Elige cuántas letras tiene la palabra y cuántos intentos quieres. Solo los errores gastan intentos.",
    },
    predict: {
      title: "Frasco",
      summary: "llénalo de palabras; cada turno cuenta",
      rules: (_, edition) =>
        `Llena un frasco de palabras y saldrá una al azar. Tienes tantos turnos como letras tenga, y cada jugada gasta uno, aciertes, falles o repitas. ${inTerminal(edition, "Escribe varias letras para probar con la palabra completa.", "Pulsa Resolver para probar con la palabra completa.")}`,
      askName: "¿Cómo te llamas?",
      wantsToPlay: (name) => `¿Quieres jugar, ${name}?`,
    },
    party: {
      title: "En grupo",
      summary: "alguien pone el secreto, el resto adivina",
      rules: (count) =>
        `Una persona escribe una palabra o frase secreta y, si quiere, una pista. Las demás adivinan por turnos, con ${lives(count)} entre todas. Si la resuelven, cada una gana un punto; si no, lo gana quien la puso. Después le toca poner el secreto a la siguiente.`,
      howToName: (edition) =>
        `Escribe los nombres separados por comas, o ${inTerminal(edition, "presiona Enter", "déjalo vacío")} para dos jugadores sin nombre.`,
      players: "Jugadores",
      unnamed: (seat) => `Jugador ${seat}`,
      sets: (name) => `${name} pone el secreto. No se verá al escribirlo.`,
      keepScore: "¿Guardar los puntos para después?",
      pointTo: (names) => `Un punto para ${all(names)}.`,
      score: (scores) =>
        `Puntos - ${scores.map(({ name, score }) => `${name}: ${score}`).join(", ")}`,
    },
    evil: {
      title: "Malvado",
      summary: "la palabra esquiva tus letras",
      rules: () =>
        "Elige la longitud y el número de intentos. El guardián no ha elegido palabra: esquiva tus letras todo lo que puede, pero nunca miente. Todas sus respuestas valen para la palabra que muestra al final.",
      willDodge: "El guardián no ha elegido palabra y va a esquivar tus letras.",
    },
    computer: {
      title: "Máquina",
      summary: "tú piensas una palabra y ella adivina",
      rules: (count) =>
        `Piensa una palabra y di cuántas letras tiene. La máquina adivina, con ${lives(count)}, y tú respondes con las posiciones de cada letra. Puedes deshacer tu última respuesta. Ganas si se queda sin vidas.`,
    },
    daily: {
      title: "Diario",
      summary: "una palabra al día, igual para todos",
      rules: (count) =>
        `Cada día hay una misma palabra para todo el mundo, con ${chances(count)}. Solo cuenta tu primera partida, y cada día que ganas alarga tu racha. Al final recibes unas líneas para compartir que no revelan nada.`,
      wordFor: (date) => `La palabra del ${date}.`,
      anyAge: "La palabra es la misma para todas las edades.",
      alreadyPlayed: (date, won) =>
        `Ya jugaste la palabra del ${date}, y ${won ? "ganaste" : "perdiste"}.`,
      shareTitle: (game, date) => `${game}: palabra del día ${date}`,
      shareResult: (won, missed, helped, streak) =>
        `${won ? "Gané" : "Perdí"} con ${misses(missed)}${helped ? " y ayuda" : ""}${streak === undefined ? "" : `, racha de ${streak}`}`,
    },
    challenge: {
      title: "Reto",
      summary: "envía una palabra en un código",
      rules: (count) =>
        `Convierte una palabra secreta, con pista si quieres, en un código corto. Otra persona lo juega en cualquier dispositivo, con ${lives(count)}. El código evita que la palabra se lea a simple vista, pero no está cifrado.`,
      make: "Crear un código",
      play: "Jugar un código",
      code: "Código",
      typeASecret: "Escribe un secreto para que alguien lo adivine. No se verá al escribirlo.",
      yourCode: "Reto: tu código",
      send: "Envía esto a quien quieras retar:",
      playedBefore: "Ya jugaste este código, así que esta partida no cuenta.",
      livesAreSet: "El código fija las vidas, así que no se pueden cambiar.",
    },
    practice: {
      title: "Práctica",
      summary: "las palabras que fallaste",
      rules: (count) =>
        `Juega las palabras que fallaste, con ${lives(count)}. Una palabra sale de la lista cuando la resuelves dos veces seguidas sin ayuda.`,
      nothing: "No hay nada que practicar. Las palabras que falles te esperarán aquí.",
      count: (count) => `${words(count)} para practicar.`,
      words: "Por practicar",
      wordsSummary: "míralas o quita alguna",
      chooseToDrop: "Elige qué palabra quitar",
      drop: (word) => `¿Quitar «${word}»?`,
    },
    lesson: {
      title: "Lección",
      summary: "una lista entera, con informe",
      rules: (count) =>
        `Recorre una lista una vez, con ${lives(count)} por palabra. La lección sigue aunque falles alguna. Al final hay un informe de todas las palabras, y puedes volver a jugar las que fallaste.`,
    },
    teams: {
      title: "Equipos",
      summary: "una lección, de dos a seis equipos",
      rules: (count) =>
        `Los equipos recorren una lista y comparten ${lives(count)} por palabra. El turno cambia después de cada jugada. Un acierto da un punto por cada casilla que descubre. Resolver da un punto por cada casilla aún oculta, y dos más.`,
      prompt: "Equipos",
      usual: ["Rojo", "Azul"],
      howToName: (usual, edition) =>
        `Escribe los nombres de los equipos separados por comas, o ${inTerminal(edition, "presiona Enter", "déjalo vacío")} para usar ${all(usual)}.`,
    },
    survival: {
      title: "Maratón",
      summary: "¿cuántas palabras con diez vidas?",
      rules: (count) =>
        `Tienes ${lives(count)} para toda la carrera, y cada palabra resuelta te devuelve dos, hasta un máximo de ${count}. Las palabras son cada vez más difíciles, y la carrera termina cuando fallas una. Tu récord se guarda.`,
      isOver: (best) => `Se acabó la carrera. Tu récord es de ${words(best)}.`,
    },
  },

  checks: {
    tooLarge: "Ese número es demasiado grande.",
    notPositive: "Escribe un número entero mayor que cero.",
    between: (least, most) => `Escribe un número entero entre ${least} y ${number(most)}.`,
    oneOf: (choices) => `Elige una de estas opciones: ${choices}.`,
    emptyName: "El nombre no puede quedar vacío.",
    longName: (most) => `Un nombre puede tener hasta ${most} caracteres.`,
    tooFewNames: "Escribe dos o más nombres separados por comas, como Ana,Leo,Sol.",
    sameNames: "No puede haber dos nombres iguales.",
    tooManyTeams: (most) => `Puede haber hasta ${most} equipos.`,
    noList: "Indica un archivo o una lista.",
    notALanguage: "Usa un código de idioma; por ejemplo: es, sv o tr.",
    notADate: "Escribe una fecha válida, como 2026-03-14.",
  },

  setup: {
    doesNotApply: (options, mode) =>
      `${all(options)} no se ${options.length > 1 ? "usan" : "usa"} en ${mode}.`,
    ageIsForBundled: "Tu lista se juega entera: la edad solo filtra las palabras del juego.",
    noWordsIn: (code) => `El juego no trae palabras en «${code}», así que usa las de siempre.`,
    noTranslations: (list) => `«${list}» no tiene traducciones, así que conserva sus pistas.`,
    notInReverse: (count) =>
      `${entries(count)} no se ${count === 1 ? "puede" : "pueden"} jugar al revés: hace falta una pista corta y que no se repita.`,
    chooseCategory: "Elige una categoría",
    notOffered: (atLeast, names) =>
      `${names.length === 1 ? "Queda" : "Quedan"} fuera por tener menos de ${words(atLeast)}: ${andMore(names, 4, 3)}.`,
    length: "Número de letras",
    range: (from, to) => `de ${from} a ${to}`,
    lengthsAre: (ranges) => `Longitudes posibles: ${all(ranges)}.`,
    noWordOf: (length) => `Ninguna palabra tiene ${letters(length)}.`,
    guesses: "Número de intentos",
    fairGuesses: (fair) => `Número de intentos (lo justo: ${fair})`,
  },

  lesson: { start: "Empezar", startOrChange: "Empieza, o cambia algo antes" },

  jar: {
    title: "Frasco: llénalo de palabras",
    name: "palabras escritas",
    how: "¿Cómo quieres llenar el frasco?",
    type: "Escribir palabras",
    file: "Archivo",
    fileDetail: "carga tu propia lista",
    bundled: "Palabras del juego",
    bundledDetail: (count) => `de ${letters(count)} o más`,
    howToType: (edition) =>
      `Escribe las palabras una por una.${inTerminal(edition, " Una línea vacía cierra el frasco.")}`,
    word: (count) => `Palabra ${count}`,
    isEmpty: "El frasco está vacío.",
    needsAWord: "El frasco está vacío. Escribe al menos una palabra.",
    hasSpace: "tiene un espacio, y el frasco solo admite palabras sueltas",
    turnedAway: (word, reason) => `«${word}» no entra: ${reason}.`,
    hasIt: "Esa palabra ya está en el frasco.",
    phrases: (count) =>
      `${count === 1 ? "Quedó" : "Quedaron"} fuera ${entries(count)} con espacios: el frasco solo admite palabras sueltas.`,
    holds: (count) => `El frasco tiene ${words(count)}.`,
  },

  secret: {
    word: "Palabra o frase secreta",
    clue: (edition) => `Pista (${inTerminal(edition, "Enter si no hay", "si quieres")})`,
    unplayable: (reason) => `Ese secreto no se puede jugar: ${reason}.`,
    longClue: (most) => `Una pista puede tener hasta ${most} caracteres.`,
    clueHasAnswer: "Esa pista contiene la respuesta, así que solo se verá al final.",
  },

  board: {
    word: "Palabra",
    category: "Categoría",
    picture: "Imagen",
    bank: "Disponibles",
    incorrect: "Letras falladas",
    wrongWords: "Palabras falladas",
    guessed: "Probadas",
    none: "ninguna",
    left: { chances: "Oportunidades:", lives: "Vidas:", guesses: "Intentos:", tries: "Turnos:" },
    labelled: (label, value) => `${label}: ${value}`,
    level: (level, of) => `Nivel ${level} de ${of}`,
    progress: (word, of) => `Palabra ${word} de ${of}`,
    solved: (count) => `Palabras resueltas: ${count}`,
    scores: (scores) => `Puntos: ${scores.map(({ name, score }) => `${name} ${score}`).join(", ")}`,
    playersTurn: (name) => `Le toca a ${name}.`,
    teamsTurn: (name) => `Turno: ${name}`,
    seconds: (seconds) => `Segundos: ${seconds}`,
    note: (note) => `Nota: ${note}`,
    spelling: { british: "ortografía británica", american: "ortografía estadounidense" },
    realHyphen: (mark, places) =>
      `El signo ${mark} en ${positions(places)} no es una letra oculta.`,
  },

  spoken: {
    left: {
      chances: (count) => remain(count, chances(count)),
      lives: (count) => remain(count, lives(count)),
      guesses: (count) => remain(count, counted(count, "intento")),
      tries: (count) => remain(count, counted(count, "turno")),
    },
    words: (count) =>
      `${["Dos", "Tres", "Cuatro", "Cinco", "Seis", "Siete", "Ocho", "Nueve"][count - 2] ?? count} palabras.`,
    letters: (count, spelled) => `${letters(count)}: ${spelled}.`,
    blank: "casilla vacía",
    blanks: (count) => `${count} casillas vacías`,
    marks: {
      "-": "guion",
      "'": "apóstrofo",
      ".": "punto",
      ",": "coma",
      ":": "dos puntos",
      "!": "signo de exclamación",
      "?": "signo de interrogación",
      "&": "signo et",
    },
  },

  guess: {
    prompt: "Prueba una letra",
    wholeAnswer: "Respuesta completa",
    hit: (letter, places) => `¡Sí! La ${letter} está en ${positions(places)}.`,
    miss: (letter) => `Aquí no hay ninguna ${letter}.`,
    briefMiss: (letter) => `No hay ${letter}.`,
    repeat: (guess) => `Ya habías probado ${guess}, y eso gasta un turno.`,
    rightWord: "¡Sí, esa es la respuesta!",
    wrongWord: (word) => `No, no es ${word}.`,
  },

  refusals: {
    "already-chosen": (guess) => `Ya probaste ${guess}. Elige otra.`,
    empty: () => "No escribiste ninguna letra.",
    "not-a-letter": (guess) => `«${guess}» no es una letra.`,
    "not-in-alphabet": (letter) =>
      `${letter} es de otro alfabeto. Usa una letra como las disponibles.`,
    "part-of-a-syllable": (jamo) => `${jamo} es solo parte de una sílaba; escribe una entera.`,
    "two-letters": (letter) => `${letter} cuenta como dos letras; pruébalas una por una.`,
    "several-letters": (_guess, edition) =>
      `Solo una letra cada vez.${inTerminal(edition, " Empieza con = para dar la respuesta completa, o escribe ? para pedir ayuda.")}`,
    "too-long": () => "Eso es demasiado largo para ser la respuesta.",
    "game-over": () => "Esta partida ya terminó.",
  },

  play: {
    thereIsAClue: (edition) =>
      `Hay una pista: ${inTerminal(edition, "escribe ?", "pide ayuda")} para verla.`,
    clue: (clue) => `Pista: ${clue}`,
    hint: (letter, odds, isEstimate) =>
      `Ayuda: prueba la ${letter}. Probabilidad${isEstimate ? " aproximada" : ""}: ${odds}.`,
    noHintsLeft: (hints) =>
      hints === 0 ? "Esta partida no tiene ayudas." : `No quedan ayudas: hay ${hints} por partida.`,
    noHintInAlphabet: "La máquina no conoce palabras en este alfabeto, así que no puede ayudarte.",
    theWordWas: (answer) => `La palabra era: ${answer}`,
    asWritten: (word) => `Se escribe: ${word}`,
    itsClue: (clue) => `La pista era: ${clue}`,
    nextLevel: (level) => `¡Resuelta! Pasas al nivel ${level}.`,
    youWin: (remark) => `¡GANASTE! ${remark}`,
    youLose: (remark) => `PERDISTE. ${remark}`,
    solved: "¡Resuelta!",
    notSolved: "Esta vez no salió.",
    gaveUp: "Te rendiste.",
    timeIsUp: "Se acabó el tiempo.",
    again: "¿Jugar otra vez?",
    backToYours: (mode) => `Sigue tu partida en modo ${mode}.`,
    backTo: (name, mode) => `Sigue la partida de ${name} en modo ${mode}.`,
    nothingToContinue: "No hay ninguna partida sin terminar.",
    movedOnElsewhere: (edition) =>
      `Esta partida avanzó en otra ${inTerminal(edition, "terminal", "pestaña")}, así que esa jugada no cuenta. Así está ahora.`,
    finishedElsewhere: (edition) =>
      `Esta partida terminó en otra ${inTerminal(edition, "terminal", "pestaña")}, y vale ese resultado.`,
  },

  paused: {
    title: "Pausa",
    whatNow: "¿Y ahora?",
    keepPlaying: "Seguir jugando",
    leave: "Dejarlo por ahora",
    leaveDetail: "vuelve con Continuar",
    giveUp: "Rendirse",
    isALoss: "cuenta como derrota",
    losesWord: "pierdes esta palabra",
    stop: "Terminar la lección",
    stopDetail: "pierdes esta palabra y ves el informe",
  },

  computer: {
    howLong: "¿Cuántas letras tiene tu palabra?",
    tooLong: (most) => `Una palabra puede tener hasta ${letters(most)}.`,
    howToAnswer: (edition) =>
      inTerminal(
        edition,
        "Responde con las posiciones, como 2 5, o con «no». Escribe «deshacer» para retirar una respuesta.",
        "Toca cada casilla donde va la letra de la máquina, o escribe su número.",
      ),
    guesses: (letter) => `La máquina dice ${letter}. ¿Dónde va?`,
    typedAnswers: { absent: "no", undo: "deshacer" },
    weighing: (count) => `La máquina tiene en mente ${words(count)}.`,
    goesBySpelling: "No encaja ninguna palabra que la máquina conozca; se guía por la ortografía.",
    givesUp: "La máquina se rinde.",
    whatWasIt: "¿Cuál era tu palabra?",
    wrongLength: (count, edition) =>
      `Tu palabra tiene ${letters(count)}.${inTerminal(edition, " Escríbela, o escribe «deshacer».")}`,
    noUndo: "No hay ninguna respuesta que deshacer.",
    noLetterLeft: "No puede ser: no queda ninguna otra letra para el resto.",
    noSuchPosition: (last) => `No puede ser: las posiciones van de 1 a ${last}.`,
    positionTaken: (position, letter) =>
      `No puede ser: en la posición ${position} ya está la ${letter}.`,
    youSaid: (letter, said, truth) =>
      `Dijiste que la ${letter} ${said.length > 0 ? `estaba en ${positions(said)}` : "no estaba"}, pero ${truth.length > 0 ? `está en ${positions(truth)}` : "no está"}.`,
    neverHeardOf: "La máquina no conocía esa palabra.",
    beaten: "Le ganaste a la máquina.",
    found: "La máquina adivinó tu palabra.",
    misled: "La máquina recibió una respuesta equivocada, así que gana ella.",
  },

  review: {
    title: "Repaso",
    elsewhere: "En Resultados, en el menú principal, hay un repaso de esta partida.",
    offer: "¿Repasar tu última partida?",
    noGame: "Todavía no hay ninguna partida terminada que repasar.",
    noDaily: (date) => `La palabra del ${date} no se ha jugado hasta el final.`,
    noGuesses: "Esa partida no tiene jugadas que repasar.",
    unknownAlphabet: "La máquina no conoce palabras en este alfabeto.",
    heading: (word, solved, mode) => `${word}: ${solved ? "resuelta" : "fallada"}, ${mode}`,
    columns: {
      guess: "Jugada",
      fit: "Caben",
      yourOdds: "Tu prob.",
      itsOdds: "Su prob.",
      best: "Ideal",
    },
    outcomes: {
      hit: "acierto",
      miss: "error",
      repeat: "repetida",
      "right-word": "correcta",
      "wrong-word": "incorrecta",
    },
    skill: (skill) =>
      `Habilidad: ${skill} de 100. Mide cuánto se acercaron tus jugadas a las mejores, sin contar la suerte.`,
    nearlyTurned: (guess, odds, best, bestOdds) =>
      `Bien resuelta. Casi se complica con ${guess}: su probabilidad era del ${odds}, y la de ${best}, del ${bestOdds}.`,
    turned: (guess, odds, best, bestOdds) =>
      `Buen intento. La partida se complicó con ${guess}: su probabilidad era del ${odds}, y la de ${best}, del ${bestOdds}.`,
    wellPlayed: "Bien jugado: la partida nunca se te complicó.",
    badLuck: "Mala suerte: jugaste bien, pero decidió el azar.",
    goodStart: "Buen comienzo: no fallaste ninguna letra.",
    key: "La jugada ideal es la letra con menos riesgo de perder la partida.",
  },

  report: {
    title: "Informe",
    none: "Todavía no hay informe de ninguna lección.",
    columns: { word: "Palabra", result: "Resultado", misses: "Errores", help: "Ayuda" },
    solved: "resuelta",
    missed: "fallada",
    solvedOf: (solved, of) => `Resueltas: ${solved} de ${of}`,
    winner: (team) => `¡Gana ${team}!`,
    tie: (teams) => `Hay empate entre ${all(teams)}.`,
    playMissed: "¿Jugar las palabras falladas?",
  },

  records: {
    title: "Resultados",
    none: "Todavía no hay partidas terminadas.",
    everyone: "Jugadores de este dispositivo",
    columns: {
      name: "Nombre",
      wins: "Ganó",
      losses: "Perdió",
      won: "Éxito",
      bestStreak: "Mejor racha",
      mode: "Modo",
      date: "Fecha",
      result: "Resultado",
      word: "Palabra",
      misses: "Errores",
      words: "Palabras",
      best: "Récord",
    },
    thisSitting: (wins, losses) => `Ganadas: ${wins}, perdidas: ${losses}`,
    tally: (wins, losses) => `${counted(wins, "ganada")}, ${counted(losses, "perdida")}`,
    allTime: (tally, name) => `${name ? `Total de ${name}` : "En total"}: ${tally}`,
    streak: (current, best) => `Racha actual: ${current}; la mejor: ${best}.`,
    dailyStreak: (current, best, language) =>
      `Racha diaria${language ? ` (${language})` : ""}: ${current}; la mejor: ${best}.`,
    helped: (games) => `${counted(games, "partida")} con ayuda.`,
    missesChart: "Errores por palabra resuelta",
    recent: "Últimas partidas",
    result: (won, helped) => `${won ? "ganada" : "perdida"}${helped ? ", con ayuda" : ""}`,
    bests: "Récords",
  },

  backup: {
    written: (file, games, lists) =>
      `Se guardaron ${counted(games, "partida")}, ${counted(lists, "lista")} y los ajustes en ${file}.`,
    merged: (games, lists) =>
      `Se agregaron ${counted(games, "partida")} y ${counted(lists, "lista")}. Lo que ya había sigue igual.`,
  },

  settings: {
    title: "Ajustes",
    chooseWhat: "Elige qué cambiar",
    chooseOne: "Elige una opción",
    name: "Nombre",
    useScreenReader: "¿Usar el modo para lector de pantalla?",
    names: {
      player: {
        label: "Jugador",
        about: "Las victorias, derrotas y rachas se guardan con este nombre.",
      },
      switchPlayer: {
        label: "Cambiar de jugador",
        about: "Cada jugador tiene sus propios ajustes.",
      },
      theme: { label: "Dibujo", about: "El dibujo que crece con cada error." },
      difficulty: {
        label: "Dificultad",
        about: "Las palabras salen del tercio fácil, medio o difícil de la lista, o de toda ella.",
      },
      accessible: {
        label: "Lector de pantalla",
        about:
          "Frases cortas, sin dibujo y sin repintar la pantalla. El cambio se aplica al volver a abrir el juego.",
      },
      age: {
        label: "Edad",
        about:
          "Solo palabras que se conocen a esta edad. Con menos de 8 años, la pista se ve desde el principio.",
      },
      uiLang: { label: "Idioma", about: "El idioma de los menús y los mensajes." },
      lang: { label: "Palabras en", about: "El idioma de las palabras que hay que adivinar." },
      clueLang: {
        label: "Pistas en",
        about:
          "Para aprender un idioma: la pista de cada palabra es su traducción. Con «Pista al inicio», se ve desde el principio.",
      },
      clueFirst: {
        label: "Pista al inicio",
        about: "La pista o la imagen se ve desde el principio.",
      },
      hints: { label: "Ayudas", about: "Cuántas ayudas tiene cada partida." },
      reverse: { label: "Al revés", about: "Las palabras y las pistas se intercambian." },
      exact: { label: "Tildes exactas", about: "Cada letra con tilde tiene su propia tecla." },
      seconds: { label: "Reloj", about: "El tiempo por palabra en Lección, Equipos y Maratón." },
      count: { label: "Palabras", about: "Cuántas palabras de la lista se juegan." },
      inOrder: { label: "Orden", about: "El orden en que salen las palabras." },
      lives: { label: "Vidas", about: "Con cuántos errores se pierde una palabra." },
    },
    values: {
      on: "sí",
      off: "no",
      themes: { gallows: "horca", snowman: "muñeco de nieve", balloons: "globos" },
      difficulties: { easy: "fácil", medium: "media", hard: "difícil", any: "cualquiera" },
      age: (years) => counted(years, "año"),
      anyAge: "cualquier edad",
      seconds: (seconds) => counted(seconds, "segundo"),
      likeTheInterface: "el idioma de los menús",
      likeTheWords: "el idioma de las palabras",
      inOrder: "en orden",
      shuffled: "al azar",
      lives,
      words,
      allWords: "todas",
    },
  },

  mending: {
    beginsWith: (first) => `Tal como se leyó, la lista empieza así: ${first.join("; ")}.`,
    entry: (word, clue, category) =>
      `«${word}»${clue ? ` con la pista «${clue}»` : ""}${category ? ` en ${category}` : ""}`,
    mend: "Arreglarla",
    mendDetail: "cambia cómo se lee",
    tryAgain: "Para elegir aquí su codificación o su separador, indica otra vez el mismo archivo.",
    whatToChange: "¿Qué hay que cambiar?",
    done: "Ya está bien",
    options: {
      wordColumn: "Columna de palabras",
      clueColumn: "Columna de pistas",
      categoryColumn: "Columna de categorías",
      header: "Encabezado",
      separator: "Separador",
      encoding: "Codificación",
      lang: "Idioma",
    },
    column: (place, name) => `Columna ${place}${name ? `, ${name}` : ""}`,
    allColumns: "Todas las columnas",
    noColumn: "Ninguna",
    headings: "Los títulos",
    hasHeader: "La primera fila nombra las columnas",
    hasNoHeader: "La primera fila es una entrada",
    separators: {
      auto: "El que tenga cada línea",
      tab: "Tabulador",
      comma: "Coma",
      semicolon: "Punto y coma",
      bar: "Barra vertical",
      dash: "Guion",
      colon: "Dos puntos",
      equals: "Signo igual",
      space: "Espacio",
      gap: "Dos o más espacios",
      script: "Un cambio de alfabeto",
      newline: "La pista va en la línea siguiente",
      none: "Ninguno: cada línea es una entrada",
    },
    encodings: {
      "utf-8": "Unicode",
      "utf-16le": "Unicode, de Windows",
      "windows-1250": "Europa central",
      "windows-1251": "Cirílico",
      "windows-1252": "Europa occidental",
      "windows-1253": "Griego",
      "windows-1254": "Turco",
      "windows-1255": "Hebreo",
      "windows-1256": "Árabe",
      "windows-1257": "Báltico",
      macintosh: "Europa occidental, de un Mac antiguo",
      shift_jis: "Japonés",
      gb18030: "Chino simplificado",
      big5: "Chino tradicional",
      "euc-kr": "Coreano",
    },
    other: "Otra opción",
    languageCode: "Código de idioma (ej.: es)",
    exported: (summary, file) => `Se exportó a ${file} la lista ${summary}.`,
    unchanged: (name) => `«${name}» quedó igual.`,
  },

  lists: {
    file: "Archivo",
    fileHelp: (edition) =>
      `Sirve una nota, una hoja de cálculo (.xlsx o .csv), unas tarjetas de estudio exportadas o un archivo de KHangMan.${inTerminal(edition, " Escribe su ruta o arrástralo a esta ventana. También sirve el nombre de una lista guardada.")}`,
    skipped: (count, edition) =>
      `Se ${count === 1 ? "omitió" : "omitieron"} ${entries(count)} de la lista; ${inTerminal(edition, "el comando «words show»", "la página Listas")} explica por qué.`,
    summary: (name, size, skipped) =>
      `${name}: ${entries(size)}${skipped > 0 ? `, ${counted(skipped, "omitida")}` : ""}`,
    columns: {
      word: "Palabra",
      clue: "Pista",
      category: "Categoría",
      line: "Línea",
      skipped: "Omitida",
      reason: "Motivo",
      name: "Nombre",
      kind: "Tipo",
      entries: "Entradas",
    },
    kinds: { category: "categoría", dictionary: "diccionario", saved: "guardada" },
    load: "Abrir una lista",
    loadDetail: "juega con tus palabras",
    nowPlaying: (summary) => `ahora, ${summary}`,
    emptyGoesBack: "Si lo dejas vacío, vuelven las palabras del juego.",
    usesBundled: "Ahora se usan las palabras del juego.",
    uses: (name) => `Ahora se usa la lista «${name}».`,
    playOnce: "Jugarla esta vez",
    save: "Guardarla también",
    saveDetail: "como categoría, para otro día",
    check: "Revisarla",
    checkDetail: "muestra lo que se leyó",
    nameOr: (usual) => `Nombre (Enter para ${usual})`,
    savedAs: (name) => `Se guardó como «${name}».`,
    added: (summary) =>
      `Se guardó la lista ${summary}. Juégala en Niveles, o pon su nombre en --words.`,
    removed: (name) => `Se eliminó «${name}».`,
  },

  terminal: {
    mainMenu: "Menú principal",
    mainMenuOf: (game) => `${game}: menú principal`,
    howToPlay: (back) =>
      `Escribe = y la respuesta completa para resolver, ? para pedir ayuda o ${back} para parar.`,
    emptyRepeats: "Una respuesta vacía repite cómo va la partida.",
    couldBe: (typed, labels) => `«${typed}» puede ser ${any(labels)}.`,
    nothingChosen: "No elegiste nada.",
    notAChoice: (typed) => `«${typed}» no es una de las opciones.`,
    typeAKey: (keys) => `Escribe ${any(keys)}.`,
    typeANumber: (last) => `Escribe un número del 1 al ${last}, o un nombre.`,
    printedAgain: "(Se mostrará otra vez al salir, para copiarlo.)",
    pasteIsNoGuess:
      "Pegar no cuenta como jugada. Presiona = antes de pegar una respuesta completa.",
    typeAnyLetter: "escribe cualquier letra",
    placeInMenu: (item, of) => `${item} de ${of}`,
    keyNames: {
      letter: "letra",
      enter: "enter",
      escape: "esc",
      pageDown: "avpág",
      interrupt: "ctrl-c",
    },
    keys: {
      guess: "probar",
      solve: "resolver",
      hint: (left) => `ayuda (${left})`,
      menu: "menú",
      back: "volver",
      exit: "salir",
      done: "listo",
      move: "mover",
      choose: "elegir",
      pick: "ir",
      scroll: "ver más",
      goOn: "seguir",
    },
  },

  solve: {
    tryLetter: (letter, odds) => `Prueba la ${letter}: su probabilidad es del ${odds}.`,
    fit: (count, examples) =>
      `${count === 1 ? "Encaja" : "Encajan"} ${words(count)}${count > examples.length ? ", como" : ":"} ${all(examples)}.`,
    fitUnnamed: (count) => `${count === 1 ? "Encaja" : "Encajan"} ${words(count)}.`,
    noneFits: "No encaja ninguna palabra de la lista, así que es una estimación.",
  },

  help: {
    about: "Adivina la palabra, letra por letra. Sin comando, abre el menú principal.",
    titles: {
      "Usage:": "Uso:",
      "Arguments:": "Argumentos:",
      "Options:": "Opciones:",
      "Global Options:": "Opciones generales:",
      "Commands:": "Comandos:",
      "Examples:": "Ejemplos:",
    },
    placeholders: {
      options: "opciones",
      command: "comando",
      file: "archivo",
      name: "nombre",
      code: "código",
      column: "columna",
      text: "texto",
      level: "nivel",
      names: "nombres",
      letters: "letras",
      address: "dirección",
      pattern: "patrón",
      mode: "modo",
    },
    inExamples: { category: "animales", file: "palabras.xlsx", players: "Ana,Leo,Sol" },
    examples: {
      menu: "abre el menú principal",
      web: "juega en un navegador",
      levels: "cinco palabras de animales",
      classic: "juega con tu propia lista",
      party: "secretos por turnos",
      solve: "pide la mejor letra",
    },
    commands: {
      help: "muestra la ayuda de un comando",
      continue: "continúa la última partida sin terminar",
      review: "repasa la última partida, jugada por jugada",
      report: "la última lección, palabra por palabra",
      solve: "la mejor letra; _ o . es una letra oculta",
      words: "enumera, muestra, agrega o elimina listas",
      wordsList: "las listas del juego y las guardadas",
      wordsShow: "qué contiene una lista y qué se omitió",
      wordsAdd: "guarda una lista",
      wordsEdit: "edita una lista guardada con $VISUAL o $EDITOR",
      wordsExport: "exporta una lista como CSV",
      wordsRemove: "elimina una lista guardada",
      share: "comparte una lección como archivo o enlace",
      web: "sirve la versión para navegador y la abre",
      stats: "victorias, derrotas y rachas",
      rules: "las reglas de todos los modos, o de uno",
      backup: "guarda resultados, listas y ajustes en un archivo",
      restore: "suma ese archivo a lo que ya hay",
    },
    options: {
      version: "muestra el número de versión",
      words: "juega un archivo, una lista guardada o una categoría",
      lang: "el idioma de las palabras (ej.: es)",
      encoding: "la codificación del archivo, si no es UTF-8",
      separator: "lo que separa palabra y pista: tab, comma, none, un texto...",
      wordColumn: "la columna de palabras, por número o nombre, o all",
      categoryColumn: "la columna de categorías, o none",
      clueColumn: "la columna de pistas, por número o nombre",
      header: "la primera fila de la tabla es el encabezado",
      noHeader: "la tabla no tiene encabezado",
      difficulty: "un tercio de la lista: easy, medium, hard",
      age: "solo palabras que se conocen a esta edad",
      clueFirst: "muestra la pista desde el principio",
      hints: "cuántas ayudas tiene una partida, de 0 a 3",
      reverse: "intercambia palabras y pistas",
      exact: "cada letra con tilde tiene su propia tecla",
      uiLang: "el idioma de la interfaz",
      clueLang: "da como pista la traducción de la palabra",
      player: "de quién son los resultados",
      seed: "misma semilla y mismas respuestas, misma partida",
      theme: "el dibujo: gallows, snowman, balloons",
      plain: "modo de líneas en vez de pantalla completa",
      accessible: "modo de líneas para lectores de pantalla",
      category: "la categoría que se juega",
      lives: "con cuántos errores se pierde",
      length: "cuántas letras tiene la palabra",
      players: "los jugadores, como Ana,Leo,Sol",
      date: "la palabra de un día anterior",
      code: "el código que se juega; omítelo para crear uno",
      count: "cuántas palabras se juegan",
      inOrder: "mantiene el orden de la lista",
      teams: "los equipos, como Rojo,Azul",
      seconds: "el tiempo por palabra",
      misses: "las letras falladas",
      name: "su nombre; si se omite, el del archivo",
      replace: "reemplaza la lista guardada con ese nombre",
      out: "crea un archivo de juego para el navegador",
      base: "da un enlace al juego alojado en esta dirección",
      port: "el puerto; cada uno tiene sus propios resultados",
      host: "la dirección de escucha; 0.0.0.0 da acceso a tu red",
      noOpen: "no abre el navegador",
      json: "escribe JSON",
      csv: "escribe CSV para una hoja de cálculo",
    },
    wrong: {
      unknownCommand: (what) => `No existe el comando «${what}»`,
      unknownOption: (what) => `No existe la opción «${what}»`,
      missingArgument: (what) => `Falta el argumento «${what}»`,
      optionMissingArgument: (what) => `Falta el valor de la opción «${what}»`,
      excessArguments: (what) => `Demasiados argumentos para «${what}»`,
    },
    didYouMean: (problem, likely) => `${problem}. ¿Quisiste decir ${any(likely)}?`,
    seeHelp: (problem) => `${problem}; consulta «hangman --help».`,
    invalidValue: (flags, value, reason) =>
      `El valor «${value}» no sirve para la opción «${flags}». ${reason}`,
    keptByNpm: (options) =>
      `npm se quedó con ${all(options)}, así que el juego no empezó. Pon "--", con sus comillas, antes de las opciones: npm start "--" --accessible`,
    cannotPrint: (code) =>
      `No se pudo escribir la salida (${code}); comprueba que haya espacio en el destino.`,
    crashed: (error) => `Algo salió mal en el juego (${error}); por favor, avísanos.`,
  },

  systemReasons: {
    "permission denied": "permiso denegado",
    "operation not permitted": "operación no permitida",
    "no such file or directory": "no existe ese archivo o esa carpeta",
    "not a directory": "no es una carpeta",
    "illegal operation on a directory": "es una carpeta",
    "no space left on device": "no queda espacio",
    "read-only file system": "el disco es de solo lectura",
    "file too large": "el archivo es demasiado grande",
    "resource busy or locked": "está en uso o bloqueado",
  },

  notes: {
    ...reasons,
    otherFormat: ({ file, extension }, edition) =>
      `${file} es un archivo .${extension}, que no se puede leer; ${inTerminal(edition, "copia las palabras y pégalas en un archivo de texto, o guárdalo como texto sin formato, CSV, .docx o .xlsx.", "copia las palabras y pégalas aquí.")}`,
    unknownEncoding: ({ label }) =>
      `«${label}» no es una codificación conocida; prueba con windows-1252 o utf-16le.`,
    notInEncoding: ({ file, encoding, line }, edition) =>
      `${file} no es texto ${encoding} válido en la línea ${line}; guárdalo como UTF-8, o ${inTerminal(edition, "indica su codificación, como --encoding windows-1252 (Europa occidental), windows-1250 (Europa central), windows-1251 (cirílico) o utf-16le.", "elige su codificación, como Windows-1252 (Europa occidental), Windows-1250 (Europa central) o Windows-1251 (cirílico).")}`,
    badSeparator:
      "Un separador es un nombre, como tab, o de 1 a 20 caracteres sin comillas ni saltos de línea.",
    strayQuote: ({ file, line }) =>
      `${file} tiene unas comillas sueltas en la línea ${line}; ciérralas, o pon toda la celda entre comillas y duplica las de dentro ("").`,
    badXml: ({ file, line, tag }) =>
      `${file} no es XML bien formado (línea ${line}: falta abrir o cerrar <${tag}>); guárdalo otra vez desde el programa que lo creó.`,
    badJson: ({ file, line }) =>
      `${file} no es JSON válido${line ? ` en la línea ${line}` : ""}; mira si faltan o sobran comas, corchetes, llaves o comillas.`,
    notKvtml: ({ file }) => `${file} es XML, pero no KVTML; guárdalo como texto sin formato o CSV.`,
    damagedWorkbook: ({ file }) =>
      `${file} está dañado o protegido, o no es una hoja de cálculo; guárdalo otra vez como .xlsx o CSV.`,
    damagedDocument: ({ file }) =>
      `${file} está dañado o protegido, o no es un documento de Word; guárdalo otra vez como .docx, o copia las palabras y pégalas.`,
    noSuchColumn: ({ file, sheet, role, name, width, names }, edition) => {
      const others = names.length > 0 ? `, o uno de estos nombres: ${any(names)}` : "";
      return `${sheet ? `La hoja «${sheet}» de ${file}` : file} no tiene la columna «${name}»; ${inTerminal(edition, `pon en --${role}-column un número del 1 al ${width}${others}.`, "elige otra.")}`;
    },
    noWordToPlay: ({ file, line, reason }) => {
      const why = Object.entries(reasons).find(([code]) => code === reason)?.[1];
      return `${file} no tiene ninguna palabra para jugar${why ? ` (se omitió la línea ${line}: ${why})` : ""}; pon una palabra en cada línea.`;
    },
    tooManyEntries: ({ file, most }) =>
      `${file} supera el límite de ${number(most)} entradas; divídelo en partes.`,
    tooManyCells: ({ file, most }) =>
      `${file} supera el límite de ${number(most)} celdas, contando las vacías; guarda solo las palabras como CSV.`,
    tooMuchText: ({ file, megabytes }) =>
      `${file} supera el límite de ${megabytes} MB de texto; divídelo en partes.`,
    tooLargeUnpacked: ({ file, megabytes }) =>
      `${file} supera el límite de ${megabytes} MB al descomprimirlo; guarda solo las palabras como CSV.`,
    tooDeep: ({ file, most, format }) =>
      `${file} supera el límite de ${most} niveles de anidamiento de ${format}.`,

    exportIsCsv: ({ file }) =>
      `Las listas se exportan como CSV, así que ${file} debe terminar en .csv.`,
    notAnExport: ({ file }) => `${file} ya existe y no es una lista exportada; elige otro nombre.`,
    noEditor:
      "No hay ningún editor configurado. Define VISUAL o EDITOR, como en EDITOR=nano, o usa «words export» y luego «words add --replace».",
    editorFailed: ({ editor }) => `El editor «${editor}» falló.`,
    editKept: ({ reason, name, file }) =>
      `${reason} La lista «${name}» sigue igual, y el texto editado quedó en ${file}; guárdalo con «words add», --name y --replace.`,

    columnsUsed: ({ line, isNamed, word, clue, category, hasUnused }, edition) => {
      const start = line
        ? `La línea ${line} es el encabezado:`
        : isNamed
          ? "De las columnas con nombre,"
          : "No hay encabezado, así que";
      const roles = [
        `la columna ${word} es la palabra`,
        ...(clue ? [`la ${clue} es la pista`] : []),
        ...(category ? [`la ${category} es la categoría`] : []),
      ];
      const flags = [
        "--word-column",
        "--clue-column",
        ...(line ? ["--no-header"] : isNamed ? [] : ["--header"]),
      ];
      return `${start} ${all(roles)}.${hasUnused ? " Las demás columnas no se usan." : ""}${inTerminal(edition, ` Puedes cambiarlo con ${any(flags)}.`)}`;
    },
    takenForTitle: ({ line, text }) => `La línea ${line}, «${text}», se tomó como título.`,
    clueCut: ({ line, most }) => `La pista de la línea ${line} se recortó a ${most} caracteres.`,
    cluesJoined: ({ word }) => `«${word}» aparece más de una vez, y se unieron sus pistas.`,
    sheetHidden: ({ name }) => `La hoja «${name}» está oculta y no se leyó.`,
    sheetOfRemarks: ({ name }) => `La hoja «${name}» se tomó como notas, no como palabras.`,
    sheetIsCategory: ({ name }) => `La hoja «${name}» es una categoría.`,
    cellsHidden: "No se leyeron las filas ni las columnas ocultas.",
    partNotRead: ({ name }) => `No se leyó la parte llamada «${name}».`,
    optionNotUsed: ({ option }) =>
      `Este tipo de archivo ya fija su ${{ encoding: "codificación", separator: "separador", header: "encabezado" }[option]}, así que no se usó esa opción.`,

    headerGuessed: ({ line, text }, edition) =>
      `La línea ${line}, «${text}», se tomó como encabezado. Si es una entrada, ${inTerminal(edition, "usa --no-header", "desactiva el encabezado")}.`,
    columnsAreCategories: (_data, edition) =>
      `Cada columna se tomó como una categoría. Para jugar solo una, ${inTerminal(edition, "usa --word-column", "elígela como columna de palabras")}.`,
    separatorGuessed: ({ separator }, edition) =>
      `Se tomó ${separator === "gap" ? "un espacio ancho" : `«${separator}»`} como separador entre cada palabra y su pista. Para dejar las líneas enteras, ${inTerminal(edition, "usa --separator none", "elige «Ninguno» como separador")}.`,
    linesInTwos: (_data, edition) =>
      `Las líneas van de dos en dos, y cada una se tomó como una palabra. Si la segunda es la pista de la primera, ${inTerminal(edition, "usa --separator newline", "elige «La pista va en la línea siguiente» como separador")}.`,
    commasPartWords: (_data, edition) =>
      `Se entendió que las comas separan palabras. Si cada línea es una palabra con su pista, ${inTerminal(edition, "usa --word-column 1", "elige la coma como separador")}.`,
    commasPartClues: (_data, edition) =>
      `Cada línea se tomó como una palabra, una coma y una pista. Si las dos son palabras para jugar, ${inTerminal(edition, "usa --word-column all", "elige todas las columnas para las palabras")}.`,
    spacesPartWords: (_data, edition) =>
      `Se entendió que los espacios separan palabras. Si cada línea es una palabra con su pista, ${inTerminal(edition, "usa --separator space", "elige el espacio como separador")}.`,
    linesArePhrases: (_data, edition) =>
      `Cada línea se tomó como una frase. Si son varias palabras, sepáralas con comas. Si es una palabra con su pista, ${inTerminal(edition, "usa --separator space", "elige el espacio como separador")}.`,
    cluesBeneath: (_data, edition) =>
      `La línea debajo de cada palabra se tomó como su pista. Si cada línea es una entrada, ${inTerminal(edition, "usa --separator none", "elige «Ninguno» como separador")}.`,
    labelIsCategory: ({ label }, edition) =>
      `«${label}» se tomó como la categoría de las palabras que siguen. Si es una palabra y lo demás es su pista, ${inTerminal(edition, "usa --separator colon", "elige los dos puntos como separador")}.`,
    labelIsWord: ({ label }, edition) =>
      `«${label}» se tomó como palabra, y lo que sigue, como su pista. Si es una categoría, ${inTerminal(edition, "usa --category-column 1", "elige la columna 1 como categoría")}.`,
    linesAreHeadings: ({ line, text }, edition) =>
      `La línea ${line}, «${text}», y otras parecidas se tomaron como categorías. Si son palabras, ${inTerminal(edition, "usa --category-column none", "elige «Ninguna» como columna de categorías")}.`,
    wordsLookUnsplit: ({ text }, edition) =>
      `Puede que entradas como «${text}» tengan algo más que la palabra. ${inTerminal(edition, "Indica con --separator qué hay", "Si es así, elige el separador")} entre palabra y pista.`,
    muchLeftOut: ({ count, of }, edition) =>
      `Gran parte de la lista quedó fuera: ${number(count)} de ${entries(of)}. Prueba con otro ${inTerminal(edition, "--separator o --word-column", "separador u otra columna de palabras")}.`,
    clueRunsOn: ({ line }) =>
      `La línea ${line} y otras parecidas se tomaron como continuación de la pista anterior. Si es una palabra, deja una línea en blanco antes.`,
    oddLine: ({ line, text }) =>
      `La línea ${line}, «${text}», no se parece a las demás, pero también se juega. Si es un título, termínala con dos puntos; si es parte de una pista, únela a la línea anterior.`,

    verbatim: ({ text }) => text,

    damaged: ({ place }) => `Hay datos dañados en ${place}.`,
    newerVersion: ({ place }) => `${place} es de una versión más reciente y se deja como está.`,
    unreadable: ({ place, reason }) => `No se puede leer ${place} (${reason}).`,
    cannotSave: ({ place, reason }, edition) =>
      inTerminal(
        edition,
        `No se puede guardar ${place} (${reason}); pon en HANGMAN_HOME una carpeta en la que puedas escribir.`,
        "Este navegador no puede guardar el juego: su almacenamiento está lleno o desactivado.",
      ),
    newerGames: ({ place }) =>
      `${place} tiene partidas de una versión más reciente; se dejan como están y no se cuentan.`,
    damagedLines: ({ place, lines }) =>
      lines.length === 1
        ? `La línea ${lines[0]} de ${place} está dañada y se omite.`
        : `Las líneas ${andMore(lines, 5)} de ${place} están dañadas y se omiten.`,
    damagedList: ({ place }) =>
      `Hay datos dañados en ${place}. Elimina la lista y agrégala otra vez.`,
    newerList: ({ place }) =>
      `${place} es de una versión más reciente y se deja como está. No se puede usar.`,
    passedOver: "Se omite.",
    playGoesOn: "El juego sigue sin guardar.",
    gamesNotCounted: "No se cuentan las partidas anteriores.",
    noneToContinue: "No se puede continuar ninguna partida.",
    defaultSettings: "Se usan los ajustes iniciales.",

    noSuchList: ({ name }, edition) =>
      `No se encontró ningún archivo ni lista con el nombre «${name}»; revisa cómo se escribe, o mira los nombres ${inTerminal(edition, "con «hangman words list»", "en la página Listas")}.`,
    isFolder: ({ file }) => `${file} es una carpeta; indica un archivo de palabras.`,
    isNoFile: ({ file }) => `${file} no es un archivo normal; indica un archivo de palabras.`,
    overMegabytes: ({ file, megabytes }) =>
      `${file} supera el límite de ${megabytes} MB; divídelo en partes.`,
    fileUnreadable: ({ file, reason }) =>
      `No se puede leer ${file} (${reason}); revisa sus permisos.`,
    cannotWrite: ({ file, reason }) => `No se puede escribir ${file} (${reason}).`,
    badListName: ({ longest }) => `Una lista necesita un nombre de 1 a ${longest} caracteres.`,
    nameTaken: ({ name }) =>
      `Ya hay una lista guardada como «${name}»; elige otro nombre, o elimina antes esa lista.`,
    nameIsBundled: ({ name }) => `«${name}» es una lista del juego; elige otro nombre.`,
    cannotRemoveBundled: ({ name }) =>
      `«${name}» es una lista del juego, y solo se pueden eliminar las guardadas; «hangman words list» las muestra.`,
    noSavedList: ({ name }, edition) =>
      `Ninguna lista guardada se llama «${name}»${inTerminal(edition, "; «hangman words list» las muestra")}.`,

    badOption: ({ option, value, reason }) =>
      `La dirección tiene «${value}» en ${option}. ${reason}`,
    noSuchMode: ({ name, modes }) => `No existe el modo «${name}»; elige ${any(modes)}.`,
    noSuchCategory: ({ wanted, names }) =>
      `No existe la categoría «${wanted}»; elige ${any(names)}.`,
    smallCategory: ({ title, atLeast, name, size }) =>
      `El modo ${title} necesita ${counted(atLeast, "palabra distinta", "palabras distintas")}, pero «${name}» solo tiene ${entries(size)}; agrega más, o juega en modo Clásico.`,
    noSuchLength: ({ length, ranges }, edition) =>
      `Ninguna palabra tiene ${letters(length)}; ${inTerminal(edition, "valores posibles de --length", "longitudes posibles")}: ${all(ranges)}.`,
    onlyPhrases: ({ name }) =>
      `Este juego necesita palabras sueltas, pero «${name}» solo tiene frases; juégala en modo Clásico.`,
    onlyPhrasesForJar: ({ name }) =>
      `El frasco necesita palabras sueltas, pero todas las entradas de «${name}» tienen espacios; juégala en modo Clásico.`,
    noReverse: ({ name }) =>
      `Ninguna entrada de «${name}» se puede jugar al revés: hace falta una pista corta para cada palabra.`,
    noneForAge: ({ name, age }) =>
      `«${name}» no tiene palabras para niños de ${age} años; elige otra lista.`,
    futureDate: ({ date }) =>
      `El día ${es.date(date)} aún no ha llegado; indica la fecha de hoy o una anterior.`,
    badCode:
      "Ese código de reto no es válido; mira si falta algún carácter o hay alguno mal escrito.",
    newerCode:
      "Ese código está mal escrito o es de una versión más reciente; revísalo, o actualiza el juego.",
    longPattern: ({ most }) =>
      `Ese patrón es demasiado largo: ninguna entrada tiene más de ${most} caracteres.`,
    noBlank: "El patrón no tiene letras ocultas; escribe _ o . por cada una, como en _A__.",
    missInPattern: ({ letter }) =>
      `La ${letter} no puede estar a la vez en el patrón y entre las letras falladas.`,
    badShare:
      "Esta lista compartida está dañada: puede que el enlace esté cortado o mal escrito. Pídelo otra vez.",
    newerShare:
      "El enlace está mal escrito o esta lista es de una versión más reciente del juego. Revisa el enlace, o recarga la página con conexión a internet.",
    largeShare: ({ megabytes }) =>
      `Esta lista supera el límite de ${megabytes} MB para compartir; hay que dividirla.`,
    howToShare: "Indica --words, y también --out para un archivo de juego o --base para un enlace.",
    tooLongForLink:
      "Esta lista es demasiado larga para un enlace; usa --out para crear un archivo de juego.",
    notAGameFile: ({ file }) => `${file} ya existe y no es un archivo de juego; elige otro nombre.`,
    portTaken: ({ port }) =>
      `El puerto ${port} está ocupado. Si el juego ya se sirve ahí, ábrelo; si no, elige otro con --port.`,
    cannotListen: ({ host, port, reason }) =>
      `No se puede servir el juego en ${host}, puerto ${port} (${reason}); revisa --host y --port.`,
    oneFormat: "Usa --json o --csv, pero no los dos.",
    noSuchFile: ({ file }) => `No hay ningún archivo llamado «${file}».`,
    notABackup: ({ file }) =>
      `${file} está dañado o no es una copia de seguridad de este juego. No se cambió nada.`,
    newerBackup: ({ file }) =>
      `${file} es de una versión más reciente; actualiza primero el juego. No se cambió nada.`,
    wouldOverwrite: ({ file }) =>
      `${file} ya existe y no es una copia de seguridad; elige otro nombre.`,
  },

  web: {
    pages: "Páginas",
    close: "Cerrar",
    goOn: "Seguir",
    done: "Listo",
    ok: "Aceptar",
    add: "Agregar",
    chooseFile: "Elegir un archivo",
    showSecret: "Mostrar el secreto",
    wordsSoFar: (count) => `${words(count)} por ahora.`,

    problem: "Eso no funcionó",
    noSuchPage: "No hay ninguna página en esta dirección. Puede que esté mal escrita o cortada.",
    unexpected: (detail) => `Algo salió mal en el juego: ${detail}`,
    goHome: "Ir al inicio",
    needsScript:
      "El juego necesita JavaScript. En un teléfono, ábrelo desde una dirección web, no desde un archivo.",
    cannotStart:
      "El juego no pudo iniciarse. Puede que el archivo esté incompleto o que este navegador sea muy antiguo.",
    storageRefused:
      "Este navegador no deja guardar el juego. Puedes jugar, pero todo se perderá al cerrar la página.",

    usedKey: { hit: (guess) => `${guess}, acierto`, miss: (guess) => `${guess}, error` },
    hint: "Ayuda",
    hintsLeft: (count) => `Ayuda: ${count === 1 ? "queda" : "quedan"} ${count}`,
    solve: "Resolver",
    type: "Escribir",
    letterOrAnswer: "Una letra o la respuesta completa",
    sayWord: "Oír la palabra",
    sound: "Sonido",
    fullScreen: "Pantalla completa",
    scores: "Puntos",

    position: (place) => `Posición ${place}`,
    notInWord: (letter) => `No tiene ${letter}`,
    allMarked: (letter) => `No hay más ${letter}`,
    undo: "Deshacer",
    thinking: "Pensando…",

    reviewKey:
      "Cada barra indica la probabilidad de acierto de una jugada. La línea de puntos marca la jugada ideal.",
    copy: "Copiar",
    copied: "Copiado.",
    selected: "El texto está seleccionado. Cópialo con el menú del navegador.",
    share: "Compartir",
    dailyResult: "Tu resultado, para compartir",
    challengeLink: "Envía este enlace a quien quieras retar",
    challengeCode: "El código",
    howToPlayCode: "El código se escribe en Reto, en un navegador o en una terminal.",
  },

  pages: {
    links: { rules: "Reglas", records: "Resultados", lists: "Listas", settings: "Ajustes" },
    play: "Jugar",
    cancel: "Cancelar",

    records: {
      whose: "Resultados de",
      byMode: "Victorias y derrotas por modo",
      missesBar: (missed, isOrMore, count) =>
        `${counted(count, "palabra resuelta", "palabras resueltas")} con ${misses(missed)}${isOrMore ? " o más" : ""}`,
      reviewSummary: "la última partida, jugada por jugada",
      everyone: "Jugadores de este dispositivo",
    },

    calendar: {
      title: "Calendario",
      summary: "juega o repasa cualquier día",
      earlier: "Mes anterior",
      later: "Mes siguiente",
      howItCounts:
        "Elige un día para jugar su palabra o repasarla. Solo la palabra de hoy alarga tu racha.",
    },

    settings: {
      groups: {
        look: "Aspecto y sonido",
        words: "Palabras",
        languages: "Idiomas",
        learning: "Aprendizaje",
      },
      whoPlays: "¿Quién juega?",
      licences: "Licencias de las fuentes, las palabras y las bibliotecas",
      newPlayer: "Nuevo jugador",
      aboutSound: "Unas notas suaves al acertar, fallar y ganar.",
      keyboard: {
        label: "Orden de las letras",
        about: "Cómo se colocan las letras en la pantalla.",
      },
      keyboards: { alphabet: "De la A a la Z", rows: "Como un teclado" },
    },

    backup: {
      title: "Copia de seguridad",
      about:
        "Los resultados, las listas y los ajustes se guardan solo en este navegador. Con una copia puedes llevarlos a otro dispositivo o al juego de terminal. Al restaurarla solo se agrega lo que falta.",
      download: "Descargar una copia",
      restore: "Restaurar una copia",
      mayBeCleared: "El navegador puede borrar los datos del juego si pasas un tiempo sin jugar.",
      persist: "Pedirle que los conserve",
      isPersistent: "Este navegador conservará los datos del juego hasta que tú los borres.",
      notPersistent: "El navegador no aceptó, así que descarga una copia de vez en cuando.",
      tooLarge: (file, megabytes) =>
        `${file} supera el límite de ${megabytes} MB para una copia de seguridad. No se cambió nada.`,
    },

    lists: {
      title: "Listas de palabras",
      newList: "Una lista nueva",
      paste: "Escribe o pega tus palabras",
      pasteHelp: "Una en cada línea y, si quieres, un guion y una pista.",
      example: "nutria - nadadora juguetona\ntejón\nardilla roja",
      usePasted: "Usar estas palabras",
      nothingPasted: "Todavía no hay palabras. Escribe o pega algunas, o elige un archivo.",
      orFile: "O usa un archivo",
      fileHelp:
        "Suéltalo en esta página: un documento de Word, una hoja de cálculo, una nota, una página web, tarjetas de estudio exportadas o un archivo de KHangMan.",
      oneFile: "Suelta los archivos de uno en uno.",
      pastedName: "Mis palabras",
      yours: "Tus listas",
      noneSaved: "Aquí estarán las listas que guardes.",
      size: entries,
      notOpen: "Esa lista no se guardó, así que se cerró con la página. Ábrela o pégala otra vez.",

      reading: "Leyendo…",
      asRead: "La lista tal como se leyó",
      check: "Revisa esto",
      assumed: "Cómo se leyó",
      skipped: (count) => counted(count, "entrada omitida", "entradas omitidas"),
      keepAs: "Guardar como",
      keep: "Guardar",
      replace: "Reemplazar esa lista",

      find: "Buscar en la lista",
      rowsShown: (from, to, of) => `${number(from)} a ${number(to)} de ${number(of)}`,
      noneFound: "Eso no aparece en la lista.",
      earlierRows: "Filas anteriores",
      laterRows: "Filas siguientes",

      withOptions: "elige cuántas palabras, las vidas y el reloj",
      withTeams: "pon nombre a los equipos y elige palabras, vidas y reloj",
      edit: "Editar",
      rename: "Renombrar",
      export: "Exportar",
      delete: "Eliminar",
      reallyDelete: (name) => `¿Eliminar «${name}»?`,
      deleteIsFinal:
        "No se puede deshacer. Si crees que volverás a usar la lista, expórtala antes.",
    },

    mending: { title: "Cambiar cómo se lee", reset: "Deshacer mis cambios" },

    editing: {
      title: (name) => `Editar «${name}»`,
      cell: (column, row) => `${column}, fila ${row}`,
      addRow: "Agregar una palabra",
      removeRow: (row) => `Quitar la fila ${row}`,
      undoRemoval: "Recuperar la fila quitada",
      save: "Guardar",
      discard: "Descartar cambios",
      badRow: (row, reason) => `No se guardó nada. La fila ${row} no se puede jugar: ${reason}.`,
      longCell: (row, most) =>
        `No se guardó nada. La pista o la categoría de la fila ${row} tiene más de ${most} caracteres.`,
      noWords: "No se guardó nada. Una lista necesita al menos una palabra.",
      changedElsewhere:
        "No se guardó nada, porque esta lista cambió en otra pestaña. Guarda otra vez para reemplazarla por la tuya.",
    },
  },

  sharing: {
    share: "Compartir",
    print: "Imprimir",

    sending: {
      title: (list) => `Compartir «${list}»`,
      options: "Cambiar la lección",
      teamsHelp: "Equipos, separados por comas. Déjalo vacío para un solo jugador.",
      qr: "Código QR",
      qrHelp: "Tus estudiantes lo escanean con la cámara.",
      qrOf: (list) => `Código QR de «${list}»`,
      enlarge: "Ver en grande",
      scanToPlay: "Escanea para jugar",
      link: "Enlace",
      linkHelp: "Las palabras van dentro del enlace. Nadie necesita una cuenta.",
      file: "Archivo de juego",
      fileHelp:
        "El juego completo, con esta lista dentro. Se abre sin internet en un PC o un Mac, pero no en la mayoría de los teléfonos.",
      saveFile: "Guardar el archivo",
      tooLongForQr:
        "Esta lista es demasiado larga para un código QR. Envía el enlace o el archivo de juego.",
      tooLongForLink:
        "Esta lista es demasiado larga para un enlace o un código QR. Envía el archivo de juego.",
      notHosted:
        "Esta copia del juego solo está en tu dispositivo, así que nadie más podría abrir su enlace. Envía el archivo de juego, o comparte desde una copia en un sitio web para tener enlace y código QR.",
    },

    facts: {
      someWords: (count, of) => `${number(count)} de ${words(of)}`,
      hints: (hints) => (hints === 0 ? "sin ayudas" : counted(hints, "ayuda")),
    },

    receiving: {
      intro: "Una lista de palabras para que las adivines",
      keep: "Guardar esta lista",
      kept: (name) => `Está en tus listas como «${name}».`,
    },

    worksheet: {
      title: "Hoja de trabajo",
      name: "Nombre",
      date: "Fecha",
      instruction: "Descubre cada palabra. Escribe una letra en cada raya.",
      answers: (list) => `Respuestas: ${list}`,
      options: "Cambiar la hoja",
      firstLetter: "Mostrar la primera letra",
      wordBank: "Incluir las palabras para elegir",
      chooseFrom: "Elige entre estas",
      noClues: (count) =>
        `${words(count)} no ${count === 1 ? "tiene pista, así que muestra" : "tienen pista, así que muestran"} una letra de cada dos.`,
    },

    report: { saveCsv: "Guardar como CSV" },

    commands: {
      fileWritten: (file, count) =>
        `Se guardó ${file}, con ${words(count)}. Se abre en un navegador, sin internet.`,
      onlyHere: (address) =>
        `Nadie más puede abrir ${address}. Indica la dirección de una copia en un sitio web, o usa --out.`,
      notAnAddress: "Indica la dirección completa del juego, como https://example.org/hangman/.",
      notHtml: "Su nombre debe terminar en .html; si no, el navegador no lo abrirá.",
      noHost: "Indica una dirección de este dispositivo, o 0.0.0.0 para todas.",
      serving: (address) => `Juega en ${address}`,
      onNetwork: (address) => `Otras personas de tu red pueden jugar en ${address}`,
      howToStop: "Presiona Ctrl+C para parar.",
      notOpened: "No se pudo iniciar ningún navegador, así que abre tú esa dirección.",
    },
  },
};
