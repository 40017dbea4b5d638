// How every move would split a position, from one pass over its hands.
import type { Hands } from "./hands.ts";
import {
  BROAD_QUESTIONS,
  commonPatterns,
  NARROW_QUESTIONS,
  PATTERNS,
  type Pattern,
  wildPlaces,
} from "./pattern.ts";

function withPlaces(question: Pattern) {
  const [place = 0, otherPlace = 0] = wildPlaces(question);
  return { question, place, otherPlace };
}

const NARROW = NARROW_QUESTIONS.map(withPlaces);
const BROAD = BROAD_QUESTIONS.map(withPlaces);

function add(counts: Int32Array, pattern: Pattern, amount: number): void {
  counts[pattern] = (counts[pattern] ?? 0) + amount;
}

/** The sum over the four patterns that fill in `pattern`'s wild digit at `place`. */
function sumBelow(counts: Int32Array, pattern: Pattern, place: number): number {
  const last = (counts[pattern - place] ?? 0) + (counts[pattern - 2 * place] ?? 0);
  return last + (counts[pattern - 3 * place] ?? 0) + (counts[pattern - 4 * place] ?? 0);
}

/**
 * For each pattern, how many of the cards, pairs and triples within the hands match it.
 * One tally is filled again and again, because the search needs millions.
 */
export class Tally {
  readonly singles = new Int32Array(PATTERNS);
  readonly pairs = new Int32Array(PATTERNS);
  readonly triples = new Int32Array(PATTERNS);
  size = 0;

  count(hands: Hands): this {
    this.size = hands.length;
    this.#countNarrowest(hands);
    this.#addToBroader();
    return this;
  }

  /** Counts each card, pair and triple just once, under the narrowest pattern that it matches. */
  #countNarrowest(hands: Hands): void {
    const common = commonPatterns();
    const singles = this.singles.fill(0);
    const pairs = this.pairs.fill(0);
    const triples = this.triples.fill(0);
    for (const hand of hands) {
      const a = hand & 255;
      const b = (hand >> 8) & 255;
      const c = hand >> 16;
      const ab = common[a * PATTERNS + b] ?? 0;
      add(singles, a, 1);
      add(singles, b, 1);
      add(singles, c, 1);
      add(pairs, ab, 1);
      add(pairs, common[a * PATTERNS + c] ?? 0, 1);
      add(pairs, common[b * PATTERNS + c] ?? 0, 1);
      add(triples, common[ab * PATTERNS + c] ?? 0, 1);
    }
  }

  /** Whatever matches "red circle" also matches "red" and "circle". */
  #addToBroader(): void {
    const { singles, pairs, triples } = this;
    for (const { question, place } of NARROW)
      singles[question] = sumBelow(singles, question, place);
    for (const { question, place, otherPlace } of BROAD) {
      singles[question] = sumBelow(singles, question, place);
      add(pairs, question, sumBelow(pairs, question, place));
      add(pairs, question, sumBelow(pairs, question, otherPlace));
      add(triples, question, sumBelow(triples, question, place));
      add(triples, question, sumBelow(triples, question, otherPlace));
    }
  }

  /**
   * The size of the part that gives `answer` to `move`. It follows by inclusion and exclusion: a
   * hand with three matches holds three matching pairs, and a hand with two holds one.
   */
  part(move: Pattern, answer: number): number {
    const singles = this.singles[move] ?? 0;
    const pairs = this.pairs[move] ?? 0;
    const triples = this.triples[move] ?? 0;
    if (answer === 0) return this.size - singles + pairs - triples;
    if (answer === 1) return singles - 2 * pairs + 3 * triples;
    return answer === 2 ? pairs - 3 * triples : triples;
  }

  largestPart(move: Pattern): number {
    return Math.max(this.part(move, 0), this.part(move, 1), this.part(move, 2), this.part(move, 3));
  }
}
