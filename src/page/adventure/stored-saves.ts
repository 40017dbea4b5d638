// One world's named saves, in the browser's storage.
import { OwnedSaves, type SaveSlots } from "../../adventure/play/owned-saves.ts";
import { foldName } from "../../common/text.ts";
import { forget, keep, namesIn, recall } from "../shell/storage.ts";
import { isGameOfRemovedDraft } from "./drafts.ts";
import type { Playable } from "./shipped.ts";

const NOT_STORED =
  "This browser's storage is full or blocked, so the game is saved only until the page is closed or reloaded.";

export function storedSaves({ world, gameKey, owner = gameKey }: Playable): OwnedSaves {
  const folder = `save/${JSON.stringify(foldName(world.title))}/`;
  const slots: SaveSlots = {
    names: () => namesIn(folder),
    read: (slot) => recall(folder + slot) ?? "",
    write: (slot, text) => (keep(folder + slot, text) ? undefined : NOT_STORED),
    remove: (slot) => forget(folder + slot),
  };
  return new OwnedSaves(slots, owner, (other) => !isGameOfRemovedDraft(other));
}
