// Collects the problems of one file as it is read.
import { LineCounter } from "yaml";
import { didYouMean } from "../../common/spelling.ts";
import { foldName, withCommas } from "../../common/text.ts";
import { MAX_PROBLEMS } from "./limits.ts";
import type { Problem } from "./problems.ts";

/** Anything that has a place in the file. */
export interface Located {
  readonly offset: number;
  /** For a world that a program made, which has no file: such as `the room "Hall"`. */
  readonly part?: string;
}

/** The kinds of error that a wrong indent may cause, or that rule one out. */
export type ErrorKind =
  | "unknown-name"
  | "unknown-anchor"
  | "missing-key"
  | "unknown-key"
  | "misspelt-key"
  | "not-a-record";

export type Fault = Problem & { readonly kind: ErrorKind | undefined };

/** Thrown when reading on would be slow, or would only add noise. */
class ReadingStopped extends Error {}

/** Suggestions stop after this many, as comparing each typo with each name takes quadratic time. */
const SPELLING_COMPARISONS = 100_000;

export class Reporter {
  readonly lines = new LineCounter();
  /** By place and message, since every use of an alias repeats its faults. */
  readonly #problems = new Map<string, Fault>();
  readonly #counts = { error: 0, warning: 0 };
  #comparisonsLeft = SPELLING_COMPARISONS;

  constructor() {
    this.lines.addNewLine(0);
  }

  get errorCount(): number {
    return this.#counts.error;
  }

  /** In the order of the file. */
  get faults(): Fault[] {
    return [...this.#problems.values()].sort((a, b) => a.line - b.line || a.column - b.column);
  }

  get problems(): Problem[] {
    return this.faults.map(({ kind: _, ...problem }) => problem);
  }

  /** `on line 6`, for a message that points to a second place. */
  where(at: Located): string {
    return at.part ? `in ${at.part}` : `on line ${this.lineOf(at)}`;
  }

  /** Gives what `read` does, or nothing if reading was stopped. */
  unlessStopped<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (error instanceof ReadingStopped) return undefined;
      throw error;
    }
  }

  lineOf({ offset }: Located): number {
    return this.lines.linePos(offset).line;
  }

  /** Returns nothing, so that a reader can report a fault and give up in one statement. */
  error(at: Located, message: string, kind?: ErrorKind): undefined {
    if (this.#counts.error >= MAX_PROBLEMS) {
      this.stop(at, `Reading stopped here, after ${withCommas(MAX_PROBLEMS)} errors.`);
    }
    this.#add("error", at, message, kind);
  }

  warn(at: Located, message: string): void {
    if (this.#counts.warning < MAX_PROBLEMS) this.#add("warning", at, message);
  }

  stop(at: Located, message: string): never {
    this.#add("error", at, message);
    throw new ReadingStopped();
  }

  /** ` Did you mean "x"?` for a misspelling or for part of a name, or else nothing. */
  suggest(typed: string, choices: ReadonlySet<string>): string {
    if (this.#comparisonsLeft <= 0) return "";
    this.#comparisonsLeft -= choices.size;
    const words = ` ${foldName(typed)} `;
    const fuller = [...choices].find((name) => ` ${foldName(name)} `.includes(words));
    return didYouMean(typed, choices) || (fuller ? ` Did you mean "${fuller}"?` : "");
  }

  #add(severity: Problem["severity"], at: Located, cause: string, kind?: ErrorKind): void {
    const message = at.part ? `In ${at.part}: ${cause}` : cause;
    const key = `${at.offset} ${message}`;
    if (this.#problems.has(key)) return;
    const { line, col } = at.part ? { line: 0, col: 0 } : this.lines.linePos(at.offset);
    this.#problems.set(key, { severity, line, column: col, message, kind });
    this.#counts[severity]++;
  }
}
