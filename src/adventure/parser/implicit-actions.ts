// Implicit actions: the obvious first steps that format 2 takes for the player, such as opening a
// door before going through it. Each is an ordinary action, so the rules know nothing of this.
import type { Item } from "../item.ts";
import { the } from "../play/wording.ts";
import type { Action } from "../rules/action.ts";
import { holds } from "../rules/conditions.ts";
import { outermostPlace } from "../rules/places.ts";
import { isInReach, isOpen } from "../rules/scope.ts";
import { hasKeyTo, isShut, itemNamed, type State, stateOf } from "../rules/state.ts";
import { step } from "../rules/step.ts";
import { whyNotPut } from "../rules/usual-effects.ts";
import type { World } from "../rules/world.ts";
import { exitsToward } from "./movement.ts";
import { areLinked } from "./verbs.ts";

export interface ImplicitAction {
  readonly action: Action;
  /** Such as `(first opening the Door)`. */
  readonly text: string;
  readonly hasWorked: (state: State) => boolean;
}

function taking(item: Item): ImplicitAction {
  return {
    action: { kind: "take", item: item.name },
    text: `(first taking ${the(item)})`,
    hasWorked: (state) => state.inventory.has(item.name),
  };
}

function changing(world: World, item: Item, verb: string, doing: string, aims: string[]) {
  if (!world.standardVerbs.has(verb)) return undefined;
  return {
    action: { kind: "verb", verb, item: item.name },
    text: `(first ${doing})`,
    hasWorked: (state) => aims.includes(stateOf(world, state, item.name) ?? ""),
  } satisfies ImplicitAction;
}

/** The next step toward having a shut door or container open. */
function opening(world: World, state: State, item: Item): ImplicitAction | undefined {
  if (stateOf(world, state, item.name) === "closed") {
    return changing(world, item, "open", `opening ${the(item)}`, ["open"]);
  }
  if (item.key === undefined || !state.inventory.has(item.key)) return undefined;
  const doing = `unlocking ${the(item)} with ${the(itemNamed(world, item.key))}`;
  return changing(world, item, "unlock", doing, ["closed", "open"]);
}

function beforeGoing(world: World, state: State, target: string): ImplicitAction | undefined {
  const exits = exitsToward(world, state, target);
  if (exits.some((exit) => isOpen(world, state, exit))) return undefined;
  const door = exits.find((exit) => exit.to && exit.door && holds(world, state, exit.if))?.door;
  return door ? opening(world, state, itemNamed(world, door)) : undefined;
}

/** Whether taking the item would let it be dropped, or put where the action says. */
function isWorthTaking(world: World, state: State, action: Action, item: Item): boolean {
  if (item.fixed || !isInReach(world, state, item.name)) return false;
  if (action.kind !== "verb") return outermostPlace(world, state, item.name).kind === "inventory";
  if (action.with === undefined) return true;
  const target = itemNamed(world, action.with);
  const isLinked = areLinked(item, "put", target);
  return isLinked || isShut(world, state, target.name) || !whyNotPut(world, state, item, target);
}

/** What to do before `action`, found by trying it and seeing why the rules refuse. */
export function implicitAction(
  world: World,
  state: State,
  action: Action,
): ImplicitAction | undefined {
  if (world.strict) return undefined;
  if (action.kind === "go") return beforeGoing(world, state, action.to);
  if (action.kind !== "verb" && action.kind !== "drop") return undefined;
  const [event] = step(world, state, action).events;
  if (event?.kind === "wrong-state") {
    const { item, verb, now } = event;
    if (verb === "open" && now === "locked") return opening(world, state, item);
    const canLock = verb === "lock" && now === "open" && hasKeyTo(state, item);
    return canLock ? changing(world, item, "close", `closing ${the(item)}`, ["closed"]) : undefined;
  }
  if (event?.kind !== "refused") return undefined;
  const { item, why } = event;
  if (why === "closed" || why === "locked") return opening(world, state, item);
  if (why === "pick-up-first") return taking(item);
  if (why === "not-carried" && isWorthTaking(world, state, action, item)) return taking(item);
  const key = why === "no-key" && "with" in action ? action.with : undefined;
  return key ? taking(itemNamed(world, key)) : undefined;
}
