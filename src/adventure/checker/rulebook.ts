// A world's clauses, indexed by what they read and write.
import { InputError } from "../../common/input-error.ts";
import type { Action } from "../rules/action.ts";
import { type State, startState } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import type { Budget } from "./budget.ts";
import { type Claim, type Fact, factsIn } from "./claims.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import { Groups } from "./groups.ts";
import { placeOf } from "./places.ts";
import { type Variable, Variables, valueIn } from "./variables.ts";

export interface Rule extends Clause {
  readonly id: number;
  readonly reads: readonly Variable[];
  readonly writes: readonly Variable[];
  /** What judging it costs, in steps of a budget. */
  readonly cost: number;
}

const FACTS_PER_STEP = 16;

export class Rulebook {
  readonly world: World;
  readonly variables = new Variables();
  readonly rules: Rule[] = [];
  /** The variables that some rule writes. */
  readonly changeable: readonly Variable[];
  /** By room; under `undefined`, the rules that can happen anywhere. */
  readonly rulesIn = new Groups<string | undefined, Rule>();
  /** The rules whose needs mention a variable, or a room. */
  readonly readers = new Groups<Variable | string, Rule>();
  readonly writers = new Groups<Variable, Rule>();
  /** For an item, the rooms that an `in` asks about. */
  readonly watchedRooms = new Groups<string, string>();
  /** The items on which some room's darkness depends. */
  readonly lamps = new Set<string>();
  readonly #start: State;
  /** The items that some rule moves. */
  readonly #movable: ReadonlySet<string>;
  readonly #placeNumbers = new Map<string, number>();
  readonly #actions = new Map<string, Action>();

  constructor(world: World, budget: Budget) {
    if (world.format > 1) throw new InputError("The checker does not read format 2 yet.");
    this.world = world;
    this.#start = startState(world);
    for (const { name } of world.map.rooms) this.numberOf(name);
    for (const name of world.items.keys()) this.variables.named("item", name);
    const clauses = clausesOf(world, budget);
    const moves = clauses.flatMap(({ effect }) => effect.move ?? []);
    this.#movable = new Set(moves.map(({ item }) => item));
    for (const clause of clauses) this.#add(clause, budget);
    this.changeable = this.variables.all.filter((each) => this.writers.get(each).length > 0);
  }

  /** Rooms count from 0 in the order of the file. */
  numberOf(place: string): number {
    const number = this.#placeNumbers.get(place) ?? this.#placeNumbers.size;
    this.#placeNumbers.set(place, number);
    return number;
  }

  /** Text that two states share exactly when they agree on `variables`. */
  keyOf(state: State, variables = this.changeable): string {
    return variables
      .map((variable) => {
        const value = valueIn(this.world, state, variable);
        return typeof value === "string" ? this.numberOf(value) : value;
      })
      .join();
  }

  #add(clause: Clause, budget: Budget): void {
    const facts = factsIn(clause.needs);
    const cost = (facts.length + 2) / FACTS_PER_STEP;
    budget.spend(cost, 200 + 16 * facts.length);
    const reads = facts.flatMap((fact) => (fact.kind === "at" ? [] : this.variables.readBy(fact)));
    const rule: Rule = {
      id: this.rules.length,
      kind: clause.kind,
      room: clause.room ?? this.#onlyRoomFor(clause.needs),
      needs: clause.needs,
      effect: clause.effect,
      action: clause.action && this.#shared(clause.action),
      reads: [...new Set(reads)],
      writes: this.variables.writtenBy(clause.effect),
      cost,
    };
    this.rules.push(rule);
    this.rulesIn.add(rule.room, rule);
    for (const variable of rule.reads) this.readers.add(variable, rule);
    for (const variable of rule.writes) this.writers.add(variable, rule);
    for (const fact of facts) this.#note(fact, rule);
  }

  #note(fact: Fact, rule: Rule): void {
    if ("room" in fact) this.readers.add(fact.room, rule);
    if (fact.kind === "in") this.watchedRooms.add(fact.item, fact.room);
    if (rule.kind === "light" && "item" in fact) this.lamps.add(fact.item);
  }

  /** Equal actions are one object, so that a set holds each once. */
  #shared(action: Action): Action {
    const text = JSON.stringify(action);
    if (!this.#actions.has(text)) this.#actions.set(text, action);
    return this.#actions.get(text) ?? action;
  }

  #onlyRoomFor(claim: Claim): string | undefined {
    if (claim.kind === "at") return claim.room;
    if (claim.kind === "all")
      return claim.conditions.map((part) => this.#onlyRoomFor(part)).find(Boolean);
    if (claim.kind !== "near" && claim.kind !== "seen" && claim.kind !== "here") return undefined;
    return this.#movable.has(claim.item) ? undefined : placeOf(this.world, this.#start, claim.item);
  }
}
