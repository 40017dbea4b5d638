// The race's work for a worker. Rules travel as they were typed.
import { drawChart } from "../../race/chart.ts";
import { chanceCurves } from "../../race/curves.ts";
import { raceOdds } from "../../race/odds.ts";
import { parseRules, type TypedRules } from "../../race/parse.ts";
import { recordRace } from "../../race/replay.ts";
import type { Report } from "../work/news.ts";

export { settleShares } from "./settling.ts";

export function record({ rules, seed }: { rules: TypedRules; seed: string }) {
  return recordRace({ ...parseRules(rules), seed });
}

export function odds(rules: TypedRules, onProgress: Report) {
  return raceOdds({ ...parseRules(rules), onProgress });
}

export function oddsByDistance(rules: TypedRules, onProgress: Report) {
  return drawChart(chanceCurves({ ...parseRules(rules), onProgress }));
}
