// Hints for the shipped worlds give no word before the player has been shown its clue.
import { expect, test } from "vitest";
import { play } from "../../../test/support/small-world.ts";
import { loadWorld } from "../load/load.ts";
import { SHIPPED_WORLDS } from "../load/shipped.ts";
import { adviserFor } from "./hints.ts";

// A command that holds the word, and the text that teaches it.
test.each([
  [
    "erring",
    [
      [/amiss|about answer/i, "MUCH AMISS 4"],
      [/^turn .* west$/i, "the washing is all blowing away from you"],
    ],
  ],
  ["cave", [[/plugh/i, "PLUGH"]]],
])("hints win %s, and lead to each clue before its word", (name, clues) => {
  const world = loadWorld(SHIPPED_WORLDS.get(name));
  const game = play(world, { adviser: adviserFor(world) });
  const turns = [];
  while (!game.state.ending && turns.length < 400) {
    const { command } = game.hint();
    turns.push({ command, reply: game.type(command) });
  }
  expect(game.state.ending).toBe("won");
  for (const [word, clue] of clues) {
    const taught = turns.findIndex(({ reply }) => reply.includes(clue));
    expect(taught, clue).toBeGreaterThanOrEqual(0);
    expect(
      turns.findIndex(({ command }) => word.test(command)),
      clue,
    ).toBeGreaterThan(taught);
  }
});
