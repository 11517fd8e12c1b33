import { codeInFile } from "../shell/address.ts";
import { unpack } from "./blocks.ts";
import { firstScreenSuits } from "./first-screen.ts";
import { painted } from "./painted.ts";

// The page's one plain script. It starts the game, and stands in for `import()`.
// See scripts/web/scripts.ts.

interface Chunk {
  readonly needs: readonly string[];
  run(module: Module, exports: unknown, require: (name: string) => unknown): void;
  module?: Module;
}

interface Module {
  exports: unknown;
}

const chunks = new Map<string, Chunk>();

function define(name: string, needs: Chunk["needs"], run: Chunk["run"]): void {
  if (!chunks.has(name)) chunks.set(name, { needs, run });
}

async function load(name: string): Promise<unknown> {
  await fetchAll(name, new Set());
  return exportsOf(name);
}

async function fetchAll(name: string, seen: Set<string>): Promise<void> {
  if (seen.has(name)) return;
  seen.add(name);
  if (!chunks.has(name)) {
    // The Content-Security-Policy holds this text's hash.
    const script = document.createElement("script");
    script.textContent = await unpack(name.replace("./", "code/"));
    document.head.appendChild(script).remove();
  }
  await Promise.all(chunks.get(name)?.needs.map((next) => fetchAll(next, seen)) ?? []);
}

function exportsOf(name: string): unknown {
  const chunk = chunks.get(name);
  if (!chunk) throw new Error(`${name} did not load.`);
  if (!chunk.module) {
    chunk.module = { exports: {} };
    chunk.run(chunk.module, chunk.module.exports, exportsOf);
  }
  return chunk.module.exports;
}

function template(id: string): DocumentFragment {
  return (document.getElementById(id) as HTMLTemplateElement).content.cloneNode(
    true,
  ) as DocumentFragment;
}

/** It comes before the parser's first rest, and so before the first frame. */
function bodyBegun(): Promise<void> {
  return new Promise((done) => {
    new MutationObserver((_, observer) => {
      if (!document.body) return;
      observer.disconnect();
      done();
    }).observe(document.documentElement, { childList: true });
  });
}

async function start(): Promise<void> {
  const root = Object.assign(document.createElement("div"), { id: "app", className: "early" });
  if (firstScreenSuits() && codeInFile() === undefined) root.append(template("home"));
  await bodyBegun();
  document.body.prepend(root);
  if (root.firstChild) await painted();
  try {
    await load("./main.js");
  } catch {
    const sentences = [...template("failure").querySelectorAll("p")];
    const own = sentences.find(({ lang }) => navigator.language.startsWith(lang));
    root.textContent = "";
    root.append(own ?? sentences[0] ?? "");
  }
}

Object.assign(window, { hangman: { define, load } });
void start();
