// Scope: what the player can see and reach, and which exits they can take.
import type { Item } from "../item.ts";
import type { Exit } from "../room.ts";
import { holds, isDark } from "./conditions.ts";
import { contentsOf, exposedBy, isInRoom, itemsAt, placeOf } from "./places.ts";
import { currentRoom, isShut, itemNamed, type State, stateOf } from "./state.ts";
import { goesTo } from "./ways.ts";
import type { World } from "./world.ts";

/** Whether the exit can be taken now. */
export function isOpen(world: World, state: State, exit: Exit): boolean {
  if (exit.to === undefined || !holds(world, state, exit.if)) return false;
  return exit.door === undefined || stateOf(world, state, exit.door) === "open";
}

/** The way or room that the item leads to from the player's room, if any. */
export function leadsOf(world: World, state: State, { leads }: Item): string | undefined {
  const { exits } = currentRoom(world, state);
  return leads?.find((target) => exits.some((exit) => goesTo(exit, target)));
}

/** Whether each exit here that has this door is hidden, and fails its `if`. */
function isSecret(world: World, state: State, door: Item): boolean {
  const exits = currentRoom(world, state).exits.filter((exit) => exit.door === door.name);
  return exits.length > 0 && exits.every((exit) => exit.hidden && !holds(world, state, exit.if));
}

/** For an item that lies directly in the player's room. Doors and lamps can be found by touch. */
function canBeFound(world: World, state: State, item: Item, dark: boolean): boolean {
  if (item.isDoor) return !isSecret(world, state, item);
  return !dark || item.light !== undefined;
}

/** `dark` is for a caller that asks about many items, and so has worked that out once. */
export function isInReach(world: World, state: State, item: string, dark?: boolean): boolean {
  const outermost = exposedBy(world, state, item);
  if (outermost === undefined) return false;
  const place = placeOf(world, state, outermost);
  if (place.kind === "inventory") return true;
  if (!isInRoom(place, state.room)) return false;
  return canBeFound(world, state, itemNamed(world, outermost), dark ?? isDark(world, state));
}

/** What lies directly in the player's room and is within reach, scenery included, in order. */
export function itemsInSight(world: World, state: State): Item[] {
  const dark = isDark(world, state);
  const items = itemsAt(world, state, (place) => isInRoom(place, state.room));
  return items.filter((item) => canBeFound(world, state, item, dark));
}

/** What is directly in or on an item, unless it is shut. */
export function visibleContents(world: World, state: State, item: Item): Item[] {
  return item.holds && !isShut(world, state, item.name) ? contentsOf(world, state, item) : [];
}

/** What is in hand or in sight, and all that is in or on those and not shut away, in order. */
export function itemsInReach(world: World, state: State): Item[] {
  const present = itemsAt(
    world,
    state,
    (place) => place.kind === "inside" || place.kind === "inventory" || isInRoom(place, state.room),
  );
  const dark = isDark(world, state);
  return present.filter(({ name }) => isInReach(world, state, name, dark));
}

/** An item's own verbs work while it is in hand, or is scenery within reach. */
export function isUsable(world: World, state: State, item: Item): boolean {
  return item.fixed ? isInReach(world, state, item.name) : state.inventory.has(item.name);
}
