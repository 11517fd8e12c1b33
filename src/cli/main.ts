import { CommanderError } from "commander";
import { HangmanError, UsageError } from "../engine/errors.ts";
import { tidy } from "../engine/text.ts";
import { buildProgram } from "./program.ts";

// Whoever was reading has gone, as `head` does, or the terminal has closed.
process.stdout.on("error", () => process.exit());
process.on("uncaughtException", (error) => process.exit(report(error)));

buildProgram()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = report(error);
  });

/** The one handler for errors: a sentence on standard error, and the exit status. */
function report(error: unknown): number {
  // Commander has already said its piece.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const message =
    error instanceof HangmanError
      ? error.message
      : `Something went wrong in the game (${error}); please report it.`;
  // By then the full screen has been left, so the sentence stays in view.
  process.once("exit", () => process.stderr.write(`${tidy(message)}\n`));
  return error instanceof UsageError ? 2 : 1;
}
