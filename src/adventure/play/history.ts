// A game is its start plus its moves. Each state along the way is kept, for undo.
import type { Action, Step } from "../rules/action.ts";
import { type State, startState } from "../rules/state.ts";
import { step } from "../rules/step.ts";
import type { World } from "../rules/world.ts";

export class History {
  readonly world: World;
  readonly #start: State;
  readonly #actions: Action[] = [];
  readonly #states: State[] = [];
  /** Room → the states in which the player stood there, oldest first. */
  readonly #stays = new Map<string, State[]>();

  constructor(world: World) {
    this.world = world;
    this.#start = startState(world);
    this.#record(this.#start);
  }

  get state(): State {
    return this.#states.at(-1) ?? this.#start;
  }

  /** From the start to now: one more than there are actions. */
  get states(): readonly State[] {
    return this.#states;
  }

  get actions(): readonly Action[] {
    return this.#actions;
  }

  /** Each room visited, in order, as the state in which the player last saw it. */
  get lastVisits(): State[] {
    return [...this.#stays.values()].flatMap((stays) => stays.slice(-1));
  }

  hasVisited(room: string): boolean {
    return this.#stays.has(room);
  }

  play(action: Action): Step {
    const result = step(this.world, this.state, action);
    this.#actions.push(action);
    this.#record(result.state);
    return result;
  }

  /** Takes back the last action and gives it, if there is one. */
  undo(): Action | undefined {
    if (this.#actions.length === 0) return undefined;
    const { room } = this.state;
    const stays = this.#stays.get(room) ?? [];
    stays.pop();
    if (stays.length === 0) this.#stays.delete(room);
    this.#states.pop();
    return this.#actions.pop();
  }

  #record(state: State): void {
    const stays = this.#stays.get(state.room) ?? [];
    stays.push(state);
    this.#stays.set(state.room, stays);
    this.#states.push(state);
  }
}
