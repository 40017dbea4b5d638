import { describe, expect, test } from "vitest";
import { actionsOf, farm, manor } from "../../../test/support/parser.ts";
import { play } from "../../../test/support/small-world.ts";

describe("leaving", () => {
  test.each([
    [["n"], "The End"],
    [["go north", "south"], "Hall"],
    [["the end"], "The End"],
    [["go to end"], "The End"],
    [["play room"], "Play Room"],
    [["guest"], "Guest Room"],
    [["now and then"], "Now and Then"],
    [["exit", "the guest room."], "Guest Room"],
    [["go room", "2"], "Guest Room"],
    [["n.s then play room, then hall. n"], "The End"],
  ])("%j leads to %s", (lines, room) => {
    const game = manor();
    game.type(...lines);
    expect(game.state.room).toBe(room);
  });

  test("a wrong direction is no invalid room, where the world has directions", () => {
    expect(manor().type("e")).toMatch(/^You can't go that way\./);
  });
});

test.each(["upstairs", "go upstairs", "inn"])("%s takes the exit that it plainly means", (line) => {
  const game = play({
    rooms: { Green: { items: "Village", exits: { to: "Inn Yard", way: "up" } }, "Inn Yard": {} },
    items: { Village: { fixed: true, listed: false, words: "inn" } },
  });
  game.type(line);
  expect(game.state.room).toBe("Inn Yard");
});

test.each([
  ["follow the lane east", "Green"],
  ["follow the lane", "Yard"],
  ["go inside", "Yard"],
])("where a room has its own `follow` and no way in, %s leads to the %s", (line, room) => {
  const exits = [
    { to: "Green", way: "east" },
    { to: "Taproom", way: "west" },
  ];
  const game = play({
    rooms: { Yard: { exits, actions: { follow: "Which way?" } }, Green: {}, Taproom: {} },
  });
  game.type(line);
  expect(game.state.room).toBe(room);
});

describe("travel", () => {
  test("it takes an action a step, by the exits that are known", () => {
    expect(actionsOf(farm(), "s. s. s", "travel well house")).toBe(
      "go Gorge, go Valley, go Road, go Well House",
    );
    expect(actionsOf(farm(), "s. s", "travel to the lamp")).toBe("go Valley, go Road");
    expect(farm().type("travel beach")).toMatch(/^You know of no place called "beach"/);
  });

  test("it stops when something happens, and so does the line", () => {
    const game = farm();
    expect(game.type("take food. s. s. s", "travel road. look")).toContain("A gull");
    expect([game.state.room, game.played.length]).toEqual(["Gorge", 1]);
    game.type("again");
    expect(game.state.room).toBe("Road");
  });

  test("a strict world keeps its fixed line for `go`, and points to what works", () => {
    expect(farm().type("s", "go back")).toBe(
      'Invalid Room: back -> Room not found\nType "back" to return the way you came.',
    );
    expect(farm().type("s. s", "go road")).toBe(
      'Invalid Room: road -> Room not found\nType "travel road" to walk there.',
    );
  });
});

test("a door is known by its flag, however deep that lies in the exit's condition", () => {
  const needs = { at: "Hall", any: [{ flag: "ajar" }, { flag: "forced" }] };
  const game = play({
    rooms: {
      Hall: {
        items: "Hatch",
        exits: [
          { to: "Yard", way: "north", if: needs },
          { to: "Attic", way: "east" },
        ],
      },
      Yard: {},
      Attic: { enter: { set: "forced" } },
    },
    items: { Hatch: { fixed: true, actions: { open: { set: "ajar" } } } },
  });
  game.type("open hatch", "go through hatch");
  expect(game.state.room).toBe("Yard");
});
