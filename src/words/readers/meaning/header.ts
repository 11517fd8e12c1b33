import { sameName } from "../../../engine/basics/text.ts";
import type { ReadOptions } from "../../word-list.ts";
import {
  filled,
  most,
  OTHER_SCRIPT,
  type Row,
  share,
  startsCapital,
  startsSmall,
  type Table,
  wordCount,
} from "../table.ts";
import { NUMBERED_PART } from "../text/headings.ts";
import { countOf, languageOf, namedColumns, namesColumns, roleOf } from "./column-names.ts";
import { columnOf, isPosition, isText } from "./columns.ts";

interface Header {
  readonly row: Row;
  /** It only looks like one, or its names are as likely to be words. */
  readonly isGuess?: boolean;
}

const HEADER_WITHIN = 20;
/** Column names that are as likely to be among the words. */
const EVERYDAY = /^\s*(back|front|week|unit|lesson|term|topic)s?\s*$/i;

/** "What it means" and "Where they live" say what a column tells of each word. */
const ABOUT_EACH = /^(what|where|when|how) (it|they) /i;

/** The surer signs are tried first. */
export function findHeader(
  sample: readonly Row[],
  form: Table["form"],
  options: ReadOptions,
): Header | undefined {
  if (options.header === false) return undefined;
  const rows = sample.slice(0, HEADER_WITHIN);
  const wanted = [options.wordColumn, options.clueColumn, options.categoryColumn].filter(
    (name) => name && !isPosition(name) && !/^(all|none)$/.test(name),
  );
  const isWide = rows.some((row) => filled(row).length > 1);
  const last = form === "exact" ? 0 : lastThatCouldBeHeader(rows, isWide);
  const opening = rows.slice(0, last + 1);
  const first = rows[last];
  const body = sample.slice(last + 1);
  const namesTwo = ({ cells }: Row) =>
    countOf(namedColumns(cells)) > 1 &&
    countOf(namedColumns(cells.filter((cell) => !EVERYDAY.test(cell)))) > 0;
  // Where the next row is as good a header, this is a list of such words: languages, perhaps.
  const isNames = (row: Row | undefined) => row !== undefined && namesColumns(filled(row), 0.5);

  const row =
    rows.find(
      ({ cells }) =>
        wanted.length > 0 &&
        wanted.every((name = "") => cells.some((cell) => sameName(cell, name))),
    ) ??
    (form === "grid" ? rows : opening).find(namesTwo) ??
    opening.find(
      (one, at) =>
        (isNames(one) && !isNames(rows[at + 1]) && (form === "grid" || !mayBeEntry(one))) ||
        namesParts(filled(one)),
    ) ??
    opening.findLast((one, at) => namesOneColumn(one, rows[at + 1], isWide, form)) ??
    (options.header ? first : undefined);
  if (row) return { row, isGuess: !options.header && wanted.length === 0 && mayBeEntry(row) };
  return first && form === "grid" && standsOut(first, body)
    ? { row: first, isGuess: true }
    : undefined;
}

/** "front, back" and "question, answer" are names for columns, and pairs of opposites too. */
function mayBeEntry(row: Row): boolean {
  const isSure = (cell: string) =>
    !startsSmall(cell) ||
    (countOf(namedColumns([cell], true)) > 0 && !EVERYDAY.test(cell)) ||
    languageOf(cell);
  return !filled(row).some(isSure);
}

