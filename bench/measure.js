// What the benchmarks share: timing, memory, and one line per figure.
import { join } from "node:path";

/** The built command. */
export const PARLOUR = join(import.meta.dirname, "../dist/parlour.cjs");

/**
 * @template T
 * @param {() => T} work
 */
export function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

export const peakMegabytes = () => process.resourceUsage().maxRSS / 1024;

/**
 * @param {string} label
 * @param {number} value
 * @param {string} unit
 * @param {{under?: number, atLeast?: number}} [target]
 */
export function report(label, value, unit, { under, atLeast } = {}) {
  const tiny = value !== 0 && Math.abs(value) < 1e-3;
  const digits = value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  const figure = tiny ? value.toExponential(1) : value.toLocaleString("en", digits);
  const met = value < (under ?? Infinity) && value >= (atLeast ?? -Infinity);
  const goal = under === undefined ? atLeast && `at least ${atLeast}` : `under ${under}`;
  const verdict = goal ? `${met ? "met" : "MISSED"}: ${goal}` : "";
  console.log(`  ${label.padEnd(58)}${figure.padStart(11)} ${unit.padEnd(8)}${verdict}`.trimEnd());
}
