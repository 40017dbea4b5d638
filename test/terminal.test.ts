// What people do to a game in a terminal's window, other than play it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parlour, scratchFolder } from "./support/parlour.ts";
import { hasScript, openTerminal, PARLOUR, SHELL_PROMPT } from "./support/pseudo-terminal.ts";

const [CTRL_C, CTRL_Z] = ["\x03", "\x1a"];

describe.runIf(hasScript)("in a pseudo-terminal", () => {
  test("two windows that close at once keep both games, and so does kill -9", async () => {
    const cwd = scratchFolder();
    const windows = await Promise.all(
      ["kitchen", "library", "bedroom"].map(async (room) => {
        const window = await openTerminal(cwd);
        await window.type(
          `sh -c 'echo $$ > ${room}.pid; exec ${PARLOUR} adventure 2>> errors.txt'\n`,
          /Exits:/,
        );
        await window.type(`${room}\n`, /Exits:/);
        return window;
      }),
    );
    process.kill(Number(readFileSync(join(cwd, "bedroom.pid"), "utf8")), "SIGKILL");
    for (const { close } of windows) close();
    const errors = () => readFileSync(join(cwd, "errors.txt"), "utf8");
    await expect.poll(errors, { timeout: 30_000 }).toMatch(/game is kept.*game is kept/s);
    const { stdout } = parlour(["adventure"], { cwd, input: ["saves"] });
    for (const room of ["Kitchen", "Library", "Bedroom"])
      expect(stdout).toContain(`${room}, 1 action`);
  });

  test("the game that restart left is offered, goes on, and is gone once it is won", async () => {
    const cwd = scratchFolder();
    const { type } = await openTerminal(cwd);
    await type(`${PARLOUR} adventure\n`, /Exits:.*> /s);
    await type(CTRL_Z, /Stopped[\s\S]*shell\$ /);
    await type("fg\n", /> /);
    await type("library. holodeck. take key. restart\n", /game that you left/);
    await type(CTRL_C, SHELL_PROMPT);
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
