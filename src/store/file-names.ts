import { hashOf } from "../engine/basics/random.ts";

/** A file name that no text can turn into a path. Saved data is found by it, so it must not change. */
export function fileNameFor(text: string): string {
  const readable = text.replace(/[^a-z0-9]+/g, "-").replace(/^-|-$/g, "");
  return `${readable.slice(0, 40) || "x"}-${hashOf(text).toString(16).padStart(8, "0")}.json`;
}
