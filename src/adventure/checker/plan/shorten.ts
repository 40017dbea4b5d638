// Makes a plan shorter. A greedy search takes detours, and picks up things that it never uses.
import type { Budget } from "../budget.ts";
import type { Valuation } from "../model/formula.ts";
import type { ModelTurn, Task } from "../model/task.ts";
import type { Goal, Plan } from "./search.ts";

/** Takes those of the actions that apply, until the goal is met. Undefined if it never is. */
export function follow(
  task: Task,
  start: Valuation,
  labels: readonly number[],
  goal: Goal,
): Plan | undefined {
  const plan: ModelTurn[] = [];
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

/**
 * Action elimination: leaves out an action, and with it those that then no longer apply, for as
 * long as the rest still meet the goal. It keeps what it has gained when the budget ends.
 */
export function shorten(
  task: Task,
  start: Valuation,
  first: Plan,
  goal: Goal,
  budget: Budget,
): Plan {
  let plan = first;
  budget.attempt(() => {
    for (let at = 0; at < plan.length - 1; ) {
      budget.spend(plan.length - at);
      const rest = follow(task, plan[at - 1]?.state ?? start, labelsOf(plan.slice(at + 1)), goal);
      if (rest) plan = [...plan.slice(0, at), ...rest];
      else at++;
    }
  });
  return plan;
}
