// The marathon: the same players, ten times as far.
import { ordinaryRace } from "./players.ts";
import { type RaceOptions, runRace } from "./race.ts";

/** The ordinary race, stretched to 1000 miles. */
function marathon(): RaceOptions {
  return { ...ordinaryRace(), distance: 1000 };
}

/** Races three blue and three red players over 1000 miles. */
export function playGame(): [winner: string, turns: number] {
  const { winner, turns } = runRace(marathon());
  return [winner, turns];
}

/**
 * A marathon, then a fresh race over 100. The second has a seed of its own: with the same one
 * it would only repeat the marathon's first hundred miles.
 */
export function marathonProgramme(seed: string | undefined): RaceOptions[] {
  return [
    { ...marathon(), seed },
    { ...ordinaryRace(), seed: seed === undefined ? undefined : `${seed}-2` },
  ];
}
