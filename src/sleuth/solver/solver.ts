// What the rest of Sleuth asks of the solver. It is handed positions, and never the hand.
// Every result depends on the position alone: what is remembered only makes it come sooner.
import { memoizer } from "../../common/memoizer.ts";
import book from "./book.json";
import { UNLIMITED } from "./bounds.ts";
import { type Hands, split } from "./hands.ts";
import type { Pattern } from "./pattern.ts";
import { costOf, OutOfBudget, Search } from "./search.ts";
import { canonical } from "./symmetry.ts";

/**
 * The opening book: positions too large to solve while a player waits. At each one's canonical key
 * are its move and its total. `npm run book` remakes it.
 */
const BOOK: Readonly<Record<string, readonly number[]>> = book;

function lookUp(key: string): { move: Pattern; total: number } | undefined {
  const [move, total] = BOOK[key] ?? [];
  return move === undefined || total === undefined ? undefined : { move, total };
}

/** Positions of up to this many hands are always solved exactly. */
const ALWAYS_EXACT = 300;

/** How many positions the searches for one estimate may visit between them. */
const BUDGET = 12_000;

/**
 * Iterative widening: the widths tried in turn. Each usually takes at least `growth` times the
 * visits of the last, so it is not begun unless that much of the budget is left.
 */
const WIDTHS = [
  { width: 2, growth: 12 },
  { width: 3, growth: 3 },
  { width: 5, growth: 3 },
  { width: UNLIMITED, growth: 3 },
];

/** A move in a position larger than this is judged by the narrowest search. */
const GREEDY_ABOVE = 2000;

interface Solution {
  move: Pattern;
  /** If not exact, this is the total of a real line of play, and so is never too low. */
  total: number;
  exact: boolean;
}

let exactSearch: Search | undefined;

/** Exact totals stay true, so one search keeps them for the rest of the game. */
function sharedSearch(): Search {
  exactSearch ??= new Search();
  return exactSearch;
}

/** The result of the widest search that fits the budget. The narrowest always runs to its end. */
export function estimate(hands: Hands): Solution {
  let search = new Search({ width: 1 });
  let best = search.best(hands);
  let budget = BUDGET;
  for (const { width, growth } of WIDTHS) {
    budget -= search.visits;
    if (budget < growth * search.visits) break;
    search = new Search({ width, budget });
    try {
      const wider = search.best(hands);
      if (width === UNLIMITED) return { ...wider, exact: true };
      if (wider.total < best.total) best = wider;
    } catch (error) {
      if (error instanceof OutOfBudget) break;
      throw error;
    }
  }
  return { ...best, exact: false };
}

/** From the book or the full search, if either is sure to be quick. */
function solveExactly(hands: Hands, key: string): Solution | undefined {
  const found =
    lookUp(key) ?? (hands.length > ALWAYS_EXACT ? undefined : sharedSearch().best(hands));
  return found && { ...found, exact: true };
}

const solutions = memoizer<Solution>(20_000);

/** A review asks about each position several times, and its canonical form is slow to find. */
const solved = new WeakMap<Hands, Solution>();

/** The move to play among two or more hands. Symmetric positions get symmetric moves. */
export function solve(position: Hands): Solution {
  let solution = solved.get(position);
  if (solution === undefined) {
    const { hands, key, restore } = canonical(position);
    const renamed = solutions(key, () => solveExactly(hands, key) ?? estimate(hands));
    solution = { ...renamed, move: restore(renamed.move) };
    solved.set(position, solution);
  }
  return solution;
}

const isQuickToSolve = (hands: Hands) =>
  hands.length <= ALWAYS_EXACT || lookUp(canonical(hands).key) !== undefined;

/** By how much `move` raises the total, against the best move. */
export function regret(hands: Hands, move: Pattern): { total: number; exact: boolean } {
  const parts = split(hands, move);
  const cost = costOf(move, parts);
  if (parts.some((part) => part.length === hands.length)) return { total: cost, exact: true };
  const best = solve(hands);
  if (move === best.move) return { total: 0, exact: best.exact };
  const open = parts.filter((part) => part.length > 1);
  if (best.exact && open.every(isQuickToSolve)) {
    const total = open.reduce((sum, part) => sum + solve(part).total, cost);
    return { total: total - best.total, exact: true };
  }
  // Judging both moves by one search cancels most of its error.
  const search = new Search({ width: hands.length > GREEDY_ABOVE ? 1 : 2 });
  const excess = search.totalAfter(hands, move) - search.totalAfter(hands, best.move);
  return { total: Math.max(0, excess), exact: false };
}
