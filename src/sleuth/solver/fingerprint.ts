// A position's name: 64 bits that stand for its set of hands.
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

const noise = (start: number) => new Int32Array(PATTERNS).map((_, at) => mix(mix(start + at)));
const LOW = noise(1000);
const HIGH = noise(2000);

function hash(hand: Hand, cards: Int32Array): number {
  const sum = (cards[hand & 255] ?? 0) + (cards[(hand >> 8) & 255] ?? 0) + (cards[hand >> 16] ?? 0);
  return mix(sum | 0);
}

/** Sums throughout, so that the order of the hands, and of the cards in each, does not matter. */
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

/** Since a fingerprint is a sum, a weighted tally gives every part's without making the part. */
export class PartPrints {
  readonly #low = new Tally();
  readonly #high = new Tally();
  #hashes = new Int32Array(0);

  count(hands: Hands): void {
    if (this.#hashes.length < hands.length) this.#hashes = new Int32Array(hands.length);
    this.#low.count(hands, this.#hashesOf(hands, LOW));
    this.#high.count(hands, this.#hashesOf(hands, HIGH));
  }

  #hashesOf(hands: Hands, cards: Int32Array): Int32Array {
    for (let at = 0; at < hands.length; at++) this.#hashes[at] = hash(hands[at] ?? 0, cards);
    return this.#hashes;
  }

  of(move: Pattern, answer: number): Fingerprint {
    return { low: this.#low.part(move, answer), high: this.#high.part(move, answer) };
  }
}
