import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  Dictionary,
  EvilKeeper,
  GameState,
  Guesser,
  HonestKeeper,
  LivesRules,
} from "../../src/index.ts";
import { opponent } from "../../src/solver/opponent.ts";
import { positionIn, reviewOf, skillOf } from "../../src/solver/review.ts";
import { Memo } from "../../src/solver/search/memo.ts";
import { Vocabulary, vocabularyText } from "../../src/words/vocabulary.ts";

/** Words with their weights. Those that start with a capital are vetted. */
function knowing(weights, language = "en") {
  const words = Object.entries(weights).map(([word, weight]) => ({
    entry: { word },
    weight,
    isUnvetted: word === word.toLowerCase(),
  }));
  return opponent(new Vocabulary(vocabularyText(words, language.slice(0, 2))), language);
}

function played(guesser, word, lives, remembered = []) {
  let state = GameState.start(new HonestKeeper(word), new LivesRules(lives));
  while (state.status === "playing") {
    const { suggestion } = guesser.analyse(positionIn(state.view), remembered);
    state = state.guess(suggestion.letter).state;
  }
  return state;
}

const smallList = fc.uniqueArray(fc.stringMatching(/^[a-g]{3}$/), {
  minLength: 2,
  maxLength: 14,
  size: "max",
});

describe("a guesser with a vocabulary", () => {
  it("saves one likely word rather than several unlikely ones", () => {
    const rare = { bad: 4, bid: 4, bud: 4 };
    const letter = (weights) => knowing(weights).suggest({ pattern: "___", lives: 1 }).letter;
    expect("CAT").toContain(letter({ ...rare, cat: 512 }));
    expect("BD").toContain(letter({ ...rare, cat: 4 }));
  });

  it("gives odds by weight, and is never certain", () => {
    const guesser = knowing({ walked: 1024, walker: 512, yellow: 512 });
    const chances = guesser.chances({ pattern: "WALKE_" });
    expect(chances.get("D")).toBeCloseTo(2 / 3, 1);
    expect(chances.get("R")).toBeCloseTo(1 / 3, 1);
    expect(chances.get("S")).toBeGreaterThan(0);
    expect(guesser.suggest({ pattern: "YELLO_" })).toMatchObject({ letter: "W", candidates: 1 });
    expect(guesser.suggest({ pattern: "YELLO_" }).chance).toBeLessThanOrEqual(0.99);
  });

  it("counts unvetted words but never shows them", () => {
    const guesser = knowing({ Cat: 8, Hat: 64, bat: 4096 });
    const position = { pattern: "_AT" };
    expect(guesser.suggest(position)).toMatchObject({
      letter: "B",
      candidates: 3,
      examples: ["HAT", "CAT"],
    });
    expect(guesser.candidates(position)).toEqual([{ word: "Cat" }, { word: "Hat" }]);
  });

  it("finds any word given lives enough, though its letters are in no word that it knows", () => {
    expect(played(knowing({ aaa: 4 }), "quiz", 26).status).toBe("won");
  });

  it("takes a phrase word by word, even when one that it knows has the same shape", () => {
    const guesser = knowing({ "Iron Man": 4, iron: 4096, bar: 4096, cat: 4096 });
    expect(guesser.suggest({ pattern: "IRON _AR" }).letter).toBe("B");
    expect(guesser.chances({ pattern: "____ _A_" }).get("C")).toBeGreaterThan(0.1);
  });

  it("counts places and keys as the game does", () => {
    const words = { Fuß: 64, Bär: 64 };
    const [plain, exact] = [knowing(words, "de"), knowing(words, "de-x-exact")];
    expect(plain.suggest({ pattern: "FU__" })).toMatchObject({ letter: "S", candidates: 1 });
    expect(plain.suggest({ pattern: "B_R" })).toMatchObject({ letter: "A", candidates: 1 });
    expect(exact.suggest({ pattern: "FU_" })).toMatchObject({ letter: "ẞ", candidates: 1 });
    expect(exact.suggest({ pattern: "B_R" })).toMatchObject({ letter: "Ä", candidates: 1 });
    expect(exact.suggest({ pattern: "FU__" }).candidates).toBe(0);
  });

  it("gets back from its file the words that went in", () => {
    const word = fc.stringMatching(/^[abé][ab1 -]{0,3}(a{40})?b$/);
    fc.assert(
      fc.property(fc.uniqueArray(word, { size: "medium" }), (list) => {
        const words = list.map((word, i) => ({
          entry: { word },
          weight: 4 << (i % 12),
          isUnvetted: i % 3 > 0,
        }));
        const vocabulary = new Vocabulary(vocabularyText(words, "en"));
        const read = Array.from({ length: 50 }, (_, places) => vocabulary.withPlaces(places, "en"));
        const plain = read
          .flat()
          .map(({ entry, weight, isUnvetted }) => ({ entry, weight, isUnvetted }));
        expect(new Set(plain)).toEqual(new Set(words));
      }),
    );
  });
});

