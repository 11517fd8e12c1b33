import { groupBy } from "../../engine/basics/groups.ts";
import type { Spelling } from "../spellings.ts";

/**
 * The most misses that any of the words costs a guesser who always picks the commonest letter.
 *
 * In Chinese that can be thousands in a row, so a miss only crosses out the words that had the
 * letter, and nothing is counted again.
 */
export function mostMisses(
  words: readonly Spelling[],
  tried: ReadonlySet<number> = new Set(),
): number {
  if (words.length < 2) return 0;
  const letters = lettersOf(words, tried);
  const left = new Set(words);
  let most = 0;
  for (let misses = 0; letters.size > 0; misses++) {
    // Each miss rules out a word, so the few that are left cannot beat what has been found.
    if (misses + left.size - 1 <= most) break;
    const [code, holders] = commonest(letters);
    const hits = [...holders];
    const shown = new Set(tried).add(code);
    const placesOf = ({ codes }: Spelling) => codes.map((other) => +(other === code)).join("");
    for (const family of groupBy(hits, placesOf).values()) {
      if (misses + family.length - 1 > most) {
        most = Math.max(most, misses + mostMisses(family, shown));
      }
    }
    for (const word of hits) {
      left.delete(word);
      for (const other of word.codes) {
        const others = letters.get(other);
        if (others?.delete(word) && others.size === 0) letters.delete(other);
      }
    }
  }
  return most;
}

/** For each letter not yet tried, the words that have it. */
function lettersOf(words: readonly Spelling[], tried: ReadonlySet<number>) {
  const letters = new Map<number, Set<Spelling>>();
  for (const word of words) {
    for (const code of word.codes) {
      if (code < 0 || tried.has(code)) continue;
      const holders = letters.get(code);
      if (holders) holders.add(word);
      else letters.set(code, new Set([word]));
    }
  }
  return letters;
}

function commonest(letters: Map<number, Set<Spelling>>): [number, Set<Spelling>] {
  let [best, most] = [0, new Set<Spelling>()];
  letters.forEach((holders, code) => {
    if (holders.size > most.size || (holders.size === most.size && code < best)) {
      best = code;
      most = holders;
    }
  });
  return [best, most];
}
