// The race's commands, and its two entries.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as marathon from "../src/entries/marathon.ts";
import * as race from "../src/entries/race.ts";
import { inProcess } from "./support/in-process.ts";
import { parlour, ROOT } from "./support/parlour.ts";

const json = async (line) => JSON.parse((await inProcess(`${line} --json`)).stdout);

describe("racing", () => {
  test("a pipe gets only the result, and a seed keeps giving the same one", async () => {
    expect(parlour(["race", "--seed", "1"])).toMatchObject({
      status: 0,
      stderr: "",
      stdout: "BluePlayer1 wins the race over 100 miles in 16 turns (seed 1).\n",
    });
    expect((await inProcess("marathon --seed 1")).lines).toEqual([
      "BluePlayer1 wins the race over 1,000 miles in 167 turns (seed 1).",
      "BluePlayer1 wins the race over 100 miles in 17 turns (seed 1-2).",
      "",
    ]);
  });

  test("a result in JSON names the seed that repeats it in the library", async () => {
    const results = [await json("race"), ...(await json("marathon"))];
    expect(results.map(({ distance }) => distance)).toEqual([100, 1000, 100]);
    for (const result of results) {
      expect(Object.keys(result)).toEqual(["distance", "winner", "turns", "seed"]);
      expect(race.runRace({ distance: result.distance, seed: result.seed })).toEqual(result);
    }
  });

  test("the rules can be changed, and an odd seed stays text", async () => {
    const args = ["race", "--racer", "亀:5-5", "--distance", "5", "--finish", "reach"];
    expect((await inProcess([...args, "--seed", "a\u001b b"])).stdout).toBe(
      '亀 wins the race to reach 5 miles in 1 turn (seed "a\\u001b b").\n',
    );
  });

  test("the marathon's finish holds for both of its races", async () => {
    const reached = (distance, seed) => race.runRace({ distance, seed, finish: "reach" });
    expect(await json("marathon --finish reach --seed 3")).toEqual([
      reached(1000, "3"),
      reached(100, "3-2"),
    ]);
    expect((await inProcess("marathon --finish reach")).stdout).toMatch(
      /to reach 1,000 .*\n.*to reach 100 /,
    );
  });
});

describe("odds and simulation", async () => {
  test("the odds are a table with bars", async () => {
    expect(
      (await inProcess("race odds --distance 3 --racer A:1-2x2 --racer B:1-1")).stdout,
    ).toMatchInlineSnapshot(`
      "Exact odds of the race over 3 miles

      Winner      Chance
      A          certain  ████████████████████████████████████████
        A1        73.44%  █████████████████████████████▍
        A2        26.56%  ██████████▋
      B       impossible

      Turns  Chance
      2      43.75%  ████████████████████████████████
      3      54.69%  ████████████████████████████████████████
      4       1.56%  █▏

      Mean turns: 2.58
      "
    `);
  });

  test("JSON holds what the library gives", async () => {
    expect(await json("race odds")).toEqual(race.raceOdds());
    expect(await json("race odds --compare 100,1000")).toEqual(
      [100, 1000].map((distance) => race.raceOdds({ distance })),
    );
    const simulated = await json("race simulate --races 2,000 --seed 1");
    expect(simulated).toMatchObject(race.simulateRaces({ races: 2000, seed: "1" }));
    expect(simulated.teams[0].exact).toBeCloseTo(0.738267249859, 11);
  });

  test("distances stand side by side, and carry on below when they do not fit", async () => {
    expect((await inProcess("race odds --compare 100,1000")).stdout).toMatch(
      /^BluePlayer +73.83% +98.52%$/m,
    );
    const { lines } = await inProcess("race odds --compare 1,2,3,4,5,6,7,8,9,10,11,12");
    expect(
      lines
        .filter((line) => line.startsWith("Miles"))
        .join()
        .match(/\d+/g).length,
    ).toBe(12);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(80);
  });

  test("a simulation shows shares and intervals beside the exact chances", async () => {
    expect((await inProcess("race simulate --seed 1")).stdout).toMatch(
      /^BluePlayer +73,906 +73.91% +73.63–74.18 +73.83%$/m,
    );
  });

  test("dice and lists have exact odds, and can be simulated where those would take too long", async () => {
    const { racers } = await json("race odds --distance 11 --racer Dice:2d6 --racer Hare:12,12");
    expect(racers[0].win).toBeCloseTo(1 / 36, 14);
    const long = await json(
      "race simulate --distance 1000000 --races 2 --racer A:10d10 --racer B:0,110",
    );
    expect([long.races, long.racers[0].exact, long.exactMeanTurns]).toEqual([2, null, null]);
  });

  test("options may stand on either side of the subcommand", async () => {
    const after = await json("race odds --distance 50 --racer A:1-6 --racer B:2-5");
    expect(after).toMatchObject({ distance: 50, racers: [{ name: "A" }, { name: "B" }] });
    expect(await json("race --distance 50 --racer A:1-6 odds --racer B:2-5")).toEqual(after);
    expect((await json("race --races 5 simulate")).races).toBe(5);
    expect((await json("race --compare 5,6 odds")).length).toBe(2);
  });

  test("the chart is written beside the JSON, and the manual's copy is current", () => {
    const { stdout, cwd } = parlour("race odds --json --svg odds.svg".split(" "));
    expect(JSON.parse(stdout).distance).toBe(100);
    expect(readFileSync(join(cwd, "odds.svg"), "utf8")).toBe(
      readFileSync(join(ROOT, "docs/images/race-odds.svg"), "utf8"),
    );
  });

  test("a chart that cannot be written still leaves the odds", () => {
    const { status, stdout, stderr } = parlour("race odds --svg missing/odds.svg".split(" "));
    expect([status, stdout.includes("73.83%")]).toEqual([1, true]);
    expect(stderr).toBe("Cannot write missing/odds.svg: no such file or folder.\n");
  });
});

