export type ErrorCode =
  | "invalid-argument"
  | "not-found"
  | "unreadable"
  | "too-large"
  | "too-few-words"
  | "name-taken"
  | "damaged"
  | "newer-version"
  | "cannot-save";

/** The base of every error thrown on purpose. Its message is a sentence fit to show a user. */
export abstract class HangmanError extends Error {
  abstract override readonly name: string;
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, cause?: unknown) {
    super(message, { cause });
    this.code = code;
  }
}

/** An argument or option that makes no sense. */
export class UsageError extends HangmanError {
  readonly name = "UsageError";

  constructor(message: string, cause?: unknown) {
    super("invalid-argument", message, cause);
  }
}

/** A word list that is missing, unreadable or unplayable. */
export class WordListError extends HangmanError {
  readonly name = "WordListError";
}

/** Stored data, or a Challenge code, that cannot be read or written. */
export class DataError extends HangmanError {
  readonly name = "DataError";
}
