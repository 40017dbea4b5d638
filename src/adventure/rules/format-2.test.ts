// The rules of format 2. Actions go straight to `step`, so no implicit step of the parser helps.
// biome-ignore-all lint/suspicious/noThenProperty: it is a key of the format, and never a function.
import { describe, expect, test } from "vitest";
import { smallWorld } from "../../../test/support/small-world.ts";
import { walk } from "../../../test/support/walk.ts";
import { loadWorld } from "../load/load.ts";
import { effectsOf } from "./effects.ts";
import { itemsInReach } from "./scope.ts";
import { scoreOf } from "./state.ts";

const hall = (items, more = {}, rest = {}) =>
  walk({ rooms: { Hall: { items: items.lying, ...more } }, items: items.all, ...rest });

/** A game in which `test` says whether the condition holds. */
const asking = (condition, world) =>
  walk({ ...world, actions: { ...world.actions, test: [{ if: condition, say: "yes" }, "no"] } });

describe("containers", () => {
  const game = (changes = {}, rest = {}) =>
    walk({
      inventory: ["Bag", "Pen"],
      rooms: { Hall: { items: ["Chest", "Shelf", "Tin"] } },
      items: {
        Bag: { holds: "Coin" },
        Chest: { fixed: true, is: "closed", holds: "Box" },
        Box: { is: "open", holds: "Gem" },
        Shelf: { fixed: true, surface: true },
        Tin: { holds: [], is: "locked" },
        ...{ Pen: {}, Coin: {}, Gem: {} },
        ...changes,
      },
      ...rest,
    });
  const inReach = ({ world, state }) => itemsInReach(world, state).map(({ name }) => name);

  test("reach goes into whatever is within reach and not shut", () => {
    const played = game();
    expect(inReach(played).sort()).toEqual(["Bag", "Chest", "Coin", "Pen", "Shelf", "Tin"]);
    expect(played.do("take:Gem")).toBe("You can't reach the Gem from here.");
    expect(played.do("open:Chest", "take:Gem")).toBe("You take the Gem from the Box.");
    played.do("put:Gem:Box", "close:Box");
    expect(inReach(played)).toContain("Box");
    expect(inReach(played)).not.toContain("Gem");
  });

  test("carry, drop and an item's own verbs go by what is in hand", () => {
    const played = game({ Coin: { actions: { flip: "Heads." } } }, { carry: 2 });
    expect(played.do("drop:Coin")).toBe("You aren't holding the Coin.");
    expect(played.do("flip:Coin")).toBe("You need to pick up the Coin first.");
    expect(played.do("take:Coin")).toBe(
      "Your hands are too full to take the Coin. Drop something first.",
    );
    expect(played.do("put:Pen:Bag", "take:Coin", "flip:Coin")).toBe("Heads.");
    expect(played.carried()).toEqual(["Bag", "Coin"]);
  });

  test.each([
    ["put:Pen:Shelf", {}, "You put the Pen on the Shelf."],
    ["put:Pen:Bag", {}, "You put the Pen in the Bag."],
    ["put:Bag:Shelf", {}, "You put the Bag on the Shelf."],
    ["put:Coin:Shelf", {}, "You aren't holding the Coin."],
    ["put:Pen:Box", {}, "You can't reach the Box from here."],
    ["put:Pen:Chest", {}, "The Chest is closed."],
    ["put:Pen:Tin", {}, "The Tin is locked."],
    ["put:Pen:Coin", {}, "You can't put things in or on the Coin."],
    ["put:Bag:Bag", {}, "You can't put the Bag in itself."],
    ["put:Bag:Tin", { Tin: { holds: [] } }, "You can't put the Bag in the Tin."],
    ["put:Pen:Bag", { Bag: { holds: "Coin", capacity: 1 } }, "There is no more room in the Bag."],
    ["put:Pen:Bag", { Bag: { holds: "Coin", capacity: 2 } }, "You put the Pen in the Bag."],
    ["put:Pen:Tin", { Tin: { holds: [], accepts: "Gem" } }, "You can't put the Pen in the Tin."],
    ["put:Pen:Tin", { Tin: { holds: [], accepts: "Pen" } }, "You put the Pen in the Tin."],
    ["put:Pen", {}, "Say where to put the Pen."],
  ])("%s with %j", (action, changes, reply) => {
    const played = game(changes);
    expect(played.do(action)).toBe(reply);
    expect(played.carried()).toHaveLength(reply.startsWith("You put") ? 1 : 2);
  });

  test("a container does not go into fixed scenery that is itself inside something", () => {
    const played = game({ Box: { fixed: true, holds: "Gem" } });
    expect(played.do("open:Chest", "put:Bag:Box")).toBe("You can't put the Bag in the Box.");
    expect(played.do("put:Pen:Box")).toBe("You put the Pen in the Box.");
  });

  test("move ignores a container's state, capacity and accepts", () => {
    const Tin = { holds: [], is: "locked", capacity: 0, accepts: "Gem" };
    const played = game({ Tin }, { actions: { zap: { move: { Pen: "Tin" } } } });
    played.do("zap");
    expect(played.placeOf("Pen")).toEqual({ kind: "inside", container: "Tin" });
  });

  test("put tries the item's outcomes with the container, then the container's with the item", () => {
    const played = game({
      Pen: { actions: { put: [{ with: "Shelf", once: true, say: "Pen's." }, "Where?"] } },
      Shelf: {
        surface: true,
        fixed: true,
        actions: { put: { with: "Pen", once: true, say: "Shelf's." } },
      },
    });
    expect(played.do("put:Pen")).toBe("Where?");
    const replies = [1, 2, 3].map(() => played.do("put:Pen:Shelf"));
    expect(replies).toEqual(["Pen's.", "Shelf's.", "You put the Pen on the Shelf."]);
  });

  test("with may name what lies in an open container", () => {
    const played = game({ Pen: { actions: { poke: [{ with: "Gem", say: "Tink." }, "Air."] } } });
    expect([played.do("poke:Pen"), played.do("open:Chest", "poke:Pen")]).toEqual(["Air.", "Tink."]);
  });
});

