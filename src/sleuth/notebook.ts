// What the clues say about each card.
import { type Card, DECK } from "./card.ts";
import { evidenceFrom } from "./evidence.ts";
import type { Clue } from "./question.ts";
import { toPattern } from "./solver/pattern.ts";
import { Tally } from "./solver/tally.ts";

/** One card's line in the notebook. */
export interface NotebookEntry {
  card: Card;
  /** A card that must be in the hand stays `possible`, with a chance of 1, until it is guessed. */
  status: "found" | "ruled out" | "possible";
  /** How many of the remaining hands hold the card. */
  hands: number;
  /** The exact chance that the card is in the hand, from 0 to 1. */
  chance: number;
}

/** All that the clues imply. */
export interface Notebook {
  /** How many hands fit the clues. */
  hands: number;
  /** All 64 cards, by colour, then shape, then number. */
  cards: NotebookEntry[];
}

/**
 * Counts the hands that fit `clues`, and each card's chance.
 * @throws InputError if no hand fits, naming the first clue that conflicts.
 */
export function notebook(clues: readonly Clue[]): Notebook {
  const { hands, found } = evidenceFrom(clues);
  const tally = new Tally().count(hands);
  const cards = DECK.map((card): NotebookEntry => {
    const pattern = toPattern(card);
    const holding = tally.part(pattern, 1);
    const status = found.includes(pattern) ? "found" : holding === 0 ? "ruled out" : "possible";
    return { card, status, hands: holding, chance: holding / hands.length };
  });
  return { hands: hands.length, cards };
}
