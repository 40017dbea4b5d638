// No unfinished game is lost, however it is left.
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { play, smallWorld } from "../../../test/support/small-world.ts";
import { WriteError } from "../../common/write-error.ts";
import { memoryStore, Saves } from "./saves.ts";
import { Autosave, openFirst, unfinishedGames } from "./unfinished.ts";

const hall = (item = "Key", { flag = "dug", intro = "Hello." } = {}) =>
  smallWorld({
    intro,
    rooms: {
      Hall: { items: item, exits: "Pit", actions: { jump: { lose: "Ouch." } } },
      Pit: { exits: "Hall", actions: { dig: { set: flag }, pray: { win: "Amen." } } },
    },
    items: { [item]: {} },
  });

const EDITIONS = [hall(), hall("Gem"), hall("Key", { intro: "Hi." })];
const [FIRST, RENAMED, REWORDED] = EDITIONS;

// Each reading of the clock is a second after the last, unless a test stops it.
let tick: number;
beforeEach(() => {
  let now = 0;
  tick = 1000;
  vi.spyOn(Date.prototype, "toISOString").mockImplementation(() => {
    now += tick;
    return new Date(now).toUTCString();
  });
});
afterEach(() => vi.restoreAllMocks());

/** A sitting at a terminal. To kill it, just stop using it. */
function sit(store, { world = FIRST, goOn = false, file = "a" } = {}) {
  const saves = new Saves(store, { name: file, exists: () => true });
  const opened = goOn ? openFirst(saves, world, unfinishedGames(saves)) : undefined;
  const autosave = new Autosave(saves);
  const game = play(world, { saves, autosave, history: opened?.history });
  return Object.assign(game, { notes: opened?.notes, close: () => autosave.leave(game.history) });
}

function sitAndClose(store, line, options = {}) {
  const game = sit(store, options);
  game.type(line);
  game.close();
}

/** The count of each record, least first. */
const counts = (store) =>
  new Saves(store)
    .list()
    .flatMap(({ isRecord, save }) => (isRecord ? save.state.count : []))
    .sort((a, b) => a - b);

test("a game is kept as it is played, so a crash loses nothing", () => {
  const store = memoryStore();
  sit(store).type("take key", "pit", "look", "undo");
  expect([counts(store), sit(store, { goOn: true }).carried()]).toEqual([[2], ["Key"]]);
});

test("two windows keep two games, even when both took up the same one", () => {
  const store = memoryStore();
  sitAndClose(store, "look");
  const windows = [sit(store, { goOn: true }), sit(store, { goOn: true })];
  windows[0].type("pit");
  windows[1].type("take key. pit");
  for (const each of windows) each.close();
  expect(counts(store)).toEqual([2, 3]);
});

test.each([1000, 0])("two windows that close at once on the same moves keep them", (gap) => {
  tick = gap;
  const store = memoryStore();
  const removed = [];
  // Each window decides what to remove before the other has removed anything.
  const windows = [1, 2].map(() => sit({ ...store, remove: (slot) => removed.push(slot) }));
  for (const each of windows) each.type("pit. dig");
  for (const each of windows) each.close();
  removed.forEach(store.remove);
  expect(counts(store)).toEqual([2]);
});

test.each(["restart", "restore"])("the game that %s left is there after quitting", (command) => {
  const store = memoryStore();
  sitAndClose(store, `look. save. take key. pit. ${command}. quit`);
  const game = sit(store);
  const [, name] = /(unfinished \w+): Pit, 3 actions/.exec(game.type("saves"));
  expect(game.type(`restore ${name}`)).toContain("after 3 actions");
});

test("a game that no longer fits outlasts any number of short ones, and says why it waits", () => {
  const store = memoryStore();
  sitAndClose(store, `take key${". look".repeat(11)}`);
  const why = /"unfinished \w+" is still kept, but it can't go on\..*there is no item "Key"/;
  expect(() => sit(store, { world: RENAMED, goOn: true })).toThrow(why);
  for (const line of ["look", "i", "pit", "take gem", "jump", "go nowhere"]) {
    sitAndClose(store, line, { world: RENAMED });
  }
  const game = sit(store);
  expect(game.type("saves")).toContain('"saves all" lists 2 more.');
  const [, name] = /(unfinished \w+): Hall, 12 actions/.exec(game.type("saves all"));
  expect(game.type(`restore ${name}`)).toContain("after 12 actions");
});

test("the latest game that fits is opened, and a later one that does not is mentioned", () => {
  const store = memoryStore();
  for (const line of ["i. i. i", "pit. look", "take key"]) sitAndClose(store, line);
  expect(sit(store, { world: REWORDED, goOn: true })).toMatchObject({ count: 1, notes: [] });
  expect(sit(store, { world: RENAMED }).type("restore unfinished")).toMatch(
    /after 2 actions\.\n.*no item "Key"/,
  );
});

test("a game goes on when an edit changes only what the player can't see, and says so", () => {
  const store = memoryStore();
  sitAndClose(store, "pit. dig");
  const game = sit(store, { world: hall("Key", { flag: "holed" }), goOn: true });
  expect([[...game.state.flags], game.notes]).toEqual([
    ["holed"],
    [expect.stringContaining("The world has changed")],
  ]);
});

