// Wearing, `held`, `with: any`, `near`, names that change, scenery, `leads`, `strict` and `replies`.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { walk } from "../../../test/support/walk.ts";
import { loadWorld } from "../load/load.ts";
import { startGame } from "../play/start-game.ts";
import { leadsOf } from "./scope.ts";
import { step } from "./step.ts";

const asks = (condition) => ({ ask: [{ if: condition, say: "Yes." }, "No."] });

describe("wearing", () => {
  const game = (coat = {}, keys = {}) =>
    walk({
      rooms: { Hall: { items: ["Coat", "Pen", "Box"] } },
      items: { Coat: { wearable: true, ...coat }, Pen: {}, Box: { fixed: true, holds: [] } },
      actions: asks({ worn: "Coat", has: "Coat", not: { carrying: 1 } }),
      ...keys,
    });

  test.each([
    ["wear:Coat", "You need to pick up the Coat first."],
    ["take:Coat, wear:Coat", "You put on the Coat."],
    ["take:Coat, wear:Coat:Pen", "You can't wear the Coat with the Pen."],
    ["take:Coat, ask", "No."],
    ["take:Coat, wear:Coat, ask", "Yes."],
    ["take:Coat, wear:Coat, wear:Coat", "You are already wearing the Coat."],
    ["take:Coat, wear:Coat, drop:Coat", "You need to take off the Coat first."],
    ["take:Coat, wear:Coat, put:Coat:Box", "You need to take off the Coat first."],
    ["take:Coat, wear:Coat, inventory", "You are carrying:\n  Coat (worn): Coat."],
    ["take:Coat, wear:Coat, examine:Coat", "Coat.\nYou are wearing the Coat."],
    ["take:Coat, wear:Coat, take off:Coat", "You take off the Coat."],
    ["take:Coat, take off:Coat", "You aren't wearing the Coat."],
    ["wear:Pen", "You can't wear the Pen."],
    ["take off:Pen", "You aren't wearing the Pen."],
  ])("%s", (actions, reply) => expect(game().do(...actions.split(", "))).toBe(reply));

  test("frees a hand, which taking off then needs", () => {
    const played = game({}, { carry: 1 });
    expect(played.do("take:Coat", "wear:Coat", "take:Pen")).toBe("You pick up the Pen.");
    expect(played.do("take off:Coat")).toMatch(/^Your hands are too full to take off the Coat./);
  });

  test("has outcomes under any of its spellings, and ends when the item is moved", () => {
    const played = game({
      actions: {
        "put on": { say: "It itches.", continue: true },
        remove: "It is stuck.",
        cut: { move: { Coat: "inventory" } },
      },
    });
    expect(played.do("take:Coat", "wear:Coat")).toBe("It itches.\nYou put on the Coat.");
    expect(played.do("take off:Coat")).toBe("It is stuck.");
    expect(played.do("cut:Coat", "drop:Coat")).toBe("You drop the Coat.");
  });

  test("may start the game, and is kept by a save", () => {
    const { world } = game({ worn: true }, { inventory: "Coat", rooms: { Hall: {} } });
    const [first, second] = [startGame(world), startGame(world)];
    expect(first.send("ask")).toBe("Yes.");
    first.send("take off coat");
    second.restore(first.save());
    expect(second.send("ask")).toBe("No.");
  });

  test("is not in a world with nothing wearable, whose own verbs stay its own", () => {
    const played = game(
      { wearable: false, actions: { wear: "Mine.", remove: "Too." } },
      { actions: {} },
    );
    expect(played.world.standardVerbs).not.toContain("wear");
    expect(played.world.verbs.has("take off")).toBe(false);
    expect([played.do("take:Coat", "wear:Coat"), played.do("remove:Coat")]).toEqual([
      "Mine.",
      "Too.",
    ]);
  });
});

describe("held: false", () => {
  const game = () =>
    walk({
      rooms: { Yard: { items: ["Rocket", "Tube", "Anvil"] } },
      items: {
        Tube: { fixed: true, holds: [] },
        Rocket: {
          actions: {
            ignite: [{ if: { in: { Rocket: "Tube" } }, held: false, say: "Up." }, "Ouch."],
          },
        },
        Anvil: {
          actions: {
            put: { with: "Tube", held: false, move: { Anvil: "inventory" }, continue: true },
          },
        },
      },
    });

  test.each([
    ["ignite:Rocket", "You need to pick up the Rocket first."],
    ["take:Rocket, ignite:Rocket", "Ouch."],
    ["take:Rocket, put:Rocket:Tube, ignite:Rocket", "Up."],
    ["take:Rocket, put:Rocket:Tube, ignite", "Up."],
    ["put:Anvil:Tube", "You put the Anvil in the Tube."],
  ])("%s", (actions, reply) => expect(game().do(...actions.split(", "))).toBe(reply));
});

