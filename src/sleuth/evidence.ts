// What the clues leave: the hands that are still possible, and the cards already found.
import { InputError } from "../common/input-error.ts";
import { quoted } from "../common/text.ts";
import { formatClue } from "./notation.ts";
import { type Clue, checkClue, subjectOf } from "./question.ts";
import { allHands, type Hands, split } from "./solver/hands.ts";
import { isCard, type Pattern, toPattern } from "./solver/pattern.ts";

export interface Evidence {
  readonly hands: Hands;
  readonly found: readonly Pattern[];
}

export const noEvidence = (): Evidence => ({ hands: allHands(), found: [] });

/** The evidence once `move` has had each answer from 0 to 3. An impossible one leaves no hands. */
export function afterEachAnswer({ hands, found }: Evidence, move: Pattern): Evidence[] {
  const isNewCard = isCard(move) && !found.includes(move);
  return split(hands, move).map((part, answer) => ({
    hands: part,
    found: isNewCard && answer === 1 ? [...found, move] : found,
  }));
}

/** @throws InputError unless `clues` is an array of clues. */
export function checkClues(clues: readonly Clue[]): void {
  if (!Array.isArray(clues)) {
    throw new InputError("Clues are an array, such as state.clues or the result of parseClues.");
  }
  for (const clue of clues) checkClue(clue);
}

/** @throws InputError if no hand is left. `index` counts the clues before this one. */
export function withClue(before: Evidence, clue: Clue, index: number): Evidence {
  const after = afterEachAnswer(before, toPattern(subjectOf(clue)))[clue.answer];
  if (after && after.hands.length > 0) return after;
  const named = `Clue ${index + 1}, ${quoted(formatClue(clue))},`;
  throw new InputError(`No hand fits. ${named} conflicts with the clues before it.`);
}

/** @throws InputError naming the first clue that conflicts. */
export function evidenceFrom(clues: readonly Clue[]): Evidence {
  checkClues(clues);
  const seen = new Set<string>();
  return clues.reduce((evidence, clue, index) => {
    // A repeat changes nothing, and skipping it keeps a very long game quick.
    const text = formatClue(clue);
    if (seen.has(text)) return evidence;
    seen.add(text);
    return withClue(evidence, clue, index);
  }, noEvidence());
}
