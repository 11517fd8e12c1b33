import type { Collector } from "../collector.ts";
import { namesCategories } from "./column-names.ts";
import { chooseColumns, noteColumns } from "./columns.ts";
import { findHeader } from "./header.ts";
import { headingIn, isRule } from "./markdown.ts";
import { Marks } from "./marks.ts";
import { filled, type TableRow } from "./table-row.ts";
import { LIKE_A_TITLE, titleCount } from "./titles.ts";

interface TableContext {
  /** One of several sheets: the category of rows that name none of their own. */
  readonly sheet?: string;
  /** What a clue was cut at, if it was typed without the quotes that it needed. */
  readonly separator?: string;
  /** The columns' names, for a format that gives them apart: then every row is an entry. */
  readonly header?: readonly string[];
}

const HEADER_WITHIN = 20;
const SAMPLE = 200;

/** Finds the titles and the header of any table: CSV, a sheet or Anki's notes. */
export function readTable(rows: readonly TableRow[], into: Collector, context: TableContext): void {
  const headerAt = context.header ? -1 : findHeader(rows.slice(0, HEADER_WITHIN), into.options);
  const header = context.header ?? rows[headerAt]?.cells;
  const titles = rows.slice(0, header ? Math.max(headerAt, 0) : titlesIn(rows.slice(0, SAMPLE)));
  const body = rows.slice(header ? headerAt + 1 : titles.length);
  for (const title of titles) {
    const word = filled(title).join(" ");
    if (header && filled(title).length === 1) into.noteTitle(title.line, word);
    else into.add({ line: title.line, word, reasonToSkip: LIKE_A_TITLE });
  }

  const [first] = body;
  if (!first) return;
  if (!header && body.length === 1 && filled(first).length >= 3 && !into.options.wordColumn) {
    for (const word of filled(first)) into.add({ line: first.line, word, category: context.sheet });
  } else if (header && namesCategories(header) && !into.options.clueColumn) {
    readColumns(header, body, into);
  } else {
    const columns = chooseColumns(header, body.slice(0, SAMPLE), into, context.sheet);
    noteColumns(rows[headerAt], body.slice(0, SAMPLE), columns, into);
    const heading =
      context.separator === "|" ? headingIn(titles.at(-1)?.cells[0] ?? "") : undefined;
    readRows(body, columns, into, { ...context, header, sheet: heading ?? context.sheet });
  }
}

function readRows(
  rows: readonly TableRow[],
  columns: ReturnType<typeof chooseColumns>,
  into: Collector,
  { header, separator, sheet }: TableContext,
): void {
  const wordIn = (cells: readonly string[]) => cells[columns.word]?.trim() ?? "";
  const marks = new Marks(rows.slice(0, SAMPLE).map(({ cells }) => wordIn(cells)));
  const clueRunsOn = header && separator && columns.clue === header.length - 1;
  let section = sheet;
  for (const row of rows) {
    const { line, cells } = row;
    // Only a Markdown table has headings and rules between its rows.
    const heading = separator === "|" && cells.length === 1 ? headingIn(cells[0] ?? "") : undefined;
    section = heading ?? section;
    if (heading || (separator === "|" && isRule(cells.join("")))) continue;

    const word = marks.areUsual ? marks.without(wordIn(cells)) : wordIn(cells);
    const clue = clueRunsOn
      ? cells.slice(columns.clue).filter(Boolean).join(separator)
      : cells[columns.clue ?? -1];
    const category = cells[columns.category ?? -1]?.trim() || section;
    if (word === "")
      into.add({ line, word: filled(row).join(" "), reasonToSkip: "its word is missing" });
    else if (
      header?.every((name, i) => name.trim() === (cells[i] ?? "").trim()) &&
      header.length > 0
    ) {
      into.add({ line, word, reasonToSkip: "it repeats the header" });
    } else into.add({ line, word, clue, category });
  }
}

function readColumns(header: readonly string[], rows: readonly TableRow[], into: Collector): void {
  const { wordColumn } = into.options;
  const only =
    wordColumn === undefined ? undefined : chooseColumns(header, rows.slice(0, SAMPLE), into).word;
  into.note("Each column was taken for a category. To play just one, use --word-column.");
  for (const [index, category] of header.entries()) {
    for (const { line, cells } of (only ?? index) === index ? rows : []) {
      const word = cells[index]?.trim();
      if (word) into.add({ line, word, category });
    }
  }
}

function titlesIn(rows: readonly TableRow[]): number {
  const comments = rows.findIndex(({ cells }) => !cells[0]?.startsWith("# "));
  if (comments > 0) return comments;
  return titleCount(
    rows.map((row) => ({
      line: row.line,
      text: filled(row)[0] ?? "",
      hasClue: filled(row).length > 1,
    })),
  );
}
