// The most that a race may ask for, and the checks that hold single values to it. Callers from
// JavaScript can pass anything, so the checks take `unknown`.
import { InputError } from "../common/input-error.ts";
import { printable, quoted } from "../common/text.ts";
import { parseWholeNumber } from "../common/whole-number.ts";

/** The limits. Each holds in the terminal, the page and the library alike. */
export const LIMITS = {
  distance: 1_000_000,
  step: 1_000,
  /** The smallest mean step. A slower racer would stand still for too many turns to follow. */
  leastMeanStep: 0.01,
  dice: 100,
  /** Steps in a typed list. */
  listLength: 100,
  racers: 200,
  nameLength: 40,
  /** Distances set side by side. */
  comparisons: 12,
  /** Multiplications for exact odds, as estimated before they start. */
  oddsWork: 25_000_000_000,
  races: 100_000_000,
  /** All the steps of a simulation together, as expected before it starts. */
  simulatedSteps: 100_000_000_000,
  /** The turns that the fastest racer needs on average. */
  expectedTurns: 2_500_000,
  /** Stops a race whose racers override `walk` and never arrive. */
  turns: 10_000_000,
} as const;

/** @throws InputError, opening with `what`, unless `value` is a whole number in the range. */
export function checkWhole(value: unknown, what: string, min: number, max: number): number {
  if (typeof value !== "number") {
    throw new InputError(`${what} must be a number, not ${typeof value}.`);
  }
  return parseWholeNumber(String(value), what, min, max);
}

/** @throws InputError unless `name` is one short line of visible text. */
export function checkName(name: unknown, owner: "racer" | "team" = "racer"): void {
  if (typeof name !== "string" || !/[^\p{C}\p{Z}]/u.test(name)) {
    throw new InputError(`Every ${owner} needs a name.`);
  }
  if ([...name].length > LIMITS.nameLength) {
    const limit = `the limit is ${LIMITS.nameLength} characters`;
    throw new InputError(`The name ${quoted(name)} is too long: ${limit}.`);
  }
  if (printable(name) !== name || /[\n\t\u2028\u2029]/.test(name)) {
    throw new InputError(`The name ${quoted(name)} holds a line break or a control character.`);
  }
}
