// Plain Sleuth, from the command and from the library. Every byte of its dialogue is fixed.
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "vite";
import { describe, expect, test } from "vitest";
import { inProcess } from "./support/in-process.ts";
import { parlour, ROOT, scratchFolder } from "./support/parlour.ts";

const HAND = ["--hand", "1 red hexagon, 2 red hexagon, 3 red hexagon"];
const WELCOME = "Welcome to Sleuth!\n";
const TOP = `Would you like to:
1. Ask a question.
2. Guess a card.
Which option would you like? `;
const KINDS = `Which question would you like to ask?
1. How many cards with a certain colour?
2. How many cards with a certain shape?
3. How many cards with a certain number?
4. How many cards with a certain colour and number?
5. How many cards with a certain shape and number?
6. How many cards with a certain colour and shape?
Which option would you like? `;
const COLOUR = `The colour options are:
1. RED
2. BLUE
3. GREEN
4. YELLOW
Which colour do you want? `;
const SHAPE = `The shape options are:
1. HEXAGON
2. CIRCLE
3. DIAMOND
4. RHOMBUS
Which shape do you want? `;
const NUMBER = "Enter a number from 1-4 (inclusive): ";
const GUESS = TOP + COLOUR + SHAPE + NUMBER;
const AGAIN = "That is not an option, try again.\n";

const play = (keys, args = HAND) =>
  parlour(["sleuth", ...args], { input: [...keys.replaceAll(" ", "")] });

describe("the dialogue", () => {
  test.each([
    ["111", COLOUR, "3 cards with colour RED"],
    ["122", SHAPE, "0 cards with shape CIRCLE"],
    ["133", NUMBER, "1 cards with number 3"],
    ["1421", COLOUR + NUMBER, "0 cards with colour BLUE and number 1"],
    ["1513", SHAPE + NUMBER, "1 cards with shape HEXAGON and number 3"],
    ["1641", COLOUR + SHAPE, "0 cards with colour YELLOW and shape HEXAGON"],
  ])("keys %s ask a question", (keys, pickers, answer) => {
    expect(play(keys)).toMatchObject({
      status: 0,
      stderr: "",
      stdout: `${WELCOME}${TOP}${KINDS}${pickers}The player has ${answer}.\n${TOP}`,
    });
  });

  test("a whole game counts repeats, except of a right guess", () => {
    const asked = `${TOP}${KINDS}${COLOUR}The player has 3 cards with colour RED.\n`;
    const wrong = `${GUESS}The player does not have the card (2, YELLOW, DIAMOND).\n`;
    const has = (number) => `${GUESS}The player has the card (${number}, RED, HEXAGON).\n`;
    expect(play("111 111 2432 2432 2113 2113 2111 2112 111").stdout).toBe(
      `${WELCOME}${asked}${asked}${wrong}${wrong}${has(3)}Good guess!
${has(3)}But you already knew that.
${has(1)}Good guess!
${has(2)}Good guess!
Congratulations!
It took you 2 questions and 2 incorrect guesses.
The player's hand was: (3, RED, HEXAGON), (1, RED, HEXAGON), (2, RED, HEXAGON)
`,
    );
  });

  test("a bad reply shows the same menu again, and earlier choices stand", () => {
    const twice = (menu) => menu + AGAIN + menu;
    expect(play("31 74 51 02").stdout).toBe(
      `${WELCOME}${[TOP, KINDS, COLOUR, NUMBER].map(twice).join("")}` +
        `The player has 1 cards with colour RED and number 2.\n${TOP}`,
    );
  });

  test("only a listed number is an option", () => {
    const input = ["", "constructor", "__proto__", "length", "1.0", "01", "+1", "1 1", "quit"];
    expect(parlour(["sleuth"], { input }).stdout).toBe(
      WELCOME + (TOP + AGAIN).repeat(input.length) + TOP,
    );
  });

  test("spaces, CRLF and a last line with no end change nothing", () => {
    const { stdout } = parlour(["sleuth", ...HAND], { input: " 1 \r\n\t1\r\n1" });
    expect(stdout).toBe(play("111").stdout);
  });

  test("--echo shows each reply", () => {
    expect(play("12", [...HAND, "--echo"]).stdout).toBe(`${WELCOME}${TOP}1\n${KINDS}2\n${SHAPE}\n`);
  });
});

describe("options", () => {
  test("a seed keeps giving the same hand", () => {
    const everyCard = [..."1234"].flatMap((colour) =>
      [..."1234"].flatMap((shape) => [..."1234"].map((number) => `2${colour}${shape}${number}`)),
    );
    expect(play(everyCard.join(""), ["--seed", "1"]).lines.at(-2)).toMatchInlineSnapshot(
      `"The player's hand was: (3, GREEN, HEXAGON), (2, GREEN, RHOMBUS), (4, YELLOW, HEXAGON)"`,
    );
  });

  test.each([
    [["--hand", "1 red hexagon, 2 red hexagon"], "3 cards, not 2"],
    [["--hand", "1 red circle, 1 red circle, 2 red circle"], "(1, RED, CIRCLE) more than once"],
    [["--hand", "1 pink circle, 1 red circle, 2 red circle"], '"pink"'],
    [["--hand", ""], "3 cards, not 0"],
    [[...HAND, "--seed", "1"], "cannot be used with"],
    [["--json"], "unknown option"],
  ])("%j is refused", async (args, cause) => {
    const stderr = expect.stringContaining(cause);
    expect(await inProcess(["sleuth", ...args])).toMatchObject({ status: 2, stdout: "", stderr });
  });
});

test("the library bundles for a browser, and plays there through a dialogue", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/parlour-games"), "junction");
  const entry = join(folder, "game.js");
  writeFileSync(entry, 'export * from "parlour-games/sleuth";');
  const lib = { entry, name: "sleuth", formats: ["iife"] };
  const options = { root: folder, configFile: false, logLevel: "silent" };
  const [{ output }] = await build({ ...options, build: { lib, write: false } });
  expect(output[0].code).not.toMatch(/readline|stdin/);

  // A new context has none of Node's globals.
  const sleuth = runInNewContext(`${output[0].code}; sleuth`, { TextEncoder, structuredClone });
  const said = [];
  const replies = [..."111"];
  const dialogue = { say: (line) => said.push(line), ask: async () => replies.shift() ?? null };
  await sleuth.play(new sleuth.HardDealer(), dialogue);
  expect(said).toContain("The player has 1 cards with colour RED.");
  await expect(sleuth.play(new sleuth.HardDealer())).rejects.toThrow("needs a dialogue");
});

test("in Node, play(player) alone uses the terminal", () => {
  const program = `import { deal, play, Player } from "parlour-games/sleuth";
    await play(new Player(deal("7")));`;
  const options = { cwd: ROOT, input: "1\n1\n1\n", encoding: "utf8" };
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", program], options)).toBe(
    `${WELCOME}${TOP}${KINDS}${COLOUR}The player has 0 cards with colour RED.\n${TOP}`,
  );
});
