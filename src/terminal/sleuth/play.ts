// `parlour sleuth`: one game at the terminal.
import type { Dialogue } from "../../common/dialogue.ts";
import { dailyHand, parseDate, shareText, today } from "../../sleuth/daily.ts";
import { playWithAids } from "../../sleuth/game.ts";
import { parseHand } from "../../sleuth/notation.ts";
import { deal, Player } from "../../sleuth/player.ts";
import type { Dealer } from "../../sleuth/state.ts";
import { HARD_RULE } from "../../sleuth/wording.ts";
import { isInteractive, print, warn } from "../output.ts";
import { withTerminal } from "../prompter.ts";
import { printWrapped, wrap } from "../wrap.ts";
import { completeWord, playQuickly } from "./quick.ts";

interface PlayOptions {
  quick?: boolean;
  hard?: boolean;
  coach?: boolean;
  /** A date, or true for today. */
  daily?: string | true;
  seed?: string;
  hand?: string;
  echo?: boolean;
}

const GOAL = "Find 3 hidden cards in few tries. Ctrl-C quits. Rules: parlour sleuth --help";

async function dealerFor({ hard, hand, seed }: PlayOptions, date?: string): Promise<Dealer> {
  if (hard) return new (await import("../../sleuth/hard-dealer.ts")).HardDealer();
  if (date !== undefined) return new Player(dailyHand(date));
  return new Player(hand === undefined ? deal(seed) : parseHand(hand));
}

export async function playSleuth(options: PlayOptions): Promise<void> {
  const { quick, hard, daily, echo } = options;
  // The date is read once, so that a game that runs past midnight keeps its own.
  const date = daily === undefined ? undefined : parseDate(daily === true ? today() : daily);
  const dealer = await dealerFor(options, date);
  // The coach brings the solver with it, which a plain game should not wait for.
  const coaching = quick || options.coach ? await import("./coach.ts") : undefined;
  const coach = coaching && new coaching.Coach(hard);

  if (isInteractive() && !quick) warn(coach ? wrap(GOAL) : GOAL);
  if (date !== undefined) print(`The daily hand for ${date}.`);
  if (hard) printWrapped(HARD_RULE);
  const play = (terminal: Dialogue) => {
    if (!coach) return playWithAids(dealer, terminal, []);
    if (quick) return playQuickly(dealer, terminal, coach);
    // Only the plain game's lines are fixed, so these may be fitted to the window.
    return playWithAids(dealer, { ...terminal, say: printWrapped }, coach.aids);
  };
  const game = await withTerminal(play, { echo, ...(quick && { complete: completeWord }) });
  if (game === null) return;
  coach?.showReview(game);
  if (date !== undefined) printWrapped(`\nTo share:\n${shareText(date, game, coach?.hints)}`);
}
