// Where the player can walk, and put things down, with no other consequence.
import { itemNamed } from "../rules/state.ts";
import { type Knowledge, may } from "./claims.ts";
import { isReplaced } from "./clauses.ts";
import { Groups } from "./groups.ts";
import type { Liveness } from "./liveness.ts";
import type { Rule, Rulebook } from "./rulebook.ts";

/** Every answer holds in all the states that `known` allows. */
export class Terrain {
  readonly #book: Rulebook;
  readonly #liveness: Liveness;
  readonly known: Knowledge;

  constructor(book: Rulebook, liveness: Liveness, known: Knowledge) {
    this.#book = book;
    this.#liveness = liveness;
    this.known = known;
  }

  /** The rooms behind the exits that are sure to be open, and where arriving changes nothing. */
  freeWaysFrom(room: string): string[] {
    const ways: string[] = [];
    for (const { kind, needs, effect } of this.#book.rulesIn.get(room)) {
      if (kind !== "exit" || effect.go === undefined) continue;
      const isOpen = !may(needs, false, this.known, room);
      if (isOpen && this.isFreeToEnter(effect.go)) ways.push(effect.go);
    }
    return ways;
  }

  /** The rooms that free ways lead to from `start` and back again, in the world's order. */
  roomsAround(start: string): string[] {
    const waysInto = new Groups<string, string>();
    const outward = new Set([start]);
    for (const room of outward) {
      for (const next of this.freeWaysFrom(room)) {
        waysInto.add(next, room);
        outward.add(next);
      }
    }
    const homeward = new Set([start]);
    for (const room of homeward) for (const before of waysInto.get(room)) homeward.add(before);
    return [...homeward].sort((a, b) => this.#book.numberOf(a) - this.#book.numberOf(b));
  }

  isFreeToEnter(room: string): boolean {
    return !this.#mayHappen("enter", room);
  }

  isQuiet(room: string): boolean {
    return !this.#mayHappen("interrupt", room);
  }

  isLit(room: string, known = this.known): boolean {
    const { dark } = this.#book.world.map.room(room);
    return !dark || !may(dark, true, known, room);
  }

  /** Those of `rooms` in which `take` and `drop` do the usual thing to the item. */
  wherePlain(name: string, rooms: readonly string[]): readonly string[] {
    const item = itemNamed(this.#book.world, name);
    if (!item.actions.has("take") && !item.actions.has("drop")) return rooms;
    const claims = [isReplaced(item, "take"), isReplaced(item, "drop")];
    return rooms.filter((room) => !claims.some((claim) => may(claim, true, this.known, room)));
  }

  #mayHappen(kind: Rule["kind"], room: string): boolean {
    for (const rule of this.#book.rulesIn.get(room)) {
      if (rule.kind !== kind || !this.#liveness.isLive(rule)) continue;
      if (may(rule.needs, true, this.known, room)) return true;
    }
    return false;
  }
}
