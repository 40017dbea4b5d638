import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { longLine } from "../../../bench/generated-worlds.js";
import { loadWorld } from "../load/load.ts";
import { SHIPPED_WORLDS } from "../load/shipped.ts";
import { startGame } from "./start-game.ts";

const start = (text) => startGame(loadWorld(text));

function statusAfterHints(game) {
  while (game.status === "playing") game.send(game.hint().command);
  return game.status;
}

test.each([
  "classics/adventureland",
  "classics/white-house",
  "games/observatory",
  "games/manor-30",
])("hints win %s", (path) => {
  expect(statusAfterHints(start(readFileSync(`test/fixtures/${path}.yaml`, "utf8")))).toBe("won");
});

test("with the cave's lamp too low, the undos that a hint asks for lead to a win", () => {
  const game = start(SHIPPED_WORLDS.get("cave"));
  game.send("in. take lamp. turn on lamp");
  while (game.count < 322) game.send("wait");
  const { kind, undos } = game.hint();
  expect([kind, undos < 20]).toEqual(["lost", true]);
  for (let undone = 0; undone < undos; undone++) game.send("undo");
  expect(statusAfterHints(game)).toBe("won");
});

test("a line of 3,000 rooms has hints", () => {
  expect(start(longLine(3000)).hint().kind).toBe("plan");
});

test("past its budget, a hint says that it does not know", () => {
  const actions = { tick: { add: { n: 1 } }, stop: { if: { atLeast: { n: 1e9 } }, win: "Ah." } };
  const rooms = {
    Hall: { description: "A hall.", exits: ["Pit"], actions: { rest: { win: "Ah." } } },
    Pit: { description: "A pit.", actions },
  };
  const game = start(
    JSON.stringify({ title: "Endless", start: "Hall", counters: { n: 1e9 }, rooms }),
  );
  expect(game.send("go pit. hint")).toMatch(/too many possibilities.* 1 undo will take you back/);
});
