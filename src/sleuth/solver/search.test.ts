import fc from "fast-check";
import { expect, test } from "vitest";
import { parseClues } from "../notation.ts";
import { evidenceFrom } from "../notebook.ts";
import { matches } from "../question.ts";
import { allHands, handOf, split } from "./hands.ts";
import { CARDS, digitsOf, isCard, MOVES, toSubject, WILD } from "./pattern.ts";
import { OutOfBudget, Search } from "./search.ts";
import { estimate, regret, solve } from "./solver.ts";
import { canonical } from "./symmetry.ts";

const fromDigits = (digits) => digits.reduce((pattern, digit) => pattern * 5 + digit, 0);

const cardsOf = (hand) => [hand & 255, (hand >> 8) & 255, hand >> 16];
const after = (clues) => evidenceFrom(parseClues(clues)).hands;

/** The definition of a total, with no bounds and no symmetry. A set of hands is a bit mask. */
function unpruned(hands) {
  const splits = MOVES.map((move) => {
    const masks = [0, 0, 0, 0];
    hands.forEach((hand, at) => {
      const matching = cardsOf(hand).filter((card) => matches(toSubject(card), toSubject(move)));
      masks[matching.length] |= 1 << at;
    });
    return masks;
  });
  const sizeOf = (set) => (set === 0 ? 0 : 1 + sizeOf(set & (set - 1)));
  const totals = new Map();
  const totalAfter = (set, at) => {
    const parts = splits[at].map((mask) => mask & set);
    if (parts.includes(set)) return Infinity;
    const cost = sizeOf(isCard(MOVES[at]) ? parts[0] : set);
    return parts.reduce((sum, part) => sum + total(part), cost);
  };
  const total = (set) => {
    if ((set & (set - 1)) === 0) return 0;
    if (!totals.has(set)) totals.set(set, Math.min(...MOVES.map((_, at) => totalAfter(set, at))));
    return totals.get(set);
  };
  const all = 2 ** hands.length - 1;
  return { total: total(all), after: (move) => totalAfter(all, MOVES.indexOf(move)) };
}

/** The first position of `most` hands or fewer in a game of random moves. */
const played = (most) =>
  fc
    .tuple(fc.nat(41_663), fc.shuffledSubarray(MOVES, { minLength: MOVES.length }))
    .map(([dealt, moves]) => {
      const hand = allHands()[dealt];
      const answer = (hands, move) =>
        hands.length <= most ? hands : split(hands, move).find((part) => part.includes(hand));
      return moves.reduce(answer, allHands());
    })
    .filter((hands) => hands.length > 1);

/** Any few hands that are made from a few cards, whether or not play can lead to them. */
const scattered = fc.shuffledSubarray(CARDS, { minLength: 5, maxLength: 12 }).chain((cards) => {
  const made = allHands().filter((hand) => cardsOf(hand).every((card) => cards.includes(card)));
  return fc.shuffledSubarray(made, { minLength: 2, maxLength: 10 });
});

const orderOf = (items) => fc.shuffledSubarray(items, { minLength: items.length });

/** One of the game's symmetries, as a function on cards and moves. */
const symmetries = fc
  .tuple(orderOf([0, 1, 2]), fc.array(orderOf([0, 1, 2, 3]), { minLength: 3, maxLength: 3 }))
  .map(
    ([properties, values]) =>
      (pattern) =>
        fromDigits(properties.map((from) => values[from][digitsOf(pattern)[from]] ?? WILD)),
  );

const renamed = (hands, rename) => hands.map((hand) => handOf(...cardsOf(hand).map(rename)));

test.each([
  ["from random play", played(13)],
  ["of scattered hands", scattered],
])("the solver equals unpruned search on small positions %s", (_, positions) => {
  fc.assert(
    fc.property(positions, fc.constantFrom(...MOVES), (hands, other) => {
      const truth = unpruned(hands);
      const { move, total, exact } = solve(hands);
      expect([total, truth.after(move), exact]).toEqual([truth.total, truth.total, true]);
      if (truth.after(other) === Infinity) return;
      expect(regret(hands, other)).toEqual({ total: truth.after(other) - total, exact: true });
    }),
    { numRuns: 50 },
  );
});

test.each([
  ["red=3", 3166],
  ["red circle=2", 2331],
  ["red circle=3", 3],
])("without the book, the search finds that %s totals %i", (clues, total) => {
  expect(new Search().best(after(clues)).total).toBe(total);
});

test("symmetric positions always have one canonical form", () => {
  const positions = fc.oneof(played(30), played(400), played(6000), scattered);
  fc.assert(
    fc.property(positions, symmetries, (hands, rename) => {
      expect(canonical(renamed(hands, rename).reverse()).key).toBe(canonical(hands).key);
    }),
    { numRuns: 80 },
  );
});

test("what a search remembers, or forgets, does not change its answer", () => {
  const reused = new Search();
  fc.assert(
    fc.property(played(80), (hands) => {
      const fresh = new Search().best(hands);
      expect(reused.best(hands)).toEqual(fresh);
      expect(reused.best(hands.toReversed())).toEqual(fresh);
      expect(new Search({ capacity: 256 }).best(hands)).toEqual(fresh);
    }),
    { numRuns: 15 },
  );
});

test("an estimate is never too low, and is close", () => {
  for (const clues of ["", "red=0", "red=1", "red=2", "red=3", "red=1, circle=2"]) {
    const hands = after(clues);
    const error = (estimate(hands).total - solve(hands).total) / hands.length;
    expect(error).toBeGreaterThanOrEqual(0);
    expect(error).toBeLessThan(0.25);
  }
});

test("a budget counts positions", () => {
  const search = new Search({ budget: 100 });
  expect(() => search.best(after("red=3"))).toThrow(OutOfBudget);
  expect(search.visits).toBe(101);
});
