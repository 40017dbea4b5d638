// The options and help of `parlour sleuth`. Each command's code is loaded only when it runs.
import { type Command, Option } from "commander";
import { InputError } from "../../common/input-error.ts";
import { unknownCommand } from "../arguments.ts";
import { ECHO_HELP, examples, JSON_HELP } from "../help.ts";

const RULES = `
Rules:
  The deck has 64 cards: 4 colours,
  4 shapes and the numbers 1 to 4.
  The computer holds any 3. Ask how
  many have a property, and guess
  cards, until you have all three.
  Each question and each wrong guess
  scores 1, and right guesses are free.
  Lower is better.`;

const CLUES = `
Clues:
  A clue is one or two properties, "="
  and the count: blue circle=0. Three
  properties are a guess, with 1 if it
  was right: 2 red hexagon=1.`;

/** One of the options that choose the hand, of which only one may be given. */
function handOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  const others = ["hard", "daily", "seed", "hand"].filter((name) => name !== option.name());
  return option.conflicts(others);
}

export function addSleuthCommands(program: Command): void {
  const sleuth = program.command("sleuth");
  sleuth
    .description("deduce three hidden cards")
    .option("--quick", "type one line a move, with hints and a review")
    .addOption(handOption("--hard", "play a dealer who never commits to a hand"))
    .option("--coach", "add a notebook and hints, and review the game")
    .addOption(handOption("--daily [date]", "play today's hand, or that of a date"))
    .addOption(handOption("--seed <text>", "deal the same hand every time"))
    .addOption(handOption("--hand <cards>", "set the three cards"))
    .option("--echo", ECHO_HELP)
    .addHelpText("after", RULES)
    .addHelpText(
      "after",
      examples(
        "sleuth --quick",
        "sleuth --quick --hard",
        "sleuth --coach",
        "sleuth --daily",
        'sleuth --hand "1 red hexagon, 2 red hexagon, 3 blue circle"',
      ),
    )
    .action(async (options) => {
      const [word] = sleuth.args;
      if (word === undefined) return (await import("./play.ts")).playSleuth(options);
      if (options.hand !== undefined) throw new InputError("Put the whole --hand in quotes.");
      throw unknownCommand(word, sleuth);
    });

  sleuth
    .command("hint")
    .description("advise on a game played with real cards")
    .option("--after <clues...>", "the answers so far (default: none)")
    .option("--json", JSON_HELP)
    .showHelpAfterError('Give the clues like this: --after "red=1, blue circle=0"')
    .addHelpText("after", CLUES)
    .addHelpText("after", examples('sleuth hint --after "red=1, blue circle=0, 2 red hexagon=0"'))
    .action(async (options) => (await import("./hint.ts")).showHint(options));

  sleuth
    .command("strategy")
    .description("play every hand perfectly, and show the spread of scores")
    .option("--json", "print the whole decision tree as JSON")
    .addHelpText("after", examples("sleuth strategy", "sleuth strategy --json > tree.json"))
    .action(async (options) => (await import("./strategy.ts")).showStrategy(options));

  // Only now, or the subcommands would inherit it.
  sleuth.allowExcessArguments();
}
