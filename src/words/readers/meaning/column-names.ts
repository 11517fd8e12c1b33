import { folded } from "../../../engine/basics/text.ts";
import { type Role, type Roles, WIDEST } from "../table.ts";
import { NUMBERED_PART } from "../text/headings.ts";
import { languageAmong, statedLanguage } from "./languages.ts";

/** Singular and without accents, in the game's five languages. Earlier names are preferred. */
const USUAL_NAMES = {
  word: "word term front spelling vocabulary vocab headword palabra termino vocabulario mot terme vocabulaire wort worter begriff vokabel vokabeln palavra termo",
  clue: "clue hint definition meaning translation back def description explanation gloss pista definicion significado traduccion indice signification traduction hinwei tipp bedeutung ubersetzung dica definicao traducao",
  category:
    "category categorie topic unit lesson week theme subject categoria tema unidad leccion semana lecon unite semaine kategorie thema lektion woche unidade licao",
  /** About an entry, and no use as its word or clue. */
  aside:
    "id no nr number index rank level difficulty po part speech type gender article tag frequency count length date ipa pronunciation phonetic transcription audio image picture age familiarity source nivel niveau",
  other:
    "answer question name phrase expression example sentence note comment synonym plural verb noun adjective infinitive country capital kanji kana hiragana reading romaji hanzi pinyin ejemplo exemple beispiel exemplo",
};
type Kind = keyof typeof USUAL_NAMES;

const KINDS = new Map(
  Object.entries(USUAL_NAMES).flatMap(([kind, names]) =>
    names.split(" ").map((name, rank) => [name, { kind: kind as Kind, rank }] as const),
  ),
);
const ROLES: readonly Role[] = ["word", "clue", "category"];
const LONGEST_NAME = 40;

/** The words of what could be a column's name. "A unit of work" is a clue. */
function wordsOfName(cell: string): string[] {
  if (cell.length > LONGEST_NAME || NUMBERED_PART.test(cell.trim())) return [];
  const bare = cell.replace(/\(language \w+\)/, "").replace(/([a-z])([A-Z])/g, "$1 $2");
  const words = folded(bare)
    .split(/[\s_/()*:.#"-]+/)
    .filter(Boolean);
  return words.length > 3 || (words.length > 1 && /^(an?|the|to)$/.test(words[0] ?? ""))
    ? []
    : words;
}

/** What "Word" or "CLUES:" names or, `loosely`, "Spelling word". */
function usualName(cell: string, loosely: boolean): { kind: Kind; rank: number } | undefined {
  const words = wordsOfName(cell);
  if (words.length > 1 && !loosely) return undefined;
  const found = words.flatMap((word) => KINDS.get(word.replace(/s$/, "")) ?? []);
  // "Word type" and "Word meaning" are not the word.
  const best = found.findLast(({ kind }) => kind !== "other") ?? found[0];
  return best && { kind: best.kind, rank: best.rank + (words.length > 1 ? 100 : 0) };
}

export function roleOf(cell: string, loosely = false): Kind | undefined {
  return usualName(cell, loosely)?.kind;
}

export function languageOf(cell: string): string | undefined {
  const words = wordsOfName(cell);
  const mayBeOne = words.length > 0 && !roleOf(cell) && !/\d/.test(cell);
  return statedLanguage(cell) ?? (mayBeOne ? languageAmong(words) : undefined);
}

export function namedColumns(cells: readonly string[], loosely = false): Roles {
  const names = cells
    .slice(0, WIDEST)
    .map((cell, index) => ({ index, ...usualName(cell, loosely) }));
  names.sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const columns: Roles = {};
  for (const role of ROLES) {
    const index = names.find(({ kind }) => kind === role)?.index;
    if (index !== undefined) columns[role] = index;
  }
  return columns;
}

export function countOf(columns: Roles): number {
  return Object.keys(columns).length;
}

/** Whether two cells, and `part` of them all, name different things. "word, palabra" does not. */
export function namesColumns(cells: readonly string[], part: number): boolean {
  if (cells.length < 2 || cells.length > WIDEST) return false;
  const areEnough = (things: readonly (string | undefined)[]) => {
    const known = things.filter(Boolean);
    return new Set(known).size > 1 && known.length >= part * cells.length;
  };
  const kinds = cells.map((cell) => {
    const kind = roleOf(cell, true);
    // Only the usual names are sure enough to count as part of a longer one.
    if (kind !== "aside" && kind !== "other") return kind;
    return roleOf(cell) || cells.length > 2 ? cell : undefined;
  });
  if (areEnough(kinds)) return true;
  // Asking for the names of languages takes a while, so a row with a clue in it is spared that.
  if (cells.some((cell) => /\w/.test(cell) && wordsOfName(cell).length === 0)) return false;
  return areEnough(cells.map((cell, at) => languageOf(cell) ?? kinds[at]));
}
