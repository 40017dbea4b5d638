// Sleuth's work for a worker. Each job is handed the clues, and never the hand.
export { advise } from "../../sleuth/advice.ts";
export { notebook } from "../../sleuth/notebook.ts";
export { review } from "../../sleuth/review.ts";
