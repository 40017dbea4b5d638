// The coach at the terminal: a notebook and hints during the game, and a review after it.
import { advise } from "../../sleuth/advice.ts";
import type { Aid } from "../../sleuth/game.ts";
import { formatSubject } from "../../sleuth/notation.ts";
import { notebook } from "../../sleuth/notebook.ts";
import { subjectOf } from "../../sleuth/question.ts";
import { review } from "../../sleuth/review.ts";
import type { GameState } from "../../sleuth/state.ts";
import {
  describeHandsLeft,
  describeNotebook,
  describeReviewKey,
  describeScore,
  describeSkill,
} from "../../sleuth/wording.ts";
import { columns, paint, print } from "../output.ts";
import { printWrapped, wrap } from "../wrap.ts";
import { adviceLines } from "./hint.ts";
import { notebookGrid, reviewTable } from "./tables.ts";

/** Blank lines set the coach's words apart from the game's own. */
const printApart = (lines: string[]) => print(["", ...lines, ""].join("\n"));

/** It is shown only game states, which hold nothing about the hand but the clues. */
export class Coach {
  /** Its lines in the numbered menu. */
  readonly aids: readonly Aid[] = [
    { label: "Look at the notebook.", use: (state) => this.showNotebook(state) },
    { label: "Take a hint.", use: (state) => this.showHint(state) },
  ];

  #hasShownNotebook = false;
  /** Reading a hint again before moving is not another hint. */
  readonly #hintedAt = new Set<GameState>();
  readonly #hard: boolean;

  constructor(hard = false) {
    this.#hard = hard;
  }

  /** The hints given, as `shareText` takes them. A notebook with no clue in it is no help. */
  get hints(): number | undefined {
    return this.#hintedAt.size || (this.#hasShownNotebook ? 0 : undefined);
  }

  showNotebook({ clues }: GameState): void {
    const { hands, cards } = notebook(clues);
    this.#hasShownNotebook ||= clues.length > 0;
    printApart([
      paint("bold", describeHandsLeft(hands)),
      wrap(`${describeNotebook(this.#hard)} (- is ruled out):`),
      "",
      ...notebookGrid(cards, columns()),
    ]);
  }

  /** In a quick game, `withMove` adds the line to type. */
  showHint(state: GameState, withMove = false): void {
    this.#hintedAt.add(state);
    const advice = advise(state.clues, { hard: this.#hard });
    const move = withMove && advice.move;
    const typing = move ? [paint("dim", `Type "${formatSubject(subjectOf(move))}".`)] : [];
    printApart([...adviceLines(advice, this.#hard), ...typing]);
  }

  showReview({ clues }: GameState): void {
    const hard = this.#hard;
    print(`\n${paint("bold", "Review")}`);
    const result = review(clues, { hard });
    printWrapped(describeScore(result, hard));
    printApart(reviewTable(result.moves, columns(), hard));
    print(paint("dim", wrap(describeReviewKey(hard))));
    printWrapped(describeSkill(result, hard));
    print(`Hints used: ${this.#hintedAt.size}.`);
  }
}
