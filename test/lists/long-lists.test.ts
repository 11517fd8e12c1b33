import { expect, it } from "vitest";
import { brief, read } from "../support/lists.ts";

// A long text is read a thousand lines at a time, which must never show.

const word = (index) =>
  `w${index.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}`.padEnd(5, "é");
const INDEXES = Array.from({ length: 2100 }, (_, index) => index);
const NEAR_A_CUT = [998, 999, 1000, 1001, 1002, 2000];
const lines = (line) => INDEXES.map(line).join("\n");
const entries = (entry) => INDEXES.map(entry).join(" / ");

it.each(NEAR_A_CUT)("keeps a heading with its words, after %i entries", async (at) => {
  const expected = entries((i) => `${word(i)}=a clue${i >= at ? "@Pets" : ""}`);
  for (const [name, separator] of [
    ["a.txt", " - "],
    ["a.csv", ","],
  ]) {
    const text = lines((i) => `${i === at ? "Pets:\n" : ""}${word(i)}${separator}a clue`);
    expect(brief(await read(name, text))).toBe(expected);
  }
});

it.each(NEAR_A_CUT)("keeps a clue with the rest of it, after %i entries", async (at) => {
  for (const separator of [" - ", "\t"]) {
    const more = (i, gap) => (i === at - 1 ? `${gap}and some more of it` : "");
    const text = lines((i) => `${word(i)}${separator}a clue${more(i, "\n")}`);
    expect(brief(await read("a.txt", text))).toBe(
      entries((i) => `${word(i)}=a clue${more(i, " ")}`),
    );
  }
});

it("takes a heading at the top for a category only if another follows, however far down", async () => {
  const text = (second) =>
    `# Pets\n${lines((i) => `${i === 2050 ? second : ""}${word(i)},a clue`)}`;
  expect(brief(await read("a.csv", text("")))).toBe(entries((i) => `${word(i)}=a clue`));
  expect(brief(await read("a.csv", text("# Food\n")))).toBe(
    entries((i) => `${word(i)}=a clue@${i < 2050 ? "Pets" : "Food"}`),
  );
});

it("finds a word that comes again far down, and says on which line", async () => {
  const { dictionary, skipped } = await read(
    "a.csv",
    `${lines((i) => `${word(i)},a clue`)}\n${word(3).toUpperCase()},another`,
  );
  expect(dictionary.entries[3].clue).toBe("a clue; another");
  expect(skipped).toMatchObject([{ line: 2101, reason: { code: "isDuplicate" } }]);
});

it.each([
  ["a.txt", "cat\n".repeat(1_002_000)],
  ["a.csv", "cat,pet\n".repeat(1_002_000)],
  // It is cut short, so to parse it would give another error.
  ["a.json", `{${["a", "b", "c"].map((name) => `"${name}": [${'"x",'.repeat(400_000)}"y"]`)}`],
])("refuses over a million entries in %s", async (name, text) => {
  await expect(read(name, text)).rejects.toMatchObject({ code: "too-large" });
});

it("does not count a spreadsheet's million empty rows", async () => {
  expect(brief(await read("a.csv", `cat,pet\nhen,bird\n${",,\n".repeat(1_048_000)}`))).toBe(
    "cat=pet / hen=bird",
  );
});
