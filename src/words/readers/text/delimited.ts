import Papa from "papaparse";
import { listError } from "../../../text/notes.ts";
import { MOST_CELLS } from "../../limits.ts";
import type { Report } from "../report.ts";
import { BATCH, isFilled, type Row } from "../table.ts";
import { isRule, lineAt } from "./lines.ts";

/** CSV, TSV and their like: the rows that are not empty, in batches. */
export function splitRows(text: string, separator: string, report: Report): Iterable<Row[]> {
  refuseEndlessRow(text, separator, report);
  if (!text.includes('"')) return plainRows(text, separator, report);
  const { rows, badQuoteLine: line } = quotedRows(
    withQuotesAtCellStarts(text, separator),
    separator,
    report,
  );
  if (line === undefined) return [rows];
  if (",;".includes(separator))
    throw listError("unreadable", { code: "strayQuote", file: report.file, line });
  // Flash cards are typed with tabs or bars so that quotes need no care.
  for (const { cells } of rows.splice(0)) report.count(-1, -cells.length);
  return plainRows(text, separator, report);
}

/** Cut at every separator, which takes half the time of the parser. */
function* plainRows(text: string, separator: string, report: Report): Generator<Row[]> {
  const rows: Row[] = [];
  let cut = text.indexOf(separator);
  for (let start = 0, line = 1; start < text.length; line++) {
    const next = text.indexOf("\n", start);
    const end = next < 0 ? text.length : next;
    const cells: string[] = [];
    for (; cut >= 0 && cut < end; cut = text.indexOf(separator, start)) {
      cells.push(text.slice(start, cut));
      start = cut + separator.length;
    }
    cells.push(text.slice(start, end));
    addRow(rows, line, cells, report);
    if (rows.length === BATCH) yield rows.splice(0);
    start = end + 1;
  }
  yield rows;
}

function quotedRows(
  text: string,
  delimiter: string,
  report: Report,
): { rows: Row[]; badQuoteLine?: number } {
  const rows: Row[] = [];
  let badQuoteLine: number | undefined;
  let line = 1;
  Papa.parse(text, {
    delimiter,
    newline: "\n",
    // In pieces, so that a limit can stop a huge file early.
    chunkSize: 256 * 1024,
    chunk({ data, errors }, parser) {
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
          badQuoteLine = first;
          return parser.abort();
        }
        addRow(rows, first, found, report);
      }
    },
    complete() {},
  });
  return { rows, badQuoteLine };
}

function addRow(rows: Row[], line: number, found: readonly string[], report: Report): void {
  if (!found.some(holdsText)) return;
  let width = found.length;
  while (width > 2 && !isFilled(found[width - 1])) width--;
  report.count(1, width);
  // A copy is also far smaller than an array that has grown.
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
  if (!text.includes(' "') || !/^[,;|\t]$/.test(separator)) return text;
  return text.replace(
    new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*){0,99}")(?= *(?:[${separator}]|$))`, "gm"),
    "$1$2",
  );
}
