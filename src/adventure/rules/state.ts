// Everything that changes in a game, and the questions that the rules ask of it.
import { Inventory } from "../inventory.ts";
import type { Item } from "../item.ts";
import type { Exit, Room } from "../room.ts";
import { perWorld } from "./per-world.ts";
import type { Condition, Outcome } from "./script.ts";
import type { World } from "./world.ts";

export const NOWHERE = "nowhere";
export const INVENTORY = "inventory";
export const HERE = "here";

/** Never changed in place. A new state shares with the old one every part that is the same. */
export interface State {
  readonly room: string;
  readonly inventory: Inventory;
  /** Item → its room or `nowhere`, for those neither carried nor where they started. */
  readonly moved: ReadonlyMap<string, string>;
  readonly flags: ReadonlySet<string>;
  /** A counter that is missing stands at 0. */
  readonly counters: ReadonlyMap<string, number>;
  /** The `once` outcomes that have been carried out. */
  readonly spent: ReadonlySet<Outcome>;
  readonly ending: "won" | "lost" | null;
  /** Actions taken so far. */
  readonly count: number;
}

export function startState(world: World): State {
  return {
    room: world.start,
    inventory: new Inventory(world.inventory),
    moved: new Map(),
    flags: new Set(),
    counters: new Map(),
    spent: new Set(),
    ending: null,
    count: 0,
  };
}

const startRooms = perWorld(
  ({ map }) =>
    new Map(map.rooms.flatMap((room) => room.items.map(({ name }) => [name, room.name]))),
);

const ranks = perWorld(({ items }) => new Map([...items.values()].map((item, at) => [item, at])));

/** Sorts into the world's one fixed order. */
function inOrder(world: World, items: Item[]): Item[] {
  const rank = ranks(world);
  return items.sort((a, b) => (rank.get(a) ?? 0) - (rank.get(b) ?? 0));
}

export function itemNamed(world: World, name: string): Item {
  const item = world.items.get(name);
  if (!item) throw new RangeError(`${world.title} has no item called ${name}.`);
  return item;
}

export function currentRoom(world: World, state: State): Room {
  return world.map.room(state.room);
}

/** A room's name, `inventory` or `nowhere`. */
export function placeOf(world: World, state: State, item: string): string {
  if (state.inventory.has(item)) return INVENTORY;
  return state.moved.get(item) ?? startRooms(world).get(item) ?? NOWHERE;
}

/** `place` is a room's name, `inventory` or `nowhere`. */
export function withItemAt(world: World, state: State, name: string, place: string): State {
  return withItemsAt(world, state, [[name, place]]);
}

/** As `withItemAt` for each of some different items, but with one copy of `moved` for them all. */
export function withItemsAt(
  world: World,
  state: State,
  places: readonly (readonly [name: string, place: string])[],
): State {
  const changes = places.filter(([name, place]) => placeOf(world, state, name) !== place);
  if (changes.length === 0) return state;
  const moved = new Map(state.moved);
  let { inventory } = state;
  for (const [name, place] of changes) {
    const item = itemNamed(world, name);
    inventory = place === INVENTORY ? inventory.with(item) : inventory.without(item);
    const goesWithoutSaying = place === (startRooms(world).get(name) ?? NOWHERE);
    if (place === INVENTORY || goesWithoutSaying) moved.delete(name);
    else moved.set(name, place);
  }
  return { ...state, inventory, moved };
}

/** A missing condition always holds. */
export function holds(world: World, state: State, condition: Condition | undefined): boolean {
  switch (condition?.kind) {
    case undefined:
      return true;
    case "at":
      return state.room === condition.room;
    case "has":
      return state.inventory.has(condition.item);
    case "here":
      return placeOf(world, state, condition.item) === state.room;
    case "in":
      return placeOf(world, state, condition.item) === condition.room;
    case "flag":
      return state.flags.has(condition.flag);
    case "atLeast":
      return (state.counters.get(condition.counter) ?? 0) >= condition.amount;
    case "not":
      return !holds(world, state, condition.condition);
    case "all":
      return condition.conditions.every((each) => holds(world, state, each));
    case "any":
      return condition.conditions.some((each) => holds(world, state, each));
  }
}

export function isDark(world: World, state: State): boolean {
  const { dark } = currentRoom(world, state);
  return dark !== undefined && holds(world, state, dark);
}

export function isOpen(world: World, state: State, exit: Exit): boolean {
  return exit.to !== undefined && holds(world, state, exit.if);
}

/** What lies in the player's room, scenery included, in order. Nothing, in the dark. */
export function itemsInSight(world: World, state: State): Item[] {
  if (isDark(world, state)) return [];
  const items = currentRoom(world, state).items.filter(
    ({ name }) => !state.moved.has(name) && !state.inventory.has(name),
  );
  for (const [name, place] of state.moved) {
    if (place === state.room) items.push(itemNamed(world, name));
  }
  return inOrder(world, items);
}

/** What is carried or in sight, in order. */
export function itemsInReach(world: World, state: State): Item[] {
  return inOrder(world, [...state.inventory.items, ...itemsInSight(world, state)]);
}

export function isInReach(world: World, state: State, item: string): boolean {
  const place = placeOf(world, state, item);
  return place === INVENTORY || (place === state.room && !isDark(world, state));
}

/** An item's own verbs work while it is carried, or is scenery within reach. */
export function isUsable(world: World, state: State, item: Item): boolean {
  return item.fixed ? isInReach(world, state, item.name) : state.inventory.has(item.name);
}
