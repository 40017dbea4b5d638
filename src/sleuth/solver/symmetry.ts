// Symmetry: renaming a position so that all positions equivalent to it look the same.
//
// The game is unchanged if a property's four values are permuted, or the three properties are.
// So each value and property gets a signature that no renaming alters, and is named by its rank.
// `quickRenaming` stops there. `canonical` also tries every way to break the ties in rank.
import { type Hands, renameCards, withoutCertain } from "./hands.ts";
import { MOVES, PATTERNS, type Pattern, PLACES, WILD } from "./pattern.ts";
import { Tally } from "./tally.ts";
import { type Fingerprint, fingerprint, fingerprintText, mix } from "./transposition-table.ts";

/** At each pattern, its new name. */
type Renaming = Uint8Array;

/** A number for each digit of each property, at `5 * property + digit`. */
type PerDigit = Int32Array;

/** A hash of the tally's three counts for a pattern. It does not depend on the pattern's name. */
function hashOfCounts({ singles, pairs, triples }: Tally, pattern: number): number {
  const pairPart = Math.imul(pairs[pattern] ?? 0, 0x9e3779b1);
  const triplePart = Math.imul(triples[pattern] ?? 0, 0x7f4a7c15);
  return mix((singles[pattern] ?? 0) ^ pairPart ^ triplePart);
}

/** A digit's signature is the sum of its patterns' hashes. That of WILD stands for the property. */
function fillSignatures(tally: Tally, signatures: PerDigit): PerDigit {
  signatures.fill(0);
  for (let colour = 0, pattern = 0; colour < 5; colour++) {
    for (let shape = 5; shape < 10; shape++) {
      for (let number = 10; number < 15; number++, pattern++) {
        if (tally.singles[pattern] === 0) continue;
        const hash = hashOfCounts(tally, pattern);
        signatures[colour] = (signatures[colour] ?? 0) + hash;
        signatures[shape] = (signatures[shape] ?? 0) + hash;
        signatures[number] = (signatures[number] ?? 0) + hash;
      }
    }
  }
  return signatures;
}

/** A pattern's new name is the sum of its three digits' `offsets`. */
function fillRenaming(offsets: PerDigit, names: Renaming): Renaming {
  for (let colour = 0, pattern = 0; colour < 5; colour++) {
    for (let shape = 5; shape < 10; shape++) {
      const both = (offsets[colour] ?? 0) + (offsets[shape] ?? 0);
      for (let number = 10; number < 15; number++) names[pattern++] = both + (offsets[number] ?? 0);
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

/** Buffers that are reused, because the search renames millions of positions. */
const scratch = {
  tally: new Tally(),
  signatures: new Int32Array(15),
  offsets: new Int32Array(15),
  names: new Uint8Array(PATTERNS),
};

/**
 * Renames by rank. Tied signatures stay in their old order, so two symmetric positions can still
 * differ, which costs the search only time. The result is overwritten by the next call.
 */
export function quickRenaming(tally: Tally): Renaming {
  const signatures = fillSignatures(tally, scratch.signatures);
  for (let first = 0; first < 15; first += 5) {
    const place = PLACES[rank(signatures, first + WILD, WILD, 5, 3)] ?? 0;
    scratch.offsets[first + WILD] = WILD * place;
    for (let at = first; at < first + WILD; at++) {
      scratch.offsets[at] = rank(signatures, at, first, 1, 4) * place;
    }
  }
  return fillRenaming(scratch.offsets, scratch.names);
}

export interface Canonical {
  /** The position renamed, and without its certain cards. */
  hands: Hands;
  key: string;
  /** What a move in the renamed position is in the original. */
  restore(move: Pattern): Pattern;
}

/** The properties in their new order, and each one's values in theirs. */
interface Ordering {
  properties: readonly number[];
  values: readonly (readonly number[])[];
}

const IDENTITY = [0, 1, 2, 3];

/** Every order of `items` in which no item comes after one that it `mustPrecede`. */
function topologicalOrders(
  items: number[],
  mustPrecede: (a: number, b: number) => boolean,
): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) => {
    const rest = items.filter((item) => item !== first);
    if (rest.some((item) => mustPrecede(item, first))) return [];
    return topologicalOrders(rest, mustPrecede).map((order) => [first, ...order]);
  });
}

