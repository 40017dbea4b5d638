// `parlour sleuth`: one game at the terminal.
import { play } from "../../sleuth/game.ts";
import { parseHand } from "../../sleuth/notation.ts";
import { deal, Player } from "../../sleuth/player.ts";
import { isInteractive, warn } from "../output.ts";
import { withTerminal } from "../prompter.ts";

interface PlayOptions {
  seed?: string;
  hand?: string;
  echo?: boolean;
}

const GOAL = "Find 3 hidden cards in few tries. Ctrl-C quits. Rules: parlour sleuth --help";

export async function playSleuth({ seed, hand, echo }: PlayOptions): Promise<void> {
  const player = new Player(hand === undefined ? deal(seed) : parseHand(hand));
  if (isInteractive()) warn(GOAL);
  await withTerminal((terminal) => play(player, terminal), { echo });
}
