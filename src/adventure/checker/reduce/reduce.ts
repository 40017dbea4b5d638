// Applies each reduction wherever it fits, and maps the task's states to the reduced system's.

import type { StateProduct } from "../model/diagram.ts";
import type { Valuation, Variable } from "../model/formula.ts";
import type { System } from "../model/system.ts";
import { mergeValues } from "./bisimulation.ts";
import type { Reduction } from "./reduction.ts";
import { abstractSafely, mergeSwappable } from "./safe-abstraction.ts";

export class ReducedSystem {
  readonly system: System;
  readonly #steps: readonly Reduction[];

  constructor(original: System, steps: readonly Reduction[]) {
    this.system = steps.at(-1)?.system ?? original;
    this.#steps = steps;
  }

  /** For a state of the task, the values that each variable may have in the reduced system. */
  representatives(state: Valuation, visit?: (step: Reduction, states: StateProduct) => void) {
    const choices = new Map<Variable, readonly number[]>();
    // The phase is not in the task's states, and is 0 whenever the player is to act.
    const states: StateProduct = (variable) =>
      choices.get(variable) ?? [state[variable.index] ?? 0];
    for (const step of this.#steps) {
      visit?.(step, states);
      const values = states(step.variable).flatMap((value) => step.representatives(value, states));
      choices.set(step.variable, [...new Set(values)]);
    }
    return states;
  }

  /** A lower bound on how many states the task has, from one that can be reached. */
  statesAround(state: Valuation): number {
    let count = 1;
    this.representatives(state, (step, states) => {
      count *= step.freeValues(states);
    });
    return count;
  }
}

export function reduce(original: System): ReducedSystem {
  const steps: Reduction[] = [];
  const apply = (method: typeof mergeValues, variable: Variable) => {
    const step = method(steps.at(-1)?.system ?? original, variable);
    if (step) steps.push(step);
    return step !== undefined;
  };
  for (const variable of original.diagrams.order) apply(mergeSwappable, variable);
  // One abstraction makes way for the next: the player's room, then a lamp, then what it lights.
  let left = original.diagrams.order;
  for (let count = -1; count < steps.length; ) {
    count = steps.length;
    left = left.filter((variable) => !apply(abstractSafely, variable));
  }
  // One variable's merged values can make another's alike, as with a cage and the bird let out of
  // it.
  const others = original.diagrams.order.filter((variable) => !apply(mergeValues, variable));
  for (const variable of others) apply(mergeValues, variable);
  return new ReducedSystem(original, steps);
}
