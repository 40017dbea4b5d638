// `parlour sleuth`: one game at the terminal.
import { dailyHand, parseDate, shareText, today } from "../../sleuth/daily.ts";
import { playWithAids } from "../../sleuth/game.ts";
import { parseHand } from "../../sleuth/notation.ts";
import { deal, Player } from "../../sleuth/player.ts";
import type { Dealer, GameState } from "../../sleuth/state.ts";
import { isInteractive, print, warn } from "../output.ts";
import { withTerminal } from "../prompter.ts";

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

function dateFor({ daily }: PlayOptions): string | undefined {
  if (daily === undefined) return undefined;
  return daily === true ? today() : parseDate(daily);
}

async function dealerFor({ hard, hand, seed }: PlayOptions, date?: string): Promise<Dealer> {
  if (hard) return new (await import("../../sleuth/hard-dealer.ts")).HardDealer();
  if (date !== undefined) return new Player(dailyHand(date));
  return new Player(hand === undefined ? deal(seed) : parseHand(hand));
}

export async function playSleuth(options: PlayOptions): Promise<void> {
  const { quick, hard, echo } = options;
  // The date is read once, so that a game that runs past midnight keeps its own.
  const date = dateFor(options);
  const dealer = await dealerFor(options, date);
  // The coach brings the solver with it, which a plain game should not wait for.
  const coaching = quick || options.coach ? await import("./coach.ts") : undefined;
  const coach = coaching && new coaching.Coach({ hard });

  if (isInteractive() && !quick) warn(GOAL);
  if (date !== undefined) print(`The daily hand for ${date}.`);
  if (hard) {
    const { HARD_RULE } = await import("../../sleuth/wording.ts");
    (await import("../wrap.ts")).printWrapped(HARD_RULE);
  }
  let game: GameState | null;
  if (quick && coach) {
    const { playQuickly, completeWord: complete } = await import("./quick.ts");
    game = await withTerminal((terminal) => playQuickly(dealer, terminal, coach), {
      echo,
      complete,
    });
  } else {
    const aids = coach?.aids ?? [];
    game = await withTerminal((terminal) => playWithAids(dealer, terminal, aids), { echo });
  }
  if (game === null) return;
  coach?.showReview(game);
  // A quick game always has the coach at hand, so it counts as coached only if that was used.
  const hints = options.coach || coach?.hasHelped ? coach?.hints : undefined;
  if (date !== undefined) print(`\nTo share:\n${shareText(date, game, hints)}`);
}
