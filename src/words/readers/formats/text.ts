import { Report } from "../report.ts";
import { type Row, SAMPLE, type Table } from "../table.ts";
import { inBatches } from "../text/batches.ts";
import { withHeading } from "../text/headings.ts";
import { type Line, opened, refuseTooManyLines } from "../text/lines.ts";
import { pairsApart } from "../text/regroup.ts";
import { separatorNamed } from "../text/separators.ts";
import { type Style, styleOf } from "../text/style.ts";
import { sampleOf, tableOfLines } from "../text/typed.ts";

/** Excel's own way to name the separator. */
const SEP_LINE = /^\s*"?sep=(.)"?[\t;|, ]*$/im;
/** What a spreadsheet would take for a formula is exported with an apostrophe before it. */
const GUARDED = /^'(?='*[-=+@])/;

/** Plain text, CSV and their like. Only columns can have quotes that run over several lines. */
export async function read(whole: string, report: Report): Promise<Table[]> {
  refuseTooManyLines(whole, report);
  const named = SEP_LINE.exec(whole.slice(0, 100));
  const text = named ? whole.replace(named[0].trim(), "") : whole;
  const [lines, later] = opened(text);
  const { separator, hasColumns } =
    named?.[1] && !report.options.separator
      ? { separator: separatorNamed(named[1]), hasColumns: true }
      : styleAtStart(lines, report);
  if (!hasColumns || !separator?.text) {
    report.count(lines.length, 0);
    return [tableOfLines(lines, report, later)];
  }

  report.separator = separator.name;
  const batches = (await import("../text/delimited.ts")).splitRows(text, separator.text, report);
  const rows = inBatches(/'[-=+@]/.test(text) ? unguarded(batches) : batches);
  return [{ form: "grid", ...rows, separator: separator.text }];
}

function* unguarded(batches: Iterable<Row[]>): Generator<Row[]> {
  for (const rows of batches) {
    for (const { cells } of rows)
      for (const [at, cell] of cells.entries()) cells[at] = cell.replace(GUARDED, "");
    yield rows;
  }
}

function styleAtStart(first: readonly Line[], { file, options }: Report): Style {
  if (options.separator === "none" || options.separator === "newline") return {};
  const lines = first.slice(0, SAMPLE).map(withHeading);
  if (!options.separator && pairsApart(lines)) return {};
  const { sample, items } = sampleOf(lines);
  // Lines that prove to have no columns are judged again, and any doubt is told then.
  return styleOf(sample, items, new Report(file, options));
}
