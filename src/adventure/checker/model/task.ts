// A planning task: a model whose programs are flattened into operators, one for each way through
// a program, with a guard and unconditional effects. Every search works on this form.
import type { Budget } from "../budget.ts";
import {
  type Atom,
  and,
  conjuncts,
  FALSE,
  type Formula,
  holds,
  not,
  or,
  substitute,
  TRUE,
  type Valuation,
  type Variable,
  valueIn,
} from "./formula.ts";
import {
  type ActionKind,
  compose,
  isAssignment,
  type Model,
  type NumericEffect,
  regress,
  SKIP,
  type Statement,
  valueAfter,
} from "./model.ts";

export interface Operator {
  /** The action that it is a branch of, or for a rule's operator, -1. */
  readonly label: number;
  readonly guard: Formula;
  /** At most one for each variable, in the order of the variables. */
  readonly effects: readonly NumericEffect[];
  readonly events: readonly string[];
  readonly stops: boolean;
}

/** What comes of applying an operator, and then the rules that follow every action. */
export interface ModelTurn {
  readonly operator: Operator;
  readonly state: Valuation;
  readonly events: readonly string[];
  readonly stops: boolean;
}

const doesNothing = ({ effects, events, stops }: Omit<Operator, "guard">) =>
  effects.length === 0 && events.length === 0 && !stops;

export const variablesSetBy = ({ effects }: Pick<Operator, "effects">) =>
  effects.map(({ variable }) => variable);

/** The same text for any two operators that do the same. */
export function signature({ effects, events, stops }: Omit<Operator, "guard">): string {
  let changes = "";
  for (const { variable, add, min, max } of effects)
    changes += `${variable.index},${add},${min},${max};`;
  return `${changes}|${events.join("\n")}|${stops}`;
}

/** The effects of `first` and then `second`. */
export function combine(
  first: readonly NumericEffect[],
  second: readonly NumericEffect[],
): NumericEffect[] {
  const effects = new Map(first.map((effect) => [effect.variable, effect]));
  for (const effect of second) {
    const earlier = effects.get(effect.variable);
    effects.set(effect.variable, earlier ? compose(earlier, effect) : effect);
  }
  return [...effects.values()].sort((a, b) => a.variable.index - b.variable.index);
}

/** What must hold before `operator` for `test` to hold after it, given that its guard does. */
function testAfter({ guard, effects }: Operator, test: Formula): Formula {
  if (guard === TRUE && effects.length === 0) return test;
  return substitute(test, (atom) => {
    const effect = effects.find(({ variable }) => variable === atom.variable);
    const before = effect ? regress(effect, atom.min, atom.max) : atom;
    const known = conjuncts(guard).find(
      (part): part is Atom => part.kind === "range" && part.variable === atom.variable,
    );
    if (!known || before.kind !== "range") return before;
    if (known.max < before.min || known.min > before.max) return FALSE;
    return known.min >= before.min && known.max <= before.max ? TRUE : before;
  });
}

/** Joining the branches that do the same keeps n tests in a row from making 2ⁿ of them. */
function mergeAlike(branches: Operator[]): Operator[] {
  if (branches.length < 2) return branches;
  const bySignature = new Map<string, Operator>();
  for (const branch of branches) {
    const key = signature(branch);
    const twin = bySignature.get(key);
    bySignature.set(key, twin ? { ...branch, guard: or(twin.guard, branch.guard) } : branch);
  }
  return [...bySignature.values()];
}

/**
 * Symbolic execution: each way in which `statement` can go on from `branch`. If it `isLast` in its
 * program, then a way that has done nothing may be left out.
 */
