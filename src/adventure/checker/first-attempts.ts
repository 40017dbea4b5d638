// Which of the live rules are worth trying in a position, and in which rooms.
import type { Action } from "../rules/action.ts";
import type { World } from "../rules/world.ts";
import type { Atlas, Position } from "./atlas.ts";
import { type Attempt, UNCONFINED } from "./attempt.ts";
import { knowing, may } from "./claims.ts";
import { placeOf } from "./places.ts";
import type { Rule } from "./rulebook.ts";

/** Dropping an item where it can't be picked up again is careless, and goes to `later`. */
export function firstAttempts(
  { book, budget }: Atlas,
  position: Position,
  later: Attempt[],
): Attempt[] {
  const { state, liveness, zone } = position;
  const known = knowing(book.world, state, (item) =>
    zone.loose.has(item) ? undefined : placeOf(book.world, state, item),
  );
  const inZone = new Set(zone.rooms);
  const attempts: Attempt[] = [];
  for (const rule of liveness.rules) {
    const { action, needs } = rule;
    budget.spend(rule.cost);
    if (!action || (rule.room !== undefined && !inZone.has(rule.room))) continue;
    if (!may(needs, true, known, rule.room)) continue;
    const mislays = rule.kind === "drop" && action.kind === "drop" && zone.loose.has(action.item);
    for (const room of roomsFor(book.world, position, rule, action)) {
      budget.spend(rule.cost);
      if (!inZone.has(room) || !may(needs, true, known, room)) continue;
      (mislays ? later : attempts).push({ rule, action, room, confined: UNCONFINED });
    }
  }
  return attempts;
}

/** It leaves out the walking, taking and dropping that only lead to another spread. */
function roomsFor(
  world: World,
  { state, zone }: Position,
  { kind, room }: Rule,
  action: Action,
): readonly string[] {
  if (room !== undefined) {
    const staysInZone = action.kind === "go" && zone.rooms.includes(action.to);
    return staysInZone && zone.terrain.freeWaysFrom(room).includes(action.to) ? [] : [room];
  }
  if (action.kind !== "take" && action.kind !== "drop") return zone.rooms;
  const shelves = zone.loose.get(action.item);
  if (!shelves) return action.kind === "drop" ? zone.rooms : [placeOf(world, state, action.item)];
  if (kind === "take" || shelves.length === zone.rooms.length) return [];
  return zone.rooms.filter((each) => !shelves.includes(each));
}
