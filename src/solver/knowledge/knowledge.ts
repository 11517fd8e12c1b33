import { essenceOf } from "../../engine/letters/spelling.ts";
import type { Puzzle } from "../position.ts";
import { fitting, type Spelling } from "../spellings.ts";

/** What a guesser believes of one position. */
export interface Odds {
  /** The chance of each letter that could hit, by its code, likeliest first. */
  readonly chances: ReadonlyMap<number, number>;
  /** The chance that the secret is none of the candidates. */
  readonly unknown: number;
}

/** The words that a guesser knows, and how far it trusts the secret to be among them. */
export interface Knowledge {
  readonly language: string;
  /** The weight of a word that everyone knows. */
  readonly everydayWeight: number;
  withPlaces(places: number): readonly Spelling[];
  /** The work that a search may do here. */
  budget(puzzle: Puzzle, candidates: number): number;
  odds(puzzle: Puzzle, candidates: readonly Spelling[]): Odds;
}

export function candidatesAmong(
  spellings: readonly Spelling[],
  { pattern, chosen, wrongWords }: Puzzle,
  language: string,
): Spelling[] {
  const found = fitting(spellings, pattern, chosen);
  if (wrongWords.length === 0) return found;
  return found.filter(({ entry }) => !wrongWords.includes(essenceOf(entry.word, language)));
}

/** The runs of letters between spaces and punctuation. */
export function wordsIn(pattern: readonly number[]): number[][] {
  const words: number[][] = [[]];
  for (const code of pattern) {
    if (code < 0) words.push([]);
    else words.at(-1)!.push(code);
  }
  return words.filter((word) => word.length > 0);
}

/** The chance that a letter is in any of several words, from its chance in each. */
export function inAny(words: readonly ReadonlyMap<number, number>[]): Map<number, number> {
  const absent = new Map<number, number>();
  for (const chances of words) {
    for (const [code, chance] of chances) absent.set(code, (absent.get(code) ?? 1) * (1 - chance));
  }
  return new Map([...absent].map(([code, odds]) => [code, Math.min(1, 1 - odds)]));
}

export function likeliestFirst(chances: Iterable<[number, number]>): Map<number, number> {
  return new Map([...chances].sort(([codeA, a], [codeB, b]) => b - a || codeA - codeB));
}
