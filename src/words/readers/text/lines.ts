import { MOST_ENTRIES } from "../../limits.ts";
import { Report } from "../report.ts";
import { BATCH, type Row, SAMPLE } from "../table.ts";

/** A line of text or a paragraph, before it is split into cells. */
export interface Line {
  readonly line: number;
  /** Trimmed, and never empty. */
  text: string;
  readonly indent: number;
  kind: Row["kind"];
}

/** Counts on from `from`, which is known to be on `line`. */
export function lineAt(text: string, index: number, from = 0, line = 1): number {
  let lines = line;
  for (let at = from; at < index; at++) if (text.charCodeAt(at) === 10) lines++;
  return lines;
}

/** The lines that are neither blank nor ruled. A rule marks the line above. */
export function* batchesOf(text: string, report?: Report): Generator<Line[]> {
  const lines: Line[] = [];
  for (let start = 0, line = 1; start < text.length; line++) {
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
    // The last two stay, for a rule to look back at.
    if (lines.length === BATCH + 2) yield lines.splice(0, BATCH);
  }
  yield lines;
}

/** Counting lines is far quicker than reading them. Those with only separators are no entries. */
export function refuseTooManyLines(text: string, report: Report): void {
  // A quoted cell may run over many lines.
  if (text.length < 2 * MOST_ENTRIES || text.includes('"')) return;
  const filled = /[^-=*_:|+,;`\s].*/g;
  const trial = new Report(report.file, {});
  while (filled.test(text)) trial.count(1, 0);
}

/** Enough lines to judge a text by. */
export function firstLines(text: string): Line[] {
  const [lines = []] = batchesOf(text);
  return lines.slice(0, SAMPLE);
}

/** A ruled line, the one beneath a table's header, or a fence round code. */
export function isRule(text: string): boolean {
  // Most lines start with a small letter, and are spared the pattern.
  const first = text.charCodeAt(0);
  return !(first >= 97 && first <= 122) && /^(?:[-=*_:|+ ]{3,999}|```\w{0,20})$/.test(text);
}

/** Without the quotes around it. */
export function unquoted(text: string): string {
  const trimmed = text.trim();
  return /^(["'`])([^"`]{1,200})\1$/.exec(trimmed)?.[2] ?? trimmed;
}
