import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Entry } from "../engine/entry.ts";
import type { ListSummary } from "./word-list.ts";

/** The lists that the build writes: an index, and a file of entries for each. */
export class BundledLists {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  summaries(): ListSummary[] {
    return JSON.parse(readFileSync(join(this.#folder, "index.json"), "utf8"));
  }

  entries(name: string): Entry[] {
    const text = readFileSync(join(this.#folder, bundledFileName(name)), "utf8");
    const [words = [], clues = [], familiarities = []] = text
      .split("\n")
      .map((column) => column.split("\t"));
    return words.map((word, i) => ({
      word,
      clue: clues[i],
      familiarity: Number(familiarities[i]) || undefined,
    }));
  }
}

export function bundledFileName(name: string): string {
  return `${name.toLowerCase().replaceAll(" ", "-")}.tsv`;
}

/** A line of words, one of clues and one of familiarities: three splits beat parsing JSON. */
export function bundledText(entries: readonly Entry[]): string {
  const columns = ["word", "clue", "familiarity"] as const;
  return columns.map((column) => entries.map((entry) => entry[column]).join("\t")).join("\n");
}
