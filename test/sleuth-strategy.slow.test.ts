// `parlour sleuth strategy --json`: its tree is played against every hand.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { Player } from "../src/sleuth/player.ts";
import { startGame, step } from "../src/sleuth/state.ts";
import { COMMAND, parlour } from "./support/parlour.ts";
import { HANDS } from "./support/sleuth.ts";

test("its tree plays all 41,664 hands by the real rules for 413,122, and 15 at worst", () => {
  const tree = JSON.parse(parlour(["sleuth", "strategy", "--json"]).stdout);
  const unused = new Set();
  const list = (node) => unused.add(node) && Object.values(node.then).forEach(list);
  list(tree);

  const scores = HANDS.map((hand) => {
    const player = new Player(hand);
    let [node, state] = [tree, startGame()];
    while (node !== undefined) {
      unused.delete(node);
      const { then, ...move } = node;
      const next = step(player, state, move);
      [node, state] = [then[next.event.answer], next.state];
    }
    return state.isOver ? state.score : Infinity;
  });
  expect({
    hands: scores.length,
    total: scores.reduce((a, b) => a + b),
    worst: scores.reduce((a, b) => Math.max(a, b)),
    unused: unused.size,
  }).toEqual({ hands: 41_664, total: 413_122, worst: 15, unused: 0 });
});

test("a reader that leaves early is no fault", async () => {
  const child = spawn(process.execPath, [COMMAND, "sleuth", "strategy", "--json"]);
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: [] });
});
