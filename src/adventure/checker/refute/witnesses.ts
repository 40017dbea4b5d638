// Guesses at where a suspect is fatal, for mistakes that take too many steps for a random detour,
// such as leaving the lamp behind a door, locking that, and dropping its key in the dark. A guess is
// a state of the win with a few things changed. It may be unreachable: the planner has to get there.
import { type Random, randomInt } from "../../../common/random.ts";
import type { Analysis } from "../analysis.ts";
import type { Budget } from "../budget.ts";
import {
  and,
  equals,
  type Formula,
  holds,
  satisfied,
  type Valuation,
  type Variable,
  valueIn,
  variablesIn,
} from "../model/formula.ts";
import { indexed, memoized } from "../model/memoized.ts";
import { type Operator, variablesSetBy } from "../model/task.ts";
import type { Plan } from "../plan/search.ts";
import type { Suspects } from "./detours.ts";

const MAX_WITNESSES = 4;

/** Action class → facts under which the relaxation has a win before such an action, but not after. */
export function guessWitnesses(
  analysis: Analysis,
  win: Plan,
  suspects: Suspects,
  random: Random,
  budget: Budget,
) {
  const { task } = analysis;
  const pick = <T>(choices: readonly T[]) => choices[randomInt(random, 0, choices.length - 1)];
  const testersOf = indexed(task.operators, ({ guard }) => variablesIn(guard));
  const writersOf = indexed(task.operators, variablesSetBy);
  const isThing = (variable: Variable) =>
    variable !== task.position && !task.counters.includes(variable);

  /** What matters to a key is what is tested with it: its door, its containers and the light. */
  const relatedTo = memoized((operator: Operator) => {
    const neighbours = variablesSetBy(operator).filter(isThing).flatMap(testersOf);
    budget.spend(neighbours.length);
    return [...new Set(neighbours.flatMap(({ guard }) => variablesIn(guard)))].filter(isThing);
  });

  function guess(operator: Operator, base: Valuation): Formula | undefined {
    const isFatalIn = (state: Valuation) => {
      const turn = holds(operator.guard, state) && task.apply(state, operator);
      return (
        turn &&
        !turn.stops &&
        !analysis.mayReachGoal(turn.state, budget) &&
        analysis.mayReachGoal(state, budget)
      );
    };
    const related = relatedTo(operator);
    budget.spend(task.stepsPerTurn + related.length);
    const changed = base.slice();
    for (const variable of related.filter(() => random() < 1 / 2)) {
      const effect = pick(writersOf(variable))?.effects.find((each) => each.variable === variable);
      if (effect) changed[variable.index] = effect.min;
    }
    let state = satisfied(operator.guard, changed);
    if (!isFatalIn(state)) return undefined;

    // Only the facts that the mistake depends on are kept.
    const facts = related.filter((variable) =>
      [base, task.start].some((other) => {
        const undone = state.with(variable.index, valueIn(other, variable));
        if (!isFatalIn(undone)) return true;
        if (other === base) state = undone;
        return false;
      }),
    );
    return and(
      operator.guard,
      ...facts.map((variable) => equals(variable, valueIn(state, variable))),
    );
  }

  const witnesses = new Map<number, Formula>();
  const choices = [...suspects].flatMap(([actionClass, room]) =>
    analysis.operatorsOfClass(actionClass).filter((each) => task.kindOf(each).position === room),
  );
  budget.attempt(() => {
    while (choices.length > 0 && witnesses.size < MAX_WITNESSES) {
      const operator = pick(choices) as Operator;
      const witness = guess(operator, pick(win.slice(0, -1))?.state ?? task.start);
      if (witness) witnesses.set(analysis.actionClassOf(operator), witness);
    }
  });
  return witnesses;
}
