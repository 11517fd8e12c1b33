// Installs and builds whatever is missing or stale. Plain JavaScript: it runs before any tool exists.
import { execFileSync } from "node:child_process";
import { lstatSync, mkdirSync, readdirSync, realpathSync, statSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { env } = process;
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
// What the tools print goes to standard error, to keep the game's own output clean.
const node = (args, extra) =>
  execFileSync(process.execPath, args, { stdio: ["ignore", 2, 2], env: { ...env, ...extra } });

function lastEdit() {
  const within = (folder) => [
    folder,
    ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  ];
  return Math.max(
    ...["package.json", "package-lock.json", ...["src", "data", "scripts"].flatMap(within)].map(
      changed,
    ),
  );
}

// `npm install -g git+...` prepares a temporary clone with an inner install that inherits the
// global flag (npm/cli#8440). That installs no tools, and links the clone into the prefix, where
// the outer install then unpacks through the link and leaves it dangling. So the tools are
// installed below with the flag off, and the outer run swaps such a link for an empty folder.
function undoLinkToThisClone() {
  const isOuterRun = !env._PACOTE_NO_PREPARE_;
  if (env.npm_config_global !== "true" || !isOuterRun || !process.cwd().includes("git-clone"))
    return;
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const link = join(env.npm_config_global_prefix ?? "", modules, "hangman");
  if (
    lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() &&
    realpathSync(link) === realpathSync(".")
  ) {
    unlinkSync(link);
    mkdirSync(link);
  }
}

const hasTools = changed("node_modules/tsdown") > 0 && changed("node_modules/tsx") > 0;
const isInstalling = env.npm_lifecycle_event === "prepare";
if (
  !hasTools ||
  (!isInstalling &&
    changed("node_modules/.package-lock.json") < changed("package-lock.json") - 5000)
) {
  console.error("Installing the build tools...");
  const flags = [
    "--include=dev",
    "--ignore-scripts",
    "--global=false",
    "--dry-run=false",
    "--no-audit",
    "--no-fund",
  ];
  node([env.npm_execpath, "ci", ...flags, "--prefix", "."], { npm_config_location: "project" });
}
if (changed("dist/NOTICES.txt") < lastEdit()) {
  console.error("Building...");
  node(["--import", "tsx", "scripts/build.ts"]);
}
undoLinkToThisClone();
