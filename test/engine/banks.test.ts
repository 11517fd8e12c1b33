import { readdirSync, readFileSync } from "node:fs";
import { afterEach, describe, expect, it, vi } from "vitest";
import { alphabetOf, exactly } from "../../src/engine/letters/alphabet.ts";
import { keyboardRows } from "../../src/engine/letters/keyboard-rows.ts";
import { keysOf, upperCase } from "../../src/engine/letters/spelling.ts";
import { Dictionary, Guesser, HangmanGame, HonestKeeper, LivesRules } from "../../src/index.ts";
import { after, drawn, solved, stateOf } from "../support/games.ts";

const A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const inLanguage = (word, language) => stateOf(word, new LivesRules(5), language);
const json = (path) => JSON.parse(readFileSync(`node_modules/${path}`, "utf8"));

describe("against Unicode's CLDR", () => {
  const { coverageLevels } = json("cldr-core/coverageLevels.json");
  const languages = readdirSync("node_modules/cldr-misc-full/main")
    .filter((code) => /^[a-z]{2,3}$/.test(code))
    .map((code) => {
      const { characters } = json(`cldr-misc-full/main/${code}/characters.json`).main[code];
      const lettersIn = (set = "") => set.replace(/\{.*?\}/g, "").match(/\p{Ll}|\p{Lu}/gu) ?? [];
      const letters = [characters.exemplarCharacters, characters.index].flatMap(lettersIn);
      return { code, letters, isWellKnown: /^mod/.test(coverageLevels[code]) };
    })
    .filter(({ letters }) => /\p{sc=Latin}|\p{sc=Greek}|\p{sc=Cyrillic}/u.test(letters[0] ?? ""));
  const faults = (list, faultOf) =>
    list.map((row) => `${row.code} ${faultOf(row).join("")}`).filter((line) => !line.endsWith(" "));
  const wellKnown = languages.filter(({ isWellKnown }) => isWellKnown);

  describe.each(["", "-x-exact"])("spelled as LANGUAGE%s", (variant) => {
    const bankOf = ({ code, letters }) => alphabetOf([letters[0]], code + variant).letters;

    it("no bank has a letter that its language does not write", () => {
      const latin = languages.filter(({ letters }) => /\p{sc=Latin}/u.test(letters[0]));
      const strangers = (row) => {
        const written = A_TO_Z + upperCase(row.letters.join(""), `${row.code}-x-exact`);
        return [...bankOf(row)].filter((key) => !written.includes(key));
      };
      expect(faults([...latin, ...wellKnown], strangers)).toEqual([]);
    });

    it("every letter of a well-known language has a key in its bank, whatever the word", () => {
      expect(wellKnown.length).toBeGreaterThan(70);
      const lacking = (row) =>
        keysOf(row.letters.join(" "), row.code + variant).filter(
          (key) => !bankOf(row).includes(key),
        );
      expect(faults(wellKnown, lacking)).toEqual([]);
    });
  });
});

it.each([
  ["ro", "și", "ș", "Ș_"],
  ["ro", "și", "ş", "Ș_"],
  ["ro", "ţară", "ț", "Ţ___"],
  ["sk", "Dvořák", "r", "___Ř__"],
  ["is", "Åland", "a", "Å_A__"],
  ["tg", "тоҷикӣ", "ҷи", "__ҶИ__"],
  ["de-x-exact", "Bär", "bar", "B_R"],
  ["de-x-exact", "Straße", "s", "S_____"],
  ["de-x-exact", "Straße", "ß", "____ẞ_"],
  ["fr-x-exact", "e\u0301le\u0300ve", "é", "É____"],
  ["fr-x-exact", "cœur", "o", "_O___"],
  ["hu-x-exact", "erdő", "ö", "____"],
  ["ro-x-exact", "şi", "ș", "Ş_"],
  ["tr-x-exact", "kâğıt işi", "ai", "_____ İ_İ"],
  ["el-x-exact", "οδός", "ο", "Ο___"],
  ["ru-x-exact", "ёлка", "е", "____"],
])("in %s, %s after %s is %s", (language, word, guesses, board) => {
  const state = inLanguage(word, language);
  expect(drawn(after(state, guesses))).toBe(board);
  expect(solved(state).view).toMatchObject({ status: "won", misses: [] });
});

