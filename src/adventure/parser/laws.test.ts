// The parser's two laws: prose decides nothing, and no word that matters is dropped or swapped.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { actionsOf } from "../../../test/support/parser.ts";
import { play } from "../../../test/support/small-world.ts";
import { loadWorld } from "../load/load.ts";
import { playerMap } from "../map/player-map.ts";
import { commandFor } from "./phrase.ts";

const world = (more) => ({ format: 2, rooms: { Hall: {} }, ...more });
const inHall = (items, inventory = [], more = {}) => {
  const inside = Object.values(items).flatMap((item) => item.holds ?? []);
  const lying = Object.keys(items).filter((name) => ![...inventory, ...inside].includes(name));
  return world({ rooms: { Hall: { items: lying } }, items, inventory, ...more });
};

const plays = (setting, ...lines) => actionsOf(play(setting), ...lines);

/** Whether the line leaves every flag unset and the game running. */
function isHarmless(setting, line) {
  const game = play(setting);
  game.type(line);
  return game.state.flags.size === 0 && game.status === "playing";
}

const done = { set: "done" };

describe("prose decides nothing", () => {
  test.each(["go to painting", "enter painting", "go through painting", "climb painting"])(
    "%s stays",
    (line) => {
      const description = "A painting of the north pole.";
      const rooms = {
        Hall: { description, items: "Painting", exits: { to: "Yard", way: "north" } },
        Yard: {},
      };
      expect(plays(world({ rooms, items: { Painting: { fixed: true } } }), line)).not.toMatch(/go/);
    },
  );

  test.each(["The cat purrs.", "It rings."])("a bell that wins with %j", (win) => {
    const game = play(
      inHall({ Bell: { actions: { throw: { win } } }, Cat: { fixed: true } }, ["Bell"]),
    );
    expect(game.type("throw bell to cat")).toBe('I understand only as far as "throw Bell".');
  });

  const PROSE = ["description", "say", "else", "win", "lose", "intro", "darkText"];

  /** Every text becomes other words of the same world, such as its things and directions. */
  function scrambled(node, words, key = "", isProse = false) {
    if (typeof node === "string") return isProse ? words() : node;
    if (Array.isArray(node)) return node.map((each) => scrambled(each, words, key, isProse));
    if (typeof node !== "object" || node === null || key === "name") return node;
    const entries = Object.entries(node).map(([name, value]) => {
      const isText = key === "actions" || (PROSE.includes(name) && key !== "verbs");
      return [name, scrambled(value, words, name, isText)];
    });
    return Object.fromEntries(entries);
  }

  const FILES = ["worlds/cave.yaml", "worlds/erring.yaml", "test/fixtures/lock-up.yaml"];
  const FRAMES =
    `go to %|enter %|climb %|go through %|follow %|take %|x %|read %|look under %|use %|%
    |open %|give % to %|throw % at %|take % from %|put % in %|fill % from %|ask % about %|take the % %
    |go % %|talk to him|open it|in|out|leave|take all|travel to %|where is %|sneak past %`.split(
      /\s*\|/,
    );

  test.each(FILES)("scrambling the prose of %s changes no action", (file) => {
    const source = parse(readFileSync(file, "utf8"), { merge: true, maxAliasCount: -1 });
    const real = loadWorld(JSON.stringify(source));
    const pool = [
      ...real.items.keys(),
      ...Object.keys(source.rooms),
      "north",
      "up",
      "west",
      "door",
    ];
    const picks = fc.sample(fc.noBias(fc.constantFrom(...pool)), 20_000);
    const other = loadWorld(JSON.stringify(scrambled(source, () => picks.splice(0, 8).join(" "))));
    const numbers = fc.array(fc.noBias(fc.nat()), { minLength: 200, maxLength: 200 });
    fc.assert(
      fc.property(fc.noShrink(numbers), (script) => {
        const [one, two] = [play(real), play(other)];
        const among = (all) => all[(script.pop() ?? 0) % all.length];
        while (script.length > 0) {
          const { room, things, exits } = one.view();
          const shown = [room.description, ...things.map(({ name }) => name)].join(" ");
          const frame = among([
            ...FRAMES,
            ...exits.flatMap(({ command }) => Array(3).fill(command)),
          ]);
          const line = frame.replace(/%/g, () => among(shown.match(/\p{L}{3,}/gu)));
          for (const game of [one, two]) game.type(line);
          expect([line, two.history.actions]).toEqual([line, one.history.actions]);
        }
      }),
      { numRuns: 2 },
    );
  });
});

