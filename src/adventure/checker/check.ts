// The checker: can a world be won, and can it be made unwinnable? docs/checker.md has the method.
//
//   translate  the world becomes a model: variables, and actions that test and change them
//   reduce     what can't matter to the answer is taken out of the model
//   plan       a search, one state at a time, finds a win
//   refute     detours from that win find fatal moves
//   prove      each move is shown to be harmless, or else decision diagrams hold every state
//   report     the findings are replayed in the real game, and put into words
import { InputError } from "../../common/input-error.ts";
import { checkOptions, type OptionNames } from "../../common/options.ts";
import { withCommas } from "../../common/text.ts";
import type { Action } from "../rules/action.ts";
import { assertWorld, type World } from "../rules/world.ts";
import { Budget, DEFAULT_BUDGET, MAX_BUDGET } from "./budget.ts";
import { Investigation } from "./investigation.ts";
import { reporterFor, reportOfTooLarge } from "./report/assemble.ts";
import type { Report } from "./report/report.ts";

export interface CheckOptions {
  /** The steps that each search may take. */
  readonly budget?: number;
  /** Hears what share of its budget the stage under way has used, from 0 to 1, and its name. */
  readonly onProgress?: (used: number, stage: string) => void;
  /** Hears the report so far, each time that a stage adds to it. All that it lists is proved. */
  readonly onFindings?: (report: Report) => void;
}

const OPTIONS: OptionNames = {
  owner: "The checker",
  example: "{ budget: 50_000_000 }",
  values: ["budget", "walkthrough"],
  callbacks: ["onProgress", "onFindings"],
};

type Test = (known: Investigation) => boolean;
type Stage = readonly [
  name: string,
  share: number,
  isNeeded: Test,
  run: (known: Investigation, budget: Budget) => void,
];

const always: Test = () => true;
const hasWin: Test = ({ win }) => win !== undefined;
const hasNoWin: Test = ({ win }) => !win;
const mayHaveWin: Test = ({ hasNoCarefulWin }) => !hasNoCarefulWin;
const needsWin: Test = (known) => hasNoWin(known) && mayHaveWin(known);
const hasSuspects: Test = (known) => hasWin(known) && known.suspects.size > 0;
const isUnproved: Test = (known) => hasSuspects(known) && !known.proof;
const needsProof: Test = (known) => isUnproved(known) || (needsWin(known) && !known.proof);
/** One fatal move settles the verdict, so the costliest stages are then left out. */
const isOpen: Test = (known) => isUnproved(known) && known.fatal.size === 0;
/** A long clock multiplies the states, so that a proof which is not quick seldom ends at all. */
const mayBeProved: Test = (known) =>
  needsProof(known) &&
  known.fatal.size === 0 &&
  known.untimed.task.clocks.every(({ size }) => size < 200);
const hasFatal: Test = (known) =>
  hasWin(known) && known.fatal.size + (known.proof?.witnesses.size ?? 0) > 0;

/** Each method gets a small try before any gets a large one, as no one can tell which will work. */
// biome-ignore format: it is a table
export const STAGES: readonly Stage[] = [
  // name                      share   when           what
  ["Seeking a win",            1 / 20, needsWin,      (it, budget) => it.seekWin(budget)],
  ["Proving move by move",     1,      isUnproved,    (it, budget) => it.proveMoves(budget, 0)],
  ["Proving by diagrams",      1 / 15, needsProof,    (it, budget) => it.proveStates(budget, 1)],
  ["Seeking a win",            1 / 2,  needsWin,      (it, budget) => it.seekWin(budget)],
  ["Shortening the win",       1 / 20, hasWin,        (it, budget) => it.shortenWin(budget)],
  ["Seeking the shortest win", 1,      mayHaveWin,    (it, budget) => it.seekShortestWin(budget)],
  ["Proving move by move",     1,      isUnproved,    (it, budget) => it.proveMoves(budget, 1 / 50)],
  ["Seeking soft-locks",       1 / 15, hasSuspects,   (it, budget) => it.seekFatalMoves(budget)],
  ["Proving move by move",     1 / 5,  isUnproved,    (it, budget) => it.proveMoves(budget, 0)],
  ["Proving by diagrams",      1,      mayBeProved,   (it, budget) => it.proveStates(budget, 1 / 4)],
  ["Proving move by move",     1 / 5,  isOpen,        (it, budget) => it.proveMoves(budget, 1)],
  ["Aiming at open moves",     1 / 5,  isOpen,        (it, budget) => it.aimAtSuspects(budget)],
  ["Seeking soft-locks",       1 / 20, isOpen,        (it, budget) => it.seekFatalMoves(budget)],
  ["Tracing soft-locks",       1 / 8,  hasFatal,      (it, budget) => it.findWays(budget)],
  ["Seeking rooms and items",  1 / 10, always,        (it, budget) => it.seekRoomsAndItems(budget)],
  ["Ruling out every win",     1,      hasNoWin,      (it, budget) => it.ruleOutWins(budget)],
];

/**
 * `win` is a list of actions that is known to win.
 * @throws InputError for an unknown option, or a budget that is out of range.
 */
export function checkWorld(
  world: World,
  options: CheckOptions = {},
  win?: readonly Action[],
  stages = STAGES,
): Report {
  assertWorld(world);
  checkOptions(options, OPTIONS);
  const { budget: steps = DEFAULT_BUDGET, onProgress, onFindings } = options;
  if (!Number.isInteger(steps) || steps < 1 || steps > MAX_BUDGET) {
    throw new InputError(`The budget must be a whole number from 1 to ${withCommas(MAX_BUDGET)}.`);
  }
  const budgetFor = (name: string, share: number) =>
    new Budget(steps * share, (used) => onProgress?.(used, name));

  const translating = budgetFor("Translating the world", 1);
  const known = translating.attempt((budget) => new Investigation(world, budget));
  if (!known) return reportOfTooLarge(world, translating.shortage ?? "budget");
  if (win) known.adopt(win);
  const report = reporterFor(known);
  for (const [name, share, isNeeded, run] of stages) {
    if (!isNeeded(known)) continue;
    const plans = new Set([known.win, ...known.fatal.values()]);
    budgetFor(name, share).attempt((budget) => run(known, budget));
    if ([known.win, ...known.fatal.values()].some((plan) => !plans.has(plan)))
      onFindings?.(report("so far"));
  }
  return report("final");
}
