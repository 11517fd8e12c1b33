import { fromBase32crockford, toBase32crockford } from "@exodus/bytes/base32.js";
import { crc32 } from "@exodus/bytes/crc.js";
import { faultIn } from "../engine/entry.ts";
import { DataError } from "../engine/errors.ts";
import { languageCode } from "../engine/languages.ts";
import { mixed } from "../engine/random.ts";
import { tidy } from "../engine/text.ts";

export interface Challenge {
  readonly word: string;
  readonly clue?: string;
  readonly language: string;
}

const PREFIX = "H1";
const CHECK_BYTES = 4;

/** docs/data.md gives the format. Base 32 needs no case and has no letters that look alike. */
export function codeFor({ word, clue = "", language }: Challenge): string {
  const text = Buffer.from([word, clue, language === "en" ? "" : language].join("\t").trimEnd());
  const check = Buffer.alloc(CHECK_BYTES);
  check.writeUInt32BE(crc32(text));
  const digits = toBase32crockford(Buffer.concat([check, veil(text, check)]));
  return [PREFIX, ...(digits.match(/.{1,5}/g) ?? [])].join("-");
}

export function challengeIn(code: string): Challenge {
  const compact = tidy(code)
    .toUpperCase()
    .replace(/[\s\-‐‑–—]/g, "")
    .replace(/^H[IL]/, PREFIX);
  if (/^H[2-9]/.test(compact)) {
    throw new DataError(
      "newer-version",
      "That code is mistyped or from a newer version; check it, or update the game.",
    );
  }
  try {
    if (!compact.startsWith(PREFIX)) throw new Error("no prefix");
    const bytes = fromBase32crockford(compact.slice(PREFIX.length), { format: "buffer" });
    const text = veil(bytes.subarray(CHECK_BYTES), bytes);
    if (crc32(text) !== bytes.readUInt32BE()) throw new Error("wrong checksum");
    const [word = "", clue, language = ""] = text.toString().split("\t").map(tidy);
    if (faultIn(word)) throw new Error("unplayable word");
    return { word, clue: clue || undefined, language: languageCode(language) ?? "en" };
  } catch (cause) {
    throw new DataError(
      "damaged",
      "That is not a valid Challenge code; check it for a mistyped or missing character.",
      cause,
    );
  }
}

/** Its own inverse. The mask comes from the checksum, so that like words give unlike codes. */
function veil(bytes: Buffer, check: Buffer): Buffer {
  const seed = check.readUInt32BE();
  return Buffer.from(bytes.map((byte, index) => byte ^ mixed(seed + index)));
}
