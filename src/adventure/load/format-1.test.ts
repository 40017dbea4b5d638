// Worlds and saves that were made with earlier releases.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { play, smallWorld } from "../../../test/support/small-world.ts";
import { walk } from "../../../test/support/walk.ts";
import { startGame } from "../play/start-game.ts";
import { introOf } from "../play/wording.ts";
import { loadWorld } from "./load.ts";
import { SHIPPED_WORLDS } from "./shipped.ts";

const fixture = (name) => readFileSync(`test/fixtures/released/${name}`, "utf8");

// Each release made these: long random games with misses and bare verbs, wins, and games that end
// by trying `open` or `unlock` on a key that lies on the floor.
const saves = ["b06756f", "8b227d3"].flatMap((release) =>
  fixture(`saves-${release}.jsonl`).trim().split("\n"),
);

test.each([
  ...SHIPPED_WORLDS,
  ...["house", "cloak", "erring"].map((name) => [
    `${name}, in format 1`,
    fixture(`${name}-format-1.yaml`),
  ]),
])("released saves open in %s", (_, text) => {
  const world = loadWorld(text);
  const own = saves.filter((save) => JSON.parse(save).title === world.title);
  expect(own.length).toBeGreaterThan(0);
  for (const save of own) {
    const game = startGame(world);
    game.restore(save);
    const { count, inventory } = JSON.parse(save).state;
    expect([game.count, game.inventory.items.map(({ name }) => name)]).toEqual([count, inventory]);
  }
});

test("the shipped house is its format 1 file, migrated, but for where the trap door leads", () => {
  const shipped = loadWorld(SHIPPED_WORLDS.get("house").replace("leads: down", ""));
  expect(shipped).toEqual(loadWorld(fixture("house-format-1.yaml")));
});

describe("a world of format 1", () => {
  test("keeps the exercise's exact lines", () => {
    const game = play({
      rooms: { Hall: { exits: "Yard" }, Yard: { items: ["Fork", "Oak", "Spade"] } },
      items: { Fork: {}, Spade: {}, Oak: { fixed: true } },
    });
    const exact = (line) => game.play(line).messages.find(({ kind }) => kind === "exact")?.text;
    expect(["take", "read", "go Ball Room"].map(exact)).toEqual([
      "There are not items to pick up.",
      "I don't have anything to read.",
      "Invalid Room: Ball Room -> Room not found",
    ]);
    expect(game.type("go yard", "look")).toContain(
      "You find some items around you: Fork, Spade.\nAlso here: Oak.",
    );
  });

  test("has only its own verbs, whatever they are called", () => {
    const actions = { open: "Opened.", put: "Put.", wait: "Waited.", shut: "Shut.", z: "Zed." };
    const world = smallWorld({ rooms: { Hall: { items: "Box" } }, items: { Box: { actions } } });
    expect([...world.standardVerbs]).toEqual([]);
    expect([...world.verbs.keys()].slice(4)).toEqual(Object.keys(actions));
    const played = walk(world);
    expect(played.do("open:Box")).toBe("You need to pick up the Box first.");
    played.do("take:Box");
    for (const verb in actions) expect(played.do(`${verb}:Box`)).toBe(actions[verb]);
  });

  test("does not pass a room's verb on to an item", () => {
    const played = walk(
      smallWorld({
        inventory: "Bell",
        rooms: { Hall: { actions: { ring: { if: { not: { has: "Bell" } }, say: "No bell." } } } },
        items: { Bell: { actions: { ring: { win: "Ding." } } } },
      }),
    );
    expect(played.do("ring")).toBe("Nothing happens.");
  });

  test("prints its braces as they are written", () => {
    const text = "{score} {Verb} {{verb}} {other}";
    const played = walk(
      smallWorld({
        intro: text,
        counters: { verb: 1, score: 1 },
        inventory: "Pen",
        rooms: { Hall: { description: text, exits: { way: "up", else: text } } },
        items: {
          Pen: { description: [{ say: text }], actions: { rub: text, end: { win: text } } },
        },
      }),
    );
    expect(introOf(played.world)).toBe(text);
    expect(played.do("read")).toBe("I don't have anything to read.");
    for (const action of ["look", "go:up", "examine:Pen", "rub:Pen", "end:Pen"]) {
      expect(played.do(action).split("\n")).toContain(text);
    }
  });
});
