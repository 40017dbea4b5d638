// The search for the least total, by branch and bound.
//
// Glossary, for the whole solver:
//   pattern   a card or a question, as a number; to play one is a move
//   position  the hands that are still possible; its size is how many there are
//   unknown   how many cards of a hand are not common to the whole position
//   part      the hands of a position that give one answer to a move
//   cost      what a move charges a position now: 1 a hand, except where a guess is right
//   total     the further score, summed over a position's hands, under best play: 0 for one
//             hand, else the least, over the moves, of the cost plus the totals of the parts
//   floor     a number that a total is proved not to be under
//   forecast  a guess at a total, which decides what to try first and proves nothing
//   limit     a total that is already too high to matter, so that a floor there is enough
import { boundsFor, FORECAST_POINT } from "./bounds.ts";
import { fingerprint, PartPrints } from "./fingerprint.ts";
import { type Hands, relabel, split, withoutCertain } from "./hands.ts";
import { Memo } from "./memo.ts";
import { type Option, Outlook, UNLIMITED } from "./outlook.ts";
import { isCard, type Pattern } from "./pattern.ts";
import { quickNames } from "./symmetry.ts";

/** What is known of a position. Symmetric positions share one, and it only ever improves. */
interface Knowledge {
  floor: number;
  /** True once the floor is the total. */
  settled: boolean;
  /** A forecast that errs high. */
  readonly forecast: number;
}

interface Position {
  hands: Hands;
  known: Knowledge;
}

export interface SearchOptions {
  /** How many of the likeliest moves to try in each position. Short of all, totals are estimates. */
  width?: number;
  /** How many positions may be visited before OutOfBudget is thrown. */
  budget?: number;
  /** How many positions are remembered. */
  capacity?: number;
}

export class OutOfBudget extends Error {}

/** Asking a part for a little over its share, for each hand, saves many returns to it. */
const MARGIN = 1 / 16;

const TWO_HANDS: Knowledge = { floor: 1, settled: true, forecast: 1 };

/** What `move` costs a position that it splits into `parts`. */
export function costOf(move: Pattern, parts: readonly Hands[]): number {
  if (isCard(move)) return parts[0]?.length ?? 0;
  return parts.reduce((sum, part) => sum + part.length, 0);
}

/** How far a position's floor is likely to rise, for each of its hands. */
function roomIn({ hands, known }: Position): number {
  return known.settled ? 0 : Math.max((known.forecast - known.floor) / hands.length, 0.03);
}

const byForecast = (a: Option, b: Option) => a.forecast - b.forecast;

export class Search {
  /** How many positions have been looked at, counting each return to one. */
  visits = 0;
  readonly #width: number;
  readonly #budget: number;
  readonly #memo: Memo<Knowledge>;
  readonly #outlook = new Outlook();
  readonly #prints = new PartPrints();

  constructor({ width = UNLIMITED, budget = Infinity, capacity = 2 ** 19 }: SearchOptions = {}) {
    this.#width = width;
    this.#budget = budget;
    this.#memo = new Memo(capacity);
  }

  /** The total of two or more hands, and the first move, in order of forecast, that achieves it. */
  best(hands: Hands): { move: Pattern; total: number } {
    const known = { ...this.#visit(hands).known };
    const move = this.#tryMoves({ hands, known }, known.settled ? known.floor + 1 : UNLIMITED);
    if (move === undefined) throw new Error("No move splits the position.");
    return { move, total: known.floor };
  }

  /** Every move that achieves the least `total`, but for those that a narrower move matches. */
  *movesAchieving(hands: Hands, total: number): Generator<Pattern> {
    for (const { move } of this.#optionsFor(withoutCertain(hands), total + 1).options) {
      if (this.totalAfter(hands, move, total + 1) === total) yield move;
    }
  }

  /** The total if `move` is played first; or, if that is not under `limit`, a floor that is not. */
  totalAfter(hands: Hands, move: Pattern, limit = UNLIMITED, bounds = boundsFor(3, 4)): number {
    const sets = split(hands, move);
    const cost = costOf(move, sets);
    const floors = sets.map(({ length }, answer) => bounds.floorOfPart(move, answer, length));
    let floor = floors.reduce((sum, part) => sum + part, cost);
    const parts: Position[] = [];
    // One look at the first part often rules the move out, and spares a look at the others.
    for (let answer = 0; answer < 4; answer++) {
      const set = sets[answer] ?? [];
      if (set.length < 2) continue;
      const part = this.#visit(set);
      floor += part.known.floor - (floors[answer] ?? 0);
      if (floor >= limit) return floor;
      parts.push(part);
    }
    return this.#raiseParts(parts, cost, limit);
  }

  /** Settles `position` and gives its best move, or else raises its floor to `limit` or more. */
  #tryMoves(position: Position, limit: number): Pattern | undefined {
    const { known } = position;
    const hands = withoutCertain(position.hands);
    const { options, others } = this.#optionsFor(hands, limit);
    const { bounds } = this.#outlook;
    let least = others;
    let best: Pattern | undefined;
    for (const { move, floor } of options) {
      const toBeat = Math.min(least, limit);
      const total = floor >= toBeat ? floor : this.totalAfter(hands, move, toBeat, bounds);
      if (total < toBeat) best = move;
      least = Math.min(least, total);
      if (least <= known.floor) break;
    }
    known.floor = least;
    known.settled = best !== undefined;
    return best;
  }

