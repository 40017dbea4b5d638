// What the player sees and types for a thing.
import type { Item } from "../item.ts";
import { holds } from "./conditions.ts";
import type { State } from "./state.ts";
import type { World } from "./world.ts";

/** The name that holds now. */
export function nameOf(world: World, state: State, item: Item): string {
  return item.names.find((name) => holds(world, state, name.if))?.say ?? item.displayName;
}

/** `the Fork`, but `Dr. Lee` and `The End`. An item's name may change, so it needs `theItem`. */
export function the(thing: { name: string; displayName?: string; proper?: boolean }): string {
  const { displayName: name = thing.name, proper } = thing;
  return proper || /^((the|an?|your) |(dr|mrs?|ms|st)\.? )/i.test(name) ? name : `the ${name}`;
}

export function theItem(world: World, state: State, item: Item): string {
  return the({ name: nameOf(world, state, item), proper: item.proper });
}
