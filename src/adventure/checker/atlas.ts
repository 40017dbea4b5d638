// The positions that a search has met. States that are alike in all that matters are one position.

import type { State } from "../rules/state.ts";
import type { Budget } from "./budget.ts";
import { Groups } from "./groups.ts";
import { type Liveness, livenessIn } from "./liveness.ts";
import { Outlook } from "./outlook.ts";
import { INVENTORY, placeOf } from "./places.ts";
import type { Rulebook } from "./rulebook.ts";
import { type Variable, valueIn } from "./variables.ts";
import { type Zone, zoneAround } from "./zone.ts";

/** What a search is after. */
export interface Goal {
  /** Items to keep track of, though no rule reads them. */
  readonly items: Iterable<string>;
  isPossibleIn(outlook: Outlook): boolean;
  /** Hears of rooms that the player can be in, and items that the player can hold. */
  onSighting?(rooms: Iterable<string>, items: Iterable<string>): void;
}

export const A_WIN: Goal = { items: [], isPossibleIn: (outlook) => outlook.canWin };

export interface Position {
  /** One of its states. */
  readonly state: State;
  readonly liveness: Liveness;
  readonly zone: Zone;
  /** The goal is out of its outlook, so there is no need to search on. */
  readonly isHopeless: boolean;
  /** How much may still change. It never grows, so no move that lowers it can be taken back. */
  readonly leeway: number;
}

export class Atlas {
  readonly book: Rulebook;
  readonly budget: Budget;
  readonly goal: Goal;
  readonly #byKey = new Map<string, Position>();
  /** By every variable, dead or alive. It saves working out an outlook again. */
  readonly #byState = new Groups<string, Position>();

  constructor(book: Rulebook, budget: Budget, goal = A_WIN) {
    this.book = book;
    this.budget = budget;
    this.goal = goal;
  }

  get size(): number {
    return this.#byKey.size;
  }

  positionOf(state: State): Position {
    const stateKey = this.book.keyOf(state);
    this.budget.spend(stateKey.length / 40);
    const known = this.#byState.get(stateKey).find(({ zone }) => zone.rooms.includes(state.room));
    if (known) return known;

    const position = this.#locate(state);
    this.budget.spend(0, 200 + stateKey.length);
    this.#byState.add(stateKey, position);
    return position;
  }

  #locate(state: State): Position {
    const { book, budget, goal } = this;
    const outlook = new Outlook(book, state, budget);
    const liveness = livenessIn(book, outlook, goal.items);
    const zone = zoneAround(book, liveness, state);
    budget.spend(8 + book.rules.length / 16 + zone.rooms.length / 2);

    const values = liveness.variables.map((variable) =>
      variable.kind === "item" && zone.loose.has(variable.name)
        ? `${variable.id}`
        : `${variable.id}=${this.#valueThatMatters(variable, state, outlook)}`,
    );
    const leeway = liveness.variables.reduce(
      (sum, variable) => sum + 1 + outlook.leeway(variable),
      outlook.rooms.size,
    );
    const rooms = zone.rooms.map((room) => book.numberOf(room));
    // Items out of play can differ in leeway, which must be the same throughout a position.
    const key = [leeway, rooms, values].join(";");
    const known = this.#byKey.get(key);
    if (known) return known;

    const carried = state.inventory.items.map(({ name }) => name);
    goal.onSighting?.(zone.rooms, [...carried, ...zone.loose.keys()]);
    const position = { state, liveness, zone, leeway, isHopeless: !goal.isPossibleIn(outlook) };
    const parts = book.changeable.length * 5 + liveness.rules.length + zone.rooms.length * 3;
    budget.spend(0, 2500 + key.length + book.rules.length + 8 * parts);
    this.#byKey.set(key, position);
    return position;
  }

  #valueThatMatters(variable: Variable, state: State, outlook: Outlook): string | number {
    const { book } = this;
    if (variable.kind !== "item") return valueIn(book.world, state, variable);
    const place = placeOf(book.world, state, variable.name);
    return isOutOfPlay(book, outlook, variable.name, place) ? "" : book.numberOf(place);
  }
}

/** No rule tells apart the places where the player will never be, unless an `in` names one. */
export function isOutOfPlay(
  book: Rulebook,
  outlook: Outlook,
  item: string,
  place: string,
): boolean {
  if (place === INVENTORY || outlook.rooms.has(place)) return false;
  return !book.watchedRooms.get(item).includes(place);
}
