import { UsageError } from "../engine/errors.ts";
import { stripEscapeCodes } from "../engine/text.ts";
import type { Collector } from "./collector.ts";
import { lineAt } from "./lines.ts";

/** The file as text, with \n for every kind of line end and no escape codes. */
export async function decode(bytes: Uint8Array, collector: Collector): Promise<string> {
  const { legacyHookDecode, labelToName } = await import("@exodus/bytes/encoding.js");
  const label = collector.options.encoding ?? "utf-8";
  const encoding = labelToName(label);
  if (!encoding) {
    throw new UsageError(`"${label}" is not a known encoding; try windows-1252 or utf-16le.`);
  }
  const text = legacyHookDecode(bytes, encoding).replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n");
  // The decoder marks bad bytes with U+FFFD. Zeros side by side are no text either.
  const bad = text.search(/\ufffd|\0.?\0/s);
  if (bad < 0) return stripEscapeCodes(text);
  const remedies = "save it as UTF-8, or name its encoding, as in --encoding windows-1252";
  const where = `line ${lineAt(text, bad)}`;
  throw collector.problem("unreadable", `is not valid ${encoding} text at ${where}; ${remedies}`);
}
