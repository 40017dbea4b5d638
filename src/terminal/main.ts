#!/usr/bin/env node
// The `parlour` command.
import { EXIT } from "./exit-status.ts";
import { chooseGame } from "./menu.ts";
import { print, warn } from "./output.ts";
import { runCommand } from "./program.ts";
import { withTerminal } from "./prompter.ts";

async function runFromMenu(): Promise<void> {
  const game = await withTerminal(chooseGame);
  if (game === null) return;
  print("");
  await runCommand(game);
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` that has seen enough is no fault, and nor is a closed window.
  if (error.code === "EPIPE" || (error.code === "EIO" && process.stdout.isTTY)) process.exit();
  warn(`Cannot write the output: ${error.message}`);
  process.exit(EXIT.fault);
});

if (process.argv.length > 2) runCommand(process.argv.slice(2));
else runFromMenu();
