// Run in a process of its own for each list, so that the first moves are as cold as a player's.
import { readFileSync } from "node:fs";
import { rollFor } from "../src/engine/basics/random.ts";
import {
  Dictionary,
  EvilKeeper,
  GameState,
  Guesser,
  HonestKeeper,
  LivesRules,
} from "../src/index.ts";
import { positionIn } from "../src/solver/review.ts";

const GAMES = 300;

const words: string[] = JSON.parse(readFileSync(0, "utf8"));
const dictionary = new Dictionary(words);
const guesser = new Guesser(dictionary);
const times: number[] = [];

function timed<T>(move: () => T): T {
  const start = performance.now();
  const result = move();
  times.push(performance.now() - start);
  return result;
}

for (let game = 0; game < GAMES; game++) {
  const word = words[Math.floor(rollFor(`game ${game}`) * words.length)] ?? "";
  // One game in five is against Evil, and one has a secret that is in no list.
  const secret = game % 5 === 1 ? `${word.slice(0, -1)}ley` : word;
  const keeper =
    game % 5 === 2
      ? timed(() => EvilKeeper.forLength(dictionary, word.length))
      : new HonestKeeper(secret);
  let state = GameState.start(keeper, new LivesRules(game % 2 === 0 ? 6 : 10));
  while (state.status === "playing") {
    const { letter } = timed(() => guesser.suggest(positionIn(state.view)));
    const guess = () => state.guess(letter).state;
    state = keeper instanceof EvilKeeper ? timed(guess) : guess();
  }
}
console.log(JSON.stringify(times));
