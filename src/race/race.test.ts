import { describe, expect, test } from "vitest";
import { seededRandom } from "../common/random.ts";
import { classicField } from "./field.ts";
import { playGame as playMarathon } from "./marathon.ts";
import { parseField } from "./parse.ts";
import { BluePlayer, Player, playGame, RedPlayer } from "./players.ts";
import { runRace } from "./race.ts";
import { momentAt, recordRace } from "./replay.ts";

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
    expect(classicField().map(({ name }) => name.replace("Player", ""))).toEqual(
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
    const field = classicField();
    const first = runRace({ field });
    expect(runRace({ field, seed: first.seed })).toEqual(first);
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
  const field = classicField();
  const result = runRace({ field, distance, seed: "r" });
  const replay = recordRace({ distance, seed: "r" });
  expect(replay.result).toEqual(result);
  expect(replay.moments.length).toBeLessThanOrEqual(256);
  expect(momentAt(replay, 0)).toEqual({ turn: 0, positions: [0, 0, 0, 0, 0, 0] });
  expect(momentAt(replay, 1).positions).toEqual(field.map(({ position }) => position));
  const leader = [0, 0.3, 0.6, 0.999, 1].map((at) => Math.max(...momentAt(replay, at).positions));
  expect(leader).toEqual([...new Set(leader)].sort((a, b) => a - b));
});
