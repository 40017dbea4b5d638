// The one ranking of readings. What ties for best is asked about, and never guessed.
import { type Command, remark } from "./command.ts";
import { nameAmong } from "./names.ts";
import type { Reading } from "./reading.ts";
import type { Scope } from "./scope.ts";
import { isSameState } from "./trial.ts";

/** How far a reading strays from the words. The amounts add up. */
export const LOOSENESS = {
  /** It leaves out a word such as "please". */
  filler: 0.5,
  /** It rests on a synonym, a loose row, or a noun that its outcome implies. */
  paraphrase: 1,
  /** It answers the words, but may not be what they ask for. */
  guess: 2,
  lastResort: 3,
} as const;

/** The order of readings that are otherwise equal. One that does just as typed has 0. */
export const PREFERENCE = { question: -1, inferred: 1, fallback: 2, last: 4 } as const;

export function loosely(readings: readonly Reading[], looseness: number): Reading[] {
  return readings.map((reading) => ({ ...reading, looseness }));
}

/** Whether the game has a real answer to it, even if that is a locked door. */
export function isApt({ fit }: Reading): boolean {
  return fit !== "futile" && fit !== "unknown";
}

/** The criteria, most important first. Lower is better. */
function rankOf(reading: Reading): number[] {
  const { fit, looseness = 0, vagueness = 0, preference = 0, trial } = reading;
  return [
    Number(!isApt(reading)) + Number(fit === "unknown"),
    // Of unknown nouns, the shortest is the one to complain of.
    fit === "unknown" ? vagueness : 0,
    looseness,
    Number(fit === "needless"),
    vagueness,
    Number(fit === "hindered"),
    Number((trial?.first.length ?? 0) > 0),
    preference,
  ];
}

export function compare(one: Reading, other: Reading): number {
  const [a, b] = [rankOf(one), rankOf(other)];
  return a.map((value, at) => value - (b[at] ?? 0)).find((difference) => difference !== 0) ?? 0;
}

/** Whether both change the game, and in the same way, so that there is nothing to ask. */
function haveOneEffect({ state }: Scope, one: Reading, other: Reading): boolean {
  const [a, b] = [one.trial?.stateAfter(), other.trial?.stateAfter()];
  if (!a || !b || one.fit !== "works") return false;
  // Timers run on whatever is done, so they are no sign of a change.
  return isSameState(a, b) && !isSameState({ ...a, timers: state.timers }, state);
}

/** Asks about the first pick in which `tied` differ, and then about the next. */
function ask(tied: readonly Reading[], depth = 0): Command {
  const [first] = tied as [Reading];
  if (tied.every(({ picks = [] }) => depth >= picks.length)) return first.command;
  const keyOf = ({ picks }: Reading) => picks?.[depth]?.key;
  const all = tied.flatMap(({ picks }) => picks?.[depth] ?? []);
  const picks = [...new Map(all.map((pick) => [pick.key, pick])).values()];
  if (picks.length === 1) return ask(tied, depth + 1);
  if (picks.some(({ isSecret }) => isSecret)) return remark("Say what you want to do with it.");
  const choices = picks.map((pick) => {
    const readings = () => tied.filter((reading) => keyOf(reading) === pick.key);
    return { ...pick, name: nameAmong(pick, picks), choose: () => ask(readings(), depth + 1) };
  });
  return { kind: "which", choices };
}

/** The best of some readings of the same words. Its command is a question if several tie. */
export function best(scope: Scope, readings: readonly Reading[]): Reading | undefined {
  const [first] = readings.toSorted(compare);
  if (!first) return undefined;
  const tied = readings.filter((each) => compare(each, first) === 0);
  const isSettled = tied.every((each) => each === first || haveOneEffect(scope, each, first));
  return isSettled ? first : { ...first, command: ask(tied) };
}
