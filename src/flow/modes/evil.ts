import { counted } from "../../engine/text.ts";
import { askGuessCount, chooseLength } from "../lengths.ts";
import type { Mode, Request } from "../mode.ts";
import { keepPlaying } from "../play-again.ts";
import { playRound } from "../round.ts";
import type { GameSetup, Sitting } from "../sitting.ts";

/** One guess to survive the misses forced on a perfect memory, and two for being human. */
const SPARE_GUESSES = 3;

export const evil: Mode = {
  name: "evil",
  title: "Evil",
  summary: "the word dodges your guesses",
  rules:
    "Custom, against a keeper that has not chosen a word. It dodges your guesses for as long as it can, but never lies: every reply is true of the word that it shows at the end.",
  takes: ["length", "lives"],
  look: { noun: "Guesses", blank: "_", gap: " " },
  play: (sitting, request) =>
    keepPlaying(
      sitting,
      evil,
      request,
      () => setUp(sitting, request),
      async (start) => {
        sitting.ui.say({ text: "The keeper has not chosen a word, and will dodge." });
        const game = await playRound(sitting, evil, start);
        for (const word of game.words) sitting.dealer.markSeen(word);
        return game;
      },
    ),
};

async function setUp(sitting: Sitting, request: Request): Promise<GameSetup> {
  const list = await sitting.words(request.resumed);
  const { alphabet, language } = list.dictionary;
  sitting.show(evil.title, evil.rules);
  const length = await chooseLength(sitting, list, request.length);
  const pool = sitting.dealer.unseen(
    await sitting.pool(list.dictionary.ofLength(length), language),
  );
  const evilSeed = String(sitting.world.random());
  const { EvilKeeper } = await import("../../solver/evil-keeper.ts");
  const keeper = EvilKeeper.among(pool, alphabet, evilSeed);
  if (request.lives === undefined) {
    const fair = keeper.forcedMisses + SPARE_GUESSES;
    sitting.ui.say({
      text: `For ${counted(length, "letter")}, a fair number of guesses is ${fair}.`,
    });
  }
  const lives = request.lives ?? (await askGuessCount(sitting));
  return { words: [...keeper.candidates], alphabet, list: list.source, lives, evilSeed };
}
