// Runs the built command through a pipe, as a user's script would.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished, vi } from "vitest";

export const ROOT = resolve(import.meta.dirname, "../..");
export const COMMAND = join(ROOT, "dist/parlour.cjs");

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  // A game whose terminal has just closed may still be writing there.
  onTestFinished(() => vi.waitFor(() => rmSync(folder, { recursive: true, force: true }), 10_000));
  return folder;
}

/** An environment whose data folder lies in `folder`, so that no test meets real saves. */
export function homeIn(folder) {
  const data = join(folder, "data");
  return { ...process.env, HOME: folder, XDG_DATA_HOME: data, LOCALAPPDATA: data };
}

/** `input` is raw text, or a list of lines. */
export function parlour(
  args,
  { input = "", cwd = scratchFolder(), env = {}, timeout = 120_000 } = {},
) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    input: Array.isArray(input) ? input.map((line) => `${line}\n`).join("") : input,
    cwd,
    env: { ...homeIn(cwd), ...env },
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout,
  });
  return { status, stdout, stderr, lines: stdout.split("\n"), cwd };
}
