// An item is inert if nothing in its world can tell where it is. The model leaves such an item where
// it starts, and has only the action of taking it, to show whether it can be had. Any other item
// needs a `take` and a `drop` in every room.
import type { Item } from "../../item.ts";
import { effectsOf } from "../../rules/effects.ts";
import { allOutcomes } from "../../rules/outcomes.ts";
import type { Condition, Outcome } from "../../rules/script.ts";
import type { World } from "../../rules/world.ts";

/** Whether it leaves all that a condition can read as it is. */
export function changesNothing(outcome: Outcome): boolean {
  return effectsOf(outcome).every(
    ({ kind }) => kind === "say" || kind === "score" || kind === "continue",
  );
}

/** The conditions that a condition is made of, down to those with no parts. */
export function leavesOf(condition: Condition | undefined): Condition[] {
  if (!condition) return [];
  if ("conditions" in condition) return condition.conditions.flatMap(leavesOf);
  return "condition" in condition ? leavesOf(condition.condition) : [condition];
}

export function inertItems(world: World): Set<Item> {
  const items = [...world.items.values()];
  const outcomes = allOutcomes(world).map(({ outcome }) => outcome);
  const conditions = [
    ...outcomes.flatMap((outcome) => [outcome.if, outcome.known]),
    ...world.map.rooms.flatMap((room) => [room.dark, ...room.exits.map((exit) => exit.if)]),
    ...items.map(({ light }) => light),
    ...[...world.timers.values()].map((timer) => timer.while),
  ].flatMap(leavesOf);
  const usesAnyItem = (outcome: Outcome) =>
    outcome.withAnyBut && (outcome.continue || !changesNothing(outcome));
  if (conditions.some(({ kind }) => kind === "carrying") || outcomes.some(usesAnyItem))
    return new Set();

  const named = new Set([
    ...[...conditions, ...outcomes.flatMap(effectsOf)].map((each) => "item" in each && each.item),
    ...outcomes.map((outcome) => outcome.with),
    ...items.map(({ key }) => key),
  ]);
  const limited = items.filter(({ capacity }) => capacity < Infinity);
  const takesUpSpace = ({ name }: Item) =>
    limited.some(
      ({ holds, accepts }) => holds?.includes(name) || (accepts?.includes(name) ?? true),
    );
  // An item's outcome, even a mere text, keeps a verb that is typed alone from the world's.
  const hasEffect = ({ actions }: Item) =>
    [...actions].some(([verb, own]) => world.actions.has(verb) || !own.every(changesNothing));
  const hasRole = (item: Item) =>
    named.has(item.name) || item.holds || item.light || item.isDoor || item.wearable;

  const movedByOutcomes = new Set(
    outcomes.flatMap(({ move = [] }) => move.map(({ item }) => item)),
  );
  const holdable = items.filter(({ fixed, name }) => !fixed || movedByOutcomes.has(name));
  const inert = holdable.filter(
    (item) => !hasRole(item) && !hasEffect(item) && !takesUpSpace(item),
  );
  // Under a limit, any item may fill the hand that another needs.
  const needsNoHand = inert.length === holdable.length && world.inventory.length < world.carry;
  return new Set(holdable.length <= world.carry || needsNoHand ? inert : []);
}
