// The deck: one card for each colour, shape and number.
import { InputError } from "../common/input-error.ts";
import { listed, quoted } from "../common/text.ts";

/** The four colours. `Colour.RED` is `"RED"`. */
export const Colour = Object.freeze({
  RED: "RED",
  BLUE: "BLUE",
  GREEN: "GREEN",
  YELLOW: "YELLOW",
});
export type Colour = keyof typeof Colour;

/** The four shapes. `Shape.HEXAGON` is `"HEXAGON"`. */
export const Shape = Object.freeze({
  HEXAGON: "HEXAGON",
  CIRCLE: "CIRCLE",
  DIAMOND: "DIAMOND",
  RHOMBUS: "RHOMBUS",
});
export type Shape = keyof typeof Shape;

/** A `Card`, or plain data that names one. */
export interface Face {
  readonly colour: Colour;
  readonly shape: Shape;
  readonly number: number;
}

export type Property = keyof Face;

export const PROPERTIES = ["colour", "shape", "number"] as const;

/** Each property's values, in the order of the game's menus. */
export const VALUES: { readonly [P in Property]: readonly Face[P][] } = {
  colour: Object.values(Colour),
  shape: Object.values(Shape),
  number: [1, 2, 3, 4],
};

export const HAND_SIZE = 3;

/** @throws InputError unless `value` is one of the property's four. */
export function checkValue(property: Property, value: unknown): void {
  const values: readonly unknown[] = VALUES[property];
  if (values.includes(value)) return;
  const given = typeof value === "string" ? quoted(value) : String(value);
  throw new InputError(`A ${property} must be ${listed(values.map(String), "or")}, not ${given}.`);
}

/** One card. Cards are compared by value and never change. */
export class Card implements Face {
  readonly colour: Colour;
  readonly shape: Shape;
  readonly number: number;

  /** @throws InputError if the deck has no such card. Numbers run from 1 to 4. */
  constructor(colour: Colour, shape: Shape, number: number) {
    this.colour = colour;
    this.shape = shape;
    this.number = number;
    for (const property of PROPERTIES) checkValue(property, this[property]);
    Object.freeze(this);
  }

  /** True if `other` has the same colour, shape and number. */
  equals(other: Face): boolean {
    return PROPERTIES.every((property) => this[property] === other[property]);
  }

  /** As the game prints it: `(1, RED, HEXAGON)`. */
  toString(): string {
    return `(${this.number}, ${this.colour}, ${this.shape})`;
  }
}

/** @throws InputError unless `face` names a card. */
export function toCard(face: Face): Card {
  if (face instanceof Card) return face;
  if (typeof face !== "object" || face === null) {
    throw new InputError("A card needs a colour, a shape and a number.");
  }
  return new Card(face.colour, face.shape, face.number);
}

/** All 64 cards, by colour, then shape, then number. Seeded deals depend on this order. */
export const DECK: readonly Card[] = Object.freeze(
  VALUES.colour.flatMap((colour) =>
    VALUES.shape.flatMap((shape) => VALUES.number.map((number) => new Card(colour, shape, number))),
  ),
);
