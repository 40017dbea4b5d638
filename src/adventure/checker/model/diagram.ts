// Sets of states as multi-valued decision diagrams. A node tests one variable, and its edges cover
// that variable's values in intervals, so a counter of a million values costs no more than a flag.
// Nodes are numbers. They are shared and reduced, so two sets are equal just if their nodes are.
import type { Budget } from "../budget.ts";
import { type Atom, type Formula, folding, type Valuation, type Variable } from "./formula.ts";
import { memoized } from "./memoized.ts";
import type { NumericEffect } from "./model.ts";

export type Diagram = number;

/** All the states in which each variable has one of the values that this gives for it. */
export type StateProduct = (variable: Variable) => readonly number[];

export const NONE: Diagram = 0;
export const ALL: Diagram = 1;

/** Pairs of the last value of an interval and the child that it leads to, in order. */
export type Edges = number[];

/** Effects in the order of their levels. Equal lists are one object. */
export interface EffectList {
  readonly id: number;
  readonly level: number;
  readonly effect: NumericEffect;
  readonly rest: EffectList | undefined;
}

/** The operations whose results are cached. */
const OPERATION = { and: 1, or: 2, minus: 3, preimage: 4 } as const;

const KEY_SIZE = 4;
const SLOT_SIZE = KEY_SIZE + 1;
const MAX_SLOTS = 1 << 22;

const mix = (hash: number, value: number) => {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
};

/** Adds an interval that ends at `last`, joining it to the one before if they lead to one child. */
export function extend(edges: Edges, last: number, child: Diagram): void {
  const { length } = edges;
  if (last <= (length > 0 ? (edges[length - 2] as number) : -1)) return;
  if (length > 0 && edges[length - 1] === child) edges[length - 2] = last;
  else edges.push(last, child);
}

export function forEachEdge(
  edges: Edges,
  visit: (first: number, last: number, child: Diagram) => void,
): void {
  for (let at = 0, first = 0; at < edges.length; at += 2) {
    const last = edges[at] as number;
    visit(first, last, edges[at + 1] as Diagram);
    first = last + 1;
  }
}

/** The edges of the values that `effect` turns into those of `edges`. */
export function pullBack(edges: Edges, { variable, add, min, max }: NumericEffect): Edges {
  const result: Edges = [];
  const top = variable.size - 1;
  forEachEdge(edges, (first, last, child) => {
    if (last >= min && first <= max)
      extend(result, last >= max ? top : Math.min(last - add, top), child);
  });
  return result;
}

export class Diagrams {
  /** The variables, from the root down. A variable's level is its place here. */
  readonly order: readonly Variable[];
  /** That of the stage which is using them. */
  budget: Budget;
  readonly #levels: Map<Variable, number>;
  /**
   * A node is an offset into this, where its level, the length of its edges and those edges are.
   */
  #nodes = new Int32Array(1024);
  #used = 2;
  #count = 0;
  #misses = 0;
  /** The unique table, with open addressing. */
  #table = new Int32Array(256);
  /** The computed table. A new result overwrites an old one in the same slot. */
  #cache = new Int32Array(256 * SLOT_SIZE);
  #operations = Object.keys(OPERATION).length;
  readonly #lists = new Map<string, EffectList>();

  constructor(order: readonly Variable[], budget: Budget) {
    this.order = order;
    this.budget = budget;
    this.#levels = new Map(order.map((variable, level) => [variable, level]));
    this.#nodes.fill(order.length, NONE, ALL + 1);
  }

  levelOf(variable: Variable): number {
    return this.#levels.get(variable) as number;
  }

  level(node: Diagram): number {
    return this.#nodes[node] as number;
  }

  variableAt(level: number): Variable {
    return this.order[level] as Variable;
  }

  /** A node that lies below `level` does not test that variable, and so has one edge there. */
  edges(node: Diagram, level = this.level(node)): Edges {
    const nodes = this.#nodes;
    if (nodes[node] !== level) return [this.variableAt(level).size - 1, node];
    const edges: Edges = [];
    const end = node + 2 + (nodes[node + 1] as number);
    for (let at = node + 2; at < end; at++) edges.push(nodes[at] as number);
    return edges;
  }