describe("memory", () => {
  it("never loses to a remembered word while they are no more than its lives", () => {
    fc.assert(
      fc.property(smallList, smallList, fc.integer({ min: 1, max: 4 }), (list, others, lives) => {
        const guesser = knowing(Object.fromEntries(list.map((word) => [word, 16_384])));
        const remembered = others.slice(0, lives).map((word) => word.replace("g", "z"));
        for (const word of remembered) {
          expect(played(guesser, word, lives, remembered).status).toBe("won");
        }
      }),
      { numRuns: 60 },
    );
  });

  it("lets the oldest go when they are too many and too alike", () => {
    const guesser = new Guesser(new Dictionary(["dog"]));
    const remembered = ["bat", "cat", "hat", "mat", "bat"];
    const lost = remembered.filter(
      (word) => played(guesser, word, 3, remembered).status === "lost",
    );
    expect(lost).toEqual(["cat"]);
  });

  it("plays its usual letter whenever that is safe for the remembered words too", () => {
    const guesser = knowing({ tree: 4096, free: 4096 });
    const remembered = ["jazz", "buzz", "fizz", "quiz", "whiz", "cozy", "oozy"];
    expect(played(guesser, "tree", 6, remembered).history[0].guess).toBe(
      played(guesser, "tree", 6).history[0].guess,
    );
  });

  it("does not spend a life on a remembered word while it has lives to spare", () => {
    const guesser = knowing({ tree: 4096, free: 4096 });
    expect(played(guesser, "tree", 6, ["jazz"]).view.misses).not.toContain("Z");
  });
});

it("the memo keeps every position apart, however many share a fingerprint", () => {
  const memo = new Memo();
  // So many positions that some are sure to collide in 30 bits.
  const positions = Array.from({ length: 150_000 }, (_, i) => [
    i % 389,
    400 + (i % 397),
    800 + (i % 401),
  ]);
  for (const [i, rows] of positions.entries()) memo.noteOn(rows, 3).value = i;
  expect(positions.filter((rows, i) => memo.noteOn([...rows], 3).value !== i)).toEqual([]);
  expect(memo.noteOn(positions[0], 2).value).toBeUndefined();
});

describe("a large alphabet", () => {
  const character = (number) => String.fromCodePoint(0x4e00 + number);
  const list = new Dictionary(
    Array.from({ length: 150 }, (_, i) => character(2 * i) + character(2 * i + 1)),
    "zh",
  );

  it("has a fair number that counts every letter, not just the commonest", () => {
    expect(EvilKeeper.forLength(list, 2).forcedMisses).toBe(149);
  });

  it("is dodged for as long as there are words", () => {
    let state = GameState.start(EvilKeeper.forLength(list, 2), new LivesRules(200));
    for (let i = 0; i < 150; i++) state = state.guess(character(2 * i)).state;
    expect(state.view.misses).toHaveLength(149);
  });

  it("gets modest odds for a word in no list, guided by the letter before", () => {
    const guesser = new Guesser(list);
    expect(guesser.suggest({ pattern: "___" }).chance).toBeLessThan(0.1);
    expect(guesser.suggest({ pattern: `${character(8)}__` }).letter).toBe(character(9));
  });
});

describe("skill", () => {
  const guesser = new Guesser(new Dictionary(["bat", "cat", "hat", "hut"]));
  const skill = (word, guesses) => {
    const start = GameState.start(new HonestKeeper(word), new LivesRules(6));
    const end = [...guesses].reduce((state, guess) => state.guess(guess).state, start);
    return skillOf(reviewOf(end, guesser));
  };

  it("is 100 for the computer's own choices, won or lost", () => {
    fc.assert(
      fc.property(smallList, fc.integer({ min: 1, max: 3 }), (list, lives) => {
        const computer = new Guesser(new Dictionary(list.slice(1)));
        for (const word of list.slice(0, 3)) {
          expect(skillOf(reviewOf(played(computer, word, lives), computer))).toBe(100);
        }
      }),
      { numRuns: 40 },
    );
  });

  it("is the same for a lucky guess as for an unlucky one", () => {
    expect([skill("bat", "b"), skill("cat", "b")]).toEqual([25, 25]);
  });

  it("is 0 for letters that no word has, and is not given for no guesses", () => {
    expect([skill("bat", "xyz"), skill("bat", "")]).toEqual([0, undefined]);
  });
});
