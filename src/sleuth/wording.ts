// The coach's words, for every front end. Importing this loads none of the solver.
import { counted, withCommas } from "../common/text.ts";
import type { Advice } from "./advice.ts";
import { toCard } from "./card.ts";
import { describeQuestion } from "./messages.ts";
import type { Move } from "./question.ts";
import type { Review } from "./review.ts";

export const HARD_RULE =
  "The hard dealer never commits to a hand. It gives the answer that leaves the most hands, " +
  "and says no to a guess unless every hand left holds that card.";

/** A smaller loss is shown as 0.00, and is not worth a remark. */
export const NOTICEABLE_LOSS = 0.005;

/** `4.7%`. A chance is never rounded to a certainty. */
export function formatChance(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.001) return "<0.1%";
  return chance > 0.999 ? ">99.9%" : `${(chance * 100).toFixed(1)}%`;
}

/** `0.25`, or `0.25*` for an estimate. */
export function formatPoints(points: number, exact: boolean): string {
  return `${Math.abs(points).toFixed(2)}${exact ? "" : "*"}`;
}

/** `+0.25` for good luck and `-0.25` for bad, before a `*` if it is an estimate. */
export function formatLuck(luck: number, exact: boolean): string {
  const sign = Math.abs(luck) < NOTICEABLE_LOSS ? "" : luck > 0 ? "+" : "-";
  return sign + formatPoints(luck, exact);
}

export const describeHandsLeft = (hands: number) =>
  `${counted(hands, "hand remains", "hands remain")}.`;

/** What the notebook's figures are. The hard dealer holds no hand, so there they are not chances. */
export const describeNotebook = (hard: boolean) =>
  hard
    ? "The share of the hands left that hold each card"
    : "Each card's chance of being in the hand";

/** `Ask how many cards have colour RED.` */
function describeMove(move: Move): string {
  if ("guess" in move) return `Guess ${toCard(move.guess)}.`;
  return `Ask how many cards have ${describeQuestion(move.ask)}.`;
}

/** The facts of a hint. */
type Hint = Omit<Advice, "why">;

function explainGuess({ hands, answers }: Hint, hard: boolean): string {
  const holding = answers.find(({ answer }) => answer === 1)?.hands ?? 0;
  if (holding === hands) return "That card must be in the hand, and a right guess is free.";
  const cut = `cuts the ${withCommas(hands)} hands to ${withCommas(hands - holding)}`;
  if (hard) return `The hard dealer will say no, but that ${cut}.`;
  return `It has a ${formatChance(holding / hands)} chance of being right, and so free, and even a miss ${cut}.`;
}

function explainQuestion({ hands, answers }: Hint, bestChance: number, hard: boolean): string {
  const most = Math.max(...answers.map((part) => part.hands));
  const cut = `cuts the ${withCommas(hands)} hands to ${withCommas(most)}`;
  if (hard) return `Even the hard dealer's least helpful answer ${cut}.`;
  const guess = `the likeliest guess has a ${formatChance(bestChance)} chance`;
  return `Any answer ${cut}${most > 1 ? " or fewer" : ""}, while ${guess}.`;
}

/** Why the hint's move is worth making. `bestChance` is that of the likeliest card not yet found. */
export function explainMove(hint: Hint, bestChance: number, hard: boolean): string {
  if (hint.move === null) return "All three cards are found.";
  return "guess" in hint.move ? explainGuess(hint, hard) : explainQuestion(hint, bestChance, hard);
}

/** What the rest of the game should cost, and whether that is exact. */
export function describeExpected({ expected, exact, hands }: Hint, hard: boolean): string {
  if (hands === 1) return "You can finish without another point.";
  if (hard) {
    const plan = `If the dealer keeps to its rule, you can finish in ${counted(expected, "more point")}`;
    return `${plan}${exact ? ", and no fewer." : ". There may be a shorter way."}`;
  }
  return exact
    ? `No move does better: best play from here adds ${expected.toFixed(2)} points on average.`
    : `This is an estimate: good play from here adds about ${expected.toFixed(1)} points on average.`;
}

/** A whole hint: the move, the reason and the score to expect. */
export function describeAdvice(hint: Advice, hard: boolean): string[] {
  if (hint.move === null) return [hint.why];
  return [describeMove(hint.move), hint.why, describeExpected(hint, hard)];
}

/** What a review's columns mean. */
export function describeReviewKey(hard: boolean): string {
  return hard
    ? "Loss is how many points a move added to the shortest finish that the coach could find, " +
        "if the dealer keeps to its rule. The coach may have missed a shorter one."
    : "Loss is the expected score given away against the best move. " +
        "Luck is what the answer saved (+) or cost (-) against the move's average. " +
        "* marks an estimate.";
}

/** The score beside par. */
export function describeScore({ score, perfectScore, par }: Review, hard: boolean): string {
  if (hard) return `You scored ${score}. Par is ${par}, the lowest score that the coach has found.`;
  const perfect = perfectScore === null ? "" : ` Perfect play scores ${perfectScore} on this hand.`;
  return `You scored ${score}.${perfect} Par, its mean over all hands, is ${par.toFixed(2)}.`;
}

/** How much of the score was skill, and how much was luck. */
export function describeSkill({ loss, luck, exact }: Review, hard: boolean): string {
  if (hard) return `Your moves gave away ${loss}. Against this dealer there is no luck.`;
  const points = (value: number) => `${exact ? "" : "about "}${Math.abs(value).toFixed(2)}`;
  const verb = luck < 0 ? "cost" : "saved";
  return `Your moves gave away ${points(loss)}, and luck ${verb} you ${points(luck)}.`;
}
