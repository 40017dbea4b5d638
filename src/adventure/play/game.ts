// The game that every front end drives: a program, the terminal and the page.
import type { Inventory } from "../inventory.ts";
import type { Item } from "../item.ts";
import type { Room } from "../room.ts";
import { itemsInSight } from "../rules/scope.ts";
import { currentRoom, type State } from "../rules/state.ts";
import { step } from "../rules/step.ts";
import type { World } from "../rules/world.ts";
import type { History } from "./history.ts";
import { narrate } from "./narration.ts";
import { lineFor, type Offer, Offers } from "./offers.ts";
import type { Played } from "./perform.ts";
import { makeSave, parseSave } from "./save-file.ts";
import { type Hint, Session, type SessionOptions } from "./session.ts";
import { type View, viewOf } from "./view.ts";
import { asPlainText, type Message } from "./wording.ts";

/** What came of a line. */
export interface Reply {
  /** The messages as plain text. */
  readonly text: string;
  readonly messages: readonly Message[];
  /** The actions that it played, in order. A command about the game plays none. */
  readonly played: readonly Played[];
}

/** A game in progress. `startGame` makes one. */
export class Game {
  readonly world: World;
  /** The title, the introduction and the first room. */
  readonly opening: string;
  readonly #session: Session;

  /** @internal */
  constructor(world: World, options: SessionOptions = {}) {
    this.world = world;
    this.#session = new Session(world, options);
    this.opening = asPlainText(this.scene());
  }

  /**
   * The title, the introduction if no action has been taken, and the room that the player is in.
   */
  scene(): Message[] {
    return this.#session.opening();
  }

  /** Plays a line as the terminal would, and gives the reply. Typed saves stay in memory. */
  send(line: string): string {
    return this.play(line).text;
  }

  /** As `send`, with the reply as data. */
  play(line: string): Reply {
    return this.#reply(this.#session.send(line));
  }

  /** Plays exactly one command, as from a button. It is never taken as the answer to a question. */
  perform(command: string): Reply {
    return this.#reply(this.#session.perform(command));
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
    return currentRoom(this.world, this.#session.state);
  }

  /** What lies in the room now, scenery included. Nothing, in the dark. */
  get itemsHere(): readonly Item[] {
    return itemsInSight(this.world, this.#session.state);
  }

  /** What the player carries. */
  get inventory(): Inventory {
    return this.#session.state.inventory;
  }

  /** What the player can see now. Looking at it takes no action. */
  view(): View {
    return viewOf(this.#session);
  }

  /** What is worth trying on the thing of this `name` or, with none, in the room. */
  offers(name?: string): Offer[] {
    const { state } = this.#session;
    if (state.ending) return [];
    const offers = new Offers(this.world, state);
    return name === undefined ? offers.inRoom() : offers.onItem(name);
  }

  /** The lines that Tab may turn `line` into. */
  complete(line: string): string[] {
    return this.#session.complete(line);
  }

  /** Both the nudge and the next command, unless the world gives no hints. */
  hint(): Hint | undefined {
    return this.#session.hint();
  }

  /** The game so far, as the text of a save file. */
  save(): string {
    return makeSave(this.history);
  }

  /** @throws InputError, leaving this game as it was, if the save does not fit the world. */
  restore(save: string): void {
    this.takeUp(parseSave(this.world, save));
  }

  /** @internal */
  get history(): History {
    return this.#session.history;
  }

  /** Unlike `status`, this also tells of quitting a game that is lost. @internal */
  get hasQuit(): boolean {
    return this.#session.hasQuit;
  }

  /** @internal */
  takeUp(history: History): void {
    this.#session.takeUp(history);
  }

  /**
   * Without an adviser, a line stops at `hint`. The front end finds one in its own time, and
   * passes it to `resume`.
   * @internal
   */
  get awaitsHint(): boolean {
    return this.#session.awaitsHint;
  }

  /** @internal */
  resume(hint: Hint): Reply {
    return this.#reply(this.#session.resume(hint));
  }

  /**
   * The last `most` actions, each with a command for it and what the player was told.
   * @internal
   */
  retell(most: number): { command: string; messages: Message[] }[] {
    const { world, actions, states } = this.history;
    return actions.slice(-most).map((action, at, { length }) => {
      const before = states.at(at - length - 1) as State;
      const messages = narrate(world, action, step(world, before, action));
      return { command: lineFor(world, before, action), messages };
    });
  }

  #reply(messages: readonly Message[]): Reply {
    return { text: asPlainText(messages), messages, played: this.#session.played };
  }
}
