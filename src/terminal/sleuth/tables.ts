// The coach's two tables, fitted to the window: the notebook's grid, and the review's moves.
import { withCommas } from "../../common/text.ts";
import { type Colour, VALUES } from "../../sleuth/card.ts";
import { labelSubject } from "../../sleuth/notation.ts";
import type { NotebookEntry } from "../../sleuth/notebook.ts";
import { type Clue, type Move, subjectOf } from "../../sleuth/question.ts";
import type { ReviewedMove } from "../../sleuth/review.ts";
import { formatChance, formatLuck, formatPoints, NOTICEABLE_LOSS } from "../../sleuth/wording.ts";
import { paint, type Style } from "../output.ts";

const LABEL_WIDTH = 7;
const CELL_WIDTH = 7;
const BLOCK_WIDTH = LABEL_WIDTH + VALUES.number.length * CELL_WIDTH;
const GUTTER = "    ";

const INKS: Record<Colour, Style> = {
  RED: ["bold", "red"],
  BLUE: ["bold", "blueBright"],
  GREEN: ["bold", "green"],
  YELLOW: ["bold", "yellow"],
};

function cell({ status, chance }: NotebookEntry): string {
  if (status === "found") return paint("bold", "found".padStart(CELL_WIDTH));
  if (status === "ruled out") return paint("dim", "-".padStart(CELL_WIDTH));
  return formatChance(chance).padStart(CELL_WIDTH);
}

function block(cards: readonly NotebookEntry[], colour: Colour): string[] {
  const numbers = VALUES.number.map((number) => String(number).padStart(CELL_WIDTH));
  const rows = VALUES.shape.map((shape) => {
    const row = cards.filter(({ card }) => card.colour === colour && card.shape === shape);
    return shape.padEnd(LABEL_WIDTH) + row.map(cell).join("");
  });
  return [paint(INKS[colour], colour.padEnd(LABEL_WIDTH) + numbers.join("")), ...rows];
}

const beside = (left: string[] = [], right: string[] = []) =>
  left.map((line, at) => line + GUTTER + right[at]);

/** A block for each colour, with shapes down and numbers across. They stand in pairs if `width` has room for that. */
export function notebookGrid(cards: readonly NotebookEntry[], width: number): string[] {
  const blocks = VALUES.colour.map((colour) => block(cards, colour));
  if (width < 2 * BLOCK_WIDTH + GUTTER.length) return blocks.flat();
  return [...beside(blocks[0], blocks[1]), "", ...beside(blocks[2], blocks[3])];
}

function nameOf(move: Move): string {
  return `${"ask" in move ? "ask" : "guess"} ${labelSubject(subjectOf(move))}`;
}

function answerOf(clue: Clue): string {
  if ("ask" in clue) return String(clue.answer);
  return clue.answer === 1 ? "right" : "wrong";
}

/** Leaves room for the `*` of an estimate, so that the digits line up with it or without. */
const alignFigure = (text: string) => (text.endsWith("*") ? text : `${text} `).padStart(8);

const figures = (before: string, after: string, loss: string, luck: string) =>
  `${before.padStart(6)} → ${after.padEnd(6)}${alignFigure(loss)}${alignFigure(luck)}`.trimEnd();

function figuresOf(move: ReviewedMove, hard: boolean): string {
  const { handsBefore, handsAfter, loss, lossExact, luck, luckExact } = move;
  const hands = [withCommas(handsBefore), withCommas(handsAfter)] as const;
  if (hard) return figures(...hands, String(loss), "");
  return figures(...hands, formatPoints(loss, lossExact), formatLuck(luck, luckExact));
}

function remarkOn({ advised, loss, lossExact }: ReviewedMove): string[] {
  if (advised === null || loss < NOTICEABLE_LOSS) return [];
  return [`${lossExact ? "better" : "try"}: ${nameOf(advised)}`];
}

/** A line for each move, or two in a narrow window. */
export function reviewTable(moves: readonly ReviewedMove[], width: number, hard = false): string[] {
  const heading = figures("Hands", "left", "Loss", hard ? "" : "Luck");
  const indent = " ".repeat(`${moves.length}. `.length);
  const labelOf = ({ clue }: ReviewedMove, at: number) =>
    `${`${at + 1}. `.padStart(indent.length)}${nameOf(clue)}: ${answerOf(clue)}`;
  const labelWidth = moves.reduce((most, move, at) => Math.max(most, labelOf(move, at).length), 0);
  const isWide = labelWidth + 2 + heading.length <= width;
  const row = (label: string, numbers: string) =>
    isWide ? [label.padEnd(labelWidth + 2) + numbers] : [label, indent + numbers];
  return [
    ...row(`${indent}Move`, heading).map((line) => paint("dim", line)),
    ...moves.flatMap((move, at) => [
      ...row(labelOf(move, at), figuresOf(move, hard)),
      ...remarkOn(move).map((remark) => `${indent}  ${paint("cyan", remark)}`),
    ]),
  ];
}
