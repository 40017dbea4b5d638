// The library's view of a session: plain text in and out, and the state kept opaque.

import type { Inventory } from "../inventory.ts";
import type { Item } from "../item.ts";
import type { Room } from "../room.ts";
import { itemsInSight } from "../rules/scope.ts";
import { currentRoom } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { adviserFor } from "./hints.ts";
import { makeSave, parseSave } from "./save-file.ts";
import { Session } from "./session.ts";
import { asPlainText } from "./wording.ts";

/** A game in progress. `startGame` makes one. */
export class Game {
  /** The title, the introduction and the first room. */
  readonly opening: string;
  readonly #session: Session;

  constructor(world: World) {
    this.#session = new Session(world, { adviser: adviserFor(world) });
    this.opening = asPlainText(this.#session.opening());
  }

  /** Plays a line as the terminal would, and gives the reply. Typed saves stay in memory. */
  send(line: string): string {
    return asPlainText(this.#session.send(line));
  }

  /** It is `quit` only until the next line is sent. */
  get status(): "playing" | "won" | "lost" | "quit" {
    return this.#session.state.ending ?? (this.#session.hasQuit ? "quit" : "playing");
  }

  /** The number of actions taken. */
  get count(): number {
    return this.#session.state.count;
  }

  /** Where the player is. */
  get room(): Room {
    return currentRoom(this.#session.world, this.#session.state);
  }

  /** What lies in the room now, scenery included. Nothing, in the dark. */
  get itemsHere(): readonly Item[] {
    return itemsInSight(this.#session.world, this.#session.state);
  }

  /** What the player carries. */
  get inventory(): Inventory {
    return this.#session.state.inventory;
  }

  /** The game so far, as the text of a save file. */
  save(): string {
    return makeSave(this.#session.history);
  }

  /** @throws InputError, leaving this game as it was, if the save does not fit the world. */
  restore(save: string): void {
    this.#session.takeUp(parseSave(this.#session.world, save));
  }
}
