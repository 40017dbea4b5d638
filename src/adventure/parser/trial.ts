// Asking the rules what an action would do, by playing it on a copy. Where they refuse for want of
// an obvious first step, such as opening a door, that step is played too. Each such implicit action
// is an ordinary action, so the rules and the checker know nothing of this.
import type { Item } from "../item.ts";
import type { Action, GameEvent, Refusal, Step } from "../rules/action.ts";
import { theItem } from "../rules/names.ts";
import { outermostPlace } from "../rules/places.ts";
import { isInReach } from "../rules/scope.ts";
import type { Outcome } from "../rules/script.ts";
import { itemNamed, type State } from "../rules/state.ts";
import { step } from "../rules/step.ts";
import { STATE_VERBS } from "../rules/verbs.ts";
import type { World } from "../rules/world.ts";

/** How well a reading suits the game, best first. */
export type Fit =
  /** It has its usual effect, or the author wrote a reply for it. */
  | "works"
  /** It would work, but for a lock, say, or full hands. */
  | "hindered"
  /** What it asks for is so already. */
  | "needless"
  | "futile"
  /** A noun names nothing within reach. */
  | "unknown";

export interface ImplicitAction {
  readonly action: Action;
  /** Such as `(first opening the Door)`. */
  readonly text: string;
}

export interface Trial {
  readonly first: readonly ImplicitAction[];
  /** False if the last of `first` failed, so that the action itself is not reached. */
  readonly isReady: boolean;
  readonly fit: Fit;
  /** The outcome that answered the action, if one did. */
  readonly outcome: Outcome | undefined;
  readonly events: Step["events"];
  /** It plays the action again. `take all` tries every item, and to keep each state would fill the memory. */
  readonly stateAfter: () => State;
}

const REFUSALS: Partial<Record<Refusal, Fit>> = {
  "hands-full": "hindered",
  "pick-up-first": "hindered",
  worn: "hindered",
  closed: "hindered",
  locked: "hindered",
  "no-key": "hindered",
  full: "hindered",
  "already-carried": "needless",
  "already-worn": "needless",
};

/** A step's first event is the answer to its action. */
function fitOf(event: GameEvent | undefined): Fit {
  switch (event?.kind) {
    case "refused":
      return REFUSALS[event.why] ?? "futile";
    case "wrong-state": {
      const { item, verb, now } = event;
      if (!item.states.includes(STATE_VERBS.get(verb)?.from ?? "")) return "futile";
      return ["open locked", "lock open"].includes(`${verb} ${now}`) ? "hindered" : "needless";
    }
    case "way-shut":
      return "hindered";
    case "no-effect":
    case "no-such-room":
    case "missed":
    case undefined:
      return "futile";
    default:
      return "works";
  }
}

/** The action that would remove what the rules say is in the way. */
function remedy(world: World, state: State, action: Action, event?: GameEvent) {
  if (event?.kind !== "refused" && event?.kind !== "wrong-state") return undefined;
  const { item } = event;
  const the = (thing: Item) => theItem(world, state, thing);
  const isCarried = ({ name }: Item) =>
    outermostPlace(world, state, name).kind === "inventory" && isInReach(world, state, name);
  const taking = (thing: Item): ImplicitAction => ({
    action: { kind: "take", item: thing.name },
    text: `(first taking ${the(thing)})`,
  });
  const doing = (verb: string, deed: string): ImplicitAction | undefined => {
    const first = { kind: "verb", verb, item: item.name } as const;
    return world.standardVerbs.has(verb) ? { action: first, text: `(first ${deed})` } : undefined;
  };

  const key = item.key === undefined ? undefined : itemNamed(world, item.key);
  const hasKey = key && (isCarried(key) || ("with" in action && action.with === key.name));
  switch (event.kind === "refused" ? event.why : `${event.verb} ${event.now}`) {
    case "pick-up-first":
      return taking(item);
    case "not-carried":
      // To pick a thing up only to drop it would help nobody, but it may come out of a bag.
      return !item.fixed && (action.kind === "verb" || isCarried(item)) ? taking(item) : undefined;
    case "worn":
      return doing("take off", `taking off ${the(item)}`);
    case "closed":
      return doing("open", `opening ${the(item)}`);
    case "locked":
    case "open locked":
      return hasKey ? doing("unlock", `unlocking ${the(item)} with ${the(key)}`) : undefined;
    case "lock open":
      return hasKey ? doing("close", `closing ${the(item)}`) : undefined;
    case "no-key":
      return hasKey ? taking(key) : undefined;
    default:
      return undefined;
  }
}

/** A remedy may need one of its own: to unlock the door, take the key from the bag. */
function firstRemedy(
  world: World,
  state: State,
  action: Action,
  event?: GameEvent,
): ImplicitAction | undefined {
  const next = remedy(world, state, action, event);
  return (
    next &&
    (firstRemedy(world, state, next.action, step(world, state, next.action).events[0]) ?? next)
  );
}

function verdict(world: World, state: State, action: Action, first: Trial["first"]): Trial {
  const { events } = step(world, state, action);
  const [event] = events;
  const outcome = event?.kind === "fired" ? event.outcome : undefined;
  const stateAfter = () => step(world, state, action).state;
  return { first, isReady: true, fit: fitOf(event), outcome, events, stateAfter };
}

export function tryOut(world: World, start: State, action: Action): Trial {
  const plain = verdict(world, start, action, []);
  let [trial, state] = [plain, start];
  while (!world.strict) {
    const next = firstRemedy(world, state, action, trial.events[0]);
    if (!next) break;
    // A step that is needed again has failed, or another has undone it.
    const stopped = { ...trial, isReady: false, fit: "hindered" } as const;
    if (trial.first.some(({ text }) => text === next.text)) return stopped;
    const first = [...trial.first, next];
    state = step(world, state, next.action).state;
    const isGone = next.action.kind === "take" && !state.inventory.has(next.action.item);
    if (state.ending || state.room !== start.room || isGone) return { ...stopped, first };
    trial = verdict(world, state, action, first);
  }
  // Nothing is picked up for a `put` that would be refused anyway.
  return plain.fit === "futile" && trial.fit === "futile" ? plain : trial;
}

/** Whether two states differ in nothing but the count. */
export function isSameState(one: State, other: State): boolean {
  const sameSet = <T>(a: ReadonlySet<T>, b: ReadonlySet<T>) =>
    a.size === b.size && [...a].every((each) => b.has(each));
  const values = ({ room, ending, places, itemStates, counters, timers, spent }: State) =>
    JSON.stringify([room, ending, places, spent.size, [...itemStates], [...counters], [...timers]]);
  return (
    sameSet(one.flags, other.flags) &&
    sameSet(one.worn, other.worn) &&
    values(one) === values(other)
  );
}
