import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, it } from "vitest";

const manual = readFileSync("docs/library.md", "utf8");
const node = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });

it.each([...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code))(
  "example %# of the manual gives what it says",
  (code) => {
    const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, "assert.deepStrictEqual($1, $2);");
    expect(checked).toContain("assert");
    expect(
      node("--input-type=module", "-e", `import assert from "node:assert";${checked}`),
    ).toMatchObject({ status: 0, stderr: "" });
  },
);

it("importing it reads no other file and prints nothing", () => {
  const library = resolve("dist/index.js");
  const permission = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  const run = node(
    "--no-warnings",
    permission,
    `--allow-fs-read=${library}`,
    `--allow-fs-read=${resolve("package.json")}`,
    library,
  );
  expect(run).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

describe.each([
  ["dist/index.d.ts", "../../docs/api.d.ts"],
  ["dist/library/words.d.ts", "../../docs/api-words.d.ts"],
])("%s", (built, report) => {
  const types = readFileSync(built, "utf8");

  it("matches its report", async () => {
    const declarations = types.replace(/^\/\/#.*\n/gm, "").replace("../index.js", "hangman");
    await expect(declarations).toMatchFileSnapshot(report);
  });

  it("has every export described in the manual", () => {
    const names = /^export \{ (.*) \};$/m.exec(types)[1].replaceAll("type ", "").split(", ");
    expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  });
});
