/** A line, or a row with only one cell filled. */
export interface Opening {
  readonly line: number;
  readonly text: string;
}

const ABOUT_A_LIST = /\b(words|list|spellings?|vocab(ulary)?|week|unit|lesson)\b/i;

/**
 * Whether the first line of a list with no header is its title. It must stand apart from the
 * `rest`, which stand together, and either speak of the list or be unlike every one of them.
 */
export function isTitle(first: Opening, rest: readonly Opening[], restHaveClues: boolean): boolean {
  const [second, third] = rest;
  if (!second || !third || second.line === first.line + 1 || third.line > second.line + 1) {
    return false;
  }
  const wordsIn = ({ text }: Opening) => text.trim().split(/\s+/).length;
  const words = wordsIn(first);
  if (words < 2) return false;
  const isLongest = words >= 4 && rest.every((other) => wordsIn(other) < words - 1);
  return restHaveClues || isLongest || ABOUT_A_LIST.test(first.text);
}
