// A game in the page, and the turns told so far. It is kept after every turn, and retold on return.

import type { Hint } from "../../adventure/play/game.ts";
import { Game, type Reply } from "../../adventure/play/game.ts";
import { History } from "../../adventure/play/history.ts";
import type { OwnedSaves } from "../../adventure/play/owned-saves.ts";
import { type Message, message } from "../../adventure/play/wording.ts";
import { tryReading } from "../parts/form.tsx";
import { forget, keep, recall } from "../shell/storage.ts";
import type { Playable } from "./shipped.ts";
import { storedSaves } from "./stored-saves.ts";

/** Older turns leave the page, so that a long game stays quick. */
const MAX_TURNS = 200;

/** A line that was typed or tapped, with its reply. It may have played any number of actions. */
export interface StoryTurn {
  readonly id: number;
  readonly command: string | undefined;
  readonly messages: readonly Message[];
}

export class Story {
  readonly game: Game;
  readonly saves: OwnedSaves;
  readonly #gameKey: string;
  /** What storage held when this tab last read or wrote it. */
  #kept: string | undefined;
  #lastId = 0;
  turns: readonly StoryTurn[] = [];

  constructor(playable: Playable) {
    this.#gameKey = playable.gameKey;
    this.saves = storedSaves(playable);
    this.game = new Game(playable.world, { saves: this.saves });
    this.#reopen();
  }

  /** Two tabs play one game, or each would overwrite the other's moves. */
  catchUp(): void {
    if (recall(this.#gameKey) !== this.#kept) this.#reopen();
  }

  /** Plays a typed line. */
  send(line: string): Reply {
    this.catchUp();
    return this.#record(line, this.game.play(line));
  }

  /** Plays the command that a button stands for. */
  tap(command: string): Reply {
    this.catchUp();
    return this.#record(command, this.game.perform(command));
  }

  /** Ends the last turn with the hint that it was waiting for. */
  tellHint(hint: Hint): void {
    if (!this.game.awaitsHint) return;
    const last = this.turns.at(-1) as StoryTurn;
    const messages = [...last.messages, ...this.game.resume(hint).messages];
    this.turns = this.turns.with(-1, { ...last, messages });
    this.#keep();
  }

  #record(command: string, reply: Reply): Reply {
    if (reply.messages.length > 0 || this.game.awaitsHint) this.#add(command, reply.messages);
    this.#keep();
    return reply;
  }

  #keep(): void {
    this.#kept = this.game.count > 0 ? this.game.save() : undefined;
    if (this.#kept) keep(this.#gameKey, this.#kept);
    else forget(this.#gameKey);
  }

  #add(command: string | undefined, messages: readonly Message[]): void {
    // A turn is empty if the player moved on before its hint came.
    const earlier = this.turns.filter((turn) => turn.messages.length > 0);
    this.turns = [...earlier.slice(1 - MAX_TURNS), { id: ++this.#lastId, command, messages }];
  }

  #reopen(): void {
    const { game } = this;
    const save = recall(this.#gameKey);
    this.#kept = save;
    this.turns = [];
    game.takeUp(new History(game.world));
    this.#add(undefined, game.scene());
    const { refusal } = tryReading(() => save !== undefined && game.restore(save));
    if (refusal) {
      this.#add(undefined, [
        message("aside", `This is a new game, as the last cannot go on. ${refusal}`),
      ]);
    }
    for (const { command, messages } of game.retell(MAX_TURNS)) this.#add(command, messages);
  }
}
