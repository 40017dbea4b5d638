// Outcomes and the end of a turn, as statements. It mirrors rules/turn.ts.
import type { Item } from "../../item.ts";
import type { Room } from "../../room.ts";
import { type Effect, effectsOf } from "../../rules/effects.ts";
import { type Destination, IN_HAND } from "../../rules/places.ts";
import type { Outcome, Timer } from "../../rules/script.ts";
import { itemNamed } from "../../rules/state.ts";
import type { World } from "../../rules/world.ts";
import { and, equals, range, type Variable } from "../model/formula.ts";
import { memoized } from "../model/memoized.ts";
import {
  assign,
  event,
  increase,
  SKIP,
  STOP,
  type Statement,
  sequence,
  WIN,
  when,
} from "../model/model.ts";
import { Conditions } from "./conditions.ts";
import { type Encoding, inRoom, type ModelPlace, type WORN } from "./encoding.ts";
import { changesNothing } from "./inert.ts";

/** What to assume of the player. With none of these, the model is the game as it is. */
export interface Assumptions {
  /** `frozen`: a deadline never counts down. `fatal`: the game is lost when one runs out. */
  readonly deadlines?: "frozen" | "fatal";
  /** An `unwise` outcome loses the game. */
  readonly isWise?: boolean;
  /** So does an outcome whose word the player has not learnt. */
  readonly needsClues?: boolean;
}

export const entering = (room: string) => `enter ${room}`;
export const having = (item: string) => `have ${item}`;

const set = (variable: Variable, value: number) =>
  variable.size > 1 ? assign(variable, value) : SKIP;
const add = (variable: Variable, amount: number) =>
  variable.size > 1 ? increase(variable, amount) : SKIP;

export class Outcomes {
  readonly conditions: Conditions;
  /** The event of each outcome that changes anything. */
  readonly events = new Map<Outcome, string>();
  readonly #world: World;
  readonly #encoding: Encoding;
  readonly #assumed: Assumptions;

  constructor(encoding: Encoding, assumed: Assumptions) {
    this.#world = encoding.world;
    this.#encoding = encoding;
    this.#assumed = assumed;
    this.conditions = new Conditions(encoding, (timer) => this.#isFrozen(timer));
  }

  #isFrozen(timer: Timer): boolean {
    return timer.deadline && this.#assumed.deadlines === "frozen";
  }

  /** Does `body` for the first of `outcomes` that applies, or else `otherwise`. */
  firstOf(
    outcomes: readonly Outcome[],
    room: Room | undefined,
    otherwise = SKIP,
    body = (outcome: Outcome) => this.carryOut(outcome, room),
  ): Statement {
    return outcomes.reduceRight((later, outcome) => {
      const statement = body(outcome);
      // Most outcomes only print a text, and their conditions need no variables.
      return statement === later
        ? later
        : when(this.conditions.applies(outcome, room), statement, later);
    }, otherwise);
  }

  carryOut(outcome: Outcome, room: Room | undefined): Statement {
    if (outcome.unwise && this.#assumed.isWise) return STOP;
    if (changesNothing(outcome)) return SKIP;
    const name = this.events.get(outcome) ?? `outcome ${this.events.size}`;
    this.events.set(outcome, name);
    const body = sequence(
      event(name),
      ...effectsOf(outcome).map((effect) => this.#effect(effect, room)),
    );
    const clue = this.#assumed.needsClues ? outcome.known : undefined;
    return when(this.conditions.holds(clue, room), body, STOP);
  }

  #effect(effect: Effect, room: Room | undefined): Statement {
    const encoding = this.#encoding;
    switch (effect.kind) {
      case "spend":
        return set(encoding.spent(effect.outcome), 1);
      case "move":
        return this.move(itemNamed(this.#world, effect.item), effect.to, room);
      case "make":
        return this.make(itemNamed(this.#world, effect.item), effect.state);
      case "set":
      case "clear":
        return sequence(
          ...effect.flags.map((flag) => set(encoding.flag(flag), Number(effect.kind === "set"))),
        );
      case "add":
        return add(encoding.counter(effect.counter), effect.amount);
      case "stop":
      case "start": {
        const timer = this.#world.timers.get(effect.timer);
        const variable = timer && encoding.timer(timer, this.#isFrozen(timer));
        return variable ? set(variable, effect.kind === "start" ? variable.size - 1 : 0) : SKIP;
      }
      case "win":
        return sequence(event(WIN), STOP);
      case "lose":
        return STOP;
      case "go":
        return this.arrive(effect.room);
      case "say":
      case "score":
      case "continue":
        return SKIP;
    }
  }

  make(item: Item, state: string): Statement {
    return set(this.#encoding.itemState(item), item.states.indexOf(state));
  }

  move(item: Item, to: Destination | typeof WORN, room: Room | undefined): Statement {
    const encoding = this.#encoding;
    if (to.kind === "here") {
      if (room) return this.move(item, inRoom(room.name), room);
      return this.#world.map.rooms.reduceRight(
        (later, each) => when(this.conditions.at(each), this.move(item, to, each), later),
        SKIP,
      );
    }
    const count = this.#countOf(to);
    return sequence(
      this.#leaving(item),
      set(encoding.place(item), encoding.placeValue(item, to) ?? 0),
      count ? add(count, 1) : SKIP,
      to.kind === IN_HAND.kind ? event(having(item.name)) : SKIP,
    );
  }

  /** Takes an item off the count of whatever place it is in. */
  readonly #leaving = memoized((item: Item) =>
    sequence(
      ...this.#encoding.placesOf(item).flatMap((place) => {
        const count = this.#countOf(place);
        return count && place.kind !== "rooms"
          ? when(this.#encoding.isAt(item, place), add(count, -1))
          : [];
      }),
    ),
  );

  #countOf(place: ModelPlace): Variable | undefined {
    const isCounted =
      place.kind === "inventory" ||
      (place.kind === "inside" && itemNamed(this.#world, place.container).capacity < Infinity);
    return isCounted ? this.#encoding.count(place) : undefined;
  }

  readonly arrive = memoized((name: string): Statement => {
    const room = this.#world.map.room(name);
    const step = set(this.#encoding.room, this.#encoding.roomValue(name));
    return sequence(step, event(entering(name)), this.firstOf(room.enter, room));
  });

  endOfTurn(): Statement[] {
    const timers = [...this.#world.timers.values()].filter((timer) => !this.#isFrozen(timer));
    const ticks = timers.map((timer) => {
      const left = this.#encoding.timer(timer, false);
      const isFatal = timer.deadline && this.#assumed.deadlines === "fatal";
      const runOut = isFatal ? STOP : this.firstOf(timer.outcomes, undefined);
      const losesTurn = and(
        range(left, 1, timer.turns),
        this.conditions.holds(timer.while, undefined),
      );
      return when(losesTurn, sequence(add(left, -1), when(equals(left, 0), runOut)));
    });
    const starts = timers.map((timer) => {
      const left = this.#encoding.timer(timer, false);
      return when(equals(left, timer.turns + 1), set(left, timer.turns));
    });
    // An item is also had while it is in a container that is in hand.
    const carried = [...this.#world.items.values()].flatMap((item) =>
      this.#encoding.placesOf(item).some(({ kind }) => kind === "inside")
        ? when(
            this.conditions.holds({ kind: "has", item: item.name }, undefined),
            event(having(item.name)),
          )
        : [],
    );
    const every = this.#world.every.map((rule) => this.firstOf(rule, undefined));
    return [...ticks, ...every, ...starts, ...carried];
  }
}
