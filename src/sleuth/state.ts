// The rules, as a function from a state and a move. A state holds only what has been seen.
import { InputError } from "../common/input-error.ts";
import { type Card, HAND_SIZE, toCard } from "./card.ts";
import {
  type Clue,
  checkMove,
  type Move,
  moveAbout,
  type Question,
  subjectOf,
} from "./question.ts";

/** Whoever answers the moves: a `Player`, who holds a hand, or a `HardDealer`, who does not. */
export interface Dealer {
  /** How many of the three cards match `question`, which for a guess names a whole card. */
  count(question: Question, state: GameState): number;
}

/** What came of a move. `known` is a right guess that had been made before. */
export type Outcome = "answered" | "wrong" | "found" | "known";

/** A move, its answer, and what came of it. */
export type GameEvent = Clue & { readonly outcome: Outcome };

/** A game so far. It never changes, and holds nothing that gives the hand away. */
export class GameState {
  /** The cards guessed rightly, in the order in which they were first guessed. */
  readonly found: readonly Card[];
  /** How many questions have been asked. */
  readonly questions: number;
  /** How many guesses were wrong. */
  readonly wrongGuesses: number;
  // Each state points at the one before, so that a move costs the same however long the game.
  readonly #before: GameState | undefined;
  readonly #event: GameEvent | undefined;

  /** @internal */
  constructor(before?: GameState, event?: GameEvent) {
    const found = before?.found ?? [];
    const isFind = event?.outcome === "found" && "guess" in event;
    this.found = Object.freeze(isFind ? [...found, toCard(event.guess)] : found);
    this.questions = (before?.questions ?? 0) + Number(event?.outcome === "answered");
    this.wrongGuesses = (before?.wrongGuesses ?? 0) + Number(event?.outcome === "wrong");
    this.#before = before;
    this.#event = event;
  }

  /** Questions plus wrong guesses. Lower is better. */
  get score(): number {
    return this.questions + this.wrongGuesses;
  }

  /** True once all three cards are found. */
  get isOver(): boolean {
    return this.found.length === HAND_SIZE;
  }

  /** @internal */
  get lastStep(): { before: GameState | undefined; event: GameEvent | undefined } {
    return { before: this.#before, event: this.#event };
  }

  /** Every move with its answer and outcome, oldest first. */
  get clues(): GameEvent[] {
    const events: GameEvent[] = [];
    for (let at: GameState | undefined = this; at !== undefined; at = at.#before) {
      if (at.#event) events.push(at.#event);
    }
    return events.reverse();
  }
}

/** The state before the first move. */
export function startGame(): GameState {
  return new GameState();
}

function outcomeOf(state: GameState, move: Move, answer: number): Outcome {
  if ("ask" in move) return "answered";
  if (answer === 0) return "wrong";
  return state.found.some((card) => card.equals(move.guess)) ? "known" : "found";
}

/**
 * Makes one move against `dealer`.
 * @throws InputError if the rules do not allow the move, or the game is over.
 */
export function step(
  dealer: Dealer,
  state: GameState,
  move: Move,
): { state: GameState; event: GameEvent } {
  if (!(state instanceof GameState)) throw new InputError("A state comes from startGame or step.");
  if (state.isOver) throw new InputError("The game is over: all three cards are found.");
  checkMove(move);
  const copy = moveAbout(subjectOf(move));
  const answer = dealer.count(Object.freeze(subjectOf(copy)), state);
  const event = Object.freeze({ ...copy, answer, outcome: outcomeOf(state, copy, answer) });
  return { state: new GameState(state, event), event };
}

/** The game that `moves` make: a game is its dealer plus its moves. */
export function replay(dealer: Dealer, moves: readonly Move[]): GameState {
  return moves.reduce((state, move) => step(dealer, state, move).state, startGame());
}
