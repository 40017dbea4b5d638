#!/usr/bin/env node
// The `parlour` command, and the menu that it shows when given no arguments.
import type { Dialogue } from "../common/dialogue.ts";
import { EXIT } from "./exit-status.ts";
import { paint, print, warn } from "./output.ts";
import { runCommand } from "./program.ts";
import { withTerminal } from "./prompter.ts";

const GAMES = [
  { command: "race", blurb: "red and blue walkers" },
  { command: "marathon", blurb: "ten times as far" },
  { command: "adventure", blurb: "escape the house" },
  { command: "sleuth", blurb: "deduce three cards", flags: ["--quick"] },
];

/** The chosen game's command and flags, or null if the player leaves. */
async function chooseGame({ say, ask }: Dialogue): Promise<string[] | null> {
  say(paint("bold", "Welcome to Parlour."));
  GAMES.forEach(({ command, blurb }, index) => {
    say(`${index + 1}. ${command.padEnd(10)} ${paint("dim", blurb)}`);
  });
  for (;;) {
    const reply = (await ask("Which game? "))?.trim().toLowerCase();
    if (reply === undefined || ["q", "quit", "exit"].includes(reply)) return null;
    const game = GAMES.find(({ command }, index) => reply === command || reply === `${index + 1}`);
    if (game) return [game.command, ...(game.flags ?? [])];
    say(`Type a number from 1 to ${GAMES.length}, a game's name, or quit.`);
  }
}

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
