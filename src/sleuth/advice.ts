// The move to make next, from the clues alone.
import { memoizer } from "../common/memoizer.ts";
import { type DealerOptions, isAgainstHardDealer, plansThrough } from "./hard-dealer.ts";
import { formatClue } from "./notation.ts";
import { checkClues, type Evidence, evidenceFrom } from "./notebook.ts";
import type { Clue, Move } from "./question.ts";
import { certainCards, split } from "./solver/hands.ts";
import { CARDS, type Pattern, toMove } from "./solver/pattern.ts";
import { solve } from "./solver/solver.ts";
import { Tally } from "./solver/tally.ts";
import { explainMove } from "./wording.ts";

/** A hint. It is plain data, and is what `parlour sleuth hint --json` prints. */
export interface Advice {
  /** How many hands fit the clues. */
  hands: number;
  /** What to play, or null once all three cards are found. */
  move: Move | null;
  /** The mean further score under best play. Against the hard dealer, the further score itself. */
  expected: number;
  /** If false, `move` is good but may not be best, and `expected` may be a little too high. */
  exact: boolean;
  /** Each answer that the move can get, and how many hands would give it. */
  answers: { answer: number; hands: number }[];
  /** The reason for the move, in one sentence. */
  why: string;
}

/** A position, with the move to make in it and the further score to expect. */
export interface Evaluation extends Evidence {
  /** Undefined once the game is over. */
  move: Pattern | undefined;
  expected: number;
  exact: boolean;
}

/** A card that is in every hand left is guessed at once, since that is free. */
const freeGuess = ({ hands, found }: Evidence) =>
  certainCards(hands).find((card) => !found.includes(card));

/** For a hand dealt at random. */
export function evaluate(evidence: Evidence): Evaluation {
  const { hands, found } = evidence;
  if (hands.length === 1)
    return { hands, found, move: freeGuess(evidence), expected: 0, exact: true };
  const { move, total, exact } = solve(hands);
  return { hands, found, move: freeGuess(evidence) ?? move, expected: total / hands.length, exact };
}

/** Against the hard dealer: the start, and the position after each clue. */
export function evaluateHardGame(clues: readonly Clue[]): Evaluation[] {
  return plansThrough(clues).map(({ evidence, moves }) => ({
    ...evidence,
    move: freeGuess(evidence) ?? moves[0],
    expected: moves.length,
    // The search tries every first move, so it has a plan of two only if there is none of one.
    exact: moves.length <= 2,
  }));
}

const tally = new Tally();

/** The chance of the likeliest card not yet found. */
function bestChance({ hands, found }: Evidence): number {
  tally.count(hands);
  const unfound = CARDS.filter((card) => !found.includes(card));
  return Math.max(...unfound.map((card) => tally.part(card, 1))) / hands.length;
}

function adviceFor(position: Evaluation, hard: boolean): Advice {
  const { move: pattern, expected, exact } = position;
  const move = pattern === undefined ? null : toMove(pattern);
  const answers = (pattern === undefined ? [] : split(position.hands, pattern))
    .map((part, answer) => ({ answer, hands: part.length }))
    .filter(({ hands }) => hands > 0);
  const advice = { hands: position.hands.length, move, expected, exact, answers };
  return { ...advice, why: explainMove(advice, bestChance(position), hard) };
}

// A bot that plays many games asks about the same openings again and again.
const given = memoizer<Advice>(5000);

/**
 * The best move after `clues`, or a good one where an exact answer would take too long. It assumes
 * a hand dealt at random, unless `hard` is set. The same clues always get the same advice.
 * @throws InputError if an option is unknown, or no hand fits, naming the clue that conflicts.
 */
export function advise(clues: readonly Clue[], options: DealerOptions | number = {}): Advice {
  const hard = isAgainstHardDealer(options, "A hint");
  const againstHardDealer = hard && evaluateHardGame(clues).at(-1);
  if (againstHardDealer) return adviceFor(againstHardDealer, true);
  checkClues(clues);
  const key = [...new Set(clues.map(formatClue))].join();
  return structuredClone(given(key, () => adviceFor(evaluate(evidenceFrom(clues)), false)));
}
