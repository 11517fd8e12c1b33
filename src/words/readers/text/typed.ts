import { LONGEST_ENTRY } from "../../../engine/entry.ts";
import { MOST_ENTRIES } from "../../limits.ts";
import { excerpt, type Report } from "../report.ts";
import { most, type Row, SAMPLE, startsCapital, type Table, WIDEST, wordCount } from "../table.ts";
import { inBatches } from "./batches.ts";
import { NUMBERED_PART, withHeading } from "./headings.ts";
import { type Line, linesOf, type Stretch, unquoted } from "./lines.ts";
import { Marks } from "./marks.ts";
import { plainPairs } from "./plain-pairs.ts";
import { inPieces, markOutline, pairsApart, type Regroup, termsAbove } from "./regroup.ts";
import * as by from "./separators.ts";
import { type Style, styleOf } from "./style.ts";

/** Lines with none of these are just a word, which keeps long lists quick. */
const SPECIAL = /[^a-zA-Z ]/;
/** Every separator is tried on each of these, before the optimiser has warmed up. */
const LINES_TRIED = 150;
const UNMARKED = { code: "hasNoMark" } as const;

/** Notes as people type them: lines, commas, bullets, headings and flash cards. */
export function tableOfLines(first: Line[], report: Report, later: Iterable<Stretch> = []): Table {
  const given = report.options.separator;
  let lines = first.splice(0).map(withHeading);
  // Where a line's meaning hangs on its neighbours, the later lines join the first.
  const all = () => {
    for (const stretch of later)
      for (const line of linesOf(stretch, report)) lines.push(withHeading(line));
    return lines;
  };
  const terms = termsAbove(lines, all, report);
  if (terms) return { form: "typed", rows: terms };
  if (!given) markOutline(lines, all, report);
  const steps: Regroup[] = [];
  for (const judge of given ? [] : [pairsApart, labelsApart, wordsApart]) {
    const step = judge(lines, report);
    if (!step) continue;
    steps.push(step);
    lines = step(lines);
  }

  const { marks, sample, items } = sampleOf(lines);
  const style = given === "none" ? {} : styleOf(sample, items, report);
  report.separator = given === "none" ? given : (style.separator?.name ?? "auto");
  let rows: Row[] = [];
  let rowsBefore = 0;
  const add = (line: number, text: string, kind: Row["kind"]) => {
    const cells = given === "none" ? [text] : cellsOf(text, style);
    const isRun = cells.length === 1 && !given && holdsSeveralWords(text, style);
    if (!isRun) {
      report.count(0, cells.length);
      rows.push({ line, cells, kind });
      return;
    }
    // A line with several commas is words, whatever they are.
    const words = text.replace(/\.$/, "").split(by.BETWEEN_WORDS, 2 * MOST_ENTRIES);
    if (words.length > 1.1 * MOST_ENTRIES) throw report.tooManyEntries();
    for (const word of words.filter((piece) => piece.trim()))
      rows.push({ line, cells: [unquoted(word)], kind: words.length > 2 ? "item" : kind });
  };
  const read = ({ line, text, kind }: Line) => {
    if (kind === "heading" || kind === "title") rows.push({ line, cells: [text], kind });
    else if (marks.areUsual && kind !== "item" && !marks.startsWithOne(text))
      rows.push({ line, cells: [text], reasonToSkip: UNMARKED });
    else if (!style.separator && !SPECIAL.test(text)) rows.push({ line, cells: [text], kind });
    else if (!marks.startsWithOne(text) || (style.separator && isStray(text, marks, style)))
      add(line, text, kind);
    else for (const item of marks.itemsIn(text)) add(line, item, "item");
    if (rowsBefore + rows.length > 1.1 * MOST_ENTRIES) throw report.tooManyEntries();
  };
  // Only labels are looked for in every list.
  const areAsWritten = steps.length <= 1 && !marks.areUsual && !style.hasColumns;
  const pairsIn = areAsWritten && style.separator ? plainPairs(lines, style.separator) : undefined;
  function* rowBatches(): Generator<Row[]> {
    // Each line is let go as it is read, so that a million of them and their rows fit in a small heap.
    lines.reverse();
    for (let next = lines.pop(); next; next = lines.pop()) read(next);
    for (const stretch of later) {
      rowsBefore += rows.length;
      yield rows;
      rows = pairsIn?.(stretch) ?? [];
      report.count(rows.length, 2 * rows.length);
      if (rows.length > 0) continue;
      const written = linesOf(stretch, report).map(withHeading);
      steps.reduce((some, step) => step(some), written).forEach(read);
    }
    yield rows;
  }
  const form = style.hasColumns ? "grid" : "typed";
  return { form, ...inBatches(rowBatches()), separator: style.separator?.text };
}

