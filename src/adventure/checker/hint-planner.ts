// What a hint is made from: a way to win from where the player stands, or the way back to one.
import type { Action } from "../rules/action.ts";
import { allOutcomes } from "../rules/outcomes.ts";
import type { State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { Analysis } from "./analysis.ts";
import { Budget } from "./budget.ts";
import type { Valuation } from "./model/formula.ts";
import { memoized } from "./model/memoized.ts";
import { WIN } from "./model/model.ts";
import { errandsOf, follow } from "./plan/errands.ts";
import { type Plan, shortestPlan } from "./plan/search.ts";
import { shorten } from "./plan/shorten.ts";
import type { Assumptions } from "./translate/outcomes.ts";
import { translate } from "./translate/translate.ts";

export type Advice =
  | { readonly kind: "won" }
  /** These actions win from here. */
  | { readonly kind: "plan"; readonly actions: readonly Action[] }
  /**
   * `lost` is proved, and `unknown` means that no win was found. After `undos`, one is known.
   * That is the fewest undos too, unless a search on the way there ran out of steps.
   */
  | { readonly kind: "lost" | "unknown"; readonly undos?: number | undefined }
  /** It is proved that the world can't be won, even from the start. */
  | { readonly kind: "unwinnable" };

/** The states of a game, from its start. */
interface Timeline {
  readonly length: number;
  at(index: number): State | undefined;
}

// The steps for each part of one piece of advice.
const NEARBY = 300_000;
const POLISH = 150_000;
const QUICK = 200_000;
const USUAL = 1_000_000;
const THOROUGH = 2_000_000;
const TRANSLATING = 4_000_000;

export class HintPlanner {
  readonly #world: World;
  /** What to assume of the player, from the strictest to nothing. The first with a win is used. */
  readonly #assumptions: readonly Assumptions[];
  /** The last plan is kept to while it works, so following advice can't go in circles. */
  #last: { analysis: Analysis; start: Valuation; plan: Plan } | undefined;

  constructor(world: World) {
    const outcomes = allOutcomes(world).map(({ outcome }) => outcome);
    const choices = (isMarked: boolean) => (isMarked ? [true, false] : [false]);
    this.#world = world;
    this.#assumptions = choices(outcomes.some(({ known }) => known)).flatMap((needsClues) =>
      choices(outcomes.some(({ unwise }) => unwise)).map((isWise) => ({ needsClues, isWise })),
    );
  }

  readonly #analysis = memoized((assumed: Assumptions) =>
    new Budget(TRANSLATING).attempt(
      (budget) => new Analysis(translate(this.#world, assumed, budget), [WIN], budget),
    ),
  );

  /** The game as it is. */
  get #real(): Analysis | undefined {
    return this.#analysis(this.#assumptions.at(-1) as Assumptions);
  }

  /** Advice for the last of `states`. */
  advise(states: Timeline): Advice {
    const state = states.at(-1);
    if (!state || state.ending === "won") return { kind: "won" };
    const actions = state.ending ? null : this.#actionsFrom(state);
    if (actions) return { kind: "plan", actions };
    const undos = this.#undosToSafety(states);
    if (actions === undefined) return { kind: "unknown", undos };
    const isHopeless = !undos && (states.length === 1 || this.#isLost(states.at(0) as State));
    return isHopeless ? { kind: "unwinnable" } : { kind: "lost", undos };
  }

  /** Null if it is proved that there is no win, and undefined if that is not known. */
  #actionsFrom(state: State): Action[] | null | undefined {
    const [strictest] = this.#assumptions as [Assumptions];
    const { analysis = this.#analysis(strictest), rest } = this.#restOfPlan(state) ?? {};
    const first = this.#planFrom(state, analysis, USUAL, rest);
    if (first) return first;
    if (this.#isLost(state)) return null;
    for (const assumed of this.#assumptions) {
      const actions = this.#planFrom(state, this.#analysis(assumed), THOROUGH);
      if (actions) return actions;
    }
    return undefined;
  }

  /** What is left of the last plan, if the player is still on it. */
  #restOfPlan(state: State) {
    if (!this.#last) return undefined;
    const { analysis, start, plan } = this.#last;
    const now = analysis.translation.encoding.encode(state);
    const done = plan.findLastIndex((_, at) =>
      analysis.task.isSame(plan[at - 1]?.state ?? start, now),
    );
    return done < 0 ? undefined : { analysis, rest: plan.slice(done) };
  }

  #planFrom(state: State, analysis: Analysis | undefined, steps: number, rest?: Plan) {
    if (!analysis) return undefined;
    const { task, goal, translation } = analysis;
    const start = translation.encoding.encode(state);
    if (!analysis.mayReachGoal(start, new Budget(Infinity))) return undefined;
    const last = this.#last?.analysis === analysis ? this.#last.plan : [];
    const search = (budget: Budget) => {
      const again = follow(task, start, errandsOf(task, last), goal, budget)?.plan;
      const found = again ?? analysis.findPlan(start, budget);
      return found && shorten(task, start, found, goal, new Budget(POLISH));
    };
    const nearby = (budget: Budget) => shortestPlan(task, start, goal, budget, rest?.length ?? 0);
    const plan = new Budget(NEARBY).attempt(nearby) ?? rest ?? new Budget(steps).attempt(search);
    if (!plan) return undefined;
    this.#last = { analysis, start, plan };
    return analysis.actionsOf(plan);
  }

  /** True only if that is proved. */
  #isLost(state: State): boolean {
    const real = this.#real;
    return real?.isLost(real.translation.encoding.encode(state), new Budget(THOROUGH)) ?? false;
  }

  /** A game that can't be won stays so, and so binary search finds the last winnable state. */
  #undosToSafety(states: Timeline): number | undefined {
    const real = this.#real;
    if (!real) return undefined;
    const valuesAt = (at: number) => real.translation.encoding.encode(states.at(at) as State);
    const hasPlan = (steps: number) => (at: number) =>
      Boolean(
        new Budget(steps).attempt((budget) => real.findPlan(valuesAt(at), budget)) ??
          new Budget(NEARBY / 10).attempt((budget) =>
            shortestPlan(real.task, valuesAt(at), real.goal, budget, 0),
          ),
      );
    const mayWin = (at: number) => real.mayReachGoal(valuesAt(at), new Budget(Infinity));
    // Most often the relaxation points at the very move, and one search confirms it.
    const hopeful = countWhile(states.length - 1, mayWin);
    const steps = mayWin(hopeful) ? QUICK : THOROUGH;
    const isConfirmed = hopeful > 0 && hasPlan(steps)(hopeful - 1);
    const safe = isConfirmed ? hopeful : countWhile(hopeful - 1, hasPlan(QUICK));
    return safe > 0 ? states.length - safe : undefined;
  }
}

/** Binary search for the first place below `end` that fails a test. The place before it passed. */
function countWhile(end: number, passes: (at: number) => boolean): number {
  let [low, high] = [0, end];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
