// Questions, moves and clues, as plain data, and the checks on those that a caller passes in.
import { InputError } from "../common/input-error.ts";
import { quoted } from "../common/text.ts";
import { checkValue, type Face, HAND_SIZE, PROPERTIES, type Property, toCard } from "./card.ts";

/** "How many cards have all of these properties?" */
export type Question = Partial<Face>;

/** A question about one or two properties, or a guess at a card. */
export type Move = { readonly ask: Question } | { readonly guess: Face };

/** A move with its answer: the count, which for a guess is 1 if right and 0 if wrong. */
export type Clue = Move & { readonly answer: number };

/** The properties that `question` names. */
export function propertiesOf(question: Question): Property[] {
  return PROPERTIES.filter((property) => question[property] !== undefined);
}

/** True if `card` has every property that `question` names. */
export function matches(card: Face, question: Question): boolean {
  const { colour = card.colour, shape = card.shape, number = card.number } = question;
  return colour === card.colour && shape === card.shape && number === card.number;
}

/** A guess is a question that names all three properties. */
export function subjectOf(move: Move): Question {
  return "ask" in move ? move.ask : move.guess;
}

/** The move that is about `subject`, with its keys in their usual order. */
export function moveAbout(subject: Question): Move {
  const { colour, shape, number } = subject;
  if (colour && shape && number) return { guess: { colour, shape, number } };
  return { ask: { ...(colour && { colour }), ...(shape && { shape }), ...(number && { number }) } };
}

/** @throws InputError on an unknown property or value, which would otherwise count wrongly. */
export function checkQuestion(question: Question): void {
  if (typeof question !== "object" || question === null) {
    throw new InputError('A question is an object such as { colour: "RED" }.');
  }
  const stray = Object.keys(question).find((key) => !PROPERTIES.some((known) => known === key));
  if (stray !== undefined) {
    throw new InputError(`A question can name colour, shape and number, not ${quoted(stray)}.`);
  }
  for (const property of propertiesOf(question)) checkValue(property, question[property]);
}

/** @throws InputError unless the rules allow `move`. */
export function checkMove(move: Move | null): asserts move is Move {
  if (typeof move !== "object" || move === null || "ask" in move === "guess" in move) {
    throw new InputError("A move is either { ask: question } or { guess: card }.");
  }
  if ("guess" in move) {
    toCard(move.guess);
    return;
  }
  checkQuestion(move.ask);
  const named = propertiesOf(move.ask).length;
  if (named === 0 || named === PROPERTIES.length) {
    throw new InputError("A question names one or two properties. To name all three, guess.");
  }
}

/** @throws InputError unless `clue` is a move with an answer that such a move can have. */
export function checkClue(clue: Clue): void {
  checkMove(clue);
  const most = "guess" in clue ? 1 : HAND_SIZE;
  if (Number.isInteger(clue.answer) && clue.answer >= 0 && clue.answer <= most) return;
  throw new InputError(
    "guess" in clue
      ? "A guess's answer is 1 if it was right and 0 if it was wrong."
      : `A question's answer is a count from 0 to ${HAND_SIZE}.`,
  );
}
