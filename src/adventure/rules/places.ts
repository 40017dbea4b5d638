// Where items are, and moving them.
import type { Item } from "../item.ts";
import { perWorld } from "./per-world.ts";
import { isShut, itemNamed, type Place, type State } from "./state.ts";
import type { World } from "./world.ts";

/** Where an item can be moved to. `here` is the player's room. */
export type Destination = Exclude<Place, { kind: "rooms" }> | { readonly kind: "here" };

export const IN_HAND = { kind: "inventory" } as const;
export const NOWHERE = { kind: "nowhere" } as const;

/** The items that start in a room or in a container. */
const startPlaces = perWorld(({ map, items }) => {
  const places = new Map<string, Place>();
  for (const [item, rooms] of roomsByItem(map.rooms)) {
    const [room, other] = rooms;
    places.set(item, room && !other ? { kind: "room", room } : { kind: "rooms", rooms });
  }
  for (const { name: container, holds = [] } of items.values()) {
    for (const item of holds) places.set(item, { kind: "inside", container });
  }
  return places;
});

function roomsByItem(rooms: World["map"]["rooms"]): Map<string, string[]> {
  const table = new Map<string, string[]>();
  for (const room of rooms) {
    for (const { name } of room.items) {
      const list = table.get(name) ?? [];
      list.push(room.name);
      table.set(name, list);
    }
  }
  return table;
}

export function placeOf(world: World, state: State, item: string): Place {
  if (state.inventory.has(item)) return IN_HAND;
  return state.moved.get(item) ?? startPlaces(world).get(item) ?? NOWHERE;
}

/** The place of the outermost thing that holds the item, or else its own. */
export function outermostPlace(world: World, state: State, item: string): Place {
  const place = placeOf(world, state, item);
  return place.kind === "inside" ? outermostPlace(world, state, place.container) : place;
}

/** The outermost thing that holds the item, or the item itself; nothing if it is shut away. */
export function exposedBy(world: World, state: State, item: string): string | undefined {
  const place = placeOf(world, state, item);
  if (place.kind !== "inside") return item;
  if (isShut(world, state, place.container)) return undefined;
  return exposedBy(world, state, place.container);
}

/** Whether something at `place` lies directly in `room`. */
export function isInRoom(place: Place, room: string): boolean {
  switch (place.kind) {
    case "room":
      return place.room === room;
    case "rooms":
      return place.rooms.includes(room);
    case "inside":
    case "inventory":
    case "nowhere":
      return false;
  }
}

export function isInside(place: Place, container: string): boolean {
  return place.kind === "inside" && place.container === container;
}

function isSamePlace(place: Place, other: Exclude<Destination, { kind: "here" }>): boolean {
  switch (other.kind) {
    case "room":
      return isInRoom(place, other.room);
    case "inside":
      return isInside(place, other.container);
    case "inventory":
    case "nowhere":
      return place.kind === other.kind;
  }
}

export function withItemAt(world: World, state: State, name: string, to: Destination): State {
  const place = to.kind === "here" ? ({ kind: "room", room: state.room } as const) : to;
  if (isSamePlace(placeOf(world, state, name), place)) return state;
  const item = itemNamed(world, name);
  const isTaken = place.kind === "inventory";
  const inventory = isTaken ? state.inventory.with(item) : state.inventory.without(item);
  const moved = new Map(state.moved);
  if (isTaken || isSamePlace(startPlaces(world).get(name) ?? NOWHERE, place)) moved.delete(name);
  else moved.set(name, place);
  return { ...state, inventory, moved };
}

const ranks = perWorld(({ items }) => new Map([...items.values()].map((item, at) => [item, at])));

/** Sorts into the world's one fixed order. */
export function inOrder(world: World, items: Item[]): Item[] {
  const rank = ranks(world);
  return items.sort((a, b) => (rank.get(a) ?? 0) - (rank.get(b) ?? 0));
}

/** Those of `started` that have not left, and those that have been moved to such a place. */
function itemsAt(
  world: World,
  state: State,
  started: readonly Item[],
  isThere: (place: Place) => boolean,
): Item[] {
  const items = started.filter(({ name }) => !state.moved.has(name) && !state.inventory.has(name));
  for (const [name, place] of state.moved) if (isThere(place)) items.push(itemNamed(world, name));
  return inOrder(world, items);
}

/** What lies directly in the player's room, seen or not, in order. */
export function itemsInRoom(world: World, state: State): Item[] {
  const { items } = world.map.room(state.room);
  return itemsAt(world, state, items, (place) => isInRoom(place, state.room));
}

/** What is directly in or on an item, shut or not, in order. */
export function contentsOf(world: World, state: State, { name, holds }: Item): Item[] {
  if (!holds) return [];
  const started = holds.map((each) => itemNamed(world, each));
  return itemsAt(world, state, started, (place) => isInside(place, name));
}
