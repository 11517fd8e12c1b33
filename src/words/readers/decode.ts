import { labelToName, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { stripEscapeCodes } from "../../engine/basics/text.ts";
import { listError, usageError } from "../../text/notes.ts";
import { excerpt, type Report } from "./report.ts";
import { lineAt } from "./text/lines.ts";

const DECLARATION = /^\s*<(?:\?xml[^>]*encoding|[\s\S]*<meta[^>]*charset)\s*=\s*["']?([\w-]+)/i;

/** The file as text, with \n for every kind of line end and no escape codes. */
export function decode(bytes: Uint8Array, report: Report): string {
  const label = report.options.encoding ?? declaredIn(bytes) ?? "utf-8";
  const encoding = labelToName(label);
  if (!encoding) throw usageError({ code: "unknownEncoding", label: excerpt(label) });
  report.encoding = encoding.toLowerCase();
  const text = legacyHookDecode(bytes, encoding).replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n");
  // The decoder marks bad bytes with U+FFFD. Zeros side by side are no text either.
  const bad = text.includes("\0") ? text.search(/\ufffd|\0.?\0/s) : text.indexOf("\ufffd");
  if (bad < 0)
    return text.includes("\x1b") || text.includes("\x9b") ? stripEscapeCodes(text) : text;
  const line = lineAt(text, bad);
  throw listError("unreadable", { code: "notInEncoding", file: report.file, encoding, line });
}

/** A declaration that can be read as ASCII cannot be right about UTF-16. */
function declaredIn(bytes: Uint8Array): string | undefined {
  const label = DECLARATION.exec(String.fromCharCode(...bytes.subarray(0, 1024)))?.[1];
  return label && labelToName(label) && !/^utf/i.test(label) ? label : undefined;
}
