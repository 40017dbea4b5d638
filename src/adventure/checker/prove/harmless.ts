// The move-by-move proof. A world that can be won is sound if no move is fatal, and a move is
// harmless wherever the player can go on from it to the state before (undoability; Daum and others),
// to a state that dominates that one, or to a win. This needs no state space.
//
// It takes one state that allows the move, and searches for such a way on. Regression then gives all
// the states in which that same way works, and the next state is taken from those that are left.
import type { Budget } from "../budget.ts";
import { ALL, type Diagram, forEachEdge, NONE } from "../model/diagram.ts";
import { type Valuation, type Variable, valueIn } from "../model/formula.ts";
import { indexed, isAdded } from "../model/memoized.ts";
import { assign, type NumericEffect, unchangedBy, valueAfter } from "../model/model.ts";
import { isWin, type System, settersIn, type Transition } from "../model/system.ts";
import { change, combine, variablesSetBy } from "../model/task.ts";
import { Heap } from "../plan/heap.ts";
import { Dominance, type Pair } from "./dominance.ts";
import { Invariants } from "./invariants.ts";

/** A way on from a state. `pair` compares that state, as the worse, with the one at its end. */
interface Way {
  readonly transitions: readonly Transition[];
  readonly pair: Pair;
}

// How many states the searches for one move may visit. The way back may lead through every room.
const MAX_STATES = 100;
const MAX_STATES_PER_ROOM = 4;

/** An invariant is sought on all the variables in question together, if there are only so many. */
const MAX_PATTERN = 5;

export class HarmlessMoves {
  readonly #system: System;
  readonly #position: Variable;
  readonly #invariants: Invariants;
  #statesLeft = 0;
  #dominance: Dominance | undefined;
  readonly #setting: ReturnType<typeof settersIn>;
  readonly #ofClass: (label: number) => readonly Transition[];
  readonly #possibleIn: (room: number) => readonly Transition[];

