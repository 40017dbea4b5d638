import { expect, test } from "vitest";
import { SHIPPED_WORLDS } from "../../adventure/load/shipped.ts";
import { STARTER_WORLD as GARDEN } from "../../adventure/load/starter.ts";
import { isMendedFrom } from "./mended.ts";

const hut = (room, description, start = room) =>
  `title: Mine\nstart: ${start}\nrooms:\n  ${room}:\n    description: ${description}\n`;
const slip = GARDEN.replace("to: Shed", "to: Shd");
const asJson = (start) =>
  JSON.stringify({ title: "A", start, rooms: { Hall: { description: "B" } } });

test.each([
  ["a misspelt name", GARDEN, slip],
  ["tabs for spaces", GARDEN, GARDEN.replaceAll("  ", "\t")],
  ["a misspelt title key", GARDEN, GARDEN.replace("title:", "titel:")],
  ["a title that needed quotes", 'title: "A: B"\nstart: C', "title: A: B\nstart: C"],
  ["a word changed and more written", `${GARDEN.replace("Long", "Wet")}\n# A new wing`, slip],
  ["a slip in a tiny world", hut("Hall", "Bare."), hut("Hall", "Bare.", "Hal")],
  ["a slip in one line of JSON", asJson("Hall").replace("{", "{\n"), asJson("Hal")],
  ["an empty file", GARDEN, ""],
])("a file is its broken self, mended, after %s", (_, text, broken) => {
  expect(isMendedFrom(text, broken, 1)).toBe(true);
});

test.each([
  ["another world", SHIPPED_WORLDS.get("cloak"), slip],
  ["the same text under another title", GARDEN.replace("Walled Garden", "Garden"), slip],
  ["another author's copy", `author: Bo\n${GARDEN}`, `author: Al\n${slip}`],
  [
    "other prose under one title",
    GARDEN,
    slip.replace(/Long grass.*/, `Mud, ${hut("A b c d e f g h i j k", "l")}`),
  ],
  ["a tiny world of one title", hut("Cave", "Very dark."), hut("Hall", "Bare boards.", "Hal")],
  ["a file that was no world at all", GARDEN, "Eggs, milk, bread"],
])("%s is no mended file", (_, text, broken) => {
  expect(isMendedFrom(text, broken, 1)).toBe(false);
});
