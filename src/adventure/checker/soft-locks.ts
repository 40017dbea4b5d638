// Finds a short way to each fatal move: one from a state that can be won to a soft-lock.
import type { Analysis } from "./analysis.ts";
import type { Budget } from "./budget.ts";
import type { Formula, Valuation } from "./model/formula.ts";
import type { Operator } from "./model/task.ts";
import { Relaxation } from "./plan/relaxation.ts";
import { findPlan, type Goal, type Plan, shortestPlan } from "./plan/search.ts";
import { shorten } from "./plan/shorten.ts";
import type { StateSpace } from "./prove/proof.ts";

/** Mistake → a plan whose last turn makes it. */
export type FatalMoves = Map<number, Plan>;

// The steps for each attempt at one mistake.
const NEARBY = 30_000;
const QUICK = 15_000;
const THOROUGH = 400_000;

/** Each answer is proved when it is true. */
interface Oracle {
  isLost(state: Valuation): boolean;
  isWinnable(state: Valuation): boolean;
}

/** With no state space, the relaxation proves a state lost, and a plan proves it winnable. */
function planningOracle(analysis: Analysis, budget: Budget): Oracle {
  const known = new Map<string, boolean>();
  return {
    isLost: (state) => !analysis.mayReachGoal(state, budget),
    isWinnable(state) {
      const isWinnable =
        known.get(`${state}`) ??
        Boolean(budget.attemptWithin(THOROUGH, (part) => analysis.findPlan(state, part)));
      known.set(`${state}`, isWinnable);
      return isWinnable;
    },
  };
}

function goalOf(analysis: Analysis, mistake: number, oracle: Oracle): Goal {
  const operators = new Set<Operator>(
    analysis.task.operators.filter((operator) => analysis.mistakeOf(operator) === mistake),
  );
  return {
    operators,
    isMet: ({ operator, state, stops }, before) =>
      operators.has(operator) && !stops && oracle.isLost(state) && oracle.isWinnable(before),
  };
}

/** `witness` holds in a state where the mistake is fatal. `known` is a long way to it. */
function shortWay(
  analysis: Analysis,
  goal: Goal,
  { isLost: isDeadEnd }: Oracle,
  budget: Budget,
  { witness, known }: { witness?: Formula; known?: Plan | undefined },
): Plan | undefined {
  const { task, relaxation } = analysis;
  const search = (heuristic: Relaxation, steps: number) => {
    const plan = budget.attemptWithin(steps, (part) =>
      findPlan(task, heuristic, task.start, goal, part, { isDeadEnd }),
    );
    return plan && improve(heuristic, plan);
  };
  const improve = (heuristic: Relaxation, plan: Plan) =>
    budget.attemptWithin(2 * QUICK, (part) =>
      shorten(task, heuristic, task.start, plan, goal, part),
    ) ?? plan;

  const shortest = budget.attemptWithin(NEARBY, (part) =>
    shortestPlan(task, task.start, goal, part),
  );
  const plan = shortest ?? search(relaxation, QUICK) ?? (known && improve(relaxation, known));
  if (plan || !witness) return plan;
  return search(new Relaxation(task, budget, witness), THOROUGH) ?? search(relaxation, THOROUGH);
}

/** The fatal moves that can be made on the way to a win, as far as the relaxation can tell. */
export function fatalMovesBeside(analysis: Analysis, win: Plan, budget: Budget): FatalMoves {
  const { task } = analysis;
  const found: FatalMoves = new Map();
  budget.attempt(() => {
    for (const at of win.keys()) {
      const state = win[at - 1]?.state ?? task.start;
      for (const operator of task.applicable(state)) {
        const turn = task.apply(state, operator);
        const mistake = analysis.mistakeOf(operator);
        if (turn.stops || found.has(mistake) || analysis.mayReachGoal(turn.state, budget)) continue;
        found.set(mistake, [...win.slice(0, at), turn]);
      }
    }
  });
  return found;
}

/** Shortens the ways in `known`, and then tries every other action. It may miss some. */
export function refute(analysis: Analysis, known: FatalMoves, budget: Budget): FatalMoves {
  const oracle = planningOracle(analysis, budget);
  const found = new Map(known);
  const all = analysis.task.operators.map((operator) => analysis.mistakeOf(operator));
  budget.attempt(() => {
    for (const mistake of new Set([...known.keys(), ...all])) {
      const goal = goalOf(analysis, mistake, oracle);
      const plan = shortWay(analysis, goal, oracle, budget, { known: known.get(mistake) });
      if (plan) found.set(mistake, plan);
    }
  });
  return found;
}

/** Ways to the fatal moves that the proof has named, each with a witness. */
export function waysTo(
  analysis: Analysis,
  space: StateSpace,
  witnesses: ReadonlyMap<number, Formula>,
  known: FatalMoves,
  budget: Budget,
): FatalMoves {
  const isWinnable = (state: Valuation) => space.canWin(state);
  const oracle = { isWinnable, isLost: (state: Valuation) => !isWinnable(state) };
  const found = new Map(known);
  budget.attempt(() => {
    for (const [mistake, witness] of witnesses) {
      const goal = goalOf(analysis, mistake, oracle);
      const plan = shortWay(analysis, goal, oracle, budget, { witness, known: known.get(mistake) });
      if (plan) found.set(mistake, plan);
    }
  });
  return found;
}
