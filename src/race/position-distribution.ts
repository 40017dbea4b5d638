// Where one racer may be after each turn, and how likely each mile is.
import { type Outcome, outcomesOf, type Steps } from "./steps.ts";

/** Chances below this are dropped. It is near the least that a number holds at full precision. */
export const NEGLIGIBLE = 1e-300;

/**
 * The probability that a racer stands on each mile short of the goal. A position is a sum of
 * independent steps, so each turn's distribution is the last one convolved with that of a step.
 */
export class PositionDistribution {
  readonly #outcomes: readonly Outcome[];
  readonly #isUniform: boolean;
  readonly #shortest: number;
  readonly #longest: number;
  readonly #goal: number;
  /** The mile of `#chances[0]`. */
  #first = 0;
  /** How many miles wide the distribution would be if it were not cut off at the goal. */
  #span = 1;
  #chances = Float64Array.of(1);
  /** The memory of the turn before last, which the next turn reuses. */
  #spare = new ArrayBuffer(0);

  /** Starts on mile 0. */
  constructor(steps: Steps, goal: number) {
    this.#outcomes = outcomesOf(steps);
    this.#isUniform = steps.weights === undefined;
    this.#shortest = this.#outcomes[0]?.miles ?? 0;
    this.#longest = this.#outcomes.at(-1)?.miles ?? 0;
    this.#goal = goal;
  }

  /** True once the chance that the racer is still on the trail is negligible. */
  get finished(): boolean {
    return this.#chances.length === 0;
  }

  /** The chance that the racer has not reached the goal. */
  chanceOnTrail(): number {
    return this.#chances.reduce((sum, chance) => sum + chance, 0);
  }

  /** The chance that the next step is the one that reaches the goal. */
  chanceOfFinishing(): number {
    const toGo = this.#goal - this.#first;
    const [shortest, longest] = [this.#shortest, this.#longest];
    let sum = 0;
    if (this.#isUniform) {
      for (let at = Math.max(toGo - longest, 0); at < this.#chances.length; at++) {
        const longEnough = longest - Math.max(toGo - at, shortest) + 1;
        sum += (this.#chances[at] as number) * longEnough;
      }
      return sum / (longest - shortest + 1);
    }
    // Each longer step reaches the goal from all the miles that a shorter one does, and more.
    let nearEnough = 0;
    let at = this.#chances.length;
    for (const { miles, chance } of this.#outcomes) {
      while (at > Math.max(toGo - miles, 0)) nearEnough += this.#chances[--at] as number;
      sum += nearEnough * chance;
    }
    return sum;
  }

  /** Moves on by one step. */
  step(): void {
    const width = this.#longest - this.#shortest + 1;
    const first = this.#first + this.#shortest;
    const span = this.#span + width - 1;
    const after = this.#allocate(Math.max(Math.min(span, this.#goal - first), 0));
    if (this.#isUniform) convolveUniform(this.#chances, after, width, span);
    else convolve(this.#chances, after, this.#outcomes);

    // Both negligible tails are cut off. With uniform steps they are equally long.
    let start = 0;
    while (start < after.length && (after[start] as number) < NEGLIGIBLE) start++;
    let end = this.#isUniform ? span - start : after.length;
    if (!this.#isUniform) while (end > start && (after[end - 1] as number) < NEGLIGIBLE) end--;
    this.#first = first + start;
    this.#span = end - start;
    this.#spare = this.#chances.buffer;
    this.#chances = after.subarray(start, end);
  }

  /** Room for `length` chances, in the spare memory if it is large enough. It is not cleared. */
  #allocate(length: number): Float64Array<ArrayBuffer> {
    const bytes = length * Float64Array.BYTES_PER_ELEMENT;
    const memory = this.#spare.byteLength >= bytes ? this.#spare : new ArrayBuffer(2 * bytes);
    return new Float64Array(memory, 0, length);
  }
}

/**
 * Direct convolution: each length of step adds a copy of `before`, shifted by that length and
 * scaled by its chance. `after` begins one shortest step further on than `before` does.
 */
function convolve(before: Float64Array, after: Float64Array, outcomes: readonly Outcome[]): void {
  const shortest = outcomes[0]?.miles ?? 0;
  after.fill(0);
  for (const { miles, chance } of outcomes) {
    const shift = miles - shortest;
    const length = Math.min(before.length, after.length - shift);
    for (let at = 0; at < length; at++) {
      after[at + shift] = (after[at + shift] as number) + (before[at] as number) * chance;
    }
  }
}

/**
 * The same for `width` equally likely lengths, where convolution is a moving average, and a running
 * sum gives it in one pass.
 *
 * Past the peak, that sum would subtract large chances to leave tiny ones, and rounding would ruin
 * them. The result is symmetric over its `span`, so the second half is copied from the first.
 */
function convolveUniform(before: Float64Array, after: Float64Array, width: number, span: number) {
  const peak = Math.min(Math.ceil(span / 2), after.length);
  const share = 1 / width;
  // The window fills, slides, and then runs off the end of `before`. Nearly all the time goes on
  // sliding, so each stage has a loop of its own with no tests that it does not need.
  const full = Math.min(width, peak);
  const known = Math.min(before.length, peak);
  let sum = 0;
  let at = 0;
  for (; at < full; at++) {
    if (at < known) sum += before[at] as number;
    after[at] = sum * share;
  }
  for (; at < known; at++) {
    sum += (before[at] as number) - (before[at - width] as number);
    after[at] = sum * share;
  }
  for (; at < peak; at++) {
    sum -= before[at - width] as number;
    after[at] = sum * share;
  }
  after.copyWithin(peak, span - after.length, span - peak);
  after.subarray(peak).reverse();
}
