// Bisimulation: a variable need not tell apart values that enable just the same transitions.
import { ALL, type Diagram, NONE } from "../model/diagram.ts";
import { type Variable, valueIn } from "../model/formula.ts";
import { effectOn, joined, type System } from "../model/system.ts";
import {
  assigning,
  guardAt,
  partition,
  type Reduction,
  stabilityIn,
  valuesOf,
} from "./reduction.ts";

/**
 * Under a stable condition, two values may enable just the same transitions, as two rooms do for a
 * dropped item once the doors between them are open. A transition whose guard implies that
 * condition may then assign the one value in place of the other.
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
  const stablePartOf = diagrams.folding(NONE, ALL, (each, edges) => {
    const kept = edges.map(({ min, max, to }) =>
      diagrams.and(to, diagrams.range({ variable: each, min, max })),
    );
    const candidate = diagrams.any(kept);
    return each !== variable && isStable(candidate)
      ? candidate
      : diagrams.any(edges.map(({ to }) => to));
  });

  const writers = parts.own
    .map((transition) => ({ transition, condition: stablePartOf(transition.guard) }))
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
    representatives(value, states) {
      const applies = merges.filter(
        ({ from, condition }) => from === value && diagrams.intersects(condition, states),
      );
      return [...applies.map(({ to }) => to), value].filter((each) => values.has(each));
    },
  };
}
