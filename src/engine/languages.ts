export const A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const GREEK = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ";
export const RUSSIAN = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";
export const CYRILLIC: ReadonlyMap<string, string> = new Map([
  ["ru", RUSSIAN],
  ["uk", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"],
  ["be", "АБВГДЕЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ"],
  ["bg", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ"],
  ["sr", "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ"],
  ["kk", "АӘБВГҒДЕЖЗИЙКҚЛМНҢОӨПРСТУҰҮФХҺЦЧШЩЪЫІЬЭЮЯ"],
  ["mk", "АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ"],
]);

const MARKED = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝĀĂĄĆĈĊČĎĐĒĖĘĚĜĞĠĢĤĦĪĮİĴĶĽĻŁŃŅŇŌŐŔŘŚŜŞŠŤŪŬŮŰŲŹŻŽƠƯȘȚ";
// These have no base letter in any language, so the collator cannot say whose they are.
const UNMARKED = new Map([
  ["is", "Þ"],
  ["az", "Ə"],
]);

/** "pt_BR" and "PT" are both "pt". Undefined if this is no language code. */
export function languageCode(tag: string): string | undefined {
  return /^([a-z]{2,3})(?:[-_@.].*)?$/i.exec(tag.trim())?.[1]?.toLowerCase();
}

/** In these languages I and İ are different letters, with ı and i as their small forms. */
export function hasDotlessI(language: string): boolean {
  return language === "tr" || language === "az";
}

interface LatinAlphabet {
  /** A to Z and the language's own letters, in its order. */
  readonly letters: string;
  /** The language's own letter that `letter` counts as, if any: Ö for Ő in Hungarian. */
  ownLetterFor(letter: string): string | undefined;
}

// English is given here because starting a collator takes about 20 ms.
const known = new Map<string, LatinAlphabet>([
  ["en", { letters: A_TO_Z, ownLetterFor: () => undefined }],
]);

export function latinAlphabet(language: string): LatinAlphabet {
  const alphabet = known.get(language) ?? askCollator(language);
  known.set(language, alphabet);
  return alphabet;
}

function askCollator(language: string): LatinAlphabet {
  const exact = new Intl.Collator([language, "en"]);
  const base = new Intl.Collator([language, "en"], { sensitivity: "base" });
  const equalTo = (letter: string) => (other: string) => base.compare(letter, other) === 0;
  const own: string[] = [];
  // Among letters that count as one, the native form sorts first: Ä in Swedish, Æ in Danish.
  for (const letter of [...MARKED, ...(UNMARKED.get(language) ?? "")].sort(exact.compare)) {
    if (![...A_TO_Z, "AE", ...own].some(equalTo(letter))) own.push(letter);
  }
  return {
    letters: [...A_TO_Z, ...own].sort(exact.compare).join(""),
    ownLetterFor: (letter) => own.find(equalTo(letter)),
  };
}
