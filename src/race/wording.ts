// Results and chances in words, the same in the terminal and the page.
import { counted, printable, withCommas } from "../common/text.ts";
import type { Finish, RaceResult } from "./race.ts";

/** `over 100 miles`, or `to reach 100 miles`. */
export function describeCourse(distance: number, finish: Finish): string {
  return `${finish === "over" ? "over" : "to reach"} ${counted(distance, "mile")}`;
}

/** `seed k7`, with quotes if it would be unclear where the seed ends. */
export function describeSeed(seed: string): string {
  return `seed ${/^[\p{L}\p{N}_-]+$/u.test(seed) ? seed : printable(JSON.stringify(seed))}`;
}

/** `BluePlayer2 wins the race over 100 miles in 16 turns (seed k7).` */
export function describeResult(result: RaceResult, finish: Finish): string {
  const race = `the race ${describeCourse(result.distance, finish)}`;
  const turns = counted(result.turns, "turn");
  return `${result.winner} wins ${race} in ${turns} (${describeSeed(result.seed)}).`;
}

/** A percentage, never rounded to 0 or 100: those are kept for "impossible" and "certain". */
export function describeChance(chance: number): string {
  if (chance === 0) return "impossible";
  if (chance === 1) return "certain";
  if (chance < 0.0001) return "<0.01%";
  if (chance > 0.9999) return ">99.99%";
  return `${(chance * 100).toFixed(2)}%`;
}

/** The share of races that were won. A sample cannot show that a win is impossible or certain. */
export function describeShare(share: number): string {
  if (share === 0) return "none";
  return share === 1 ? "all" : describeChance(share);
}

/** `29.83–30.41`, in per cent, rounded outwards so that it is never too narrow. */
export function describeInterval([low, high]: readonly [number, number]): string {
  const ends = [Math.floor(low * 10_000), Math.ceil(high * 10_000)];
  return ends.map((end) => (end / 100).toFixed(2)).join("–");
}

/** `16.07`, or `1,665.48`. */
export function describeMean(mean: number): string {
  const [whole, hundredths] = mean.toFixed(2).split(".");
  return `${withCommas(Number(whole))}.${hundredths}`;
}
