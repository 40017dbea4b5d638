import { describe, expect, test } from "vitest";
import { seededRandom } from "../common/random.ts";
import { playGame as playMarathon } from "./marathon.ts";
import { checkAndRunRace as runRace } from "./options.ts";
import { parseField } from "./parse.ts";
import { BluePlayer, newField, Player, playGame, RedPlayer } from "./players.ts";
import { momentAt, recordRace, recordTurn } from "./replay.ts";

describe("players", () => {
  test.each([
    [RedPlayer, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
    [BluePlayer, [4, 5, 6, 7, 8]],
    [Player, [1]],
  ])("%o steps evenly over exactly its range", (Kind, range) => {
    const step = (draw) => {
      const player = new Kind("A");
      player.walk(() => draw);
      return player.position;
    };
    const steps = Array.from({ length: 100 }, (_, index) => step((index + 0.5) / 100));
    expect(steps).toEqual(range.flatMap((size) => Array(100 / range.length).fill(size)));
    expect([step(0), step(1 - 2 ** -53)]).toEqual([range[0], range.at(-1)]);
  });

  test("weighted steps are taken in proportion, whether given or set by a subclass", () => {
    const steps = { min: 1, max: 5, weights: [0, 1, 0, 3, 0] };
    for (const player of [new Player("A", steps), Object.assign(new Player("B"), { steps })]) {
      const taken = [0, 0.24, 0.25, 0.7, 1 - 2 ** -53].map((draw) => {
        player.position = 0;
        player.walk(() => draw);
        return player.position;
      });
      expect(taken).toEqual([2, 2, 4, 4, 4]);
    }
  });

  test.each([
    [{ weights: [1, 2] }, "an array of 3 numbers"],
    [{ weights: [1, -1, 1] }, "none may be negative"],
    [{ weights: [1, Number.NaN, "1"] }, "must all be numbers"],
    [{ weights: [0, 0, 0] }, "cannot add up to 0"],
    [{ weights: [1e308, 1e308, 1] }, "cannot add up to Infinity"],
    [{ weights: [100, 1, 0] }, "hardly moves"],
    [{ weight: [1, 2, 1] }, 'cannot have "weight"'],
    [{ probabilities: [0.25, 0.5, 0.25] }, 'cannot have "probabilities"'],
    [{ step: 2 }, 'cannot have "step"'],
  ])("steps with %j are refused", (more, cause) => {
    expect(() => new Player("A", { min: 0, max: 2, ...more })).toThrow(cause);
  });

  test("a key that could not change the odds is ignored", () => {
    expect(new Player("A", { min: 0, max: 2, label: "A" }).steps).toEqual({ min: 0, max: 2 });
  });

  test("a player starts at 0 and walks without being handed randomness", () => {
    const player = new BluePlayer("Ann");
    expect(player).toMatchObject({ name: "Ann", position: 0, steps: { min: 4, max: 8 } });
    player.walk();
    expect([4, 5, 6, 7, 8]).toContain(player.position);
  });

  test("a team is the name without its number", () => {
    const teams = ["Hare12", "Hare 2", "7"].map((name) => new Player(name).team);
    expect(teams).toEqual(["Hare", "Hare", "7"]);
  });

  test("the blues walk first", () => {
    expect(newField().map(({ name }) => name.replace("Player", ""))).toEqual(
      "Blue1 Blue2 Blue3 Red1 Red2 Red3".split(" "),
    );
  });
});

describe("a race", () => {
  test("a position equal to the distance wins only if reaching is enough", () => {
    const field = parseField(["A:5-5"]);
    expect(runRace({ field, distance: 10 }).turns).toBe(3);
    expect(runRace({ field, distance: 10, finish: "reach" }).turns).toBe(2);
  });

  test("the first over the line wins at once, and the rest stay where they were", () => {
    const field = parseField(["A:1-1", "B:6-6", "C:9-9"]);
    expect(runRace({ field, distance: 10 })).toMatchObject({ winner: "B", turns: 2 });
    expect(field.map(({ position }) => position)).toEqual([2, 12, 9]);
  });

  test("a field can race again, and a result's seed repeats it", () => {
    const field = newField();
    const first = runRace({ field });
    expect(runRace({ field, seed: first.seed })).toEqual(first);
  });

  test("a field may be a function that makes one", () => {
    expect(runRace({ field: newField, seed: "f" })).toEqual(runRace({ seed: "f" }));
  });

  test("a seed keeps giving the same race with dice and lists", () => {
    const field = parseField(["Dice:2d6", "Hare:0,0,20x2"]);
    runRace({ field, seed: "1" });
    expect(field.map(({ position }) => position)).toMatchInlineSnapshot(`
      [
        58,
        60,
        120,
      ]
    `);
  });

  test("an observer sees every turn, the last included", () => {
    const seen = [];
    const onTurn = (turn, [racer]) => seen.push([turn, racer.position]);
    runRace({ field: parseField(["A:4-4"]), distance: 7, onTurn });
    expect(seen).toEqual([
      [1, 4],
      [2, 8],
    ]);
  });

  test("a subclass's own walk is used, and handed the seed's numbers", () => {
    class Drifter extends Player {
      walk(random) {
        this.position += random();
      }
    }
    const field = [new Drifter("D")];
    const { turns } = runRace({ field, distance: 3, seed: "s" });
    const sum = (count) => Array.from({ length: count }, seededRandom("s")).reduce((a, b) => a + b);
    expect(field[0].position).toBe(sum(turns));
    expect([sum(turns - 1) > 3, sum(turns) > 3]).toEqual([false, true]);
  });

  test.each([undefined, "5"])("a walk that adds %j is caught, win or lose", (step) => {
    class Muddler extends Player {
      walk() {
        this.position += step;
      }
    }
    const field = [new RedPlayer("R"), new Muddler("M")];
    expect(() => runRace({ field })).toThrow(/"M" has become .* must add a number/);
  });

  test("a walk that gets nowhere is stopped", () => {
    class Sleeper extends Player {
      walk() {}
    }
    expect(() => runRace({ field: [new Sleeper("S")] })).toThrow("Nobody finished");
  });

  test.each([
    [playGame, 11, 26],
    [playMarathon, 101, 251],
  ])("playGame takes nothing, and gives the winner and turns", (play, fewest, most) => {
    const [winner, turns, ...rest] = play();
    expect([play.length, rest]).toEqual([0, []]);
    expect(winner).toMatch(/^(Blue|Red)Player[123]$/);
    expect(turns >= fewest && turns <= most).toBe(true);
  });

  const twice = new RedPlayer("R");
  test.each([
    [1000, "must be an object"],
    [{ distance: 1.5 }, "whole number"],
    [{ distance: Number.NaN }, "whole number"],
    [{ distance: "100" }, "must be a number"],
    [{ finish: "past" }, '"over" or "reach"'],
    [{ distnce: 5 }, 'Did you mean "distance"?'],
    [{ players: [] }, "The options are field, "],
    [{ onTurn: 5 }, "must be a function"],
    [{ field: [Object.assign(new Player("A"), { steps: [1, 6] })] }, "{ min: 1, max: 6 }"],
    [{ seed: 7 }, "seed must be text"],
    [{ field: [] }, "empty"],
    [{ field: ["A:1-6"] }, "array of Players"],
    [{ field: [twice, twice] }, "repeated"],
    [{ field: [Object.assign(new Player("A"), { steps: { min: 0, max: 0 } })] }, "cannot move"],
  ])("bad options are refused (%#)", (options, cause) => {
    expect(() => runRace(options)).toThrow(cause);
  });
});

test.each([1, 100, 1530, 100_000])("a replay over %i is that race, in few moments", (distance) => {
  const field = newField();
  const result = runRace({ field, distance, seed: "r" });
  const replay = recordRace({ field: newField(), distance, finish: "over", seed: "r" });
  expect(replay.result).toEqual(result);
  expect(replay.moments.length).toBeLessThanOrEqual(256);
  expect(momentAt(replay, 0)).toEqual({ turn: 0, positions: [0, 0, 0, 0, 0, 0] });
  expect(momentAt(replay, Infinity).positions).toEqual(field.map(({ position }) => position));
  const leader = [0, 0.3, 0.6, 0.999, 1].map((at) =>
    Math.max(...momentAt(replay, at * result.turns).positions),
  );
  expect(leader).toEqual([...new Set(leader)].sort((a, b) => a - b));
});

test("a blank team is not reported as a blank racer", () => {
  const field = [new Player("A", undefined, "")];
  expect(() => runRace({ field })).toThrow("Every team needs a name.");
});

test("any turn of a long race can be had with its steps, and the last stops at the winner", () => {
  const race = {
    field: parseField(["A:0-1", "B:2", "C:1"]),
    distance: 5000,
    finish: "over",
    seed: "r",
  };
  const [before, turn] = [1000, 1001].map((at) => recordTurn(race, at));
  expect(turn.positions).toEqual([before.positions[0] + turn.steps[0], 2002, 1001]);
  expect(turn.steps.slice(1)).toEqual([2, 1]);
  expect(recordTurn(race, 1).steps).toEqual(recordTurn(race, 1).positions);
  expect(recordTurn(race, 2501).steps.slice(1)).toEqual([2]);
});
