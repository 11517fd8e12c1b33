export type { Random } from "./engine/basics/random.ts";
export { Dictionary } from "./engine/dictionary.ts";
export type { Entry } from "./engine/entry.ts";
export {
  DataError,
  type ErrorCode,
  HangmanError,
  UsageError,
  WordListError,
} from "./engine/errors.ts";
export { GameState } from "./engine/game-state.ts";
export type { Accepted, Outcome, Refusal } from "./engine/guess.ts";
export { Hangman } from "./engine/hangman.ts";
export { HangmanGame } from "./engine/hangman-game.ts";
export { HonestKeeper, WordKeeper } from "./engine/keeper.ts";
export type { Alphabet } from "./engine/letters/alphabet.ts";
export { Player } from "./engine/player.ts";
export { LivesRules, PredictRules, Rules } from "./engine/rules.ts";
export type { Status, WordView } from "./engine/view.ts";
export { EvilKeeper } from "./solver/evil-keeper.ts";
export { Guesser, type Suggestion } from "./solver/guesser.ts";
export type { Position } from "./solver/position.ts";
