// `parlour sleuth hint`: advice from typed clues, for a game played with real cards.
import { type Advice, advise } from "../../sleuth/advice.ts";
import { formatSubject, parseClues } from "../../sleuth/notation.ts";
import { type Move, subjectOf } from "../../sleuth/question.ts";
import { describeAdvice } from "../../sleuth/wording.ts";
import { paint, print, printJson } from "../output.ts";
import { wrap } from "../wrap.ts";

/** A hint fitted to the window, with its move picked out. */
export function adviceLines(advice: Advice, hard = false): string[] {
  return describeAdvice(advice, hard).map((line, at) =>
    wrap(at === 0 ? paint("bold", line) : line),
  );
}

function howToGoOn(move: Move): string {
  const subject = formatSubject(subjectOf(move));
  return "ask" in move
    ? `Then add "${subject}=COUNT" to the clues.`
    : `Then add "${subject}=1" to the clues, or "=0" if it is wrong.`;
}

export function showHint({ after = [], json }: { after?: string[]; json?: boolean }): void {
  // Without quotes, the shell hands the clues over a word at a time.
  const advice = advise(parseClues(after.join(" ")));
  if (json) {
    printJson(advice);
    return;
  }
  for (const line of adviceLines(advice)) print(line);
  if (advice.move !== null) print(paint("dim", wrap(howToGoOn(advice.move))));
}
