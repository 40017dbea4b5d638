// The players, and their game over 100 miles.
import { type Random, randomInt } from "../common/random.ts";
import { checkName } from "./limits.ts";
import { type Race, type RaceResult, runRace } from "./race.ts";
import { checkSteps, randomIndex, type Steps } from "./steps.ts";

/** The distance of the ordinary race, in miles. */
export const DISTANCE = 100;

/** Someone on the trail. Extend it, or hand it other steps, to make a new kind of racer. */
export class Player {
  /** Tells this racer from the others in its field. */
  readonly name: string;
  /** How far a step may go. Both `walk` and the odds read it. */
  readonly steps: Steps;
  /** Racers with the same team have their chances added together. */
  readonly team: string;
  /** Miles along the trail, from 0. */
  position = 0;

  /**
   * @param steps One mile every turn, unless given.
   * @param team The name without its closing number, unless given: Hare1 and Hare2 are in Hare.
   * @throws InputError if the name or the steps cannot be used.
   */
  constructor(name: string, steps: Steps = { min: 1, max: 1 }, team?: string) {
    checkName(name);
    this.name = name;
    this.steps = checkSteps(name, steps);
    this.team = team ?? (name.replace(/\s*\d+$/, "") || name);
  }

  /**
   * Takes one step. An override should draw only from `random`, so that seeds repeat.
   * It can then race and be simulated, but it has no exact odds.
   */
  walk(random: Random = Math.random): void {
    const { min, max, weights } = this.steps;
    if (weights === undefined) this.position += randomInt(random, min, max);
    else this.position += min + randomIndex(weights, random);
  }
}

/** The erratic walker: 1 to 10 miles a turn. */
export class RedPlayer extends Player {
  /** Joins the team RedPlayer. */
  constructor(name: string) {
    super(name, { min: 1, max: 10 }, "RedPlayer");
  }
}

/** The steady walker: 4 to 8 miles a turn. */
export class BluePlayer extends Player {
  /** Joins the team BluePlayer. */
  constructor(name: string) {
    super(name, { min: 4, max: 8 }, "BluePlayer");
  }
}

/** The ordinary field, in walking order: three new blue players, then three red. */
export function newField(): Player[] {
  const blues = [1, 2, 3].map((number) => new BluePlayer(`BluePlayer${number}`));
  const reds = [1, 2, 3].map((number) => new RedPlayer(`RedPlayer${number}`));
  return [...blues, ...reds];
}

/** Races the ordinary field over 100 miles, with any `changes`. `parlour race` calls it. */
export function runGame(changes: Partial<Race> = {}): RaceResult {
  return runRace({ field: newField(), distance: DISTANCE, finish: "over", ...changes });
}

/** Races three blue and three red players over 100 miles. */
export function playGame(): [winner: string, turns: number] {
  const { winner, turns } = runGame();
  return [winner, turns];
}
