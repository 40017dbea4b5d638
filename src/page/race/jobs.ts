// The race's work for a worker. Rules travel as they were typed.
import { oddsChart } from "../../race/chart.ts";
import { raceOdds } from "../../race/odds.ts";
import { parseRules, type TypedRules } from "../../race/parse.ts";
import { recordRace } from "../../race/replay.ts";
import { meanStep, standardDeviation } from "../../race/steps.ts";
import { byTeam } from "../../race/teams.ts";
import type { ProgressCallback } from "../work/jobs.ts";

export { runManyRaces } from "./convergence.ts";

export function record({ rules, seed }: { rules: TypedRules; seed: string }) {
  return recordRace({ ...parseRules(rules), seed });
}

/** The odds, with each team's mean step and its standard deviation, which explain them. */
export function odds(typed: TypedRules, onProgress: ProgressCallback) {
  const rules = parseRules(typed);
  const paces = byTeam(rules.field).flatMap(([team, [racer]]) =>
    racer ? [{ team, mean: meanStep(racer.steps), spread: standardDeviation(racer.steps) }] : [],
  );
  return { ...raceOdds({ ...rules, onProgress }), paces };
}

export function oddsByDistance(rules: TypedRules, onProgress: ProgressCallback) {
  return oddsChart({ ...parseRules(rules), onProgress });
}
