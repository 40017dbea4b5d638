// How much work the checker may do. It counts steps, not seconds, so that a world always gets the
// same answer. A step is one operation on a decision diagram, or about as much other work.

export const DEFAULT_BUDGET = 10_000_000;

export const MAX_BUDGET = 1_000_000_000;

/** About as many bytes as one search may keep, whatever its budget. */
const MAX_BYTES = 250_000_000;

const STEPS_BETWEEN_REPORTS = 20_000;

export type Shortage = "budget" | "memory";

class Exhausted extends Error {}

export class Budget {
  /** What has run out, if anything has. */
  shortage: Shortage | undefined;
  readonly #steps: number;
  readonly #onProgress: ((used: number) => void) | undefined;
  #spent = 0;
  #nextReport = STEPS_BETWEEN_REPORTS;

  /** `onProgress` hears how much of it is used, from 0 to 1. */
  constructor(steps: number, onProgress?: (used: number) => void) {
    this.#steps = steps;
    this.#onProgress = onProgress;
  }

  get left(): number {
    return Math.max(this.#steps - this.#spent, 0);
  }

  spend(steps: number): void {
    this.#spent += steps;
    if (this.#spent > this.#steps) this.#stop("budget");
    if (this.#spent < this.#nextReport) return;
    this.#nextReport = this.#spent + STEPS_BETWEEN_REPORTS;
    this.#onProgress?.(this.#spent / this.#steps);
  }

  /** Stops a search that now holds too many bytes. */
  checkMemory(bytes: number): void {
    if (bytes > MAX_BYTES) this.#stop("memory");
  }

  /** What `work` gives, or undefined if it runs out of steps or memory. */
  attempt<T>(work: (budget: Budget) => T): T | undefined {
    try {
      return work(this);
    } catch (error) {
      if (error instanceof Exhausted) return undefined;
      throw error;
    }
  }

  /** As `attempt`, for work that may take at most `steps` of those that are left. */
  attemptWithin<T>(steps: number, work: (budget: Budget) => T): T | undefined {
    const size = Math.min(steps, this.left);
    const part = new Budget(size, (used) =>
      this.#onProgress?.((this.#spent + used * size) / this.#steps),
    );
    const result = part.attempt(work);
    this.attempt(() => this.spend(part.#spent));
    if (part.shortage === "memory") this.shortage ??= part.shortage;
    return result;
  }

  #stop(shortage: Shortage): never {
    this.shortage = shortage;
    throw new Exhausted();
  }
}
