// The delete relaxation: what could be reached if every fact, once true, stayed true.
// What it can't reach is truly out of reach. The size of a plan in it is the FF heuristic.
import type { Budget } from "../budget.ts";
import { type Atom, type Formula, TRUE, type Valuation, valueIn } from "../model/formula.ts";
import type { Operator, Task } from "../model/task.ts";
import { type GraphNode, graphOf } from "./graph.ts";

export interface RelaxedPlan {
  /** An estimate of the actions that are left, not counting walks. */
  readonly size: number;
  /** Its operators, but for the walks that only lead to where another is applied. */
  readonly operators: ReadonlySet<Operator>;
  /** The atoms that it makes true. */
  readonly atoms: readonly Atom[];
}

interface RelaxationOptions {
  /** Every relaxed plan will also make this true. */
  readonly extraGoal?: Formula;
  /** False for an operator that is known never to apply. */
  readonly mayApply?: (operator: Operator) => boolean;
}

/**
 * The cost of each further addition that a counter needs. The relaxation can repeat one addition
 * where the real game may need several steps to prepare the next. So getting the counter one
 * nearer has to be worth more than those steps.
 */
const REPEAT_COST = 20;

export class Relaxation {
  readonly #task: Task;
  readonly #graph: ReturnType<typeof graphOf>;
  /** For each set of goals, 1 at each of their nodes. */
  readonly #goals = new WeakMap<ReadonlySet<Operator>, Uint8Array>();
  // These hold one value for each node, from the last exploration.
  readonly #missing: Int32Array;
  /** The additive heuristic. */
  readonly #costs: Float64Array;
  /** The operator that achieved an atom, or the part that was last reached. -1 for neither. */
  readonly #supporters: Int32Array;
  /** The nodes in the order in which they were reached. */
  readonly #queue: Int32Array;

  constructor(task: Task, budget: Budget, { extraGoal = TRUE, mayApply }: RelaxationOptions = {}) {
    const operators = [...task.operators, ...task.rules.flat()].filter(mayApply ?? (() => true));
    this.#task = task;
    this.#graph = graphOf(task, operators, extraGoal);
    const { length } = this.#graph.nodes;
    this.#missing = new Int32Array(length);
    this.#costs = new Float64Array(length);
    this.#supporters = new Int32Array(length);
    this.#queue = new Int32Array(length);
    budget.spend(2 * length);
  }