describe("no word that changes the meaning is dropped or swapped", () => {
  const troll = inHall(
    {
      Rose: {},
      Troll: { fixed: true, person: "he", actions: { give: { with: "Rose", ...done } } },
    },
    ["Rose"],
  );
  const caught = { if: { has: "Pole" }, ...done };
  const fishing = (items, more) => inHall({ Pole: {}, Rose: {}, ...items }, ["Pole", "Rose"], more);
  const ponds = [
    fishing({ Fish: { fixed: true, actions: { catch: caught } } }),
    fishing({ Fish: { fixed: true, actions: { catch: { with: "Pole", ...done } } } }),
    fishing({ Fish: { actions: { take: caught } } }, { verbs: { take: "catch" } }),
    fishing({}, { actions: { "catch fish": caught } }),
    fishing({}, { actions: { catch: { about: "fish", ...caught } } }),
  ];
  const otto = inHall({
    Otto: { fixed: true, proper: true, actions: { talk: [{ about: "lever", ...done }, "Eh?"] } },
  });

  test.each(["give rose to troll", "give troll rose", "hand him the rose", "use rose on troll"])(
    "%s gives it",
    (line) => expect(isHarmless(troll, line)).toBe(false),
  );

  test.each([
    "show rose to troll",
    "show troll the rose",
    "don't give the rose to the troll",
    "give rose to dog",
    "give troll to rose",
    "should I give the rose to the troll?",
    "throw rose at troll",
    "give rose from troll",
  ])("%s does not", (line) => expect(isHarmless(troll, line)).toBe(true));

  test.each(ponds.map((pond, at) => [at, pond]))("pond %i needs the pole", (_, pond) => {
    const lines = [
      "catch fish with rose",
      "catch fish with net",
      "catch fish with pole",
      "catch fish",
    ];
    expect(lines.map((line) => isHarmless(pond, line))).toEqual([true, true, false, false]);
  });

  test.each([
    ["otto, don't touch the lever", true],
    ["tell otto not to pull the lever", true],
    ["ask otto never to touch the lever", true],
    ["otto, leave the lever alone", true],
    ["otto, stop pulling the lever", true],
    ["ask vicar about the lever", true],
    ["otto, tell me about the lever", false],
    ["ask otto about the lever in the wall", false],
  ])("%s is harmless: %s", (line, expected) => expect(isHarmless(otto, line)).toBe(expected));

  test("an adjective that tells things apart is not passed over", () => {
    const keys = inHall({ "Small Key": {}, "Blue Ball": {} });
    expect(["take big key", "take red ball"].map((line) => plays(keys, line))).toEqual(["", ""]);
  });

  test("a rule for any second item is not set off from the other side", () => {
    const items = { Lamp: { actions: { throw: { with: "any", ...done } } }, Rock: {} };
    const lines = ["throw rock at lamp", "throw rock", "throw at lamp", "throw lamp at rock"];
    const setting = inHall(items, ["Lamp", "Rock"]);
    expect(lines.map((line) => isHarmless(setting, line))).toEqual([true, true, true, false]);
  });
});

describe("the reading that works is preferred", () => {
  test.each([
    [
      inHall({ Chest: {}, "Oak Chest": { fixed: true, is: "closed", holds: [] } }, ["Chest"]),
      "open chest",
      "open Oak Chest",
    ],
    [
      inHall({ Water: { fixed: true }, "Bottle of Water": {} }),
      "take water",
      "take Bottle of Water",
    ],
    [inHall({ Key: {}, "Iron Key": {} }), "take key", "take Key"],
    [inHall({ Key: {}, "Iron Key": {} }, ["Iron Key"]), "drop key", "drop Iron Key"],
  ])("%#", (setting, line, actions) => expect(plays(setting, line)).toBe(actions));

  test("but where two would work, the game asks", () => {
    const cutting = (outcome) => ({ fixed: true, actions: { cut: outcome } });
    const game = play(
      inHall({ "Red Wire": cutting({ lose: "Bang." }), "Blue Wire": cutting("Snip.") }),
    );
    expect(game.type("cut wire")).toMatch(/^Which do you mean/);
  });
});

