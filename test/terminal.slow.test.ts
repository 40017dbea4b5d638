// Each way of leaving or stopping a game, in each kind of terminal.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parlour, scratchFolder } from "./support/parlour.ts";
import { hasScript, openTerminal, PARLOUR, SHELL_PROMPT } from "./support/pseudo-terminal.ts";

const [CTRL_C, CTRL_D, CTRL_Z, BACKSPACE] = ["\x03", "\x04", "\x1a", "\x7f"];
/** Like npm, it waits for the game, and is stopped only if its whole job is. */
const WITH_A_PARENT = `sh -c '${PARLOUR} "$@"; exit' sh`;

async function afterOneMove(env = {}) {
  const cwd = scratchFolder();
  const terminal = await openTerminal(cwd, env);
  await terminal.type(`${PARLOUR} adventure 2> errors.txt\n`, /Exits:[\s\S]*> /);
  await terminal.type("kitchen\n", /Guest Room[\s\S]*> /);
  const kept = () => parlour(["adventure"], { cwd, input: ["restore unfinished"] }).stdout;
  return { ...terminal, cwd, kept };
}

describe.runIf(hasScript)("in a pseudo-terminal", () => {
  test.each(["xterm", "dumb"])("closing a window of type %s keeps the game", async (TERM) => {
    const { close, cwd, kept } = await afterOneMove({ TERM });
    close();
    const errors = () => readFileSync(join(cwd, "errors.txt"), "utf8");
    await expect.poll(errors, { timeout: 30_000 }).toContain("Your game is kept");
    expect(kept()).toContain("after 1 action");
    // A later run has come and gone, so a crash on the way out would have been written by now.
    expect(errors()).toMatch(/^Your game is kept.*\n$/);
  });

  test.each([
    ["xterm", CTRL_C],
    ["xterm", CTRL_D],
    ["dumb", CTRL_C],
    ["dumb", CTRL_D],
  ])("with TERM=%s, %j keeps the game", async (TERM, key) => {
    const { type, kept } = await afterOneMove({ TERM });
    await type(key, SHELL_PROMPT);
    expect(kept()).toContain("after 1 action");
  });

  test.each([
    ["an adventure", `${PARLOUR} adventure`, "> ", "kitchen\n", "Kitchen"],
    ["an adventure under a parent", `${WITH_A_PARENT} adventure`, "> ", "kitchen\n", "Kitchen"],
    ["Sleuth", `${PARLOUR} sleuth`, "Ctrl-C quits", "1\n", /colou?r/i],
    ["the menu", PARLOUR, "Which game? ", "9\n", "Type a number"],
  ])("%s goes on after Ctrl-Z and fg", async (_, command, opening, line, reply) => {
    const { type } = await openTerminal(scratchFolder());
    // Readline moves the cursor to column 1, writes the prompt, and then places the cursor after it.
    const prompt = /\[(?!1G)\d+G$/;
    expect(await type(`${command}\n`, prompt)).toContain(opening);
    await type(CTRL_Z, /Stopped[\s\S]*shell\$ /);
    await type("fg\n", prompt);
    await type(line, reply);
    await type(CTRL_C, SHELL_PROMPT);
  });

  test("with TERM=dumb, Backspace rubs out", async () => {
    const { type } = await afterOneMove({ TERM: "dumb" });
    await type(`take forx${BACKSPACE}k\n`, "You pick up the Fork.");
    await type(CTRL_D, SHELL_PROMPT);
  });
});
