// Seeded randomness. A seed must keep giving the same game, so this arithmetic never changes.
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** A source of numbers from 0 up to, but not including, 1. `Math.random` is one. */
export type Random = () => number;

/** Spreads every bit of `value` over all 32, with MurmurHash3's constants. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** The same numbers for the same text, and unrelated ones for any other. */
export function seededRandom(seed: string): Random {
  // pure-rand does not mix its seed, so each word of its state is a hash of the whole text.
  const bytes = new TextEncoder().encode(seed.normalize("NFC"));
  const state = [1, 2, 3, 4].map((word) =>
    bytes.reduce((hash, byte) => scramble(hash + byte + 0x9e3779b9), scramble(word)),
  );
  const generator = xoroshiro128plusFromState(state);
  return () => (generator.next() >>> 0) * 2 ** -32;
}

/** A whole number from `min` to `max`, both included, with fewer than 2³¹ between them. */
export function randomInt(random: Random, min: number, max: number): number {
  // Rounds down like Math.floor, but stays an integer for the compiler, which speeds up simulation.
  return min + ((random() * (max - min + 1)) | 0);
}

/** A new seed, short enough to read out. It leaves out letters that look like digits. */
export function freshSeed(): string {
  const alphabet = "23456789abcdefghjkmnpqrstuvwxyz";
  const letter = () => alphabet[randomInt(Math.random, 0, alphabet.length - 1)];
  return Array.from({ length: 8 }, letter).join("");
}
