// Declares the race's commands and their options. Their code is loaded only when one runs.
import { type Command, Option } from "commander";
import { InputError } from "../../common/input-error.ts";
import { unknownCommand } from "../arguments.ts";
import { examples, JSON_HELP } from "../help.ts";

/** The options as typed. */
export interface Flags {
  distance?: string;
  finish?: string;
  racer?: string[];
  seed?: string;
  animation?: boolean;
  compare?: string[];
  svg?: string;
  races?: string;
  json?: boolean;
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

const OPTIONS: Record<keyof Flags, () => Option> = {
  distance: () => new Option("--distance <miles>", "how far to race (default: 100)"),
  finish: () => new Option("--finish <rule>", '"over" the distance (default), or just "reach" it'),
  racer: () =>
    new Option(
      "--racer <team>",
      "a team, as NAME:STEPS[xCOUNT], where STEPS is a range (4-8), dice (2d6+1), a list " +
        "(0,0,20) or one number; repeat it, in walking order " +
        "(default: BluePlayer:4-8x3, then RedPlayer:1-10x3)",
    ).argParser(collect),
  seed: () => new Option("--seed <text>", "make the result repeatable"),
  animation: () => new Option("--no-animation", "print only the result"),
  compare: () =>
    new Option("--compare <list>", "set distances side by side, as in 100,1000")
      .argParser(collect)
      .conflicts("distance"),
  svg: () => new Option("--svg <file>", "also write a chart of chance against distance"),
  races: () => new Option("--races <count>", "how many races to run (default: 100,000)"),
  json: () => new Option("--json", JSON_HELP),
};

function addFlags(command: Command, names: (keyof Flags)[]): Command {
  for (const name of names) command.addOption(OPTIONS[name]());
  return command;
}

const RULES = ["distance", "finish", "racer"] as const;

export function addRaceCommands(program: Command): void {
  const race = program.command("race");
  addFlags(race, [...RULES, "seed", "animation", "json"])
    .description("race steady blue walkers against erratic red ones, or get the odds")
    .addHelpText(
      "after",
      examples("race", "race --racer Tortoise:3-4 --racer Hare:0,0,10 --racer Dice:d6x2"),
    )
    .action(async () => {
      const [word] = race.args;
      if (word === undefined) return (await import("./play.ts")).playRace(race.opts());
      if (/^[\d,_]+$/.test(word)) throw new InputError(`Did you mean "--distance ${word}"?`);
      throw unknownCommand(word, race);
    });
  // `race` reads its subcommands' options too, so that they may stand on either side.
  for (const name of ["compare", "svg", "races"] as const) {
    race.addOption(OPTIONS[name]().hideHelp());
  }

  addFlags(race.command("odds"), [...RULES, "compare", "svg", "json"])
    .description("work out the exact chances, without sampling")
    .addHelpText("after", examples("race odds", "race odds --compare 100,1000 --svg odds.svg"))
    .action(async () => (await import("./chances.ts")).showOdds(race.opts()));

  addFlags(race.command("simulate"), [...RULES, "races", "seed", "json"])
    .description("run many races, and set the shares beside the exact chances")
    .addHelpText("after", examples("race simulate --races 1000000 --seed 1"))
    .action(async () => (await import("./chances.ts")).showSimulation(race.opts()));

  // This comes after the subcommands are made, or they would inherit it.
  race.allowExcessArguments();

  addFlags(program.command("marathon"), ["finish", "seed", "animation", "json"])
    .description("race over 1000 miles, then afresh over 100")
    .addHelpText("after", examples("marathon --seed 1"))
    .action(async (flags: Flags) => (await import("./play.ts")).playMarathon(flags));
}