/** The first row that is not a title. Titles are narrow, or stand apart, or end in a colon. */
function lastThatCouldBeHeader(rows: readonly Row[], isWide: boolean): number {
  const index = rows.findIndex((row, at) => {
    if (row.kind === "header") return true;
    const [first = "", ...others] = filled(row);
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
function namesOneColumn(
  row: Row,
  next: Row | undefined,
  isWide: boolean,
  form: Table["form"],
): boolean {
  const cells = filled(row);
  const exact = namedColumns(cells);
  const isLouder = !cells.some(startsSmall) && (!next || filled(next).some(startsSmall));
  if (form !== "grid" && (cells.length > 1 || !isLouder || !next)) return false;
  if (cells.length === 1)
    return (
      !isWide &&
      (exact.word === undefined
        ? form === "grid" &&
          isLouder &&
          next !== undefined &&
          languageOf(cells[0] ?? "") !== undefined
        : !/^(term|front)$/.test(cells[0] ?? ""))
    );
  if (cells[0]?.endsWith(":") && !cells[1]?.endsWith(":")) return false;
  const name =
    cells[Object.values(exact)[0] ?? -1] ??
    cells.find((cell) => /\b(word|spelling)s?\b/i.test(cell) && wordCount(cell) < 3);
  if (
    name === undefined ||
    cells.some((cell) => /^(an?|the|to) /i.test(cell) || wordCount(cell) > 4)
  )
    return false;
  const isTranslation = cells.length === 2 && roleOf(cells[0] ?? "") === roleOf(cells[1] ?? "");
  return isLouder || (countOf(exact) > 0 && !EVERYDAY.test(name) && !isTranslation);
}

/** Short names over columns that are unlike them: in small letters, numbers or another script. */
function standsOut(row: Row, body: readonly Row[]): boolean {
  const names = filled(row);
  const isNoName = (name: string) => wordCount(name) > 3 || /^(an?|the|to) /i.test(name);
  if (names.length < 2 || names.slice(0, 4).some(isNoName)) return false;
  const areCapitals = !names.some(startsSmall) && names.some(startsCapital);
  if (
    row.kind === "header" &&
    (!names.some(startsSmall) || names.some((name) => roleOf(name) ?? languageOf(name)))
  )
    return true;
  if (body.length < 2) return false;
  const differences = row.cells.map((written, at) => {
    const [name, column] = [written.trim(), columnOf(body, at)];
    if (!isText(name) || column.length === 0) return 0;
    const isUnlike = (cell: string) =>
      !isText(cell) || OTHER_SCRIPT.test(cell) !== OTHER_SCRIPT.test(name);
    if (column.length > 2 && column.every(isUnlike)) return 2;
    if (areCapitals && column.length > 2 && column.every(startsSmall) && at === 0) return 2;
    if (areCapitals && ABOUT_EACH.test(name) && !column.some((cell) => ABOUT_EACH.test(cell)))
      return 2;
    return areCapitals && share(column, startsSmall) >= (names.length > 2 ? 0.6 : 0.9) ? 1 : 0;
  });
  const arePlurals = names.length > 2 && areCapitals && most(names, (name) => name.endsWith("s"));
  return (
    differences.reduce((sum: number, one) => sum + one, 0) > 1 ||
    (arePlurals && !most(body.flatMap(filled), (cell) => cell.endsWith("s")))
  );
}

/** "Week 1, Week 2, Week 3" */
export function namesParts(names: readonly string[]): boolean {
  return names.length > 1 && names.every((name) => NUMBERED_PART.test(name));
}

/** Three or more columns of words under capitalised titles, none of which names a use. */
export function namesTopics(header: readonly string[], body: readonly Row[]): boolean {
  const titled = header.flatMap((name, at) =>
    name.trim() ? { name: name.trim(), cells: columnOf(body, at) } : [],
  );
  const holdsWords = ({ name, cells }: (typeof titled)[0]) =>
    (startsCapital(name) || /^\d/.test(name)) &&
    share(cells, (cell) => isText(cell) && wordCount(cell) <= 3) >= 0.8 &&
    new Set(cells).size > 0.7 * cells.length;
  const names = titled.map(({ name }) => name);
  return (
    titled.length > 2 &&
    titled.every(holdsWords) &&
    countOf(namedColumns(names)) === 0 &&
    !names.some(languageOf)
  );
}
