import { languageCode } from "../../../engine/letters/languages.ts";
import { listError } from "../../../text/notes.ts";
import { MOST_ENTRIES } from "../../limits.ts";
import type { Report } from "../report.ts";
import type { Row, Table } from "../table.ts";
import { blanked } from "../text/lines.ts";
import { XmlReader } from "./xml.ts";

const MOST_TRANSLATIONS = 20;
/** It is left out, so the entities that it declares stay unexpanded. */
const DOCTYPE = /<!DOCTYPE[^[>]*(?:\[[^\]]*\]\s*)?>/;

/** The vocabulary files of KHangMan and Parley. Version 1 has `e`, `o` and `t` for its entries. */
export function read(text: string, report: Report): Table[] {
  // Counting takes a moment, where parsing so many would take seconds.
  if (
    text.length > 10 * MOST_ENTRIES &&
    text.split(/<(?:o|translation id="0")[ >]/, MOST_ENTRIES + 2).length > MOST_ENTRIES + 1
  )
    throw report.tooManyEntries();

  const rows: Row[] = [];
  const ids: (string | undefined)[] = [];
  const comments: string[] = [];
  const languages: { name?: string; locale?: string }[] = [];
  // Version 1 gives each entry a lesson's number, and version 2 each lesson its entries' ids.
  const lessons = new Map<string | undefined, string>();
  let [cells, column, width] = [[""], 0, 1];
  let [lesson, lessonId] = ["", ""];

  const moveTo = (id: string | undefined) => {
    // A translation that is empty may be left out, so its id says which one it is.
    column = Math.min(Number(id) >= 0 ? Math.floor(Number(id)) : column + 1, MOST_TRANSLATIONS);
    width = Math.max(width, column + 1);
    languages[column] ??= {};
  };
  new XmlReader(
    {
      open(name, xml) {
        const parent = xml.path.at(-1);
        if (!parent && name !== "kvtml")
          throw listError("unreadable", { code: "notKvtml", file: report.file });
        if (name === "e" || (name === "entry" && parent === "entries")) {
          report.count(1, 0);
          cells = ["", ""];
          column = -1;
          rows.push({ line: xml.line, cells });
          ids.push(xml.attribute(name === "e" ? "m" : "id"));
        } else if (name === "identifiers") column = -1;
        else if (name === "translation" || name === "identifier") moveTo(xml.attribute("id"));
        else if (parent === "e" && (name === "o" || name === "t")) {
          moveTo(undefined);
          const remark = name === "o" ? xml.attribute("r") : undefined;
          if (remark) comments[rows.length - 1] = remark;
          const language = languages[column];
          if (language && rows.length === 1) language.locale = xml.attribute("l");
        } else if (name === "desc" && parent === "lesson") lessonId = xml.attribute("no") ?? "";
        else if (name === "entry" && xml.path[1] === "lessons")
          lessons.set(xml.attribute("id"), lesson);
      },
      close(name, content, xml) {
        const parent = xml.path.at(-1);
        const language = languages[column];
        if (name === "text" ? parent === "translation" : parent === "e" && /^[ot]$/.test(name))
          cells[column] = content;
        else if (name === "comment" && parent === "translation" && column === 0)
          comments[rows.length - 1] = content;
        else if (language && parent === "identifier" && (name === "name" || name === "locale"))
          language[name] = content;
        else if (name === "name" && xml.path[1] === "lessons") lesson = content;
        else if (name === "desc" && parent === "lesson") lessons.set(lessonId, content);
      },
    },
    report,
  )
    .write(text.replace(DOCTYPE, blanked))
    .end();

  const extra = [comments.length > 0 && "Comment", lessons.size > 0 && "Lesson"];
  const names = Array.from({ length: width }, (_, at) => nameOf(at, languages[at]));
  const header = [...names, ...extra.filter((name) => name !== false)];
  report.count(0, rows.length * header.length);
  if (width > 2 || header.length > width)
    rows.forEach((row, at) => {
      const translations = names.map((_, index) => row.cells[index] ?? "");
      const more = [comments[at], lessons.get(ids[at])].filter((_, index) => extra[index]);
      rows[at] = { line: row.line, cells: translations.concat(more.map((cell) => cell ?? "")) };
    });
  const roles = { word: 0, clue: width > 1 ? 1 : undefined };
  return [
    { form: "exact", rows, header, roles, comments: comments.length > 0 ? width : undefined },
  ];
}

function nameOf(column: number, { name, locale }: { name?: string; locale?: string } = {}): string {
  const code = languageCode(locale ?? "");
  return `${name || code || `Translation ${column + 1}`}${code ? ` (language ${code})` : ""}`;
}
