import type { Collector } from "../collector.ts";
import { most } from "../lines.ts";
import { chooseColumns, noteColumns } from "./columns.ts";
import { findHeader } from "./header.ts";
import { filled, type TableRow } from "./table-row.ts";
import { isTitle } from "./titles.ts";

interface TableContext {
  /** For rows that name none of their own. */
  readonly category?: string;
  /** What a clue was cut at, if it was typed without the quotes that it needed. */
  readonly separator?: string;
  /** The columns' names, for a format that gives them apart: then every row is an entry. */
  readonly header?: readonly string[];
}

const HEADER_WITHIN = 20;
const SAMPLE = 200;

/** Finds the header and the columns of any table: CSV, a sheet or Anki's notes. */
export function readTable(rows: readonly TableRow[], into: Collector, context: TableContext): void {
  const { options } = into;
  const headerAt = context.header ? -1 : findHeader(rows.slice(0, HEADER_WITHIN), options);
  const header = context.header ?? rows[headerAt]?.cells;
  const titles = header ? rows.slice(0, Math.max(headerAt, 0)) : titleOf(rows.slice(0, SAMPLE));
  const body = rows.slice(header ? headerAt + 1 : titles.length);
  for (const title of titles) {
    const word = filled(title).join(" ");
    if (filled(title).length === 1) into.noteTitle(title.line, word);
    else into.add({ line: title.line, word, reasonToSkip: "it stands above the header" });
  }
  const [first] = body;
  if (!first) return;
  if (!header && body.length === 1 && filled(first).length >= 3 && !options.wordColumn) {
    for (const word of filled(first))
      into.add({ line: first.line, word, category: context.category });
    return;
  }

  const sample = body.slice(0, SAMPLE);
  const columns = chooseColumns(header, sample, into);
  noteColumns(rows[headerAt], sample, columns, into);
  const clueRunsOn = header && context.separator && columns.clue === header.length - 1;
  const headerWord = header?.[columns.word];
  const headerClue = header?.[columns.clue ?? -1];
  for (const { line, cells } of body) {
    const word = cells[columns.word] ?? "";
    const clue = clueRunsOn
      ? cells.slice(columns.clue).filter(Boolean).join(context.separator)
      : cells[columns.clue ?? -1];
    const category = cells[columns.category ?? -1]?.trim() || context.category;
    const isHeaderAgain = word === headerWord && clue === headerClue;
    into.add({
      line,
      word,
      clue,
      category,
      reasonToSkip: isHeaderAgain ? "it repeats the header" : undefined,
    });
  }
}

function titleOf(rows: readonly TableRow[]): TableRow[] {
  const commentCount = rows.findIndex(({ cells }) => !cells[0]?.startsWith("# "));
  if (commentCount > 0) return rows.slice(0, commentCount);
  const [first, ...rest] = rows;
  if (!first || filled(first).length > 1) return [];
  const opening = (row: TableRow) => ({ line: row.line, text: filled(row)[0] ?? "" });
  const haveClues = most(rest, (row) => filled(row).length > 1);
  return isTitle(opening(first), rest.map(opening), haveClues) ? [first] : [];
}
