// When each kind of racer would finish if it walked alone. Racers never hinder one another,
// so this is all that the odds need to know about them.
import type { Steps } from "./player.ts";
import { Spread } from "./spread.ts";

/** Hears how much of a long calculation is done, from 0 to 1. */
type Progress = (done: number) => void;

/** A racer's fate in each turn, given that it is still on the trail when the turn begins. */
export interface FinishTimes {
  /** The turn of the arrays' first entries. Before it, the racer walks on. */
  firstTurn: number;
  /** The chance that it finishes. */
  finishes: number[];
  /** The chance that it walks on. One minus the above would lose the small ones. */
  walksOn: number[];
}

const TURNS_PER_REPORT = 64;

/** The length of an average step. */
export function pace({ min, max }: Steps): number {
  return (min + max) / 2;
}

/** Racers with equal keys walk alike. */
function keyOf({ min, max }: Steps): string {
  return `${min}-${max}`;
}

/** Follows one racer until it has all but surely finished, or until `lastTurn`. */
function follow(steps: Steps, goal: number, lastTurn: number, onTurn: (turn: number) => void) {
  const spread = new Spread(steps, goal);
  const chances: number[] = [];
  let turn = 0;
  while (turn < lastTurn && !spread.finished) {
    const chance = spread.chanceOfFinishing();
    if (chance > 0 || chances.length > 0) chances.push(chance);
    spread.step();
    if (++turn % TURNS_PER_REPORT === 0) onTurn(turn);
  }
  return { times: givenOnTrail(chances, turn, spread.chanceOnTrail()), lastTurn: turn };
}

/** Turns the chances of finishing in each turn up to `lastTurn`, or `later`, into FinishTimes. */
function givenOnTrail(chances: number[], lastTurn: number, later: number): FinishTimes {
  const finishes: number[] = [];
  const walksOn: number[] = [];
  let after = later;
  for (const chance of chances.toReversed()) {
    const before = after + chance;
    finishes.push(chance / before);
    walksOn.push(after / before);
    after = before;
  }
  const firstTurn = lastTurn - chances.length + 1;
  return { firstTurn, finishes: finishes.reverse(), walksOn: walksOn.reverse() };
}

/** Each racer's finish times, and the last turn that the race has a chance worth keeping of. */
export function finishTimesOf(
  field: readonly Steps[],
  goal: number,
  onProgress?: Progress,
): { racers: FinishTimes[]; lastTurn: number } {
  // Quickest first: once it has surely finished, nobody else need be followed further.
  const kinds = [...new Map(field.map((steps) => [keyOf(steps), steps])).values()];
  kinds.sort((a, b) => pace(b) - pace(a));
  const usualTurns = goal / pace(kinds[0] as Steps);
  // The work grows with the width of the range, and as the turns to the power 1.5.
  const width = ({ min, max }: Steps) => max - min + 1;
  const allWork = kinds.reduce((sum, steps) => sum + width(steps), 0);

  const byKind = new Map<string, FinishTimes>();
  let lastTurn = Infinity;
  let workDone = 0;
  for (const steps of kinds) {
    const followed = follow(steps, goal, lastTurn, (turn) => {
      onProgress?.((workDone + width(steps) * Math.min(turn / usualTurns, 1) ** 1.5) / allWork);
    });
    byKind.set(keyOf(steps), followed.times);
    lastTurn = followed.lastTurn;
    workDone += width(steps);
    onProgress?.(workDone / allWork);
  }
  return { racers: field.map((steps) => byKind.get(keyOf(steps)) as FinishTimes), lastTurn };
}
