// What a check is, and how a list of them is applied to a program that is seen only from outside.
import { memoizer } from "../common/memoizer.ts";

/** What one run of a program left behind. */
export interface Run {
  /** Its standard output, with LF line ends and no colours. */
  output: string;
  /** The text of the `gamelog.txt` that it wrote. */
  log?: string | undefined;
  /** How it went wrong, as a sentence, if it did. */
  failure?: string | undefined;
  isOutOfTime?: boolean;
  /** The second of the clock in which it ran, if it began and ended in the same one. */
  second?: number | undefined;
}

export interface Program {
  /** Starts the program afresh, and sends it all of `input` at once. */
  run(input: string[]): Promise<Run>;
  /** Waits for the clock's next second, since many programs seed their randomness with it. */
  nextSecond(): Promise<void>;
}

/** Thrown by `run` for a program that is not worth running again. Its other checks are skipped. */
export class GivenUp extends Error {}

/** How a program fell short of a requirement. */
export interface Miss {
  expected: string;
  actual: string;
  /** The lines to type to see it again. */
  input?: string[];
  note?: string | undefined;
  /** Only letter case or spacing differs. */
  nearly?: boolean;
}

export type Test = (program: Program) => Promise<Miss | undefined>;

export interface Check {
  name: string;
  id?: string;
  /** The ids of earlier checks, without which this one is skipped. Nearly meeting them is enough. */
  needs?: string[];
  test: Test;
  /** Lets a near miss pass, where another check has already counted it. */
  lenient?: boolean;
}

export interface Result extends Partial<Miss> {
  name: string;
  status: "met" | "nearly met" | "not met" | "skipped";
}

/** Applies each check as soon as those that it needs have passed. */
export function applyChecks(checks: Check[], program: Program): Promise<Result[]> {
  const results: Promise<Result>[] = [];

  async function apply({ name, needs = [], test, lenient }: Check): Promise<Result> {
    for (const need of needs) {
      const earlier = await results[checks.findIndex(({ id }) => id === need)];
      if (!earlier) throw new Error(`No check before "${name}" has the id "${need}".`);
      if (earlier.status === "skipped") return { ...earlier, name };
      const note = `First meet "${earlier.name}".`;
      if (earlier.status === "not met") return { name, status: "skipped", note };
    }
    try {
      const miss = await test(program);
      if (!miss || (miss.nearly && lenient)) return { name, status: "met" };
      const { expected, actual, input = [], note, nearly } = miss;
      return { name, status: nearly ? "nearly met" : "not met", expected, actual, input, note };
    } catch (error) {
      if (!(error instanceof GivenUp)) throw error;
      return { name, status: "skipped", note: error.message };
    }
  }

  for (const check of checks) results.push(apply(check));
  return Promise.all(results);
}

/** The first miss, but a real one outranks a near one. */
export const worst = (misses: (Miss | undefined)[]) =>
  misses.find((miss) => miss && !miss.nearly) ?? misses.find(Boolean);

/** A test made of several, which run side by side. Put the one with the shortest input first. */
export function all(tests: Test[]): Test {
  return async (program) => worst(await Promise.all(tests.map((test) => test(program))));
}

/** Lets all the checks of one program share `work`, which is done once for each argument. */
export function shared<Argument, T>(work: (program: Program, argument: Argument) => T) {
  const memos = new WeakMap<Program, ReturnType<typeof memoizer<T>>>();
  return (program: Program, argument: Argument): T => {
    const memo = memos.get(program) ?? memoizer<T>(Infinity);
    memos.set(program, memo);
    return memo(JSON.stringify(argument), () => work(program, argument));
  };
}

/** What two texts share when they differ only in letter case and spacing. */
export const squash = (text: string) => text.toLowerCase().replace(/\s/g, "");

/** Stands for a line that is not there. */
export const NOTHING = "(nothing)";
