// The checker: can a world be won, and can it be made unwinnable? docs/checker.md has the method.
//
//   translate  the world becomes a model: variables, and actions that test and change them
//   reduce     what can't matter to the answer is taken out of the model
//   plan       a search, one state at a time, finds a win and the ways to soft-locks
//   prove      decision diagrams hold all the states that can be reached, and all that can win
//   report     the findings are replayed in the real game, and put into words
import { InputError } from "../../common/input-error.ts";
import { checkOptions, type OptionNames } from "../../common/options.ts";
import { withCommas } from "../../common/text.ts";
import { allOutcomes } from "../rules/outcomes.ts";
import { assertWorld, type World } from "../rules/world.ts";
import { Analysis } from "./analysis.ts";
import { Budget, DEFAULT_BUDGET, MAX_BUDGET, type Shortage } from "./budget.ts";
import type { Valuation } from "./model/formula.ts";
import { WIN } from "./model/model.ts";
import { type Plan, type SearchOptions, STEPS_PER_STATE, shortestPlan } from "./plan/search.ts";
import { follow, labelsOf, shorten } from "./plan/shorten.ts";
import { hardestVariables } from "./prove/order.ts";
import { StateSpace } from "./prove/proof.ts";
import { someOf } from "./report/explain.ts";
import { obstaclesIn } from "./report/obstacles.ts";
import { Reachability } from "./report/reach.ts";
import {
  deadlinesIn,
  describeCollision,
  firstCollision,
  lineBehind,
  missesDeadline,
  replay,
} from "./report/replay.ts";
import type { Report, SoftLock, Verdict } from "./report/report.ts";
import { type FatalMoves, fatalMovesAlong, refute, waysTo } from "./soft-locks.ts";
import type { Assumptions } from "./translate/outcomes.ts";
import { translate } from "./translate/translate.ts";

export interface CheckOptions {
  /** The steps that each search may take. */
  readonly budget?: number;
  /**
   * Hears what share of its budget the search under way has used, from 0 to 1, and what it is for.
   */
  readonly onProgress?: (used: number, stage: string) => void;
  /** Hears the report so far, each time that a stage adds to it. All that it lists is proved. */
  readonly onFindings?: (report: Report) => void;
}

const OPTIONS: OptionNames = {
  owner: "The checker",
  example: "{ budget: 50_000_000 }",
  values: ["budget"],
  callbacks: ["onProgress", "onFindings"],
};

/** A counter or timer with more values than this gets the proof a smaller share of the budget. */
const LONG_CLOCK = 200;

/** Makes the budget of one stage of the check, from its share of the whole. */
type BudgetFor = (stage: string, share: number) => Budget;

/** @throws InputError for an unknown option, or a budget that is out of range. */
export function checkWorld(world: World, options: CheckOptions = {}): Report {
  assertWorld(world);
  checkOptions(options, OPTIONS);
  const { budget: steps = DEFAULT_BUDGET, onProgress } = options;
  if (!Number.isInteger(steps) || steps < 1 || steps > MAX_BUDGET) {
    throw new InputError(`The budget must be a whole number from 1 to ${withCommas(MAX_BUDGET)}.`);
  }
  const budgetFor: BudgetFor = (name, share) =>
    new Budget(steps * share, (used) => onProgress?.(used, name));
  const nothingKnown: Report = {
    verdict: "unknown",
    walkthrough: null,
    shortest: false,
    softLocks: [],
    findings: [],
    openMoves: [],
    detours: 0,
    neverEntered: [],
    neverHad: [],
    shut: [],
    stoppedBy: null,
    reason: null,
    deadlines: deadlinesIn(world, []),
    unwise: new Set(
      allOutcomes(world).flatMap(({ outcome }) =>
        // An alias makes a copy of an outcome, with the same line.
        outcome.unwise ? JSON.stringify([world.lines.of(outcome), outcome]) : [],
      ),
    ).size,
  };

  const budget = budgetFor("Translating the world", 1);
  const models = budget.attempt(() => modelsOf(world, nothingKnown, budget));
  if (models) return { ...nothingKnown, ...check(world, models, budgetFor) };
  const reason = `The ${budget.shortage} ran out before the search began, as each item can be dropped in each room.`;
  return { ...nothingKnown, stoppedBy: budget.shortage ?? null, reason };
}

