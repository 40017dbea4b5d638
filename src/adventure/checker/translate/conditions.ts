// The rules' questions as formulas: conditions, light and reach. It mirrors rules/conditions.ts and
// rules/scope.ts. Where the player's room is given, whatever depends on it is settled here.
import type { Item } from "../../item.ts";
import type { Exit, Room } from "../../room.ts";
import { IN_HAND } from "../../rules/places.ts";
import type { Condition, Outcome, Timer } from "../../rules/script.ts";
import { itemNamed } from "../../rules/state.ts";
import { isWearing, STATE_VERBS } from "../../rules/verbs.ts";
import type { World } from "../../rules/world.ts";
import {
  and,
  constant,
  equals,
  FALSE,
  type Formula,
  not,
  or,
  range,
  TRUE,
} from "../model/formula.ts";
import { memoized } from "../model/memoized.ts";
import { type Encoding, inRoom, inside, WORN } from "./encoding.ts";

export class Conditions {
  readonly #world: World;
  readonly #encoding: Encoding;
  readonly #isFrozen: (timer: Timer) => boolean;
  readonly #lights: readonly Item[];

  constructor(encoding: Encoding, isFrozen: (timer: Timer) => boolean) {
    this.#world = encoding.world;
    this.#encoding = encoding;
    this.#isFrozen = isFrozen;
    this.#lights = [...this.#world.items.values()].filter(({ light }) => light);
  }

  #item(name: string): Item {
    return itemNamed(this.#world, name);
  }