/** Enough of the lines to judge by, with and without their marks. */
export function sampleOf(lines: readonly Line[]): {
  marks: Marks;
  sample: string[];
  items: string[];
} {
  const sample = lines
    .slice(0, SAMPLE)
    .filter(({ kind }) => kind !== "heading" && kind !== "title")
    .slice(0, LINES_TRIED)
    .map(({ text }) => text.slice(0, 2000));
  const marks = new Marks(sample);
  const entries = marks.areUsual ? sample.filter((line) => marks.startsWithOne(line)) : sample;
  return { marks, sample, items: entries.flatMap((line) => marks.itemsIn(line)) };
}

function holdsSeveralWords(text: string, { separator }: Style): boolean {
  if (!separator) return by.BETWEEN_WORDS.test(text);
  return by.PUNCTUATION.includes(separator) && by.isRunOfWords(text);
}

/** A numbered line among cards that have no numbers is part of a clue, and keeps its number. */
function isStray(text: string, marks: Marks, { separator }: Style): boolean {
  return !marks.areUsual && !separator?.find(marks.without(text));
}

function cellsOf(text: string, { separator, hasColumns }: Style): string[] {
  if (separator && hasColumns) return by.split(text, separator, WIDEST).map(cellText);
  let cells = separator ? by.split(text, separator, 2) : [text];
  // A colon in a line among flash cards is more likely in the rest of a clue.
  if (cells.length === 1) cells = by.split(text, separator === by.TAB ? by.DASH : by.USUAL, 2);
  if (text.includes('"') || /^['`]/.test(text))
    return [unquoted(cells[0] ?? ""), ...cells.slice(1).map(cellText)];
  return cells;
}

/** A spreadsheet quotes a cell that holds a comma or a quote. Any other quotes are the clue's. */
function cellText(cell: string): string {
  const inner = /^"(.*)"$/.exec(cell.trim())?.[1];
  const isQuotedCell = inner && /[,"]/.test(inner) && !inner.replaceAll('""', "").includes('"');
  return isQuotedCell ? inner.replaceAll('""', '"') : cell;
}

/** "Week 1: cat, dog" is a heading and its words, though it has the form of a word and its clue. */
function labelsApart(lines: readonly Line[], report: Report): Regroup {
  const labelIn = ({ text, kind }: Line) =>
    !kind && text.includes(":")
      ? /^([^\t|:,;]{1,60}): ?(?=1[.)]|[^,]{1,60},)(.*)/.exec(text)
      : null;
  const isSure = (label = "") => NUMBERED_PART.test(label) || / words$|spellings$/i.test(label);
  const sample = lines.slice(0, SAMPLE).filter(({ text }) => by.USUAL.find(text));
  const runs = sample
    .map(labelIn)
    .filter((found) => found && !isSure(found[1]) && by.isRunOfWords(found[2] ?? ""));
  const areCommon = 2 * runs.length > sample.length && !report.options.wordColumn;
  const areCategories =
    areCommon &&
    most(runs, (found) => startsCapital(found?.[1] ?? "") && by.isRunOfWords(found?.[2] ?? "", 3));
  const label = excerpt(runs[0]?.[1] ?? "");
  if (areCommon && (areCategories || !report.options.categoryColumn))
    report.doubt({ code: areCategories ? "labelIsCategory" : "labelIsWord", label });

  return (batch) => {
    if (!batch.some(labelIn)) return batch;
    const apart: Line[] = [];
    for (const line of batch.splice(0)) {
      const [, text, rest = ""] = labelIn(line) ?? [];
      if (text === undefined || !(areCategories || isSure(text))) apart.push(line);
      else apart.push({ ...line, text, kind: "heading" }, { ...line, text: rest, kind: "item" });
    }
    return apart;
  };
}

/** Lines of bare words that are too long to be phrases are words with spaces between. */
function wordsApart(lines: readonly Line[], report: Report): Regroup | undefined {
  const sample = lines.slice(0, SAMPLE).filter(({ kind }) => kind !== "heading");
  const isBare = (text: string) => !/[,;:.!?=|\t#]|[-–—] |\/\//.test(text.slice(0, 2000));
  if (
    most(sample, ({ text }) => text.length > LONGEST_ENTRY && isBare(text) && wordCount(text) > 5)
  ) {
    report.doubt({ code: "spacesPartWords" });
    return (batch) => inPieces(batch, " ");
  }
  if (most(sample, ({ text }) => isBare(text) && wordCount(text) > 4))
    report.doubt({ code: "linesArePhrases" });
  return undefined;
}
