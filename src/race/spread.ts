// Where one racer may be, turn by turn, and how likely each mile is.
import type { Steps } from "./player.ts";

/** Chances below this are dropped. It is near the least that a number can hold in full. */
export const NEGLIGIBLE = 1e-300;

/**
 * The chance that a racer stands on each mile short of the goal.
 *
 * After a step, a mile's chance is the mean of the chances of the miles it can be reached from.
 * A running sum gives all those means in one pass, but it loses the small chances wherever it
 * falls from large ones. So it is run only up to the peak, and the far side is the mirror image.
 */
export class Spread {
  readonly #steps: Steps;
  readonly #goal: number;
  /** The mile of `#chances[0]`. */
  #first = 0;
  /** How many miles the racer may be on, counting those past the goal. */
  #span = 1;
  #chances = Float64Array.of(1);
  /** Each turn is written over the turn before last. */
  #spare = new ArrayBuffer(0);

  /** Starts on mile 0. */
  constructor(steps: Steps, goal: number) {
    this.#steps = steps;
    this.#goal = goal;
  }

  /** True once there is no chance worth keeping that the racer is still on the trail. */
  get finished(): boolean {
    return this.#chances.length === 0;
  }

  /** The chance that the racer has not reached the goal. */
  chanceOnTrail(): number {
    return this.#chances.reduce((sum, chance) => sum + chance, 0);
  }

  /** The chance that the next step is the one that reaches the goal. */
  chanceOfFinishing(): number {
    const { min, max } = this.#steps;
    const toGo = this.#goal - this.#first;
    let sum = 0;
    for (let at = Math.max(toGo - max, 0); at < this.#chances.length; at++) {
      const longEnough = max - Math.max(toGo - at, min) + 1;
      sum += (this.#chances[at] as number) * longEnough;
    }
    return sum / (max - min + 1);
  }

  /** Moves on by one step. */
  step(): void {
    const choices = this.#steps.max - this.#steps.min + 1;
    const first = this.#first + this.#steps.min;
    const span = this.#span + choices - 1;
    const after = this.#blank(Math.max(Math.min(span, this.#goal - first), 0));
    smear(this.#chances, after, choices, span);

    let dropped = 0;
    while (dropped < after.length && (after[dropped] as number) < NEGLIGIBLE) dropped++;
    this.#first = first + dropped;
    this.#span = span - 2 * dropped;
    this.#spare = this.#chances.buffer;
    this.#chances = after.subarray(dropped, span - dropped);
  }

  /** Room for `length` chances, in the spare memory if it is large enough. */
  #blank(length: number): Float64Array<ArrayBuffer> {
    const bytes = length * Float64Array.BYTES_PER_ELEMENT;
    const memory = this.#spare.byteLength >= bytes ? this.#spare : new ArrayBuffer(2 * bytes);
    return new Float64Array(memory, 0, length);
  }
}

/** Fills `after` with means of `choices` neighbours in `before`, mirrored about half of `span`. */
function smear(before: Float64Array, after: Float64Array, choices: number, span: number): void {
  const peak = Math.min(Math.ceil(span / 2), after.length);
  const share = 1 / choices;
  // Nearly all the time is spent in the middle loop, which is kept free of tests.
  const full = Math.min(choices, peak);
  const known = Math.min(before.length, peak);
  let sum = 0;
  let at = 0;
  for (; at < full; at++) {
    if (at < known) sum += before[at] as number;
    after[at] = sum * share;
  }
  for (; at < known; at++) {
    sum += (before[at] as number) - (before[at - choices] as number);
    after[at] = sum * share;
  }
  for (; at < peak; at++) {
    sum -= before[at - choices] as number;
    after[at] = sum * share;
  }
  after.copyWithin(peak, span - after.length, span - peak);
  after.subarray(peak).reverse();
}
