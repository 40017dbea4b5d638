// How far a racer may go in one turn: a discrete probability distribution over whole miles.
// A range, dice and a list are all held in this one form, which both `walk` and the odds read.
import { InputError } from "../common/input-error.ts";
import type { Random } from "../common/random.ts";
import { counted, quoted } from "../common/text.ts";
import { checkWhole, LIMITS } from "./limits.ts";

/** The whole miles that one step may cover, both ends included. */
export interface Steps {
  readonly min: number;
  readonly max: number;
  /**
   * How likely each length from `min` to `max` is, relative to the others: `[1, 2, 1]` makes the
   * middle one twice as likely. Without weights, all lengths are equally likely.
   */
  readonly weights?: readonly number[] | undefined;
}

/** A length that a step can have, and its probability. */
export interface Outcome {
  readonly miles: number;
  readonly chance: number;
}

/** The sum of some numbers. */
export function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** The sum of some dice, each given by its number of sides, shifted so that it starts at `min`. */
export function diceSteps(dice: readonly number[], min: number): Steps {
  // ways[n] is the number of ways to roll n more than the lowest total.
  let ways = [1];
  for (const sides of dice) {
    const before = ways;
    ways = Array.from({ length: before.length + sides - 1 }, (_, n) =>
      total(before.slice(Math.max(n - sides + 1, 0), n + 1)),
    );
  }
  return withWeights(min, ways);
}

/** One of `lengths`, each as likely as the next. A length may be listed more than once. */
export function listedSteps(lengths: readonly number[]): Steps {
  const min = Math.min(...lengths);
  const timesListed = Array.from(
    { length: Math.max(...lengths) - min + 1 },
    (_, offset) => lengths.filter((miles) => miles === min + offset).length,
  );
  return withWeights(min, timesListed);
}

/** Equal weights are left out, so that `d6`, `1-6` and `1,2,3,4,5,6` are the same steps. */
function withWeights(min: number, weights: readonly number[]): Steps {
  const max = min + weights.length - 1;
  return weights.every((weight) => weight === weights[0]) ? { min, max } : { min, max, weights };
}

/** The lengths that a step can really have, shortest first. */
export function outcomesOf({ min, max, weights }: Steps): Outcome[] {
  const all = weights ?? Array<number>(max - min + 1).fill(1);
  const sum = total(all);
  return all.flatMap((weight, offset) =>
    weight > 0 ? [{ miles: min + offset, chance: weight / sum }] : [],
  );
}

/** The length of an average step. */
export function meanStep({ min, max, weights }: Steps): number {
  if (weights === undefined) return (min + max) / 2;
  const sum = total(weights);
  return min + total(weights.map((weight, offset) => offset * (weight / sum)));
}

/** How far a step typically is from the mean. */
export function standardDeviation(steps: Steps): number {
  const mean = meanStep(steps);
  const squares = outcomesOf(steps).map(({ miles, chance }) => (miles - mean) ** 2 * chance);
  return Math.sqrt(total(squares));
}

const cumulativeCache = new WeakMap<readonly number[], number[]>();

/** The running totals of `weights`. They are cached if the weights cannot change. */
function cumulative(weights: readonly number[]): number[] {
  let totals = cumulativeCache.get(weights);
  if (totals === undefined) {
    totals = [];
    for (const weight of weights) totals.push((totals.at(-1) ?? 0) + weight);
    if (Object.isFrozen(weights)) cumulativeCache.set(weights, totals);
  }
  return totals;
}

/**
 * An index of `weights`, chosen in proportion to its weight by inverse transform sampling: a binary
 * search for where one random number falls among the running totals.
 */
export function randomIndex(weights: readonly number[], random: Random): number {
  const totals = cumulative(weights);
  let low = 0;
  let high = totals.length - 1;
  const point = random() * (totals[high] as number);
  while (low < high) {
    const middle = (low + high) >> 1;
    if (point < (totals[middle] as number)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Keys that someone would expect to change the odds. Others, such as a label, do no harm. */
const MISLEADING_KEY = /^(weig|prob|chance|odds|distrib|bias|(step|value|face|side|mean)s?$|dice)/i;

/** @throws InputError unless `weights` gives each of `lengths` lengths a usable weight. */
function checkWeights(name: string, weights: unknown, lengths: number): void {
  const what = `The weights of ${quoted(name)}`;
  if (!Array.isArray(weights) || weights.length !== lengths) {
    const wanted = `an array of ${counted(lengths, "number")}, one for each step from min to max`;
    throw new InputError(`${what} must be ${wanted}.`);
  }
  if (![...weights].every((weight) => typeof weight === "number" && weight >= 0)) {
    throw new InputError(`${what} must all be numbers, and none may be negative.`);
  }
  const sum = total(weights);
  if (sum === 0 || sum === Infinity) throw new InputError(`${what} cannot add up to ${sum}.`);
}

/**
 * A copy of the steps of the racer called `name`.
 * @throws InputError unless it can walk by them.
 */
export function checkSteps(name: string, steps: Steps): Steps {
  const racer = quoted(name);
  if (steps?.min === undefined || steps.max === undefined) {
    throw new InputError(`The steps of ${racer} must be like { min: 1, max: 6 }.`);
  }
  const stray = Object.keys(steps).find((key) => key !== "weights" && MISLEADING_KEY.test(key));
  if (stray !== undefined) {
    const advice = 'To make some steps likelier than others, give "weights".';
    throw new InputError(`The steps of ${racer} cannot have ${quoted(stray)}. ${advice}`);
  }
  const min = checkWhole(steps.min, `The shortest step of ${racer}`, 0, LIMITS.step);
  const max = checkWhole(steps.max, `The longest step of ${racer}`, 0, LIMITS.step);
  if (min > max) {
    const advice = `write ${max}-${min}, not ${min}-${max}`;
    throw new InputError(`The range of ${racer} is reversed: ${advice}.`);
  }
  if (max === 0) throw new InputError(`${racer} cannot move: its longest step must be at least 1.`);
  if (steps.weights === undefined) return { min, max };

  checkWeights(name, steps.weights, max - min + 1);
  if (meanStep(steps) < LIMITS.leastMeanStep) {
    const limit = `its mean step must be at least ${LIMITS.leastMeanStep} miles`;
    throw new InputError(`${racer} hardly moves: ${limit}.`);
  }
  return { min, max, weights: Object.freeze([...steps.weights]) };
}
