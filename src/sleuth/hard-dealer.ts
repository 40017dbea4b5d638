// The dealer who never commits to a hand, and a search for a short game against it.
import { InputError } from "../common/input-error.ts";
import { checkOptions } from "../common/options.ts";
import { quoted } from "../common/text.ts";
import { checkClues, type Evidence, evidenceFrom, noEvidence, withClue } from "./notebook.ts";
import { type Clue, checkQuestion, type Question, subjectOf } from "./question.ts";
import { type Hands, split } from "./solver/hands.ts";
import { isCard, MOVES, type Pattern, toPattern } from "./solver/pattern.ts";
import { Tally } from "./solver/tally.ts";
import type { Dealer, GameState } from "./state.ts";

/** Says that the clues came from a `HardDealer`, and not from a hand dealt at random. */
export interface DealerOptions {
  hard?: boolean | undefined;
}

/** Reads the options of `owner`. @throws InputError if they cannot be used. */
export function isAgainstHardDealer(options: DealerOptions | number, owner: string): boolean {
  // `games.map(advise)` passes each game's index.
  if (typeof options === "number") return false;
  checkOptions(options, { owner, example: "{ hard: true }", values: ["hard"], callbacks: [] });
  const { hard = false } = options;
  if (typeof hard === "boolean") return hard;
  throw new InputError(`The option "hard" must be true or false, not ${quoted(String(hard))}.`);
}

/** The hard dealer's rule: its answer to `move`, and the hands that this leaves. */
function hardAnswer(hands: Hands, move: Pattern): { answer: number; hands: Hands } {
  const parts = split(hands, move);
  const sizes = parts.map((part) => part.length);
  const answer = isCard(move) ? Number(sizes[0] === 0) : sizes.indexOf(Math.max(...sizes));
  return { answer, hands: parts[answer] ?? [] };
}

/**
 * An adversary that holds no hand, and only keeps its answers true of at least one. To a question
 * it gives the answer that leaves the most hands, and on a tie the lowest. To a guess it says no,
 * unless every hand left holds that card. One dealer can play any number of games.
 */
export class HardDealer implements Dealer {
  readonly #handsAt = new WeakMap<GameState, Hands>();

  /** The answer to `question` in the game so far. */
  count(question: Question, state: GameState): number {
    checkQuestion(question);
    return hardAnswer(this.#handsLeft(state), toPattern(question)).answer;
  }

  /** Filters the hands of the state before, so that a move need not go through every clue again. */
  #handsLeft(state: GameState): Hands {
    const { before, event } = state.lastStep;
    const earlier = before && this.#handsAt.get(before);
    const narrowed = earlier && event && split(earlier, toPattern(subjectOf(event)))[event.answer];
    const hands = narrowed ?? evidenceFrom(state.clues).hands;
    this.#handsAt.set(state, hands);
    return hands;
  }
}

/** How many positions the beam search keeps at each depth. Small ones are cheap, so it keeps more. */
const beamWidth = (hands: number) => (hands > 1000 ? 8 : 300);

/** Moves to make, and the hands that they leave. */
interface Line {
  moves: Pattern[];
  hands: Hands;
}

const tally = new Tally();

/** The lines, one move longer, that leave the fewest hands. */
function extend(beam: readonly Line[]): Line[] {
  const candidates = beam.flatMap((line) => {
    tally.count(line.hands);
    // Moves that leave equally many hands are nearly always symmetric, so one of them will do.
    const bySize = new Map<number, Pattern>();
    for (const move of MOVES) {
      const size = isCard(move) ? tally.part(move, 0) : tally.largestPart(move);
      if (size > 0 && size < line.hands.length && !bySize.has(size)) bySize.set(size, move);
    }
    return Array.from(bySize, ([size, move]) => ({ line, move, size }));
  });
  return candidates
    .sort((a, b) => a.size - b.size)
    .slice(0, beamWidth(beam[0]?.hands.length ?? 0))
    .map(({ line, move }) => ({
      moves: [...line.moves, move],
      hands: hardAnswer(line.hands, move).hands,
    }));
}

/** By beam search, moves that bring the dealer down to one hand. There may be a shorter way. */
function searchForPlan(hands: Hands): Pattern[] {
  for (let beam: Line[] = [{ moves: [], hands }]; ; beam = extend(beam)) {
    const done = beam.find((line) => line.hands.length === 1);
    if (done) return done.moves;
  }
}

/** A position against the hard dealer, and a way to finish from it. */
export interface Plan {
  readonly evidence: Evidence;
  /** Each costs a point. One hand is then left, and its cards are free to guess. */
  readonly moves: readonly Pattern[];
}

const plans = new WeakMap<Evidence, Plan>();

/** `rest` is what is left of an earlier plan, which a new search does not always find again. */
function planFor(evidence: Evidence, rest?: readonly Pattern[]): Plan {
  let plan = plans.get(evidence);
  if (plan === undefined) {
    const found = searchForPlan(evidence.hands);
    plan = { evidence, moves: rest && rest.length <= found.length ? rest : found };
    plans.set(evidence, plan);
  }
  return plan;
}

/**
 * The plan at the start, and after each clue. Following one never takes longer than it said.
 * @throws InputError if an answer is not the one that the hard dealer gives.
 */
export function plansThrough(clues: readonly Clue[]): Plan[] {
  checkClues(clues);
  let plan = planFor(noEvidence());
  const later = clues.map((clue, index) => {
    const { evidence, moves } = plan;
    const move = toPattern(subjectOf(clue));
    if (clue.answer !== hardAnswer(evidence.hands, move).answer) {
      throw new InputError(`The answer in clue ${index + 1} is not the hard dealer's.`);
    }
    const next = withClue(evidence, clue, index);
    const isSame = next.hands.length === evidence.hands.length;
    plan = planFor(next, isSame ? moves : move === moves[0] ? moves.slice(1) : undefined);
    return plan;
  });
  return [planFor(noEvidence()), ...later];
}
