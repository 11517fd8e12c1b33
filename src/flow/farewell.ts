import { playedBy } from "../records/records.ts";
import type { Sitting } from "./sitting.ts";
import { recordOf } from "./stats-text.ts";

/** This sitting's record, then the all-time record of everyone who played in it. */
export async function farewell({ world, player, names, settings }: Sitting): Promise<string[]> {
  const games = await world.records.games();
  const allTime = (names.length > 0 ? names : [player.name]).map((name) => {
    const own = games.filter((game) => playedBy(game, name));
    const wins = own.filter(({ won }) => won).length;
    const whose = name === player.name && !settings.player ? "" : ` for ${name}`;
    return `All time${whose}: ${recordOf({ wins, losses: own.length - wins })}`;
  });
  return [String(player), ...allTime];
}
