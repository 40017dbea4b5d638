// Turns a move back into actions: fetch and put down what it needs, walk to its room, and act.
// Each choice depends on the state alone, so one action into an errand, the rest is as planned.
import type { Action } from "../rules/action.ts";
import { isDark } from "../rules/conditions.ts";
import type { State } from "../rules/state.ts";
import { step } from "../rules/step.ts";
import type { Position } from "./atlas.ts";
import type { Move } from "./moves.ts";
import { INVENTORY, placeOf } from "./places.ts";
import type { Rulebook } from "./rulebook.ts";

/** An action, and the room to do it in. */
interface Chore {
  readonly room: string;
  readonly action: Action;
}

export interface Errand {
  readonly move: Move;
  readonly actions: readonly Action[];
  /** The state in which the last action is taken, and the one that it leaves. */
  readonly before: State;
  readonly after: State;
}

/** `start` is any state of `position`. */
export function errandFor(book: Rulebook, position: Position, move: Move, start: State): Errand {
  const actions: Action[] = [];
  let [before, state] = [start, start];
  for (let isLast = false; !isLast; ) {
    const chores = choresLeft(book, position, move, state);
    isLast = chores.length === 0;
    for (const action of nearest(position, state.room, isLast ? [move] : chores)) {
      actions.push(action);
      [before, state] = [state, step(book.world, state, action).state];
    }
  }
  return { move, actions, before, after: state };
}

/** The errands for `moves`, shortest first. */
export function errandsFor(book: Rulebook, from: Position, moves: readonly Move[], start: State) {
  const errands = moves.map((move) => errandFor(book, from, move, start));
  return errands.sort((a, b) => a.actions.length - b.actions.length);
}

/** The chores of which one must come next. */
function choresLeft(book: Rulebook, { zone }: Position, move: Move, state: State): Chore[] {
  const { world } = book;
  const place = (item: string) => placeOf(world, state, item);
  const shelves = (item: string) => zone.loose.get(item) ?? [];
  const allowed = (item: string) => move.confined.get(item) ?? [INVENTORY, ...shelves(item)];
  const drops = (items: string[], where = allowed) =>
    items.flatMap((item) =>
      where(item).flatMap((room): Chore[] =>
        room === INVENTORY ? [] : [{ room, action: { kind: "drop", item } }],
      ),
    );
  const takes = (items: string[]) =>
    items.map((item): Chore => ({ room: place(item), action: { kind: "take", item } }));

  const held = [...zone.loose.keys()].filter((item) => place(item) === INVENTORY);
  const misplaced = [...move.confined.keys()].filter(
    (item) => !allowed(item).includes(place(item)),
  );
  const toDrop = misplaced.filter((item) => held.includes(item));
  const toFetch = misplaced.filter((item) => !held.includes(item));
  if (toFetch.length === 0) return drops(toDrop);
  if (state.inventory.size >= world.carry) {
    return firstOf(drops(toDrop), drops(held), drops(held, shelves));
  }
  if (toFetch.some((item) => isDark(world, { ...state, room: place(item) }))) {
    const lamps = [...zone.loose.keys()].filter((item) => book.lamps.has(item));
    return takes(lamps.filter((lamp) => !held.includes(lamp)));
  }
  // What can only be held comes last. Fetched sooner, it might be dropped to free a hand, for ever.
  const toShift = toFetch.filter((item) => allowed(item).some((room) => room !== INVENTORY));
  return takes(firstOf(toShift, toFetch));
}

function firstOf<T>(...lists: T[][]): T[] {
  return lists.find((list) => list.length > 0) ?? [];
}

/** The walk to the nearest chore, and its action. Of chores as near, the first is chosen. */
function nearest({ zone }: Position, start: string, chores: readonly Chore[]): Action[] {
  const cameFrom = new Map([[start, start]]);
  for (let ring = new Set([start]); ring.size > 0; ) {
    const chore = chores.find(({ room }) => ring.has(room));
    if (chore) {
      const backwards = [chore.action];
      for (let to = chore.room; to !== start; to = cameFrom.get(to) ?? start) {
        backwards.push({ kind: "go", to });
      }
      return backwards.reverse();
    }
    const nextRing = new Set<string>();
    for (const room of ring) {
      for (const next of zone.terrain.freeWaysFrom(room)) {
        if (cameFrom.has(next)) continue;
        cameFrom.set(next, room);
        nextRing.add(next);
      }
    }
    ring = nextRing;
  }
  throw new Error(`The zone around ${start} does not hang together.`);
}
