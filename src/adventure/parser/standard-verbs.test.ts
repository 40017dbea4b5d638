// Commands in a world with containers, doors and light.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { actionsOf } from "../../../test/support/parser.ts";
import { play } from "../../../test/support/small-world.ts";
import { loadWorld } from "../load/load.ts";

const text = readFileSync("test/fixtures/lock-up.yaml", "utf8");
const world = loadWorld(text);

const KITTED = "open crate. take torch, coin, bag and brass key. light torch";
const IN_SHED = `${KITTED}. north`;

test.each([
  [["open crate and mailbox"], "open Crate, open Mailbox"],
  [["open", "mailbox"], "open Mailbox"],
  [["look inside the crate"], "open Crate"],
  [["open crate", "shut it"], "close Crate"],
  ...[
    "turn on torch",
    "switch the lamp on",
    "light it",
    "lamp on",
    "activate torch",
    "use torch",
  ].map((line) => [["open crate. x torch", line], "turn on Torch"]),
  ...["turn torch off", "extinguish lamp", "put out the lamp", "torch off"].map((line) => [
    [KITTED, line],
    "turn off Torch",
  ]),
  [[KITTED, "unlock door"], "unlock Shed Door"],
  ...["unlock door with brass key", "use brass key", "put brass key in door"].map((line) => [
    [KITTED, line],
    "unlock Shed Door Brass Key",
  ]),
  [["take brass key and iron key", "unlock door using key"], "unlock Shed Door Brass Key"],
  ...[
    "put coin in bag",
    "insert coin into bag",
    "drop coin in bag",
    "put the coin back in the bag",
  ].map((line) => [[KITTED, line], "put Coin Bag"]),
  [[KITTED, "put coin", "bag"], "put Coin Bag"],
  [[KITTED, "put coin", "in the bag"], "put Coin Bag"],
  [[KITTED, "put", "put coin on the floor"], "drop Coin"],
  [[KITTED, "put all but torch in bag"], "put Brass Key Bag, put Coin Bag"],
  [[IN_SHED, "put coin and bag on top of the shelf"], "put Coin Shelf, put Bag Shelf"],
  [[IN_SHED, "take all from shelf except cap"], "take Cup"],
  [[IN_SHED, "get cap off shelf"], "take Cap"],
  [[KITTED, "put coin in bag", "empty bag"], "take Coin"],
  [
    [KITTED, "put coin in bag. drop bag", "take all but sword, bottle, bread and iron key"],
    "take Bag",
  ],
  [["take bread", "feed the goose the bread"], "give Goose Bread"],
  [["take sword", "kill troll with sword"], "attack Troll Sword"],
  [["say toll to troll"], "talk Troll toll"],
  [["smell goose"], "smell Goose"],
  [["take sword", "show troll", "sword"], "show Sword Troll"],
  [["open crate", "turn on the light"], "turn on Torch"],
  [["take key", "never mind"], ""],
  [["have a drink from the stream"], "drink Stream"],
  [["what does the rug say?"], "read Rug"],
  [["listen"], "listen"],
  [["push", "the rug"], "push Rug"],
  [["say xyzzy"], "xyzzy"],
  [["z"], "wait"],
  [["score. about. exits"], ""],
  // Implicit actions.
  [["open mailbox", "read it"], "(take Leaflet), read Leaflet"],
  [["take brass key", "enter shed"], "(unlock Shed Door), (open Shed Door), go Shed"],
  [["take brass key", "go in"], "(unlock Shed Door), (open Shed Door), go in"],
  [["go through door"], "go north"],
  [
    ["open door with brass key", "unlock door with brass key"],
    "(take Brass Key), unlock Shed Door Brass Key",
  ],
  [["put sword in crate"], "(take Sword), (open Crate), put Sword Crate"],
  [["put sword in rug"], "put Sword Rug"],
  [[IN_SHED, "lock door"], "(close Shed Door), lock Shed Door"],
  [[KITTED, "put coin in bag", "drop coin"], "(take Coin), drop Coin"],
  // Movement.
  [[IN_SHED, "exit"], "go out"],
  [[IN_SHED, "climb ladder"], "go up"],
  [[IN_SHED, "up", "leave"], "go Shed"],
  [[IN_SHED, "go back"], "go Yard"],
  [[IN_SHED, "up", "go to yard"], "go Shed, go Yard"],
  [["north. take sword"], "go north"],
  [[KITTED, "put coin in bag", "put brass key with the coin"], "put Brass Key Bag"],
  [["east", "maze", "south"], "go Maze 3"],
  [["east", "go maze 2"], ""],
])("%j plays %j", (lines, actions) => {
  expect(actionsOf(play(world), ...lines)).toBe(actions);
});

