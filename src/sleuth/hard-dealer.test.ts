import fc from "fast-check";
import { expect, test } from "vitest";
import { HANDS } from "../../test/support/sleuth.ts";
import { advise } from "./advice.ts";
import { DECK } from "./card.ts";
import { HardDealer } from "./hard-dealer.ts";
import { parseClues, parseMove } from "./notation.ts";
import { notebook } from "./notebook.ts";
import { Player } from "./player.ts";
import { matches, subjectOf } from "./question.ts";
import { review } from "./review.ts";
import { MOVES, toMove } from "./solver/pattern.ts";
import { replay, startGame, step } from "./state.ts";

const HARD = { hard: true };
const dealer = new HardDealer();
const someMoves = fc.array(fc.constantFrom(...MOVES.map(toMove)), { maxLength: 40, size: "max" });

function playOut(bot, state = startGame()) {
  while (!state.isOver) state = step(dealer, state, bot(state.clues)).state;
  return state;
}

const hint = (clues) => advise(clues, HARD).move;

function byRote(clues) {
  const opening = "red blue green hexagon circle diamond 1 2 3".split(" ").map(parseMove);
  const open = notebook(clues).cards.filter(({ status }) => status === "possible");
  const likeliest = open.reduce((best, entry) => (entry.chance > best.chance ? entry : best));
  return opening[clues.length] ?? { guess: likeliest.card };
}

test("its answers follow its rule, by direct counting, and always fit a hand", () => {
  fc.assert(
    fc.property(someMoves, (moves) => {
      let [state, left] = [startGame(), HANDS];
      for (const move of [...moves, ...DECK.map((guess) => ({ guess }))]) {
        if (state.isOver) break;
        const subject = subjectOf(move);
        const parts = [[], [], [], []];
        for (const hand of left) parts[hand.filter((c) => matches(c, subject)).length].push(hand);
        const most = Math.max(...parts.map((part) => part.length));
        const ruled =
          "ask" in move
            ? parts.findIndex((part) => part.length === most)
            : Number(parts[1].length === left.length);
        const next = step(dealer, state, move);
        [state, left] = [next.state, parts[next.event.answer]];
        expect([next.event.answer, left.length > 0]).toEqual([ruled, true]);
      }
      // Someone who had held the three cards all along would have said the same.
      expect(replay(new Player(state.found), state.clues).clues).toEqual(state.clues);
    }),
    { numRuns: 6 },
  );
});

test("it answers an earlier state as it did then, and any dealer can take a game up", () => {
  const moves = "red blue green".split(" ").map(parseMove);
  const early = replay(dealer, moves.slice(0, 2));
  playOut(byRote, early);
  for (const who of [dealer, new HardDealer()]) {
    // 0 and 1 each leave 4,096 hands.
    expect(step(who, early, moves[2]).event.answer).toBe(0);
  }
});

test("it holds advice for a dealt hand to 15, rote play to 20, and its own hints to 13", () => {
  const bots = [(clues) => advise(clues).move, byRote, hint];
  expect(bots.map((bot) => playOut(bot).score)).toEqual([15, 20, 13]);
});

test("a hint names the dealer, speaks of no chance, and is not called best", () => {
  for (const clues of ["", "red=1, blue=1, green=0, hexagon=0, circle=1, diamond=1"]) {
    const { why, exact } = advise(parseClues(clues), HARD);
    expect([why, exact]).toEqual([expect.stringMatching(/^[^%]*hard dealer[^%]*$/), false]);
  }
});

test("hints finish as soon as they promise, and par plus a review's losses is the score", () => {
  fc.assert(
    fc.property(someMoves, (moves) => {
      const opening = replay(dealer, moves.slice(0, 6));
      const promised = opening.score + advise(opening.clues, HARD).expected;
      const game = playOut(hint, opening);
      expect(game.score).toBeLessThanOrEqual(promised);
      const result = review(game.clues, HARD);
      expect(result).toMatchObject({ par: 13, loss: game.score - 13, luck: 0, perfectScore: null });
      expect(result.moves.filter(({ loss }) => !Number.isInteger(loss) || loss < 0)).toEqual([]);
    }),
    { numRuns: 2 },
  );
});

test("a review refuses answers that this dealer would not give", () => {
  expect(() => review(parseClues("red=1, blue=2"), HARD)).toThrow("clue 2");
});
