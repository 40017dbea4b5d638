// The exact odds of a race: every outcome is weighed, and none is sampled.
import { InputError } from "../common/input-error.ts";
import { quoted, withCommas } from "../common/text.ts";
import { type FinishTimes, finishTimesOf, workOf } from "./finish-times.ts";
import { LIMITS } from "./limits.ts";
import { checkRules, hasOwnWalk, type RuleOptions } from "./options.ts";
import { NEGLIGIBLE } from "./position-distribution.ts";
import { type Finish, goalOf, type Rules } from "./race.ts";
import { outcomesOf, type Steps, total } from "./steps.ts";
import { byTeam } from "./teams.ts";

/** What `raceOdds` takes. */
export interface OddsOptions extends RuleOptions {
  /** Called now and then with how much of the work is done, from 0 to 1. */
  onProgress?: ((done: number) => void) | undefined;
}

/** A race's odds. A chance is 0 only for the impossible, and 1 only for the certain. */
export interface Odds {
  distance: number;
  finish: Finish;
  /** In walking order. */
  racers: { name: string; team: string; win: number }[];
  teams: { name: string; win: number }[];
  meanTurns: number;
  /** The chance that the race ends in each turn, leaving out those below about 1e-300. */
  turns: { turn: number; chance: number }[];
}

/** About how many multiplications the exact odds will take. */
function workFor(rules: Rules): number {
  const steps = rules.field.map((racer) => racer.steps);
  return workOf(steps, goalOf(rules));
}

/** Whether the exact odds would take too long. */
export function isTooLongForOdds(rules: Rules): boolean {
  return workFor(rules) > LIMITS.oddsWork;
}

/** The longest distance, short of that of `rules`, that is not too long. It is a binary search. */
function longestForOdds(rules: Rules): number {
  let [allowed, refused] = [0, rules.distance];
  while (refused - allowed > 1) {
    const distance = (allowed + refused) >> 1;
    if (isTooLongForOdds({ ...rules, distance })) refused = distance;
    else allowed = distance;
  }
  return allowed;
}

/** @throws InputError if these rules have no exact odds. */
function checkHasOdds(rules: Rules): void {
  const racer = rules.field.find(hasOwnWalk);
  if (racer !== undefined) {
    const cause = `${quoted(racer.name)} has a walk() of its own, which the odds cannot read`;
    throw new InputError(`${cause}. Describe it by its steps alone, or simulate the race.`);
  }
  if (isTooLongForOdds(rules)) {
    const limit = `With these steps, exact odds go up to ${withCommas(longestForOdds(rules))} miles`;
    throw new InputError(`${limit}. A longer race can still be run or simulated.`);
  }
}

/**
 * Goes through the turns in walking order, as the race does, holding the chance that nobody has won
 * yet. A racer wins a turn with that chance times its own chance of finishing then.
 */
function combine(racers: FinishTimes[], lastTurn: number) {
  const wins = racers.map(() => 0);
  const turns: Odds["turns"] = [];
  const earliest = Math.min(...racers.map(({ firstTurn }) => firstTurn));
  let undecided = 1;
  for (let turn = earliest; turn <= lastTurn && undecided >= NEGLIGIBLE; turn++) {
    let chance = 0;
    racers.forEach(({ firstTurn, finishes, walksOn }, lane) => {
      if (turn < firstTurn) return;
      const win = undecided * (finishes[turn - firstTurn] as number);
      wins[lane] = (wins[lane] as number) + win;
      chance += win;
      undecided *= walksOn[turn - firstTurn] as number;
    });
    turns.push({ turn, chance });
  }
  return { wins, turns };
}

/**
 * What can happen at all, settled in whole numbers because a chance may be too small to hold.
 * A racer can win if its longest steps beat everyone else's shortest.
 */
function possibilities(field: readonly Steps[], goal: number) {
  // A weight may be 0, so `min` and `max` may not be steps that are ever taken.
  const lengths = field.map((steps) => outcomesOf(steps).map(({ miles }) => miles));
  const soonest = lengths.map((miles) => Math.ceil(goal / Math.max(...miles)));
  const latest = lengths.map((miles) => Math.ceil(goal / Math.min(...miles)));
  return {
    canWin: soonest.map((turn, lane) =>
      latest.every((rivalTurn, rival) => (rival < lane ? turn < rivalTurn : turn <= rivalTurn)),
    ),
    turnsVary: Math.min(...soonest) < Math.min(...latest),
  };
}

/** Keeps a chance that is known to be neither 0 nor 1 from being rounded to either. */
export function uncertain(chance: number): number {
  return Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON / 2);
}

/**
 * Works out each racer's and each team's chance, and how long the race lasts. No racer is moved.
 * @throws InputError if the options cannot be used, a racer overrides `walk`, or the race is too
 * long for its steps.
 */
export function raceOdds(options: OddsOptions = {}): Odds {
  const rules = checkRules(options);
  checkHasOdds(rules);
  const steps = rules.field.map((racer) => racer.steps);
  const times = finishTimesOf(steps, goalOf(rules), options.onProgress);
  const { wins, turns } = combine(times.racers, times.lastTurn);
  const { canWin, turnsVary } = possibilities(steps, goalOf(rules));

  const racers = rules.field.map(({ name, team }, lane) => ({ name, team, lane }));
  const contenders = canWin.filter(Boolean).length;
  const chanceOf = (group: { lane: number }[]) => {
    const able = group.filter(({ lane }) => canWin[lane]);
    if (able.length === 0) return 0;
    return able.length === contenders
      ? 1
      : uncertain(total(able.map(({ lane }) => wins[lane] ?? 0)));
  };
  return {
    distance: rules.distance,
    finish: rules.finish,
    racers: racers.map((racer) => ({ name: racer.name, team: racer.team, win: chanceOf([racer]) })),
    teams: byTeam(racers).map(([name, members]) => ({ name, win: chanceOf(members) })),
    meanTurns: total(turns.map(({ turn, chance }) => turn * chance)),
    turns: turns.map(({ turn, chance }) => ({ turn, chance: turnsVary ? uncertain(chance) : 1 })),
  };
}

/**
 * The odds of the same race over each distance, with one limit and one measure of progress.
 * @throws InputError whenever `raceOdds` would, or if all together would take too long.
 */
export function oddsOver(distances: readonly number[], options: OddsOptions): Odds[] {
  const longest = checkRules({ ...options, distance: Math.max(...distances) });
  checkHasOdds(longest);
  // Fixed steps are estimated at no work, so 1 is added to keep the shares of progress defined.
  const work = distances.map((distance) => workFor({ ...longest, distance }) + 1);
  if (total(work) > LIMITS.oddsWork + distances.length) {
    const what = `${distances.length} distances of up to ${withCommas(longest.distance)} miles`;
    throw new InputError(`With these steps, exact odds at ${what} would take too long.`);
  }
  return distances.map((distance, index) => {
    const [before, share] = [total(work.slice(0, index)), work[index] ?? 0];
    const onProgress = (done: number) =>
      options.onProgress?.((before + done * share) / total(work));
    return raceOdds({ ...options, distance, onProgress });
  });
}
