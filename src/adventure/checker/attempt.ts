// Tries one rule for a whole family of spreads at once. It plays one spread through the game's own
// `step`, notes which items the rule asks about, and splits off the spreads that answer differently.
import type { Action } from "../rules/action.ts";
import type { State } from "../rules/state.ts";
import { step } from "../rules/step.ts";
import type { World } from "../rules/world.ts";
import type { Position } from "./atlas.ts";
import { Groups } from "./groups.ts";
import { Judge } from "./judge.ts";
import { INVENTORY, withItemsAt } from "./places.ts";
import type { Rule, Rulebook } from "./rulebook.ts";

/** An item → the places where it may be. The first is the one that is played. */
export type Places = ReadonlyMap<string, readonly string[]>;

export const UNCONFINED: Places = new Map();

/** A rule's action in a room of a zone, with some of the loose items confined to certain places. */
export interface Attempt {
  readonly rule: Rule;
  readonly action: Action;
  readonly room: string;
  readonly confined: Places;
}

function arranged(world: World, state: State, places: Places): State {
  const firsts = Array.from(places, ([item, each]) => [item, each[0] ?? INVENTORY] as const);
  return withItemsAt(world, state, firsts);
}

/** Every spread of a position. First comes all in hand or, if hands can be full, all put down. */
export class Spreads {
  readonly places: Places;
  readonly first: State;
  readonly #world: World;

  constructor(world: World, { state, zone, liveness }: Position) {
    const withHands = (rooms: readonly string[]) =>
      liveness.isCrowded ? [...rooms, INVENTORY] : [INVENTORY, ...rooms];
    this.places = new Map([...zone.loose].map(([item, rooms]) => [item, withHands(rooms)]));
    this.first = arranged(world, state, this.places);
    this.#world = world;
  }

  /** The state in which the attempt is played. */
  stateFor({ confined, room }: Attempt): State {
    return { ...arranged(this.#world, this.first, confined), room };
  }

  placesOf(item: string, { confined }: Attempt): readonly string[] {
    return confined.get(item) ?? this.places.get(item) ?? [];
  }

  /**
   * Keeps the item to the group of its first place, and adds an attempt for each other group.
   * Places are in one group if `groupOf` gives the same for them.
   */
  split(attempt: Attempt, item: string, groupOf: (place: string) => unknown, others: Attempt[]) {
    const groups = new Groups<unknown, string>();
    for (const place of this.placesOf(item, attempt)) groups.add(groupOf(place), place);
    const parts = [...groups.keys()];
    if (parts.length < 2) return attempt;
    const [kept = attempt, ...rest] = parts.map((part) => ({
      ...attempt,
      confined: new Map(attempt.confined).set(item, groups.get(part)),
    }));
    for (const other of rest) others.push(other);
    return kept;
  }
}

export interface Played {
  /** Narrowed to the spreads on which the rules take the same course. */
  readonly attempt: Attempt;
  readonly before: State;
  readonly after: State;
}

/** Undefined if the rule does not fire, or changes nothing. Other spreads are added to `others`. */
export function play(
  book: Rulebook,
  { liveness }: Position,
  spreads: Spreads,
  whole: Attempt,
  others: Attempt[],
): Played | undefined {
  const { rule, action, room } = whole;
  const before = spreads.stateFor(whole);
  const judge = new Judge(book, liveness);
  const canBeInterrupted = rule.kind !== "exit" && rule.kind !== "interrupt";
  const fires =
    judge.fires(rule, before) && !(canBeInterrupted && judge.firing("interrupt", before));
  const { state: after, events } = fires
    ? step(book.world, before, action)
    : { state: before, events: [] };
  // What `enter` asks about counts too.
  for (const event of events) if (event.kind === "arrived") judge.firing("enter", event.state);

  let attempt = whole;
  for (const item of judge.asked) {
    if (!spreads.places.has(item)) continue;
    const telling = [INVENTORY, room, after.room, ...book.watchedRooms.get(item)];
    attempt = spreads.split(attempt, item, (place) => telling.indexOf(place), others);
  }
  return isUnchanged(before, after) ? undefined : { attempt, before, after };
}

/** States share each part that an action leaves alone. */
export function isUnchanged(before: State, after: State): boolean {
  const parts = ["room", "inventory", "places", "flags", "counters", "spent", "ending"] as const;
  return parts.every((part) => before[part] === after[part]);
}
