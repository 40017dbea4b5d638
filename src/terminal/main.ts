#!/usr/bin/env node
// The `parlour` command. Each game's code is loaded only when its command runs.
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { addAdventureCommand } from "./adventure/commands.ts";
import { checkOptionsApply, checkValues, helpTopic } from "./arguments.ts";
import { EXIT, reportFailure } from "./exit-status.ts";
import { examples } from "./help.ts";
import { addMarkCommand } from "./mark/commands.ts";
import { chooseGame } from "./menu.ts";
import { print, warn } from "./output.ts";
import { withTerminal } from "./prompter.ts";
import { addRaceCommands } from "./race/commands.ts";
import { addSleuthCommands } from "./sleuth/commands.ts";
import { addWebCommand } from "./web/commands.ts";
import { addWorldCommands } from "./world/commands.ts";

function makeProgram(): Command {
  const program = new Command("parlour")
    .description("Three small games. With no command, choose one from a menu.")
    .version(version)
    .addHelpText("after", examples("", "sleuth --coach", "race odds --compare 100,1000"))
    .showHelpAfterError("Add --help to see what it takes.")
    .configureOutput({ outputError: (message) => warn(message.trimEnd()) })
    .exitOverride();
  addRaceCommands(program);
  addAdventureCommand(program);
  addSleuthCommands(program);
  addWorldCommands(program);
  addWebCommand(program);
  addMarkCommand(program);
  return program;
}

async function run(typed: string[]): Promise<void> {
  const args = typed.length > 0 ? typed : await withTerminal(chooseGame);
  if (args === null) return;
  if (args !== typed) print("");
  const program = makeProgram().hook("preAction", (_, command) => {
    checkValues(command, args);
    checkOptionsApply(command);
  });
  helpTopic(program, args)?.help();
  await program.parseAsync(args, { from: "user" });
}

function onFailure(error: unknown): void {
  // Commander has printed its message, or the help that was asked for.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
  else reportFailure(error);
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` that has seen enough is no fault, and nor is a closed window.
  if (error.code === "EPIPE" || (error.code === "EIO" && process.stdout.isTTY)) process.exit();
  warn(`Cannot write the output: ${error.message}`);
  process.exit(EXIT.fault);
});

run(process.argv.slice(2)).catch(onFailure);
