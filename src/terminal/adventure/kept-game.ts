// The autosave: the unfinished game that `--continue` opens, and backups of the ones it replaced.
import type { History } from "../../adventure/play/history.ts";
import type { OwnedSaves } from "../../adventure/play/owned-saves.ts";
import { continues, readSave, saveText } from "../../adventure/play/saves.ts";
import type { World } from "../../adventure/rules/world.ts";
import { InputError } from "../../common/input-error.ts";

export const KEPT = "unfinished";
const KEPT_SHORT = "unfinished short";
const KEPT_BEFORE = ["", " 2", " 3", " 4", " 5"].map((number) => `unfinished before${number}`);

/** A game of fewer actions is quickly played again, so it never displaces one of this many. */
const LONG_GAME = 5;

const GO_ON = "Your game is kept. To go on, add --continue to the same command.";

const lengthOf = (history?: History) => history?.actions.length ?? 0;
const isLong = (history?: History) => lengthOf(history) >= LONG_GAME;

/** Undefined if there is no such save, or it can't be restored. */
function gameIn(saves: OwnedSaves, name: string, world: World): History | undefined {
  try {
    return saves.has(name) ? readSave(saves, name, world) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Copies the kept game to a free name, or else over the shortest earlier game. Gives the name. */
function setAside(saves: OwnedSaves, world: World, isLongGame: boolean): string {
  const length = (name: string) => lengthOf(gameIn(saves, name, world));
  const shortest = () => KEPT_BEFORE.reduce((a, b) => (length(b) < length(a) ? b : a));
  const spare = KEPT_BEFORE.find((name) => !saves.has(name)) ?? shortest();
  const name = isLongGame || length(spare) < LONG_GAME ? spare : KEPT_SHORT;
  saves.write(name, saves.read(KEPT));
  return name;
}

/** Keeps the game, and tells the player how to find it. */
export function keepGame(saves: OwnedSaves, history: History): string {
  const text = saveText(history);
  const waiting = gameIn(saves, KEPT, history.world);
  if (isLong(waiting) && !isLong(history)) {
    saves.write(KEPT_SHORT, text);
    return `This game is saved as "${KEPT_SHORT}". --continue still opens your longer one.`;
  }
  const isAnotherGame = saves.has(KEPT) && !(waiting && continues(history, waiting));
  const aside = isAnotherGame && setAside(saves, history.world, isLong(waiting));
  saves.write(KEPT, text);
  return aside ? `${GO_ON} The game that was waiting is now the save "${aside}".` : GO_ON;
}

/** Forgets the kept game if `history` is its end. */
export function finishGame(saves: OwnedSaves, history: History): void {
  const waiting = gameIn(saves, KEPT, history.world);
  if (waiting && continues(history, waiting)) saves.remove(KEPT);
}
