import { baseLanguage } from "./languages.ts";

const ROWS = new Map([
  ["en", "QWERTYUIOP ASDFGHJKL ZXCVBNM"],
  ["es", "QWERTYUIOP ASDFGHJKLÑ ZXCVBNM"],
  ["fr", "AZERTYUIOP QSDFGHJKLM WXCVBN"],
  ["de", "QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNM"],
  ["pt", "QWERTYUIOP ASDFGHJKLÇ ZXCVBNM"],
]);

/**
 * The letter rows of the language's usual keyboard, top first. A row may hold a letter that the
 * bank lacks, as Ç is unless accents are exact, and a bank may hold letters that no row has.
 */
export function keyboardRows(language: string): string[] | undefined {
  return ROWS.get(baseLanguage(language))?.split(" ");
}
