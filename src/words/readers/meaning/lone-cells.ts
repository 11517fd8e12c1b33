import { excerpt, type Report } from "../report.ts";
import {
  type Body,
  filled,
  firstText,
  isFilled,
  most,
  type Row,
  SAMPLE,
  share,
  startsCapital,
  startsSmall,
  type Table,
  wordCount,
} from "../table.ts";
import { headingIn } from "../text/headings.ts";
import { namesColumns } from "./column-names.ts";

// A row with one cell may be a word without a clue, a heading, or the rest of the clue above.

function isLone({ cells }: Row): boolean {
  if (cells.length > 1 && isFilled(cells[0]) && isFilled(cells[1])) return false;
  return cells.findIndex(isFilled) === cells.findLastIndex(isFilled);
}

export function isUndecided(row: Row): boolean {
  return row.kind !== "heading" && row.kind !== "title" && !row.reasonToSkip;
}

/** In a grid, headings are written as in a note. One alone at the top is a title or a comment. */
export function markWrittenHeadings(rows: Row[], areAtTop: boolean): void {
  let [governing, last] = [0, -1];
  rows.forEach((row, at) => {
    const isComment = at === last + 1 && row.cells[0]?.startsWith("# ");
    // A comment may give the columns' names.
    if (isComment && namesColumns(row.cells.with(0, firstText(row).slice(2)), 0.3)) {
      row.cells[0] = firstText(row).slice(2);
      return;
    }
    const heading = isComment || isLone(row) ? headingIn(firstText(row)) : undefined;
    if (heading) rows[at] = { line: row.line, cells: [heading], kind: "heading" };
    if (rows[at]?.kind !== "heading") return;
    if (at !== last + 1 || at === 0) governing++;
    last = at;
  });
  if (areAtTop && governing === 1 && rows[0]?.kind === "heading")
    for (const row of rows.slice(0, last + 1)) row.kind = "title";
}

/** Where a table starts again under the same header, the lone cell above each header names its part. */
export function markTablesHeadings(header: Row, rows: readonly Row[]): void {
  const isHeader = (row: Row | undefined) =>
    row?.cells[0] === header.cells[0] && row?.cells.join() === header.cells.join();
  const found = rows.filter((row, at) => isHeader(rows[at + 1]) && isLone(row));
  if (isLone(header) || found.length < 2 || rows[rows.indexOf(header) - 1] !== found[0]) return;
  for (const row of found) row.kind = "heading";
}

/** Lone cells are headings where the list starts with one, and they stand apart or out. */
export function markBareHeadings(rows: readonly Row[], all: () => Row[], report: Report): void {
  const sample = rows.slice(0, SAMPLE).filter(isUndecided);
  if (
    report.options.categoryColumn === "none" ||
    rows.slice(0, SAMPLE).some(({ kind }) => kind === "heading")
  )
    return;
  const isWide = most(sample, (row) => !isLone(row));
  const others = sample.filter((row) => !isWide || !isLone(row)).map(firstText);
  const isShouted = (text: string) => text === text.toUpperCase() && startsCapital(text);
  const [areSmall, areShouted] = [most(others, startsSmall), most(others, isShouted)];
  const hasGapAbove = (list: readonly Row[], at: number) =>
    at === 0 || (list[at]?.line ?? 0) > (list[at - 1]?.line ?? 0) + 1;
  const gapsAreRare = share(sample, (_, at) => hasGapAbove(sample, at)) <= 0.5;

  const looksLikeOne = (row: Row, at: number, list: readonly Row[]) => {
    const next = list[at + 1];
    const isApart = gapsAreRare && hasGapAbove(list, at);
    if (!next || row.kind || row.reasonToSkip || !(isWide || isApart) || !isLone(row)) return false;
    const text = firstText(row);
    const isLouder = (areSmall && startsCapital(text)) || (!areShouted && isShouted(text));
    return isWide ? !isLone(next) && (isApart || isLouder) : isLouder && next.line > row.line;
  };
  const found = sample.filter(looksLikeOne);
  const candidates = sample.filter((row, at) => (isWide ? isLone(row) : hasGapAbove(sample, at)));
  const [first] = found;
  const startsList =
    first && sample.indexOf(first) < 3 && sample.slice(0, sample.indexOf(first)).every(isLone);
  if (!first || !startsList || found.length < 2 || found.length < 0.6 * candidates.length) return;
  for (const row of all().filter(looksLikeOne)) row.kind = "heading";
  report.doubt({ code: "linesAreHeadings", line: first.line, text: excerpt(firstText(first)) });
}

