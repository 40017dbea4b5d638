// The parts of a state that can differ, apart from the player's room.

import type { Outcome } from "../rules/script.ts";
import type { State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import type { Fact } from "./claims.ts";
import { placeOf } from "./places.ts";

/** An item's place, a flag, a counter, or whether a `once` outcome is spent. */
export type Variable = { readonly id: number } & (
  | { readonly kind: "item" | "flag" | "counter"; readonly name: string }
  | { readonly kind: "once"; readonly outcome: Outcome }
);

/** Numbers a world's variables as they are first asked for. */
export class Variables {
  readonly all: Variable[] = [];
  readonly #named = {
    item: new Map<string, Variable>(),
    flag: new Map<string, Variable>(),
    counter: new Map<string, Variable>(),
  };
  readonly #once = new Map<Outcome, Variable>();

  named(kind: "item" | "flag" | "counter", name: string): Variable {
    const known = this.#named[kind];
    return known.get(name) ?? this.#add(known, name, { id: this.all.length, kind, name });
  }

  once(outcome: Outcome): Variable {
    const known = this.#once;
    return (
      known.get(outcome) ??
      this.#add(known, outcome, { id: this.all.length, kind: "once", outcome })
    );
  }

  readBy(fact: Exclude<Fact, { kind: "at" }>): Variable {
    if (fact.kind === "flag") return this.named("flag", fact.flag);
    if (fact.kind === "atLeast") return this.named("counter", fact.counter);
    if (fact.kind === "spent") return this.once(fact.outcome);
    if (!("item" in fact)) throw new Error(`The checker does not know "${fact.kind}".`);
    return this.named("item", fact.item);
  }

  writtenBy(outcome: Outcome): Variable[] {
    const { move = [], set = [], clear = [], add = [] } = outcome;
    return [
      ...(outcome.once ? [this.once(outcome)] : []),
      ...move.map(({ item }) => this.named("item", item)),
      ...[...set, ...clear].map((flag) => this.named("flag", flag)),
      ...add.map(({ counter }) => this.named("counter", counter)),
    ];
  }

  #add<Key>(known: Map<Key, Variable>, key: Key, variable: Variable): Variable {
    known.set(key, variable);
    this.all.push(variable);
    return variable;
  }
}

/** A place's name for an item, and a number for the rest. */
export function valueIn(world: World, state: State, variable: Variable): string | number {
  switch (variable.kind) {
    case "item":
      return placeOf(world, state, variable.name);
    case "flag":
      return Number(state.flags.has(variable.name));
    case "counter":
      return state.counters.get(variable.name) ?? 0;
    case "once":
      return Number(state.spent.has(variable.outcome));
  }
}
