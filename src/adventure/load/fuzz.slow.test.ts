// Worlds of format 2 thrown together at random. Most are faulty; the rest must play safely.
import fc from "fast-check";
import { expect, test } from "vitest";
import { walk } from "../../../test/support/walk.ts";
import { makeSave, parseSave } from "../play/save-file.ts";
import { readWorld } from "./load.ts";

const ITEMS = ["A", "B", "C", "D"];
const item = fc.constantFrom(...ITEMS);
const place = fc.constantFrom(...ITEMS, "Hall", "here", "inventory", "nowhere");
const traits = fc.constantFrom(
  { is: "off", light: true },
  { fixed: true },
  { holds: [] },
  { holds: [], is: "open" },
  { holds: [], fixed: true },
  { surface: true, fixed: true, accepts: ["A"] },
);

const files = fc
  .record({
    items: fc.tuple(...ITEMS.map(() => fc.tuple(traits, fc.oneof(fc.constant("Hall"), place)))),
    moves: fc.array(fc.tuple(item, place), { maxLength: 2 }),
    dark: fc.boolean(),
  })
  .map(({ items, moves, dark }) => {
    const at = (where) => ITEMS.filter((_, index) => items[index][1] === where);
    const entries = ITEMS.map((name, index) => {
      const holds = at(name).length > 0 && { holds: at(name) };
      return [name, { description: "d", ...items[index][0], ...holds }];
    });
    return {
      ...{ format: 2, title: "T", start: "Hall", inventory: at("inventory") },
      rooms: { Hall: { description: "d", dark, items: at("Hall") } },
      items: Object.fromEntries(entries),
      actions: Object.fromEntries(
        moves.map(([name, to], index) => [`zap${index}`, { move: { [name]: to } }]),
      ),
    };
  });

const action = fc.oneof(
  fc.constantFrom("zap0", "zap1", "look", "inventory"),
  fc
    .tuple(fc.constantFrom("take", "take", "drop", "open", "close", "turn on"), item)
    .map((parts) => parts.join(":")),
  fc.tuple(item, item).map((pair) => `put:${pair.join(":")}`),
);

test("in a world that loads, no play nests containers too deep, or scenery in what is carried", () => {
  let loaded = 0;
  fc.assert(
    fc.property(files, fc.array(action, { minLength: 40, maxLength: 40 }), (file, actions) => {
      const { world } = readWorld(JSON.stringify(file));
      if (!world) return;
      loaded++;
      const played = walk(world);
      const around = ({ name }) => world.items.get(played.placeOf(name).container);
      const breaksRules = (inner, outer = around(inner)) =>
        outer && (inner.fixed || inner.holds) && (!outer.fixed || (inner.holds && around(outer)));
      for (const each of actions) {
        played.do(each);
        expect([...world.items.values()].find((inner) => breaksRules(inner))).toBeUndefined();
      }
      expect(parseSave(world, makeSave(played.history)).state).toEqual(played.state);
    }),
    { numRuns: 600, seed: 1 },
  );
  expect(loaded).toBeGreaterThan(100);
});

test("any value in any place gives a world or a problem, and never a crash", () => {
  const base = {
    ...{ format: 2, title: "T", start: "Hall", show: { hints: false }, counters: { n: 1 } },
    rooms: {
      Hall: {
        description: "d",
        items: ["A"],
        exits: [{ to: "Yard", way: ["n"], back: true, door: "B" }],
      },
      Yard: {
        description: "d",
        name: "Maze",
        scenery: { sign: "s" },
        dark: { not: { is: { B: "open" }, in: { C: "A" } } },
      },
    },
    items: {
      A: { description: "d", holds: ["C"], capacity: 1, accepts: ["C"], states: ["x"], is: "x" },
      B: { description: "d", is: "locked", key: "C", actions: { open: { continue: true } } },
      C: { description: "d", light: true, wearable: true, person: "she", leads: ["n"] },
      D: {
        description: "d",
        name: [{ if: { worn: "C", near: "A" }, say: "E" }, "F"],
        actions: { rub: { with: "any", held: false } },
      },
    },
    timers: { t: { turns: 2, while: { running: "t" }, warn: { 1: "w" } } },
    every: [[{ move: { C: "A" }, make: { B: "open" }, start: "t", score: 1, unwise: true }]],
    replies: { waited: "w" },
    strict: false,
    verbs: { pry: ["put"] },
  };
  expect(readWorld(JSON.stringify(base)).world).toBeDefined();
  const spoil = (value, [next, ...path], junk) => {
    const keys = typeof value === "object" ? Object.keys(value) : [];
    if (keys.length === 0 || next === undefined) return junk;
    const key = keys[next % keys.length];
    return Object.assign(structuredClone(value), { [key]: spoil(value[key], path, junk) });
  };
  const junk = fc.constantFrom(
    null,
    "",
    "A",
    "B",
    "Hall",
    "here",
    true,
    0,
    [],
    {},
    [[]],
    ["A", "A"],
    { A: "A" },
  );
  fc.assert(
    fc.property(
      fc.array(fc.nat(20), { minLength: 2, maxLength: 6, size: "max" }),
      junk,
      (path, value) => {
        const { world, problems } = readWorld(JSON.stringify(spoil(base, path, value)));
        if (world) walk(world).do("look", "go:n", "wait", "inventory");
        expect(problems.some(({ severity }) => severity === "error")).toBe(!world);
      },
    ),
    { numRuns: 500, seed: 1 },
  );
});
