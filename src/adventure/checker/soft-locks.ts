// Finds a short way to each fatal move: one from a state that can be won to a soft-lock.
import type { Analysis } from "./analysis.ts";
import { Budget } from "./budget.ts";
import type { Formula, Valuation } from "./model/formula.ts";
import type { Operator } from "./model/task.ts";
import { Relaxation } from "./plan/relaxation.ts";
import { findPlan, type Goal, type Plan, shortestPlan } from "./plan/search.ts";
import { follow, labelsOf, shorten } from "./plan/shorten.ts";
import type { StateSpace } from "./prove/proof.ts";

/** Action class → a plan whose last turn is a fatal move of that class. */
export type FatalMoves = Map<number, Plan>;

// The steps for each attempt at one action class.
const NEARBY = 50_000;
const QUICK = 30_000;
const THOROUGH = 600_000;

/** Each test gives true only when that is proved. False may mean that it is not known. */
interface Oracle {
  isDeadEnd(state: Valuation): boolean;
  isWinnable(state: Valuation): boolean;
}

/** With no state space, the relaxation proves a state lost, and a plan proves it winnable. */
function planningOracle(analysis: Analysis, win: Plan, budget: Budget): Oracle {
  const known = new Map<string, boolean>();
  // What is left of the known win often still works, and is far quicker to try than a search.
  const planFrom = (state: Valuation) =>
    follow(analysis.task, state, labelsOf(win), analysis.goal) ??
    budget.attemptWithin(THOROUGH, (part) => analysis.findPlan(state, part));
  return {
    isDeadEnd: (state) => !analysis.mayReachGoal(state, budget),
    isWinnable(state) {
      if (!known.has(`${state}`)) known.set(`${state}`, planFrom(state) !== undefined);
      return known.get(`${state}`) === true;
    },
  };
}

function goalOf(analysis: Analysis, actionClass: number, oracle: Oracle): Goal {
  const operators = new Set<Operator>(
    analysis.task.operators.filter((operator) => analysis.actionClassOf(operator) === actionClass),
  );
  return {
    operators,
    isMet: ({ operator, state, stops }, before) =>
      operators.has(operator) && !stops && oracle.isDeadEnd(state) && oracle.isWinnable(before),
  };
}

/** `witness` holds in a state where the action is fatal. `known` is a long way to it. */
function shortWay(
  analysis: Analysis,
  goal: Goal,
  { isDeadEnd }: Oracle,
  budget: Budget,
  { witness, known }: { witness?: Formula; known?: Plan | undefined },
): Plan | undefined {
  const { task, relaxation } = analysis;
  const search = (heuristic: Relaxation, steps: number) =>
    budget.attemptWithin(steps, (part) =>
      findPlan(task, heuristic, task.start, goal, part, { isDeadEnd }),
    );

  // Breadth-first search charges about ten times the real work for a state, so it runs on a budget
  // of its own, and a tenth of that is charged here.
  budget.spend(NEARBY / 10);
  const shortest = new Budget(NEARBY).attempt((part) => shortestPlan(task, task.start, goal, part));
  if (shortest) return shortest;
  let found = search(relaxation, QUICK);
  if (!found && !known && witness) {
    found = search(new Relaxation(task, budget, witness), THOROUGH) ?? search(relaxation, THOROUGH);
  }
  const plans = [found, known].flatMap((plan) =>
    plan ? [shorten(task, task.start, plan, goal, budget)] : [],
  );
  return plans.sort((a, b) => a.length - b.length)[0];
}

/** The fatal moves that can be made on the way to a win, as far as the relaxation can tell. */
export function fatalMovesAlong(analysis: Analysis, win: Plan, budget: Budget): FatalMoves {
  const { task } = analysis;
  const found: FatalMoves = new Map();
  budget.attempt(() => {
    for (const at of win.keys()) {
      const state = win[at - 1]?.state ?? task.start;
      for (const operator of task.applicable(state)) {
        const turn = task.apply(state, operator);
        const actionClass = analysis.actionClassOf(operator);
        if (turn.stops || found.has(actionClass) || analysis.mayReachGoal(turn.state, budget))
          continue;
        found.set(actionClass, [...win.slice(0, at), turn]);
      }
    }
  });
  return found;
}

/** Shortens the ways in `known`, and then tries every other action. It may miss some. */
export function refute(
  analysis: Analysis,
  win: Plan,
  known: FatalMoves,
  budget: Budget,
): FatalMoves {
  const oracle = planningOracle(analysis, win, budget);
  const found = new Map(known);
  const all = analysis.task.operators.map((operator) => analysis.actionClassOf(operator));
  budget.attempt(() => {
    for (const actionClass of new Set([...known.keys(), ...all])) {
      const goal = goalOf(analysis, actionClass, oracle);
      const plan = shortWay(analysis, goal, oracle, budget, { known: known.get(actionClass) });
      if (plan) found.set(actionClass, plan);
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
  const oracle = { isWinnable, isDeadEnd: (state: Valuation) => !isWinnable(state) };
  const found = new Map(known);
  budget.attempt(() => {
    for (const [actionClass, witness] of witnesses) {
      const goal = goalOf(analysis, actionClass, oracle);
      const plan = shortWay(analysis, goal, oracle, budget, {
        witness,
        known: known.get(actionClass),
      });
      if (plan) found.set(actionClass, plan);
    }
  });
  return found;
}
