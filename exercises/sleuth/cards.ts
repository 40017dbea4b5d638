// The cards, and the player who holds three of them. A teacher may hand this module out.

/** The colours and shapes, in the order of the game's menus. */
export const COLOURS = ["RED", "BLUE", "GREEN", "YELLOW"] as const;
export const SHAPES = ["HEXAGON", "CIRCLE", "DIAMOND", "RHOMBUS"] as const;
export const NUMBERS = [1, 2, 3, 4] as const;
export const HAND_SIZE = 3;

/** Any one of the colours. The compiler refuses other text, such as "PINK". */
export type Colour = (typeof COLOURS)[number];
export type Shape = (typeof SHAPES)[number];

/** "How many cards have all of these?" A property that is left out matches any card. */
export interface Question {
  colour?: Colour;
  shape?: Shape;
  number?: number;
}

export class Card {
  readonly colour: Colour;
  readonly shape: Shape;
  readonly number: number;

  constructor(colour: Colour, shape: Shape, number: number) {
    this.colour = colour;
    this.shape = shape;
    this.number = number;
  }

  matches(question: Question): boolean {
    return (
      (question.colour === undefined || question.colour === this.colour) &&
      (question.shape === undefined || question.shape === this.shape) &&
      (question.number === undefined || question.number === this.number)
    );
  }

  /** Compares by value. `===` would only say whether two cards are the same object. */
  equals(other: Card): boolean {
    return (
      this.colour === other.colour && this.shape === other.shape && this.number === other.number
    );
  }

  toString(): string {
    return `(${this.number}, ${this.colour}, ${this.shape})`;
  }
}

/** Keeps a hand hidden, and answers truthfully about it. */
export class Player {
  private readonly hand: readonly Card[];

  constructor(hand: readonly Card[]) {
    this.hand = hand;
  }

  count(question: Question): number {
    return this.hand.filter((card) => card.matches(question)).length;
  }

  has(card: Card): boolean {
    return this.hand.some((held) => held.equals(card));
  }
}

/** Three cards at random. Each is taken out of the deck, so none is dealt twice. */
export function deal(): Card[] {
  const deck: Card[] = [];
  for (const colour of COLOURS) {
    for (const shape of SHAPES) {
      for (const number of NUMBERS) deck.push(new Card(colour, shape, number));
    }
  }
  const hand: Card[] = [];
  while (hand.length < HAND_SIZE) {
    const place = Math.floor(Math.random() * deck.length);
    hand.push(...deck.splice(place, 1));
  }
  return hand;
}
