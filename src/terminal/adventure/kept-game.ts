// The unfinished game that is kept for `--continue`.
import type { History } from "../../adventure/play/history.ts";
import { continues, readSave, saveText } from "../../adventure/play/saves.ts";
import { InputError } from "../../common/input-error.ts";
import type { SaveFolder } from "./save-folder.ts";

export const KEPT = "unfinished";
const KEPT_BEFORE = "unfinished before";

/** Whether `history` goes on from the kept game, which then holds nothing that it lacks. */
function continuesKeptGame(saves: SaveFolder, history: History): boolean {
  try {
    return continues(history, readSave(saves, KEPT, history.world));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** A different game that was waiting is moved aside, so that one slip does not lose it. */
export function keepGame(saves: SaveFolder, history: History): void {
  if (saves.has(KEPT) && !continuesKeptGame(saves, history)) saves.rename(KEPT, KEPT_BEFORE);
  saves.write(KEPT, saveText(history));
}

/** Forgets the kept game if `history` is its end. */
export function finishGame(saves: SaveFolder, history: History): void {
  if (continuesKeptGame(saves, history)) saves.remove(KEPT);
}
