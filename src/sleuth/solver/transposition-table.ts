// Remembering positions. Each is known by a fingerprint: a 64-bit Zobrist-style hash of its hands.
import type { Hand, Hands } from "./hands.ts";
import { PATTERNS, type Pattern } from "./pattern.ts";
import { Tally } from "./tally.ts";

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

/**
 * The fingerprint of every part of every move, without making the parts. A fingerprint is a sum
 * over hands, so a tally that weights each hand by its hash gives them as it would give sizes.
 */
export class PartFingerprints {
  readonly #low = new Tally();
  readonly #high = new Tally();
  #hashes = new Int32Array(0);

  count(hands: Hands): void {
    if (this.#hashes.length < hands.length) this.#hashes = new Int32Array(hands.length);
    this.#low.count(hands, this.#hashesOf(hands, LOW));
    this.#high.count(hands, this.#hashesOf(hands, HIGH));
  }

  #hashesOf(hands: Hands, keys: Int32Array): Int32Array {
    for (let at = 0; at < hands.length; at++) this.#hashes[at] = hash(hands[at] ?? 0, keys);
    return this.#hashes;
  }

  of(move: Pattern, answer: number): Fingerprint {
    return { low: this.#low.part(move, answer), high: this.#high.part(move, answer) };
  }
}

/** A hash table with linear probing. It doubles until it holds `capacity` values, then is emptied. */
export class TranspositionTable<T> {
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
