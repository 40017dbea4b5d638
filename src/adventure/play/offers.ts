// The actions on offer, as commands to type. They draw only on what the player has been shown.
import type { Item } from "../item.ts";
import { commandToward } from "../parser/phrase.ts";
import { Scope } from "../parser/scope.ts";
import type { Action, VerbAction } from "../rules/action.ts";
import { nameOf } from "../rules/names.ts";
import { isUsable } from "../rules/scope.ts";
import type { Outcome } from "../rules/script.ts";
import { currentRoom, itemNamed, type State } from "../rules/state.ts";
import { noticedItems, noticedRoomVerbs, ownVerbs } from "../rules/surroundings.ts";
import { STATE_VERBS, WEARING_VERBS } from "../rules/verbs.ts";
import type { World } from "../rules/world.ts";

/** A second item that a verb could be tried with. */
export interface Partner {
  readonly name: string;
  readonly displayName: string;
  readonly command: string;
}

/** A verb that is worth trying. It may still fail. */
export interface Offer {
  readonly verb: string;
  /** The command that tries it with no more said. Missing if it needs one of the `partners`. */
  readonly command: string | undefined;
  /** Wrong ones are listed too, so that the list does not solve a puzzle. */
  readonly partners: readonly Partner[];
  /** If the verb takes a word or topic, this gives the command that tries one. */
  readonly about: ((topic: string) => string) | undefined;
}

/** An action that can only fail may have no exact phrasing, so it is then spelled out plainly. */
export function lineFor(world: World, state: State, action: Action): string {
  const line = commandToward(world, state, action);
  if (line !== undefined) return line;
  if (action.kind === "go") return `go ${action.to}`;
  const names = ["item" in action && action.item, "with" in action && action.with];
  const nouns = names.flatMap((name) => (name ? nameOf(world, state, itemNamed(world, name)) : []));
  return `${"verb" in action ? action.verb : action.kind} ${nouns.join(" on ")}`.trim();
}

/** What can be done to the thing of that name or, with none, in the room. */
export function offersFor(world: World, state: State, name?: string): Offer[] {
  const scope = new Scope(world, state);
  if (name === undefined) return roomOffers(scope);
  const noticed = noticedItems(world, state);
  const item = noticed.find((each) => each.name === name);
  const others = noticed.filter((other) => other !== item);
  return item ? itemOffers(scope, item, others) : [];
}

function roomOffers(scope: Scope): Offer[] {
  const { world, state } = scope;
  const { actions } = currentRoom(world, state);
  const verbs = new Set([
    ...(world.standardVerbs.has("wait") ? ["wait"] : []),
    ...(world.show.verbs ? noticedRoomVerbs(world, state) : []),
  ]);
  const own = [...verbs].map((verb) => offer(scope, { kind: "verb", verb }, actions.get(verb)));
  return [offer(scope, { kind: "look" }), ...own];
}

/** The thing's own verbs, and those of the carried tools that work on it. */
function itemOffers(scope: Scope, item: Item, others: readonly Item[]): Offer[] {
  const { world, state } = scope;
  const moving = state.inventory.has(item.name) ? "drop" : "take";
  const canMove = moving === "drop" || !item.fixed || item.actions.has("take");
  const handling = (["examine", moving] as const).slice(0, canMove ? 2 : 1);

  const own = suitableVerbs(scope, item);
  const tools = others.filter((other) => world.show.verbs && scope.isCarried(other));
  const ofTools = tools.flatMap((tool) =>
    ownVerbs(tool).filter((verb) => worksWith(tool, verb, item)),
  );
  const verbs = [...new Set([...own, ...ofTools])].filter(
    (verb) => verb !== "put" || !world.standardVerbs.has(verb),
  );
  const offers = verbs.map((verb) => {
    if (!own.includes(verb)) return withTool(scope, verb, item, tools);
    const outcomes = shownOutcomes(scope, item, verb);
    const seconds = outcomes.some(hasSecondItem) ? others : ofTools.includes(verb) ? tools : [];
    const partners = seconds.map((other) => {
      const isTool = worksWith(other, verb, item) && !worksWith(item, verb, other);
      return partner(scope, other, isTool ? pair(verb, other, item) : pair(verb, item, other));
    });
    return { ...offer(scope, { kind: "verb", verb, item: item.name }, outcomes), partners };
  });
  const plain = handling.map((kind) => offer(scope, { kind, item: item.name }));
  return [...plain, ...offers, ...putting(scope, item, others)];
}

