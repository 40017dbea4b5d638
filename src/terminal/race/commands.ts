// Declares the race's commands. Their code is loaded only when one runs.
import type { Command } from "commander";
import { examples } from "../help.ts";
import { addFlags, type Flags, flagsFor } from "./flags.ts";

export function addRaceCommands(program: Command): void {
  const race = program.command("race");
  addFlags(race, ["distance", "finish", "racer", "seed", "animation", "json"])
    .description("race three steady blue walkers against three erratic red ones")
    .addHelpText("after", examples("race", "race --racer Tortoise:3-4 --racer Hare:0-7 --seed 1"))
    .action(async () => (await import("./play.ts")).playRace(flagsFor(race, race)));

  addFlags(program.command("marathon"), ["seed", "animation", "json"])
    .description("race over 1000 miles, then afresh over 100")
    .addHelpText("after", examples("marathon --seed 1"))
    .action(async (flags: Flags) => (await import("./play.ts")).playMarathon(flags));
}
