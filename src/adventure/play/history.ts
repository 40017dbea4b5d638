// A game is its start plus its moves. Earlier states are kept for undo, but only at checkpoints:
// each may hold its own copy of a large inventory, and replaying finds those in between.
import { foldName } from "../../common/text.ts";
import type { Action, Step } from "../rules/action.ts";
import { type State, startState } from "../rules/state.ts";
import { step } from "../rules/step.ts";
import type { World } from "../rules/world.ts";

/** The states of a game from its start to now, read as one reads an array. */
export type Timeline = Pick<readonly State[], "length" | "at"> & Iterable<State>;

const CHECKPOINT_INTERVAL = 128;

const actionKey = (action: Action) => foldName(JSON.stringify(action, Object.keys(action).sort()));

export class History {
  readonly world: World;
  #state: State;
  readonly #actions: Action[] = [];
  readonly #checkpoints: State[];
  /** The states last found by replaying, from one checkpoint on. */
  #replayed: State[] = [];
  /** Room → the counts of actions after which the player stood there, oldest first. */
  readonly #stays = new Map<string, number[]>();

  constructor(world: World) {
    this.world = world;
    this.#state = startState(world);
    this.#checkpoints = [this.#state];
    this.#recordStay();
  }

  get state(): State {
    return this.#state;
  }

  /** One more than there are actions. Read it before the next action or undo. */
  get states(): Timeline {
    const length = this.#actions.length + 1;
    const after = (count: number) => this.#stateAfter(count);
    return {
      length,
      at: (index) =>
        index >= -length && index < length ? after((index + length) % length) : undefined,
      *[Symbol.iterator]() {
        for (let count = 0; count < length; count++) yield after(count);
      },
    };
  }

  get actions(): readonly Action[] {
    return this.#actions;
  }

  /** Each room visited, in order, as the state in which the player last saw it. */
  get lastVisits(): State[] {
    return [...this.#stays.values()].map((stays) => this.#stateAfter(stays.at(-1) ?? 0));
  }

  hasVisited(room: string): boolean {
    return this.#stays.has(room);
  }

  /** Whether this game starts with all the actions of `earlier`, and so holds all its progress. */
  continues(earlier: Pick<History, "actions">): boolean {
    return earlier.actions.every((action, at) => {
      const own = this.#actions[at];
      return own && actionKey(own) === actionKey(action);
    });
  }

  play(action: Action): Step {
    const result = step(this.world, this.#state, action);
    this.#state = result.state;
    this.#actions.push(action);
    if (this.#actions.length % CHECKPOINT_INTERVAL === 0) this.#checkpoints.push(result.state);
    this.#recordStay();
    return result;
  }

  /** Takes back the last action and gives it, if there is one. */
  undo(): Action | undefined {
    const count = this.#actions.length;
    if (count === 0) return undefined;
    const stays = this.#stays.get(this.#state.room) ?? [];
    stays.pop();
    if (stays.length === 0) this.#stays.delete(this.#state.room);
    if (count % CHECKPOINT_INTERVAL === 0) this.#checkpoints.pop();
    this.#state = this.#stateAfter(count - 1);
    this.#replayed.length = ((count - 1) % CHECKPOINT_INTERVAL) + 1;
    return this.#actions.pop();
  }

  #stateAfter(count: number): State {
    if (count === this.#actions.length) return this.#state;
    const offset = count % CHECKPOINT_INTERVAL;
    const start = count - offset;
    const checkpoint = this.#checkpoints[start / CHECKPOINT_INTERVAL] as State;
    if (this.#replayed[0] !== checkpoint) this.#replayed = [checkpoint];
    for (const action of this.#actions.slice(start + this.#replayed.length - 1, count)) {
      this.#replayed.push(step(this.world, this.#replayed.at(-1) as State, action).state);
    }
    return this.#replayed[offset] as State;
  }

  #recordStay(): void {
    const stays = this.#stays.get(this.#state.room) ?? [];
    stays.push(this.#actions.length);
    this.#stays.set(this.#state.room, stays);
  }
}
