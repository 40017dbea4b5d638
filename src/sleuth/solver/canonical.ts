// The one form that all symmetric positions share. Unlike quickNames, it never misses.
import { type Fingerprint, fingerprint, fingerprintText, mix } from "./fingerprint.ts";
import { type Hands, relabel, withoutCertain } from "./hands.ts";
import { MOVES, PATTERNS, type Pattern, PLACES, WILD } from "./pattern.ts";
import { type Names, nameBy, type PerDigit, sign, weightOf } from "./symmetry.ts";
import { Tally } from "./tally.ts";

export interface Canonical {
  /** The position renamed, and without its certain cards. */
  hands: Hands;
  key: string;
  /** What a move in the renamed position is in the original. */
  restore(move: Pattern): Pattern;
}

/** A renaming: the properties in their new order, and each one's values in theirs. */
interface Renaming {
  properties: readonly number[];
  values: readonly (readonly number[])[];
}

const AS_THEY_ARE = [0, 1, 2, 3];

/** Every order of `items` in which no item comes after one that it `mustPrecede`. */
function orders(items: number[], mustPrecede: (a: number, b: number) => boolean): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) => {
    const rest = items.filter((item) => item !== first);
    if (rest.some((item) => mustPrecede(item, first))) return [];
    return orders(rest, mustPrecede).map((order) => [first, ...order]);
  });
}

const scratch = { tally: new Tally(), worths: new Int32Array(15), names: new Uint8Array(PATTERNS) };

/** Valid until the next call. */
function namesOf({ properties, values }: Renaming): Names {
  properties.forEach((property, slot) => {
    const place = PLACES[slot] ?? 0;
    scratch.worths[5 * property + WILD] = WILD * place;
    values[property]?.forEach((value, rank) => {
      scratch.worths[5 * property + value] = rank * place;
    });
  });
  return nameBy(scratch.worths, scratch.names);
}

/** True if swapping two values of a property leaves the position as it was. */
function areTwins(hands: Hands, property: number, a: number, b: number): boolean {
  const swapped = AS_THEY_ARE.with(a, b).with(b, a);
  const values = [0, 1, 2].map((other) => (other === property ? swapped : AS_THEY_ARE));
  const before = fingerprint(hands);
  const after = fingerprint(relabel(hands, namesOf({ properties: [0, 1, 2], values })));
  return before.low === after.low && before.high === after.high;
}

/** The orders of a property's values that sort its signatures. Twins need only one order. */
function valueOrders(hands: Hands, signatures: PerDigit, property: number): number[][] {
  const signature = (value: number) => signatures[5 * property + value] ?? 0;
  const precedes = AS_THEY_ARE.map((a) =>
    AS_THEY_ARE.map((b) => {
      if (signature(a) !== signature(b)) return signature(a) < signature(b);
      return a < b && areTwins(hands, property, a, b);
    }),
  );
  return orders(AS_THEY_ARE, (a, b) => precedes[a]?.[b] === true);
}

/** Every way to break the ties that the signatures leave. */
function renamingsOf(hands: Hands, tally: Tally): Renaming[] {
  const signatures = sign(tally, new Int32Array(15));
  const signature = (property: number) => signatures[5 * property + WILD] ?? 0;
  const choices = [0, 1, 2].reduce<number[][][]>(
    (chosen, property) =>
      valueOrders(hands, signatures, property).flatMap((order) =>
        chosen.map((earlier) => [...earlier, order]),
      ),
    [[]],
  );
  return orders([0, 1, 2], (a, b) => signature(a) < signature(b)).flatMap((properties) =>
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

/** Of all the renamings, takes the one whose result scores lowest. */
export function canonical(position: Hands): Canonical {
  const hands = withoutCertain(position);
  const tally = scratch.tally.count(hands);
  const live = MOVES.filter((move) => tally.singles[move] !== 0);
  // The tally is far smaller than the hands, so it weeds out most of the renamings first.
  const likely = lowest(renamingsOf(hands, tally), (renaming) => {
    const names = namesOf(renaming);
    return live.reduce((sum, move) => sum + mix(weightOf(tally, move) ^ (names[move] ?? 0)), 0);
  });
  const asNumber = ({ low, high }: Fingerprint) => high * 2 ** 32 + low;
  const [chosen] = lowest(likely, (it) => asNumber(fingerprint(relabel(hands, namesOf(it)))));
  if (chosen === undefined) throw new Error("No renaming sorts the signatures.");
  const names = namesOf(chosen).slice();
  const renamed = relabel(hands, names);
  const key = fingerprintText(fingerprint(renamed));
  return { hands: renamed, key, restore: (move) => names.indexOf(move) };
}
