// Dominance (Torralba and Hoffmann): one state is at least as good as another if it can answer each
// of the other's moves, and stay at least as good. If the worse can be won, then so can the better.
import { type Diagram, NONE } from "../model/diagram.ts";
import { holds, type Valuation, type Variable } from "../model/formula.ts";
import { indexed, memoized } from "../model/memoized.ts";
import { assign, type NumericEffect, valueAfter } from "../model/model.ts";
import { effectOn, isWin, type System, settersIn, type Transition } from "../model/system.ts";
import { signature, variablesSetBy } from "../model/task.ts";
import type { Invariants } from "./invariants.ts";

/**
 * Stands for every two reachable states that have these values, and agree on all other variables.
 * Tallies are left out, as they follow from the rest.
 */
export type Pair = readonly { variable: Variable; worse: number; better: number }[];

type Side = "worse" | "better";

const MAX_PAIRS = 2000;

const differencesIn = (pair: Pair) => pair.filter(({ worse, better }) => worse !== better);

/** Every state dominates itself, so the pairs with no difference are all one. */
function keyOf(pair: Pair): string {
  if (differencesIn(pair).length === 0) return "";
  return pair.map(({ variable, worse, better }) => `${variable.index} ${worse} ${better}`).join();
}

/** The pair after a move of the worse and an answer. No answer is standing still. */
function pairAfter(pair: Pair, move: Transition, answer: Transition | undefined): Pair {
  const next = (variable: Variable, value: number, transition: Transition | undefined) => {
    const effect = transition && effectOn(variable, transition);
    return effect ? valueAfter(effect, value) : value;
  };
  return pair.map(({ variable, worse, better }) => ({
    variable,
    worse: next(variable, worse, move),
    better: next(variable, better, answer),
  }));
}

function withValues(state: Valuation, pair: Pair, side: Side): Valuation {
  const result = state.slice();
  for (const each of pair) result[each.variable.index] = each[side];
  return result;
}

export class Dominance {
  readonly #system: System;
  readonly #invariants: Invariants;
  readonly #verdicts = new Map([["", true]]);
  readonly #touching: (variable: Variable) => readonly Transition[];
  readonly #ofClass: (label: number) => readonly Transition[];
  readonly #setting: ReturnType<typeof settersIn>;
  readonly #wins: readonly Transition[];

  constructor(system: System, invariants: Invariants) {
    const { diagrams, transitions } = system;
    this.#system = system;
    this.#invariants = invariants;
    // The worse gains nothing by a move that loses.
    const moves = transitions.filter((each) => !each.stops || isWin(each));
    this.#touching = indexed(
      moves,
      (each) => new Set([...diagrams.support(each.guard), ...variablesSetBy(each)]),
    );
    this.#ofClass = indexed(moves, ({ label }) => [label]);
    this.#setting = settersIn(system);
    this.#wins = moves.filter(isWin);
  }

  /** True proves that the better state simulates the worse. False proves nothing. */
  holds(first: Pair): boolean {
    const pairs = new Map([[keyOf(first), first]]);
    const follow = (pair: Pair) => pairs.set(keyOf(pair), pair);
    for (const [key, pair] of pairs) {
      if (this.#verdicts.get(key) ?? (pairs.size < MAX_PAIRS && this.#answersAll(pair, follow)))
        continue;
      this.#verdicts.set(key, false).set(keyOf(first), false);
      return false;
    }
    for (const key of pairs.keys()) this.#verdicts.set(key, true);
    return true;
  }

  /** What turns the worse state's tallies into the better's. */
  #tallyShifts(pair: Pair): NumericEffect[] {
    const { diagrams, start } = this.#system;
    const [worse, better] = [withValues(start, pair, "worse"), withValues(start, pair, "better")];
    return diagrams.order.flatMap((variable) => {
      const count = (state: Valuation) =>
        variable.tallies?.filter((each) => holds(each, state)).length ?? 0;
      const add = count(better) - count(worse);
      return add === 0 ? [] : { kind: "effect", variable, add, min: 0, max: variable.size - 1 };
    });
  }

  /** The moves that a tally may forbid once so much is added to it. */
  readonly #hinderedBy = memoized((variable: Variable) =>
    memoized((add: number) => {
      const { diagrams } = this.#system;
      const shifted = diagrams.regression([
        { kind: "effect", variable, add, min: 0, max: variable.size - 1 },
      ]);
      return this.#touching(variable).filter(
        ({ guard }) => diagrams.minus(guard, shifted(guard)) !== NONE,
      );
    }),
  );

  /** A move that has nothing to do with the pair is its own answer, and leaves the pair as it is. */
  #answersAll(pair: Pair, follow: (next: Pair) => void): boolean {
    const { diagrams, start } = this.#system;
    const shifts = this.#tallyShifts(pair);
    const values = (side: Side) => pair.map((each) => assign(each.variable, each[side]));
    const inWorse = diagrams.regression(values("worse"));
    const inBetter = diagrams.regression([...values("better"), ...shifts]);
    const moves = new Set([
      ...pair.flatMap(({ variable }) => this.#touching(variable)),
      ...shifts.flatMap(({ variable, add }) => this.#hinderedBy(variable)(add)),
    ]);

    /** `states`, less those that known invariants rule out, until one is left that none does. */
    const reachableOf = (states: Diagram): Diagram => {
      if (states === NONE) return NONE;
      const state = withValues(diagrams.pick(states, start), pair, "worse");
      const invariant = this.#invariants.brokenBy(state);
      return invariant === undefined
        ? states
        : reachableOf(diagrams.and(states, inWorse(invariant)));
    };

    return [...moves].every((move) => {
      let unanswered = reachableOf(inWorse(move.guard));
      if (unanswered === NONE) return true;
      for (const { answer, next } of this.#answersTo(move, pair)) {
        const rest = answer ? diagrams.minus(unanswered, inBetter(answer.guard)) : NONE;
        if (rest === unanswered) continue;
        follow(next);
        unanswered = reachableOf(rest);
        if (unanswered === NONE) return true;
      }
      return false;
    });
  }

  /**
   * An answer must do to the shared variables just what the move does, or else win. Those that
   * leave the fewest differences come first.
   */
  *#answersTo(move: Transition, pair: Pair) {
    const sharedEffects = (transition: Transition | undefined) => {
      const effects = (transition?.effects ?? []).filter(
        ({ variable }) => !variable.tallies && !pair.some((each) => each.variable === variable),
      );
      return signature({ label: 0, effects, events: [], stops: transition?.stops ?? false });
    };
    if (!move.stops) {
      const catchingUp = differencesIn(pairAfter(pair, move, undefined)).flatMap(
        ({ variable, worse }) => this.#setting(variable, worse),
      );
      const wanted = sharedEffects(move);
      const answers = [...new Set([undefined, move, ...this.#ofClass(move.label), ...catchingUp])];
      this.#system.diagrams.budget.spend(answers.length);
      yield* answers
        .filter((answer) => sharedEffects(answer) === wanted)
        .map((answer) => ({ answer, next: pairAfter(pair, move, answer) }))
        .sort((a, b) => differencesIn(a.next).length - differencesIn(b.next).length);
    }
    for (const answer of this.#wins) yield { answer, next: [] };
  }
}