/** The rules say which verbs suit its state. A lock can't be seen, so only its key's holder is told. */
function suitableVerbs(scope: Scope, item: Item): string[] {
  const { world, state } = scope;
  const changes = [...STATE_VERBS].flatMap(([verb, { from }]) =>
    item.states.includes(from) ? verb : [],
  );
  const standard = [...changes, ...(item.wearable ? WEARING_VERBS : [])].filter((verb) =>
    world.standardVerbs.has(verb),
  );
  const hasKey = item.key !== undefined && scope.isCarried(itemNamed(world, item.key));
  const suits = (verb: string) => {
    if (STATE_VERBS.get(verb)?.needsKey && !hasKey) return false;
    const { fit, events } = scope.tryOut({ kind: "verb", verb, item: item.name });
    return (
      fit === "hindered" || (fit === "works" && events.every(({ kind }) => kind !== "wrong-state"))
    );
  };
  // Outside a strict world, the player picks it up first.
  const showsOwn = world.show.verbs && (!world.strict || isUsable(world, state, item));
  const own = (showsOwn ? ownVerbs(item) : []).filter(
    (verb) => !standard.includes(verb) || item.actions.get(verb)?.some(hasSecondItem),
  );
  return [...standard.filter(suits), ...own];
}

/** A verb that only a tool brings to the thing. The player picks the tool, if several have it. */
function withTool(scope: Scope, verb: string, item: Item, carried: readonly Item[]): Offer {
  const tools = carried.filter((tool) => tool.actions.get(verb)?.some(hasSecondItem));
  if (tools[0] && !tools[1]) return offer(scope, pair(verb, tools[0], item));
  const partners = tools.map((tool) => partner(scope, tool, pair(verb, tool, item)));
  return { verb, command: undefined, partners, about: undefined };
}

/** A carried thing goes in or on another, and a container takes what is carried. */
function putting(scope: Scope, item: Item, others: readonly Item[]): Offer[] {
  const hasRules = (thing: Item) => shownOutcomes(scope, thing, "put").some(hasSecondItem);
  const goesIn = (thing: Item, place: Item) =>
    scope.isCarried(thing) &&
    (place.holds ? !thing.holds || place.fixed : hasRules(thing) || hasRules(place));
  const partners = others.flatMap((other) => {
    const [thing, place] = goesIn(item, other) ? [item, other] : [other, item];
    return goesIn(thing, place) ? partner(scope, other, pair("put", thing, place)) : [];
  });
  const isOffered = scope.world.standardVerbs.has("put") && partners.length > 0;
  return isOffered ? [{ verb: "put", command: undefined, partners, about: undefined }] : [];
}

function offer({ world, state }: Scope, action: Action, outcomes: readonly Outcome[] = []): Offer {
  const command = lineFor(world, state, action);
  const verb = "verb" in action ? action.verb : action.kind;
  const [about] = outcomes.flatMap((outcome) => outcome.about ?? []);
  if (action.kind !== "verb" || !about) return { verb, command, partners: [], about: undefined };
  // The command for a real topic shows where the player's own words go.
  const withTopic = (topic: string) => {
    const line = commandToward(world, state, { ...action, about });
    if (!line) return `${command} about ${topic}`;
    const at = line.endsWith(about) ? line.length - about.length : line.indexOf(about, verb.length);
    return line.slice(0, at) + topic + line.slice(at + about.length);
  };
  return { verb, command, partners: [], about: withTopic };
}

/** A room may hold thousands of items, so a command is phrased only when it is read. */
function partner({ world, state }: Scope, item: Item, action: Action): Partner {
  return {
    name: item.name,
    displayName: nameOf(world, state, item),
    get command() {
      return lineFor(world, state, action);
    },
  };
}

function pair(verb: string, item: Item, second: Item): VerbAction {
  return { kind: "verb", verb, item: item.name, with: second.name };
}

const shownOutcomes = ({ world }: Scope, { actions }: Item, verb: string) =>
  (world.show.verbs && actions.get(verb)) || [];

const hasSecondItem = (outcome: Outcome) => (outcome.with ?? outcome.withAnyBut) !== undefined;

const worksWith = (item: Item, verb: string, second: Item) =>
  item.actions.get(verb)?.some((outcome) => outcome.with === second.name);
