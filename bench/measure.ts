import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type IPty, spawn } from "@lydell/node-pty";

export const COMMAND = resolve("dist/hangman.cjs");
export const SCRATCH = mkdtempSync(join(tmpdir(), "hangman-bench-"));

/** Extra certificates double a bare start, which would flatter every ratio. */
export function environment(home = join(SCRATCH, "empty")): Record<string, string> {
  const { NODE_EXTRA_CA_CERTS: _, ...rest } = process.env;
  return { ...rest, HANGMAN_HOME: home, TERM: "xterm-256color", LANG: "C.UTF-8" };
}

export function inTerminal(args: readonly string[], home?: string): IPty {
  return spawn(process.execPath, [...args], { cols: 80, rows: 24, env: environment(home) });
}

/** Resolves when `text` has been printed. */
export function printed(terminal: IPty, text: string): Promise<void> {
  return new Promise((done, fail) => {
    let output = "";
    const exit = terminal.onExit(() => fail(new Error(`Ended before "${text}":\n${output}`)));
    const data = terminal.onData((chunk) => {
      output += chunk;
      if (!output.includes(text)) return;
      data.dispose();
      exit.dispose();
      done();
    });
  });
}

/** Milliseconds from starting Node to `text` on the screen, or else to its end. */
export async function timeTo(
  args: readonly string[],
  text?: string,
  home?: string,
): Promise<number> {
  const start = performance.now();
  const terminal = inTerminal(args, home);
  const ended = new Promise((done) => terminal.onExit(done));
  await (text ? printed(terminal, text) : ended);
  const time = performance.now() - start;
  if (text) terminal.kill("SIGKILL");
  await ended;
  return time;
}

export function bareStart(): Promise<number> {
  return timeTo(["-e", "0"]);
}

/** The median time of `run` over that of a bare Node start, the two taking turns. */
export async function inBareStarts(run: () => Promise<number>, rounds = 21): Promise<number> {
  const bare: number[] = [];
  const ours: number[] = [];
  for (let round = 0; round < rounds; round++) {
    bare.push(await bareStart());
    ours.push(await run());
  }
  return percentile(ours, 0.5) / percentile(bare, 0.5);
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

interface Target {
  readonly atMost?: number;
  readonly atLeast?: number;
  readonly unit?: string;
  readonly baseline?: number;
}

/** Prints one row of the results. A missed target makes the whole run fail. */
export function report(
  what: string,
  value: number,
  { atMost, atLeast, unit = "", baseline }: Target,
): void {
  const figure = (number: number | undefined) =>
    number === undefined ? "" : `${Number.isInteger(number) ? number : number.toFixed(2)}${unit}`;
  const isMet = value <= (atMost ?? value) && value >= (atLeast ?? value);
  const limit = atMost ?? atLeast;
  const target =
    limit === undefined ? "" : `${atMost === undefined ? "at least" : "at most"} ${figure(limit)}`;
  if (!isMet) process.exitCode = 1;
  console.log(
    `| ${what} | ${figure(baseline)} | ${figure(value)} | ${target}${isMet ? "" : " MISSED"} |`,
  );
}