  /**
   * Raises the parts' floors until, with `cost`, they reach `limit` or are all settled.
   * The last points of a floor are by far the dearest, so each part proves only its share.
   */
  #raiseParts(parts: readonly Position[], cost: number, limit: number): number {
    for (;;) {
      let total = cost;
      let allRoom = 0;
      let next: Position | undefined;
      for (const part of parts) {
        total += part.known.floor;
        allRoom += roomIn(part) * part.hands.length;
        if (roomIn(part) > (next ? roomIn(next) : 0)) next = part;
      }
      if (total >= limit || next === undefined) return total;
      const needed = limit - total;
      const share = Math.ceil(next.hands.length * ((needed * roomIn(next)) / allRoom + MARGIN));
      this.#tryMoves(next, Math.min(next.known.floor + Math.min(share, needed), UNLIMITED));
    }
  }

  /** The moves worth trying, likeliest first, and a floor for all the others. */
  #optionsFor(hands: Hands, limit: number): { options: Option[]; others: number } {
    const outlook = this.#outlook.from(hands);
    if (this.#width !== UNLIMITED) {
      // Moves with equal forecasts are nearly always symmetric, so one of them will do.
      const all = outlook.optionsUnder(UNLIMITED).options.sort(byForecast);
      const distinct = all.filter((option, at) => option.forecast !== all[at - 1]?.forecast);
      return { options: distinct.slice(0, this.#width), others: UNLIMITED };
    }
    let { options, others } = outlook.optionsUnder(limit);
    this.#prints.count(hands);
    options = options.filter((option) => {
      option.floor = Math.max(option.floor, this.#recallFloor(option.move));
      if (option.floor >= limit) others = Math.min(others, option.floor);
      return option.floor < limit;
    });
    return { options: options.sort(byForecast), others };
  }

  /** A floor for the total after `move`, from what is already known of its parts. */
  #recallFloor(move: Pattern): number {
    const { tally, bounds } = this.#outlook;
    let floor = isCard(move) ? tally.part(move, 0) : tally.size;
    for (let answer = 0; answer < 4; answer++) {
      const size = tally.part(move, answer);
      const known = size > 2 ? this.#memo.get(this.#prints.of(move, answer)) : undefined;
      floor += known?.floor ?? bounds.floorOfPart(move, answer, size);
    }
    return floor;
  }

  #visit(hands: Hands): Position {
    if (hands.length === 2) return { hands, known: TWO_HANDS };
    if (++this.visits > this.#budget) throw new OutOfBudget();
    return { hands, known: this.#knowledgeOf(hands) };
  }

  /** The same hands are often reached by moves in another order, and that is cheap to spot. */
  #knowledgeOf(hands: Hands): Knowledge {
    const key = fingerprint(hands);
    let known = this.#memo.get(key);
    if (known === undefined) {
      const rest = withoutCertain(hands);
      known = rest === hands ? this.#knowledgeUpToSymmetry(hands) : this.#knowledgeOf(rest);
      this.#memo.set(key, known);
    }
    return known;
  }

  #knowledgeUpToSymmetry(hands: Hands): Knowledge {
    const outlook = this.#outlook.from(hands);
    const key = fingerprint(relabel(hands, quickNames(outlook.tally)));
    let known = this.#memo.get(key);
    if (known === undefined) {
      const size = hands.length;
      const forecast = size + Math.floor((outlook.bounds.forecasts[size] ?? 0) / FORECAST_POINT);
      // The parts of three hands are too small for their floors to be short of their totals.
      known = { floor: outlook.leastFloor(), settled: size === 3, forecast };
      this.#memo.set(key, known);
    }
    return known;
  }
}
