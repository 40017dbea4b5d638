// The places of format 1, as plain strings: a room's name, `inventory` or `nowhere`.
import * as rules from "../rules/places.ts";
import type { State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";

export const NOWHERE = "nowhere";
export const INVENTORY = "inventory";
export const HERE = "here";

export function placeOf(world: World, state: State, item: string): string {
  const place = rules.placeOf(world, state, item);
  return place.kind === "room" ? place.room : place.kind;
}

export function withItemAt(world: World, state: State, item: string, place: string): State {
  const isRoom = place !== INVENTORY && place !== NOWHERE;
  const to: rules.Destination = isRoom ? { kind: "room", room: place } : { kind: place };
  return rules.withItemAt(world, state, item, to);
}

export function withItemsAt(
  world: World,
  state: State,
  places: readonly (readonly [item: string, place: string])[],
): State {
  return places.reduce((now, [item, place]) => withItemAt(world, now, item, place), state);
}
