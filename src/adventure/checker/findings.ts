// One search of a world's positions, boiled down, so that the positions can be freed after it.
import type { Action } from "../rules/action.ts";
import { startState } from "../rules/state.ts";
import { Atlas } from "./atlas.ts";
import { type Budget, withinBudget } from "./budget.ts";
import { Moves, type Shortcut } from "./moves.ts";
import { canTypeEachMove } from "./replay.ts";
import type { Report, SoftLock } from "./report.ts";
import type { Rulebook } from "./rulebook.ts";
import { softLocksIn } from "./soft-locks.ts";
import { explore, Survey } from "./survey.ts";
import { walkthroughIn } from "./walkthrough.ts";

export interface Findings {
  readonly isSound: boolean;
  /** Whether it is proved that the world can't be won. */
  readonly isLost: boolean;
  readonly win: readonly Action[] | undefined;
  readonly softLocks: readonly SoftLock[];
  readonly stoppedBy: Report["stoppedBy"];
}

const NONE: Findings = {
  isSound: false,
  isLost: false,
  win: undefined,
  softLocks: [],
  stoppedBy: "budget",
};

/** Once a soft-lock has decided the verdict, it spends at most `stepsForMore` on finding others. */
export function searchPositions(
  book: Rulebook,
  budget: Budget,
  stepsForMore: number,
  shortcut?: Shortcut,
): Findings {
  const moves = new Moves(new Atlas(book, budget), shortcut);
  const start = withinBudget(() => moves.atlas.positionOf(startState(book.world)));
  if (!start) return NONE;
  withinBudget(() => explore(moves, start, () => budget.cutTo(stepsForMore)));

  const survey = new Survey(moves, start);
  const shortage = budget.isOutOfMemory ? "memory" : "budget";
  const canAlwaysWin = survey.isComplete && survey.movesToWin.size === survey.arrivals.size;
  return {
    isSound: canAlwaysWin && canTypeEachMove(survey),
    isLost: survey.isProvedLost(start),
    win: walkthroughIn(survey),
    softLocks: softLocksIn(survey),
    stoppedBy: survey.isComplete ? null : shortage,
  };
}
