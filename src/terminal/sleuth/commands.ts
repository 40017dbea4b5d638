// The options and help of `parlour sleuth`. Each command's code is loaded only when it runs.
import { type Command, Option } from "commander";
import { InputError } from "../../common/input-error.ts";
import { quoted } from "../../common/text.ts";
import { ECHO_HELP, examples, JSON_HELP } from "../help.ts";

const RULES = `
Rules:
  The deck has 64 cards: 4 colours,
  4 shapes and the numbers 1 to 4.
  The computer holds 3. Ask how many
  have a property, and guess cards,
  until you have found all three.
  Each question and each wrong guess
  scores 1. Lower is better.`;

const CLUES = `
Clues:
  A clue is one or two properties, "="
  and the count: blue circle=0. Three
  properties are a guess, with 1 if it
  was right: 2 red hexagon=1.`;

/** `sleuth` runs by itself too, so commander would report a mistyped subcommand only as excess. */
async function refuseWord(word: string, sleuth: Command): Promise<void> {
  if (word === "help") sleuth.help();
  const { didYouMean } = await import("../../common/spelling.ts");
  if (sleuth.opts().hand !== undefined) throw new InputError("Put the whole --hand in quotes.");
  const guess =
    didYouMean(word, ["hint", "strategy"]) ||
    didYouMean(`--${word}`, ["--quick", "--hard", "--coach", "--daily"]);
  throw new InputError(`Sleuth's commands are hint and strategy, not ${quoted(word)}.${guess}`);
}

/** Commander reads the game's options wherever they stand, and would let them pass in silence. */
function refuseGameOptions(sleuth: Command, subcommand: Command): void {
  const [option] = Object.keys(sleuth.opts());
  if (option === undefined) return;
  const name = `"parlour sleuth ${subcommand.name()}"`;
  throw new InputError(`--${option} is for playing a game, and does not apply to ${name}.`);
}

export function addSleuthCommands(program: Command): void {
  const sleuth = program.command("sleuth");
  sleuth
    .description("deduce three hidden cards")
    .option("--quick", "type one line a move, with hints and a review")
    .addOption(
      new Option("--hard", "play a dealer who never commits to a hand").conflicts([
        "daily",
        "seed",
        "hand",
      ]),
    )
    .option("--coach", "add a notebook and hints, and review the game")
    .addOption(
      new Option("--daily [date]", "play today's hand, or that of a date").conflicts([
        "seed",
        "hand",
      ]),
    )
    .option("--seed <text>", "deal the same hand every time")
    .addOption(new Option("--hand <cards>", "set the three cards").conflicts("seed"))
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
    .hook("preSubcommand", refuseGameOptions)
    .action(async (options) => {
      if (sleuth.args[0] !== undefined) await refuseWord(sleuth.args[0], sleuth);
      await (await import("./play.ts")).playSleuth(options);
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
