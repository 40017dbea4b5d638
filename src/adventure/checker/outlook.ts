// All that may yet come true from a state, if nothing that once held were ever lost.
// It errs only one way: what it rules out is impossible, and what it allows may not be.

import type { Outcome } from "../rules/script.ts";
import type { State } from "../rules/state.ts";
import type { Budget } from "./budget.ts";
import { type Knowledge, may } from "./claims.ts";
import { Groups } from "./groups.ts";
import { HERE, INVENTORY } from "./places.ts";
import type { Rule, Rulebook } from "./rulebook.ts";
import { type Variable, valueIn } from "./variables.ts";

// What an item may come to be.
const CARRIED = 1;
const MET = 2;
const SEEN = 4;
const MOVED = 8;
const IN_ANY_ROOM = 16;

const VARIABLES_PER_STEP = 8;

interface Suppositions {
  /** Places where items may be to begin with, besides those in the state. */
  readonly otherPlaces?: ReadonlyMap<string, readonly string[]>;
  /** Rules that are never set off. */
  readonly withheld?: ReadonlySet<Rule>;
}

export class Outlook {
  /** The rooms that the player may enter. */
  readonly rooms = new Set<string>();
  canWin = false;

  readonly #book: Rulebook;
  readonly #lit = new Set<string>();
  readonly #lying = new Groups<string, Variable>();
  readonly #places: string[][] = [];
  readonly #prospects: number[] = [];
  /** The range of each counter, and of each flag and `once` as 0 or 1. */
  readonly #lowest: number[] = [];
  readonly #highest: number[] = [];
  readonly #possible: Uint8Array;
  readonly #toJudge: (readonly Rule[])[] = [];

  constructor(
    book: Rulebook,
    state: State,
    budget: Budget,
    { otherPlaces, withheld }: Suppositions = {},
  ) {
    this.#book = book;
    this.#possible = new Uint8Array(book.rules.length);
    for (const variable of book.variables.all) this.#begin(variable, state);
    for (const [item, places] of otherPlaces ?? []) {
      for (const place of places) this.#put(this.#item(item), place);
    }
    this.#reach(state.room);
    this.#toJudge.push(book.rulesIn.get(undefined));

    let cost = book.variables.all.length / VARIABLES_PER_STEP;
    for (const rules of this.#toJudge) {
      for (const rule of rules) if (!withheld?.has(rule)) cost += this.#judge(rule);
      budget.spend(cost);
      cost = 0;
    }
  }

  allows(rule: Rule): boolean {
    return this.#possible[rule.id] === 1;
  }

  canCarry(item: string): boolean {
    return this.#can(this.#item(item), CARRIED);
  }

