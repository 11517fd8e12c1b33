import type { Reading } from "../../word-list.ts";
import type { Report } from "../report.ts";
import type { Table } from "../table.ts";
import { Collector } from "./collector.ts";
import { readTable } from "./entries.ts";

/** The entries of all of a file's tables. The layout that is reported is that of the longest. */
export function readTables(tables: readonly Table[], report: Report): Reading {
  const collector = new Collector(report);
  let [layout, longest] = [undefined as ReturnType<typeof readTable> | undefined, 0];
  for (const table of tables) {
    const { length } = table.rows;
    const found = readTable(table, collector, report);
    if (found.columns.length > 0 && length > longest) [layout, longest] = [found, length];
    // A million rows and their entries do not both fit in a small heap for long.
    table.rows.length = 0;
  }
  const { options, separator, encoding } = report;
  const unused = {
    encoding: options.encoding !== undefined && !encoding,
    separator: options.separator !== undefined && !separator,
    header: options.header !== undefined && layout?.header === undefined,
  };
  for (const option of ["encoding", "separator", "header"] as const)
    if (unused[option]) report.doubt({ code: "optionNotUsed", option });
  const reading = collector.finish();
  if (layout?.categoryColumn === "none" && reading.dictionary.entries.at(-1)?.category)
    layout = { ...layout, categoryColumn: "auto" };
  return {
    ...reading,
    layout: layout && { ...layout, separator, encoding, lang: report.language },
  };
}
