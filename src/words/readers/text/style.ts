import { countOf, namedColumns, namesColumns } from "../meaning/column-names.ts";
import type { Report } from "../report.ts";
import { most, OTHER_SCRIPT, share, startsSmall, WIDEST, wordCount } from "../table.ts";
import * as by from "./separators.ts";

/** How the lines of one text are to be split. */
export interface Style {
  /** With none, each line is taken as it comes: a word, a word and its clue, or several words. */
  readonly separator?: by.Separator | undefined;
  /** At every separator, and not only between a word and its clue. */
  readonly hasColumns?: boolean;
}

const DELIMITERS = [by.TAB, by.SEMICOLON, by.BAR, by.COMMA];
/** "go (went, gone)" has no separator. */
const COMMA_IN_BRACKETS = new RegExp(`[,;]${by.IN_BRACKETS}`, "g");
/** Quotes that only a spreadsheet puts there: against a comma, or round a line break. */
const QUOTED_CELL =
  /^[^\t|:\n"]{1,80}[,;]"[^"\n]{1,999}"$|\t"[^"\t\n]{0,999}\n[^"\t]{0,999}"$|^"[^"\n]*"[\t;|,]"[^"\n]*"$/m;

/** `lines` are as they were written, and `items` the same without their numbers and bullets. */
export function styleOf(lines: string[], items: string[], report: Report): Style {
  const { separator: given, wordColumn, clueColumn, categoryColumn, header } = report.options;
  if (given) {
    const separator = by.separatorNamed(given);
    const isWide = separator !== by.SPACE && most(items, (item) => width(item, separator) > 2);
    return {
      separator,
      hasColumns: isWide || DELIMITERS.includes(separator) || wordColumn === "all",
    };
  }
  const inHeader = separatorInHeader(lines);
  if (inHeader) return { separator: inHeader, hasColumns: true };
  const isSpreadsheet = /\.[ct]sv$/i.test(report.file);
  const delimiter = delimiterOf(lines);
  const table = { separator: delimiter ?? by.COMMA, hasColumns: true };
  if (delimiter && (isSpreadsheet || QUOTED_CELL.test(lines.join("\n")))) return table;

  const separator = by.separatorOf(items.map((item) => item.replace(COMMA_IN_BRACKETS, " ")));
  const isAsked =
    [wordColumn, clueColumn, categoryColumn].some((is) => is && is !== "none") || header;
  if (!separator) return isSpreadsheet || (isAsked && delimiter) ? table : {};
  if (isAsked && DELIMITERS.includes(separator)) return { separator, hasColumns: true };
  if (separator === by.COMMA || separator === by.SEMICOLON)
    return wordsOrColumns(items, separator, report);
  if (separator === by.GAP || separator.name === "/")
    report.doubt({ code: "separatorGuessed", separator: separator.name });
  const isPunctuation = by.PUNCTUATION.includes(separator);
  const isWide = most(items, (item) => width(item, separator) > 2);
  return { separator, hasColumns: isWide && (!isPunctuation || Boolean(isAsked)) };
}

function width(line: string, separator: by.Separator): number {
  if (separator === by.SCRIPT) return 2;
  return by.split(line, separator, WIDEST).filter((cell) => cell.trim()).length;
}

/** Clues are full of commas and semicolons, but words are not: so each line votes for its first. */
export function delimiterOf(lines: readonly string[]): by.Separator | undefined {
  const bare = lines.map((line) => line.replace(/"[^"]*"/g, ""));
  const everywhere = DELIMITERS.slice(0, 3).find(({ find }) => bare.length > 2 && bare.every(find));
  const first = by.commonest(bare.flatMap((line) => /[\t;|,]/.exec(line)?.[0] ?? []));
  const winner = first ? by.separatorNamed(first) : undefined;
  return winner && bare.every(winner.find) && everywhere !== by.TAB
    ? winner
    : (everywhere ?? winner);
}

function separatorInHeader(lines: readonly string[]): by.Separator | undefined {
  const first = lines.findIndex((line) => /[\t;|,]/.test(line));
  const opening = first < 0 ? [] : lines.slice(first, first + 4);
  return DELIMITERS.find((separator) =>
    opening.some((line, above) => {
      const cells = by
        .split(line.replaceAll('"', ""), separator, WIDEST)
        .filter((cell) => cell.trim());
      // "front, back, side, top" is a list of words.
      const isSure = separator !== by.COMMA;
      if (!isSure && line.includes(", ") && countOf(namedColumns(cells)) === 0 && startsSmall(line))
        return false;
      return (
        (isSure || above === 0) && namesColumns(cells, isSure ? 0 : line.includes(", ") ? 1 : 0.6)
      );
    }),
  );
}

/** Commas and semicolons part words in a note, and columns in a table. */
function wordsOrColumns(lines: readonly string[], separator: by.Separator, report: Report): Style {
  const rows = lines
    .map((line) => by.split(line, separator, WIDEST))
    .filter((row) => row.length > 1);
  const usual = by.commonest(rows.map((row) => row.length)) ?? 0;
  const isEven = share(rows, (row) => row.length === usual && row.at(-1)?.trim()) >= 0.9;
  const isUnlike = (word: string, other: string) =>
    wordCount(other) > wordCount(word) + 1 ||
    OTHER_SCRIPT.test(word) !== OTHER_SCRIPT.test(other) ||
    /^\s*[\d.]+$/.test(word) !== /^\s*[\d.]+$/.test(other);
  const differ = [1, 2, 3].some((at) =>
    most(rows, (row) => row[at]?.trim() && isUnlike(row[0] ?? "", row[at])),
  );
  const isSemicolon = separator === by.SEMICOLON;
  if (rows.length > 1 && differ) return { separator, hasColumns: isEven && usual > 2 };
  if (isSemicolon && (usual === 2 || (isEven && rows.length > 2)))
    return { separator, hasColumns: true };
  if (isEven && usual === 2 && rows.length > 3) {
    report.doubt({ code: "commasPartClues" });
    return { separator };
  }
  if (isEven && (usual === 2 || rows.length > 3)) report.doubt({ code: "commasPartWords" });
  return {};
}
