import {
  backupOf,
  looksLikeBackup,
  MOST_BACKUP_MEGABYTES,
  restoreBackup,
} from "../../records/backup.ts";
import { dataError } from "../../text/notes.ts";
import { files, holdsOther, textOf, writeOwnFile } from "../files.ts";
import type { Desk } from "./desk.ts";

export async function backUp({ records, shelf, text, print }: Desk, file: string): Promise<void> {
  // A slip of the hand must not turn someone's word list into a backup.
  if (holdsOther(file, looksLikeBackup, MOST_BACKUP_MEGABYTES))
    throw dataError("cannot-save", { code: "wouldOverwrite", file });
  const { json, games, lists } = await backupOf(records, shelf.saved);
  await writeOwnFile(file, json);
  print(text.backup.written(file, games, lists));
}

export async function restore({ records, shelf, text, print }: Desk, file: string): Promise<void> {
  if (!files.has(file)) throw dataError("not-found", { code: "noSuchFile", file });
  const json = textOf(file, MOST_BACKUP_MEGABYTES);
  const { games, lists } = await restoreBackup(records, shelf.saved, json, file);
  print(text.backup.merged(games, lists));
}
