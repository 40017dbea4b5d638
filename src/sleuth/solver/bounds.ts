// Lower bounds and heuristics for a total: first from a position's size alone, and then by looking
// one move ahead. The glossary is in search.ts.
import { type Hands, unknownIn } from "./hands.ts";
import { isCard, MOVES, NARROWER, type Pattern, QUESTIONS } from "./pattern.ts";
import { Tally } from "./tally.ts";

/** More than any total. Unlike Infinity, it keeps the search's arithmetic in fast integers. */
export const UNLIMITED = 1e8;

/** Good play never scores this much, so the bounds gain nothing by going deeper. */
const MAX_DEPTH = 20;

/** The most hands that a position can have, by its number of unknown cards. */
const MAX_HANDS = [1, 64, 2016, 41_664];

/** What good play pays to halve a position, by its number of unknown cards. Fitted, not derived. */
const COST_OF_HALVING = [0, 1, 0.68, 0.62];

/** Heuristics are whole numbers of 1/64 of a point, so that rounding never separates a tie. */
export const HEURISTIC_SCALE = 64;

/**
 * Bounds from size alone, for positions with `unknown` cards in which no question has more than
 * `branching` possible answers. This is the counting argument that bounds comparison sorts: a
 * decision tree has only so many leaves near its root, so only so many hands can finish cheaply.
 */
export class SizeBounds {
  /** At each size, a total that cannot be beaten. */
  readonly lowerBounds: Int32Array;
  /** At each size, a likely total, times HEURISTIC_SCALE. */
  readonly heuristics: Int32Array;
  /** The bounds after a right guess, when one card fewer is unknown. */
  readonly afterFind: SizeBounds;
  /** At each depth, the most by which all the hands together can score less than that depth. */
  readonly #savings = [0, 1];

  constructor(unknown: number, branching: number) {
    this.afterFind = unknown === 0 ? this : boundsFor(unknown - 1, Math.min(branching, unknown));
    for (let depth = 2; depth <= MAX_DEPTH; depth++) {
      // A question charges all its parts. A guess charges only the hands for which it is wrong.
      const charged = this.#savings[depth - 1] ?? 0;
      const free = this.afterFind.#savings[depth] ?? 0;
      this.#savings.push(unknown === 0 ? depth : Math.max(branching * charged, free + charged));
    }
    const sizes = (MAX_HANDS[unknown] ?? 0) + 1;
    this.lowerBounds = this.#lowerBoundsUpTo(sizes);
    this.heuristics = heuristicsUpTo(sizes, COST_OF_HALVING[unknown] ?? 0);
  }

  /** A lower bound for the `size` hands that give `answer` to `move`. */
  lowerBoundOfPart(move: Pattern, answer: number, size: number): number {
    return (answer === 1 && isCard(move) ? this.afterFind : this).lowerBounds[size] ?? 0;
  }

