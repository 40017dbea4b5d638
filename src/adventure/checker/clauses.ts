// Lists all that can happen in a world as clauses: "here, if this holds, typing that does this".
// Clauses only tell the search what is worth trying. What an action does is left to `step`.

import type { Item } from "../item.ts";
import type { Room } from "../room.ts";
import type { Action } from "../rules/action.ts";
import { endsIn } from "../rules/outcomes.ts";
import type { Outcome } from "../rules/script.ts";
import type { World } from "../rules/world.ts";
import type { Budget } from "./budget.ts";
import { allOf, anyOf, type Claim, not } from "./claims.ts";
import { HERE, INVENTORY } from "./places.ts";

export interface Clause {
  /** `take` and `drop` are the usual ones. `light` says that a room can be seen. */
  readonly kind: "exit" | "light" | "enter" | "interrupt" | "take" | "drop" | "verb";
  /** The one room in which it can happen, if it has one. */
  readonly room?: string | undefined;
  readonly needs: Claim;
  readonly effect: Outcome;
  readonly action?: Action | undefined;
}

const inReach = (item: string): Claim => ({ kind: "near", item });

function applies(outcome: Outcome): Claim {
  const unspent = outcome.once && not({ kind: "spent", outcome });
  return allOf(unspent, outcome.with !== undefined && inReach(outcome.with), outcome.if);
}

/** Whether one of the item's own outcomes takes the place of the usual `take` or `drop`. */
export function isReplaced(item: Item, verb: "take" | "drop"): Claim {
  return anyOf((item.actions.get(verb) ?? []).map(applies));
}

function changesAnything({ once, move, set, clear, add, win, lose, go }: Outcome): boolean {
  return once || [move, set, clear, add, win, lose, go].some((effect) => effect !== undefined);
}

/** Whether the command that asks for `outcome` most narrowly also tries `rival`. */
function competes(rival: Outcome, outcome: Outcome, about: string | undefined): boolean {
  if (outcome.with !== undefined) return rival.with === outcome.with;
  return rival.about?.some((word) => about !== undefined && endsIn(about, word)) ?? true;
}

/** Each outcome of a list that is `wanted`, and when it is the first that applies. */
function* choices(outcomes: readonly Outcome[], budget: Budget, wanted = changesAnything) {
  for (const [index, effect] of outcomes.entries()) {
    if (!wanted(effect)) continue;
    for (const about of effect.about ?? [undefined]) {
      budget.spend(index, 300 * index);
      const rivals = outcomes.slice(0, index).filter((rival) => competes(rival, effect, about));
      const needs = allOf(applies(effect), not(anyOf(rivals.map(applies))));
      const wording = { ...(effect.with && { with: effect.with }), ...(about && { about }) };
      yield { effect, needs, wording };
    }
  }
}

function* roomClauses(room: Room, budget: Budget): Generator<Clause> {
  const { name, exits, dark } = room;
  for (const { to, if: gate } of exits) {
    if (to === undefined) continue;
    const action: Action = { kind: "go", to };
    yield { kind: "exit", room: name, needs: allOf(gate), effect: { go: to }, action };
  }
  if (dark) yield { kind: "light", room: name, needs: not(dark), effect: {} };
  for (const { effect, needs } of choices(room.enter, budget)) {
    yield { kind: "enter", room: name, needs, effect };
  }
  // Even an interruption that only speaks stands in the way of other actions.
  for (const { effect, needs } of choices(room.interrupt, budget, () => true)) {
    yield { kind: "interrupt", room: name, needs, effect, action: { kind: "look" } };
  }
  for (const [verb, outcomes] of room.actions) {
    for (const { effect, needs, wording } of choices(outcomes, budget)) {
      yield { kind: "verb", room: name, needs, effect, action: { kind: "verb", verb, ...wording } };
    }
  }
}

function* itemClauses(thing: Item, budget: Budget): Generator<Clause> {
  const item = thing.name;
  const handling = {
    take: { kind: "seen", item },
    drop: { kind: "has", item },
    examine: inReach(item),
  } satisfies Record<string, Claim>;

  for (const kind of thing.fixed ? [] : (["take", "drop"] as const)) {
    const needs = allOf(handling[kind], not(isReplaced(thing, kind)));
    const effect = { move: [{ item, to: kind === "take" ? INVENTORY : HERE }] };
    yield { kind, needs, effect, action: { kind, item } };
  }
  for (const [verb, outcomes] of thing.actions) {
    const handles = verb === "take" || verb === "drop" || verb === "examine";
    const atHand = handling[handles ? verb : thing.fixed ? "take" : "drop"];
    for (const { effect, needs, wording } of choices(outcomes, budget)) {
      const action: Action = handles
        ? { kind: verb, item }
        : { kind: "verb", verb, item, ...wording };
      yield { kind: "verb", needs: allOf(atHand, needs), effect, action };
    }
  }
}

export function clausesOf(world: World, budget: Budget): Clause[] {
  return [
    ...world.map.rooms.flatMap((room) => [...roomClauses(room, budget)]),
    ...[...world.items.values()].flatMap((item) => [...itemClauses(item, budget)]),
  ];
}
