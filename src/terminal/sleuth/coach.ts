// `parlour sleuth --coach`: a notebook and hints during the game, and a review after it.
import { advise } from "../../sleuth/advice.ts";
import type { Aid } from "../../sleuth/game.ts";
import { notebook } from "../../sleuth/notebook.ts";
import { review } from "../../sleuth/review.ts";
import type { GameState } from "../../sleuth/state.ts";
import { describeHandsLeft, describeVerdict, REVIEW_KEY } from "../../sleuth/wording.ts";
import { columns, paint, print } from "../output.ts";
import { printWrapped, wrap } from "../wrap.ts";
import { adviceLines } from "./hint.ts";
import { notebookGrid } from "./notebook-grid.ts";
import { reviewTable } from "./review-table.ts";

/** Blank lines set the coach's words apart from the game's own. */
const printApart = (lines: string[]) => print(["", ...lines, ""].join("\n"));

/** It is shown only game states, which hold nothing about the hand but the clues. */
export class Coach {
  readonly aids: readonly Aid[] = [
    { label: "Look at the notebook.", use: (state) => this.#showNotebook(state) },
    { label: "Take a hint.", use: (state) => this.#showHint(state) },
  ];

  /** Reading a hint again before moving is not another hint. */
  readonly #hintedAt = new Set<GameState>();

  get hints(): number {
    return this.#hintedAt.size;
  }

  #showNotebook({ clues }: GameState): void {
    const { hands, cards } = notebook(clues);
    printApart([
      paint("bold", describeHandsLeft(hands)),
      wrap("Each card's chance of being in the hand (- is ruled out):"),
      "",
      ...notebookGrid(cards, columns()),
    ]);
  }

  #showHint(state: GameState): void {
    this.#hintedAt.add(state);
    printApart(adviceLines(advise(state.clues)));
  }

  review({ clues }: GameState): void {
    print(`\n${paint("bold", "Review")}`);
    const result = review(clues);
    printWrapped(REVIEW_KEY);
    printApart(reviewTable(result.moves, columns()));
    for (const sentence of describeVerdict(result, this.hints)) printWrapped(sentence);
  }
}
