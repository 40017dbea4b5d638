// The one ranking of readings. What ties for best is asked about, and never guessed.
import type { Item } from "../item.ts";
import type { Action } from "../rules/action.ts";
import { act, type Command, type Named, remark } from "./command.ts";
import { nameAmong } from "./names.ts";
import type { Match } from "./pattern.ts";
import type { Scope } from "./scope.ts";
import type { Words } from "./tokens.ts";
import { type Fit, isSameState, type Trial } from "./trial.ts";

/** A row's match, with an item for each noun that the row has. */
export interface Clause {
  readonly scope: Scope;
  readonly match: Match;
  /** The whole command. */
  readonly words: Words;
  readonly verb: string;
  readonly thing: Item;
  readonly other: Item | undefined;
  /** What stands in its `TEXT` or `TOPIC`. */
  readonly text: Words;
}

/** What a reading chose where the words left a choice: a thing, a room or a verb. */
export interface Pick extends Named {
  readonly key: string;
  /** To list it would give something away. */
  readonly isSecret?: boolean;
}

/** One thing that a command could mean. */
export interface Reading {
  readonly command: Command;
  readonly fit: Fit;
  /** How far it strays from the words: by a synonym, a loose row, or a noun that it leaves implied. */
  readonly looseness?: number;
  readonly vagueness?: number;
  /** The lower is meant, where all else is equal. */
  readonly preference?: number;
  readonly picks?: readonly Pick[];
  readonly trial?: Trial;
}

export function attempt(scope: Scope, action: Action, more: Partial<Reading> = {}): Reading {
  const trial = scope.tryOut(action);
  return { command: act(action), fit: trial.fit, trial, ...more };
}

/** A reading that plays nothing, and only replies. */
export function saying(text: string, fit: Fit = "futile", subject?: Item): Reading {
  return { command: remark(text, subject), fit };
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
  const groups = new Map<string, { pick: Pick; readings: Reading[] }>();
  for (const reading of tied) {
    const pick = reading.picks?.[depth];
    if (pick && !groups.has(pick.key)) groups.set(pick.key, { pick, readings: [] });
    if (pick) groups.get(pick.key)?.readings.push(reading);
  }
  if (groups.size === 1) return ask(tied, depth + 1);
  const picks = [...groups.values()].map(({ pick }) => pick);
  if (picks.some(({ isSecret }) => isSecret)) return remark("Say what you want to do with it.");
  const choices = [...groups.values()].map(({ pick, readings }) => ({
    name: nameAmong(pick, picks),
    words: pick.words ?? [],
    choose: () => ask(readings, depth + 1),
  }));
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
