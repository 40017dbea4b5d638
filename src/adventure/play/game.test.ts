// Undo, restart, saves and hints.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { play } from "../../../test/support/small-world.ts";
import { loadWorld } from "../load/load.ts";
import { Saves } from "./saves.ts";
import { startGame } from "./start-game.ts";

const cellar = (changes = {}) => ({
  rooms: {
    Hall: { items: "Key", exits: "Pit", actions: { jump: { lose: "Ouch." } } },
    Pit: { actions: { dig: { set: "dug" } } },
  },
  items: { Key: {} },
  ...changes,
});

describe("undo and restart", () => {
  test("undo goes back one action at a time, with the count and the map", () => {
    const game = play(cellar());
    game.type("take key. pit");
    expect(game.type("undo")).toBe("Undone: go Pit. Hall, after 1 action.");
    expect(game.type("map")).toContain("Pit*");
    expect(game.type("undo", "undo")).toBe("There is nothing to undo.");
    expect([game.carried(), game.state.count]).toEqual([[], 0]);
  });

  test.each(["undo", "restart", "restore"])("%s works after a loss", (way) => {
    const game = play(cellar());
    game.type("save", "jump", way);
    expect(game.state).toMatchObject({ ending: null, count: 0 });
  });
});

describe("no command loses a game", () => {
  test.each([
    ["restart", "restart"],
    ["restart. restart", "restart"],
    ["restart. look. undo", "restart"],
    ["restore", "restore"],
    ["restore. restore", "restore"],
    ["restore. look. undo", "restore"],
  ])("undo takes back: %s", (line, undone) => {
    const game = play(cellar());
    game.type("look. save. take key. pit");
    const before = game.state;
    expect(game.type(line)).toContain('"undo" goes back to the game that you left.');
    expect(game.type("undo")).toBe(`Undone: ${undone}. Pit, after 3 actions.`);
    expect(game.state).toBe(before);
    expect(game.type("undo")).toBe("Undone: go Pit. Hall, after 2 actions.");
  });

  test.each(["quick", "x".repeat(40)])("saving over %s keeps the earlier save", (name) => {
    const game = play(cellar());
    expect(game.type(`pit. dig. save ${name}`, `save ${name}`)).toBe(`Saved as "${name}".`);
    expect(game.type("restart", `save ${name}`)).toContain(`is now "${name} before".`);
    expect(game.type(`restore ${name} before`)).toContain("after 2 actions");
  });
});

describe("saves", () => {
  const savedGame = () => {
    const saves = new Saves();
    play(cellar(), { saves }).type("take key. pit. dig. save My Game");
    return saves;
  };

  test("a save outlives edits to prose and letter case, and can be undone", () => {
    const edited = cellar({ items: { KEY: { description: "Rewritten." } }, intro: "New." });
    const game = play(edited, { saves: savedGame() });
    expect(game.type("restore my game")).toMatch(/^Restored "my game", after 3 actions\./);
    game.type("undo");
    expect([game.carried(), game.state.room, game.state.count]).toEqual([["KEY"], "Pit", 2]);
  });

  test.each([
    ["cut short", (text) => text.slice(0, 50), "It is damaged"],
    ["not an object", () => "null", "It is damaged"],
    ["with a strange action", (text) => text.replace('"take"', '"fly"'), "It is damaged"],
    ["newer", () => '{"format": 2}', "newer version of Parlour"],
    ["a newer record", () => '{"format": 1, "record": 2}', "newer version of Parlour"],
    ["of another world", (text) => text.replace("Test", "Other"), 'another world, "Other"'],
    ["with a lost item", (text) => text.replace("Key", "Gem"), 'there is no item "Gem"'],
    ["with other rules", (text) => text.replace('"dug"', '"won"'), "no longer fits"],
  ])("a save that is %s is refused, and nothing changes", (_, damage, cause) => {
    const saves = savedGame();
    const damaged = damage(saves.store.read("my game"));
    saves.store.write([["my game", damaged]]);
    const game = play(cellar(), { saves });
    game.type("look");
    const before = game.state;
    expect(game.type("restore my game")).toContain(cause);
    expect(game.state).toBe(before);
    expect(saves.store.read("my game")).toBe(damaged);
  });

  test.each(["../../x", "..", "/etc/x", "a\\b", "c:x", "a.b", "x".repeat(41)])(
    "%s is no name",
    (name) => {
      const saves = new Saves();
      expect(play(cellar(), { saves }).type(`save ${name}`)).toContain("won't do");
      expect(saves.list()).toEqual([]);
    },
  );

  test("the saves are listed, and a near name is suggested", () => {
    const game = play(cellar(), { saves: savedGame() });
    expect(game.type("save", "saves")).toBe(
      "Saved games:\n  my game: Pit, 3 actions\n  quick: Hall, 0 actions",
    );
    expect(game.type("restore my gmae")).toContain('Did you mean "my game"?');
  });
});

test("a hint turns blunt when asked twice in one position", () => {
  const game = play(cellar(), {
    adviser: ({ states }) => ({ kind: "plan", text: `${states.length}.`, command: "look" }),
  });
  expect(["hint", "hint", "look. hint"].map((line) => game.type(line).split("\n").at(-1))).toEqual([
    "1. Ask again for the next command.",
    "Try: look",
    "2. Ask again for the next command.",
  ]);
});

test("lines and commands are taken up to their limits, and refused past them", () => {
  const game = play(cellar());
  expect(game.type("look".padEnd(10_000))).toContain("Hall.");
  expect(game.type("look".padEnd(10_001))).toBe("A line can have at most 10,000 characters.");
  expect(game.type(`take ${"the ".repeat(118)}key`)).toBe("You pick up the Key.");
  expect(game.type(`drop ${"the ".repeat(119)}key`)).toBe("A command can have at most 120 words.");
});

test("typed control characters are not sent back", () => {
  const game = play(cellar());
  for (const verb of ["go", "take", "save", "use", ""]) {
    expect(game.type(`${verb} \u001b[2J\u0007`)).not.toMatch(/(?!\n)\p{Cc}/u);
  }
});

test("with warnings on, a move that loses the game is told at once, and only once", () => {
  const game = startGame(loadWorld(readFileSync("test/fixtures/worlds/eaten-bribe.yaml", "utf8")));
  const warned = (line) => /can no longer be won\. (.*)/.exec(game.send(line))?.[1];
  const ONE = '"undo" takes that move back.';
  const TWO = "The way back is at least 2 undos.";
  for (const [line, warning] of [
    ["take fish. eat fish", undefined],
    ["warnings on", ONE],
    ["look. look", undefined],
    ["undo", TWO],
    ["undo. undo", undefined],
    ["eat fish", ONE],
    ["undo. eat fish. look", TWO],
    ["undo. undo. warnings off. eat fish", undefined],
  ]) {
    expect([line, warned(line)]).toEqual([line, warning]);
  }
  expect(game.send("warnings")).toContain("Warnings are off.");
  expect(play(cellar({ format: 2, show: { hints: false } })).type("warnings on")).toContain(
    "no warnings",
  );
});
