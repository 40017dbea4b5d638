// The model: all that the checker knows of a game. Each action is a small program of ordered,
// conditional effects on variables.
import { FALSE, type Formula, range, TRUE, type Valuation, type Variable } from "./formula.ts";

/**
 * Adds to a variable, then clamps it to between `min` and `max`. An assignment is the case in which
 * those are equal. Two effects in a row are again of this form, which is why it was chosen.
 */
export interface NumericEffect {
  readonly kind: "effect";
  readonly variable: Variable;
  readonly add: number;
  readonly min: number;
  readonly max: number;
}

export type Statement =
  | NumericEffect
  | { readonly kind: "sequence"; readonly steps: readonly Statement[] }
  | { readonly kind: "if"; readonly test: Formula; readonly yes: Statement; readonly no: Statement }
  /** Names something that has just happened, so that a search can take it as its goal. */
  | { readonly kind: "event"; readonly name: string }
  /** The game is over, and nothing more is carried out. */
  | { readonly kind: "stop" };

/** What searches may know of an action, beside its program. */
export interface ActionKind {
  /**
   * Actions of one class are reported as one fatal move. A class is numbered by its first label.
   * Passing a turn is one class in all rooms, and so is each thing that can be done to an item.
   */
  readonly actionClass: number;
  readonly verb: string;
  /** The value of the model's `position` at which it can be taken. */
  readonly position: number;
}

export interface Model {
  readonly variables: readonly Variable[];
  /** The player's room. */
  readonly position: Variable;
  readonly start: Valuation;
  /** The kind of each action. */
  readonly kinds: readonly ActionKind[];
  /** What the player may do. An action's index in this list is its label. */
  readonly actions: readonly Statement[];
  /** What is carried out after every action, in order. */
  readonly rules: readonly Statement[];
}

/** The event that the checker's verdicts are about. */
export const WIN = "win";

/** The event of an action that only lets the rules be carried out. One such is always possible. */
export const PASS = "pass";

export const SKIP: Statement = { kind: "sequence", steps: [] };
export const STOP: Statement = { kind: "stop" };

export const event = (name: string): Statement => ({ kind: "event", name });

export function assign(variable: Variable, value: number): NumericEffect {
  return { kind: "effect", variable, add: 0, min: value, max: value };
}

export function increase(variable: Variable, add: number): Statement {
  return add === 0 ? SKIP : { kind: "effect", variable, add, min: 0, max: variable.size - 1 };
}

export function sequence(...statements: Statement[]): Statement {
  const steps = statements.filter((statement) => statement !== SKIP);
  return steps.length > 1 ? { kind: "sequence", steps } : (steps[0] ?? SKIP);
}

export function when(test: Formula, yes: Statement, no = SKIP): Statement {
  if (test === TRUE || yes === no) return yes;
  return test === FALSE ? no : { kind: "if", test, yes, no };
}

export const isAssignment = ({ min, max }: NumericEffect) => min === max;

export function valueAfter({ add, min, max }: NumericEffect, value: number): number {
  return Math.min(Math.max(value + add, min), max);
}

/** The one effect that does `first` and then `second`. */
export function compose(first: NumericEffect, second: NumericEffect): NumericEffect {
  const [min, max] = [valueAfter(second, first.min), valueAfter(second, first.max)];
  return { ...first, add: min === max ? 0 : first.add + second.add, min, max };
}

/** Regression: what must hold before `effect` for its variable to be from `low` to `high` after. */
export function regress(
  { variable, add, min, max }: NumericEffect,
  low: number,
  high: number,
): Formula {
  if (low > max || high < min) return FALSE;
  return range(variable, low <= min ? 0 : low - add, high >= max ? Infinity : high - add);
}

/** The states in which `effect` leaves its variable as it is. */
export function unchangedBy(effect: NumericEffect): Formula {
  const { variable, add, min, max } = effect;
  return range(variable, add > 0 ? max : min, add < 0 ? min : max);
}
