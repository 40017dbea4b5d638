// What the built-in and standard verbs do when no outcome takes their place. By now `step` has
// made sure that the item is within reach, or in hand where the verb needs that.
import type { Item } from "../item.ts";
import type { Refusal } from "./action.ts";
import { contentsOf, IN_HAND, isInRoom, placeOf, withItemAt } from "./places.ts";
import {
  isShut,
  itemNamed,
  loadOf,
  type State,
  stateOf,
  withItemState,
  withWorn,
} from "./state.ts";
import type { Turn } from "./turn.ts";
import { STATE_VERBS } from "./verbs.ts";
import type { World } from "./world.ts";

export function take(turn: Turn, item: Item): void {
  const { world, state } = turn;
  if (item.fixed) turn.refuse(item, "fixed");
  else if (loadOf(state) >= world.carry) turn.refuse(item, "hands-full");
  else {
    const place = placeOf(world, state, item.name);
    const from = place.kind === "inside" ? itemNamed(world, place.container) : undefined;
    turn.state = withItemAt(world, state, item.name, IN_HAND);
    turn.tell({ kind: "taken", item, from });
  }
}

export function drop(turn: Turn, item: Item): void {
  turn.state = withItemAt(turn.world, turn.state, item.name, { kind: "here" });
  turn.tell({ kind: "dropped", item });
}

export function examine(turn: Turn, item: Item): void {
  turn.tell({ kind: "examined", item, state: turn.state });
}

export function wear(turn: Turn, item: Item): void {
  turn.state = withWorn(turn.state, item, true);
  turn.tell({ kind: "put-on", item });
}

export function takeOff(turn: Turn, item: Item): void {
  if (loadOf(turn.state) >= turn.world.carry) turn.refuse(item, "hands-full");
  else {
    turn.state = withWorn(turn.state, item, false);
    turn.tell({ kind: "taken-off", item });
  }
}

/** `verb` is one of `STATE_VERBS`. */
export function changeState(turn: Turn, item: Item, verb: string): void {
  const { world, state } = turn;
  const change = STATE_VERBS.get(verb);
  const now = stateOf(world, state, item.name);
  const hasKey = item.key !== undefined && state.inventory.has(item.key);
  if (!change || now !== change.from) turn.tell({ kind: "wrong-state", item, verb, now });
  else if (change.needsKey && !hasKey) turn.refuse(item, "no-key");
  else {
    turn.state = withItemState(world, state, item.name, change.to);
    turn.tell({ kind: "changed", item, verb, state: turn.state });
  }
}

/** Why the container will not take the item now, if it will not. */
function whyNotPut(world: World, state: State, item: Item, container: Item): Refusal | undefined {
  if (item === container) return "itself";
  if (!container.holds) return "not-a-container";
  if (isShut(world, state, container.name)) {
    return stateOf(world, state, container.name) === "locked" ? "locked" : "closed";
  }
  // Containers nest only in scenery that lies in a room, which keeps the tree of places shallow.
  const isFurniture =
    container.fixed && isInRoom(placeOf(world, state, container.name), state.room);
  if (item.holds && !isFurniture) return "not-accepted";
  if (container.accepts && !container.accepts.includes(item.name)) return "not-accepted";
  return contentsOf(world, state, container).length >= container.capacity ? "full" : undefined;
}

export function put(turn: Turn, item: Item, container: Item): void {
  const { world, state } = turn;
  const why = whyNotPut(world, state, item, container);
  if (why) turn.refuse(container, why);
  else {
    turn.state = withItemAt(world, state, item.name, { kind: "inside", container: container.name });
    turn.tell({ kind: "put", item, container });
  }
}
