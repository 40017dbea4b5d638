// Goals, plans, and breadth-first search for the shortest plan.
import type { Budget } from "../budget.ts";
import { type Valuation, type Variable, valueIn } from "../model/formula.ts";
import type { ModelTurn, Operator, Task } from "../model/task.ts";

export type Plan = readonly ModelTurn[];

export interface Goal {
  /** The operators, of the player or of a rule, one of which the last turn must apply. */
  readonly operators: ReadonlySet<Operator>;
  isMet(turn: ModelTurn, before: Valuation): boolean;
}

/** The goal of bringing about any one of `events`. */
export function eventGoal(task: Task, events: readonly string[]): Goal {
  const wanted = new Set(events);
  const isMet = (turn: { events: readonly string[] }) => turn.events.some((e) => wanted.has(e));
  return { operators: new Set([...task.operators, ...task.rules.flat()].filter(isMet)), isMet };
}

export interface SearchNode {
  readonly state: Valuation;
  readonly depth: number;
  readonly turn?: ModelTurn;
  readonly parent?: SearchNode;
}

export const after = (parent: SearchNode, turn: ModelTurn): SearchNode => ({
  state: turn.state,
  depth: parent.depth + 1,
  turn,
  parent,
});

export function planTo(last: SearchNode): Plan {
  const turns: ModelTurn[] = [];
  for (let node: SearchNode | undefined = last; node?.turn; node = node.parent)
    turns.push(node.turn);
  return turns.reverse();
}

/** Makes a text that is the same for two states just if they agree on `variables`. */
export function keyMaker(variables: readonly Variable[]): (state: Valuation) => string {
  return (state) => {
    const digits = [];
    let [digit, base] = [0, 1];
    for (const variable of variables) {
      if (base * variable.size > 2 ** 30) {
        digits.push(digit & 0x7fff, digit >> 15);
        [digit, base] = [0, 1];
      }
      digit += base * valueIn(state, variable);
      base *= variable.size;
    }
    return String.fromCharCode(...digits, digit & 0x7fff, digit >> 15);
  };
}

export const bytesPerState = (task: Task) => 250 + 8 * task.variables.length;

/** What a state costs in breadth-first search, so that a budget stands for a number of states. */
const STEPS_PER_STATE = 100;

/** Each turn that can be taken in each state, nearest first, with how many `states` have been met. */
export function* breadthFirst(task: Task, start: Valuation, budget: Budget) {
  const keyOf = keyMaker(task.fluents);
  const nodes = new Map<string, SearchNode>([[keyOf(start), { state: start, depth: 0 }]]);
  for (const parent of nodes.values()) {
    budget.checkMemory(nodes.size * bytesPerState(task));
    for (const operator of task.applicable(parent.state)) {
      const turn = task.apply(parent.state, operator);
      const node = after(parent, turn);
      yield { node, turn, before: parent.state, states: nodes.size };
      const key = keyOf(turn.state);
      if (!turn.stops && !nodes.has(key)) nodes.set(key, node);
    }
  }
}

/**
 * A shortest plan, or null if there is none. It gives up early, with undefined, if the states grow
 * so fast that the budget could hardly last to the `expected` length.
 */
export function shortestPlan(
  task: Task,
  start: Valuation,
  goal: Goal,
  budget: Budget,
  expected = Infinity,
): Plan | null | undefined {
  const most = budget.left / STEPS_PER_STATE;
  const mayBeMany = task.fluents.reduce((count, { size }) => count * size, 1) > 10 * most;
  let counted = 1;
  for (const { node, turn, before, states } of breadthFirst(task, start, budget)) {
    if (goal.isMet(turn, before)) return planTo(node);
    budget.spend((states - counted) * STEPS_PER_STATE);
    counted = states;
    const further = expected / node.depth;
    if (mayBeMany && states > most / 50 && further > 2 && states * further ** 3 > most)
      return undefined;
  }
  return null;
}
