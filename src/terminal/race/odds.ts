// `parlour race odds`.
import { withCommas } from "../../common/text.ts";
import { oddsChart } from "../../race/chart.ts";
import { type Odds, oddsOver } from "../../race/odds.ts";
import { parseDistances, parseRules } from "../../race/parse.ts";
import type { Rules } from "../../race/race.ts";
import { standings } from "../../race/teams.ts";
import { turnBands } from "../../race/turn-bands.ts";
import { describeChance, describeCourse, describeMean } from "../../race/wording.ts";
import { replaceFile } from "../files.ts";
import { checkEnding } from "../out-file.ts";
import { print, printJson, warn } from "../output.ts";
import { withProgress } from "../progress.ts";
import { printTable } from "../table.ts";
import { printWrapped } from "../wrap.ts";
import type { Flags } from "./commands.ts";
import { teamLines } from "./team-lines.ts";

function printOdds(odds: Odds): void {
  printWrapped(`Exact odds of the race ${describeCourse(odds.distance, odds.finish)}`);
  printTable([
    { label: "Winner", cells: ["Chance"] },
    ...teamLines(standings(odds), ({ win }) => ({ cells: [describeChance(win)], bar: win })),
  ]);
  const bands = turnBands(odds);
  const tallest = Math.max(...bands.map(({ chance }) => chance));
  printTable([
    { label: "Turns", cells: ["Chance"] },
    ...bands.map(({ label, chance }) => ({
      label,
      cells: [describeChance(chance)],
      bar: chance / tallest,
    })),
  ]);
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

function writeChart(path: string, rules: Rules): void {
  replaceFile(
    path,
    withProgress("Charting", (onProgress) => oddsChart({ ...rules, onProgress })),
  );
  warn(`Wrote the chart to ${path}.`);
}

export function showOdds(flags: Flags): void {
  if (flags.svg !== undefined) checkEnding("--svg", flags.svg, "svg");
  const rules = parseRules(flags);
  const distances = flags.compare ? parseDistances(flags.compare.join(" ")) : [rules.distance];
  const all = withProgress("Calculating", (onProgress) =>
    oddsOver(distances, { ...rules, onProgress }),
  );
  const [first] = all as [Odds];
  if (flags.json) printJson(flags.compare ? all : first);
  else if (flags.compare) printComparison(all, rules);
  else printOdds(first);
  if (flags.svg !== undefined)
    writeChart(flags.svg, { ...rules, distance: Math.max(...distances) });
}
