import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { FileStore } from "../../src/cli/file-store.ts";
import { MemoryStore } from "../../src/store/memory-store.ts";
import { newFolder } from "../support/command.ts";
import { STORE_CONTRACT } from "../support/store-contract.ts";

describe.each([
  ["memory", () => new MemoryStore()],
  ["files", () => new FileStore(join(newFolder(), "not", "made", "yet"))],
])("a store in %s", (_, newStore) => {
  it.each(Object.entries(STORE_CONTRACT))("%s", async (_name, { run, expected }) => {
    expect(await run(newStore())).toEqual(expected);
  });
});

describe("a store in files", () => {
  it("starts again from the first line if the file has been replaced since the mark", async () => {
    const home = newFolder();
    const store = new FileStore(home);
    await store.append("log", ["one"]);
    const mark = await store.markOf("log");
    writeFileSync(join(home, "log"), "uno\ndos\n");
    const { lines, isWhole } = await store.readLines("log", mark);
    expect([[...lines], isWhole]).toEqual([["uno", "dos"], true]);
  });

  it("breaks a lock that a killed process left", async () => {
    const home = newFolder();
    mkdirSync(join(home, "k.lock"));
    utimesSync(join(home, "k.lock"), 0, 0);
    expect(await new FileStore(home).swap("k", undefined, "mine")).toBe(true);
  });
});
