// Checks on single values. Callers from JavaScript can pass anything, so they take `unknown`.
import { InputError } from "../common/input-error.ts";
import { printable, quoted } from "../common/text.ts";
import { parseWholeNumber } from "../common/whole-number.ts";
import { LIMITS } from "./limits.ts";

/** @throws InputError, opening with `what`, unless `value` is a whole number in the range. */
export function checkWhole(value: unknown, what: string, min: number, max: number): number {
  if (typeof value !== "number") {
    throw new InputError(`${what} must be a number, not ${typeof value}.`);
  }
  return parseWholeNumber(String(value), what, min, max);
}

/** @throws InputError unless `name` is one short line of visible text. */
export function checkName(name: unknown): void {
  if (typeof name !== "string" || !/[^\p{C}\p{Z}]/u.test(name)) {
    throw new InputError("Every racer needs a name.");
  }
  if ([...name].length > LIMITS.nameLength) {
    const limit = `the limit is ${LIMITS.nameLength} characters`;
    throw new InputError(`The name ${quoted(name)} is too long: ${limit}.`);
  }
  if (printable(name) !== name || /[\n\t\u2028\u2029]/.test(name)) {
    throw new InputError(`The name ${quoted(name)} holds a line break or a control character.`);
  }
}

/** @throws InputError unless the racer called `name` can walk by these steps. */
export function checkSteps(name: string, steps: { min: unknown; max: unknown } | undefined): void {
  if (steps?.min === undefined || steps.max === undefined) {
    throw new InputError(`The steps of ${quoted(name)} must be like { min: 1, max: 6 }.`);
  }
  const min = checkWhole(steps.min, `The shortest step of ${quoted(name)}`, 0, LIMITS.step);
  const max = checkWhole(steps.max, `The longest step of ${quoted(name)}`, 0, LIMITS.step);
  if (min > max) {
    const advice = `write ${max}-${min}, not ${min}-${max}`;
    throw new InputError(`The range of ${quoted(name)} is reversed: ${advice}.`);
  }
  if (max === 0) {
    throw new InputError(`${quoted(name)} cannot move: its longest step must be at least 1.`);
  }
}
