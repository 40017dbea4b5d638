// Seeks fatal moves near a known win: each single step aside from it, and then random detours.
import { type Random, randomInt } from "../../../common/random.ts";
import type { Analysis } from "../analysis.ts";
import type { Budget } from "../budget.ts";
import { type Valuation, type Variable, valueIn, variablesIn } from "../model/formula.ts";
import { type ModelTurn, type Operator, variablesSetBy } from "../model/task.ts";
import { routesFrom } from "../plan/errands.ts";
import { type Plan, planTo } from "../plan/search.ts";
import { shorten } from "../plan/shorten.ts";
import { deadEndGoal, type Oracle, planningOracle } from "./oracle.ts";

/** Action class → a plan whose last turn is a fatal move of that class. */
export type FatalMoves = Map<number, Plan>;

/** The classes of actions that are not known to be harmless or fatal, each with a room to try it in. */
export type Suspects = Map<number, number | undefined>;

/** A detour has up to this many moves at random, and ends with a few suspects. */
const MAX_MOVES = 24;
const AIMED_MOVES = 4;

/** The steps for showing that the game could still be won before a move. */
const STEPS_TO_CONFIRM = 50_000;

export class Detours {
  readonly #analysis: Analysis;
  readonly #win: Plan;
  readonly #oracle: Oracle;
  readonly #suspects: Suspects;
  readonly #found: FatalMoves;
  readonly #random: Random;
  /** The variables that the win changes. */
  readonly #needed: ReadonlySet<Variable>;

  /** Each suspect that proves fatal is moved to `found`. */
  constructor(
    analysis: Analysis,
    win: Plan,
    suspects: Suspects,
    found: FatalMoves,
    random: Random,
  ) {
    this.#analysis = analysis;
    this.#win = win;
    this.#oracle = planningOracle(analysis, win);
    this.#suspects = suspects;
    this.#found = found;
    this.#random = random;
    this.#needed = new Set(win.flatMap(({ operator }) => variablesSetBy(operator)));
  }

  #stateAfter(turns: number): Valuation {
    return this.#win[turns - 1]?.state ?? this.#analysis.task.start;
  }

  readonly #isSuspect = (operator: Operator) =>
    this.#suspects.has(this.#analysis.actionClassOf(operator));

  #record(turns: number, detour: Plan): void {
    const actionClass = this.#analysis.actionClassOf((detour.at(-1) as ModelTurn).operator);
    this.#suspects.delete(actionClass);
    this.#found.set(actionClass, [...this.#win.slice(0, turns), ...detour]);
  }

  /** Tries each suspect in each state of the win. */
  tryEachStep(budget: Budget): void {
    const { task } = this.#analysis;
    for (const turns of this.#win.keys()) {
      const state = this.#stateAfter(turns);
      for (const operator of task.applicable(state).filter(this.#isSuspect)) {
        const turn = task.apply(state, operator);
        if (!turn.stops && this.#oracle.isDeadEnd(turn.state, budget)) this.#record(turns, [turn]);
      }
    }
  }

  /** Tries one detour from a random state of the win. */
  tryOne(budget: Budget): void {
    const analysis = this.#analysis;
    const turns = randomInt(this.#random, 0, this.#win.length - 1);
    const start = this.#stateAfter(turns);
    const detour = this.#wander(start, budget);
    const isDeadAt = (at: number) => this.#oracle.isDeadEnd(detour[at]?.state ?? start, budget);
    if (!isDeadAt(detour.length - 1)) return;
    let [alive, dead] = [-1, detour.length - 1];
    while (dead - alive > 1) {
      const middle = (alive + dead) >> 1;
      if (isDeadAt(middle)) dead = middle;
      else alive = middle;
    }
    const { operator } = detour[dead] as ModelTurn;
    if (!this.#isSuspect(operator)) return;

    const goal = deadEndGoal(analysis, analysis.actionClassOf(operator), this.#oracle, budget);
    const way = shorten(analysis.task, start, detour.slice(0, dead + 1), goal, budget);
    const before = way.at(-2)?.state ?? start;
    if (budget.attemptWithin(STEPS_TO_CONFIRM, (part) => this.#oracle.isWinnable(before, part)))
      this.#record(turns, way);
  }

  #pick<T>(choices: readonly T[]): T | undefined {
    return choices[randomInt(this.#random, 0, choices.length - 1)];
  }

  /** Random moves, none of which puts a thing back as it was. They may include long walks. */
  #wander(start: Valuation, budget: Budget): Plan {
    const { task } = this.#analysis;
    const detour: ModelTurn[] = [];
    const facts = new Set<number>();
    const factOf = ({ index }: Variable, value: number) => value * task.variables.length + index;
    const touched = new Set<Variable>();
    const isOwn = (variable: Variable) => variable !== task.position && !variable.tallies;
    const changesAny = (variables: ReadonlySet<Variable>) => (operator: Operator) =>
      operator.effects.some(({ variable }) => isOwn(variable) && variables.has(variable));
    const isFresh = ({ effects }: Operator) =>
      !effects.some(({ variable, min }) => isOwn(variable) && facts.has(factOf(variable, min)));

    for (let left = randomInt(this.#random, 1, MAX_MOVES) + AIMED_MOVES; left > 0; left--) {
      if (left === AIMED_MOVES || this.#random() < 1 / 8) {
        const aim = left === AIMED_MOVES ? this.#pick([...this.#suspects.values()]) : undefined;
        const routes = routesFrom(task, detour.at(-1)?.state ?? start, budget, aim);
        const route = routes.get(aim ?? -1) ?? this.#pick([...routes.values()]);
        if (route) detour.push(...planTo(route));
      }
      const state = detour.at(-1)?.state ?? start;
      const possible = task.applicable(state);
      budget.spend(task.stepsPerTurn + possible.length);
      // Mistakes come in chains, such as putting the lamp in a box and then closing the box.
      const favoured = this.#pick([changesAny(touched), changesAny(this.#needed), () => true]);
      const operator = this.#choose(possible.filter(isFresh), [
        // A move that is known to be fatal would mostly hide those after it.
        (each) => !this.#found.has(this.#analysis.actionClassOf(each)) || this.#random() < 1 / 4,
        (each) => left > AIMED_MOVES || this.#isSuspect(each),
        favoured ?? (() => true),
      ]);
      const turn = operator && task.apply(state, operator);
      if (!turn || turn.stops) continue;
      detour.push(turn);
      for (const variable of variablesSetBy(operator))
        if (!task.counters.includes(variable))
          facts.add(factOf(variable, valueIn(state, variable)));
      for (const variable of variablesIn(operator.guard)) touched.add(variable);
    }
    return detour;
  }

  /** A verb first, so that `drop` and `put` do not crowd out the rest. It meets what wishes it can. */
  #choose(operators: Operator[], wishes: readonly ((operator: Operator) => boolean)[]) {
    const choices = wishes.reduce((rest, wish) => {
      const granted = rest.filter(wish);
      return granted.length > 0 ? granted : rest;
    }, operators);
    const verbOf = (operator: Operator) => this.#analysis.task.kindOf(operator).verb;
    const verb = this.#pick([...new Set(choices.map(verbOf))]);
    return this.#pick(choices.filter((operator) => verbOf(operator) === verb));
  }
}
