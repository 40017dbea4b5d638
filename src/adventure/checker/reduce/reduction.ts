// Two exact reductions of a transition system. Each replaces some values of one variable by others
// from which just the same can be reached, so no win, no soft-lock and no fatal action is lost.
import { ALL, type Diagram, type Diagrams, NONE } from "../model/diagram.ts";
import { type Valuation, type Variable, valueIn } from "../model/formula.ts";
import { assign, isAssignment } from "../model/model.ts";
import { joined, type System, type Transition, unchangedByAll } from "../model/system.ts";

export interface Reduction {
  readonly system: System;
  readonly variable: Variable;
  /** The values that may stand for `value` in the reduced system, with the rest as in `state`. */
  representatives(value: number, state: Valuation): number[];
  /** How many values the variable is sure to be able to take freely, from `state`. */
  freeValues(state: Valuation): number;
}

/** Both reductions look at each value, or each pair of values, in turn. */
const MOST_VALUES = 300;

const valuesOf = ({ size }: Variable) => Array.from({ length: size }, (_, value) => value);

/** Only a variable with few values, such as an item's state, has any that can be swapped. */
const MOST_SWAPPABLE = 4;

const guardAt = (diagrams: Diagrams, guard: Diagram, variable: Variable, value: number) =>
  diagrams.preimage(guard, [assign(variable, value)]);

const effectOn = (variable: Variable, { effects }: Transition) =>
  effects.find((effect) => effect.variable === variable);

const otherEffects = (variable: Variable, { effects }: Transition) =>
  effects.filter((effect) => effect.variable !== variable);

function assigning(transition: Transition, variable: Variable, value: number): Transition {
  const effects = transition.effects.map((each) =>
    each.variable === variable ? assign(variable, value) : each,
  );
  return { ...transition, effects };
}

/** The transitions that read or write a variable, and the rest. Undefined for a counter. */
function partition({ diagrams, transitions, phase }: System, variable: Variable) {
  const own: Transition[] = [];
  const others: Transition[] = [];
  for (const transition of transitions) {
    const effect = effectOn(variable, transition);
    if (effect && !isAssignment(effect)) return undefined;
    const touches = effect || diagrams.support(transition.guard).includes(variable);
    (touches ? own : others).push(transition);
  }
  diagrams.budget.spend(transitions.length / 8);
  return variable === phase || variable.size > MOST_VALUES ? undefined : { own, others };
}

