import { sameName } from "../../engine/text.ts";
import type { ReadOptions } from "../word-list.ts";
import { countOf, namedColumns } from "./column-names.ts";
import { isPosition } from "./columns.ts";
import { filled, type TableRow } from "./table-row.ts";

/** The index of the header, or -1. */
export function findHeader(rows: readonly TableRow[], options: ReadOptions): number {
  if (options.header === false) return -1;
  const wanted = [options.wordColumn, options.clueColumn].filter(
    (name) => name && !isPosition(name),
  );
  const hasWanted = ({ cells }: TableRow) =>
    wanted.length > 0 && wanted.every((name = "") => cells.some((cell) => sameName(cell, name)));
  // Titles have one cell, and either more than one word or an empty row beneath.
  const firstRow = rows.findIndex((row, index) => {
    const [title = "", ...others] = filled(row);
    const isSetOff = (rows[index + 1]?.line ?? 0) > row.line + 1 || title.trim().includes(" ");
    return others.length > 0 || !isSetOff;
  });
  const firstWide = rows.findIndex((row) => filled(row).length > 1);
  const opensTable = (index: number) => index <= firstRow || index === firstWide;
  const tests: ((row: TableRow, index: number) => boolean)[] = [
    hasWanted,
    ({ cells }) => countOf(namedColumns(cells)) > 1,
    (row, index) => index === firstWide && countOf(namedColumns(row.cells, true)) > 1,
    (row, index) => opensTable(index) && namesOneColumn(row, firstWide >= 0),
    (_, index) => options.header === true && index === Math.max(firstWide, 0),
  ];
  return tests.map((test) => rows.findIndex(test)).find((index) => index >= 0) ?? -1;
}

/** "Spanish,Translation" is a header; "week,seven days" is a word and its clue. */
function namesOneColumn(row: TableRow, tableIsWide: boolean): boolean {
  const columns = namedColumns(row.cells);
  const cells = filled(row);
  if (cells.length === 1) return !tableIsWide && columns.word !== undefined;
  const isProse = (cell: string) => /^([a-z]\S*|An?|The) \S/.test(cell.trim());
  if (/^\s*word/i.test(row.cells[columns.word ?? -1] ?? "")) return true;
  return countOf(columns) > 0 && !cells.some(isProse);
}
