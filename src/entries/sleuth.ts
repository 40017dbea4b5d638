// parlour-games/sleuth
import type { Dialogue } from "../common/dialogue.ts";
import { play as playThrough } from "../sleuth/game.ts";
import type { Player } from "../sleuth/player.ts";
import { withTerminal } from "../terminal/prompter.ts";

export type { Dialogue } from "../common/dialogue.ts";
export { InputError } from "../common/input-error.ts";
export { type Advice, advise } from "../sleuth/advice.ts";
export { Card, Colour, type Face, Shape } from "../sleuth/card.ts";
export { dailyHand } from "../sleuth/daily.ts";
export { parseClues, parseHand } from "../sleuth/notation.ts";
export { type Notebook, type NotebookEntry, notebook } from "../sleuth/notebook.ts";
export { deal, Player } from "../sleuth/player.ts";
export type { Clue, Move, Question } from "../sleuth/question.ts";
export { type Review, type ReviewedMove, review } from "../sleuth/review.ts";
export { type GameEvent, type GameState, type Outcome, startGame, step } from "../sleuth/state.ts";
export { type StrategyNode, strategy } from "../sleuth/strategy.ts";

/** Plays a whole game against `player`: at the terminal, unless `dialogue` is given. */
export function play(player: Player, dialogue?: Dialogue): Promise<void> {
  if (dialogue) return playThrough(player, dialogue);
  return withTerminal((terminal) => playThrough(player, terminal));
}
