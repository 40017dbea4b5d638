// The rules of every world, as one function from a state and an action to the next state.
// The game and saves go through it, and the checker's model is tested against it.

import type { Item } from "../item.ts";
import type { Exit } from "../room.ts";
import { RoomNotFoundError } from "../room-not-found-error.ts";
import type { Action, Refusal, Step, VerbAction } from "./action.ts";
import { holds } from "./conditions.ts";
import { firstThatApplies } from "./outcomes.ts";
import { filledIn } from "./placeholders.ts";
import { placeOf } from "./places.ts";
import { isInReach, isOpen, isUsable, itemsInReach } from "./scope.ts";
import type { Outcome } from "./script.ts";
import { currentRoom, isWorn, itemNamed, type State, stateOf } from "./state.ts";
import { Turn } from "./turn.ts";
import { changeState, drop, examine, put, take, takeOff, wear } from "./usual-effects.ts";
import { isWearing, STATE_VERBS } from "./verbs.ts";
import type { World } from "./world.ts";

/** Once the game has ended, an action changes nothing and does not count. */
export function step(world: World, before: State, action: Action): Step {
  if (before.ending) return { state: before, events: [] };
  const turn = new Turn(world, before);
  if (action.kind === "go") leave(turn, action.to);
  else if (!turn.tryOutcomes(currentRoom(world, before).interrupt)) act(turn, action);
  turn.end();
  return { state: turn.state, events: turn.events };
}

function leave(turn: Turn, target: string): void {
  const { world, state } = turn;
  try {
    const exits = world.map.exitsToward(state.room, target);
    const open = exits.find((exit) => isOpen(world, state, exit));
    if (open?.to) pass(turn, open, open.to);
    else refuseExits(turn, exits);
  } catch (error) {
    if (!(error instanceof RoomNotFoundError)) throw error;
    turn.tell({ kind: "no-such-room", text: error.message });
  }
}

function pass(turn: Turn, exit: Exit, to: string): void {
  if (exit.say) turn.say(exit.say);
  if (!turn.world.show.destinations && !turn.state.exitsTaken.has(exit)) {
    turn.state = { ...turn.state, exitsTaken: new Set(turn.state.exitsTaken).add(exit) };
  }
  turn.arrive(to);
}

/** An exit's `else` explains its `if`. With no `if`, it explains the door. */
function refuseExits(turn: Turn, exits: readonly Exit[]): void {
  const { world, state } = turn;
  const barred = exits.find((exit) => exit.to && exit.door && holds(world, state, exit.if));
  const reason = barred ? !barred.if && barred.else : exits.find((exit) => exit.else)?.else;
  const text = reason ? { text: filledIn(world, state, reason) } : {};
  if (barred?.door) {
    const why = stateOf(world, state, barred.door) === "locked" ? "locked" : "closed";
    turn.tell({ kind: "refused", item: itemNamed(world, barred.door), why, ...text });
  } else turn.tell({ kind: "way-shut", ...text });
}

function act(turn: Turn, action: Exclude<Action, { kind: "go" }>): void {
  const { world, state } = turn;
  if (action.kind === "verb") {
    if (action.item === undefined) performAlone(turn, action);
    else perform(turn, itemNamed(world, action.item), action);
  } else if ("item" in action) handle(turn, itemNamed(world, action.item), action.kind);
  else turn.tell({ kind: EVENT_KINDS[action.kind], state });
}

const EVENT_KINDS = { look: "looked", inventory: "checked-inventory", miss: "missed" } as const;
const USUAL_EFFECTS = { take, drop, examine };

/** Why `verb` cannot be tried on the item, so that only outcomes with `held: false` could apply. */
export function hindrance(
  world: World,
  state: State,
  item: Item,
  verb: string,
): Refusal | undefined {
  const isStandard = world.standardVerbs.has(verb);
  const isInHand = placeOf(world, state, item.name).kind === "inventory";
  if (verb === "drop" || (isStandard && verb === "put")) {
    if (!isInHand) return "not-carried";
    return isWorn(state, item) ? "worn" : undefined;
  }
  if (verb === "take" && isInHand) return "already-carried";
  if (!isInReach(world, state, item.name)) return "out-of-reach";
  if (verb === "take" || verb === "examine" || (isStandard && STATE_VERBS.has(verb))) return;
  if (isWearing(world, item, verb)) {
    if (verb === "take off") return isWorn(state, item) ? undefined : "not-worn";
    if (isWorn(state, item)) return "already-worn";
  } else if (!item.actions.has(verb)) {
    // The verb will only get a stock reply, so the player is not asked to pick the item up first.
    return undefined;
  }
  return isUsable(world, state, item) ? undefined : "pick-up-first";
}

/** Whether the usual effect follows `outcome`, which may have put the item out of reach. */
function goesOn(turn: Turn, outcome: Outcome | undefined, item: Item, verb: string): boolean {
  if (!outcome) return true;
  return outcome.continue === true && !hindrance(turn.world, turn.state, item, verb);
}

