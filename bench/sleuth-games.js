// Seeded games of random play, which the Sleuth benchmarks sample.
import { createHash } from "node:crypto";
import { Colour, deal, notebook, Player, Shape, startGame, step } from "parlour-games/sleuth";

/** @typedef {import("parlour-games/sleuth").Move} Move */

/** @type {Move[]} All 60 questions and 64 guesses. */
const MOVES = [undefined, ...Object.values(Colour)].flatMap((colour) =>
  [undefined, ...Object.values(Shape)].flatMap((shape) =>
    [undefined, 1, 2, 3, 4].flatMap(
      /** @returns {Move[]} */ (number) => {
        if (colour && shape && number) return [{ guess: { colour, shape, number } }];
        return colour || shape || number ? [{ ask: { colour, shape, number } }] : [];
      },
    ),
  ),
);
const QUESTIONS = MOVES.filter((move) => "ask" in move);

/**
 * Even games draw on the questions, and odd games on all the moves.
 * @param {number} game
 * @param {number} turn
 */
function randomMove(game, turn) {
  const moves = game % 2 === 0 ? QUESTIONS : MOVES;
  const draw = createHash("sha256").update(`${game} ${turn}`).digest().readUInt32BE();
  return /** @type {Move} */ (moves[draw % moves.length]);
}

/**
 * Each new position of one game, until a single hand is left.
 * @param {number} game
 */
export function* randomPositions(game) {
  const player = new Player(deal(`game ${game}`));
  let state = startGame();
  for (let turn = 0, before = notebook([]).hands; before > 1; turn++) {
    state = step(player, state, randomMove(game, turn)).state;
    const { hands } = notebook(state.clues);
    if (hands < before) yield { clues: state.clues, hands };
    before = hands;
  }
}

/**
 * Twelve random moves, and then the three right guesses.
 * @param {number} game
 */
export function fifteenMoves(game) {
  const hand = deal(`review ${game}`);
  const player = new Player(hand);
  const moves = Array.from({ length: 12 }, (_, turn) => randomMove(game, -1 - turn));
  let state = startGame();
  for (const move of [...moves, ...hand.map((guess) => ({ guess }))]) {
    if (!state.isOver) state = step(player, state, move).state;
  }
  return state.clues;
}
