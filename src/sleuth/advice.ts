// The move to make next, from the clues alone.

import { remembering } from "../common/remembering.ts";
import { checkClues, type Evidence, evidenceFrom } from "./evidence.ts";
import { formatClue } from "./notation.ts";
import { type Clue, type Move, moveAbout } from "./question.ts";
import { certainCards, split } from "./solver/hands.ts";
import { CARDS, type Pattern, toSubject } from "./solver/pattern.ts";
import { solve } from "./solver/solver.ts";
import { Tally } from "./solver/tally.ts";
import { explainMove } from "./wording.ts";

/** A hint. It is plain data, and is what `parlour sleuth hint --json` prints. */
export interface Advice {
  /** How many hands fit the clues. */
  hands: number;
  /** What to play, or null once all three cards are found. */
  move: Move | null;
  /** The mean further score under best play. */
  expected: number;
  /** If false, `move` is good but may not be best, and `expected` may be a little too high. */
  exact: boolean;
  /** Each answer that the move can get, and how many hands would give it. */
  answers: { answer: number; hands: number }[];
  /** The reason for the move, in plain English. */
  why: string;
}

export const toMove = (pattern: Pattern): Move => moveAbout(toSubject(pattern));

/** A certain card is guessed at once, since that is free. Undefined means the game is over. */
export function nextMove({ hands, found }: Evidence): Pattern | undefined {
  const certain = certainCards(hands).find((card) => !found.includes(card));
  return certain ?? (hands.length > 1 ? solve(hands).move : undefined);
}

export function expectation({ hands }: Evidence): { expected: number; exact: boolean } {
  if (hands.length === 1) return { expected: 0, exact: true };
  const { total, exact } = solve(hands);
  return { expected: total / hands.length, exact };
}

function bestChance({ hands, found }: Evidence): number {
  const tally = new Tally().count(hands);
  const unfound = CARDS.filter((card) => !found.includes(card));
  return Math.max(...unfound.map((card) => tally.part(card, 1))) / hands.length;
}

function adviceFor(evidence: Evidence): Advice {
  const pattern = nextMove(evidence);
  const move = pattern === undefined ? null : toMove(pattern);
  const answers = (pattern === undefined ? [] : split(evidence.hands, pattern))
    .map((part, answer) => ({ answer, hands: part.length }))
    .filter(({ hands }) => hands > 0);
  const advice = { hands: evidence.hands.length, move, ...expectation(evidence), answers };
  return { ...advice, why: explainMove(advice, bestChance(evidence)) };
}

// A bot that plays many games asks about the same openings again and again.
const given = remembering<Advice>(5000);

/**
 * The best move after `clues`, or a good one where an exact answer would take too long.
 * The same position always gets the same advice.
 * @throws InputError if no hand fits, naming the first clue that conflicts.
 */
export function advise(clues: readonly Clue[]): Advice {
  checkClues(clues);
  const key = [...new Set(clues.map(formatClue))].join();
  return structuredClone(given(key, () => adviceFor(evidenceFrom(clues))));
}
