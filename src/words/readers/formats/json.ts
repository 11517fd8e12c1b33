import { languageCode } from "../../../engine/letters/languages.ts";
import { listError } from "../../../text/notes.ts";
import { MOST_CELLS, MOST_ENTRIES, MOST_LEVELS } from "../../limits.ts";
import { roleOf } from "../meaning/column-names.ts";
import { excerpt, type Report } from "../report.ts";
import { most, type Row, type Table, wordCount } from "../table.ts";
import { lineAt } from "../text/lines.ts";

type Fields = Record<string, unknown>;

/** Names for the list itself, as against a category. */
const WRAPPER =
  /^(entries|words|word_?list|data|items|list|cards|terms|vocab\w*|categories|results|pala[bv]ras|mots|w(ö|oe)rter|vokabeln)$/i;
const GROUP_NAME = /^(name|title|label|level|difficulty|nombre|nome?|t[ií]tulo|titre|titel)$/i;
const WIDEST = 50;

/** A list of words or of records, perhaps grouped under names. A record's keys are the header. */
export function read(text: string, report: Report): Table[] {
  const root = parse(text, report);
  const lineOf = lineFinder(text);
  const rows: Row[] = [];
  const header: string[] = [];
  let heading = "";

  const addRow = (cells: string[], group: string) => {
    report.count(1, cells.length);
    const line = lineOf(JSON.stringify(cells.find(Boolean)?.slice(0, 20) ?? "").slice(0, -1));
    if (group !== heading) rows.push({ line, cells: [group], kind: "heading" });
    heading = group;
    rows.push({ line, cells });
  };
  const addRecord = (fields: Fields, group: string) => {
    const cells: string[] = [];
    for (const [key, value] of Object.entries(fields)) {
      if (!header.includes(key) && header.length < WIDEST) header.push(key);
      if (header.includes(key)) cells[header.indexOf(key)] = textOf(value);
    }
    addRow(
      Array.from(cells, (cell = "") => cell),
      group,
    );
  };
  const walkList = (list: unknown[], group: string) => {
    const width = Array.isArray(list[0]) ? list[0].length : 0;
    const isRow = (item: unknown) => isFlatList(item) && item.length === width;
    const isTable = width > 1 && width < 5 && list.every(isRow);
    for (const item of list) {
      if (isTable && isFlatList(item)) addRow(item.map(textOf), group);
      else if (isFields(item) && isRecord(item, true)) addRecord(item, group);
      else walk(item, group);
    }
  };
  const walkGroup = (fields: Fields, outer: string) => {
    const keys = Object.keys(fields);
    const lists = keys.filter((key) => isContainer(fields[key]));
    const own = lists.find(
      (key) =>
        WRAPPER.test(key) ||
        (fields === root && lists.length === 1 && /(item|word)s|list|data/i.test(key)),
    );
    const naming = keys
      .slice(0, WIDEST)
      .find(
        (key) =>
          typeof fields[key] === "string" &&
          (roleOf(key) === "category" || (fields !== root && GROUP_NAME.test(key))),
      );
    const group = naming && lists.length > 0 ? textOf(fields[naming]) : outer;
    // A few sentences under each name may be phrases in categories, or each word's clues.
    const mayBeClues = !own && lists.length > 1 && most(lists, (key) => areSentences(fields[key]));
    if (mayBeClues && report.options.categoryColumn === "none") {
      for (const key of keys) addRecord({ word: key, clue: fields[key] }, group);
      return;
    }
    if (mayBeClues) {
      const [first = ""] = lists;
      report.doubt({ code: "linesAreHeadings", line: lineOf(first), text: excerpt(first) });
    }
    // Beside the list itself, a list is about it, as are the notes that `words show` prints.
    const isAlone = own && (lists.length < 3 || own === "entries");
    for (const key of isAlone
      ? [own]
      : 2 * lists.length >= keys.length || (naming && lists.length > 0)
        ? lists
        : keys) {
      const value = fields[key];
      const isNamed = !isAlone && !/^\d+$/.test(key) && !(naming && lists.length === 1);
      if (!isContainer(value))
        addRecord(
          /^\d+$/.test(key)
            ? { word: value }
            : { word: key, clue: typeof value === "string" ? value : "" },
          group,
        );
      else if (!isFields(value) || !isRecord(value, !isNamed && !isAlone))
        walk(value, isNamed ? key : group);
      else addRecord(isNamed && !hasRole(value, "word") ? { word: key, ...value } : value, group);
    }
    for (const name of isAlone && own !== "entries" ? lists : [])
      if (name !== own) report.doubt({ code: "partNotRead", name: excerpt(name) });
  };
  const walk = (value: unknown, group: string): void => {
    if (Array.isArray(value)) walkList(value, group);
    else if (isFields(value)) walkGroup(value, group);
    else addRecord({ word: value }, group);
  };

  walk(root, "");
  if (isFields(root) && Object.values(root).some(isContainer))
    report.language = languageCode(textOf(root.language ?? root.lang));
  return [{ form: "exact", rows, header: header.length > 0 ? header : undefined }];
}

