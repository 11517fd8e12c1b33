import { readFileSync } from "node:fs";
import { Rolldown } from "tsdown";
import { describe, expect, it } from "vitest";
import { Dictionary, Guesser, UsageError, WordListError } from "../../dist/index.js";
import { bundledGuesser, bundledList, dailyWord, readList } from "../../dist/library/words.js";
import { CHROMIUM, launchChromium } from "../../scripts/web/chromium.ts";
import { LANGUAGE_CODES } from "../../src/text/languages.ts";
import { file, hangman, json } from "../support/command.ts";

const FIXTURES = "test/fixtures/word-lists";

describe.each(LANGUAGE_CODES)("in %s", (language) => {
  it("a category answers to its English name and to its own", async () => {
    const [heading, first] = readFileSync(`data/${language}/categories/animals.txt`, "utf8").split(
      "\n",
    );
    const animals = await bundledList("animals", language);
    expect(animals).toBeInstanceOf(Dictionary);
    expect([animals.language, animals.entries[0].word]).toEqual([language, first.split(" | ")[0]]);
    const ownName = heading.slice(2).split(" | ")[0];
    expect((await bundledList(ownName, language)).entries).toEqual(animals.entries);
    expect(animals.entries[0]).not.toHaveProperty("key");
  });

  it("the guesser answers as solve does", async () => {
    const guesser = await bundledGuesser(language);
    expect(guesser).toBeInstanceOf(Guesser);
    expect(guesser.suggest({ pattern: "_A___", misses: "E" })).toEqual(
      json(["solve", "_A___", "--misses", "e", "--lang", language]),
    );
  });

  it("the day's word is the Daily's", async () => {
    const { word } = await dailyWord("2024-02-29", language);
    const game = hangman(["daily", "--date", "2024-02-29", "--lang", language], [`=${word}`]);
    expect(game.out).toContain("YOU WIN");
  });
});

it("a list that was changed comes fresh the next time", async () => {
  (await bundledList("Animals")).add("snark");
  expect((await bundledList("Animals")).entries).not.toContainEqual({ word: "snark" });
});

it.each(["workbook.xlsx", "word-table.docx", "no-header.csv", "version-2.kvtml", "anki.txt"])(
  "%s is read as the command reads it",
  async (name) => {
    const { entries, skipped, notes } = json(["words", "show", `${FIXTURES}/${name}`]);
    const read = await readList(readFileSync(`${FIXTURES}/${name}`), name);
    expect(read).toEqual({ entries, skipped, notes });
  },
);

it("a file in an old encoding is refused until the encoding is named", async () => {
  const bytes = Buffer.from("café\nthé\n", "latin1");
  await expect(readList(bytes, "a.txt")).rejects.toThrow(/encoding/);
  const { entries } = await readList(bytes, "a.txt", { encoding: "windows-1252" });
  expect(entries).toEqual([{ word: "café" }, { word: "thé" }]);
});

it.each([
  [() => bundledList("Snarks"), WordListError, /Snarks.*Animals/],
  [() => bundledList("daily"), WordListError, /daily/],
  [() => bundledList(), UsageError, /name of a list/],
  [() => bundledGuesser("sv"), UsageError, /"sv".*en/],
  [() => dailyWord("2026-02-30"), UsageError, /date that exists/],
  [() => readList("cat", "a.txt"), UsageError, /bytes/],
  [() => readList(new Uint8Array(), "a.txt"), WordListError, /a\.txt/],
])("mistake %# is refused with the library's own error", async (call, kind, message) => {
  const error = await call().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(kind);
  expect(error.message).toMatch(message);
});

it.skipIf(!CHROMIUM)("it works in a browser, through a bundler", async () => {
  const input = file("page.js", `export * from "${process.cwd()}/dist/library/words.js";`);
  const output = { format: "iife", name: "words", codeSplitting: false } as const;
  const built = await Rolldown.build({ input, platform: "browser", write: false, output });
  const workbook = readFileSync(`${FIXTURES}/workbook.xlsx`);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: built.output[0].code });
    const answers = await page.evaluate(`(async () => [
      (await words.bundledList("Animals")).size,
      (await words.bundledGuesser()).suggest({ pattern: "ELEPHANT_" }).letter,
      await words.dailyWord("2026-12-25"),
      await words.readList(new Uint8Array([${[...workbook]}]), "week.xlsx"),
    ])()`);
    expect(answers).toEqual([
      (await bundledList("Animals")).size,
      "S",
      await dailyWord("2026-12-25"),
      await readList(workbook, "week.xlsx"),
    ]);
  } finally {
    await browser.close();
  }
});