function handle(turn: Turn, item: Item, verb: keyof typeof USUAL_EFFECTS): void {
  const why = hindrance(turn.world, turn.state, item, verb);
  if (why) turn.refuse(item, why);
  else if (goesOn(turn, turn.tryOutcomes(item.actions.get(verb)), item, verb)) {
    USUAL_EFFECTS[verb](turn, item);
  }
}

/** A verb with no item: the room's outcomes, then an item's, then the world's. */
function performAlone(turn: Turn, action: VerbAction): void {
  const { world, state } = turn;
  const { verb } = action;
  let outcome = turn.tryOutcomes(currentRoom(world, state).actions.get(verb), action);
  if (!outcome) {
    const item = itemThatAnswers(world, state, action);
    if (item) {
      perform(turn, item, action);
      return;
    }
    outcome = turn.tryOutcomes(world.actions.get(verb), action);
  }
  if (verb === "wait" && world.standardVerbs.has(verb)) {
    if (!outcome || outcome.continue) turn.tell({ kind: "waited" });
  } else if (!outcome) turn.tell({ kind: "no-effect" });
}

/**
 * The first item, in the world's order, that has an outcome which applies to a verb typed alone.
 * A strict world chooses none for the player.
 */
export function itemThatAnswers(world: World, state: State, action: VerbAction): Item | undefined {
  if (world.strict) return undefined;
  return itemsInReach(world, state).find(
    (item) =>
      item.actions.has(action.verb) &&
      firstThatApplies(world, state, outcomesFor(world, state, item, action), action),
  );
}

/** Those of the item's outcomes that the action may try, given where the item is. */
function outcomesFor(world: World, state: State, item: Item, action: VerbAction): Outcome[] {
  const why = hindrance(world, state, item, action.verb);
  const isOnlyUnheld =
    (why === "pick-up-first" || why === "not-carried") && isInReach(world, state, item.name);
  // `put` with no second item puts nothing anywhere, so it skips the outcomes that have `with`.
  const isBarePut =
    action.verb === "put" && world.standardVerbs.has("put") && action.with === undefined;
  return (item.actions.get(action.verb) ?? []).filter(
    (outcome) => (!why || (isOnlyUnheld && outcome.held === false)) && !(isBarePut && outcome.with),
  );
}

function perform(turn: Turn, item: Item, action: VerbAction): void {
  const { world, state } = turn;
  const { verb, with: second } = action;
  const isStandard = world.standardVerbs.has(verb);
  const outcomes = outcomesFor(world, state, item, action);
  const why = hindrance(world, state, item, verb);
  if (why && !firstThatApplies(world, state, outcomes, action)) turn.refuse(item, why);
  else if (isStandard && STATE_VERBS.has(verb)) performStateVerb(turn, item, action);
  else if (isStandard && verb === "put" && second !== undefined) {
    performPut(turn, item, outcomes, itemNamed(world, second));
  } else if (isWearing(world, item, verb)) {
    const outcome = turn.tryOutcomes(outcomes, action);
    if (!outcome && second !== undefined) turn.refuse(item, "wrong-tool");
    else if (goesOn(turn, outcome, item, verb)) (verb === "wear" ? wear : takeOff)(turn, item);
  } else if (verb === "read" && item.isScenery) examine(turn, item);
  else if (!turn.tryOutcomes(outcomes, action)) turn.tell({ kind: "no-effect" });
}

/** Open, close, lock, unlock, turn on or turn off. */
function performStateVerb(turn: Turn, item: Item, action: VerbAction): void {
  const { verb, with: second } = action;
  const { needsKey } = STATE_VERBS.get(verb) ?? {};
  const outcomes = item.actions.get(verb) ?? [];
  const namesKey = needsKey && second !== undefined && second === item.key;
  // Naming the item's own key does not slip past the outcomes that have no `with`.
  const outcome = namesKey
    ? turn.tryOutcomes(outcomes.filter((each) => (each.with ?? second) === second))
    : turn.tryOutcomes(outcomes, action);
  if (!goesOn(turn, outcome, item, verb)) return;
  if (second === undefined || namesKey || (outcome && !needsKey)) changeState(turn, item, verb);
  else if (!outcome) turn.refuse(item, "wrong-tool");
}

function performPut(turn: Turn, item: Item, own: readonly Outcome[], container: Item): void {
  const canReachContainer = () => isInReach(turn.world, turn.state, container.name);
  if (!canReachContainer()) {
    turn.refuse(container, "out-of-reach");
    return;
  }
  const outcome =
    turn.tryOutcomes(own, { with: container.name }) ??
    turn.tryOutcomes(container.actions.get("put"), { with: item.name });
  if (goesOn(turn, outcome, item, "put") && canReachContainer()) put(turn, item, container);
}
