// A task as an AND/OR graph of atoms, connectives and operators, for the delete relaxation.
import {
  type Atom,
  conjuncts,
  constant,
  type Formula,
  folding,
  holds,
  mayHold,
  not,
  substitute,
  type Variable,
  variablesIn,
} from "../model/formula.ts";
import { indexed, memoized } from "../model/memoized.ts";
import { isAssignment, type NumericEffect } from "../model/model.ts";
import { type Operator, type Task, variablesSetBy } from "../model/task.ts";

export interface GraphNode {
  /** An atom has parts only if it is a quota: a bound that takes several different additions. */
  parts: readonly number[];
  /** How many of its parts must be reached. An atom with no parts needs one operator. */
  readonly needs: number;
  readonly atom: Atom | undefined;
  readonly operator: Operator | undefined;
}

/** A quota has a part for each unit that is added, so a larger counter gets none. */
const MAX_QUOTA = 1000;

/** A list of numbers for each node, all in one array, which is much quicker to run through. */
function packed(lists: readonly (readonly number[])[]) {
  const starts = new Int32Array(lists.length + 1);
  for (const [at, { length }] of lists.entries()) starts[at + 1] = (starts[at] as number) + length;
  const values = new Int32Array(starts[lists.length] as number);
  for (const [at, list] of lists.entries()) values.set(list, starts[at]);
  return { starts, values };
}

function canAchieve(effect: NumericEffect, { variable, min, max }: Atom): boolean {
  if (effect.max < min || effect.min > max) return false;
  if (isAssignment(effect)) return true;
  return max === variable.size - 1
    ? effect.add > 0 || effect.min >= min
    : effect.add < 0 || effect.max <= max;
}

const effectOn = (variable: Variable, { effects }: Operator) =>
  effects.find((effect) => effect.variable === variable) as NumericEffect;

/**
 * The operators that raise a counter, in groups of which a play can apply just one, just once. Each
 * group makes one fact true that stays true and that disables it, as when a treasure is handed in.
 * Undefined if the counter can be raised in any other way.
 */
function singleUseGroups(counter: Variable, writersOf: (of: Variable) => readonly Operator[]) {
  const groups = new Map<string, Operator[]>();
  for (const operator of writersOf(counter)) {
    const { add, min } = effectOn(counter, operator);
    if (add <= 0 && min === 0) continue;
    const fact = operator.effects.find(
      (effect) =>
        isAssignment(effect) &&
        !mayHold(operator.guard, effect.variable, effect.min) &&
        writersOf(effect.variable).every((other) => {
          const { min, max } = effectOn(effect.variable, other);
          const keepsIt = min === effect.min && max === effect.min;
          return keepsIt || !mayHold(other.guard, effect.variable, effect.min);
        }),
    );
    if (!fact || min > add) return undefined;
    const key = `${fact.variable.index} ${fact.min}`;
    groups.set(key, [...(groups.get(key) ?? []), operator]);
  }
  return [...groups.values()];
}

/**
 * Makes a function that gives what a guard implies, because a rule would otherwise have undone it.
 * If a fish slips from the hand of a player with no net, then whatever needs the fish needs the net.
 */
function impliedByRules({ rules, start }: Task): (guard: Formula) => Formula[] {
  const undoings = rules.flatMap((rule, at) =>
    rule.flatMap(({ guard, effects }) => {
      const undoes = (effect: NumericEffect) =>
        isAssignment(effect) && !mayHold(guard, effect.variable, effect.min);
      const disables = (other: Operator) => other.stops || other.effects.some(undoes);
      const leavesAlone = (other: Operator) =>
        !variablesSetBy(other).some((variable) => variablesIn(guard).includes(variable));
      const undoing = effects.filter(undoes);
      // If so, then the guard is false whenever the player is to act.
      const isQuiescent =
        undoing.length > 0 &&
        !holds(guard, start) &&
        rule.every(disables) &&
        rules
          .slice(at + 1)
          .every((later) => later.every((each) => disables(each) || leavesAlone(each)));
      return isQuiescent ? undoing.map(({ variable }) => ({ variable, guard })) : [];
    }),
  );
  const undoingsOf = indexed(undoings, ({ variable }) => [variable]);
  return (guard) =>
    conjuncts(guard).flatMap((known) => {
      if (known.kind !== "range" || known.min < known.max) return [];
      const given = (atom: Atom) =>
        atom.variable === known.variable ? constant(mayHold(atom, atom.variable, known.min)) : atom;
      return undoingsOf(known.variable).map((each) => not(substitute(each.guard, given)));
    });
}

