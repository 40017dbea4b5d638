// The variables that stand for a game's state. Each is made when it is first asked for.
import type { Item } from "../../item.ts";
import { type Effect, effectsOf } from "../../rules/effects.ts";
import { allOutcomes } from "../../rules/outcomes.ts";
import { IN_HAND, NOWHERE, placeOf, withItemAt } from "../../rules/places.ts";
import type { Outcome, Timer } from "../../rules/script.ts";
import {
  isWorn,
  itemNamed,
  type Place,
  type State,
  startState,
  stateOf,
  withItemState,
  withWorn,
} from "../../rules/state.ts";
import type { World } from "../../rules/world.ts";
import {
  equals,
  FALSE,
  type Formula,
  type Valuation,
  type Variable,
  valueIn,
} from "../model/formula.ts";
import { memoized } from "../model/memoized.ts";
import { inertItems } from "./inert.ts";

/** To the model, being worn is a place, apart from the hand that `carry` limits. */
export const WORN = { kind: "worn" } as const;
export type ModelPlace = Place | typeof WORN;

type SinglePlace = Exclude<ModelPlace, { kind: "rooms" }>;

/** A variable, with the way to read it from a state of the game and to write it to one. */
export interface GameVariable extends Variable {
  /** The flag, counter or item whose value or state it is, if it is one of those. */
  readonly subject?: string;
  read(state: State): number;
  write?(state: State, value: number): State;
}

export const inRoom = (room: string) => ({ kind: "room", room }) as const;
export const inside = (container: string) => ({ kind: "inside", container }) as const;

function keyOf(place: ModelPlace): string {
  switch (place.kind) {
    case "room":
      return `room ${place.room}`;
    case "inside":
      return `inside ${place.container}`;
    case "rooms":
    case "inventory":
    case "worn":
    case "nowhere":
      return place.kind;
  }
}

export class Encoding {
  readonly world: World;
  /** Those with more than one value. The others are constants, which no formula mentions. */
  readonly variables: GameVariable[] = [];
  readonly room: GameVariable;
  readonly inert: ReadonlySet<Item>;
  readonly #containers: readonly Item[];
  readonly #rooms: Map<string, number>;
  readonly #made = new Map<string | Item | Outcome, GameVariable>();
  readonly #moves: Extract<Effect, { kind: "move" }>[];
  readonly #start: State;

