interface Visible {
  /** One item for each place, spaces and punctuation included. Null is a hidden letter. */
  readonly board: readonly (string | null)[];
  /** The letters not yet chosen. */
  readonly bank: readonly string[];
  readonly misses: readonly string[];
  readonly wrongWords: readonly string[];
  /** Every guess that was played, in order. */
  readonly guesses: readonly string[];
  readonly attempts: number;
  readonly attemptsLeft: number;
}

interface Over {
  readonly status: "won" | "lost";
  readonly answer: string;
  /** The board with every letter showing. */
  readonly solution: readonly string[];
  readonly clue: string | undefined;
}

export type Status = "playing" | "won" | "lost";

/** All that a player may know of a word. It holds the answer only once the word is over. */
export type WordView = Visible & ({ readonly status: "playing" } | Over);
