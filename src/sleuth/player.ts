// The holder of the hidden hand, and the deal that gives it one.
import { InputError } from "../common/input-error.ts";
import { freshSeed, randomInt, seededRandom } from "../common/random.ts";
import { type Card, DECK, type Face, HAND_SIZE, toCard } from "./card.ts";
import { checkQuestion, matches, type Question } from "./question.ts";

/** Holds three cards, and answers truthfully about them. */
export class Player {
  readonly #hand: readonly Card[];

  /** @throws InputError unless `hand` is three different cards. */
  constructor(hand: readonly Face[]) {
    if (!Array.isArray(hand)) throw new InputError(`A hand is an array of ${HAND_SIZE} cards.`);
    if (hand.length !== HAND_SIZE) {
      throw new InputError(`A hand has ${HAND_SIZE} cards, not ${hand.length}.`);
    }
    this.#hand = Array.from(hand, toCard);
    const repeat = this.#hand.find((card) => this.count(card) > 1);
    if (repeat) throw new InputError(`The hand has ${repeat} more than once.`);
  }

  /** How many of the cards have every property that `question` names. */
  count(question: Question): number {
    checkQuestion(question);
    return this.#hand.filter((card) => matches(card, question)).length;
  }

  /** True if the hand holds a card equal to `card`. */
  has(card: Face): boolean {
    return this.count(toCard(card)) > 0;
  }
}

/** Three different cards, dealt uniformly. The same seed always gives the same hand. */
export function deal(seed: string = freshSeed()): Card[] {
  if (typeof seed !== "string") throw new InputError("A seed must be text.");
  const random = seededRandom(seed);
  const deck = [...DECK];
  const draw = () => deck.splice(randomInt(random, 0, deck.length - 1), 1);
  return Array.from({ length: HAND_SIZE }, draw).flat();
}
