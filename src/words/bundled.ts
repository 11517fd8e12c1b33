import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Entry } from "../engine/entry.ts";
import type { ListSummary } from "./word-list.ts";

/** The lists that the build writes: an index, and a file of tab-separated lines for each. */
export class BundledLists {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  summaries(): ListSummary[] {
    return JSON.parse(readFileSync(join(this.#folder, "index.json"), "utf8"));
  }

  entries(name: string): Entry[] {
    const lines = readFileSync(join(this.#folder, bundledFileName(name)), "utf8").split("\n");
    return lines.map((line) => {
      const [word = "", clue, familiarity] = line.split("\t");
      return familiarity ? { word, clue, familiarity: Number(familiarity) } : { word, clue };
    });
  }
}

export function bundledFileName(name: string): string {
  return `${name.toLowerCase().replaceAll(" ", "-")}.tsv`;
}
