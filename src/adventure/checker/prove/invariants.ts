// Invariants: sets that hold every reachable state. Each is the reachable part of a projection of
// the system onto a few variables, and is worked out only when a proof is stuck without it.
import type { Diagram } from "../model/diagram.ts";
import { type Valuation, type Variable, valueIn } from "../model/formula.ts";
import { indexed, memoized } from "../model/memoized.ts";
import type { System, Transition } from "../model/system.ts";
import { variablesSetBy } from "../model/task.ts";
import { forward } from "./saturation.ts";

const MAX_COMPANIONS = 6;

export class Invariants {
  readonly #system: System;
  readonly #writersOf: (variable: Variable) => readonly Transition[];
  /** Those that have been of use. Together they might be large, so they are kept apart. */
  readonly #known: Diagram[];

  constructor(system: System) {
    this.#system = system;
    this.#writersOf = indexed(system.transitions, variablesSetBy);
    const tallies = system.diagrams.order.filter((variable) => variable.tallies);
    this.#known = [...system.invariants, ...tallies.map((tally) => this.#reachableIn([tally]))];
  }

  /** A known invariant which shows that `state` can't be reached. */
  brokenBy(state: Valuation): Diagram | undefined {
    return this.#known.find((each) => !this.#system.diagrams.contains(each, state));
  }

  /** Seeks such an invariant on each list of variables in turn. */
  learnToExclude(state: Valuation, patterns: readonly (readonly Variable[])[]): boolean {
    return patterns.some((pattern) => {
      const invariant = this.#reachableIn(pattern);
      return !this.#system.diagrams.contains(invariant, state) && this.#known.push(invariant);
    });
  }

  /**
   * The variables, with some of those that are changed along with them, and so on. A prize can't be
   * had twice only because the gift that buys it can't, and so on down a chain of trades.
   */
  withCompanions(variables: readonly Variable[], position: Variable): Variable[] {
    const all = new Set(variables);
    for (const variable of all)
      for (const writer of this.#writersOf(variable))
        for (const other of variablesSetBy(writer))
          if (all.size < MAX_COMPANIONS && !other.tallies && other !== position) all.add(other);
    return [...all];
  }

  #reachableIn(pattern: readonly Variable[]): Diagram {
    const { diagrams } = this.#system;
    const levels = new Set(pattern.map((variable) => diagrams.levelOf(variable)));
    return this.#reachableAt([...levels].sort((a, b) => a - b).join());
  }

  readonly #reachableAt = memoized((levels: string): Diagram => {
    const { diagrams, start } = this.#system;
    const pattern = levels.split(",").map((level) => diagrams.variableAt(Number(level)));
    const project = diagrams.projector(pattern);
    const transitions = [...new Set(pattern.flatMap(this.#writersOf))].map((each) => ({
      ...each,
      guard: project(each.guard),
      effects: each.effects.filter(({ variable }) => pattern.includes(variable)),
    }));
    const first = pattern.map((variable) => diagrams.equals(variable, valueIn(start, variable)));
    return forward(diagrams, transitions, diagrams.all(first));
  });
}
