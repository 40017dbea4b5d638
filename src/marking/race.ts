// The checks of the race and the marathon, which are judged on a sample of many runs.
import { memoizer } from "../common/memoizer.ts";
import { counted, listed } from "../common/text.ts";
import {
  type Check,
  type Exercise,
  firstMiss,
  type Miss,
  NOTHING,
  type Program,
  type Run,
} from "./check.ts";
import { type RaceResult, readResults } from "./race-results.ts";
import { turnTest, type Verdict } from "./turn-test.ts";

/** No verdict is reached on fewer. A program that is run only once a second gets no more. */
export const FEWEST_RUNS = 30;
export const MOST_RUNS = 400;
/** The tests are consulted after every so many runs, which can share the cores. */
const BATCH = 6;

type Race = Run & { results: RaceResult[] };

interface Sample {
  /** Stops short at a run whose results can't be read. */
  races: Race[];
  /** One for each result that the program prints. */
  verdicts: Verdict[];
}

const tests = memoizer<ReturnType<typeof turnTest>>(2);
const judge = (distance: number, counts: number[]) =>
  tests(`${distance}`, () => turnTest(distance))(counts);

const resultsAt = (races: Race[], place: number) =>
  races.flatMap(({ results }) => results[place] ?? []);

/** True if two runs in one second came out differently, so the clock's second is not their seed. */
function differInOneSecond(first: Race, other: Race): boolean {
  const outcome = ({ results }: Race) => results.map(({ winner, turns }) => [winner, turns]).join();
  return (
    first.second !== undefined && first.second === other.second && outcome(first) !== outcome(other)
  );
}

/**
 * Runs the program until the tests are settled. They need independent runs, which C's usual
 * `srand(time(NULL))` gives only once a second. So it takes no more until it has seen that it may.
 */
async function takeSample(program: Program, distances: number[]): Promise<Sample> {
  const race = async (): Promise<Race> => {
    const run = await program.run([]);
    return { ...run, results: run.stoppedBy ? [] : readResults(run.output, distances.length) };
  };
  const races: Race[] = [];
  let isIndependent = false;
  for (;;) {
    if (isIndependent) {
      races.push(...(await Promise.all(Array.from({ length: BATCH }, race))));
    } else {
      if (races.length > 0) await program.nextSecond();
      const [first, other] = await Promise.all([race(), race()]);
      races.push(first);
      isIndependent = differInOneSecond(first, other);
    }
    if (races.some(({ failure, results }) => failure || results.length !== distances.length)) {
      return { races, verdicts: [] };
    }
    if (races.length < FEWEST_RUNS) continue;
    const verdicts = distances.map((distance, place) =>
      judge(
        distance,
        resultsAt(races, place).map(({ turns }) => turns),
      ),
    );
    // The marathon shows a fault best, so once it has named one the short race need not.
    const isKnown =
      verdicts.every(({ isSettled }) => isSettled) ||
      (verdicts[0]?.isSettled && verdicts[0].isRejected);
    if (isKnown || !isIndependent || races.length >= MOST_RUNS) return { races, verdicts };
  }
}

/** The sample is taken when a check first asks for it. */
type Subject = () => Promise<Sample>;

const sampling = (distances: number[]) => (program: Program) => {
  let sample: Promise<Sample> | undefined;
  return () => (sample ??= takeSample(program, distances));
};

const miss = (expected: string, actual: string, note?: string): Miss => ({
  expected,
  actual,
  input: [],
  note,
});

const printsResults = (name: string, wanted: number): Check<Subject> => ({
  name,
  test: async (sample) =>
    firstMiss((await sample()).races, ({ output, results, failure }) => {
      if (results.length === wanted && !failure) return undefined;
      const like = `${counted(wanted, "line")} like: BluePlayer2 wins in 16 turns.`;
      const last = results.at(-1)?.line ?? (output.trim().split("\n").at(-1) || NOTHING);
      return miss(like, last, failure ?? `It printed ${counted(results.length, "result")}.`);
    }),
});

const namesPlayers = (need: Check<Subject>): Check<Subject> => ({
  name: "The players are BluePlayer1 to 3 and RedPlayer1 to 3",
  needs: [need],
  test: async (sample) =>
    firstMiss(
      (await sample()).races.flatMap(({ results }) => results),
      ({ winner }) => {
        const name = winner.replaceAll(" ", "");
        if (/^(Blue|Red)Player[123]$/.test(name)) return undefined;
        const nearly = /^(Blue|Red)Player[123]$/i.test(name);
        return { ...miss("a name such as BluePlayer1 or RedPlayer3", winner), nearly };
      },
    ),
});

const varies = (need: Check<Subject>): Check<Subject> => ({
  name: "The winner changes from run to run",
  hint: "Does the random generator get a new seed in each run?",
  needs: [need],
  async test(sample) {
    const winners = resultsAt((await sample()).races, 0).map(({ winner }) => winner);
    if (new Set(winners).size > 1) return undefined;
    return miss("several winners", `${winners[0]} in all ${winners.length} runs`);
  },
});

const followsRules = (distance: number, place: number, need: Check<Subject>): Check<Subject> => ({
  name: `The turns over ${distance} miles follow from the rules`,
  needs: [need],
  async test(sample) {
    const { races, verdicts } = await sample();
    if (!verdicts[place]?.isRejected) return undefined;
    const { mean, rightMean, suspects } = verdicts[place];
    return miss(
      `a mean of about ${rightMean.toFixed(1)} turns`,
      `a mean of ${mean.toFixed(1)} in ${races.length} runs`,
      suspects.length > 0
        ? `Chance can't explain these counts. They are most like those of a program that ${listed(suspects, "or")}.`
        : "Chance can't explain these counts. Check the distance, and that every step is drawn afresh.",
    );
  },
});

const oneResult = printsResults("It prints a winner and a count of turns", 1);
const raceVaries = varies(oneResult);

export const RACE: Exercise<Subject> = {
  examine: sampling([100]),
  checks: [oneResult, namesPlayers(oneResult), raceVaries, followsRules(100, 0, raceVaries)],
  leftToTeacher:
    "the three classes, the loop that makes the players, playGame() and the doc comments",
};

const twoResults = printsResults("It prints two results, each a winner and a count of turns", 2);
const marathonVaries = varies(twoResults);
const marathonFirst: Check<Subject> = {
  name: "The marathon comes first, and then the short race",
  needs: [marathonVaries],
  test: async (sample) =>
    firstMiss((await sample()).races, ({ results }) => {
      const [long = 0, short = 0] = results.map(({ turns }) => turns);
      // A right marathon takes at least 100 turns, and a right short race at most 26.
      if (long > 50 && long > short) return undefined;
      return miss("about 165 turns, and then about 16", `${long} turns, and then ${short}`);
    }),
};
const marathonTurns = followsRules(1000, 0, marathonFirst);

export const MARATHON: Exercise<Subject> = {
  examine: sampling([1000, 100]),
  checks: [
    twoResults,
    namesPlayers(twoResults),
    marathonVaries,
    marathonFirst,
    marathonTurns,
    followsRules(100, 1, marathonFirst),
    {
      name: "Blue wins most marathons",
      needs: [marathonTurns],
      async test(sample) {
        const winners = resultsAt((await sample()).races, 0);
        const blues = winners.filter(({ winner }) => /^blue/i.test(winner)).length;
        if (blues > winners.length / 2) return undefined;
        const note = "Check that the two colours have not swapped their steps.";
        return miss("about 98 in 100", `${blues} in ${winners.length}`, note);
      },
    },
  ],
  leftToTeacher: "the import of players, the marathon's own playGame() and the doc comments",
};
