// Applies each reduction wherever it fits, and maps the task's states to the reduced system's.

import type { StateProduct } from "../model/diagram.ts";
import type { Valuation, Variable } from "../model/formula.ts";
import type { System } from "../model/system.ts";
import { mergeValues } from "./bisimulation.ts";
import type { Reduction } from "./reduction.ts";
import { abstractSafely, mergeSwappable } from "./safe-abstraction.ts";

export class ReducedSystem {
  readonly system: System;
  readonly #reductions: readonly Reduction[];

  constructor(original: System, reductions: readonly Reduction[]) {
    this.system = reductions.at(-1)?.system ?? original;
    this.#reductions = reductions;
  }

  /** For a state of the task, the values that each variable may have in the reduced system. */
  representatives(state: Valuation) {
    const choices = new Map<Variable, readonly number[]>();
    // The phase is not in the task's states, and is 0 whenever the player is to act.
    const states: StateProduct = (variable) =>
      choices.get(variable) ?? [state[variable.index] ?? 0];
    for (const reduction of this.#reductions) {
      const values = states(reduction.variable).flatMap((value) =>
        reduction.representatives(value, states),
      );
      choices.set(reduction.variable, [...new Set(values)]);
    }
    return states;
  }
}

export function reduce(original: System): ReducedSystem {
  const reductions: Reduction[] = [];
  const apply = (method: typeof mergeValues, variable: Variable) => {
    const reduction = method(reductions.at(-1)?.system ?? original, variable);
    if (reduction) reductions.push(reduction);
    return reduction !== undefined;
  };
  for (const variable of original.diagrams.order) apply(mergeSwappable, variable);
  // One abstraction makes way for the next: the player's room, then a lamp, then what it lights.
  let left = original.diagrams.order;
  for (let count = -1; count < reductions.length; ) {
    count = reductions.length;
    left = left.filter((variable) => !apply(abstractSafely, variable));
  }
  // One variable's merged values can make another's alike, as with a cage and its bird.
  const others = original.diagrams.order.filter((variable) => !apply(mergeValues, variable));
  for (const variable of others) apply(mergeValues, variable);
  return new ReducedSystem(original, reductions);
}