  /** The operators that may ever apply, in a play from `state`. */
  reachable(state: Valuation, budget: Budget): Set<Operator> {
    this.#explore(state, new Set(), budget);
    const reached = new Set<Operator>();
    for (const [operator, node] of this.#graph.operatorNodes)
      if (this.#missing[node] === 0) reached.add(operator);
    return reached;
  }

  /** False proves that no play from `state` applies one of `goals`. True proves nothing. */
  mayReach(state: Valuation, goals: ReadonlySet<Operator>, budget: Budget): boolean {
    return this.#explore(state, goals, budget) >= 0;
  }

  /** A relaxed plan that ends in one of `goals`. If there is none, then there is no real plan. */
  plan(state: Valuation, goals: ReadonlySet<Operator>, budget: Budget): RelaxedPlan | undefined {
    const goal = this.#explore(state, goals, budget);
    if (goal < 0) return undefined;
    const { nodes, extraGoal } = this.#graph;
    const { position, walks } = this.#task;
    const operators = new Set<Operator>();
    const atoms: Atom[] = [];
    let repeats = 0;
    const needed = new Set<number>();
    const need = (node: number, isOnTheWay = false) => {
      const { atom, operator } = nodes[node] as GraphNode;
      const achiever = atom && nodes[this.#supporters[node] as number]?.operator;
      if (operator) operators.add(operator);
      if (achiever && !(isOnTheWay && atom.variable === position && walks.has(achiever)))
        operators.add(achiever);
      needed.add(node);
    };
    need(goal);
    need(extraGoal);
    for (const node of needed) {
      const { parts, needs, atom, operator } = nodes[node] as GraphNode;
      const supporter = this.#supporters[node] as number;
      if (supporter < 0) continue;
      if (atom) atoms.push(atom);
      if (atom && parts.length > 0) {
        const reached = parts.filter((part) => this.#missing[part] === 0);
        reached.sort((a, b) => (this.#costs[a] as number) - (this.#costs[b] as number));
        for (const part of reached.slice(0, atom.min - valueIn(state, atom.variable))) need(part);
      } else if (atom) {
        needed.add(supporter);
        repeats += repeatsFor(atom, nodes[supporter]?.operator, state);
      } else if (needs < parts.length) need(supporter);
      else for (const part of parts) need(part, operator && operator.label >= 0);
    }
    budget.spend(needed.size / 4);
    return { size: operators.size + repeats * REPEAT_COST, operators, atoms };
  }

  #flagsFor(goals: ReadonlySet<Operator>): Uint8Array {
    let isGoal = this.#goals.get(goals);
    if (isGoal) return isGoal;
    isGoal = new Uint8Array(this.#missing.length);
    for (const goal of goals) isGoal[this.#graph.operatorNodes.get(goal) ?? -1] = 1;
    this.#goals.set(goals, isGoal);
    return isGoal;
  }

  /** Builds the relaxed planning graph, a layer at a time. Gives the first goal reached, or -1. */
  #explore(state: Valuation, goals: ReadonlySet<Operator>, budget: Budget): number {
    const { parents, achievements, needs, atoms, given, extraGoal } = this.#graph;
    const isGoal = this.#flagsFor(goals);
    const [missing, queue] = [this.#missing, this.#queue];
    const costs = this.#costs.fill(0);
    const supporters = this.#supporters.fill(-1);
    missing.set(needs);
    budget.spend(5 + missing.length / 50);

    let layer = [...given];
    for (const { node, index, min, max, isQuota } of atoms) {
      const value = state[index] as number;
      if (value >= min && value <= max) layer.push(node);
      else if (isQuota) missing[node] = min - value;
    }
    let goal = -1;
    for (let at = 0, end = 0; layer.length > 0; ) {
      for (const node of layer) {
        missing[node] = 0;
        queue[end++] = node;
      }
      layer = [];
      for (; at < end; at++) {
        const node = queue[at] as number;
        const cost = costs[node] as number;
        if (isGoal[node] && (goal < 0 || cost < (costs[goal] as number))) goal = node;
        const lastParent = parents.starts[node + 1] as number;
        for (let i = parents.starts[node] as number; i < lastParent; i++) {
          const parent = parents.values[i] as number;
          if (missing[parent] === 0) continue;
          costs[parent] = (costs[parent] as number) + cost;
          supporters[parent] = node;
          if (--(missing[parent] as number) === 0) queue[end++] = parent;
        }
        const lastAtom = achievements.starts[node + 1] as number;
        for (let i = achievements.starts[node] as number; i < lastAtom; i++) {
          const atom = achievements.values[i] as number;
          if (missing[atom] === 0) continue;
          if (supporters[atom] === -1) layer.push(atom);
          else if ((costs[atom] as number) <= cost + 1) continue;
          costs[atom] = cost + 1;
          supporters[atom] = node;
        }
      }
      if (goal >= 0 && missing[extraGoal] === 0) return goal;
    }
    return -1;
  }
}

/** How many more times than one the operator must add to the atom's counter. */
function repeatsFor(
  { variable, min, max }: Atom,
  operator: Operator | undefined,
  state: Valuation,
): number {
  const add = operator?.effects.find((effect) => effect.variable === variable)?.add;
  const value = valueIn(state, variable);
  if (!add) return 0;
  const repeats = Math.ceil(Math.max(min - value, value - max) / Math.abs(add)) - 1;
  // Each item that is moved changes a tally, and that takes no preparing.
  return variable.tallies ? repeats / REPEAT_COST : repeats;
}
