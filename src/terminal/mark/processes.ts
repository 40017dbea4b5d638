// Runs one shell command within limits, and ends every process that it started.
import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { execa, execaSync } from "execa";
import { onExit } from "signal-exit";
import { counted } from "../../common/text.ts";

export const MAX_OUTPUT_BYTES = 1_000_000;
/** The clock that C's `time()` reads may lag by a few milliseconds. */
export const CLOCK_LAG_MS = 20;
const IS_WINDOWS = process.platform === "win32";

/** For work on a process or a file that may be gone already, or may not be ours to touch. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Kills the processes that work in `folder`, on a system with /proc, whatever their group. */
export function killProcessesIn(folder: string, killed: number[] = []): void {
  const ids = existsSync("/proc") ? readdirSync("/proc").map(Number).filter(Boolean) : [];
  const isInside = (id: number) => `${readlinkSync(`/proc/${id}/cwd`)}/`.startsWith(`${folder}/`);
  const found = ids.filter((id) => !killed.includes(id) && attempt(() => isInside(id)));
  for (const id of found) attempt(() => process.kill(id, "SIGKILL"));
  // One may start another just before it dies.
  if (found.length > 0) killProcessesIn(folder, [...killed, ...found]);
}

const plain = (bytes: Uint8Array) =>
  stripVTControlCharacters(new TextDecoder().decode(bytes)).replaceAll("\r\n", "\n");

/** The line of a stack trace, or of a compiler's report, that says what went wrong. */
function complaintIn(stderr: string): string | undefined {
  const lines = stderr.split("\n").filter((line) => line.trim());
  const error = lines.findLast((line) => /(?:error|exception)\S{0,40}(?: \S{1,40})?:/i.test(line));
  return (error ?? lines.at(-1))?.trim();
}

export async function runCommand(command: string, cwd: string, input: string, seconds: number) {
  const startedIn = Math.floor((Date.now() - CLOCK_LAG_MS) / 1000);
  const child = execa(command, {
    shell: true,
    cwd,
    input,
    encoding: "buffer",
    stripFinalNewline: false,
    maxBuffer: MAX_OUTPUT_BYTES,
    reject: false,
    // That makes it the leader of a process group, which its children join.
    detached: !IS_WINDOWS,
  });
  function stop(): void {
    const { pid } = child;
    if (pid && IS_WINDOWS) attempt(() => execaSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]));
    else if (pid) attempt(() => process.kill(-pid, "SIGKILL"));
    killProcessesIn(cwd);
  }
  const cancelOnExit = onExit(stop);
  child.on("exit", stop);
  // execa closes a pipe that has passed its limit, but a program may ignore that.
  const pipes = [child.stdout, child.stderr];
  for (const pipe of pipes) pipe.on("close", () => pipe.readableEnded || stop());
  let isOutOfTime = false;
  const timer = setTimeout(() => {
    isOutOfTime = true;
    stop();
    // A process that got away may still hold them.
    for (const pipe of [child.stdin, ...pipes]) pipe.destroy();
  }, seconds * 1000);
  const { stdout, stderr, exitCode, signal, isMaxBuffer } = await child;
  clearTimeout(timer);
  cancelOnExit();

  // A status alone is no crash, since C's `void main` returns any number.
  const complaint = exitCode === 0 ? undefined : (complaintIn(plain(stderr)) ?? signal);
  let failure = complaint && `It failed with: ${complaint}`;
  if (isOutOfTime) failure = `It was stopped after ${counted(seconds, "second")}.`;
  if (isMaxBuffer) failure = `It was stopped after printing ${MAX_OUTPUT_BYTES / 1e6} MB.`;
  const second = startedIn === Math.floor(Date.now() / 1000) ? startedIn : undefined;
  return { output: plain(stdout), exitCode, failure, isOutOfTime, second };
}
