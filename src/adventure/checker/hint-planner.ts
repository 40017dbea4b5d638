// What a hint is made from: a way to win from where the player stands, or the way back to one.
import type { Timeline } from "../play/history.ts";
import type { Action } from "../rules/action.ts";
import { allOutcomes } from "../rules/outcomes.ts";
import type { State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { Analysis } from "./analysis.ts";
import { Budget } from "./budget.ts";
import { WIN } from "./model/model.ts";
import { type Plan, shortestPlan } from "./plan/search.ts";
import { follow, labelsOf, shorten } from "./plan/shorten.ts";
import type { Assumptions } from "./translate/outcomes.ts";
import { translate } from "./translate/translate.ts";

export type Advice =
  | { readonly kind: "won" }
  /** These actions win from here. */
  | { readonly kind: "plan"; readonly actions: readonly Action[] }
  /** It is proved that the game can't be won. `undos` is missing if it could not be worked out. */
  | { readonly kind: "lost"; readonly undos?: number }
  /** It is proved that the world can't be won, even from the start. */
  | { readonly kind: "unwinnable" }
  | { readonly kind: "unknown" };

// The steps for each part of one piece of advice.
const NEARBY = 300_000;
const QUICK = 700_000;
const POLISH = 100_000;
const THOROUGH = 2_000_000;

export class HintPlanner {
  readonly #world: World;
  /** What to assume of the player, from the strictest to nothing. The first with a win is used. */
  readonly #assumptions: readonly Assumptions[];
  readonly #analyses = new Map<Assumptions, Analysis | undefined>();
  /**
   * The rest of the last plan is kept to while it works, so following advice can't go in circles.
   */
  #last: readonly number[] = [];

  constructor(world: World) {
    const outcomes = allOutcomes(world).map(({ outcome }) => outcome);
    const choices = (isMarked: boolean) => (isMarked ? [true, false] : [false]);
    this.#world = world;
    this.#assumptions = choices(outcomes.some(({ known }) => known)).flatMap((needsClues) =>
      choices(outcomes.some(({ unwise }) => unwise)).map((isWise) => ({ needsClues, isWise })),
    );
  }

  /** Advice for the last of `states`. */
  advise(states: Timeline): Advice {
    const state = states.at(-1);
    if (!state || state.ending === "won") return { kind: "won" };
    const actions = state.ending ? null : this.#actionsFrom(state);
    if (actions) return { kind: "plan", actions };
    if (actions === undefined) return { kind: "unknown" };

    // A game that can't be won stays so, and so binary search finds the last winnable state.
    let [winnable, firstLost] = [0, states.length - 1];
    while (winnable < firstLost) {
      const middle = (winnable + firstLost) >> 1;
      const plan = this.#search(
        this.#assumptions.at(-1) ?? {},
        states.at(middle) ?? state,
        THOROUGH,
      );
      if (plan === undefined) return { kind: "lost" };
      if (plan) winnable = middle + 1;
      else firstLost = middle;
    }
    return winnable === 0
      ? { kind: "unwinnable" }
      : { kind: "lost", undos: states.length - winnable };
  }

  #analysis(assumed: Assumptions): Analysis | undefined {
    if (!this.#analyses.has(assumed)) {
      const analyse = (budget: Budget) =>
        new Analysis(translate(this.#world, assumed, budget), [WIN], budget);
      this.#analyses.set(assumed, new Budget(2 * THOROUGH).attempt(analyse));
    }
    return this.#analyses.get(assumed);
  }

  /** Null if it is proved that there is no win, and undefined if that is not known. */
  #actionsFrom(state: State): Action[] | null | undefined {
    for (const assumed of this.#assumptions) {
      const analysis = this.#analysis(assumed);
      if (!analysis) return undefined;
      const { task, goal, translation } = analysis;
      const start = translation.encoding.encode(state);
      const isLast = assumed === this.#assumptions.at(-1);
      let plan =
        new Budget(NEARBY).attempt((budget) => shortestPlan(task, start, goal, budget)) ??
        follow(task, start, this.#last.slice(1), goal) ??
        follow(task, start, this.#last, goal);
      if (!plan) {
        const found = this.#search(assumed, state, isLast ? THOROUGH : 0);
        if (!found && isLast) return found;
        plan = found ? shorten(task, start, found, goal, new Budget(POLISH)) : undefined;
      }
      if (!plan) continue;
      this.#last = labelsOf(plan);
      return analysis.actionsOf(plan);
    }
    return undefined;
  }

  /** The planner, then the proof with `steps`, then the planner again among the winnable states. */
  #search(assumed: Assumptions, state: State, steps: number): Plan | null | undefined {
    const analysis = this.#analysis(assumed);
    if (!analysis) return undefined;
    const start = analysis.translation.encoding.encode(state);
    if (!analysis.mayReachGoal(start, new Budget(Infinity))) return null;
    const plan = new Budget(QUICK).attempt((budget) => analysis.findPlan(start, budget));
    if (plan) return plan;
    const space = new Budget(steps).attempt((budget) => {
      const found = analysis.stateSpace(start, budget);
      return found.canWin(start) ? found : null;
    });
    if (space === null) return null;
    const isDeadEnd = (each: typeof start) => space?.canWin(each) === false;
    return new Budget(steps).attempt((budget) => analysis.findPlan(start, budget, { isDeadEnd }));
  }
}
