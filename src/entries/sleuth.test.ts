import { expect, test } from "vitest";
import * as sleuth from "./sleuth.ts";

const keysOf = (value) => Object.keys(value).join(" ");

test("the entry's names are kept for good", () => {
  expect(Object.keys(sleuth).sort()).toEqual([
    ...["Card", "Colour", "DECK", "HardDealer", "InputError", "Player", "Shape", "advise"],
    ...["dailyHand", "deal", "notebook", "parseClues", "parseHand", "parseMove", "play", "review"],
    ...["scoreBot", "startGame", "step", "strategy"],
  ]);
});

test("so are the fields of its results", () => {
  const clues = sleuth.parseClues("red=3");
  const [notes, judged] = [sleuth.notebook(clues), sleuth.review(clues)];
  const results = [sleuth.advise(clues), notes, notes.cards[0], judged, judged.moves[0]];
  expect(results.map(keysOf)).toEqual([
    "hands move expected exact answers why",
    "hands cards",
    "card status hands chance",
    "moves score perfectScore par loss luck exact",
    "clue handsBefore handsAfter advised loss lossExact luck luckExact",
  ]);
});
