import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { Dictionary, GameState, HonestKeeper, LivesRules } from "../src/index.ts";
import { BundledLists } from "../src/words/bundled.ts";
import { after } from "./support/games.ts";

const bundled = new BundledLists("dist/words");
const names = [...bundled.summaries().map(({ name }) => name), "daily"];

it.each(names)("every entry of %s has a clue, and can be won from A to Z with no miss", (name) => {
  const { entries, size, alphabet } = new Dictionary(bundled.entries(name));
  const faulty = entries.filter((entry) => {
    const keys = new Set(entry.word.toLowerCase().match(/[a-z]/g));
    const state = after(
      GameState.start(new HonestKeeper(entry, alphabet), new LivesRules(1)),
      keys,
    );
    return state.status !== "won" || !entry.clue;
  });
  expect([faulty, size]).toEqual([[], bundled.entries(name).length]);
});

it.each(names.filter((name) => name !== "dictionary"))(
  "no clue of %s contains its answer",
  (name) => {
    expect(bundled.entries(name).filter((entry) => !new HonestKeeper(entry).clue)).toEqual([]);
  },
);

it("the Daily words are frozen", () => {
  const words = bundled.entries("daily").map(({ word }) => word);
  expect(words).toHaveLength(1120);
  expect(createHash("sha256").update(words.join()).digest("hex")).toBe(
    "2306fcb3cb88d14072fcb6da7fa387c1790508909112510612f73872391d3c50",
  );
});
