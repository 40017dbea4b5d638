// The marathon: the same players, ten times as far.
import * as players from "./players.ts";
import { type Finish, type RaceResult, runRace } from "./race.ts";

/** The distance of the marathon, in miles. */
const DISTANCE = 1000;

/** Races the ordinary field over 1000 miles. */
function runGame(finish: Finish = "over", seed?: string): RaceResult {
  return runRace({ field: players.newField(), distance: DISTANCE, finish, seed });
}

/** Races three blue and three red players over 1000 miles. */
export function playGame(): [winner: string, turns: number] {
  const { winner, turns } = runGame();
  return [winner, turns];
}

/** What `parlour marathon` runs: the marathon, and then the 100-mile race of players.ts. */
export function main(finish: Finish, seed?: string): RaceResult[] {
  // With the same seed, the second race would only repeat the marathon's first hundred miles.
  const secondSeed = seed === undefined ? undefined : `${seed}-2`;
  return [runGame(finish, seed), players.runGame({ finish, seed: secondSeed })];
}
