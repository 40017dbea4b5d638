// A sequential likelihood-ratio test of whether counts of turns come from a right race.
// docs/exercises.md explains it, and why it so seldom fails a right program.
import { memoizer } from "../common/memoizer.ts";
import { raceOdds } from "../race/odds.ts";
import { Player } from "../race/players.ts";

type Range = [min: number, max: number];
/** How a program's race differs from the right one. */
type Fault = { name?: string; blue?: Range; red?: Range; extraTurns?: number };

export const FAULTS: Fault[] = [
  { name: "leaves out the top of each range", blue: [4, 7], red: [1, 9] },
  { name: "gives Blue steps that are too short (check both ends of 4 to 8)", blue: [4, 7] },
  { name: "gives Red steps that are too short (check both ends of 1 to 10)", red: [1, 9] },
  { name: "goes one over the top of each range", blue: [4, 9], red: [1, 11] },
  { name: "gives Blue the same steps as Red", blue: [1, 10] },
  { name: "gives Red the same steps as Blue", red: [4, 8] },
  { name: "counts one turn too many", extraTurns: 1 },
  { name: "counts one turn too few", extraTurns: -1 },
];

/** One test rejects a right program with at most this chance, however many counts it is given. */
export const FALSE_ALARM = 1 / 25_000;
/** A program may pass after this many counts, unless a fault is `DOUBT` times as likely as none. */
export const COUNTS_TO_PASS = 50;
export const DOUBT = 3;
/** A fault is named alone once it is this many times as likely as each other. */
const MARGIN = 1000;
/** After so many counts, all the faults that still fit are named. */
const COUNTS_TO_NAME = 150;

/** The chance of each count of turns. */
type Distribution = Map<number, number>;

const known = memoizer<Distribution[]>(Infinity);

/** The exact distribution for each reading of the finish. Walking order does not change it. */
export function distributions(distance: number, fault: Fault = {}): Distribution[] {
  const { name, blue = [4, 8], red = [1, 10], extraTurns = 0 } = fault;
  return known(`${distance} ${name}`, () => {
    const ranges = [blue, blue, blue, red, red, red];
    const field = ranges.map(([min, max], lane) => new Player(`Player${lane}`, { min, max }));
    return (["over", "reach"] as const).map((finish) => {
      const { turns } = raceOdds({ field, distance, finish });
      return new Map(turns.map(({ turn, chance }) => [turn + extraTurns, chance]));
    });
  });
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The log of the chance of these counts, under whichever reading suits them best. */
function logLikelihood(counts: number[], readings: Distribution[]): number {
  return Math.max(
    ...readings.map((chances) => sum(counts.map((n) => Math.log(chances.get(n) ?? 0)))),
  );
}

/**
 * The same for a fault that is not listed. It predicts each count from those before it, as a
 * Dirichlet process does. Its first guess is half the right race, and half any number at all.
 */
function logLikelihoodOfAnyFault(counts: number[], [right]: Distribution[]): number {
  const seen = new Map<number, number>();
  let total = 0;
  for (const [earlier, count] of counts.entries()) {
    const firstGuess = ((right?.get(count) ?? 0) + 1 / ((count + 1) * (count + 2))) / 2;
    const times = seen.get(count) ?? 0;
    total += Math.log((times + firstGuess) / (earlier + 1));
    seen.set(count, times + 1);
  }
  return total;
}

/** `isSettled` is false while more counts might well change the verdict, or the fault it names. */
export function judgeTurns(distance: number, counts: number[]) {
  const right = distributions(distance);
  const rivals = [
    ...FAULTS.map((fault) => ({
      name: fault.name,
      fit: logLikelihood(counts, distributions(distance, fault)),
    })),
    { name: undefined, fit: logLikelihoodOfAnyFault(counts, right) },
  ];
  const best = Math.max(...rivals.map(({ fit }) => fit));
  const ratio = Math.exp(best - logLikelihood(counts, right));
  // Each listed fault is two rivals, one for each reading, and any of them could win by luck.
  const isRejected = ratio >= (2 * FAULTS.length + 1) / FALSE_ALARM;
  // The unlisted fault fits anything fairly well, so it is a suspect only if it fits best.
  const leaders = rivals.filter(
    ({ name, fit }) => fit === best || (name && best - fit < Math.log(MARGIN)),
  );
  const mayPass = counts.length >= COUNTS_TO_PASS && ratio < DOUBT;

  const mean = sum(counts) / counts.length;
  const rightMean = sum([...(right[0] ?? [])].map(([turns, chance]) => turns * chance));
  // Six players take about six steps in a turn, whatever else is wrong.
  const suspects =
    mean > 5 * rightMean && mean < 7.5 * rightMean
      ? ["counts each player's step as a turn"]
      : leaders.flatMap(({ name }) => name ?? []);
  const isSettled = isRejected ? leaders.length === 1 || counts.length >= COUNTS_TO_NAME : mayPass;
  return { isRejected, isSettled, suspects, mean, rightMean };
}
