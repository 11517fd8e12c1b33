import * as v from "valibot";
import { ENGLISH } from "../engine/alphabet.ts";
import { type Entry, isSoundEntry } from "../engine/entry.ts";
import { HangmanGame } from "../engine/hangman-game.ts";
import { HonestKeeper } from "../engine/keeper.ts";
import { LivesRules, PredictRules, type Rules } from "../engine/rules.ts";
import { isTidy } from "../engine/text.ts";

interface WordResult {
  readonly solved: boolean;
  readonly misses: number;
  readonly helped: boolean;
}

// What every game has many of is checked by plain tests: nested schemas make a long log slow.
const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;
const isResult = ({ solved, misses, helped }: WordResult) =>
  typeof solved === "boolean" && isCount(misses) && typeof helped === "boolean";
const listOf = <T>(test: (item: T) => boolean) =>
  v.custom<T[]>((items) => Array.isArray(items) && items.every(test));
const text = v.custom<string>(isTidy);
const texts = listOf<string>(isTidy);
const count = v.custom<number>(isCount);
const optional = v.optional;

const gameFields = {
  id: v.string(),
  mode: text,
  /** Whose record it goes on: one name, or the guessers of a Party. */
  players: texts,
  /** When the last move was made, in ISO 8601. */
  time: v.custom<string>((time) => typeof time === "string" && !Number.isNaN(Date.parse(time))),
  /** Left out for Predict's rules. */
  lives: optional(v.custom<number>((lives) => isCount(lives) && lives > 0)),
  /** Left out for plain A to Z. */
  alphabet: optional(
    v.object({
      language: v.pipe(v.string(), v.regex(/^[a-z]{2,3}$/)),
      letters: text,
      isOpen: v.boolean(),
    }),
  ),
  /** One for each level; while an Evil game is unfinished, all that the keeper could be holding. */
  words: listOf<Entry>(isSoundEntry),
  moves: listOf<string>((move) => typeof move === "string"),
  /** The list that hints and the review reason from, if it can still be opened. */
  list: optional(
    v.object({
      words: v.string(),
      lang: optional(v.string()),
      encoding: optional(v.string()),
      wordColumn: optional(v.string()),
      clueColumn: optional(v.string()),
      header: optional(v.boolean()),
    }),
  ),
  category: optional(text),
  evilSeed: optional(v.string()),
  /** Computer mode's board so far, with null for each letter not yet found. */
  board: optional(v.array(v.nullable(text))),
  daily: optional(v.object({ date: v.pipe(v.string(), v.isoDate()), onTheDay: v.boolean() })),
  party: optional(v.object({ names: texts, scores: v.array(count), setter: count })),
};

export const storedGame = v.object(gameFields);

/** The results repeat what a replay would give, so that statistics need not replay every game. */
export const finishedGame = v.object({
  ...gameFields,
  won: v.boolean(),
  /** One for each word that was reached. */
  results: listOf(isResult),
});

/** A game is its rules, its words and its moves. */
export type StoredGame = v.InferOutput<typeof storedGame>;
export type FinishedGame = v.InferOutput<typeof finishedGame>;

export function rulesOf({ lives }: StoredGame): Rules {
  return lives === undefined ? new PredictRules() : new LivesRules(lives);
}

/** Plays the stored moves through the live engine. */
export function replay(stored: StoredGame): HangmanGame {
  const keepers = stored.words.map((entry) => new HonestKeeper(entry, stored.alphabet ?? ENGLISH));
  return new HangmanGame(keepers, rulesOf(stored)).replay(stored.moves);
}

/** `start` brought up to date with the game that was begun from it. */
export function snapshot(start: StoredGame, game: HangmanGame): StoredGame {
  const words = game.states.flatMap(({ keeper }) => keeper.candidates);
  return { ...start, words, moves: [...game.moves] };
}

/** An Evil game becomes an honest game on its final word. */
export function finished(start: StoredGame, game: HangmanGame): FinishedGame {
  return {
    ...start,
    evilSeed: undefined,
    words: game.states.map(({ keeper: { entry } }) => ({ word: entry.word, clue: entry.clue })),
    moves: [...game.moves],
    won: game.status === "won",
    results: game.states.slice(0, game.level).map(({ status, view }, index) => ({
      solved: status === "won",
      misses: view.misses.length + view.wrongWords.length,
      helped: game.wasHelped(index + 1),
    })),
  };
}
