import { nameKey, sameName } from "../engine/text.ts";
import { dayNumber } from "./calendar.ts";
import type { FinishedGame } from "./stored-game.ts";

interface Tally {
  wins: number;
  losses: number;
}

interface Streak {
  readonly current: number;
  readonly best: number;
}

export interface PlayerStats extends Tally {
  readonly name: string;
  readonly helped: number;
  readonly modes: Record<string, Tally>;
  readonly streak: Streak;
  readonly dailyStreak: Streak;
  /** How many words were solved with no misses, with one, and so on; the last is "or more". */
  readonly misses: number[];
  /** Newest first. */
  readonly recent: { mode: string; time: string; won: boolean; helped: boolean; word: string }[];
}

const RECENT = 5;
export const MOST_MISSES_CHARTED = 10;

/** Every player's record, most wins first. A name is spelled as in its first game. */
export function statsOf(games: Iterable<FinishedGame>, today: string): PlayerStats[] {
  const players = new Map<string, RunningStats>();
  for (const game of games) {
    for (const name of game.players) {
      const player = players.get(nameKey(name)) ?? new RunningStats(name);
      players.set(nameKey(name), player);
      player.add(game);
    }
  }
  return [...players.values()]
    .map((player) => player.asOf(today))
    .sort((a, b) => b.wins - a.wins || a.losses - b.losses);
}

class RunningStats {
  readonly #name: string;
  readonly #total: Tally = { wins: 0, losses: 0 };
  readonly #modes = new Map<string, Tally>();
  readonly #streak = { current: 0, best: 0 };
  readonly #misses: number[] = [];
  readonly #recent: FinishedGame[] = [];
  /** Whether each Daily played on its day was won, by day number. */
  readonly #days = new Map<number, boolean>();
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
    if (game.daily?.onTheDay) this.#days.set(dayNumber(game.daily.date), game.won);
    if (this.#recent.push(game) > RECENT) this.#recent.shift();
  }

  asOf(today: string): PlayerStats {
    return {
      name: this.#name,
      ...this.#total,
      helped: this.#helped,
      modes: Object.fromEntries(this.#modes),
      streak: this.#streak,
      dailyStreak: dailyStreak(this.#days, today),
      misses: Array.from(this.#misses, (count = 0) => count),
      recent: this.#recent.toReversed().map((game) => ({
        mode: game.mode,
        time: game.time,
        won: game.won,
        helped: wasHelped(game),
        // Someone else on this machine may have the day's word still to play.
        word:
          game.daily?.date === today
            ? ""
            : (game.words[Math.max(0, game.results.length - 1)]?.word ?? ""),
      })),
    };
  }
}

export function statsFor(players: readonly PlayerStats[], name: string): PlayerStats | undefined {
  return players.find((player) => sameName(player.name, name));
}

/** Days in a row that were won on the day. Today is not missed until it is lost or over. */
function dailyStreak(days: ReadonlyMap<number, boolean>, today: string): Streak {
  const runEndingOn = (day: number) => {
    let run = 0;
    while (days.get(day - run)) run++;
    return run;
  };
  const lastDays = [...days.keys()].filter((day) => !days.get(day + 1));
  const now = dayNumber(today);
  return {
    current: runEndingOn(days.has(now) ? now : now - 1),
    best: lastDays.reduce((best, day) => Math.max(best, runEndingOn(day)), 0),
  };
}

function wasHelped({ results }: FinishedGame): boolean {
  return results.some(({ helped }) => helped);
}
