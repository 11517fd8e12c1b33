import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ENGLISH } from "../src/engine/alphabet.ts";
import { Dictionary } from "../src/engine/dictionary.ts";
import type { Entry } from "../src/engine/entry.ts";
import { bundledFileName, bundledText } from "../src/words/bundled.ts";
import { readBytes } from "../src/words/read-file.ts";
import { GENERAL_DICTIONARY } from "../src/words/shelf.ts";
import type { ListSummary } from "../src/words/word-list.ts";
import { deriveDictionary } from "./dictionary/index.ts";

/** Writes the bundled lists in the form that is quickest to load. */
export async function writeWordData(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const write = (name: string, entries: readonly Entry[]) => {
    writeFileSync(join(folder, bundledFileName(name)), bundledText(entries));
  };

  const index: ListSummary[] = [];
  for (const file of readdirSync("data/categories")) {
    const entries = await entriesIn(join("data/categories", file));
    const name = entries[0]?.category;
    if (!name) throw new Error(`${file} must start with its name, as in "# Sports".`);
    write(name, entries);
    index.push({ name, kind: "category", size: entries.length });
  }
  index.sort((a, b) => a.name.localeCompare(b.name, "en"));

  const { entries } = new Dictionary(deriveDictionary());
  write(GENERAL_DICTIONARY, entries);
  index.push({ name: GENERAL_DICTIONARY, kind: "dictionary", size: entries.length });
  write("daily", await entriesIn("data/daily.txt"));
  writeFileSync(join(folder, "index.json"), JSON.stringify(index));
}

/** The project's lists go through the same reader as anyone's, but may skip nothing. */
async function entriesIn(path: string): Promise<readonly Entry[]> {
  const { dictionary, skipped } = await readBytes(readFileSync(path), path, {});
  const [first] = skipped;
  if (first) throw new Error(`${path}, line ${first.line}: ${first.reason}.`);
  if (dictionary.alphabet.letters !== ENGLISH.letters || dictionary.alphabet.isOpen) {
    throw new Error(`${path} has a letter that A to Z cannot reveal.`);
  }
  return dictionary.entries;
}
