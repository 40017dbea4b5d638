// Declares the race's commands and their options. Their code is loaded only when one runs.
import { type Command, Option } from "commander";
import { InputError } from "../../common/input-error.ts";
import { quoted } from "../../common/text.ts";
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
      "a team, as NAME:STEPS[xCOUNT], where STEPS is a range (4-8), dice (2d6+1) or a list " +
        "(0,0,20); repeat it, in walking order " +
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

/** Lets `race` read options for its subcommands, so that they may stand on either side. */
function addHiddenFlags(race: Command, names: (keyof Flags)[]): void {
  for (const name of names) race.addOption(OPTIONS[name]().hideHelp());
}

const takes = (command: Command, flag: string | undefined) =>
  command.options.some(({ long, hidden }) => long === flag && !hidden);

const fullName = (command: Command): string =>
  command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();

/** The options that `race` has read. @throws InputError if one does not apply to `command`. */
function flagsFor(command: Command, race: Command): Flags {
  for (const option of race.options) {
    const typed = race.getOptionValueSource(option.attributeName()) === "cli";
    if (!typed || takes(command, option.long)) continue;
    const owners = [race, ...race.commands].filter((other) => takes(other, option.long));
    const advice = `It is for ${owners.map((owner) => `"${fullName(owner)}"`).join(" and ")}.`;
    throw new InputError(`${option.long} does not apply to "${fullName(command)}". ${advice}`);
  }
  return race.opts();
}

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
    .addHelpText(
      "after",
      examples("race", "race --racer Tortoise:3-4 --racer Hare:0,0,10 --racer Dice:d6x2"),
    )
    .action(async () => {
      if (race.args[0] !== undefined) await refuseWord(race.args[0], race);
      await (await import("./play.ts")).playRace(flagsFor(race, race));
    });
  addHiddenFlags(race, ["compare", "svg", "races"]);

  const odds = addFlags(race.command("odds"), [...RULES, "compare", "svg", "json"])
    .description("work out the exact chances, without sampling")
    .addHelpText("after", examples("race odds", "race odds --compare 100,1000 --svg odds.svg"))
    .action(async () => (await import("./chances.ts")).showOdds(flagsFor(odds, race)));

  const simulate = addFlags(race.command("simulate"), [...RULES, "races", "seed", "json"])
    .description("run many races, and set the shares beside the exact chances")
    .addHelpText("after", examples("race simulate --races 1000000 --seed 1"))
    .action(async () => (await import("./chances.ts")).showSimulation(flagsFor(simulate, race)));

  // This comes after the subcommands are made, or they would inherit it.
  race.allowExcessArguments();

  addFlags(program.command("marathon"), ["seed", "animation", "json"])
    .description("race over 1000 miles, then afresh over 100")
    .addHelpText("after", examples("marathon --seed 1"))
    .action(async (flags: Flags) => (await import("./play.ts")).playMarathon(flags));
}