export function graphOf(task: Task, operators: readonly Operator[], extraGoal: Formula) {
  const { counters } = task;
  const implied = impliedByRules(task);
  const nodes: GraphNode[] = [];
  const add = (parts: number[], needs: number, atom?: Atom, operator?: Operator) =>
    nodes.push({ parts, needs, atom, operator }) - 1;
  /** Each variable's atoms: those of one value by that value, and the others by their bounds. */
  const atomsOf = memoized((_: Variable) => ({
    single: new Map<number | string, number>(),
    wide: new Map<number | string, number>(),
  }));
  const addAtom = (atom: Atom): number => {
    const { variable, min, max } = atom;
    const isCounter = counters.includes(variable);
    // An addition moves a counter one way, so each of its bounds is an atom of its own.
    if (isCounter && min > 0 && max < variable.size - 1) {
      return add([addAtom({ ...atom, min: 0 }), addAtom({ ...atom, max: variable.size - 1 })], 2);
    }
    const { single, wide } = atomsOf(variable);
    const [known, key] = min === max && !isCounter ? [single, min] : [wide, `${min} ${max}`];
    if (!known.has(key)) known.set(key, add([], 1, atom));
    return known.get(key) as number;
  };
  const ofConnective = folding(addAtom, (kind, parts: number[]) =>
    add(parts, kind === "and" ? parts.length : 1),
  );
  const nodeOf = (part: Formula) => (part.kind === "range" ? addAtom(part) : ofConnective(part));

  const extraGoalNode = nodeOf(extraGoal);
  const operatorNodes = new Map<Operator, number>();
  for (const operator of operators) {
    const { guard, label } = operator;
    const parts = [guard, ...(label < 0 ? [] : implied(guard))].flatMap(conjuncts).map(nodeOf);
    operatorNodes.set(operator, add(parts, parts.length, undefined, operator));
  }

  const writersOf = indexed(operators, variablesSetBy);
  for (const counter of counters.filter(({ size, tallies }) => size <= MAX_QUOTA && !tallies)) {
    const units = singleUseGroups(counter, writersOf)?.flatMap((group) => {
      const node = add(
        group.map((operator) => operatorNodes.get(operator) as number),
        1,
      );
      const most = Math.max(...group.map((operator) => effectOn(counter, operator).add));
      return Array<number>(Math.min(most, counter.size)).fill(node);
    });
    for (const node of atomsOf(counter).wide.values()) {
      const bound = nodes[node] as GraphNode;
      if (units && bound.atom?.min !== 0) bound.parts = units;
    }
  }

  const parents = nodes.map((): number[] => []);
  for (const [node, { parts }] of nodes.entries())
    for (const part of parts) parents[part]?.push(node);
  const achievements = nodes.map(({ operator }) => {
    const achieved: number[] = [];
    for (const effect of operator?.effects ?? []) {
      const { single, wide } = atomsOf(effect.variable);
      if (single.has(effect.min)) achieved.push(single.get(effect.min) as number);
      for (const node of wide.values()) {
        const { atom, parts } = nodes[node] as GraphNode;
        if (parts.length === 0 && canAchieve(effect, atom as Atom)) achieved.push(node);
      }
    }
    return achieved;
  });
  return {
    nodes,
    operatorNodes,
    extraGoal: extraGoalNode,
    parents: packed(parents),
    achievements: packed(achievements),
    needs: Int32Array.from(nodes, ({ needs }) => needs),
    atoms: nodes.flatMap(({ atom, parts }, node) =>
      atom
        ? {
            node,
            index: atom.variable.index,
            min: atom.min,
            max: atom.max,
            isQuota: parts.length > 0,
          }
        : [],
    ),
    given: nodes.flatMap(({ needs }, node) => (needs === 0 ? node : [])),
  };
}
