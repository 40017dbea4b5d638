// The notebook, advice and review, against the real rules.
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { HANDS } from "../../test/support/sleuth.ts";
import { InputError } from "../common/input-error.ts";
import { advise } from "./advice.ts";
import { DECK } from "./card.ts";
import { parseClues, parseHand } from "./notation.ts";
import { notebook } from "./notebook.ts";
import { deal, Player } from "./player.ts";
import { matches, moveAbout, subjectOf } from "./question.ts";
import { review } from "./review.ts";
import { MOVES, toSubject } from "./solver/pattern.ts";
import { replay, startGame, step } from "./state.ts";
import { formatChance, formatLuck } from "./wording.ts";

const hands = fc.nat().map((seed) => deal(String(seed)));
const moves = (maxLength) =>
  fc.array(fc.constantFrom(...MOVES.map((move) => moveAbout(toSubject(move)))), { maxLength });

function followAdvice(hand) {
  const player = new Player(hand);
  let state = startGame();
  while (!state.isOver) state = step(player, state, advise(state.clues).move).state;
  return state;
}

describe("the notebook", () => {
  test("its chances equal direct counting", () => {
    fc.assert(
      fc.property(hands, moves(10), fc.boolean(), (hand, played, isLucky) => {
        const game = replay(new Player(hand), isLucky ? [...played, { guess: hand[0] }] : played);
        const fitting = game.clues.reduce((left, clue) => {
          const matching = new Set(DECK.filter((card) => matches(card, subjectOf(clue))));
          return left.filter((it) => it.filter((c) => matching.has(c)).length === clue.answer);
        }, HANDS);
        const cards = DECK.map((card) => {
          const holding = fitting.filter((it) => it.includes(card)).length;
          const isFound = game.found.some((found) => found.equals(card));
          const status = isFound ? "found" : holding > 0 ? "possible" : "ruled out";
          return { card, status, hands: holding, chance: holding / fitting.length };
        });
        expect(notebook(game.clues)).toEqual({ hands: fitting.length, cards });
      }),
      { numRuns: 12 },
    );
  });

  test("rounding never makes a certainty, or a negative zero", () => {
    const shown = [0, 1e-5, 3 / 64, 0.99999, 1].map(formatChance);
    expect(shown).toEqual(["0%", "<0.1%", "4.7%", ">99.9%", "100%"]);
    expect([formatLuck(-1e-9, true), formatLuck(-0.5, false)]).toEqual(["0.00", "-0.50*"]);
  });
});

describe("advice", () => {
  test.each([
    ["", 41_664, 413_122],
    ["red=0", 17_296, 153_663],
    ["red=1", 18_048, 167_535],
    ["red=2", 5760, 47_094],
    ["red=3", 560, 3166],
    ["red circle=3", 4, 3],
    ["rhombus=0", 17_296, 153_663],
    ["3=1", 18_048, 167_535],
  ])("after %j, %i hands total %i", (clues, count, total) => {
    const expected = total / count;
    expect(advise(parseClues(clues))).toMatchObject({ hands: count, expected, exact: true });
  });

  test("it is exact all along the best line, under other names", () => {
    // Colours become numbers, numbers shapes and shapes colours, each in reverse order.
    const rename = ({ colour, shape, number }) => ({
      number: { RED: 4, BLUE: 3, GREEN: 2, YELLOW: 1 }[colour],
      shape: { 1: "RHOMBUS", 2: "DIAMOND", 3: "CIRCLE", 4: "HEXAGON" }[number],
      colour: { HEXAGON: "YELLOW", CIRCLE: "GREEN", DIAMOND: "BLUE", RHOMBUS: "RED" }[shape],
    });
    const follow = (clues) => {
      const { hands, move, expected, answers } = advise(clues);
      if (hands <= 300) return;
      const twin = clues.map((it) => ({ ...moveAbout(rename(subjectOf(it))), answer: it.answer }));
      expect(advise(twin)).toMatchObject({ hands, expected, exact: true });
      for (const { answer } of answers) follow([...clues, { ...move, answer }]);
    };
    follow([]);
  });

  test("300 hands are solved exactly, and many more are marked as an estimate", () => {
    const few = "1 red circle=1, 1=1, blue=0, hexagon=0, 2 green diamond=0, 3 yellow circle=0";
    expect(advise(parseClues(few))).toMatchObject({ hands: 300, exact: true });
    expect(advise(parseClues("1 red circle=0"))).toMatchObject({ hands: 39_711, exact: false });
  });

  test("it does not depend on the order of the clues, or on what was asked before", async () => {
    const asked = [
      "red circle=0, 1=1",
      "blue diamond=0, 2=1",
      "red circle=0, 1=1, green=2, hexagon=1",
      "red circle=0, 1=1, green=2, hexagon=1, 2=0",
      "red circle=0, 1=1, green=2, hexagon=1, 2=0, diamond=1",
    ].map(parseClues);
    const forwards = asked.map(advise);
    vi.resetModules();
    const afresh = await import("./advice.ts");
    const backwards = asked.toReversed().map((clues) => afresh.advise(clues.toReversed()));
    expect(backwards.reverse()).toEqual(forwards);
  });

  test("a certain card is guessed at once, and a finished game has no move", () => {
    const known = "red circle=3, 4=0, 1 red circle=1, 2 red circle=1";
    const move = { guess: { colour: "RED", shape: "CIRCLE", number: 3 } };
    expect(advise(parseClues(known))).toMatchObject({ hands: 1, move, expected: 0, exact: true });
    expect(advise(parseClues(`${known}, 3 red circle=1`))).toMatchObject({ move: null });
  });

  test("changing the result does not change the next one", () => {
    advise([]).answers.length = 0;
    expect(advise([]).answers).toHaveLength(4);
  });
});

