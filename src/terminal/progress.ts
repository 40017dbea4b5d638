// Progress on stderr, shown only once the work has proved to be long.
import { SingleBar } from "cli-progress";
import { warn } from "./output.ts";

const BAR_AFTER_MS = 500;
/** A log file gets a plain line this often, in place of a bar. */
const LINE_EVERY_MS = 3000;
const BAR_STEPS = 10_000;
const LONGEST_LABEL = 26;

/** For asynchronous work, which must call `stop` itself. */
export function startProgress() {
  const hasBar = process.stderr.isTTY && process.env.TERM !== "dumb";
  const bar = new SingleBar({
    format: "{bar} {percentage}% {label}",
    barsize: Math.max(Math.min((process.stderr.columns || 80) - LONGEST_LABEL - 8, 40), 1),
    barCompleteChar: "█",
    barIncompleteChar: "░",
    clearOnComplete: true,
    // Ctrl-C stops busy work with no chance to tidy up, so the terminal's modes are left alone.
    linewrap: true,
    gracefulExit: false,
  });
  let quietSince = performance.now();
  function report(done: number, label: string): void {
    if (bar.isActive) bar.update(done * BAR_STEPS, { label });
    else if (performance.now() - quietSince > (hasBar ? BAR_AFTER_MS : LINE_EVERY_MS)) {
      quietSince = performance.now();
      if (hasBar) bar.start(BAR_STEPS, done * BAR_STEPS, { label });
      else warn(`${label} ${Math.floor(done * 100)}%`);
    }
  }
  return { report, stop: () => bar.stop() };
}

/** Runs `work`, which reports how much of it is done, from 0 to 1, and may name its stage. */
export function withProgress<T>(
  label: string,
  work: (report: (done: number, stage?: string) => void) => T,
): T {
  const meter = startProgress();
  try {
    return work((done, stage = label) => meter.report(done, stage));
  } finally {
    meter.stop();
  }
}
