import fc from "fast-check";
import { expect, test } from "vitest";
import { isTooLongForOdds, oddsOver, raceOdds } from "./odds.ts";
import { parseField } from "./parse.ts";
import { newField, Player } from "./players.ts";
import { total } from "./steps.ts";
import { turnBands } from "./turn-bands.ts";
import { describeChance } from "./wording.ts";

const redsFirst = parseField(["RedPlayer:1-10x3", "BluePlayer:4-8x3"]);

test.each([
  [{}, 0.738267249859, 16.065014668],
  [{ distance: 1000 }, 0.985206150238, 164.670102597],
  [{ finish: "reach" }, 0.737436503892, 15.902163702],
  [{ field: redsFirst }, 0.513666590292, 16.065014668],
])("the odds match independent calculations (%#)", (options, blue, meanTurns) => {
  const odds = raceOdds(options);
  expect(odds.teams.find(({ name }) => name === "BluePlayer").win).toBeCloseTo(blue, 12);
  expect(odds.meanTurns).toBeCloseTo(meanTurns, 9);
});

const range = (min, max) => Array.from({ length: max - min + 1 }, (_, at) => min + at);

/**
 * Tries every step of every racer from every standing of the whole field, for `horizon` turns.
 * `rolls` has each racer's equally likely steps.
 */
function enumerate({ field, distance, finish }, rolls, horizon) {
  const wins = field.map(() => 0);
  const turns = new Map();
  let standings = new Map([[field.map(() => 0).join(), 1]]);
  for (let turn = 1; turn <= horizon; turn++) {
    for (const [lane, steps] of rolls.entries()) {
      const next = new Map();
      for (const [key, chance] of standings) {
        const positions = key.split(",").map(Number);
        const share = chance / steps.length;
        for (const step of steps) {
          const at = positions[lane] + step;
          const won = at > distance || (finish === "reach" && at === distance);
          const [counts, entry] = won ? [turns, turn] : [next, positions.with(lane, at).join()];
          counts.set(entry, (counts.get(entry) ?? 0) + share);
          if (won) wins[lane] += share;
        }
      }
      standings = next;
    }
  }
  return { wins, turns };
}

const races = ({ racers, step, distance }) => {
  const steps = fc
    .tuple(fc.nat(step), fc.integer({ min: 1, max: step }))
    .map((ends) => ({ min: Math.min(...ends), max: Math.max(...ends) }));
  return fc.record({
    field: fc
      .array(steps, { minLength: 1, maxLength: racers })
      .map((all) => all.map((range, lane) => new Player(`${"AB"[lane % 2]}${lane}`, range))),
    distance: fc.integer({ min: 1, max: distance }),
    finish: fc.constantFrom("over", "reach"),
  });
};

function expectEnumeratedOdds(race, rolls, horizon) {
  const odds = raceOdds(race);
  const { wins, turns } = enumerate(race, rolls, horizon);
  const alone = wins.filter((win) => win > 0).length === 1;
  odds.racers.forEach(({ win }, lane) => {
    expect(win).toBeCloseTo(wins[lane], 12);
    expect([win === 0, win === 1]).toEqual([wins[lane] === 0, alone && wins[lane] > 0]);
  });
  const early = odds.turns.filter(({ turn }) => turn <= horizon);
  expect(early.map(({ turn }) => turn)).toEqual([...turns.keys()]);
  for (const { turn, chance } of early) expect(chance / turns.get(turn)).toBeCloseTo(1, 10);
}

test("on small races the odds equal full enumeration, in what is possible too", () => {
  const property = fc.property(races({ racers: 3, step: 5, distance: 7 }), (race) => {
    const rolls = race.field.map(({ steps }) => range(steps.min, steps.max));
    // A racer that may stand still has no last turn, but less than 1e-15 is left after 90.
    expectEnumeratedOdds(race, rolls, 90);
  });
  fc.assert(property, { numRuns: 150 });
});

test("so do the odds of dice and lists", () => {
  const dice = fc
    .tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 2, max: 4 }), fc.nat(3))
    .map(([count, sides, lowest]) => {
      const modifier = lowest - count;
      const addDie = (sums) => sums.flatMap((sum) => range(sum + 1, sum + sides));
      const rolls = range(1, count).reduce(addDie, [modifier]);
      return { text: `${count}d${sides}${modifier < 0 ? "" : "+"}${modifier}`, rolls };
    });
  const list = fc
    .tuple(fc.array(fc.nat(9), { minLength: 1, maxLength: 2 }), fc.integer({ min: 1, max: 9 }))
    .map(([some, last]) => ({ text: `${some},${last}`, rolls: [...some, last] }));
  const teams = fc.array(fc.oneof(dice, list), { minLength: 1, maxLength: 3 });
  const course = fc.record({
    distance: fc.integer({ min: 1, max: 7 }),
    finish: fc.constantFrom("over", "reach"),
  });
  const property = fc.property(teams, course, (teams, course) => {
    const field = parseField(teams.map(({ text }, at) => `${"ABC"[at]}:${text}`));
    const rolls = teams.map((team) => team.rolls);
    expectEnumeratedOdds({ field, ...course }, rolls, 150);
  });
  fc.assert(property, { numRuns: 150 });
});

