// What the clues imply: the hands that are still possible, and each card's chance.
import { InputError } from "../common/input-error.ts";
import { quoted } from "../common/text.ts";
import { type Card, DECK } from "./card.ts";
import { formatClue } from "./notation.ts";
import { type Clue, checkClue, subjectOf } from "./question.ts";
import { allHands, type Hands, split } from "./solver/hands.ts";
import { isCard, type Pattern, toPattern } from "./solver/pattern.ts";
import { Tally } from "./solver/tally.ts";

/** The hands that fit the clues, and the cards already found, in the solver's encoding. */
export interface Evidence {
  readonly hands: Hands;
  readonly found: readonly Pattern[];
}

let start: Evidence | undefined;

export function noEvidence(): Evidence {
  start ??= { hands: allHands(), found: [] };
  return start;
}

/** The evidence once `move` has had each answer from 0 to 3. An impossible one leaves no hands. */
export function afterEachAnswer(before: Evidence, move: Pattern): Evidence[] {
  const isNewCard = isCard(move) && !before.found.includes(move);
  return split(before.hands, move).map((hands, answer) => {
    if (isNewCard && answer === 1) return { hands, found: [...before.found, move] };
    // An answer that teaches nothing gives the same object, so that results cached for it are found.
    return hands.length === before.hands.length ? before : { hands, found: before.found };
  });
}

/** @throws InputError unless `clues` is an array of clues. */
export function checkClues(clues: readonly Clue[]): void {
  if (!Array.isArray(clues)) {
    throw new InputError("Clues are an array, such as state.clues or the result of parseClues.");
  }
  for (const clue of clues) checkClue(clue);
}

/**
 * The last move made from each position, with its outcomes. A game or a bot asks about one list
 * of clues and then about a slightly longer one, so only the last clue needs any work.
 */
const lastMoves = new WeakMap<Evidence, { move: Pattern; outcomes: Evidence[] }>();

/** @throws InputError if no hand is left. `index` counts the clues before this one. */
export function withClue(before: Evidence, clue: Clue, index: number): Evidence {
  const move = toPattern(subjectOf(clue));
  let last = lastMoves.get(before);
  if (last?.move !== move) {
    last = { move, outcomes: afterEachAnswer(before, move) };
    if (!last.outcomes.includes(before)) lastMoves.set(before, last);
  }
  const after = last.outcomes[clue.answer];
  if (after && after.hands.length > 0) return after;
  const named = `Clue ${index + 1}, ${quoted(formatClue(clue))},`;
  throw new InputError(`No hand fits. ${named} conflicts with the clues before it.`);
}

/**
 * The evidence at the start, and after each clue.
 * @throws InputError naming the first clue that conflicts.
 */
export function evidenceThrough(clues: readonly Clue[]): Evidence[] {
  checkClues(clues);
  const answers = new Map<Pattern, number>();
  let evidence = noEvidence();
  const later = clues.map((clue, index) => {
    // A repeat changes nothing, and skipping it keeps a very long game quick.
    const move = toPattern(subjectOf(clue));
    if (answers.get(move) !== clue.answer) evidence = withClue(evidence, clue, index);
    answers.set(move, clue.answer);
    return evidence;
  });
  return [noEvidence(), ...later];
}

export const evidenceFrom = (clues: readonly Clue[]) => evidenceThrough(clues).at(-1) as Evidence;

/** One card's line in the notebook. */
export interface NotebookEntry {
  card: Card;
  /** A card that must be in the hand stays `possible`, with a chance of 1, until it is guessed. */
  status: "found" | "ruled out" | "possible";
  /** How many of the remaining hands hold the card. */
  hands: number;
  /** The share of those hands, from 0 to 1. For a hand dealt at random, it is the exact chance. */
  chance: number;
}

/** All that the clues imply. */
export interface Notebook {
  /** How many hands fit the clues. */
  hands: number;
  /** All 64 cards, by colour, then shape, then number. */
  cards: NotebookEntry[];
}

const tally = new Tally();

/**
 * Counts the hands that fit `clues`, and each card's chance.
 * @throws InputError if no hand fits, naming the first clue that conflicts.
 */
export function notebook(clues: readonly Clue[]): Notebook {
  const { hands, found } = evidenceFrom(clues);
  tally.count(hands);
  const cards = DECK.map((card): NotebookEntry => {
    const pattern = toPattern(card);
    const holding = tally.part(pattern, 1);
    const status = found.includes(pattern) ? "found" : holding === 0 ? "ruled out" : "possible";
    return { card, status, hands: holding, chance: holding / hands.length };
  });
  return { hands: hands.length, cards };
}
