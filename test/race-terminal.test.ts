// The animation on a real pseudo-terminal, lent by util-linux's `script` where there is one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { COMMAND } from "./support/parlour.ts";
import { hasScript } from "./support/pseudo-terminal.ts";

const [HIDE_CURSOR, SHOW_CURSOR] = ["\x1b[?25l", "\x1b[?25h"];

/** Runs the command between two readings of the terminal's modes. `key` follows the first frame. */
async function watch(args, { key = "", env = {} } = {}) {
  const command = `"${process.execPath}" "${COMMAND}" ${args}`;
  const line = `stty cols 60 rows 20; stty -g; ${command}; echo "status $?"; stty -g`;
  const child = spawn("script", ["-qec", line, "/dev/null"], {
    env: { PATH: process.env.PATH, SHELL: "/bin/sh", TERM: "xterm", ...env },
  });
  let screen = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    if (key && !screen.includes("Turn") && (screen + text).includes("Turn")) child.stdin.write(key);
    screen += text;
  });
  await once(child, "close");
  const lines = screen.trim().split("\r\n");
  expect(lines.at(-1)).toBe(lines[0]);
  expect(screen.lastIndexOf(SHOW_CURSOR)).toBeGreaterThanOrEqual(screen.lastIndexOf(HIDE_CURSOR));
  return { screen, frames: screen.split("Turn").length - 1 };
}

describe.runIf(hasScript)("the terminal is left as it was found", () => {
  test("after a race is watched to its end", async () => {
    const { screen, frames } = await watch("race --distance 10 --seed 1");
    expect(frames).toBeGreaterThan(1);
    expect(screen).toMatch(/★.*wins the race.*status 0/s);
  });

  test("after a key skips both of the marathon's races", async () => {
    const { screen } = await watch("marathon --seed 1", { key: " " });
    expect(screen).toMatch(/167 turns.*17 turns.*status 0/s);
    expect(screen.split("167 turns")[1]).not.toContain("any key skips");
  });

  test("after Ctrl-C, which ends it without a word", async () => {
    const { screen } = await watch("marathon", { key: "\x03" });
    expect(screen).toContain("status 130");
    expect(screen).not.toMatch(/wins|Error/);
  });

  test.each([
    ["race", { NO_COLOR: "1" }, 1],
    ["race --no-animation", {}, 0],
    ["race --json", {}, 0],
  ])("by %s with %j, which sends no escape codes", async (args, env, pictures) => {
    const { screen, frames } = await watch(args, { env });
    expect([screen.includes("\x1b"), frames]).toEqual([false, pictures]);
  });
});
