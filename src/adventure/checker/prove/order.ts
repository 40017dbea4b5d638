// The order of the variables, which decides how large the decision diagrams grow.
import type { Variable } from "../model/formula.ts";
import { isAssignment } from "../model/model.ts";
import type { System } from "../model/system.ts";
import type { Task } from "../model/task.ts";

/** The variables that each transition reads or writes, without repeats. */
function supportsIn({ diagrams, transitions }: System): Variable[][] {
  const supports = new Map<string, Variable[]>();
  for (const { guard, effects } of transitions) {
    const touched = new Set([
      ...diagrams.support(guard),
      ...effects.map(({ variable }) => variable),
    ]);
    const sorted = [...touched].sort((a, b) => a.index - b.index);
    supports.set(sorted.map(({ index }) => index).join(), sorted);
  }
  return [...supports.values()];
}

/** The variables, with those first that are used together with the most transitions. */
function busiestVariables(system: System): { variable: Variable; share: number }[] {
  const supports = supportsIn(system);
  const counts = new Map<Variable, number>();
  for (const variable of supports.flat()) counts.set(variable, (counts.get(variable) ?? 0) + 1);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([variable, count]) => ({ variable, share: count / supports.length }));
}

/** A variable goes to the bottom if more than this share of the transitions use it. */
const SHARED = 0.3;
const FORCE_ROUNDS = 30;

/**
 * From the root down. Saturation finishes the lowest levels first, so variables that most
 * transitions use, such as the player's room, go at the bottom. The rest are placed by the FORCE
 * heuristic: each moves to the mean centre of the transitions that use it, again and again.
 */
export function chooseOrder(system: System): Variable[] {
  const busiest = busiestVariables(system);
  const shared = busiest.filter(({ share }) => share > SHARED).map(({ variable }) => variable);
  let order = busiest
    .slice(shared.length)
    .map(({ variable }) => variable)
    .sort((a, b) => b.index - a.index);
  const groups = supportsIn(system)
    .map((support) => support.filter((variable) => !shared.includes(variable)))
    .filter((group) => group.length > 1);

  let best = { order, span: Infinity };
  for (let round = 0; round < FORCE_ROUNDS; round++) {
    const places = new Map(order.map((variable, at) => [variable, at]));
    const pulls = new Map(
      order.map((variable, at) => [variable, { sum: at / 1000, weight: 1 / 1000 }]),
    );
    let span = 0;
    for (const group of groups) {
      const ats = group.map((variable) => places.get(variable) ?? 0);
      const centre = ats.reduce((sum, at) => sum + at) / ats.length;
      span += Math.max(...ats) - Math.min(...ats);
      for (const pull of group.flatMap((variable) => pulls.get(variable) ?? [])) {
        pull.sum += centre / group.length;
        pull.weight += 1 / group.length;
      }
    }
    if (span < best.span) best = { order, span };
    order = [...pulls]
      .sort(([, a], [, b]) => a.sum / a.weight - b.sum / b.weight)
      .map(([variable]) => variable);
  }
  return [...best.order, ...shared.toReversed()];
}

const MOST_NAMED = 5;

/** A guess at what makes the states so many: the variables that take the most values. */
export function hardestVariables(reduced: System | undefined, task: Task): Variable[] {
  const values = new Map<Variable, Set<number>>();
  const counters = new Set<Variable>();
  for (const { effects } of reduced?.transitions ?? task.operators) {
    for (const effect of effects) {
      if (!isAssignment(effect)) counters.add(effect.variable);
      values.set(
        effect.variable,
        (values.get(effect.variable) ?? new Set<number>()).add(effect.min),
      );
    }
  }
  // A counter also ties together all the variables whose changes it counts.
  const weight = (variable: Variable) =>
    counters.has(variable) ? 10 * variable.size : (values.get(variable)?.size ?? 0);
  return [...values.keys()].sort((a, b) => weight(b) - weight(a)).slice(0, MOST_NAMED);
}
