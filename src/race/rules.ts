// What defines a race: who walks, how far, and what counts as finishing.
import { InputError } from "../common/input-error.ts";
import { checkOptions, type OptionNames } from "../common/options.ts";
import { freshSeed } from "../common/random.ts";
import { quoted } from "../common/text.ts";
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

/** Those of every function, so that one object can be raced, simulated and given odds. */
const OPTIONS: OptionNames = {
  owner: "A race",
  example: "{ distance: 1000 }",
  values: ["field", "distance", "finish", "seed", "races"],
  callbacks: ["onTurn", "onProgress"],
};

/** Fills in what is left out. @throws InputError if the rest cannot be used. */
export function checkRules(options: RuleOptions): Rules {
  checkOptions(options, OPTIONS);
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
