import { strFromU8, Unzip, UnzipInflate, unzipSync } from "fflate";
import type { Collector } from "../collector.ts";
import { MEGABYTE, MOST_ENTRIES, MOST_UNPACKED_MEGABYTES, ROOM_FOR_TITLES } from "../limits.ts";

/** The parser fills in every empty cell up to the furthest one in use. */
const MOST_CELLS = 30_000_000;
const SLICE = 16 * 1024;
/** A cell's tag that closes itself is mere formatting. */
const FILLED_CELL = / r="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;

/** The sizes that a zip declares refuse most at once; unpacking it catches one that lies. */
export function checkSize(bytes: Uint8Array, into: Collector): void {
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
  let rowsInUse = 0;
  const unzip = new Unzip((file) => {
    let [lastRow, lastColumn, cutTag] = [0, 0, ""];
    file.ondata = (error, chunk) => {
      if (error) throw error;
      unpacked(chunk.length);
      if (!file.name.includes("worksheets/")) return;
      const xml = cutTag + strFromU8(chunk, true);
      cutTag = xml.slice(xml.lastIndexOf(">") + 1).slice(-200);
      for (const [, letters = "", row] of xml.matchAll(FILLED_CELL)) {
        if (Number(row) > lastRow) [lastRow, rowsInUse] = [Number(row), rowsInUse + 1];
        lastColumn = Math.max(lastColumn, columnNumber(letters));
      }
      if (rowsInUse > MOST_ENTRIES + ROOM_FOR_TITLES) throw into.tooManyEntries();
      if (lastRow * lastColumn > MOST_CELLS)
        throw tooLarge("30 million cells in a sheet, empty ones included");
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE) {
    unzip.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
  }
}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}
