import { expect, test } from "vitest";
import { InputError } from "../common/input-error.ts";
import { Card, Colour, DECK, Shape } from "./card.ts";
import { deal, Player } from "./player.ts";
import { startGame, step } from "./state.ts";

const hand = [
  new Card(Colour.RED, Shape.HEXAGON, 1),
  new Card(Colour.RED, Shape.CIRCLE, 1),
  new Card(Colour.BLUE, Shape.CIRCLE, 4),
];
const player = new Player(hand);

test("a player counts and compares by value", () => {
  expect(player.count({ colour: "RED" })).toBe(2);
  expect(player.count({ shape: "CIRCLE", number: 1, colour: undefined })).toBe(1);
  expect(player.count({})).toBe(3);
  expect(player.has(new Card("BLUE", "CIRCLE", 4))).toBe(true);
  expect(player.has({ colour: "BLUE", shape: "CIRCLE", number: 3 })).toBe(false);
});

test.each([
  ["a colour in lower case", () => new Card("red", "CIRCLE", 1)],
  ["the number 5", () => new Card("RED", "CIRCLE", 5)],
  ["a short hand", () => new Player(hand.slice(1))],
  ["no hand", () => new Player()],
  ["a misspelt property", () => player.count({ color: "RED" })],
  ["half a card", () => player.has({ colour: "RED" })],
  ["a question about nothing", () => step(player, startGame(), { ask: {} })],
  ["a question about a whole card", () => step(player, startGame(), { ask: hand[0] })],
  ["no move", () => step(player, startGame(), null)],
  ["a seed that is not text", () => deal(1)],
])("%s is refused", (_, attempt) => {
  expect(attempt).toThrow(InputError);
});

test("a step leaves the earlier state alone, and none follows the end", () => {
  const states = [startGame()];
  for (const guess of hand) states.push(step(player, states.at(-1), { guess }).state);
  expect(states.map((state) => state.clues.length)).toEqual([0, 1, 2, 3]);
  expect(states[3]).toMatchObject({ isOver: true, score: 0, found: hand });
  expect(() => step(player, states[3], { guess: hand[0] })).toThrow("over");
});

test("neighbouring seeds give evenly spread, unrelated deals", () => {
  const deals = Array.from({ length: 12_800 }, (_, seed) =>
    deal(String(seed)).map((card) => DECK.indexOf(card)),
  );
  const chiSquare = (values) => {
    const counts = DECK.map(() => 0);
    for (const value of values) counts[value]++;
    const even = values.length / 64;
    return counts.reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
  };
  const gaps = deals.slice(1).map(([first], at) => (first - deals[at][0]) & 63);
  // With 63 degrees of freedom, chance passes 104 once in a thousand.
  for (const values of [gaps, ...[0, 1, 2].map((slot) => deals.map((cards) => cards[slot]))]) {
    expect(chiSquare(values)).toBeLessThan(104);
  }
  expect(deals.every((cards) => new Set(cards).size === 3)).toBe(true);
});
