// The game's fixed sentences. People's scripts compare them byte for byte, odd grammar included.
import { type Property, toCard } from "./card.ts";
import { propertiesOf, type Question } from "./question.ts";
import type { GameEvent, GameState } from "./state.ts";

/** The kinds of question, in the order of the menu. */
export const QUESTION_KINDS: readonly (readonly Property[])[] = [
  ["colour"],
  ["shape"],
  ["number"],
  ["colour", "number"],
  ["shape", "number"],
  ["colour", "shape"],
];

/** `colour BLUE and number 1`. */
export function describeQuestion(question: Question): string {
  return propertiesOf(question)
    .map((property) => `${property} ${question[property]}`)
    .join(" and ");
}

/** The lines that answer a move. */
export function describeEvent(event: GameEvent): string[] {
  if ("ask" in event) {
    return [`The player has ${event.answer} cards with ${describeQuestion(event.ask)}.`];
  }
  const card = toCard(event.guess);
  if (event.outcome === "wrong") return [`The player does not have the card ${card}.`];
  const remark = event.outcome === "found" ? "Good guess!" : "But you already knew that.";
  return [`The player has the card ${card}.`, remark];
}

/** The lines that end a game. */
export function describeWin({ questions, wrongGuesses, found }: GameState): string[] {
  return [
    "Congratulations!",
    `It took you ${questions} questions and ${wrongGuesses} incorrect guesses.`,
    `The player's hand was: ${found.join(", ")}`,
  ];
}
