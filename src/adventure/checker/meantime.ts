// All that may happen in a position for as long as one move is put off.
import type { State } from "../rules/state.ts";
import type { Atlas, Position } from "./atlas.ts";
import type { Budget } from "./budget.ts";
import { type Claim, may } from "./claims.ts";
import { Outlook } from "./outlook.ts";
import type { Rule, Rulebook } from "./rulebook.ts";
import { Terrain } from "./terrain.ts";
import type { Variable } from "./variables.ts";

export class Meantime {
  readonly book: Rulebook;
  readonly position: Position;
  readonly outlook: Outlook;
  readonly terrain: Terrain;
  /** The rooms where the player may stand with the game still going. */
  readonly rooms: readonly string[];
  readonly #budget: Budget;

  /** `withheld` are the rules that would make the move. */
  constructor({ book, budget }: Atlas, position: Position, state: State, withheld: Set<Rule>) {
    this.book = book;
    this.#budget = budget;
    this.position = position;
    this.outlook = new Outlook(book, state, budget, { withheld });
    this.terrain = new Terrain(book, position.liveness, this.outlook.knowledge);
    this.rooms = [...this.outlook.rooms].filter(
      (room) => room === state.room || !this.#endsGame(room),
    );
    budget.spend(this.rooms.length);
  }

  /** Whether `rule` is only the usual take or drop of `variable`, a loose item. */
  isShuffling({ kind, writes }: Rule, variable: Variable): boolean {
    const isLoose = variable.kind === "item" && this.position.zone.loose.has(variable.name);
    return isLoose && (kind === "take" || kind === "drop") && writes[0] === variable;
  }

  /** Whether no rule writes the variable, even to no effect, apart from shuffling. */
  isOnlyShuffled(variable: Variable): boolean {
    return this.#writersOf(variable).every((rule) => this.isShuffling(rule, variable));
  }

  /** Whether nothing but shuffling can change the variable. */
  leavesAlone(variable: Variable): boolean {
    return this.outlook.leeway(variable) === 0 || this.isOnlyShuffled(variable);
  }

  /**
   * Whether every room that the player has stood in can always be walked to again, for free. So it
   * is if a room outside the lasting zone of `home` is first entered by a two-way exit that lasts.
   */
  hasWayBackTo(home: string): boolean {
    const district = new Set(this.terrain.roomsAround(home));
    const rooms = new Set<string | undefined>(this.rooms);
    const ways = this.position.liveness.rules.filter(
      (rule) => rooms.has(rule.effect.go) && this.outlook.allows(rule),
    );
    return ways.every((way) => {
      const { kind, room: from = "", effect } = way;
      const to = effect.go ?? "";
      if (!this.terrain.isFreeToEnter(to)) return false;
      if (district.has(to)) return true;
      return (
        kind === "exit" &&
        (this.#isTwoWayForGood(way, from, to) || this.#liesBeyond(from, to, home))
      );
    });
  }

  /** Whether every way from `home` to `room` leads through `gate`, which is then no new room. */
  #liesBeyond(room: string, gate: string, home: string): boolean {
    const found = new Set([home]);
    for (const from of found) {
      for (const rule of this.book.rulesIn.get(from)) {
        const { go } = rule.effect;
        if (go !== undefined && go !== gate && this.outlook.allows(rule)) found.add(go);
      }
    }
    this.#budget.spend(found.size / 4);
    return !found.has(room);
  }

  #isTwoWayForGood({ needs }: Rule, from: string, to: string): boolean {
    const isWayBack = (back: Rule) =>
      back.kind === "exit" &&
      back.effect.go === from &&
      (!may(back.needs, false, this.terrain.known, to) || areSame(back.needs, needs));
    return this.#lasts(needs, true) && this.book.rulesIn.get(to).some(isWayBack);
  }

  /** Whether the claim, once it has the value `wanted`, keeps it wherever the player goes. */
  #lasts(claim: Claim, wanted: boolean): boolean {
    if (claim.kind === "not") return this.#lasts(claim.condition, !wanted);
    if ("conditions" in claim) return claim.conditions.every((part) => this.#lasts(part, wanted));
    if (claim.kind === "at" || claim.kind === "here") return false;
    const variable = this.book.variables.readBy(claim);
    if (this.outlook.leeway(variable) === 0) return true;
    if (claim.kind !== "flag" || !wanted) return false;
    return this.#writersOf(variable).every(({ effect }) => !effect.clear?.includes(claim.flag));
  }

  #writersOf(variable: Variable): Rule[] {
    return this.book.writers.get(variable).filter((rule) => this.outlook.allows(rule));
  }

  #endsGame(room: string): boolean {
    return this.book.rulesIn
      .get(room)
      .some(
        ({ kind, effect, needs }) =>
          kind === "enter" &&
          (effect.win ?? effect.lose) !== undefined &&
          !may(needs, false, this.outlook.knowledge, room),
      );
  }
}

const areSame = (a: Claim, b: Claim) => JSON.stringify(a) === JSON.stringify(b);
