// Which rooms can be entered and which items can be had, under the real rules.
import { holds, isDark } from "../../rules/conditions.ts";
import { type State, startState } from "../../rules/state.ts";
import { Analysis } from "../analysis.ts";
import { Budget } from "../budget.ts";
import { type Valuation, valueIn, variablesIn } from "../model/formula.ts";
import { isAssignment, type NumericEffect, WIN } from "../model/model.ts";
import type { Operator } from "../model/task.ts";
import { errand, routesFrom } from "../plan/errands.ts";
import { findPlan } from "../plan/planner.ts";
import { Relaxation } from "../plan/relaxation.ts";
import { eventGoal } from "../plan/search.ts";
import { entering, having } from "../translate/outcomes.ts";
import type { Translation } from "../translate/translate.ts";
import type { SoftLock } from "./report.ts";

export interface Unreached {
  readonly neverEntered: readonly string[];
  readonly neverHad: readonly string[];
  /** If not, the lists hold only what the relaxation rules out. */
  readonly isComplete: boolean;
  /** Whether every win needs something in those lists. */
  readonly rulesOutWin: boolean;
}

export type Losses = Pick<SoftLock, "lost" | "cutOff" | "stuck" | "dark">;

export class Reachability {
  readonly #real: Translation;
  readonly #rooms: readonly string[];
  readonly #items: readonly string[];
  /** Its goals are all the rooms, items and outcomes. */
  readonly #everything: Analysis;

  constructor(real: Translation, budget: Budget) {
    const { map, items } = real.encoding.world;
    this.#real = real;
    this.#rooms = map.rooms.map(({ name }) => name);
    this.#items = [...items.values()].flatMap(({ name, fixed }) => (fixed ? [] : name));
    const events = [
      ...this.#rooms.map(entering),
      ...this.#items.map(having),
      ...real.events.values(),
      WIN,
    ];
    this.#everything = new Analysis(real, events, budget);
  }

  #eventsIn(state: State): string[] {
    // The model counts an item in a carried container as had only in the rules that end a turn,
    // and those do not run once the game has ended.
    const kind = state.ending ? "inHand" : "has";
    const had = this.#items.filter((item) =>
      holds(this.#real.encoding.world, state, { kind, item }),
    );
    return [entering(state.room), ...had.map(having)];
  }

  /** The events that the relaxation does not rule out, from `state` on. */
  possibleAfter(state: State): Set<string> {
    const operators = this.#everything.relaxation.reachable(
      this.#real.encoding.encode(state),
      new Budget(Infinity),
    );
    return new Set([...this.#eventsIn(state), ...[...operators].flatMap(({ events }) => events)]);
  }

  /**
   * What is not one step from the `win`, or from a walk at its start or end, is sought by the
   * planner, and what that misses by the proof.
   */
  unreached(win: readonly number[], budget: Budget): Unreached {
    const { task, relaxation } = this.#everything;
    const start = startState(this.#real.encoding.world);
    const possible = this.possibleAfter(start);
    const events = [...this.#rooms.map(entering), ...this.#items.map(having)];
    const unseen = new Set(events.filter((event) => possible.has(event)));
    for (const event of this.#eventsIn(start)) unseen.delete(event);

    const unlimited = new Budget(Infinity);
    const states = [task.start];
    for (const label of win) {
      const turn = errand(task, states.at(-1) as Valuation, label, unlimited)?.at(-1);
      if (turn && !turn.stops) states.push(turn.state);
      for (const event of turn?.events ?? []) unseen.delete(event);
    }
    const last = states.at(-1) as Valuation;
    const routes = [task.start, last].flatMap((from) => [
      ...routesFrom(task, from, unlimited).values(),
    ]);
    for (const { state } of [...routes, ...states.map((state) => ({ state }))])
      for (const operator of task.applicable(state))
        for (const event of operator.events) unseen.delete(event);

    const planFrom = (state: Valuation) =>
      budget.attemptWithin(budget.left / 10, (part) =>
        findPlan(task, relaxation, state, eventGoal(task, [...unseen]), part),
      );
    // Going on from the last find saves opening every door again.
    for (let from = last; unseen.size > 0; ) {
      const plan = planFrom(from);
      if (!plan && from === task.start) break;
      for (const turn of plan ?? []) for (const event of turn.events) unseen.delete(event);
      const end = plan?.at(-1);
      from = end && !end.stops ? end.state : task.start;
    }
    const isComplete =
      unseen.size === 0 ||
      budget.attempt(() => {
        const space = new Analysis(this.#real, [...unseen], budget).stateSpace(task.start, budget);
        for (const event of [...unseen].filter((each) => !space.canHappen(each)))
          possible.delete(event);
        return true;
      }) === true;
    const mayApply = ({ events }: Operator) => events.every((event) => possible.has(event));
    const rulesOutWin =
      win.length === 0 &&
      !new Relaxation(task, unlimited, { mayApply }).mayReach(
        task.start,
        eventGoal(task, [WIN]).operators,
        unlimited,
      );
    return {
      rulesOutWin,
      neverEntered: this.#rooms.filter((room) => !possible.has(entering(room))),
      neverHad: this.#items.filter((item) => !possible.has(having(item))),
      isComplete,
    };
  }

  /** What a move plainly loses. `win` is the analysis of winning, which tells what matters. */
  losses(win: Analysis, before: State, after: State): Losses {
    const { encoding } = win.translation;
    const [earlier, later] = [this.possibleAfter(before), this.possibleAfter(after)];
    const isGone = (event: string) => earlier.has(event) && !later.has(event);
    const [old, now] = [encoding.encode(before), encoding.encode(after)];
    const unlimited = new Budget(Infinity);

    const plan = win.relaxation.plan(old, win.goal.operators, unlimited);
    const needed = new Set([...(plan?.operators ?? [])].flatMap(({ guard }) => variablesIn(guard)));
    const missed = [...encoding.world.items.values()].flatMap((item) =>
      isGone(having(item.name)) && needed.has(encoding.place(item)) ? item.name : [],
    );
    const wasInHand = missed.filter((item) => before.inventory.has(item));

    const operators = this.#everything.relaxation.reachable(
      this.#real.encoding.encode(after),
      unlimited,
    );
    const effects = [...operators].flatMap((operator) => operator.effects);
    const stuck = encoding.variables.flatMap((variable) => {
      const [was, is] = [valueIn(old, variable), valueIn(now, variable)];
      const leadsBack = (effect: NumericEffect) =>
        effect.variable.name === variable.name &&
        (isAssignment(effect) ? effect.min === was : effect.add * (was - is) > 0);
      const isIrreversible =
        was !== is && win.task.fluents.includes(variable) && !effects.some(leadsBack);
      return isIrreversible ? (variable.subject ?? []) : [];
    });
    return {
      lost: wasInHand.length > 0 ? wasInHand : missed,
      cutOff: this.#rooms.filter((room) => isGone(entering(room))),
      stuck,
      dark: isDark(encoding.world, after),
    };
  }
}
