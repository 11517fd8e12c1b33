import { expect } from "vitest";
import { LANGUAGE_CODES, LANGUAGES } from "../../src/text/languages.ts";
import { accessFaults, button, finishWord, go, sees, test } from "./support.ts";

for (const code of LANGUAGE_CODES.filter((other) => other !== "en")) {
  test(`a device set to ${code} gets it throughout, at 320 px and with nothing for axe`, async ({
    open,
  }) => {
    const text = await LANGUAGES[code].load();
    const page = await open("#/", { locale: code, viewport: { width: 320, height: 568 } });
    async function check(words) {
      await sees(page, words);
      expect(await accessFaults(page), words).toEqual([]);
      const { lang, scrollWidth } = await page.evaluate(() => {
        const { lang, scrollWidth } = document.documentElement;
        return { lang, scrollWidth };
      });
      expect([lang, scrollWidth], words).toEqual([code, 320]);
    }
    await check(text.menu.start);
    await go(page, "#/settings");
    await check(text.pages.settings.whoPlays);
    await go(page, "#/lists");
    await page.getByRole("textbox").fill("niño\nMädchen");
    await button(page, text.pages.lists.usePasted).click();
    await check(` · ${new Intl.DisplayNames(code, { type: "language" }).of(code)}`);
    await go(page, "#/classic?lives=1");
    await check(text.guess.prompt);
    const word = await finishWord(page, { wins: false });
    await check(text.play.theWordWas(word));
  });
}
