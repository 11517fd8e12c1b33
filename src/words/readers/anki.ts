import { decodeHTML } from "entities/decode";
import type { Collector } from "../collector.ts";
import { splitRows } from "./delimited.ts";
import { separatorOf } from "./separators.ts";
import { readTable } from "./table.ts";

const SEPARATORS = new Map([
  ["tab", "\t"],
  ["comma", ","],
  ["semicolon", ";"],
  ["pipe", "|"],
  ["colon", ":"],
  ["space", " "],
]);
const NOT_FIELDS = ["guid column", "notetype column", "deck column", "tags column"];

/** Anki's "Notes in Plain Text": `#key:value` lines, then a table. */
export function read(text: string, into: Collector): void {
  const [head = ""] = /^(?:\s*#[a-z ]+:.*){1,50}/i.exec(text) ?? [];
  const settings = new Map<string, string>();
  for (const [, key = "", value = ""] of head.matchAll(/#([a-z ]+):(.*)/gi)) {
    settings.set(key.toLowerCase(), value.trim() || value);
  }
  // The header's line ends stay, so that lines keep their numbers.
  const body = head.replace(/.+/g, "") + text.slice(head.length);
  const named = settings.get("separator") ?? "";
  const separator =
    SEPARATORS.get(named.toLowerCase()) ?? (named.length === 1 ? named : separatorOf(body));
  const dropped = NOT_FIELDS.map((key) => Number(settings.get(key)) - 1);
  const fields = (cells: readonly string[]) => cells.filter((_, index) => !dropped.includes(index));
  const hasHtml = settings.get("html")?.toLowerCase() !== "false";

  const notes = splitRows(body, separator, into).map(({ line, cells }) => ({
    line,
    cells: fields(cells).map((cell) => withoutMarkup(cell, hasHtml)),
  }));
  readTable(notes, into, { header: fields(settings.get("columns")?.split(separator) ?? []) });
}

function withoutMarkup(field: string, hasHtml: boolean): string {
  const text = field.replace(/\[sound:[^[\]]*\]/g, "");
  if (!hasHtml) return decodeHTML(text);
  return decodeHTML(
    text.replace(/<\/?(?:br|div|p|li|tr|td|hr)\b[^<>]*>/gi, " ").replace(/<\/?[a-z!][^<>]*>/gi, ""),
  );
}
