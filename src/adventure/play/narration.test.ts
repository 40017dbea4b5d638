// What the player reads in a world of format 2.
import { expect, test } from "vitest";
import { walk } from "../../../test/support/walk.ts";
import { describeScore, describeWorld } from "./descriptions.ts";
import { asPlainText, introOf } from "./wording.ts";

const study = () =>
  walk({
    inventory: "Bag",
    rooms: { Study: { items: ["Desk", "Chest", "Gates"] } },
    items: {
      Desk: { fixed: true, listed: false, surface: true, holds: ["Pen", "Jar"] },
      Jar: { holds: "Fly" },
      Chest: { fixed: true, is: "closed", holds: ["Box", "Lamp"] },
      Box: { holds: "Gem" },
      Lamp: { is: "on", light: true },
      Gates: { is: "locked", fixed: true },
      Bag: { is: "open", holds: "coin" },
      coin: { name: "Gold Coin" },
      ...{ Pen: {}, Fly: {}, Gem: {} },
    },
  });

test("looking tells what is in and on things, but not what is shut away", () => {
  expect(study().do("look").split("\n")).toEqual([
    "Study.",
    "You can see the Chest (closed) and the Gates (closed) here.",
    "On the Desk you see the Pen and the Jar.",
    "In the Jar you see the Fly.",
    "You see no way out.",
  ]);
});

test("opening tells what it reveals", () => {
  expect(study().do("open:Chest")).toBe(
    "You open the Chest, revealing the Box and the Lamp (giving light).\nIn the Box you see the Gem.",
  );
});

test("examining tells an item's state and contents", () => {
  const played = study();
  expect(played.do("examine:Gates")).toBe("Gates.\nThe Gates are closed.");
  expect(played.do("examine:Bag")).toBe(
    "Bag.\nThe Bag is open.\nIn the Bag you see the Gold Coin.",
  );
  expect(played.do("take:coin", "examine:Bag")).toBe("Bag.\nThe Bag is open and empty.");
});

test("the inventory has what is inside things, while they are open", () => {
  const played = study();
  expect(played.do("inventory")).toBe(
    "You are carrying:\n  Bag (open): Bag.\n  Gold Coin (in the Bag): coin.",
  );
  expect(played.do("close:Bag", "inventory")).toBe("You are carrying:\n  Bag (closed): Bag.");
});

test("light is told of as it comes and goes, but not on walking", () => {
  const played = walk({
    inventory: "Lamp",
    rooms: { Hall: { exits: "Pit" }, Pit: { dark: true, items: "Rat" } },
    items: { Lamp: { is: "off", light: true }, Rat: {} },
    every: { if: { has: "Rat" }, make: { Lamp: "off" }, say: "It bites the wire." },
  });
  expect(played.do("go:Pit")).toBe("Pit\nIt is too dark to see.\nYou see no way out.");
  expect(played.do("turn on:Lamp")).toMatch(
    /Lamp.\nThe darkness lifts.\nPit.\nYou can see the Rat/,
  );
  expect(played.do("take:Rat")).toMatch(/wire.\nIt is now too dark to see.$/);
});

test("a room's name is shown in place of its key, and destinations may wait until found", () => {
  const rooms = {
    a: { name: "Maze", exits: [{ to: "b", way: "north", back: true }, "Hall"] },
    b: { name: "Maze" },
    Hall: {},
  };
  expect(walk({ rooms }).do("go:north")).toBe("Maze\nb.\nExits: Maze (south).");
  const played = walk({ rooms, show: { destinations: false } });
  expect(played.do("look")).toContain("Exits: north, Hall.");
  expect(played.do("go:north")).toContain("Exits: south.");
  expect(played.do("go:south")).toContain("Exits: Maze (north), Hall.");
  played.history.undo();
  played.history.undo();
  expect(played.do("look")).toContain("Exits: north, Hall.");
});

test("numbers are filled into every kind of text, and other braces stay", () => {
  const text = "{N}/{fuse}/{score}/{other}/{}";
  const played = walk({
    intro: text,
    counters: { n: 5 },
    timers: { fuse: { turns: 9, running: true } },
    inventory: "Pen",
    rooms: { Hall: { description: text, exits: { way: "up", else: text } } },
    items: { Pen: { description: [{ say: text }] } },
    actions: { zap: { add: { n: 2 }, score: 3, stop: "fuse" }, end: { win: text } },
  });
  expect(introOf(played.world)).toBe("0/9/0/{other}/{}");
  played.do("zap");
  for (const action of ["look", "go:up", "examine:Pen", "inventory", "end"]) {
    expect(played.do(action)).toContain("2/0/3/{other}/{}");
  }
});

test("the score is told on asking and at the end, if the world keeps one", () => {
  const actions = { a: { score: 1 }, b: { score: 9, win: "Yes." }, c: { lose: "No." } };
  const game = () => walk({ rooms: { Hall: {} }, actions });
  const score = ({ world, state }) => asPlainText(describeScore(world, state));
  const played = game();
  played.do("a");
  expect(score(played)).toBe("You have scored 1 point out of 10, in 1 action.");
  expect(played.do("b")).toBe("Yes.\nYou scored 10 points out of 10.\nYou won in 2 actions.");
  expect(game().do("c")).toMatch(/^No.\nYou scored 0 points out of 10.\nYou have lost./);
  expect(score(walk({ rooms: { Hall: {} } }))).toMatch(/^This game keeps no score./);
});

test("about gives the title, the author and the IFID", () => {
  const about = (keys) => asPlainText(describeWorld(walk({ rooms: { Hall: {} }, ...keys }).world));
  expect(about({ author: "Anon", ifid: "AB-12" })).toBe("Test, by Anon\nIFID: AB-12");
  expect(about({})).toBe("Test");
});

test("the exercise's fixed lines are not used", () => {
  const played = walk({ rooms: { Hall: {} } });
  expect(played.do("go:moon")).toBe("You can't go that way.\nYou see no way out.");
  expect(played.do("read")).toBe("Say what you want to read.");
});
