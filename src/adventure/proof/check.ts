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
import { withCommas } from "../../common/text.ts";
import type { Action } from "../action.ts";
import { startState } from "../state.ts";
import type { World } from "../world/world.ts";
import { Atlas, type Position } from "./atlas.ts";
import { Budget, withinBudget } from "./budget.ts";
import { DEFAULT_BUDGET, MAX_BUDGET } from "./limits.ts";
import { Moves } from "./moves.ts";
import { obstaclesIn } from "./obstacles.ts";
import { Outlook } from "./outlook.ts";
import { reachOf } from "./reach.ts";
import { asTypedLines } from "./replay.ts";
import type { Report, Verdict } from "./report.ts";
import { Rulebook } from "./rulebook.ts";
import { STEPS_PER_STATE, shortestWin, statesAtLeast } from "./shortest.ts";
import { softLocksIn } from "./soft-locks.ts";
import { explore, Survey } from "./survey.ts";
import { statesAlong, trimmed, walkthroughIn } from "./walkthrough.ts";

export interface CheckOptions {
  /** The steps that each search may take. */
  readonly budget?: number;
  /** Hears what share of its budget the search under way has used, from 0 to 1. */
  readonly onProgress?: (used: number) => void;
}

// Shares of the budget, for work that can't change the verdict.
const FOR_MORE_SOFT_LOCKS = 1 / 4;
const FOR_REACH = 1 / 10;
const FOR_TRIMMING = 1 / 50;
const FOR_A_NEARBY_WIN = 1 / 50;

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

/** @throws InputError if the budget is not a whole number from 1 to `MAX_BUDGET`. */
export function checkWorld(world: World, options: CheckOptions = {}): Report {
  const { budget: steps = DEFAULT_BUDGET, onProgress } = options;
  if (!Number.isInteger(steps) || steps < 1 || steps > MAX_BUDGET) {
    throw new InputError(`The budget must be a whole number from 1 to ${withCommas(MAX_BUDGET)}.`);
  }
  const share = (part: number) => new Budget(steps * part, onProgress);
  const budget = share(1);
  const found = withinBudget(() => searchPositions(world, budget, steps));
  const stoppedBy = budget.isOutOfMemory ? "memory" : "budget";
  if (!found) return { ...NOTHING_KNOWN, stoppedBy };

  const { book, outlook, start, softLocks } = found;
  let win = found.win && trimmed(world, found.win, share(FOR_TRIMMING));
  const isTooBig = win && hasStatesOver(steps / STEPS_PER_STATE, book, start, win);
  const shortest = found.isLost
    ? null
    : withinBudget(() => shortestWin(book, start, share(isTooBig ? FOR_A_NEARBY_WIN : 1)));
  win = shortest ?? win;
  const walkthrough = (win && asTypedLines(book, win)) ?? null;

  let verdict: Verdict = "unknown";
  if (shortest === null) verdict = "unwinnable";
  else if (walkthrough && softLocks.length > 0) verdict = "soft-lock";
  else if (walkthrough && found.isSound) verdict = "sound";

  const reach = reachOf(book, outlook, share(FOR_REACH));
  const isComplete = reach.isComplete && (found.isComplete || verdict === "unwinnable");
  return {
    verdict,
    walkthrough,
    shortest: Boolean(shortest && walkthrough),
    softLocks,
    neverEntered: reach.neverEntered,
    neverHad: reach.neverHad,
    shut: verdict === "unwinnable" ? obstaclesIn(book, outlook, reach) : [],
    stoppedBy: isComplete ? null : stoppedBy,
  };
}

/** It gives only its findings, so that the positions are freed before the next search. */
function searchPositions(world: World, budget: Budget, steps: number) {
  const book = new Rulebook(world, budget);
  const outlook = new Outlook(book, startState(world), budget);
  const moves = new Moves(new Atlas(book, budget));
  const start = moves.atlas.positionOf(startState(world));
  withinBudget(() => explore(moves, start, () => budget.cutTo(steps * FOR_MORE_SOFT_LOCKS)));

  const survey = new Survey(moves, start);
  const { isComplete, arrivals, movesToWin } = survey;
  return {
    book,
    outlook,
    start,
    isComplete,
    isSound: isComplete && movesToWin.size === arrivals.size,
    isLost: survey.isProvedLost(start),
    win: walkthroughIn(survey),
    softLocks: softLocksIn(survey),
  };
}

function hasStatesOver(limit: number, book: Rulebook, start: Position, win: readonly Action[]) {
  const states = statesAlong(book.world, win).slice(0, -1);
  return states.some((state) => statesAtLeast(book, start, state) > limit);
}
