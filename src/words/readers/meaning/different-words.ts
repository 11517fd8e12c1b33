import { type Entry, identityOf } from "../../../engine/entry.ts";

const SLOT_BITS = 18;

/** Entries, no word twice. A `Map` of all the words would take a tenth of a long list's time. */
export class DifferentWords<T extends Entry> {
  readonly entries: T[] = [];
  /** For each slot, the place of the first entry that fell in it, counted from 1. */
  readonly #places = new Int32Array(2 ** SLOT_BITS);
  /** The few whose slot was taken. */
  readonly #others = new Map<string, T>();

  /** Adds the entry, or else returns the one that has its word already. */
  add(entry: T, language: string, isPlain: boolean): T | undefined {
    const slot = slotOf(isPlain ? entry.word : identityOf(entry.word, language));
    const place = this.#places[slot];
    if (!place) {
      this.#places[slot] = this.entries.push(entry);
      return undefined;
    }
    const identity = identityOf(entry.word, language);
    const holder = this.entries[place - 1] as T;
    const same =
      identityOf(holder.word, language) === identity ? holder : this.#others.get(identity);
    if (same) return same;
    this.#others.set(identity, entry);
    this.entries.push(entry);
    return undefined;
  }
}

/** The same for A to Z in either case. */
function slotOf(word: string): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++)
    hash = Math.imul(hash + (word.charCodeAt(at) | 32), 0x9e3779b1);
  return hash >>> (32 - SLOT_BITS);
}
