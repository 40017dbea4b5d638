import { expect, test } from "vitest";
import { DECK } from "./card.ts";
import { PAR } from "./daily.ts";
import { Player } from "./player.ts";
import { subjectOf } from "./question.ts";
import { scoreBot, strategy } from "./strategy.ts";

test("perfect play scores 413,122", () => {
  const tree = strategy();
  const perfect = (clues) => clues.reduce((node, { answer }) => node.then[answer], tree);
  const { total, mean, worst, spread } = scoreBot(perfect);
  expect([total, mean, worst, spread[10]]).toEqual([413_122, 413_122 / 41_664, 15, 9602]);
  expect(PAR).toBe(Number(mean.toFixed(2)));
});

test("guessing the deck in order scores what the formula gives", () => {
  const shared = {};
  let checked = 0;
  const { mean, worst, spread } = scoreBot((clues, hands) => {
    if (clues.length === 10 && checked++ < 3) {
      const fits = (hand) =>
        clues.every((it) => new Player(hand).count(subjectOf(it)) === it.answer);
      expect(hands.length > 0 && hands.slice(0, 500).every(fits)).toBe(true);
    }
    // Neither emptying its list nor reusing its move's object may upset the count.
    hands.length = 0;
    return Object.assign(shared, { guess: DECK[clues.length] });
  });
  // The last of 3 cards among 64 lies, on average, at 3 × 65 / 4, and three guesses are free.
  expect([mean, worst, spread[0], checked > 0]).toEqual([(3 * 65) / 4 - 3, 61, 1, true]);
});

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
