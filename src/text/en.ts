import { type Edition, english } from "./wording.ts";

// Every sentence of the game. The type of this object is the catalogue that a translation fills.

const { number, counted, all, any } = english;
const entries = (count: number) => counted(count, "entry", "entries");
const positions = (places: readonly number[]) =>
  `position${places.length > 1 ? "s" : ""} ${all(places)}`;
const andMore = (items: readonly (string | number)[], most: number, shown = most) =>
  all(items.length > most ? [...items.slice(0, shown), `${items.length - shown} more`] : items);
const inTerminal = (edition: Edition, terminal: string, browser = "") =>
  edition === "terminal" ? terminal : browser;

type Scores = readonly { readonly name: string; readonly score: number }[];
type Place = { place: string };
type Named = { name: string };
type File = { file: string };
type Line = { line: number; text: string };

/** A guess, then the way to change it in each edition. */
const guess =
  <Data>(what: (data: Data) => string, terminal: string, browser: string) =>
  (data: Data, edition: Edition) =>
    `${what(data)} ${inTerminal(edition, terminal, browser)}`;

/** Why a line of a list is skipped. */
const reasons = {
  isDuplicate: "it is a duplicate",
  entryTooLong: "it is over 60 characters",
  entryHasNoLetter: "it has no letter",
  hasNoMark: "it has no number or bullet, as most lines do",
  likeATitle: "it looks like a title",
  outsideTable: "it is outside the table",
  repeatsHeader: "it repeats the header",
  wordMissing: "its word is missing",
};

const separators: Record<string, string> = {
  auto: "Whatever each line has",
  tab: "Tab",
  comma: "Comma",
  semicolon: "Semicolon",
  bar: "Vertical bar",
  dash: "Dash",
  colon: "Colon",
  equals: "Equals sign",
  space: "Space",
  gap: "Two or more spaces",
  script: "A change of alphabet",
  newline: "The clue is on the next line",
  none: "None: each line is one entry",
};

const encodings: Record<string, string> = {
  "utf-8": "Unicode",
  "utf-16le": "Unicode, from Windows",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1252": "Western European",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  macintosh: "Western European, from an old Mac",
  shift_jis: "Japanese",
  gb18030: "Simplified Chinese",
  big5: "Traditional Chinese",
  "euc-kr": "Korean",
};

