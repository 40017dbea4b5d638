// Lets Ctrl-C stop work that never yields, and leave the program running.
import { runInNewContext } from "node:vm";
import { isInteractive } from "./output.ts";

/** What `work` gives, or undefined if Ctrl-C stopped it. Its `finally` blocks then have not run. */
export function unlessInterrupted<T>(work: () => T): T | undefined {
  if (!isInteractive()) return work();
  // In raw mode Ctrl-C is only a key, and no key is read until the work is done.
  const wasRaw = process.stdin.isRaw;
  process.stdin.setRawMode(false);
  try {
    return runInNewContext("work()", { work }, { breakOnSigint: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_INTERRUPTED")
      return undefined;
    throw error;
  } finally {
    process.stdin.setRawMode(wasRaw);
  }
}
