// A coarse abstraction, which unlike the reductions is not exact: it can do all that the system can,
// and more. It forgets where an item goes once it has been moved, but still counts time and
// follows the player. So it can show that a lamp has too few turns left, where the relaxation can't.
import { ALL, NONE } from "../model/diagram.ts";
import { type Variable, valueIn } from "../model/formula.ts";
import { assign, isAssignment } from "../model/model.ts";
import { joined, type System } from "../model/system.ts";

/** A variable with no more values than this, such as a door's state, is kept as it is. */
const FEW_VALUES = 4;

export function coarsened(system: System, position: Variable): System {
  const { diagrams, start, phase } = system;
  const effects = system.transitions.flatMap((each) => each.effects);
  const counters = new Set(effects.flatMap((each) => (isAssignment(each) ? [] : each.variable)));
  const kept = new Set([position, phase, ...counters]);
  const isCoarse = (variable: Variable) => variable.size > FEW_VALUES && !kept.has(variable);

  // Any value but the first stands for "moved", and passes each test that some value would pass.
  const widen = diagrams.folding(NONE, ALL, (variable, edges) => {
    const exact = diagrams.any(
      edges.map(({ min, max, to }) => diagrams.and(to, diagrams.range({ variable, min, max }))),
    );
    if (!variable.tallies && !isCoarse(variable)) return exact;
    const some = diagrams.any(edges.map(({ to }) => to));
    if (variable.tallies) return some;
    return diagrams.or(
      exact,
      diagrams.minus(some, diagrams.equals(variable, valueIn(start, variable))),
    );
  });
  const transitions = system.transitions.map((each) => ({
    ...each,
    guard: widen(each.guard),
    effects: each.effects.flatMap((effect) => {
      const { variable } = effect;
      if (variable.tallies) return [];
      return isCoarse(variable) ? assign(variable, valueIn(start, variable) === 0 ? 1 : 0) : effect;
    }),
  }));
  return { ...system, transitions: joined(diagrams, transitions, () => 0) };
}
