// parlour-games/sleuth in Node: the browser's entry, with a `play` that can use the terminal.
import { withTerminal } from "../terminal/prompter.ts";
import { type Dealer, type Dialogue, play as playThrough } from "./sleuth-browser.ts";

export * from "./sleuth-browser.ts";

/** Plays a whole game against `player`: at the terminal, unless `dialogue` is given. */
export function play(player: Dealer, dialogue?: Dialogue): Promise<void> {
  if (dialogue) return playThrough(player, dialogue);
  return withTerminal((terminal) => playThrough(player, terminal));
}
