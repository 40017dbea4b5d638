// Runs one shell command within limits, and ends every process that it started.
import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { execa, execaSync } from "execa";
import { counted } from "../../common/text.ts";
import type { Run } from "../../marking/check.ts";

const MAX_OUTPUT_BYTES = 1_000_000;
/** The clock that C's `time()` reads may lag by a few milliseconds. */
export const CLOCK_LAG_MS = 20;
/** How long to wait for the pipes to close, in case a process that got away still holds them. */
const PIPE_GRACE_MS = 2000;
const IS_WINDOWS = process.platform === "win32";

/** Sends SIGKILL to a process, or to a process group if `id` is negative. It may be gone already. */
function kill(id: number): void {
  try {
    process.kill(id, "SIGKILL");
  } catch {}
}

/** The processes that work in `folder`, on a system with /proc. They may have left their group. */
function processesIn(folder: string): number[] {
  const ids = existsSync("/proc") ? readdirSync("/proc").map(Number).filter(Boolean) : [];
  return ids.filter((id) => {
    try {
      return `${readlinkSync(`/proc/${id}/cwd`)}/`.startsWith(`${folder}/`);
    } catch {
      return false;
    }
  });
}

function killAll(group: number, folder: string): void {
  const killed = new Set<number>();
  // One may start another just before it dies, so look again until no new one turns up.
  let ids = [-group];
  while (ids.length > 0) {
    for (const id of ids) {
      kill(id);
      killed.add(id);
    }
    ids = processesIn(folder).filter((id) => !killed.has(id));
  }
}

/** For each command that is running, the function that ends it. */
const running = new Set<() => void>();

export function stopAll(): void {
  for (const stop of running) stop();
}

const plain = (bytes: Uint8Array) =>
  stripVTControlCharacters(new TextDecoder().decode(bytes)).replaceAll("\r\n", "\n");

/** The line of a stack trace, or of a compiler's report, that says what went wrong. */
function complaintIn(stderr: string): string | undefined {
  const lines = stderr.split("\n").filter((line) => line.trim());
  const error = lines.findLast((line) => /(?:error|exception)\S{0,40}(?: \S{1,40})?:/i.test(line));
  return (error ?? lines.at(-1))?.trim();
}

export async function runCommand(
  command: string,
  folder: string,
  input: string,
  seconds: number,
): Promise<Run & { status: number | undefined }> {
  const startedIn = Math.floor((Date.now() - CLOCK_LAG_MS) / 1000);
  const child = execa(command, {
    shell: true,
    cwd: folder,
    input,
    encoding: "buffer",
    stripFinalNewline: false,
    maxBuffer: MAX_OUTPUT_BYTES,
    reject: false,
    // That makes it the leader of a process group, which its children join.
    detached: !IS_WINDOWS,
  });
  const pipes = [child.stdin, child.stdout, child.stderr];
  const stop = () => {
    if (!child.pid) return;
    if (IS_WINDOWS) execaSync("taskkill", ["/pid", `${child.pid}`, "/t", "/f"], { reject: false });
    else killAll(child.pid, folder);
  };
  running.add(stop);

  let isLate = false;
  let timer = setTimeout(() => {
    isLate = true;
    stop();
  }, seconds * 1000);
  // execa closes a pipe that has passed its limit, but a program may ignore that.
  for (const pipe of [child.stdout, child.stderr])
    pipe.on("close", () => pipe.readableEnded || stop());
  child.on("exit", () => {
    stop();
    clearTimeout(timer);
    timer = setTimeout(() => pipes.map((pipe) => pipe.destroy()), PIPE_GRACE_MS);
  });
  const { stdout, stderr, exitCode: status, signal, isMaxBuffer } = await child;
  clearTimeout(timer);
  running.delete(stop);

  const second = startedIn === Math.floor(Date.now() / 1000) ? startedIn : undefined;
  const run = { output: plain(stdout), second, status };
  const stoppedBy = isMaxBuffer ? "output" : "time";
  const limit = isMaxBuffer ? `printing ${MAX_OUTPUT_BYTES / 1e6} MB` : counted(seconds, "second");
  if (isMaxBuffer || isLate)
    return { ...run, stoppedBy, failure: `It was stopped after ${limit}.` };
  // A status alone is no crash, since C's `void main` returns any number.
  const complaint = status === 0 ? undefined : (complaintIn(plain(stderr)) ?? signal);
  return { ...run, failure: complaint && `It failed with: ${complaint}` };
}
