// Renaming a position so that its symmetric twins look the same, quickly and nearly always.
//
// The game is unchanged if a property's four values are permuted, or the three properties are.
// So each value and property gets a signature that no renaming alters, and is named by its rank.
import { mix } from "./fingerprint.ts";
import { PATTERNS, PLACES, WILD } from "./pattern.ts";
import type { Tally } from "./tally.ts";

/** At each pattern, its new name. */
export type Names = Uint8Array;

/** A number for each digit of each property, at `5 * property + digit`. */
export type PerDigit = Int32Array;

/** Sums up what the tally knows of a pattern. */
export function weightOf({ singles, pairs, triples }: Tally, pattern: number): number {
  const pairPart = Math.imul(pairs[pattern] ?? 0, 0x9e3779b1);
  const triplePart = Math.imul(triples[pattern] ?? 0, 0x7f4a7c15);
  return mix((singles[pattern] ?? 0) ^ pairPart ^ triplePart);
}

/** Each digit's signature sums the weights of its patterns. WILD's stands for the property. */
export function sign(tally: Tally, signatures: PerDigit): PerDigit {
  signatures.fill(0);
  for (let colour = 0, pattern = 0; colour < 5; colour++) {
    for (let shape = 5; shape < 10; shape++) {
      for (let number = 10; number < 15; number++, pattern++) {
        if (tally.singles[pattern] === 0) continue;
        const weight = weightOf(tally, pattern);
        signatures[colour] = (signatures[colour] ?? 0) + weight;
        signatures[shape] = (signatures[shape] ?? 0) + weight;
        signatures[number] = (signatures[number] ?? 0) + weight;
      }
    }
  }
  return signatures;
}

/** Fills `names`, given what each digit adds to a new name. */
export function nameBy(worths: PerDigit, names: Names): Names {
  for (let colour = 0, pattern = 0; colour < 5; colour++) {
    for (let shape = 5; shape < 10; shape++) {
      const both = (worths[colour] ?? 0) + (worths[shape] ?? 0);
      for (let number = 10; number < 15; number++) names[pattern++] = both + (worths[number] ?? 0);
    }
  }
  return names;
}

/** How many of `count` signatures, `stride` apart from `first`, come before the one at `at`. */
function rank(signatures: PerDigit, at: number, first: number, stride: number, count: number) {
  const own = signatures[at] ?? 0;
  let before = 0;
  for (let other = first; other < first + stride * count; other += stride) {
    const theirs = signatures[other] ?? 0;
    // Summed, since a branch here would be mispredicted half the time.
    before += other < at ? Number(theirs <= own) : Number(theirs < own);
  }
  return before;
}

const scratch = {
  signatures: new Int32Array(15),
  worths: new Int32Array(15),
  names: new Uint8Array(PATTERNS),
};

/**
 * Names by rank, valid until the next call. Ties are broken blindly, so two symmetric positions
 * can still differ, which costs the search only time.
 */
export function quickNames(tally: Tally): Names {
  const signatures = sign(tally, scratch.signatures);
  for (let first = 0; first < 15; first += 5) {
    const place = PLACES[rank(signatures, first + WILD, WILD, 5, 3)] ?? 0;
    scratch.worths[first + WILD] = WILD * place;
    for (let at = first; at < first + WILD; at++) {
      scratch.worths[at] = rank(signatures, at, first, 1, 4) * place;
    }
  }
  return nameBy(scratch.worths, scratch.names);
}
