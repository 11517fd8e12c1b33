// Keeps out words and meanings that do not belong in a classroom.
import { createRequire } from "node:module";
import { cuss } from "cuss";
import { readWords } from "./lists.ts";
import { readSynset, type Synset } from "./wordnet.ts";

const naughtyWords: string[] = createRequire(import.meta.url)("naughty-words/en.json");
// cuss rates words such as "color" 0, for "unlikely to be profane".
const profanities = new Set([...naughtyWords, ...Object.keys(cuss).filter((word) => cuss[word])]);

/** Usage domains: disparagement, obscenity, ethnic slur. */
const UNFIT_USAGES = new Set([6730109, 7139048, 6731706]);
/** Everything that WordNet files under one of these is left out. */
const UNFIT_KINDS = new Set(
  "sexual_activity drug_of_abuse narcotic homicide killer torture sex_offender genitalia".split(
    " ",
  ),
);
const unfitTerms = [...readWords("unfit-terms.txt")].map((term) => term.replace("*", "\\w*"));
const UNFIT_TEXT = new RegExp(`\\b(?:${unfitTerms.join("|")})\\b`, "i");

export function isProfane(word: string): boolean {
  return profanities.has(word) || UNFIT_TEXT.test(word);
}

// Thousands of nouns share the same few ancestors, so each is judged only once.
const verdicts = new Map<number, boolean>();

function isUnfitKind({ words, links }: Synset): boolean {
  if (words.some((word) => UNFIT_KINDS.has(word))) return true;
  return links.some(({ symbol, offset }) => {
    if (symbol !== "@") return false;
    const verdict = verdicts.get(offset) ?? isUnfitKind(readSynset("noun", offset));
    verdicts.set(offset, verdict);
    return verdict;
  });
}

export function isUnfitMeaning(synset: Synset): boolean {
  const [definition = ""] = synset.gloss.split('"'); // The quoted examples are never shown.
  return (
    UNFIT_TEXT.test(definition) ||
    synset.links.some((link) => link.symbol === ";u" && UNFIT_USAGES.has(link.offset)) ||
    isUnfitKind(synset)
  );
}