describe("with: any", () => {
  const game = (items = {}) =>
    walk({
      inventory: ["Lamp", "Key"],
      rooms: { Hall: { items: ["Box", "Shelf", "Safe"] } },
      items: {
        Lamp: {
          actions: {
            put: [
              { with: "Shelf", if: { at: "Hall", not: { has: "Key" } }, say: "There." },
              { with: "any", say: "Keep it." },
            ],
            wave: [{ with: "any", say: "At it." }, "In the air."],
          },
        },
        Key: {},
        Box: { holds: [] },
        Shelf: { fixed: true, surface: true },
        Safe: { is: "locked", key: "Key", actions: { unlock: { with: "any", say: "No fit." } } },
        ...items,
      },
    });

  test.each([
    ["put:Lamp:Box", "Keep it."],
    ["put:Lamp:Shelf", "You put the Lamp on the Shelf."],
    ["put:Lamp:Lamp", "You can't put the Lamp in itself."],
    ["wave:Lamp:Key", "At it."],
    ["wave:Lamp", "In the air."],
    ["unlock:Safe:Lamp", "No fit."],
    ["unlock:Safe:Key", "You unlock the Safe with the Key."],
  ])("%s", (action, reply) => expect(game().do(action)).toBe(reply));

  test("means the item, in a world that has one of that name", () => {
    expect(game({ Any: {} }).do("put:Lamp:Box")).toBe("You put the Lamp in the Box.");
  });
});

test("near holds for what is carried or here, shut away or not", () => {
  const played = walk({
    rooms: { Hall: { items: "Box", exits: "Yard" }, Yard: { exits: "Hall" } },
    items: { Box: { is: "closed", holds: "Gem" }, Gem: {} },
    actions: asks({ near: "Gem" }),
  });
  expect(played.do("ask")).toBe("Yes.");
  expect(played.do("go:Yard", "ask")).toBe("No.");
  expect(played.do("go:Hall", "take:Box", "go:Yard", "ask")).toBe("Yes.");
});

test("an item goes by the name that holds when it is spoken of, or else by its key", () => {
  const played = walk({
    rooms: { Hall: { items: "Puddle" } },
    items: { Puddle: { name: [{ if: { not: { flag: "warm" } }, say: "Ice" }] } },
    every: { if: { has: "Puddle" }, once: true, set: "warm", say: "It melts." },
  });
  expect(played.do("look")).toContain("You can see the Ice here.");
  expect(played.do("take:Puddle")).toBe("You pick up the Ice.\nIt melts.");
  expect(played.do("drop:Puddle")).toBe("You drop the Puddle.");
});

test("scenery is unlisted and fixed, is read as it is examined, and belongs to its room", () => {
  const played = walk({
    rooms: {
      Hall: { scenery: { sign: "In." }, exits: "Yard" },
      Yard: { scenery: { sign: "Out." } },
    },
  });
  expect(played.do("look")).toBe("Hall.\nExits: Yard.");
  expect(played.do("take:sign (Hall)")).toBe("You can't carry the sign.");
  expect(played.do("read:sign (Hall)")).toBe("In.");
  expect(played.do("go:Yard", "examine:sign (Yard)")).toBe("Out.");
});

test("of several leads, the first that is an exit here is used", () => {
  const played = walk({
    rooms: {
      Hall: { items: "Stair", exits: { to: "Loft", way: "up", back: true } },
      Loft: { items: "Stair" },
    },
    items: { Stair: { fixed: true, leads: ["U", "hall"] } },
  });
  const leads = () => leadsOf(played.world, played.state, played.world.items.get("Stair"));
  expect(leads()).toBe("U");
  played.do("go:up");
  expect(leads()).toBe("Hall");
});

test("a shut door is named in the step's events, even where its exit has a text", () => {
  const { world, state } = walk({
    rooms: { Hall: { exits: { to: "Yard", door: "Gate", else: "Rattle." } }, Yard: {} },
    items: { Gate: { is: "locked" } },
  });
  expect(step(world, state, { kind: "go", to: "Yard" }).events).toMatchObject([
    { kind: "refused", item: { name: "Gate" }, why: "locked", text: "Rattle." },
  ]);
});

test("a strict world knows only the standard verbs that it needs, and no stock verb", () => {
  const verbsOf = (keys) => walk({ strict: true, rooms: { Hall: {} }, ...keys }).world;
  expect([...verbsOf({}).verbs.keys()]).toEqual(["read", "play", "inspect", "unlock"]);
  const world = verbsOf({ items: { Box: { is: "closed", holds: [] } }, every: "Tick." });
  expect([...world.standardVerbs]).toEqual(["open", "close", "put", "wait"]);
});

test("replies rewords the game's own, with their slots and the world's numbers", () => {
  const played = walk({
    counters: { n: 1 },
    rooms: { Hall: { items: "Keys" } },
    items: { Keys: {} },
    replies: { taken: "{item} jingle: {n}, {{n}}.", "no-such-room": "No {noun}." },
  });
  expect(played.do("take:Keys")).toBe("The Keys jingle: 0, {n}.");
  expect(played.do("go:{n}")).toBe("No {n}.\nYou see no way out.");
  expect(played.do("drop:Keys")).toBe("You drop the Keys.");
});

test("Adventureland is won, with its bladder lit where it lies", () => {
  const fixture = (ending) => readFileSync(`test/fixtures/classics/adventureland${ending}`, "utf8");
  const game = startGame(loadWorld(fixture(".yaml")));
  const replies = fixture("-win.txt")
    .split("\n")
    .map((line) => game.send(line));
  expect(replies).toContainEqual(expect.stringMatching(/^The blast blows a hole/));
  expect(game.status).toBe("won");
});
