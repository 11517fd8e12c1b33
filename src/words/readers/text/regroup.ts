import { MOST_ENTRIES } from "../../limits.ts";
import { excerpt, type Report } from "../report.ts";
import { most, OTHER_SCRIPT, type Row, SAMPLE, share, wordCount } from "../table.ts";
import type { Line } from "./lines.ts";
import { Marks } from "./marks.ts";
import * as by from "./separators.ts";

// Lists in which an entry is not a line: many stand on one, or each takes several.

/** What is to be done to all of a list's lines, as judged from its first. */
export type Regroup = (lines: Line[]) => Line[];

/** "perro=dog; gato=cat; casa=house" becomes a line for each pair. */
export function pairsApart(lines: readonly Line[]): Regroup | undefined {
  const sample = lines.slice(0, 20).map(({ text }) => text.slice(0, 2000));
  const inner = [by.TAB, by.EQUALS, by.DASH, by.COLON, ...(lines.length === 1 ? [by.COMMA] : [])];
  for (const outer of [";", "|", ","]) {
    const holdsPairs = (line: string, separator: by.Separator) => {
      const pieces = line.split(outer).filter((piece) => piece.trim());
      const isPair = (piece: string) => by.split(piece, separator, 3).length === 2;
      return pieces.length > (lines.length === 1 ? 1 : 2) && share(pieces, isPair) >= 0.8;
    };
    const separator = inner.find((one) => most(sample, (line) => holdsPairs(line, one)));
    if (!separator) continue;
    return (batch) => {
      const pairs = inPieces(batch, outer);
      for (const pair of pairs)
        if (!pair.kind) pair.text = by.split(pair.text, separator, 2).join("\t");
      return pairs;
    };
  }
  return undefined;
}

/** A line for each piece of each line. */
export function inPieces(lines: readonly Line[], between: string | RegExp): Line[] {
  const pieces: Line[] = [];
  for (const line of lines) {
    if (line.kind === "heading" || line.kind === "title") pieces.push(line);
    else if (pieces.length <= 2 * MOST_ENTRIES)
      for (const piece of line.text.split(between, MOST_ENTRIES + 2))
        if (piece.trim()) pieces.push({ ...line, text: piece.trim() });
  }
  return pieces;
}

/** In an outline, a line with several indented beneath it is their heading. */
export function markOutline(lines: readonly Line[], all: () => Line[], report: Report): void {
  const headsSome = (line: Line, at: number) =>
    !line.kind && (lines[at + 1]?.indent ?? 0) > line.indent + 1;
  const sample = lines.slice(0, SAMPLE);
  const outer = sample.filter(({ kind, indent }) => !kind && indent === 0);
  const heads = sample.filter(headsSome);
  const [first] = heads;
  if (!first || report.options.categoryColumn === "none") return;
  if (
    heads.length < 0.8 * outer.length ||
    3 * heads.length > sample.length ||
    heads.some(({ text }) => by.USUAL.find(text.slice(2)) || wordCount(text) > 12)
  )
    return;
  const marks = new Marks(heads.map(({ text }) => text));
  for (const line of all().filter(headsSome))
    [line.text, line.kind] = [marks.without(line.text), "heading"];
  report.doubt({ code: "linesAreHeadings", line: first.line, text: excerpt(first.text) });
}

const DEFINITION = /^: /;

/** The lines as terms with their meanings beneath, if that is how most of them stand. */
export function termsAbove(
  lines: readonly Line[],
  all: () => Line[],
  report: Report,
): Row[] | undefined {
  const given = report.options.separator;
  if (given && given !== "newline") return undefined;
  const sample = lines.slice(0, SAMPLE);
  const beneath = Object.entries(BENEATH).find(([, isBeneath]) => fits(sample, isBeneath));
  if (!beneath && !given) return undefined;
  // Spelling lists group their words in twos as well.
  if (
    !given &&
    beneath?.[0] === "paired" &&
    share(sample, ({ text }) => wordCount(text) === 1) > 0.8
  ) {
    report.doubt({ code: "linesInTwos" });
    return undefined;
  }
  if (!given && beneath?.[0] !== "definition") report.doubt({ code: "cluesBeneath" });
  report.separator = "newline";
  return groupsOf(all(), beneath?.[1] ?? ((_line, _term, count) => count === 0)).map(
    ({ term, meaning }) => ({
      line: term.line,
      cells: [term.text, meaning.map(({ text }) => text.replace(/^[:*•–—-] /, "")).join(" ")],
      kind: meaning.length > 0 || term.kind !== "heading" ? undefined : "heading",
    }),
  );
}

type IsBeneath = (line: Line, term: Line, linesSoFar: number) => boolean;

/** The ways in which a line shows that it is the meaning of the term above. */
const BENEATH: Record<string, IsBeneath> = {
  definition: ({ text }) => DEFINITION.test(text),
  indented: (line, term) => line.indent > term.indent + 1 && term.kind !== "heading",
  prose: (line, term, count) =>
    line.kind !== "heading" &&
    (count > 0 ? term.kind === "heading" || isProse(line.text) : isProse(line.text)),
  translated: ({ text, kind }, term) =>
    !kind && OTHER_SCRIPT.test(text) !== OTHER_SCRIPT.test(term.text),
  // Two lines, then a blank one.
  paired: (line, term, count) => !term.kind && line.line === term.line + count + 1,
};

function isProse(text: string): boolean {
  const clueAt = by.USUAL.find(text)?.[0];
  if (clueAt !== undefined && wordCount(text.slice(0, clueAt)) < 4) return false;
  return wordCount(text) > (/[.!?]$/.test(text) ? 2 : 3) && !by.isRunOfWords(text);
}

function groupsOf(lines: readonly Line[], isBeneath: IsBeneath): { term: Line; meaning: Line[] }[] {
  const groups: { term: Line; meaning: Line[] }[] = [];
  for (const line of lines) {
    const last = groups.at(-1);
    if (last && isBeneath(line, last.term, last.meaning.length)) last.meaning.push(line);
    else groups.push({ term: line, meaning: [] });
  }
  return groups;
}

function fits(sample: readonly Line[], isBeneath: IsBeneath): boolean {
  const groups = groupsOf(sample, isBeneath).filter(
    ({ term, meaning }) => meaning.length > 0 || term.kind !== "heading",
  );
  // Several lines beneath are more likely a category's words, unless they are sentences.
  const explained = groups.filter(
    ({ term: { text }, meaning }) =>
      meaning.length > 0 &&
      wordCount(text) <= 4 &&
      !/[\t|;,=]|[-–—:] ./.test(text.slice(2)) &&
      (meaning.length === 1 ||
        (meaning.length < 9 && most(meaning, (one) => /[.!?]$/.test(one.text)))),
  );
  const fewest = isBeneath === BENEATH.definition ? 1 : isBeneath === BENEATH.prose ? 2 : 3;
  return explained.length >= fewest && explained.length >= 0.7 * groups.length;
}
