// When each kind of racer would finish if it walked alone. Racers never hinder one another,
// so this is all that the odds need to know about them.
import { PositionDistribution } from "./position-distribution.ts";
import { meanStep, outcomesOf, type Steps, standardDeviation } from "./steps.ts";

/** A racer's hazard function: its chances in each turn, given that it has not finished before. */
export interface FinishTimes {
  /** The turn of the arrays' first entries. Before it, the racer walks on. */
  firstTurn: number;
  /** The chance that it finishes. */
  finishes: number[];
  /** The chance that it walks on. It is kept because `1 - finishes` would round a tiny one to 0. */
  walksOn: number[];
}

const TURNS_PER_REPORT = 64;

/** A normal distribution falls to NEGLIGIBLE this many standard deviations from its mean. */
const DEVIATIONS_KEPT = 37;

/** Racers with equal keys walk alike. */
function keyOf({ min, max, weights = [] }: Steps): string {
  return `${min}-${max} ${weights}`;
}

/**
 * The different steps in a field, fastest first. Once the fastest racer has surely finished the
 * race is over, so nobody after it need be followed any further.
 */
function kindsOf(field: readonly Steps[]): Steps[] {
  const kinds = [...new Map(field.map((steps) => [keyOf(steps), steps])).values()];
  return kinds.sort((a, b) => meanStep(b) - meanStep(a));
}

/**
 * About how many multiplications the odds will take. For each kind of racer it is the turns
 * followed, times the miles that it may be on, times the passes over them that a turn makes.
 */
export function workOf(field: readonly Steps[], goal: number): number {
  let turns = Infinity;
  let work = 0;
  for (const steps of kindsOf(field)) {
    // After t turns, positions lie within mean × t ± halfWidth × √t.
    // Solve for the t at which the lower end is at the goal.
    const mean = meanStep(steps);
    const halfWidth = DEVIATIONS_KEPT * standardDeviation(steps);
    const root = (halfWidth + Math.sqrt(halfWidth ** 2 + 4 * mean * goal)) / (2 * mean);
    turns = Math.min(turns, root ** 2);
    const miles = Math.min(2 * halfWidth * Math.sqrt(turns), goal);
    work += turns * miles * (steps.weights ? outcomesOf(steps).length : 1);
  }
  return work;
}

/** Follows one racer until it has all but surely finished, or until `lastTurn`. */
function follow(steps: Steps, goal: number, lastTurn: number, onTurn: (turn: number) => void) {
  const position = new PositionDistribution(steps, goal);
  const chances: number[] = [];
  let turn = 0;
  while (turn < lastTurn && !position.finished) {
    const chance = position.chanceOfFinishing();
    if (chance > 0 || chances.length > 0) chances.push(chance);
    position.step();
    if (++turn % TURNS_PER_REPORT === 0) onTurn(turn);
  }
  return { times: toHazards(chances, turn, position.chanceOnTrail()), lastTurn: turn };
}

/**
 * Divides the chance of finishing in each turn by that of still being on the trail as it begins.
 * `chances` ends at `lastTurn`, and `later` is the chance of finishing after that.
 */
function toHazards(chances: number[], lastTurn: number, later: number): FinishTimes {
  const finishes: number[] = [];
  const walksOn: number[] = [];
  let after = later;
  for (const chance of chances.toReversed()) {
    const before = after + chance;
    // `before` is 0 only where what was left has been dropped as negligible.
    finishes.push(before && chance / before);
    walksOn.push(before && after / before);
    after = before;
  }
  const firstTurn = lastTurn - chances.length + 1;
  return { firstTurn, finishes: finishes.reverse(), walksOn: walksOn.reverse() };
}

/** Each racer's finish times, and the turn by which the race has all but surely ended. */
export function finishTimesOf(
  field: readonly Steps[],
  goal: number,
  onProgress?: (done: number) => void,
): { racers: FinishTimes[]; lastTurn: number } {
  const kinds = kindsOf(field);
  const usualTurns = goal / meanStep(kinds[0] as Steps);
  const byKind = new Map<string, FinishTimes>();
  let lastTurn = Infinity;
  for (const [done, steps] of kinds.entries()) {
    // The work so far grows as the turns to the power 1.5.
    const report = (turn: number) =>
      onProgress?.((done + Math.min(turn / usualTurns, 1) ** 1.5) / kinds.length);
    const followed = follow(steps, goal, lastTurn, report);
    byKind.set(keyOf(steps), followed.times);
    lastTurn = followed.lastTurn;
    report(Infinity);
  }
  return { racers: field.map((steps) => byKind.get(keyOf(steps)) as FinishTimes), lastTurn };
}
