// A caller's options: filled in from the ordinary race, checked, and turned into Rules.
import { InputError } from "../common/input-error.ts";
import { checkOptions, type OptionNames } from "../common/options.ts";
import { freshSeed } from "../common/random.ts";
import { foldName, quoted, withCommas } from "../common/text.ts";
import { checkName, checkWhole, LIMITS } from "./limits.ts";
import { DISTANCE, newField, Player } from "./players.ts";
import {
  type Finish,
  goalOf,
  type Observer,
  type RaceResult,
  type Rules,
  runRace,
} from "./race.ts";
import { checkSteps, meanStep } from "./steps.ts";

/** A race's rules as a caller gives them. Whatever is left out is as in the ordinary race. */
export interface RuleOptions {
  /**
   * The racers in walking order, or a function that makes new ones for each race. Three blue and
   * then three red, unless given.
   */
  field?: readonly Player[] | (() => readonly Player[]) | undefined;
  /** In miles. 100, unless given. */
  distance?: number | undefined;
  /** `"over"`, unless given. */
  finish?: Finish | undefined;
}

/** What `checkAndRunRace` takes. The library exports that function as `runRace`. */
export interface RaceOptions extends RuleOptions {
  /** Any text. The same seed and rules give the same race. A fresh one, unless given. */
  seed?: string | undefined;
  /** Called after each turn, the winning one included. */
  onTurn?: Observer | undefined;
}

/** @throws InputError if two names match, whatever their letter case. */
export function checkDistinct(names: readonly string[], owner: "racer" | "team"): void {
  const folded = names.map(foldName);
  const repeat = names[folded.findIndex((name, index) => folded.indexOf(name) < index)];
  if (repeat === undefined) return;
  throw new InputError(`The name ${quoted(repeat)} is repeated: each ${owner} needs its own.`);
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

/** A copy of the array. @throws InputError unless these racers can race together. */
export function checkField(field: readonly Player[]): Player[] {
  if (!Array.isArray(field) || ![...field].every((racer) => racer instanceof Player)) {
    throw new InputError("The field must be an array of Players, or a function that returns one.");
  }
  checkFieldSize(field.length);
  // A subclass may have replaced what Player's constructor checked.
  for (const { name, team, steps } of field) {
    checkName(name);
    checkName(team, "team");
    checkSteps(name, steps);
  }
  const names = field.map(({ name }) => name);
  checkDistinct(names, "racer");
  return [...field];
}

/** Whether a racer overrides `walk`, so that its `steps` may not be the whole story. */
export function hasOwnWalk(racer: Player): boolean {
  return racer.walk !== Player.prototype.walk;
}

/** About how many turns the race lasts: as many as its fastest racer needs on average. */
export function expectedTurns(rules: Rules): number {
  return Math.ceil(goalOf(rules) / Math.max(...rules.field.map(({ steps }) => meanStep(steps))));
}

/** Every function accepts them all, so that one object can be raced, simulated and given odds. */
const OPTIONS: OptionNames = {
  owner: "A race",
  example: "{ distance: 1000 }",
  values: ["field", "distance", "finish", "seed", "races"],
  callbacks: ["onTurn", "onProgress"],
};

/** Fills in what is left out. @throws InputError if the rest cannot be used. */
export function checkRules(options: RuleOptions): Rules {
  checkOptions(options, OPTIONS);
  const { field = newField, distance = DISTANCE, finish = "over" } = options;
  if (finish !== "over" && finish !== "reach") {
    throw new InputError(`The finish must be "over" or "reach", not ${quoted(String(finish))}.`);
  }
  const rules = {
    field: checkField(typeof field === "function" ? field() : field),
    distance: checkWhole(distance, "The distance", 1, LIMITS.distance),
    finish,
  };
  const turns = expectedTurns(rules);
  if (turns > LIMITS.expectedTurns) {
    const limit = `the limit is ${withCommas(LIMITS.expectedTurns)}`;
    throw new InputError(`This race would last about ${withCommas(turns)} turns: ${limit}.`);
  }
  return rules;
}

/** The given seed, or else a fresh one. @throws InputError if it is not text. */
export function checkSeed(seed: unknown = freshSeed()): string {
  if (typeof seed === "string") return seed;
  throw new InputError(`The seed must be text, such as "7", not ${typeof seed}.`);
}

/**
 * Runs one race. Every racer starts from 0, so a field can race again, and is left where it
 * stood when the race ended.
 * @throws InputError if the options cannot be used.
 */
export function checkAndRunRace(options: RaceOptions = {}): RaceResult {
  return runRace({ ...checkRules(options), seed: checkSeed(options.seed), onTurn: options.onTurn });
}
