// A zone is the rooms among which the player moves freely, and the items that are loose in them.
// However the player and those items are spread, walking, taking and dropping lead to any other
// spread and back. So all the spreads count as one position.

import { itemNamed, type State } from "../rules/state.ts";
import { knowing, may } from "./claims.ts";
import { isReplaced } from "./clauses.ts";
import type { Liveness } from "./liveness.ts";
import { INVENTORY, placeOf } from "./places.ts";
import type { Rulebook } from "./rulebook.ts";
import { Terrain } from "./terrain.ts";

export interface Zone {
  readonly terrain: Terrain;
  /** In the world's order. */
  readonly rooms: readonly string[];
  /** Each loose item → the rooms where it can be put down and picked up again. */
  readonly loose: ReadonlyMap<string, readonly string[]>;
}

export function zoneAround(book: Rulebook, liveness: Liveness, state: State): Zone {
  const { world } = book;
  const unsettled = unsettledItems(book, liveness, state);
  const whereIs = (item: string) => (unsettled.has(item) ? undefined : placeOf(world, state, item));
  const terrain = new Terrain(book, liveness, knowing(world, state, whereIs));
  const rooms = terrain.roomsAround(state.room);
  const quiet = rooms.filter((room) => terrain.isQuiet(room));

  const loose = new Map<string, readonly string[]>();
  const loosen = (item: string, lit: readonly string[]) => {
    const shelves = terrain.wherePlain(item, lit);
    const place = placeOf(world, state, item);
    if (place === INVENTORY ? shelves.length > 0 : shelves.includes(place))
      loose.set(item, shelves);
  };

  // A lamp is loose where it can be seen by its own light, whatever lies elsewhere.
  const lamps = liveness.isCrowded ? [] : [...unsettled].filter((item) => book.lamps.has(item));
  for (const lamp of lamps) {
    const lyingIn = (room: string) =>
      knowing(world, state, (item) => (item === lamp ? room : whereIs(item)));
    loosen(
      lamp,
      quiet.filter((room) => terrain.isLit(room, lyingIn(room))),
    );
  }
  // So the loose lamps can always be fetched, and the other items are seen by theirs.
  const withLamps = knowing(world, state, (item) => {
    if (!lamps.includes(item)) return whereIs(item);
    return loose.has(item) ? INVENTORY : placeOf(world, state, item);
  });
  const lit = quiet.filter((room) => terrain.isLit(room, withLamps));
  for (const item of unsettled) if (!lamps.includes(item)) loosen(item, lit);

  if (liveness.isCrowded && !hasHandToSpare(world.carry, state, loose)) loose.clear();
  return { terrain, rooms, loose };
}

/** The items that might be loose, and so whose places the zone must not depend on. */
function unsettledItems({ world }: Rulebook, { portables }: Liveness, state: State): Set<string> {
  const clings = (name: string) => {
    const item = itemNamed(world, name);
    if (!item.actions.has("drop")) return false;
    const known = knowing(world, state, () => undefined);
    return !may(isReplaced(item, "drop"), false, known);
  };
  return new Set([...portables].filter((name) => !clings(name)));
}

/** Hands that a gift has overfilled can't be filled like that again. */
function hasHandToSpare(carry: number, { inventory }: State, loose: Zone["loose"]): boolean {
  const tied = inventory.items.filter(({ name }) => !loose.has(name));
  return inventory.size <= carry && tied.length < carry;
}