describe("at a locked hatch", () => {
  const cellar = world({
    inventory: ["Bag", "Lamp"],
    rooms: {
      Hall: { items: ["Cupboard", "Crate"], exits: { to: "Study", way: "down", door: "Hatch" } },
      Study: {},
    },
    items: {
      Hatch: { is: "locked", key: "Key" },
      Bag: { is: "closed", holds: ["Key"] },
      Key: {},
      Lamp: {},
      Cupboard: { fixed: true, is: "closed", holds: [] },
      Crate: { fixed: true, is: "closed", holds: [] },
    },
  });

  test.each([
    [["x lamp", "down", "open it"], "open Hatch"],
    [["open it", "crate"], "open Crate"],
    [["open bag", "down"], "(take Key), (unlock Hatch), (open Hatch), go down"],
    [["open bag", "use the key to unlock the door"], "(take Key), unlock Hatch Key"],
    [["open bag", "open hatch with key"], "(take Key), (unlock Hatch), open Hatch"],
    [["open the closed crate"], "open Crate"],
    [["open the open crate"], ""],
    [["open the cupboard door"], "open Cupboard"],
    [["open the door to the study"], "open Hatch"],
    [["open crate", "open crate"], "open Crate"],
    [["open bag. take key", "put key in bag", "drop key in bag"], ""],
    [["inven"], "inventory"],
    [["open bag. take key", "unloc hatch"], "unlock Hatch"],
  ])("%j plays %j", (lines, actions) => expect(plays(cellar, ...lines)).toBe(actions));

  test("an unset pronoun is asked about", () => {
    expect(play(cellar).type("open it")).toBe('What do you mean by "it"?');
  });
});

test.each(["cut wrie", "go nrth", "take zzz", "x the wire twice"])(
  "%s takes a turn only in a strict world",
  (line) => {
    const setting = inHall({ Wire: { fixed: true, actions: { cut: done } } });
    const counts = [false, true].map(
      (strict) => play({ ...setting, strict }).play(line).played.length,
    );
    expect(counts).toEqual([0, 1]);
  },
);

const own = (verb, more = {}) => ({ ...more, actions: { [verb]: done } });

test.each([
  [inHall({ Bag: { holds: ["Mask"] }, Mask: own("remove") }), "remove mask from bag", "take Mask"],
  [
    inHall({ "Jack in the Box": {}, Box: { holds: [] } }, ["Jack in the Box"]),
    "put jack in the box in the box",
    "put Jack in the Box Box",
  ],
  ...["chop down tree", "chop the tree down", "cut down the tree"].flatMap((line) => [
    [inHall({ Tree: own("chop", { fixed: true }) }), line, "chop Tree"],
    [inHall({ Tree: own("chop down", { fixed: true }) }), line, "chop down Tree"],
  ]),
  ...["light up the candle", "light the candle up"].map((line) => [
    inHall({ Candle: { is: "off" } }),
    line,
    "turn on Candle",
  ]),
  ...["take off scarf", "take scarf off"].flatMap((line) => [
    [inHall({ Scarf: own("remove") }, ["Scarf"]), line, "remove Scarf"],
    [
      inHall({ Scarf: { wearable: true } }, ["Scarf"]),
      `wear scarf. ${line}`,
      "wear Scarf, take off Scarf",
    ],
  ]),
  [
    inHall({ Scarf: { wearable: true } }),
    "put scarf on. drop it",
    "(take Scarf), wear Scarf, (take off Scarf), drop Scarf",
  ],
  [
    inHall({ Scarf: { wearable: true }, Cup: {} }, ["Scarf", "Cup"]),
    "wear scarf. drop all",
    "wear Scarf, drop Cup",
  ],
  [
    inHall({
      Tube: { fixed: true, holds: ["Rocket"] },
      Rocket: { actions: { ignite: { held: false, ...done } } },
    }),
    "ignite rocket",
    "ignite Rocket",
  ],
  [
    inHall({ Crank: {}, Winch: { fixed: true, actions: { put: { with: "Crank", ...done } } } }, [
      "Crank",
    ]),
    "attach crank to winch",
    "put Crank Winch",
  ],
  [
    inHall({
      Princess: {
        fixed: true,
        actions: { talk: ["ghosts", "dungeon"].map((about) => ({ about, say: "Hm." })) },
      },
    }),
    "ask princess about the ghosts in the dungeon",
    "talk Princess ghosts",
  ],
])("phrasing %#", (setting, line, actions) => expect(plays(setting, line)).toBe(actions));

