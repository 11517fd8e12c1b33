// Reads the editable lists in data/dictionary/.
import { readFileSync } from "node:fs";

function readLines(file: string): string[] {
  return readFileSync(new URL(`../../data/dictionary/${file}`, import.meta.url), "utf8")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
}

/** A list of words separated by spaces or line breaks. */
export function readWords(file: string): Set<string> {
  return new Set(readLines(file).flatMap((line) => line.split(/\s+/)));
}

/** The `word | meaning` lines. A slip stops the build, so no correction is silently lost. */
export function readMeanings(): Map<string, string> {
  const meanings = new Map<string, string>();
  for (const line of readLines("meanings.txt")) {
    const [, word, meaning] = /^([a-z]{3,}) *\| *([^|]+)$/.exec(line) ?? [];
    if (!word || !meaning) throw new Error(`meanings.txt: expected "word | meaning": ${line}`);
    if (meanings.has(word)) throw new Error(`meanings.txt: "${word}" is listed twice`);
    meanings.set(word, meaning);
  }
  return meanings;
}
