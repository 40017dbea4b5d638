// Remembering positions by their fingerprints.
import type { Fingerprint } from "./fingerprint.ts";

/** A hash table that doubles until it holds `capacity` values, and then starts afresh. */
export class Memo<T> {
  readonly #capacity: number;
  #keys = new Int32Array(2 * 256);
  #values = new Array<T | undefined>(256).fill(undefined);
  #count = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get({ low, high }: Fingerprint): T | undefined {
    return this.#values[this.#slotOf(low, high)];
  }

  set({ low, high }: Fingerprint, value: T): void {
    if (this.#count * 2 >= this.#values.length) this.#makeRoom();
    this.#put(low, high, value);
  }

  /** Where the key is, or else the free slot where it belongs. */
  #slotOf(low: number, high: number): number {
    const keys = this.#keys;
    const last = this.#values.length - 1;
    let slot = low & last;
    while (this.#values[slot] !== undefined) {
      if (keys[2 * slot] === low && keys[2 * slot + 1] === high) break;
      slot = (slot + 1) & last;
    }
    return slot;
  }

  #put(low: number, high: number, value: T): void {
    const slot = this.#slotOf(low, high);
    if (this.#values[slot] === undefined) this.#count++;
    this.#keys[2 * slot] = low;
    this.#keys[2 * slot + 1] = high;
    this.#values[slot] = value;
  }

  #makeRoom(): void {
    const keys = this.#keys;
    const values = this.#values;
    const isFull = this.#count >= this.#capacity;
    const slots = isFull ? values.length : values.length * 2;
    this.#keys = new Int32Array(2 * slots);
    this.#values = new Array<T | undefined>(slots).fill(undefined);
    this.#count = 0;
    if (isFull) return;
    values.forEach((value, slot) => {
      if (value !== undefined) this.#put(keys[2 * slot] ?? 0, keys[2 * slot + 1] ?? 0, value);
    });
  }
}
