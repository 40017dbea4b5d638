// Remakes the opening book from nothing, and in doing so proves the least total: `npm run book`.
// The glossary is in src/sleuth/solver/search.ts.
import { writeFileSync } from "node:fs";
import { counted, withCommas } from "../src/common/text.ts";
import { allHands, split } from "../src/sleuth/solver/hands.ts";
import { isCard, type Pattern } from "../src/sleuth/solver/pattern.ts";
import { Search } from "../src/sleuth/solver/search.ts";
import { type Canonical, canonical } from "../src/sleuth/solver/symmetry.ts";

/** The highest score that the book may give any hand. */
const WORST_SCORE = 15;

/** The book holds every position larger than this that best play can reach. */
const LEFT_TO_THE_SEARCH = 100;

const BOOK_FILE = new URL("../src/sleuth/solver/book.json", import.meta.url);

interface Plan {
  move: Pattern;
  total: number;
  /** No hand scores more than this from here. */
  worst: number;
  /** True if the search, left to itself, would play this move. */
  isFirstChoice: boolean;
}

const search = new Search({ capacity: 2 ** 24 });
const plans = new Map<string, Plan>();
/** At each key, the highest limit on scores that best play has been found to exceed. */
const failedLimits = new Map<string, number>();

/** The parts that still need a move, each with what it pays for this one. */
function partsAfter({ hands }: Canonical, move: Pattern) {
  return split(hands, move).flatMap((part, answer) => {
    const paid = isCard(move) && answer === 1 ? 0 : 1;
    return part.length > 1 ? [{ position: canonical(part), paid }] : [];
  });
}

/** Every move that achieves the least total, the search's own choice first. */
function* bestMoves({ hands }: Canonical) {
  const first = search.best(hands);
  yield { ...first, isFirstChoice: true };
  for (const move of search.movesAchieving(hands, first.total)) {
    if (move !== first.move) yield { move, total: first.total, isFirstChoice: false };
  }
}

/** The worst score if `move` is played and its parts are planned, or Infinity if over `allowed`. */
function worstAfter(position: Canonical, move: Pattern, allowed: number): number {
  let worst = 1;
  for (const part of partsAfter(position, move)) {
    worst = Math.max(worst, part.paid + plan(part.position, allowed - part.paid));
    if (worst > allowed) return Infinity;
  }
  return worst;
}

/** Plans best play that keeps every score to `allowed`. Gives its worst score, or Infinity. */
function plan(position: Canonical, allowed: number): number {
  const planned = plans.get(position.key);
  if (planned && planned.worst <= allowed) return planned.worst;
  if (allowed <= (failedLimits.get(position.key) ?? 0)) return Infinity;
  for (const choice of bestMoves(position)) {
    const worst = worstAfter(position, choice.move, allowed);
    if (worst > allowed) continue;
    plans.set(position.key, { ...choice, worst });
    return worst;
  }
  failedLimits.set(position.key, allowed);
  return Infinity;
}

/** From `position` on, adds each plan that the search is too slow to find, or would not choose. */
function collect(position: Canonical, book: Map<string, Plan>, seen: Set<string>): void {
  if (seen.has(position.key)) return;
  seen.add(position.key);
  plan(position, Number.MAX_SAFE_INTEGER);
  const planned = plans.get(position.key);
  if (planned === undefined) throw new Error("A position has no plan.");
  const isLarge = position.hands.length > LEFT_TO_THE_SEARCH;
  if (isLarge || !planned.isFirstChoice) book.set(position.key, planned);
  // A player who finds another best move is still on a best line.
  const moves = isLarge ? search.movesAchieving(position.hands, planned.total) : [planned.move];
  for (const move of moves) {
    for (const part of partsAfter(position, move)) collect(part.position, book, seen);
  }
}

function write(book: Map<string, Plan>): void {
  const lines = [...book]
    .sort(([a, first], [b, second]) => second.total - first.total || (a < b ? -1 : 1))
    .map(([key, { move, total }]) => `  "${key}": [${move}, ${total}]`);
  writeFileSync(BOOK_FILE, `{\n${lines.join(",\n")}\n}\n`);
}

const start = canonical(allHands());
console.log(`Solving all ${withCommas(start.hands.length)} hands…`);
const { total } = search.best(start.hands);
console.log(
  `Proved: the least total is ${withCommas(total)} (${counted(search.visits, "visit")}).`,
);

const worst = plan(start, WORST_SCORE);
if (worst > WORST_SCORE) throw new Error(`No best line keeps every score to ${WORST_SCORE}.`);
console.log(`Found a way to that total in which no hand scores over ${worst}.`);

const book = new Map<string, Plan>();
collect(start, book, new Set());
write(book);
console.log(`Wrote ${counted(book.size, "position")} to src/sleuth/solver/book.json.`);
