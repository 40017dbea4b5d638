// Plays a program's adventure from outside, where its prose and prompts may be anything.
import { distance } from "fastest-levenshtein";
import { memoizer } from "../common/memoizer.ts";
import { type Miss, NOTHING, type Program, type Run, squash } from "./check.ts";

/** No reply is longer. A program that misses the end of its input may go on printing for ever. */
const LONGEST_REPLY = 60;
const LONGEST_LINE = 200;

/** The line, and each ending of it that follows what may be a prompt. */
function withoutPrompts(line: string): string[] {
  const parts = line.slice(-LONGEST_LINE).split(/(?<=[>:?] )/);
  return parts.map((_, at) => parts.slice(at).join(""));
}

/** What a program said to one command. */
export class Reply {
  readonly lines: string[];
  readonly input: string[];
  readonly #failure: string | undefined;

  constructor(lines: string[], input: string[], failure?: string) {
    this.lines = lines;
    this.input = input;
    this.#failure = failure;
  }

  miss(expected: string, actual = this.lines[0] ?? NOTHING): Miss {
    return { expected, actual, input: this.input, note: this.#failure };
  }

  mentions(words: string): boolean {
    return squash(this.lines.join("")).includes(squash(words));
  }

  /** A miss unless each of these names is somewhere in the reply. */
  mustName(...names: string[]): Miss | undefined {
    const lacking = names.find((name) => !this.mentions(name));
    if (lacking === undefined) return undefined;
    return this.miss(`a reply that names the ${lacking}`, this.lines.join(" / ") || NOTHING);
  }

  /** A miss unless a line is `expected`, or another right form of it. A prompt may come before it. */
  mustSay(expected: string, ...otherForms: string[]): Miss | undefined {
    const forms = [expected, ...otherForms];
    if (this.lines.some((line) => forms.some((form) => line.endsWith(form)))) return undefined;
    const [nearest] = this.lines
      .flatMap(withoutPrompts)
      .sort((a, b) => distance(a, expected) - distance(b, expected));
    const nearly = this.lines.some((line) => squash(line).endsWith(squash(expected)));
    return { ...this.miss(expected, nearest), nearly };
  }
}

const linesOf = ({ output }: Run) =>
  output
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export class HousePlayer {
  readonly #program: Program;
  readonly #runs = memoizer<Promise<Run>>(Infinity);

  constructor(program: Program) {
    this.#program = program;
  }

  /** Types the lines and quits. Each input is run only once. */
  play(input: string[]): Promise<Run> {
    return this.#runs(input.join("\n"), () => this.#program.run([...input, "quit"]));
  }

  /** The reply to a command is what a run with it prints beyond a run without it. */
  async reply(before: string[], ...command: string[]): Promise<Reply> {
    const input = [...before, ...command];
    const [without, run] = await Promise.all([this.play(before), this.play(input)]);
    const [old, lines] = [linesOf(without), linesOf(run)];
    let start = 0;
    while (start < old.length && old[start] === lines[start]) start++;
    while (old.length > start && old.at(-1) === lines.at(-1)) {
      old.pop();
      lines.pop();
    }
    // A failure that both runs share comes from the end of the input, which is no fault.
    const failure = run.failure === without.failure ? undefined : run.failure;
    return new Reply(lines.slice(start, start + LONGEST_REPLY), input, failure);
  }

  /** Whether the game still answers commands after these. */
  async goesOn(input: string[]): Promise<boolean> {
    const looks = ["look around", "look around", "look around"];
    const [without, run] = await Promise.all([this.play(input), this.play([...input, ...looks])]);
    return (
      run.stoppedBy === "output" || linesOf(run).length >= linesOf(without).length + looks.length
    );
  }
}