test("a record goes when another continues it, when it is won, or when it is deleted", () => {
  const store = memoryStore();
  sitAndClose(store, "look. pit");
  sitAndClose(store, "dig", { goOn: true });
  sitAndClose(store, "i");
  expect(counts(store)).toEqual([1, 3]);
  sitAndClose(store, "look. pit. dig. pray");
  expect(counts(store)).toEqual([1]);
  sitAndClose(store, `saves delete ${store.slots()[0]}`);
  expect(store.slots()).toEqual([]);
});

test("a game that passes through another's moves and takes them back leaves it be", () => {
  const store = memoryStore();
  sitAndClose(store, "pit. dig");
  const game = sit(store);
  game.type("pit. dig. look", "undo. undo. undo", "i");
  game.close();
  expect(counts(store)).toEqual([1, 2]);
});

test("a copy of a file goes on with the original's game, and leaves the original its own", () => {
  const store = memoryStore();
  sitAndClose(store, "pit");
  sitAndClose(store, "dig", { file: "copy", goOn: true });
  expect(["a", "copy"].map((file) => sit(store, { file, goOn: true }).count)).toEqual([1, 2]);
});

test("a save is never taken for a record, nor written over one", () => {
  const store = memoryStore();
  sitAndClose(store, "pit. save unfinished business. pray");
  sitAndClose(store, "look");
  const [save, record] = store.slots();
  expect(save).toBe("unfinished business");
  expect(sit(store).type(`save ${record}`)).toContain("Choose another name.");
});

test("`save unfinished` keeps a game that would not be kept", () => {
  const store = memoryStore();
  play(FIRST, { saves: new Saves(store) }).type("pit. save unfinished");
  expect(sit(store, { goOn: true }).count).toBe(1);
});

test("a game that can't be kept says so once, and is kept as soon as it can be", () => {
  const store = memoryStore();
  const write = vi.spyOn(store, "write").mockImplementation(() => {
    throw new WriteError("The disk is full.");
  });
  const game = sit(store);
  expect(game.type("look")).toContain("This game is not being kept. The disk is full.");
  expect(game.type("look")).not.toContain("kept");
  write.mockRestore();
  expect([game.close(), counts(store)]).toEqual([undefined, [2]]);
});

test("a record that will not last removes none that it continues", () => {
  const store = memoryStore();
  sitAndClose(store, "look");
  const write = (texts) => store.write(texts) ?? "Only in memory.";
  sitAndClose({ ...store, write }, "look", { goOn: true });
  expect(counts(store)).toEqual([1, 2]);
});

test("after any sittings, every game that was left unfinished can be got back", () => {
  const MOVES = ["pit", "hall", "take", "dig", "look", "jump", "pit. pray", "undo", "save"];
  const LEAVING = ["restart", "restore", "restore unfinished"];
  const steps = fc.array(
    fc.record({
      window: fc.nat(2),
      what: fc.constantFrom(...MOVES, ...MOVES, ...LEAVING, "close", "kill", "edit"),
      goOn: fc.boolean(),
    }),
    { minLength: 30, maxLength: 60 },
  );
  const movesOf = ({ history }) =>
    history.actions.map((each) => `${JSON.stringify(each)};`).join("");

  fc.assert(
    fc.property(steps, (sittings) => {
      const store = memoryStore();
      const [windows, left] = [[], []];
      let edition = 0;
      const leave = (game) => left.push({ moves: movesOf(game), status: game.status });
      const open = (goOn) => {
        try {
          return sit(store, { world: EDITIONS[edition], goOn });
        } catch (error) {
          expect(error.name).toBe("InputError");
          return sit(store, { world: EDITIONS[edition] });
        }
      };
      for (const { window, what, goOn } of sittings) {
        if (what === "edit") {
          edition = (edition + 1) % EDITIONS.length;
          continue;
        }
        windows[window] ??= open(goOn);
        const game = windows[window];
        const [history, moves] = [game.history, movesOf(game)];
        if (what !== "close") game.type(what === "kill" ? "exits" : what);
        if (game.history !== history) left.push({ moves });
        if (what === "close" || what === "kill" || game.status === "won") {
          leave(game);
          if (what !== "kill") game.close();
          windows[window] = undefined;
        }
      }
      for (const game of windows) if (game) leave(game);

      // This does only what a player can: list the games, and restore each in some edition.
      const names = play(FIRST, { saves: new Saves(store) })
        .type("saves all")
        .match(/unfinished \w+/g);
      const reachable = (names ?? []).flatMap((name) =>
        EDITIONS.map((world) => {
          const game = play(world, { saves: new Saves(store) });
          game.type(`restore ${name}`);
          return movesOf(game);
        }),
      );
      const won = left.flatMap(({ moves, status }) => (status === "won" ? moves : []));
      const isHeld = ({ moves }) =>
        ["", ...reachable, ...won].some((each) => each.startsWith(moves));
      expect(left.filter((game) => !isHeld(game))).toEqual([]);
    }),
    { numRuns: 40 },
  );
});
