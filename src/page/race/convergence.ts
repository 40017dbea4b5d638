// Runs many races at a pace that can be watched, and records how the shares converge.
import { parseRules, type TypedRules } from "../../race/parse.ts";
import { type SimulationOptions, simulateInBatches, type Tally } from "../../race/simulation.ts";
import { rivals } from "../../race/teams.ts";
import type { ProgressCallback } from "../work/jobs.ts";

/** Each point of the history comes after this many times as many races as the one before. */
const GROWTH = 1.12;
const PAUSE_MS = 30;
const TALLIES_PER_TENFOLD = 1000;

export interface Experiment {
  rules: TypedRules;
  races: number;
  seed: string;
  /** False to go as fast as possible. */
  isPaced: boolean;
}

export interface Convergence {
  tally: Tally;
  history: { races: number; shares: number[] }[];
}

/**
 * Tallies for a logarithmic axis: after every race up to 1,000, every 10 up to 10,000, and so on.
 * A simulation's batch size is fixed, so each stage starts over. The seed gives it the same races.
 */
function* tallies(options: SimulationOptions, total: number): Generator<Tally> {
  for (let done = 0, stageEnd = TALLIES_PER_TENFOLD; done < total; stageEnd *= 10) {
    const races = Math.min(stageEnd, total);
    for (const tally of simulateInBatches({ ...options, races }, stageEnd / TALLIES_PER_TENFOLD)) {
      if (tally.races > done) yield tally;
    }
    done = races;
  }
}

export async function runManyRaces(
  experiment: Experiment,
  report: ProgressCallback<Convergence>,
): Promise<Convergence> {
  const { rules, races, seed, isPaced } = experiment;
  const history: Convergence["history"] = [];
  for (const tally of tallies({ ...parseRules(rules), seed }, races)) {
    report(tally.races / races);
    if (tally.races < races && tally.races < (history.at(-1)?.races ?? 0) * GROWTH) continue;
    history.push({ races: tally.races, shares: rivals(tally).map(({ share }) => share) });
    if (tally.races === races) return { tally, history };
    if (!isPaced) continue;
    report(tally.races / races, { tally, history });
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
  throw new RangeError("The races ended early.");
}
