// A game judged move by move: what was skill, and what was luck.
import { type Evaluation, evaluate, evaluateHardGame } from "./advice.ts";
import { HAND_SIZE } from "./card.ts";
import { type DealerOptions, isAgainstHardDealer } from "./hard-dealer.ts";
import { afterEachAnswer, type Evidence, evidenceThrough, noEvidence } from "./notebook.ts";
import { type Clue, type Move, moveAbout, subjectOf } from "./question.ts";
import { isCard, toMove, toPattern } from "./solver/pattern.ts";
import { regret, solve } from "./solver/solver.ts";

/** One move of a review. Losses and luck are in points of score. */
export interface ReviewedMove {
  clue: Clue;
  handsBefore: number;
  handsAfter: number;
  /** The move that a loss is measured against, or else the hint. Null if the game was over. */
  advised: Move | null;
  /** The expected score given away against the best move. Never negative. */
  loss: number;
  /** False if `loss` is an estimate. */
  lossExact: boolean;
  /** How much lower this answer left the expected score than the move's average answer does. */
  luck: number;
  /** False if `luck` is an estimate. */
  luckExact: boolean;
}

/** A game's review. For a finished game, `score` is `par + loss - luck`. */
export interface Review {
  moves: ReviewedMove[];
  score: number;
  /** What perfect play scores on the same hand, or null if no hand has been found or dealt. */
  perfectScore: number | null;
  /** The mean score of perfect play over all hands. Against the hard dealer, the lowest found. */
  par: number;
  /** The sum of the moves' losses. */
  loss: number;
  /** The sum of the moves' luck. */
  luck: number;
  /** False if those sums include an estimate. */
  exact: boolean;
}

const pointsFor = (clue: Clue) => ("guess" in clue && clue.answer === 1 ? 0 : 1);

/** A clue, between the position that it was given in and the one that it left. */
interface Turn {
  clue: Clue;
  before: Evaluation;
  after: Evaluation;
}

/** What a turn shows without any judgement. */
function factsOf({ clue, before, after }: Turn) {
  return {
    clue: { ...moveAbout(subjectOf(clue)), answer: clue.answer },
    handsBefore: before.hands.length,
    handsAfter: after.hands.length,
    advised: before.move === undefined ? null : toMove(before.move),
  };
}

function judge(turn: Turn): ReviewedMove {
  const { clue, before, after } = turn;
  const { hands } = before;
  const { total, exact } = regret(hands, toPattern(subjectOf(clue)));
  const loss = total / hands.length;
  const hadOneAnswer = after.hands.length === hands.length;
  return {
    ...factsOf(turn),
    // A hint guesses a certain card first, but putting that off is never what loses points.
    ...(loss > 0 && hands.length > 1 && { advised: toMove(solve(hands).move) }),
    loss,
    lossExact: exact,
    luck: hadOneAnswer ? 0 : before.expected + loss - (pointsFor(clue) + after.expected),
    luckExact: hadOneAnswer || (exact && before.exact && after.exact),
  };
}

/** The hard dealer's answers are fixed by its rule, so a move's loss is a whole number of points. */
function judgeHardGame(turns: readonly Turn[]): ReviewedMove[] {
  // Where the player finished sooner than the search could, the player's way sets the standard.
  for (const { clue, before, after } of turns.toReversed()) {
    before.expected = Math.min(before.expected, pointsFor(clue) + after.expected);
  }
  return turns.map((turn) => {
    const { clue, before, after } = turn;
    return {
      ...factsOf(turn),
      loss: pointsFor(clue) + after.expected - before.expected,
      lossExact: after.hands.length === before.hands.length || (before.exact && after.exact),
      luck: 0,
      luckExact: true,
    };
  });
}

/** Follows the advice from the start. The hand is used only to answer it. */
function perfectScoreOn({ hands: [hand] }: Evidence): number {
  let score = 0;
  let evidence = noEvidence();
  for (let { move } = evaluate(evidence); move !== undefined; { move } = evaluate(evidence)) {
    const outcomes = afterEachAnswer(evidence, move);
    const answer = outcomes.findIndex(({ hands }) => hands.some((other) => other === hand));
    if (!isCard(move) || answer === 0) score++;
    evidence = outcomes[answer] ?? evidence;
  }
  return score;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/**
 * Reviews the game that gave `clues`, finished or not. It assumes a hand dealt at random, unless
 * `hard` is set.
 * @throws InputError if an option is unknown, or no hand fits, naming the clue that conflicts.
 */
export function review(clues: readonly Clue[], options: DealerOptions | number = {}): Review {
  const hard = isAgainstHardDealer(options, "A review");
  const [start, ...later] = hard ? evaluateHardGame(clues) : evidenceThrough(clues).map(evaluate);
  if (start === undefined) throw new Error("A game has no starting position.");
  const turns = clues.map((clue, at) => ({
    clue,
    before: later[at - 1] ?? start,
    after: later[at] ?? start,
  }));
  const end = later.at(-1) ?? start;
  const moves = hard ? judgeHardGame(turns) : turns.map(judge);
  return {
    moves,
    score: sum(clues.map(pointsFor)),
    perfectScore: !hard && end.found.length === HAND_SIZE ? perfectScoreOn(end) : null,
    par: start.expected,
    loss: sum(moves.map((move) => move.loss)),
    luck: sum(moves.map((move) => move.luck)),
    exact: moves.every((move) => move.lossExact && move.luckExact),
  };
}