const isContainer = (value: unknown) => typeof value === "object" && value !== null;
const isFields = (value: unknown): value is Fields => isContainer(value) && !Array.isArray(value);
const isFlatList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && !value.some(isContainer);

function areSentences(value: unknown): boolean {
  return (
    isFlatList(value) && value.length <= 10 && most(value, (item) => wordCount(textOf(item)) > 2)
  );
}

function hasRole(fields: Fields, role: string): boolean {
  return Object.keys(fields).some(
    (key) => (role === "clue" || typeof fields[key] === "string") && roleOf(key) === role,
  );
}

/** One entry, as against a group of them. Among its like in a list, it needs no usual names. */
function isRecord(fields: Fields, isListed: boolean): boolean {
  const values = Object.values(fields);
  if (values.length > WIDEST) return false;

  const holdsList = Object.keys(fields).some(
    (key) => WRAPPER.test(key) && isContainer(fields[key]),
  );
  if (holdsList) return false;
  if (hasRole(fields, "word") || hasRole(fields, "clue")) return true;
  const lists = values.filter(isContainer).length;
  return isListed && values.length > (lists > 0 ? 2 * lists + 1 : 0);
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).filter(Boolean).join("; ");
  if (!isFields(value)) return String(value ?? "");
  const keys = Object.keys(value);
  return textOf(value[keys.find((key) => roleOf(key) === "clue") ?? keys[0] ?? ""]);
}

/** The parser builds everything at once, so the limits are checked first. */
function checkLimits(text: string, report: Report): void {
  const { file } = report;
  /** How many members each of the lists round the present one has so far. */
  const outer: number[] = [];
  let [members, values, isString, holdsRows] = [0, 0, false, false];
  /** In all the lists that are too long to be a record's fields. */
  let listed = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (character === '"') isString = !isString;
    else if (isString) continue;
    else if (character === "]" || character === "}") {
      members = outer.pop() ?? 0;
      holdsRows = character === "]";
    } else if (character === "[" || character === "{") {
      if (outer.push(members) > MOST_LEVELS)
        throw listError("too-large", { code: "tooDeep", file, format: "JSON", most: MOST_LEVELS });
      members = 1;
      holdsRows = false;
      values++;
    } else if (character === ",") {
      // The first of a list of rows may be their header.
      if (++members > MOST_ENTRIES + Number(holdsRows)) throw report.tooManyEntries();
      if (members > WIDEST && ++listed > MOST_ENTRIES) throw report.tooManyEntries();
      values++;
    }
    if (values > MOST_CELLS) report.count(0, values);
  }
}

function parse(text: string, report: Report): unknown {
  const { file } = report;
  checkLimits(text, report);
  try {
    return JSON.parse(text);
  } catch (cause) {
    const position = /position (\d+)/.exec(String(cause))?.[1];
    const line = position ? lineAt(text, Number(position)) : undefined;
    throw listError("unreadable", { code: "badJson", file, line }, cause);
  }
}

/** Follows a parser through a text, for a parser that does not say which line it is on. */
function lineFinder(text: string): (next: string) => number {
  let [cursor, line] = [0, 1];
  return (next) => {
    const offset = text.slice(cursor, cursor + 10_000).indexOf(next);
    if (offset < 0) return line;
    line = lineAt(text, cursor + offset, cursor, line);
    cursor += offset + next.length;
    return line;
  };
}
