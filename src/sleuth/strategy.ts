// Ways to play every hand: perfect play as a decision tree, and the score of any bot.
import { InputError, tryReading } from "../common/input-error.ts";
import { quoted } from "../common/text.ts";
import { evaluate } from "./advice.ts";
import { type Card, DECK, HAND_SIZE } from "./card.ts";
import { formatClue } from "./notation.ts";
import { afterEachAnswer, type Evidence, noEvidence } from "./notebook.ts";
import { type Clue, checkMove, type Move, matches, moveAbout, subjectOf } from "./question.ts";
import { toMove, toPattern } from "./solver/pattern.ts";
import { type GameState, startGame, step } from "./state.ts";

/** A move, and what to do after each answer. There is no entry once the third card is found. */
export type StrategyNode = Move & { then: { [answer: number]: StrategyNode } };

function nodeFor(evidence: Evidence): StrategyNode {
  const { move } = evaluate(evidence);
  if (move === undefined) throw new Error("A finished game has no move.");
  const then: StrategyNode["then"] = {};
  afterEachAnswer(evidence, move).forEach((after, answer) => {
    if (after.hands.length > 0 && after.found.length < HAND_SIZE) then[answer] = nodeFor(after);
  });
  return { ...toMove(move), then };
}

/** The whole tree that `advise` follows from the start. It takes a few seconds to build. */
export function strategy(): StrategyNode {
  return nodeFor(noEvidence());
}

type Hand = readonly Card[];

/**
 * Chooses a move from the clues so far, and the hands that fit them. It must give the same move
 * for the same clues. The type allows null, which is refused, so that `advise(clues).move` fits.
 */
export type Bot = (clues: Clue[], hands: Hand[]) => Move | null;

/** How a bot does over all 41,664 hands. */
export interface BotScore {
  total: number;
  mean: number;
  worst: number;
  /** At each score, how many hands get it. */
  spread: number[];
}

/** The game has only 124 different moves, so a bot that needs this many is repeating itself. */
const MAX_MOVES = 200;

function botError(bot: Bot, { clues }: GameState, fault: string, cause?: unknown): InputError {
  const name = bot.name ? `The bot ${quoted(bot.name)}` : "The bot";
  const where = clues.length === 0 ? "none" : clues.map(formatClue).join(", ");
  return new InputError(`${name} ${fault}\nThe clues that led there: ${where}`, { cause });
}

function askBot(bot: Bot, state: GameState, hands: readonly Hand[]): Move {
  const { clues } = state;
  if (clues.length === MAX_MOVES) {
    throw botError(bot, state, `has not finished after ${MAX_MOVES} moves.`);
  }
  let move: Move | null;
  try {
    // The bot gets its own list, so it is free to sort it.
    move = bot(clues, [...hands]);
  } catch (error) {
    throw botError(bot, state, `threw ${error}`, error);
  }
  const { refusal } = tryReading(() => checkMove(move));
  if (refusal) throw botError(bot, state, `made a bad move. ${refusal}`);
  return move as Move;
}

/** Where a bot was asked for a move, and a copy of the move, since a bot may reuse its object. */
interface Choice {
  state: GameState;
  hands: readonly Hand[];
  move: Move;
}

/** One hand in this many is played again from the start, as a real game. */
const REPLAY_EVERY = 250;

const INCONSISTENT =
  "made different moves after the same clues, so it has no score. It must work from the clues " +
  "alone, with no memory of earlier calls and no chance.";

/** @throws InputError unless `bot` makes each of these choices again when they come in order. */
function checkRepeats(bot: Bot, game: readonly Choice[]): void {
  for (const { state, hands, move } of game) {
    const isSame = toPattern(subjectOf(askBot(bot, state, hands))) === toPattern(subjectOf(move));
    if (!isSame) throw botError(bot, state, INCONSISTENT);
  }
}

/** The bot's next choice in `game`. A fault that a real game would not repeat comes of memory. */
function nextChoice(bot: Bot, game: readonly Choice[], state: GameState, hands: readonly Hand[]) {
  try {
    return { state, hands, move: moveAbout(subjectOf(askBot(bot, state, hands))) };
  } catch {
    checkRepeats(bot, game);
    askBot(bot, state, hands);
    throw botError(bot, state, INCONSISTENT);
  }
}

/**
 * Plays `bot` on all 41,664 hands. Hands that give the same answers get the same moves, so this
 * walks the bot's decision tree once, and plays a sample of the hands again to check that they do.
 * @throws InputError, with the clues that led there, if the bot makes a bad move, throws, has not
 * finished a hand after 200 moves, or makes different moves after the same clues.
 */
export function scoreBot(bot: Bot): BotScore {
  if (typeof bot !== "function") throw new InputError("A bot is a function from clues to a move.");
  const handsAtScore: number[] = [];
  let finished = 0;
  const walk = (game: readonly Choice[], state: GameState, hands: readonly Hand[]): void => {
    if (state.isOver) {
      handsAtScore[state.score] = (handsAtScore[state.score] ?? 0) + 1;
      if (++finished % REPLAY_EVERY === 0) checkRepeats(bot, game);
      return;
    }
    const choice = nextChoice(bot, game, state, hands);
    const subject = subjectOf(choice.move);
    const parts: Hand[][] = [[], [], [], []];
    for (const hand of hands) {
      parts[hand.filter((card) => matches(card, subject)).length]?.push(hand);
    }
    for (const [answer, part] of parts.entries()) {
      if (part.length === 0) continue;
      walk([...game, choice], step({ count: () => answer }, state, choice.move).state, part);
    }
  };

  const everyHand = DECK.flatMap((a, i) =>
    DECK.slice(i + 1).flatMap((b, j) => DECK.slice(i + j + 2).map((c) => Object.freeze([a, b, c]))),
  );
  walk([], startGame(), everyHand);
  const spread = Array.from(handsAtScore, (hands = 0) => hands);
  const total = spread.reduce((sum, hands, score) => sum + hands * score, 0);
  return { total, mean: total / everyHand.length, worst: spread.length - 1, spread };
}
