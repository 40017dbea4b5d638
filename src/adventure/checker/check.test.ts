import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { classicWorld, keysAndDoors, switchboard } from "../../../bench/generated-worlds.js";
import { play, smallWorld } from "../../../test/support/small-world.ts";
import { InputError } from "../../common/input-error.ts";
import { loadWorld } from "../load/load.ts";
import { SHIPPED_WORLDS } from "../load/shipped.ts";
import { checkWorld } from "./check.ts";
import { explain } from "./report/explain.ts";

const FIXTURES = new URL("../../../test/fixtures/worlds/", import.meta.url);
const fixture = (file) => readFileSync(new URL(file, FIXTURES), "utf8");
const check = (text, options) => checkWorld(loadWorld(text), options);
const fatalMoves = ({ softLocks }) => softLocks.map(({ path }) => path.at(-1));

test.each(readdirSync(FIXTURES))("%s gets the verdict and length on its first line", (file) => {
  const [, verdict, length] = /^# ([a-z-]+)(?:; shortest win (\d+))?/.exec(fixture(file));
  const report = check(fixture(file));
  expect([report.verdict, report.walkthrough?.length, report.shortest]).toEqual([
    verdict,
    length && Number(length),
    Boolean(length),
  ]);
});

describe("the shipped worlds", () => {
  const nothingAmiss = { neverEntered: [], neverHad: [], stoppedBy: null };

  test("the house is sound in 7", () => {
    const report = check(SHIPPED_WORLDS.get("house"));
    expect(report).toMatchObject({ verdict: "sound", shortest: true, ...nothingAmiss });
    expect(report.walkthrough).toHaveLength(7);
  });

  test("Cloak has one soft-lock, and is won in 5", () => {
    const report = check(SHIPPED_WORLDS.get("cloak"));
    expect(report).toMatchObject({ verdict: "soft-lock", shortest: true, ...nothingAmiss });
    expect(report.walkthrough).toHaveLength(5);
    expect(report.softLocks).toMatchObject([
      { path: ["go Bar", "look", "look"], stuck: ["scuffs"] },
    ]);
  });

  test("Little Erring is sound", () => {
    expect(check(SHIPPED_WORLDS.get("erring"))).toMatchObject({
      verdict: "sound",
      ...nothingAmiss,
    });
  });
});

describe("large worlds", () => {
  test("thirty keys and doors are sound, in a win that is not called shortest", () => {
    const { verdict, walkthrough, shortest } = check(keysAndDoors(30));
    expect([verdict, walkthrough.length, shortest]).toEqual(["sound", 90, false]);
  });

  test.each([{}, { darkWing: true }, { chute: "guarded" }])(
    "29 keys in a tree, with %j",
    (kind) => {
      const report = check(classicWorld(1, { keys: 29, ...kind }));
      expect(report).toMatchObject({ verdict: "sound", stoppedBy: null });
    },
  );

  test("an open chute is one soft-lock, whatever is left behind", () => {
    const report = check(classicWorld(1, { keys: 12, chute: "open" }));
    expect([fatalMoves(report), report.stoppedBy]).toEqual([["go Room 17"], null]);
  });

  test("each key that melts is one soft-lock, wherever it is melted", () => {
    const moves = fatalMoves(check(classicWorld(2, { keys: 8, fragile: true })));
    expect(moves).toEqual(Array(8).fill(expect.stringMatching(/^melt Key/)));
    expect(new Set(moves).size).toBe(8);
  });

  test("the shortest win is proved among 100,000 states", () => {
    const actions = {
      tick: { add: { clock: 1 } },
      go_home: { if: { atLeast: { clock: 99_998 } }, win: "At last." },
    };
    const report = checkWorld(
      smallWorld({ counters: { clock: 99_998 }, rooms: { Hall: { actions } } }),
    );
    expect([report.verdict, report.shortest, report.walkthrough.length]).toEqual([
      "sound",
      true,
      99_999,
    ]);
  });
});

