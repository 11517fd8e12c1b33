#!/usr/bin/env node
import { compileChunk } from "./compiled-code.ts";

// The command itself: it runs the bundle from code that the build has already compiled.

const loaded = new Map<string, { exports: unknown }>();

function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  let chunk = loaded.get(name);
  if (!chunk) {
    chunk = { exports: {} };
    loaded.set(name, chunk);
    compileChunk(`${__dirname}/command/${name.slice(2)}`).runInThisContext()(
      chunk.exports,
      load,
      chunk,
      __dirname,
    );
  }
  return chunk.exports;
}

load("./main.cjs");
