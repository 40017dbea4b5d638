// The checks of the race and the marathon, which are judged on a sample of many runs.
import { counted, listed } from "../common/text.ts";
import { type Check, type Miss, NOTHING, type Run, shared, type Test } from "./check.ts";
import { type RaceResult, readResults } from "./race-results.ts";
import { judgeTurns } from "./turn-test.ts";

/** No verdict is reached on fewer. A program that is run only once a second gets no more. */
export const FEWEST_RUNS = 30;
export const MOST_RUNS = 400;
/** The counts are judged after every so many runs, which can share the cores. */
const BATCH = 10;

type Race = Run & { results: RaceResult[] };

const resultsAt = (races: Race[], place: number) =>
  races.flatMap(({ results }) => results[place] ?? []);
const turnsAt = (races: Race[], place: number) => resultsAt(races, place).map(({ turns }) => turns);
const outcome = ({ results }: Race) => results.map(({ winner, turns }) => [winner, turns]).join();

/**
 * Runs the program until its counts are judged, or can't be read. The runs must be independent, and
 * with C's `srand(time(NULL))` they are not. So it takes one a second until two in a second differ.
 */
const sample = shared(async (program, distances: number[]): Promise<Race[]> => {
  const race = async (): Promise<Race> => {
    const run = await program.run([]);
    return { ...run, results: readResults(run.output, distances.length) };
  };
  const races: Race[] = [];
  let isIndependent = false;
  for (;;) {
    if (isIndependent) {
      const length = BATCH - (races.length % BATCH);
      races.push(...(await Promise.all(Array.from({ length }, race))));
    } else {
      if (races.length > 0) await program.nextSecond();
      const [first, other] = await Promise.all([race(), race()]);
      races.push(first);
      const isOneSecond = first.second !== undefined && first.second === other.second;
      isIndependent = isOneSecond && outcome(first) !== outcome(other);
    }
    if (races.some(({ failure, results }) => failure || results.length !== distances.length))
      return races;
    if (races.length < FEWEST_RUNS) continue;
    const verdicts = distances.map((miles, place) => judgeTurns(miles, turnsAt(races, place)));
    // The marathon shows a fault best, so once it has named one the short race need not.
    const isNamed = verdicts[0]?.isSettled && verdicts[0].isRejected;
    const isKnown = isNamed || verdicts.every(({ isSettled }) => isSettled);
    if (isKnown || !isIndependent || races.length >= MOST_RUNS) return races;
  }
});

/** The checks of a program that prints a result for each of these distances. */
function checksFor(distances: number[]) {
  const inSample =
    (test: (races: Race[]) => Miss | undefined): Test =>
    async (program) =>
      test(await sample(program, distances));

  const basics: Check[] = [
    {
      id: "results",
      name:
        distances.length === 1
          ? "It prints a winner and a count of turns"
          : "It prints two results, each a winner and a count of turns",
      test: inSample((races) => {
        const bad = races.find(
          ({ failure, results }) => failure || results.length !== distances.length,
        );
        return (
          bad && {
            expected: `${counted(distances.length, "line")} like: BluePlayer2 wins in 16 turns.`,
            actual: bad.output.trim().split("\n").at(-1) || NOTHING,
            note: bad.failure ?? `It printed ${counted(bad.results.length, "result")}.`,
          }
        );
      }),
    },
    {
      name: "The players are BluePlayer1 to 3 and RedPlayer1 to 3",
      needs: ["results"],
      test: inSample((races) => {
        const names = races.flatMap(({ results }) => results.map(({ winner }) => winner));
        const unlike = (pattern: RegExp) =>
          names.find((name) => !pattern.test(name.replaceAll(" ", "")));
        const wrong = unlike(/^(Blue|Red)Player[123]$/i);
        const actual = wrong ?? unlike(/^(Blue|Red)Player[123]$/);
        return actual
          ? { expected: "a name such as BluePlayer1", actual, nearly: !wrong }
          : undefined;
      }),
    },
    {
      id: "varies",
      name: "The winner changes from run to run",
      needs: ["results"],
      test: inSample((races) => {
        const [first, other] = new Set(resultsAt(races, 0).map(({ winner }) => winner));
        const actual = `${first} in all ${races.length} runs`;
        const note = "Does the random generator get a new seed in each run?";
        return other ? undefined : { expected: "several winners", actual, note };
      }),
    },
  ];

  const turnsOver = (miles: number, need: string): Check => ({
    id: `turns over ${miles}`,
    name: `The turns over ${miles} miles follow from the rules`,
    needs: [need],
    test: inSample((races) => {
      const { isRejected, suspects, mean, rightMean } = judgeTurns(
        miles,
        turnsAt(races, distances.indexOf(miles)),
      );
      if (!isRejected) return undefined;
      const advice =
        suspects.length > 0
          ? `They are most like those of a program that ${listed(suspects, "or")}.`
          : "Check the distance, and that every step is drawn afresh.";
      return {
        expected: `a mean of about ${rightMean.toFixed(1)} turns`,
        actual: `a mean of ${mean.toFixed(1)} in ${races.length} runs`,
        note: `Chance can't explain these counts. ${advice}`,
      };
    }),
  });
  return { inSample, basics, turnsOver };
}

const race = checksFor([100]);
export const RACE: Check[] = [...race.basics, race.turnsOver(100, "varies")];

const marathon = checksFor([1000, 100]);
export const MARATHON: Check[] = [
  ...marathon.basics,
  {
    id: "order",
    name: "The marathon comes first, and then the short race",
    needs: ["varies"],
    test: marathon.inSample((races) => {
      const [long = 0, short = 0] = races[0]?.results.map(({ turns }) => turns) ?? [];
      // A right marathon takes at least 100 turns, and a right short race at most 26.
      if (long > 50 && long > short) return undefined;
      return { expected: "about 165 turns, and then 16", actual: `${long}, and then ${short}` };
    }),
  },
  marathon.turnsOver(1000, "order"),
  marathon.turnsOver(100, "order"),
  {
    name: "Blue wins most marathons",
    needs: ["turns over 1000"],
    test: marathon.inSample((races) => {
      const blues = resultsAt(races, 0).filter(({ winner }) => /^blue/i.test(winner)).length;
      if (blues > races.length / 2) return undefined;
      const note = "Check that the two colours have not swapped their steps.";
      return { expected: "about 98 in 100", actual: `${blues} in ${races.length}`, note };
    }),
  },
];
