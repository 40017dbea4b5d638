// Conditions, judged on partial knowledge: not "does it hold?" but "may it hold, and may it fail?"

import { holds } from "../rules/conditions.ts";
import type { Condition, Outcome } from "../rules/script.ts";
import type { State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { INVENTORY, placeOf } from "./places.ts";

/** The simple conditions of the format, and three that only the rules themselves ask about. */
export type Fact =
  | Exclude<Condition, { kind: "not" | "all" | "any" }>
  /** `seen`: it lies in the player's room, which is not dark. `near`: it is seen or carried. */
  | { readonly kind: "seen" | "near"; readonly item: string }
  | { readonly kind: "spent"; readonly outcome: Outcome };

export type Claim =
  | Fact
  | { readonly kind: "not"; readonly condition: Claim }
  | { readonly kind: "all" | "any"; readonly conditions: readonly Claim[] };

/** Whether `fact` may have the value `wanted` for a player in `room`. In doubt, it may. */
export type Knowledge = (fact: Fact, wanted: boolean, room: string | undefined) => boolean;

export const not = (condition: Claim): Claim => ({ kind: "not", condition });
export const anyOf = (conditions: readonly Claim[]): Claim => ({ kind: "any", conditions });

/** Leaves out the missing ones. */
export function allOf(...claims: (Claim | undefined | false)[]): Claim {
  const conditions = claims.flatMap((claim) => {
    if (!claim) return [];
    return claim.kind === "all" ? claim.conditions : [claim];
  });
  return { kind: "all", conditions };
}

export function may(claim: Claim, wanted: boolean, known: Knowledge, room?: string): boolean {
  if (claim.kind === "not") return may(claim.condition, !wanted, known, room);
  if (!("conditions" in claim)) return known(claim, wanted, room);
  const oneIsEnough = (claim.kind === "any") === wanted;
  for (const part of claim.conditions) {
    if (may(part, wanted, known, room) === oneIsEnough) return oneIsEnough;
  }
  return !oneIsEnough;
}

export function factsIn(claim: Claim): Fact[] {
  if (claim.kind === "not") return factsIn(claim.condition);
  return "conditions" in claim ? claim.conditions.flatMap(factsIn) : [claim];
}

/** What is known in `state`, if items lie where `whereIs` says. Undefined means anywhere. */
export function knowing(
  world: World,
  state: State,
  whereIs = (item: string): string | undefined => placeOf(world, state, item),
): Knowledge {
  return (fact, wanted, room) => {
    if (fact.kind === "at") return room === undefined || (fact.room === room) === wanted;
    if (fact.kind === "spent") return state.spent.has(fact.outcome) === wanted;
    if (!("item" in fact)) return holds(world, state, fact) === wanted;

    const place = whereIs(fact.item);
    if (place === undefined) return true;
    if (fact.kind === "has") return (place === INVENTORY) === wanted;
    if (fact.kind === "in") return (place === fact.room) === wanted;
    if (fact.kind === "near" && place === INVENTORY) return wanted;
    if (fact.kind !== "here" && !wanted) return true;
    return room === undefined || (place === room) === wanted;
  };
}
