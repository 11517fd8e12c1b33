import type { Collector } from "../collector.ts";
import { MOST_ENTRIES } from "../limits.ts";
import { linesOf, most, sampleOf } from "../lines.ts";
import { headingIn, isRule, unadorned } from "./markdown.ts";
import { Marks } from "./marks.ts";
import { LIKE_A_TITLE, titleCount } from "./titles.ts";

const CARD_SEPARATOR = /[\t|]/;
const CLUE_SEPARATOR = /[\t|]|[-‐‑‒–—―−:]\s|\s=\s|：/;
const COMMA = /(?<!\d),|,(?!\d)|[;，、]/;
/** "Week 1: cat, dog" is a heading and its words, though it has the form of a word and its clue. */
const HEADING_BEFORE_WORDS =
  /^((?:week|unit|lesson|list|set|group) ?\d{1,3}[\w ]{0,30}|[\w' ]{1,30} (?:words|spellings)|spellings): (?=1[.)]|[^,\n]{1,60},)/i;
/** Lines with none of these are just a word, which keeps long lists quick. */
const SPECIAL = /[^a-zA-Z' ]/;

/** Notes as people type them: lines, commas, bullets, headings and flash cards. */
export function read(text: string, into: Collector): void {
  const sample = sampleOf(text)
    .filter((line) => !headingOf(line.text) && !isRule(line.text))
    .map(({ line, text }) => ({ line, text: text.replace(HEADING_BEFORE_WORDS, "") }));
  const lines = sample.map((line) => line.text);
  const marks = new Marks(lines);
  const items = lines.flatMap((line) => marks.itemsIn(line));
  // On flash cards, dashes and commas mean nothing.
  const areCards = most(items, (item) => CARD_SEPARATOR.test(item));
  const titles = titleLines(sample, marks);
  let category: string | undefined;

  for (const { line, text: whole } of linesOf(text)) {
    if (titles.includes(line)) into.add({ line, word: whole, reasonToSkip: LIKE_A_TITLE });
    else if (!marks.areUsual && !SPECIAL.test(whole)) into.add({ line, word: whole, category });
    else if (headingOf(whole)) category = headingOf(whole);
    else if (!isRule(whole)) {
      const labelled = whole.includes(":") ? HEADING_BEFORE_WORDS.exec(whole) : null;
      const heading = labelled?.[1];
      category = heading ?? category;
      if (marks.areUsual && !heading && !marks.startsWithOne(whole)) {
        into.add({
          line,
          word: whole,
          reasonToSkip: "it has no number or bullet, as most lines do",
        });
        continue;
      }
      for (const item of marks.itemsIn(whole.slice(labelled?.[0].length))) {
        for (const { word, clue } of entriesOf(item, areCards, items.length === 1)) {
          into.add({ line, word, clue, category });
        }
      }
    }
  }
  noteDoubts(items, into);
}

function titleLines(sample: readonly { line: number; text: string }[], marks: Marks): number[] {
  // A line with several commas is words, whatever they are.
  const [{ text: first = "" } = {}] = sample;
  if (marks.startsWithOne(first) || first.split(COMMA).length > 2) return [];
  if (/^words? [-–—] (clue|hint|definition|meaning)s?$/i.test(first)) return [sample[0]?.line ?? 0];
  const lines = sample.map((line) => ({ ...line, hasClue: CLUE_SEPARATOR.test(line.text) }));
  return sample.slice(0, titleCount(lines)).map(({ line }) => line);
}

function noteDoubts(items: readonly string[], into: Collector): void {
  const bare = items.filter((item) => !CLUE_SEPARATOR.test(item));
  if (bare.length === items.length && most(bare, (item) => item.split(",").length === 2)) {
    into.note(
      "Commas were taken to part words. If each line is a word and its clue, use --word-column 1.",
    );
  }
  if (
    most(items, (item) => bare.includes(item) && !COMMA.test(item) && item.split(" ").length > 4)
  ) {
    into.note(
      "Each line was taken for one phrase. If it is several words, put commas between them.",
    );
  }
}

function entriesOf(
  item: string,
  areCards: boolean,
  isAlone: boolean,
): { word: string; clue?: string }[] {
  const cells = isAlone
    ? item.split(CARD_SEPARATOR, MOST_ENTRIES + 1).filter((cell) => cell.trim())
    : [];
  if (cells.length >= 3) return cells.map((word) => ({ word }));
  const separator = CARD_SEPARATOR.exec(item) ?? CLUE_SEPARATOR.exec(item);
  if (separator) {
    const word = unadorned(item.slice(0, separator.index).replace(/--?$/, ""));
    return [{ word, clue: unquoted(item.slice(separator.index + separator[0].length)) }];
  }
  if (areCards || !COMMA.test(item)) return [{ word: unadorned(item) }];
  const words = item.replace(/\.$/, "").split(COMMA, 2 * MOST_ENTRIES);
  return words.filter((word) => word.trim()).map((word) => ({ word: unadorned(word) }));
}

function headingOf(line: string): string | undefined {
  // "comma - not the same as:" ends in a colon too, but "Week 1 - Pets:" is a heading.
  const isHeading = line.endsWith(":") && !/[\t|]|(?<!\d )[-–—] |^\d+[.)]/.test(line);
  if (/^(week|unit|lesson) \d{1,3}$/i.test(line)) return line;
  return headingIn(line) ?? (isHeading ? unadorned(line.slice(0, -1)) : undefined);
}

/** A spreadsheet quotes a cell that holds a comma or a quote. Any other quotes are the clue's. */
function unquoted(clue: string): string {
  if (!clue.includes('"')) return clue;
  const inner = /^"(.*)"$/.exec(clue.trim())?.[1];
  const isQuotedCell = inner && /[,"]/.test(inner) && !inner.replaceAll('""', "").includes('"');
  return isQuotedCell ? inner.replaceAll('""', '"') : clue;
}
