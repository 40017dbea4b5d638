// Tells whether a state can be won. Each test gives true only when that is proved.
import type { Analysis } from "../analysis.ts";
import type { Budget } from "../budget.ts";
import { type Valuation, valueIn } from "../model/formula.ts";
import { indexed } from "../model/memoized.ts";
import { errand, errandsOf, follow } from "../plan/errands.ts";
import type { Goal, Plan } from "../plan/search.ts";
import type { StateSpace } from "../prove/proof.ts";

export interface Oracle {
  /** If so, then it sees dead ends that the planner's own relaxation does not. */
  readonly isExact: boolean;
  isDeadEnd(state: Valuation, budget: Budget): boolean;
  isWinnable(state: Valuation, budget: Budget): boolean;
}

export function exactOracle(space: StateSpace): Oracle {
  return {
    isExact: true,
    isWinnable: (state) => space.canWin(state),
    isDeadEnd: (state) => !space.canWin(state),
  };
}

/** With no state space, the relaxation proves a state lost, and a plan proves it winnable. */
export function planningOracle(analysis: Analysis, win: Plan): Oracle {
  const { task, goal } = analysis;
  const states = [task.start, ...win.slice(0, -1).map(({ state }) => state)];
  const things = task.fluents.filter(
    (each) => each !== task.position && !task.counters.includes(each),
  );
  const differences = (a: Valuation, b: Valuation) =>
    things.filter((each) => valueIn(a, each) !== valueIn(b, each));
  const settersOf = indexed(task.operators, ({ effects }) =>
    effects.map(({ variable, min }) => `${variable.index} ${min}`),
  );

  /** Where the player is after putting back as they are in `like` the things that one errand can. */
  function tidied(from: Valuation, like: Valuation, budget: Budget): Valuation {
    return differences(from, like).reduce((state, variable) => {
      for (const { label } of settersOf(`${variable.index} ${valueIn(like, variable)}`)) {
        const last = errand(task, state, label, budget)?.at(-1);
        if (last && !last.stops) return last.state;
      }
      return state;
    }, from);
  }

  return {
    isExact: false,
    isDeadEnd: (state, budget) => !analysis.mayReachGoal(state, budget),
    // Rejoining the known win at its most similar state is far quicker to try than a search.
    isWinnable(state, budget) {
      const distances = states.map((each) => differences(each, state).length);
      const nearest = distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
      const tidy = tidied(state, states[nearest] as Valuation, budget);
      return Boolean(
        follow(task, tidy, errandsOf(task, win.slice(nearest)), goal, budget) ??
          follow(task, tidy, errandsOf(task, win), goal, budget) ??
          analysis.findPlan(state, budget),
      );
    },
  };
}

/**
 * The goal of taking an action of one class into a dead end. That is a fatal move only if the state
 * before it can be won, which is slow to tell, and so is left until a plan is found.
 */
export function deadEndGoal(
  analysis: Analysis,
  actionClass: number,
  { isDeadEnd }: Oracle,
  budget: Budget,
): Goal {
  const operators = new Set(analysis.operatorsOfClass(actionClass));
  return {
    operators,
    isMet: ({ operator, state, stops }, before) =>
      operators.has(operator) && !stops && isDeadEnd(state, budget) && !isDeadEnd(before, budget),
  };
}
