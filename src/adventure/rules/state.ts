// Everything that changes in a game.
import { Inventory } from "../inventory.ts";
import type { Item } from "../item.ts";
import type { Exit, Room } from "../room.ts";
import type { Award, Outcome } from "./script.ts";
import { perWorld, type World } from "./world.ts";

/** Where an item is. Places form a tree, as an item inside a container moves with it. */
export type Place =
  | { readonly kind: "room"; readonly room: string }
  /** Scenery or a door that is in several rooms at once. It never moves. */
  | { readonly kind: "rooms"; readonly rooms: readonly string[] }
  /** In or on another item. */
  | { readonly kind: "inside"; readonly container: string }
  | { readonly kind: "inventory" }
  | { readonly kind: "nowhere" };

/** Never changed in place. A new state shares with the old one every part that is the same. */
export interface State {
  readonly room: string;
  /** What is in hand, in the order of picking up. */
  readonly inventory: Inventory;
  /** The items of the inventory that are worn. */
  readonly worn: ReadonlySet<string>;
  /** Each item's place, in the order of `World.items`. `placeOf` reads it. */
  readonly places: readonly Place[];
  /** Item → its state, for those not in the one that they started in. `stateOf` reads it. */
  readonly itemStates: ReadonlyMap<string, string>;
  readonly flags: ReadonlySet<string>;
  /** A counter that is missing stands at 0. */
  readonly counters: ReadonlyMap<string, number>;
  /** Each running timer → the turns that it has left, which is at least 1. */
  readonly timers: ReadonlyMap<string, number>;
  /** The `once` outcomes that have been carried out. */
  readonly spent: ReadonlySet<Outcome>;
  /** The points given so far. No condition reads them. */
  readonly awards: ReadonlySet<Award>;
  /** The exits taken so far, if the world hides destinations. No condition reads them. */
  readonly exitsTaken: ReadonlySet<Exit>;
  readonly ending: "won" | "lost" | null;
  /** Actions taken so far. */
  readonly count: number;
}

const startPlaces = perWorld(({ map, items, inventory }): readonly Place[] => {
  const places = new Map<string, Place>(inventory.map(({ name }) => [name, { kind: "inventory" }]));
  for (const { name: container, holds = [] } of items.values()) {
    for (const item of holds) places.set(item, { kind: "inside", container });
  }
  const roomsOf = new Map([...items.keys()].map((item) => [item, [] as string[]]));
  for (const room of map.rooms)
    for (const { name } of room.items) roomsOf.get(name)?.push(room.name);
  return [...roomsOf].map(([item, rooms]): Place => {
    const [room] = rooms;
    if (room === undefined) return places.get(item) ?? { kind: "nowhere" };
    return rooms.length === 1 ? { kind: "room", room } : { kind: "rooms", rooms };
  });
});

export function startState(world: World): State {
  const running = [...world.timers.values()].filter((timer) => timer.running);
  return {
    room: world.start,
    inventory: new Inventory(world.inventory),
    worn: new Set(world.inventory.flatMap(({ name, worn }) => (worn ? name : []))),
    places: startPlaces(world),
    itemStates: new Map(),
    flags: new Set(),
    counters: new Map(),
    timers: new Map(running.map(({ name, turns }) => [name, turns])),
    spent: new Set(),
    awards: new Set(),
    exitsTaken: new Set(),
    ending: null,
    count: 0,
  };
}

export function itemNamed(world: World, name: string): Item {
  const item = world.items.get(name);
  if (!item) throw new RangeError(`${world.title} has no item called ${name}.`);
  return item;
}

export function currentRoom(world: World, state: State): Room {
  return world.map.room(state.room);
}

/** Such as `open` or `off`. Most items have none. */
export function stateOf(world: World, state: State, item: string): string | undefined {
  return state.itemStates.get(item) ?? itemNamed(world, item).startState;
}

export function withItemState(world: World, state: State, item: string, value: string): State {
  const itemStates = new Map(state.itemStates);
  if (value === itemNamed(world, item).startState) itemStates.delete(item);
  else itemStates.set(item, value);
  return { ...state, itemStates };
}

/** Closed or locked. */
export function isShut(world: World, state: State, item: string): boolean {
  const value = stateOf(world, state, item);
  return value === "closed" || value === "locked";
}

export function isWorn(state: State, item: Item): boolean {
  return state.worn.has(item.name);
}

export function withWorn(state: State, item: Item, isOn: boolean): State {
  if (isWorn(state, item) === isOn) return state;
  const worn = new Set(state.worn);
  if (isOn) worn.add(item.name);
  else worn.delete(item.name);
  return { ...state, worn };
}

/** How many items count toward `carry`: those of the inventory that are not worn. */
export function loadOf(state: State): number {
  return state.inventory.size - state.worn.size;
}

export function scoreOf(state: State): number {
  return [...state.awards].reduce((sum, { points }) => sum + points, 0);
}
