import type { Entry } from "../engine/entry.ts";
import { nameKey } from "../engine/text.ts";
import { dayNumber } from "./calendar.ts";
import type { FinishedGame } from "./stored-game.ts";

interface Tally {
  wins: number;
  losses: number;
}

export interface Streak {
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
const SOLVES_TO_LEARN = 2;

/** Every player's record, most wins first. A name is spelled as in its first game. */
export function statsOf(games: readonly FinishedGame[], today: string): PlayerStats[] {
  const players = new Map<string, { name: string; games: FinishedGame[] }>();
  for (const game of games) {
    for (const name of game.players) {
      const key = nameKey(name);
      if (!players.get(key)?.games.push(game)) players.set(key, { name, games: [game] });
    }
  }
  return [...players.values()]
    .map((player) => playerStats(player.name, player.games, today))
    .sort((a, b) => b.wins - a.wins || a.losses - b.losses);
}

function playerStats(name: string, games: readonly FinishedGame[], today: string): PlayerStats {
  const modes = new Map<string, Tally>();
  const misses: number[] = [];
  const streak = { current: 0, best: 0 };
  for (const game of games) {
    const tally = modes.get(game.mode) ?? { wins: 0, losses: 0 };
    modes.set(game.mode, tally);
    tally[game.won ? "wins" : "losses"]++;
    streak.current = game.won ? streak.current + 1 : 0;
    streak.best = Math.max(streak.best, streak.current);
    for (const result of game.results) {
      const bar = Math.min(result.misses, MOST_MISSES_CHARTED);
      if (result.solved) misses[bar] = (misses[bar] ?? 0) + 1;
    }
  }
  const wins = games.filter(({ won }) => won).length;
  return {
    name,
    wins,
    losses: games.length - wins,
    helped: games.filter(wasHelped).length,
    modes: Object.fromEntries(modes),
    streak,
    dailyStreak: dailyStreak(games, today),
    misses: Array.from(misses, (count = 0) => count),
    recent: games
      .slice(-RECENT)
      .reverse()
      .map((game) => ({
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

/** Days in a row that were won on the day. Today is not missed until it is lost or over. */
export function dailyStreak(games: readonly FinishedGame[], today: string): Streak {
  const days = new Map<number, boolean>();
  for (const { daily, won } of games) if (daily?.onTheDay) days.set(dayNumber(daily.date), won);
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

export type PracticeWord = Entry & Pick<FinishedGame, "alphabet" | "list">;

/** The words lost in these games, less those since solved twice in a row without help. */
export function wordsToPractise(games: readonly FinishedGame[]): PracticeWord[] {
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

function wasHelped({ results }: FinishedGame): boolean {
  return results.some(({ helped }) => helped);
}