/** The result is overwritten by the next call. */
function renamingFor({ properties, values }: Ordering): Renaming {
  properties.forEach((property, slot) => {
    const place = PLACES[slot] ?? 0;
    scratch.offsets[5 * property + WILD] = WILD * place;
    values[property]?.forEach((value, rank) => {
      scratch.offsets[5 * property + value] = rank * place;
    });
  });
  return fillRenaming(scratch.offsets, scratch.names);
}

/** True if swapping two values of a property leaves the position as it was. */
function areInterchangeable(hands: Hands, property: number, a: number, b: number): boolean {
  const swapped = IDENTITY.with(a, b).with(b, a);
  const values = [0, 1, 2].map((other) => (other === property ? swapped : IDENTITY));
  const before = fingerprint(hands);
  const after = fingerprint(renameCards(hands, renamingFor({ properties: [0, 1, 2], values })));
  return before.low === after.low && before.high === after.high;
}

/** The orders of a property's values that sort its signatures. Interchangeable ones need only one. */
function valueOrders(hands: Hands, signatures: PerDigit, property: number): number[][] {
  const signature = (value: number) => signatures[5 * property + value] ?? 0;
  const precedes = IDENTITY.map((a) =>
    IDENTITY.map((b) => {
      if (signature(a) !== signature(b)) return signature(a) < signature(b);
      return a < b && areInterchangeable(hands, property, a, b);
    }),
  );
  return topologicalOrders(IDENTITY, (a, b) => precedes[a]?.[b] === true);
}

/** Every way to break the ties that the signatures leave. */
function orderingsOf(hands: Hands, tally: Tally): Ordering[] {
  const signatures = fillSignatures(tally, new Int32Array(15));
  const signature = (property: number) => signatures[5 * property + WILD] ?? 0;
  const choices = [0, 1, 2].reduce<number[][][]>(
    (chosen, property) =>
      valueOrders(hands, signatures, property).flatMap((order) =>
        chosen.map((earlier) => [...earlier, order]),
      ),
    [[]],
  );
  return topologicalOrders([0, 1, 2], (a, b) => signature(a) < signature(b)).flatMap((properties) =>
    choices.map((values) => ({ properties, values })),
  );
}

/** The items that tie for the lowest score. */
function lowest<T>(items: readonly T[], score: (item: T) => number): readonly T[] {
  if (items.length === 1) return items;
  const scores = items.map(score);
  const least = scores.reduce((a, b) => Math.min(a, b));
  return items.filter((_, at) => scores[at] === least);
}

/** The one form that all symmetric positions share: the renaming whose result hashes lowest. */
export function canonical(position: Hands): Canonical {
  const hands = withoutCertain(position);
  const tally = scratch.tally.count(hands);
  const live = MOVES.filter((move) => tally.singles[move] !== 0);
  // The tally is far smaller than the hands, so it weeds out most of the renamings first.
  const likely = lowest(orderingsOf(hands, tally), (ordering) => {
    const names = renamingFor(ordering);
    return live.reduce((sum, move) => sum + mix(hashOfCounts(tally, move) ^ (names[move] ?? 0)), 0);
  });
  const asNumber = ({ low, high }: Fingerprint) => high * 2 ** 32 + low;
  const [chosen] = lowest(likely, (it) =>
    asNumber(fingerprint(renameCards(hands, renamingFor(it)))),
  );
  if (chosen === undefined) throw new Error("No renaming sorts the signatures.");
  const names = renamingFor(chosen).slice();
  const renamed = renameCards(hands, names);
  const key = fingerprintText(fingerprint(renamed));
  return { hands: renamed, key, restore: (move) => names.indexOf(move) };
}
