// Turns a WordNet gloss into a one-line clue.

const MAX_LENGTH = 80;
/** Phrases that open extra detail, so the words before them are a whole thought. */
const ASIDE = /,? (?:especially|usually|typically|often|such as|e\.g\.|sometimes|particularly) /g;
/** A clue ending in one of these has been cut mid-thought. */
const DANGLING = /\b(?:an?|the|and|or|but|is|are|that|which|who|of|with|in|for|to|as|by|from)$/;
/** Brackets that hold a verb's object, as in "prevent (the plans) of", cannot simply be dropped. */
const NEEDED_BRACKETS =
  /\(([^()]*)\)(?= (?:of|to|from) *(?:;|$))|(?<=\bof )\(([^()]*)\)(?= *(?:;|$))/g;
/** Some glosses open with a note on how the word is used, which is not a meaning. */
const USAGE_NOTE = /^(?:(?:often )?used (?:of|as|to|especially)|of \w+$|(?:\w+ )+terms for)/i;

export function isWellFormed(clue: string): boolean {
  return clue.length <= MAX_LENGTH && /^[A-Z][A-Za-z0-9 ,;'/-]+[A-Za-z0-9]$/.test(clue);
}

/** True when the clue holds the word, alone or as the start of a longer one. */
export function givesAway(word: string, clue: string): boolean {
  // "In a fluent manner" explains nothing about "fluently".
  if (word.endsWith("ly") && /^In an? \w+ (?:manner|way|fashion)$/.test(clue)) {
    return clue.includes(` ${word.slice(0, 3)}`);
  }
  const ending = word.length > 3 ? "" : "(?:s|es|ed|ing)?\\b";
  return clue.toLowerCase().includes(word) && new RegExp(`\\b${word}${ending}`, "i").test(clue);
}

function shorten(text: string): string {
  if (text.length <= MAX_LENGTH) return text;
  const cuts = [...text.matchAll(ASIDE)].map((match) => text.slice(0, match.index));
  return cuts.find((cut) => cut.length >= 25 && !DANGLING.test(cut)) ?? text;
}

/** The gloss's first definition, or nothing when that cannot be made to fit. */
export function toClue(gloss: string): string | undefined {
  const [definition = ""] = gloss
    .replace(NEEDED_BRACKETS, "$1$2")
    .replace(/\([^()]*\)/g, "")
    .split(/[;:"]/);
  const text = shorten(definition.replace(/\s+/g, " ").replace(/ ,/g, ",").trim());
  const clue = text.charAt(0).toUpperCase() + text.slice(1).replace(/,? etc\.?$|[., ]+$/, "");
  return isWellFormed(clue) && !USAGE_NOTE.test(clue) ? clue : undefined;
}
