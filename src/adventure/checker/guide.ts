// The next errand toward a win. It depends on the state alone, and following it never loops:
//   1. If a win is near, the fewest moves to it. Each such move leaves it nearer still.
//   2. Else, if a win needs no setback, the nearest move that makes progress and keeps that so.
//   3. Else, the fewest moves to a win, however far.
// Play can only pass from a later case to an earlier one, and each case counts down.
import type { State } from "../rules/state.ts";
import { Atlas, type Position } from "./atlas.ts";
import type { Budget } from "./budget.ts";
import { type Errand, errandsFor } from "./errand.ts";
import { type Move, Moves } from "./moves.ts";
import type { Rulebook } from "./rulebook.ts";
import { byProgress, Diver, layersFrom } from "./search.ts";

/** A win is near if a search for it visits no more than this many positions. */
const NEAR = 60;

const isNoSetback = (from: Position, to: Position) => byProgress(to, from) <= 0;

export class Guide {
  readonly #moves: Moves;
  readonly #diver: Diver;
  readonly #near: number;

  constructor(book: Rulebook, budget: Budget, near = NEAR) {
    this.#moves = new Moves(new Atlas(book, budget));
    this.#diver = new Diver(this.#moves, isNoSetback);
    this.#near = near;
  }

  canWin(state: State): boolean {
    if (state.ending) return state.ending === "won";
    const position = this.#moves.atlas.positionOf(state);
    return this.#diver.findsWin(position) || this.#towardWin(position, Infinity).length > 0;
  }

  /** Undefined if the game can't be won. */
  nextErrand(state: State): Errand | undefined {
    const position = this.#moves.atlas.positionOf(state);
    const errands = (moves: readonly Move[]) =>
      errandsFor(this.#moves.atlas.book, position, moves, state);

    const nearby = this.#towardWin(position, this.#near);
    if (nearby.length > 0) return errands(nearby)[0];
    if (!this.#diver.findsWin(position)) return errands(this.#towardWin(position, Infinity))[0];
    const advances = (this.#moves.from(position) ?? []).filter(
      ({ to }) => !to || byProgress(to, position) < 0,
    );
    const advance = errands(advances).find(({ move }) => !move.to || this.#diver.findsWin(move.to));
    return advance ?? errands(this.#towardAdvance(position))[0];
  }

  /** The moves out of `start` that begin a way to win in the fewest moves. */
  #towardWin(start: Position, mostVisits: number): Move[] {
    let visits = 0;
    for (const layer of layersFrom(this.#moves, [start])) {
      visits += layer.length;
      if (visits > mostVisits) break;
      const openings = layer.flatMap(({ position, round, opening }) => {
        const wins = this.#moves.from(position, round)?.filter(({ to }) => !to) ?? [];
        return wins.map((win) => opening ?? win);
      });
      if (openings.length > 0) return this.#withTheirLike(start, openings);
    }
    return [];
  }

  /** The first of the fewest moves, none a setback, to progress after which a win needs none. */
  #towardAdvance(start: Position): Move[] {
    const openings = new Map<Position, Move | undefined>([[start, undefined]]);
    for (const [position, opening] of openings) {
      for (const move of this.#moves.from(position) ?? []) {
        const { to } = move;
        const advances = !to || (byProgress(to, start) < 0 && this.#diver.findsWin(to));
        if (advances) return this.#withTheirLike(start, [opening ?? move]);
        if (byProgress(to, start) === 0 && !openings.has(to)) openings.set(to, opening ?? move);
      }
    }
    return [];
  }

  /** The same move can often be made in several rooms or ways, of which one is nearest. */
  #withTheirLike(start: Position, openings: readonly Move[]): Move[] {
    const targets = new Set(openings.map(({ to }) => to));
    const alike = this.#moves.from(start)?.filter(({ to }) => targets.has(to)) ?? [];
    return [...new Set([...alike, ...openings])];
  }
}