  node(level: number, edges: Edges): Diagram {
    if (edges.length === 2) return edges[1] as Diagram;
    this.budget.spend(edges.length / 16);
    const slot = this.#slotOf(level, edges);
    if (this.#table[slot]) return this.#table[slot] as Diagram;

    const node = this.#used;
    this.#used += 2 + edges.length;
    if (this.#used > this.#nodes.length) {
      this.budget.checkMemory(4 * (3 * this.#used + this.#table.length + this.#cache.length));
      const old = this.#nodes;
      this.#nodes = new Int32Array(2 * this.#used);
      this.#nodes.set(old);
    }
    this.#nodes[node] = level;
    this.#nodes[node + 1] = edges.length;
    this.#nodes.set(edges, node + 2);
    this.#table[slot] = node;
    if (2 * ++this.#count > this.#table.length) this.#growTable();
    return node;
  }

  /** Where the node is in the unique table, or else where it belongs. */
  #slotOf(level: number, edges: Edges): number {
    const [nodes, table] = [this.#nodes, this.#table];
    let hash = level;
    for (const value of edges) hash = mix(hash, value);
    for (; ; hash++) {
      const slot = hash & (table.length - 1);
      const node = table[slot] as Diagram;
      if (node === NONE) return slot;
      if (nodes[node] !== level || nodes[node + 1] !== edges.length) continue;
      let at = 0;
      while (at < edges.length && nodes[node + 2 + at] === edges[at]) at++;
      if (at === edges.length) return slot;
    }
  }

  #growTable(): void {
    const table = this.#table;
    this.#table = new Int32Array(table.length * 4);
    for (const node of table) {
      if (node !== NONE) this.#table[this.#slotOf(this.level(node), this.edges(node))] = node;
    }
  }

  #growCache(): void {
    const cache = this.#cache;
    this.#cache = new Int32Array(cache.length * 4);
    const read = (at: number) => cache[at] as number;
    for (let at = 0; at < cache.length; at += SLOT_SIZE) {
      if (read(at) === 0) continue;
      this.store(read(at), read(at + 1), read(at + 2), read(at + 3), read(at + 4));
    }
  }

  #cacheSlot(operation: number, a: number, b: number, c: number): number {
    const hash = mix(mix(mix(mix(0, operation), a), b), c);
    return (hash & (this.#cache.length / SLOT_SIZE - 1)) * SLOT_SIZE;
  }

  /** Sets aside some numbers for a caller's own cached operations, and gives the first. */
  newOperations(count: number): number {
    this.#operations += count;
    return this.#operations - count + 1;
  }

  /** A cached result, or -1. Each miss costs one step of the budget. */
  lookUp(operation: number, a: number, b: number, c: number): Diagram {
    const [cache, at] = [this.#cache, this.#cacheSlot(operation, a, b, c)];
    const isHit =
      cache[at] === operation && cache[at + 1] === a && cache[at + 2] === b && cache[at + 3] === c;
    if (isHit) return cache[at + KEY_SIZE] as Diagram;
    this.budget.spend(1);
    const slots = cache.length / SLOT_SIZE;
    if (2 * ++this.#misses > slots && slots < MAX_SLOTS) this.#growCache();
    return -1;
  }

  store(operation: number, a: number, b: number, c: number, result: Diagram) {
    const [cache, at] = [this.#cache, this.#cacheSlot(operation, a, b, c)];
    cache[at] = operation;
    cache[at + 1] = a;
    cache[at + 2] = b;
    cache[at + 3] = c;
    cache[at + KEY_SIZE] = result;
    return result;
  }

  and(a: Diagram, b: Diagram): Diagram {
    if (a === NONE || b === ALL || a === b) return a;
    if (b === NONE || a === ALL) return b;
    return this.#apply(OPERATION.and, Math.min(a, b), Math.max(a, b));
  }

  or(a: Diagram, b: Diagram): Diagram {
    if (a === ALL || b === NONE || a === b) return a;
    if (b === ALL || a === NONE) return b;
    return this.#apply(OPERATION.or, Math.min(a, b), Math.max(a, b));
  }

  minus(a: Diagram, b: Diagram): Diagram {
    if (a === NONE || b === ALL || a === b) return NONE;
    return b === NONE ? a : this.#apply(OPERATION.minus, a, b);
  }

  #apply(operation: number, a: Diagram, b: Diagram): Diagram {
    const known = this.lookUp(operation, a, b, 0);
    if (known >= 0) return known;
    const level = Math.min(this.level(a), this.level(b));
    const [left, right] = [this.edges(a, level), this.edges(b, level)];
    const edges: Edges = [];
    for (let i = 0, j = 0; i < left.length; ) {
      const [x, y] = [left[i + 1] as Diagram, right[j + 1] as Diagram];
      const last = Math.min(left[i] as number, right[j] as number);
      if (operation === OPERATION.and) extend(edges, last, this.and(x, y));
      else extend(edges, last, operation === OPERATION.or ? this.or(x, y) : this.minus(x, y));
      if (left[i] === last) i += 2;
      if (right[j] === last) j += 2;
    }
    return this.store(operation, a, b, 0, this.node(level, edges));
  }

  all(sets: readonly Diagram[]): Diagram {
    return sets.reduce((a, b) => this.and(a, b), ALL);
  }

  any(sets: readonly Diagram[]): Diagram {
    return sets.reduce((a, b) => this.or(a, b), NONE);
  }

  range({ variable, min, max }: Omit<Atom, "kind">): Diagram {
    const edges: Edges = [];
    extend(edges, min - 1, NONE);
    extend(edges, max, ALL);
    extend(edges, variable.size - 1, NONE);
    return this.node(this.levelOf(variable), edges);
  }

  equals(variable: Variable, value: number): Diagram {
    return this.range({ variable, min: value, max: value });
  }

  /** Makes a function from formulas to sets, given one from atoms to sets. */
  converter(ofAtom = (atom: Atom) => this.range(atom)): (formula: Formula) => Diagram {
    return folding(ofAtom, (kind, parts: Diagram[]) =>
      kind === "and" ? this.all(parts) : this.any(parts),
    );
  }

  /** Makes a function that folds a set from its leaves up, visiting each node once. */
  folding<T>(none: T, all: T, combine: (variable: Variable, edges: FoldedEdge<T>[]) => T) {
    const done = new Map([
      [NONE, none],
      [ALL, all],
    ]);
    const fold = (node: Diagram): T => {
      if (done.has(node)) return done.get(node) as T;
      this.budget.spend(1);
      const edges: FoldedEdge<T>[] = [];
      forEachEdge(this.edges(node), (min, max, child) => edges.push({ min, max, to: fold(child) }));
      const result = combine(this.variableAt(this.level(node)), edges);
      done.set(node, result);
      return result;
    };
    return fold;
  }

  /** The variables that a set depends on. */
  readonly support = this.folding<readonly Variable[]>([], [], (variable, edges) => [
    ...new Set([variable, ...edges.flatMap(({ to }) => to)]),
  ]);

  /** Whether the set has any of those states. */
  intersects(set: Diagram, valuesOf: StateProduct): boolean {
    const tried = new Set<Diagram>();
    const search = (node: Diagram): boolean => {
      if (node <= ALL || tried.has(node)) return node === ALL;
      tried.add(node);
      return valuesOf(this.variableAt(this.level(node))).some((value) => {
        let at = node + 2;
        while ((this.#nodes[at] as number) < value) at += 2;
        return search(this.#nodes[at + 1] as Diagram);
      });
    };
    return search(set);
  }

  contains(set: Diagram, state: readonly number[]): boolean {
    const nodes = this.#nodes;
    let node = set;
    while (node > ALL) {
      const value = state[this.variableAt(nodes[node] as number).index] as number;
      let at = node + 2;
      while ((nodes[at] as number) < value) at += 2;
      node = nodes[at + 1] as Diagram;
    }
    return node === ALL;
  }

  /** One state of a set that has any. It keeps each value of `near` that it can, from the root down. */
  pick(set: Diagram, near: Valuation): Valuation {
    const state = near.slice();
    for (let node = set; node > ALL; ) {
      const { index } = this.variableAt(this.level(node));
      const wanted = near[index] as number;
      let next = NONE;
      forEachEdge(this.edges(node), (first, last, child) => {
        const hasWanted = wanted >= first && wanted <= last;
        if (child === NONE || (next !== NONE && !hasWanted)) return;
        [next, state[index]] = [child, hasWanted ? wanted : first];
      });
      node = next;
    }
    return state;
  }

  /** Makes a function that widens a set, so that it tests only the variables that are `kept`. */
  projector(kept: readonly Variable[]): (set: Diagram) => Diagram {
    const levels = new Set(kept.map((variable) => this.levelOf(variable)));
    const deepest = Math.max(...levels);
    const project = memoized((node: Diagram): Diagram => {
      const level = this.level(node);
      if (level > deepest) return node === NONE ? NONE : ALL;
      this.budget.spend(1);
      const edges: Edges = [];
      forEachEdge(this.edges(node), (_, last, child) => extend(edges, last, project(child)));
      return levels.has(level)
        ? this.node(level, edges)
        : this.any(edges.filter((_, at) => at % 2));
    });
    return project;
  }

  effectList(effects: readonly NumericEffect[]): EffectList | undefined {
    const upwards = effects.toSorted((a, b) => this.levelOf(b.variable) - this.levelOf(a.variable));
    let rest: EffectList | undefined;
    for (const effect of upwards) {
      const level = this.levelOf(effect.variable);
      const key: string = `${level} ${effect.add} ${effect.min} ${effect.max} ${rest?.id}`;
      rest = this.#lists.get(key) ?? { id: this.#lists.size + 1, level, effect, rest };
      this.#lists.set(key, rest);
    }
    return rest;
  }

  /** The states that `effects` take into `set`. */
  preimage(set: Diagram, effects: readonly NumericEffect[]): Diagram {
    return this.#preimage(set, this.effectList(effects));
  }

  /** `preimage`, for many sets. */
  regression(effects: readonly NumericEffect[]): (set: Diagram) => Diagram {
    const list = this.effectList(effects);
    return (set) => this.#preimage(set, list);
  }

  #preimage(set: Diagram, effects: EffectList | undefined): Diagram {
    const level = this.level(set);
    if (!effects || set <= ALL) return set;
    if (effects.level < level) return this.#preimage(set, effects.rest);
    const known = this.lookUp(OPERATION.preimage, set, effects.id, 0);
    if (known >= 0) return known;
    const before =
      effects.level === level ? pullBack(this.edges(set), effects.effect) : this.edges(set);
    const edges: Edges = [];
    forEachEdge(before, (_, last, child) => extend(edges, last, this.#preimage(child, effects)));
    return this.store(OPERATION.preimage, set, effects.id, 0, this.node(level, edges));
  }
}

/** An interval of values, with the result of folding the child that it leads to. */
interface FoldedEdge<T> {
  readonly min: number;
  readonly max: number;
  readonly to: T;
}
