// A Sleuth bot, scored on all 41,664 hands. Perfect play averages 9.92. Can you get closer?
import type { Bot, Card, Question } from "parlour-games/sleuth";
import { Colour, Shape, scoreBot } from "parlour-games/sleuth";

/** Three counts of a property give away the fourth, so nine questions cover all twelve values. */
const QUESTIONS: Question[] = [
  ...[Colour.RED, Colour.BLUE, Colour.GREEN].map((colour) => ({ colour })),
  ...[Shape.HEXAGON, Shape.CIRCLE, Shape.DIAMOND].map((shape) => ({ shape })),
  ...[1, 2, 3].map((number) => ({ number })),
];

/** The answer that `hand` would give: how many of its cards have every property asked about. */
function answer(hand: readonly Card[], { colour, shape, number }: Question): number {
  const fits = (card: Card) =>
    (colour === undefined || card.colour === colour) &&
    (shape === undefined || card.shape === shape) &&
    (number === undefined || card.number === number);
  return hand.filter(fits).length;
}

/** Asks each question whose answer it cannot work out. Then it guesses from any hand that fits. */
const methodical: Bot = (clues, hands) => {
  const [first = []] = hands;
  const ask = QUESTIONS.find((question) => {
    const expected = answer(first, question);
    return hands.some((hand) => answer(hand, question) !== expected);
  });
  if (ask) return { ask };

  const isNew = (card: Card) => !clues.some((clue) => "guess" in clue && card.equals(clue.guess));
  const guess = first.find(isNew);
  return guess ? { guess } : null;
};

const { mean, worst } = scoreBot(methodical);
console.log(`Mean ${mean.toFixed(2)}, worst ${worst}.`); // → Mean 11.04, worst 20.
