import { describe, expect, test } from "vitest";
import { AdventureMap } from "../adventure-map.ts";
import { checkWorld } from "../checker/check.ts";
import { Inventory } from "../inventory.ts";
import { Item } from "../item.ts";
import { startGame } from "../play/start-game.ts";
import { Room } from "../room.ts";
import { createWorld } from "./create.ts";
import { loadWorld } from "./load.ts";
import { WorldError } from "./problems.ts";
import { SHIPPED_WORLDS } from "./shipped.ts";

const worldOf = (rooms, more = {}) =>
  createWorld({ title: "Test", start: "Hall", map: new AdventureMap(rooms), ...more });
const hall = (...rest) => new Room("Hall", "A hall.", ...rest);

test("a world made from the classes can be played, saved and checked", () => {
  const bell = new Item("Bell", "Brass.", {
    ring: [{ if: { kind: "at", room: "yard" }, win: "Ding." }],
  });
  const note = new Item("Note", "Folded.", "Ring it outside.");
  const start = hall(["yard"], [bell]);
  const world = worldOf([start, new Room("Yard", "A yard.")], {
    start,
    inventory: new Inventory([note]),
  });
  const game = startGame(world);
  expect(game.send("read")).toBe("Ring it outside.");
  game.restore(game.save());
  for (const line of checkWorld(world).walkthrough) game.send(line);
  expect([game.status, game.count]).toEqual(["won", 4]);
  expect(world.lines.of(world.map.room("Hall"))).toBeUndefined();
});

const EVERY_CONSTRUCT = `
format: 2
title: Every construct
start: Hall
inventory: [Lamp, Hat]
replies: { dropped: Thud. }
carry: 3
counters: { coins: 3 }
rooms:
  Hall:
    name: Great Hall
    description: [{ if: { dark: true, carrying: 1 }, say: Dim. }, Bright.]
    exits: [{ to: "7", way: [north, up], back: true, door: Gate, say: Creak. }]
    items: [Box, Shelf]
    scenery: { sign: [{ if: { worn: Hat }, say: Hats off. }, Welcome.] }
    enter: [{ once: true, set: seen, score: &prize 5 }]
  "7":
    description: Seven.
    dark: true
    darkText: Black.
    interrupt: [{ if: { running: fuse, atLeast: { coins: 2 } }, say: Busy., score: *prize }]
items:
  Lamp: { description: Tin., is: "off", light: true }
  Hat:
    name: [{ if: { near: Key }, say: Lucky Hat }, Old Hat]
    description: Felt.
    wearable: true
    worn: true
    actions: { wave: [{ with: Key, say: No. }, { with: any, held: false, say: Yes. }] }
  Cat: { description: Black., person: she, leads: north }
  Gate: { description: Iron., is: locked, key: Key }
  Key: { description: Small., words: [opener] }
  Shelf: { description: Oak., surface: true, fixed: true, listed: false }
  Box:
    description: Red.
    states: [whole, broken]
    holds: [Key]
    capacity: 1
    accepts: [Key]
    actions:
      kick:
        - if: { is: { Box: whole }, any: [{ in: { Key: Box } }, { in: { Key: inventory } }] }
          move: { Key: Shelf }
          make: { Box: broken }
          add: { coins: 1 }
          start: fuse
        - { if: { has: [Key, Lamp], here: Box, not: { in: { Lamp: Hall } }, flag: seen }, win: Yes. }
actions: { sing: La. }
timers: { fuse: { turns: 3, while: { at: Hall }, warn: { 1: Soon. }, then: [{ lose: Bang. }] } }
every: [{ if: { flag: seen }, say: Tick. }]
`;

/** The options that describe a loaded world. */
function optionsOf(world, verbs) {
  const { standardVerbs: _standard, bestScore: _best, lines: _lines, ...same } = world;
  return {
    ...same,
    format: 2,
    verbs,
    timers: [...world.timers.values()],
    items: [...world.items.values()],
    counters: Object.fromEntries(world.counters),
  };
}

test.each([
  ["the house", SHIPPED_WORLDS.get("house"), { unlock: ["open"] }],
  ["a world with every construct", EVERY_CONSTRUCT, {}],
])("the rooms and items of %s make the same world again", (_, text, verbs) => {
  const world = loadWorld(text);
  expect(createWorld(optionsOf(world, verbs))).toEqual(world);
});

test("`all` may repeat a kind of condition that a file can hold only once", () => {
  const isNot = (room) => ({ kind: "not", condition: { kind: "at", room } });
  const both = { kind: "all", conditions: [isNot("Hall"), isNot("Yard")] };
  const world = worldOf(
    [hall(["Yard"]), new Room("Yard", "A yard.", ["Lane"]), new Room("Lane", "A lane.")],
    { format: 2, actions: new Map([["hum", [{ if: both, say: "Both." }, { say: "No." }]]]) },
  );
  const game = startGame(world);
  const replies = ["hum", "go yard", "hum", "go lane", "hum"].map((line) => game.send(line));
  expect([replies[0], replies[2], replies[4]]).toEqual(["No.", "No.", "Both."]);
});

describe("a mistake is named, with the part that it is in", () => {
  const key = new Item("Key", "Small.");
  const yard = new Room("Yard", "A yard.", [], [key]);
  test.each([
    [[hall(["Yrad"]), yard], {}, /^In the room "Hall": .*"Yrad".* Did you mean "Yard"\?$/],
    [[hall()], { start: "Attic" }, /^In the world: .*"Attic"/],
    [[hall()], { title: undefined }, /title/],
    [[hall(), hall()], {}, /"Hall"/],
    [
      [hall([], [key]), yard],
      {},
      /^In the room "Yard": "Key" is already placed in the room "Hall"/,
    ],
    [[hall([], [new Item("Key", "Large.")]), yard], {}, /In the item "Key"/],
    [[hall([], [new Item("Bell", "Brass.", { ring: [{ wins: "!" }] })])], {}, /"Bell".*"win"/],
    [[hall([], [new Item("Box", "Red.", {}, { holds: [] })])], {}, /the option "format: 2"/],
    [[new Room("Hall")], {}, /^In the room "Hall": .*description/],
  ])("by the loader (%#)", (rooms, more, message) => {
    expect(() => worldOf(rooms, more)).toThrow(WorldError);
    expect(() => worldOf(rooms, more)).toThrow(message);
  });

  test.each([
    [[hall()], { map: [hall()] }, "new AdventureMap(rooms)"],
    [[hall([], ["Key"])], {}, 'The items of "Hall" must be an array of Items.'],
    [[hall([yard]), yard], {}, "by its room's name"],
    [[hall()], { inventry: [] }, 'Did you mean "inventory"?'],
  ])("before it is read (%#)", (rooms, more, message) => {
    expect(() => worldOf(rooms, more)).toThrow(message);
  });
});
