// The one race loop. Single races, the animation and the simulation all go through it.
import { InputError } from "../common/input-error.ts";
import { type Random, seededRandom } from "../common/random.ts";
import { quoted, withCommas } from "../common/text.ts";
import { LIMITS } from "./limits.ts";
import type { Player } from "./player.ts";
import { checkRules, checkSeed, type RuleOptions, type Rules } from "./rules.ts";

/** Watches a race. It is called after each turn, the winning one included. */
export type Observer = (turn: number, field: readonly Player[]) => void;

/** What `runRace` takes. */
export interface RaceOptions extends RuleOptions {
  /** Any text. The same seed and rules give the same race. A fresh one, unless given. */
  seed?: string | undefined;
  /** Called after each turn, the winning one included. */
  onTurn?: Observer | undefined;
}

/** How a race ended, and the seed that repeats it. */
export interface RaceResult {
  distance: number;
  /** The winner's name. */
  winner: string;
  turns: number;
  seed: string;
}

/** With NaN for a position a racer would quietly lose every race, and with text, win it. */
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
): { winner: Player; turns: number } {
  const reachWins = finish === "reach";
  for (const racer of field) racer.position = 0;
  for (let turn = 1; turn <= LIMITS.turns; turn++) {
    for (let lane = 0; lane < field.length; lane++) {
      const racer = field[lane] as Player;
      racer.walk(random);
      if (reachWins ? racer.position >= distance : racer.position > distance) {
        checkPositions(field);
        onTurn?.(turn, field);
        return { winner: racer, turns: turn };
      }
    }
    onTurn?.(turn, field);
  }
  checkPositions(field);
  const limit = withCommas(LIMITS.turns);
  throw new InputError(`Nobody finished in ${limit} turns. Does walk() add to position?`);
}

/**
 * Runs one race. Every racer starts from 0, so a field can race again, and is left where it
 * stood when the race ended.
 * @throws InputError if the options cannot be used.
 */
export function runRace(options: RaceOptions = {}): RaceResult {
  const rules = checkRules(options);
  const seed = checkSeed(options.seed);
  const { winner, turns } = walkToFinish(rules, seededRandom(seed), options.onTurn);
  return { distance: rules.distance, winner: winner.name, turns, seed };
}
