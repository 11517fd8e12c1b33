import { HIDDEN } from "./spellings.ts";

const ORDER = 7;
const DISCOUNT = 0.6;
/** How many partial words are followed at once. */
const BEAM = 120;
/** More words than this teach little, and building must stay quick. */
const MOST_WORDS = 80_000;
const ROOT = 0;
/** Stands before and after every word. */
const EDGE = 0;

interface Draft {
  readonly node: number;
  readonly weight: number;
  readonly symbol: number;
  readonly before: Draft | undefined;
}

/**
 * How a list's words are spelled: a Kneser-Ney character 7-gram, for words that are in no list.
 * Each node of its trie is a run of up to seven symbols that was seen in some word.
 */
export class LetterModel {
  readonly #symbols = new Map<number, number>();
  readonly #codes = [EDGE];
  readonly #symbol: Int32Array;
  readonly #count: Int32Array;
  readonly #depth: Uint8Array;
  readonly #firstChild: Int32Array;
  readonly #nextSibling: Int32Array;
  /** The same run without its first symbol. */
  readonly #shorter: Int32Array;
  readonly #start: number;
  #size = 1;

  constructor(texts: readonly string[], codesOf: (text: string) => readonly number[]) {
    const stride = Math.ceil(texts.length / MOST_WORDS);
    const words = texts.filter((_, index) => index % stride === 0).map(codesOf);
    const room = 2 + ORDER * words.reduce((total, word) => total + word.length + 1, 0);
    this.#symbol = new Int32Array(room);
    this.#count = new Int32Array(room);
    this.#depth = new Uint8Array(room);
    this.#firstChild = new Int32Array(room);
    this.#nextSibling = new Int32Array(room);
    this.#shorter = new Int32Array(room);
    this.#start = this.#grow(ROOT, EDGE);
    for (const word of words) this.#learn(word);
  }

  /** For each letter not `chosen`, the chance that a word fitting `pattern` has it. */
  chances(pattern: readonly number[], chosen: ReadonlySet<number>): Map<number, number> {
    const free = this.#codes.flatMap((code, symbol) =>
      code > 0 && !chosen.has(code) ? symbol : [],
    );
    let drafts: Draft[] = [{ node: this.#start, weight: 1, symbol: EDGE, before: undefined }];
    for (const code of pattern) {
      if (code === HIDDEN) drafts = this.#extend(drafts, free, true);
      else
        drafts = this.#extend(drafts, [code < 0 ? EDGE : (this.#symbols.get(code) ?? EDGE)], false);
    }
    drafts = this.#extend(drafts, [EDGE], false);

    const total = drafts.reduce((sum, { weight }) => sum + weight, 0);
    const chances = new Map<number, number>();
    for (const draft of drafts) {
      const filled = new Set<number>();
      for (let step: Draft | undefined = draft; step; step = step.before) filled.add(step.symbol);
      for (const symbol of filled) {
        const code = this.#codes[symbol]!;
        if (symbol === EDGE || chosen.has(code)) continue;
        chances.set(code, (chances.get(code) ?? 0) + draft.weight / total);
      }
    }
    return chances;
  }

  /** Continues each draft with each symbol, and keeps the likeliest. */
  #extend(drafts: readonly Draft[], symbols: readonly number[], prune: boolean): Draft[] {
    const odds = new Float64Array(this.#codes.length);
    const weights = new Float64Array(drafts.length * symbols.length);
    drafts.forEach(({ node, weight }, i) => {
      this.#oddsAfter(node, odds);
      for (let j = 0; j < symbols.length; j++) {
        weights[i * symbols.length + j] = weight * odds[symbols[j]!]!;
      }
    });
    const sorted = weights.toSorted();
    const cut = (prune && sorted.at(-BEAM)) || 0;
    const next: Draft[] = [];
    for (let at = 0; at < weights.length && next.length < 2 * BEAM; at++) {
      if (weights[at]! < cut) continue;
      const before = drafts[Math.floor(at / symbols.length)]!;
      const symbol = symbols[at % symbols.length]!;
      // Weights are kept relative to the best, or those of a long word would round to zero.
      const weight = weights[at]! / sorted.at(-1)!;
      next.push({ node: this.#follow(before.node, symbol), weight, symbol, before });
    }
    return next;
  }

  /** Each run gives up a little of every count, and the next shorter run shares that out. */
  #oddsAfter(run: number, odds: Float64Array): void {
    odds.fill(0);
    let share = 1;
    for (let node = run; ; node = this.#shorter[node]!) {
      let total = 0;
      let kinds = 0;
      for (let child = this.#firstChild[node]!; child !== 0; child = this.#nextSibling[child]!) {
        total += this.#count[child]!;
        if (this.#count[child]! > 0) kinds++;
      }
      for (let child = this.#firstChild[node]!; total > 0 && child !== 0; ) {
        odds[this.#symbol[child]!]! +=
          (share * Math.max(0, this.#count[child]! - DISCOUNT)) / total;
        child = this.#nextSibling[child]!;
      }
      if (total > 0) share *= (DISCOUNT * kinds) / total;
      if (node === ROOT) break;
    }
    for (let symbol = 0; symbol < odds.length; symbol++) odds[symbol]! += share / odds.length;
  }

  #learn(word: readonly number[]): void {
    let node = this.#start;
    for (let place = 0; place <= word.length; place++) {
      // Spaces and punctuation end a word as the real end does.
      const code = word[place] ?? -1;
      if (code > 0 && !this.#symbols.has(code)) this.#symbols.set(code, this.#codes.push(code) - 1);
      node = this.#grow(node, code > 0 ? this.#symbols.get(code)! : EDGE);
      this.#count[node]!++;
      if (code < 0) node = this.#start;
      else if (this.#depth[node] === ORDER) node = this.#shorter[node]!;
    }
  }

  /** A shorter run counts the different runs that it ends, not how often it was seen. */
  #grow(parent: number, symbol: number): number {
    const known = this.#child(parent, symbol);
    if (known !== 0) return known;
    const shorter = parent === ROOT ? ROOT : this.#grow(this.#shorter[parent]!, symbol);
    const node = this.#size++;
    this.#symbol[node] = symbol;
    this.#depth[node] = this.#depth[parent]! + 1;
    this.#shorter[node] = shorter;
    this.#nextSibling[node] = this.#firstChild[parent]!;
    this.#firstChild[parent] = node;
    this.#count[shorter]!++;
    return node;
  }

  /** The longest known run that `run` and then `symbol` end with. */
  #follow(run: number, symbol: number): number {
    if (symbol === EDGE) return this.#start;
    for (let node = run; ; node = this.#shorter[node]!) {
      const child = this.#child(node, symbol);
      if (child !== 0 || node === ROOT) return child;
    }
  }

  #child(parent: number, symbol: number): number {
    let child = this.#firstChild[parent]!;
    while (child !== 0 && this.#symbol[child] !== symbol) child = this.#nextSibling[child]!;
    return child;
  }
}
