// One turn as it unfolds: carrying out outcomes, arriving in rooms, and the end of the turn.
import type { Item } from "../item.ts";
import type { GameEvent, Refusal } from "./action.ts";
import { holds, isDark } from "./conditions.ts";
import { type Effect, effectsOf } from "./effects.ts";
import { firstThatApplies } from "./outcomes.ts";
import { filledIn } from "./placeholders.ts";
import { withItemAt } from "./places.ts";
import type { Outcome, Timer } from "./script.ts";
import { currentRoom, type State, withItemState } from "./state.ts";
import type { World } from "./world.ts";

/** It lives for one call of `step`. `state` is replaced as things happen, never changed. */
export class Turn {
  readonly world: World;
  state: State;
  readonly events: GameEvent[] = [];
  /** The timers started in this turn, which do not count down until the next. */
  readonly #started: string[] = [];
  /** The state in which the player last learnt whether the room is dark. */
  #lastSeen: State;

  constructor(world: World, before: State) {
    this.world = world;
    this.state = { ...before, count: before.count + 1 };
    this.#lastSeen = before;
  }

  tell(event: GameEvent): void {
    this.events.push(event);
  }

  say(text: string): void {
    this.tell({ kind: "said", text: filledIn(this.world, this.state, text) });
  }

  refuse(item: Item, why: Refusal): void {
    this.tell({ kind: "refused", item, why });
  }

  /** Carries out the first of `outcomes` that applies, and gives it. */
  tryOutcomes(outcomes: readonly Outcome[] | undefined, complements = {}): Outcome | undefined {
    const outcome = firstThatApplies(this.world, this.state, outcomes, complements);
    if (!outcome) return undefined;
    this.tell({ kind: "fired", outcome, state: this.state });
    for (const effect of effectsOf(outcome)) this.state = this.#after(effect);
    return outcome;
  }

  /** The room is described as the player finds it, and its contents as `enter` leaves them. */
  arrive(room: string): void {
    this.state = { ...this.state, room };
    this.#lastSeen = this.state;
    this.tell({ kind: "arrived", state: this.state });
    this.tryOutcomes(currentRoom(this.world, this.state).enter);
    if (!this.state.ending) this.tell({ kind: "settled", state: this.state });
  }

  /** What follows the player's action: the timers in order, and then the rules of `every`. */
  end(): void {
    this.#noticeLight();
    for (const timer of this.world.timers.values()) if (!this.state.ending) this.#tick(timer);
    for (const rule of this.world.every) if (!this.state.ending) this.tryOutcomes(rule);
    this.#noticeLight();
  }

  #tick(timer: Timer): void {
    const had = this.state.timers.get(timer.name);
    if (had === undefined || this.#started.includes(timer.name)) return;
    if (!holds(this.world, this.state, timer.while)) return;
    const left = had - 1;
    this.state = withTimer(this.state, timer.name, left);
    const warning = timer.warn.get(left);
    if (warning) this.say(warning);
    if (left > 0) return;
    this.tell({ kind: "ran-out", timer });
    this.tryOutcomes(timer.outcomes);
  }

  #noticeLight(): void {
    const { world, state } = this;
    if (state.ending || state === this.#lastSeen) return;
    const dark = isDark(world, state);
    if (dark !== isDark(world, this.#lastSeen))
      this.tell({ kind: dark ? "darkened" : "lit", state });
    this.#lastSeen = state;
  }

  /**
   * The state after one effect. Having a result makes the compiler check that no kind is missed.
   */
  #after(effect: Effect): State {
    const { world, state } = this;
    switch (effect.kind) {
      case "spend":
        return { ...state, spent: new Set(state.spent).add(effect.outcome) };
      case "move":
        return withItemAt(world, state, effect.item, effect.to);
      case "make":
        return withItemState(world, state, effect.item, effect.state);
      case "set":
        return { ...state, flags: new Set([...state.flags, ...effect.flags]) };
      case "clear": {
        const flags = new Set(state.flags);
        for (const flag of effect.flags) flags.delete(flag);
        return { ...state, flags };
      }
      case "add": {
        const sum = (state.counters.get(effect.counter) ?? 0) + effect.amount;
        const value = Math.max(0, Math.min(sum, world.counters.get(effect.counter) ?? 0));
        return { ...state, counters: new Map(state.counters).set(effect.counter, value) };
      }
      case "stop":
        return withTimer(state, effect.timer, 0);
      case "start":
        this.#started.push(effect.timer);
        return withTimer(state, effect.timer, world.timers.get(effect.timer)?.turns ?? 0);
      case "score":
        if (state.awards.has(effect.award)) return state;
        this.tell({ kind: "scored", points: effect.award.points });
        return { ...state, awards: new Set(state.awards).add(effect.award) };
      case "say":
        this.say(effect.text);
        return state;
      case "win":
      case "lose": {
        const ending = effect.kind === "win" ? "won" : "lost";
        this.tell({ kind: ending, text: filledIn(world, state, effect.text) });
        return { ...state, ending };
      }
      case "go":
        this.arrive(effect.room);
        return this.state;
      case "continue":
        // `step` reads `outcome.continue`, and applies the action's usual effect itself.
        return state;
    }
  }
}

/** A timer with no turns left is stopped. */
function withTimer(state: State, timer: string, left: number): State {
  const timers = new Map(state.timers);
  if (left > 0) timers.set(timer, left);
  else timers.delete(timer);
  return { ...state, timers };
}
