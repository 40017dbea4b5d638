// Collects the problems of one file as it is read.
import { LineCounter } from "yaml";
import { didYouMean } from "../../common/spelling.ts";
import { foldName, withCommas } from "../../common/text.ts";
import { MAX_PROBLEMS } from "./limits.ts";
import type { Problem } from "./problems.ts";

/** Anything that has a place in the file. */
export interface Located {
  readonly offset: number;
}

/** Thrown when reading on would be slow, or would only add noise. */
export class ReadingStopped extends Error {}

/** Suggestions stop after this many, as comparing each typo with each name takes quadratic time. */
const SPELLING_COMPARISONS = 100_000;

export class Reporter {
  readonly lines = new LineCounter();
  /** By place and message, since every use of an alias repeats its faults. */
  readonly #problems = new Map<string, Problem>();
  readonly #counts = { error: 0, warning: 0 };
  #comparisonsLeft = SPELLING_COMPARISONS;

  constructor() {
    this.lines.addNewLine(0);
  }

  get errorCount(): number {
    return this.#counts.error;
  }

  /** In the order of the file. */
  get problems(): Problem[] {
    return [...this.#problems.values()].sort((a, b) => a.line - b.line || a.column - b.column);
  }

  lineOf({ offset }: Located): number {
    return this.lines.linePos(offset).line;
  }

  /** Returns nothing, so that a reader can report a fault and give up in one statement. */
  error(at: Located, message: string): undefined {
    if (this.#counts.error >= MAX_PROBLEMS) {
      this.stop(at, `Reading stopped here, after ${withCommas(MAX_PROBLEMS)} errors.`);
    }
    this.#add("error", at, message);
  }

  warn(at: Located, message: string): void {
    if (this.#counts.warning < MAX_PROBLEMS) this.#add("warning", at, message);
  }

  stop(at: Located, message: string): never {
    this.#add("error", at, message);
    throw new ReadingStopped();
  }

  /** ` Did you mean "x"?` for a misspelling or for part of a name, or else nothing. */
  suggest(typed: string, choices: ReadonlyMap<string, string>): string {
    if (this.#comparisonsLeft <= 0) return "";
    this.#comparisonsLeft -= choices.size;
    const words = ` ${foldName(typed)} `;
    const fuller = [...choices.values()].find((name) => ` ${foldName(name)} `.includes(words));
    return didYouMean(typed, choices.values()) || (fuller ? ` Did you mean "${fuller}"?` : "");
  }

  #add(severity: Problem["severity"], { offset }: Located, message: string): void {
    const key = `${offset} ${message}`;
    if (this.#problems.has(key)) return;
    const { line, col } = this.lines.linePos(offset);
    this.#problems.set(key, { severity, line, column: col, message });
    this.#counts[severity]++;
  }
}