test("a name with a preposition in it is not read backward", () => {
  const toys = inHall({ "Jack in the Box": {}, Box: { holds: [] } }, ["Jack in the Box"]);
  expect(plays(toys, "put box in jack in the box")).toBe("put Box Jack in the Box");
});

test("`use` asks which, where a thing has two uses", () => {
  const actions = { smell: "Sweet.", give: { with: "Troll", ...done } };
  const game = play(inHall({ Rose: { actions }, Troll: { fixed: true } }, ["Rose"]));
  expect(game.type("use rose")).toBe("Which do you mean?\n  1. smell\n  2. give");
});

test("nothing is picked up for a command that would do nothing", () => {
  const rocket = { actions: { ignite: { held: false, ...done } } };
  expect(plays(inHall({ Rocket: rocket, Fish: {} }, ["Fish"]), "ignite rocket with fish")).toBe("");
});

test("a comma is not passed over to make one name of two", () => {
  expect(plays(inHall({ Gold: {}, Coin: {}, "Gold Coin": {} }), "take gold, coin")).toBe(
    "take Gold, take Coin",
  );
});

test("an outcome that needs no hand answers a put of what is there already", () => {
  const actions = { put: { with: "Box", held: false, ...done } };
  expect(
    isHarmless(inHall({ Box: { holds: ["Coin"] }, Coin: { actions } }), "put coin in box"),
  ).toBe(false);
});

test("an item answers only to the name that holds now", () => {
  const name = [{ if: { flag: "done" }, say: "Empty Bottle" }, { say: "Bottle of Water" }];
  const setting = inHall({ Bottle: own("drink", { name }) }, ["Bottle"]);
  expect(plays(setting, "drink water. drop water. look")).toBe("drink Bottle");
});

describe("moving", () => {
  const climbing = { fixed: true, actions: { climb: { go: "Debris Room" } } };
  const magic = (at, go) => ({ about: "xyzzy", if: { at }, say: "Poof.", go });
  const cave = world({
    actions: { say: [magic("Hut", "Debris Room"), magic("Debris Room", "Hut")] },
    rooms: {
      Hut: {
        items: "Window",
        exits: [
          { to: "Pit", way: "east", back: true },
          { to: "Yard", way: "west" },
        ],
      },
      Yard: {},
      Pit: { items: ["Plant", "Hole"] },
      "Debris Room": { exits: { to: "Pit", way: "down" } },
    },
    items: { Plant: climbing, Hole: climbing, Window: { fixed: true, leads: "west" } },
  });

  test.each([
    [["e", "climb"], "climb Plant"],
    [["climb through the window"], "go west"],
    [["enter east"], "go east"],
    [["go to the window"], ""],
    [["walk past the window"], ""],
    [["go east to the yard"], ""],
    [["xyzzy", "d", "w", "debris"], "say xyzzy"],
    [["xyzzy", "travel hut"], "say xyzzy"],
    [["e", "climb", "travel hut"], "go Pit, go Hut"],
  ])("%j plays %j", (lines, actions) => expect(plays(cave, ...lines)).toBe(actions));

  test("the map shows a magic word once it has been used", () => {
    const game = play(cave);
    const jumps = () => playerMap(game.history).passages.filter(({ kind }) => kind === "jump");
    expect(jumps()).toEqual([]);
    expect(game.type("xyzzy", "map")).toContain("Debris Room (xyzzy)");
    expect(jumps().map(({ to }) => to)).toEqual(["Debris Room", "Hut"]);
  });
});

test("a hint is phrased in English", () => {
  const benny = { fixed: true, proper: true, actions: { pay: { with: "Coin", ...done } } };
  const { world, state } = play(inHall({ Coin: {}, Benny: benny }, ["Coin"]));
  const action = { kind: "verb", verb: "pay", item: "Benny" };
  expect(commandFor(world, state, action, true)).toBe("pay Benny with the Coin");
});
