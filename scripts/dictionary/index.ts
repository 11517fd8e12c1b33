// Derives the general dictionary from SCOWL and WordNet. See docs/dictionary.md.
import { isProfane, isUnfitMeaning } from "./classroom.ts";
import { givesAway, isWellFormed, toClue } from "./clue.ts";
import { readMeanings, readWords } from "./lists.ts";
import { rankMeanings } from "./senses.ts";
import { readSenses, type Sense } from "./wordnet.ts";
import { isInflected, rateFamiliarity, readTiers } from "./words.ts";

/** How far behind the likeliest meaning another may score and still stand in for it. */
const CLOSE_SCORE = 0.5;

function chooseClue(word: string, senses: Sense[]): string | undefined {
  const meanings = rankMeanings(word, senses);
  const [best] = meanings;
  // If the everyday meaning is unfit, an innocent rare one does not rescue the word.
  if (!best || isUnfitMeaning(best)) return undefined;
  return meanings
    .filter((meaning) => best.score - meaning.score <= CLOSE_SCORE && !isUnfitMeaning(meaning))
    .map((meaning) => toClue(meaning.gloss))
    .find((clue) => clue !== undefined && !givesAway(word, clue));
}

export function deriveDictionary(): { word: string; clue: string; familiarity: number }[] {
  const allSenses = readSenses();
  const tiers = readTiers();
  const corrections = readMeanings();
  const allowed = readWords("allowed.txt");
  const excluded = new Set([...readWords("blocked.txt"), ...readWords("skipped.txt")]);
  const lookUp = (word: string) => allSenses.get(word) ?? [];

  const entries = [];
  for (const [word, tier] of tiers) {
    const senses = lookUp(word);
    if (senses.length === 0 || excluded.has(word)) continue;
    const isVouchedFor = allowed.has(word) || corrections.has(word);
    if (!isVouchedFor && (isProfane(word) || isInflected(word, lookUp))) continue;
    const clue = corrections.get(word) ?? chooseClue(word, senses);
    if (clue === undefined) continue;
    if (!isWellFormed(clue)) throw new Error(`meanings.txt: "${word}" needs a short, plain line`);
    entries.push({ word, clue, familiarity: rateFamiliarity(word, tier, senses) });
  }
  return entries.sort((a, b) => (a.word < b.word ? -1 : 1));
}
