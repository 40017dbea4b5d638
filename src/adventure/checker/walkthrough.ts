// A good way to win, from the positions. It is not proved shortest.
import type { Action } from "../rules/action.ts";
import { type State, startState } from "../rules/state.ts";
import { step } from "../rules/step.ts";
import type { World } from "../rules/world.ts";
import type { Position } from "./atlas.ts";
import { isUnchanged } from "./attempt.ts";
import { type Budget, withinBudget } from "./budget.ts";
import { errandsFor } from "./errand.ts";
import { Guide } from "./guide.ts";
import type { Rulebook } from "./rulebook.ts";
import type { Survey } from "./survey.ts";

/** At each position, it runs the nearest errand that brings a win closer. */
export function walkthroughIn({ moves, start, movesToWin }: Survey): Action[] | undefined {
  if (!movesToWin.has(start)) return undefined;
  const { book } = moves.atlas;
  const distance = (position: Position | undefined) => (position ? movesToWin.get(position) : 0);
  const legs: (readonly Action[])[] = [];
  let state = startState(book.world);
  for (let position: Position | undefined = start; position; ) {
    const wanted = (distance(position) ?? 0) - 1;
    const onward = moves.knownFrom(position).filter(({ to }) => distance(to) === wanted);
    const [errand] = errandsFor(book, position, onward, state);
    legs.push(errand?.actions ?? []);
    state = errand?.after ?? state;
    position = errand?.move.to;
  }
  return legs.flat();
}

/** The way that the hints lead. It has less to and fro than a search that took shortcuts. */
export function guidedWalkthrough(book: Rulebook, budget: Budget): Action[] | undefined {
  const guide = new Guide(book, budget, 0);
  const legs: (readonly Action[])[] = [];
  for (let state = startState(book.world); !state.ending; ) {
    const errand = guide.nextErrand(state);
    if (!errand) return undefined;
    legs.push(errand.actions);
    state = errand.after;
  }
  return legs.flat();
}

/** Cuts out each stretch that ends in the room where it began, if the win does not need it. */
export function trimmed(world: World, walkthrough: readonly Action[], budget: Budget): Action[] {
  let actions = [...walkthrough];
  withinBudget(() => {
    let states = statesAlong(world, actions);
    // Going backward, a detour is gone before the things that were fetched for it are looked at.
    for (let from = actions.length - 1; from >= 0; from--) {
      const state = states[from];
      budget.spend((actions.length - from) / 16);
      const to = states.findLastIndex(
        ({ room }, at) =>
          at > from && room === state?.room && wins(world, state, actions.slice(at), budget),
      );
      if (to < 0) continue;
      actions = actions.toSpliced(from, to - from);
      states = statesAlong(world, actions);
      budget.spend(actions.length);
    }
  });
  return actions;
}

/** From the start to the end: one more than there are actions. */
export function statesAlong(world: World, actions: readonly Action[]): State[] {
  let state = startState(world);
  const states = [state];
  for (const action of actions) {
    state = step(world, state, action).state;
    states.push(state);
  }
  return states;
}

/** Whether each action does something, and the last one wins. */
function wins(world: World, start: State, actions: readonly Action[], budget: Budget): boolean {
  let state = start;
  for (const action of actions) {
    budget.spend(1);
    const next = step(world, state, action).state;
    if (isUnchanged(state, next)) return false;
    state = next;
  }
  return state.ending === "won";
}
