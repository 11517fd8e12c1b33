import * as v from "valibot";
import { ENGLISH } from "../engine/alphabet.ts";
import { faultIn } from "../engine/entry.ts";
import { HangmanGame } from "../engine/hangman-game.ts";
import { HonestKeeper } from "../engine/keeper.ts";
import { LivesRules, PredictRules, type Rules } from "../engine/rules.ts";
import { tidy } from "../engine/text.ts";

const text = v.pipe(v.string(), v.transform(tidy));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const optional = v.optional;

const gameFields = {
  id: v.string(),
  mode: text,
  /** Whose record it goes on: one name, or the guessers of a Party. */
  players: v.pipe(v.array(text), v.nonEmpty()),
  /** When the last move was made, in ISO 8601. */
  time: v.pipe(
    v.string(),
    v.check((time) => !Number.isNaN(Date.parse(time))),
  ),
  /** Left out for Predict's rules. */
  lives: optional(v.pipe(count, v.minValue(1))),
  /** Left out for plain A to Z. */
  alphabet: optional(
    v.object({
      language: v.pipe(v.string(), v.regex(/^[a-z]{2,3}$/)),
      letters: text,
      isOpen: v.boolean(),
    }),
  ),
  /** One for each level; while an Evil game is unfinished, all that the keeper could be holding. */
  words: v.array(
    v.object({
      word: v.pipe(
        text,
        v.check((word) => faultIn(word) === undefined),
      ),
      clue: optional(text),
      familiarity: optional(count),
    }),
  ),
  moves: v.array(text),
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
  party: optional(v.object({ names: v.array(text), scores: v.array(count), setter: count })),
};

export const storedGame = v.object(gameFields);

/** The results repeat what a replay would give, so that statistics need not replay every game. */
export const finishedGame = v.object({
  ...gameFields,
  won: v.boolean(),
  /** One for each word that was reached. */
  results: v.array(v.object({ solved: v.boolean(), misses: count, helped: v.boolean() })),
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
