// Saves are kept under a world's title, so that they outlive edits and moves. Two files may have
// one title, though, so each save names its owner, and can be taken over only if that is gone.
import { InputError } from "../../common/input-error.ts";
import type { SaveStore } from "./saves.ts";

/** All the saves under one title. A slot is a save's name, with `~2`, `~3`… for later owners. */
export interface SaveSlots extends Omit<SaveStore, "has"> {
  remove(slot: string): void;
}

/** The owner is a save's first key, so it can be read without parsing a long game. */
const OWNER_KEY = /^\{"owner":("(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[0-9a-f]{4})*"),/u;

const nameOfSlot = (slot: string) => slot.replace(/~\d+$/, "");

export class OwnedSaves implements SaveStore {
  readonly #slots: SaveSlots;
  readonly #owner: string;
  readonly #exists: (owner: string) => boolean;

  /** `owner` stands for the file or draft in play, and `exists` says if another is still there. */
  constructor(slots: SaveSlots, owner: string, exists: (owner: string) => boolean) {
    this.#slots = slots;
    this.#owner = owner;
    this.#exists = exists;
  }

  /** Other owners' saves are listed, and can be read, so that a copy of a world can use them. */
  names(): string[] {
    return [...new Set(this.#slots.names().map(nameOfSlot))];
  }

  has(name: string): boolean {
    return this.#ownSlot(name) !== undefined;
  }

  read(name: string): string {
    const slot = this.#ownSlot(name) ?? this.#slotsFor(name)[0] ?? name;
    return this.#slots.read(slot).replace(OWNER_KEY, "{");
  }

  write(name: string, text: string): string | undefined {
    const owned = text.replace(/^\{(?=")/, () => `{"owner":${JSON.stringify(this.#owner)},`);
    return this.#slots.write(this.#ownSlot(name) ?? this.#freeSlot(name), owned);
  }

  remove(name: string): void {
    const slot = this.#ownSlot(name);
    if (slot !== undefined) this.#slots.remove(slot);
  }

  #slotsFor(name: string): string[] {
    return this.#slots.names().filter((slot) => nameOfSlot(slot) === name);
  }

  /** This owner's save or, failing that, one that names no owner or whose owner has gone. */
  #ownSlot(name: string): string | undefined {
    const saves = this.#slotsFor(name).map((slot) => ({ slot, owner: this.#ownerOf(slot) }));
    const own = saves.find(({ owner }) => owner === this.#owner);
    return (own ?? saves.find(({ owner }) => owner === undefined || !this.#exists(owner)))?.slot;
  }

  #freeSlot(name: string): string {
    const taken = this.#slotsFor(name);
    let slot = name;
    for (let number = 2; taken.includes(slot); number++) slot = `${name}~${number}`;
    return slot;
  }

  #ownerOf(slot: string): string | undefined {
    try {
      const json = OWNER_KEY.exec(this.#slots.read(slot))?.[1];
      return json && JSON.parse(json);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}
