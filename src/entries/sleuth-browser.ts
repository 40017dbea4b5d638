// parlour-games/sleuth, as a bundler gets it for a browser: everything but the terminal.
export type { Dialogue } from "../common/dialogue.ts";
export { InputError } from "../common/input-error.ts";
export { type Advice, advise } from "../sleuth/advice.ts";
export { Card, Colour, DECK, type Face, Shape } from "../sleuth/card.ts";
export { dailyHand } from "../sleuth/daily.ts";
export { play } from "../sleuth/game.ts";
export { type DealerOptions, HardDealer } from "../sleuth/hard-dealer.ts";
export { parseClues, parseHand, parseMove } from "../sleuth/notation.ts";
export { type Notebook, type NotebookEntry, notebook } from "../sleuth/notebook.ts";
export { deal, Player } from "../sleuth/player.ts";
export type { Clue, Move, Question } from "../sleuth/question.ts";
export { type Review, type ReviewedMove, review } from "../sleuth/review.ts";
export {
  type Dealer,
  type GameEvent,
  type GameState,
  type Outcome,
  startGame,
  step,
} from "../sleuth/state.ts";
export {
  type Bot,
  type BotScore,
  type StrategyNode,
  scoreBot,
  strategy,
} from "../sleuth/strategy.ts";
