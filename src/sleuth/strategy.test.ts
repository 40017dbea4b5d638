import { expect, test } from "vitest";
import { scoreBot } from "./strategy.ts";

const OPENING = ["RED", "BLUE", "GREEN"].map((colour) => ({ ask: { colour } }));
const [RED] = OPENING;
const stubborn = (clues) => (clues.length < 3 ? OPENING[clues.length] : RED);
const thenDoes = (act) => (clues) => (clues.length === 0 ? RED : act());

test.each([
  [
    stubborn,
    /^The bot "stubborn" has not finished after 200 moves\.\n.*: red=0, blue=0, green=0, red=0, /,
  ],
  [thenDoes(() => ({ ask: { colour: "PINK" } })), /bad move.*"PINK".*\n.*: red=0$/],
  [thenDoes(() => null), /bad move.*\n.*: red=0$/],
  [thenDoes(() => [][0].card), /threw TypeError.*\n.*: red=0$/],
  [async () => RED, /bad move.*\n.*: none$/],
  ["red", /A bot is a function/],
])("a faulty bot is named with its clues: %#", (bot, message) => {
  const refusal = { name: "InputError", message: expect.stringMatching(message) };
  expect(() => scoreBot(bot)).toThrow(expect.objectContaining(refusal));
});

/** Guesses from the first hand that fits. */
function guessing(clues, [hand]) {
  return { guess: hand.find((card) => !clues.some(({ guess }) => guess && card.equals(guess))) };
}

/** Each of these plays real games well enough, and forgets everything when a new one starts. */
const remembering = (play) => {
  let memory = {};
  return (clues, hands) => {
    if (clues.length === 0) memory = { asked: 0, guessed: new Set(), last: undefined };
    return play(memory, clues, hands);
  };
};

test.each([
  ["counts its questions", (memory, ...seen) => OPENING[memory.asked++] ?? guessing(...seen)],
  [
    "lists its guesses, and so would throw",
    ({ guessed }, _, [hand]) => {
      const guess = hand.find((card) => !guessed.has(card));
      guessed.add(guess.equals(guess) && guess);
      return { guess };
    },
  ],
  [
    "notes the last answer about red",
    (memory, clues, hands) => {
      if (clues.at(-1)?.ask) memory.last = clues.at(-1).answer;
      const isDue = clues.length === 0 || (clues.length % 4 === 0 && memory.last === 0);
      const number = (clues.length / 4) % 4;
      return isDue ? { ask: { colour: "RED", number: number + 1 } } : guessing(clues, hands);
    },
  ],
  ["tosses a coin", (_, ...seen) => (Math.random() < 0.1 ? RED : guessing(...seen))],
])("a bot that %s gets no score", (_, play) => {
  expect(() => scoreBot(remembering(play))).toThrow("different moves after the same clues");
});
