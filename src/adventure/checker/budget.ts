// How much a search may do. It counts work, not time, so a world always gets the same answer.
import { MAX_KEPT_BYTES } from "./limits.ts";

const STEPS_BETWEEN_REPORTS = 20_000;

class OutOfBudget extends Error {}

/** A step is one action tried, or about as much other work. */
export class Budget {
  readonly #onProgress: ((used: number) => void) | undefined;
  readonly #mostBytes: number;
  #limit: number;
  #spent = 0;
  #reported = 0;
  #keptBytes = 0;

  /** It gets `share` of the steps and of the memory. `onProgress` hears how much is used, 0 to 1. */
  constructor(steps: number, share = 1, onProgress?: (used: number) => void) {
    this.#limit = steps * share;
    this.#mostBytes = MAX_KEPT_BYTES * share;
    this.#onProgress = onProgress;
  }

  get isOutOfMemory(): boolean {
    return this.#keptBytes > this.#mostBytes;
  }

  spend(steps: number, keptBytes = 0): void {
    this.#spent += steps;
    this.#keptBytes += keptBytes;
    if (this.#spent > this.#limit || this.isOutOfMemory) throw new OutOfBudget();
    if (this.#spent - this.#reported < STEPS_BETWEEN_REPORTS) return;
    this.#reported = this.#spent;
    this.#onProgress?.(this.#spent / this.#limit);
  }

  /** Leaves at most `steps` more to spend. */
  cutTo(steps: number): void {
    this.#limit = Math.min(this.#limit, this.#spent + steps);
  }
}

/** What `search` gives, or undefined if it runs out of budget. */
export function withinBudget<T>(search: () => T): T | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}
