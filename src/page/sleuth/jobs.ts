// Sleuth's work for a worker. Each job is handed the clues, and never the hand.
import * as advice from "../../sleuth/advice.ts";
import * as reviews from "../../sleuth/review.ts";
import type { GameEvent } from "../../sleuth/state.ts";

export { notebook } from "../../sleuth/notebook.ts";

export interface CoachRequest {
  clues: readonly GameEvent[];
  /** True against the hard dealer. */
  hard: boolean;
}

export const advise = ({ clues, hard }: CoachRequest) => advice.advise(clues, { hard });
export const review = ({ clues, hard }: CoachRequest) => reviews.review(clues, { hard });