function execute(
  statement: Statement,
  branch: Operator,
  budget: Budget,
  isLast: boolean,
): Operator[] {
  budget.spend(2);
  if (branch.guard === FALSE) return [];
  if (branch.stops) return [branch];
  switch (statement.kind) {
    case "effect":
      return [{ ...branch, effects: combine(branch.effects, [statement]) }];
    case "event":
      return [{ ...branch, events: [...branch.events, statement.name] }];
    case "stop":
      return [{ ...branch, stops: true }];
    case "sequence":
      return statement.steps.reduce(
        (branches, step, at, { length }) =>
          mergeAlike(
            branches.flatMap((each) => execute(step, each, budget, isLast && at === length - 1)),
          ),
        [branch],
      );
    case "if": {
      const test = testAfter(branch, statement.test);
      const yes = execute(
        statement.yes,
        { ...branch, guard: and(branch.guard, test) },
        budget,
        isLast,
      );
      if (isLast && statement.no === SKIP && doesNothing(branch)) return yes;
      const no = execute(
        statement.no,
        { ...branch, guard: and(branch.guard, not(test)) },
        budget,
        isLast,
      );
      return mergeAlike([...yes, ...no]);
    }
  }
}

/** A decision tree that sorts operators by the values that their guards ask for. */
class SuccessorGenerator {
  readonly #variable: Variable | undefined;
  readonly #byValue = new Map<number, SuccessorGenerator>();
  readonly #rest: SuccessorGenerator | readonly Operator[];

  constructor(operators: readonly Operator[], tested: readonly Variable[] = []) {
    const demands = new Map<Variable, Map<Operator, number>>();
    for (const operator of operators) {
      for (const part of conjuncts(operator.guard)) {
        if (part.kind !== "range" || part.min < part.max) continue;
        if (tested.includes(part.variable)) continue;
        const values = demands.get(part.variable) ?? new Map<Operator, number>();
        demands.set(part.variable, values.set(operator, part.min));
      }
    }
    const [best] = [...demands].sort(([, a], [, b]) => b.size - a.size);
    this.#rest = operators;
    if (!best || best[1].size < 4) return;

    const [variable, values] = best;
    const groups = new Map<number, Operator[]>([...values.values()].map((value) => [value, []]));
    for (const [operator, value] of values) groups.get(value)?.push(operator);
    for (const [value, group] of groups) {
      this.#byValue.set(value, new SuccessorGenerator(group, [...tested, variable]));
    }
    this.#variable = variable;
    const rest = operators.filter((operator) => !values.has(operator));
    this.#rest = new SuccessorGenerator(rest, tested);
  }

