// What the reductions of a transition system share. Each replaces some values of one variable by
// others from which just the same can be reached, so no win, soft-lock or fatal action is lost.
import { type Diagram, type Diagrams, NONE, type StateProduct } from "../model/diagram.ts";
import type { Variable } from "../model/formula.ts";
import { assign, isAssignment } from "../model/model.ts";
import { effectOn, type System, type Transition } from "../model/system.ts";

export interface Reduction {
  readonly system: System;
  readonly variable: Variable;
  /** The values that may stand for `value` in the reduced system, given the equivalent `states`. */
  representatives(value: number, states: StateProduct): number[];
}

/** The reductions look at each value, or each pair of values, in turn. */
const MAX_VALUES = 300;

export const valuesOf = ({ size }: Variable) => Array.from({ length: size }, (_, value) => value);

export const guardAt = (diagrams: Diagrams, guard: Diagram, variable: Variable, value: number) =>
  diagrams.preimage(guard, [assign(variable, value)]);

export function assigning(transition: Transition, variable: Variable, value: number): Transition {
  const effects = transition.effects.map((each) =>
    each.variable === variable ? assign(variable, value) : each,
  );
  return { ...transition, effects };
}

/**
 * The transitions that read or write a variable, and the rest. Undefined for a counter, for the
 * phase, and for a variable with too many values.
 */
export function partition({ diagrams, transitions, phase }: System, variable: Variable) {
  const own: Transition[] = [];
  const others: Transition[] = [];
  for (const transition of transitions) {
    const effect = effectOn(variable, transition);
    if (effect && !isAssignment(effect)) return undefined;
    const touches = effect || diagrams.support(transition.guard).includes(variable);
    (touches ? own : others).push(transition);
  }
  diagrams.budget.spend(transitions.length / 8);
  return variable === phase || variable.size > MAX_VALUES ? undefined : { own, others };
}

/** Makes a test of whether a condition is stable: once it is true, no transition makes it false. */
export function stabilityIn({ diagrams, transitions }: System): (condition: Diagram) => boolean {
  const known = new Map<Diagram, boolean>();
  return (condition) => {
    const tested = diagrams.support(condition);
    const breaks = ({ guard, effects }: Transition) =>
      effects.some(({ variable }) => tested.includes(variable)) &&
      diagrams.minus(diagrams.and(guard, condition), diagrams.preimage(condition, effects)) !==
        NONE;
    if (!known.has(condition)) {
      diagrams.budget.spend(transitions.length / 16);
      known.set(condition, !transitions.some(breaks));
    }
    return known.get(condition) === true;
  };
}
