import Papa from "papaparse";
import type { Collector } from "../collector.ts";
import { MOST_ENTRIES, ROOM_FOR_TITLES } from "../limits.ts";
import { lineAt } from "../lines.ts";
import { SEP_LINE, separatorOf } from "./separators.ts";
import { readTable } from "./table.ts";
import type { TableRow } from "./table-row.ts";

/** CSV, TSV and their like. */
export function read(text: string, into: Collector): void {
  const named = SEP_LINE.exec(text.slice(0, 100));
  const body = named ? text.replace(named[0].trim(), "") : text;
  const separator = named?.[1] ?? separatorOf(body);
  readTable(splitRows(body, separator, into), into, { separator });
}

/** The rows that are not empty. */
export function splitRows(text: string, separator: string, into: Collector): TableRow[] {
  const { rows, badQuoteLine } = parse(
    withQuotesAtCellStarts(text, separator),
    separator,
    '"',
    into,
  );
  if (badQuoteLine === undefined) return rows;
  // Flash cards are typed with tabs or bars so that quotes need no care.
  if (separator === "\t" || separator === "|") return parse(text, separator, "\uffff", into).rows;
  const advice = 'close it, or put the whole cell in quotes and double those inside ("")';
  throw into.problem("unreadable", `has a stray quotation mark on line ${badQuoteLine}; ${advice}`);
}

function parse(
  text: string,
  delimiter: string,
  quoteChar: string,
  into: Collector,
): { rows: TableRow[]; badQuoteLine?: number } {
  const rows: TableRow[] = [];
  let badQuoteLine: number | undefined;
  let start = 0;
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: "\n",
    // The fast mode splits the whole file before the limit could stop it.
    fastMode: false,
    step({ data: cells, errors, meta }, parser) {
      // A cell that runs over a line end and on into more columns began with a stray quote.
      const hasSwallowedRows =
        delimiter === "\t" && cells.some((cell) => cell.includes("\n") && cell.includes("\t"));
      if (errors.length > 0 || hasSwallowedRows) {
        badQuoteLine = line;
        parser.abort();
      }
      if (cells.some((cell) => cell.trim())) rows.push({ line, cells });
      if (Math.max(rows.length, cells.length) > MOST_ENTRIES + ROOM_FOR_TITLES)
        throw into.tooManyEntries();
      line = lineAt(text, meta.cursor, start, line);
      start = meta.cursor;
    },
  });
  return { rows, badQuoteLine };
}

/** People type a space after the comma, and the parser sees a quote only at the start of a cell. */
function withQuotesAtCellStarts(text: string, separator: string): string {
  if (!text.includes(' "') || !",;|\t".includes(separator)) return text;
  return text.replace(
    new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*){0,99}")(?= *(?:[${separator}]|$))`, "gm"),
    "$1$2",
  );
}