  applicable(state: Valuation, found: Operator[] = []): Operator[] {
    if (this.#variable) this.#byValue.get(valueIn(state, this.#variable))?.applicable(state, found);
    if (this.#rest instanceof SuccessorGenerator) return this.#rest.applicable(state, found);
    for (const operator of this.#rest) if (holds(operator.guard, state)) found.push(operator);
    return found;
  }
}

const MAX_SHORT_COUNT = 32;

export class Task {
  readonly variables: readonly Variable[];
  readonly start: Valuation;
  /** The player's choices. */
  readonly operators: readonly Operator[];
  /** Each rule as operators, of which at most one applies in any state. */
  readonly rules: readonly (readonly Operator[])[];
  /** The variables that some operator changes. */
  readonly fluents: readonly Variable[];
  /** The variables that some operator adds to. */
  readonly counters: readonly Variable[];
  /** The counters that tick as turns pass or as the player walks. */
  readonly timers: readonly Variable[];
  /** Those of them that run for long, such as a lamp's battery. */
  readonly clocks: readonly Variable[];
  #areClocksStopped = false;
  readonly position: Variable;
  /** What it costs a budget to apply an operator. */
  readonly stepsPerTurn: number;
  readonly #kinds: readonly ActionKind[];
  /** The operators that move the player, and change nothing that no `go` changes. */
  readonly walks: ReadonlySet<Operator>;
  readonly #walkGenerator: SuccessorGenerator;
  readonly #branches: readonly (readonly Operator[])[];
  readonly #actionGenerator: SuccessorGenerator;
  readonly #ruleGenerators: readonly SuccessorGenerator[];

  constructor({ variables, position, start, kinds, actions, rules }: Model, budget: Budget) {
    const flatten = (program: Statement, label: number) =>
      execute(program, { label, guard: TRUE, effects: [], events: [], stops: false }, budget, true);
    this.variables = variables;
    this.position = position;
    this.start = start;
    this.#kinds = kinds;
    this.rules = rules
      .map((rule) => flatten(rule, -1).filter((operator) => !doesNothing(operator)))
      .filter((rule) => rule.length > 0);
    this.stepsPerTurn = 1 + variables.length / 200 + this.rules.length / 5;
    this.#branches = actions.map((action, label) =>
      // A branch that only ends the game is never of use, and never leaves the player stuck.
      flatten(action, label).filter((operator) => !doesNothing({ ...operator, stops: false })),
    );
    this.operators = this.#branches.flat();
    const effects = [...this.operators, ...this.rules.flat()].flatMap(({ effects }) => effects);
    this.fluents = [...new Set(effects.map(({ variable }) => variable))];
    this.counters = [
      ...new Set(effects.flatMap((each) => (isAssignment(each) ? [] : each.variable))),
    ];
    const goes = this.operators.filter((operator) => this.kindOf(operator).verb === "go");
    const changedByGoing = new Set([position, ...goes.flatMap(variablesSetBy)]);
    const isWalk = (operator: Operator) =>
      this.destinationOf(operator) !== undefined &&
      operator.effects.every(({ variable }) => changedByGoing.has(variable));
    this.walks = new Set(this.operators.filter(isWalk));
    const ticking = new Set([...changedByGoing, ...this.rules.flat().flatMap(variablesSetBy)]);
    this.timers = this.counters.filter((counter) => !counter.tallies && ticking.has(counter));
    this.clocks = this.timers.filter(({ size }) => size > MAX_SHORT_COUNT);
    this.#walkGenerator = new SuccessorGenerator([...this.walks]);
    this.#actionGenerator = new SuccessorGenerator(this.operators);
    this.#ruleGenerators = this.rules.map((rule) => new SuccessorGenerator(rule));
  }

  applicable(state: Valuation): Operator[] {
    return this.#actionGenerator.applicable(state);
  }

  applicableWalks(state: Valuation): Operator[] {
    return this.#walkGenerator.applicable(state);
  }

  kindOf({ label }: { label: number }): ActionKind {
    return this.#kinds[label] as ActionKind;
  }

  isSame(a: Valuation, b: Valuation): boolean {
    return this.fluents.every((each) => valueIn(a, each) === valueIn(b, each));
  }

  roomIn(state: Valuation): number {
    return this.position.size > 1 ? valueIn(state, this.position) : 0;
  }

  destinationOf({ effects }: Operator): number | undefined {
    return effects.find(({ variable }) => variable === this.position)?.min;
  }

  /** What the action with this label does in `state`, if it does anything. */
  operatorFor(state: Valuation, label: number): Operator | undefined {
    return this.#branches[label]?.find(({ guard }) => holds(guard, state));
  }

  apply(before: Valuation, operator: Operator): ModelTurn {
    const state = before.slice();
    let { events, stops } = operator;
    change(state, operator);
    for (const rule of this.#ruleGenerators) {
      if (stops) break;
      const [fired] = rule.applicable(state);
      if (!fired) continue;
      change(state, fired);
      if (fired.events.length > 0) events = [...events, ...fired.events];
      stops = fired.stops;
    }
    if (this.#areClocksStopped)
      for (const clock of this.clocks) state[clock.index] = valueIn(before, clock);
    return { operator, state, events, stops };
  }

  /** While `work` runs, `apply` leaves the clocks as they are. Its turns are then not real ones. */
  withClocksStopped<T>(work: () => T): T {
    this.#areClocksStopped = true;
    try {
      return work();
    } finally {
      this.#areClocksStopped = false;
    }
  }
}

export function change(state: number[], { effects }: Pick<Operator, "effects">): void {
  for (const effect of effects) {
    state[effect.variable.index] = valueAfter(effect, valueIn(state, effect.variable));
  }
}
