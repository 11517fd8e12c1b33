import { MOST_ENTRIES } from "../../limits.ts";
import { Report } from "../report.ts";
import { type Row, SAMPLE } from "../table.ts";

/** A line of text or a paragraph, before it is split into cells. */
export interface Line {
  readonly line: number;
  /** Trimmed, and never empty. */
  text: string;
  readonly indent: number;
  kind: Row["kind"];
}

/** Some whole lines of a text, of which the first has the number `line`. */
export interface Stretch {
  readonly line: number;
  readonly text: string;
}

/** About how many characters of a long text are read at a time. */
export const STRETCH = 16_000;
/** A rule marks the line above it, by what is above that, so the three are not parted. */
const CLEAR_OF_RULES = /\n(?!(?:.*\n)?[^\S\n]*[-=*_:|+ `]{3})/g;

/** Counts on from `from`, which is known to be on `line`. */
export function lineAt(text: string, index: number, from = 0, line = 1): number {
  let lines = line;
  const part = text.slice(from, index);
  for (let at = part.indexOf("\n"); at >= 0; at = part.indexOf("\n", at + 1)) lines++;
  return lines;
}

/** A text's first lines, enough to judge it by, and the rest of it. */
export function opened(text: string): [Line[], Iterable<Stretch>] {
  const lines: Line[] = [];
  const later = stretchesOf(text);
  while (lines.length < SAMPLE) {
    const { value } = later.next();
    if (!value) break;
    for (const line of linesOf(value)) lines.push(line);
  }
  return [lines, later];
}

function* stretchesOf(whole: string): Generator<Stretch, undefined> {
  for (let start = 0, line = 1; start < whole.length; ) {
    CLEAR_OF_RULES.lastIndex = start + STRETCH;
    const text = whole.slice(start, CLEAR_OF_RULES.exec(whole)?.index);
    yield { line, text };
    start += text.length + 1;
    line = lineAt(text, text.length, 0, line) + 1;
  }
}

/** The lines that are neither blank nor ruled. A rule marks the line above. */
export function linesOf({ text, line: first }: Stretch, report?: Report): Line[] {
  const lines: Line[] = [];
  for (let start = 0, line = first; start < text.length; line++) {
    const next = text.indexOf("\n", start);
    const whole = text.slice(start, next < 0 ? text.length : next);
    start += whole.length + 1;
    const trimmed = whole.trim();
    if (trimmed === "") continue;
    if (isRule(trimmed)) {
      const [before, above] = [lines.at(-2), lines.at(-1)];
      if (above?.line !== line - 1) continue;
      if (above.text.includes("|")) above.kind = "header";
      else if (/^(=+|-+)$/.test(trimmed) && before?.line !== line - 2) above.kind = "heading";
      continue;
    }
    report?.count(1, 0);
    const indent = whole.length === trimmed.length ? 0 : whole.search(/\S/);
    lines.push({ line, text: trimmed, indent, kind: undefined });
  }
  return lines;
}

/** Counting lines is far quicker than reading them. Those with only separators are no entries. */
export function refuseTooManyLines(text: string, report: Report): void {
  // A quoted cell may run over many lines.
  if (text.length < 2 * MOST_ENTRIES || text.includes('"')) return;
  if (lineAt(text, text.length) <= MOST_ENTRIES) return;
  const filled = /[^-=*_:|+,;`\s].*/g;
  const trial = new Report(report.file, {});
  while (filled.test(text)) trial.count(1, 0);
}

/** A ruled line, the one beneath a table's header, or a fence round code. */
export function isRule(text: string): boolean {
  // Most lines start with a small letter, and are spared the pattern.
  const first = text.charCodeAt(0);
  return !(first >= 97 && first <= 122) && /^(?:[-=*_:|+ ]{3,999}|```\w{0,20})$/.test(text);
}

/** Just the line ends, so that the lines after a part that is left out keep their numbers. */
export function blanked(text: string): string {
  return text.replace(/.+/g, "");
}

/** Without the quotes around it. */
export function unquoted(text: string): string {
  const trimmed = text.trim();
  return /^(["'`])([^"`]{1,200})\1$/.exec(trimmed)?.[2] ?? trimmed;
}
