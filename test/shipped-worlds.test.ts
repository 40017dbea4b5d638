// The worlds that come with Parlour, played to their ends through the built command.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parlour, ROOT } from "./support/parlour.ts";

const WINS = { house: 7, cloak: 5, erring: 86 };

const walkthrough = (name) => readFileSync(join(ROOT, `test/walkthroughs/${name}.txt`), "utf8");
const play = (world, input) => parlour(["adventure", world, "--echo"], { input });

test("every shipped world has a walkthrough", () => {
  const files = Object.keys(WINS).map((name) => `${name}.yaml`);
  expect(readdirSync(join(ROOT, "worlds")).sort()).toEqual(files.sort());
});

test.each(Object.entries(WINS))("%s loads cleanly and is won in %i actions", (world, count) => {
  const { status, stderr, lines } = play(world, walkthrough(world));
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(lines).toContain(`You won in ${count} actions.`);
});

test("in cloak, two actions in the dark lose the game", () => {
  const { lines } = play("cloak", walkthrough("cloak-lost"));
  expect(lines).toContain('The word is "lost".');
  expect(lines).toContain("You have lost.");
});

test("in cloak, one action in the dark is forgiven", () => {
  const { lines } = play("cloak", `south\nlook\nnorth\n${walkthrough("cloak")}`);
  expect(lines).toContain("You won in 8 actions.");
});

test("the cloak can be put down only in the cloakroom", () => {
  const { stdout } = play("cloak", ["drop cloak", "hang cloak", "south"]);
  expect(stdout).toContain("That is what cloakrooms are for.");
  expect(stdout).toContain("It is utterly dark");
});
