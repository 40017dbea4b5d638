import { expect, test, vi } from "vitest";
import { homeIn, scratchFolder } from "../../../test/support/parlour.ts";
import { play } from "../../../test/support/small-world.ts";
import { keepGame } from "./kept-game.ts";
import { openSaves } from "./save-folder.ts";

test("keeping a game replaces its own past, but moves a different game aside", () => {
  for (const [name, value] of Object.entries(homeIn(scratchFolder()))) vi.stubEnv(name, value);
  const [first, second] = [play({ rooms: { Hall: {} } }), play({ rooms: { Hall: {} } })];
  const saves = openSaves(first.world);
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

/** Leaves a different game of each length in turn, and gives the length of each game kept. */
function leave(...lengths) {
  for (const [name, value] of Object.entries(homeIn(scratchFolder()))) vi.stubEnv(name, value);
  const games = lengths.map(() => play({ rooms: { Hall: {} } }));
  const saves = openSaves(games[0].world);
  games.forEach((game, at) => {
    game.type(`go room${at}`, ...Array(lengths[at] - 1).fill("look"));
    keepGame(saves, game.history);
  });
  const countIn = (name) => JSON.parse(saves.read(name)).state.count;
  return Object.fromEntries(saves.names().map((name) => [name, countIn(name)]));
}

test("short games never displace a long one", () => {
  expect(leave(40, 1, 4)).toEqual({ unfinished: 40, "unfinished short": 4 });
});

test("five earlier games are kept, and then the shortest gives way", () => {
  const { unfinished, ...earlier } = leave(40, 7, 5, 8, 9, 6, 10);
  expect([unfinished, Object.values(earlier).sort((a, b) => a - b)]).toEqual([
    10,
    [6, 7, 8, 9, 40],
  ]);
});
