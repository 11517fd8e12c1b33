import { rollFor } from "../src/engine/basics/random.ts";
import { Dictionary, EvilKeeper, GameState, Guesser, LivesRules } from "../src/index.ts";
import { report } from "./measure.ts";
import { missesAgainst, type Strategy, usual, wordsLost } from "./players.ts";

/** The targets were set for Debian's `wamerican`, and mean nothing for another list. */
export const WAMERICAN_SIZE = 63_737;

export function strength(words: readonly string[]): void {
  const target = (limit: number) => (words.length === WAMERICAN_SIZE ? limit : undefined);
  const ours = (known: readonly string[]): Strategy => {
    const guesser = new Guesser(new Dictionary(known));
    return (position) => guesser.suggest(position).letter;
  };
  for (const [lives, limit] of [
    [6, 3862],
    [10, 337],
  ] as const) {
    const baseline = wordsLost(words, words, lives, usual);
    report(
      `Words lost of ${words.length} at ${lives} lives`,
      wordsLost(words, words, lives, ours(words)),
      { baseline, atMost: target(limit) },
    );
  }

  const shuffled = words
    .map((word) => ({ word, roll: rollFor(`split ${word}`) }))
    .sort((a, b) => a.roll - b.roll)
    .map(({ word }) => word);
  const unseen = shuffled.splice(0, Math.round(words.length / 10));
  const won = (strategy: Strategy) =>
    100 * (1 - wordsLost(unseen, shuffled, 6, strategy) / unseen.length);
  report("Unseen words won at 6 lives", won(ours(shuffled)), {
    baseline: won(usual),
    atLeast: target(78),
    unit: "%",
  });

  const dictionary = new Dictionary(words);
  const lengths = dictionary.lengths.filter((length) => length >= 3 && length <= 12);
  const total = (keeperFor: (length: number) => Parameters<typeof missesAgainst>[1]) =>
    lengths.reduce(
      (sum, length) =>
        sum +
        missesAgainst(
          words.filter((word) => word.length === length),
          keeperFor(length),
        ),
      0,
    );
  // The usual keeper holds on to the largest family, and takes the miss on a tie.
  const baseline = total(() => (letter, families) => {
    const worth = ([board, family]: [string, string[]]) =>
      family.length - (board.includes(letter) ? 0.5 : 0);
    return [...families].reduce((best, other) => (worth(other) > worth(best) ? other : best))[0];
  });
  const forced = ["1", "2", "3"].map((seed) =>
    total((length) => {
      let state = GameState.start(
        EvilKeeper.forLength(dictionary, length, seed),
        new LivesRules(26),
      );
      return (letter) => {
        state = state.guess(letter).state;
        return state.view.board.map((shown) => shown ?? "_").join("");
      };
    }),
  );
  report("Misses that Evil forces, lengths 3 to 12, least of 3 seeds", Math.min(...forced), {
    baseline,
    atLeast: target(86),
  });
}
