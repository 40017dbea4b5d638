// The coach's words, for every front end. Importing this loads none of the solver.
import { counted, listed, withCommas } from "../common/text.ts";
import type { Advice } from "./advice.ts";
import { toCard } from "./card.ts";
import { describeQuestion } from "./messages.ts";
import type { Move } from "./question.ts";
import type { Review } from "./review.ts";

/** `4.7%`. A chance is never rounded to a certainty. */
export function formatChance(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.001) return "<0.1%";
  return chance > 0.999 ? ">99.9%" : `${(chance * 100).toFixed(1)}%`;
}

/** `0.25`, or `~0.25` for an estimate. */
export function formatPoints(points: number, exact: boolean): string {
  return `${exact ? "" : "~"}${Math.abs(points).toFixed(2)}`;
}

/** `+0.25` for good luck and `-0.25` for bad, after a `~` if it is an estimate. */
export function formatLuck(luck: number, exact: boolean): string {
  const size = Math.abs(luck).toFixed(2);
  const sign = Number(size) === 0 ? "" : luck > 0 ? "+" : "-";
  return `${exact ? "" : "~"}${sign}${size}`;
}

export const describeHandsLeft = (hands: number) =>
  `${counted(hands, "hand remains", "hands remain")}.`;

/** `Ask how many cards have colour RED.` */
export function describeMove(move: Move): string {
  if ("guess" in move) return `Guess ${toCard(move.guess)}.`;
  return `Ask how many cards have ${describeQuestion(move.ask)}.`;
}

/** The facts of a hint. */
type Hint = Omit<Advice, "why">;

function explainGuess({ hands, answers }: Hint): string {
  const holding = answers.find(({ answer }) => answer === 1)?.hands ?? 0;
  if (holding === hands) return "That card must be in the hand, and a right guess is free.";
  return (
    `It is in ${withCommas(holding)} of the ${withCommas(hands)} hands that remain ` +
    `(${formatChance(holding / hands)}). A right guess is free, ` +
    `and a wrong one still cuts them to ${withCommas(hands - holding)}.`
  );
}

function explainQuestion({ hands, answers }: Hint, bestChance: number): string {
  const shares = answers.map(
    (part, at) => `${part.answer} for ${withCommas(part.hands)}${at === 0 ? " of them" : ""}`,
  );
  const most = Math.max(...answers.map((part) => part.hands));
  return (
    `${withCommas(hands)} hands remain, and the answer is ${listed(shares)}. ` +
    `So one point cuts them to ${withCommas(most)} at most. ` +
    `The likeliest guess has a chance of ${formatChance(bestChance)}.`
  );
}

/** Why the hint's move is worth making. `bestChance` is that of the likeliest card not yet found. */
export function explainMove(hint: Hint, bestChance: number): string {
  if (hint.move === null) return "All three cards are found.";
  return "guess" in hint.move ? explainGuess(hint) : explainQuestion(hint, bestChance);
}

/** What the rest of the game should cost, and whether that is exact. */
export function describeExpected({ expected, exact, hands }: Hint): string {
  if (hands === 1) return "You can finish without another point.";
  return exact
    ? `No move does better: best play from here adds ${expected.toFixed(2)} points on average.`
    : `This is an estimate: good play from here adds about ${expected.toFixed(1)} points on average.`;
}

/** A whole hint: the move, the reason and the outlook. */
export function describeAdvice(hint: Advice): string[] {
  if (hint.move === null) return [hint.why];
  return [describeMove(hint.move), hint.why, describeExpected(hint)];
}

export const REVIEW_KEY =
  "Loss is the expected score given away against the best move. " +
  "Luck is what the answer saved (+) or cost (-) against the move's average. " +
  "~ marks an estimate.";

/** The sentences that close a review. */
export function describeVerdict(verdict: Omit<Review, "moves">, hints: number): string[] {
  const { score, perfectScore, par, loss, luck, exact } = verdict;
  const perfect = perfectScore === null ? "" : ` Perfect play scores ${perfectScore} on this hand.`;
  return [
    `You scored ${score}.${perfect}`,
    `Over all hands it averages ${par.toFixed(2)}. Your moves gave away ` +
      `${formatPoints(loss, exact)}, and luck ${luck < 0 ? "cost" : "saved"} you ` +
      `${formatPoints(luck, exact)}.`,
    `Hints used: ${hints}.`,
  ];
}
