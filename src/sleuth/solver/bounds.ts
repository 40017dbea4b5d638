// What can be said of a total from sizes alone. The glossary is in search.ts.
import { isCard, type Pattern } from "./pattern.ts";

/** Above any score that good play gives, so no higher par gives a better floor. */
const HIGHEST_PAR = 20;

/** The most hands that a position can have, by its number of unknown cards. */
const MOST_HANDS = [1, 64, 2016, 41_664];

/** What good play pays to halve a position, by its number of unknown cards. Fitted, not derived. */
const COST_OF_HALVING = [0, 1, 0.68, 0.62];

/** Forecasts are whole numbers of this many to a point, so that ties between them are real. */
export const FORECAST_POINT = 64;

/** Bounds for the positions with so many `unknown` cards that no question splits over `ways` ways. */
export class Bounds {
  /** At each size, a total that cannot be beaten. */
  readonly floors: Int32Array;
  /** At each size, a likely total, in FORECAST_POINTs. */
  readonly forecasts: Int32Array;
  /** The bounds after a right guess. */
  readonly afterFind: Bounds;
  /** At each par, the most by which the hands can, between them, beat that score. */
  readonly #saved = [0, 1];

  constructor(unknown: number, ways: number) {
    this.afterFind = unknown === 0 ? this : boundsFor(unknown - 1, Math.min(ways, unknown));
    for (let par = 2; par <= HIGHEST_PAR; par++) {
      // A question charges all its parts. A guess charges only the hands for which it is wrong.
      const charged = this.#saved[par - 1] ?? 0;
      const free = this.afterFind.#saved[par] ?? 0;
      this.#saved.push(unknown === 0 ? par : Math.max(ways * charged, free + charged));
    }
    const sizes = (MOST_HANDS[unknown] ?? 0) + 1;
    this.floors = this.#floorsUpTo(sizes);
    this.forecasts = forecastsUpTo(sizes, COST_OF_HALVING[unknown] ?? 0);
  }

  /** A floor for the `size` hands that give `answer` to `move`. */
  floorOfPart(move: Pattern, answer: number, size: number): number {
    return (answer === 1 && isCard(move) ? this.afterFind : this).floors[size] ?? 0;
  }

  /** For any par, a total is at least `size * par` less the most that can be saved. */
  #floorsUpTo(sizes: number): Int32Array {
    const floors = new Int32Array(sizes);
    for (let size = 1, par = 1; size < sizes; size++) {
      if (par < HIGHEST_PAR && size > this.#reach(par + 1)) par++;
      floors[size] = size * par - (this.#saved[par] ?? 0);
    }
    return floors;
  }

  /** How many hands the floors suppose to finish for less than `par`. */
  #reach(par: number): number {
    return (this.#saved[par] ?? 0) - (this.#saved[par - 1] ?? 0);
  }

  /**
   * A floor for the `size` hands that a move charges and keeps together while it parts only `rest`
   * others from them. It holds if that move is a best move, which is all that the search needs.
   *
   * Suppose the move is put off until `par` points have been paid. Each of the rest loses at most
   * `par`, and each hand that finishes for less than `par` saves 1. If the move is best, that is no
   * gain, so at most `rest * par` hands finish so soon. This rules out feeble moves unsearched.
   */
  feebleFloor(size: number, rest: number): number {
    let par = 1;
    while (par < HIGHEST_PAR && this.#reach(par + 1) <= Math.min(size, rest * (par + 1))) par++;
    let floor = size * par - (this.#saved[par] ?? 0);
    for (let unfinished = size - rest * (par + 1); unfinished > 0; unfinished -= rest) {
      floor += unfinished;
    }
    return floor;
  }
}

function forecastsUpTo(sizes: number, slope: number): Int32Array {
  const forecasts = new Int32Array(sizes);
  for (let size = 2; size < sizes; size++) {
    forecasts[size] = Math.round(FORECAST_POINT * size * (0.5 + slope * (Math.log2(size) - 1)));
  }
  return forecasts;
}

const made: Bounds[] = [];

export function boundsFor(unknown: number, ways: number): Bounds {
  const slot = 5 * unknown + ways;
  made[slot] ??= new Bounds(unknown, ways);
  return made[slot];
}
