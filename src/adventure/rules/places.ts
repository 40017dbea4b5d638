// Where items are, and moving them.
import type { Item } from "../item.ts";
import { isShut, itemNamed, type Place, type State, withWorn } from "./state.ts";
import { perWorld, type World } from "./world.ts";

/** Where an item can be moved to. `here` is the player's room. */
export type Destination = Exclude<Place, { kind: "rooms" }> | { readonly kind: "here" };

export const IN_HAND = { kind: "inventory" } as const;
export const NOWHERE = { kind: "nowhere" } as const;

const itemList = perWorld(({ items }) => [...items.values()]);
const indexes = perWorld(({ items }) => new Map([...items.keys()].map((name, at) => [name, at])));

export function placeOf(world: World, state: State, item: string): Place {
  const index = indexes(world).get(item);
  return (index !== undefined && state.places[index]) || NOWHERE;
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
  if (place.kind === "rooms") return place.rooms.includes(room);
  return place.kind === "room" && place.room === room;
}

export function isInside(place: Place, container: string): boolean {
  return place.kind === "inside" && place.container === container;
}

/** An item that is moved is no longer worn. */
export function withItemAt(world: World, state: State, name: string, to: Destination): State {
  const item = itemNamed(world, name);
  const place = to.kind === "here" ? ({ kind: "room", room: state.room } as const) : to;
  const isTaken = place.kind === "inventory";
  const inventory = isTaken ? state.inventory.with(item) : state.inventory.without(item);
  const places = state.places.with(indexes(world).get(name) ?? 0, place);
  return withWorn({ ...state, inventory, places }, item, false);
}

/** The items whose places pass a test, in the world's one fixed order. */
export function itemsAt(world: World, state: State, isThere: (place: Place) => boolean): Item[] {
  return itemList(world).filter((_, index) => isThere(state.places[index] ?? NOWHERE));
}

/** What is directly in or on an item, shut or not, in order. */
export function contentsOf(world: World, state: State, { name, holds }: Item): Item[] {
  return holds ? itemsAt(world, state, (place) => isInside(place, name)) : [];
}
