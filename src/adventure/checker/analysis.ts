// One question about one model: can these events be brought about, and from where? It ties
// together the translation, the reductions, the planner and the proof.
import type { Action } from "../rules/action.ts";
import type { Budget } from "./budget.ts";
import type { Valuation } from "./model/formula.ts";
import { systemOf } from "./model/system.ts";
import { Task } from "./model/task.ts";
import { Relaxation } from "./plan/relaxation.ts";
import { eventGoal, findPlan, type Goal, type Plan, type SearchOptions } from "./plan/search.ts";
import { StateSpace } from "./prove/proof.ts";
import { type ReducedSystem, reduce } from "./reduce/reduce.ts";
import { relevantTo } from "./reduce/relevance.ts";
import type { Translation } from "./translate/translate.ts";

export class Analysis {
  readonly translation: Translation;
  readonly task: Task;
  readonly relaxation: Relaxation;
  readonly goal: Goal;

  constructor(translation: Translation, events: readonly string[], budget: Budget) {
    this.translation = translation;
    this.task = new Task(relevantTo(events, translation.model, budget), budget);
    this.relaxation = new Relaxation(this.task, budget);
    this.goal = eventGoal(this.task, events);
  }

  actionClassOf({ label }: { label: number }): number {
    return this.translation.labels[label]?.actionClass ?? label;
  }

  /** False proves that the goal is out of reach. True proves nothing. */
  mayReachGoal(state: Valuation, budget: Budget): boolean {
    return this.relaxation.plan(state, this.goal.operators, budget) !== undefined;
  }

  findPlan(state: Valuation, budget: Budget, options?: SearchOptions): Plan | undefined {
    return findPlan(this.task, this.relaxation, state, this.goal, budget, options);
  }

  reduce(state: Valuation, budget: Budget): ReducedSystem {
    const operators = this.relaxation.reachable(state, budget);
    return reduce(
      systemOf(this.task, state, operators, (label) => this.actionClassOf({ label }), budget),
    );
  }

  stateSpace(state: Valuation, budget: Budget): StateSpace {
    return new StateSpace(this.reduce(state, budget), budget);
  }

  actionsOf(plan: Plan): Action[] {
    return plan.flatMap(({ operator }) => this.translation.labels[operator.label]?.action ?? []);
  }
}
