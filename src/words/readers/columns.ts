import { faultIn } from "../../engine/entry.ts";
import { UsageError } from "../../engine/errors.ts";
import { listed, sameName } from "../../engine/text.ts";
import type { Collector } from "../collector.ts";
import { most } from "../lines.ts";
import { type Columns, countOf, namedColumns } from "./column-names.ts";
import { filled, type TableRow } from "./table-row.ts";

const WIDEST = 200;

/** By option, else by name, else the first columns with letters in them. */
export function chooseColumns(
  header: readonly string[] | undefined,
  sample: readonly TableRow[],
  into: Collector,
  sheet?: string,
): Columns & { word: number } {
  const width = Math.max(header?.length ?? 0, ...sample.map(({ cells }) => cells.length));
  const asked = (option: string, name: string | undefined) => {
    if (name === undefined) return undefined;
    const byName = header?.findIndex((cell) => sameName(cell, name)) ?? -1;
    const index = byName < 0 && isPosition(name) ? indexOf(name) : byName;
    if (index >= 0 && index < width) return index;
    const where = sheet ? `The sheet "${sheet}" of ${into.file}` : into.file;
    const names = header?.some(Boolean)
      ? `, or one of ${listed(header.filter(Boolean).slice(0, 12), "or")}`
      : "";
    throw new UsageError(
      `${where} has no column "${name}"; give ${option} a number from 1 to ${width}${names}.`,
    );
  };
  const askedWord = asked("--word-column", into.options.wordColumn);
  const askedClue = asked("--clue-column", into.options.clueColumn);
  const named = namedColumns(header ?? [], true);
  const unless = (index: number | undefined, ...taken: (number | undefined)[]) =>
    taken.includes(index) ? undefined : index;
  const spare = (...taken: (number | undefined)[]) =>
    textColumns(sample, width).find((index) => !taken.includes(index));

  const word =
    askedWord ?? unless(named.word, askedClue) ?? spare(askedClue, named.clue, named.category) ?? 0;
  const category = unless(named.category, word, askedClue);
  const clue =
    askedClue ??
    unless(named.clue, word) ??
    (countOf(named) > 0 ? unless(named.word, word) : spare(word));
  return { word, clue, category };
}

function textColumns(sample: readonly TableRow[], width: number): number[] {
  const hasText = (cell = "") => cell.trim() !== "" && faultIn(cell.slice(0, 50)) === undefined;
  const indexes = Array.from({ length: Math.min(width, WIDEST) }, (_, index) => index);
  // A column of row numbers may still have a word at its foot, such as "Total".
  return indexes.filter((index) =>
    most(
      sample.filter(({ cells }) => cells[index]?.trim()),
      ({ cells }) => hasText(cells[index]),
    ),
  );
}

export function noteColumns(
  header: TableRow | undefined,
  sample: readonly TableRow[],
  columns: Columns & { word: number },
  into: Collector,
): void {
  const used = Object.entries(columns).filter(([, index]) => index !== undefined);
  const roles = listed(used.map(([role, index]) => `column ${index + 1} is the ${role}`));
  const hasUnused = sample.some((row) => filled(row).length > used.length);
  const rest = hasUnused ? " Other columns are not used." : "";
  const flip = header ? "--no-header" : "--header";
  const advice = `Change this with --word-column, --clue-column or ${flip}.`;
  const start = header ? `Line ${header.line} is the header:` : "There is no header, so";
  into.note(`${start} ${roles}.${rest} ${advice}`);
}

export function isPosition(name: string): boolean {
  return /^(\d+|[a-z])$/i.test(name.trim());
}

function indexOf(position: string): number {
  return /\d/.test(position) ? Number(position) - 1 : Number.parseInt(position, 36) - 10;
}
