import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadWorld } from "../load/load.ts";
import { startGame } from "./start-game.ts";
import { warnerFor } from "./warnings.ts";

const fixture = (name) => readFileSync(`test/fixtures/${name}.yaml`, "utf8");

function warningAfter(text, line) {
  const game = startGame(loadWorld(text));
  game.send(line);
  return warnerFor(game.world)(game.history);
}

test("a warning comes with the fatal move, and counts the moves since", () => {
  const text = fixture("worlds/eaten-bribe");
  expect(warningAfter(text, "take fish")).toBeUndefined();
  expect(warningAfter(text, "take fish. eat fish")).toEqual({
    text: 'This game can no longer be won. "undo" takes that move back.',
    undos: 1,
  });
  expect(warningAfter(text, "take fish. eat fish. look. look").undos).toBe(3);
});

test("a large game gets its warnings from the relaxation", () => {
  const text = fixture("classics/adventureland");
  expect(warningAfter(text, "e. s. w. take fruit")).toBeUndefined();
  expect(warningAfter(text, "e. s. w. take fruit. eat fruit").undos).toBe(1);
});

test("there is none in a world that can't be won, or that gives no hints", () => {
  expect(warningAfter(fixture("worlds/key-behind-its-door"), "look")).toBeUndefined();
  const text = `${fixture("classics/adventureland").replace("show: {", "show: { hints: false,")}`;
  expect(warningAfter(text, "e. s. w. take fruit. eat fruit")).toBeUndefined();
});
