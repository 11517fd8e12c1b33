import { groupBy } from "../src/engine/basics/groups.ts";
import type { Position } from "../src/index.ts";

/** `fitting` spares the usual method a look-up. `playing` are the secrets, for keeping count only. */
export type Strategy = (
  position: Position & { pattern: string; misses: string },
  fitting: readonly string[],
  playing: readonly string[],
) => string;

/** The usual method: the letter that is in the most words that fit, A to Z on a tie. */
export const usual: Strategy = ({ pattern, misses }, fitting) => {
  const counts = new Map<string, number>();
  for (const word of fitting)
    for (const letter of new Set(word)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const open = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].filter(
    (letter) => !(pattern + misses).includes(letter),
  );
  return open.reduce((best, letter) =>
    (counts.get(letter) ?? 0) > (counts.get(best) ?? 0) ? letter : best,
  );
};

function reveal(pattern: string, word: string, letter: string): string {
  return [...pattern].map((shown, place) => (word[place] === letter ? letter : shown)).join("");
}

/** Plays every secret to its end. Games with the same board so far share one question. */
export function wordsLost(
  secrets: readonly string[],
  known: readonly string[],
  lives: number,
  strategy: Strategy,
): number {
  function lostFrom(
    pattern: string,
    misses: string,
    words: readonly string[],
    fitting: readonly string[],
  ): number {
    if (!pattern.includes("_")) return 0;
    if (misses.length === lives) return words.length;
    const letter = strategy({ pattern, misses, lives: lives - misses.length }, fitting, words);
    const fits = groupBy(fitting, (word) => reveal(pattern, word, letter));
    let lost = 0;
    for (const [next, family] of groupBy(words, (word) => reveal(pattern, word, letter))) {
      lost += lostFrom(
        next,
        next === pattern ? misses + letter : misses,
        family,
        fits.get(next) ?? [],
      );
    }
    return lost;
  }
  const blanks = (word: string) => "_".repeat(word.length);
  const byLength = groupBy(known, blanks);
  return [...groupBy(secrets, blanks)].reduce(
    (lost, [pattern, words]) => lost + lostFrom(pattern, "", words, byLength.get(pattern) ?? []),
    0,
  );
}

/** The usual guesser's misses against a keeper, which answers each letter with the next board. */
export function missesAgainst(
  words: readonly string[],
  keeper: (letter: string, families: Map<string, string[]>) => string,
): number {
  let [fitting, pattern, misses] = [words, "_".repeat(words[0]?.length ?? 0), ""];
  while (pattern.includes("_")) {
    const letter = usual({ pattern, misses }, fitting, fitting);
    const families = groupBy(fitting, (word) => reveal(pattern, word, letter));
    const next = keeper(letter, families);
    if (next === pattern) misses += letter;
    [fitting, pattern] = [families.get(next) ?? [], next];
  }
  return misses.length;
}
