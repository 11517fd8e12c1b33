import type { Entry } from "../engine/entry.ts";
import type { FinishedGame } from "./stored-game.ts";

const SOLVES_TO_LEARN = 2;

export type PracticeWord = Entry & Pick<FinishedGame, "alphabet" | "list">;

/** The words lost in these games, less those since solved twice in a row without help. */
export function wordsToPractise(games: Iterable<FinishedGame>): PracticeWord[] {
  const open = new Map<string, { entry: PracticeWord; solves: number }>();
  for (const { words, results, alphabet, list } of games) {
    for (const [index, { solved, helped }] of results.entries()) {
      const entry = words[index];
      if (!entry) continue;
      const key = entry.word.toLowerCase();
      const known = open.get(key);
      if (!solved) open.set(key, { entry: { ...entry, alphabet, list }, solves: 0 });
      else if (known) {
        known.solves = helped ? 0 : known.solves + 1;
        if (known.solves === SOLVES_TO_LEARN) open.delete(key);
      }
    }
  }
  return [...open.values()].map(({ entry }) => entry);
}
