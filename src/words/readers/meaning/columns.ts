import { sameName } from "../../../engine/basics/text.ts";
import { faultIn, LONGEST_ENTRY } from "../../../engine/entry.ts";
import { usageError } from "../../../text/notes.ts";
import { excerpt, type Report } from "../report.ts";
import {
  type Body,
  isFilled,
  most,
  type Role,
  type Roles,
  type Row,
  type Table,
  WIDEST,
  wordCount,
} from "../table.ts";
import { languageOf, namedColumns, roleOf } from "./column-names.ts";

export type Columns = Roles & { word: number };

const NONE = -1;
/** The further columns of the game's own tables. */
export const EXTRA = /^\s*(age|picture|familiarity)\s*$/i;

/** The cells that are filled. */
export function columnOf(rows: readonly Row[], index: number): string[] {
  return rows.map(({ cells }) => cells[index]?.trim() ?? "").filter(Boolean);
}

export function isText(cell: string): boolean {
  return faultIn(cell.slice(0, 50)) === undefined;
}

/** A reference such as "B1.003", a part of speech in brackets, or a sound between slashes. */
const ASIDE = /^([a-z]{0,4}[-+._#]*\d[-+._\da-z]*\d|[a-z]+_[\da-f]{6,}|\(.*\)|\/.*\/|\[.*\])$/i;

const MEDIA = /^https?:\/\/|\.(png|jpe?g|gif|svg|webp|mp3|wav|ogg)$/i;

/** Such cells, or a few short ones over and over: levels, languages or articles. */
function areAsides(cells: readonly string[]): boolean {
  const areFew = 2 * new Set(cells).size < cells.length && cells.every(({ length }) => length < 4);
  return areFew || most(cells, (cell) => ASIDE.test(cell.slice(0, 60)));
}

/** The indexes of the columns that there is any sign of. */
export function indexesOf(header: readonly string[], sample: readonly Row[]): number[] {
  const width = Math.max(header.length, ...sample.map(({ cells }) => cells.length));
  return Array.from({ length: Math.min(width, WIDEST) }, (_, index) => index);
}

/** By option, else by name, else the first columns with letters in them. */
export function chooseColumns(
  table: Table,
  header: readonly string[],
  sample: readonly Row[],
  report: Report,
): Columns {
  const indexes = indexesOf(header, sample);
  const asked = (role: Role) => askedFor(role, header, indexes.length, table.name, report);
  const [askedWord, askedClue, askedCategory] = [asked("word"), asked("clue"), asked("category")];
  const named = { ...namedColumns(header, true), ...table.roles };
  const at = (pattern: RegExp) => indexes.find((index) => pattern.test(header[index] ?? ""));
  const [question, answer] = [at(/^\s*questions?\s*$/i), at(/^\s*answers?\s*$/i)];

  const inUse = indexes.filter((index) => sample.some(({ cells }) => isFilled(cells[index])));
  const holds = (test: (cell: string) => boolean) =>
    inUse.filter(
      (index) =>
        most(columnOf(sample, index), test) && roleOf(header[index] ?? "", true) !== "aside",
    );
  // A column of row numbers may still have a word at its foot, such as "Total".
  const lettered = table.form === "typed" ? indexes : holds(isText);
  const proper = lettered.filter((index) => !areAsides(columnOf(sample, index)));
  // Of just two columns, the second is the clue whatever it holds.
  const texts = proper.length > (lettered.length > 2 ? 0 : 1) ? proper : lettered;
  const taken = [askedWord, askedClue, askedCategory];
  const take = (...choices: (number | undefined)[]) => {
    const choice = choices.find((index) => index !== undefined && !taken.includes(index));
    taken.push(choice);
    return choice;
  };

  const unnamed = texts.filter((index) => index !== named.clue && index !== named.category);
  const short = unnamed.filter((index) =>
    most(columnOf(sample, index), (cell) => cell.length <= LONGEST_ENTRY && isText(cell)),
  );
  const word = askedWord ?? take(named.word, answer, ...short, ...unnamed, ...texts) ?? 0;
  const category = askedCategory ?? take(named.category);
  const languages = () => texts.filter((index) => languageOf(header[index] ?? ""));
  // Where the header names the word, the other columns may be anything: only a second is its clue.
  const spare =
    named.word === undefined || table.roles
      ? [
          ...texts,
          ...holds((cell) => /\d[:/ ]\d|[^\d.,\s-]/.test(cell)).filter((index) => index > word),
        ]
      : texts.filter((index) => word === inUse[0] && index === inUse[1]);
  const swapped = askedWord === undefined ? undefined : named.word;
  const mayBeClue = (index: number) =>
    !most(sample, ({ cells }) => cells[index] === cells[word] || MEDIA.test(cells[index] ?? ""));
  const clue =
    askedClue ??
    take(named.clue, swapped, question) ??
    take(...languages(), ...(inUse.length > 2 ? spare.filter(mayBeClue) : spare));
  const orNone = (index: number | undefined) => (index === NONE ? undefined : index);
  return { word, clue: orNone(clue), category: orNone(category) };
}

function askedFor(
  role: Role,
  header: readonly string[],
  width: number,
  sheet: string | undefined,
  { file, options }: Report,
): number | undefined {
  const name = options[`${role}Column`];
  if (name === undefined || (role === "word" && name === "all")) return undefined;
  const byName = header.findIndex(
    (cell) => sameName(cell, name) || sameName(cell.replace(/\(language \w+\)/, ""), name),
  );
  if (byName >= 0) return byName;
  if (role !== "word" && name === "none") return NONE;
  const index = /\d/.test(name) ? Number(name) - 1 : Number.parseInt(name, 36) - 10;
  if (isPosition(name) && index >= 0 && index < width) return index;
  const names = header
    .filter(isFilled)
    .slice(0, 12)
    .map((cell) => excerpt(cell));
  throw usageError({
    code: "noSuchColumn",
    file,
    sheet: sheet && excerpt(sheet),
    role,
    name: excerpt(name),
    width,
    names,
  });
}

export function isPosition(name: string): boolean {
  return /^(\d+|[a-z])$/i.test(name.trim());
}

/** Says which column is which, as a doubt where words may have been left in the others. */
export function noteColumns(
  columns: Columns,
  { form, header, headerLine: line, sample, roles }: Body,
  report: Report,
): void {
  const isWorthNoting = form === "grid" || line !== undefined;
  const used = Object.values(columns);
  const unused = indexesOf(header, sample).filter(
    (index) =>
      !used.includes(index) &&
      columnOf(sample, index).length > 0 &&
      !(form === "exact" && EXTRA.test(header[index] ?? "")),
  );
  const { word, clue, category } = columns;
  const number = (index: number | undefined) => (index === undefined ? undefined : index + 1);
  const note = {
    code: "columnsUsed",
    line,
    isNamed: header.length > 0,
    word: word + 1,
    clue: number(clue),
    category: number(category),
    hasUnused: unused.length > 0,
  } as const;
  const isNamed = namedColumns(header, true).word === word || languageOf(header[word] ?? "");
  const isWordy = (index = -1) => most(columnOf(sample, index), (cell) => wordCount(cell) > 3);
  const mayBeReversed = clue !== undefined && isWordy(word) && !isWordy(clue);
  const mayLoseWords =
    (form !== "exact" || header.length > 0 || word > 0 || clue !== 1) &&
    unused.some((index) => most(columnOf(sample, index), isText));
  const isSure = isNamed || roles || report.options.wordColumn || !(mayBeReversed || mayLoseWords);
  if (!isSure) report.doubt(note);
  else if (isWorthNoting) report.note(note, 1);
}
