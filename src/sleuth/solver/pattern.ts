// Cards and moves as small numbers. The glossary is in search.ts.
//
// A pattern is three digits in base 5: colour, shape and number. Digits 0 to 3 are a property's
// values and 4 means "any". So 64 patterns are cards, 60 are questions, and the last is ANY.
import { VALUES } from "../card.ts";
import { type Move, moveAbout, type Question } from "../question.ts";

export type Pattern = number;

export const WILD = 4;
export const PATTERNS = 125;
export const ANY: Pattern = PATTERNS - 1;

/** What one step in each property's digit adds to a pattern. */
export const PLACES = [25, 5, 1] as const;

export const digitsOf = (pattern: Pattern) => PLACES.map((place) => ~~(pattern / place) % 5);

/** The places of `pattern`'s wild digits. */
export const wildPlaces = (pattern: Pattern) =>
  PLACES.filter((_, property) => digitsOf(pattern)[property] === WILD);

const EVERY = Array.from({ length: PATTERNS }, (_, pattern) => pattern);

const withWilds = (wilds: number) =>
  EVERY.filter((pattern) => wildPlaces(pattern).length === wilds);

export const CARDS = withWilds(0);

/** Questions about two properties, and about one. */
export const NARROW_QUESTIONS = withWilds(1);
export const BROAD_QUESTIONS = withWilds(2);
export const QUESTIONS = [...BROAD_QUESTIONS, ...NARROW_QUESTIONS];

/** Of equally promising moves, the earlier is tried first. */
export const MOVES = [...CARDS, ...QUESTIONS];

/** At each pattern, those that fill in one of its wild digits. */
export const NARROWER = EVERY.map((pattern) =>
  wildPlaces(pattern).flatMap((place) => [1, 2, 3, 4].map((steps) => pattern - steps * place)),
);

const IS_CARD = EVERY.map((pattern) => CARDS.includes(pattern));

export const isCard = (pattern: Pattern) => IS_CARD[pattern] === true;

function digitOf<T>(values: readonly T[], value: T | undefined): number {
  return value === undefined ? WILD : values.indexOf(value);
}

export function toPattern({ colour, shape, number }: Question): Pattern {
  return (
    digitOf(VALUES.colour, colour) * PLACES[0] +
    digitOf(VALUES.shape, shape) * PLACES[1] +
    digitOf(VALUES.number, number) * PLACES[2]
  );
}

export function toSubject(pattern: Pattern): Question {
  const [colour = WILD, shape = WILD, number = WILD] = digitsOf(pattern);
  return {
    colour: VALUES.colour[colour],
    shape: VALUES.shape[shape],
    number: VALUES.number[number],
  };
}

export const toMove = (pattern: Pattern): Move => moveAbout(toSubject(pattern));

let common: Uint8Array | undefined;

/**
 * At `a * PATTERNS + b`, the narrowest pattern that both `a` and `b` match: their digits where they
 * agree, and WILD elsewhere. A card matches a move exactly when that pattern is the move itself.
 */
export function commonPatterns(): Uint8Array {
  const keep = (a: number, b: number) => (~~a % 5 === ~~b % 5 ? ~~a % 5 : WILD);
  common ??= new Uint8Array(PATTERNS * PATTERNS).map((_, at) => {
    const a = ~~(at / PATTERNS);
    const b = at % PATTERNS;
    return keep(a / 25, b / 25) * 25 + keep(a / 5, b / 5) * 5 + keep(a, b);
  });
  return common;
}

const matching: Uint8Array[] = [];

/** At each card, 1 if it matches `move`. Adding these up needs no branch. */
export function matchesOf(move: Pattern): Uint8Array {
  matching[move] ??= commonPatterns()
    .slice(move * PATTERNS, (move + 1) * PATTERNS)
    .map((agreed) => Number(agreed === move));
  return matching[move];
}
