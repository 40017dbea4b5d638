// One question about one model: can these events be brought about, and from where? It ties
// together the translation, the reductions, the planner and the proof.
import type { Action, Step } from "../rules/action.ts";
import { Budget } from "./budget.ts";
import type { Valuation } from "./model/formula.ts";
import { indexed } from "./model/memoized.ts";
import { WIN } from "./model/model.ts";
import { type Order, type System, systemOf } from "./model/system.ts";
import { type ModelTurn, type Operator, Task } from "./model/task.ts";
import { planAroundClocks } from "./plan/clocks.ts";
import { findPlan, type SearchOptions } from "./plan/planner.ts";
import { Relaxation } from "./plan/relaxation.ts";
import { eventGoal, type Goal, type Plan } from "./plan/search.ts";
import { StateSpace } from "./prove/proof.ts";
import { coarsened } from "./reduce/coarsen.ts";
import { ReducedSystem, reduce } from "./reduce/reduce.ts";
import { relevantTo } from "./reduce/relevance.ts";
import type { Translation } from "./translate/translate.ts";

export class Analysis {
  readonly translation: Translation;
  readonly task: Task;
  readonly relaxation: Relaxation;
  readonly goal: Goal;
  readonly operatorsOfClass: (actionClass: number) => readonly Operator[];

  constructor(translation: Translation, events: readonly string[], budget: Budget) {
    this.translation = translation;
    this.task = new Task(relevantTo(events, translation.model, budget), budget);
    this.relaxation = new Relaxation(this.task, budget);
    this.goal = eventGoal(this.task, events);
    this.operatorsOfClass = indexed(this.task.operators, (each) => [this.actionClassOf(each)]);
  }

  actionClassOf({ label }: { label: number }): number {
    return this.task.kindOf({ label }).actionClass;
  }

  /** False proves that the goal is out of reach. True proves nothing. */
  mayReachGoal(state: Valuation, budget: Budget): boolean {
    return this.relaxation.mayReach(state, this.goal.operators, budget);
  }

  findPlan(state: Valuation, budget: Budget, options?: SearchOptions): Plan | undefined {
    const { task, relaxation, goal } = this;
    return task.clocks.length > 0 && !options
      ? planAroundClocks(task, relaxation, state, goal, budget)
      : findPlan(task, relaxation, state, goal, budget, options);
  }

  /** True proves that the goal is out of reach: by the relaxation, a coarse system or the exact one. */
  isLost(state: Valuation, budget: Budget): boolean {
    const cannotWin = (simplify: (system: System) => ReducedSystem) => (part: Budget) =>
      !new StateSpace(simplify(this.system(state, "most tested first", part)), part).canHappen(WIN);
    const coarsen = (system: System) =>
      new ReducedSystem(coarsened(system, this.task.position), []);
    return Boolean(
      !this.mayReachGoal(state, new Budget(Infinity)) ||
        budget.attemptWithin(
          this.task.timers.length > 0 ? budget.left * 0.75 : 0,
          cannotWin(coarsen),
        ) ||
        budget.attempt(cannotWin(reduce)),
    );
  }

  /** The transitions that may be taken from `state` on. */
  system(state: Valuation, order: Order, budget: Budget): System {
    return systemOf(this.task, state, this.relaxation.reachable(state, budget), order, budget);
  }

  stateSpace(state: Valuation, budget: Budget): StateSpace {
    return new StateSpace(reduce(this.system(state, "most tested first", budget)), budget);
  }

  /** Whether the game is still going after these actions. */
  survives(labels: readonly number[]): boolean {
    let state = this.task.start;
    return labels.every((label) => {
      const operator = this.task.operatorFor(state, label);
      const turn = operator && this.task.apply(state, operator);
      state = turn?.state ?? state;
      return !turn?.stops;
    });
  }

  /** The plan that passes through the same states as a play of the game, if that meets the goal. */
  planThrough(steps: readonly Step[]): Plan | undefined {
    const { task, goal, translation } = this;
    const plan: ModelTurn[] = [];
    for (const step of steps.slice(1)) {
      const state = plan.at(-1)?.state ?? task.start;
      const next = translation.encoding.encode(step.state);
      const turns = task.applicable(state).map((operator) => task.apply(state, operator));
      const last = turns.find((turn) => goal.isMet(turn, state));
      if (last) return [...plan, last];
      if (task.isSame(state, next)) continue;
      const turn = turns.find((each) => !each.stops && task.isSame(each.state, next));
      if (!turn) break;
      plan.push(turn);
    }
    return undefined;
  }

  actionsOf(plan: Plan): Action[] {
    return plan.flatMap(({ operator }) => this.translation.labels[operator.label]?.action ?? []);
  }
}
