// What several tests of Sleuth share.
import { DECK, VALUES } from "../../src/sleuth/card.ts";

export const HANDS = DECK.flatMap((a, i) =>
  DECK.slice(i + 1).flatMap((b, j) => DECK.slice(i + j + 2).map((c) => [a, b, c])),
);

/** The replies to the numbered menus that guess a card. */
export const keysToGuess = ({ colour, shape, number }) =>
  `2${VALUES.colour.indexOf(colour) + 1}${VALUES.shape.indexOf(shape) + 1}${number}`;
