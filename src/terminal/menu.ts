// What bare `parlour` shows.
import type { Dialogue } from "../common/dialogue.ts";
import { paint } from "./output.ts";

const GAMES = [
  { command: "race", blurb: "red and blue walkers" },
  { command: "marathon", blurb: "ten times as far" },
  { command: "adventure", blurb: "escape the house" },
  { command: "sleuth", blurb: "deduce three cards", flags: ["--quick"] },
];

/** The chosen game's command and flags, or null if the player leaves. */
export async function chooseGame({ say, ask }: Dialogue): Promise<string[] | null> {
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