test("over a long race, direct convolution agrees with the moving average", () => {
  const oddsWith = (weights) => {
    const field = [
      new Player("A", { min: 0, max: 3, weights }),
      new Player("B", { min: 1, max: 2 }),
    ];
    return raceOdds({ field, distance: 5000 });
  };
  const [direct, moving] = [oddsWith([7, 7, 7, 7]), oddsWith(undefined)];
  expect(direct.racers[0].win).toBeCloseTo(moving.racers[0].win, 11);
  expect(direct.meanTurns).toBeCloseTo(moving.meanTurns, 7);
});

test("a racer who seldom moves takes as long as it should", () => {
  // It needs 501 leaps, and makes one in every three turns.
  const odds = raceOdds({ field: parseField(["Hare:0,0,20"]), distance: 10_000 });
  expect(odds.meanTurns).toBeCloseTo(1503, 8);
});

test("weights change the odds, and a step of weight 0 is never taken", () => {
  const winOf = (weights) => {
    const field = [
      new Player("A", { min: 1, max: 3, weights }),
      new Player("B", { min: 3, max: 3 }),
    ];
    return raceOdds({ field, distance: 2 }).racers[0].win;
  };
  expect(
    [
      [1, 1, 6],
      [0.5, 0.5, 0],
      [0, 0, 1],
    ].map(winOf),
  ).toEqual([0.75, 0, 1]);
});

function refusalOf(options) {
  const onProgress = () => expect.unreachable("The work has begun.");
  try {
    raceOdds({ ...options, distance: 1e6, onProgress });
  } catch ({ message }) {
    return message;
  }
}

test.each(["0-1", "0-2", "2d6", "0,0,20"])(
  "odds of %s that would take too long are refused at once, with the longest distance",
  (steps) => {
    const field = parseField([`A:${steps}x2`]);
    const [, miles] = /go up to ([\d,]+) miles/.exec(refusalOf({ field }));
    const longest = Number(miles.replaceAll(",", ""));
    const isTooLong = (distance) => isTooLongForOdds({ field, distance, finish: "over" });
    expect([isTooLong(longest), isTooLong(longest + 1)]).toEqual([false, true]);
  },
);

test("the ordinary field has odds at any distance, and several distances share one limit", () => {
  expect(isTooLongForOdds({ field: newField(), distance: 1e6, finish: "over" })).toBe(false);
  expect(() => oddsOver([1e6, 999_999], {})).toThrow("2 distances of up to 1,000,000 miles");
});

test("racers, teams, turns and bands of turns each sum to 1", () => {
  const property = fc.property(races({ racers: 8, step: 40, distance: 1500 }), (race) => {
    const odds = raceOdds(race);
    for (const parts of [odds.racers, odds.teams, odds.turns, turnBands(odds)]) {
      const chances = parts.map(({ win, chance }) => win ?? chance);
      expect(total(chances)).toBeCloseTo(1, 12);
      expect(chances.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
    }
    expect(turnBands(odds).length).toBeLessThanOrEqual(14);
  });
  fc.assert(property);
});

test("a coin-tossing racer takes two turns a mile", () => {
  const odds = raceOdds({ field: parseField(["A:0-1"]), distance: 5000, finish: "reach" });
  expect(odds.meanTurns).toBeCloseTo(10_000, 8);
});

test("a tiny chance keeps its digits", () => {
  const odds = raceOdds({ field: parseField(["A:0-1", "B:1-1"]), distance: 899 });
  expect(odds.racers[0].win / 2 ** -900).toBeCloseTo(1, 10);
});

test("a chance too small to hold is still told from an impossible one", () => {
  const field = parseField(["Lucky:0-1", "Steady:1-1", "Late:1-1"]);
  const odds = raceOdds({ field, distance: 5000 });
  const shown = odds.racers.map(({ win }) => describeChance(win));
  expect(shown).toEqual(["<0.01%", ">99.99%", "impossible"]);
  expect(turnBands(odds)).toEqual([{ label: "5,001", chance: 1, height: 1 }]);
});

test("a team can be certain when none of its racers is", () => {
  const odds = raceOdds({ field: parseField(["A:5-9x3", "B:1-2"]) });
  expect(odds.teams.map(({ win }) => describeChance(win))).toEqual(["certain", "impossible"]);
});

test("a subclass has odds by its steps, but none if it walks in its own way", () => {
  class Hopper extends Player {
    steps = { min: 50, max: 50 };
  }
  class Napper extends Player {
    walk() {}
  }
  const hopper = Object.assign(new Hopper("H"), { position: 7 });
  expect([raceOdds({ field: [hopper] }).meanTurns, hopper.position]).toEqual([3, 7]);
  expect(() => raceOdds({ field: [new Napper("N")] })).toThrow('"N" has a walk() of its own');
});

test("progress only rises, and ends at 1", () => {
  const reports = [];
  oddsOver([3000, 100, 2000], { onProgress: (done) => reports.push(done) });
  expect(reports.length).toBeGreaterThan(20);
  expect(reports).toEqual(reports.toSorted((a, b) => a - b));
  expect(reports.at(-1)).toBe(1);
});
