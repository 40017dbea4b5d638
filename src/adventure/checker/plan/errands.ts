// The planner's macro-operator is an errand: walk to an action's room by a shortest route, and take
// the action there. A plan can then be searched for, and rearranged, with no thought of walking.
import type { Budget } from "../budget.ts";
import type { Valuation } from "../model/formula.ts";
import type { ModelTurn, Task } from "../model/task.ts";
import { after, type Goal, type Plan, planTo, type SearchNode } from "./search.ts";

/** Room → a shortest walk to it, nearest first. It stops at `target`, if it gets there. */
export function routesFrom(task: Task, state: Valuation, budget: Budget, target?: number) {
  const routes = new Map<number, SearchNode>([[task.roomIn(state), { state, depth: 0 }]]);
  for (const route of routes.values()) {
    if (target !== undefined && routes.has(target)) break;
    budget.spend(task.stepsPerTurn);
    for (const walk of task.applicableWalks(route.state)) {
      if (routes.has(task.destinationOf(walk) as number)) continue;
      const turn = task.apply(route.state, walk);
      // A rule may have sent the player elsewhere.
      const room = task.roomIn(turn.state);
      if (!turn.stops && !routes.has(room)) routes.set(room, after(route, turn));
    }
  }
  return routes;
}

/** Undefined if the player can't walk to the action's room, or if it does nothing there. */
export function errand(
  task: Task,
  state: Valuation,
  label: number,
  budget: Budget,
): Plan | undefined {
  const { position } = task.kindOf({ label });
  const route = routesFrom(task, state, budget, position).get(position);
  const operator = route && task.operatorFor(route.state, label);
  budget.spend(task.stepsPerTurn);
  return operator && planTo(after(route, task.apply(route.state, operator)));
}

export interface Followed {
  readonly plan: Plan;
  /** The errands that were run, and the turn of the plan at which each began. */
  readonly labels: readonly number[];
  readonly starts: readonly number[];
}

interface FollowOptions {
  /** Gives up at this many turns. */
  readonly limit?: number;
  /** Gives up at an errand that can't be run, in place of skipping it. */
  readonly needsAll?: boolean;
}

/** Runs those of the errands that it can, until the goal is met. Undefined if it never is. */
export function follow(
  task: Task,
  start: Valuation,
  errands: readonly number[],
  goal: Goal,
  budget: Budget,
  { limit = Infinity, needsAll = false }: FollowOptions = {},
): Followed | undefined {
  const plan: ModelTurn[] = [];
  const labels: number[] = [];
  const starts: number[] = [];
  let state = start;
  for (const label of errands) {
    const turns = errand(task, state, label, budget);
    if (!turns && needsAll) return undefined;
    if (!turns) continue;
    labels.push(label);
    starts.push(plan.length);
    for (const turn of turns) {
      if (plan.push(turn) > limit) return undefined;
      if (goal.isMet(turn, state)) return { plan, labels, starts };
      if (turn.stops) return undefined;
      state = turn.state;
    }
  }
  return undefined;
}

export const labelsOf = (plan: Plan) => plan.map(({ operator }) => operator.label);

/** A plan's labels, without the walks that only lead from one action to the next. */
export function errandsOf(task: Task, plan: Plan): number[] {
  return labelsOf(plan.filter(({ operator }, at) => !task.walks.has(operator) || !plan[at + 1]));
}
