// The checker: can a world be won, and can it be made unwinnable? docs/checker.md has the method.
//
//   outlook   all that may yet come true from a state, over-estimated
//   live      said of a rule or variable that can still matter
//   zone      rooms among which the player, and the loose items, move freely
//   spread    one way to place the player and the loose items in a zone
//   position  all the states that differ only in their spread and in what is dead
//   move      an action that leads from one position to another
//   errand    the actions that make a move from one particular state
import { InputError } from "../../common/input-error.ts";
import { checkOptions, type OptionNames } from "../../common/options.ts";
import { withCommas } from "../../common/text.ts";
import { startState } from "../rules/state.ts";
import { assertWorld, type World } from "../rules/world.ts";
import { Budget, withinBudget } from "./budget.ts";
import { searchPositions } from "./findings.ts";
import { DEFAULT_BUDGET, MAX_BUDGET } from "./limits.ts";
import { livenessIn } from "./liveness.ts";
import { obstaclesIn } from "./obstacles.ts";
import { Outlook } from "./outlook.ts";
import { reachOf } from "./reach.ts";
import { asTypedLines } from "./replay.ts";
import type { Report, Verdict } from "./report.ts";
import { Rulebook } from "./rulebook.ts";
import { STEPS_PER_STATE, shortestWin, statesAtLeast } from "./shortest.ts";
import { sureMove } from "./sure-move.ts";
import { guidedWalkthrough, statesAlong, trimmed } from "./walkthrough.ts";

export interface CheckOptions {
  /** The steps that each search may take. */
  readonly budget?: number;
  /** Hears what share of its budget the search under way has used, from 0 to 1. */
  readonly onProgress?: (used: number) => void;
}

const OPTIONS: OptionNames = {
  owner: "The checker",
  example: "{ budget: 50_000_000 }",
  values: ["budget"],
  callbacks: ["onProgress"],
};

// Shares of the budget. The full search, and that for the shortest win, each have all of it.
const FOR_QUICK_SEARCH = 1 / 5;
const FOR_MORE_SOFT_LOCKS = 1 / 8;
const FOR_REACH = 1 / 10;
const FOR_POLISH = 1 / 50;

const NOTHING_KNOWN: Report = {
  verdict: "unknown",
  walkthrough: null,
  shortest: false,
  softLocks: [],
  neverEntered: [],
  neverHad: [],
  shut: [],
  stoppedBy: "budget",
};

/** @throws InputError for an unknown option, or a budget that is out of range. */
export function checkWorld(world: World, options: CheckOptions = {}): Report {
  assertWorld(world);
  checkOptions(options, OPTIONS);
  const { budget: steps = DEFAULT_BUDGET, onProgress } = options;
  if (!Number.isInteger(steps) || steps < 1 || steps > MAX_BUDGET) {
    throw new InputError(`The budget must be a whole number from 1 to ${withCommas(MAX_BUDGET)}.`);
  }
  const share = (part: number) => new Budget(steps, part, onProgress);
  return withinBudget(() => check(world, steps, share)) ?? NOTHING_KNOWN;
}

function check(world: World, steps: number, share: (part: number) => Budget): Report {
  const book = new Rulebook(world, share(1));
  const outlook = new Outlook(book, startState(world), share(1));
  const liveness = livenessIn(book, outlook, []);

  // Shortcuts make for roundabout ways to a soft-lock, so those are sought again without them.
  const quick = searchPositions(book, share(FOR_QUICK_SEARCH), 0, sureMove);
  const isSettled = quick.isSound || quick.isLost;
  const full = isSettled ? quick : searchPositions(book, share(1), steps * FOR_MORE_SOFT_LOCKS);
  const found = full.softLocks.length === 0 && quick.softLocks.length > 0 ? quick : full;

  const knownWin = found.win ?? quick.win;
  const guided = knownWin && withinBudget(() => guidedWalkthrough(book, share(FOR_POLISH)));
  const [goodWin] = [knownWin, guided]
    .flatMap((win) => (win ? [trimmed(world, win, share(FOR_POLISH))] : []))
    .sort((a, b) => a.length - b.length);

  const states = statesAlong(world, goodWin ?? []);
  const isTooBig = states.some(
    (state) => statesAtLeast(book, liveness, state) > steps / STEPS_PER_STATE,
  );
  const allowance = share(isTooBig ? FOR_POLISH : 1);
  const shortest = found.isLost ? null : withinBudget(() => shortestWin(book, liveness, allowance));
  const shortestLines = shortest && asTypedLines(book, shortest);
  const walkthrough = shortestLines ?? (goodWin && asTypedLines(book, goodWin)) ?? null;

  let verdict: Verdict = "unknown";
  if (shortest === null) verdict = "unwinnable";
  else if (walkthrough && found.softLocks.length > 0) verdict = "soft-lock";
  else if (walkthrough && found.isSound) verdict = "sound";

  const reach = reachOf(book, outlook, states, share(FOR_REACH));
  const stoppedBy = verdict === "unwinnable" ? null : full.stoppedBy;
  return {
    verdict,
    walkthrough,
    shortest: Boolean(shortestLines),
    softLocks: found.softLocks,
    neverEntered: reach.neverEntered,
    neverHad: reach.neverHad,
    shut: verdict === "unwinnable" ? obstaclesIn(book, outlook, reach) : [],
    stoppedBy: stoppedBy ?? (reach.isComplete ? null : "budget"),
  };
}
