// What a check is, and how a list of them is applied to a program that is seen only from outside.

/** What one run of a program left behind. */
export interface Run {
  /** Its standard output, with LF line ends and no colours. */
  output: string;
  /** The text of the `gamelog.txt` that it wrote. */
  log?: string | undefined;
  /** How it went wrong, as a sentence, if it did. */
  failure?: string | undefined;
  /** The limit at which it was stopped. */
  stoppedBy?: "time" | "output" | undefined;
  /** The second of the clock in which it ran, if it began and ended in the same one. */
  second?: number | undefined;
}

export interface Program {
  /** Starts the program afresh, and sends it all of `input` at once. */
  run(input: readonly string[]): Promise<Run>;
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
  input: readonly string[];
  note?: string | undefined;
  /** Only letter case or spacing differs. */
  nearly?: boolean;
}

/** One requirement. `Subject` is the program, in whatever wrapping suits its exercise. */
export interface Check<Subject> {
  name: string;
  /** Earlier checks, without which this one is skipped. Nearly meeting them is enough. */
  needs?: Check<Subject>[];
  /** Added to the note of a miss. */
  hint?: string;
  test(subject: Subject): Promise<Miss | undefined>;
}

/** For a check of behaviour, where another check has already counted the case and spacing. */
export function lenient<Subject>(test: Check<Subject>["test"]): Check<Subject>["test"] {
  return async (subject) => {
    const miss = await test(subject);
    return miss?.nearly ? undefined : miss;
  };
}

export interface Exercise<Subject> {
  examine(program: Program): Subject;
  checks: Check<Subject>[];
  /** What the handout asks for that can't be seen from outside. */
  leftToTeacher: string;
}

export type Status = "met" | "nearly met" | "not met" | "skipped";

export interface Result extends Partial<Omit<Miss, "nearly">> {
  name: string;
  status: Status;
}

/** Applies each check as soon as those that it needs have passed. */
export function applyChecks<Subject>(
  exercise: Exercise<Subject>,
  program: Program,
): Promise<Result[]> {
  const subject = exercise.examine(program);
  const results = new Map<Check<Subject>, Promise<Result>>();

  async function apply({ name, needs = [], hint, test }: Check<Subject>): Promise<Result> {
    for (const need of needs) {
      const earlier = await results.get(need);
      if (earlier?.status === "skipped") return { ...earlier, name };
      if (earlier?.status === "not met") {
        return { name, status: "skipped", note: `First meet "${earlier.name}".` };
      }
    }
    try {
      const miss = await test(subject);
      if (!miss) return { name, status: "met" };
      const { expected, actual, input, nearly } = miss;
      const note = [miss.note, hint].filter(Boolean).join(" ") || undefined;
      return { name, status: nearly ? "nearly met" : "not met", expected, actual, input, note };
    } catch (error) {
      if (!(error instanceof GivenUp)) throw error;
      return { name, status: "skipped", note: error.message };
    }
  }

  for (const check of exercise.checks) results.set(check, apply(check));
  return Promise.all(results.values());
}

/** Tries the cases in order, so put the shortest first. A real miss outranks a near one. */
export async function firstMiss<Case>(
  cases: Iterable<Case>,
  test: (each: Case) => Miss | undefined | Promise<Miss | undefined>,
): Promise<Miss | undefined> {
  let nearMiss: Miss | undefined;
  for (const each of cases) {
    const miss = await test(each);
    if (miss && !miss.nearly) return miss;
    nearMiss ??= miss;
  }
  return nearMiss;
}

/** What two texts share when they differ only in letter case and spacing. */
export const squash = (text: string) => text.toLowerCase().replace(/\s/g, "");

/** Stands for a line that is not there. */
export const NOTHING = "(nothing)";