describe("conditions", () => {
  const world = {
    inventory: "Bag",
    rooms: { Hall: { items: ["Chest", "Sky", "Plant"], exits: "Yard" }, Yard: { items: "Sky" } },
    items: {
      Bag: { holds: "Coin", is: "closed" },
      Chest: { fixed: true, is: "locked", holds: "Box" },
      Box: { holds: "Gem" },
      Sky: { fixed: true },
      Plant: { states: ["Seedling", "tall", "huge"] },
      ...{ Coin: {}, Gem: {} },
    },
    timers: { fuse: { turns: 9 } },
    actions: { zap: { start: "fuse", make: { Plant: "TALL" } } },
  };

  test.each([
    [{ has: "Coin" }, [], "yes"],
    [{ has: "Coin" }, ["drop:Bag"], "no"],
    [{ here: "Coin" }, [], "no"],
    [{ here: "Gem" }, [], "yes"],
    [{ here: "Gem" }, ["go:Yard"], "no"],
    [{ in: { Gem: "Box", Box: "Chest", Chest: "Hall", Bag: "inventory" } }, [], "yes"],
    [{ any: [{ in: { Gem: "Chest" } }, { in: { Gem: "Hall" } }] }, [], "no"],
    [{ in: { Coin: "inventory" } }, [], "no"],
    [{ here: "Sky", in: { Sky: "Yard" } }, [], "yes"],
    [{ here: "Sky", in: { Sky: "Hall" } }, ["go:Yard"], "yes"],
    [{ is: { Plant: "seedling", Chest: ["closed", "locked"] } }, [], "yes"],
    [{ is: { Chest: "closed" } }, [], "no"],
    [{ is: { Plant: "tall" } }, ["zap"], "yes"],
    [{ carrying: 1 }, [], "yes"],
    [{ carrying: 2 }, [], "no"],
    [{ carrying: 2 }, ["take:Plant"], "yes"],
    [{ dark: false }, [], "yes"],
    [{ dark: true }, [], "no"],
    [{ running: "fuse" }, [], "no"],
    [{ running: "fuse" }, ["zap"], "yes"],
  ])("%j after %j: %s", (condition, actions, answer) => {
    expect(asking(condition, world).do(...actions, "test")).toBe(answer);
  });
});

