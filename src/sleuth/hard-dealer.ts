// The dealer who never commits to a hand, and a search for a short game against it.
import { evidenceFrom } from "./notebook.ts";
import { checkQuestion, type Question, subjectOf } from "./question.ts";
import { type Hands, split } from "./solver/hands.ts";
import { isCard, MOVES, type Pattern, toPattern } from "./solver/pattern.ts";
import { Tally } from "./solver/tally.ts";
import type { Dealer, GameState } from "./state.ts";

/** Says that the clues came from a `HardDealer`, and not from a hand dealt at random. */
export interface DealerOptions {
  hard?: boolean | undefined;
}

/** The hard dealer's rule. `sizes` is how many hands would give each answer to `move`. */
export function hardAnswer(move: Pattern, sizes: readonly number[]): number {
  if (isCard(move)) return sizes[0] === 0 ? 1 : 0;
  return sizes.indexOf(Math.max(...sizes));
}

/**
 * An adversary that holds no hand, and only keeps its answers true of at least one. To a question
 * it gives the answer that leaves the most hands, and on a tie the lowest. To a guess it says no,
 * unless every hand left holds that card. One dealer can play any number of games.
 */
export class HardDealer implements Dealer {
  readonly #handsAt = new WeakMap<GameState, Hands>();

  /** The answer to `question` in the game so far. */
  count(question: Question, state: GameState): number {
    checkQuestion(question);
    const move = toPattern(question);
    const sizes = split(this.#handsLeft(state), move).map((part) => part.length);
    return hardAnswer(move, sizes);
  }

  /** Going on from the state before keeps a move's cost the same however long the game. */
  #handsLeft(state: GameState): Hands {
    const { before, event } = state.lastStep;
    const earlier = before && this.#handsAt.get(before);
    const narrowed = earlier && event && split(earlier, toPattern(subjectOf(event)))[event.answer];
    const hands = narrowed ?? evidenceFrom(state.clues).hands;
    this.#handsAt.set(state, hands);
    return hands;
  }
}

/** How many positions the beam search keeps at each depth. From the start, 1,000 does no better. */
const BEAM_WIDTH = 8;

interface Line {
  moves: Pattern[];
  hands: Hands;
}

const tally = new Tally();

/** The lines, one move longer, that leave the fewest hands. */
function extend(beam: readonly Line[]): Line[] {
  // Positions of one size are nearly always symmetric, so only the first of each size is kept.
  const bySize = new Map<number, { line: Line; move: Pattern; answer: number }>();
  for (const line of beam) {
    tally.count(line.hands);
    for (const move of MOVES) {
      const sizes = [0, 1, 2, 3].map((answer) => tally.part(move, answer));
      const answer = hardAnswer(move, sizes);
      const size = sizes[answer] ?? 0;
      if (size < line.hands.length && !bySize.has(size)) bySize.set(size, { line, move, answer });
    }
  }
  return [...bySize]
    .sort(([a], [b]) => a - b)
    .slice(0, BEAM_WIDTH)
    .map(([, { line, move, answer }]) => ({
      moves: [...line.moves, move],
      hands: split(line.hands, move)[answer] ?? [],
    }));
}

/**
 * Moves that bring the hard dealer down to one hand, whose cards are then free to guess. Each costs
 * a point. They are found by beam search, so there may be a shorter way unless `exact` is true.
 */
export function planAgainstHardDealer(hands: Hands): { moves: Pattern[]; exact: boolean } {
  for (let beam: Line[] = [{ moves: [], hands }]; ; beam = extend(beam)) {
    const done = beam.find((line) => line.hands.length === 1);
    // Every first move is tried, so a plan of two moves is found only if none of one exists.
    if (done) return { moves: done.moves, exact: done.moves.length <= 2 };
  }
}
