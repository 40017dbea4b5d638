// The delete relaxation: what could be reached if every fact, once true, stayed true.
// What it can't reach is truly out of reach. The size of a plan in it is the FF heuristic.
import type { Budget } from "../budget.ts";
import {
  type Atom,
  conjuncts,
  type Formula,
  folding,
  TRUE,
  type Valuation,
  type Variable,
  valueIn,
} from "../model/formula.ts";
import { isAssignment, type NumericEffect } from "../model/model.ts";
import type { Operator, Task } from "../model/task.ts";

/** A node of the AND/OR graph: an atom, a connective or an operator. */
interface GraphNode {
  readonly parts: readonly number[];
  /** How many of its parts must be reached. An atom has no parts, and needs one operator. */
  readonly needs: number;
  readonly atom?: Atom;
  readonly operator?: Operator;
}

/** A list of numbers for each node, all in one array, which is much quicker to run through. */
function packed(lists: readonly (readonly number[])[]) {
  const starts = new Int32Array(lists.length + 1);
  for (const [at, { length }] of lists.entries()) starts[at + 1] = (starts[at] as number) + length;
  return { starts, values: Int32Array.from(lists.flat()) };
}

export interface RelaxedPlan {
  /** An estimate of the actions that are left. */
  readonly size: number;
  readonly operators: ReadonlySet<Operator>;
}

/**
 * The cost of each further addition that a counter needs. The relaxation can repeat one addition,
 * such as that for finding a treasure, where the real game must walk to the next treasure. So
 * getting the counter one nearer has to be worth more than that walk.
 */
const REPEAT_COST = 20;

function canAchieve(effect: NumericEffect, { variable, min, max }: Atom): boolean {
  if (effect.max < min || effect.min > max) return false;
  if (isAssignment(effect)) return true;
  return max === variable.size - 1
    ? effect.add > 0 || effect.min >= min
    : effect.add < 0 || effect.max <= max;
}

function graphOf(task: Task, extraGoal: Formula) {
  const operators = [...task.operators, ...task.rules.flat()];
  const counters = new Set(task.counters);
  const nodes: GraphNode[] = [];
  const atoms = new Map<Variable, Map<string, number>>();
  const add = (node: GraphNode) => nodes.push(node) - 1;
  const addAtom = (atom: Atom): number => {
    const { variable, min, max } = atom;
    // An addition moves a counter one way, so each of its bounds is an atom of its own.
    if (counters.has(variable) && min > 0 && max < variable.size - 1) {
      const bounds = [
        { ...atom, min: 0 },
        { ...atom, max: variable.size - 1 },
      ];
      return add({ parts: bounds.map(addAtom), needs: 2 });
    }
    const known = atoms.get(variable) ?? new Map<string, number>();
    const node = known.get(`${min} ${max}`) ?? add({ parts: [], needs: 1, atom });
    atoms.set(variable, known.set(`${min} ${max}`, node));
    return node;
  };
  const nodeOf = folding(addAtom, (kind, parts: number[]) =>
    add({ parts, needs: kind === "and" ? parts.length : 1 }),
  );

  const extraGoalNode = nodeOf(extraGoal);
  for (const operator of operators) {
    const parts = conjuncts(operator.guard).map(nodeOf);
    add({ parts, needs: parts.length, operator });
  }
  const parents = nodes.map((): number[] => []);
  for (const [node, { parts }] of nodes.entries())
    for (const part of parts) parents[part]?.push(node);
  const achievements = nodes.map(({ operator }) =>
    (operator?.effects ?? []).flatMap((effect) =>
      [...(atoms.get(effect.variable)?.values() ?? [])].filter((node) =>
        canAchieve(effect, nodes[node]?.atom as Atom),
      ),
    ),
  );
  return {
    nodes,
    extraGoal: extraGoalNode,
    parents: packed(parents),
    achievements: packed(achievements),
    needs: Int32Array.from(nodes, ({ needs }) => needs),
    atoms: nodes.flatMap(({ atom }, node) =>
      atom ? { node, index: atom.variable.index, min: atom.min, max: atom.max } : [],
    ),
    given: nodes.flatMap(({ needs }, node) => (needs === 0 ? node : [])),
  };
}

