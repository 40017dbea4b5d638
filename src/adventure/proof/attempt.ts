// Plays one action for a whole family of spreads at once, through the game's own rules.
// It plays one spread, notes which items the rules asked about, and splits off the spreads that
// would have answered differently.
import type { Action } from "../action.ts";
import { Inventory } from "../inventory.ts";
import type { Item } from "../item.ts";
import { firstThatApplies } from "../outcomes.ts";
import { step } from "../rules.ts";
import { currentRoom, INVENTORY, type State, withItemAt } from "../state.ts";
import type { World } from "../world/world.ts";
import type { Position } from "./atlas.ts";
import type { Rulebook } from "./rulebook.ts";

/** An item → the places where it may be. The first is the one that is played. */
export type Places = ReadonlyMap<string, readonly string[]>;

export const UNCONFINED: Places = new Map();

/** An action in a room of a zone, with some of the loose items confined to certain places. */
export interface Attempt {
  readonly action: Action;
  readonly room: string;
  readonly confined: Places;
}

/** Notes each item that is asked about. The rules look here first for any item's place. */
class WatchedInventory extends Inventory {
  readonly asked: Set<string>;

  constructor(items: readonly Item[], asked = new Set<string>()) {
    super(items);
    this.asked = asked;
  }

  override has(name: string): boolean {
    this.asked.add(name);
    return super.has(name);
  }

  override with(item: Item): Inventory {
    return new WatchedInventory(super.with(item).items, this.asked);
  }

  override without(item: Item): Inventory {
    return new WatchedInventory(super.without(item).items, this.asked);
  }
}

export function arranged(world: World, state: State, places: Places): State {
  let spread = state;
  for (const [item, [place = INVENTORY]] of places) spread = withItemAt(world, spread, item, place);
  return spread;
}

/** Every spread of a position. First comes all in hand or, if hands can be full, all put down. */
export class Spreads {
  readonly places: Places;
  readonly first: State;

  constructor(world: World, { state, zone, liveness }: Position) {
    const withHands = (rooms: readonly string[]) =>
      liveness.isCrowded ? [...rooms, INVENTORY] : [INVENTORY, ...rooms];
    this.places = new Map([...zone.loose].map(([item, rooms]) => [item, withHands(rooms)]));
    this.first = arranged(world, state, this.places);
  }

  placesOf(item: string, { confined }: Attempt): readonly string[] {
    return confined.get(item) ?? this.places.get(item) ?? [];
  }

  /**
   * Keeps the item to the group of its first place, and adds an attempt for each other group.
   * Places are in one group if `groupOf` gives the same for them.
   */
  split(attempt: Attempt, item: string, groupOf: (place: string) => unknown, others: Attempt[]) {
    const groups = new Map<unknown, string[]>();
    for (const place of this.placesOf(item, attempt)) {
      const group = groupOf(place);
      const places = groups.get(group);
      if (places) places.push(place);
      else groups.set(group, [place]);
    }
    if (groups.size < 2) return attempt;
    const [kept = attempt, ...rest] = [...groups.values()].map((places) => ({
      ...attempt,
      confined: new Map(attempt.confined).set(item, places),
    }));
    for (const other of rest) others.push(other);
    return kept;
  }
}

export interface Played {
  /** Narrowed to the spreads on which the rules take the same course. */
  readonly attempt: Attempt;
  readonly before: State;
  /** Undefined if the action changed nothing, or a `look` would have done the same. */
  readonly after: State | undefined;
}

export function play(book: Rulebook, spreads: Spreads, whole: Attempt, others: Attempt[]): Played {
  const { world } = book;
  const { action, room } = whole;
  const before = { ...arranged(world, spreads.first, whole.confined), room };
  const inventory = new WatchedInventory(before.inventory.items);
  const watched = { ...before, inventory };
  const isInterrupted =
    action.kind !== "go" &&
    action.kind !== "look" &&
    firstThatApplies(world, watched, currentRoom(world, before).interrupt) !== undefined;
  const result = isInterrupted ? watched : step(world, watched, action).state;

  let attempt = whole;
  for (const item of inventory.asked) {
    if (!spreads.places.has(item)) continue;
    const named = [...book.watchedRooms.get(item), ...book.destinations.get(item)];
    const telling = [INVENTORY, room, result.room, ...named];
    attempt = spreads.split(attempt, item, (place) => telling.indexOf(place), others);
  }
  if (isUnchanged(watched, result)) return { attempt, before, after: undefined };
  return {
    attempt,
    before,
    after: { ...result, inventory: new Inventory(result.inventory.items) },
  };
}

/** States share each part that an action leaves alone. */
export function isUnchanged(before: State, after: State): boolean {
  const parts = ["room", "inventory", "moved", "flags", "counters", "spent", "ending"] as const;
  return parts.every((part) => before[part] === after[part]);
}
