// What is known of one world so far, and each way of learning more. check.ts lists the order.
import { seededRandom } from "../../common/random.ts";
import type { Action } from "../rules/action.ts";
import { allOutcomes } from "../rules/outcomes.ts";
import type { World } from "../rules/world.ts";
import { Analysis } from "./analysis.ts";
import { Budget, type Shortage } from "./budget.ts";
import type { Formula, Valuation } from "./model/formula.ts";
import { WIN } from "./model/model.ts";
import { follow, labelsOf } from "./plan/errands.ts";
import { type Plan, shortestPlan } from "./plan/search.ts";
import { shorten } from "./plan/shorten.ts";
import { HarmlessMoves } from "./prove/harmless.ts";
import { StateSpace } from "./prove/proof.ts";
import { type ReducedSystem, reduce } from "./reduce/reduce.ts";
import { Detours, type FatalMoves, type Suspects } from "./refute/detours.ts";
import { exactOracle, planningOracle } from "./refute/oracle.ts";
import { improveWays } from "./refute/ways.ts";
import { guessWitnesses } from "./refute/witnesses.ts";
import { obstaclesIn } from "./report/obstacles.ts";
import { Reachability, type Unreached } from "./report/reach.ts";
import { replay } from "./report/replay.ts";
import type { Obstacle } from "./report/report.ts";
import type { Assumptions } from "./translate/outcomes.ts";
import { type Translation, translate } from "./translate/translate.ts";

/** The proof of one class of moves may look at each operator, so its limit grows with their number. */
const STEPS_PER_OPERATOR = 150;

/** Each try gets a part of what is left, so further ones would have too little. */
const MAX_AIMS = 3;

const SHARE_FOR_CAUSE = 1 / 25;

export class Investigation {
  readonly world: World;
  /** Here a missed deadline or an unwise outcome loses. The walkthrough is sought in this. */
  readonly careful: Analysis;
  /** The same, with its deadlines stopped. Soft-locks are sought in this. */
  readonly untimed: Analysis;
  /** The game as it is. The three are one unless the author has marked something. */
  readonly real: Translation;
  readonly reachability: Reachability;

  /** A careful win. */
  win: Plan | undefined;
  isShortest = false;
  /** These are set only when they are proved. */
  hasNoCarefulWin = false;
  isUnwinnable = false;

  readonly suspects: Suspects = new Map();
  readonly fatal: FatalMoves = new Map();
  /** For each suspect that the move-by-move proof has failed on, a state in which it failed. */
  readonly counterexamples = new Map<number, Valuation>();
  detours = 0;
  /** The state space, and the fatal classes in it, once both are known. */
  proof: { space: StateSpace; witnesses: Map<number, Formula> } | undefined;
  /** What ran out when the state space was last sought. */
  shortage: Shortage | undefined;
  unreached: Unreached | undefined;
  obstacles: readonly Obstacle[] = [];

  #moves: HarmlessMoves | undefined;
  #reduced: ReducedSystem | undefined;
  #space: StateSpace | undefined;
  readonly #random = seededRandom("detours");

  constructor(world: World, budget: Budget) {
    const winning = (assumed: Assumptions) =>
      new Analysis(translate(world, assumed, budget), [WIN], budget);
    const hasDeadline = [...world.timers.values()].some(({ deadline }) => deadline);
    const isMarked = hasDeadline || allOutcomes(world).some(({ outcome }) => outcome.unwise);
    this.world = world;
    this.careful = winning({ deadlines: "fatal", isWise: true });
    this.untimed = hasDeadline ? winning({ deadlines: "frozen", isWise: true }) : this.careful;
    this.real = isMarked ? translate(world, {}, budget) : this.careful.translation;
    this.reachability = new Reachability(this.real, budget);
    for (const operator of this.untimed.relaxation.reachable(this.untimed.task.start, budget))
      if (operator.label >= 0 && !operator.stops)
        this.suspects.set(this.untimed.actionClassOf(operator), undefined);
  }

  get isMarked(): boolean {
    return this.real !== this.careful.translation;
  }

  /** Takes the author's win as the known one, unless it is careless. */
  adopt(actions: readonly Action[]): void {
    this.win = this.careful.planThrough(replay(this.world, actions).steps);
  }

  seekWin(budget: Budget): void {
    const { careful, untimed } = this;
    const space = careful === untimed ? this.proof?.space : undefined;
    const options = space && { isDeadEnd: (state: Valuation) => !space.canWin(state) };
    this.hasNoCarefulWin ||= !careful.mayReachGoal(careful.task.start, budget);
    this.win = careful.findPlan(careful.task.start, budget, options);
  }

  shortenWin(budget: Budget): void {
    const { task, goal } = this.careful;
    this.win &&= shorten(task, task.start, this.win, goal, budget);
  }

  seekShortestWin(budget: Budget): void {
    const { task, goal } = this.careful;
    const plan = shortestPlan(task, task.start, goal, budget, this.win?.length);
    if (plan === null) this.hasNoCarefulWin = true;
    if (plan) [this.win, this.isShortest] = [plan, true];
  }

