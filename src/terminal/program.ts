// Reads the command line. Each game's code is loaded only when its command runs.
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { addAdventureCommand } from "./adventure/commands.ts";
import { checkOptionsApply, checkValues, helpTopic } from "./arguments.ts";
import { EXIT, reportFailure } from "./exit-status.ts";
import { examples } from "./help.ts";
import { addMarkCommand } from "./mark/commands.ts";
import { warn } from "./output.ts";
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

/** Runs the command that `args` name. A failure is reported, and sets the exit status. */
export async function runCommand(args: string[]): Promise<void> {
  const program = makeProgram().hook("preAction", (_, command) => {
    checkValues(command, args);
    checkOptionsApply(command);
  });
  try {
    helpTopic(program, args)?.help();
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    // Commander has printed its message, or the help that was asked for.
    if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.badInput;
    else reportFailure(error);
  }
}
