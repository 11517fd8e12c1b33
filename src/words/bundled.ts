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
    return JSON.parse(readFileSync(join(this.#folder, bundledFileName(name)), "utf8"));
  }
}

export function bundledFileName(name: string): string {
  return `${name.toLowerCase().replaceAll(" ", "-")}.json`;
}
