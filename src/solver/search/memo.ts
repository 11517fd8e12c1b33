import { mixed } from "../../engine/basics/random.ts";
import type { Rows } from "./word-table.ts";

interface Note<T> {
  readonly rows: Rows;
  readonly lives: number;
  /** An earlier note whose position happens to have the same fingerprint. */
  readonly earlier: Note<T> | undefined;
  value: T | undefined;
}

/** What a search has found out about each position. Positions are compared whole, never by hash. */
export class Memo<T> {
  readonly #notes = new Map<number, Note<T>>();

  /** The note on these rows with so many lives. Its `value` is the caller's to fill in. */
  noteOn(rows: Rows, lives: number): { value: T | undefined } {
    const key = fingerprint(rows, lives);
    const earlier = this.#notes.get(key);
    for (let note = earlier; note; note = note.earlier) {
      if (note.lives === lives && areSame(note.rows, rows)) return note;
    }
    const note = { rows, lives, earlier, value: undefined };
    this.#notes.set(key, note);
    return note;
  }
}

function fingerprint(rows: Rows, lives: number): number {
  let print = lives;
  for (let i = 0; i < rows.length; i++) print = (Math.imul(print, 0x9e3779b1) + rows[i]!) | 0;
  return mixed(print) >> 2;
}

function areSame(a: Rows, b: Rows): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
