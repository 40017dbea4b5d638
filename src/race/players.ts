// The ordinary race, and the players who walk it.
import { classicField } from "./field.ts";
import { type RaceOptions, runRace } from "./race.ts";
import { RACE_DISTANCE } from "./rules.ts";

export { BluePlayer, Player, RedPlayer } from "./player.ts";

/** The ordinary race: three new blue players and three red, over 100 miles. */
export function ordinaryRace(): RaceOptions {
  return { field: classicField(), distance: RACE_DISTANCE, finish: "over" };
}

/** Races three blue and three red players over 100 miles. */
export function playGame(): [winner: string, turns: number] {
  const { winner, turns } = runRace(ordinaryRace());
  return [winner, turns];
}
