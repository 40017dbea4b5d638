// The players, and their race over 100 miles. Run it with: npx tsx players.ts
import { realpathSync } from "node:fs";

const DISTANCE = 100;
const PLAYERS_PER_TEAM = 3;

/** A whole number from `low` to `high`. Both ends are included, hence the + 1. */
function randomBetween(low: number, high: number): number {
  return low + Math.floor(Math.random() * (high - low + 1));
}

/** Someone on the trail. Each kind of player has its own way to walk. */
export abstract class Player {
  readonly name: string;
  /** Miles along the trail. */
  position = 0;

  /** Makes a player who stands at the start. */
  constructor(name: string) {
    this.name = name;
  }

  /** Takes one step along the trail. */
  abstract walk(): void;
}

/** An erratic walker. */
export class RedPlayer extends Player {
  /** Goes 1 to 10 miles. */
  override walk(): void {
    this.position += randomBetween(1, 10);
  }
}

/** A steady walker. */
export class BluePlayer extends Player {
  /** Goes 4 to 8 miles. */
  override walk(): void {
    this.position += randomBetween(4, 8);
  }
}

/** The winner's name, and how many turns the race took. */
export type Result = [winner: string, turns: number];

/** Makes new players, in walking order: the blues, then the reds. */
function makeField(): Player[] {
  const blues: Player[] = [];
  const reds: Player[] = [];
  for (let number = 1; number <= PLAYERS_PER_TEAM; number++) {
    blues.push(new BluePlayer(`BluePlayer${number}`));
    reds.push(new RedPlayer(`RedPlayer${number}`));
  }
  return [...blues, ...reds];
}

/** Races a new field until one player is over `distance`. */
export function race(distance: number): Result {
  const field = makeField();
  let turns = 0;
  while (true) {
    turns += 1;
    for (const player of field) {
      // This loop need not know a player's colour: each object brings its own walk().
      player.walk();
      if (player.position > distance) return [player.name, turns];
    }
  }
}

/** Races over 100 miles. */
export function playGame(): Result {
  return race(DISTANCE);
}

/** Prints the result of the race called `title`. */
export function announce(title: string, [winner, turns]: Result): void {
  console.log(`${winner} wins the ${title} in ${turns} turns.`);
}

// Importing a module runs all of it. So race only if this file is the program that was started.
const startedFile = process.argv[1];
if (startedFile && realpathSync(startedFile) === import.meta.filename) {
  announce("race", playGame());
}
