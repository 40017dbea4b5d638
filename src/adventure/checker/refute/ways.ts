// Finds a short way from the opening to each fatal move.
import type { Analysis } from "../analysis.ts";
import type { Budget } from "../budget.ts";
import type { Formula, Valuation } from "../model/formula.ts";
import { findPlan } from "../plan/planner.ts";
import { Relaxation } from "../plan/relaxation.ts";
import { breadthFirst, type Goal, type Plan, planTo } from "../plan/search.ts";
import { shorten } from "../plan/shorten.ts";
import type { FatalMoves } from "./detours.ts";
import { deadEndGoal, type Oracle } from "./oracle.ts";

/** So many states around the opening are all tried. */
const NEARBY_STATES = 1500;

/** The steps for a first, direct try at one class of actions. */
const QUICK = 20_000;

interface WayOptions {
  readonly oracle: Oracle;
  /** Classes to which no way may be known, each with facts that hold where it seems fatal. */
  readonly witnesses: ReadonlyMap<number, Formula>;
  /** Whether a way beats the deadlines, which are stopped in the model that is searched. */
  readonly isInTime: (way: Plan) => boolean;
}

/** Adds to `found` and shortens its ways, sharing the budget out. */
export function improveWays(
  analysis: Analysis,
  found: FatalMoves,
  { oracle, witnesses, isInTime }: WayOptions,
  budget: Budget,
): void {
  const classes = [...new Set([...witnesses.keys(), ...found.keys()])];
  const nearby = budget.attemptWithin(budget.left / 4, (part) =>
    nearbyWays(analysis, classes, oracle, part),
  );

  function improve(actionClass: number, share: Budget): void {
    const known = found.get(actionClass);
    const witness = known ? undefined : witnesses.get(actionClass);
    const isBetter = (way: Plan) =>
      !known || !isInTime(known) || (way.length < known.length && isInTime(way));
    const isFatal = (way: Plan) =>
      share.attemptWithin(share.left / 2, (part) =>
        oracle.isWinnable(way.at(-2)?.state ?? analysis.task.start, part),
      );
    const direct =
      nearby?.get(actionClass) ?? plannedWay(analysis, actionClass, oracle, witness, share);
    for (const long of [direct, known].filter((each) => each !== undefined)) {
      const way = share.attemptWithin(share.left / 2, (part) =>
        shortened(analysis, long, deadEndGoal(analysis, actionClass, oracle, part), part),
      );
      if (!way || !isBetter(way) || !isFatal(way)) continue;
      found.set(actionClass, way);
      return;
    }
  }

  for (const [at, actionClass] of classes.entries()) {
    // To find a way matters more than to shorten one.
    const parts = Math.min(classes.length - at, found.has(actionClass) ? Infinity : 4);
    budget.attemptWithin(budget.left / parts, (share) => improve(actionClass, share));
  }
}

/** A quick search for a way into a dead end and then, if there is a witness, a thorough one. */
function plannedWay(
  analysis: Analysis,
  actionClass: number,
  oracle: Oracle,
  witness: Formula | undefined,
  budget: Budget,
): Plan | undefined {
  const { task, relaxation } = analysis;
  const search = (heuristic: Relaxation, steps: number) =>
    budget.attemptWithin(steps, (part) => {
      const goal = deadEndGoal(analysis, actionClass, oracle, part);
      const isDeadEnd = (state: Valuation) => oracle.isExact && oracle.isDeadEnd(state, part);
      return findPlan(task, heuristic, task.start, goal, part, { isDeadEnd });
    });
  const quick = search(relaxation, Math.min(QUICK, budget.left / 4));
  if (quick || !witness) return quick;
  const aimed = new Relaxation(task, budget, { extraGoal: witness });
  return search(aimed, budget.left / 2) ?? search(relaxation, budget.left / 2);
}

/** Shortens a way, and ends it in the first room where the same mistake can be made. */
function shortened({ task }: Analysis, long: Plan, goal: Goal, budget: Budget): Plan {
  const way = shorten(task, task.start, long, goal, budget);
  const sooner = budget.attempt(() => {
    for (const at of way.keys()) {
      const state = way[at - 1]?.state ?? task.start;
      const last = task
        .applicable(state)
        .filter((operator) => goal.operators.has(operator))
        .map((operator) => task.apply(state, operator))
        .find((turn) => goal.isMet(turn, state));
      if (last) return [...way.slice(0, at), last];
    }
    return undefined;
  });
  return sooner ?? way;
}

/** The shortest way into a dead end, for each class that has one near the opening. */
function nearbyWays(
  analysis: Analysis,
  classes: readonly number[],
  oracle: Oracle,
  budget: Budget,
) {
  const { task } = analysis;
  const goals = new Map(classes.map((each) => [each, deadEndGoal(analysis, each, oracle, budget)]));
  const ways: FatalMoves = new Map();
  budget.attempt(() => {
    for (const { node, turn, before, states } of breadthFirst(task, task.start, budget)) {
      if (goals.size === 0 || states > NEARBY_STATES) break;
      budget.spend(task.stepsPerTurn);
      const actionClass = analysis.actionClassOf(turn.operator);
      if (!goals.get(actionClass)?.isMet(turn, before)) continue;
      ways.set(actionClass, planTo(node));
      goals.delete(actionClass);
    }
  });
  return ways;
}