export const en = {
  percent: (share: number) => `${share}%`,
  number,
  /** From YYYY-MM-DD. */
  date: (date: string) => date,
  /** A label as it is written within a line. */
  inLine: (label: string) => label.toLowerCase(),

  /** In a question that offers several of these, each must start with a different letter. */
  answers: { yes: "Yes", no: "No", back: "Back" },
  players: { unnamed: "Player" },

  themes: {
    gallows: {
      title: "Hangman",
      won: "Nobody hangs today.",
      lost: "The hangman got there first.",
    },
    snowman: {
      title: "Snowman",
      won: "You beat the snowman.",
      lost: "The snowman was finished first.",
    },
    balloons: {
      title: "Balloons",
      won: "The basket stays on the ground.",
      lost: "Up, up and away goes the basket.",
    },
  },

  menu: {
    tagline: "Guess the word, one letter at a time.",
    whatToDo: "What would you like to do?",
    start: "Start the game",
    startWith: (list: string) => `with ${list}`,
    continue: "Continue",
    moreWays: "More ways to play",
    chooseGame: "Choose a game",
    rules: "View the rules of the game",
    exit: "Exit the game",
  },

  rules: {
    title: "Rules of the game",
    everyGame: "Every game",
    guessing:
      "Find the hidden word by guessing one letter at a time from the Letters Bank. A hit shows the letter wherever it occurs. A miss goes to Incorrect Letters, costs an attempt and draws more of the picture. Finish the word before the picture is complete to win.",
    helping: (edition: Edition) =>
      `${inTerminal(edition, "Type = and the whole answer to solve it at once", "You can guess the whole answer at once")}; a wrong answer costs one attempt. ${inTerminal(edition, "Type ? for a hint", "You can ask for a hint")}: the clue, or else the computer's best letter. A game has three hints, which cost no attempt but mark it as helped.`,
    refusing:
      "A letter already chosen, or anything that is not a letter, costs nothing. An accented letter is found by its plain letter. Every guess is saved, so you can leave and continue later; giving up counts as a loss.",
  },

  modes: {
    levels: {
      title: "Levels",
      summary: "five words from a category, each harder",
      rules: (chances: number) =>
        `Pick a category and solve 5 words from it, each harder than the last. You have ${chances} chances for every word. One lost word loses the game; the fifth solved word wins it.`,
      hasBegun: (words: number) => `The game has begun! Solve ${words} words to win.`,
    },
    classic: {
      title: "Classic",
      summary: "one word, five lives",
      rules: (lives: number) =>
        `The computer picks a word and you guess it, with ${lives} lives. Each miss costs one.`,
    },
    custom: {
      title: "Custom",
      summary: "you set the length and the guesses",
      rules: () =>
        "Choose how long the word is and how many guesses you get. Only a miss uses one up.",
    },
    predict: {
      title: "Predict",
      summary: "fill a jar; every try counts",
      rules: (_: number, edition: Edition) =>
        `Fill a jar with words, and one is drawn. You get as many tries as it has letters, and every guess costs one: right, wrong or repeated. ${inTerminal(edition, "Type several letters to guess the whole word.", "Press Solve to guess the whole word.")}`,
      askName: "What is your name?",
      wantsToPlay: (name: string) => `Do you want to play, ${name}?`,
    },
    party: {
      title: "Party",
      summary: "one sets a secret, the others guess",
      rules: (lives: number) =>
        `One player types a secret word or phrase, and a clue if they like. The others take turns to guess, sharing ${counted(lives, "life", "lives")}. If they solve it, each of them scores a point; if not, the setter does. Then the next player sets.`,
      howToName: (edition: Edition) =>
        `Give the players' names with commas between, or ${inTerminal(edition, "press Enter", "leave it empty")} for two unnamed players.`,
      players: "Players",
      unnamed: (seat: number) => `Player ${seat}`,
      sets: (name: string) => `${name} sets the secret. It stays hidden as it is typed.`,
      keepScore: "Keep the score for later?",
      pointTo: (names: readonly string[]) => `A point to ${all(names)}.`,
      score: (scores: Scores) =>
        `Score - ${scores.map(({ name, score }) => `${name}: ${score}`).join(", ")}`,
    },
    evil: {
      title: "Evil",
      summary: "the word dodges your guesses",
      rules: () =>
        "Choose a length and a number of guesses. The keeper has not chosen a word: it dodges your guesses for as long as it can, but never lies: every reply is true of the word that it shows at the end.",
      willDodge: "The keeper has not chosen a word, and will dodge.",
    },
    computer: {
      title: "Computer",
      summary: "you think of a word, it guesses",
      rules: (lives: number) =>
        `Think of a word and give its length. The computer guesses, with ${counted(lives, "life", "lives")}, and you answer with the positions of each letter. You can take back your last answer. You win if it runs out of lives.`,
    },
    daily: {
      title: "Daily",
      summary: "one word a day, the same for everyone",
      rules: (chances: number) =>
        `Everyone gets the same word on the same date, with ${chances} chances. Only your first attempt counts, and each day won adds to your streak. It ends with a few lines to share that give nothing away.`,
      wordFor: (date: string) => `The word for ${date}.`,
      anyAge: "Everyone gets the same word, whatever their age.",
      alreadyPlayed: (date: string, won: boolean) =>
        `You have already played the word for ${date}, and ${won ? "won" : "lost"}.`,
      shareTitle: (game: string, date: string) => `${game} Daily ${date}`,
      shareResult: (won: boolean, misses: number, helped: boolean, streak?: number) =>
        `${won ? "Won" : "Lost"} with ${counted(misses, "miss", "misses")}${helped ? " and help" : ""}${streak === undefined ? "" : `, streak ${streak}`}`,
    },
    challenge: {
      title: "Challenge",
      summary: "send a friend a word as a code",
      rules: (lives: number) =>
        `Turn a secret word, and a clue if you like, into a short code. A friend plays the code on any machine, with ${lives} lives. The code hides the word from a glance; it is not encryption.`,
      make: "Make a code",
      play: "Play a code",
      code: "Code",
      typeASecret: "Type a secret for a friend to guess. It stays hidden as it is typed.",
      yourCode: "Challenge: your code",
      send: "Send this to a friend:",
      playedBefore: "You have played this code before, so this attempt does not count.",
      livesAreSet: "The code sets the lives, so they cannot be changed.",
    },
    practice: {
      title: "Practice",
      summary: "the words you have lost",
      rules: (lives: number) =>
        `Play the words that you have lost, with ${lives} lives. A word leaves the list once you have solved it twice in a row without a hint.`,
      nothing: "There is nothing to practise. The words that you lose will wait for you here.",
      count: (words: number) => `${counted(words, "word")} to practise.`,
      words: "Words to practise",
      wordsSummary: "see them, or drop one",
      chooseToDrop: "Choose a word to drop",
      drop: (word: string) => `Drop "${word}"?`,
    },
    lesson: {
      title: "Lesson",
      summary: "once through a list, with a report",
      rules: (lives: number) =>
        `Go once through a list, with ${counted(lives, "life", "lives")} for each word. A lost word does not end the lesson. At the end there is a report of every word, and you can play the missed ones again.`,
    },
    teams: {
      title: "Teams",
      summary: "a lesson for two to six teams",
      rules: (lives: number) =>
        `Teams go through a list, sharing ${counted(lives, "life", "lives")} for each word, and the turn passes after every guess. A hit scores a point for each place that it shows. Solving scores the places still hidden and two more.`,
      prompt: "Teams",
      usual: ["Red", "Blue"],
      howToName: (usual: readonly string[], edition: Edition) =>
        `Give the teams' names with commas between, or ${inTerminal(edition, "press Enter", "leave it empty")} for ${all(usual)}.`,
    },
    survival: {
      title: "Survival",
      summary: "how many words on ten lives?",
      rules: (lives: number) =>
        `You have ${lives} lives for the whole run, and each solved word gives two back, up to ${lives}. The words get harder, and the first lost word ends the run. Your best score is kept.`,
      isOver: (best: number) => `The run is over. Your best is ${counted(best, "word")}.`,
    },
  },

  checks: {
    tooLarge: "That number is too large.",
    notPositive: "Please give a positive whole number.",
    between: (least: number, most: number) =>
      `Please give a whole number from ${least} to ${number(most)}.`,
    oneOf: (choices: string) => `Choose one of ${choices}.`,
    emptyName: "A name cannot be empty.",
    longName: (most: number) => `A name has at most ${most} characters.`,
    tooFewNames: "Give two or more names with commas between, as in Ann,Bo,Cy.",
    sameNames: "Each player needs a different name.",
    tooManyTeams: (most: number) => `There can be at most ${most} teams.`,
    noList: "Name a file or a list.",
    notALanguage: "Use a language code such as es, sv or tr.",
    notADate: "Give a real date, such as 2026-03-14.",
  },

  setup: {
    doesNotApply: (options: readonly string[], mode: string) =>
      `${all(options)} ${options.length > 1 ? "do" : "does"} not apply to ${mode}.`,
    ageIsForBundled: "Your own list is played whole: age chooses only among the bundled words.",
    noWordsIn: (code: string) =>
      `The game has no words of its own in "${code}", so it deals its usual ones.`,
    noTranslations: (list: string) => `"${list}" has no translations, so it keeps its own clues.`,
    notInReverse: (count: number) =>
      `${entries(count)} cannot be played in reverse: that takes a short clue of its own.`,
    chooseCategory: "Choose a category",
    notOffered: (atLeast: number, names: readonly string[]) =>
      `With fewer than ${atLeast} words, not offered: ${andMore(names, 4, 3)}.`,
    length: "Word length",
    range: (from: number, to: number) => `${from} to ${to}`,
    lengthsAre: (ranges: readonly string[]) => `The lengths are ${all(ranges)}.`,
    noWordOf: (length: number) => `No word has ${counted(length, "letter")}.`,
    guesses: "Number of guesses",
    fairGuesses: (fair: number) => `Number of guesses (${fair} would be fair)`,
  },

  lesson: { start: "Start", startOrChange: "Start, or change something first" },

  jar: {
    title: "Predict: fill the jar",
    name: "typed words",
    how: "How will you fill the jar?",
    type: "Type words",
    file: "File",
    fileDetail: "load a list of your own",
    bundled: "Bundled words",
    bundledDetail: (letters: number) => `${letters} letters or more`,
    howToType: (edition: Edition) =>
      `Type one word at a time.${inTerminal(edition, " An empty line closes the jar.")}`,
    word: (count: number) => `Word ${count}`,
    isEmpty: "The jar is empty.",
    needsAWord: "The jar is empty. Type at least one word.",
    hasSpace: "it has a space, and Predict takes single words",
    turnedAway: (word: string, reason: string) => `"${word}" is turned away: ${reason}.`,
    hasIt: "That word is in the jar already.",
    phrases: (count: number) =>
      `Turned away ${entries(count)} with a space: Predict takes single words.`,
    holds: (count: number) => `The jar holds ${counted(count, "word")}.`,
  },

  secret: {
    word: "Secret word or phrase",
    clue: (edition: Edition) => `Clue (${inTerminal(edition, "Enter for none", "if you like")})`,
    unplayable: (reason: string) => `That secret cannot be played: ${reason}.`,
    longClue: (most: number) => `A clue has at most ${most} characters.`,
    clueHasAnswer: "That clue contains the answer, so it will show only at the end.",
  },

  board: {
    word: "Word",
    category: "Category",
    picture: "Picture",
    bank: "Letters Bank",
    incorrect: "Incorrect Letters",
    wrongWords: "Wrong words",
    guessed: "Guessed",
    none: "none",
    /** Each is followed by a space and the number. */
    left: {
      chances: "Chances left:",
      lives: "Lives left:",
      guesses: "Guesses left:",
      tries: "Tries left:",
    },
    /** "Letters Bank: A B C" */
    labelled: (label: string, value: string) => `${label}: ${value}`,
    level: (level: number, of: number) => `Level ${level} of ${of}`,
    progress: (word: number, of: number) => `Word ${word} of ${of}`,
    solved: (words: number) => `Words solved: ${words}`,
    scores: (scores: Scores) =>
      `Scores: ${scores.map(({ name, score }) => `${name} ${score}`).join(", ")}`,
    playersTurn: (name: string) => `${name}'s turn.`,
    teamsTurn: (name: string) => `Turn: ${name}`,
    seconds: (seconds: number) => `Seconds left: ${seconds}`,
    note: (note: string) => `Note: ${note}`,
    spelling: { british: "British spelling", american: "American spelling" },
    realHyphen: (mark: string, places: readonly number[]) =>
      `The ${mark} at ${positions(places)} is no hidden letter.`,
  },

  /** For screen readers. */
  spoken: {
    left: {
      chances: (count: number) => `${counted(count, "chance")} left.`,
      lives: (count: number) => `${counted(count, "life", "lives")} left.`,
      guesses: (count: number) => `${counted(count, "guess", "guesses")} left.`,
      tries: (count: number) => `${counted(count, "try", "tries")} left.`,
    },
    words: (count: number) =>
      `${["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"][count - 2] ?? count} words.`,
    letters: (count: number, spelled: string) => `${counted(count, "letter")}: ${spelled}.`,
    blank: "blank",
    blanks: (count: number) => `${count} blanks`,
    marks: {
      "-": "hyphen",
      "'": "apostrophe",
      ".": "full stop",
      ",": "comma",
      ":": "colon",
      "!": "exclamation mark",
      "?": "question mark",
      "&": "ampersand",
    },
  },

  guess: {
    prompt: "Guess a letter",
    wholeAnswer: "The whole answer",
    hit: (letter: string, places: readonly number[]) =>
      `Yes! ${letter} is at ${positions(places)}.`,
    miss: (letter: string) => `No ${letter} in this one.`,
    briefMiss: (letter: string) => `No ${letter}.`,
    repeat: (guess: string) => `${guess} was already chosen, and that costs a try.`,
    rightWord: "Yes, that is the answer!",
    wrongWord: (word: string) => `No, it is not ${word}.`,
  },

  refusals: {
    "already-chosen": (guess: string) => `${guess} was already chosen. Try another.`,
    empty: () => "That is not a letter: nothing was typed.",
    "not-a-letter": (guess: string) => `"${guess}" is not a letter.`,
    "not-in-alphabet": (letter: string) =>
      `${letter} is from another alphabet. Use a letter like those in the bank.`,
    "part-of-a-syllable": (jamo: string) => `${jamo} is only part of a syllable; type a whole one.`,
    "two-letters": (letter: string) => `${letter} plays as two letters; guess them one at a time.`,
    "several-letters": (_guess: string, edition: Edition) =>
      `One letter at a time.${inTerminal(edition, " Start with = to guess the whole answer, or type ? for a hint.")}`,
    "too-long": () => "That is too long to be the answer.",
    "game-over": () => "This game is over.",
  },

  play: {
    thereIsAClue: (edition: Edition) =>
      `There is a clue: ${inTerminal(edition, "?", "a hint")} shows it.`,
    clue: (clue: string) => `Clue: ${clue}`,
    hint: (letter: string, odds: string, isEstimate: boolean) =>
      `Hint: try ${letter}. Its odds are ${isEstimate ? "about " : ""}${odds}.`,
    noHintsLeft: (hints: number) =>
      hints === 0 ? "This game has no hints." : `No hints left: a game has ${hints}.`,
    noHintInAlphabet: "The computer knows no words in this alphabet, so it has no hint.",
    theWordWas: (answer: string) => `The word was: ${answer}`,
    asWritten: (word: string) => `As written: ${word}`,
    itsClue: (clue: string) => `Its clue: ${clue}`,
    nextLevel: (level: number) => `Solved! On to level ${level}.`,
    youWin: (remark: string) => `YOU WIN! ${remark}`,
    youLose: (remark: string) => `YOU LOSE. ${remark}`,
    solved: "Solved!",
    notSolved: "Not solved this time.",
    gaveUp: "You gave up.",
    timeIsUp: "Time is up.",
    again: "Play again?",
    backToYours: (mode: string) => `Back to your game of ${mode}.`,
    backTo: (name: string, mode: string) => `Back to ${name}'s game of ${mode}.`,
    nothingToContinue: "There is no unfinished game to continue.",
    movedOnElsewhere: (edition: Edition) =>
      `This game has moved on in another ${inTerminal(edition, "terminal", "tab")}, so that move was not played. Here it is as it now stands.`,
    finishedElsewhere: (edition: Edition) =>
      `This game was finished in another ${inTerminal(edition, "terminal", "tab")}, and counts as it ended there.`,
  },

  paused: {
    title: "Paused",
    whatNow: "What now?",
    keepPlaying: "Keep playing",
    leave: "Leave for now",
    leaveDetail: "Continue brings it back",
    giveUp: "Give up",
    isALoss: "counts as a loss",
    losesWord: "loses this word",
    stop: "End the lesson",
    stopDetail: "gives up this word, and shows the report",
  },

  computer: {
    howLong: "How many letters has your word?",
    tooLong: (most: number) => `A word has at most ${most} letters.`,
    howToAnswer: (edition: Edition) =>
      inTerminal(
        edition,
        "Answer with positions, such as 2 5, or no. Type undo to take an answer back.",
        "Tap each place where the computer's letter goes, or press its number.",
      ),
    guesses: (letter: string) => `Computer guesses ${letter}. Where?`,
    /** Typed in a terminal, whole or by the first letter. */
    typedAnswers: { absent: "no", undo: "undo" },
    weighing: (words: number) => `The computer is weighing ${counted(words, "word")}.`,
    goesBySpelling: "No word that the computer knows fits; it goes by spelling.",
    givesUp: "The computer gives up.",
    whatWasIt: "What was your word?",
    wrongLength: (letters: number, edition: Edition) =>
      `Your word has ${counted(letters, "letter")}.${inTerminal(edition, " Type it, or undo.")}`,
    noUndo: "There is no answer to take back.",
    noLetterLeft: "That cannot be: no other letter is left for the rest.",
    noSuchPosition: (last: number) => `That cannot be: the positions run from 1 to ${last}.`,
    positionTaken: (position: number, letter: string) =>
      `That cannot be: position ${position} is already ${letter}.`,
    youSaid: (letter: string, said: readonly number[], truth: readonly number[]) => {
      const where = (places: readonly number[]) =>
        places.length > 0 ? `at ${positions(places)}` : "not in it";
      return `You said that ${letter} was ${where(said)}, but it is ${where(truth)}.`;
    },
    neverHeardOf: "The computer had never heard of that word.",
    beaten: "You beat the computer.",
    found: "The computer found your word.",
    misled: "The computer was misled, so this one goes to it.",
  },

  review: {
    /** Offered beside yes and no, so it must start with a letter of its own. */
    title: "Review",
    elsewhere: "Records, in the main menu, has a review of this game.",
    offer: "Review your last game?",
    noGame: "There is no finished game to review yet.",
    noDaily: (date: string) => `The word for ${date} has not been played to its end.`,
    noGuesses: "That game has no guesses to go over.",
    unknownAlphabet: "The computer knows no words in this alphabet.",
    heading: (word: string, solved: boolean, mode: string) =>
      `${word}: ${solved ? "solved" : "lost"}, ${mode}`,
    columns: {
      guess: "Guess",
      fit: "Words that fit",
      yourOdds: "Your odds",
      itsOdds: "Its odds",
      best: "Best guess",
    },
    outcomes: {
      hit: "hit",
      miss: "miss",
      repeat: "again",
      "right-word": "right",
      "wrong-word": "wrong",
    },
    skill: (skill: number) =>
      `Skill: ${skill} of 100. That is how near your guesses came to the best, apart from luck.`,
    nearlyTurned: (guess: string, odds: string, best: string, bestOdds: string) =>
      `Well solved. It nearly turned at ${guess}: it had odds of ${odds}, where ${best} had ${bestOdds}.`,
    turned: (guess: string, odds: string, best: string, bestOdds: string) =>
      `A good try. The game turned at ${guess}: it had odds of ${odds}, where ${best} had ${bestOdds}.`,
    wellPlayed: "Well played: the game never turned against you.",
    badLuck: "Bad luck: your guesses were sound, and the game turned on chance.",
    goodStart: "A good start: no letter of yours missed.",
    key: "The best guess is the letter least likely to lose the game.",
  },

  report: {
    title: "Report",
    none: "There is no lesson to report on yet.",
    columns: { word: "Word", result: "Result", misses: "Misses", help: "Help" },
    solved: "solved",
    missed: "missed",
    solvedOf: (solved: number, of: number) => `Solved ${solved} of ${of}`,
    winner: (team: string) => `The winner is ${team}!`,
    tie: (teams: readonly string[]) => `It is a tie between ${all(teams)}.`,
    playMissed: "Play the missed words?",
  },

  records: {
    title: "Records",
    none: "No games have been finished yet.",
    everyone: "Players on this machine",
    columns: {
      name: "Name",
      wins: "Wins",
      losses: "Losses",
      won: "Won",
      bestStreak: "Best streak",
      mode: "Mode",
      date: "Date",
      result: "Result",
      word: "Word",
      misses: "Misses",
      words: "Words",
      best: "Best score",
    },
    thisSitting: (wins: number, losses: number) => `Wins: ${wins}, Losses: ${losses}`,
    tally: (wins: number, losses: number) =>
      `${counted(wins, "win")}, ${counted(losses, "loss", "losses")}`,
    allTime: (tally: string, name?: string) => `All time${name ? ` for ${name}` : ""}: ${tally}`,
    streak: (current: number, best: number) => `Winning streak ${current}, best ${best}.`,
    dailyStreak: (current: number, best: number, language?: string) =>
      `Daily streak${language ? ` (${language})` : ""} ${current}, best ${best}.`,
    helped: (games: number) => `${counted(games, "helped game")}.`,
    missesChart: "Misses in a won word",
    recent: "Recent games",
    result: (won: boolean, helped: boolean) => `${won ? "won" : "lost"}${helped ? ", helped" : ""}`,
    bests: "Best scores",
  },

  backup: {
    written: (file: string, games: number, lists: number) =>
      `Saved ${counted(games, "game")}, ${counted(lists, "list")} and the settings in ${file}.`,
    merged: (games: number, lists: number) =>
      `Added ${counted(games, "game")} and ${counted(lists, "list")}. Nothing that was here has changed.`,
  },

  settings: {
    title: "Settings",
    chooseWhat: "Choose what to change",
    chooseOne: "Choose one",
    name: "Name",
    useScreenReader: "Use screen-reader mode?",
    names: {
      player: { label: "Player", about: "Wins, losses and streaks are kept under this name." },
      switchPlayer: { label: "Switch player", about: "Each player has their own settings." },
      theme: { label: "Theme", about: "The picture that grows with every miss." },
      difficulty: {
        label: "Difficulty",
        about:
          "Words are drawn from the easiest, middle or hardest third of the list, or from all of it.",
      },
      accessible: {
        label: "Screen-reader mode",
        about:
          "Short sentences, with no picture and no redrawing. A change applies from the next start.",
      },
      age: {
        label: "Age",
        about: "Only words that a child of this age knows. Under 8, the clue comes first too.",
      },
      uiLang: { label: "Language", about: "The language of the menus and messages." },
      lang: { label: "Words in", about: "The language of the words to guess." },
      clueLang: {
        label: "Clues in",
        about:
          "For learning a language: a word's clue is its translation. With Clue first, it shows from the start.",
      },
      clueFirst: { label: "Clue first", about: "The clue or picture shows from the start." },
      hints: { label: "Hints", about: "How many hints a game has." },
      reverse: { label: "Reverse", about: "Words and clues change places." },
      exact: { label: "Exact accents", about: "Each accented letter is a key of its own." },
      seconds: { label: "Clock", about: "The time for each word in Lesson, Teams and Survival." },
      count: { label: "Words", about: "How many of the list's words to play." },
      inOrder: { label: "Order", about: "The order in which the words come." },
      lives: { label: "Lives", about: "How many misses lose a word." },
    },
    values: {
      on: "on",
      off: "off",
      themes: { gallows: "gallows", snowman: "snowman", balloons: "balloons" },
      difficulties: { easy: "easy", medium: "medium", hard: "hard", any: "any" },
      age: (years: number) => `age ${years}`,
      anyAge: "any age",
      seconds: (seconds: number) => `${seconds} seconds`,
      likeTheInterface: "the menus' language",
      likeTheWords: "the words' language",
      inOrder: "as listed",
      shuffled: "shuffled",
      lives: (lives: number) => counted(lives, "life", "lives"),
      words: (words: number) => counted(words, "word"),
      allWords: "all",
    },
  },

  /** Seeing how a list was read, and changing that. */
  mending: {
    beginsWith: (entries: readonly string[]) => `As read, the list begins: ${entries.join("; ")}.`,
    entry: (word: string, clue?: string, category?: string) =>
      `"${word}"${clue ? ` with the clue "${clue}"` : ""}${category ? ` in ${category}` : ""}`,
    mend: "Mend it",
    mendDetail: "change how it is read",
    tryAgain: "To choose its encoding or separator here, give the same file again.",
    whatToChange: "What should change?",
    done: "It is right now",
    options: {
      wordColumn: "Word column",
      clueColumn: "Clue column",
      categoryColumn: "Category column",
      header: "Header",
      separator: "Separator",
      encoding: "Encoding",
      lang: "Language",
    },
    column: (number: number, name: string) => `Column ${number}${name ? `, ${name}` : ""}`,
    allColumns: "All columns",
    noColumn: "None",
    headings: "The headings",
    hasHeader: "The first row names the columns",
    hasNoHeader: "The first row is an entry",
    separators,
    encodings,
    other: "Something else",
    languageCode: "Language code, such as es",
    exported: (summary: string, file: string) => `Wrote ${summary} to ${file}.`,
    unchanged: (name: string) => `"${name}" was not changed.`,
  },

  lists: {
    file: "File",
    fileHelp: (edition: Edition) =>
      `A note, a spreadsheet (.xlsx or .csv), a flash-card export or a KHangMan file will do.${inTerminal(edition, " Type its path or drag it into this window. The name of a saved list works too.")}`,
    skipped: (count: number, edition: Edition) =>
      `Skipped ${entries(count)} of the list; ${inTerminal(edition, 'the "words show" command', "the Lists page")} says why.`,
    summary: (name: string, size: number, skipped: number) =>
      `${name}: ${entries(size)}${skipped > 0 ? `, ${skipped} skipped` : ""}`,
    columns: {
      word: "Word",
      clue: "Clue",
      category: "Category",
      line: "Line",
      skipped: "Skipped",
      reason: "Reason",
      name: "Name",
      kind: "Kind",
      entries: "Entries",
    },
    kinds: { category: "category", dictionary: "dictionary", saved: "saved" },
    load: "Load a word list",
    loadDetail: "play your own words",
    nowPlaying: (summary: string) => `now ${summary}`,
    emptyGoesBack: "An empty answer goes back to the bundled words.",
    usesBundled: "Games now use the bundled words.",
    uses: (name: string) => `Games now use the list "${name}".`,
    playOnce: "Play it this time",
    save: "Save it too",
    saveDetail: "as a category for next time",
    check: "Check it",
    checkDetail: "shows what was read",
    nameOr: (usual: string) => `Name (Enter for ${usual})`,
    savedAs: (name: string) => `Saved as "${name}".`,
    added: (summary: string) => `Saved ${summary}. Play it in Levels, or give its name to --words.`,
    removed: (name: string) => `Removed "${name}".`,
  },

  terminal: {
    mainMenu: "Main menu",
    mainMenuOf: (game: string) => `${game}: main menu`,
    howToPlay: (back: string) =>
      `Type = and the whole answer to solve, ? for a hint, or ${back} to stop.`,
    emptyRepeats: "An empty answer repeats the state.",
    couldBe: (typed: string, labels: readonly string[]) => `"${typed}" could be ${any(labels)}.`,
    nothingChosen: "Nothing was chosen.",
    notAChoice: (typed: string) => `"${typed}" is not one of the choices.`,
    typeAKey: (keys: readonly string[]) => `Type ${any(keys)}.`,
    typeANumber: (last: number) => `Type a number from 1 to ${last}, or a name.`,
    printedAgain: "(Printed again when you exit, ready to copy.)",
    pasteIsNoGuess: "A paste is no guess. Press = first to paste a whole answer.",
    typeAnyLetter: "type any letter",
    placeInMenu: (item: number, of: number) => `${item} of ${of}`,
    /** The last row of the full screen: what is on a key, and what it does. */
    keyNames: {
      letter: "letter",
      enter: "enter",
      escape: "esc",
      pageDown: "pgdn",
      interrupt: "ctrl-c",
    },
    keys: {
      guess: "guess",
      solve: "solve",
      hint: (left: number) => `hint (${left})`,
      menu: "menu",
      back: "back",
      exit: "exit",
      done: "done",
      move: "move",
      choose: "choose",
      pick: "pick",
      scroll: "scroll",
      goOn: "go on",
    },
  },

  solve: {
    tryLetter: (letter: string, odds: string) => `Try ${letter}: its odds are ${odds}.`,
    fit: (count: number, examples: readonly string[]) =>
      `${counted(count, "word fits", "words fit")}${count > examples.length ? ", such as" : ":"} ${all(examples)}.`,
    /** For words that are counted but may not be shown. */
    fitUnnamed: (count: number) => `${counted(count, "word fits", "words fit")}.`,
    noneFits: "No word in the list fits, so that is an estimate.",
  },

  /** `hangman --help`, and what the command says of wrong usage. */
  help: {
    about: "Guess the word, one letter at a time. With no command, opens the main menu.",
    titles: {
      "Usage:": "Usage:",
      "Arguments:": "Arguments:",
      "Options:": "Options:",
      "Global Options:": "Global Options:",
      "Commands:": "Commands:",
      "Examples:": "Examples:",
    },
    /** What stands between brackets, as in `--words <file|name>`. */
    placeholders: {
      options: "options",
      command: "command",
      file: "file",
      name: "name",
      code: "code",
      column: "column",
      text: "text",
      level: "level",
      names: "names",
      letters: "letters",
      address: "address",
      pattern: "pattern",
      mode: "mode",
    },
    inExamples: { category: "animals", file: "spelling.xlsx", players: "Ann,Bo,Cy" },
    examples: {
      menu: "open the main menu",
      web: "play in a browser",
      levels: "five words about animals",
      classic: "play your own list",
      party: "take turns to set a secret",
      solve: "ask for the best next letter",
    },
    commands: {
      help: "display help for command",
      continue: "resume the newest unfinished game",
      review: "go over the last finished game, guess by guess",
      report: "the last lesson, word by word",
      share: "a list and a lesson's options, as a game file or a link",
      web: "serve the browser edition, and open it",
      solve: "the best next letter; _ or . is a hidden one",
      words: "list, show, add or remove word lists",
      wordsList: "the bundled and saved lists",
      wordsShow: "what a list holds and what was skipped",
      wordsAdd: "save a list",
      wordsEdit: "change a saved list in $VISUAL or $EDITOR",
      wordsExport: "write a list as CSV",
      wordsRemove: "delete a saved list",
      stats: "wins, losses and streaks",
      rules: "the rules of every mode, or of one",
      backup: "write the records, lists and settings to one file",
      restore: "merge such a file into what is here",
    },
    options: {
      version: "output the version number",
      words: "play a file, a saved list or a bundled category",
      lang: "the language of the words, such as es",
      encoding: "the file's encoding, if it is not UTF-8",
      separator: "what stands between word and clue: tab, comma, none, any text...",
      wordColumn: "the words' column, by number or name, or all",
      categoryColumn: "the categories' column, or none",
      clueColumn: "the clues' column, by number or name",
      header: "the table's first row is a header",
      noHeader: "the table has no header",
      difficulty: "a third of the list: easy, medium, hard",
      age: "only words that a child of this age knows",
      clueFirst: "show the clue from the start",
      hints: "how many hints a game has, from 0 to 3",
      reverse: "swap words and clues",
      exact: "each accented letter is a key of its own",
      uiLang: "the language of the interface",
      clueLang: "give a word's translation as its clue",
      player: "whose record this is",
      seed: "the same seed and answers give the same game",
      theme: "the picture: gallows, snowman, balloons",
      plain: "line mode instead of the full screen",
      accessible: "line mode for screen readers",
      category: "the category to play",
      lives: "how many misses lose the game",
      length: "how many letters the word has",
      players: "the players, as Ann,Bo,Cy",
      date: "an earlier day's word",
      code: "a code to play; leave it out to make one",
      count: "how many of the words to play",
      inOrder: "keep the list's order",
      teams: "the teams, as Red,Blue",
      seconds: "the time for each word",
      misses: "the letters that missed",
      name: "its name; the file's by default",
      replace: "replace a saved list of that name",
      out: "write a game file, which opens in a browser",
      base: "print a link to the game hosted at this address",
      port: "the port; each has records of its own",
      host: "the address to listen on; 0.0.0.0 lets your network in",
      noOpen: "do not open a browser",
      json: "print JSON",
      csv: "print CSV for a spreadsheet",
    },
    /** `what` is the command, option or argument as it is written. */
    wrong: {
      unknownCommand: (what: string) => `Unknown command '${what}'`,
      unknownOption: (what: string) => `Unknown option '${what}'`,
      missingArgument: (what: string) => `Missing required argument '${what}'`,
      optionMissingArgument: (what: string) => `Option '${what}' argument missing`,
      excessArguments: (what: string) => `Too many arguments for '${what}'`,
    },
    didYouMean: (problem: string, likely: readonly string[]) =>
      `${problem}. Did you mean ${any(likely)}?`,
    seeHelp: (problem: string) => `${problem}; see "hangman --help".`,
    invalidValue: (flags: string, value: string, reason: string) =>
      `Option '${flags}' argument '${value}' is invalid. ${reason}`,
    keptByNpm: (options: readonly string[]) =>
      `npm kept ${all(options)} for itself, so the game has not started. Put "--", with its quotes, before the options: npm start "--" --accessible`,
    cannotPrint: (code: string) =>
      `The output could not be written (${code}); check that there is room where it is going.`,
    crashed: (error: string) => `Something went wrong in the game (${error}); please report it.`,
  },

  /** The browser edition's own controls. What is said about play is shared with the terminal. */
  web: {
    pages: "Pages",
    close: "Close",
    goOn: "Next",
    done: "Done",
    ok: "OK",
    add: "Add",
    chooseFile: "Choose a file",
    showSecret: "Show the secret",
    wordsSoFar: (count: number) => `${counted(count, "word")} so far.`,

    problem: "That did not work",
    noSuchPage: "There is no page at this address. It may have been mistyped or cut off.",
    unexpected: (detail: string) => `Something went wrong in the game: ${detail}`,
    goHome: "Go to the home page",
    /** The build writes these two into the page, for when the game cannot run. */
    needsScript:
      "Hangman needs JavaScript. On a phone, open it from a web address, not from a file.",
    cannotStart: "Hangman could not start. The file may be cut short, or this browser too old.",
    storageRefused:
      "This browser is not letting the game save. You can play, but nothing is kept once the page is closed.",

    /** For screen readers. */
    usedKey: {
      hit: (guess: string) => `${guess}, right`,
      miss: (guess: string) => `${guess}, wrong`,
    },
    hint: "Hint",
    hintsLeft: (count: number) => `Hint: ${count} left`,
    solve: "Solve",
    type: "Type",
    letterOrAnswer: "A letter, or the whole answer",
    sayWord: "Say the word",
    sound: "Sound",
    fullScreen: "Full screen",
    scores: "Scores",

    position: (number: number) => `Position ${number}`,
    notInWord: (letter: string) => `No ${letter} in my word`,
    allMarked: (letter: string) => `That is every ${letter}`,
    undo: "Undo",
    thinking: "Thinking…",

    reviewKey: "A bar is how likely a guess was to be right. The dotted outline is the best guess.",
    copy: "Copy",
    copied: "Copied.",
    selected: "The text is selected. Copy it with your browser's menu.",
    share: "Share",
    dailyResult: "Your result, to share",
    challengeLink: "Send this link to a friend",
    challengeCode: "The code",
    howToPlayCode: "A friend can enter the code under Challenge, in a browser or in a terminal.",
  },

  /** The browser edition's pages for lists, records, settings and rules. */
  pages: {
    /** On the home page, side by side on a phone: keep them short. */
    links: { rules: "Rules", records: "Records", lists: "Lists", settings: "Settings" },
    play: "Play",
    cancel: "Cancel",

    records: {
      whose: "Whose records",
      byMode: "Wins and losses by mode",
      missesBar: (misses: number, isOrMore: boolean, words: number) =>
        `${counted(words, "word")} solved with ${counted(misses, "miss", "misses")}${isOrMore ? " or more" : ""}`,
      reviewSummary: "the last game, guess by guess",
      everyone: "Players on this device",
    },

    calendar: {
      title: "Daily calendar",
      summary: "play or look back at any day",
      earlier: "Earlier month",
      later: "Later month",
      howItCounts:
        "Choose a day to play its word, or to review it. Only today's word adds to your streak.",
    },

    settings: {
      groups: {
        look: "Look and sound",
        words: "Words",
        languages: "Languages",
        learning: "Learning",
      },
      whoPlays: "Who is playing?",
      licences: "Licences of the fonts, word data and libraries",
      newPlayer: "New player",
      aboutSound: "A few soft notes for hits, misses and wins.",
      keyboard: { label: "Letter order", about: "How the keys of the Letters Bank are laid out." },
      keyboards: { alphabet: "A to Z", rows: "Like a keyboard" },
    },

    backup: {
      title: "Backup",
      about:
        "Records, lists and settings are kept only in this browser. A backup takes them to another device, or to the terminal game. Restoring one only adds what is missing.",
      download: "Download a backup",
      restore: "Restore a backup",
      mayBeCleared: "A browser may clear the game's data when it has not been played for a while.",
      persist: "Ask the browser to keep it",
      isPersistent: "This browser has agreed to keep the game's data until you clear it.",
      notPersistent: "The browser has not agreed, so download a backup now and then.",
      tooLarge: (file: string, megabytes: number) =>
        `${file} is over the limit of ${megabytes} MB for a backup. Nothing has been changed.`,
    },

    lists: {
      title: "Word lists",
      newList: "A new list",
      paste: "Type or paste your words",
      pasteHelp: "One on each line, with a clue after a dash if you like.",
      example: "otter - a playful swimmer\nbadger\nred squirrel",
      usePasted: "Use these words",
      nothingPasted: "There are no words here yet. Type or paste some, or choose a file.",
      orFile: "Or use a file",
      fileHelp:
        "Drop it on this page: a Word document, a spreadsheet, a note, a web page, a flash-card export or a KHangMan file.",
      oneFile: "Drop one file at a time.",
      pastedName: "My words",
      yours: "Your lists",
      noneSaved: "The lists that you keep will be here.",
      size: (entries: number) => counted(entries, "entry", "entries"),
      notOpen: "That list was not kept, so it closed with the page. Open or paste it again.",

      reading: "Reading…",
      asRead: "The list as read",
      check: "Please check",
      assumed: "How it was read",
      skipped: (entries: number) => `${counted(entries, "entry", "entries")} skipped`,
      keepAs: "Keep it as",
      keep: "Keep",
      replace: "Replace that list",

      find: "Find in the list",
      rowsShown: (from: number, to: number, of: number) =>
        `${number(from)} to ${number(to)} of ${number(of)}`,
      noneFound: "Nothing in the list has that.",
      earlierRows: "Previous rows",
      laterRows: "Next rows",

      withOptions: "choose how many words, lives and a clock",
      withTeams: "name the teams, and choose words, lives and a clock",
      edit: "Edit",
      rename: "Rename",
      export: "Export",
      delete: "Delete",
      reallyDelete: (name: string) => `Delete "${name}"?`,
      deleteIsFinal: "This cannot be undone. Export the list first if you may want it again.",
    },

    mending: { title: "Change how it is read", reset: "Undo my changes" },

    editing: {
      title: (name: string) => `Edit "${name}"`,
      cell: (column: string, row: number) => `${column}, row ${row}`,
      addRow: "Add a word",
      removeRow: (row: number) => `Remove row ${row}`,
      undoRemoval: "Bring back the removed row",
      save: "Save",
      discard: "Discard changes",
      badRow: (row: number, reason: string) =>
        `Nothing was saved. Row ${row} cannot be played: ${reason}.`,
      longCell: (row: number, most: number) =>
        `Nothing was saved. The clue or category in row ${row} is over ${most} characters.`,
      noWords: "Nothing was saved. A list needs at least one word.",
      changedElsewhere:
        "Nothing was saved, because this list has changed in another tab. Save again to replace it with yours.",
    },
  },

  /** Sending a list home, printing it, and serving the browser edition. */
  sharing: {
    share: "Share",
    print: "Print",

    /** The teacher's page. */
    sending: {
      title: (list: string) => `Share "${list}"`,
      options: "Change the lesson",
      teamsHelp: "Teams, with commas between. Leave it empty for one player.",
      qr: "QR code",
      qrHelp: "Pupils scan it with a camera.",
      qrOf: (list: string) => `QR code for "${list}"`,
      enlarge: "Show it large",
      scanToPlay: "Scan to play",
      link: "Link",
      linkHelp: "The words are inside the link. Nobody needs an account.",
      file: "Game file",
      fileHelp:
        "The whole game with this list inside. It opens on a computer with no internet, but not on most phones.",
      saveFile: "Save the game file",
      tooLongForQr: "This list is too long for a QR code. Send the link, or the game file.",
      tooLongForLink: "This list is too long for a link or a QR code. Send the game file.",
      notHosted:
        "This copy of the game is on your device only, so nobody else could open a link to it. Send the game file, or share from a copy on a website to get a link and a QR code.",
    },

    /** How a shared lesson is played, each in a few words. */
    facts: {
      someWords: (count: number, of: number) => `${number(count)} of ${counted(of, "word")}`,
      hints: (hints: number) => (hints === 0 ? "no hints" : counted(hints, "hint")),
    },

    /** The pupil's page. */
    receiving: {
      intro: "A list of words for you to guess",
      keep: "Keep this list",
      kept: (name: string) => `It is in your lists as "${name}".`,
    },

    worksheet: {
      title: "Worksheet",
      /** Each is followed by a line to write on. */
      name: "Name",
      date: "Date",
      instruction: "Find each word. Write one letter on each line.",
      answers: (list: string) => `Answers: ${list}`,
      options: "Change the worksheet",
      firstLetter: "Show each first letter",
      wordBank: "List the words to choose from",
      chooseFrom: "Choose from these",
      noClues: (count: number) =>
        `${counted(count, "word has", "words have")} no clue, and ${count === 1 ? "shows" : "show"} every second letter instead.`,
    },

    report: { saveCsv: "Save as CSV" },

    /** `hangman share` and `hangman web`. */
    commands: {
      fileWritten: (file: string, words: number) =>
        `Saved ${file}, with ${counted(words, "word")}. It opens in a browser, with no internet.`,
      onlyHere: (address: string) =>
        `Nobody else can open ${address}. Give the address of a copy on a website, or use --out.`,
      notAnAddress: "Give the whole address of the game, such as https://example.org/hangman/.",
      notHtml: "Its name must end in .html, or a browser will not open it.",
      noHost: "Give an address of this machine, or 0.0.0.0 for all of them.",
      serving: (address: string) => `Play at ${address}`,
      onNetwork: (address: string) => `Others on your network can play at ${address}`,
      howToStop: "Press Ctrl+C to stop.",
      notOpened: "No browser could be started, so open that address yourself.",
    },
  },

  /** Why a file cannot be used, by the system's own words. Any other reason is given as it comes. */
  systemReasons: {
    "permission denied": "permission denied",
    "operation not permitted": "operation not permitted",
    "no such file or directory": "no such file or directory",
    "not a directory": "not a directory",
    "illegal operation on a directory": "illegal operation on a directory",
    "no space left on device": "no space left on device",
    "read-only file system": "read-only file system",
    "file too large": "file too large",
    "resource busy or locked": "resource busy or locked",
  },

  /** Problems and assumptions, each by its code. */
  notes: {
    verbatim: ({ text }: { text: string }) => text,

    damaged: ({ place }: Place) => `${place} is damaged.`,
    newerVersion: ({ place }: Place) => `${place} is from a newer version, and is left untouched.`,
    unreadable: ({ place, reason }: Place & { reason: string }) =>
      `${place} cannot be read (${reason}).`,
    cannotSave: ({ place, reason }: Place & { reason: string }, edition: Edition) =>
      inTerminal(
        edition,
        `Cannot save ${place} (${reason}); set HANGMAN_HOME to a folder that you can write to.`,
        "This browser cannot save the game: its storage is full or switched off.",
      ),
    newerGames: ({ place }: Place) =>
      `${place} has games from a newer version, left untouched and not counted.`,
    damagedLines: ({ place, lines }: Place & { lines: readonly number[] }) =>
      lines.length === 1
        ? `Line ${lines[0]} of ${place} is damaged and passed over.`
        : `Lines ${andMore(lines, 5)} of ${place} are damaged and passed over.`,
    damagedList: ({ place }: Place) => `${place} is damaged. Remove the list and add it again.`,
    newerList: ({ place }: Place) =>
      `${place} is from a newer version, and is left untouched. It cannot be used.`,
    passedOver: "It is passed over.",
    playGoesOn: "Play goes on without saving.",
    gamesNotCounted: "Earlier games are not counted.",
    noneToContinue: "No game can be continued.",
    defaultSettings: "The default settings are used.",

    noSuchList: ({ name }: Named, edition: Edition) =>
      `No file or list named "${name}" was found; check the spelling, or see the names ${inTerminal(edition, 'with "hangman words list"', "on the Lists page")}.`,
    isFolder: ({ file }: { file: string }) => `${file} is a folder; name a file of words.`,
    isNoFile: ({ file }: { file: string }) =>
      `${file} is not an ordinary file; name a file of words.`,
    overMegabytes: ({ file, megabytes }: { file: string; megabytes: number }) =>
      `${file} is over the limit of ${megabytes} MB; split it up.`,
    fileUnreadable: ({ file, reason }: { file: string; reason: string }) =>
      `${file} cannot be read (${reason}); check its permissions.`,
    cannotWrite: ({ file, reason }: { file: string; reason: string }) =>
      `${file} cannot be written (${reason}).`,
    badListName: ({ longest }: { longest: number }) =>
      `A list needs a name of 1 to ${longest} characters.`,
    nameTaken: ({ name }: Named) =>
      `A list named "${name}" is already saved; choose another name, or remove that list first.`,
    nameIsBundled: ({ name }: Named) => `"${name}" is a bundled list; choose another name.`,
    cannotRemoveBundled: ({ name }: Named) =>
      `"${name}" is a bundled list, and only saved lists can be removed; "hangman words list" shows them.`,
    noSavedList: ({ name }: Named, edition: Edition) =>
      `No saved list is named "${name}"${inTerminal(edition, '; "hangman words list" shows them')}.`,

    badOption: ({ option, value, reason }: { option: string; value: string; reason: string }) =>
      `The address has "${value}" for ${option}. ${reason}`,
    noSuchMode: ({ name, modes }: Named & { modes: readonly string[] }) =>
      `There is no mode "${name}"; choose ${any(modes)}.`,
    noSuchCategory: ({ wanted, names }: { wanted: string; names: readonly string[] }) =>
      `There is no category "${wanted}"; choose ${any(names)}.`,
    smallCategory: (data: Named & { title: string; atLeast: number; size: number }) =>
      `${data.title} needs ${counted(data.atLeast, "different word")}, but "${data.name}" has only ${entries(data.size)}; add more, or play Classic.`,
    noSuchLength: (data: { length: number; ranges: readonly string[] }, edition: Edition) =>
      `No word has ${counted(data.length, "letter")}; ${inTerminal(edition, "give --length one of", "the lengths are")} ${all(data.ranges)}.`,
    onlyPhrases: ({ name }: Named) =>
      `This game needs single words, but "${name}" has only phrases; play Classic with it.`,
    onlyPhrasesForJar: ({ name }: Named) =>
      `Predict needs single words, but every entry of "${name}" has a space; play Classic with it.`,
    noReverse: ({ name }: Named) =>
      `No entry of "${name}" can be played in reverse: that takes a short clue for each word.`,
    noneForAge: ({ name, age }: Named & { age: number }) =>
      `"${name}" has no words for a child of ${age}; choose another list.`,
    futureDate: ({ date }: { date: string }) =>
      `${date} has not come yet; give today's date or an earlier one.`,
    badCode: "That is not a valid Challenge code; check it for a mistyped or missing character.",
    newerCode: "That code is mistyped or from a newer version; check it, or update the game.",
    longPattern: ({ most }: { most: number }) =>
      `That pattern is too long: no entry has more than ${most} characters.`,
    noBlank: "The pattern has no hidden letter; write _ or . for each, as in _A__.",
    missInPattern: ({ letter }: { letter: string }) =>
      `${letter} cannot be both a miss and in the pattern.`,
    badShare:
      "This shared list is damaged: its link may have been cut off or mistyped. Ask for it again.",
    newerShare:
      "This link is mistyped, or its list is from a newer version of the game. Check the link, or reload the page while online.",
    largeShare: ({ megabytes }: { megabytes: number }) =>
      `This list is over the limit of ${megabytes} MB for sharing; it must be split up.`,
    howToShare: "Give --words, and either --out for a game file or --base for a link.",
    tooLongForLink: "This list is too long for a link; use --out to make a game file.",
    notAGameFile: ({ file }: { file: string }) =>
      `${file} is there already, and is no game file; choose another name.`,
    portTaken: ({ port }: { port: string }) =>
      `Port ${port} is in use. If the game is being served already, open it there; if not, choose another with --port.`,
    cannotListen: ({ host, port, reason }: { host: string; port: string; reason: string }) =>
      `The game cannot be served at ${host}, port ${port} (${reason}); check --host and --port.`,
    oneFormat: "Give --json or --csv, not both.",
    noSuchFile: ({ file }: { file: string }) => `There is no file named "${file}".`,
    notABackup: ({ file }: { file: string }) =>
      `${file} is damaged, or is no backup of this game. Nothing has been changed.`,
    newerBackup: ({ file }: { file: string }) =>
      `${file} is from a newer version; update the game first. Nothing has been changed.`,
    wouldOverwrite: ({ file }: { file: string }) =>
      `${file} is there already, and is no backup; choose another name.`,

    // Reading a word list. In a page, the choices stand beside the list as read.
    ...reasons,

    otherFormat: ({ file, extension }: File & { extension: string }, edition: Edition) =>
      `${file} is a .${extension} file, which cannot be read; ${inTerminal(
        edition,
        "copy the words and paste them into a text file, or save it as plain text, CSV, .docx or .xlsx.",
        "copy the words and paste them here.",
      )}`,
    unknownEncoding: ({ label }: { label: string }) =>
      `"${label}" is not a known encoding; try windows-1252 or utf-16le.`,
    notInEncoding: (
      { file, encoding, line }: File & { encoding: string; line: number },
      edition: Edition,
    ) =>
      `${file} is not valid ${encoding} text at line ${line}; ${inTerminal(
        edition,
        "save it as UTF-8, or name its encoding, as in --encoding windows-1252 (Western European), windows-1250 (Central European), windows-1251 (Cyrillic) or utf-16le.",
        "save it as UTF-8, or choose its encoding, such as Windows-1252 (Western European), Windows-1250 (Central European) or Windows-1251 (Cyrillic).",
      )}`,
    badSeparator:
      "A separator is a name such as tab, or 1 to 20 characters with no quotation mark or line break.",
    strayQuote: ({ file, line }: File & { line: number }) =>
      `${file} has a stray quotation mark on line ${line}; close it, or put the whole cell in quotes and double those inside ("").`,
    badXml: ({ file, line, tag }: File & { line: number; tag: string }) =>
      `${file} is not well-formed XML (line ${line}: <${tag}> is not closed or not opened); save it again from the program that made it.`,
    badJson: ({ file, line }: File & { line?: number }) =>
      `${file} is not valid JSON${line ? ` at line ${line}` : ""}; look for a missing or extra comma, bracket or quotation mark.`,
    notKvtml: ({ file }: File) => `${file} is XML but not KVTML; save it as plain text or CSV.`,
    damagedWorkbook: ({ file }: File) =>
      `${file} is damaged, locked or not a workbook; save it again from your spreadsheet, as .xlsx or CSV.`,
    damagedDocument: ({ file }: File) =>
      `${file} is damaged, locked or not a Word document; save it again as .docx, or copy the words and paste them.`,
    noSuchColumn: (
      data: File & {
        sheet?: string;
        role: "word" | "clue" | "category";
        name: string;
        width: number;
        names: string[];
      },
      edition: Edition,
    ) => {
      const { file, sheet, role, name, width, names } = data;
      const others = names.length > 0 ? `, or one of ${any(names)}` : "";
      return `${sheet ? `The sheet "${sheet}" of ${file}` : file} has no column "${name}"; ${inTerminal(
        edition,
        `give --${role}-column a number from 1 to ${width}${others}.`,
        "choose another.",
      )}`;
    },
    noWordToPlay: ({ file, line, reason }: File & { line?: number; reason?: string }) => {
      const why = Object.entries(reasons).find(([code]) => code === reason)?.[1];
      return `${file} has no word to play${why ? ` (line ${line} was skipped: ${why})` : ""}; put a word on each line.`;
    },

    tooManyEntries: ({ file, most }: File & { most: number }) =>
      `${file} is over the limit of ${number(most)} entries; split it up.`,
    tooManyCells: ({ file, most }: File & { most: number }) =>
      `${file} is over the limit of ${number(most)} cells, empty ones included; save the words alone as CSV.`,
    tooMuchText: ({ file, megabytes }: File & { megabytes: number }) =>
      `${file} is over the limit of ${megabytes} MB of text; split it up.`,
    tooLargeUnpacked: ({ file, megabytes }: File & { megabytes: number }) =>
      `${file} is over the limit of ${megabytes} MB unpacked; save the words alone as CSV.`,
    tooDeep: ({ file, most, format }: File & { most: number; format: string }) =>
      `${file} is over the limit of ${most} levels of ${format} nesting.`,

    exportIsCsv: ({ file }: File) => `A list is exported as CSV, so ${file} must end in .csv.`,
    notAnExport: ({ file }: File) =>
      `${file} already exists and is not an exported list; choose another name.`,
    noEditor:
      'No editor is set. Set VISUAL or EDITOR, as in EDITOR=nano, or use "words export" and then "words add --replace".',
    editorFailed: ({ editor }: { editor: string }) => `The editor "${editor}" failed.`,
    editKept: ({ reason, name, file }: File & { reason: string; name: string }) =>
      `${reason} The list "${name}" is as it was, and the edited text is kept in ${file}; save it with "words add", --name and --replace.`,

    columnsUsed: (
      data: {
        line?: number;
        isNamed: boolean;
        word: number;
        clue?: number;
        category?: number;
        hasUnused: boolean;
      },
      edition: Edition,
    ) => {
      const { line, isNamed, word, clue, category, hasUnused } = data;
      const start = line
        ? `Line ${line} is the header:`
        : isNamed
          ? "Of the named columns,"
          : "There is no header, so";
      const roles = [
        `column ${word} is the word`,
        ...(clue ? [`column ${clue} is the clue`] : []),
        ...(category ? [`column ${category} is the category`] : []),
      ];
      const flags = [
        "--word-column",
        "--clue-column",
        ...(line ? ["--no-header"] : isNamed ? [] : ["--header"]),
      ];
      const change = ` Change this with ${any(flags)}.`;
      return `${start} ${all(roles)}.${hasUnused ? " Other columns are not used." : ""}${inTerminal(edition, change, "")}`;
    },
    takenForTitle: ({ line, text }: Line) => `Line ${line}, "${text}", was taken for a title.`,
    clueCut: ({ line, most }: { line: number; most: number }) =>
      `The clue on line ${line} was cut to ${most} characters.`,
    cluesJoined: ({ word }: { word: string }) =>
      `"${word}" is there more than once, and its clues were joined.`,
    sheetHidden: ({ name }: { name: string }) => `The sheet "${name}" is hidden, and was not read.`,
    sheetOfRemarks: ({ name }: { name: string }) =>
      `The sheet "${name}" was taken for remarks, not words.`,
    sheetIsCategory: ({ name }: { name: string }) => `The sheet "${name}" is a category.`,
    cellsHidden: "Hidden rows and columns were not read.",
    partNotRead: ({ name }: { name: string }) => `The part named "${name}" was not read.`,
    optionNotUsed: ({ option }: { option: "encoding" | "separator" | "header" }) =>
      `This kind of file fixes its own ${option}, so that choice was not used.`,

    headerGuessed: guess(
      ({ line, text }: Line) => `Line ${line}, "${text}", was taken for the header.`,
      "If it is an entry, use --no-header.",
      "If it is an entry, turn the header off.",
    ),
    columnsAreCategories: guess(
      () => "Each column was taken for a category.",
      "To play just one, use --word-column.",
      "To play just one, choose it as the word column.",
    ),
    separatorGuessed: guess(
      ({ separator }: { separator: string }) =>
        `${separator === "gap" ? "A wide gap" : `"${separator}"`} was taken to part each word from its clue.`,
      "To keep the lines whole, use --separator none.",
      "To keep the lines whole, choose no separator.",
    ),
    linesInTwos: guess(
      () => "The lines stand in twos, and each was taken for a word.",
      "If the second is the first one's clue, use --separator newline.",
      'If the second is the first one\'s clue, choose the separator "The clue is on the next line".',
    ),
    commasPartWords: guess(
      () => "Commas were taken to part words.",
      "If each line is a word and its clue, use --word-column 1.",
      "If each line is a word and its clue, choose the comma as the separator.",
    ),
    commasPartClues: guess(
      () => "Each line was taken for a word, a comma and a clue.",
      "If both are words to play, use --word-column all.",
      "If both are words to play, choose all columns for the words.",
    ),
    spacesPartWords: guess(
      () => "Spaces were taken to part words.",
      "If each line is a word and its clue, use --separator space.",
      "If each line is a word and its clue, choose the space as the separator.",
    ),
    linesArePhrases: guess(
      () => "Each line was taken for one phrase. If it is several words, put commas between them.",
      "If it is a word and its clue, use --separator space.",
      "If it is a word and its clue, choose the space as the separator.",
    ),
    cluesBeneath: guess(
      () => "The line beneath each word was taken for its clue.",
      "If every line is an entry, use --separator none.",
      "If every line is an entry, choose no separator.",
    ),
    labelIsCategory: guess(
      ({ label }: { label: string }) =>
        `"${label}" was taken for the category of the words after it.`,
      "If it is a word and they are its clue, use --separator colon.",
      "If it is a word and they are its clue, choose the colon as the separator.",
    ),
    labelIsWord: guess(
      ({ label }: { label: string }) =>
        `"${label}" was taken for a word, and what follows for its clue.`,
      "If it is a category, use --category-column 1.",
      "If it is a category, choose column 1 as the category.",
    ),
    linesAreHeadings: guess(
      ({ line, text }: Line) =>
        `Line ${line}, "${text}", and those like it were taken for categories.`,
      "If they are words, use --category-column none.",
      "If they are words, choose no category column.",
    ),
    wordsLookUnsplit: guess(
      ({ text }: { text: string }) => `Entries such as "${text}" may hold more than a word.`,
      "Say what stands between word and clue with --separator.",
      "If so, choose the separator between word and clue.",
    ),
    muchLeftOut: guess(
      ({ count, of }: { count: number; of: number }) =>
        `Much of the list was left out: ${number(count)} of ${number(of)} entries.`,
      "Another --separator or --word-column may suit it.",
      "Another separator or word column may suit it.",
    ),
    clueRunsOn: ({ line }: { line: number }) =>
      `Line ${line} and any like it were taken for the rest of the clue above. If it is a word, put a blank line before it.`,
    oddLine: ({ line, text }: Line) =>
      `Line ${line}, "${text}", is unlike the others, but is played too. If it is a heading, end it with a colon; if it is part of a clue, join it to the line above.`,
  },
};

export type Text = typeof en;
