// Each reduction, on a world where it applies and on one where it must not. Brute force judges both.
import { describe, expect, test } from "vitest";
import { assertAgreement, bruteForce } from "../../../../test/support/brute-force.ts";
import { smallWorld } from "../../../../test/support/small-world.ts";
import { Analysis } from "../analysis.ts";
import { Budget } from "../budget.ts";
import { WIN } from "../model/model.ts";
import { translate } from "../translate/translate.ts";
import { reduce } from "./reduce.ts";

const budget = new Budget(Infinity);
const leave = (condition) => ({ leave_now: { if: condition, win: "Out." } });

/** The names of the variables that are relevant, and how many values each is given once reduced. */
function reduced(text, verdict) {
  const world = smallWorld(text);
  const truth = bruteForce(world);
  expect(truth.verdict).toBe(verdict);
  assertAgreement(truth, 7);
  const analysis = new Analysis(translate(world, {}, budget), [WIN], budget);
  const { transitions } = reduce(
    analysis.system(analysis.task.start, "most tested first", budget),
  ).system;
  const given = {};
  for (const { variable, min } of transitions.flatMap(({ effects }) => effects)) {
    given[variable.name] = new Set(given[variable.name]).add(min);
  }
  const values = Object.fromEntries(Object.entries(given).map(([name, { size }]) => [name, size]));
  return { relevant: analysis.task.fluents.map(({ name }) => name), values };
}

describe("relevance", () => {
  const world = {
    rooms: {
      Hall: {
        items: ["Key", "Junk"],
        actions: { ...leave({ has: "Key" }), sing: { once: true, set: "sung" } },
      },
    },
    items: { Key: {}, Junk: { actions: { rub: [{ if: { flag: "sung" }, say: "La." }, "No."] } } },
  };

  test("drops junk, and a flag that only chooses a text", () => {
    expect(reduced(world, "sound").relevant).toEqual(["where Key is"]);
  });

  test("keeps junk that can fill the hands", () => {
    expect(reduced({ ...world, carry: 1 }, "sound").relevant).toContain("where Junk is");
  });

  test("keeps a timer that only loses the game", () => {
    // biome-ignore lint/suspicious/noThenProperty: this is the format's own key.
    const timers = { fuse: { turns: 3, running: true, then: { lose: "Bang." } } };
    expect(reduced({ ...world, format: 2, timers }, "soft-lock").relevant).toContain(
      "the timer fuse",
    );
  });
});

describe("safe abstraction", () => {
  const house = (gate, lever) => ({
    rooms: {
      Hall: { exits: [{ to: "Yard", if: gate }], items: ["Key"], actions: { pull: lever } },
      Yard: { exits: [{ to: "Hall", if: gate }], actions: leave({ has: "Key" }) },
    },
    items: { Key: {} },
  });

  test("removes the room and the key, behind a door that stays open", () => {
    expect(reduced(house({ flag: "open" }, { set: "open" }), "sound").values).toEqual({
      "the flag open": 1,
    });
  });

  test("keeps the room where the door can shut again", () => {
    const world = house({ flag: "open" }, { set: "open" });
    world.rooms.Yard.actions.slam = { clear: "open" };
    expect(reduced(world, "soft-lock").values["the player's room"]).toBe(2);
  });

  test("removes a lamp, and then what it lights", () => {
    const dark = { not: { any: [{ has: "Lamp" }, { here: "Lamp" }] } };
    const rooms = {
      Hall: { exits: ["Cave"], items: ["Lamp"], actions: leave({ has: "Gem" }) },
      Cave: { exits: ["Hall"], items: ["Gem"], dark },
    };
    expect(reduced({ rooms, items: { Lamp: {}, Gem: {} } }, "sound").values).toEqual({});
  });

  test("follows only the actions that can set a rule off, so that walking stays free", () => {
    const rooms = { Hall: { exits: ["Yard"] }, Yard: { exits: ["Hall"], items: ["Cup"] } };
    const every = [{ if: { in: { Cup: "Hall" } }, win: "Home." }];
    const { values } = reduced({ format: 2, rooms, items: { Cup: {} }, every }, "sound");
    expect(values).not.toHaveProperty(["the player's room"]);
  });
});

describe("swappable values", () => {
  const world = (condition) => ({
    format: 2,
    rooms: {
      Hall: { exits: [{ to: "Yard", way: "north", back: true, door: "Door" }] },
      Yard: { exits: ["Lane"] },
      Lane: { actions: leave(condition) },
    },
    items: { Door: { is: "closed" } },
  });

  test("a door that is only in the way where it can be opened is as good as open", () => {
    expect(reduced(world({}), "sound").values).not.toHaveProperty(["the state of Door"]);
  });

  test("a door that is tested from afar is not", () => {
    expect(
      reduced(world({ is: { Door: "closed" } }), "soft-lock").values["the state of Door"],
    ).toBe(2);
  });
});

describe("bisimulation", () => {
  const world = (condition) => ({
    carry: 1,
    rooms: {
      Hall: { exits: ["Yard", "Shed"], items: ["Key", "Cup"], actions: leave(condition) },
      Yard: { exits: ["Hall"] },
      Shed: { exits: ["Hall"] },
    },
    items: { Key: {}, Cup: {} },
  });

  test("keeps one room of three to drop an item in", () => {
    expect(reduced(world({ has: "Key" }), "sound").values["where Key is"]).toBe(2);
  });

  test("keeps apart a room that a condition names", () => {
    expect(reduced(world({ in: { Key: "Shed" } }), "sound").values["where Key is"]).toBe(3);
  });
});

test("rules that would make too many branches are carried out in phases", () => {
  const flags = ["a", "b", "c", "d", "e"];
  const every = flags.map((flag) => [{ if: { flag }, clear: flag }, { set: flag }]);
  const actions = Object.fromEntries(flags.map((flag) => [`ring ${flag}`, { set: flag }]));
  const rooms = {
    Hall: { actions: { ...actions, ...leave({ flag: "a", not: { flag: flags.slice(1) } }) } },
  };
  expect(reduced({ format: 2, rooms, every }, "sound").values).toHaveProperty(["the rules"]);
});
