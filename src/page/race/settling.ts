// Runs many races at a pace that can be watched, and keeps the trail that the shares leave.
import { parseRules, type TypedRules } from "../../race/parse.ts";
import { type SimulationOptions, simulateInBatches, type Tally } from "../../race/simulation.ts";
import type { Report } from "../work/news.ts";

/** Each point of the trail comes after this many times as many races as the one before. */
const GROWTH = 1.12;
const PAUSE_MS = 30;
const TALLIES_PER_TENFOLD = 1000;

export interface Trial {
  rules: TypedRules;
  races: number;
  seed: string;
  /** False to go as fast as possible. */
  isPaced: boolean;
}

export interface Settling {
  tally: Tally;
  trail: { races: number; shares: number[] }[];
}

/** The teams or, if all are in one team, the racers. */
export function rivals<T>({ teams, racers }: { teams: T[]; racers: T[] }): T[] {
  return teams.length > 1 ? teams : racers;
}

/**
 * Tallies that are close together at first, and ever further apart. A batch's size is fixed, so each
 * tenfold starts again with a larger one. The seed makes those the same races.
 */
function* tallies(options: SimulationOptions, total: number): Generator<Tally> {
  for (let done = 0, reach = TALLIES_PER_TENFOLD; done < total; reach *= 10) {
    const races = Math.min(reach, total);
    for (const tally of simulateInBatches({ ...options, races }, reach / TALLIES_PER_TENFOLD)) {
      if (tally.races > done) yield tally;
    }
    done = races;
  }
}

export async function settleShares(trial: Trial, report: Report<Settling>): Promise<Settling> {
  const { rules, races, seed, isPaced } = trial;
  const trail: Settling["trail"] = [];
  for (const tally of tallies({ ...parseRules(rules), seed }, races)) {
    report(tally.races / races);
    if (tally.races < races && tally.races < (trail.at(-1)?.races ?? 0) * GROWTH) continue;
    trail.push({ races: tally.races, shares: rivals(tally).map(({ share }) => share) });
    if (tally.races === races) return { tally, trail };
    if (!isPaced) continue;
    report(tally.races / races, { tally, trail });
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
  throw new RangeError("The races ended early.");
}
