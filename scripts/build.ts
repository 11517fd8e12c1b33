import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { build, type InlineConfig, type Rolldown } from "tsdown";
import { cachePathOf, compileChunk } from "../src/cli/compiled-code.ts";
import { buildLibraryWords } from "./library-words.ts";
import { noticesFor } from "./notices.ts";
import { buildPage } from "./web/index.ts";
import { writeWordData } from "./words/index.ts";

const shared: InlineConfig = { config: false, clean: false, target: "node20", logLevel: "error" };

/** The decoder loads its tables for Chinese, Japanese and Korean on demand, which bundling would undo. */
const tablesOnDemand: Rolldown.Plugin = {
  name: "tables-on-demand",
  resolveId(id, importer = "") {
    if (id !== "./multi-byte.encodings.json") return null;
    const source = `module.exports = ${readFileSync(join(dirname(importer), id), "utf8")}`;
    this.emitFile({ type: "asset", fileName: "encodings.cjs", source });
    return { id: "./encodings.cjs", external: "absolute" };
  },
};

rmSync("dist", { recursive: true, force: true });
await build({ ...shared, entry: "src/index.ts", platform: "neutral", dts: true });
// CommonJS starts sooner than an ES module, and what is imported on demand stays in its own file.
const command: InlineConfig = { ...shared, format: "cjs", dts: false, minify: true };
await build({ ...command, entry: { hangman: "src/cli/launcher.ts" } });
const bundles = await build({
  ...command,
  entry: "src/cli/main.ts",
  outDir: "dist/command",
  // All that every start needs is one chunk, since each file that is loaded costs time.
  outputOptions: { codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] } },
  deps: { alwaysBundle: () => true, onlyBundle: false },
  plugins: [tablesOnDemand],
});

for (const name of readdirSync("dist/command")) {
  const chunk = `dist/command/${name}`;
  // V8 would otherwise leave each function until its first call. The cache is valid only under
  // the flags that it was saved with, so the usual ones go back first.
  setFlagsFromString("--no-lazy");
  const script = compileChunk(chunk);
  setFlagsFromString("--lazy");
  writeFileSync(cachePathOf(chunk), script.createCachedData());
}
await writeWordData("dist/words");
execFileSync(process.execPath, ["--import", "tsx", "scripts/rehearse.ts"], { stdio: "inherit" });
const inLibrary = await buildLibraryWords(shared, "dist/words");
const inPage = await buildPage();

// Written last, so that its presence shows that the build was finished.
const chunks = bundles.flatMap((bundle) => bundle.chunks);
writeFileSync(
  "dist/NOTICES.txt",
  noticesFor([
    ...chunks.flatMap((chunk) => ("moduleIds" in chunk ? chunk.moduleIds : [])),
    ...inLibrary,
    ...inPage,
  ]),
);
