// One world's saves and unfinished games, in the browser's storage.
import { decodeSave } from "../../adventure/play/save-file.ts";
import { Saves, UNFINISHED } from "../../adventure/play/saves.ts";
import { tryReading } from "../../common/input-error.ts";
import { foldName } from "../../common/text.ts";
import { forget, keepAll, namesIn, recall } from "../shell/storage.ts";
import { isGameOfRemovedDraft } from "./drafts.ts";

const NOT_STORED =
  "This browser's storage is full or blocked, so the game is saved only until the page is closed or reloaded.";

/**
 * Version 1 kept each game in progress under its `gameKey`, or for an exported page under a hash of
 * its text. They are read where they lie, as records, for an old exported page may still use its own.
 * @returns slot → key.
 */
function version1Games(title: string, gameKey: string): Map<string, string> {
  const hasTitle = (key: string) =>
    foldName(tryReading(() => decodeSave(recall(key) ?? "")).value?.title ?? "") === title;
  const keys = namesIn("").filter(
    (key) => /^(draft-|exported-)?game\//.test(key) && (key === gameKey || hasTitle(key)),
  );
  return new Map(keys.map((key) => [`${UNFINISHED} ${foldName(key.split("/")[1] ?? "")}`, key]));
}

/** A game of version 1 with what a record has besides. */
function asRecord(key: string): string {
  const owner = key.startsWith("exported-") ? undefined : key;
  return JSON.stringify({ ...decodeSave(recall(key) ?? ""), owner, record: 1 });
}

export function storedSaves(title: string, gameKey: string): Saves {
  const folder = `save/${JSON.stringify(foldName(title))}/`;
  const old = version1Games(foldName(title), gameKey);
  return new Saves(
    {
      slots: () => [...namesIn(folder), ...old.keys()],
      read(slot) {
        const key = old.get(slot);
        return key ? asRecord(key) : (recall(folder + slot) ?? "");
      },
      write: (texts) =>
        keepAll(texts.map(([slot, text]) => [folder + slot, text])) ? undefined : NOT_STORED,
      remove(slot) {
        forget(old.get(slot) ?? folder + slot);
        old.delete(slot);
      },
    },
    { name: gameKey, exists: (other) => !isGameOfRemovedDraft(other) },
  );
}
