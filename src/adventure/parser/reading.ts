// A reading: one thing that a command could mean, with what the rules make of it.
import type { Item } from "../item.ts";
import type { Action } from "../rules/action.ts";
import { act, type Command, type Named, remark } from "./command.ts";
import type { Match } from "./pattern.ts";
import type { Scope } from "./scope.ts";
import type { Words } from "./tokens.ts";
import type { Fit, Trial } from "./trial.ts";

/** A row's match, with an item for each noun. `thing` and `other` are there if the row has them. */
export interface Clause {
  readonly scope: Scope;
  readonly match: Match;
  /** The whole command. */
  readonly words: Words;
  readonly verb: string;
  readonly thing: Item;
  /** "to" if the row has none, as in `give the cat the fish`. */
  readonly preposition: string;
  readonly other: Item;
  /** What stands in a slot that takes any words. */
  readonly text: Words;
}

/** What a reading chose where the words left a choice: a thing, a room or a verb. */
export interface Pick extends Named {
  readonly key: string;
  /** To list it would give something away. */
  readonly isSecret?: boolean;
}

export interface Reading {
  readonly command: Command;
  readonly fit: Fit;
  /** See `LOOSENESS`, `VAGUENESS` and `PREFERENCE`. Lower is better. */
  readonly looseness?: number;
  readonly vagueness?: number;
  readonly preference?: number;
  readonly picks?: readonly Pick[];
  readonly trial?: Trial;
  /** A noun that names nothing within reach. */
  readonly unknown?: Words | undefined;
}

export function attempt(scope: Scope, action: Action, more: Partial<Reading> = {}): Reading {
  const trial = scope.tryOut(action);
  return { command: act(action), fit: trial.fit, trial, ...more };
}

export function doing(scope: Scope, verb: string, { name: item }: Item, second?: Item): Reading {
  if (verb === "take" || verb === "drop" || verb === "examine")
    return attempt(scope, { kind: verb, item });
  return attempt(scope, { kind: "verb", verb, item, ...(second && { with: second.name }) });
}

/** A reading that plays nothing, and only replies. */
export function saying(text: string, fit: Fit = "futile", subject?: Item): Reading {
  return { command: remark(text, subject), fit };
}
