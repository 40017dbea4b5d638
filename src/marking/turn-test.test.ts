// The figures that docs/exercises.md gives for the race, worked out from the exact distributions.
import { expect, test } from "vitest";
import { raceOdds } from "../race/odds.ts";
import { BluePlayer, RedPlayer } from "../race/players.ts";
import { FEWEST_RUNS, MOST_RUNS } from "./race.ts";
import {
  COUNTS_TO_PASS,
  DOUBT,
  distributions,
  FALSE_ALARM,
  FAULTS,
  judgeTurns,
} from "./turn-test.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Chernoff's bound on the chance that, after `runs` or more, `right` is `ratio` times as likely as the `truth`. */
function chanceOfRatio(truth, right, ratio, runs) {
  const bounds = Array.from({ length: 99 }, (_, at) => {
    const power = (at + 1) / 100;
    const overlap = sum(
      [...truth].map(([n, chance]) => chance ** (1 - power) * (right.get(n) ?? 0) ** power),
    );
    return overlap ** runs / ratio ** power;
  });
  return Math.min(...bounds);
}

/** A fault is missed if the right race is not in doubt, or has not yet lost at the last run. */
function chanceOfMissing(distance, name, mostRuns) {
  const toReject = (2 * FAULTS.length + 1) / FALSE_ALARM;
  const fault = FAULTS.find((each) => each.name === name);
  const missing = (truth) =>
    sum(
      distributions(distance).map(
        (right) =>
          chanceOfRatio(truth, right, 1 / DOUBT, COUNTS_TO_PASS) +
          chanceOfRatio(truth, right, 1 / toReject, mostRuns),
      ),
    );
  return Math.max(...distributions(distance, fault).map(missing));
}

test.each([
  [100, "leaves out the top of each range", 1e-8, 2e-3],
  [1000, "leaves out the top of each range", 1e-30, 1e-30],
  [1000, "gives Blue the same steps as Red", 1e-20, 1e-12],
])(
  "over %i miles, a program that %s is seldom missed",
  (distance, name, bound, ifSeededByClock) => {
    expect(chanceOfMissing(distance, name, MOST_RUNS)).toBeLessThan(bound);
    expect(chanceOfMissing(distance, name, FEWEST_RUNS)).toBeLessThan(ifSeededByClock);
  },
);

test("a right marathon fails any of its checks less than once in 10,000 markings", () => {
  // Whoever walks first wins the ties, so no reading gives a player or a colour a better chance.
  const first = (Ahead, Behind, distance, finish) => {
    const field = [1, 2, 3, 4, 5, 6].map((lane) => new (lane < 4 ? Ahead : Behind)(`P${lane}`));
    return raceOdds({ field, distance, finish });
  };
  for (const finish of ["over", "reach"]) {
    for (const distance of [100, 1000]) {
      expect(first(BluePlayer, RedPlayer, distance, finish).racers[0].win).toBeLessThan(0.5);
      expect(first(RedPlayer, BluePlayer, distance, finish).racers[0].win).toBeLessThan(0.5);
    }
    expect(first(RedPlayer, BluePlayer, 1000, finish).teams[0].win).toBeLessThan(0.03);
  }
  const oneWinner = 6 * 0.5 ** FEWEST_RUNS;
  const redsWinHalf = (2 * Math.sqrt(0.03 * 0.97)) ** FEWEST_RUNS;
  expect(oneWinner + redsWinHalf).toBeLessThan(1e-8);
  expect(2 * FALSE_ALARM + oneWinner + redsWinHalf).toBeLessThan(1 / 10_000);
});

test("the test keeps to its false-alarm rate on every sample of three counts", () => {
  const judge = (counts) => judgeTurns(100, counts);
  for (const right of distributions(100)) {
    let rejected = 0;
    for (const [a, p] of right)
      for (const [b, q] of right)
        for (const [c, r] of right) if (judge([a, b, c]).isRejected) rejected += p * q * r;
    expect(rejected).toBeGreaterThan(0);
    expect(rejected).toBeLessThan(FALSE_ALARM);
  }
});
