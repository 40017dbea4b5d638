// Moves and answers in words that fit drawn cards, on which the number is a count of pips.
import { counted } from "../../common/text.ts";
import type { Clue, Move, Question } from "../../sleuth/question.ts";
import type { GameEvent, GameState } from "../../sleuth/state.ts";

const NUMBERS = ["", "one", "two", "three", "four"];

/** `two red circles`, `one shape`, `blue shapes`. */
export function phrase({ colour, shape, number }: Question): string {
  const ending = number === 1 ? "" : shape === "RHOMBUS" ? "es" : "s";
  const words = [NUMBERS[number ?? 0], colour, (shape ?? "shape") + ending];
  return words.filter(Boolean).join(" ").toLowerCase();
}

export function phraseMove(move: Move): string {
  if ("guess" in move) return `Guess ${phrase(move.guess)}`;
  return `How many cards show ${phrase(move.ask)}?`;
}

export function shortAnswer(clue: Clue): string {
  if ("ask" in clue) return String(clue.answer);
  return clue.answer === 1 ? "yes" : "no";
}

export function phraseAnswer(event: GameEvent): string {
  if ("ask" in event) {
    const cards =
      event.answer === 0 ? "No card shows" : counted(event.answer, "card shows", "cards show");
    return `${cards} ${phrase(event.ask)}.`;
  }
  const card = phrase(event.guess);
  if (event.outcome === "wrong") return `No, not ${card}.`;
  return `Yes, ${card}${event.outcome === "found" ? "!" : ", but you already knew that."}`;
}

export function phraseWin({ score, questions, wrongGuesses }: GameState): string {
  const wrong = counted(wrongGuesses, "wrong guess", "wrong guesses");
  return `All three found! You scored ${score}, with ${counted(questions, "question")} and ${wrong}.`;
}
