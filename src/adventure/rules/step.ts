// The rules of every world, as one function from a state and an action to the next state.
// The game, saves and the checker all go through it.

import type { Item } from "../item.ts";
import { RoomNotFoundError } from "../room-not-found-error.ts";
import type { Action, GameEvent, Refusal, Step, VerbAction } from "./action.ts";
import { arrive, carryOut, firstThatApplies } from "./outcomes.ts";
import {
  currentRoom,
  INVENTORY,
  isInReach,
  isOpen,
  isUsable,
  itemNamed,
  type State,
  withItemAt,
} from "./state.ts";
import type { World } from "./world.ts";

/** Once the game has ended, an action changes nothing and does not count. */
export function step(world: World, before: State, action: Action): Step {
  if (before.ending) return { state: before, events: [] };
  const state = { ...before, count: before.count + 1 };
  if (action.kind === "go") return leave(world, state, action.to);

  const interruption = firstThatApplies(world, state, currentRoom(world, state).interrupt);
  if (interruption) return carryOut(world, state, interruption);

  switch (action.kind) {
    case "look":
      return tell(state, { kind: "looked", state });
    case "inventory":
      return tell(state, { kind: "took-stock", state });
    case "take":
      return take(world, state, itemNamed(world, action.item));
    case "drop":
      return drop(world, state, itemNamed(world, action.item));
    case "examine":
      return examine(world, state, itemNamed(world, action.item));
    case "verb":
      return perform(world, state, action);
    case "miss":
      return tell(state, { kind: "missed" });
  }
}

function tell(state: State, event: GameEvent): Step {
  return { state, events: [event] };
}

function refuse(state: State, item: Item, why: Refusal): Step {
  return tell(state, { kind: "refused", item, why });
}

function leave(world: World, state: State, target: string): Step {
  try {
    const exits = world.map.exitsToward(state.room, target);
    const open = exits.find((exit) => isOpen(world, state, exit));
    if (open?.to) return arrive(world, state, open.to);
    const text = exits.find((exit) => exit.else)?.else;
    return tell(state, text ? { kind: "said", text } : { kind: "way-shut" });
  } catch (error) {
    if (!(error instanceof RoomNotFoundError)) throw error;
    return tell(state, { kind: "no-such-room", text: error.message });
  }
}

/** What happens in place of the usual effect of `take`, `drop` or `examine`, if anything. */
function replacement(world: World, state: State, item: Item, verb: string): Step | undefined {
  const outcome = firstThatApplies(world, state, item.actions.get(verb));
  return outcome && carryOut(world, state, outcome);
}

function take(world: World, state: State, item: Item): Step {
  if (state.inventory.has(item.name)) return refuse(state, item, "already-carried");
  if (!isInReach(world, state, item.name)) return refuse(state, item, "out-of-reach");
  const replaced = replacement(world, state, item, "take");
  if (replaced) return replaced;
  if (item.fixed) return refuse(state, item, "fixed");
  if (state.inventory.size >= world.carry) return refuse(state, item, "hands-full");
  return tell(withItemAt(world, state, item.name, INVENTORY), { kind: "taken", item });
}

function drop(world: World, state: State, item: Item): Step {
  if (!state.inventory.has(item.name)) return refuse(state, item, "not-carried");
  return (
    replacement(world, state, item, "drop") ??
    tell(withItemAt(world, state, item.name, state.room), { kind: "dropped", item })
  );
}

function examine(world: World, state: State, item: Item): Step {
  if (!isInReach(world, state, item.name)) return refuse(state, item, "out-of-reach");
  return (
    replacement(world, state, item, "examine") ?? tell(state, { kind: "examined", item, state })
  );
}

function perform(world: World, state: State, action: VerbAction): Step {
  const item = action.item === undefined ? undefined : itemNamed(world, action.item);
  if (item && !isUsable(world, state, item)) {
    const inSight = isInReach(world, state, item.name);
    return refuse(state, item, inSight ? "pick-up-first" : "out-of-reach");
  }
  const outcomes = (item ?? currentRoom(world, state)).actions.get(action.verb);
  const outcome = firstThatApplies(world, state, outcomes, action);
  return outcome ? carryOut(world, state, outcome) : tell(state, { kind: "no-effect" });
}
