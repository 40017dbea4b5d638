// The checks of the race and the marathon, which are judged on a sample of many runs.
import { counted, listed } from "../common/text.ts";
import { type Check, type Miss, NOTHING, type Program, type Run, shared } from "./check.ts";
import { type RaceResult, readResults } from "./race-results.ts";
import { judgeTurns } from "./turn-test.ts";

/** No verdict is reached on fewer. A program that is run only once a second gets no more. */
export const FEWEST_RUNS = 30;
export const MOST_RUNS = 400;
/** The counts are judged after every so many runs, which can share the cores. */
const BATCH = 10;

/** `fault` is set if the run failed, or printed the wrong number of results. */
type Race = Run & { results: RaceResult[]; fault: string | undefined };

const resultsAt = (races: Race[], place: number) =>
  races.flatMap(({ results }) => results[place] ?? []);
const turnsAt = (races: Race[], place: number) => resultsAt(races, place).map(({ turns }) => turns);

async function runRace(program: Program, wanted: number): Promise<Race> {
  const run = await program.run([]);
  const results = readResults(run.output, wanted);
  const miscount = `It printed ${counted(results.length, "result")}.`;
  const fault = run.failure ?? (results.length === wanted ? undefined : miscount);
  return { ...run, results, fault };
}

/**
 * Runs the program until its counts are judged, or can't be read. The runs must be independent, and
 * with C's `srand(time(NULL))` they are not. So it takes one a second until two in a second differ.
 */
const sample = shared(async (program, distances: number[]): Promise<Race[]> => {
  const race = () => runRace(program, distances.length);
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
      const differ = JSON.stringify(first.results) !== JSON.stringify(other.results);
      isIndependent = differ && first.second !== undefined && first.second === other.second;
    }
    if (races.some(({ fault }) => fault)) return races;
    if (races.length < FEWEST_RUNS) continue;
    const verdicts = distances.map((miles, place) => judgeTurns(miles, turnsAt(races, place)));
    // The marathon shows a fault best, so once it has named one the short race need not.
    const isNamed = verdicts[0]?.isSettled && verdicts[0].isRejected;
    const isKnown = isNamed || verdicts.every(({ isSettled }) => isSettled);
    if (isKnown || !isIndependent || races.length >= MOST_RUNS) return races;
  }
});

type SampleTest = (races: Race[]) => Miss | undefined;

const printsResults: SampleTest = (races) => {
  const { fault, output = "" } = races.find(({ fault }) => fault) ?? {};
  const expected = "for each race, a line like: BluePlayer2 wins in 16 turns.";
  const actual = output.trim().split("\n").at(-1) || NOTHING;
  return fault ? { expected, actual, note: fault } : undefined;
};

const namesPlayers: SampleTest = (races) => {
  const names = races.flatMap(({ results }) => results.map(({ winner }) => winner));
  const wrong = names.find((name) => !/^(blue|red) *player *[123]$/i.test(name));
  const actual = wrong ?? names.find((name) => !/^(Blue|Red) *Player/.test(name));
  return actual ? { expected: "a name such as BluePlayer1", actual, nearly: !wrong } : undefined;
};

const varies: SampleTest = (races) => {
  const [first, other] = new Set(resultsAt(races, 0).map(({ winner }) => winner));
  const note = "Does the random generator get a new seed in each run?";
  return other ? undefined : { expected: "several winners", actual: `always ${first}`, note };
};

function followsRules(miles: number, place: number): SampleTest {
  return (races) => {
    const { isRejected, suspects, mean, rightMean } = judgeTurns(miles, turnsAt(races, place));
    const expected = `a mean of about ${rightMean.toFixed(1)} turns`;
    const actual = `a mean of ${mean.toFixed(1)} in ${races.length} runs`;
    const note =
      suspects.length > 0
        ? `These counts are most like those of a program that ${listed(suspects, "or")}.`
        : "Check the distance, and that every step is drawn afresh.";
    return isRejected ? { expected, actual, note } : undefined;
  };
}

const longThenShort: SampleTest = (races) => {
  const [long = 0, short = 0] = races[0]?.results.map(({ turns }) => turns) ?? [];
  // A right marathon takes at least 100 turns, and a right short race at most 26.
  if (long > 50 && long > short) return undefined;
  return { expected: "about 165 turns, and then 16", actual: `${long}, and then ${short}` };
};

const bluesWin: SampleTest = (races) => {
  const blues = resultsAt(races, 0).filter(({ winner }) => /^blue/i.test(winner)).length;
  if (blues > races.length / 2) return undefined;
  const note = "Check that the two colours have not swapped their steps.";
  return { expected: "about 98 in 100", actual: `${blues} in ${races.length}`, note };
};

/** Makes checks of a program that prints a result for each of these distances. */
const over = (distances: number[], checks: (Omit<Check, "test"> & { test: SampleTest })[]) =>
  checks.map(({ test, ...check }): Check => {
    return { ...check, test: async (program) => test(await sample(program, distances)) };
  });

const WINNERS = [
  { name: "The players are named as in the handout", needs: ["results"], test: namesPlayers },
  { id: "varies", name: "The winner changes from run to run", needs: ["results"], test: varies },
];

export const RACE = over(
  [100],
  [
    { id: "results", name: "It prints a winner and a count of turns", test: printsResults },
    ...WINNERS,
    { name: "The turns over 100 miles are right", needs: ["varies"], test: followsRules(100, 0) },
  ],
);

export const MARATHON = over(
  [1000, 100],
  [
    { id: "results", name: "It prints two results", test: printsResults },
    ...WINNERS,
    { id: "order", name: "The marathon comes first", needs: ["varies"], test: longThenShort },
    {
      id: "long",
      name: "The turns over 1000 miles are right",
      needs: ["order"],
      test: followsRules(1000, 0),
    },
    { name: "The turns over 100 miles are right", needs: ["order"], test: followsRules(100, 1) },
    { name: "Blue wins most marathons", needs: ["long"], test: bluesWin },
  ],
);
