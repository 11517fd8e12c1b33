import * as v from "valibot";
import { nameKey } from "../engine/basics/text.ts";
import { DataError } from "../engine/errors.ts";
import { fromJson, nested, orFault, toJson } from "../store/versioned.ts";
import { dataError } from "../text/notes.ts";
import { LONGEST_LIST_NAME, type SavedList, type SavedLists, savedList } from "../words/saved.ts";
import type { Records } from "./records.ts";
import { type Settings, settingsSchema } from "./settings.ts";
import { type FinishedGame, finishedGame } from "./stored-game.ts";

export const MOST_BACKUP_MEGABYTES = 128;
const KIND = "hangman-backup";
const COPY = / \(\d+\)$/;

const backupFile = v.object({
  kind: v.literal(KIND),
  settings: nested(settingsSchema),
  lists: v.array(nested(savedList)),
  games: v.array(nested(finishedGame)),
});

interface Counts {
  readonly games: number;
  readonly lists: number;
}

/** The records, lists and settings as one file, which either edition can merge. */
export async function backupOf(
  records: Records,
  saved: SavedLists,
): Promise<Counts & { json: string }> {
  const games: FinishedGame[] = [];
  await records.eachGame((game) => games.push(withoutPath(game)));
  const found = await Promise.all((await saved.summaries()).map(({ name }) => saved.find(name)));
  const lists = found.filter((list) => list !== undefined);
  const json = toJson({ kind: KIND, settings: await records.settings(), lists, games });
  return { json, games: games.length, lists: lists.length };
}

export function looksLikeBackup(json: string): boolean {
  return json.slice(0, 100).includes(`"${KIND}"`);
}

/**
 * Adds what is missing, and changes nothing that is here, so merging twice does no harm. The whole
 * file is checked first. Resolves to what was added.
 */
export async function restoreBackup(
  records: Records,
  saved: SavedLists,
  json: string,
  file: string,
): Promise<Counts> {
  const backup = await orFault(() => fromJson(json, backupFile, file));
  if (backup instanceof DataError) {
    const isNewer = backup.code === "newer-version" && looksLikeBackup(json);
    throw dataError(backup.code, { code: isNewer ? "newerBackup" : "notABackup", file }, backup);
  }
  const fresh = new Map(backup.games.toReversed().map((game) => [game.id, withoutPath(game)]));
  let isUsed = false;
  await records.eachGame(({ id }) => {
    isUsed = true;
    fresh.delete(id);
  });

  let lists = 0;
  const names = new Map<string, string>();
  const held = (await saved.summaries()).map(({ name }) => name);
  for (const list of backup.lists) {
    const same = await nameOfSame(saved, held, list);
    names.set(list.name, same ?? (await added(saved, list)));
    if (!same) lists++;
  }
  // Practice checks a game's words against its list, so the game follows a list that is renamed.
  const games = [...fresh.values()].reverse().map(({ list, ...game }) => ({
    ...game,
    list: list && { ...list, words: names.get(list.words) ?? list.words },
  }));
  if (games.length > 0) await records.log.merge(games);
  // Whoever has been playing on this device stays in their seat.
  const theirs = isUsed ? { ...backup.settings, player: undefined } : backup.settings;
  await records.settingsFile.change((ours) => mergedSettings(ours, theirs));
  return { games: fresh.size, lists };
}

/** A file's path means nothing on another device, and says something of this one. */
function withoutPath(game: FinishedGame): FinishedGame {
  return /^(?:[a-z]:)?[/\\]/i.test(game.list?.words ?? "") ? { ...game, list: undefined } : game;
}

/** Ours may be a numbered copy of theirs, or theirs one of ours that has come back. */
async function nameOfSame(
  saved: SavedLists,
  held: readonly string[],
  list: SavedList,
): Promise<string | undefined> {
  const contentOf = ({ language, entries }: SavedList) => JSON.stringify([language, entries]);
  // A long name is cut to make room for its number.
  const stemOf = (name: string) => nameKey(name.replace(COPY, "").slice(0, LONGEST_LIST_NAME - 10));
  for (const name of [list.name, ...held.filter((one) => stemOf(one) === stemOf(list.name))]) {
    const ours = await orFault(() => saved.find(name));
    if (ours && !(ours instanceof DataError) && contentOf(ours) === contentOf(list)) return name;
  }
  return undefined;
}

/** Another list of the same name is kept beside ours, as "Week 1 (2)". Resolves to its name. */
async function added(saved: SavedLists, list: SavedList): Promise<string> {
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? "" : ` (${copy})`;
    const stem = suffix ? list.name.replace(COPY, "") : list.name;
    const name = stem.slice(0, LONGEST_LIST_NAME - suffix.length) + suffix;
    if (await orFault(() => saved.find(name))) continue;
    await saved.add({ ...list, name });
    return name;
  }
}

/** What was chosen on this device wins. */
function mergedSettings(ours: Settings, theirs: Settings): Settings {
  const merged = <T extends Pick<Settings, "dropped">>(here: T, there: T | undefined): T => {
    const dropped = (here.dropped ?? there?.dropped) && { ...there?.dropped, ...here.dropped };
    return { ...there, ...here, dropped };
  };
  const players = new Map(theirs.players?.map((player) => [nameKey(player.name), player]));
  for (const player of ours.players ?? []) {
    players.set(nameKey(player.name), merged(player, players.get(nameKey(player.name))));
  }
  return { ...merged(ours, theirs), players: players.size > 0 ? [...players.values()] : undefined };
}
