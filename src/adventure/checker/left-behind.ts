// After a move, the loose items that it did not touch may be anywhere in the old zone.
// This tells which of those places lead to different positions.

import { itemNamed, type State } from "../rules/state.ts";
import { type Atlas, isOutOfPlay, type Position } from "./atlas.ts";
import type { Places } from "./attempt.ts";
import type { Knowledge } from "./claims.ts";
import { type Liveness, livenessIn } from "./liveness.ts";
import { Outlook } from "./outlook.ts";
import { INVENTORY } from "./places.ts";
import { Terrain } from "./terrain.ts";

/** An item → what tells its places apart: those that give the same are as good as each other. */
export type Distinctions = Map<string, (place: string) => unknown>;

const ABSORBED = Symbol("within the new zone");
const OUT_OF_PLAY = Symbol("out of play");

/** `after` has each of the `untouched` items in its first place, and is a state of `target`. */
export function distinctions(
  atlas: Atlas,
  after: State,
  target: Position,
  untouched: Places,
): Distinctions {
  const { book, budget, goal } = atlas;
  const strays = [...untouched].filter(([item, places]) => {
    const rooms = absorbingRooms(atlas, after, target, item);
    return !rooms || !areAmong(places, rooms);
  });
  const found: Distinctions = new Map();
  if (strays.length === 0) return found;

  const outlook = new Outlook(book, after, budget, { otherPlaces: untouched });
  if (!goal.isPossibleIn(outlook)) return found;
  const liveness = livenessIn(book, outlook, goal.items);
  const districts = new Districts(atlas, outlook, liveness);
  for (const [item] of strays) {
    if (!liveness.portables.has(item)) continue;
    const absorbing = target.zone.loose.get(item);
    found.set(item, (place) => {
      if (absorbing && (place === INVENTORY || absorbing.includes(place))) return ABSORBED;
      return isOutOfPlay(book, outlook, item, place) ? OUT_OF_PLAY : districts.of(item, place);
    });
  }
  return found;
}

/** Whether each of `places` is the inventory or one of `rooms`. Both are in the world's order. */
function areAmong(places: readonly string[], rooms: readonly string[]): boolean {
  let at = 0;
  for (const place of places) {
    if (place === INVENTORY) continue;
    at = rooms.indexOf(place, at);
    if (at < 0) return false;
  }
  return true;
}

/** The rooms where the item could lie, in place of being carried, with no change of position. */
function absorbingRooms({ book }: Atlas, after: State, target: Position, item: string) {
  const isDead = !target.liveness.portables.has(item);
  const dropsAnywhere =
    after.inventory.has(item) && !itemNamed(book.world, item).actions.has("drop");
  return isDead && dropsAnywhere ? target.zone.rooms : target.zone.loose.get(item);
}

/** A district is a zone that no rule can ever break up. Which of its rooms holds an item is moot. */
class Districts {
  readonly #atlas: Atlas;
  readonly #terrain: Terrain;
  readonly #isCrowded: boolean;
  readonly #byRoom = new Map<string, readonly string[]>();

  constructor(atlas: Atlas, outlook: Outlook, liveness: Liveness) {
    this.#atlas = atlas;
    // Like a zone, it must not rely on where portable items are, or errands could not cross it.
    const known: Knowledge = (fact, wanted, room) =>
      ("item" in fact && liveness.portables.has(fact.item)) ||
      outlook.knowledge(fact, wanted, room);
    this.#terrain = new Terrain(atlas.book, liveness, known);
    this.#isCrowded = liveness.isCrowded;
  }

  /** The district's rooms, or just `place` if the item can't simply be fetched from there. */
  of(item: string, place: string): unknown {
    const terrain = this.#terrain;
    const isOrdinary =
      !this.#isCrowded &&
      place !== INVENTORY &&
      !this.#atlas.book.watchedRooms.get(item).includes(place) &&
      terrain.isQuiet(place) &&
      terrain.isLit(place) &&
      terrain.wherePlain(item, [place]).length > 0;
    if (!isOrdinary) return place;

    const rooms = this.#byRoom.get(place) ?? terrain.roomsAround(place);
    if (!this.#byRoom.has(place)) {
      this.#atlas.budget.spend(rooms.length);
      for (const room of rooms) this.#byRoom.set(room, rooms);
    }
    return rooms;
  }
}
