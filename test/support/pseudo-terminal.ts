// A shell in a real pseudo-terminal, lent by util-linux's `script` where there is one.
import { spawn, spawnSync } from "node:child_process";
import { expect, onTestFinished } from "vitest";
import { COMMAND, homeIn } from "./parlour.ts";

export const hasScript = `${spawnSync("script", ["--version"]).stdout}`.includes("util-linux");

export const PARLOUR = `"${process.execPath}" "${COMMAND}"`;
export const SHELL_PROMPT = "shell$ ";

export async function openTerminal(cwd, env = {}) {
  const window = spawn("script", ["-qec", "stty cols 200; exec bash --norc -i", "/dev/null"], {
    cwd,
    env: { ...homeIn(cwd), SHELL: "/bin/bash", HISTFILE: "", TERM: "xterm", ...env },
  });
  // The system hangs up a terminal when its other end closes, as it does with a window.
  const close = () => void window.kill("SIGKILL");
  onTestFinished(close);
  let screen = "";
  window.stdout.setEncoding("utf8").on("data", (text) => {
    screen += text;
  });
  /** Types `keys`, and waits until what then appears holds `reply`. Gives all that appeared. */
  async function type(keys, reply) {
    screen = "";
    window.stdin.write(keys);
    await expect.poll(() => screen, { timeout: 30_000, interval: 10 }).toMatch(reply);
    return screen;
  }
  await type("PS1=shell'$ '\n", SHELL_PROMPT);
  return { type, close };
}
