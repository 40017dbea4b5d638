import { expect, test } from "vitest";
import { loadWorld } from "../load/load.ts";
import { debugLines } from "./debug.ts";
import { Game } from "./game.ts";

const world = loadWorld(`format: 2
title: T
start: Hall
counters: { rings: 2 }
rooms:
  Hall:
    description: Bare.
    items: [Bell, Box]
    actions:
      hum: Mm.
      jump: { once: true, go: Pit }
  Pit:
    description: Deep.
    enter: { set: fallen, start: flood }
items:
  Box: { description: Tin., is: closed, holds: [Coin] }
  Coin: { description: Gold. }
  Bell:
    description: Brass.
    fixed: true
    actions:
      ring:
        - { if: { flag: fallen }, say: Never. }
        - { with: Box, add: { rings: 5 }, make: { Box: open }, move: { Coin: here }, score: 3 }
timers:
  flood:
    turns: 1
    then: { lose: Glug. }
`);

function linesFor(line) {
  const lines = [];
  new Game(world, { onStep: (step) => lines.push(...debugLines(world, step)) }).send(line);
  return lines;
}

test("an outcome's line is given with what really changed", () => {
  expect(linesFor("ring bell. ring bell")).toEqual([
    "[line 24] place of Coin: Box → Hall; state of Box: closed → open; counter rings: 0 → 2; score: 0 → 3",
    "[line 24] fired, and changed nothing",
  ]);
});

test("each outcome of a chain has only its own changes", () => {
  expect(linesFor("jump. wait")).toEqual([
    "[line 11] player: Hall → Pit; once: it will not fire again",
    "[line 14] flag fallen: clear → set; timer flood: stopped → 1",
    expect.stringMatching(/^\[line 2[67]\] timer flood ran out$/),
    "[line 28] game: playing → lost",
  ]);
});

test("plain text has a line, a usual effect has none, and undo repeats nothing", () => {
  expect(linesFor("open box. hum. undo")).toEqual(["[line 10] fired, and changed nothing"]);
});
