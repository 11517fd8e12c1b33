import { GameState } from "../engine/game-state.ts";
import type { Accepted } from "../engine/guess.ts";
import { HonestKeeper } from "../engine/keeper.ts";
import { A_TO_Z } from "../engine/letters/letters.ts";
import { essenceOf } from "../engine/letters/spelling.ts";
import type { WordView } from "../engine/view.ts";
import type { Analysis, Guesser, Suggestion } from "./guesser.ts";
import type { Position } from "./position.ts";

/** One guess, beside what the computer would have done in its place. */
export interface ReviewedGuess {
  readonly outcome: Accepted;
  /** The chance that the guess had. Undefined for a whole word that cannot be judged. */
  readonly chance: number | undefined;
  readonly best: Suggestion;
}

export function positionIn({ board, misses, wrongWords, attemptsLeft }: WordView): Position {
  return { pattern: board, misses, wrongWords, lives: attemptsLeft };
}

/** Whether the guesser has a letter to offer: it may not know this word's alphabet at all. */
export function suggestionFor(state: GameState, guesser: Guesser): Suggestion | undefined {
  return analysisOf(state, guesser, [])?.suggestion;
}

/** Goes through a finished word again, as far as a guesser with that memory can follow. */
export function reviewOf(
  finished: GameState,
  guesser: Guesser,
  remembered: readonly string[] = [],
): ReviewedGuess[] {
  const { entry, alphabet } = finished.keeper;
  let state = GameState.start(new HonestKeeper(entry, alphabet), finished.rules);
  const reviewed: ReviewedGuess[] = [];
  for (const outcome of finished.history) {
    const analysis = analysisOf(state, guesser, remembered);
    if (!analysis) break;
    const isWord = outcome.kind.endsWith("-word") || [...outcome.guess].length > 1;
    const guessed = essenceOf(outcome.guess, alphabet.language);
    const chance = isWord
      ? analysis.chanceOfWord((word) => essenceOf(word, alphabet.language) === guessed)
      : analysis.chanceOfLetter(outcome.guess);
    reviewed.push({ outcome, chance, best: analysis.suggestion });
    state = state.replay(isWord ? `=${outcome.guess}` : outcome.guess).state;
  }
  return reviewed;
}

/** The wrong guess that gave up the most against the best letter, if any gave up much. */
export function turningPoint(reviewed: readonly ReviewedGuess[]): ReviewedGuess | undefined {
  const regret = ({ chance, best }: ReviewedGuess) => best.chance - (chance ?? best.chance);
  return reviewed
    .filter(({ outcome }) => outcome.kind !== "hit" && outcome.kind !== "right-word")
    .filter((guess) => regret(guess) >= 0.1)
    .sort((a, b) => regret(b) - regret(a))[0];
}

/**
 * From 0 to 100: each guess's odds as a share of the best guess's, on average. Whether it then hit
 * was luck, and plays no part. Undefined if no guess can be judged.
 */
export function skillOf(reviewed: readonly ReviewedGuess[]): number | undefined {
  // The best letter is the safest, so another can have better odds; that earns no more.
  const marks = reviewed.flatMap(({ chance, best }) =>
    chance === undefined ? [] : Math.min(1, chance / best.chance),
  );
  if (marks.length === 0) return undefined;
  return Math.round((100 * marks.reduce((total, mark) => total + mark)) / marks.length);
}

function analysisOf(
  { view, keeper }: GameState,
  guesser: Guesser,
  remembered: readonly string[],
): Analysis | undefined {
  const analysis = guesser.analyse(positionIn(view), remembered);
  if (!analysis) return undefined;
  const { letter, candidates } = analysis.suggestion;
  // A to Z are in the bank whenever a word can have them, even if the alphabet is open.
  const isBeyondBank = keeper.alphabet.isOpen && candidates > 0 && !A_TO_Z.includes(letter);
  return view.bank.includes(letter) || isBeyondBank ? analysis : undefined;
}
