import type { Dictionary } from "../engine/dictionary.ts";

/** How to read a file, where the file does not say. */
export interface ReadOptions {
  readonly lang?: string;
  readonly encoding?: string;
  /** A number from 1, a spreadsheet's letter or a name in the header. */
  readonly wordColumn?: string;
  readonly clueColumn?: string;
  readonly header?: boolean;
}

/** Enough to open a list again: a name, or a file's full path with its options. */
export interface ListSource extends ReadOptions {
  readonly words: string;
}

export interface Skipped {
  readonly line: number;
  readonly text: string;
  readonly reason: string;
}

export interface WordList {
  readonly name: string;
  readonly source: ListSource;
  readonly dictionary: Dictionary;
  readonly skipped: readonly Skipped[];
  /** What was assumed in reading it. */
  readonly notes: readonly string[];
}

export interface ListSummary {
  readonly name: string;
  readonly kind: "category" | "dictionary" | "saved";
  readonly size: number;
}
