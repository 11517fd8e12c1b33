import Papa from "papaparse";
import { listError } from "../../../text/notes.ts";
import { MOST_CELLS } from "../../limits.ts";
import type { Report } from "../report.ts";
import { BATCH, isFilled, type Row } from "../table.ts";
import { isRule, lineAt, STRETCH } from "./lines.ts";

const DELIMITER = /^[,;|\t]$/;

/** CSV, TSV and their like: the rows that are not empty, in batches. */
export function splitRows(text: string, separator: string, report: Report): Iterable<Row[]> {
  refuseEndlessRow(text, separator, report);
  if (!text.includes('"')) return plainRows(text, separator, report);
  if (hasOnlyPlainQuotes(text, separator)) return plainRows(text, separator, report, '"');
  const quoted = withQuotesAtCellStarts(text, separator);
  if (",;".includes(separator))
    return quotedRows(quoted, separator, report, (line) => {
      throw listError("unreadable", { code: "strayQuote", file: report.file, line });
    });
  let hasStray = false;
  const batches = [
    ...quotedRows(quoted, separator, report, () => {
      hasStray = true;
    }),
  ];
  if (!hasStray) return batches;
  // Flash cards are typed with tabs or bars so that quotes need no care.
  for (const { cells } of batches.flat()) report.count(-1, -cells.length);
  return plainRows(text, separator, report);
}

/** Whether each pair of quotes is round a whole cell, on one line, with no other inside. */
function hasOnlyPlainQuotes(text: string, separator: string): boolean {
  if (!DELIMITER.test(separator)) return false;
  const cell = `(?:"[^"\\n]*"|[^"\\n${separator}]*)`;
  return !new RegExp(`(?:^|\\n)(?!${cell}(?:[${separator}]${cell}){0,99}(?:\\n|$))`).test(text);
}

/** Cut at every separator outside a `quote`, which takes half the time of the parser. */
function* plainRows(text: string, separator: string, report: Report, quote = ""): Generator<Row[]> {
  const rows: Row[] = [];
  // Filled afresh for each line, since a row is given a copy.
  const cells: string[] = [];
  let cut = text.indexOf(separator);
  for (let start = 0, line = 1; start < text.length; line++) {
    const next = text.indexOf("\n", start);
    const end = next < 0 ? text.length : next;
    let width = 0;
    for (let isLast = false; !isLast; ) {
      const closing = text[start] === quote ? text.indexOf(quote, start + 1) : -1;
      if (cut >= 0 && cut < Math.max(start, closing))
        cut = text.indexOf(separator, Math.max(start, closing));
      isLast = cut < 0 || cut >= end;
      cells[width++] =
        closing < 0 ? text.slice(start, isLast ? end : cut) : text.slice(start + 1, closing);
      start = cut + separator.length;
    }
    if (cells.length > width) cells.length = width;
    addRow(rows, line, cells, report);
    if (rows.length === BATCH) yield rows.splice(0);
    start = end + 1;
  }
  yield rows;
}

/** Ends at the first stray quote. */
function* quotedRows(
  text: string,
  delimiter: string,
  report: Report,
  onStray: (line: number) => void,
): Generator<Row[]> {
  // The parser would skip a byte order mark without counting it.
  for (let rest = text.replaceAll("\ufeff", ""), line = 1; rest !== ""; ) {
    // A stretch at a time, so that a limit can stop a huge file early.
    const preview = lineAt(rest, STRETCH);
    const settings = { delimiter, newline: "\n", preview, fastMode: false };
    const { data, errors, meta } = Papa.parse(rest, settings);
    const rows: Row[] = [];
    for (let at = 0; at < data.length; at++, line++) {
      const found = data[at] ?? [];
      const first = line;
      // A cell that runs over a line end and on into more columns began with a stray quote.
      let isStray = errors[0]?.row === at;
      for (const cell of found) {
        if (!cell.includes("\n")) continue;
        line = lineAt(cell, cell.length, 0, line);
        isStray ||= delimiter === "\t" && cell.includes("\t");
      }
      if (isStray) {
        onStray(first);
        yield rows;
        return;
      }
      addRow(rows, first, found, report);
    }
    yield rows;
    rest = meta.truncated ? rest.slice(meta.cursor) : "";
  }
}

function addRow(rows: Row[], line: number, found: readonly string[], report: Report): void {
  if (!found.some(holdsText)) return;
  let width = found.length;
  while (width > 2 && !isFilled(found[width - 1])) width--;
  report.count(1, width);
  rows.push({ line, cells: found.slice(0, width), kind: undefined });
}

function holdsText(cell: string): boolean {
  return isFilled(cell) && !isRule(cell);
}

/** The parser builds a whole row before it can be counted, so the longest line is counted first. */
function refuseEndlessRow(text: string, separator: string, report: Report): void {
  if (text.length <= MOST_CELLS) return;
  for (let start = 0, end = 0; end >= 0; start = end + 1) {
    end = text.indexOf("\n", start);
    const line = text.slice(start, end < 0 ? text.length : end);
    if (line.length > MOST_CELLS && line.split(separator, MOST_CELLS + 1).length > MOST_CELLS)
      report.count(0, MOST_CELLS + 1);
  }
}

/** People type a space after the comma, and the parser sees a quote only at the start of a cell. */
function withQuotesAtCellStarts(text: string, separator: string): string {
  if (!text.includes(' "') || !DELIMITER.test(separator)) return text;
  return text.replace(
    new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*){0,99}")(?= *(?:[${separator}]|$))`, "gm"),
    "$1$2",
  );
}