  readonly at = memoized(({ name }: Room) =>
    equals(this.#encoding.room, this.#encoding.roomValue(name)),
  );

  /** `test` of the player's room, which may not be known. */
  #ofRoom(room: Room | undefined, test: (room: Room) => Formula): Formula {
    return room
      ? test(room)
      : or(...this.#world.map.rooms.map((each) => and(this.at(each), test(each))));
  }

  holds(condition: Condition | undefined, room: Room | undefined): Formula {
    const encoding = this.#encoding;
    switch (condition?.kind) {
      case undefined:
        return TRUE;
      case "at":
        return room
          ? constant(room.name === condition.room)
          : this.at(this.#world.map.room(condition.room));
      case "has":
        return this.#outermost(this.#item(condition.item), (item) => this.inHand(item));
      case "here":
        return this.#ofRoom(room, (here) =>
          this.#outermost(this.#item(condition.item), (item) => this.liesIn(item, here)),
        );
      case "in":
        return encoding.isAt(this.#item(condition.item), inRoom(condition.room));
      case "inside":
        return encoding.isAt(this.#item(condition.item), inside(condition.container));
      case "inHand":
        return this.inHand(this.#item(condition.item));
      case "worn":
        return encoding.isAt(this.#item(condition.item), WORN);
      case "is":
        return this.is(this.#item(condition.item), ...condition.states);
      case "flag":
        return equals(encoding.flag(condition.flag), 1);
      case "atLeast":
        return range(encoding.counter(condition.counter), condition.amount);
      case "carrying":
        return range(encoding.count(IN_HAND), condition.amount);
      case "dark":
        return this.#ofRoom(room, (here) => this.#isDark(here));
      case "running": {
        const timer = this.#world.timers.get(condition.timer);
        return timer ? range(encoding.timer(timer, this.#isFrozen(timer)), 1) : FALSE;
      }
      case "not":
        return not(this.holds(condition.condition, room));
      case "all":
        return and(...condition.conditions.map((each) => this.holds(each, room)));
      case "any":
        return or(...condition.conditions.map((each) => this.holds(each, room)));
    }
  }

  readonly inHand = memoized((item: Item) =>
    or(this.#encoding.isAt(item, IN_HAND), this.#encoding.isAt(item, WORN)),
  );

  liesIn(item: Item, room: Room): Formula {
    return this.#encoding.isAt(item, inRoom(room.name));
  }

  is(item: Item, ...states: string[]): Formula {
    const values = states.map((state) => item.states.indexOf(state)).filter((value) => value >= 0);
    return or(...values.map((value) => equals(this.#encoding.itemState(item), value)));
  }

  isOpenOrLidless(item: Item): Formula {
    return item.states.includes("open") ? this.is(item, "open") : TRUE;
  }

  /**
   * `test` of the item, if it is in no container, or else of the outermost one. `passes` must hold
   * of each container on the way.
   */
  #outermost(item: Item, test: (item: Item) => Formula, passes = (_: Item) => TRUE): Formula {
    const held = this.#encoding.containersOf(item).map((container) => {
      const further = this.#outermost(container, test, passes);
      if (further === FALSE) return FALSE;
      return and(this.#encoding.isAt(item, inside(container.name)), passes(container), further);
    });
    return or(test(item), ...held);
  }

  #exposed(item: Item, test: (item: Item) => Formula): Formula {
    return this.#outermost(item, test, (container) => this.isOpenOrLidless(container));
  }

  readonly #isDark = memoized((room: Room): Formula => {
    if (!room.dark) return FALSE;
    const isPresent = (item: Item) => or(this.inHand(item), this.liesIn(item, room));
    const lights = this.#lights.map((item) =>
      and(this.holds(item.light, room), this.#exposed(item, isPresent)),
    );
    return and(this.holds(room.dark, room), not(or(...lights)));
  });

  #canBeFound(item: Item, room: Room): Formula {
    if (!item.isDoor) return item.light ? TRUE : not(this.#isDark(room));
    const exits = room.exits.filter(({ door }) => door === item.name);
    return exits.length === 0
      ? TRUE
      : or(...exits.map((exit) => (exit.hidden ? this.holds(exit.if, room) : TRUE)));
  }

  isInReach(item: Item, room: Room): Formula {
    return this.#reachIn(room)(item);
  }

  /** A container's formula is shared by all that it may hold, which keeps the model small. */
  readonly #reachIn = memoized((room: Room) =>
    memoized((item: Item): Formula => {
      const liesHere = this.liesIn(item, room);
      const held = this.#encoding.containersOf(item).map((container) => {
        const further = this.isInReach(container, room);
        if (further === FALSE) return FALSE;
        const isInside = this.#encoding.isAt(item, inside(container.name));
        return and(isInside, this.isOpenOrLidless(container), further);
      });
      const isFound = liesHere === FALSE ? FALSE : and(liesHere, this.#canBeFound(item, room));
      return or(this.inHand(item), isFound, ...held);
    }),
  );

  isOpen(exit: Exit, room: Room): Formula {
    if (exit.to === undefined) return FALSE;
    return and(
      this.holds(exit.if, room),
      exit.door ? this.is(this.#item(exit.door), "open") : TRUE,
    );
  }

  /** Whether `verb` can be tried on the item. It mirrors `hindrance`. */
  canTry(item: Item, verb: string, room: Room): Formula {
    const isStandard = this.#world.standardVerbs.has(verb);
    if (verb === "drop" || (isStandard && verb === "put"))
      return this.#encoding.isAt(item, IN_HAND);
    if (isWearing(this.#world, item, verb))
      return this.#encoding.isAt(item, verb === "wear" ? IN_HAND : WORN);
    if (verb === "take") return and(not(this.inHand(item)), this.isInReach(item, room));
    const needsOnlyReach =
      item.fixed || verb === "examine" || (isStandard && STATE_VERBS.has(verb));
    return needsOnlyReach ? this.isInReach(item, room) : this.inHand(item);
  }

  /** Whether all that hinders `verb` is that the item is not in hand. It mirrors `outcomesFor`. */
  isOnlyUnheld(item: Item, verb: string, room: Room): Formula {
    if (verb === "take off" && isWearing(this.#world, item, verb)) return FALSE;
    return and(not(this.inHand(item)), this.isInReach(item, room));
  }

  /** Whether an outcome applies, given that the command's complements fit it. */
  applies(outcome: Outcome, room: Room | undefined): Formula {
    const second = outcome.with === undefined ? undefined : this.#item(outcome.with);
    return and(
      outcome.once ? equals(this.#encoding.spent(outcome), 0) : TRUE,
      second ? this.#ofRoom(room, (here) => this.isInReach(second, here)) : TRUE,
      this.holds(outcome.if, room),
    );
  }
}
