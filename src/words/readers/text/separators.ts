import { most, OTHER_SCRIPT, share, wordCount } from "../table.ts";

export interface Separator {
  /** As `ReadOptions.separator` gives it. */
  readonly name: string;
  /** What it is, where that is always the same text. */
  readonly text?: string;
  /** Where the first one in a line starts and ends. */
  find(line: string): readonly [start: number, end: number] | undefined;
}

function matching(name: string, pattern: RegExp): Separator {
  return {
    name,
    find(line) {
      const found = pattern.exec(line);
      return found ? [found.index, found.index + found[0].length] : undefined;
    },
  };
}

function exactly(name: string, text = name): Separator {
  return {
    name,
    text,
    find(line) {
      const at = line.indexOf(text);
      return at < 0 ? undefined : [at, at + text.length];
    },
  };
}

/** A dictionary puts the sound or the part of speech before the meaning. */
const GRAMMAR = / (?=[[/]|(?:n|v|vt|vi|a|ad[jv]?|prep|conj|pron|num)\.)/;

export const SCRIPT: Separator = {
  name: "script",
  find(line) {
    const [latin, other] = [line.search(/[a-zA-ZÀ-ɏ]/), line.search(OTHER_SCRIPT)];
    if (latin < 0 || other < 0) return undefined;
    const before = line.slice(0, Math.max(latin, other));
    const grammar = latin < other ? before.search(GRAMMAR) : -1;
    const at = grammar > 0 ? grammar : before.replace(/[([（【]$/, "").length;
    // Any punctuation at the change is the separator, and belongs to neither side.
    return [before.slice(0, at).replace(/[\s,;:=#/~–—-]{1,9}$/, "").length, at];
  },
};

export const TAB = exactly("tab", "\t");
export const BAR = exactly("bar", "|");
export const COMMA = exactly("comma", ",");
export const SEMICOLON = exactly("semicolon", ";");
export const SPACE = exactly("space", " ");
/** A hyphen inside a word, or at its start as in "-ing", is none. */
export const DASH = matching(
  "dash",
  /[-‐‑‒–—―−]{1,3}(?:\s|$)|(?<=\D)[–—―]{1,2}|(?<=\w) -(?=[^\s>-])/,
);
export const COLON = matching("colon", /(?<!\d):(?!\/\/)|:(?![\d/])|：/);
export const EQUALS = { ...matching("equals", /=>?/), text: "=" };
export const GAP = matching("gap", / {2,}/);
/** These start a clue in any line of a note, whatever the other lines do. */
export const USUAL = matching("auto", /[\t|]|[-‐‑‒–—―−]{1,3}\s|:\s|\s=\s|：/);

const NAMED = [TAB, BAR, COMMA, SEMICOLON, SPACE, DASH, COLON, EQUALS, GAP, SCRIPT];
const SYMBOLS = /(?<=[^-=\s#*>])\s?([-=]?[#/~@$%*+>\\→⇒•·]{1,5}|::+|==+|\.{3,9})\s?[^\s#*]/;

/** One of the names above, or else the very text. */
export function separatorNamed(given: string): Separator {
  const wanted = given === "\\t" ? "\t" : given;
  const isIt = ({ name, text }: Separator) => name === wanted.toLowerCase() || text === wanted;
  return NAMED.find(isIt) ?? exactly(wanted);
}

/** Whatever splits most of the lines alike. */
export function separatorOf(lines: readonly string[]): Separator | undefined {
  const symbols = commonest(lines.flatMap((line) => SYMBOLS.exec(line)?.[1] ?? []));
  const own = symbols ? [exactly(symbols)] : [];
  // Words may hold those of a later rank, and clues may hold any: so within a rank the first wins.
  const ranks = [
    [TAB],
    [BAR],
    [...(symbols === "/" ? [] : own), DASH, EQUALS, COLON, SEMICOLON, SCRIPT],
    [USUAL],
    [COMMA, GAP],
    own,
  ];
  const found = ranks.flatMap((separators, rank) =>
    separators.map((separator) => {
      const starts = lines.map((line) => separator.find(line)?.[0] ?? 0).filter((at) => at > 0);
      // A change of script at a separator is that separator's doing.
      const place =
        starts.reduce((sum, at) => sum + at, 0) / starts.length + (separator === SCRIPT ? 3 : 0);
      return { separator, rank, place, count: starts.length };
    }),
  );
  const needed = Math.max(lines.length / 2, 0.75 * Math.max(...found.map(({ count }) => count)));
  // One line alone shows no habit, so it has only the separators that never need one.
  const isHabit = ({ separator, count }: (typeof found)[0]) =>
    count > (separator === GAP || separator.name === "/" ? 2 : 1) ||
    [TAB, BAR, USUAL, COMMA, SEMICOLON].includes(separator);
  return found
    .filter((one) => one.count > needed && isHabit(one))
    .sort((a, b) => a.rank - b.rank || a.place - b.place)[0]?.separator;
}

export function commonest<T>(items: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Into `atMost` cells, the last of which holds the rest of the line. */
export function split(line: string, separator: Separator, atMost: number): string[] {
  const found = separator.find(line);
  if (!found) return [line];
  const cells = [line.slice(0, found[0]), line.slice(found[1])];
  while (cells.length < atMost) {
    const rest = cells.at(-1) ?? "";
    const next = separator.find(rest);
    if (!next?.[1]) break;
    cells.splice(-1, 1, rest.slice(0, next[0]), rest.slice(next[1]));
  }
  return cells;
}

/** These are found in sentences too, so only the first in a line is sure to be a separator. */
export const PUNCTUATION = [DASH, COLON, EQUALS, USUAL];

export const IN_BRACKETS = "(?<=[(（][^()（）]{0,60})(?=[^()（）]{0,60}[)）])";
export const BETWEEN_WORDS = new RegExp(`(?:(?<!\\d),|,(?!\\d)|[;，、])(?!${IN_BRACKETS})`);

/** "cat, dog, sea lion", and not "a sleek, playful swimmer". */
export function isRunOfWords(text: string, atLeast = 2): boolean {
  const pieces = text.split(BETWEEN_WORDS, 100).filter((piece) => piece.trim());
  return (
    pieces.length >= atLeast &&
    most(pieces, (piece) => wordCount(piece) === 1) &&
    share(pieces, (piece) => wordCount(piece) > 3) === 0
  );
}
