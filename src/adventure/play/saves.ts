// The saves of one world, in whatever store the front end has. They are kept under its title, so
// that they outlive edits and moves. Two files may have one title, so each save names its owner.
import { InputError, tryReading } from "../../common/input-error.ts";
import type { History } from "./history.ts";
import { decodeSave, type Label, MAX_SAVE_BYTES, makeSave, type Save } from "./save-file.ts";

/**
 * Texts by slot. A slot is a save's name, with `~2`, `~3`… for later owners of that name.
 * The methods throw InputError or WriteError.
 */
export interface SaveStore {
  slots(): string[];
  read(slot: string): string;
  /** Writes all of them or none. Gives a warning if they will not last. */
  write(texts: readonly (readonly [slot: string, text: string])[]): string | undefined;
  remove(slot: string): void;
}

export function memoryStore(): SaveStore {
  const saves = new Map<string, string>();
  return {
    slots: () => [...saves.keys()],
    read: (slot) => saves.get(slot) ?? "",
    write(texts): undefined {
      for (const [slot, text] of texts) saves.set(slot, text);
    },
    remove: (slot) => void saves.delete(slot),
  };
}

/** The file or draft in play. */
export interface Owner {
  readonly name: string;
  /** Whether another owner is still there. If it is not, its saves pass to this one. */
  exists(other: string): boolean;
}

/** Starts the name of each record of an unfinished game. Alone, it stands for the latest. */
export const UNFINISHED = "unfinished";

/** Version 1 gave that name to its one autosave, which therefore goes by another. */
const VERSION_1_AUTOSAVE = /^unfinished(?=$|~)/;

function nameOf(slot: string): string {
  if (!VERSION_1_AUTOSAVE.test(slot)) return slot.replace(/~\d+$/, "");
  return slot.replace(UNFINISHED, `${UNFINISHED} v1`).replace("~", "-");
}

export interface StoredSave {
  readonly slot: string;
  readonly name: string;
  /** Whether the file or draft in play wrote it. */
  readonly isOwn: boolean;
  /** Whether another that is still there did. It can then be restored, but not replaced or removed. */
  readonly isForeign: boolean;
  /** Whether it is the record of a game in progress, and not a save that the player named. */
  readonly isRecord: boolean;
  /** Missing if it can't be read. */
  readonly save: Save | undefined;
}

/** A save with no date counts as older than any other. */
export const dateOf = ({ save }: StoredSave) => Date.parse(save?.savedAt ?? "") || 0;

/** The owner's own come first, and within that the latest. */
export const byRelevance = (a: StoredSave, b: StoredSave) =>
  Number(b.isOwn) - Number(a.isOwn) || dateOf(b) - dateOf(a);

export class Saves {
  readonly store: SaveStore;
  readonly #owner: Owner | undefined;

  /** Saves with no owner have no date either, so that a program's game always reads the same. */
  constructor(store = memoryStore(), owner?: Owner) {
    this.store = store;
    this.#owner = owner;
  }

  /** Foreign saves come last. */
  list(isWanted = (_name: string) => true): StoredSave[] {
    const found = this.store.slots().flatMap((slot) => {
      const name = nameOf(slot);
      if (!isWanted(name)) return [];
      const save = tryReading(() => decodeSave(this.store.read(slot))).value;
      const isOwn = save?.owner === this.#owner?.name;
      const isForeign = !isOwn && Boolean(save?.owner && this.#owner?.exists(save.owner));
      // A player may call a save "unfinished business", so the name counts only if it is damaged.
      const isRecord = save
        ? Boolean(save.record) || VERSION_1_AUTOSAVE.test(slot)
        : name.startsWith(UNFINISHED);
      return { slot, name, save, isOwn, isForeign, isRecord };
    });
    return found.sort((a, b) => Number(a.isForeign) - Number(b.isForeign) || byRelevance(a, b));
  }

  find(name: string): StoredSave | undefined {
    return this.list((each) => each === name)[0];
  }

  /** The slot of a save called `name` that may be replaced, or else a free one. */
  slotFor(name: string): string {
    const taken = this.list((each) => each === name);
    if (taken[0] && !taken[0].isForeign) return taken[0].slot;
    let slot = name;
    for (let number = 2; taken.some((each) => each.slot === slot); number++) {
      slot = `${name}~${number}`;
    }
    return slot;
  }

  /** @throws InputError if it would be too long to read back. */
  textOf(history: History, label: Label = {}): string {
    const stamp = this.#owner && { owner: this.#owner.name, savedAt: new Date().toISOString() };
    const text = makeSave(history, { ...stamp, ...label });
    if (new TextEncoder().encode(text).length <= MAX_SAVE_BYTES) return text;
    throw new InputError(`This game is too long to save: the limit is ${MAX_SAVE_BYTES / 1e6} MB.`);
  }
}
