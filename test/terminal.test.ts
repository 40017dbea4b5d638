// What people do to a game in a terminal's window, other than play it.
import { readFileSync, writeFileSync } from "node:fs";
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
  });

  test("with TERM=dumb, Backspace rubs out", async () => {
    const { type } = await afterOneMove({ TERM: "dumb" });
    await type(`take forx${BACKSPACE}k\n`, "You pick up the Fork.");
  });

  test("two windows that close at once keep both games, and so does kill -9", async () => {
    const cwd = scratchFolder();
    const windows = await Promise.all(
      ["kitchen", "library", "bedroom"].map(async (room) => {
        const window = await openTerminal(cwd);
        await window.type(`sh -c 'echo $$ > ${room}.pid; exec ${PARLOUR} adventure'\n`, /Exits:/);
        await window.type(`${room}\n`, /Exits:/);
        return window;
      }),
    );
    process.kill(Number(readFileSync(join(cwd, "bedroom.pid"), "utf8")), "SIGKILL");
    for (const { close } of windows) close();
    const { stdout } = parlour(["adventure"], { cwd, input: ["saves"] });
    for (const room of ["Kitchen", "Library", "Bedroom"])
      expect(stdout).toContain(`${room}, 1 action`);
  });

  test("the game that restart left is offered, goes on, and is gone once it is won", async () => {
    const cwd = scratchFolder();
    const { type } = await openTerminal(cwd);
    await type(`${PARLOUR} adventure\n`, /Exits:/);
    await type("library. holodeck. take key. restart. quit\n", SHELL_PROMPT);
    await type(`${PARLOUR} adventure\n`, /restore unfinished.*Exits:/s);
    await type("restore unfinished. library. study. bedroom. unlock\n", /won in 7.*shell\$ /s);
    expect(parlour(["adventure"], { cwd, input: ["saves"] }).stdout).toContain("no saved games");
  });
});

test.skipIf(process.platform === "win32")("no name or seed sends control characters", () => {
  const cwd = scratchFolder();
  const name = "a\x1b[2J\x07\x9b31m\u202e";
  writeFileSync(join(cwd, `${name}.txt`), "title: [");
  for (const args of [
    ["world", "new", `${name}.yaml`],
    ["world", "map", `${name}.yaml`, "--out", `${name}.svg`],
    ["world", "check", `${name}.txt`],
    ["race", "simulate", "--races", "1", "--seed", name],
    ["race", "simulate", "--races", "1", "--seed", name, "--json"],
  ]) {
    const { stdout, stderr } = parlour(args, { cwd });
    expect(stdout + stderr).toContain("[2J");
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  }
});
