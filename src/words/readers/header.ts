import { sameName } from "../../engine/text.ts";
import type { ReadOptions } from "../word-list.ts";
import { countOf, namedColumns, namesCategories } from "./column-names.ts";
import { isPosition } from "./columns.ts";
import { filled, type TableRow } from "./table-row.ts";

/** Column names that are as likely to be among the words. */
const EVERYDAY = /^\s*(back|front|week|unit|lesson|term|topic)s?\s*$/i;

/** The index of the header, or -1. The surer signs are tried first. */
export function findHeader(rows: readonly TableRow[], options: ReadOptions): number {
  if (options.header === false) return -1;
  const wanted = [options.wordColumn, options.clueColumn].filter(
    (name) => name && !isPosition(name),
  );
  const isWide = rows.some((row) => filled(row).length > 1);
  const last = lastThatCouldBeHeader(rows, isWide);
  const opening = rows.slice(0, last + 1);
  const namesTwo = (cells: readonly string[], loosely?: boolean) =>
    countOf(namedColumns(cells, loosely)) > 1;

  const found = [
    rows.findIndex(
      ({ cells }) =>
        wanted.length > 0 &&
        wanted.every((name = "") => cells.some((cell) => sameName(cell, name))),
    ),
    rows.findIndex(
      ({ cells }) =>
        namesTwo(cells) && countOf(namedColumns(cells.filter((cell) => !EVERYDAY.test(cell)))) > 0,
    ),
    opening.findIndex(({ cells }) => namesTwo(cells, true) || namesCategories(cells)),
    opening.findLastIndex((row, index) => namesOneColumn(row, rows[index + 1], isWide)),
    options.header ? last : -1,
  ];
  return found.find((index) => index >= 0) ?? -1;
}

/** The first row that is not a title. Titles are narrow, or stand apart, or end in a colon. */
function lastThatCouldBeHeader(rows: readonly TableRow[], isWide: boolean): number {
  const index = rows.findIndex((row, at) => {
    const [first = "", ...others] = filled(row).map((cell) => cell.trim());
    const [next, afterNext] = [rows[at + 1], rows[at + 2]];
    const standsApart = next !== undefined && next.line > row.line + 1;
    if (others.length === 0) return !isWide && !standsApart && !first.includes(" ");
    const isLabel = first.endsWith(":") && !others[0]?.endsWith(":");
    const isNarrow =
      standsApart && afterNext?.line === next.line + 1 && filled(next).length > filled(row).length;
    return !isLabel && !isNarrow;
  });
  return Math.max(index, 0);
}

/** "Spanish,Translation" is a header; "back,espalda" and "word,a unit of speech" are entries. */
function namesOneColumn(row: TableRow, next: TableRow | undefined, isWide: boolean): boolean {
  const cells = filled(row).map((cell) => cell.trim());
  const exact = namedColumns(cells);
  if (cells.length === 1)
    return !isWide && exact.word !== undefined && !/^(term|front)$/.test(cells[0] ?? "");
  if (cells[0]?.endsWith(":") && !cells[1]?.endsWith(":")) return false;
  const name =
    cells[Object.values(exact)[0] ?? -1] ??
    cells.find((cell) => /\b(word|spelling)s?\b/i.test(cell) && cell.split(" ").length < 3);
  if (name === undefined || cells.some((cell) => /^(an?|the|to) /i.test(cell))) return false;
  const startsSmall = (cell = "") => cell.charAt(0) !== cell.charAt(0).toUpperCase();
  const standsOut = !cells.some(startsSmall) && (!next || filled(next).some(startsSmall));
  return standsOut || (countOf(exact) > 0 && !EVERYDAY.test(name));
}
