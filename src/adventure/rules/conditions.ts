// Whether a condition holds. Light is here too, since `dark` is a condition and is defined by
// conditions. The loader keeps `dark` out of those, so the two never recurse for ever.

import { exposedBy, isInRoom, isInside, outermostPlace, placeOf } from "./places.ts";
import type { Condition } from "./script.ts";
import { currentRoom, loadOf, type State, stateOf } from "./state.ts";
import { perWorld, type World } from "./world.ts";

/** A missing condition always holds. */
export function holds(world: World, state: State, condition: Condition | undefined): boolean {
  switch (condition?.kind) {
    case undefined:
      return true;
    case "at":
      return state.room === condition.room;
    case "has":
      return outermostPlace(world, state, condition.item).kind === "inventory";
    case "here":
      return isInRoom(outermostPlace(world, state, condition.item), state.room);
    case "in":
      return isInRoom(placeOf(world, state, condition.item), condition.room);
    case "inside":
      return isInside(placeOf(world, state, condition.item), condition.container);
    case "inHand":
      return state.inventory.has(condition.item);
    case "worn":
      return state.worn.has(condition.item);
    case "is":
      return condition.states.includes(stateOf(world, state, condition.item) ?? "");
    case "flag":
      return state.flags.has(condition.flag);
    case "atLeast":
      return (state.counters.get(condition.counter) ?? 0) >= condition.amount;
    case "carrying":
      return loadOf(state) >= condition.amount;
    case "dark":
      return isDark(world, state);
    case "running":
      return state.timers.has(condition.timer);
    case "not":
      return !holds(world, state, condition.condition);
    case "all":
      return condition.conditions.every((each) => holds(world, state, each));
    case "any":
      return condition.conditions.some((each) => holds(world, state, each));
  }
}

const lightSources = perWorld(({ items }) => [...items.values()].filter(({ light }) => light));

/** Whether the player's room has no light of its own, and no item gives light there. */
export function isDark(world: World, state: State): boolean {
  const { dark } = currentRoom(world, state);
  if (dark === undefined || !holds(world, state, dark)) return false;
  return !lightSources(world).some(({ name, light }) => {
    const outermost = exposedBy(world, state, name);
    if (outermost === undefined) return false;
    const place = placeOf(world, state, outermost);
    const isPresent = place.kind === "inventory" || isInRoom(place, state.room);
    return isPresent && holds(world, state, light);
  });
}
