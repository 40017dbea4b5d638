// The options of the race's commands.
import { type Command, Option } from "commander";
import { InputError } from "../../common/input-error.ts";
import { JSON_HELP } from "../help.ts";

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
      "a team, as NAME:MIN-MAX[xCOUNT]; repeat it, in walking order " +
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

export function addFlags(command: Command, names: (keyof Flags)[]): Command {
  for (const name of names) command.addOption(OPTIONS[name]());
  return command;
}

/** Lets `race` read options for its subcommands, so that they may stand on either side. */
export function addHiddenFlags(race: Command, names: (keyof Flags)[]): void {
  for (const name of names) race.addOption(OPTIONS[name]().hideHelp());
}

const takes = (command: Command, flag: string | undefined) =>
  command.options.some(({ long, hidden }) => long === flag && !hidden);

const fullName = (command: Command): string =>
  command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();

/** The options that `race` has read. @throws InputError if one does not apply to `command`. */
export function flagsFor(command: Command, race: Command): Flags {
  for (const option of race.options) {
    const typed = race.getOptionValueSource(option.attributeName()) === "cli";
    if (!typed || takes(command, option.long)) continue;
    const owners = [race, ...race.commands].filter((other) => takes(other, option.long));
    const advice = `It is for ${owners.map((owner) => `"${fullName(owner)}"`).join(" and ")}.`;
    throw new InputError(`${option.long} does not apply to "${fullName(command)}". ${advice}`);
  }
  return race.opts();
}
