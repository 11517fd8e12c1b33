import { homedir } from "node:os";
import type { WordList } from "../words/word-list.ts";
import { askUntil, choose, orAgain } from "./asking.ts";
import { previewOf, reportBlocks, summaryOf } from "./list-text.ts";
import type { Sitting } from "./sitting.ts";

export const FILE_HELP =
  "A note, a spreadsheet (.xlsx or .csv), a flash-card export or a KHangMan file will do. Type its path or drag it into this window. The name of a saved list works too.";

/** Undefined for an empty answer. */
export function askForList({ ui, world }: Sitting, prompt: string): Promise<WordList | undefined> {
  return askUntil(ui, { prompt, isExact: true }, (answer) =>
    answer === ""
      ? undefined
      : orAgain(() => world.shelf.open({ words: pathIn(answer), ...world.readOptions })),
  );
}

/** The menus' way to `--words` and `words add`. */
export async function loadOwnList(sitting: Sitting): Promise<void> {
  const { ui } = sitting;
  sitting.show("Load a word list", FILE_HELP, "An empty answer goes back to the bundled words.");
  const list = await askForList(sitting, "File");
  if (!list) {
    sitting.list = undefined;
    return ui.say({ text: "Games now use the bundled words." });
  }

  sitting.show(
    "Load a word list",
    { heading: summaryOf(list) },
    previewOf(list),
    ...reportBlocks(list, 20),
  );
  const isFile = list.source.words !== list.name;
  const keep = { label: "Save it too", detail: "as a category for next time" };
  const choice = isFile && (await choose(ui, "What now?", [{ label: "Play it this time" }, keep]));
  sitting.list = list;
  if (choice === keep) {
    const name = await askUntil(ui, { prompt: `Name (Enter for ${list.name})` }, (answer) =>
      orAgain(() => sitting.world.shelf.save(list, answer || list.name)),
    );
    ui.say({ text: `Saved as "${name}".`, tone: "good" });
  }
  ui.say({ text: `Games now use ${summaryOf(list)}.` });
}

/** Undoes what a terminal adds to a file that is dragged in, since no shell is here to do it. */
function pathIn(answer: string): string {
  const unquoted = /^(["'])(.*)\1$/.exec(answer)?.[2] ?? answer.replace(/\\([ '()&])/g, "$1");
  return unquoted.replace(/^~(?=[/\\])/, () => homedir());
}