  /** For any depth, a total is at least `size * depth` less the savings. This picks the best one. */
  #lowerBoundsUpTo(sizes: number): Int32Array {
    const bounds = new Int32Array(sizes);
    for (let size = 1, depth = 1; size < sizes; size++) {
      if (depth < MAX_DEPTH && size > this.#leavesAbove(depth + 1)) depth++;
      bounds[size] = size * depth - (this.#savings[depth] ?? 0);
    }
    return bounds;
  }

  /** How many hands these bounds allow to finish with a score under `depth`. */
  #leavesAbove(depth: number): number {
    return (this.#savings[depth] ?? 0) - (this.#savings[depth - 1] ?? 0);
  }

  /**
   * A higher bound for a lopsided move, which charges `size` hands and keeps them together while
   * it splits off only `rest` others. It holds only if the move is a best move. That is enough,
   * because the search may discard any other.
   *
   * It comes from an exchange argument. Suppose that the move is put off until `depth` points have
   * been paid. Each of the `rest` loses at most `depth`, and each hand that finishes sooner saves 1.
   * If the move is best, that is no gain, so at most `rest * depth` hands finish so soon.
   */
  lowerBoundIfBest(size: number, rest: number): number {
    let depth = 1;
    while (
      depth < MAX_DEPTH &&
      this.#leavesAbove(depth + 1) <= Math.min(size, rest * (depth + 1))
    ) {
      depth++;
    }
    let bound = size * depth - (this.#savings[depth] ?? 0);
    for (let unfinished = size - rest * (depth + 1); unfinished > 0; unfinished -= rest) {
      bound += unfinished;
    }
    return bound;
  }
}

function heuristicsUpTo(sizes: number, slope: number): Int32Array {
  const heuristics = new Int32Array(sizes);
  for (let size = 2; size < sizes; size++) {
    heuristics[size] = Math.round(HEURISTIC_SCALE * size * (0.5 + slope * (Math.log2(size) - 1)));
  }
  return heuristics;
}

const cache: SizeBounds[] = [];

export function boundsFor(unknown: number, branching: number): SizeBounds {
  const slot = 5 * unknown + branching;
  cache[slot] ??= new SizeBounds(unknown, branching);
  return cache[slot];
}

/** A move worth searching, with what is known of the total if it is played. */
export interface Candidate {
  move: Pattern;
  lowerBound: number;
  heuristic: number;
}

/** Bounds every move of a position from the sizes of its parts. It is reused, like its tally. */
export class Lookahead {
  readonly tally = new Tally();
  bounds: SizeBounds = boundsFor(0, 1);

  /** Looks at `hands`, which must have no certain card. */
  from(hands: Hands): this {
    this.tally.count(hands);
    const unknown = unknownIn(hands[0] ?? 0);
    this.bounds = boundsFor(unknown, this.#branchingFactor(unknown + 1));
    return this;
  }

  /** The most answers that any question can get here, and so in any part of this position. */
  #branchingFactor(possible: number): number {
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

  /** A lower bound for the position: the least of its moves' bounds. */
  lowerBound(): number {
    let least = UNLIMITED;
    for (const move of MOVES) {
      if (this.tally.singles[move] !== 0) least = Math.min(least, this.#lowerBoundOf(move, least));
    }
    return least;
  }

  /** The moves that might total under `cutoff`, and a lower bound for all the others. */
  candidatesUnder(cutoff: number): { candidates: Candidate[]; others: number } {
    const candidates: Candidate[] = [];
    let others = UNLIMITED;
    for (const move of MOVES) {
      if (this.tally.singles[move] === 0) continue;
      const lowerBound = this.#lowerBoundOf(move, cutoff);
      if (lowerBound >= cutoff) others = Math.min(others, lowerBound);
      else if (!this.#isDominated(move)) {
        candidates.push({ move, lowerBound, heuristic: this.#heuristicOf(move) });
      }
    }
    return { candidates, others };
  }

  /** True if all that matches `move` also matches a narrower move, which then does as well. */
  #isDominated(move: Pattern): boolean {
    const { singles } = this.tally;
    for (const narrower of NARROWER[move] ?? []) {
      if (singles[narrower] === singles[move]) return true;
    }
    return false;
  }

  /**
   * A lower bound on the total after `move`, which holds if it is a best move. It is at least
   * `cutoff` for a move that splits nothing.
   */
  #lowerBoundOf(move: Pattern, cutoff: number): number {
    const { tally, bounds } = this;
    const bound = this.#sumOverParts(move, 1, bounds.lowerBounds, bounds.afterFind.lowerBounds);
    if (bound >= cutoff) return bound;
    const main = isCard(move) ? tally.part(move, 0) : tally.largestPart(move);
    const rest = tally.size - main;
    if (rest === 0) return UNLIMITED;
    if (main < 3 * rest) return bound;
    const gain = bounds.lowerBoundIfBest(main, rest) - (bounds.lowerBounds[main] ?? 0);
    return bound + Math.max(0, gain);
  }

  #heuristicOf(move: Pattern): number {
    const { heuristics, afterFind } = this.bounds;
    return this.#sumOverParts(move, HEURISTIC_SCALE, heuristics, afterFind.heuristics);
  }

  /** The cost of `move`, times `scale`, plus what the tables give for the sizes of its parts. */
  #sumOverParts(move: Pattern, scale: number, table: Int32Array, afterFind: Int32Array): number {
    const { tally } = this;
    const zeros = tally.part(move, 0);
    if (isCard(move)) {
      return zeros * scale + (table[zeros] ?? 0) + (afterFind[tally.size - zeros] ?? 0);
    }
    return (
      tally.size * scale +
      (table[zeros] ?? 0) +
      (table[tally.part(move, 1)] ?? 0) +
      (table[tally.part(move, 2)] ?? 0) +
      (table[tally.part(move, 3)] ?? 0)
    );
  }
}
