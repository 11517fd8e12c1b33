import type { Entry } from "../engine/entry.ts";
import { isPlain, type Letter, spell } from "../engine/spelling.ts";

/** In a pattern, a place whose letter is not showing. */
export const HIDDEN = 0;

/** A letter is its key's code point; anything that shows from the start is negative. */
export function codeOf({ shown, key }: Letter): number {
  return key ? key.codePointAt(0)! : -shown.codePointAt(0)!;
}

export function codesOf(text: string, language: string): number[] {
  if (!isPlain(text, language)) return spell(text, language).map(codeOf);
  const codes: number[] = [];
  for (let place = 0; place < text.length; place++) {
    const code = text.charCodeAt(place);
    const upper = code & ~32;
    codes.push(upper >= 65 && upper <= 90 ? upper : -code);
  }
  return codes;
}

export function placeCount(text: string, language: string): number {
  return isPlain(text, language) ? text.length : spell(text, language).length;
}

export interface Spelling {
  readonly entry: Entry;
  readonly codes: readonly number[];
}

export function spellingsOf(entries: readonly Entry[], language: string): Spelling[] {
  return entries.map((entry) => ({ entry, codes: codesOf(entry.word, language) }));
}

/** A letter already `chosen` cannot be in a hidden place: a hit shows everywhere at once. */
export function fitting(
  spellings: readonly Spelling[],
  pattern: readonly number[],
  chosen: ReadonlySet<number>,
): Spelling[] {
  return spellings.filter(({ codes }) => {
    for (let place = 0; place < pattern.length; place++) {
      const code = codes[place]!;
      const wanted = pattern[place]!;
      if (wanted === HIDDEN ? code < 0 || chosen.has(code) : code !== wanted) return false;
    }
    return true;
  });
}

/** For each letter not `chosen`, how many of the spellings have it: commonest first, then A to Z. */
export function letterCounts(
  spellings: readonly Spelling[],
  chosen: ReadonlySet<number>,
): [code: number, count: number][] {
  const tallies = new Map<number, { count: number; lastSeenIn: Spelling }>();
  for (const spelling of spellings) {
    for (const code of spelling.codes) {
      const tally = tallies.get(code);
      if (!tally) tallies.set(code, { count: 1, lastSeenIn: spelling });
      else if (tally.lastSeenIn !== spelling) {
        tally.count++;
        tally.lastSeenIn = spelling;
      }
    }
  }
  return [...tallies]
    .filter(([code]) => code > 0 && !chosen.has(code))
    .map(([code, { count }]): [number, number] => [code, count])
    .sort(([codeA, countA], [codeB, countB]) => countB - countA || codeA - codeB);
}
