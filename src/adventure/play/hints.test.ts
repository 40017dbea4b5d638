import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { classicWorld, switchboard } from "../../../bench/generated-worlds.js";
import { play, smallWorld } from "../../../test/support/small-world.ts";
import { loadWorld } from "../load/load.ts";
import { SHIPPED_WORLDS } from "../load/shipped.ts";
import { adviserFor } from "./hints.ts";

const fixture = (name) => readFileSync(`test/fixtures/worlds/${name}.yaml`, "utf8");
const withHints = (world) => play(world, { adviser: adviserFor(world) });
const start = (text) => withHints(loadWorld(text));

/** With `afresh`, each hint comes from a new adviser, as if the game were left and taken up again. */
function followHints(game, { afresh = false } = {}) {
  while (!game.state.ending && game.state.count < 400) {
    game.type((afresh ? adviserFor(game.world)(game.history) : game.hint()).command);
  }
  return game.state;
}

test("a hint is a nudge, then a command, and neither counts", () => {
  const game = start(SHIPPED_WORLDS.get("house"));
  expect(game.type("hint")).toBe(
    "There is more to explore beyond the Library. Ask again for the next command.",
  );
  expect([game.type("hint"), game.state.count]).toEqual(["Try: go to the Library", 0]);
  expect(game.type("library", "hint")).not.toContain("Try");
});

test.each([
  ["house", SHIPPED_WORLDS.get("house"), 7],
  ["cloak", SHIPPED_WORLDS.get("cloak"), 5],
  ["ferry", fixture("ferry"), 18],
])("hints win %s without a wasted action", (_, text, count) => {
  expect(followHints(start(text), { afresh: true })).toMatchObject({ ending: "won", count });
});

test("hints win Little Erring, with the player's things strewn about", () => {
  const game = start(SHIPPED_WORLDS.get("erring"));
  game.type("ford. drop all. green. telephone box. push button b. drop pennies. green");
  expect(followHints(game).ending).toBe("won");
});

test("hints win a large world with a chute", () => {
  expect(followHints(start(classicWorld(3, { keys: 8, chute: "open" }))).ending).toBe("won");
});

test("a game that can't be won counts the undos back to safety", () => {
  const game = start(fixture("eaten-bribe"));
  expect(game.type("take fish. eat fish. porch. look", "hint")).toBe(
    "This game can no longer be won. 3 undos will take you back to safety.",
  );
  expect(game.type("undo. undo", "hint")).toContain("1 undo will");
  expect(game.type("undo", "hint", "hint")).toBe("Try: go to the Porch");
});

test("so does a lost one", () => {
  const game = start(SHIPPED_WORLDS.get("cloak"));
  game.type("s. look. look. n. w. drop cloak. e. s. read message");
  expect([game.state.ending, game.type("hint")]).toEqual([
    "lost",
    expect.stringContaining("7 undos"),
  ]);
});

test("an unwinnable world is not blamed on the player", () => {
  expect(start(fixture("key-behind-its-door")).type("look", "hint")).toContain(
    "even from the start",
  );
});

test("a world is called unwinnable even if it has too many states to visit", () => {
  const world = JSON.parse(switchboard(30));
  world.rooms["Room 0"].exits[0].if.not = { flag: "switch 0" };
  expect(withHints(smallWorld(world)).type("hint")).toContain("even from the start");
});

test("a nudge points along an exit while its destination is kept from the player", () => {
  const world = smallWorld({
    format: 2,
    show: { destinations: false },
    rooms: { Hall: { exits: [{ to: "Vault", way: "down" }] }, Vault: { enter: { win: "Ah." } } },
  });
  expect(withHints(world).type("hint. hint")).toBe(
    "See what lies below. Ask again for the next command.\nTry: go down",
  );
});

test("Little Erring's hints lead to the milestone before they give its words", () => {
  const game = start(SHIPPED_WORLDS.get("erring"));
  while (!game.state.ending) {
    const { text, command } = game.hint();
    if (/amiss/i.test(text + command)) expect(game.carried()).toContain("Rubbing");
    game.type(command);
  }
  expect(game.state.ending).toBe("won");
});
