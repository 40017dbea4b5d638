// A field is the racers, in walking order.
import { InputError } from "../common/input-error.ts";
import { foldName, quoted, withCommas } from "../common/text.ts";
import { checkName, checkSteps } from "./checks.ts";
import { LIMITS } from "./limits.ts";
import { BluePlayer, Player, RedPlayer } from "./player.ts";

/** `Hare1`, `Hare2`, and so on up to `count`. */
export function numbered(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${name}${index + 1}`);
}

/** Three new blue players, then three red. */
export function classicField(): Player[] {
  return [
    ...numbered("BluePlayer", 3).map((name) => new BluePlayer(name)),
    ...numbered("RedPlayer", 3).map((name) => new RedPlayer(name)),
  ];
}

/** Gathers racers, or facts about them, by team. Teams stand in the order of their first racers. */
export function byTeam<T extends { team: string }>(racers: readonly T[]): [string, T[]][] {
  const names = new Set(racers.map(({ team }) => team));
  return [...names].map((name) => [name, racers.filter(({ team }) => team === name)]);
}

/** The first name that an earlier one matches, whatever its letter case. */
export function firstRepeat(names: readonly string[]): string | undefined {
  const folded = names.map(foldName);
  return names[folded.findIndex((name, index) => folded.indexOf(name) < index)];
}

/** @throws InputError if a field of this many racers is empty or too large. */
export function checkFieldSize(size: number): void {
  if (size === 0) throw new InputError("The field is empty: a race needs at least one racer.");
  if (size > LIMITS.racers) {
    throw new InputError(
      `The field has ${withCommas(size)} racers: the limit is ${LIMITS.racers}.`,
    );
  }
}

/** @throws InputError unless these racers can race together. */
export function checkField(field: readonly Player[]): void {
  if (!Array.isArray(field) || ![...field].every((racer) => racer instanceof Player)) {
    throw new InputError("The field must be an array of Players.");
  }
  checkFieldSize(field.length);
  // A subclass may have replaced what Player's constructor checked.
  for (const { name, team, steps } of field) {
    checkName(name);
    checkName(team);
    checkSteps(name, steps);
  }
  const repeat = firstRepeat(field.map(({ name }) => name));
  if (repeat !== undefined) {
    throw new InputError(`The name ${quoted(repeat)} is repeated: each racer needs its own.`);
  }
}
