import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadWorld } from "../load/load.ts";
import { SHIPPED_WORLDS } from "../load/shipped.ts";
import { checkWorld } from "./walkthrough.ts";

const cloak = loadWorld(SHIPPED_WORLDS.get("cloak"));
const classic = (file) => readFileSync(`test/fixtures/classics/${file}`, "utf8");

test("a known win stands in for one that the planner can't find", () => {
  const world = loadWorld(classic("adventureland.yaml"));
  const options = { budget: 600_000, walkthrough: classic("adventureland-win.txt") };
  const report = checkWorld(world, options);
  expect([report.verdict, report.walkthrough.length <= 150]).toEqual(["soft-lock", true]);
});

test.each([
  [["w", "drop cloak", "e. s", "read message"]],
  ["# The way in\r\nw\r\n\r\nxyzzy\r\ndrop cloak\r\ne\r\ns\r\nread message\r\nquit"],
  ["Foyer\n> w\nCloakroom\n>drop cloak\n> e\n> s\n> read message\nYou won."],
])("%j wins", (walkthrough) => {
  expect(checkWorld(cloak, { walkthrough }).walkthrough).toHaveLength(5);
});

test.each([
  ["w\nscore\n\ndrop cloack hat\ne\ns", /first fails at line 4, "drop cloack hat"/],
  ["> w\ntext\n> w", /first fails at line 3, "w"/],
  ["w\ndrop cloak", /goes on after its last, line 2/],
  ["s\nlook\nlook\nn. w. drop cloak. e. s\nread message\nlook", /loses the game at line 5/],
  ["\n", /has no commands/],
  [[1], /a text, or a list/],
])("%j is refused", (walkthrough, message) => {
  expect(() => checkWorld(cloak, { walkthrough })).toThrow(message);
});
