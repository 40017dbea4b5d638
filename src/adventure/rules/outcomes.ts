// Choosing one outcome from a list, and carrying it out.
import { foldName } from "../../common/text.ts";
import type { GameEvent, Step, VerbAction } from "./action.ts";
import type { Outcome } from "./script.ts";
import { currentRoom, HERE, holds, isInReach, type State, withItemAt } from "./state.ts";
import type { World } from "./world.ts";

/** The parts of a command that choose among a verb's outcomes. */
type Wording = Pick<VerbAction, "with" | "about">;

/** Whether `phrase` ends in the whole word or words `ending`. */
export function endsIn(phrase: string, ending: string): boolean {
  return ` ${foldName(phrase)}`.endsWith(` ${foldName(ending)}`);
}

function fits(outcome: Outcome, { with: second, about }: Wording): boolean {
  if (second !== undefined) return outcome.with === second;
  return outcome.about?.some((word) => about !== undefined && endsIn(about, word)) ?? true;
}

export function firstThatApplies(
  world: World,
  state: State,
  outcomes: readonly Outcome[] = [],
  wording: Wording = {},
): Outcome | undefined {
  return outcomes.find(
    (outcome) =>
      !state.spent.has(outcome) &&
      fits(outcome, wording) &&
      (outcome.with === undefined || isInReach(world, state, outcome.with)) &&
      holds(world, state, outcome.if),
  );
}

function applyChanges(world: World, before: State, outcome: Outcome): State {
  let state = outcome.once ? { ...before, spent: new Set(before.spent).add(outcome) } : before;
  for (const { item, to } of outcome.move ?? []) {
    state = withItemAt(world, state, item, to === HERE ? state.room : to);
  }
  if (outcome.set || outcome.clear) {
    const flags = new Set(state.flags);
    for (const flag of outcome.set ?? []) flags.add(flag);
    for (const flag of outcome.clear ?? []) flags.delete(flag);
    state = { ...state, flags };
  }
  for (const { counter, amount } of outcome.add ?? []) {
    const sum = (state.counters.get(counter) ?? 0) + amount;
    const value = Math.max(0, Math.min(sum, world.counters.get(counter) ?? 0));
    state = { ...state, counters: new Map(state.counters).set(counter, value) };
  }
  return state;
}

export function carryOut(world: World, before: State, outcome: Outcome): Step {
  const state = applyChanges(world, before, outcome);
  const said: GameEvent[] = outcome.say ? [{ kind: "said", text: outcome.say }] : [];
  const lastWords = outcome.win ?? outcome.lose;
  if (lastWords !== undefined) {
    const ending = outcome.win === undefined ? "lost" : "won";
    return { state: { ...state, ending }, events: [...said, { kind: ending, text: lastWords }] };
  }
  if (outcome.go === undefined) return { state, events: said };
  const arrival = arrive(world, state, outcome.go);
  return { state: arrival.state, events: [...said, ...arrival.events] };
}

/** The room is described as the player finds it, and its contents as `enter` leaves them. */
export function arrive(world: World, before: State, room: string): Step {
  const found = { ...before, room };
  const outcome = firstThatApplies(world, found, currentRoom(world, found).enter);
  const { state, events } = outcome
    ? carryOut(world, found, outcome)
    : { state: found, events: [] };
  const settled: GameEvent[] = state.ending ? [] : [{ kind: "settled", state }];
  return { state, events: [{ kind: "arrived", state: found }, ...events, ...settled] };
}
