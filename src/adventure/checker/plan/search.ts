// Searches for a plan, one state at a time: breadth-first for the shortest, and best-first for any.
import type { Budget } from "../budget.ts";
import { type Valuation, type Variable, valueIn } from "../model/formula.ts";
import type { ModelTurn, Operator, Task } from "../model/task.ts";
import { Heap } from "./heap.ts";
import type { Relaxation, RelaxedPlan } from "./relaxation.ts";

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

interface SearchNode {
  readonly state: Valuation;
  readonly turn?: ModelTurn;
  readonly parent?: SearchNode;
}

const after = (parent: SearchNode, turn: ModelTurn): SearchNode => ({
  state: turn.state,
  turn,
  parent,
});

function planTo(last: SearchNode): Plan {
  const turns: ModelTurn[] = [];
  for (let node: SearchNode | undefined = last; node?.turn; node = node.parent)
    turns.push(node.turn);
  return turns.reverse();
}

/** Makes a text that is the same for two states just if they agree on `variables`. */
function keyMaker(variables: readonly Variable[]): (state: Valuation) => string {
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

const bytesPerState = (task: Task) => 250 + 8 * task.variables.length;

/** What a state costs in breadth-first search, so that a budget stands for a number of states. */
export const STEPS_PER_STATE = 100;

/** Breadth-first search. Null means that there is no plan. */
export function shortestPlan(
  task: Task,
  start: Valuation,
  goal: Goal,
  budget: Budget,
): Plan | null {
  const keyOf = keyMaker(task.fluents);
  const nodes = new Map<string, SearchNode>([[keyOf(start), { state: start }]]);
  for (const node of nodes.values()) {
    for (const operator of task.applicable(node.state)) {
      const turn = task.apply(node.state, operator);
      if (goal.isMet(turn, node.state)) return planTo(after(node, turn));
      const key = keyOf(turn.state);
      if (turn.stops || nodes.has(key)) continue;
      budget.spend(STEPS_PER_STATE);
      budget.checkMemory(nodes.size * bytesPerState(task));
      nodes.set(key, after(node, turn));
    }
  }
  return null;
}

export interface SearchOptions {
  /** States that are known to lead nowhere. */
  readonly isDeadEnd?: (state: Valuation) => boolean;
  /** Hears of each state that looks nearer to the goal than any before it. */
  readonly onCloser?: (state: Valuation, plan: RelaxedPlan) => void;
}

/** A counter with more values than this is left out of the test for duplicate states. */
const LARGE_COUNTER = 32;

/** How many extra picks the queue of preferred states gets when the heuristic improves. */
const BOOST = 100;

/**
 * Greedy best-first search with the FF heuristic. It alternates between three queues: the states
 * reached by preferred operators, which are those of the relaxed plan; the novel states, which have
 * a fact not yet seen at that heuristic value; and all states. Its failure proves nothing.
 */
export function findPlan(
  task: Task,
  relaxation: Relaxation,
  start: Valuation,
  goal: Goal,
  budget: Budget,
  { isDeadEnd, onCloser }: SearchOptions = {},
): Plan | undefined {
  const clocks = new Set(task.counters.filter(({ size }) => size > LARGE_COUNTER));
  const others = task.fluents.filter((variable) => !clocks.has(variable));
  const [exactKey, roughKey] = [keyMaker(task.fluents), keyMaker(others)];

  type OpenNode = SearchNode & { relaxed?: RelaxedPlan | undefined; isClosed?: boolean };
  const queues = [0, 1, 2].map(() => ({ heap: new Heap<OpenNode>(), picks: 0 }));
  type Queue = (typeof queues)[number];
  const [preferred, novel, rest] = queues as [Queue, Queue, Queue];
  const generated = new Set([exactKey(start)]);
  const expanded = new Set<string>();
  const facts = new Set<string>();
  let closest = Infinity;

  const next = (): OpenNode | undefined => {
    for (const queue of queues.toSorted((a, b) => a.picks - b.picks)) {
      const node = queue.heap.pop();
      queue.picks++;
      if (node) return node;
    }
    return undefined;
  };
  const estimate = (state: Valuation) =>
    isDeadEnd?.(state) ? undefined : relaxation.plan(state, goal.operators, budget);

  for (let node: OpenNode | undefined = { state: start }; node; node = next()) {
    if (node.isClosed) continue;
    node.isClosed = true;
    const relaxed = node.relaxed ?? estimate(node.state);
    node.relaxed = undefined;
    if (!relaxed) continue;
    // A state that differs only in a clock is worth a second visit only if that brings a goal
    // nearer.
    const roughIdentity = `${relaxed.size} ${roughKey(node.state)}`;
    if (expanded.has(roughIdentity)) continue;
    expanded.add(roughIdentity);
    if (relaxed.size < closest) {
      closest = relaxed.size;
      preferred.picks = Math.min(preferred.picks, rest.picks - BOOST);
      onCloser?.(node.state, relaxed);
    }

    for (const operator of task.applicable(node.state)) {
      budget.spend(3);
      const turn = task.apply(node.state, operator);
      const child: OpenNode = after(node, turn);
      if (goal.isMet(turn, node.state)) return planTo(child);
      const key = exactKey(turn.state);
      if (turn.stops || generated.has(key)) continue;
      generated.add(key);
      budget.checkMemory(generated.size * bytesPerState(task));

      // Only a preferred operator's child is evaluated now. The others are queued under their
      // parent's heuristic value, which is called deferred evaluation.
      if (relaxed.operators.has(operator)) {
        child.relaxed = estimate(child.state);
        if (!child.relaxed) continue;
      }
      const priority = (child.relaxed ?? relaxed).size;
      const known = facts.size;
      for (const { variable } of operator.effects) {
        if (clocks.has(variable)) continue;
        facts.add(`${relaxed.size} ${variable.index} ${valueIn(turn.state, variable)}`);
      }
      if (child.relaxed) preferred.heap.push(child, priority);
      if (facts.size > known) novel.heap.push(child, priority);
      rest.heap.push(child, priority);
    }
  }
  return undefined;
}