/**
 * `real` is the game as it is. In `careful`, a missed deadline or an unwise outcome loses, and the
 * walkthrough is sought there. `untimed` is `careful` with its deadlines paused, and soft-locks are
 * sought there. They are one model unless the author has marked a deadline or an unwise outcome.
 */
function modelsOf(world: World, { deadlines, unwise }: Report, budget: Budget) {
  const winning = (assumed: Assumptions) =>
    new Analysis(translate(world, assumed, budget), [WIN], budget);
  const real = winning({});
  const careful =
    deadlines.length + unwise > 0 ? winning({ deadlines: "fatal", isWise: true }) : real;
  const untimed = deadlines.length > 0 ? winning({ deadlines: "frozen", isWise: true }) : careful;
  return { real, careful, untimed, reachability: new Reachability(real.translation, budget) };
}

type Models = ReturnType<typeof modelsOf>;

/** The proof on one model. Each part is missing if the budget ran out before it. */
function prove(analysis: Analysis, budget: Budget) {
  const { start } = analysis.task;
  const reduced = budget.attempt(() => analysis.reduce(start, budget));
  const space = reduced && budget.attempt(() => new StateSpace(reduced, budget));
  const canWin = space && budget.attempt(() => space.canHappen(WIN));
  const fatal = canWin ? budget.attempt(() => space?.fatalActions()) : undefined;
  return { reduced, space: fatal && space, canWin, fatal, shortage: budget.shortage };
}

type Proof = ReturnType<typeof prove>;

function findWin(analysis: Analysis, budgetFor: BudgetFor, share: number, options?: SearchOptions) {
  const { task, goal } = analysis;
  const plan = budgetFor("Seeking a win", share).attempt((budget) =>
    analysis.findPlan(task.start, budget, options),
  );
  return plan && shorten(task, task.start, plan, goal, budgetFor("Shortening the win", 1 / 20));
}

/** A careful win that is as short as can be found, and whether it is the shortest. */
function bestWin(
  { careful, untimed }: Models,
  first: Plan | undefined,
  proof: Proof,
  budgetFor: BudgetFor,
) {
  const { task, goal } = careful;
  const { space, reduced } = proof;
  const isDeadEnd = (state: Valuation) => careful === untimed && space?.canWin(state) === false;
  const plan = first ?? findWin(careful, budgetFor, 1, { isDeadEnd });

  // Breadth-first search gets only a short try where there are more states than it could visit.
  const whole = budgetFor("Seeking the shortest win", 1);
  const turns = follow(untimed.task, untimed.task.start, labelsOf(plan ?? []), untimed.goal) ?? [];
  const isTooLarge = turns.some(
    ({ state, stops }) =>
      !stops && (reduced?.mergedStateCount(state) ?? 0) > whole.left / STEPS_PER_STATE,
  );
  const budget = isTooLarge ? budgetFor("Seeking the shortest win", 1 / 50) : whole;
  const shortest = budget.attempt(() => shortestPlan(task, task.start, goal, budget));
  return { plan: shortest ?? plan, isShortest: Boolean(shortest), isImpossible: shortest === null };
}

function softLocksIn(world: World, { untimed, reachability }: Models, moves: FatalMoves) {
  // These plans ignore deadlines. Once one runs out, the rest of a plan may no longer fit the game.
  const replays = [...moves.values()]
    .map((plan) => replay(world, untimed.actionsOf(plan)))
    .filter((each) => !missesDeadline(each));
  const softLocks = replays.flatMap((each): SoftLock[] => {
    const [before, after] = each.steps.slice(-2);
    if (!before || !after || each.collision) return [];
    const losses = reachability.losses(untimed, before.state, after.state);
    return [
      {
        path: each.lines,
        room: before.state.room,
        line: lineBehind(world, before.state, after),
        ...losses,
      },
    ];
  });
  return {
    softLocks: softLocks.sort((a, b) => a.path.length - b.path.length),
    collision: replays.find((each) => each.collision)?.collision,
  };
}

