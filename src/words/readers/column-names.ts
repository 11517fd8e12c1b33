import { nameKey } from "../../engine/text.ts";

export type Role = "word" | "clue" | "category";
export type Columns = { [role in Role]?: number };

const USUAL_NAMES: Record<Role, readonly string[]> = {
  word: ["word", "term", "front", "spelling", "vocabulary"],
  clue: ["clue", "hint", "definition", "meaning", "translation", "back"],
  category: ["category", "categorie", "topic", "unit", "lesson", "week"],
};
const LONGEST_NAME = 40;

/** The columns that a row names, as "Word", "CLUES:" or, `loosely`, "Spelling word". */
export function namedColumns(cells: readonly string[], loosely = false): Columns {
  const names = cells.slice(0, 200).map(wordsOfName);
  const columns: Columns = {};
  const claim = (fits: (words: string[], usual: string) => boolean) => {
    for (const [role, usualNames] of Object.entries(USUAL_NAMES) as [Role, string[]][]) {
      for (const usual of usualNames) {
        const taken = Object.values(columns);
        const index = names.findIndex((words, i) => !taken.includes(i) && fits(words, usual));
        if (index >= 0) columns[role] ??= index;
      }
    }
  };
  claim((words, usual) => words.length === 1 && words[0] === usual);
  // "A unit of work" is a clue, not a column's name.
  const isLabel = (words: string[]) => words.length <= 3 && !/^(an?|the|to)$/.test(words[0] ?? "");
  if (loosely) claim((words, usual) => isLabel(words) && words.includes(usual));
  return columns;
}

export function countOf(columns: Columns): number {
  return Object.keys(columns).length;
}

function wordsOfName(cell: string): string[] {
  if (cell.length > LONGEST_NAME) return [];
  const words = nameKey(cell)
    .normalize("NFKC")
    .split(/[\s_/()*:.#"-]+/);
  return words.filter(Boolean).map((word) => word.replace(/s$/, ""));
}

/** "Week 1, Week 2, Week 3": each column is a list of its own. */
export function namesCategories(cells: readonly string[]): boolean {
  const names = cells.filter((cell) => cell.trim());
  const isNumbered = (name: string) =>
    /^\s*(week|unit|lesson|topic|list|set|group) ?\d/i.test(name);
  return names.length > 1 && names.every(isNumbered);
}
