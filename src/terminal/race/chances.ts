// `parlour race odds` and `parlour race simulate`: the chances, worked out or sampled, as tables.
import { counted, withCommas } from "../../common/text.ts";
import { oddsChart } from "../../race/chart.ts";
import { isTooLongForOdds, type Odds, oddsOver, raceOdds } from "../../race/odds.ts";
import { parseDistances, parseRaces, parseRules } from "../../race/parse.ts";
import type { Rules } from "../../race/race.ts";
import { Simulation, type Tally } from "../../race/simulation.ts";
import { type Row, standings, teamColours } from "../../race/teams.ts";
import { turnBands } from "../../race/turn-bands.ts";
import {
  describeChance,
  describeCourse,
  describeInterval,
  describeMean,
  describeSeed,
  describeShare,
} from "../../race/wording.ts";
import { replaceFile } from "../files.ts";
import { checkEnding } from "../out-file.ts";
import { columns, print, printJson, warn } from "../output.ts";
import { withProgress } from "../progress.ts";
import { type Line, printTable } from "../table.ts";
import { printWrapped } from "../wrap.ts";
import type { Flags } from "./commands.ts";

/** A line for each team and racer, with the cells and bar that `describe` gives it. */
function teamLines<T extends { name: string }>(
  rows: Row<T>[],
  describe: (entry: T, index: number) => Pick<Line, "cells" | "bar">,
): Line[] {
  const colours = teamColours([...new Set(rows.map(({ team }) => team))]);
  return rows.map(({ entry, team, member }, index) => ({
    label: member ? `  ${entry.name}` : entry.name,
    colour: colours.get(team),
    bold: !member,
    ...describe(entry, index),
  }));
}

function printOdds(odds: Odds): void {
  printWrapped(`Exact odds of the race ${describeCourse(odds.distance, odds.finish)}`);
  printTable([
    { label: "Winner", cells: ["Chance"] },
    ...teamLines(standings(odds), ({ win }) => ({ cells: [describeChance(win)], bar: win })),
  ]);
  const bands = turnBands(odds).map(({ label, chance, height }) => ({
    label,
    cells: [describeChance(chance)],
    bar: height,
  }));
  printTable([{ label: "Turns", cells: ["Chance"] }, ...bands]);
  print("");
  printWrapped(`Mean turns: ${describeMean(odds.meanTurns)}`);
}

function printComparison(all: Odds[], { finish }: Rules): void {
  const tables = all.map((odds) => standings(odds));
  printWrapped(`Exact odds of the race ${finish === "over" ? "over" : "to reach"} each distance`);
  printTable([
    { label: "Miles", cells: all.map(({ distance }) => withCommas(distance)) },
    ...teamLines(tables[0] ?? [], (_, row) => ({
      cells: tables.map((rows) => describeChance(rows[row]?.entry.win ?? 0)),
    })),
    { label: "Mean turns", cells: all.map(({ meanTurns }) => describeMean(meanTurns)) },
  ]);
}

export function showOdds({ compare, svg, json, ...typed }: Flags): void {
  if (svg !== undefined) checkEnding("--svg", svg, "svg");
  const rules = parseRules(typed);
  const distances = compare ? parseDistances(compare.join(" ")) : [rules.distance];
  // The chart is the most work, so it comes first: if it is refused, that happens at once.
  const longest = { ...rules, distance: Math.max(...distances) };
  const chart =
    svg && withProgress("Charting", (onProgress) => oddsChart({ ...longest, onProgress }));
  const all = withProgress("Calculating", (onProgress) =>
    oddsOver(distances, { ...rules, onProgress }),
  );
  const [first] = all as [Odds];
  if (json) printJson(compare ? all : first);
  else if (compare) printComparison(all, rules);
  else printOdds(first);
  if (!svg || !chart) return;
  replaceFile(svg, chart);
  warn(`Wrote the chart to ${svg}.`);
}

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
  const races = flags.races === undefined ? undefined : parseRaces(flags.races);
  const simulation = new Simulation({ ...rules, races, seed: flags.seed });
  const odds = isTooLongForOdds(rules)
    ? undefined
    : withProgress("Calculating", (onProgress) => raceOdds({ ...rules, onProgress }));
  const tally = withProgress("Racing", (report) => {
    for (const soFar of simulation.batches()) report(soFar.races / simulation.races);
    return simulation.run(0);
  });
  const result = besideExact(tally, odds);
  if (flags.json) printJson(result);
  else printSimulation(result);
}
