// Remembering positions. Each is known by a fingerprint: a 64-bit Zobrist-style hash of its hands.
import type { Hand, Hands } from "./hands.ts";
import { PATTERNS } from "./pattern.ts";

export interface Fingerprint {
  low: number;
  high: number;
}

/** Makes every bit of the result depend on every bit of `value`. */
export function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  const twice = Math.imul(once ^ (once >>> 12), 0x297a2d39);
  return twice ^ (twice >>> 15);
}

/** A fixed pseudo-random number for each card. */
const randomKeys = (start: number) => new Int32Array(PATTERNS).map((_, at) => mix(mix(start + at)));
const LOW = randomKeys(1000);
const HIGH = randomKeys(2000);

function hash(hand: Hand, keys: Int32Array): number {
  const sum = (keys[hand & 255] ?? 0) + (keys[(hand >> 8) & 255] ?? 0) + (keys[hand >> 16] ?? 0);
  return mix(sum | 0);
}

/** It is made of sums, so the order of the hands, and of the cards in each, does not matter. */
export function fingerprint(hands: Hands): Fingerprint {
  let low = 0;
  let high = 0;
  for (const hand of hands) {
    low = (low + hash(hand, LOW)) | 0;
    high = (high + hash(hand, HIGH)) | 0;
  }
  return { low, high };
}

export const fingerprintText = ({ low, high }: Fingerprint) =>
  [low, high].map((half) => (half >>> 0).toString(36).padStart(7, "0")).join("");

/** Keyed by half of a fingerprint, and checked by the other half. It is emptied when it is full. */
export class TranspositionTable<T> {
  readonly #capacity: number;
  readonly #slots = new Map<number, { high: number; value: T }>();

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get({ low, high }: Fingerprint): T | undefined {
    const slot = this.#slots.get(low);
    return slot?.high === high ? slot.value : undefined;
  }

  set({ low, high }: Fingerprint, value: T): void {
    if (this.#slots.size >= this.#capacity) this.#slots.clear();
    this.#slots.set(low, { high, value });
  }
}
