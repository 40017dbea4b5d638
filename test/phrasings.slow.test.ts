// Lines that a model wrote as a new player would, from the story alone. Each file has the steps of a
// win after ">", other ways to type a step after "+", and lines that should change nothing after "-".
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadWorld } from "../src/adventure/load/load.ts";
import { isSameState } from "../src/adventure/parser/trial.ts";
import { Game } from "../src/adventure/play/game.ts";
import { History } from "../src/adventure/play/history.ts";

const read = (file) => readFileSync(`test/fixtures/${file}`, "utf8");

/** A line that fails may still take a turn, so timers are left out. */
const isSame = (one, other) => isSameState({ ...one, timers: other.timers }, other);

/** A game that has just played `command` after `actions`, so that its pronouns are set. */
function gameAfter(world, actions, command) {
  const history = new History(world);
  for (const action of actions) history.play(action);
  const game = new Game(world, { history });
  game.send(command);
  return game;
}

test.each([
  ["observatory-1", "games/observatory", 159],
  ["observatory-2", "games/observatory", 153],
  ["white-house", "classics/white-house", 168],
  ["adventureland", "classics/adventureland", 352],
])("%s: a line does its step or nothing", (name, file, least) => {
  const world = loadWorld(read(`${file}.yaml`));
  const steps = read(`phrasings/${name}.txt`).split(/^> /m).slice(1);
  const understood = [];
  let [actions, last] = [[], ""];
  for (const [command, ...lines] of steps.map((step) => step.trim().split("\n"))) {
    const game = gameAfter(world, actions, last);
    const [before, played] = [game.history.state, [...game.history.actions]];
    const reply = game.send(command);
    for (const line of lines) {
      const other = gameAfter(world, actions, last);
      const text = other.send(line.slice(2));
      const isStep = line.startsWith("+") && isSame(other.history.state, game.history.state);
      const isIdle = isSame(other.history.state, before);
      expect.soft(isStep || isIdle, line).toBe(true);
      if (isStep && (!isIdle || text.includes(reply))) understood.push(line);
    }
    [actions, last] = [played, command];
  }
  expect(understood.length).toBeGreaterThanOrEqual(least);
});
