// The options and help of `parlour sleuth`. The game is loaded only when it runs.
import { type Command, Option } from "commander";
import { ECHO_HELP, examples } from "../help.ts";

const RULES = `
Rules:
  The deck has 64 cards: 4 colours,
  4 shapes and the numbers 1 to 4.
  The computer holds 3. Ask how many
  have a property, and guess cards,
  until you have found all three.
  Each question and each wrong guess
  scores 1. Lower is better.`;

export function addSleuthCommands(program: Command): void {
  program
    .command("sleuth")
    .description("deduce three hidden cards")
    .option("--seed <text>", "deal the same hand every time")
    .addOption(new Option("--hand <cards>", "set the three cards").conflicts("seed"))
    .option("--echo", ECHO_HELP)
    .addHelpText("after", RULES)
    .addHelpText(
      "after",
      examples("sleuth", 'sleuth --hand "1 red hexagon, 2 red hexagon, 3 blue circle"'),
    )
    .action(async (options) => (await import("./play.ts")).playSleuth(options));
}
