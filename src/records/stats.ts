import { nameKey } from "../engine/basics/text.ts";
import type { FinishedGame } from "./stored-game.ts";

export interface Tally {
  wins: number;
  losses: number;
}

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** What can be said of a player without knowing any mode. */
export interface Counts extends Tally {
  readonly name: string;
  readonly helped: number;
  readonly modes: Record<string, Tally>;
  readonly streak: Streak;
  /** How many words were solved with no misses, with one, and so on; the last is "or more". */
  readonly misses: number[];
  /** Newest first. */
  readonly recent: FinishedGame[];
}

const RECENT = 5;
export const MOST_MISSES_CHARTED = 10;

/** Counts games one at a time, oldest first, so that a long log need not be held in memory. */
export class Counter {
  readonly #players = new Map<string, RunningCounts>();

  add(game: FinishedGame): void {
    for (const name of game.players) {
      const player = this.#players.get(nameKey(name)) ?? new RunningCounts(name);
      this.#players.set(nameKey(name), player);
      player.add(game);
    }
  }

  /** Most wins first. A name is spelled as in its first game. */
  get players(): Counts[] {
    return [...this.#players.values()]
      .map((player) => player.counts)
      .sort((a, b) => b.wins - a.wins || a.losses - b.losses);
  }
}

class RunningCounts {
  readonly #name: string;
  readonly #total: Tally = { wins: 0, losses: 0 };
  readonly #modes = new Map<string, Tally>();
  readonly #streak = { current: 0, best: 0 };
  readonly #misses: number[] = [];
  readonly #recent: FinishedGame[] = [];
  #helped = 0;

  constructor(name: string) {
    this.#name = name;
  }

  add(game: FinishedGame): void {
    const mode = this.#modes.get(game.mode) ?? { wins: 0, losses: 0 };
    this.#modes.set(game.mode, mode);
    for (const tally of [mode, this.#total]) tally[game.won ? "wins" : "losses"]++;
    this.#streak.current = game.won ? this.#streak.current + 1 : 0;
    this.#streak.best = Math.max(this.#streak.best, this.#streak.current);
    for (const { solved, misses } of game.results) {
      const bar = Math.min(misses, MOST_MISSES_CHARTED);
      if (solved) this.#misses[bar] = (this.#misses[bar] ?? 0) + 1;
    }
    if (wasHelped(game)) this.#helped++;
    if (this.#recent.push(game) > RECENT) this.#recent.shift();
  }

  get counts(): Counts {
    return {
      name: this.#name,
      ...this.#total,
      helped: this.#helped,
      modes: Object.fromEntries(this.#modes),
      streak: this.#streak,
      misses: Array.from(this.#misses, (count = 0) => count),
      recent: this.#recent.toReversed(),
    };
  }
}

export function wasHelped({ results }: FinishedGame): boolean {
  return results.some(({ helped }) => helped);
}
