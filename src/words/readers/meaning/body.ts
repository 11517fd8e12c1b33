import { excerpt, type Report } from "../report.ts";
import { type Body, filled, type Row, SAMPLE, type Table } from "../table.ts";
import { mayBeHeading } from "../text/batches.ts";
import { findHeader, namesTopics } from "./header.ts";
import { statedLanguage } from "./languages.ts";
import {
  clueJoiner,
  isUndecided,
  markBareHeadings,
  markTablesHeadings,
  markWrittenHeadings,
} from "./lone-cells.ts";
import { titleCount } from "./titles.ts";

const LIKE_A_TITLE = { code: "likeATitle" } as const;

export function bodyOf(table: Table, report: Report): Body {
  const sampleOf = (rows: readonly Row[]) =>
    rows
      .slice(0, 2 * SAMPLE)
      .filter(isUndecided)
      .slice(0, SAMPLE);
  const { later = [] } = table;
  if (table.header) return { ...table, later, header: table.header, sample: sampleOf(table.rows) };
  const all = () => {
    for (const batch of later) for (const row of batch) table.rows.push(row);
    return table.rows;
  };
  // Whether a heading at the top is a title hangs on there being another, however far down.
  if (table.rows.slice(0, SAMPLE).some(mayBeHeading)) all();
  // The game's own export states its language, and holds nothing but entries.
  const form = table.rows[0]?.cells.some(statedLanguage) ? "exact" : table.form;
  if (form === "grid") markWrittenHeadings(table.rows, true);
  const found = findHeader(sampleOf(table.rows), form, report.options);
  const header = found?.row.cells ?? [];
  if (found && form === "grid" && table.rows[0] !== found.row) markTablesHeadings(found.row, all());
  const at = found ? table.rows.indexOf(found.row) : -1;
  const opening = table.rows.splice(0, at + 1).slice(0, -1);
  if (form !== "exact") markBareHeadings(table.rows, all, report);
  const joined = form === "exact" ? undefined : clueJoiner(table, report);
  const rows = joined?.(table.rows) ?? table.rows;
  function* laterRows(): Generator<Row[]> {
    for (const batch of later) {
      if (form === "grid") markWrittenHeadings(batch, false);
      yield joined?.(batch) ?? batch;
    }
  }

  for (const row of opening) if (isUndecided(row)) asTitle(row, filled(row).length === 1);
  // With no other heading after them, those above a header are titles, and "# Source: x" is a comment.
  const comments = rows
    .slice(0, SAMPLE)
    .findIndex(({ kind, cells }) => kind !== "heading" || !/^\w+: /.test(cells[0] ?? ""));
  const above = [...opening, ...rows.slice(0, Math.max(comments, 0))].filter(
    ({ kind }) => kind === "heading",
  );
  if (
    above.length > 0 &&
    form !== "exact" &&
    !rows.some(({ kind }, at) => kind === "heading" && at >= comments)
  )
    for (const row of above) asTitle(row, true);
  if (!found && form !== "exact") {
    const sample = sampleOf(rows);
    const isUnderHeading =
      rows[0]?.kind === "heading" && (form === "grid" || sample[0]?.cells.length !== 1);
    for (const row of sample.slice(0, isUnderHeading ? 0 : titleCount(sample, form === "typed")))
      asTitle(row, false);
  }
  const sample = sampleOf(rows);
  if (found?.isGuess && found.row.kind !== "header" && !namesTopics(header, sample))
    report.doubt({
      code: "headerGuessed",
      line: found.row.line,
      text: excerpt(filled(found.row).join(", ")),
    });
  return {
    ...table,
    form,
    rows: opening.length > 0 ? [...opening, ...rows] : rows,
    later: laterRows(),
    header,
    headerLine: found?.row.line,
    sample,
  };
}

/** A title that might be an entry is listed among the skipped; a sure one is only noted. */
function asTitle(row: Row, isSure: boolean): void {
  if (isSure) row.kind = "title";
  else row.reasonToSkip = LIKE_A_TITLE;
}
