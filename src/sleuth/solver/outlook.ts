// A look one move ahead: what each move's total can be, and is likely to be.
import { type Bounds, boundsFor, FORECAST_POINT } from "./bounds.ts";
import { type Hands, unknownIn } from "./hands.ts";
import { isCard, MOVES, NARROWER, type Pattern, QUESTIONS } from "./pattern.ts";
import { Tally } from "./tally.ts";

/** More than any total, and still a small integer to the engine. */
export const UNLIMITED = 1e8;

export interface Option {
  move: Pattern;
  floor: number;
  forecast: number;
}

/** The outlook from one position at a time. It is reused, like its tally. */
export class Outlook {
  readonly tally = new Tally();
  bounds: Bounds = boundsFor(0, 1);

  /** Turns to `hands`, which must have no certain card. */
  from(hands: Hands): this {
    this.tally.count(hands);
    const unknown = unknownIn(hands[0] ?? 0);
    this.bounds = boundsFor(unknown, this.#mostWays(unknown + 1));
    return this;
  }

  /** The most ways in which a question splits the position, and so any part of it. */
  #mostWays(possible: number): number {
    let most = 2;
    for (const question of QUESTIONS) {
      if (most === possible) break;
      if (this.tally.pairs[question] === 0) continue;
      let ways = 0;
      for (let answer = 0; answer < 4; answer++) if (this.tally.part(question, answer) > 0) ways++;
      most = Math.max(most, ways);
    }
    return most;
  }

  /** A floor for the position. */
  leastFloor(): number {
    let least = UNLIMITED;
    for (const move of MOVES) {
      if (this.tally.singles[move] !== 0) least = Math.min(least, this.#floorOf(move, least));
    }
    return least;
  }

  /** The moves that might total under `limit`, and a floor for all the others. */
  optionsUnder(limit: number): { options: Option[]; others: number } {
    const options: Option[] = [];
    let others = UNLIMITED;
    for (const move of MOVES) {
      if (this.tally.singles[move] === 0) continue;
      const floor = this.#floorOf(move, limit);
      if (floor >= limit) others = Math.min(others, floor);
      else if (!this.#isRedundant(move))
        options.push({ move, floor, forecast: this.#forecastOf(move) });
    }
    return { options, others };
  }

  /** True if all that matches `move` also matches a narrower move, which then does as well. */
  #isRedundant(move: Pattern): boolean {
    const { singles } = this.tally;
    for (const narrower of NARROWER[move] ?? []) {
      if (singles[narrower] === singles[move]) return true;
    }
    return false;
  }

  /** A floor for the total after `move`, if it is a best move. It is `limit` or more if it splits nothing. */
  #floorOf(move: Pattern, limit: number): number {
    const { tally, bounds } = this;
    const floor = this.#measure(move, 1, bounds.floors, bounds.afterFind.floors);
    if (floor >= limit) return floor;
    const main = isCard(move) ? tally.part(move, 0) : tally.largestPart(move);
    const rest = tally.size - main;
    if (rest === 0) return UNLIMITED;
    if (main < 3 * rest) return floor;
    return floor + Math.max(0, bounds.feebleFloor(main, rest) - (bounds.floors[main] ?? 0));
  }

  #forecastOf(move: Pattern): number {
    const { forecasts, afterFind } = this.bounds;
    return this.#measure(move, FORECAST_POINT, forecasts, afterFind.forecasts);
  }

  /** The cost of `move`, in `point`s, plus what the tables give for the sizes of its parts. */
  #measure(move: Pattern, point: number, table: Int32Array, afterFind: Int32Array): number {
    const { tally } = this;
    const zeros = tally.part(move, 0);
    if (isCard(move))
      return zeros * point + (table[zeros] ?? 0) + (afterFind[tally.size - zeros] ?? 0);
    return (
      tally.size * point +
      (table[zeros] ?? 0) +
      (table[tally.part(move, 1)] ?? 0) +
      (table[tally.part(move, 2)] ?? 0) +
      (table[tally.part(move, 3)] ?? 0)
    );
  }
}
