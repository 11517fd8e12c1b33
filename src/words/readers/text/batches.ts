import { BATCH, firstText, type Row, type Table } from "../table.ts";
import { headingIn } from "./headings.ts";

/**
 * A text's rows as a table holds them. Keeping all of a long list's rows would cost more time in
 * collecting garbage than reading them does.
 */
export function inBatches(batches: Iterable<Row[]>): Pick<Table, "rows" | "later"> {
  const later = selfContained(batches);
  return { rows: later.next().value ?? [], later };
}

export function mayBeHeading(row: Row): boolean {
  const text = firstText(row);
  return row.kind === "heading" || text.startsWith("#") || headingIn(text) !== undefined;
}

/** Cut so that no heading is parted from its words, and no clue from the rest of it. */
function* selfContained(batches: Iterable<Row[]>): Generator<Row[], undefined> {
  let held: Row[] = [];
  let hasClues: boolean | undefined;
  for (const batch of batches) {
    const [above, below] = [held.at(-1), batch[0]];
    if (above && below && held.length >= BATCH) {
      hasClues ??= held.some(({ cells }) => cells.length > 1);
      const mayRunOn = hasClues && below.cells.length === 1;
      if (!mayRunOn && !mayBeHeading(above) && !mayBeHeading(below)) yield held.splice(0);
    }
    if (held.length === 0) held = batch;
    else for (const row of batch) held.push(row);
  }
  yield held;
}
