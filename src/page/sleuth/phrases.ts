// Moves and answers in words that fit drawn cards, on which the number is a count of pips.
import { counted } from "../../common/text.ts";
import type { Move, Question } from "../../sleuth/question.ts";
import type { GameEvent, GameState } from "../../sleuth/state.ts";

const NUMBERS = ["", "one", "two", "three", "four"];

/** `two red circles`, `one circle`, `blue shapes`. */
export function phrase({ colour, shape, number }: Question): string {
  const ending = number === 1 ? "" : shape === "RHOMBUS" ? "es" : "s";
  const words = [NUMBERS[number ?? 0], colour, (shape ?? "shape") + ending];
  return words.filter(Boolean).join(" ").toLowerCase();
}

/** "One shape" would be read as "one kind of shape", so a number with no shape is named as such. */
const isBareNumber = ({ shape, number }: Question) => number !== undefined && shape === undefined;

/** `red`, `number 1`, `red, number 1`, `blue circles`: a label for a list or a button. */
export function shortPhrase(subject: Question): string {
  const { colour, shape, number } = subject;
  if (shape !== undefined) return phrase(subject);
  return [colour?.toLowerCase(), number && `number\u00a0${number}`].filter(Boolean).join(", ");
}

/** `cards show blue circles`, `red card has the number 1`. */
function cardsWith(question: Question, isPlural: boolean): string {
  if (!isBareNumber(question))
    return `${isPlural ? "cards show" : "card shows"} ${phrase(question)}`;
  const words = [question.colour?.toLowerCase(), isPlural ? "cards have" : "card has"];
  return `${words.filter(Boolean).join(" ")} the number ${question.number}`;
}

export function phraseMove(move: Move): string {
  if ("guess" in move) return `Guess ${phrase(move.guess)}`;
  return `How many ${cardsWith(move.ask, true)}?`;
}

export function phraseAnswer(event: GameEvent): string {
  if ("ask" in event) return `${event.answer || "No"} ${cardsWith(event.ask, event.answer > 1)}.`;
  const card = phrase(event.guess);
  if (event.outcome === "wrong") return `No, not ${card}.`;
  return `Yes, ${card}${event.outcome === "found" ? "!" : ", but you already knew that."}`;
}

export function phraseWin({ score, questions, wrongGuesses }: GameState): string {
  const wrong = counted(wrongGuesses, "wrong guess", "wrong guesses");
  return `All three found! You scored ${score}, with ${counted(questions, "question")} and ${wrong}.`;
}
