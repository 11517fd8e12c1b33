// The opponent as shipped: the guesser that Computer plays with, from the built vocabulary.
import { readFileSync } from "node:fs";
import { groupBy } from "../src/engine/basics/groups.ts";
import { keysOf } from "../src/engine/letters/spelling.ts";
import type { Guesser } from "../src/index.ts";
import { opponent } from "../src/solver/opponent.ts";
import { LANGUAGE_CODES } from "../src/text/languages.ts";
import { BundledLists } from "../src/words/bundled.ts";
import { loadVocabulary } from "../src/words/vocabulary.ts";
import { report } from "./measure.ts";
import { type Strategy, wordsLost } from "./players.ts";
import { WAMERICAN_SIZE } from "./strength.ts";

const LIVES = 6;
const FIFTHS = 5;

const data = async (path: string) => readFileSync(`dist/words/${path}`, "utf8");

export async function againstTheList(list: readonly string[]): Promise<void> {
  report("Computer wins, the list", shareWon(list, await shippedGuesser("en")), {
    atLeast: list.length === WAMERICAN_SIZE ? 90 : undefined,
    unit: "%",
  });
}

export async function againstDealtWords(): Promise<void> {
  for (const language of LANGUAGE_CODES) {
    const won = shareWon(await dealtWords(language), await shippedGuesser(language));
    report(`Computer wins, dealt words, ${language}`, won, { atLeast: 85, unit: "%" });
  }
}

async function shippedGuesser(language: string): Promise<Guesser> {
  return opponent(await loadVocabulary(data, language), language);
}

/** Computer's board has only letters, so phrases and hyphens cannot be set for it. */
async function dealtWords(language: string): Promise<string[]> {
  const lists = new BundledLists(data);
  const index = await lists.index(language);
  const entries = await Promise.all(index.map(({ id }) => lists.entries(language, id)));
  const words = entries.flat().filter(({ word }) => /^\p{L}+$/u.test(word));
  return [...new Set(words.map(({ word }) => keysOf(word, language).join("")))];
}

function shareWon(words: readonly string[], guesser: Guesser): number {
  const strategy: Strategy = (position) => guesser.suggest(position).letter;
  return 100 * (1 - wordsLost(words, [], LIVES, strategy) / words.length);
}

/** Words that people chose, parted by spaces or lines. Each move's odds are checked against its luck. */
export async function againstPeople(file: string): Promise<void> {
  const guesser = await shippedGuesser("en");
  const words = new Set(readFileSync(file, "utf8").toUpperCase().split(/\s+/));
  const secrets = [...words].filter((word) => /^[A-Z]{3,}$/.test(word));
  const moves: { chance: number; isHit: boolean }[] = [];
  const lost = wordsLost(secrets, [], LIVES, (position, _, playing) => {
    const { letter, chance } = guesser.suggest(position);
    for (const word of playing) moves.push({ chance, isHit: word.includes(letter) });
    return letter;
  });
  report(`Computer wins, ${secrets.length} people's words`, 100 * (1 - lost / secrets.length), {
    atLeast: 82,
    unit: "%",
  });
  const fifths = [...groupBy(moves, ({ chance }) => Math.floor(chance * FIFTHS))];
  for (const [, said] of fifths.sort(([a], [b]) => a - b)) {
    const claimed = (100 * said.reduce((sum, { chance }) => sum + chance, 0)) / said.length;
    const hit = (100 * said.filter(({ isHit }) => isHit).length) / said.length;
    const what = `Said ${claimed.toFixed(0)}% and hit ${hit.toFixed(0)}%, in ${said.length} moves`;
    report(`${what}: the gap`, Math.abs(claimed - hit), { atMost: 10, unit: " points" });
  }
}
