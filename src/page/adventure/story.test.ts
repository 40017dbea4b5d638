// The page's sittings, without a browser: tabs, reloads, edits and copies of one world.
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { smallWorld } from "../../../test/support/small-world.ts";
import { Game } from "../../adventure/play/game.ts";
import { forget, namesIn } from "../shell/storage.ts";
import { storedSaves } from "./stored-saves.ts";
import { Story } from "./story.ts";

const EDITIONS = [
  ["Key", "Hello."],
  ["Gem", "Hello."],
  ["Key", "Hi."],
].map(([item, intro]) => ({
  text: item + intro,
  world: smallWorld({
    intro,
    rooms: {
      Hall: { items: item, exits: "Pit" },
      Pit: { exits: "Hall", actions: { pray: { win: "Amen." } } },
    },
    items: { [item]: {} },
  }),
}));

/** As in a browser, the keys of the storage are its own properties. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

afterEach(() => vi.unstubAllGlobals());

const movesOf = ({ history }) => history.actions.map((each) => `${JSON.stringify(each)};`).join("");

test("after any sittings in the page, every game that was left can be got back", () => {
  vi.stubGlobal("localStorage", new FakeStorage());
  vi.stubGlobal("navigator", {});
  const LINES = ["pit", "hall", "take", "look", "pit. pray", "undo", "save", "help"];
  const LEAVING = ["restart", "restore", "restore unfinished"];
  const steps = fc.array(
    fc.record({
      tab: fc.nat(2),
      what: fc.constantFrom(...LINES, ...LINES, ...LEAVING, "reload", "edit"),
    }),
    { minLength: 20, maxLength: 40 },
  );
  fc.assert(
    fc.property(steps, (sittings) => {
      namesIn("").forEach(forget);
      // Two tabs show one file, and the third a copy.
      const files = ["/game.html", "/game.html", "/copy.html"];
      const [tabs, left, won, inPlay] = [[], [], [], {}];
      let edition = 0;
      for (const { tab, what } of sittings) {
        const gameKey = files[tab];
        if (what === "edit") edition = (edition + 1) % EDITIONS.length;
        if (what === "edit" || what === "reload") {
          tabs[tab] = undefined;
          continue;
        }
        const playable = tabs[tab]?.playable ?? { ...EDITIONS[edition], gameKey };
        const story = tabs[tab]?.story.isStale === false ? tabs[tab].story : new Story(playable);
        tabs[tab] = { playable, story };
        const [history, moves] = [story.game.history, movesOf(story.game)];
        if (moves !== inPlay[gameKey]) left.push(inPlay[gameKey] ?? "");
        story.send(what);
        if (story.game.history !== history) left.push(moves);
        if (story.game.status === "won") won.push(movesOf(story.game));
        inPlay[gameKey] = movesOf(story.game);
        expect(new Story(playable).turns).toEqual(story.turns);
      }

      const saves = storedSaves("Test", "/game.html");
      const names = new Game(EDITIONS[0].world, { saves })
        .send("saves all")
        .match(/unfinished \w+/g);
      const reachable = (names ?? []).flatMap((name) =>
        EDITIONS.map(({ world }) => {
          const game = new Game(world, { saves });
          game.send(`restore ${name}`);
          return movesOf(game);
        }),
      );
      const isHeld = (moves) => ["", ...reachable, ...won].some((each) => each.startsWith(moves));
      expect([...left, ...Object.values(inPlay)].filter((moves) => !isHeld(moves))).toEqual([]);
    }),
    { numRuns: 20 },
  );
});

test("heeding a warning about a restored game goes back to the game that was left, and no further", () => {
  vi.stubGlobal("localStorage", new FakeStorage());
  vi.stubGlobal("navigator", {});
  const story = new Story({ ...EDITIONS[0], gameKey: "game/warned" });
  for (const line of ["take. pit. save lost. restart", "pit. hall. pit", "restore lost"])
    story.send(line);
  story.tellWarning({ text: "Lost.", undos: 2 });
  story.heedWarning();
  expect([story.game.count, story.undos]).toEqual([3, 0]);
});