  constructor(system: System, position: Variable) {
    const { diagrams, transitions } = system;
    this.#system = system;
    this.#position = diagrams.order.includes(position) ? position : system.phase;
    this.#invariants = new Invariants(system);
    this.#setting = settersIn(system);
    this.#ofClass = indexed(transitions, ({ label }) => [label]);
    const project = diagrams.projector([this.#position]);
    this.#possibleIn = indexed(
      transitions.filter((each) => !each.stops || isWin(each)),
      ({ guard }) => {
        const rooms: number[] = [];
        const edges = diagrams.edges(project(guard), diagrams.levelOf(this.#position));
        forEachEdge(edges, (first, last, child) => {
          if (child !== NONE) for (let room = first; room <= last; room++) rooms.push(room);
        });
        return rooms;
      },
    );
  }

  /**
   * Undefined if the moves of one class are proved harmless, within `steps`. Else a state, which may be
   * unreachable, in which one of them is not.
   */
  counterexample(actionClass: number, steps: number, budget: Budget): Valuation | undefined {
    const { diagrams, start } = this.#system;
    // An ending is no soft-lock.
    const left = this.#ofClass(actionClass).filter(({ stops }) => !stops);
    const found = budget.attemptWithin(steps, (part) => {
      diagrams.budget = part;
      for (let move = left.at(-1); move; left.pop(), move = left.at(-1)) {
        const state = this.#counterexample(move);
        if (state) return state;
      }
      return undefined;
    });
    const unproved = left.at(-1);
    return found ?? (unproved && diagrams.pick(unproved.guard, start));
  }

  #counterexample(move: Transition): Valuation | undefined {
    const { diagrams, start } = this.#system;
    const changed = variablesSetBy(move).filter(({ tallies }) => !tallies);
    let left = move.guard;
    this.#statesLeft = MAX_STATES + MAX_STATES_PER_ROOM * this.#position.size;
    while (left !== NONE) {
      diagrams.budget.spend(1 + start.length / 100);
      const state = diagrams.pick(left, start);
      const invariant = this.#invariants.brokenBy(state);
      if (invariant !== undefined) {
        left = diagrams.and(left, invariant);
        continue;
      }
      // Things that change together seldom have all their values together, so that is tried first.
      if (changed.length > 1 && this.#invariants.learnToExclude(state, [changed])) continue;
      const way = this.#wayOn(state, move);
      if (way) left = diagrams.minus(left, this.#whereItWorks(way));
      else if (!this.#invariants.learnToExclude(state, this.#patterns(state, move))) return state;
    }
    return undefined;
  }

  #extended({ transitions, pair }: Way, before: Valuation, transition: Transition): Way {
    const changed = transition.effects.flatMap((effect) => {
      const { variable } = effect;
      const worse = valueIn(before, variable);
      const better = valueAfter(
        effect,
        pair.find((each) => each.variable === variable)?.better ?? worse,
      );
      return variable.tallies || better === worse ? [] : { variable, worse, better };
    });
    const kept = pair.filter(
      (each) => !transition.effects.some(({ variable }) => variable === each.variable),
    );
    return {
      transitions: [...transitions, transition],
      pair: [...kept, ...changed].sort((a, b) => a.variable.index - b.variable.index),
    };
  }

  #undoers({ pair }: Way): Transition[] {
    return pair.flatMap(({ variable, worse }) => this.#setting(variable, worse));
  }

  /** Best-first search from the state after `move`, by the number of differences from `before`. */
  #wayOn(before: Valuation, move: Transition): Way | undefined {
    const { diagrams } = this.#system;
    const first = this.#extended({ transitions: [], pair: [] }, before, move);
    const changed = variablesSetBy(move).filter((each) => each !== this.#position && !each.tallies);
    const queue = new Heap<Way>();
    const seen = new Set<string>();
    for (let way: Way | undefined = first; way; way = queue.pop()) {
      const key = way.pair.map(({ variable, better }) => `${variable.index} ${better}`).join();
      if (!isAdded(seen, key)) continue;
      if (way.pair.length === 0) return way;
      // Half of what is left is kept for after an invariant has ruled this state out.
      if (seen.size > this.#statesLeft--) break;
      const state = before.slice();
      for (const transition of way.transitions) change(state, transition);
      const waysOn = (transitions: readonly Transition[], from: Way) => {
        diagrams.budget.spend(5 + transitions.length / 3);
        return transitions
          .filter(({ guard }) => diagrams.contains(guard, state))
          .map((transition) => this.#extended(from, before, transition));
      };

      const back = waysOn(this.#undoers(way), way).find(({ pair }) => pair.length === 0);
      if (back) return back;
      if (way.pair.every(({ variable }) => changed.includes(variable))) {
        const pair = changed.map((variable) => ({
          variable,
          worse: valueIn(before, variable),
          better: valueIn(state, variable),
        }));
        this.#dominance ??= new Dominance(this.#system, this.#invariants);
        if (this.#dominance.holds(pair)) return { ...way, pair };
      }
      for (const next of waysOn(this.#possibleIn(valueIn(state, this.#position)), way)) {
        if (next.transitions.at(-1)?.stops) return next;
        queue.push(next, next.pair.length);
      }
    }
    return undefined;
  }

  /** The states from which the way can be followed, and ends with just the same differences. */
  #whereItWorks({ transitions: [move, ...rest], pair }: Way): Diagram {
    const { diagrams } = this.#system;
    let effects: readonly NumericEffect[] = move?.effects ?? [];
    let states = ALL;
    for (const transition of rest) {
      states = diagrams.and(states, diagrams.preimage(transition.guard, effects));
      effects = combine(effects, transition.effects);
    }
    if (rest.at(-1)?.stops) return states;
    const asSet = diagrams.converter();
    for (const effect of effects.filter(({ variable }) => !variable.tallies)) {
      const difference = pair.find(({ variable }) => variable === effect.variable);
      const isAsHere = unchangedBy(difference ? assign(effect.variable, difference.worse) : effect);
      states = diagrams.and(states, asSet(isAsHere));
    }
    return states;
  }

  /** The lists of variables on which an invariant might rule `state` out. */
  #patterns(state: Valuation, move: Transition): Variable[][] {
    const { diagrams } = this.#system;
    const position = this.#position;
    const way = this.#extended({ transitions: [], pair: [] }, state, move);
    const testedBy = ({ guard }: Transition, room: number) =>
      diagrams.support(diagrams.preimage(guard, [assign(position, room)]));
    const room = valueIn(state, position);
    const roomAfter = way.pair.find(({ variable }) => variable === position)?.better ?? room;
    const changed = variablesSetBy(move).filter(({ tallies }) => !tallies);
    const tested = [
      ...new Set([
        ...changed,
        ...testedBy(move, room),
        ...this.#undoers(way).flatMap((undoer) => testedBy(undoer, roomAfter)),
      ]),
    ];
    return [
      changed,
      ...tested.map((variable) => [position, variable]),
      ...(tested.length <= MAX_PATTERN ? [[position, ...tested]] : []),
      this.#invariants.withCompanions(
        changed.filter((each) => each !== position),
        position,
      ),
    ].filter(({ length }) => length > 0);
  }
}
