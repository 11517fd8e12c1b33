import fc from "fast-check";
import { expect, it } from "vitest";
import { Dictionary, HangmanError, LivesRules } from "../../src/index.ts";
import { hangman, words } from "../support/command.ts";
import { after, drawn, solved, stateOf } from "../support/games.ts";

const inLanguage = (word, language) => stateOf(word, new LivesRules(5), language);
const A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

it.each([
  ["en", "Vase", "v", "V___"],
  ["en", "crêpe", "e", "__Ê_E"],
  ["en", "cre\u0302pe", "é", "__Ê_E"],
  ["en", "niño", "n", "N_Ñ_"],
  ["en", "Łódź", "lo", "ŁÓ__"],
  ["de", "Straße", "s", "S___SS_"],
  ["de", "Größe", "oß", "__ÖSS_"],
  ["fr", "cœur", "o", "_O___"],
  ["en", "Cæsar", "a", "_A__A_"],
  ["da", "æble", "ae", "___E"],
  ["es", "niño", "n", "N___"],
  ["es", "ñandú", "ñu", "Ñ___Ú"],
  ["sv", "åka", "a", "__A"],
  ["hu", "erdő", "ö", "___Ő"],
  ["tr", "ılık iş", "i", "____ İ_"],
  ["tr", "ılık iş", "ı", "I_I_ __"],
  ["en", "οδός", "οσ", "Ο_ΌΣ"],
  ["en", "ёжик йод", "еи", "Ё_И_ ___"],
  ["en", "がっこう", "か", "が___"],
  ["en", "がっこう", "つ", "_っ__"],
  ["en", "שלום", "מ", "___ם"],
  ["en", "한글", "글", "_글"],
])("in %s, %s after %s is %s", (language, word, guesses, board) => {
  expect(drawn(after(inLanguage(word, language), guesses))).toBe(board);
});

it.each([
  ["en", "niño", A_TO_Z],
  ["es", "sol", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"],
  ["sv", "sol", `${A_TO_Z}ÅÄÖ`],
  ["da", "sol", `${A_TO_Z}ÆØÅ`],
  ["tr", "su", "ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ"],
  ["en", "φως", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"],
  ["en", "кот", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"],
  ["en", "їжак", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"],
  ["en", "þorn", A_TO_Z],
  ["en", "日本", ""],
])("in %s, the bank for the one word %s gives nothing away", (language, word, bank) => {
  expect(inLanguage(word, language).view.bank.join("")).toBe(bank);
});

function isPlayable(word) {
  try {
    return new Dictionary([word]).size === 1;
  } catch (error) {
    if (error instanceof HangmanError) return false;
    throw error;
  }
}

it("any entry that is accepted can be won, by its keys or typed whole", () => {
  const character = fc
    .oneof(fc.integer({ min: 32, max: 0x52f }), fc.integer({ min: 0x530, max: 0x1ffff }))
    .map((code) => String.fromCodePoint(code));
  const entry = fc.string({ unit: character, minLength: 1, maxLength: 8 }).filter(isPlayable);
  fc.assert(
    fc.property(
      entry,
      fc.constantFrom("en", "tr", "sv", "da", "vi", "uk", "is"),
      (word, language) => {
        const state = inLanguage(word, language);
        expect(solved(state).view).toMatchObject({ status: "won", misses: [] });
        expect(state.guess(`=${state.keeper.entry.word}`).state.status).toBe("won");
      },
    ),
    { numRuns: 3000 },
  );
});

it.each(["en", "tr", "da"])(
  "in %s, every letter that has a case or a decomposition can be won",
  (language) => {
    const all = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code));
    const awkward = all.filter(
      (c) =>
        /\p{L}/u.test(c) &&
        !/\p{Script=Hangul}/u.test(c) &&
        (c.toUpperCase() !== c.toLowerCase() || c.normalize("NFKD") !== c),
    );
    expect(
      awkward.filter((letter) => solved(inLanguage(`b${letter}`, language)).status !== "won"),
    ).toEqual([]);
  },
);

it("the command takes the language from --lang, also for a Party secret", () => {
  expect(hangman(["classic", "--lang", "es", ...words("niño")], ["n"]).last("Word")).toBe(
    "N _ _ _",
  );
  expect(hangman(["party", "--lang", "es-MX"], ["niño", "", "ñ"]).last("Word")).toBe("_ _ Ñ _");
  expect(hangman(["party"], ["γάτα", "", ..."γατ"]).out).toMatch(/^YOU WIN/m);
});
