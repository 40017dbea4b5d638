// `parlour sleuth`: one game at the terminal.
import type { Card } from "../../sleuth/card.ts";
import { dailyHand, parseDate, shareText, today } from "../../sleuth/daily.ts";
import { playWithAids } from "../../sleuth/game.ts";
import { parseHand } from "../../sleuth/notation.ts";
import { deal, Player } from "../../sleuth/player.ts";
import { isInteractive, print, warn } from "../output.ts";
import { withTerminal } from "../prompter.ts";

interface PlayOptions {
  coach?: boolean;
  /** A date, or true for today. */
  daily?: string | true;
  seed?: string;
  hand?: string;
  echo?: boolean;
}

const GOAL = "Find 3 hidden cards in few tries. Ctrl-C quits. Rules: parlour sleuth --help";

function dateFor({ daily }: PlayOptions): string | undefined {
  if (daily === undefined) return undefined;
  return daily === true ? today() : parseDate(daily);
}

const handFor = ({ hand, seed }: PlayOptions): Card[] =>
  hand === undefined ? deal(seed) : parseHand(hand);

export async function playSleuth(options: PlayOptions): Promise<void> {
  // The date is read once, so that a game that runs past midnight keeps its own.
  const date = dateFor(options);
  const player = new Player(date === undefined ? handFor(options) : dailyHand(date));
  // The coach brings the solver with it, which a plain game should not wait for.
  const coach = options.coach ? new (await import("./coach.ts")).Coach() : undefined;

  if (isInteractive()) warn(GOAL);
  if (date !== undefined) print(`The daily hand for ${date}.`);
  const game = await withTerminal((terminal) => playWithAids(player, terminal, coach?.aids ?? []), {
    echo: options.echo,
  });
  if (game === null) return;
  coach?.review(game);
  if (date !== undefined) print(`\nTo share:\n${shareText(date, game, coach?.hints)}`);
}