export class Relaxation {
  readonly #graph: ReturnType<typeof graphOf>;
  /** For each set of goals, 1 at each of their nodes. */
  readonly #goals = new WeakMap<ReadonlySet<Operator>, Uint8Array>();
  // These hold one value for each node, from the last exploration.
  readonly #missing: Int32Array;
  /** The additive heuristic. */
  readonly #costs: Float64Array;
  /** The operator that achieved an atom, or the part that was last reached. -1 for neither. */
  readonly #supporters: Int32Array;

  /** Every relaxed plan will also make `extraGoal` true. */
  constructor(task: Task, budget: Budget, extraGoal: Formula = TRUE) {
    this.#graph = graphOf(task, extraGoal);
    const { length } = this.#graph.nodes;
    this.#missing = new Int32Array(length);
    this.#costs = new Float64Array(length);
    this.#supporters = new Int32Array(length);
    budget.spend(2 * length);
  }

  /** The operators that may ever apply, in a play from `state`. */
  reachable(state: Valuation, budget: Budget): Set<Operator> {
    this.#explore(state, new Uint8Array(this.#missing.length), budget);
    return new Set(
      this.#graph.nodes.flatMap(({ operator }, node) =>
        operator && this.#missing[node] === 0 ? operator : [],
      ),
    );
  }

  /** A relaxed plan that ends in one of `goals`. If there is none, then there is no real plan. */
  plan(state: Valuation, goals: ReadonlySet<Operator>, budget: Budget): RelaxedPlan | undefined {
    const { nodes, extraGoal } = this.#graph;
    const isGoal =
      this.#goals.get(goals) ??
      Uint8Array.from(nodes, ({ operator }) => Number(operator && goals.has(operator)));
    this.#goals.set(goals, isGoal);
    const goal = this.#explore(state, isGoal, budget);
    if (goal < 0) return undefined;

    const operators = new Set<Operator>();
    let repeats = 0;
    const needed = new Set([goal, extraGoal]);
    for (const node of needed) {
      const { parts, needs, atom, operator } = nodes[node] as GraphNode;
      const supporter = this.#supporters[node] as number;
      if (operator) operators.add(operator);
      if (needs === parts.length) for (const part of parts) needed.add(part);
      else if (supporter >= 0) needed.add(supporter);
      if (atom && supporter >= 0) repeats += repeatsFor(atom, nodes[supporter]?.operator, state);
    }
    return { size: operators.size + repeats * REPEAT_COST, operators };
  }

  /** Builds the relaxed planning graph, a layer at a time. Gives the first goal reached, or -1. */
  #explore(state: Valuation, isGoal: Uint8Array, budget: Budget): number {
    const { parents, achievements, needs, atoms, given, extraGoal } = this.#graph;
    const missing = this.#missing;
    const costs = this.#costs.fill(0);
    const supporters = this.#supporters.fill(-1);
    missing.set(needs);
    budget.spend(5 + missing.length / 25);

    let goal = -1;
    let layer: number[] = [...given];
    for (const { node, index, min, max } of atoms) {
      if ((state[index] as number) >= min && (state[index] as number) <= max) layer.push(node);
    }
    while (layer.length > 0) {
      const next: number[] = [];
      for (const node of layer) missing[node] = 0;
      // This loop also meets the connectives and operators that are added while it runs.
      for (let at = 0; at < layer.length; at++) {
        const node = layer[at] as number;
        const cost = costs[node] as number;
        if (isGoal[node] && (goal < 0 || cost < (costs[goal] as number))) goal = node;
        for (
          let i = parents.starts[node] as number;
          i < (parents.starts[node + 1] as number);
          i++
        ) {
          const parent = parents.values[i] as number;
          if (missing[parent] === 0) continue;
          costs[parent] = (costs[parent] as number) + cost;
          supporters[parent] = node;
          if (--(missing[parent] as number) === 0) layer.push(parent);
        }
        for (
          let i = achievements.starts[node] as number;
          i < (achievements.starts[node + 1] as number);
          i++
        ) {
          const atom = achievements.values[i] as number;
          if (missing[atom] === 0) continue;
          if (supporters[atom] === -1) next.push(atom);
          else if ((costs[atom] as number) <= cost + 1) continue;
          costs[atom] = cost + 1;
          supporters[atom] = node;
        }
      }
      if (goal >= 0 && missing[extraGoal] === 0) return goal;
      layer = next;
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
  return add ? Math.ceil(Math.max(min - value, value - max) / Math.abs(add)) - 1 : 0;
}
