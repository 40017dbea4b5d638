// The order of the variables, which decides how large the decision diagrams grow.
import type { Variable } from "../model/formula.ts";
import { isAssignment } from "../model/model.ts";
import type { System } from "../model/system.ts";

/**
 * From the root down. Saturation finishes the lowest levels first, so the order follows the causal
 * graph, in which a variable's causes are those that its transitions read or write.
 */
export function chooseOrder({ diagrams, transitions }: System): Variable[] {
  const arcs = transitions.map(({ guard, effects }) => {
    const written = effects.map(({ variable }) => variable);
    return { written, touched: [...new Set([...diagrams.support(guard), ...written])] };
  });
  const affected = new Map<Variable, Set<Variable>>();
  for (const { written, touched } of arcs) {
    for (const cause of touched)
      affected.set(cause, new Set([...(affected.get(cause) ?? []), ...written]));
  }
  const influence = (variable: Variable) => affected.get(variable)?.size ?? 0;
  const byInfluence = [...affected.keys()].sort((a, b) => influence(b) - influence(a));

  // What most variables depend on goes at the bottom: the player's room, then counts and clocks.
  const counters = new Set(
    transitions.flatMap(({ effects }) =>
      effects.flatMap((each) => (isAssignment(each) ? [] : each.variable)),
    ),
  );
  const shared = byInfluence.filter((variable) => influence(variable) > byInfluence.length / 2);
  const upwards = new Set([
    ...shared.slice(0, 1),
    ...shared.filter((each) => counters.has(each)),
    ...shared,
  ]);

  // Above those, each variable is followed by its causes, and then by any variable that affects no
  // other and whose causes are now all placed. That puts a key next to its door.
  // Variables that affect each other, as treasures do that win together, are not held to that.
  const causesOf = (variable: Variable) =>
    byInfluence.filter((cause) => {
      const isMutual = !shared.includes(variable) && affected.get(variable)?.has(cause);
      return affected.get(cause)?.has(variable) && !isMutual;
    });
  const add = (variable: Variable) => {
    if (upwards.has(variable)) return;
    upwards.add(variable);
    causesOf(variable).forEach(add);
    for (const effect of affected.get(variable) ?? []) {
      if (influence(effect) === 1 && causesOf(effect).every((cause) => upwards.has(cause)))
        add(effect);
    }
  };
  [...shared.slice(0, 1).flatMap(causesOf), ...byInfluence].forEach(add);
  return [...upwards].reverse();
}
