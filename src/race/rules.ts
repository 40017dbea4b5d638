// What defines a race: who walks, how far, and what counts as finishing.
import { InputError } from "../common/input-error.ts";
import { freshSeed } from "../common/random.ts";
import { didYouMean } from "../common/spelling.ts";
import { listed, quoted } from "../common/text.ts";
import { checkWhole } from "./checks.ts";
import { checkField, classicField } from "./field.ts";
import { LIMITS } from "./limits.ts";
import type { Player } from "./player.ts";

/** The distance of the ordinary race, in miles. */
export const RACE_DISTANCE = 100;

/** Whether a winner must get past the distance, or only as far as it. */
export type Finish = "over" | "reach";

/** A race's rules as a caller gives them. Whatever is left out is as in the ordinary race. */
export interface RuleOptions {
  /** The racers in walking order. Three blue and then three red, unless given. */
  field?: readonly Player[] | undefined;
  /** In miles. 100, unless given. */
  distance?: number | undefined;
  /** `"over"`, unless given. */
  finish?: Finish | undefined;
}

/** Rules that are complete and have been checked. */
export interface Rules {
  readonly field: readonly Player[];
  readonly distance: number;
  readonly finish: Finish;
}

/** @throws InputError unless `finish` is one of the two. */
export function checkFinish(finish: unknown): Finish {
  if (finish === "over" || finish === "reach") return finish;
  throw new InputError(`The finish must be "over" or "reach", not ${quoted(String(finish))}.`);
}

const CALLBACKS = ["onTurn", "onProgress"];
/** Those of every function, so that one object can be raced, simulated and given odds. */
const OPTIONS = ["field", "distance", "finish", "seed", "races", ...CALLBACKS];

/** A misspelt option would otherwise give a believable answer about the ordinary race. */
function checkOption(key: string, value: unknown): void {
  if (!OPTIONS.includes(key)) {
    const advice = didYouMean(key, OPTIONS) || ` The options are ${listed(OPTIONS)}.`;
    throw new InputError(`A race has no option ${quoted(key)}.${advice}`);
  }
  if (CALLBACKS.includes(key) && value !== undefined && typeof value !== "function") {
    throw new InputError(`${key} must be a function, not ${typeof value}.`);
  }
}

/** Fills in what is left out. @throws InputError if the rest cannot be used. */
export function checkRules(options: RuleOptions): Rules {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new InputError("A race's options must be an object, such as { distance: 1000 }.");
  }
  for (const [key, value] of Object.entries(options)) checkOption(key, value);
  const { field = classicField(), distance = RACE_DISTANCE, finish = "over" } = options;
  checkField(field);
  return {
    field: [...field],
    distance: checkWhole(distance, "The distance", 1, LIMITS.distance),
    finish: checkFinish(finish),
  };
}

/** The given seed, or else a fresh one. @throws InputError if it is not text. */
export function checkSeed(seed: unknown = freshSeed()): string {
  if (typeof seed === "string") return seed;
  throw new InputError(`The seed must be text, such as "7", not ${typeof seed}.`);
}

/** The first whole mile at which a racer has finished. */
export function goalOf({ distance, finish }: Rules): number {
  return finish === "over" ? distance + 1 : distance;
}
