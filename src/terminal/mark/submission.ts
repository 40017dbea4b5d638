// Turns a folder and a command into a program that can be marked. Every run is in a scratch copy.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { cp, mkdtemp, readFile, realpath, rm, stat, symlink } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { onExit } from "signal-exit";
import { withCommas } from "../../common/text.ts";
import { GivenUp, type Program, type Run } from "../../marking/check.ts";
import { writing } from "../files.ts";
import { CLOCK_LAG_MS, runCommand, stopAll } from "./processes.ts";

export interface Commands {
  run: string;
  build?: string | undefined;
  /** The time limit of one run. */
  seconds: number;
}

const LOG = "gamelog.txt";
const MAX_LOG_BYTES = 1_000_000;
const BUILD_SECONDS = 120;
const MOST_TIMEOUTS = 5;
const OWN_FILES = { files: 5000, megabytes: 100 };
/** These are too large to copy for every run, so the runs share one copy. */
const LIBRARY_FOLDERS = ["node_modules", ".venv", "venv"];
const LIBRARY_FILES = { files: 200_000, megabytes: 2000 };

/** All the submissions share one run on each core. */
const onFreeCore = pLimit(availableParallelism());

/** Gives a filter for `cp` that throws past the limits, and leaves out devices and broken links. */
function within({ files, megabytes }: typeof OWN_FILES): (path: string) => Promise<boolean> {
  let [count, bytes] = [0, 0];
  return async (path) => {
    const found = await stat(path).catch(() => undefined);
    if (!found?.isFile() && !found?.isDirectory()) return false;
    if (found.isFile()) bytes += found.size;
    // The folder itself comes first, and is not counted.
    if (count++ > files) throw new Error(`it holds more than ${withCommas(files)} files`);
    if (bytes > megabytes * 1e6) throw new Error(`it holds more than ${withCommas(megabytes)} MB`);
    return true;
  };
}

/** Copies what links lead to, so that no write can reach the original through one. */
async function copySubmission(folder: string, copy: string, scratch: string): Promise<void> {
  const libraries: [from: string, to: string][] = [];
  const [isAllowed, isAllowedLibrary] = [within(OWN_FILES), within(LIBRARY_FILES)];
  const root = await realpath(folder);
  const filter = (from: string, to: string) => {
    const name = from === root ? "" : basename(from);
    if (LIBRARY_FOLDERS.includes(name)) libraries.push([from, to]);
    // A log from the student's own games would be taken for the result of ours.
    return ![".git", LOG, ...LIBRARY_FOLDERS].includes(name) && isAllowed(from);
  };
  await cp(root, copy, { recursive: true, dereference: true, filter });
  for (const [from, to] of libraries) {
    const source = await realpath(from).catch(() => undefined);
    if (!source) continue;
    const shared = join(await mkdtemp(join(scratch, "library-")), basename(from));
    await cp(source, shared, { recursive: true, verbatimSymlinks: true, filter: isAllowedLibrary });
    await symlink(shared, to, "junction");
  }
}

async function readLog(folder: string): Promise<string | undefined> {
  const path = join(folder, LOG);
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile() || found.size > MAX_LOG_BYTES) return undefined;
  return readFile(path, "utf8").catch(() => undefined);
}

/** Copies and builds the submission. Gives the reason if it can't be run. */
async function prepare(folder: string, copy: string, scratch: string, build?: string) {
  try {
    await copySubmission(folder, copy, scratch);
  } catch (error) {
    return `Its folder can't be copied: ${(error as Error).message}.`;
  }
  if (!build) return undefined;
  const { status, failure } = await runCommand(build, copy, "", BUILD_SECONDS);
  return status === 0 ? undefined : `The build did not succeed. ${failure ?? ""}`.trim();
}

/** Hands `work` the program, and then removes every trace of it, even on Ctrl-C. */
export async function withSubmission<T>(
  folder: string,
  commands: Commands,
  onRun: (runsSoFar: number) => void,
  work: (program: Program) => Promise<T>,
): Promise<T> {
  let scratch = "";
  writing(tmpdir(), () => {
    scratch = realpathSync(mkdtempSync(join(tmpdir(), "parlour-mark-")));
  });
  const tidy = () => {
    try {
      rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A program can leave files that we may not remove. That is no reason to lose the marks.
    }
  };
  const cancelOnExit = onExit(() => {
    stopAll();
    tidy();
  });

  const original = join(scratch, "original");
  const obstacle = await onFreeCore(prepare, folder, original, scratch, commands.build);
  let [runs, timeouts] = [0, 0];

  async function run(input: readonly string[]): Promise<Run> {
    if (obstacle) return { output: "", failure: obstacle };
    if (timeouts >= MOST_TIMEOUTS)
      throw new GivenUp(`It had run out of time ${MOST_TIMEOUTS} times.`);
    const copy = join(scratch, `run-${++runs}`);
    try {
      await cp(original, copy, { recursive: true, verbatimSymlinks: true });
      const typed = input.map((line) => `${line}\n`).join("");
      const result = await runCommand(commands.run, copy, typed, commands.seconds);
      if (result.stoppedBy === "time") timeouts++;
      return { ...result, log: await readLog(copy) };
    } catch (error) {
      return { output: "", failure: `It could not be run: ${(error as Error).message}.` };
    } finally {
      await rm(copy, { recursive: true, force: true }).catch(() => {});
      onRun(runs);
    }
  }

  const started: Promise<Run>[] = [];
  try {
    return await work({
      run(input) {
        const result = onFreeCore(run, input);
        started.push(result);
        return result;
      },
      nextSecond: () => sleep(1000 - (Date.now() % 1000) + 2 * CLOCK_LAG_MS),
    });
  } finally {
    // A check that was skipped may have left a run unfinished.
    await Promise.allSettled(started);
    tidy();
    cancelOnExit();
  }
}