describe("the review", () => {
  test("perfect play gives nothing away", () => {
    fc.assert(
      fc.property(hands, (hand) => {
        const { clues, score } = followAdvice(hand);
        expect(review(clues)).toMatchObject({ score, perfectScore: score, loss: 0, exact: true });
      }),
      { numRuns: 10 },
    );
  });

  test("no loss is negative, and par plus loss less luck is the score", () => {
    fc.assert(
      fc.property(hands, moves(8), (hand, played) => {
        const game = replay(new Player(hand), [...played, ...hand.map((guess) => ({ guess }))]);
        const { moves: judged, score, perfectScore, par, loss, luck } = review(game.clues);
        expect(judged.filter((move) => !(move.loss >= 0))).toEqual([]);
        expect([score, perfectScore]).toEqual([game.score, followAdvice(hand).score]);
        expect(par + loss - luck).toBeCloseTo(score, 9);
      }),
      { numRuns: 2 },
    );
  });

  test("a repeat wastes a point unless it is a right guess", () => {
    const clues = parseClues("blue=3, blue=3, 1 red circle=0, 1 blue circle=1, 1 blue circle=1");
    const { moves: judged, perfectScore } = review(clues);
    const wasted = (loss) => ({ loss, lossExact: true, luck: 0, luckExact: true });
    expect(judged).toMatchObject([
      { handsBefore: 41_664, handsAfter: 560, loss: 0, lossExact: true },
      wasted(1),
      wasted(1),
      { handsBefore: 560, handsAfter: 105 },
      wasted(0),
    ]);
    expect(perfectScore).toBeNull();
  });

  test("a case small enough to work on paper", () => {
    const hand = parseHand("1 red circle, 2 red circle, 3 red circle");
    const played = [{ ask: { colour: "RED", shape: "CIRCLE" } }, { ask: { number: 4 } }];
    const [first, second] = review(replay(new Player(hand), played).clues).moves;
    expect(first.lossExact).toBe(false);
    // The question charges all 4 hands, and the 3 that hold the card then need 2 more.
    expect(second).toMatchObject({ loss: (4 + 2 - 3) / 4, luck: 2 / 4, luckExact: true });
  });
});

test.each([advise, notebook, review])("%o refuses bad clues", (use) => {
  expect(() => use(parseClues("red=2, circle=1, red=2, blue=2, red=0"))).toThrow('4, "blue=2"');
  for (const clues of ["red=1", undefined, [null], [{ ask: { colour: "RED" } }]]) {
    expect(() => use(clues)).toThrow(InputError);
  }
});

test.each([advise, review])("%o refuses a bad option, and can be handed to map", (use) => {
  expect(() => use([], { hrad: true })).toThrow('no option "hrad". Did you mean "hard"?');
  expect(() => use([], { hard: "false" })).toThrow("must be true or false");
  expect(() => use([], true)).toThrow("such as { hard: true }");
  expect([[], []].map(use)).toEqual([use([]), use([])]);
});
