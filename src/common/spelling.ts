import { distance } from "fastest-levenshtein";
import { foldName } from "./text.ts";

function swapsTwoLetters(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

/** The choice that `typed` most likely misspells, if any is near enough to suggest. */
export function nearest(typed: string, choices: Iterable<string>): string | undefined {
  const word = foldName(typed);
  let allowed = word.length < 3 ? 0 : word.length < 6 ? 1 : 2;
  let best: string | undefined;
  for (const choice of choices) {
    const candidate = foldName(choice);
    if (Math.abs(candidate.length - word.length) > allowed) continue;
    const edits = distance(word, candidate);
    // Levenshtein distance counts two swapped letters as two edits, but that is one typing error.
    const typos = edits === 2 && swapsTwoLetters(word, candidate) ? 1 : edits;
    if (typos <= allowed) {
      best = choice;
      allowed = typos - 1;
    }
  }
  return best;
}

/** ` Did you mean "x"?`, ready to end a message, or nothing. */
export function didYouMean(typed: string, choices: Iterable<string>): string {
  const suggestion = nearest(typed, choices);
  return suggestion === undefined ? "" : ` Did you mean "${suggestion}"?`;
}
