import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  classicWorld,
  fourRooms,
  keysAndDoors,
  longLine,
  oneWayRing,
  switchboard,
  treasury,
} from "../../../bench/generated-worlds.js";
import { play, smallWorld } from "../../../test/support/small-world.ts";
import { InputError } from "../../common/input-error.ts";
import { loadWorld } from "../load/load.ts";
import { SHIPPED_WORLDS } from "../load/shipped.ts";
import { checkWorld, STAGES } from "./check.ts";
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

  test("Little Erring is sound, and won in 75 or fewer", () => {
    const report = check(SHIPPED_WORLDS.get("erring"));
    expect(report).toMatchObject({ verdict: "sound", ...nothingAmiss });
    expect(report.walkthrough.length).toBeLessThanOrEqual(75);
  });
});

describe("large worlds", () => {
  test.each([
    ["four rooms joined by go", fourRooms()],
    ["20 treasures that add to a counter", treasury(20)],
    ["60 switches", switchboard(60)],
  ])("%s: sound", (_, text) => {
    expect(check(text)).toMatchObject({ verdict: "sound", stoppedBy: null });
  });

  test("thirty keys and doors are sound, in a win that is not called shortest", () => {
    const { verdict, walkthrough, shortest } = check(keysAndDoors(30));
    expect([verdict, walkthrough.length, shortest]).toEqual(["sound", 90, false]);
  });

  test("an open chute is one soft-lock, whatever is left behind", () => {
    const report = check(classicWorld(1, { keys: 12, chute: "open" }));
    expect([fatalMoves(report), report.stoppedBy]).toEqual([["go Room 17"], null]);
  });

  test("each key that melts is one soft-lock, wherever it is melted", () => {
    const moves = fatalMoves(check(classicWorld(2, { keys: 8, fragile: true })));
    expect(moves).toEqual(Array(8).fill(expect.stringMatching(/^melt Key/)));
    expect(new Set(moves).size).toBe(8);
  });
});

