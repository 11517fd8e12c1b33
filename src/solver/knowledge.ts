import type { Dictionary } from "../engine/dictionary.ts";
import type { Entry } from "../engine/entry.ts";
import { groupBy } from "../engine/groups.ts";
import { LetterModel } from "./letter-model.ts";
import { codesOf, letterCounts, placeCount, type Spelling, spellingsOf } from "./spellings.ts";

/** What a guesser works out about its dictionary, each part only when first needed. */
export class Knowledge {
  readonly size: number;
  readonly #dictionary: Dictionary;
  readonly #byPlaces: Map<number, Entry[]>;
  readonly #spellings: Spelling[][] = [];
  readonly #counts: Map<number, number>[] = [];
  #model: LetterModel | undefined;

  constructor(dictionary: Dictionary) {
    this.size = dictionary.size;
    this.#dictionary = dictionary;
    this.#byPlaces = groupBy(dictionary.entries, ({ word }) =>
      placeCount(word, dictionary.language),
    );
  }

  withPlaces(places: number): readonly Spelling[] {
    this.#spellings[places] ??= spellingsOf(
      this.#byPlaces.get(places) ?? [],
      this.#dictionary.language,
    );
    return this.#spellings[places];
  }

  countsFor(places: number): ReadonlyMap<number, number> {
    this.#counts[places] ??= new Map(letterCounts(this.withPlaces(places), new Set()));
    return this.#counts[places];
  }

  get model(): LetterModel {
    const { entries, language } = this.#dictionary;
    this.#model ??= new LetterModel(
      entries.map(({ word }) => word),
      (word) => codesOf(word, language),
    );
    return this.#model;
  }
}
