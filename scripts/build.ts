import { rmSync, writeFileSync } from "node:fs";
import { build, type InlineConfig } from "tsdown";
import { noticesFor } from "./notices.ts";
import { writeWordData } from "./word-data.ts";

const shared: InlineConfig = { config: false, clean: false, target: "node20", logLevel: "error" };

rmSync("dist", { recursive: true, force: true });
await build({ ...shared, entry: "src/index.ts", platform: "neutral", dts: true });
// CommonJS starts sooner than an ES module, and what is imported on demand stays in its own file.
const bundles = await build({
  ...shared,
  entry: { hangman: "src/cli/main.ts" },
  format: "cjs",
  dts: false,
  minify: true,
  deps: { alwaysBundle: () => true, onlyBundle: false },
});
await writeWordData("dist/words");

// Written last, so that its presence shows that the build was finished.
const chunks = bundles.flatMap((bundle) => bundle.chunks);
writeFileSync(
  "dist/NOTICES.txt",
  noticesFor(chunks.flatMap((chunk) => ("moduleIds" in chunk ? chunk.moduleIds : []))),
);
