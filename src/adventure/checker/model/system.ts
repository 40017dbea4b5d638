// A symbolic transition system: a task whose guards are decision diagrams, and whose rules have
// been folded into the actions that can set them off.
import type { Budget } from "../budget.ts";
import { ALL, type Diagram, Diagrams, NONE } from "./diagram.ts";
import { type Atom, type Valuation, type Variable, valueIn, variablesIn } from "./formula.ts";
import { assign, isAssignment, type NumericEffect, unchangedBy } from "./model.ts";
import { combine, type Operator, signature, type Task } from "./task.ts";

/** Here `label` is an action's class. It is -1 for a rule, which is not the player's choice. */
export type Transition = Omit<Operator, "guard"> & { readonly guard: Diagram };

export interface System {
  readonly diagrams: Diagrams;
  readonly start: Valuation;
  readonly transitions: readonly Transition[];
  /** Which rule is to be tried next, counting from 1. At 0 the player is to act. */
  readonly phase: Variable;
}

/** An action is followed through the rules until it has this many branches. Phases do the rest. */
const MAX_BRANCHES = 6;

/** Joins the transitions that do the same, and that `keyOf` does not tell apart. */
export function joined(
  diagrams: Diagrams,
  transitions: readonly Transition[],
  keyOf: (transition: Transition) => unknown = ({ label }) => label,
): Transition[] {
  const byKey = new Map<string, Transition>();
  for (const transition of transitions) {
    if (transition.guard === NONE) continue;
    diagrams.budget.spend(2);
    const key = `${keyOf(transition)} ${signature(transition)}`;
    const guard = diagrams.or(byKey.get(key)?.guard ?? NONE, transition.guard);
    byKey.set(key, { ...transition, guard });
  }
  return [...byKey.values()];
}

/** The states that `effects` leave as they are. */
export function unchangedByAll(diagrams: Diagrams, effects: readonly NumericEffect[]): Diagram {
  return diagrams.all(effects.map(unchangedBy).map(diagrams.converter()));
}

/**
 * `operators` are those of the task that may ever apply, from `start`. `classOf` gives each
 * action's label in the system, so that actions which need not be told apart can be joined.
 */
export function systemOf(
  task: Task,
  start: Valuation,
  operators: ReadonlySet<Operator>,
  classOf: (label: number) => number,
  budget: Budget,
): System {
  const phase = { index: start.length, name: "the rules", size: task.rules.length + 1 };
  const diagrams = new Diagrams([phase, ...mostTestedFirst(operators)], budget);
  const asSet = diagrams.converter(atomsWithDontCares(diagrams, start, operators));
  const convert = (all: readonly Operator[]) =>
    all.flatMap((operator): Transition[] => {
      if (!operators.has(operator)) return [];
      const { label, guard, effects, stops } = operator;
      const its = { label: label < 0 ? label : classOf(label), effects: stops ? [] : effects };
      return [{ ...operator, ...its, guard: asSet(guard) }];
    });

  const actions = joined(diagrams, convert(task.operators));
  const rules = task.rules.map((rule) =>
    joined(diagrams, convert(rule)).map((each) => {
      if (each.stops || each.events.length > 0) return each;
      return { ...each, guard: diagrams.minus(each.guard, unchangedByAll(diagrams, each.effects)) };
    }),
  );
  const system = { diagrams, start: [...start, 0], transitions: actions, phase };
  return { ...system, transitions: withRules(system, rules) };
}

/**
 * Makes a function from atoms to sets. A value that its variable never takes is a "don't care", and
 * is treated as the nearest one below that it does take. Guards that differ only in such values
 * then become equal.
 */
function atomsWithDontCares(
  diagrams: Diagrams,
  start: Valuation,
  operators: ReadonlySet<Operator>,
) {
  const effects = new Map<Variable, NumericEffect[]>();
  for (const effect of [...operators].flatMap((operator) => operator.effects)) {
    if (!effects.get(effect.variable)?.push(effect)) effects.set(effect.variable, [effect]);
  }
  const taken = new Map(
    [...effects].map(([variable, own]) => {
      const values = new Set([valueIn(start, variable), ...own.map(({ min }) => min)]);
      return [variable, own.every(isAssignment) ? [...values].sort((a, b) => a - b) : undefined];
    }),
  );
  return (atom: Atom): Diagram => {
    const { variable } = atom;
    const values = taken.has(variable) ? taken.get(variable) : [valueIn(start, variable)];
    if (!values) return diagrams.range(atom);
    const inside = values.filter((value) => value >= atom.min && value <= atom.max);
    const [lowest] = inside;
    if (lowest === undefined) return NONE;
    if (inside.length === values.length) return ALL;
    const above = values.find((value) => value > atom.max) ?? variable.size;
    return diagrams.range({ variable, min: lowest === values[0] ? 0 : lowest, max: above - 1 });
  };
}

