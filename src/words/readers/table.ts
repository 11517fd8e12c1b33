import type { Note } from "../../text/notes.ts";

// What every format becomes. Only `meaning/` decides what the cells are for.

export interface Row {
  readonly line: number;
  readonly cells: string[];
  /** What the format itself shows it to be. An `item` had a number or a bullet. */
  kind?: "heading" | "title" | "header" | "item" | undefined;
  /** Set where it is already known that this is no entry. */
  reasonToSkip?: Note;
}

export type Role = "word" | "clue" | "category";
/** Indexes of columns. */
export type Roles = { [role in Role]?: number };

export interface Table {
  /**
   * How much there is to guess: `typed` lines are a word and perhaps a clue, a `grid` has any
   * columns, and either may hold titles and headings. `exact` rows are entries and nothing else.
   */
  readonly form: "typed" | "grid" | "exact";
  readonly rows: Row[];
  /** The rest of a long text's rows, which are made only when reached and let go once read. */
  readonly later?: Iterable<Row[]>;
  /** The category of rows that have no other: a sheet's name, or the heading above a table. */
  readonly name?: string | undefined;
  /** The columns' names, for a format that gives them apart from the rows. */
  readonly header?: readonly string[];
  /** What stood between the cells, so that a clue that was cut at it can be made whole. */
  readonly separator?: string;
  /** The columns' uses, for a format that fixes them whatever their names. */
  readonly roles?: Roles;
  /** A column that explains the first, and is its clue in the rows where it is filled. */
  readonly comments?: number;
}

/** A table once its header, titles and headings are known. */
export interface Body extends Table {
  readonly later: Iterable<Row[]>;
  readonly header: readonly string[];
  readonly headerLine?: number | undefined;
  /** The first of the rows that are entries. */
  readonly sample: readonly Row[];
}

/** How many rows or lines are enough to tell what kind of list this is. */
export const SAMPLE = 500;
/** A long text's rows come about this many at a time. */
export const BATCH = 2 * SAMPLE;
/** How many columns are looked at. */
export const WIDEST = 200;

export function filled({ cells }: Row): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

export function firstText({ cells }: Row): string {
  return cells.find(isFilled)?.trim() ?? "";
}

export function isFilled(cell: string | undefined): boolean {
  // Most cells are settled by their first character, which is quicker than trimming them.
  const first = cell?.charCodeAt(0) ?? 0;
  return (first > 32 && first < 127) || Boolean(cell?.trim());
}

export function share<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function most<T>(items: readonly T[], test: (item: T, index: number) => unknown): boolean {
  return share(items, test) > 0.5;
}

export function wordCount(text: string): number {
  return text.trim().split(/\s+/, 100).length;
}

export function startsSmall(text: string): boolean {
  return text.charAt(0) !== text.charAt(0).toUpperCase();
}

export function startsCapital(text: string): boolean {
  return text.charAt(0) !== text.charAt(0).toLowerCase();
}

/** Letters of any script but the Latin. Ranges compile far sooner than Unicode's properties. */
export const OTHER_SCRIPT = /[\u0370-\u1dff\u1f00-\u1fff\u3040-\ud7ff\uf900-\ufdff]/;