describe("whole games", () => {
  const game = (name) => fixture(`../games/${name}.yaml`);

  test("the observatory's ways to be left in the dark are one finding, shortest first", () => {
    const reports = [];
    const report = check(game("observatory"), { onFindings: (each) => reports.push(each) });
    expect(report.findings).toMatchObject([{ cause: expect.stringContaining("Lamp") }]);
    expect(report.softLocks[0]).toMatchObject({ room: "Cellar", lost: ["Iron Key"] });
    expect(fatalMoves(report)).toEqual(expect.arrayContaining(["drop Iron Key", "close Crate"]));
    expect(reports.at(0)).toMatchObject({ verdict: "unknown", stoppedBy: "budget" });
    expect(reports.at(-1).softLocks).toEqual(report.softLocks);
  });

  test("with no dark rooms, every move in it is harmless", () => {
    expect(check(game("observatory-lit"))).toMatchObject({ verdict: "sound", stoppedBy: null });
  });

  test("unknown names the moves that are left open", () => {
    const report = check(game("observatory-mended"), { budget: 1_000_000 });
    expect(report.openMoves).toEqual([{ command: "take Lamp", room: "Shed", line: 89 }]);
    expect(report.detours).toBeGreaterThan(100);
    expect(report.reason).toContain("random detours found no soft-lock");
    expect(explain(report).sections.at(-1).moves[0].text).toBe('"take Lamp", at Shed (line 89)');
  });

  test("items that do nothing cost nothing", () => {
    const report = check(longLine(300), { budget: 300_000 });
    expect(report).toMatchObject({ verdict: "sound", neverHad: [], stoppedBy: null });
  });

  test("a walkthrough goes round a one-way ring only once", () => {
    expect(check(oneWayRing(7, 20)).walkthrough).toHaveLength(47);
  });

  test("too few keys are blamed on the key that can't be had", () => {
    const { verdict, shut } = check(game("too-few-keys"));
    expect([verdict, shut[0].what]).toEqual(["unwinnable", '"smash Jar"']);
    expect(JSON.stringify(shut)).not.toContain("Pot");
  });

  test("a crown whose taking wins can be had", () => {
    const items = { Crown: { actions: { take: { win: "Yours." } } } };
    const report = checkWorld(smallWorld({ rooms: { Hall: { items: ["Crown"] } }, items }));
    expect([report.verdict, report.neverHad]).toEqual(["sound", []]);
  });

  test("a needed treasure that can never be had makes the verdict unwinnable", () => {
    // The gem is behind a door that needs two things in one hand, and the switches defeat the proof.
    const world = JSON.parse(switchboard(40));
    const hall = world.rooms["Room 0"];
    hall.items.push("Left", "Right");
    hall.exits.push({ to: "Vault", if: { has: ["Left", "Right"] } });
    hall.exits[0].if.has = "Gem";
    world.rooms.Vault = { items: ["Gem"], exits: ["Room 0"] };
    Object.assign(world.items, { Left: {}, Right: {}, Gem: {} });
    const stages = STAGES.filter(([name]) => name !== "Proving by diagrams");
    const report = checkWorld(
      smallWorld({ ...world, carry: 1 }),
      { budget: 300_000 },
      undefined,
      stages,
    );
    expect([report.neverHad, report.verdict]).toEqual([["Gem"], "unwinnable"]);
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
    expect(explain(report).sections[1].notes).toContain("The player is then in the dark.");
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

  test("only what can't be changed back is changed for good", () => {
    expect(check(fixture("one-bucket.yaml")).softLocks[0]).toMatchObject({
      path: ["fill Well"],
      stuck: ["drawn"],
      line: 18,
    });
  });

  test("a shed with no way out is blamed before the gate whose key lies in it", () => {
    const rooms = {
      Yard: { exits: ["Shed", { to: "Lane", if: { has: "Key" } }] },
      Shed: { items: ["Key"] },
      Lane: { enter: { win: "Out." } },
    };
    const { shut } = checkWorld(smallWorld({ rooms, items: { Key: {} } }));
    expect(shut[0]).toEqual({
      what: "the way back from Shed",
      needs: "an exit that leads to Yard again",
    });
  });

  test("so is a shed with no way in", () => {
    const rooms = {
      Yard: {
        exits: [
          { to: "Lane", if: { has: "Key" } },
          { to: "Shed", if: { has: "Axe" } },
        ],
      },
      Shed: { exits: ["Yard"], items: ["Key"] },
      Lane: { enter: { win: "Out." } },
    };
    const { shut } = checkWorld(smallWorld({ rooms, items: { Key: {}, Axe: {} } }));
    expect(shut.map(({ what }) => what)).toEqual([
      "the exit from Yard to Shed",
      "the exit from Yard to Lane",
      'the win by "enter" in Lane',
    ]);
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

describe("the author's marks", () => {
  const race = (timer, eat = {}) =>
    checkWorld(
      smallWorld({
        format: 2,
        rooms: { Hall: { exits: ["Yard"], items: ["Bun"] }, Yard: { exits: ["Hall"] } },
        items: { Bun: { actions: { eat: { move: { Bun: "nowhere" }, ...eat } } } },
        // biome-ignore lint/suspicious/noThenProperty: this is the format's own key.
        timers: { tide: { running: true, then: { lose: "Wet." }, ...timer } },
        every: [{ if: { has: "Bun", at: "Yard" }, win: "Tea." }],
      }),
    );

  test("a deadline and an unwise outcome are no soft-locks, and are reported", () => {
    expect(race({ turns: 9, deadline: true }, { unwise: true })).toMatchObject({
      verdict: "sound",
      deadlines: [{ name: "tide", turns: 9, used: 2 }],
      unwise: 1,
    });
  });

  test("without the marks, both are", () => {
    expect(fatalMoves(race({ turns: 9 }))).toEqual(expect.arrayContaining(["eat Bun", "wait"]));
  });

  test("a deadline that can't be met makes the world unwinnable", () => {
    expect(race({ turns: 2, deadline: true }).verdict).toBe("unwinnable");
  });

  test("a world that only an unwise outcome can win is unknown, and says why", () => {
    const actions = {
      sing: { set: "sung", unwise: true },
      bow: { if: { flag: "sung" }, win: "Bravo." },
    };
    const report = checkWorld(smallWorld({ format: 2, rooms: { Hall: { actions } } }));
    expect(report).toMatchObject({
      verdict: "unknown",
      stoppedBy: null,
      reason: expect.stringContaining("unwise"),
    });
  });
});

describe("names that collide", () => {
  test("of two exits north to rooms of one name, only the first that is open can be taken", () => {
    const exits = [
      { to: "Pit", way: "north", if: { flag: "rung" } },
      { to: "Vault", way: "north" },
    ];
    const rooms = {
      Hall: { exits, actions: { ring: { set: "rung" } } },
      Pit: { name: "Maze", exits: [{ to: "Hall", way: "south" }] },
      Vault: { name: "Maze", enter: { win: "Rich." } },
    };
    expect(fatalMoves(checkWorld(smallWorld({ format: 2, rooms })))).toEqual(["ring"]);
  });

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
    const world = { ...JSON.parse(classicWorld(1, { keys: 29, darkWing: true })), carry: 20 };
    const [shares, phases] = [[], new Set()];
    const report = check(JSON.stringify(world), {
      budget: 300_000,
      onProgress: (used, phase) => shares.push(used) && phases.add(phase),
    });
    expect([report.verdict, report.walkthrough.at(-1)]).toEqual(["unknown", "go Room 34"]);
    expect(phases).toContain("Proving by diagrams");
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