/** What joins the lines that carry on a clue to it, and returns the rows that remain. */
export function clueJoiner(
  { form, separator, rows: first }: Table,
  report: Report,
): ((rows: Row[]) => Row[]) | undefined {
  if (form !== "typed" && separator !== "\t") return undefined;
  const sample = first.slice(0, SAMPLE).filter(isUndecided);
  const pairs = sample.filter(({ cells }) => cells.length > 1);
  if (pairs.length < 2 || pairs.length < (separator === "\t" ? 0.2 : 0.5) * sample.length)
    return undefined;
  const longest = Math.max(2, ...pairs.map((row) => wordCount(firstText(row))));
  const isBare = (row: Row, above: Row | undefined) =>
    row.cells.length === 1 &&
    !row.kind &&
    above?.line === row.line - 1 &&
    isUndecided(above) &&
    isUndecided(row);
  const showsIt = (row: Row, above: Row | undefined) =>
    wordCount(firstText(row)) > longest || /[,;:]$/.test(above?.cells.at(-1)?.trim() ?? "");
  // Once the list is seen to have such lines, the short ones are taken for more of them.
  const isHabit = most(
    sample.filter((row, at) => isBare(row, sample[at - 1])),
    (row) => showsIt(row, sample[sample.indexOf(row) - 1]),
  );

  return (rows) => {
    if (rows.every(({ cells }) => cells.length > 1)) return rows;
    const whole: Row[] = [];
    rows.forEach((row, at) => {
      const above = rows[at - 1];
      const cells = whole.at(-1)?.cells ?? [];
      if (cells.length < 2 || !isBare(row, above) || !(isHabit || showsIt(row, above)))
        whole.push(row);
      else {
        cells[cells.length - 1] += ` ${row.cells[0]}`;
        report.doubt({ code: "clueRunsOn", line: row.line });
      }
    });
    return whole;
  };
}

/** The start of a remark, or what is left of a line that was parted between brackets. */
const NO_WORD = /^(?:>|\/\/|%) |[([][^)\]]*$/;

/** A cell that is played, though it is unlike the words, may have been meant as a title. */
export function doubtOddOne({ sample, separator }: Body, word: number, report: Report): void {
  const textIn = (row: Row) => row.cells[word]?.trim() ?? "";
  const isWide = share(sample, isLone) <= 0.5;
  const usual = sample.filter((row) => !isWide || !isLone(row)).map(textIn);
  const areShort = share(usual, (text) => wordCount(text) <= 2) >= 0.7;
  const areSmall = share(usual, startsSmall) >= 0.6;
  const onlyFirstIsNot = usual.length > 3 && usual.slice(1).every(startsSmall);
  const odd = sample.find((row, at) => {
    const text = textIn(row);
    if (text.length > 60) return false;
    if (NO_WORD.test(text)) return true;
    if (row.kind === "item" || !isLone(row)) return false;
    const isLouder =
      areSmall &&
      startsCapital(text) &&
      (isWide || (at === 0 && (onlyFirstIsNot || wordCount(text) > 2)));
    const mayRunOn = isWide && separator === "\t" && row.cells.length === 1 && at > 0;
    const isNumbered = isWide && / \d{1,3}$/.test(text);
    return (
      isLouder ||
      isNumbered ||
      mayRunOn ||
      (areShort && wordCount(text) > (/[.!?]$/.test(text) ? 2 : 4))
    );
  });
  if (odd) report.doubt({ code: "oddLine", line: odd.line, text: excerpt(filled(odd).join(" ")) });
}
