// Progress on stderr, shown only once the work has proved to be long.
import { SingleBar } from "cli-progress";
import { warn } from "./output.ts";

const BAR_AFTER_MS = 500;
/** A log file gets a plain line this often, in place of a bar. */
const LINE_EVERY_MS = 3000;
const BAR_STEPS = 10_000;

interface Meter {
  report(done: number): void;
  stop(): void;
}

function barMeter(label: string): Meter {
  const start = performance.now();
  const bar = new SingleBar({
    format: `${label} {bar} {percentage}%`,
    barsize: Math.max(Math.min((process.stderr.columns || 80) - label.length - 10, 40), 1),
    barCompleteChar: "█",
    barIncompleteChar: "░",
    clearOnComplete: true,
    // Ctrl-C stops busy work with no chance to tidy up, so the terminal's modes are left alone.
    linewrap: true,
    gracefulExit: false,
  });
  return {
    report(done) {
      if (bar.isActive) bar.update(done * BAR_STEPS);
      else if (performance.now() - start > BAR_AFTER_MS) bar.start(BAR_STEPS, done * BAR_STEPS);
    },
    stop: () => bar.stop(),
  };
}

function lineMeter(label: string): Meter {
  let last = performance.now();
  return {
    report(done) {
      if (performance.now() - last < LINE_EVERY_MS) return;
      last = performance.now();
      warn(`${label} ${Math.floor(done * 100)}%`);
    },
    stop() {},
  };
}

/** Runs `work`, which reports how much of it is done, from 0 to 1. */
export function withProgress<T>(label: string, work: (report: (done: number) => void) => T): T {
  const meter =
    process.stderr.isTTY && process.env.TERM !== "dumb" ? barMeter(label) : lineMeter(label);
  try {
    return work(meter.report);
  } finally {
    meter.stop();
  }
}
