import type { Row } from "../table.ts";
import type { Line, Stretch } from "./lines.ts";
import { type Separator, split } from "./separators.ts";

// Most lines of a long list are a plain word, the same separator and a plain clue. None of those can
// be a heading, a label, a bullet or a quotation, so a stretch of them is just cut in two.

const LETTER = "[a-zA-ZÀ-ɏ]";
/** A lone "o" before a tab is a word processor's bullet. */
const WORD = `(?!o\t)${LETTER}{1,60}(?:[ '-]${LETTER}{1,60}){0,9}`;
const PAIR = new RegExp(`^(${WORD})( ?[-–—=:,;|\t] ?)(${LETTER}.*)`);

/** What reads a stretch at once if all its lines are such, going by how `lines` are written. */
export function plainPairs(
  lines: readonly Line[],
  separator: Separator,
): ((stretch: Stretch) => Row[] | undefined) | undefined {
  const [text = "", word, between, clue] = PAIR.exec(lines.at(-1)?.text ?? "") ?? [];
  const [left, right] = split(text, separator, 2);
  if (!between || left?.trim() !== word || right?.trim() !== clue) return undefined;
  // "Spellings: cat, dog" is a label and its words.
  const banned = between.includes(":") ? ':_",' : ':_"';
  const pair = `${WORD}${between.replace("|", "\\|")}${LETTER}[^\\n${banned}]*`;
  const onlyPairs = new RegExp(`^(?:${pair}(?:\\n|$))+$`);
  return (stretch) => (onlyPairs.test(stretch.text) ? cutAt(between, stretch) : undefined);
}

function cutAt(between: string, { text, line }: Stretch): Row[] {
  const rows: Row[] = [];
  for (let start = 0; start < text.length; ) {
    const cut = text.indexOf(between, start);
    const next = text.indexOf("\n", cut);
    const end = next < 0 ? text.length : next;
    const cells = [text.slice(start, cut), text.slice(cut + between.length, end)];
    rows.push({ line: line + rows.length, cells, kind: undefined });
    start = end + 1;
  }
  return rows;
}