describe("states", () => {
  const game = (Box, inventory = ["Key", "Pin"]) =>
    hall({ lying: "Box", all: { Box, Key: {}, Pin: {} } }, {}, { inventory });

  test.each([
    ["closed", "open", "open", "You open the Box."],
    ["open", "open", "open", "The Box is already open."],
    ["locked", "open", "locked", "The Box is locked."],
    ["open", "close", "closed", "You close the Box."],
    ["closed", "close", "closed", "The Box is already closed."],
    ["locked", "close", "locked", "The Box is already closed."],
    ["locked", "unlock", "closed", "You unlock the Box with the Key."],
    ["closed", "unlock", "closed", "The Box is not locked."],
    ["closed", "lock", "locked", "You lock the Box with the Key."],
    ["open", "lock", "open", "You need to close the Box first."],
    ["locked", "lock", "locked", "The Box is already locked."],
    ["off", "turn on", "on", "You turn on the Box."],
    ["on", "turn on", "on", "The Box is already on."],
    ["on", "turn off", "off", "You turn off the Box."],
    ["on", "open", "on", "You can't open the Box."],
    ["open", "turn off", "open", "You can't turn off the Box."],
  ])("a box that is %s, and not in hand: %s leaves it %s", (is, verb, after, reply) => {
    const played = game({ is, ...(is !== "on" && is !== "off" && { key: "Key" }) });
    expect([played.do(`${verb}:Box`), played.stateOf("Box")]).toEqual([reply, after]);
  });

  test("unlocking needs the item's own key, in hand", () => {
    const box = { is: "locked", key: "Key" };
    const noKey = "You are holding nothing that will unlock the Box.";
    expect(game(box).do("drop:Key", "unlock:Box:Key")).toBe(noKey);
    expect(game({ is: "locked" }).do("unlock:Box")).toBe(noKey);
    expect(game(box).do("unlock:Box:Pin")).toBe("You can't unlock the Box with the Pin.");
    expect(game(box).do("unlock:Box:Key")).toBe("You unlock the Box with the Key.");
  });

  test("an item's own states start at the first, unless is names another", () => {
    expect(game({ states: ["a", "b"] }).stateOf("Box")).toBe("a");
    expect(game({ states: ["a", "b"], is: "b" }).stateOf("Box")).toBe("b");
  });

  test("outcomes come before the usual effect, whichever spelling names the verb", () => {
    const played = game({ is: "open", actions: { shut: { once: true, say: "It sticks." } } });
    expect([played.do("close:Box"), played.stateOf("Box")]).toEqual(["It sticks.", "open"]);
    expect(played.do("close:Box")).toBe("You close the Box.");
  });

  test("naming a second item does not slip past an outcome", () => {
    const unlock = [{ with: "Pin", say: "The pin bends." }, "Rusted."];
    const played = game({ is: "locked", key: "Key", actions: { unlock } });
    expect(played.do("unlock:Box:Pin")).toBe("The pin bends.");
    expect(played.do("unlock:Box:Key")).toBe("Rusted.");
    const stuck = game({ is: "closed", actions: { open: "It sticks." } });
    expect(stuck.do("open:Box:Pin")).toBe("You can't open the Box with the Pin.");
  });
});

describe("continue", () => {
  const after = (verb, outcome, ...actions) => {
    const Box = { is: "closed", actions: { [verb]: { say: "Hm.", continue: true, ...outcome } } };
    const played = hall(
      { lying: ["Box", "Mat"], all: { Box, Mat: { surface: true } } },
      {},
      { carry: 1 },
    );
    return played.do(...actions).split("\n");
  };

  test("the usual effect follows", () => {
    expect(after("take", {}, "take:Box")).toEqual(["Hm.", "You pick up the Box."]);
    expect(after("drop", {}, "take:Box", "drop:Box")).toEqual(["Hm.", "You drop the Box."]);
    expect(after("examine", {}, "examine:Box")).toEqual(["Hm.", "Box.", "The Box is closed."]);
    expect(after("open", {}, "open:Box")).toEqual(["Hm.", "You open the Box."]);
    expect(after("put", { with: "Mat" }, "take:Box", "put:Box:Mat")[1]).toMatch(/^You put/);
  });

  test("unless it no longer can", () => {
    expect(after("take", { move: { Box: "nowhere" } }, "take:Box")).toEqual(["Hm."]);
    expect(after("take", {}, "take:Mat", "take:Box")[1]).toMatch(/too full/);
    expect(after("open", { make: { Box: "locked" } }, "open:Box")[1]).toBe("The Box is locked.");
    const gone = { with: "Mat", move: { Mat: "nowhere" } };
    expect(after("put", gone, "take:Box", "put:Box:Mat")).toEqual(["Hm."]);
  });
});

