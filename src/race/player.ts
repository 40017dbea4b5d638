// The racers: Player, and its red and blue kinds.
import { type Random, randomInt } from "../common/random.ts";
import { checkName, checkSteps } from "./checks.ts";

/** The whole miles that one step may cover, both ends included and all equally likely. */
export interface Steps {
  readonly min: number;
  readonly max: number;
}

/** Someone on the trail. Extend it, or hand it a range of steps, to make a new kind of racer. */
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
    checkSteps(name, steps);
    this.name = name;
    this.steps = { min: steps.min, max: steps.max };
    this.team = team ?? (name.replace(/\s*\d+$/, "") || name);
  }

  /**
   * Takes one step. An override should draw only from `random`, so that seeds repeat.
   * It can then race and be simulated, but it has no exact odds.
   */
  walk(random: Random = Math.random): void {
    this.position += randomInt(random, this.steps.min, this.steps.max);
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
