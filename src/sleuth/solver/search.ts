// The search for the least total: depth-first branch and bound, with a transposition table.
//
// Glossary, for the whole solver:
//   pattern      a card or a question, as a number; to play one is a move
//   position     the hands that are still possible; its size is how many there are
//   certain      a card that every hand of a position holds; a hand's other cards are unknown
//   part         the hands of a position that give one answer to a move
//   cost         what a move charges a position now: 1 a hand, except where a guess is right
//   total        the further score, summed over a position's hands, under best play: 0 for one
//                hand, else the least, over the moves, of the cost plus the totals of the parts
//   lower bound  a number that a total is proved not to be under
//   heuristic    a likely total, which decides what to try first and proves nothing
//   cutoff       a total too high to matter: once a lower bound reaches it, the search turns back
import { boundsFor, type Candidate, HEURISTIC_SCALE, Lookahead, UNLIMITED } from "./bounds.ts";
import { type Hands, renameCards, split, withoutCertain } from "./hands.ts";
import { isCard, type Pattern } from "./pattern.ts";
import { quickRenaming } from "./symmetry.ts";
import { fingerprint, TranspositionTable } from "./transposition-table.ts";

/** A position's entry in the table. Symmetric positions share one, and its bound only rises. */
interface Entry {
  lowerBound: number;
  /** True once the lower bound is the total. */
  isExact: boolean;
  /** A likely total, on the high side. */
  readonly heuristic: number;
}

interface Position {
  hands: Hands;
  entry: Entry;
}

export interface SearchOptions {
  /** Forward pruning: try only this many moves in each position. Totals are then estimates. */
  width?: number;
  /** How many positions may be visited before OutOfBudget is thrown. */
  budget?: number;
  /** How many positions are remembered. */
  capacity?: number;
}

export class OutOfBudget extends Error {}

/** Points for each hand that are added to a part's cutoff, so that it is searched again less often. */
const MARGIN = 1 / 16;

/** Guess a card that only one of the two holds. One hand pays a point, and the other nothing. */
const TWO_HANDS: Entry = { lowerBound: 1, isExact: true, heuristic: 1 };

/** What `move` costs a position that it splits into `parts`. */
export function costOf(move: Pattern, parts: readonly Hands[]): number {
  if (isCard(move)) return parts[0]?.length ?? 0;
  return parts.reduce((sum, part) => sum + part.length, 0);
}

/** How far a position's lower bound is likely to rise, for each of its hands. 0 only if exact. */
function gapOf({ hands, entry }: Position): number {
  return entry.isExact ? 0 : Math.max((entry.heuristic - entry.lowerBound) / hands.length, 0.03);
}

const byHeuristic = (a: Candidate, b: Candidate) => a.heuristic - b.heuristic;

export class Search {
  /** How many positions have been looked at, counting each return to one. */
  visits = 0;
  readonly #width: number;
  readonly #budget: number;
  readonly #table: TranspositionTable<Entry>;
  readonly #lookahead = new Lookahead();

  constructor({ width = UNLIMITED, budget = Infinity, capacity = 2 ** 19 }: SearchOptions = {}) {
    this.#width = width;
    this.#budget = budget;
    this.#table = new TranspositionTable(capacity);
  }

