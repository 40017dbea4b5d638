// Makes a plan shorter. A greedy search takes detours, and fetches things that it had walked past.
import type { Budget } from "../budget.ts";
import type { Valuation } from "../model/formula.ts";
import type { Task, Turn } from "../model/task.ts";
import type { Relaxation } from "./relaxation.ts";
import { findPlan, type Goal, type Plan } from "./search.ts";

/** Takes those of the actions that apply, until the goal is met. Undefined if it never is. */
export function follow(
  task: Task,
  start: Valuation,
  labels: readonly number[],
  goal: Goal,
): Plan | undefined {
  const plan: Turn[] = [];
  let state = start;
  for (const label of labels) {
    const operator = task.operatorFor(state, label);
    if (!operator) continue;
    const turn = task.apply(state, operator);
    plan.push(turn);
    if (goal.isMet(turn, state)) return plan;
    if (turn.stops) break;
    state = turn.state;
  }
  return undefined;
}

export const labelsOf = (plan: Plan) => plan.map(({ operator }) => operator.label);

/** Action elimination: leaves out an action, and with it those that then no longer apply. */
function withoutDetours(task: Task, start: Valuation, first: Plan, goal: Goal, budget: Budget) {
  let plan = first;
  for (let at = 0; at < plan.length - 1; ) {
    budget.spend((plan.length - at) / 2);
    const rest = follow(task, plan[at - 1]?.state ?? start, labelsOf(plan.slice(at + 1)), goal);
    if (rest) plan = [...plan.slice(0, at), ...rest];
    else at++;
  }
  return plan;
}

const WEIGHTS = [0.2, 0.5, 0.75];

/** Restarting weighted A*, with action elimination. It keeps the best when the budget ends. */
export function shorten(
  task: Task,
  relaxation: Relaxation,
  start: Valuation,
  plan: Plan,
  goal: Goal,
  budget: Budget,
): Plan {
  let best = plan;
  budget.attempt(() => {
    best = withoutDetours(task, start, best, goal, budget);
    for (const weight of WEIGHTS) {
      const other = findPlan(task, relaxation, start, goal, budget, { weight, bound: best.length });
      if (other) best = other;
      best = withoutDetours(task, start, best, goal, budget);
    }
  });
  return best;
}
