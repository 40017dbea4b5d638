// Runs many races at a pace that can be watched, and records how the shares converge.
import { parseRules, type TypedRules } from "../../race/parse.ts";
import { Simulation, type Tally } from "../../race/simulation.ts";
import { rivals } from "../../race/teams.ts";
import type { ProgressCallback } from "../work/worker.ts";

/** Each point of the history comes after this part more races than the one before. */
const GROWTH = 0.06;
const PAUSE_MS = 15;
/** Stop keeps what was last reported, so reports are never more than so many batches apart. */
const BATCHES_PER_REPORT = 10;

export interface Experiment {
  rules: TypedRules;
  races: number;
  seed: string;
  /** False to go as fast as possible. */
  isPaced: boolean;
}

export interface Convergence {
  tally: Tally;
  /** Each rival's share, at points evenly spaced on a logarithmic axis, and after the last race. */
  history: { races: number; shares: number[] }[];
}

export async function runManyRaces(
  { rules, races, seed, isPaced }: Experiment,
  report: ProgressCallback<Convergence>,
): Promise<Convergence> {
  const simulation = new Simulation({ ...parseRules(rules), races, seed });
  const points: Convergence["history"] = [];
  for (let next = 1; ; ) {
    const most = BATCHES_PER_REPORT * simulation.usualBatch;
    const tally = simulation.run(Math.min(next - simulation.done, most));
    const point = { races: tally.races, shares: rivals(tally).map(({ share }) => share) };
    const soFar = { tally, history: [...points, point] };
    if (tally.races === races) return soFar;
    report(tally.races / races, soFar);
    if (tally.races < next) continue;
    points.push(point);
    next += Math.ceil(next * GROWTH);
    if (isPaced) await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
}

/** The history for a spreadsheet. No cell starts with a name, so none can be taken for a formula. */
export function asCsv({ tally, history }: Convergence, exact: readonly { win: number }[]): string {
  const names = rivals(tally).map(({ name }) => name.replaceAll('"', '""'));
  const heads = names.flatMap((name) => [`"Share of ${name}"`, `"Exact chance of ${name}"`]);
  const rows = history.map(({ races, shares }) => [
    races,
    ...shares.flatMap((share, at) => [share, exact[at]?.win]),
  ]);
  // Excel reads a file as UTF-8 only if it starts with a byte-order mark.
  return `\ufeff${[["Races", ...heads], ...rows].map((row) => `${row.join()}\r\n`).join("")}`;
}
