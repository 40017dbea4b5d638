// Symbolic model checking: the states that can be reached, and those of them that can still win.
import type { Budget } from "../budget.ts";
import { ALL, type Diagram, Diagrams, NONE } from "../model/diagram.ts";
import { and, equals, type Formula, type Valuation, valueIn } from "../model/formula.ts";
import { PASS, WIN } from "../model/model.ts";
import type { System, Transition } from "../model/system.ts";
import type { ReducedSystem } from "../reduce/reduce.ts";
import { chooseOrder } from "./order.ts";
import { backward, forward } from "./saturation.ts";

/** The same system, in the order that suits saturation. */
function reordered(system: System, budget: Budget): System {
  const diagrams = new Diagrams([...new Set([...chooseOrder(system), system.phase])], budget);
  system.diagrams.budget = budget;
  const copy = system.diagrams.folding(NONE, ALL, (variable, edges) =>
    diagrams.any(
      edges.map(({ min, max, to }) => diagrams.and(to, diagrams.range({ variable, min, max }))),
    ),
  );
  const transitions = system.transitions.map((each) => ({ ...each, guard: copy(each.guard) }));
  return { ...system, diagrams, transitions };
}

export class StateSpace {
  readonly #system: System;
  readonly #reduced: ReducedSystem;
  readonly #reachable: Diagram;
  #winnable: Diagram | undefined;

  /** Finds every state that can be reached. */
  constructor(reduced: ReducedSystem, budget: Budget) {
    this.#reduced = reduced;
    this.#system = reordered(reduced.system, budget);
    const { diagrams, transitions, start } = this.#system;
    const first = diagrams.order
      .toReversed()
      .map((each) => diagrams.equals(each, valueIn(start, each)));
    this.#reachable = forward(diagrams, transitions, diagrams.all(first));
  }

  /** From now on its work is charged to `budget`. */
  using(budget: Budget): this {
    this.#system.diagrams.budget = budget;
    return this;
  }

  #statesBefore(event: string): Diagram {
    const { diagrams, transitions } = this.#system;
    const guards = transitions.flatMap(({ guard, events }) =>
      events.includes(event) ? guard : [],
    );
    return diagrams.and(this.#reachable, diagrams.any(guards));
  }

  canHappen(event: string): boolean {
    return this.#statesBefore(event) !== NONE;
  }

  #winnableStates(): Diagram {
    const { diagrams, transitions } = this.#system;
    this.#winnable ??= backward(diagrams, transitions, this.#statesBefore(WIN), this.#reachable);
    return this.#winnable;
  }

  /**
   * Each class of actions that can lead from a winnable state to a soft-lock, with a witness: the
   * facts in which one such state differs from the start. A state in which passing a turn is fatal
   * counts only against passing, since nearly every other action is fatal there too.
   */
  fatalActions(): Map<number, Formula> {
    const { diagrams, transitions, phase } = this.#system;
    const winnable = this.#winnableStates();
    const unwinnable = diagrams.minus(this.#reachable, winnable);
    const rules = transitions.filter(({ label }) => label < 0);
    const softLocked = backward(
      diagrams,
      rules,
      diagrams.and(unwinnable, diagrams.equals(phase, 0)),
      unwinnable,
    );
    if (softLocked === NONE) return new Map();

    const fatalStates = ({ guard, effects }: Transition) =>
      effects.length === 0
        ? NONE
        : diagrams.and(diagrams.and(guard, diagrams.preimage(softLocked, effects)), winnable);
    const isPass = ({ events }: Transition) => events.includes(PASS);
    const passingIsFatal = diagrams.any(transitions.filter(isPass).map(fatalStates));
    const fatal = new Map<number, Diagram>();
    for (const transition of transitions) {
      if (transition.label < 0) continue;
      const states = diagrams.minus(
        fatalStates(transition),
        isPass(transition) ? NONE : passingIsFatal,
      );
      if (states !== NONE)
        fatal.set(transition.label, diagrams.or(states, fatal.get(transition.label) ?? NONE));
    }
    const nearest = this.#nearestToStart();
    return new Map([...fatal].map(([label, states]) => [label, and(...nearest(states).facts)]));
  }

  #nearestToStart() {
    const { diagrams, start } = this.#system;
    const [none, all] = [Infinity, 0].map((count) => ({ count, facts: [] as Formula[] }));
    return diagrams.folding(
      none as NonNullable<typeof none>,
      all as NonNullable<typeof all>,
      (variable, edges) => {
        const first = valueIn(start, variable);
        const choices = edges.map(({ min, max, to }) => {
          const value = Math.min(Math.max(first, min), max);
          return value === first
            ? to
            : { count: to.count + 1, facts: [equals(variable, value), ...to.facts] };
        });
        return choices.reduce((best, choice) => (choice.count < best.count ? choice : best));
      },
    );
  }

  /**
   * For a state of the task that can be reached. It is quick once `fatalActions` has been called.
   */
  canWin(state: Valuation): boolean {
    return this.#system.diagrams.intersects(
      this.#winnableStates(),
      this.#reduced.representatives(state),
    );
  }
}
