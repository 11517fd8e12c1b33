import { UsageError } from "./errors.ts";
import { A_TO_Z, CYRILLIC, GREEK, languageCode, latinAlphabet, RUSSIAN } from "./languages.ts";
import { isPlain, spell } from "./spelling.ts";

/** The letters that a game takes. */
export interface Alphabet {
  /** A language code such as "es". It decides which accented letters are keys of their own. */
  readonly language: string;
  /** The full Letters Bank. */
  readonly letters: string;
  /** Whether words may hold letters beyond the bank, so that any letter can be typed. */
  readonly isOpen: boolean;
}

export const ENGLISH: Alphabet = { language: "en", letters: A_TO_Z, isOpen: false };

export function checkedLanguage(tag: string): string {
  const code = languageCode(tag);
  if (!code) throw new UsageError(`"${tag}" is not a language code; use one such as es, sv or tr.`);
  return code;
}

/** The bank holds whole alphabets, never just the letters in use: those would spell the answer. */
export function alphabetOf(words: Iterable<string>, language: string): Alphabet {
  const used = keysUsed(words, language);
  const inUse = (letters: string) => used.some((key) => letters.includes(key));
  const scripts = [latinAlphabet(language).letters, GREEK, cyrillicFor(used, language)];
  const letters = scripts.filter(inUse).join("");
  return { language, letters, isOpen: used.some((key) => !letters.includes(key)) };
}

/** Every plain word counts as an A, since one Latin letter brings in all of them. */
function keysUsed(words: Iterable<string>, language: string): string[] {
  const keys = new Set<string>();
  for (const word of words) {
    if (isPlain(word, language)) keys.add("A");
    else for (const { key } of spell(word, language)) if (key) keys.add(key);
  }
  return [...keys];
}

function cyrillicFor(used: readonly string[], language: string): string {
  const cyrillic = used.filter((key) => key >= "\u0400" && key <= "\u052f");
  const fitsAll = (letters: string) => cyrillic.every((key) => letters.includes(key));
  return CYRILLIC.get(language) ?? [...CYRILLIC.values()].find(fitsAll) ?? RUSSIAN;
}
