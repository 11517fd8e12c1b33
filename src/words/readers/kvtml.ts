import { decodeHTML } from "entities/decode";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { languageCode } from "../../engine/languages.ts";
import type { Collector } from "../collector.ts";
import { MOST_ENTRIES, MOST_XML_LEVELS } from "../limits.ts";
import { lineAt } from "../lines.ts";

/** Every child is in an array, and attributes start with @. */
type Element = { readonly [name: string | symbol]: unknown };

const POSITION = XMLParser.getMetaDataSymbol() as unknown as symbol;

/** The vocabulary files of KHangMan and Parley, versions 1 and 2. */
export function read(text: string, into: Collector): void {
  // Counting takes a moment, where parsing so many would take half a minute.
  if ((text.match(/<(?:o|translation id="0")[ >]/g)?.length ?? 0) > MOST_ENTRIES)
    throw into.tooManyEntries();
  const [root] = children(parse(text, into), "kvtml");
  if (!root) throw into.problem("unreadable", "is XML but not KVTML; save it as plain text or CSV");

  const [identifier] = children(root, "identifiers", "identifier");
  const oldEntries = children(root, "e");
  const oldLocale = children(oldEntries[0], "o")[0]?.["@l"];
  into.language = languageCode(textOf(identifier, "locale") || String(oldLocale ?? ""));

  let [index, line] = [0, 1];
  const lineOf = (entry: Element) => {
    const start = (entry[POSITION] as { startIndex?: number } | undefined)?.startIndex ?? index;
    [index, line] = [start, lineAt(text, start, index, line)];
    return line;
  };
  for (const entry of oldEntries) {
    into.add({ line: lineOf(entry), word: textOf(entry, "o"), clue: textOf(entry, "t") });
  }
  for (const entry of children(root, "entries", "entry")) {
    // A translation that is empty may be left out, so its id says which one it is.
    const translations = children(entry, "translation");
    const [first, second] = [0, 1].map((id) =>
      translations.find((one, at) => Number(one["@id"] ?? at) === id),
    );
    const clue = textOf(first, "comment") || textOf(second, "text");
    into.add({ line: lineOf(entry), word: textOf(first, "text"), clue });
  }
}

function parse(text: string, into: Collector): Element {
  // Blanking the DOCTYPE leaves the entities that it declares unexpanded, and keeps positions.
  const xml = text.replace(/<!DOCTYPE[^[>]*(?:\[[^\]]*\]\s*)?>/, (doctype) =>
    doctype.replace(/./g, " "),
  );
  try {
    const document: Element = new XMLParser({
      parseTagValue: false,
      processEntities: false,
      ignoreAttributes: false,
      attributeNamePrefix: "@",
      alwaysCreateTextNode: true,
      captureMetaData: true,
      maxNestedTags: MOST_XML_LEVELS - 1,
      isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
    }).parse(xml);
    const verdict = XMLValidator.validate(xml.trimStart());
    if (verdict !== true) throw new Error(`line ${verdict.err.line}: ${verdict.err.msg}`);
    return document;
  } catch (cause) {
    const { message } = cause as Error;
    if (/nested/i.test(message)) {
      throw into.problem(
        "too-large",
        `is over the limit of ${MOST_XML_LEVELS} levels of XML nesting`,
        cause,
      );
    }
    const advice = "save it again from the program that made it";
    throw into.problem(
      "unreadable",
      `is not well-formed XML (${message.slice(0, 100)}); ${advice}`,
      cause,
    );
  }
}

function children(parent: Element | undefined, ...path: string[]): Element[] {
  return path.reduce(
    (elements, name) => elements.flatMap((element) => (element[name] ?? []) as Element[]),
    parent ? [parent] : [],
  );
}

function textOf(parent: Element | undefined, name: string): string {
  return decodeHTML(String(children(parent, name)[0]?.["#text"] ?? ""));
}
