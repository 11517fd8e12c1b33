import { most, sampleOf } from "../lines.ts";
import type { ReadOptions } from "../word-list.ts";
import { countOf, namedColumns } from "./column-names.ts";

const SEPARATORS = ["\t", ";", "|", ","];
/** Excel's own way to name the separator. */
export const SEP_LINE = /^\s*"?sep=(.)"?[\t;|, ]*$/im;

/** Lines that a note or a flash card would not have. */
const TABLE_LINES = [
  /^\|/, // Markdown
  /^(?!(?:\d+|\w[.)]|\W|o)\.?\t)[^\t]+\t+[^\t]+\t/, // three columns
  /^"[^"]*"[\t;|,]"/, // every cell in quotes
  /^(?:(?![-–—] )[^\t;|,:])+;(?:"[^"]*"|[^;]+)$/, // a word and a clue, with a semicolon
];
/** Quotes that only a spreadsheet puts there: against a comma, or round a line break. */
const QUOTED_CELL = /^[^\t|:\n]{1,80}[,;]"[^"\n]{1,999}"$|\t"[^"\t\n]{0,999}\n[^"\t]{0,999}"$/m;

/** Whether text has columns. A text file's commas part words, unless it shows otherwise. */
export function looksLikeTable(text: string, extension: string, options: ReadOptions): boolean {
  if (extension === ".csv" || extension === ".tsv") return true;
  if (options.wordColumn || options.clueColumn || options.header) return true;
  const lines = sampleOf(text).map((line) => line.text);
  const firstSplit = lines.findIndex((line) => /[\t;|,]/.test(line));
  if (firstSplit < 0) return false;
  return (
    SEP_LINE.test(lines[0] ?? "") ||
    lines.slice(firstSplit, firstSplit + 4).some(isHeader) ||
    TABLE_LINES.some((form) => most(lines, (line) => form.test(line))) ||
    QUOTED_CELL.test(lines.join("\n"))
  );
}

function isHeader(line: string, linesAbove: number): boolean {
  return SEPARATORS.some((separator) => {
    const cells = line.split(separator).filter((cell) => cell.trim());
    if (cells.length < 2) return false;
    // "front, back, side, top" is a list of words, and "term<tab>part of a year" is a card.
    if (separator === ",") return linesAbove === 0 && countOf(namedColumns(cells)) === cells.length;
    return countOf(namedColumns(cells, true)) > 1;
  });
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
