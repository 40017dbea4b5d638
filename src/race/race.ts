// The one race loop. Single races, the animation and the simulation all go through it.
import { InputError } from "../common/input-error.ts";
import { freshSeed, type Random, seededRandom } from "../common/random.ts";
import { quoted, withCommas } from "../common/text.ts";
import { LIMITS } from "./limits.ts";
import type { Player } from "./players.ts";

/** Whether a winner must get past the distance, or only as far as it. */
export type Finish = "over" | "reach";

/** Who walks, how far, and what counts as finishing. options.ts makes these from a caller's input. */
export interface Rules {
  /** The racers, in walking order. */
  readonly field: readonly Player[];
  readonly distance: number;
  readonly finish: Finish;
}

/** Watches a race. It is called after each turn, the winning one included. */
export type Observer = (turn: number, field: readonly Player[]) => void;

/** One race to be run. */
export interface Race extends Rules {
  /** Any text. The same seed and rules give the same race. A fresh one, unless given. */
  readonly seed?: string | undefined;
  readonly onTurn?: Observer | undefined;
}

/** How a race ended, and the seed that repeats it. */
export interface RaceResult {
  distance: number;
  /** The winner's name. */
  winner: string;
  turns: number;
  seed: string;
}

/** The winner's index in the field, and the turn in which it won. */
export interface Ending {
  lane: number;
  turns: number;
}

/** The first whole mile at which a racer has finished. */
export function goalOf({ distance, finish }: Rules): number {
  return finish === "over" ? distance + 1 : distance;
}

/** Catches a `walk` that has made a position NaN or text, which would decide the race unnoticed. */
function checkPositions(field: readonly Player[]): void {
  for (const { name, position } of field) {
    if (Number.isFinite(position)) continue;
    const cause = `The position of ${quoted(name)} has become ${quoted(String(position))}`;
    throw new InputError(`${cause}. Its walk() must add a number.`);
  }
}

/** Sends the field back to the start, then has each racer walk in turn until one finishes. */
export function walkToFinish(
  { field, distance, finish }: Rules,
  random: Random,
  onTurn?: Observer,
): Ending {
  const reachWins = finish === "reach";
  for (const racer of field) racer.position = 0;
  for (let turn = 1; turn <= LIMITS.turns; turn++) {
    for (let lane = 0; lane < field.length; lane++) {
      const racer = field[lane] as Player;
      racer.walk(random);
      if (reachWins ? racer.position >= distance : racer.position > distance) {
        checkPositions(field);
        onTurn?.(turn, field);
        return { lane, turns: turn };
      }
    }
    onTurn?.(turn, field);
  }
  checkPositions(field);
  const limit = withCommas(LIMITS.turns);
  throw new InputError(`Nobody finished in ${limit} turns. Does walk() add to position?`);
}

/** Runs one race. The racers are left where they stood when it ended. */
export function runRace({ seed = freshSeed(), onTurn, ...rules }: Race): RaceResult {
  const { lane, turns } = walkToFinish(rules, seededRandom(seed), onTurn);
  const winner = rules.field[lane] as Player;
  return { distance: rules.distance, winner: winner.name, turns, seed };
}
