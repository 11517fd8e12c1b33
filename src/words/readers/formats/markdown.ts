import { MOST_CELLS } from "../../limits.ts";
import type { Report } from "../report.ts";
import type { Row, Table } from "../table.ts";
import { blanked, type Line, lineAt, linesOf } from "../text/lines.ts";
import { type Block, tablesOf } from "./document.ts";
import { blocksOf, withoutTags, withoutUnseen } from "./html.ts";

const FRONT_MATTER = /^---\n(?:[\w -]{1,40}:.*\n|[ -].*\n){1,50}---(?=\n)/;
const HTML_LIST = /<(table|dl)\b[\s\S]*?(?:<\/\1>|$)/gi;
const LINK = /(!?)\[([^[\]]{0,300})\]\([^()]{0,999}(?:\([^()]{0,99}\))?\)/g;
/** `2**3` and `snake_case` are not emphasis, nor is anything in `code`. */
const EMPHASIS =
  /`([^`]{1,500})`|\\([!-/:-@[-`{-~])|(?<![\w*])(\*{1,3}|_{1,3}|~~)(?![\s*_])([^*_]{1,500})\3(?![*_])/g;
const ALL_BOLD = /^(\*\*|__)[^*_]+\1$/;

export function read(whole: string, report: Report): Table[] {
  const blocks: Block[] = [];
  const text = withoutUnseen(whole.replace(FRONT_MATTER, blanked));
  let [cursor, line] = [0, 1];
  const rest = text.replace(HTML_LIST, (html, _name, index: number) => {
    [cursor, line] = [index, lineAt(text, index, cursor, line)];
    for (const block of blocksOf(html, report, line)) blocks.push(block);
    return blanked(html);
  });

  let table: Row[] = [];
  linesOf({ line: 1, text: rest }, report).forEach((one, at, all) => {
    const goesOn = one.line <= (table.at(-1)?.line ?? -2) + (table.length === 1 ? 2 : 1);
    const isRow =
      one.kind === "header" || one.text.startsWith("|") || (goesOn && one.text.includes("|"));
    if (!isRow) {
      const paragraph = paragraphOf(one, all[at - 1], all[at + 1]);
      if (paragraph.text) blocks.push(paragraph);
      table = [];
      return;
    }
    if (table.length === 0 || one.kind === "header") {
      table = [];
      blocks.push(table);
    }
    const cells = one.text.replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/, MOST_CELLS + 1);
    report.count(0, cells.length);
    table.push({ line: one.line, cells: cells.map(plain), kind: one.kind });
  });
  const startOf = (block: Block) => (Array.isArray(block) ? block[0] : block)?.line ?? 0;
  return tablesOf(
    blocks.sort((a, b) => startOf(a) - startOf(b)),
    report,
  );
}

/** A bold line among plain ones is a heading. */
function paragraphOf(line: Line, ...neighbours: (Line | undefined)[]): Line {
  const standsOut =
    ALL_BOLD.test(line.text) &&
    neighbours[1] &&
    !neighbours.some((one) => ALL_BOLD.test(one?.text ?? ""));
  const text = plain(line.text.replace(/^(> ?){1,9}|\\$/g, "")).trim();
  if (standsOut) return { ...line, text, kind: "heading" };
  return text === line.text ? line : { ...line, text };
}

function plain(text: string): string {
  if (!/[*_`~[\\<&]/.test(text)) return text;
  return withoutTags(
    text
      .replace(LINK, (_link, image, label) => (image ? "" : label))
      .replace(
        EMPHASIS,
        (_all, code, escaped, _marks, inner) => inner ?? (code ?? escaped).replaceAll("<", "&lt;"),
      ),
  );
}
