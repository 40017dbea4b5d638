// `parlour race` and `parlour marathon`: run the races, show them if someone is watching, report.
import { marathonProgramme } from "../../race/marathon.ts";
import { parseRules } from "../../race/parse.ts";
import { type RaceOptions, runRace } from "../../race/race.ts";
import { describeResult } from "../../race/wording.ts";
import { print, printJson } from "../output.ts";
import type { Flags } from "./flags.ts";

async function announce(races: RaceOptions[], { animation }: Flags): Promise<void> {
  if (process.stdout.isTTY && animation !== false) {
    const { watchRaces } = await import("./animation.ts");
    await watchRaces(races);
  } else {
    for (const race of races) print(describeResult(runRace(race), race.finish));
  }
}

export async function playRace(flags: Flags): Promise<void> {
  const race = { ...parseRules(flags), seed: flags.seed };
  if (flags.json) printJson(runRace(race));
  else await announce([race], flags);
}

export async function playMarathon(flags: Flags): Promise<void> {
  const races = marathonProgramme(flags.seed);
  if (flags.json) printJson(races.map((race) => runRace(race)));
  else await announce(races, flags);
}
