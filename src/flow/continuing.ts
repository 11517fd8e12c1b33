import { DataError } from "../engine/errors.ts";
import type { StoredGame } from "../records/stored-game.ts";
import { MODES } from "./modes/index.ts";
import type { Sitting } from "./sitting.ts";

export async function continueGame(sitting: Sitting, resumed: StoredGame): Promise<void> {
  const mode = MODES.find(({ name }) => name === resumed.mode);
  if (!mode) {
    throw new DataError(
      "newer-version",
      "That game is from a newer version, and is left untouched.",
    );
  }
  // Further games go on the same record, unless the sitting has a player of its own.
  const [name = sitting.player.name] = resumed.players;
  if (!sitting.settings.player && !resumed.party && name !== sitting.player.name)
    sitting.rename(name);
  sitting.ui.say({ text: `Back to your game of ${mode.title}.` });
  await mode.play(sitting, { resumed });
}
