// The coach, the daily hand and `hint`, through the built command.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { dailyHand } from "../src/sleuth/daily.ts";
import { parseClues } from "../src/sleuth/notation.ts";
import { notebook } from "../src/sleuth/notebook.ts";
import { review } from "../src/sleuth/review.ts";
import { notebookGrid, reviewTable } from "../src/terminal/sleuth/tables.ts";
import { inProcess } from "./support/in-process.ts";
import { parlour, scratchFolder } from "./support/parlour.ts";
import { keysToGuess } from "./support/sleuth.ts";

const HAND = ["--hand", "1 red hexagon, 2 red hexagon, 3 red hexagon"];

const sleuth = (args, keys = "", env = {}) =>
  parlour(["sleuth", ...args], { input: [...keys.replaceAll(" ", "")], env });

describe("hint", async () => {
  const hint = async (...args) =>
    JSON.parse((await inProcess(["sleuth", "hint", "--json", ...args])).stdout);

  test("its JSON keeps its fields", async () => {
    expect(await hint("--after", "Circle RED = 3")).toEqual({
      hands: 4,
      move: { guess: { colour: "RED", shape: "CIRCLE", number: expect.any(Number) } },
      expected: 0.75,
      exact: true,
      answers: [
        { answer: 0, hands: 1 },
        { answer: 1, hands: 3 },
      ],
      why: expect.stringContaining("75.0%"),
    });
  });

  test("clues may be quoted, bare, repeated or absent", async () => {
    const quoted = await hint("--after", "red=1, blue circle=2");
    expect(await hint("--after", "red=1,", "blue", "circle=2")).toEqual(quoted);
    expect(await hint("--after", "red=1", "--after", "blue circle=2")).toEqual(quoted);
    expect([(await hint()).hands, (await hint("--after", "")).hands]).toEqual([41_664, 41_664]);
  });

  test("a finished game has no move", async () => {
    const after = ["--after", "1 red circle=1, 2 red circle=1, 3 red circle=1"];
    expect(await hint(...after)).toMatchObject({ hands: 1, move: null, expected: 0, exact: true });
    expect(sleuth(["hint", ...after]).stdout).toBe("All three cards are found.\n");
  });
});

describe("--coach", async () => {
  test("it adds a notebook, hints and a review, and none of them scores", () => {
    const { stdout, lines } = sleuth(["--coach", ...HAND], "44 111 1611 2111 34 2112 2113");
    expect(stdout).toContain("2. Guess a card.\n3. Look at the notebook.\n4. Take a hint.\n");
    expect(stdout).toContain("\n3 hands remain.\n");
    expect(stdout).toContain("\nHEXAGON  found  66.7%  66.7%  66.7%    HEXAGON      -      -");
    expect(lines).toContain("It took you 2 questions and 0 incorrect guesses.");
    expect(stdout).toMatch(/^1\. ask red: 3 +41,664 → 560 +0\.00 +\+3\.26$/m);
    expect(stdout).toMatch(
      /^You scored 2\. Perfect play scores \d+ on this hand\. Par, .* is 9\.92\.$/m,
    );
    expect(lines.at(-2)).toBe("Hints used: 2.");
  });

  test("a hint is the same whatever the hand", () => {
    const [first, second] = ["1", "2"].map((seed) => sleuth(["--coach", "--seed", seed], "34"));
    expect(first.stdout).toContain("Ask how many cards have");
    expect(first.stdout).toBe(second.stdout);
  });

  test("a game that is left has no review", () => {
    const { status, stderr, stdout } = sleuth(["--coach", "--daily", "--echo"], "111");
    expect([status, stderr, /Review|To share/.test(stdout)]).toEqual([0, "", false]);
  });

  test.each([40, 80])("the grid and the table fit %i columns", (width) => {
    const clues = parseClues(`4 yellow hexagon=0,${"4 yellow diamond=0,".repeat(10)}`);
    const lines = [
      ...notebookGrid(notebook(clues).cards, width),
      ...reviewTable(review(clues).moves, width),
    ];
    expect(lines.filter((line) => line.length > width)).toEqual([]);
  });

  test("a plain game loads none of the solver", () => {
    const loadsBook = (args) => {
      const folder = scratchFolder();
      sleuth(args, "111", { NODE_V8_COVERAGE: folder });
      const { result } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), "utf8"));
      return result
        .filter(({ url }) => url.startsWith("file:"))
        .some(({ url }) => readFileSync(new URL(url), "utf8").includes("413122"));
    };
    expect([[], ["--daily"], ["--coach"]].map(loadsBook)).toEqual([false, false, true]);
  });
});

describe("--daily", () => {
  test("it ends with a result to share", () => {
    const keys = `111${dailyHand("2026-03-14").map(keysToGuess).join("")}`;
    const share = "\nTo share:\nParlour Sleuth 2026-03-14: score 1 (par 9.92)\n❓✅✅✅\n";
    const shared = (...args) => sleuth(["--daily", "2026-3-14", ...args], keys).stdout;
    expect(shared().slice(-share.length)).toBe(share);
    expect(shared("--coach").split("Hints used: 0.\n")[1]).toBe(share);
  });

  test("today is the player's own date", () => {
    // These zones are 26 hours apart, so they never share a date.
    const [east, west] = ["Etc/GMT-14", "Etc/GMT+12"].map(
      (TZ) =>
        /^The daily hand for (\d{4}-\d\d-\d\d)\./.exec(sleuth(["--daily"], "", { TZ }).stdout)[1],
    );
    expect(east > west).toBe(true);
  });
});

test.each([
  [["hint", "--json", "--after", "red=2, 1=1, blue=2, red=0"], 'Clue 3, "blue=2"'],
  [["hint", "--after", "purple=1"], '"purple"'],
  [["hint", "red=1"], "--after"],
  [["hint", "--seed", "1"], '--seed does not apply to "parlour sleuth hint"'],
  [["--coach", "strategy"], 'It is for "parlour sleuth".'],
  [["--daily", "--seed", "1"], "cannot be used with"],
  [["--daily", ...HAND], "cannot be used with"],
  [["--daily", "14/03/2026"], "year-month-day"],
  [["--hand", "1", "red", "circle"], "in quotes"],
  [["coach"], 'Did you mean "--coach"?'],
  [["hnit"], 'Did you mean "hint"?'],
])("%j is refused", async (args, cause) => {
  const stderr = expect.stringContaining(cause);
  expect(await inProcess(["sleuth", ...args])).toMatchObject({ status: 2, stdout: "", stderr });
});