describe("findings", () => {
  test("a soft-lock says what was lost", () => {
    expect(check(fixture("eaten-bribe.yaml")).softLocks).toEqual([
      {
        path: ["take Fish", "eat Fish"],
        room: "Pantry",
        line: expect.any(Number),
        lost: ["Fish"],
        cutOff: ["Lane"],
        stuck: [],
        dark: false,
      },
    ]);
  });

  test("what is dropped in the dark is lost, and the report says why", () => {
    const rooms = {
      Hall: { exits: ["Cave"], actions: { pay: { if: { has: "Coin" }, win: "Paid." } } },
      Cave: { exits: ["Hall"], dark: { at: "Cave" } },
    };
    const report = checkWorld(smallWorld({ rooms, items: { Coin: {} }, inventory: ["Coin"] }));
    expect(report.softLocks).toMatchObject([{ lost: ["Coin"], dark: true }]);
    expect(explain(report).sections[1].notes[0]).toContain("in the dark");
  });

  test.each([
    [{ has: ["Cup", "Jug"] }, "at Hall and has Cup and has Jug"],
    [{ any: [{ has: "Cup" }, { has: "Jug" }] }, "at Hall and (has Cup or has Jug)"],
  ])("what a win needs has brackets only where they matter: %j", (condition, needs) => {
    const rooms = { Hall: { actions: { pour: { if: condition, win: "Tea." } } } };
    const report = checkWorld(smallWorld({ rooms, items: { Cup: {}, Jug: {} } }));
    expect(report.shut[0].needs).toBe(needs);
  });

  test("an unwinnable world says what stays shut", () => {
    expect(check(fixture("key-behind-its-door.yaml"))).toMatchObject({
      walkthrough: null,
      softLocks: [],
      neverEntered: ["Vault"],
      neverHad: ["Key"],
      shut: [{ what: "the exit from Hall to Vault", needs: "has Key" }, { needs: "at Vault" }],
    });
  });

  test("a world with no win says so", () => {
    expect(checkWorld(smallWorld({ rooms: { Hall: {} } })).shut[0].needs).toContain(
      "there is none",
    );
  });

  test("what only a doomed player sees is not called unreachable", () => {
    const rooms = {
      Hall: { exits: ["Pit"], actions: { rest: { win: "Ah." } } },
      Pit: { exits: ["Ledge"] },
      Ledge: { items: ["Bone"] },
      Loft: { items: ["Dust"] },
    };
    const report = checkWorld(smallWorld({ rooms, items: { Bone: {}, Dust: {} } }));
    expect([report.neverEntered, report.neverHad]).toEqual([["Loft"], ["Dust"]]);
  });

  test("a room is searched even if entering it changes only what is out of play", () => {
    const rooms = {
      Hall: { exits: ["Attic"] },
      Attic: {
        exits: ["Hall"],
        enter: { move: { Key: "nowhere" } },
        actions: { rest: { if: { not: { has: "Key" } }, win: "Ah." } },
      },
      Cellar: { items: ["Key"] },
    };
    expect(checkWorld(smallWorld({ rooms, items: { Key: {} } })).verdict).toBe("sound");
  });
});

describe("names that collide", () => {
  test("a move that the checker can't phrase is not taken for impossible", () => {
    const world = smallWorld({
      rooms: { Hall: { exits: ["Take Two"], items: ["Two"] }, "Take Two": { exits: ["Hall"] } },
      items: { Two: { actions: { wave: { if: { at: "Hall" }, win: "Cut." } } } },
    });
    const game = play(world);
    game.type("grab two. wave two");
    expect(game.state.ending).toBe("won");
    expect(["sound", "unknown"]).toContain(checkWorld(world).verdict);
  });

  test("a world is not called sound if the way back can't be typed", () => {
    // The parser reads both topics as the longer one.
    const say = [{ about: "hi!", go: "Hall" }, { about: "hi !" }];
    const rooms = {
      Hall: { exits: ["Pit"], actions: { rest: { win: "Ah." } } },
      Pit: { actions: { say } },
    };
    const report = checkWorld(smallWorld({ rooms }));
    expect(report).toMatchObject({ verdict: "unknown", walkthrough: ["rest"], stoppedBy: null });
    expect(report.reason).toContain("Names collide");
  });
});

describe("the budget", () => {
  test.each([1, 30, 300])(
    "at %i steps, the verdict is unknown and nothing is claimed",
    (budget) => {
      expect(check(switchboard(12), { budget })).toMatchObject({
        verdict: "unknown",
        shortest: false,
        softLocks: [],
        neverEntered: [],
        stoppedBy: "budget",
      });
    },
  );

  test("an unknown verdict keeps the win that was found, and reports progress", () => {
    const world = { ...JSON.parse(classicWorld(1, { keys: 29 })), carry: 20 };
    const shares = [];
    const report = check(JSON.stringify(world), {
      budget: 300_000,
      onProgress: (used) => shares.push(used),
    });
    expect([report.verdict, report.walkthrough.at(-1)]).toEqual(["unknown", "go Room 34"]);
    expect(shares.length).toBeGreaterThan(5);
    expect(shares.filter((used) => used <= 0 || used > 1)).toEqual([]);
  });

  test.each([0, 1.5, NaN, 1e10, "9"])("%s is refused", (budget) => {
    expect(() => check(switchboard(1), { budget })).toThrow(InputError);
  });
});

test("arguments that would be ignored, or are no world, are refused", () => {
  const world = loadWorld(switchboard(1));
  expect(() => checkWorld(switchboard(1))).toThrow("loadWorld(text) makes one");
  expect(() => checkWorld(world, 100)).toThrow("must be an object");
  expect(() => checkWorld(world, { budgte: 100 })).toThrow('Did you mean "budget"?');
});
