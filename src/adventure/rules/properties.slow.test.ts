// What must hold after any play, in the shipped worlds and in random ones.
import fc from "fast-check";
import { expect, test } from "vitest";
import { randomWorld } from "../../../test/support/random-world.ts";
import { play } from "../../../test/support/small-world.ts";
import { InputError } from "../../common/input-error.ts";
import { loadWorld } from "../load/load.ts";
import { SHIPPED_WORLDS } from "../load/shipped.ts";
import { commandFor } from "../parser/phrase.ts";
import { makeSave, parseSave } from "../play/save-file.ts";
import { itemsInReach } from "./scope.ts";

const shipped = [...SHIPPED_WORLDS.values()].map((text) => loadWorld(text));
const worlds = fc.oneof(fc.constantFrom(...shipped), fc.noShrink(fc.nat(10_000)).map(randomWorld));
const choices = fc.array(fc.noBias(fc.nat()), { maxLength: 40, size: "max" });

/** Lines that have a fair chance of doing something. */
function likelyLines({ world, state }) {
  const room = world.map.room(state.room);
  const items = itemsInReach(world, state);
  const uses = ({ actions }, name) =>
    [...actions].flatMap(([verb, outcomes]) =>
      outcomes.map(
        ({ with: second, about }) =>
          `${verb} ${name} ${second ? `on ${second}` : (about?.[0] ?? "")}`,
      ),
    );
  return [
    ...["look", "i", "go nowhere", "read"],
    ...room.exits.flatMap(({ to, way }) => [`go ${to ?? way}`, `${way ?? to}`]),
    ...uses(room, ""),
    ...items.flatMap((item) => [
      `take ${item.name}`,
      `drop ${item.name}`,
      `x ${item.name}`,
      ...uses(item, item.name),
    ]),
  ];
}

/** Plays one action, unless the game has ended. */
function act(game, choice) {
  const lines = likelyLines(game);
  game.type(lines[choice % lines.length]);
  while (game.question) game.type("1");
}

function playedOut(world, picks) {
  const game = play(world);
  for (const choice of picks) act(game, choice);
  return game;
}

const asSeen = (game) => [makeSave(game.history), game.type("map"), game.type("help")];

test("undo reverses any action", () => {
  fc.assert(
    fc.property(worlds, choices, (world, picks) => {
      const game = play(world);
      for (const choice of picks) {
        const [state, seen] = [game.state, asSeen(game)];
        act(game, choice);
        if (game.state === state) continue;
        // A line may take implicit steps first, and each is an action of its own.
        for (let left = game.state.count - state.count; left > 0; left--) game.type("undo");
        expect([game.state, asSeen(game)]).toEqual([state, seen]);
        act(game, choice);
      }
    }),
    { numRuns: 60 },
  );
});

test("save then restore changes nothing, whatever is played between", () => {
  fc.assert(
    fc.property(worlds, choices, choices, (world, before, between) => {
      const game = playedOut(world, before);
      const [states, seen] = [[...game.history.states], asSeen(game)];
      game.type("save");
      for (const choice of between) act(game, choice);
      expect(game.type("restore")).toContain("Restored");
      expect([[...game.history.states], asSeen(game)]).toEqual([states, seen]);
    }),
    { numRuns: 60 },
  );
});

test("every action that was typed can be spelled out, and typed again", () => {
  fc.assert(
    fc.property(worlds, choices, (world, picks) => {
      const { history } = playedOut(world, picks);
      const again = play(world);
      for (const action of history.actions) {
        const line = commandFor(world, again.state, action);
        if (action.kind === "miss" && !line) again.history.play(action);
        else again.type(line);
      }
      expect(again.state).toEqual(history.state);
    }),
  );
});

test("fuzz: no line crashes a game, or sends a control character", () => {
  const known = fc.constantFrom(
    ..."take drop all it go exit look at with on to about and then use again undo restart".split(
      " ",
    ),
    ..."save restore saves map help the . , ? 1 2 n key cloak hook fork hat map talk give".split(
      " ",
    ),
    ..."constructor __proto__ toString ../x \u001b[2J İ ß 。".split(" "),
  );
  const word = fc.oneof(
    { arbitrary: known, weight: 5 },
    fc.string({ unit: "binary", maxLength: 5 }),
  );
  const line = fc.array(word, { maxLength: 7 }).map((words) => words.join(" "));
  fc.assert(
    fc.property(fc.constantFrom(...shipped), fc.array(line, { size: "medium" }), (world, lines) => {
      const game = play(world);
      for (const each of lines) {
        expect(game.complete(each).filter((done) => !done.startsWith(each))).toEqual([]);
        expect(game.type(each)).not.toMatch(/(?![\n\t])\p{Cc}/u);
      }
      expect(parseSave(world, makeSave(game.history)).state).toEqual(game.state);
    }),
    { numRuns: 200 },
  );
});

test("fuzz: a damaged save is refused in words, or else is a real game", () => {
  const spoil = (value, path, junk) => {
    const keys = Object.keys(value ?? {});
    if (typeof value !== "object" || keys.length === 0 || path.length === 0) return junk;
    const key = keys[path[0] % keys.length];
    value[key] = spoil(value[key], path.slice(1), junk);
    return value;
  };
  const junk = fc.oneof(
    fc.jsonValue(),
    fc.constantFrom("constructor", "__proto__", "Key", "go", "verb"),
  );
  const damage = fc.tuple(
    fc.array(fc.nat(), { maxLength: 4 }),
    junk,
    fc.option(fc.nat(), { freq: 2 }),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...shipped),
      choices,
      damage,
      (world, picks, [path, value, cut]) => {
        const save = JSON.parse(makeSave(playedOut(world, picks).history));
        const text = JSON.stringify(spoil(save, path, value));
        try {
          const history = parseSave(world, cut === null ? text : text.slice(0, cut % text.length));
          expect(history.state.count).toBe(history.actions.length);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      },
    ),
    { numRuns: 300 },
  );
});
