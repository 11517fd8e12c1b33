import * as v from "valibot";
import { nameKey, tidy } from "../engine/basics/text.ts";
import { DIFFICULTIES } from "../engine/entry.ts";
import { DataError } from "../engine/errors.ts";
import type { Store } from "../store/store.ts";
import { fromJson, load, orFault, orWarn, toJson } from "../store/versioned.ts";
import type { Warn } from "../text/notes.ts";
import { stored } from "./stored-game.ts";

export const THEME_NAMES = ["gallows", "snowman", "balloons"] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

/** The name on the record of someone who has given none. */
export const UNNAMED = "Player";
const KEY = "settings.json";

// Null is a choice of "none", which a player needs in order to undo what the device has.
const preferenceFields = {
  theme: v.nullish(v.string()),
  difficulty: v.nullish(v.picklist(DIFFICULTIES)),
  age: v.nullish(stored.count),
  clueFirst: v.nullish(v.boolean()),
  hints: v.nullish(stored.count),
  reverse: v.nullish(v.boolean()),
  exact: v.nullish(v.boolean()),
  seconds: v.nullish(stored.count),
  uiLang: v.nullish(v.string()),
  lang: v.nullish(v.string()),
  clueLang: v.nullish(v.string()),
  sound: v.nullish(v.boolean()),
  keyboard: v.nullish(v.string()),
  /** When each word was dropped from Practice. */
  dropped: v.optional(v.record(v.string(), v.string())),
};
const preferences = v.object(preferenceFields);

/** The top level is the unnamed player's, and is where the others start from. */
export const settingsSchema = v.object({
  ...preferenceFields,
  player: v.optional(
    v.pipe(
      v.string(),
      v.check((name) => tidy(name) !== ""),
    ),
  ),
  accessible: v.optional(v.boolean()),
  players: v.optional(v.array(v.object({ name: stored.text, ...preferenceFields }))),
});

/** What one player has chosen. Anything never chosen is left out. */
export type Preferences = v.InferOutput<typeof preferences>;
export type Settings = v.InferOutput<typeof settingsSchema>;

const isUnnamed = (name: string) => nameKey(name) === nameKey(UNNAMED);

export function preferencesOf(settings: Settings, name: string): Preferences {
  if (isUnnamed(name)) return settings;
  // One child's age or clock must not become everyone's.
  const { theme, difficulty, uiLang, lang, sound, keyboard } = settings;
  const own = settings.players?.find((player) => nameKey(player.name) === nameKey(name));
  return { theme, difficulty, uiLang, lang, sound, keyboard, ...own };
}

export function withPreferences(settings: Settings, name: string, changes: Preferences): Settings {
  if (isUnnamed(name)) {
    const undone = Object.keys(changes).filter((key) => changes[key as keyof Preferences] === null);
    return {
      ...settings,
      ...changes,
      ...Object.fromEntries(undone.map((key) => [key, undefined])),
    };
  }
  const players = [...(settings.players ?? [])];
  const at = players.findIndex((player) => nameKey(player.name) === nameKey(name));
  players[at < 0 ? players.length : at] = { name, ...players[at], ...changes };
  return { ...settings, players };
}

export class SettingsFile {
  readonly #store: Store;
  readonly #warn: Warn;

  constructor(store: Store, warn: Warn) {
    this.#store = store;
    this.#warn = warn;
  }

  async load(): Promise<Settings> {
    const read = () => load(this.#store, KEY, settingsSchema);
    const settings = (await orWarn(this.#warn, { code: "defaultSettings" }, read)) ?? {};
    return settings.player ? { ...settings, player: tidy(settings.player) } : settings;
  }

  /** Starts from the file as it now is, since another window may have changed something else. */
  async change(change: (settings: Settings) => Settings): Promise<void> {
    for (;;) {
      const json = await this.#store.read(KEY);
      const read = await orFault(() =>
        json === undefined ? {} : fromJson(json, settingsSchema, this.#store.nameOf(KEY)),
      );
      if (read instanceof DataError && read.code !== "damaged") throw read;
      const next = change(read instanceof DataError ? {} : read);
      if (await this.#store.swap(KEY, json, toJson(next, 2))) return;
    }
  }
}
