// Turns a folder and a command into a program that can be marked. Every run is in a scratch copy.
import { mkdtempSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { onExit } from "signal-exit";
import { GivenUp, type Program, type Run } from "../../marking/check.ts";
import { reading } from "../files.ts";
import { copyFolder, LOG, quickCopier } from "./copies.ts";
import {
  attempt,
  CLOCK_LAG_MS,
  killProcessesIn,
  MAX_OUTPUT_BYTES,
  runCommand,
} from "./processes.ts";

/** `seconds` is the time limit of one run. */
export type Commands = { run: string; build?: string; seconds: number };

const BUILD_SECONDS = 120;
const MOST_TIMEOUTS = 5;

/** All the submissions share one run on each core. */
const onFreeCore = pLimit(availableParallelism());

const WHOLE = { recursive: true, force: true, maxRetries: 3 };
/** A program can leave files that we may not remove. That is no reason to lose the marks. */
const remove = (folder: string) => rm(folder, WHOLE).catch(() => {});

async function prepare(folder: string, copy: string, build?: string) {
  await copyFolder(folder, copy);
  if (build) {
    const { exitCode, failure = "" } = await runCommand(build, copy, "", BUILD_SECONDS);
    if (exitCode !== 0) throw new Error(`The build did not succeed. ${failure}`);
  }
  return quickCopier(copy);
}

function readLog(path: string): string | undefined {
  const found = statSync(path);
  if (found.size > MAX_OUTPUT_BYTES) return "(a log too long to read)";
  return found.isFile() ? readFileSync(path, "utf8") : undefined;
}

/** Hands `work` the program, and then removes every trace of it, even on Ctrl-C. */
export async function withSubmission<T>(
  folder: string,
  commands: Commands,
  onRun: () => void,
  work: (program: Program) => Promise<T>,
): Promise<T> {
  const scratch = reading(tmpdir(), () => realpathSync(mkdtempSync(join(tmpdir(), "parlour-"))));
  const cancelOnExit = onExit(
    () => {
      killProcessesIn(scratch);
      attempt(() => rmSync(scratch, WHOLE));
    },
    { alwaysLast: true },
  );
  const prepared = onFreeCore(prepare, folder, join(scratch, "whole"), commands.build);
  let [runs, timeouts] = [0, 0];

  async function run(input: string[]): Promise<Run> {
    if (timeouts >= MOST_TIMEOUTS)
      throw new GivenUp(`It had run out of time ${MOST_TIMEOUTS} times.`);
    const copy = join(scratch, `run-${++runs}`);
    try {
      await (await prepared)(copy);
      const typed = input.map((line) => `${line}\n`).join("");
      const result = await runCommand(commands.run, copy, typed, commands.seconds);
      if (result.isOutOfTime) timeouts++;
      return { ...result, log: attempt(() => readLog(join(copy, LOG))) };
    } catch (error) {
      return { output: "", failure: `It could not be run. ${(error as Error).message}` };
    } finally {
      await remove(copy);
      onRun();
    }
  }

  try {
    // Waiting here keeps the cores free for other folders.
    await Promise.allSettled([prepared]);
    return await work({
      run: (input) => onFreeCore(run, input),
      nextSecond: () => sleep(1000 - (Date.now() % 1000) + 2 * CLOCK_LAG_MS),
    });
  } finally {
    killProcessesIn(scratch);
    await remove(scratch);
    cancelOnExit();
  }
}
