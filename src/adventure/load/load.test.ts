// What a good file becomes.
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { loadWorld, readWorld } from "./load.ts";
import { SHIPPED_WORLDS } from "./shipped.ts";
import { STARTER_WORLD } from "./starter.ts";

const HALL = "title: T\nstart: Hall\nrooms:\n  Hall:\n    description: Bare.\n";

test.each([...SHIPPED_WORLDS, ["starter", STARTER_WORLD]])(
  "%s loads without a warning",
  (_, text) => {
    expect(readWorld(text).problems).toEqual([]);
  },
);

test("the house is the first shipped world", () => {
  expect([...SHIPPED_WORLDS.keys()][0]).toBe("house");
});

test.each([
  ["a byte-order mark", `\ufeff${STARTER_WORLD}`],
  ["CRLF", STARTER_WORLD.replaceAll("\n", "\r\n")],
  ["CR", STARTER_WORLD.replaceAll("\n", "\r")],
  ["blank lines and trailing spaces", STARTER_WORLD.replaceAll("\n", "  \n\n")],
  ["document markers", `%YAML 1.1\n---\n${STARTER_WORLD}---\n`],
  ["JSON with tabs", JSON.stringify({ $schema: "s.json", ...parse(STARTER_WORLD) }, null, "\t")],
  ["folded prose", stringify(parse(STARTER_WORLD), { lineWidth: 30 })],
])("a file with %s loads like a clean one", (_, text) => {
  expect(readWorld(text)).toEqual({ world: loadWorld(STARTER_WORLD), problems: [] });
});

describe("names", () => {
  test("every reference takes its canonical spelling", () => {
    const world = loadWorld(`
title: T
start: CAFE\u0301
counters: { Noise: 3 }
rooms:
  Café:
    description: d
    exits: [café]
    items: [tin  cup]
    actions:
      JUMP:
        if: { at: CAFÉ, has: TIN CUP, in: { tin cup: café }, flag: Lit, atLeast: { NOISE: 1 } }
        move: { TIN cup: Nowhere }
        set: LIT
        add: { noise: -1 }
        go: café
items:
  Tin Cup: { description: d }`);
    const room = world.map.room("Café");
    expect([world.start, room.exits]).toEqual(["Café", [{ to: "Café" }]]);
    expect(room.items[0]).toBe(world.items.get("Tin Cup"));
    const conditions = [
      { kind: "at", room: "Café" },
      { kind: "has", item: "Tin Cup" },
      { kind: "in", item: "Tin Cup", room: "Café" },
      { kind: "flag", flag: "Lit" },
      { kind: "atLeast", counter: "Noise", amount: 1 },
    ];
    expect(room.actions.get("jump")).toEqual([
      {
        if: { kind: "all", conditions },
        move: [{ item: "Tin Cup", to: "nowhere" }],
        set: ["Lit"],
        add: [{ counter: "Noise", amount: -1 }],
        go: "Café",
      },
    ]);
  });

  test("any name keeps its spelling and its place", () => {
    const names = ["10", "__proto__", "0451", "2", "constructor", "yes", "1e3", "null", "灯台"];
    const table = names.map((name) => `  ${name}: { description: ${name} }\n`).join("");
    const world = loadWorld(`title: T\nstart: 2\nrooms:\n${table}items:\n${table}`);
    expect(world.map.rooms.map(({ description }) => description)).toEqual(names);
    expect([...world.items.keys()]).toEqual(names);
  });

  test("items are in the order of their placing, then the unplaced", () => {
    const items = [..."ABCD"].map((name) => `  ${name}: { description: d }\n`).join("");
    const order = (text) => [...loadWorld(`${text}items:\n${items}`).items.keys()].join("");
    expect(order(`${HALL}    items: [D, B]\ninventory: C\n`)).toBe("DBCA");
    expect(order(`inventory: C\n${HALL}    items: [D, B]\n`)).toBe("CDBA");
  });
});

test("an action is stored under its verb, whichever synonym names it", () => {
  const world = loadWorld(`${HALL}items:
  Bar: { description: d, actions: { Force: a, steal: b, unlock: c } }
verbs: { Pry: [force], take: steal, read: [peruse], open: unlock, wave: }`);
  expect([...world.items.get("Bar").actions.keys()]).toEqual(["pry", "take", "open"]);
  expect(Object.fromEntries(world.verbs)).toEqual({
    ...{ pry: "pry", force: "pry", steal: "take", read: "read", peruse: "read", wave: "wave" },
    ...{ open: "open", unlock: "open", play: "play", inspect: "inspect" },
  });
});

test("each use of an alias is an outcome of its own", () => {
  const world = loadWorld(`${HALL}    actions: { a: &x { once: true, say: Hi }, b: *x }`);
  const [[a], [b]] = world.map.room("Hall").actions.values();
  expect(a).toEqual(b);
  expect(a).not.toBe(b);
});

test("prose loses its last line end, and any control character", () => {
  expect(loadWorld(`${HALL}intro: |\n  One\n  two\n\n`).intro).toBe("One\ntwo");
  expect(loadWorld(`${HALL}intro: "\\e[2J\\x9b\\u202e"`).intro).toBe("\ufffd[2J\ufffd\ufffd");
});

test("optional lists and maps may be left blank", () => {
  const blanks = `${HALL}    exits:\n    items:\n    actions:\nitems:\nverbs:\ncounters:\nintro:\n`;
  expect(loadWorld(blanks)).toEqual(loadWorld(HALL));
});
