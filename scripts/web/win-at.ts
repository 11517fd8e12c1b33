import { launchChromium, wordsInPlay } from "./chromium.ts";

// For scripts/check-install.sh: wins a game on the page at the address given, or fails.

const browser = await launchChromium();
try {
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${process.argv[2]}#/classic?seed=1`);
  await page.locator(".slots.playing").waitFor();
  const [word] = await wordsInPlay(page);
  for (const letter of new Set(word)) await page.locator(`.key:text-is("${letter}")`).click();
  await page.locator(".ending").getByText("YOU WIN").waitFor();
} finally {
  await browser.close();
}