  /** The total of two or more hands, and the first move, in heuristic order, that achieves it. */
  best(hands: Hands): { move: Pattern; total: number } {
    const entry = { ...this.#visit(hands).entry };
    const move = this.#tryMoves({ hands, entry }, entry.isExact ? entry.lowerBound + 1 : UNLIMITED);
    if (move === undefined) throw new Error("No move splits the position.");
    return { move, total: entry.lowerBound };
  }

  /** Every move that achieves the least `total`, except those that a narrower move dominates. */
  *movesAchieving(hands: Hands, total: number): Generator<Pattern> {
    for (const { move } of this.#candidatesFor(withoutCertain(hands), total + 1).candidates) {
      if (this.totalAfter(hands, move, total + 1) === total) yield move;
    }
  }

  /** The total if `move` is played first, or a lower bound for it as soon as one reaches `cutoff`. */
  totalAfter(hands: Hands, move: Pattern, cutoff = UNLIMITED, bounds = boundsFor(3, 4)): number {
    const sets = split(hands, move);
    const cost = costOf(move, sets);
    const bySize = sets.map(({ length }, answer) => bounds.lowerBoundOfPart(move, answer, length));
    let lowerBound = bySize.reduce((sum, part) => sum + part, cost);
    const parts: Position[] = [];
    // One look at the first part often rules the move out, and spares a look at the others.
    for (let answer = 0; answer < 4; answer++) {
      const set = sets[answer] ?? [];
      if (set.length < 2) continue;
      const part = this.#visit(set);
      lowerBound += part.entry.lowerBound - (bySize[answer] ?? 0);
      if (lowerBound >= cutoff) return lowerBound;
      parts.push(part);
    }
    return this.#raiseBounds(parts, cost, cutoff);
  }

  /** Solves `position` and gives its best move, or else raises its lower bound to `cutoff` or more. */
  #tryMoves(position: Position, cutoff: number): Pattern | undefined {
    const { entry } = position;
    const hands = withoutCertain(position.hands);
    const { candidates, others } = this.#candidatesFor(hands, cutoff);
    const { bounds } = this.#lookahead;
    let least = others;
    let best: Pattern | undefined;
    for (const { move, lowerBound } of candidates) {
      const toBeat = Math.min(least, cutoff);
      const total =
        lowerBound >= toBeat ? lowerBound : this.totalAfter(hands, move, toBeat, bounds);
      if (total < toBeat) best = move;
      least = Math.min(least, total);
      if (least <= entry.lowerBound) break;
    }
    entry.lowerBound = least;
    entry.isExact = best !== undefined;
    return best;
  }

  /**
   * Raises the parts' lower bounds until, with `cost`, they reach `cutoff` or are all exact.
   * A bound takes far more work to raise as it nears the total. So no part is solved outright:
   * the one with the widest gap is searched until it has proved its share of what is missing.
   */
  #raiseBounds(parts: readonly Position[], cost: number, cutoff: number): number {
    for (;;) {
      let total = cost;
      let allGaps = 0;
      let next: Position | undefined;
      for (const part of parts) {
        total += part.entry.lowerBound;
        allGaps += gapOf(part) * part.hands.length;
        if (gapOf(part) > (next ? gapOf(next) : 0)) next = part;
      }
      if (total >= cutoff || next === undefined) return total;
      const needed = cutoff - total;
      const share = Math.ceil(next.hands.length * ((needed * gapOf(next)) / allGaps + MARGIN));
      this.#tryMoves(next, Math.min(next.entry.lowerBound + Math.min(share, needed), UNLIMITED));
    }
  }

  /** The moves worth trying, likeliest first, and a lower bound for all the others. */
  #candidatesFor(hands: Hands, cutoff: number): { candidates: Candidate[]; others: number } {
    const lookahead = this.#lookahead.from(hands);
    if (this.#width !== UNLIMITED) {
      // Moves with equal heuristics are nearly always symmetric, so one of them will do.
      const all = lookahead.candidatesUnder(UNLIMITED).candidates.sort(byHeuristic);
      const distinct = all.filter(({ heuristic }, at) => heuristic !== all[at - 1]?.heuristic);
      return { candidates: distinct.slice(0, this.#width), others: UNLIMITED };
    }
    const { candidates, others } = lookahead.candidatesUnder(cutoff);
    return { candidates: candidates.sort(byHeuristic), others };
  }

  #visit(hands: Hands): Position {
    if (hands.length === 2) return { hands, entry: TWO_HANDS };
    if (++this.visits > this.#budget) throw new OutOfBudget();
    return { hands, entry: this.#entryFor(hands) };
  }

  /** Moves in another order often reach the very same hands, so that cheap look-up comes first. */
  #entryFor(hands: Hands): Entry {
    const key = fingerprint(hands);
    let entry = this.#table.get(key);
    if (entry === undefined) {
      const rest = withoutCertain(hands);
      entry = rest === hands ? this.#entryUpToSymmetry(hands) : this.#entryFor(rest);
      this.#table.set(key, entry);
    }
    return entry;
  }

  #entryUpToSymmetry(hands: Hands): Entry {
    const lookahead = this.#lookahead.from(hands);
    const key = fingerprint(renameCards(hands, quickRenaming(lookahead.tally)));
    let entry = this.#table.get(key);
    if (entry === undefined) {
      const size = hands.length;
      const likely = Math.floor((lookahead.bounds.heuristics[size] ?? 0) / HEURISTIC_SCALE);
      // Three hands split into parts of one or two, whose bounds from size are already exact.
      entry = { lowerBound: lookahead.lowerBound(), isExact: size === 3, heuristic: size + likely };
      this.#table.set(key, entry);
    }
    return entry;
  }
}
