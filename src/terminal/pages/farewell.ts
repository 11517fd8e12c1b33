import { sameName } from "../../engine/basics/text.ts";
import { shownName } from "../../flow/seat.ts";
import type { Sitting } from "../../flow/sitting.ts";

export function thisSitting({ text, seat: { player } }: Sitting): string {
  return text.records.thisSitting(player.wins, player.losses);
}

/** This sitting's record, then the all-time record of everyone who played in it. */
export async function farewell(sitting: Sitting): Promise<string[]> {
  const { records, seat, text } = sitting;
  const totals = await records.totals();
  const allTime = (seat.names.length > 0 ? seat.names : [seat.name]).map((name) => {
    const { wins = 0, losses = 0 } = totals.find((total) => sameName(total.name, name)) ?? {};
    const whose = name === seat.name && !seat.isNamed ? undefined : shownName(name, text);
    return text.records.allTime(text.records.tally(wins, losses), whose);
  });
  return [thisSitting(sitting), ...allTime];
}
