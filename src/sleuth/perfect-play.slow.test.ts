// Ways of playing every hand, and proofs, which take seconds.
import { expect, test } from "vitest";
import { DECK } from "./card.ts";
import { PAR } from "./daily.ts";
import { parseClues } from "./notation.ts";
import { evidenceFrom } from "./notebook.ts";
import { Player } from "./player.ts";
import { subjectOf } from "./question.ts";
import { Search } from "./solver/search.ts";
import { scoreBot, strategy } from "./strategy.ts";

test("perfect play scores 413,122", () => {
  const tree = strategy();
  const perfect = (clues) => clues.reduce((node, { answer }) => node.then[answer], tree);
  const { total, mean, worst, spread } = scoreBot(perfect);
  expect([total, mean, worst, spread[10]]).toEqual([413_122, 413_122 / 41_664, 15, 9602]);
  expect(PAR).toBe(Number(mean.toFixed(2)));
});

test("without the book, the search finds that red=2 totals 47,094", () => {
  expect(new Search().best(evidenceFrom(parseClues("red=2")).hands).total).toBe(47_094);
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
