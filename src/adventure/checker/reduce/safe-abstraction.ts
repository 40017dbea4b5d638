// Safe abstraction: a variable need not tell apart values that it can move between at will.
// A free edge joins two values if the variable can go both ways between them, to no other effect.
import { ALL, type Diagram, NONE, type StateProduct } from "../model/diagram.ts";
import { type Variable, valueIn } from "../model/formula.ts";
import { effectOn, joined, type System, type Transition, unchangedByAll } from "../model/system.ts";
import {
  assigning,
  guardAt,
  partition,
  type Reduction,
  stabilityIn,
  valuesOf,
} from "./reduction.ts";

/** Only a variable with few values, such as an item's state, has any that can be swapped. */
const MAX_SWAPPABLE = 4;

const otherEffects = (variable: Variable, { effects }: Transition) =>
  effects.filter((effect) => effect.variable !== variable);

/** Value → value → the condition under which a free edge joins them. */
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
  const parts = variable.size <= MAX_SWAPPABLE ? partition(system, variable) : undefined;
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
  // A stable edge is left to `abstractSafely`.
  const isStable = stabilityIn(system);
  const edges = freeEdges(system, variable, parts.own).map((some, from) =>
    some.flatMap(({ to, when }) =>
      !isStable(when) && differOnlyWhen(from, to, when) ? { to, when: ALL } : [],
    ),
  );
  return contract(system, variable, parts, edges);
}

/**
 * Merges the values that free edges join, if the edges' conditions are stable: once true, they stay
 * true. This merges the rooms between which the player can always walk, and after that the places
 * of an item that can always be picked up and put down again.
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

  const representatives = (value: number, states: StateProduct) =>
    [...paths].flatMap(([entry, joins]) =>
      diagrams.intersects(joins[value] ?? NONE, states) ? entry : [],
    );
  return {
    system: { ...system, transitions: [...parts.others, ...joined(diagrams, simplified)] },
    variable,
    representatives,
  };
}