describe("light", () => {
  const game = (Lamp = {}, dark: unknown = true) =>
    asking(
      { dark: true },
      {
        inventory: ["Lamp", "Bag"],
        rooms: { Cellar: { dark, items: ["Bin", "Rat"], exits: "Pit" }, Pit: { dark: true } },
        items: {
          Lamp: { is: "on", light: true, ...Lamp },
          Bag: { is: "open", holds: [] },
          Bin: { is: "open", holds: [], fixed: true },
          Rat: {},
        },
        actions: { zap: { set: "magic" } },
      },
    );

  test.each([
    [[], "no"],
    [["turn off:Lamp"], "yes"],
    [["drop:Lamp"], "no"],
    [["drop:Lamp", "go:Pit"], "yes"],
    [["put:Lamp:Bag"], "no"],
    [["put:Lamp:Bag", "close:Bag"], "yes"],
    [["put:Lamp:Bag", "put:Bag:Bin"], "no"],
    [["put:Lamp:Bag", "put:Bag:Bin", "close:Bin"], "yes"],
  ])("dark after %j: %s", (actions, answer) => {
    expect(game().do(...actions, "test")).toBe(answer);
  });

  test("light and dark may be conditions, and a lamp need not switch", () => {
    expect(game({ is: undefined }).do("test")).toBe("no");
    const wand = game({ light: { flag: "magic" } });
    expect([wand.do("test"), wand.do("zap", "test")]).toEqual(["yes", "no"]);
    const room = game({ is: "off" }, { flag: "magic" });
    expect([room.do("test"), room.do("zap", "test")]).toEqual(["no", "yes"]);
    expect(game({ is: "off" }, false).do("test")).toBe("no");
  });

  test("in the dark, a lamp can be found if it lies in the room itself", () => {
    const played = game();
    expect(played.do("drop:Lamp", "turn off:Lamp", "take:Rat")).toMatch(/can't reach/);
    expect(played.do("take:Lamp")).toBe("You pick up the Lamp.");
    played.do("turn on:Lamp", "put:Lamp:Bin", "turn off:Lamp");
    expect(played.do("turn on:Lamp")).toMatch(/can't reach/);
  });
});

describe("exits", () => {
  const game = (exit, Door = { is: "closed" }) =>
    walk({
      rooms: {
        Hall: { exits: { to: "Yard", way: ["north", "out"], ...exit } },
        Yard: { dark: true },
      },
      items: { Door },
      actions: { zap: { set: "found" } },
    });

  test("any of its ways will do, and say is printed on passing", () => {
    expect(game({ say: "Mind the step." }).do("go:out")).toMatch(/^Mind the step.\n\nYard/);
    const [{ way, ways }] = game({}).world.map.room("Hall").exits;
    expect([way, ways]).toEqual(["north", ["north", "out"]]);
  });

  test("back adds the exit that returns, with the same door and nothing else", () => {
    const exitsBack = (exit) => game(exit).world.map.room("Yard").exits;
    expect(exitsBack({ back: true, door: "Door", say: "Hm.", if: {}, hidden: true })).toEqual([
      { to: "Hall", way: "south", ways: ["south", "in"], door: "Door" },
    ]);
    expect(exitsBack({ back: "up" })).toEqual([{ to: "Hall", way: "up", ways: ["up"] }]);
    expect(exitsBack({ back: true, way: undefined })).toEqual([{ to: "Hall" }]);
    expect(exitsBack({ back: false })).toEqual([]);
  });

  test("a door is fixed, is on both sides, and can be found in the dark", () => {
    const played = game({ door: "Door", back: true });
    expect(played.do("take:Door")).toBe("You can't carry the Door.");
    expect(played.do("go:north")).toBe("The Door is closed.");
    expect(played.do("open:Door", "go:north", "close:Door", "go:south")).toBe(
      "The Door is closed.",
    );
    expect(played.state.room).toBe("Yard");
  });

  test("if is tried before the door, and else explains if, or failing that the door", () => {
    const played = game({ door: "Door", if: { flag: "found" }, else: "Not yet." });
    expect([played.do("go:north"), played.do("zap", "go:north")]).toEqual([
      "Not yet.",
      "The Door is closed.",
    ]);
    expect(game({ door: "Door", else: "Shut fast." }).do("go:north")).toBe("Shut fast.");
  });

  test("a hidden exit's door is out of reach while its if fails", () => {
    const played = game({ door: "Door", hidden: true, if: { flag: "found" } });
    expect(played.do("look")).not.toContain("Door");
    expect(played.do("open:Door")).toMatch(/can't reach/);
    expect(played.do("zap", "open:Door")).toBe("You open the Door.");
  });
});

describe("the end of a turn", () => {
  const game = (rest) =>
    walk({
      rooms: { Hall: {}, Pit: { enter: "Thud." } },
      ...rest,
      actions: { zap: { set: "a" }, ...rest.actions },
    });

  test("every action is a turn, even one that fails or is interrupted", () => {
    const played = walk({
      rooms: { Hall: { interrupt: { once: true, say: "Boo." } } },
      items: { Pen: {} },
      timers: { fuse: { turns: 9, running: true } },
    });
    played.do("look", "go:moon", "take:Pen", "inventory", "listen", "wait");
    expect(played.state.timers.get("fuse")).toBe(3);
  });

  test("a timer warns at the number that it reaches, and at 0 stops and tries then", () => {
    const then = [{ if: { running: "fuse" }, say: "Never." }, "Bang at {fuse}."];
    const played = game({
      timers: { fuse: { turns: 3, running: true, warn: { 1: "{fuse} left." }, then } },
    });
    expect([1, 2, 3, 4].map(() => played.do("wait").split("\n")[1])).toEqual([
      undefined,
      "1 left.",
      "Bang at 0.",
      undefined,
    ]);
  });

  test("a timer counts down only while its while holds, and not in the turn that starts it", () => {
    const played = game({
      timers: { fuse: { turns: 5, while: { flag: "a" } } },
      actions: {
        light: { start: "fuse" },
        relight: { start: "fuse", stop: "fuse" },
        snuff: { stop: "fuse" },
      },
    });
    const left = (action) => played.do(action) && played.state.timers.get("fuse");
    const actions = ["light", "wait", "zap", "wait", "relight", "wait", "snuff"];
    expect(actions.map(left)).toEqual([5, 5, 4, 3, 5, 4, undefined]);
  });

  test("timers go in the file's order, and then every rule in order", () => {
    const played = game({
      timers: {
        b: { turns: 1, running: true, then: { say: "b", start: "c", stop: "d" } },
        a: { turns: 1, running: true, then: "a" },
        c: { turns: 1, then: "c" },
        d: { turns: 1, running: true, then: "d" },
      },
      every: [
        [
          { if: { flag: "x" }, say: "again" },
          { say: "first", set: "x" },
        ],
        { if: { flag: "x" }, say: "second" },
      ],
    });
    expect(played.do("wait")).toBe("Time passes.\nb\na\nfirst\nsecond");
    expect(played.do("wait")).toBe("Time passes.\nc\nagain\nsecond");
  });

  test("nothing follows the end of the game", () => {
    const timers = {
      a: { turns: 1, running: true, then: { lose: "Bang." } },
      b: { turns: 5, running: true },
    };
    const rest = { timers, every: "Tick.", actions: { pray: { win: "Saved." } } };
    expect(game(rest).do("pray")).toBe("Saved.\nYou won in 1 action.");
    const lost = game(rest);
    expect(lost.do("wait")).not.toContain("Tick.");
    expect([lost.state.ending, lost.state.timers.get("b")]).toEqual(["lost", 5]);
  });

  test("a go sets off enter, but no further turn", () => {
    const played = game({
      timers: { fuse: { turns: 5, running: true } },
      every: [{ go: "Pit" }, "Tick."],
    });
    expect(played.do("wait")).toBe("Time passes.\n\nPit\nPit.\nThud.\nYou see no way out.\nTick.");
    expect([played.state.count, played.state.timers.get("fuse")]).toEqual([1, 4]);
  });
});

describe("verbs", () => {
  const once = (say) => ({ once: true, say });

  test("a verb alone tries the room, then an item, then the world, then the usual effect", () => {
    for (const [verb, usual] of [
      ["wait", "Time passes."],
      ["listen", "You hear nothing out of the ordinary."],
      ["xyzzy", "Nothing happens."],
    ]) {
      const played = walk({
        inventory: "Shell",
        rooms: { Hall: { actions: { [verb]: once("room") }, items: "Rock" } },
        items: {
          Shell: { actions: { [verb]: once("item") } },
          Rock: { actions: { [verb]: "not in hand" } },
        },
        actions: { [verb]: once("world") },
      });
      expect([1, 2, 3, 4].map(() => played.do(verb))).toEqual(["room", "item", "world", usual]);
    }
  });

  test("a stock verb needs nothing in hand, and follows a world's verb of the same meaning", () => {
    const played = hall({
      lying: "Pie",
      all: { Pie: { actions: { press: { if: { dark: true } } } } },
    });
    expect(played.do("eat:Pie")).toBe("You can't eat the Pie.");
    expect(played.world.verbs.get("push")).toBe("press");
    expect(played.do("take:Pie", "press:Pie")).toBe("You push the Pie, to no effect.");
  });

  test("a world may take a standard verb over, with all its spellings", () => {
    const { world } = hall({ all: {} }, {}, { verbs: { slam: "close", pry: "insert" } });
    expect(["close", "shut", "insert", "put"].map((word) => world.verbs.get(word))).toEqual([
      "slam",
      "slam",
      "pry",
      "put",
    ]);
    expect(["close", "put"].map((verb) => world.standardVerbs.has(verb))).toEqual([false, true]);
  });

  test("format 1 has no standard verbs, stock replies or numbers in braces", () => {
    const items = { Box: { actions: { open: { if: { at: "Hall" }, say: "{n}" } } } };
    const played = walk({
      format: 1,
      counters: { n: 1 },
      rooms: { Hall: { items: "Box" } },
      items,
    });
    expect([...played.world.verbs.keys()]).toEqual(["read", "play", "inspect", "unlock", "open"]);
    expect(played.do("open:Box")).toBe("You need to pick up the Box first.");
    expect([played.do("take:Box", "open"), played.do("open:Box")]).toEqual([
      "Nothing happens.",
      "{n}",
    ]);
  });
});

describe("outcomes", () => {
  const FILE = `format: 2
title: T
start: Hall
x-prize: &prize { score: 5, say: "{Score} so far" }
rooms:
  Hall:
    description: d
    exits:
      - { to: Yard, back: true }
    actions:
      a: *prize
      b: *prize
      c: { score: 5, unwise: true }
      d: [Plain.]
  Yard: { description: d }
items:
  Pen: { description: d }
timers:
  fuse: { turns: 9, running: true }`;

  test("points are given once, and an outcome and its aliases are one", () => {
    const played = walk(loadWorld(FILE));
    expect(played.do("a")).toBe("5 so far\nYour score goes up by 5 points.");
    expect([played.do("a"), played.do("b")]).toEqual(["5 so far", "5 so far"]);
    played.do("c");
    expect([scoreOf(played.state), played.world.bestScore, played.state.ending]).toEqual([
      10,
      10,
      null,
    ]);
  });

  test("each part of a world has its line, and step tells of each outcome that fires", () => {
    const { world, history } = walk(loadWorld(FILE));
    const [hall, yard] = world.map.rooms;
    const parts = [
      hall,
      hall.exits[0],
      yard.exits[0],
      world.items.get("Pen"),
      world.timers.get("fuse"),
    ];
    expect(parts.map((part) => world.lines.of(part))).toEqual([6, 9, 9, 17, 19]);
    const fired = [..."bcd"].map((verb) => history.play({ kind: "verb", verb }).events[0]);
    expect(fired.map(({ outcome }) => world.lines.of(outcome))).toEqual([12, 13, 14]);
  });

  test("effects are in one order, however they are written", () => {
    const zap = {
      ...{ go: "Hall", say: "s", score: 1, start: "t", stop: "t", add: { n: 1 }, clear: "f" },
      ...{ set: "f", make: { Pen: "on" }, move: { Pen: "here" }, once: true },
    };
    const world = smallWorld({
      ...{ format: 2, counters: { n: 1 }, timers: { t: { turns: 1 } }, actions: { zap } },
      ...{ rooms: { Hall: {} }, items: { Pen: { is: "off" } } },
    });
    const kinds = (outcome) =>
      effectsOf(outcome)
        .map(({ kind }) => kind)
        .join(" ");
    expect(kinds(world.actions.get("zap")[0])).toBe(
      "spend move make set clear add stop start score say go",
    );
    expect(kinds({ go: "Hall", win: "" })).toBe("win");
  });

  test.each([1, 2])("play ignores known, in format %i", (format) => {
    const say = { about: "plugh", known: { at: "Yard" }, say: "Poof." };
    const { history } = walk({ format, rooms: { Hall: { actions: { say } }, Yard: {} } });
    const { events } = history.play({ kind: "verb", verb: "say", about: "plugh" });
    expect(events.at(-1)).toEqual({ kind: "said", text: "Poof." });
  });
});
