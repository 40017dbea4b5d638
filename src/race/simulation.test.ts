import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { raceOdds } from "./odds.ts";
import { checkAndRunRace as runRace } from "./options.ts";
import { parseField } from "./parse.ts";
import { Player } from "./players.ts";
import { simulateInBatches, simulateRaces } from "./simulation.ts";

test("seeded simulation agrees with the odds", () => {
  const team = fc.tuple(fc.nat(4), fc.integer({ min: 4, max: 9 }), fc.integer({ min: 1, max: 2 }));
  const race = fc.record({
    field: fc
      .array(team, { minLength: 1, maxLength: 3 })
      .map((all) => parseField(all.map(([min, max, n], at) => `${"ABC"[at]}:${min}-${max}x${n}`))),
    distance: fc.integer({ min: 1, max: 60 }),
    finish: fc.constantFrom("over", "reach"),
    seed: fc.string(),
  });
  const races = 10_000;
  const property = fc.property(race, (options) => {
    const [odds, tally] = [raceOdds(options), simulateRaces({ ...options, races })];
    const scores = [...tally.racers, ...tally.teams];
    [...odds.racers, ...odds.teams].forEach(({ win }, at) => {
      const slack = win === 0 || win === 1 ? 0 : 5 * Math.sqrt(races * win * (1 - win)) + 3;
      expect(Math.abs(scores[at].wins - races * win)).toBeLessThanOrEqual(slack);
    });
    expect(tally.meanTurns / odds.meanTurns).toBeCloseTo(1, 1);
  });
  fc.assert(property, { numRuns: 25 });
});

test("about 95 intervals in 100 hold the exact chance", () => {
  const exact = raceOdds({ distance: 30 }).teams[0].win;
  const held = Array.from({ length: 1000 }, (_, seed) => {
    const [low, high] = simulateRaces({ distance: 30, races: 200, seed: `${seed}` }).teams[0]
      .interval;
    return low <= exact && exact <= high;
  });
  expect(Math.abs(held.filter(Boolean).length - 950)).toBeLessThan(25);
});

test("no wins and all wins still get an interval with some width", () => {
  const { racers } = simulateRaces({ field: parseField(["A:2-2", "B:1-1"]), races: 10 });
  expect(racers.map(({ interval }) => interval)).toEqual([
    [expect.closeTo(0.7225, 4), 1],
    [0, expect.closeTo(0.2775, 4)],
  ]);
});

test.each([1, 7, 500, 9999, undefined])("batches of %s give the same tally", (batch) => {
  const tallies = [...simulateInBatches({ races: 500, seed: "b" }, batch)];
  expect(tallies.at(-1)).toEqual(simulateRaces({ races: 500, seed: "b" }));
  expect(tallies[0]).toEqual(simulateRaces({ races: Math.min(batch ?? 500, 500), seed: "b" }));
});

test("the first race is the one that the seed gives alone", () => {
  const { winner, turns } = runRace({ seed: "x" });
  const { racers, meanTurns } = simulateRaces({ races: 1, seed: "x" });
  expect([racers.find(({ wins }) => wins === 1).name, meanTurns]).toEqual([winner, turns]);
});

test("a racer with its own walk can be simulated", () => {
  class Leaper extends Player {
    walk(random) {
      if (random() < 0.25) this.position = 999;
    }
  }
  const field = [new Leaper("L"), new Player("P", { min: 200, max: 200 })];
  expect(simulateRaces({ field, races: 20_000, seed: "l" }).racers[0].share).toBeCloseTo(0.25, 1);
});

test("dice and lists are simulated as their odds say", () => {
  const field = parseField(["Dice:2d6", "Fox:3d4-1", "Hare:0,0,20x2"]);
  const { racers } = simulateRaces({ field, races: 50_000, seed: "d" });
  raceOdds({ field }).racers.forEach(({ win }, at) => {
    expect(Math.abs(racers[at].share - win)).toBeLessThan(0.008);
  });
});

describe("a racer with a memory", () => {
  /** It loses to a tortoise if it naps, which it does once, if `firstTime` says so. */
  const hareThat = (firstTime, memory) =>
    Object.assign(new Player("Hare"), memory, {
      walk() {
        this.position += firstTime(this) ? -1000 : 10;
      },
    });
  const tortoise = () => new Player("Tortoise", { min: 5, max: 5 });
  const hareWins = (field) => simulateRaces({ field, races: 100 }).racers[0].wins;
  class Counter {
    count = 0;
  }

  test.each([
    ["a flag", { napped: false }, (hare) => !hare.napped && Object.assign(hare, { napped: true })],
    ["a new property", {}, (hare) => !hare.napped && Object.assign(hare, { napped: true })],
    ["an array", { naps: [] }, ({ naps }) => naps.push(1) === 1],
    ["a set", { seen: new Set() }, ({ seen }) => !seen.has(1) && seen.add(1)],
    ["a map", { seen: new Map([[1, []]]) }, ({ seen }) => seen.get(1).push(1) === 1],
    ["a typed array", { naps: new Uint32Array(1) }, ({ naps }) => naps[0]++ === 0],
    ["another object", { naps: new Counter() }, ({ naps }) => naps.count++ === 0],
  ])("in %s starts each race, and is left, as it was given", (_, memory, firstTime) => {
    const hare = hareThat(firstTime, memory);
    expect(hareWins([hare, tortoise()])).toBe(0);
    expect(runRace({ field: [hare, tortoise()] }).winner).toBe("Tortoise");
  });

  test("keeps what it was given, and may refer to a rival", () => {
    const rival = tortoise();
    const hare = hareThat(({ napped }) => !napped, { napped: true, rival });
    rival.rival = hare;
    expect([hareWins([hare, rival]), hare.rival === rival]).toEqual([100, true]);
  });

  test("in a private field is made anew for each race by a function", () => {
    class Hare extends Player {
      #turns = 0;
      walk() {
        this.position += this.#turns++ === 0 ? -1000 : 10;
      }
    }
    expect(hareWins(() => [new Hare("Hare"), tortoise()])).toBe(0);
  });

  test("a function must make the same field each time", () => {
    let made = 0;
    expect(() => hareWins(() => [new Player(`P${made++}`)])).toThrow("the same names");
  });
});

test("too much is refused before any race is run", () => {
  expect(() => simulateInBatches({ races: 100_000_000 })).not.toThrow();
  expect(() => simulateInBatches({ races: 100_000_001 })).toThrow("1 to 100,000,000");
  expect(() => simulateInBatches({ distance: 1e6, races: 99_999 })).not.toThrow();
  expect(() => simulateInBatches({ distance: 1e6, races: 100_000 })).toThrow("at most 99,999");
  expect(() => simulateInBatches({}, 0)).toThrow("batch");
});
