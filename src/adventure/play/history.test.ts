// Earlier states and saved games, both of which are found again by replaying.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { play } from "../../../test/support/small-world.ts";
import { walk } from "../../../test/support/walk.ts";
import { loadWorld } from "../load/load.ts";
import { SHIPPED_WORLDS } from "../load/shipped.ts";
import { makeSave, parseSave } from "./save-file.ts";

const keys = (changes = {}) => ({
  inventory: "Pen",
  rooms: { Hall: { items: ["Box", "Tin"], exits: { to: "Yard", back: true } }, Yard: {} },
  items: { Pen: {}, Box: { is: "closed", holds: [] }, Tin: { holds: [] } },
  timers: { fuse: { turns: 10_000, running: true } },
  every: { if: { in: { Pen: "Box" } }, score: 1 },
  ...changes,
});

test("every earlier state is as it was, after any mix of actions, undos and looks back", () => {
  const ACTIONS = [
    "go:Yard",
    "open:Box",
    "go:Hall",
    "put:Pen:Box",
    "take:Pen",
    "close:Box",
    "wait",
  ];
  const rounds = fc.array(fc.tuple(fc.nat(300), fc.nat(200), fc.nat()), { maxLength: 6 });
  fc.assert(
    fc.property(rounds, (counts) => {
      const played = walk(keys());
      const { history } = played;
      const states = [history.state];
      for (const [plays, undos, pick] of counts) {
        for (let at = 0; at < plays; at++) {
          played.do(ACTIONS[(at + pick) % ACTIONS.length]);
          states.push(history.state);
        }
        expect(history.states.at(pick % states.length)).toEqual(states[pick % states.length]);
        for (let at = 0; at < undos && history.undo(); at++) states.pop();
        expect([history.state, history.states.at(-1)]).toEqual([states.at(-1), states.at(-1)]);
        const lastVisits = new Map(states.map((state) => [state.room, state]));
        expect(history.lastVisits).toEqual([...lastVisits.values()]);
      }
      expect([...history.states]).toEqual(states);
      expect(history.states.at(states.length)).toBeUndefined();
    }),
    { numRuns: 20, seed: 1 },
  );
});

test("a restore can be undone, however many actions have been played and undone since", () => {
  const game = play({ rooms: { Hall: {} } });
  game.type("look", "save", "look", "look", "restore");
  game.type(...Array(200).fill("look"), ...Array(200).fill("undo"));
  expect([game.type("undo"), game.state.count]).toEqual([expect.stringContaining("restore"), 3]);
});

test("a game of format 2 is saved whole, and a change to its rules is noticed", () => {
  const played = walk(keys());
  played.do("open:Box", "put:Pen:Box", "go:Yard");
  const save = makeSave(played.history);
  expect(JSON.parse(save).format).toBe(1);
  expect(parseSave(played.world, save).state).toEqual(played.state);
  for (const changes of [
    { timers: { fuse: { turns: 50, running: true } } },
    { every: { if: { at: "Yard" }, make: { Box: "closed" } } },
    { every: { if: { at: "Yard" }, move: { Pen: "Tin" } } },
  ]) {
    expect(() => parseSave(walk(keys(changes)).world, save)).toThrow("lead somewhere else");
  }
});

test.each(["house", "cloak", "erring"])("a game of %s saved by version 1.0.0 opens", (name) => {
  const save = readFileSync(`test/fixtures/played-1.0.0/${name}.json`, "utf8");
  const history = parseSave(loadWorld(SHIPPED_WORLDS.get(name)), save);
  const [again, original] = [makeSave(history), save].map((text) => JSON.parse(text));
  for (const { state } of [again, original]) state.moved.sort();
  expect(again).toEqual(original);
});
