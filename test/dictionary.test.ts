import { describe, expect, it } from "vitest";
import { givesAway, toClue } from "../scripts/dictionary/clue.ts";
import { deriveDictionary } from "../scripts/dictionary/index.ts";
import { readMeanings, readWords } from "../scripts/dictionary/lists.ts";
import { rankMeanings } from "../scripts/dictionary/senses.ts";
import { readSenses } from "../scripts/dictionary/wordnet.ts";

const entries = deriveDictionary();
const byWord = new Map(entries.map((entry) => [entry.word, entry]));
const present = (words: string) => words.split(" ").filter((word) => byWord.has(word));
const missing = (words: string) => words.split(" ").filter((word) => !byWord.has(word));

describe("the words", () => {
  it("number at least 15,000, sorted and each listed once", () => {
    expect(entries.length).toBeGreaterThanOrEqual(15_000);
    expect(entries.map((entry) => entry.word)).toEqual([...byWord.keys()].sort());
    expect(entries.filter((entry) => !/^[a-z]{3,}$/.test(entry.word))).toEqual([]);
  });

  it("leave out inflections, names, numerals and second spellings", () => {
    expect(present("cats walked running ran geese bigger teeth paris xiv colour")).toEqual([]);
  });

  it("keep those that only look inflected", () => {
    expect(missing("news king seed building bed forest species evening")).toEqual([]);
  });

  it("leave out what is unfit for a classroom", () => {
    expect(present("noose genocide suicide heroin torture brothel whiskey cretin")).toEqual([]);
  });

  it("keep innocent ones that a filter would catch", () => {
    expect(missing("child chocolate swallow spade cracker trap reindeer")).toEqual([]);
  });

  it("are rated by how well a child knows them", () => {
    const ratings = ["house", "penguin", "fiscal", "abstruse"].map(
      (word) => byWord.get(word)?.familiarity,
    );
    expect(ratings).toEqual([5, 4, 3, 1]);
  });
});

describe("the clues", () => {
  it.each([
    ["tiger", /wild cat/],
    ["plant", /roots/],
    ["table", /furniture/],
    ["chess", /board game/],
    ["chair", /seat/],
    ["apple", /Fruit/],
  ])("give the everyday meaning of %s", (word, meaning) => {
    expect(byWord.get(word)?.clue).toMatch(meaning);
  });

  it("prefer the animal to the fierce person even without a correction", () => {
    const [best] = rankMeanings("tiger", readSenses().get("tiger") ?? []);
    expect(best?.gloss).toMatch(/^large feline/);
  });

  it("are short, plain lines that do not give the word away", () => {
    const isPlain = (clue: string) => /^[A-Z][ -~]{1,79}$/.test(clue) && !/[()"]|\.$/.test(clue);
    expect(entries.filter(({ word, clue }) => !isPlain(clue) || givesAway(word, clue))).toEqual([]);
  });

  it("drop a gloss's notes and examples but keep a verb's object", () => {
    expect(toClue('(music) a slow tune; "they played one"')).toBe("A slow tune");
    expect(toClue("prevent (the plans) of")).toBe("Prevent the plans of");
  });

  it("are refused rather than cut off or left meaningless", () => {
    expect(toClue("a very ".repeat(20))).toBeUndefined();
    expect(toClue("used of hair; thick and untidy")).toBeUndefined();
  });
});

describe("the editable lists", () => {
  it("name only words that reach the dictionary, which catches misspellings", () => {
    const listed = ["allowed.txt", "easy.txt"].flatMap((file) => [...readWords(file)]);
    expect(missing([...listed, ...readMeanings().keys()].join(" "))).toEqual([]);
  });
});
