// Declares the race's commands. Their code is loaded only when one runs.
import type { Command } from "commander";
import { InputError } from "../../common/input-error.ts";
import { quoted } from "../../common/text.ts";
import { examples } from "../help.ts";
import { addFlags, addHiddenFlags, type Flags, flagsFor } from "./flags.ts";

const RULES = ["distance", "finish", "racer"] as const;

/** `race` runs by itself too, so commander would report a mistyped subcommand only as excess. */
async function refuseWord(word: string, race: Command): Promise<void> {
  if (word === "help") race.help();
  const { didYouMean } = await import("../../common/spelling.ts");
  const names = race.commands.map((command) => command.name());
  const guess = /^[\d,_]+$/.test(word)
    ? ` Did you mean "--distance ${word}"?`
    : didYouMean(word, names);
  throw new InputError(`The race's commands are odds and simulate, not ${quoted(word)}.${guess}`);
}

export function addRaceCommands(program: Command): void {
  const race = program.command("race");
  addFlags(race, [...RULES, "seed", "animation", "json"])
    .description("race steady blue walkers against erratic red ones, or get the odds")
    .addHelpText("after", examples("race", "race --racer Tortoise:3-4 --racer Hare:0-7 --seed 1"))
    .action(async () => {
      if (race.args[0] !== undefined) await refuseWord(race.args[0], race);
      await (await import("./play.ts")).playRace(flagsFor(race, race));
    });
  addHiddenFlags(race, ["compare", "svg", "races"]);

  const odds = addFlags(race.command("odds"), [...RULES, "compare", "svg", "json"])
    .description("work out the exact chances, without sampling")
    .addHelpText("after", examples("race odds", "race odds --compare 100,1000 --svg odds.svg"))
    .action(async () => (await import("./odds.ts")).showOdds(flagsFor(odds, race)));

  const simulate = addFlags(race.command("simulate"), [...RULES, "races", "seed", "json"])
    .description("run many races, and set the shares beside the exact chances")
    .addHelpText("after", examples("race simulate --races 1000000 --seed 1"))
    .action(async () => (await import("./simulate.ts")).showSimulation(flagsFor(simulate, race)));

  // Only now, or the subcommands would inherit it.
  race.allowExcessArguments();

  addFlags(program.command("marathon"), ["seed", "animation", "json"])
    .description("race over 1000 miles, then afresh over 100")
    .addHelpText("after", examples("marathon --seed 1"))
    .action(async (flags: Flags) => (await import("./play.ts")).playMarathon(flags));
}
