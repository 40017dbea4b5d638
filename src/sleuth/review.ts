// A game judged move by move: what was skill, and what was luck.
import { expectation, nextMove, toMove } from "./advice.ts";
import { HAND_SIZE } from "./card.ts";
import { afterEachAnswer, checkClues, type Evidence, noEvidence, withClue } from "./evidence.ts";
import { type Clue, type Move, moveAbout, subjectOf } from "./question.ts";
import { isCard, toPattern } from "./solver/pattern.ts";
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
  /** What perfect play scores on the same hand, or null if the game is not over. */
  perfectScore: number | null;
  /** The mean score of perfect play over all hands. */
  par: number;
  /** The sum of the moves' losses. */
  loss: number;
  /** The sum of the moves' luck. */
  luck: number;
  /** False if those sums include an estimate. */
  exact: boolean;
}

const pointsFor = (clue: Clue) => ("guess" in clue && clue.answer === 1 ? 0 : 1);

/** A position, with what best play makes of it. */
function appraise(evidence: Evidence) {
  const pattern = nextMove(evidence);
  const advised = pattern === undefined ? null : toMove(pattern);
  return { evidence, advised, ...expectation(evidence) };
}

type Appraisal = ReturnType<typeof appraise>;

function judge(clue: Clue, before: Appraisal, after: Appraisal): ReviewedMove {
  const { hands } = before.evidence;
  const handsBefore = hands.length;
  const handsAfter = after.evidence.hands.length;
  const { total, exact } = regret(hands, toPattern(subjectOf(clue)));
  const loss = total / handsBefore;
  const wasForegone = handsAfter === handsBefore;
  return {
    clue: { ...moveAbout(subjectOf(clue)), answer: clue.answer },
    handsBefore,
    handsAfter,
    // A hint guesses a certain card first, but putting that off is never what loses points.
    advised: loss > 0 && handsBefore > 1 ? toMove(solve(hands).move) : before.advised,
    loss,
    lossExact: exact,
    luck: wasForegone ? 0 : before.expected + loss - (pointsFor(clue) + after.expected),
    luckExact: wasForegone || (exact && before.exact && after.exact),
  };
}

/** Follows the advice from the start. The hand is used only to answer it. */
function perfectScoreOn({ hands: [hand] }: Evidence): number {
  let score = 0;
  let evidence = noEvidence();
  for (let move = nextMove(evidence); move !== undefined; move = nextMove(evidence)) {
    const outcomes = afterEachAnswer(evidence, move);
    const answer = outcomes.findIndex(({ hands }) => hands.some((other) => other === hand));
    if (!isCard(move) || answer === 0) score++;
    evidence = outcomes[answer] ?? evidence;
  }
  return score;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/**
 * Reviews the game that gave `clues`, finished or not.
 * @throws InputError if no hand fits, naming the first clue that conflicts.
 */
export function review(clues: readonly Clue[]): Review {
  checkClues(clues);
  const start = appraise(noEvidence());
  let now = start;
  const moves = clues.map((clue, index) => {
    const before = now;
    const evidence = withClue(before.evidence, clue, index);
    const isSame =
      evidence.hands.length === before.evidence.hands.length &&
      evidence.found === before.evidence.found;
    if (!isSame) now = appraise(evidence);
    return judge(clue, before, now);
  });
  return {
    moves,
    score: sum(clues.map(pointsFor)),
    perfectScore: now.evidence.found.length === HAND_SIZE ? perfectScoreOn(now.evidence) : null,
    par: start.expected,
    loss: sum(moves.map((move) => move.loss)),
    luck: sum(moves.map((move) => move.luck)),
    exact: moves.every((move) => move.lossExact && move.luckExact),
  };
}
