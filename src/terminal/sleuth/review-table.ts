// The review's moves as a table: a line for each, or two in a narrow window.
import { withCommas } from "../../common/text.ts";
import { formatSubject } from "../../sleuth/notation.ts";
import { type Clue, type Move, subjectOf } from "../../sleuth/question.ts";
import type { ReviewedMove } from "../../sleuth/review.ts";
import { formatLuck, formatPoints } from "../../sleuth/wording.ts";
import { paint } from "../output.ts";

/** A smaller loss is shown as 0.00, and is not worth a remark. */
const NOTICEABLE_LOSS = 0.005;

function nameOf(move: Move): string {
  // A number by itself would be taken for an answer, or for a line of the table.
  const subject = formatSubject(subjectOf(move)).replace(/^\d$/, "number $&");
  return `${"ask" in move ? "ask" : "guess"} ${subject}`;
}

function answerOf(clue: Clue): string {
  if ("ask" in clue) return String(clue.answer);
  return clue.answer === 1 ? "right" : "wrong";
}

const figures = (before: string, after: string, loss: string, luck: string) =>
  `${before.padStart(6)} → ${after.padEnd(6)}${loss.padStart(7)}${luck.padStart(8)}`;

const HEADING = figures("Hands", "left", "Loss", "Luck");

function figuresOf({ handsBefore, handsAfter, loss, lossExact, luck, luckExact }: ReviewedMove) {
  const hands = [withCommas(handsBefore), withCommas(handsAfter)] as const;
  return figures(...hands, formatPoints(loss, lossExact), formatLuck(luck, luckExact));
}

function remarkOn({ advised, loss, lossExact }: ReviewedMove): string[] {
  if (advised === null || loss < NOTICEABLE_LOSS) return [];
  return [`${lossExact ? "better" : "try"}: ${nameOf(advised)}`];
}

export function reviewTable(moves: readonly ReviewedMove[], width: number): string[] {
  const indent = " ".repeat(`${moves.length}. `.length);
  const labelOf = ({ clue }: ReviewedMove, at: number) =>
    `${`${at + 1}. `.padStart(indent.length)}${nameOf(clue)}: ${answerOf(clue)}`;
  const labelWidth = moves.reduce((most, move, at) => Math.max(most, labelOf(move, at).length), 0);
  const isWide = labelWidth + 2 + HEADING.length <= width;
  const row = (label: string, numbers: string) =>
    isWide ? [label.padEnd(labelWidth + 2) + numbers] : [label, indent + numbers];
  return [
    ...row(`${indent}Move`, HEADING).map((line) => paint("dim", line)),
    ...moves.flatMap((move, at) => [
      ...row(labelOf(move, at), figuresOf(move)),
      ...remarkOn(move).map((remark) => `${indent}  ${paint("cyan", remark)}`),
    ]),
  ];
}
