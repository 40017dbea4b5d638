// The shortest win, by breadth-first search of single actions. Only what is dead at the start is
// left out, which keeps every length as it is.
import type { Action } from "../rules/action.ts";
import { type State, startState } from "../rules/state.ts";
import { step } from "../rules/step.ts";
import { isUnchanged } from "./attempt.ts";
import type { Budget } from "./budget.ts";
import { knowing, may } from "./claims.ts";
import { Groups } from "./groups.ts";
import type { Liveness } from "./liveness.ts";
import type { Rule, Rulebook } from "./rulebook.ts";
import { zoneAround } from "./zone.ts";

/** What each state costs, so that a budget stands for a number of states. */
export const STEPS_PER_STATE = 100;

interface Trail {
  readonly action: Action;
  readonly earlier: Trail | undefined;
}

/** Null if there is no win. */
export function shortestWin(book: Rulebook, liveness: Liveness, budget: Budget): Action[] | null {
  const { world } = book;
  const rulesIn = new Groups<string | undefined, Rule>();
  for (const rule of liveness.rules) rulesIn.add(rule.room, rule);
  const keyOf = (state: State) =>
    `${book.numberOf(state.room)};${book.keyOf(state, liveness.variables)}`;

  const start = startState(world);
  const met = new Set([keyOf(start)]);
  let layer: { state: State; trail: Trail | undefined }[] = [{ state: start, trail: undefined }];
  while (layer.length > 0) {
    const next: typeof layer = [];
    for (const { state, trail: earlier } of layer) {
      const known = knowing(world, state);
      const rules = [...rulesIn.get(state.room), ...rulesIn.get(undefined)];
      const worthTrying = rules.filter(({ needs }) => may(needs, true, known, state.room));
      for (const action of new Set(worthTrying.flatMap((rule) => rule.action ?? []))) {
        const after = step(world, state, action).state;
        if (isUnchanged(state, after)) continue;
        if (after.ending === "won") return actionsOf({ action, earlier });
        const key = keyOf(after);
        if (after.ending || met.has(key)) continue;
        budget.spend(STEPS_PER_STATE, 200 + key.length);
        met.add(key);
        next.push({ state: after, trail: { action, earlier } });
      }
    }
    layer = next;
  }
  return null;
}

function actionsOf(last: Trail): Action[] {
  const backwards: Action[] = [];
  for (let trail: Trail | undefined = last; trail; trail = trail.earlier)
    backwards.push(trail.action);
  return backwards.reverse();
}

/** A floor on how many states the world has: the spreads of the zone around a reachable `state`. */
export function statesAtLeast(book: Rulebook, liveness: Liveness, state: State): number {
  const { rooms, loose } = zoneAround(book, liveness, state);
  const inHand = liveness.isCrowded ? 0 : 1;
  return [...loose.values()].reduce((count, { length }) => count * (length + inHand), rooms.length);
}