/** Seeks a win, runs the proof, seeks the soft-locks, and gives the verdict that they support. */
function check(world: World, models: Models, budgetFor: BudgetFor): Partial<Report> {
  const { real, careful, untimed, reachability } = models;
  const first = findWin(careful, budgetFor, 1 / 20);
  const { task, goal } = untimed;
  const along = (plan: Plan = []) => {
    const turns = follow(task, task.start, labelsOf(plan), goal) ?? [];
    return {
      turns,
      fatal: fatalMovesAlong(untimed, turns, budgetFor("Seeking soft-locks", 1 / 20)),
    };
  };
  const alongFirst = along(first);

  // One soft-lock settles the verdict, and the proof is then only for the rest of the list.
  // A long clock multiplies the states, so that a proof which is not quick seldom ends at all.
  const hasLongClock = task.counters.some(({ size }) => size > LONG_CLOCK);
  const share = alongFirst.fatal.size > 0 || hasLongClock ? 1 / 5 : 1;
  const proof = prove(untimed, budgetFor("Proving", share));
  const win = proof.canWin === false ? undefined : bestWin(models, first, proof, budgetFor);
  const {
    steps,
    lines,
    collision: winCollision,
  } = replay(world, careful.actionsOf(win?.plan ?? []));
  const walkthrough = steps.at(-1)?.state.ending === "won" && !winCollision ? lines : null;

  const { neverEntered, neverHad, isComplete } = reachability.unreached(
    steps,
    budgetFor("Seeking rooms and items", 1 / 10),
  );
  const lists = { neverEntered, neverHad, deadlines: deadlinesIn(world, steps) };
  const hasNoCarefulWin = !win || win.isImpossible === true;
  const realProof =
    !win?.plan && real !== careful ? prove(real, budgetFor("Proving", 1)) : undefined;
  if (realProof ? realProof.canWin === false : hasNoCarefulWin) {
    const shut = obstaclesIn(
      real,
      reachability,
      { neverEntered, neverHad, isComplete },
      budgetFor("Seeking the cause", 1 / 25),
    );
    return { ...lists, verdict: "unwinnable", shut, stoppedBy: isComplete ? null : "budget" };
  }

  const seeking = budgetFor("Seeking soft-locks", proof.fatal ? 1 / 2 : 1 / 10);
  const alongWin = first ? alongFirst : along(win?.plan);
  let moves: FatalMoves = new Map();
  if (walkthrough && proof.space && proof.fatal)
    moves = waysTo(untimed, proof.space, proof.fatal, alongWin.fatal, seeking);
  else if (walkthrough) moves = refute(untimed, alongWin.turns, alongWin.fatal, seeking);
  const found = softLocksIn(world, models, moves);
  const hasWayToEach = [...(proof.fatal?.keys() ?? [])].every((actionClass) =>
    moves.has(actionClass),
  );
  const isSound = walkthrough !== null && proof.fatal?.size === 0;
  const collision =
    winCollision ??
    found.collision ??
    (isSound ? firstCollision(untimed, new Budget(Infinity)) : undefined);

  let verdict: Verdict = "unknown";
  if (found.softLocks.length > 0) verdict = "soft-lock";
  else if (isSound && !collision) verdict = "sound";
  const hasGivenUp = !isComplete || (walkthrough ? !hasWayToEach : !win?.plan && !hasNoCarefulWin);
  const stoppedBy = proof.shortage ?? realProof?.shortage ?? (hasGivenUp ? "budget" : null);

  let reason: string | null = null;
  if (verdict === "unknown") {
    if (collision) reason = describeCollision(collision);
    else if (!walkthrough && real !== careful && (hasNoCarefulWin || !proof.shortage))
      reason = NO_CAREFUL_WIN;
    else reason = whyUnknown(proof, untimed, stoppedBy, walkthrough !== null);
  }
  return {
    ...lists,
    verdict,
    walkthrough,
    shortest: Boolean(walkthrough && win?.isShortest),
    softLocks: found.softLocks,
    stoppedBy,
    reason,
  };
}

const NO_CAREFUL_WIN =
  "No win was found that beats every deadline and keeps clear of each unwise outcome.";

/** Says how far the proof got before it stopped. */
function whyUnknown(
  { reduced, canWin, fatal }: Proof,
  { task }: Analysis,
  shortage: Shortage | null,
  hasWin: boolean,
): string {
  if (fatal && !hasWin)
    return `It is proved that a win exists, but the ${shortage} ran out before one was found.`;
  if (fatal) {
    const cause = shortage
      ? `the ${shortage} ran out before a way to it was found`
      : "the way found to it misses a deadline";
    return `It is proved that a soft-lock exists, but ${cause}.`;
  }
  const stage = canWin
    ? "which of the reachable states can still be won"
    : "every state that can be reached";
  const names = hardestVariables(reduced?.system, task).map(({ name }) => name);
  return `The ${shortage} ran out while finding ${stage}. What makes them so many: ${someOf(names)}.`;
}