  /** 0 for a variable that can never change. It never grows in the course of a game. */
  leeway(variable: Variable): number {
    if (variable.kind !== "item") {
      return (this.#highest[variable.id] ?? 0) - (this.#lowest[variable.id] ?? 0);
    }
    return this.#can(variable, MOVED) ? 1 + Number(this.#can(variable, CARRIED)) : 0;
  }

  readonly knowledge: Knowledge = (fact, wanted, room) => {
    if (fact.kind === "at") {
      if (room !== undefined) return (fact.room === room) === wanted;
      return !wanted || this.rooms.has(fact.room);
    }
    const variable = this.#book.variables.readBy(fact);
    if (!("item" in fact)) {
      const least = fact.kind === "atLeast" ? fact.amount : 1;
      return wanted
        ? (this.#highest[variable.id] ?? 0) >= least
        : (this.#lowest[variable.id] ?? 0) < least;
    }
    if (fact.kind === "seen" || fact.kind === "near") {
      if (!wanted || (fact.kind === "near" && this.#can(variable, CARRIED))) return true;
      if (room === undefined) return this.#can(variable, SEEN);
      return this.#lit.has(room) && this.#canBeAt(variable, room);
    }
    const place = fact.kind === "in" ? fact.room : fact.kind === "has" ? INVENTORY : room;
    if (place === undefined) return !wanted || this.#can(variable, MET);
    const canBeThere = this.#canBeAt(variable, place);
    return wanted ? canBeThere : !canBeThere || this.#can(variable, MOVED);
  };

  #item(name: string): Variable {
    return this.#book.variables.named("item", name);
  }

  #can({ id }: Variable, prospect: number): boolean {
    return ((this.#prospects[id] ?? 0) & prospect) !== 0;
  }

  #canBeAt(item: Variable, place: string): boolean {
    if (this.#can(item, IN_ANY_ROOM) && this.rooms.has(place)) return true;
    return this.#places[item.id]?.includes(place) ?? false;
  }

  #begin(variable: Variable, state: State): void {
    const value = valueIn(this.#book.world, state, variable);
    const isPlace = typeof value === "string";
    this.#places.push(isPlace ? [value] : []);
    this.#prospects.push(value === INVENTORY ? CARRIED : 0);
    this.#lowest.push(isPlace ? 0 : value);
    this.#highest.push(isPlace ? 0 : value);
    if (isPlace) this.#lying.add(value, variable);
  }

  /** Gives what it cost. */
  #judge(rule: Rule): number {
    if (this.allows(rule) || (rule.room !== undefined && !this.rooms.has(rule.room))) return 0;
    if (may(rule.needs, true, this.knowledge, rule.room)) {
      this.#possible[rule.id] = 1;
      if (rule.kind === "light" && rule.room !== undefined) this.#light(rule.room);
      else this.#carryOut(rule.effect, rule.room);
    }
    return rule.cost;
  }

  #carryOut(effect: Outcome, room: string | undefined): void {
    const { variables, world } = this.#book;
    if (effect.once) this.#stretch(variables.once(effect), 1);
    for (const { item, to } of effect.move ?? []) {
      const place = to === HERE ? room : to;
      if (place !== undefined) this.#put(this.#item(item), place);
      else this.#promise(this.#item(item), IN_ANY_ROOM | MET | SEEN | MOVED);
    }
    for (const flag of effect.set ?? []) this.#stretch(variables.named("flag", flag), 1);
    for (const flag of effect.clear ?? []) this.#stretch(variables.named("flag", flag), 0);
    for (const { counter, amount } of effect.add ?? []) {
      const end = amount > 0 ? (world.counters.get(counter) ?? 0) : 0;
      this.#stretch(variables.named("counter", counter), end);
    }
    if (effect.win !== undefined) this.canWin = true;
    else if (effect.go !== undefined && effect.lose === undefined) this.#reach(effect.go);
  }

  #stretch(variable: Variable, value: number): void {
    if (value > (this.#highest[variable.id] ?? 0)) this.#highest[variable.id] = value;
    else if (value < (this.#lowest[variable.id] ?? 0)) this.#lowest[variable.id] = value;
    else return;
    this.#toJudge.push(this.#book.readers.get(variable));
  }

  #put(item: Variable, place: string): void {
    const places = this.#places[item.id] ?? [];
    if (places.includes(place)) return;
    places.push(place);
    this.#lying.add(place, item);
    const met = (this.rooms.has(place) ? MET : 0) | (this.#lit.has(place) ? SEEN : 0);
    this.#promise(item, MOVED | (place === INVENTORY ? CARRIED : met));
  }

  #promise(item: Variable, prospects: number): void {
    this.#prospects[item.id] = (this.#prospects[item.id] ?? 0) | prospects;
    this.#toJudge.push(this.#book.readers.get(item));
  }

  #reach(room: string): void {
    if (this.rooms.has(room)) return;
    this.rooms.add(room);
    this.#toJudge.push(this.#book.readers.get(room));
    if (!this.#book.world.map.room(room).dark) {
      this.#light(room);
      return;
    }
    this.#toJudge.push(this.#book.rulesIn.get(room));
    for (const item of this.#lying.get(room)) this.#promise(item, MET);
  }

  #light(room: string): void {
    this.#lit.add(room);
    this.#toJudge.push(this.#book.rulesIn.get(room));
    for (const item of this.#lying.get(room)) this.#promise(item, MET | SEEN);
  }
}
