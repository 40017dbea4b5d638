// Lines that version 1.0.0 accepted still mean the same actions. The fixture was recorded with that
// version: each world's walkthrough, and before each step some random lines, indented, with their
// actions. Lines that it refused are left out, and so is `drop X in Y`, which it misread.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { play } from "../../../test/support/small-world.ts";
import { loadWorld } from "../load/load.ts";
import { SHIPPED_WORLDS } from "../load/shipped.ts";

const fixture = readFileSync("test/fixtures/parsed-1.0.0.txt", "utf8");
const recordings = fixture
  .split(/^# /m)
  .slice(1)
  .map((text) => text.trimEnd().split("\n"));

test.each(recordings.map(([name, ...lines]) => ({ name, lines })))("$name", ({ name, lines }) => {
  const game = play(loadWorld(SHIPPED_WORLDS.get(name)));
  const now = lines.map((line) => {
    const [typed] = line.split(" => ");
    game.type(typed);
    if (typed === line) return line;
    const actions = game.played.map(({ action }) => Object.values(action).join("/"));
    for (const _ of actions) game.history.undo();
    return `${typed} => ${actions.join("; ")}`;
  });
  expect(now).toEqual(lines);
  expect(game.state.ending).toBe("won");
});
