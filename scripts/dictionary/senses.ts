// Guesses which of a word's meanings is the everyday one.
import { countTags, readSynset, type Sense, type Synset } from "./wordnet.ts";

/** Lexicographer files of things one can point at: animal, artifact, body, food, object, plant. */
const TOPIC_BONUS: Record<number, number> = { 5: 0.6, 6: 0.3, 8: 0.3, 13: 0.6, 17: 0.3, 20: 0.2 };
/** Usage domains: trade name, trademark, archaism, combining form, acronym. */
const ODD_USAGES = new Set([6858649, 6864792, 7087487, 6318142, 7106330]);

function score(sense: Sense, synset: Synset, senses: Sense[]): number {
  const siblings = senses.filter((other) => other.partOfSpeech === sense.partOfSpeech);
  // Logarithms, because the counts come from a small sample and only large gaps mean much.
  const evidence = Math.log1p(sense.tags) + 0.3 * Math.log1p(countTags(siblings));
  // Verbs were tagged in more text than nouns were, and a word seen alone reads as a noun.
  const prior = { noun: 0.3, adj: 0.45, verb: 0, adv: 0 }[sense.partOfSpeech];
  const isJargon = synset.links.some((link) => link.symbol === ";c");
  const penalty = 0.6 * Math.log(sense.rank) + (isJargon ? 0.3 : 0);
  return evidence + prior + (TOPIC_BONUS[sense.topic] ?? 0) - penalty;
}

/** The word's meanings, likeliest first, with the score of each. */
export function rankMeanings(word: string, senses: Sense[]): (Synset & { score: number })[] {
  return senses
    .map((sense) => {
      const synset = readSynset(sense.partOfSpeech, sense.offset);
      return { ...synset, score: score(sense, synset, senses) };
    })
    .filter(({ words }) => words.includes(word)) // Names and abbreviations carry capitals.
    .filter(({ links }) => !links.some((it) => it.symbol === ";u" && ODD_USAGES.has(it.offset)))
    .sort((a, b) => b.score - a.score);
}
