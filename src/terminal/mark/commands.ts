// Declares `parlour mark`. Its code is loaded only when it runs.
import type { Command } from "commander";
import { examples, JSON_HELP } from "../help.ts";

export function addMarkCommand(program: Command): void {
  program
    .command("mark")
    .summary("mark answers to the exercises, in any language")
    .description(
      "Mark answers to the exercises, in any language. This is no sandbox: a program runs in a copy of its folder, but can do whatever you can.",
    )
    .argument("<exercise>", "race, marathon, adventure or sleuth")
    .argument("[folder...]", "a folder for each answer (default: the current one)")
    .requiredOption("--run <command>", "the shell command that runs an answer, from its folder")
    .option("--build <command>", "a command to run once first, such as a compiler")
    .option("--timeout <seconds>", "how long one run may take", "10")
    .option("--json", JSON_HELP)
    .option("--csv <file>", "write a row for each folder, for a spreadsheet")
    .option("--gradescope <file>", "write one folder's results as Gradescope reads them")
    .addHelpText(
      "after",
      examples(
        'mark race --run "python3 players.py"',
        'mark sleuth class/*/ --build "cc *.c -o game" --run ./game --csv marks.csv',
      ),
    )
    .action(async (exercise, folders, flags) =>
      (await import("./mark.ts")).runMark(exercise, folders, flags),
    );
}
