// Greedy best-first search over errands, after LAMA (Richter and Westphal). Its failure proves nothing.
import { Budget } from "../budget.ts";
import { type Atom, holds, type Valuation } from "../model/formula.ts";
import { isAdded } from "../model/memoized.ts";
import { PASS } from "../model/model.ts";
import type { Operator, Task } from "../model/task.ts";
import { errand, follow, routesFrom } from "./errands.ts";
import { Heap } from "./heap.ts";
import type { Relaxation, RelaxedPlan } from "./relaxation.ts";
import { bytesPerState, type Goal, keyMaker, type Plan } from "./search.ts";

export interface SearchOptions {
  /** States that are known to lead nowhere. */
  readonly isDeadEnd?: (state: Valuation) => boolean;
  /** Hears of each state that looks nearer to the goal than any before it. */
  readonly onCloser?: (state: Valuation, plan: RelaxedPlan) => void;
}

interface Visit {
  readonly state: Valuation;
  /** How it was reached. */
  readonly by: Choice | undefined;
  /** The FF heuristic. */
  readonly estimate: number;
  /** The atoms of the first relaxed plan that have not yet been true. They stand in for landmarks. */
  readonly landmarks: readonly Atom[];
}

/** An errand to run from a visited state or, with no label, a reminder to queue all its errands. */
interface Choice {
  readonly from: Visit;
  readonly label: number | undefined;
  isTaken: boolean;
}

/** How many extra picks the queues of preferred errands get when a heuristic improves. */
const BOOST = 100;

const BYTES_PER_CHOICE = 200;

/**
 * The open list. It alternates between two orders, by the FF heuristic and by the landmarks left,
 * and in each between the preferred errands, which are those of the relaxed plan, and the others.
 * A choice is queued under the values of the state that it starts from: deferred evaluation.
 */
class Choices {
  count = 0;
  readonly #queues = [true, false].flatMap((isPreferred) =>
    [0, 1e6].map((weight) => ({ isPreferred, weight, heap: new Heap<Choice>(), picks: 0 })),
  );

  add(from: Visit, label: number | undefined, isPreferred: boolean, novelty = 0): void {
    const choice = { from, label, isTaken: false };
    this.count++;
    for (const queue of this.#queues) {
      if (queue.isPreferred !== isPreferred) continue;
      queue.heap.push(
        choice,
        novelty * 1e12 + from.estimate + queue.weight * from.landmarks.length,
      );
    }
  }

  boostPreferred(): void {
    for (const queue of this.#queues) queue.picks = queue.isPreferred ? -BOOST : 0;
  }

  next(): Choice | undefined {
    for (const queue of this.#queues.toSorted((a, b) => a.picks - b.picks)) {
      queue.picks++;
      for (let choice = queue.heap.pop(); choice; choice = queue.heap.pop()) {
        if (choice.isTaken) continue;
        choice.isTaken = true;
        return choice;
      }
    }
    return undefined;
  }
}

/** The errands of a relaxed plan that can be run now, nearest first. */
function preferredErrands(task: Task, state: Valuation, relaxed: RelaxedPlan, budget: Budget) {
  const operators = [...relaxed.operators];
  const actions = operators.filter(({ label }) => label >= 0);
  const routes = routesFrom(task, state, budget);
  const ranks = new Map([...routes.keys()].map((room, rank) => [room, rank]));
  const rankOf = (operator: Operator) => ranks.get(task.kindOf(operator).position) as number;
  const possible = actions.filter((operator) => {
    const route = routes.get(task.kindOf(operator).position);
    return route && holds(operator.guard, route.state);
  });
  // Passing a turn lets the plan's rules be carried out.
  const passes =
    actions.length < operators.length
      ? task.applicable(state).filter(({ events }) => events.includes(PASS))
      : [];
  return [...possible.sort((a, b) => rankOf(a) - rankOf(b)), ...passes];
}

/** Each class of action once, in the nearest room that allows it. Only the first walk is a choice. */
function allErrands(task: Task, state: Valuation, budget: Budget): Operator[] {
  const byClass = new Map<number, Operator>();
  for (const route of routesFrom(task, state, budget).values()) {
    const operators = task.applicable(route.state);
    budget.spend(operators.length / 2);
    for (const operator of operators) {
      const { actionClass } = task.kindOf(operator);
      const isOnlyWalk = route.parent && task.walks.has(operator) && operator.effects.length === 1;
      if (!isOnlyWalk && !byClass.has(actionClass)) byClass.set(actionClass, operator);
    }
  }
  return [...byClass.values()];
}

export function findPlan(
  task: Task,
  relaxation: Relaxation,
  start: Valuation,
  goal: Goal,
  budget: Budget,
  { isDeadEnd, onCloser }: SearchOptions = {},
): Plan | undefined {
  const exactKey = keyMaker(task.fluents);
  const roughKey = keyMaker(task.fluents.filter((variable) => !task.timers.includes(variable)));
  const [seen, visited, facts] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const choices = new Choices();
  const best = { estimate: Infinity, landmarks: Infinity };

  function visit(state: Valuation, by?: Choice): void {
    if (!isAdded(seen, exactKey(state)) || isDeadEnd?.(state)) return;
    budget.checkMemory(seen.size * bytesPerState(task) + choices.count * BYTES_PER_CHOICE);
    const relaxed = relaxation.plan(state, goal.operators, budget);
    if (!relaxed) return;
    // A state that differs only in a timer is worth a second visit only if the estimate differs.
    if (!isAdded(visited, `${relaxed.size} ${roughKey(state)}`)) return;

    const isLandmark = ({ variable }: Atom) => variable !== task.position && !variable.tallies;
    const landmarks = (by?.from.landmarks ?? relaxed.atoms.filter(isLandmark)).filter(
      (atom) => !holds(atom, state),
    );
    if (relaxed.size < best.estimate) onCloser?.(state, relaxed);
    if (relaxed.size < best.estimate || landmarks.length < best.landmarks) choices.boostPreferred();
    best.estimate = Math.min(best.estimate, relaxed.size);
    best.landmarks = Math.min(best.landmarks, landmarks.length);

    const from = { state, by, estimate: relaxed.size, landmarks };
    for (const { label } of preferredErrands(task, state, relaxed, budget))
      choices.add(from, label, true);
    choices.add(from, undefined, false);
  }

  /** Novelty: first come the actions not yet tried at this estimate, then those with a new effect. */
  function queueAll(from: Visit): void {
    for (const operator of allErrands(task, from.state, budget)) {
      const isNew = (fact: string) => isAdded(facts, `${from.estimate} ${fact}`);
      const newEffects = operator.effects.filter(({ variable, min }) =>
        isNew(`${variable.index} ${min}`),
      );
      const isUntried = isNew(`${task.kindOf(operator).actionClass}`);
      choices.add(from, operator.label, false, isUntried ? 0 : newEffects.length > 0 ? 1 : 2);
    }
  }

  visit(start);
  for (let choice = choices.next(); choice; choice = choices.next()) {
    const { from, label } = choice;
    if (label === undefined) {
      queueAll(from);
      continue;
    }
    const turns = errand(task, from.state, label, budget) ?? [];
    if (turns.some((turn, at) => goal.isMet(turn, turns[at - 1]?.state ?? from.state))) {
      const labels: number[] = [];
      for (let each: Choice | undefined = choice; each; each = each.from.by)
        labels.push(each.label as number);
      return follow(task, start, labels.reverse(), goal, new Budget(Infinity))?.plan;
    }
    const last = turns.at(-1);
    if (last && !last.stops) visit(last.state, choice);
  }
  return undefined;
}
