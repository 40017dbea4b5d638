// What the checker's benchmarks share. Their targets are for a machine that simulates a million
// races a second. Each time has its processor time beside it, which means more on a busy machine.
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { checkWorld, loadWorld } from "parlour-games/adventure";
import { simulateRaces } from "parlour-games/race";
import { report, timed } from "./measure.js";

// So that the peak memory is that of one check, and not of what earlier ones left behind.
setFlagsFromString("--expose-gc");
export const collectGarbage = runInNewContext("gc");

/** @param {string} path */
export const read = (path) => readFileSync(new URL(`../${path}.yaml`, import.meta.url), "utf8");

/** @template T @param {() => T} work */
export function measured(work) {
  const before = process.cpuUsage();
  const { result, ms } = timed(work);
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: ms / 1000, cpu: (user + system) / 1e6 };
}

/** @param {string} label @param {{seconds: number, cpu: number}} time @param {number} [under] */
export function reportTime(label, { seconds, cpu }, under) {
  report(`${label} (CPU ${cpu.toFixed(2)})`, seconds, "s", under ? { under } : {});
}

export function reportMachine() {
  const races = 500_000;
  const { cpu } = measured(() => simulateRaces({ races, seed: "bench" }));
  report("this machine", races / cpu, "races/s");
}

/** @param {string} text @param {string[]} verdicts those that are right, if it is known */
export function timeCheck(text, ...verdicts) {
  collectGarbage();
  const { result, ...time } = measured(() => checkWorld(loadWorld(text)));
  if (verdicts.length > 0 && !verdicts.includes(result.verdict))
    throw new Error(`Expected ${verdicts.join(" or ")}, but got ${result.verdict}.`);
  return { ...result, ...time };
}
