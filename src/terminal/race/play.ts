// `parlour race` and `parlour marathon`: players.ts and marathon.ts, run as programs.
import * as marathon from "../../race/marathon.ts";
import { parseRules } from "../../race/parse.ts";
import * as players from "../../race/players.ts";
import type { RaceResult, Rules } from "../../race/race.ts";
import { describeResult } from "../../race/wording.ts";
import { print, printJson } from "../output.ts";
import type { Flags } from "./commands.ts";

/** Prints the results. At a terminal, each race is first played back from its seed. */
async function announce(results: RaceResult[], rules: Rules, { animation }: Flags): Promise<void> {
  if (process.stdout.isTTY && animation !== false) {
    const { watchRaces } = await import("./animation.ts");
    await watchRaces(results.map(({ distance, seed }) => ({ ...rules, distance, seed })));
  } else {
    for (const result of results) print(describeResult(result, rules.finish));
  }
}

export async function playRace(flags: Flags): Promise<void> {
  const rules = parseRules(flags);
  const result = players.runGame({ ...rules, seed: flags.seed });
  if (flags.json) printJson(result);
  else await announce([result], rules, flags);
}

export async function playMarathon(flags: Flags): Promise<void> {
  const rules = parseRules(flags);
  const results = marathon.main(rules.finish, flags.seed);
  if (flags.json) printJson(results);
  else await announce(results, rules, flags);
}