  /** The win's turns as they are with the deadlines stopped. */
  #untimedWin(): Plan {
    const { task, goal } = this.untimed;
    const labels = labelsOf(this.win ?? []);
    return follow(task, task.start, labels, goal, new Budget(Infinity))?.plan ?? [];
  }

  /**
   * Finds the reachable states, those that can be won, and so every fatal move. It keeps the parts
   * that it finishes. The reductions may take `reducing` of the budget.
   */
  proveStates(budget: Budget, reducing: number): void {
    const { untimed } = this;
    budget.attempt(() => {
      this.#reduced ??= budget.attemptWithin(budget.left * reducing, (part) =>
        reduce(untimed.system(untimed.task.start, "most tested first", part)),
      );
      const reduced = this.#reduced;
      if (!reduced) return;
      // The winnable states are the harder to find, so it is no use to spend all on the others.
      this.#space ??= budget.attemptWithin(
        budget.left / 2,
        (part) => new StateSpace(reduced, part),
      );
      const space = this.#space?.using(budget);
      if (!space) return;
      this.hasNoCarefulWin ||= !space.canHappen(WIN);
      const witnesses = space.fatalActions();
      this.proof = { space, witnesses };
      for (const each of this.suspects.keys()) if (!witnesses.has(each)) this.suspects.delete(each);
    });
    this.shortage = this.proof ? undefined : (budget.shortage ?? "budget");
  }

  /**
   * Clears each suspect that is harmless. It stops once `patience` of its budget is spent in vain.
   * Only with full patience does it go back to those that have failed, and give them longer.
   */
  proveMoves(budget: Budget, patience: number): void {
    const { untimed, suspects, counterexamples } = this;
    const { task } = untimed;
    const mostWasted = budget.left * patience;
    const mostPerMove = Math.max(STEPS_PER_OPERATOR * task.operators.length, mostWasted / 20);
    this.#moves ??= new HarmlessMoves(
      untimed.system(task.start, "least tested first", budget),
      task.position,
    );
    const untried = [...suspects.keys()].filter((each) => !counterexamples.has(each));
    let wasted = 0;
    for (const actionClass of new Set([...untried, ...(patience < 1 ? [] : suspects.keys())])) {
      if (wasted > mostWasted || budget.left === 0) return;
      const before = budget.left;
      const state = this.#moves.counterexample(actionClass, mostPerMove, budget);
      if (!state) {
        suspects.delete(actionClass);
        continue;
      }
      suspects.set(actionClass, task.roomIn(state));
      counterexamples.set(actionClass, state);
      wasted += before - budget.left;
    }
  }

  /** Tries each single step aside from the win and then, unless the proof has named them, detours. */
  seekFatalMoves(budget: Budget): void {
    const { untimed, suspects, fatal } = this;
    const detours = new Detours(untimed, this.#untimedWin(), suspects, fatal, this.#random);
    budget.attemptWithin(budget.left / 2, (part) => detours.tryEachStep(part));
    for (; suspects.size > 0 && !this.proof; this.detours++) detours.tryOne(budget);
  }

  /** Guesses where a suspect is fatal, and sends the planner there, until one is. */
  aimAtSuspects(budget: Budget): void {
    const { untimed, suspects, fatal } = this;
    const win = this.#untimedWin();
    for (let tries = 0; tries < MAX_AIMS && fatal.size === 0; tries++) {
      const witnesses = budget.attemptWithin(budget.left / 4, (part) =>
        guessWitnesses(untimed, win, suspects, this.#random, part),
      );
      if (!witnesses?.size) return;
      budget.attemptWithin(budget.left / 2, (part) => this.findWays(part, witnesses));
    }
  }

  findWays(budget: Budget, witnesses = this.proof?.witnesses ?? new Map<number, Formula>()): void {
    const { careful, untimed, proof, fatal } = this;
    const oracle = proof ? exactOracle(proof.space) : planningOracle(untimed, this.#untimedWin());
    const isInTime = (way: Plan) => careful === untimed || careful.survives(labelsOf(way));
    improveWays(untimed, fatal, { oracle, witnesses, isInTime }, budget);
    for (const actionClass of fatal.keys()) this.suspects.delete(actionClass);
  }

  seekRoomsAndItems(budget: Budget): void {
    this.unreached = this.reachability.unreached(labelsOf(this.win ?? []), budget);
    this.isUnwinnable ||= this.unreached.rulesOutWin;
  }

  /** With no careful win, a careless one must be ruled out too. If it is, this seeks the cause. */
  ruleOutWins(budget: Budget): void {
    const { careful, reachability, unreached } = this;
    const real = this.isMarked ? new Analysis(this.real, [WIN], budget) : careful;
    this.isUnwinnable ||= real === careful && this.hasNoCarefulWin;
    // With no marks and no timers, `isLost` would only repeat the proof that has failed.
    if (!this.isUnwinnable && (real !== careful || real.task.timers.length > 0)) {
      this.isUnwinnable = real.isLost(real.task.start, budget);
      this.shortage = budget.shortage ?? this.shortage;
    }
    if (!this.isUnwinnable || !unreached) return;
    this.obstacles = obstaclesIn(
      real,
      reachability,
      unreached,
      new Budget(budget.left * SHARE_FOR_CAUSE),
    );
  }
}
