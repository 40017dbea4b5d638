import { expect, test, vi } from "vitest";
import { homeIn, scratchFolder } from "../../../test/support/parlour.ts";
import { play } from "../../../test/support/small-world.ts";
import { keepGame } from "./kept-game.ts";
import { SaveFolder } from "./save-folder.ts";

test("keeping a game replaces its own past, but moves a different game aside", () => {
  for (const [name, value] of Object.entries(homeIn(scratchFolder()))) vi.stubEnv(name, value);
  const [first, second] = [play({ rooms: { Hall: {} } }), play({ rooms: { Hall: {} } })];
  const saves = new SaveFolder(first.world);
  for (const line of ["look", "take"]) {
    first.type(line);
    keepGame(saves, first.history);
  }
  expect(saves.names()).toEqual(["unfinished"]);

  second.type("i");
  keepGame(saves, second.history);
  const countIn = (name) => JSON.parse(saves.read(name)).state.count;
  expect(["unfinished", "unfinished before"].map(countIn)).toEqual([1, 2]);
});
