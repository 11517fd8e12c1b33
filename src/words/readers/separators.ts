import { most, sampleOf } from "../lines.ts";
import type { ReadOptions } from "../word-list.ts";
import { countOf, namedColumns } from "./column-names.ts";

const SEPARATORS = ["\t", ";", "|", ","];
/** Excel's own way to name the separator. */
export const SEP_LINE = /^\s*"?sep=(.)"?[\t;|, ]*$/im;

/** Whether text has columns. A text file's commas part words, unless a header says otherwise. */
export function looksLikeTable(text: string, extension: string, options: ReadOptions): boolean {
  if (extension === ".csv" || extension === ".tsv") return true;
  if (options.wordColumn || options.clueColumn || options.header) return true;
  const lines = sampleOf(text).map((line) => line.text);
  if (SEP_LINE.test(lines[0] ?? "")) return true;
  const namesColumns = (line: string) =>
    SEPARATORS.some((separator) => {
      const cells = line.split(separator).filter((cell) => cell.trim());
      const columns = namedColumns(cells, separator !== ",");
      // "front, back, side, top" is a list of words.
      if (separator === ",") return cells.length > 1 && countOf(columns) === cells.length;
      return cells.length > 1 && (countOf(columns) > 1 || namedColumns(cells).word !== undefined);
    });
  const firstSplit = lines.findIndex((line) => /[\t;|,]/.test(line));
  if (lines.slice(firstSplit, firstSplit + 4).some(namesColumns)) return true;
  const isSemicolonPair = (line: string) =>
    /^[^\t;|,:]+;("[^"]*"|[^;]+)$/.test(line) && !/[-–—] /.test(line.split(";")[0] ?? "");
  return most(lines, (line) => line.startsWith("|") || isSemicolonPair(line));
}

export function separatorOf(text: string): string {
  const lines = sampleOf(text).map((line) =>
    line.text.replace(/"[^"]*"/g, (cell) => cell.replace(/[\t;|,]/g, " ")),
  );
  const inHeader = SEPARATORS.find((separator) =>
    lines.slice(0, 10).some((line) => countOf(namedColumns(line.split(separator))) > 1),
  );
  // Clues are full of commas and semicolons, but words are not: so each line votes for its first.
  const firsts = lines.map((line) => /[\t;|,]/.exec(line)?.[0]);
  const votes = (separator: string) => firsts.filter((first) => first === separator).length;
  return (
    inHeader ?? SEPARATORS.reduce((best, other) => (votes(other) > votes(best) ? other : best))
  );
}
