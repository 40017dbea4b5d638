// The rooms that can never be entered and the items that can never be had. It is a search of its
// own, since the search for a win erases dead items, and stops where the game is lost.
import { type State, startState } from "../rules/state.ts";
import { Atlas, type Goal } from "./atlas.ts";
import { type Budget, withinBudget } from "./budget.ts";
import { Moves } from "./moves.ts";
import type { Outlook } from "./outlook.ts";
import type { Rulebook } from "./rulebook.ts";
import { Diver, layersFrom } from "./search.ts";

export interface Reach {
  readonly neverEntered: readonly string[];
  readonly neverHad: readonly string[];
  /** If not, the lists hold only what the outlook from the start rules out. */
  readonly isComplete: boolean;
}

/** The rooms and items not yet sighted. */
class Unsighted implements Goal {
  readonly rooms: Set<string>;
  readonly items: Set<string>;

  constructor(rooms: Iterable<string>, items: Iterable<string>) {
    this.rooms = new Set(rooms);
    this.items = new Set(items);
  }

  isPossibleIn(outlook: Outlook): boolean {
    if ([...this.rooms].some((room) => outlook.rooms.has(room))) return true;
    return [...this.items].some((item) => outlook.canCarry(item));
  }

  onSighting(rooms: Iterable<string>, items: Iterable<string>): void {
    for (const room of rooms) this.rooms.delete(room);
    for (const item of items) this.items.delete(item);
  }
}

/** `outlook` is that from the start. `known` are states that are known to be reachable. */
export function reachOf(
  book: Rulebook,
  outlook: Outlook,
  known: readonly State[],
  budget: Budget,
): Reach {
  const { world } = book;
  const rooms = world.map.rooms.map(({ name }) => name);
  const items = [...world.items.values()].flatMap(({ name, fixed }) => (fixed ? [] : name));
  const unsighted = new Unsighted(rooms, items);
  for (const { room, inventory } of known) {
    unsighted.onSighting(
      [room],
      inventory.items.map(({ name }) => name),
    );
  }

  const hasFinished = withinBudget(() => {
    const moves = new Moves(new Atlas(book, budget, unsighted));
    const start = moves.atlas.positionOf(startState(world));
    const diver = new Diver(moves);
    diver.findsWin(start);
    for (const _layer of layersFrom(moves, [start, ...diver.winners])) {
      if (!unsighted.isPossibleIn(outlook)) break;
    }
    return true;
  });
  const isComplete = hasFinished ?? !unsighted.isPossibleIn(outlook);
  return {
    neverEntered: [...unsighted.rooms].filter((room) => isComplete || !outlook.rooms.has(room)),
    neverHad: [...unsighted.items].filter((item) => isComplete || !outlook.canCarry(item)),
    isComplete,
  };
}
