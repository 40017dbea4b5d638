// `parlour race simulate`.
import { counted, withCommas } from "../../common/text.ts";
import { isTooLongForOdds, type Odds, raceOdds } from "../../race/odds.ts";
import { parseRaces, parseRules } from "../../race/parse.ts";
import { checkRaces, simulateInBatches, type Tally } from "../../race/simulation.ts";
import { standings } from "../../race/teams.ts";
import {
  describeChance,
  describeCourse,
  describeInterval,
  describeMean,
  describeSeed,
  describeShare,
} from "../../race/wording.ts";
import { columns, print, printJson } from "../output.ts";
import { withProgress } from "../progress.ts";
import { printTable } from "../table.ts";
import { printWrapped } from "../wrap.ts";
import type { Flags } from "./commands.ts";
import { teamLines } from "./team-lines.ts";

/** In a narrower window the count of wins is left out, so that share and chance stay together. */
const COLUMNS_FOR_WINS = 60;

/** The exact figures are null for a race that is too long to have them. */
function besideExact(tally: Tally, odds: Odds | undefined) {
  return {
    ...tally,
    racers: tally.racers.map((racer, at) => ({ ...racer, exact: odds?.racers[at]?.win ?? null })),
    teams: tally.teams.map((team, at) => ({ ...team, exact: odds?.teams[at]?.win ?? null })),
    exactMeanTurns: odds?.meanTurns ?? null,
  };
}

function printSimulation(result: ReturnType<typeof besideExact>): void {
  const course = describeCourse(result.distance, result.finish);
  const from = columns() < COLUMNS_FOR_WINS ? 1 : 0;
  printWrapped(`${counted(result.races, "race")} ${course} (${describeSeed(result.seed)})`);
  printTable([
    { label: "Winner", cells: ["Wins", "Share", "95% interval", "Exact"].slice(from) },
    ...teamLines(standings(result), ({ wins, share, interval, exact }) => ({
      cells: [
        withCommas(wins),
        describeShare(share),
        describeInterval(interval),
        exact === null ? "unknown" : describeChance(exact),
      ].slice(from),
    })),
  ]);
  print("");
  const exactMean =
    result.exactMeanTurns === null ? "unknown" : describeMean(result.exactMeanTurns);
  printWrapped(`Mean turns: ${describeMean(result.meanTurns)} (exact: ${exactMean})`);
}

export function showSimulation(flags: Flags): void {
  const rules = parseRules(flags);
  const races = checkRaces(rules, flags.races === undefined ? undefined : parseRaces(flags.races));
  const odds = isTooLongForOdds(rules)
    ? undefined
    : withProgress("Calculating", (onProgress) => raceOdds({ ...rules, onProgress }));
  const tally = withProgress("Racing", (report) => {
    let latest: Tally | undefined;
    for (latest of simulateInBatches({ ...rules, races, seed: flags.seed }))
      report(latest.races / races);
    return latest as Tally;
  });
  const result = besideExact(tally, odds);
  if (flags.json) printJson(result);
  else printSimulation(result);
}
