// Mistakes on the command line that commander would let pass, or would explain badly.
import type { Command } from "commander";
import { InputError } from "../common/input-error.ts";
import { didYouMean } from "../common/spelling.ts";
import { listed, quoted } from "../common/text.ts";

const lineage = (command: Command): Command[] =>
  command.parent ? [...lineage(command.parent), command] : [command];

function nameOf(command: Command): string {
  const words = lineage(command).map((each) => each.name());
  return `"${words.join(" ")}"`;
}

/** The options that a command's help lists. */
const flagsOf = (command: Command) =>
  command.options.flatMap(({ long, hidden }) => (long && !hidden ? [long] : []));

/** The refusal of a word that is none of `command`'s subcommands. */
export function unknownCommand(word: string, command: Command): InputError {
  const names = command.commands.map((each) => each.name());
  const advice =
    didYouMean(word, names) ||
    didYouMean(`--${word}`, flagsOf(command)) ||
    (names.length > 0 ? ` Its commands are ${listed(names)}.` : "");
  return new InputError(`${nameOf(command)} has no command ${quoted(word)}.${advice}`);
}

/** The command whose help `args` ask for, with `help` anywhere among the words that name it. */
export function helpTopic(program: Command, args: readonly string[]): Command | undefined {
  let command = program;
  let isAsked = false;
  for (const word of args) {
    const subcommand = command.commands.find((each) => each.name() === word);
    if (subcommand) command = subcommand;
    else if (command.registeredArguments.length > 0) break;
    else if (["help", "--help", "-h"].includes(word)) isAsked = true;
    else if (isAsked && !word.startsWith("-")) throw unknownCommand(word, command);
    else break;
  }
  return isAsked ? command : undefined;
}

/** @throws InputError if an option has taken the next option for its value: `--seed --json`. */
export function checkValues(command: Command, args: readonly string[]): void {
  const options = lineage(command).flatMap((each) => each.options);
  args.forEach((flag, at) => {
    const next = args[at + 1] ?? "";
    const needsValue = options.some(({ long, required }) => required && long === flag);
    if (!needsValue || !(next.startsWith("--") || next === "-h")) return;
    const advice = `If that is its value, write ${flag}=${next}.`;
    throw new InputError(`${flag} needs a value, but is followed by ${quoted(next)}. ${advice}`);
  });
}

/**
 * A command such as `race` reads its options on either side of a subcommand.
 * @throws InputError if it has read one that the help of `command` does not list.
 */
export function checkOptionsApply(command: Command): void {
  // A mistyped subcommand is the likelier mistake, and the command's action will name it.
  if (command.commands.length > 0 && command.args.length > 0) return;
  for (const reader of lineage(command)) {
    for (const option of reader.options) {
      const { long = "" } = option;
      const isTyped = reader.getOptionValueSource(option.attributeName()) === "cli";
      if (!isTyped || flagsOf(command).includes(long)) continue;
      const owners = [reader, ...reader.commands].filter((each) => flagsOf(each).includes(long));
      const advice = `It is for ${listed(owners.map(nameOf))}.`;
      throw new InputError(`${long} does not apply to ${nameOf(command)}. ${advice}`);
    }
  }
}
