// Says exactly whether a live rule fires in a state, and notes the items that it had to ask about.
// It reads nothing dead, so what it asks is the same for states that differ only in that.
import { currentRoom, type State } from "../rules/state.ts";
import { type Knowledge, knowing, may } from "./claims.ts";
import type { Liveness } from "./liveness.ts";
import { INVENTORY, placeOf } from "./places.ts";
import type { Rule, Rulebook } from "./rulebook.ts";

export class Judge {
  readonly asked = new Set<string>();
  readonly #book: Rulebook;
  readonly #liveness: Liveness;

  constructor(book: Rulebook, liveness: Liveness) {
    this.#book = book;
    this.#liveness = liveness;
  }

  /** It takes no account of interruptions, or of the `carry` limit. */
  fires({ needs }: Rule, state: State): boolean {
    const { world } = this.#book;
    const whereIs = (item: string) => {
      this.asked.add(item);
      return placeOf(world, state, item);
    };
    const known = knowing(world, state, whereIs);
    const exactly: Knowledge = (fact, wanted, room) => {
      if (fact.kind !== "seen" && fact.kind !== "near") return known(fact, wanted, room);
      const place = whereIs(fact.item);
      const isHeld = fact.kind === "near" && place === INVENTORY;
      return (isHeld || (place === state.room && this.#isLit(state))) === wanted;
    };
    return may(needs, true, exactly, state.room);
  }

  /** The live rule of that kind that fires in the player's room, if any does. */
  firing(kind: Rule["kind"], state: State): Rule | undefined {
    return this.#book.rulesIn
      .get(state.room)
      .find((rule) => rule.kind === kind && this.#liveness.isLive(rule) && this.fires(rule, state));
  }

  #isLit(state: State): boolean {
    return !currentRoom(this.#book.world, state).dark || this.firing("light", state) !== undefined;
  }
}