describe("with exact accents", () => {
  it.each([
    ["Bär", "Bar", "wrong-word"],
    ["Bär", "BÄR", "right-word"],
    ["Maße", "Masse", "wrong-word"],
    ["Maße", "maße", "right-word"],
  ])("%s guessed as %s is the %s", (word, guess, kind) => {
    expect(inLanguage(word, "de-x-exact").guess(`=${guess}`).outcome.kind).toBe(kind);
  });

  it.each([
    ["de", ["Hund"], `${A_TO_Z}ÄÖÜẞ`, false],
    ["es", ["sol"], "ABCDEFGHIJKLMNÑOPQRSTUVWXYZÁÉÍÓÚÜ", false],
    ["en", ["dog"], A_TO_Z, false],
    ["en", ["dog", "Bär"], `${A_TO_Z}ÄÖÜẞ`, false],
    ["en", ["niño"], `${A_TO_Z}ÁÉÍÑÓÚÜ`, false],
    ["en", ["Straße", "Łódź"], A_TO_Z, true],
    ["en", ["φως"], "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΪΌΎΫΏ", false],
  ])("the bank in %s for %j holds whole sets", (language, words, letters, isOpen) => {
    expect(exactly(alphabetOf(words, language), words)).toEqual({
      language: `${language}-x-exact`,
      letters,
      isOpen,
    });
  });

  it("a guesser tells the accents apart too", () => {
    const guesser = new Guesser(new Dictionary(["Bär", "Bar"], "de-x-exact"));
    expect(guesser.suggest({ pattern: "B_R", misses: "a" }).letter).toBe("Ä");
  });
});

describe("the collator", () => {
  afterEach(() => vi.unstubAllGlobals());

  it("is not started for the bundled languages, and never sees a variant", () => {
    const asked = [];
    const Collator = new Proxy(Intl.Collator, {
      construct: (real, given) => asked.push(given[0]) && new real(...given),
    });
    vi.stubGlobal("Intl", { Collator });
    for (const language of ["en", "es", "fr", "de", "pt", "es-x-exact"]) {
      solved(inLanguage("añejo", language));
    }
    expect(asked).toEqual([]);
    solved(inLanguage("añejo", "qaa-x-exact"));
    expect(asked[0]).toEqual(["qaa", "en"]);
  });
});

describe("a stored game", () => {
  const replayed = (word, alphabet, moves) =>
    new HangmanGame([new HonestKeeper(word, alphabet)], new LivesRules(5)).replay(moves).view;

  it.each([
    ["ro", "AĂÂBCDEFGHIÎJKLMNOPQRSŞTȚUVWXYZ", false, "și", "sși", ["S"]],
    ["is", "AÁBCDÐEÉFGHIÍJKLMNOÓPQRSTUÚVWXYÝZÞÆÖÅ", false, "þak", "åþak", ["Å"]],
    ["sk", "AÄBCČDEFGHIJKLMNOÔPQRŘSŠTUVWXYZŽ", false, "řad", "rřad", ["R"]],
    ["tg", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", true, "ҷӯй", "щҷуй", ["Щ"]],
    ["be", "АБВГДЕЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ", false, "мёд", "мед", []],
    ["yo", A_TO_Z, false, "ọmọ", "om", []],
  ])("in %s keeps the keys of the bank %s", (language, letters, isOpen, word, moves, misses) => {
    expect(replayed(word, { language, letters, isOpen }, [...moves])).toMatchObject({
      status: "won",
      misses,
    });
  });

  it("that was lost to lone jamo is still lost", () => {
    expect(replayed("한글", undefined, [..."ㄱㄴㄷㄹㅏ"]).status).toBe("lost");
  });
});

it.each(["ㅎ", "\u1112", "ㅏ", "\uffa1"])("the lone jamo %s is refused for nothing", (jamo) => {
  const { outcome, state } = inLanguage("한글", "ko").guess(jamo);
  expect(outcome).toEqual({ kind: "refused", reason: "part-of-a-syllable", guess: jamo });
  expect(state.attemptsLeft).toBe(5);
});

it("a word that is written with lone jamo can be won", () => {
  expect(after(inLanguage("ㅋㅋ", "ko"), "ㅋ").status).toBe("won");
});

it.each(["en", "es", "fr", "de", "pt"])("the keyboard for %s has each key once", (language) => {
  const keys = [...keyboardRows(`${language}-x-exact`).join("")];
  const bank = [...alphabetOf(["a"], language).letters];
  expect(keys.filter((key) => bank.includes(key)).sort()).toEqual(bank.sort());
  expect(keyboardRows("ko")).toBeUndefined();
});