test.each([
  ["race --distance far", 'The distance must be a whole number from 1 to 1,000,000, not "far".'],
  ["race odds --distance 1000001", "from 1 to 1,000,000"],
  ["race --finish past", '"over" or "reach"'],
  ["race simulate --racer A:6-1", "reversed"],
  ["race simulate --races 0", "The number of races"],
  ["race simulate --distance 1000000 --races 1000000", "run at most 99,999"],
  ["race odds --compare 100,x", 'not "x"'],
  ["race odds --compare 1,2 --distance 3", "cannot be used with"],
  ["race odds --svg=", "--svg needs the name of a file"],
  ["race odds --seed 1", '--seed does not apply to "parlour race odds"'],
  ["race --no-animation simulate", "--no-animation does not apply"],
  ["race --races 5", 'It is for "parlour race simulate"'],
  ["race simulate --svg a.svg", 'It is for "parlour race odds"'],
  ["race odds --distnace 5", "Did you mean --distance?"],
  ["race odds 1000", "too many arguments"],
  ["race simualte --races 5", 'Did you mean "simulate"?'],
  ["race 1000", 'Did you mean "--distance 1000"?'],
  ["race odds --racer A:0-1 --distance 1000000", "exact odds go up to"],
  ["race odds --distance 1000000 --svg odds.svg", "would take too long"],
  ["marathon --distance 5", "unknown option"],
])("parlour %s is refused", async (line, cause) => {
  expect(await inProcess(line)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("the entries export these names, for good", () => {
  expect(Object.keys(marathon)).toEqual(["playGame"]);
  expect(Object.keys(race).sort()).toEqual([
    "BluePlayer",
    "InputError",
    "Player",
    "RedPlayer",
    "oddsChart",
    "parseField",
    "parseSteps",
    "playGame",
    "raceOdds",
    "runRace",
    "simulateInBatches",
    "simulateRaces",
  ]);
});

test("every class, method and function of the race has a doc comment", () => {
  const folder = join(ROOT, "src/race");
  const declaration =
    /^(?:export )?(?:class|function\*?) (\w+)|^ {2}(?:get |\*)?(?!if|for|while)(#?\w+)\(.*[({]$/;
  const found = readdirSync(folder)
    .filter((file) => !file.endsWith(".test.ts"))
    .flatMap((file) => {
      const lines = readFileSync(join(folder, file), "utf8").split("\n");
      return lines.flatMap((line, at) => {
        const name = declaration.exec(line)?.slice(1).join("");
        return name ? [{ name, hasComment: lines[at - 1].endsWith("*/") }] : [];
      });
    });
  const names = found.map(({ name }) => name);
  const eachKind = [...Object.keys(race), "constructor", "walk", "finished", "batches"];
  expect(eachKind.filter((name) => !names.includes(name))).toEqual(["InputError"]);
  expect(found.filter(({ hasComment }) => !hasComment)).toEqual([]);
});
