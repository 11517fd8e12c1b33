import { strFromU8, Unzip, UnzipInflate, unzipSync } from "fflate";
import readSheets from "read-excel-file/node";
import { HangmanError } from "../../engine/errors.ts";
import type { Collector } from "../collector.ts";
import { MEGABYTE, MOST_UNPACKED_MEGABYTES } from "../limits.ts";
import { most } from "../lines.ts";
import { readTable } from "./table.ts";
import { filled, type TableRow } from "./table-row.ts";

/** The parser fills in every empty cell up to the furthest one in use. */
const MOST_CELLS = 30_000_000;
const SLICE = 16 * 1024;
const REMARKS = /^(read ?me|notes?|about|info(rmation)?|instructions|cover|help|metadata)$/i;

interface Sheet {
  readonly name: string;
  readonly rows: TableRow[];
}

/** An .xlsx workbook. Where several sheets hold words, each is a category. */
export async function read(bytes: Uint8Array, into: Collector): Promise<void> {
  const all = (await sheetsOf(bytes, into)).filter(({ rows }) => rows.length > 0);
  const lists = all.filter((sheet) => !isRemarks(sheet));
  const sheets = lists.length > 0 ? lists : all;
  for (const sheet of all) {
    if (!sheets.includes(sheet))
      into.note(`The sheet "${sheet.name}" was taken for remarks, not words.`);
    else if (sheets.length === 1) readTable(sheet.rows, into, {});
    else {
      into.note(`The sheet "${sheet.name}" is a category.`);
      readTable(sheet.rows, into, { category: sheet.name });
    }
  }
}

/** A sheet named Notes may hold the notes of the scale, so it must also read like prose. */
function isRemarks({ name, rows }: Sheet): boolean {
  const isProse = (row: TableRow) => /\S \S|:/.test(filled(row)[0] ?? "");
  return REMARKS.test(name.trim()) && most(rows, isProse);
}

async function sheetsOf(bytes: Uint8Array, into: Collector): Promise<Sheet[]> {
  try {
    checkSize(bytes, into);
    const sheets = await readSheets(Buffer.from(bytes), { parseNumber: (text) => text });
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.flatMap((values, index) => {
        const cells = values.map(textOf);
        return cells.some((cell) => cell.trim()) ? { line: index + 1, cells } : [];
      }),
    }));
  } catch (cause) {
    if (cause instanceof HangmanError) throw cause;
    const advice = "save it again from your spreadsheet, as .xlsx or CSV";
    throw into.problem("unreadable", `is damaged, locked or not a workbook; ${advice}`, cause);
  }
}

function textOf(value: unknown): string {
  return value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? "");
}

/** The sizes that a zip declares refuse most at once; unpacking it catches one that lies. */
function checkSize(bytes: Uint8Array, into: Collector): void {
  const tooLarge = (limit: string) =>
    into.problem("too-large", `is over the limit of ${limit}; save the words alone as CSV`);
  const counter = () => {
    let total = 0;
    return (size: number) => {
      total += size;
      if (total > MOST_UNPACKED_MEGABYTES * MEGABYTE)
        throw tooLarge(`${MOST_UNPACKED_MEGABYTES} MB unpacked`);
      return false;
    };
  };
  const declared = counter();
  unzipSync(bytes, { filter: ({ originalSize }) => declared(originalSize) });

  const unpacked = counter();
  const unzip = new Unzip((file) => {
    let [rows, columns] = [0, 0];
    file.ondata = (error, chunk) => {
      if (error) throw error;
      unpacked(chunk.length);
      if (!file.name.includes("worksheets/")) return;
      // Only a cell with something in it counts: a tag that closes itself is mere formatting.
      for (const [, letters, row] of strFromU8(chunk, true).matchAll(
        / r="([A-Z]*)(\d+)"[^<>]*(?<!\/)>/g,
      )) {
        rows = Math.max(rows, Number(row));
        columns = Math.max(
          columns,
          [...(letters ?? "")].reduce((n, c) => n * 26 + c.charCodeAt(0) - 64, 0),
          1,
        );
      }
      if (rows * columns > MOST_CELLS)
        throw tooLarge("30 million cells in a sheet, empty ones included");
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE) {
    unzip.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
  }
}
