import { decodeHTML } from "entities/decode";
import type { Report } from "../report.ts";
import type { Table } from "../table.ts";
import { splitRows } from "../text/delimited.ts";
import { opened } from "../text/lines.ts";
import { separatorNamed } from "../text/separators.ts";
import { delimiterOf } from "../text/style.ts";
import { withoutTags } from "./html.ts";

const NOT_FIELDS = ["guid column", "notetype column", "deck column", "tags column"];
const CLOZE = /\{\{c(\d+)::((?:(?!::|\}\}).){0,500})(?:::[^{}]{0,500})?\}\}/g;
/** 日本語[にほんご], with the space that marks where the reading starts. */
const FURIGANA = / ?([^\s[\]]{1,20})\[[\u3040-\u30ff]{1,40}\]/g;

/** Anki's "Notes in Plain Text": `#key:value` lines, then a table. */
export function read(text: string, report: Report): Table[] {
  const settings = new Map<string, string>();
  // The line ends stay, so that lines keep their numbers.
  const body = text.replace(/^ *#.*/gm, (line) => {
    const [, key, value = ""] = /^ *#([a-z ]{1,20}):(.*)/i.exec(line) ?? [];
    if (key && settings.size < 100) settings.set(key.toLowerCase(), value.trim() || value);
    return "";
  });
  const named =
    report.options.separator ??
    settings
      .get("separator")
      ?.replace(/pipe/i, "|")
      .replace(/^colon$/i, ":");
  const sample = opened(body)[0].map((line) => line.text.slice(0, 2000));
  const { name, text: separator = "\t" } =
    (named ? separatorNamed(named) : delimiterOf(sample)) ?? {};
  report.separator = name;

  const dropped = NOT_FIELDS.map((key) => Number(settings.get(key)) - 1);
  const fields = (cells: readonly string[]) => cells.filter((_, index) => !dropped.includes(index));
  const hasHtml = settings.get("html")?.toLowerCase() !== "false";
  const rows = [...splitRows(body, separator, report)].flat();
  rows.forEach(({ line, cells }, at) => {
    rows[at] = { line, cells: unclozed(fields(cells).map((cell) => plain(cell, hasHtml))) };
  });
  const columns = settings.get("columns");
  return [{ form: "exact", rows, header: columns ? fields(columns.split(separator)) : undefined }];
}

function plain(field: string, hasHtml: boolean): string {
  const text = field.includes("[")
    ? field.replace(/\[sound:[^[\]]*\]/g, "").replace(FURIGANA, "$1")
    : field;
  return hasHtml ? withoutTags(text) : decodeHTML(text);
}

/** A cloze note's first gap is the word, and its sentence the clue. */
function unclozed(cells: string[]): string[] {
  const [front = "", back = "", ...rest] = cells;
  const [first] = front.includes("{{c") ? front.matchAll(CLOZE) : [];
  if (!first) return cells;
  const sentence = front
    .replace(CLOZE, (_gap, number, text) => (number === first[1] ? "…" : text))
    .trim();
  return [first[2] ?? "", sentence === "…" ? back : sentence, ...rest];
}
