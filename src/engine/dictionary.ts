import { type Alphabet, alphabetOf, checkedLanguage, ENGLISH } from "./alphabet.ts";
import { checkedEntry, type Entry, identityOf, isPhrase, letterCount } from "./entry.ts";
import { UsageError, WordListError } from "./errors.ts";
import { groupBy } from "./groups.ts";
import { pickWeighted, type Random } from "./random.ts";

/** A growable jar of entries, none of them twice. */
export class Dictionary {
  readonly language: string;
  #entries: Entry[] = [];
  #identities: Set<string> | undefined;
  #alphabet: Alphabet | undefined;
  #byLength: Map<number, Entry[]> | undefined;

  constructor(entries: Iterable<string | Entry> = [], language = "en") {
    if (typeof entries === "string" || !entries?.[Symbol.iterator]) {
      throw new UsageError('Give the words as a list, such as ["apple", "pear"].');
    }
    this.language = checkedLanguage(language);
    for (const entry of entries) this.add(entry);
  }

  /** @internal For English lists that the build has checked: checking again would slow start-up. */
  static prechecked(entries: Entry[]): Dictionary {
    const dictionary = new Dictionary();
    dictionary.#entries = entries;
    dictionary.#alphabet = ENGLISH;
    return dictionary;
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  get size(): number {
    return this.#entries.length;
  }

  /** The alphabet in which all of these entries can be played. */
  get alphabet(): Alphabet {
    this.#alphabet ??= alphabetOf(
      this.#entries.map(({ word }) => word),
      this.language,
    );
    return this.#alphabet;
  }

  /** The lengths that `ofLength` has words for, shortest first. */
  get lengths(): number[] {
    return [...this.#groups().keys()].sort((a, b) => a - b);
  }

  /** False if the entry was already there, in any case. Throws if it cannot be played. */
  add(word: string | Entry): boolean {
    return this.addChecked(checkedEntry(word));
  }

  /** @internal For a reader that has tidied the entry and found no fault in it. */
  addChecked(entry: Entry): boolean {
    this.#identities ??= new Set(this.#entries.map(({ word }) => identityOf(word, this.language)));
    this.#identities.add(identityOf(entry.word, this.language));
    if (this.#identities.size === this.#entries.length) return false;
    this.#entries.push(entry);
    this.#alphabet = undefined;
    this.#byLength = undefined;
    return true;
  }

  /** The single words, not phrases, with this many letters. */
  ofLength(length: number): readonly Entry[] {
    return this.#groups().get(length) ?? [];
  }

  draw(random: Random = Math.random): Entry {
    return drawFrom(this.#entries, random);
  }

  #groups(): Map<number, Entry[]> {
    this.#byLength ??= groupBy(
      this.#entries.filter((entry) => !isPhrase(entry)),
      ({ word }) => letterCount(word, this.language),
    );
    return this.#byLength;
  }
}

/** Each step up in familiarity makes a word three times as likely. */
const WEIGHTS = [1, 1, 3, 9, 27, 81];

export function drawFrom(entries: readonly Entry[], random: Random): Entry {
  if (entries.length === 0) throw new WordListError("too-few-words", "There is no word to draw.");
  return pickWeighted(entries, ({ familiarity = 0 }) => WEIGHTS[familiarity] ?? 1, random());
}
