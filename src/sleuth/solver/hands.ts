// Hands as small numbers, and the sets of them that answers leave. The glossary is in search.ts.
import { ANY, CARDS, matchesOf, type Pattern } from "./pattern.ts";

/** Three cards, a byte each. ANY stands in for a certain card that has been taken out. */
export type Hand = number;

export type Hands = readonly Hand[];

export const handOf = (a: Pattern, b: Pattern, c: Pattern): Hand => a | (b << 8) | (c << 16);

const holds = (hand: Hand, card: Pattern) =>
  (hand & 255) === card || ((hand >> 8) & 255) === card || hand >> 16 === card;

let everyHand: Hands | undefined;

/** All 41,664. */
export function allHands(): Hands {
  if (everyHand) return everyHand;
  const hands: Hand[] = [];
  for (const a of CARDS) {
    for (const b of CARDS) {
      if (a < b) for (const c of CARDS) if (b < c) hands.push(handOf(a, b, c));
    }
  }
  everyHand = hands;
  return hands;
}

/** The hands that give each answer to `move`, from 0 to 3. Some may be empty. */
export function split(hands: Hands, move: Pattern): Hand[][] {
  const matches = matchesOf(move);
  const parts: Hand[][] = [[], [], [], []];
  for (const hand of hands) {
    const firstTwo = (matches[hand & 255] ?? 0) + (matches[(hand >> 8) & 255] ?? 0);
    parts[firstTwo + (matches[hand >> 16] ?? 0)]?.push(hand);
  }
  return parts;
}

function without(hand: Hand, card: Pattern): Hand {
  const shift = (hand & 255) === card ? 0 : ((hand >> 8) & 255) === card ? 8 : 16;
  return hand ^ ((card ^ ANY) << shift);
}

/** Takes out the certain cards. They are free to guess, so they do not change the total. */
export function withoutCertain(hands: Hands): Hands {
  let rest = hands;
  for (let shift = 0; shift < 24; shift += 8) {
    const card = ((hands[0] ?? 0) >> shift) & 255;
    if (card !== ANY && hands.every((hand) => holds(hand, card))) {
      rest = rest.map((hand) => without(hand, card));
    }
  }
  return rest;
}

/** How many of `hand`'s cards are not ANY. */
export const unknownIn = (hand: Hand) =>
  Number((hand & 255) !== ANY) + Number(((hand >> 8) & 255) !== ANY) + Number(hand >> 16 !== ANY);

/** The same hands with every card renamed by `names`. */
export function renameCards(hands: Hands, names: Uint8Array): Hands {
  return hands.map((hand) =>
    handOf(names[hand & 255] ?? 0, names[(hand >> 8) & 255] ?? 0, names[hand >> 16] ?? 0),
  );
}

/** The cards that every one of `hands` holds. */
export function certainCards(hands: Hands): Pattern[] {
  const first = hands[0] ?? 0;
  return [first & 255, (first >> 8) & 255, first >> 16].filter(
    (card) => card !== ANY && hands.every((hand) => holds(hand, card)),
  );
}