/** Makes a test of whether a condition is stable: once it is true, no transition makes it false. */
function stabilityIn({ diagrams, transitions }: System): (condition: Diagram) => boolean {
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

/** Value → value → the condition under which the variable goes both ways, to no other effect. */
function freeEdges(system: System, variable: Variable, own: readonly Transition[]) {
  const { diagrams } = system;
  const oneWay = valuesOf(variable).map(() => new Map<number, Diagram>());
  for (const transition of own) {
    const to = effectOn(variable, transition)?.min;
    if (to === undefined || transition.events.length > 0) continue;
    const isHarmless = unchangedByAll(diagrams, otherEffects(variable, transition));
    const guard = diagrams.and(transition.guard, isHarmless);
    for (const [from, edges] of guard === NONE ? [] : oneWay.entries()) {
      const there = guardAt(diagrams, guard, variable, from);
      if (there !== NONE && from !== to) edges.set(to, diagrams.or(edges.get(to) ?? NONE, there));
    }
  }
  return oneWay.map((edges, from) =>
    [...edges]
      .map(([to, there]) => ({ to, when: diagrams.and(there, oneWay[to]?.get(from) ?? NONE) }))
      .filter(({ when }) => when !== NONE),
  );
}

type Parts = NonNullable<ReturnType<typeof partition>>;

/**
 * Merges values that can be swapped wherever it matters which is which. A door that is closed but
 * not locked is in the way only where the player can open it, so it may as well be open.
 */
export function mergeSwappable(system: System, variable: Variable): Reduction | undefined {
  const { diagrams } = system;
  const parts = variable.size <= MOST_SWAPPABLE ? partition(system, variable) : undefined;
  if (!parts) return undefined;
  const differOnlyWhen = (a: number, b: number, when: Diagram) =>
    parts.own.every((transition) => {
      const to = effectOn(variable, transition)?.min;
      if ((to === a || to === b) && transition.effects.length + transition.events.length === 1)
        return true;
      const elsewhere = diagrams.minus(transition.guard, when);
      return (
        guardAt(diagrams, elsewhere, variable, a) === guardAt(diagrams, elsewhere, variable, b)
      );
    });
  const edges = freeEdges(system, variable, parts.own).map((some, from) =>
    some.flatMap(({ to, when }) => (differOnlyWhen(from, to, when) ? { to, when: ALL } : [])),
  );
  const reduction = contract(system, variable, parts, edges);
  return reduction && { ...reduction, freeValues: () => 1 };
}

/**
 * Safe abstraction. Values that stable free edges join can all be reached from each other, now and
 * for good. For the player's room this is free walking. After that, it does the same for whatever
 * can be picked up and put down again at will.
 */
export function abstractSafely(system: System, variable: Variable): Reduction | undefined {
  const parts = partition(system, variable);
  if (!parts) return undefined;
  const isStable = stabilityIn(system);
  // A stable condition that holds at the start is an invariant, and need not be tested.
  const simplified = (when: Diagram) => (system.diagrams.contains(when, system.start) ? ALL : when);
  const edges = freeEdges(system, variable, parts.own).map((some) =>
    some.flatMap(({ to, when }) => (isStable(when) ? { to, when: simplified(when) } : [])),
  );
  return contract(system, variable, parts, edges);
}

/**
 * The variable keeps only the value by which it entered a component of `edges`. A test for another
 * value becomes a test that a path leads there.
 */
function contract(
  system: System,
  variable: Variable,
  parts: Parts,
  edges: ReturnType<typeof freeEdges>,
): Reduction | undefined {
  const { diagrams, start } = system;
  if (edges.every((some) => some.length === 0)) return undefined;

  /** Entry value → value → the condition that a free path joins them. */
  const paths = new Map<number, Diagram[]>();
  const entryFor = (value: number): number => {
    const same = [...paths].find(([, joins]) => joins[value] === ALL);
    if (same) return same[0];
    const joins = valuesOf(variable).map((each) => (each === value ? ALL : NONE));
    const changed = new Set([value]);
    for (const from of changed) {
      changed.delete(from);
      for (const { to, when } of edges[from] ?? []) {
        const wider = diagrams.or(joins[to] ?? NONE, diagrams.and(joins[from] ?? NONE, when));
        if (wider !== joins[to]) changed.add(to);
        joins[to] = wider;
      }
    }
    paths.set(value, joins);
    return value;
  };

  entryFor(valueIn(start, variable));
  const transitions: Transition[] = [];
  const guardsAt = parts.own.map(({ guard }) =>
    valuesOf(variable).map((value) => guardAt(diagrams, guard, variable, value)),
  );
  // This loop also meets the entries that are added while it runs.
  for (const [entry, joins] of paths) {
    for (const [at, transition] of parts.own.entries()) {
      const ways = joins.map((path, value) => diagrams.and(path, guardsAt[at]?.[value] ?? NONE));
      diagrams.budget.spend(joins.length / 16);
      const guard = diagrams.and(diagrams.any(ways), diagrams.equals(variable, entry));
      const to = effectOn(variable, transition)?.min;
      const stays = to === undefined ? guard : diagrams.and(guard, joins[to] ?? NONE);
      const effects = otherEffects(variable, transition);
      if (effects.length > 0 || transition.events.length > 0) {
        transitions.push({ ...transition, guard: stays, effects });
      }
      if (to === undefined || stays === guard) continue;
      const leaves = diagrams.minus(guard, stays);
      transitions.push({ ...assigning(transition, variable, entryFor(to)), guard: leaves });
    }
  }
  // With one entry the variable is now a constant, and tests of it would only hide what is stable.
  const [onlyEntry] = paths.size === 1 ? paths.keys() : [];
  const simplified = transitions.map((each) =>
    onlyEntry === undefined
      ? each
      : { ...each, guard: guardAt(diagrams, each.guard, variable, onlyEntry) },
  );

  const representatives = (value: number, state: Valuation) =>
    [...paths].flatMap(([entry, joins]) =>
      diagrams.contains(joins[value] ?? NONE, state) ? entry : [],
    );
  return {
    system: { ...system, transitions: [...parts.others, ...joined(diagrams, simplified)] },
    variable,
    representatives,
    freeValues(state) {
      const joins = paths.get(representatives(valueIn(state, variable), state)[0] ?? -1) ?? [ALL];
      return joins.filter((path) => diagrams.contains(path, state)).length;
    },
  };
}

/**
 * Merges bisimilar values. Under a stable condition, two values may enable just the same
 * transitions, as two rooms do for a dropped item once the doors between them are open. A
 * transition that makes sure of that condition may then assign the one value in place of the other.
 */
export function mergeValues(system: System, variable: Variable): Reduction | undefined {
  const { diagrams, start } = system;
  const parts = partition(system, variable);
  const targets = new Set(parts?.own.flatMap((each) => effectOn(variable, each)?.min ?? []));
  if (!parts || targets.size < 2) return undefined;
  const isStable = stabilityIn(system);

  const kinds = joined(diagrams, parts.own);
  const behaviours = valuesOf(variable).map((value) =>
    kinds.map(({ guard }) => guardAt(diagrams, guard, variable, value)),
  );
  const areAlike = (a: number, b: number, condition: Diagram) =>
    (behaviours[a] ?? []).every(
      (guard, at) =>
        diagrams.and(guard, condition) === diagrams.and(behaviours[b]?.[at] ?? NONE, condition),
    );

  /** A consequence of a guard, with each variable projected out that would make it unstable. */
  const lasting = diagrams.folding(NONE, ALL, (each, edges) => {
    const kept = edges.map(({ min, max, to }) =>
      diagrams.and(to, diagrams.range({ variable: each, min, max })),
    );
    const candidate = diagrams.any(kept);
    return each !== variable && isStable(candidate)
      ? candidate
      : diagrams.any(edges.map(({ to }) => to));
  });

  const writers = parts.own
    .map((transition) => ({ transition, condition: lasting(transition.guard) }))
    .sort((a, b) => diagrams.support(a.condition).length - diagrams.support(b.condition).length);
  const kept = new Set<number>();
  const merges: { from: number; to: number; condition: Diagram }[] = [];
  const transitions = writers.map(({ transition, condition }) => {
    const from = effectOn(variable, transition)?.min;
    if (from === undefined) return transition;
    const to = isStable(condition)
      ? [...kept].find((other) => areAlike(from, other, condition))
      : undefined;
    kept.add(to ?? from);
    if (to === undefined || to === from) return transition;
    merges.push({ from, to, condition });
    return assigning(transition, variable, to);
  });
  if (merges.length === 0) return undefined;

  // Values that the variable no longer takes are struck from the guards, which keeps them small.
  const values = new Set(kept).add(valueIn(start, variable));
  const taken = diagrams.any([...values].map((value) => diagrams.equals(variable, value)));
  const narrowed = transitions.map((each) => ({ ...each, guard: diagrams.and(each.guard, taken) }));
  return {
    system: { ...system, transitions: [...parts.others, ...joined(diagrams, narrowed)] },
    variable,
    representatives(value, state) {
      const applies = merges.filter(
        ({ from, condition }) => from === value && diagrams.contains(condition, state),
      );
      return [...applies.map(({ to }) => to), value].filter((each) => values.has(each));
    },
    freeValues: () => 1,
  };
}

export class Reduced {
  readonly system: System;
  readonly #steps: readonly Reduction[];

  constructor(original: System, steps: readonly Reduction[]) {
    this.system = steps.at(-1)?.system ?? original;
    this.#steps = steps;
  }

  /** For a state of the task, the values that each variable may have in the reduced system. */
  representatives(state: Valuation, visit?: (step: Reduction, state: Valuation) => void) {
    const reduced = [...state, 0];
    const choices = new Map<Variable, readonly number[]>();
    const valuesOf = (variable: Variable) => choices.get(variable) ?? [valueIn(reduced, variable)];
    for (const step of this.#steps) {
      const { variable } = step;
      visit?.(step, reduced);
      const values = valuesOf(variable).flatMap((value) => step.representatives(value, reduced));
      choices.set(variable, values);
      reduced[variable.index] = values[0] ?? 0;
    }
    return valuesOf;
  }

  /** A lower bound on how many states the task has, from one that can be reached. */
  statesAround(state: Valuation): number {
    let count = 1;
    this.representatives(state, (step, reduced) => {
      count *= step.freeValues(reduced);
    });
    return count;
  }
}

/** Tries `abstractSafely` on each variable until it fits no more, and then `mergeValues`. */
export function reduce(original: System): Reduced {
  const steps: Reduction[] = [];
  const apply = (method: typeof mergeValues, variable: Variable) => {
    const step = method(steps.at(-1)?.system ?? original, variable);
    if (step) steps.push(step);
    return step !== undefined;
  };
  for (const variable of original.diagrams.order) apply(mergeSwappable, variable);
  let left = original.diagrams.order;
  for (let count = -1; count < steps.length; ) {
    count = steps.length;
    left = left.filter((variable) => !apply(abstractSafely, variable));
  }
  // One variable's merged values can make another's alike, as with a cage and the bird let out of it.
  const others = original.diagrams.order.filter((variable) => !apply(mergeValues, variable));
  for (const variable of others) apply(mergeValues, variable);
  return new Reduced(original, steps);
}
