// Reachability by saturation (Ciardo, Lüttgen and Siminiceanu). A transition belongs to the highest
// level that it touches. Each node is closed under the transitions of its own and lower levels as
// soon as it is made, which keeps the diagrams far smaller than a breadth-first search would.
import {
  ALL,
  type Diagram,
  type Diagrams,
  type Edges,
  type EffectList,
  extend,
  forEachEdge,
  NONE,
  pullBack,
} from "../model/diagram.ts";
import type { NumericEffect } from "../model/model.ts";
import { joined, type Transition } from "../model/system.ts";

/** The states that can be reached from `set`. */
export function forward(diagrams: Diagrams, transitions: readonly Transition[], set: Diagram) {
  return new Saturation(diagrams, transitions, "forward").saturate(0, set, ALL);
}

/** The states from which `set` can be reached without leaving `within`, which must include it. */
export function backward(
  diagrams: Diagrams,
  transitions: readonly Transition[],
  set: Diagram,
  within: Diagram,
) {
  return new Saturation(diagrams, transitions, "backward").saturate(0, set, within);
}

class Saturation {
  readonly #diagrams: Diagrams;
  readonly #isForward: boolean;
  readonly #byLevel: { guard: Diagram; effects: EffectList | undefined }[][];
  /** Keeps this run's results in the cache apart from those of other runs. */
  readonly #firstKey: number;

  constructor(diagrams: Diagrams, all: readonly Transition[], direction: "forward" | "backward") {
    this.#diagrams = diagrams;
    this.#isForward = direction === "forward";
    this.#firstKey = diagrams.newOperations(diagrams.order.length + 1);
    this.#byLevel = diagrams.order.map(() => []);
    const topOf = ({ guard, effects }: Transition) =>
      Math.min(diagrams.level(guard), ...effects.map(({ variable }) => diagrams.levelOf(variable)));
    const moves = all.filter(({ effects }) => effects.length > 0);
    for (const each of joined(diagrams, moves, topOf)) {
      this.#byLevel[topOf(each)]?.push({
        guard: each.guard,
        effects: diagrams.effectList(each.effects),
      });
    }
  }

  /** Closes `set` under the transitions of `level` and below. */
  saturate(level: number, set: Diagram, within: Diagram): Diagram {
    const diagrams = this.#diagrams;
    if (set === NONE || set === within) return set;
    const key = this.#firstKey + level + 1;
    const known = diagrams.lookUp(key, set, within, 0);
    if (known >= 0) return known;

    const withChildrenSaturated = (node: Diagram) =>
      diagrams.node(
        level,
        zip(diagrams.edges(node, level), diagrams.edges(within, level), (child, bound) =>
          this.saturate(level + 1, child, bound),
        ),
      );
    let closed = withChildrenSaturated(set);
    // An image is saturated only once it has proved to hold something new, as most hold nothing.
    const transitions = this.#byLevel[level] ?? [];
    for (
      let at = 0, idle = 0;
      idle < transitions.length && closed !== within;
      at = (at + 1) % transitions.length
    ) {
      const { guard, effects } = transitions[at] as (typeof transitions)[number];
      const image = diagrams.and(this.#image(closed, guard, effects), within);
      const wider = diagrams.or(closed, image);
      idle = wider === closed ? idle + 1 : 0;
      if (wider !== closed) closed = withChildrenSaturated(wider);
    }
    diagrams.store(key, closed, within, 0, closed);
    return diagrams.store(key, set, within, 0, closed);
  }

  #image(set: Diagram, guard: Diagram, effects: EffectList | undefined): Diagram {
    const diagrams = this.#diagrams;
    if (set === NONE || guard === NONE) return NONE;
    if (!effects) return diagrams.and(set, guard);
    const known = diagrams.lookUp(this.#firstKey, set, guard, effects.id);
    if (known >= 0) return known;
    const level = Math.min(diagrams.level(set), diagrams.level(guard), effects.level);
    const effect = effects.level === level ? effects.effect : undefined;
    const rest = effect ? effects.rest : effects;
    let edges = diagrams.edges(set, level);
    if (effect && !this.#isForward) edges = pullBack(edges, effect);
    edges = zip(edges, diagrams.edges(guard, level), (child, test) =>
      this.#image(child, test, rest),
    );
    if (effect && this.#isForward) edges = this.#pushForward(edges, effect);
    return diagrams.store(this.#firstKey, set, guard, effects.id, diagrams.node(level, edges));
  }

  /** The edges of the values that `effect` turns those of `edges` into. */
  #pushForward(edges: Edges, { variable, add, min, max }: NumericEffect): Edges {
    const diagrams = this.#diagrams;
    let [lowest, highest] = [NONE, NONE];
    forEachEdge(edges, (first, last, child) => {
      if (first + add <= min || min === max) lowest = diagrams.or(lowest, child);
      if (last + add >= max && min < max) highest = diagrams.or(highest, child);
    });
    const result: Edges = [];
    extend(result, min - 1, NONE);
    extend(result, min, lowest);
    extend(result, Math.min(add - 1, max - 1), NONE);
    forEachEdge(edges, (_, last, child) => extend(result, Math.min(last + add, max - 1), child));
    extend(result, max - 1, NONE);
    extend(result, max, highest);
    extend(result, variable.size - 1, NONE);
    return result;
  }
}

function zip(a: Edges, b: Edges, combine: (a: Diagram, b: Diagram) => Diagram): Edges {
  const edges: Edges = [];
  for (let i = 0, j = 0; i < a.length; ) {
    const last = Math.min(a[i] as number, b[j] as number);
    extend(edges, last, combine(a[i + 1] as Diagram, b[j + 1] as Diagram));
    if (a[i] === last) i += 2;
    if (b[j] === last) j += 2;
  }
  return edges;
}
