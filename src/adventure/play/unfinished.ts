// Unfinished games. Each is a record: a save under a name of its own, which is written as the game
// is played. No other game writes to that name, so two at once need no lock.
import { InputError, tryReading } from "../../common/input-error.ts";
import { freshSeed } from "../../common/random.ts";
import { WriteError } from "../../common/write-error.ts";
import type { World } from "../rules/world.ts";
import type { History } from "./history.ts";
import { decodeSave, makeSave, RECORD_FORMAT, replay } from "./save-file.ts";
import { byRelevance, dateOf, type Saves, type StoredSave, UNFINISHED } from "./saves.ts";

const records = (saves: Saves) =>
  saves.list((name) => name.startsWith(UNFINISHED)).filter(({ isRecord }) => isRecord);

/** A record that no longer fits tells of a game under other rules, which `history` does not hold. */
function holds(history: History, { save }: StoredSave): boolean {
  if (!save || !history.continues(save)) return false;
  return tryReading(() => replay(history.world, save)).value !== undefined;
}

/** The games that are waiting, other than `current` and its earlier stages. */
export function unfinishedGames(saves: Saves, current?: History): StoredSave[] {
  return records(saves)
    .filter((record) => record.save?.state.ending !== "won" && !(current && holds(current, record)))
    .sort(byRelevance);
}

export interface OpenedGame {
  readonly name: string;
  readonly history: History;
  /** What the player should know about it. */
  readonly notes: readonly string[];
}

/**
 * Opens the first of `games` that fits the world. They all stay as they are.
 * @throws InputError if there is none.
 */
export function openFirst(saves: Saves, world: World, games: readonly StoredSave[]): OpenedGame {
  let passedOver: string | undefined;
  for (const { slot, name, isForeign } of games) {
    const { value, refusal } = tryReading(() => replay(world, decodeSave(saves.store.read(slot))));
    if (value) {
      const notes = [
        isForeign && "This game was begun in another copy of this world.",
        !value.isExact && "The world has changed, so your moves were replayed under its new rules.",
        passedOver,
      ].filter((note) => typeof note === "string");
      return { name, history: value.history, notes };
    }
    passedOver ??= `The game "${name}" is still kept, but it can't go on. ${refusal}`;
  }
  throw new InputError(passedOver ?? "There is no other unfinished game.");
}

/**
 * Removes the records that `history` continues. Until it is won, that means those before `own`, its
 * own record: two windows that close on the same moves must not each remove the other's.
 */
export function removeContinued(saves: Saves, history: History, own?: string): void {
  const length = ({ save }: StoredSave) => save?.actions.length ?? 0;
  const continued = records(saves)
    .filter((record) => !record.isForeign && holds(history, record))
    .sort((a, b) => length(a) - length(b) || dateOf(a) - dateOf(b) || (a.slot < b.slot ? -1 : 1));
  const end = continued.findIndex(({ slot }) => slot === own);
  const spent = history.state.ending === "won" ? continued : continued.slice(0, Math.max(end, 0));
  for (const { slot } of spent) saves.store.remove(slot);
}

/** Writes the record of the game in play. */
export class Autosave {
  readonly #saves: Saves;
  #slot: string | undefined;
  /** The game as it was last written, without and with its date. */
  #written: { game: string; text: string } | undefined;
  #isFailing = false;

  /** `slot` is that of a record to go on writing, for a game that two tabs share. */
  constructor(saves: Saves, slot?: string) {
    this.#saves = saves;
    this.#slot = slot;
  }

  /** There is none before the first action. */
  get slot(): string | undefined {
    return this.#slot;
  }

  /** Play goes on after a failure, so it is told in words, and only when the failures begin. */
  keep(history: History): string | undefined {
    const wasFailing = this.#isFailing;
    const warning = this.#try(() => this.#write(history));
    return wasFailing ? undefined : warning;
  }

  /**
   * Ends this record, so that the next game gets another. Only now are the records that it
   * continues removed, for until now `undo` could take their moves back. Gives any failure.
   */
  leave(history: History): string | undefined {
    const warning = this.#try(() => {
      // A record that is only in memory can't stand for those that are stored.
      if (!this.#write(history, true)) removeContinued(this.#saves, history, this.#slot);
    });
    this.#slot = this.#written = undefined;
    return warning;
  }

  /**
   * `isLast` writes even an unchanged record, in case another window has removed it.
   * Gives the store's warning.
   */
  #write(history: History, isLast = false): string | undefined {
    const saves = this.#saves;
    if (history.actions.length === 0) {
      if (this.#slot !== undefined) saves.store.remove(this.#slot);
      this.#slot = this.#written = undefined;
      return undefined;
    }
    const game = makeSave(history);
    const unchanged = game === this.#written?.game ? this.#written.text : undefined;
    if (unchanged && !isLast) return undefined;
    const text = unchanged ?? saves.textOf(history, { record: RECORD_FORMAT });
    this.#slot ??= this.#freshSlot();
    const warning = saves.store.write([[this.#slot, text]]);
    this.#written = { game, text };
    return warning;
  }

  #freshSlot(): string {
    const slot = `${UNFINISHED} ${freshSeed().slice(0, 4)}`;
    return this.#saves.find(slot) ? this.#freshSlot() : slot;
  }

  #try(work: () => void): string | undefined {
    try {
      work();
      this.#isFailing = false;
      return undefined;
    } catch (error) {
      if (!(error instanceof InputError || error instanceof WriteError)) throw error;
      this.#isFailing = true;
      return `This game is not being kept. ${error.message}`;
    }
  }
}
