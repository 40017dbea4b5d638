// The commands `save`, `restore` and `saves`, over whatever store the front end has.
import { InputError } from "../../common/input-error.ts";
import { didYouMean } from "../../common/spelling.ts";
import { foldName, quoted } from "../../common/text.ts";
import type { Action } from "../rules/action.ts";
import type { World } from "../rules/world.ts";
import type { History } from "./history.ts";
import { MAX_SAVE_BYTES, makeSave, parseSave } from "./save-file.ts";

/** One world's saves, by name. Its methods throw InputError or WriteError. */
export interface SaveStore {
  names(): string[];
  /** Whether writing `name` would replace a save. */
  has(name: string): boolean;
  read(name: string): string;
  /** Gives a warning if the save will not last. */
  write(name: string, text: string): string | undefined;
}

const DEFAULT_NAME = "quick";
const MAX_NAME_LENGTH = 40;
/** Ends the name under which a replaced save is kept. */
const BACKUP = " before";

export function memoryStore(): SaveStore {
  const saves = new Map<string, string>();
  return {
    names: () => [...saves.keys()],
    has: (name) => saves.has(name),
    read: (name) => saves.get(name) ?? "",
    write: (name, text) => void saves.set(name, text),
  };
}

/**
 * A name has no slashes, so it cannot reach outside its folder. "Ch. 1" and "v1.2" will do, but not
 * "game.json": a player who types that expects a file of that name, and would not get one.
 */
export function saveName(typed: string): string {
  const name = foldName(typed.replace(/^["“](.*)["”]$/, "$1")) || DEFAULT_NAME;
  const limit = MAX_NAME_LENGTH + (name.endsWith(BACKUP) ? BACKUP.length : 0);
  if (name.length <= limit && /^([\p{L}\p{M}\p{N} _'-]|\.(?![\p{L}.]))+$/u.test(name)) return name;
  throw new InputError(
    `A save's name can have up to ${MAX_NAME_LENGTH} letters, digits, spaces and hyphens, so ${quoted(typed)} won't do.`,
  );
}

export function listSaves(store: SaveStore): string {
  const names = store.names().sort();
  return names.length > 0 ? `Saved games: ${names.join(", ")}.` : "There are no saved games yet.";
}

export function saveText(history: History): string {
  const text = makeSave(history);
  // Writing what could not be read back would replace a good save with a useless one.
  if (new TextEncoder().encode(text).length > MAX_SAVE_BYTES) {
    throw new InputError(`This game is too long to save: the limit is ${MAX_SAVE_BYTES / 1e6} MB.`);
  }
  return text;
}

/** Saves the game, and says so. A different game of that name is first copied to "NAME before". */
export function saveAs(store: SaveStore, name: string, history: History): string {
  const text = saveText(history);
  const old = store.has(name) ? store.read(name) : text;
  if (old !== text) store.write(name + BACKUP, old);
  const warning = store.write(name, text);
  const backup = old === text ? "" : ` The earlier save is now "${name}${BACKUP}".`;
  return (warning ?? `Saved as "${name}".`) + backup;
}

const actionKey = (action?: Action) => JSON.stringify(action, Object.keys(action ?? {}).sort());

/** Whether `later` starts with all the actions of `earlier`, and so holds all its progress. */
export function continues(later: History, earlier: History): boolean {
  return earlier.actions.every((action, at) => actionKey(action) === actionKey(later.actions[at]));
}

export function readSave(store: SaveStore, name: string, world: World): History {
  const names = store.names();
  if (!names.includes(name)) {
    const advice = didYouMean(name, names) || (names.length > 0 ? ` ${listSaves(store)}` : "");
    throw new InputError(`There is no save called "${name}".${advice}`);
  }
  try {
    return parseSave(world, store.read(name));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`The save "${name}" can't be restored. ${error.message}`);
  }
}
