import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, it } from "vitest";

const manual = readFileSync("docs/library.md", "utf8");
const types = readFileSync("dist/index.d.ts", "utf8");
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

it("the public API matches its report", async () => {
  await expect(types.replace(/^\/\/#.*\n/gm, "")).toMatchFileSnapshot("../docs/api.d.ts");
});

it("the manual describes every export", () => {
  const names = /^export \{ (.*) \};$/m.exec(types)[1].replaceAll("type ", "").split(", ");
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