  constructor(world: World) {
    this.world = world;
    this.#start = startState(world);
    this.inert = inertItems(world);
    this.#containers = [...world.items.values()].filter(({ holds }) => holds);
    const { rooms } = world.map;
    this.#rooms = new Map(rooms.map(({ name }, value) => [name, value]));
    this.#moves = allOutcomes(world)
      .flatMap(({ outcome }) => effectsOf(outcome))
      .filter((effect) => effect.kind === "move");
    this.room = this.#variable("room", () => ({
      name: "the player's room",
      size: rooms.length,
      read: (state) => this.roomValue(state.room),
      write: (state, value) => ({ ...state, room: rooms[value]?.name ?? state.room }),
    }));
  }

  #variable(key: string | Item | Outcome, make: () => Omit<GameVariable, "index">): GameVariable {
    let variable = this.#made.get(key);
    if (!variable) {
      variable = { ...make(), index: this.variables.length };
      if (variable.size > 1) this.variables.push(variable);
      this.#made.set(key, variable);
    }
    return variable;
  }

  encode(state: State): Valuation {
    return this.variables.map((variable) => variable.read(state));
  }

  /** A state that shows the player what `valuation` would. */
  decode(valuation: Valuation): State {
    return this.variables.reduce((state, variable) => {
      const value = valueIn(valuation, variable);
      return value === variable.read(state) ? state : (variable.write?.(state, value) ?? state);
    }, this.#start);
  }

  /** Whether more is in hand than the player could pick up. */
  isOverloaded(valuation: Valuation): boolean {
    const load = this.count(IN_HAND);
    return load.size > 1 && valueIn(valuation, load) > this.world.carry;
  }

  roomValue(room: string): number {
    return this.#rooms.get(room) ?? 0;
  }

  /** Every place that an item can come to be in. */
  placesOf(item: Item): readonly ModelPlace[] {
    return this.#domain(item).list;
  }

  /** The containers that an item can come to be directly in. */
  readonly containersOf = memoized((item: Item) =>
    this.placesOf(item).flatMap((place) =>
      place.kind === "inside" ? itemNamed(this.world, place.container) : [],
    ),
  );

  /** The rooms in which an item may be within reach. */
  readonly roomsOf = memoized(
    (item: Item): ReadonlySet<string> =>
      new Set(
        this.placesOf(item).flatMap((place) => {
          if (place.kind === "inventory" || place.kind === "worn") return [...this.#rooms.keys()];
          if (place.kind === "inside")
            return [...this.roomsOf(itemNamed(this.world, place.container))];
          if (place.kind === "nowhere") return [];
          return place.kind === "room" ? place.room : place.rooms;
        }),
      ),
  );

  /** The hand is value 0, so that "not in hand" is a single range. */
  readonly #domain = memoized((item: Item) => {
    const rooms = () => this.world.map.rooms.map(({ name }) => inRoom(name));
    const containers = this.#containers.filter((each) => canBePut(item, each));
    const staysPut = item.fixed || this.inert.has(item);
    const places: ModelPlace[] = [
      ...(item.wearable ? [IN_HAND, WORN] : []),
      ...(staysPut ? [] : [IN_HAND, ...rooms(), ...containers.map(({ name }) => inside(name))]),
      placeOf(this.world, this.#start, item.name),
      ...this.#moves
        .filter((move) => move.item === item.name)
        .flatMap(({ to }): Place[] => (to.kind === "here" ? rooms() : [to])),
    ];
    const list = [...new Map(places.map((place) => [keyOf(place), place])).values()];
    return { list, values: new Map(list.map((place, value) => [keyOf(place), value])) };
  });

  /** Undefined if the item can never be there. */
  placeValue(item: Item, place: ModelPlace): number | undefined {
    return this.#domain(item).values.get(keyOf(place));
  }

  #placeIn(state: State, item: Item): ModelPlace {
    return isWorn(state, item) ? WORN : placeOf(this.world, state, item.name);
  }

  place(item: Item): GameVariable {
    const { world } = this;
    return this.#variable(item, () => ({
      name: `where ${item.name} is`,
      size: this.placesOf(item).length,
      read: (state) => this.placeValue(item, this.#placeIn(state, item)) ?? 0,
      write: (state, value) => {
        const place = this.placesOf(item)[value] ?? NOWHERE;
        if (place.kind === "worn")
          return withWorn(withItemAt(world, state, item.name, IN_HAND), item, true);
        return place.kind === "rooms" ? state : withItemAt(world, state, item.name, place);
      },
    }));
  }

  isAt(item: Item, place: SinglePlace): Formula {
    const [first] = this.placesOf(item);
    const isThere =
      first?.kind === "rooms" && place.kind === "room" && first.rooms.includes(place.room);
    const value = isThere ? 0 : this.placeValue(item, place);
    return value === undefined ? FALSE : equals(this.place(item), value);
  }

  /** How many items are in hand or in a container. To test that would otherwise read every item. */
  count(place: Extract<Place, { kind: "inventory" | "inside" }>): GameVariable {
    const key = keyOf(place);
    return this.#variable(`count ${key}`, () => {
      const items = [...this.world.items.values()].filter(
        (item) => !this.inert.has(item) && this.placeValue(item, place) !== undefined,
      );
      return {
        name:
          place.kind === "inside" ? `the capacity of ${place.container}` : "how much is carried",
        size: items.length + 1,
        tallies: items.map((item) => this.isAt(item, place)),
        read: (state) => items.filter((item) => keyOf(this.#placeIn(state, item)) === key).length,
      };
    });
  }

  itemState({ name, states }: Item): GameVariable {
    return this.#variable(`state ${name}`, () => ({
      name: `the state of ${name}`,
      subject: name,
      size: Math.max(states.length, 1),
      read: (state) => states.indexOf(stateOf(this.world, state, name) ?? ""),
      write: (state, value) => withItemState(this.world, state, name, states[value] ?? ""),
    }));
  }

  flag(name: string): GameVariable {
    return this.#variable(`flag ${name}`, () => ({
      name: `the flag ${name}`,
      subject: name,
      size: 2,
      read: (state) => Number(state.flags.has(name)),
      write: (state) => ({ ...state, flags: new Set(state.flags).add(name) }),
    }));
  }

  counter(name: string): GameVariable {
    return this.#variable(`counter ${name}`, () => ({
      name: `the counter ${name}`,
      subject: name,
      size: (this.world.counters.get(name) ?? 0) + 1,
      read: (state) => state.counters.get(name) ?? 0,
      write: (state, value) => ({ ...state, counters: new Map(state.counters).set(name, value) }),
    }));
  }

  /**
   * The turns left, or 0 if it is stopped. Its last value means that it was started in this turn.
   */
  timer({ name, turns }: Timer, isFrozen: boolean): GameVariable {
    return this.#variable(`timer ${name}`, () => ({
      name: `the timer ${name}`,
      size: isFrozen ? 2 : turns + 2,
      read: (state) => Math.min(state.timers.get(name) ?? 0, isFrozen ? 1 : turns),
    }));
  }

  spent(outcome: Outcome): GameVariable {
    const line = this.world.lines.of(outcome);
    return this.#variable(outcome, () => ({
      name: line ? `the "once" on line ${line}` : 'a "once"',
      size: 2,
      read: (state) => Number(state.spent.has(outcome)),
      write: (state) => ({ ...state, spent: new Set(state.spent).add(outcome) }),
    }));
  }
}

/** Whether `put` could ever leave `item` in `container`. */
export function canBePut(item: Item, container: Item): boolean {
  if (!container.holds || item === container || (item.holds && !container.fixed)) return false;
  return container.accepts?.includes(item.name) ?? true;
}
