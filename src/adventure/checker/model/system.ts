// A symbolic transition system: a task whose guards are decision diagrams, and whose rules have
// been folded into the actions that can set them off.
import type { Budget } from "../budget.ts";
import { ALL, type Diagram, Diagrams, NONE } from "./diagram.ts";
import { type Atom, type Valuation, type Variable, valueIn, variablesIn } from "./formula.ts";
import { indexed, memoized } from "./memoized.ts";
import { assign, isAssignment, type NumericEffect, unchangedBy, WIN } from "./model.ts";
import { combine, type Operator, signature, type Task } from "./task.ts";

/** Here `label` is an action's class. It is -1 for a rule, which is not the player's choice. */
export type Transition = Omit<Operator, "guard"> & { readonly guard: Diagram };

export interface System {
  readonly diagrams: Diagrams;
  readonly start: Valuation;
  readonly transitions: readonly Transition[];
  /** Which rule is to be tried next, counting from 1. At 0 the player is to act. */
  readonly phase: Variable;
  /** Sets that hold every reachable state, until the system is reduced. */
  readonly invariants: readonly Diagram[];
}

export const isWin = ({ events }: Transition) => events.includes(WIN);

export const effectOn = (variable: Variable, { effects }: Transition) =>
  effects.find((effect) => effect.variable === variable);

/** Makes a function that gives the transitions which assign a value to a variable. */
export function settersIn({ transitions }: System) {
  const byFact = indexed(transitions, ({ effects }) =>
    effects.filter(isAssignment).map(({ variable, min }) => `${variable.index} ${min}`),
  );
  return ({ index }: Variable, value: number) => byFact(`${index} ${value}`);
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

/** `operators` are those of the task that may ever apply, from `start`. */
export function systemOf(
  task: Task,
  start: Valuation,
  operators: ReadonlySet<Operator>,
  order: Order,
  budget: Budget,
): System {
  const phase = { index: start.length, name: "the rules", size: task.rules.length + 1 };
  const diagrams = new Diagrams([phase, ...inOrder(order, operators, task.position)], budget);
  const asSet = diagrams.converter(atomsWithDontCares(diagrams, start, operators));
  const convert = (all: readonly Operator[]) =>
    all.flatMap((operator): Transition[] => {
      if (!operators.has(operator)) return [];
      const { label, guard, effects, stops } = operator;
      const its = {
        label: label < 0 ? label : task.kindOf(operator).actionClass,
        effects: stops ? [] : effects,
      };
      return [{ ...operator, ...its, guard: asSet(guard) }];
    });

  const actions = joined(diagrams, convert(task.operators));
  const rules = task.rules.map((rule) =>
    joined(diagrams, convert(rule)).map((each) => {
      if (each.stops || each.events.length > 0) return each;
      return { ...each, guard: diagrams.minus(each.guard, unchangedByAll(diagrams, each.effects)) };
    }),
  );
  const system = { diagrams, start: [...start, 0], transitions: actions, phase, invariants: [] };
  return withRules(system, rules);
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
  const effects = [...operators].flatMap((operator) => operator.effects);
  const effectsOn = indexed(effects, ({ variable }) => [variable]);
  const valuesOf = memoized((variable: Variable) => {
    const own = effectsOn(variable);
    const values = new Set([valueIn(start, variable), ...own.map(({ min }) => min)]);
    return own.every(isAssignment) ? [...values].sort((a, b) => a - b) : undefined;
  });
  return (atom: Atom): Diagram => {
    const { variable } = atom;
    const values = valuesOf(variable);
    if (!values || values.length === variable.size) return diagrams.range(atom);
    const inside = values.filter((value) => value >= atom.min && value <= atom.max);
    const [lowest] = inside;
    if (lowest === undefined) return NONE;
    if (inside.length === values.length) return ALL;
    const above = values.find((value) => value > atom.max) ?? variable.size;
    return diagrams.range({ variable, min: lowest === values[0] ? 0 : lowest, max: above - 1 });
  };
}

/**
 * The player's room always comes first. `least tested first` puts each item above its containers,
 * which keeps the guards smallest. `most tested first` puts the doors above the items, which suits
 * the guards that the reductions make. The state space has an order of its own.
 */
export type Order = "most tested first" | "least tested first";

function inOrder(order: Order, operators: ReadonlySet<Operator>, position: Variable): Variable[] {
  const tests = new Map<Variable, number>();
  for (const { effects } of operators) for (const { variable } of effects) tests.set(variable, 0);
  for (const { guard } of operators) {
    for (const variable of variablesIn(guard)) {
      const count = tests.get(variable);
      if (count !== undefined) tests.set(variable, count + 1);
    }
  }
  const sign = order === "most tested first" ? -1 : 1;
  const rank = (variable: Variable) =>
    variable === position ? -Infinity : sign * (tests.get(variable) ?? 0);
  return [...tests.keys()].sort((a, b) => rank(a) - rank(b));
}

/** Composes each action with the rules that it can set off, so that one transition is one turn. */
function withRules(system: System, rules: readonly (readonly Transition[])[]): System {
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
  const invariants = triggers
    .filter((_, at) => isQuiescent[at])
    .map((trigger) => diagrams.minus(ALL, diagrams.and(trigger, diagrams.equals(phase, 0))));
  if (firstPhase === rules.length) return { ...system, transitions: actions, invariants };

  const inPhase = (value: number, each: Transition) => ({
    ...each,
    guard: diagrams.and(each.guard, diagrams.equals(phase, value)),
  });
  const idle = { label: -1, guard: ALL, effects: [], events: [], stops: false };
  const ruleTransitions = rules.flatMap((_, at) => {
    const branches = at < firstPhase ? [] : followedByRule(idle, at, NONE);
    return branches.map((branch) => inPhase(at + 1, thenPhase(branch, (at + 2) % phase.size)));
  });
  const transitions = [...actions.map((action) => inPhase(0, action)), ...ruleTransitions];
  return { ...system, transitions, invariants };
}
