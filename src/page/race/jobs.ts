// The race's work for a worker. Rules travel as they were typed.
import { oddsChart } from "../../race/chart.ts";
import { raceOdds } from "../../race/odds.ts";
import { parseRules, type TypedRules } from "../../race/parse.ts";
import { recordRace, recordTurn } from "../../race/replay.ts";
import type { ProgressCallback } from "../work/worker.ts";

export { runManyRaces } from "./convergence.ts";

interface TypedRace {
  rules: TypedRules;
  seed: string;
}

export function record({ rules, seed }: TypedRace) {
  return recordRace({ ...parseRules(rules), seed });
}

export function oneTurn({ rules, seed, turn }: TypedRace & { turn: number }) {
  return recordTurn({ ...parseRules(rules), seed }, turn);
}

export function odds(rules: TypedRules, onProgress: ProgressCallback) {
  return raceOdds({ ...parseRules(rules), onProgress });
}

export function oddsByDistance(rules: TypedRules, onProgress: ProgressCallback) {
  return oddsChart({ ...parseRules(rules), onProgress });
}