test.each([
  ["put coin under bag", "You can't put the Coin under the Bag."],
  ["put coin on bag", "You can put things in the Bag, but not on it."],
  ["put bag in coin", "You can't put things in or on the Coin."],
  ["put coin behind rug", "You can't put the Coin behind the Rug."],
  ["look under rug", "Damp."],
  ["take sword from crate", "You find no such thing in the Crate."],
  ["take leaflet from mailbox", "You need to open the Mailbox first."],
])("the preposition and the order count: %s", (line, reply) => {
  expect(play(world).type(KITTED, line)).toBe(reply);
});

test("a world's own `look under` and `put under` come first", () => {
  const game = play({
    format: 2,
    inventory: "Coin",
    rooms: { Hall: { items: "Rug" } },
    items: {
      Coin: {},
      Rug: {
        fixed: true,
        actions: { "look under": "Dust.", "put under": { with: "Coin", say: "Hidden." } },
      },
    },
  });
  expect(["look under rug", "put coin beneath rug"].map((line) => game.type(line))).toEqual([
    "Dust.",
    "Hidden.",
  ]);
});

describe("implicit actions", () => {
  const porch = (door) => ({
    format: 2,
    rooms: { Porch: { exits: { to: "Hall", way: "north", door: "Door" } }, Hall: {} },
    items: { Door: { is: "closed", ...door } },
  });

  test("each is said aloud, counts, and is undone by itself", () => {
    const game = play(porch());
    expect(game.type("n")).toMatch(/^\(first opening the Door\)\n\nHall/);
    expect(game.type("undo")).toBe("Undone: go north. Porch, after 1 action.");
  });

  test("one that misses its aim stops the command and the line", () => {
    const game = play(porch({ actions: { open: "It sticks." } }));
    expect(game.type("n. wait")).toBe(
      "(first opening the Door)\nIt sticks.\nThe rest of the line was skipped.",
    );
    expect(game.state.count).toBe(1);
  });
});

test("items that share a name are told apart by their words", () => {
  const game = play(world);
  expect(game.type("take key")).toBe("Which do you mean?\n  1. Key (brass)\n  2. Key (iron)");
  expect(game.complete("")).toEqual(["key (brass)", "key (iron)"]);
  game.type("iron");
  expect(game.carried()).toEqual(["Iron Key"]);
});

test("Tab offers the standard verbs, and what an open container holds", () => {
  const game = play(world);
  expect([game.complete("unl"), game.complete("take co")]).toEqual([["unlock"], []]);
  game.type("open crate");
  expect(game.complete("put coin in ba")).toEqual(["put coin in bag"]);
});

test("`show` keeps destinations, verbs and hints from the player", () => {
  const shy = loadWorld(`${text}\nshow: { destinations: false, verbs: false, hints: false }`);
  const game = play(shy, { adviser: () => "Try this." });
  expect([game.complete("go ma"), game.complete("fil")]).toEqual([[], []]);
  expect(
    ["help", "map", "travel mzae", "flil", "hint"].map((line) => game.type(line)).join(),
  ).not.toMatch(/Maze|fill,|"fill"|Try this/);
  expect(game.type("east. north", "map")).toContain("Maze (east)");
  expect(actionsOf(game, "go to yard")).toBe("go Maze 1, go Yard");
});

test("a wrong key or tool is not passed over for the sake of a plain outcome", () => {
  const game = play({
    format: 2,
    inventory: ["Key", "Banana"],
    rooms: { Hall: { items: ["Chest", "Dragon"] } },
    items: {
      Key: {},
      Banana: {},
      Sword: {},
      Chest: {
        fixed: true,
        is: "locked",
        key: "Key",
        actions: { unlock: { say: "Click.", continue: true } },
      },
      Dragon: {
        fixed: true,
        actions: { attack: [{ with: "Sword", say: "Clang." }, { win: "Bare hands!" }] },
      },
    },
  });
  expect(game.type("unlock chest with banana")).toBe("You can't unlock the Chest with the Banana.");
  game.type("attack dragon with banana");
  expect(game.state.ending).toBeNull();
});

test.each(["put sword about away", "put the sword away", "put away"])(
  "a world's own put can take a topic: %s",
  (line) => {
    const game = play({
      format: 2,
      inventory: "Sword",
      rooms: { Hall: {} },
      items: { Sword: { actions: { put: { about: "away", say: "Sheathed." } } } },
    });
    expect(game.type(line)).toBe("Sheathed.");
  },
);

test("an ending with no text is not played as if it were a remark", () => {
  const game = play({
    format: 2,
    inventory: "Bomb",
    rooms: { Hall: { items: "Butler" } },
    items: { Butler: { fixed: true }, Bomb: { actions: { give: { lose: "" } } } },
  });
  game.type("give bomb to butler");
  expect(game.state.ending).toBe(null);
});
