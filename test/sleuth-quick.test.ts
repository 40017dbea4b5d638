// `parlour sleuth --quick` and `--hard`, through the built command.
import { expect, test } from "vitest";
import { DECK } from "../src/sleuth/card.ts";
import { dailyHand } from "../src/sleuth/daily.ts";
import { formatSubject } from "../src/sleuth/notation.ts";
import { completeWord } from "../src/terminal/sleuth/quick.ts";
import { inProcess } from "./support/in-process.ts";
import { parlour } from "./support/parlour.ts";

const CARDS = ["1 red hexagon", "2 red hexagon", "3 red hexagon"];
const HAND = ["--hand", CARDS.join()];

const quick = (args, input) => parlour(["sleuth", "--quick", "--echo", ...args], { input });

test("a line is a move, the answers stay in view, and the review follows the usual lines", () => {
  const { stdout } = quick(HAND, ["RED", "2", "hexagon red", "red 4 Hexagon", "help", ...CARDS]);
  expect(stdout).toContain("Score 1> 2\nThe player has 1 cards with number 2.\n");
  expect(stdout).toContain(
    "notebook  quit\n  red=3, number 2=1, red hexagon=3, 4 red hexagon=no\nScore 4> ",
  );
  expect(stdout).toContain(`
Congratulations!
It took you 3 questions and 1 incorrect guesses.
The player's hand was: (1, RED, HEXAGON), (2, RED, HEXAGON), (3, RED, HEXAGON)

Review
You scored 4. Perfect play scores 2 on this hand. Par, its mean over all hands, is 9.92.
`);
});

test("commands and lines that are not moves cost nothing, and quit leaves", () => {
  const input = ["", "purple", "red blue", "hnit", "?", "Hint.", "notebook", "QUIT", "red"];
  const { status, stdout, stderr } = quick(HAND, input);
  expect([status, stderr]).toEqual([0, ""]);
  for (const reply of ['"purple"', "two colours", 'mean "hint"?', 'Type "red".', "41,664 hands"]) {
    expect(stdout).toContain(reply);
  }
  expect(stdout.match(/^Score \d+/gm)).toEqual(Array(8).fill("Score 0"));
});

test("a quick daily is coached only if the coach was used", () => {
  const cards = dailyHand("2026-03-14").map(formatSubject);
  const lastLine = (...lines) =>
    quick(["--daily", "2026-03-14"], [...lines, ...cards]).lines.at(-2);
  expect([lastLine("red"), lastLine("red", "notebook"), lastLine("hint")]).toEqual([
    "❓✅✅✅",
    "With the notebook",
    "Coached, with 1 hint",
  ]);
});

test("Tab finishes a word", () => {
  expect(["r", "2 Yellow rh", "red h", "x"].map(completeWord)).toEqual([
    ["red ", "rhombus "],
    ["2 Yellow rhombus "],
    ["red hexagon "],
    [],
  ]);
});

test("--hard says what its hints and review assume, and shows no luck", () => {
  const opening = "red blue green hexagon circle diamond 1 2 3 hint".split(" ");
  const { stdout } = quick(["--hard"], [...opening, ...DECK.map(formatSubject)]);
  expect(stdout).toContain("red=1, blue=1, green=0, hexagon=0, circle=1, diamond=1");
  expect(stdout).toContain("If the dealer keeps to its rule, you can finish in 6 more points.");
  expect(stdout).toContain("Par is 13, the lowest score that the coach has found.");
  expect(stdout).not.toMatch(/Luck|Perfect|chance/);
});

test("--hard works with the coach's numbered menus", () => {
  const { stdout } = parlour(["sleuth", "--hard", "--coach"], { input: [..."11134"] });
  expect(stdout).toMatch(/1 cards with colour RED\..*18,048 hands remain\..*hard dealer's/s);
});

test.each([[HAND], [["--seed", "1"]], [["--daily"]]])("--hard with %j is refused", async (args) => {
  const stderr = expect.stringContaining("cannot be used with");
  expect(await inProcess(["sleuth", "--hard", ...args])).toMatchObject({
    status: 2,
    stdout: "",
    stderr,
  });
});
