// Many real races, counted. They share one stream of random numbers, so a seed gives the same
// tally however the races are batched.
import { InputError } from "../common/input-error.ts";
import { type Random, seededRandom } from "../common/random.ts";
import { withCommas } from "../common/text.ts";
import { checkWhole, LIMITS } from "./limits.ts";
import {
  checkField,
  checkRules,
  checkSeed,
  expectedTurns,
  hasOwnWalk,
  type RuleOptions,
} from "./options.ts";
import type { Player } from "./players.ts";
import { type Ending, type Finish, type Rules, walkToFinish } from "./race.ts";
import { snapshot } from "./snapshot.ts";
import { total } from "./steps.ts";
import { byTeam } from "./teams.ts";

const DEFAULT_RACES = 100_000;
/** Short enough that a page can redraw between batches. */
const STEPS_PER_BATCH = 1_000_000;
/** 95% of a normal distribution lies within this many standard deviations. */
export const Z = 1.959963984540054;

/** What a simulation takes. */
export interface SimulationOptions extends RuleOptions {
  /** How many races to run. 100,000, unless given. */
  races?: number | undefined;
  /** Any text. The same seed and rules give the same tally. A fresh one, unless given. */
  seed?: string | undefined;
}

/** How often a racer or a team has won. */
export interface Score {
  name: string;
  wins: number;
  /** Wins divided by races. */
  share: number;
  /** Wilson's 95% confidence interval for the true chance. */
  interval: [low: number, high: number];
}

/** The races run so far. */
export interface Tally {
  distance: number;
  finish: Finish;
  seed: string;
  races: number;
  /** In walking order. */
  racers: (Score & { team: string })[];
  teams: Score[];
  meanTurns: number;
}

/** The Wilson score interval, which stays sound when the wins are very few or very many. */
function score(wins: number, races: number): Omit<Score, "name"> {
  const centre = (wins + Z ** 2 / 2) / (races + Z ** 2);
  const margin = (Z * Math.sqrt((wins * (races - wins)) / races + Z ** 2 / 4)) / (races + Z ** 2);
  const low = wins === 0 ? 0 : centre - margin;
  const high = wins === races ? 1 : centre + margin;
  return { wins, share: wins / races, interval: [low, high] };
}

/** Runs one race from a fresh start. */
type Trial = (random: Random) => Ending;

/** The cheapest kind of trial in which no race can affect the next. */
function chooseTrial(rules: Rules, { field: makeField }: RuleOptions): Trial {
  if (typeof makeField === "function") {
    const namesOf = (field: readonly Player[]) => field.map(({ name }) => name).join("\n");
    const names = namesOf(rules.field);
    return (random) => {
      const field = checkField(makeField());
      if (namesOf(field) === names) return walkToFinish({ ...rules, field }, random);
      throw new InputError("The field's function must give the same names, in order, every time.");
    };
  }
  // A racer's own `walk` may change anything in it, so that is undone after each race.
  const restore = rules.field.some(hasOwnWalk) ? snapshot(rules.field) : undefined;
  return (random) => {
    const ending = walkToFinish(rules, random);
    restore?.();
    return ending;
  };
}

/** A simulation under way, whose races are run a batch at a time. */
export class Simulation {
  /** How many races are wanted. */
  readonly races: number;
  /** So many races take about a million steps. */
  readonly usualBatch: number;
  /** How many have been run. */
  done = 0;
  readonly #rules: Rules;
  readonly #seed: string;
  readonly #random: Random;
  readonly #trial: Trial;
  readonly #counts: { name: string; team: string; wins: number }[];
  #turns = 0;

  /** @throws InputError if the options cannot be used, or the races would take too many steps. */
  constructor(options: SimulationOptions) {
    this.#rules = checkRules(options);
    this.#seed = checkSeed(options.seed);
    this.#random = seededRandom(this.#seed);
    this.#trial = chooseTrial(this.#rules, options);
    this.#counts = this.#rules.field.map(({ name, team }) => ({ name, team, wins: 0 }));
    this.races = checkWhole(options.races ?? DEFAULT_RACES, "The number of races", 1, LIMITS.races);

    const stepsPerRace = expectedTurns(this.#rules) * this.#counts.length;
    this.usualBatch = Math.ceil(STEPS_PER_BATCH / stepsPerRace);
    const most = Math.floor(LIMITS.simulatedSteps / stepsPerRace);
    if (this.races <= most) return;
    const limit = `the limit of ${withCommas(LIMITS.simulatedSteps)} steps`;
    const advice = `With this field and distance, run at most ${withCommas(most)}.`;
    throw new InputError(`${withCommas(this.races)} races would pass ${limit}. ${advice}`);
  }

  /** Runs `batch` more races, or as many as are left, and gives the tally so far. */
  run(batch: number): Tally {
    const races = Math.min(this.done + batch, this.races);
    for (; this.done < races; this.done++) {
      const { lane, turns } = this.#trial(this.#random);
      (this.#counts[lane] as { wins: number }).wins++;
      this.#turns += turns;
    }
    return {
      distance: this.#rules.distance,
      finish: this.#rules.finish,
      seed: this.#seed,
      races,
      racers: this.#counts.map((count) => ({ ...count, ...score(count.wins, races) })),
      teams: byTeam(this.#counts).map(([name, members]) => ({
        name,
        ...score(total(members.map(({ wins }) => wins)), races),
      })),
      meanTurns: this.#turns / races,
    };
  }

  /** Yields the tally after each batch, until all the races are run. */
  *batches(size = this.usualBatch): Generator<Tally> {
    while (this.done < this.races) yield this.run(size);
  }
}

/**
 * Runs races a batch at a time, and yields the tally so far after each. Stop whenever you like.
 * @param batch Races in a batch. Unless given, about a million steps' worth.
 * @throws InputError at once if the options cannot be used.
 */
export function simulateInBatches(
  options: SimulationOptions = {},
  batch?: number,
): IterableIterator<Tally> {
  if (batch !== undefined) checkWhole(batch, "The size of a batch", 1, LIMITS.races);
  return new Simulation(options).batches(batch);
}

/**
 * Runs many races and counts the winners. It works for any racer, even one with its own `walk`.
 * Each race starts from the racers as they were given, at mile 0. State in `#private` fields or
 * closures cannot be reset: for that, give `field` as a function that makes new racers.
 * @throws InputError if the options cannot be used.
 */
export function simulateRaces(options: SimulationOptions = {}): Tally {
  return new Simulation(options).run(LIMITS.races);
}