/** While guards are small, this order keeps them so. The proof chooses an order of its own. */
function mostTestedFirst(operators: ReadonlySet<Operator>): Variable[] {
  const tests = new Map<Variable, number>();
  for (const { effects } of operators) for (const { variable } of effects) tests.set(variable, 0);
  for (const { guard } of operators) {
    for (const variable of variablesIn(guard)) {
      const count = tests.get(variable);
      if (count !== undefined) tests.set(variable, count + 1);
    }
  }
  return [...tests].sort(([, a], [, b]) => b - a).map(([variable]) => variable);
}

/** Composes each action with the rules that it can set off, so that one transition is one turn. */
function withRules(system: System, rules: readonly (readonly Transition[])[]): Transition[] {
  const { diagrams, start, phase } = system;
  const triggers = rules.map((rule) => diagrams.any(rule.map(({ guard }) => guard)));

  // A rule is quiescent if it has nothing to do whenever the player is to act. That is so if it has
  // nothing to do at the start, and neither it nor a later rule can give it something to do.
  // Then only an action that changes what it tests has to be followed by it.
  const isQuiescent = triggers.map((trigger, at) => {
    const triggeredBy = ({ guard, effects, stops }: Transition) =>
      stops ? NONE : diagrams.and(guard, diagrams.preimage(trigger, effects));
    return (
      !diagrams.contains(trigger, start) &&
      (rules[at] ?? []).every((own) => triggeredBy(own) === NONE) &&
      rules
        .slice(at + 1)
        .every((rule) =>
          rule.every((later) => diagrams.minus(triggeredBy(later), trigger) === NONE),
        )
    );
  });

  /** `branch` and then one rule. `excluded` are states in which `branch` is known not to start. */
  const followedByRule = (branch: Transition, at: number, excluded: Diagram): Transition[] => {
    if (branch.stops) return [branch];
    const when = (set: Diagram) =>
      diagrams.minus(diagrams.and(branch.guard, diagrams.preimage(set, branch.effects)), excluded);
    const triggered = when(triggers[at] ?? NONE);
    if (triggered === NONE) return [branch];
    const fired = (rules[at] ?? []).map((rule) => ({
      label: branch.label,
      guard: when(rule.guard),
      effects: rule.stops ? [] : combine(branch.effects, rule.effects),
      events: [...branch.events, ...rule.events],
      stops: rule.stops,
    }));
    return joined(diagrams, [
      { ...branch, guard: diagrams.minus(branch.guard, triggered) },
      ...fired,
    ]);
  };
  const thenPhase = (branch: Transition, next: number): Transition =>
    branch.stops ? branch : { ...branch, effects: combine(branch.effects, [assign(phase, next)]) };

  let firstPhase = rules.length;
  const actions = system.transitions.flatMap((action) => {
    let branches = [action];
    for (const [at, trigger] of triggers.entries()) {
      const next = branches.flatMap((each) =>
        followedByRule(each, at, isQuiescent[at] ? trigger : NONE),
      );
      if (next.filter(({ stops }) => !stops).length > MAX_BRANCHES) {
        firstPhase = Math.min(firstPhase, at);
        return branches.map((branch) => thenPhase(branch, at + 1));
      }
      branches = next;
    }
    return branches;
  });
  if (firstPhase === rules.length) return actions;

  const inPhase = (value: number, each: Transition) => ({
    ...each,
    guard: diagrams.and(each.guard, diagrams.equals(phase, value)),
  });
  const idle = { label: -1, guard: ALL, effects: [], events: [], stops: false };
  const ruleTransitions = rules.flatMap((_, at) => {
    const branches = at < firstPhase ? [] : followedByRule(idle, at, NONE);
    return branches.map((branch) => inPhase(at + 1, thenPhase(branch, (at + 2) % phase.size)));
  });
  return [...actions.map((action) => inPhase(0, action)), ...ruleTransitions];
}
