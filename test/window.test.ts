// The menu and Sleuth in a terminal's window.
import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { dailyHand } from "../src/sleuth/daily.ts";
import { scratchFolder } from "./support/parlour.ts";
import { hasScript, openTerminal, PARLOUR, SHELL_PROMPT } from "./support/pseudo-terminal.ts";
import { keysToGuess } from "./support/sleuth.ts";

describe.runIf(hasScript)("in a pseudo-terminal", () => {
  test("lines pasted at the menu reach the game, and so does half a line", async () => {
    const { type } = await openTerminal(scratchFolder());
    await type(`${PARLOUR}\n`, "Which game? ");
    await type("4\nred\nblue\ngre", /colour RED\..*colour BLUE\..*Score 2> .*gre/s);
    await type("en\n", "colour GREEN.");
  });

  test("a coached game fits 40 columns, so that the window splits no word", async () => {
    const { type } = await openTerminal(scratchFolder());
    const keys = `1611 3 4 2444 ${dailyHand("2026-03-14").map(keysToGuess).join("")}`;
    await type("stty cols 40\n", SHELL_PROMPT);
    await type(`${PARLOUR} sleuth --coach --daily 2026-03-14\n`, "Which option");
    const screen = await type(keys.replace(/(\d) ?/g, "$1\n"), /Coached, with 1 hint/);
    // The keys arrive all at once, so no line end follows a prompt.
    const lines = stripVTControlCharacters(screen).split(/\r\n|(?<=\? |\): )/);
    expect(lines).toContain("Review");
    expect(lines.filter((line) => line.length > 40)).toEqual([]);
  });
});
