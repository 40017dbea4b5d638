// A clock, such as a lamp's battery, misleads a greedy search, which finds out too late that it has
// wasted time. So a plan is first made and shortened with the clocks stopped. Then, if it takes too
// long, moves that stop and restart a clock are put in: the lamp is turned off for a walk.
import type { Budget } from "../budget.ts";
import { type Valuation, type Variable, valueIn, variablesIn } from "../model/formula.ts";
import { indexed } from "../model/memoized.ts";
import { type Operator, type Task, variablesSetBy } from "../model/task.ts";
import { follow, labelsOf } from "./errands.ts";
import { Heap } from "./heap.ts";
import { findPlan } from "./planner.ts";
import type { Relaxation } from "./relaxation.ts";
import {
  after,
  bytesPerState,
  type Goal,
  keyMaker,
  type Plan,
  planTo,
  type SearchNode,
} from "./search.ts";
import { shorten } from "./shorten.ts";

const STEPS_TO_SHORTEN = 300_000;

/** The operators that do nothing but change a variable on which the ticking of a clock depends. */
function switchesIn(task: Task): Operator[] {
  const ticks = [...task.walks, ...task.rules.flat()].filter(({ effects }) =>
    effects.some(({ variable, add }) => add !== 0 && task.clocks.includes(variable)),
  );
  const tested = new Set<Variable>(ticks.flatMap(({ guard }) => variablesIn(guard)));
  return task.operators.filter((operator) => {
    const [variable, ...others] = variablesSetBy(operator);
    return (
      variable?.size === 2 &&
      others.length === 0 &&
      tested.has(variable) &&
      !task.walks.has(operator)
    );
  });
}

/** Follows `plan` with switches put in or left out, by a search that favours progress over ticks. */
function withSwitches(task: Task, start: Valuation, plan: Plan, goal: Goal, budget: Budget) {
  const switches = new Set(switchesIn(task).map(({ label }) => label));
  const labels = labelsOf(plan).filter((label) => !switches.has(label));
  const switchesAt = indexed(switches, (label) => [task.kindOf({ label }).position]);
  const keyOf = keyMaker(task.fluents.filter((each) => !task.clocks.includes(each)));
  const fewestTicks = new Map<string, number>();
  const queue = new Heap<SearchNode & { done: number; ticks: number }>();
  queue.push({ state: start, depth: 0, done: 0, ticks: 0 }, 0);
  for (let node = queue.pop(); node; node = queue.pop()) {
    const { state, done } = node;
    const key = `${done} ${keyOf(state)}`;
    if ((fewestTicks.get(key) ?? Infinity) <= node.ticks) continue;
    fewestTicks.set(key, node.ticks);
    budget.checkMemory(2 * fewestTicks.size * bytesPerState(task));
    for (const label of [...labels.slice(done, done + 1), ...switchesAt(task.roomIn(state))]) {
      const operator = task.operatorFor(state, label);
      if (!operator) continue;
      budget.spend(3 * task.stepsPerTurn);
      const turn = task.apply(state, operator);
      if (goal.isMet(turn, state)) return planTo(after(node, turn));
      const ticked = task.clocks.filter(
        (each) => valueIn(state, each) !== valueIn(turn.state, each),
      );
      const ticks = node.ticks + ticked.length;
      const next = { ...after(node, turn), ticks, done: done + Number(!switches.has(label)) };
      if (!turn.stops) queue.push(next, ticks - next.done + next.depth / 1000);
    }
  }
  return undefined;
}

export function planAroundClocks(
  task: Task,
  relaxation: Relaxation,
  start: Valuation,
  goal: Goal,
  budget: Budget,
): Plan | undefined {
  const search = (part: Budget) => findPlan(task, relaxation, start, goal, part);
  const relaxed = relaxation.plan(start, goal.operators, budget);
  if (!relaxed) return undefined;
  // A win that has to wait for a clock is never found with the clocks stopped.
  const mayWait = relaxed.atoms.some(({ variable }) => task.clocks.includes(variable));

  const full = start.slice();
  for (const clock of task.clocks) full[clock.index] = valueIn(task.start, clock);
  const untimed = task.withClocksStopped(() => {
    const plan = budget.attemptWithin(budget.left / (mayWait ? 2 : 1), (part) =>
      findPlan(task, relaxation, full, goal, part),
    );
    const steps = Math.min(budget.left / 2, STEPS_TO_SHORTEN);
    return plan && budget.attemptWithin(steps, (part) => shorten(task, full, plan, goal, part));
  });
  if (!untimed) return search(budget);
  return (
    follow(task, start, labelsOf(untimed), goal, budget, { needsAll: true })?.plan ??
    withSwitches(task, start, untimed, goal, budget) ??
    // Time is short, so a search that wastes it is unlikely to do better.
    budget.attemptWithin(budget.left / 8, search)
  );
}
