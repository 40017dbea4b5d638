// A game and the turns told so far. It is kept after every turn, and retold from its actions.

import type { Command } from "../../adventure/parser/command.ts";
import { commandToward } from "../../adventure/parser/phrase.ts";
import { History } from "../../adventure/play/history.ts";
import { narrate } from "../../adventure/play/narration.ts";
import type { OwnedSaves } from "../../adventure/play/owned-saves.ts";
import { makeSave, parseSave } from "../../adventure/play/save-file.ts";
import { Session } from "../../adventure/play/session.ts";
import { type Message, message } from "../../adventure/play/wording.ts";
import type { State } from "../../adventure/rules/state.ts";
import { step } from "../../adventure/rules/step.ts";
import { tryReading } from "../parts/form.tsx";
import { keep, recall } from "../shell/storage.ts";
import type { Playable } from "./shipped.ts";
import { storedSaves } from "./stored-saves.ts";

/** Older turns leave the page, so that a long game stays quick. */
const MOST_TURNS = 200;

export interface Turn {
  readonly id: number;
  readonly command: string | undefined;
  readonly messages: readonly Message[];
}

export class Story {
  readonly session: Session;
  readonly saves: OwnedSaves;
  readonly #gameKey: string;
  /** What storage held when this tab last read or wrote it. */
  #kept: string | undefined;
  turns: readonly Turn[] = [];
  /** The command that the last turn's hint gave, if it was blunt. */
  suggestion: string | undefined;
  /** The hint that the last turn asked for, until it is told. */
  hintWanted: { save: string; blunt: boolean } | undefined;

  constructor(playable: Playable) {
    this.#gameKey = playable.gameKey;
    this.saves = storedSaves(playable);
    this.session = new Session(playable.world, {
      saves: this.saves,
      adviser: (_states, blunt) => {
        // Finding a hint may take a while, so a worker does it, and `tellHint` follows.
        this.hintWanted = { save: makeSave(this.session.history), blunt };
        return "";
      },
    });
    this.#resume();
  }

  /** Two tabs play one game, or each would overwrite the other's moves. */
  catchUp(): void {
    if (recall(this.#gameKey) !== this.#kept) this.#resume();
  }

  /** Plays `line` or, if it is given, the `command` for which `line` stands. Gives the reply. */
  send(line: string, command?: Command): Message[] {
    this.catchUp();
    this.hintWanted = this.suggestion = undefined;
    const messages = command ? this.session.run(command) : this.session.send(line);
    if (messages.length > 0) this.#add(line, messages);
    const { history, state } = this.session;
    this.#kept = state.count > 0 ? makeSave(history) : undefined;
    keep(this.#gameKey, this.#kept ?? null);
    return messages;
  }

  /** A tap is a command of its own, never the answer to an open question. */
  tap(line: string, command?: Command): Message[] {
    // A blank line cancels the question.
    if (this.session.question) this.session.send("");
    return this.send(line, command);
  }

  tellHint(hint: string): void {
    this.hintWanted = undefined;
    this.suggestion = /Try: (.+)$/.exec(hint)?.[1];
    const last = this.turns.at(-1) as Turn;
    this.turns = this.turns.with(-1, {
      ...last,
      messages: [...last.messages, message("prose", hint)],
    });
  }

  #add(command: string | undefined, messages: readonly Message[]): void {
    const id = (this.turns.at(-1)?.id ?? 0) + 1;
    const shown = messages.filter(({ kind, text, term }) => kind !== "title" && (text || term));
    // A turn is empty if the player moved on before its hint came.
    const earlier = this.turns.filter((turn) => turn.messages.length > 0);
    this.turns = [...earlier.slice(1 - MOST_TURNS), { id, command, messages: shown }];
  }

  #resume(): void {
    const { world } = this.session;
    const save = recall(this.#gameKey);
    this.#kept = save;
    this.hintWanted = this.suggestion = undefined;
    this.turns = [];
    this.session.takeUp(new History(world));
    this.#add(undefined, this.session.opening());
    if (save === undefined) return;
    const { value: history = new History(world), refusal } = tryReading(() =>
      parseSave(world, save),
    );
    if (refusal) {
      this.#add(undefined, [
        message("aside", `This is a new game, as the last cannot go on. ${refusal}`),
      ]);
    }
    this.session.takeUp(history);
    history.actions.forEach((action, at) => {
      if (at < history.actions.length - MOST_TURNS) return;
      const before = history.states.at(at) as State;
      this.#add(
        commandToward(world, before, action),
        narrate(world, action, step(world, before, action)),
      );
    });
  }
}
