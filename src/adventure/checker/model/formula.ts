// Variables with finite domains, and formulas about them in negation normal form: the only atom
// is "this variable is in this range", and the only connectives are "and" and "or".

export interface Variable {
  /** Its place in a state. */
  readonly index: number;
  /** What a report calls it. */
  readonly name: string;
  /** Its values run from 0 to one less than this. */
  readonly size: number;
  /** If it has these, it is a tally: its value is always the number of them that hold. */
  readonly tallies?: readonly Formula[];
}

/** The value of each variable. */
export type Valuation = readonly number[];

/** Says that a variable is from `min` to `max`, both included. */
export interface Atom {
  readonly kind: "range";
  readonly variable: Variable;
  readonly min: number;
  readonly max: number;
}

export type Formula = Atom | { readonly kind: "and" | "or"; readonly parts: readonly Formula[] };

export const TRUE: Formula = { kind: "and", parts: [] };
export const FALSE: Formula = { kind: "or", parts: [] };

export function range(variable: Variable, low: number, high = Infinity): Formula {
  const [min, max] = [Math.max(low, 0), Math.min(high, variable.size - 1)];
  if (min > max) return FALSE;
  return max - min + 1 === variable.size ? TRUE : { kind: "range", variable, min, max };
}

export const equals = (variable: Variable, value: number) => range(variable, value, value);

export const constant = (value: boolean) => (value ? TRUE : FALSE);

/** The formulas that must each hold for this one to. */
export const conjuncts = (formula: Formula) => (formula.kind === "and" ? formula.parts : [formula]);

/** Ranges come first, as they are the quickest to test, and there is at most one per variable. */
export function and(...formulas: Formula[]): Formula {
  const ranges = new Map<Variable, Formula>();
  const others = new Set<Formula>();
  for (const formula of formulas) {
    for (const part of conjuncts(formula)) {
      if (part === FALSE) return FALSE;
      if (part.kind !== "range") {
        others.add(part);
        continue;
      }
      const known = ranges.get(part.variable);
      const both =
        known?.kind === "range"
          ? range(part.variable, Math.max(known.min, part.min), Math.min(known.max, part.max))
          : part;
      if (both === FALSE) return FALSE;
      ranges.set(part.variable, both);
    }
  }
  const parts = [...ranges.values(), ...others];
  return parts.length > 1 ? { kind: "and", parts } : (parts[0] ?? TRUE);
}

export function or(...formulas: Formula[]): Formula {
  if (formulas.includes(TRUE)) return TRUE;
  const parts = [...new Set(formulas.flatMap((each) => (each.kind === "or" ? each.parts : each)))];
  return parts.length > 1 ? { kind: "or", parts } : (parts[0] ?? FALSE);
}

/** Folds a formula from its atoms up. Formulas share parts, and each part is visited once. */
export function folding<T>(
  ofAtom: (range: Atom) => T,
  ofParts: (kind: "and" | "or", parts: T[], formula: Formula) => T,
): (formula: Formula) => T {
  const done = new WeakMap<Formula, T>();
  return function fold(formula): T {
    if (done.has(formula)) return done.get(formula) as T;
    const result =
      formula.kind === "range"
        ? ofAtom(formula)
        : ofParts(formula.kind, formula.parts.map(fold), formula);
    done.set(formula, result);
    return result;
  };
}

export const not: (formula: Formula) => Formula = folding(
  ({ variable, min, max }) => or(range(variable, 0, min - 1), range(variable, max + 1)),
  (kind, parts) => (kind === "and" ? or(...parts) : and(...parts)),
);

/** `formula` with each atom replaced. */
export function substitute(formula: Formula, replace: (range: Atom) => Formula): Formula {
  return folding(replace, (kind, parts, old) => {
    const isSame = old.kind !== "range" && parts.every((part, at) => part === old.parts[at]);
    return isSame ? old : kind === "and" ? and(...parts) : or(...parts);
  })(formula);
}

export const variablesIn: (formula: Formula) => readonly Variable[] = folding(
  ({ variable }) => [variable],
  (_, parts) => [...new Set(parts.flat())],
);

export const valueIn = (state: Valuation, { index }: Variable) => state[index] as number;

/** False proves that the formula fails whenever `variable` has that value. */
export function mayHold(formula: Formula, variable: Variable, value: number): boolean {
  if (formula.kind === "range")
    return formula.variable !== variable || (value >= formula.min && value <= formula.max);
  const mayPartHold = (part: Formula) => mayHold(part, variable, value);
  return formula.kind === "and"
    ? formula.parts.every(mayPartHold)
    : formula.parts.some(mayPartHold);
}

export function holds(formula: Formula, state: Valuation): boolean {
  if (formula.kind === "range") {
    const value = valueIn(state, formula.variable);
    return value >= formula.min && value <= formula.max;
  }
  const decisive = formula.kind === "or";
  for (const part of formula.parts) if (holds(part, state) === decisive) return decisive;
  return !decisive;
}

/** `state`, changed toward one in which `formula` holds. It does not always get there. */
export function satisfied(formula: Formula, state: Valuation): Valuation {
  if (holds(formula, state)) return state;
  if (formula.kind === "range") return state.with(formula.variable.index, formula.min);
  const parts = formula.kind === "and" ? formula.parts : formula.parts.slice(0, 1);
  return parts.reduce((sofar, part) => satisfied(part, sofar), state);
}
