import type { Collector } from "../collector.ts";
import { MOST_ENTRIES } from "../limits.ts";
import { linesOf, most, sampleOf } from "../lines.ts";
import { isTitle, type Opening } from "./titles.ts";

/** "1.", "2)", "(3)", "4 -", "a)", a bullet or a tick box. */
const MARK =
  /^(?:\(?\d{1,7}[.)](?!\d)|\d{1,3}(?: ?[-–—:] |\t)|\(?[a-zA-Z]\)|[a-z]\. |[-*+–—] |[•·▪◦‣●○■□☐\uf0b7])\s*(?:\[[ xX]\] )?/;
/** "-cat" and "1 cat" are marked only in a list of their like: think of "-ing", "101 Dalmatians". */
const BARE_MARK = /^(?:[-*](?![-*])|\d{1,3} (?=\D))/;
const BEFORE_NEXT_MARK = /(?<=[\s,;])(?=\(?\d{1,3}[.)] ?[^\d\s]|•)/;
const CARD_SEPARATOR = /[\t|]/;
const CLUE_SEPARATOR = /[\t|]|[-‐‑‒–—―−:]\s|\s=\s|：/;
const COMMA = /(?<!\d),|,(?!\d)|[;，、]/;
/** Lines with none of these are just a word, which keeps long lists quick. */
const SPECIAL = /[^a-zA-Z' ]/;

interface Style {
  /** Most lines have a mark, so the others are prose. */
  readonly isMarked: boolean;
  readonly hasBareMarks: boolean;
  /** Most lines have a tab or a bar, so dashes and commas mean nothing. */
  readonly isCards: boolean;
}

/** Notes as people type them: lines, commas, bullets, headings and flash cards. */
export function read(text: string, into: Collector): void {
  const source = withHashHeadings(text);
  const sample = sampleOf(source).filter((line) => !headingOf(line.text) && !isRule(line.text));
  const style = styleOf(sample);
  const title = titleOf(sample, style);
  let category: string | undefined;
  let hasBegun = false;

  for (const { line, text } of linesOf(source)) {
    if (line === title) into.noteTitle(line, text);
    else if (!style.isMarked && !SPECIAL.test(text)) into.add({ line, word: text, category });
    else if (headingOf(text)) category = headingOf(text);
    else if (isRule(text)) continue;
    else if (style.isMarked && !hasMark(text, style)) {
      const reasonToSkip = "it has no number or bullet, as the other lines do";
      if (hasBegun || line > 3) into.add({ line, word: text, reasonToSkip });
      else into.noteTitle(line, text);
    } else {
      hasBegun = true;
      for (const item of itemsOf(text, style)) {
        for (const entry of entriesOf(item, style, sample.length === 1))
          into.add({ line, category, ...entry });
      }
    }
  }
  if (
    !style.isCards &&
    most(sample, (line) => /^[^,]+,[^,]+$/.test(line.text) && !CLUE_SEPARATOR.test(line.text))
  ) {
    into.note(
      "Commas were taken to part words. If each line is a word and its clue, use --word-column 1.",
    );
  }
}

function styleOf(sample: readonly Opening[]): Style {
  const lines = sample.map(({ text }) => text);
  const bare = lines.filter((line) => BARE_MARK.test(line) && !MARK.test(line));
  const countsUp = bare.every(
    (line, i) =>
      !/^\d/.test(line) ||
      [1, Number.parseInt(bare[i - 1] ?? "", 10) + 1].includes(Number.parseInt(line, 10)),
  );
  const hasBareMarks = countsUp && bare.length > 1 && 2 * bare.length > lines.length;
  const style = { hasBareMarks, isMarked: false, isCards: false };
  const pieces = lines.flatMap((line) => (MARK.test(line) ? line.split(BEFORE_NEXT_MARK) : line));
  const items = lines.flatMap((line) => itemsOf(line, style));
  return {
    hasBareMarks,
    isMarked: most(pieces, (piece) => hasMark(piece, style)),
    isCards: most(items, (item) => CARD_SEPARATOR.test(item)),
  };
}

function titleOf([first, ...rest]: readonly Opening[], style: Style): number | undefined {
  if (!first || hasMark(first.text, style) || CLUE_SEPARATOR.test(first.text)) return undefined;
  const haveClues = most(rest, ({ text }) => CLUE_SEPARATOR.test(text));
  return !COMMA.test(first.text) && isTitle(first, rest, haveClues) ? first.line : undefined;
}

function hasMark(text: string, style: Style): boolean {
  return MARK.test(text) || (style.hasBareMarks && BARE_MARK.test(text));
}

/** A line's items without their marks; several may stand on one line. */
function itemsOf(text: string, style: Style): string[] {
  if (!MARK.test(text)) return [style.hasBareMarks ? text.replace(BARE_MARK, "") : text];
  const items = text
    .split(BEFORE_NEXT_MARK, MOST_ENTRIES + 1)
    .map((item) => item.replace(MARK, "").trim());
  const withClues = items.filter((item) => CLUE_SEPARATOR.test(item)).length;
  // A number inside one entry's clue starts nothing.
  return withClues === 1 && CLUE_SEPARATOR.test(items[0] ?? "") ? [text.replace(MARK, "")] : items;
}

function entriesOf(item: string, style: Style, isLone: boolean): { word: string; clue?: string }[] {
  const cells = isLone
    ? item.split(CARD_SEPARATOR, MOST_ENTRIES + 1).filter((cell) => cell.trim())
    : [];
  if (cells.length >= 3) return cells.map((word) => ({ word }));
  const separator = CARD_SEPARATOR.exec(item) ?? CLUE_SEPARATOR.exec(item);
  if (separator) {
    const word = item.slice(0, separator.index).replace(/--?$/, "");
    return [
      { word: plain(word), clue: unquoted(item.slice(separator.index + separator[0].length)) },
    ];
  }
  if (style.isCards || !COMMA.test(item)) return [{ word: plain(item) }];
  const words = item.replace(/\.$/, "").split(COMMA, 2 * MOST_ENTRIES);
  return words.filter((word) => word.trim()).map((word) => ({ word: plain(word) }));
}

function headingOf(text: string): string | undefined {
  if (text.startsWith("#"))
    return plain(text.replace(/^#+/, "").replace(/ #{1,6}$|:$/, "")) || undefined;
  const bare = plain(text);
  const endsInColon = bare.endsWith(":") && !MARK.test(text) && !CARD_SEPARATOR.test(text);
  return endsInColon && !/[-–—] /.test(bare.slice(0, -1).replace(/\d [-–—] /, ""))
    ? plain(bare.slice(0, -1))
    : undefined;
}

/** Markdown's other kind of heading is underlined. */
function withHashHeadings(text: string): string {
  if (!/^(===|---)/m.test(text)) return text;
  return text.replace(/(?<=^|\n\n)([^\n#]{1,200})\n(?:={3,200}|-{3,200}) *(?=\n)/g, "# $1\n");
}

function isRule(text: string): boolean {
  return /^[-=*_]{3,200}$/.test(text);
}

/** Without the emphasis or quotes around it. */
function plain(text: string): string {
  const trimmed = text.trim();
  return /^(\*\*|__|[*`"])([^*`"]{1,200})\1$/.exec(trimmed)?.[2] ?? trimmed;
}

/** A spreadsheet puts quotes round a cell that holds a comma or a quote. Any others are the clue's. */
function unquoted(clue: string): string {
  const inner = /^"(.*)"$/.exec(clue.trim())?.[1];
  const isQuotedCell = inner && /[,"]/.test(inner) && !inner.replaceAll('""', "").includes('"');
  return isQuotedCell ? inner.replaceAll('""', '"') : clue;
}
