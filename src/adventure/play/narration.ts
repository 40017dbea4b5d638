// What happened → what the player reads.
import { counted, quoted } from "../../common/text.ts";
import type { Item } from "../item.ts";
import type { Action, GameEvent, Refusal, Step } from "../rules/action.ts";
import { isDark } from "../rules/conditions.ts";
import {
  isInReach,
  isUsable,
  itemsInReach,
  itemsInSight,
  visibleContents,
} from "../rules/scope.ts";
import { itemNamed, type State } from "../rules/state.ts";
import { COMMON_VERBS, STATE_VERBS, STOCK_VERBS } from "../rules/verbs.ts";
import { isDirection } from "../rules/ways.ts";
import type { World } from "../rules/world.ts";
import {
  contentsAndExits,
  describeContents,
  describeInventory,
  describeItem,
  exitsLine,
  listable,
  listOfItems,
  look,
  nameAndDescription,
  pointsOutOf,
} from "./descriptions.ts";
import { isDescribed, listedExits, theOrThat } from "./surroundings.ts";
import { inOrOn, type Message, message, prose, the, theThingIs } from "./wording.ts";

export const AFTER_THE_END = "You can undo, restore, restart or quit.";

/** The room as on arrival, for the opening and for a game that is taken up again. */
export function whereYouAre(world: World, state: State): Message[] {
  if (state.ending) return [message("aside", `This game has ended. ${AFTER_THE_END}`)];
  return [...nameAndDescription(world, state), ...contentsAndExits(world, state)];
}

function refusal(world: World, state: State, action: Action, item: Item, why: Refusal): string {
  const { verb = "", item: first, with: second } = action.kind === "verb" ? action : {};
  const named = (name = item.name) => the(itemNamed(world, name));
  switch (why) {
    case "out-of-reach":
      return `You can't reach ${the(item)} from here.`;
    case "already-carried":
      return `You already have ${the(item)}.`;
    case "fixed":
      return `You can't carry ${theOrThat(world, state, item)}.`;
    case "hands-full":
      return `Your hands are too full to take ${the(item)}.${world.format > 1 ? " Drop something first." : ""}`;
    case "not-carried":
      return `You aren't ${world.format === 1 ? "carrying" : "holding"} ${the(item)}.`;
    case "pick-up-first":
      return `You need to pick up ${the(item)} first.`;
    case "worn":
      return `You need to take off ${the(item)} first.`;
    case "already-worn":
      return `You are already wearing ${the(item)}.`;
    case "not-worn":
      return `You aren't wearing ${the(item)}.`;
    case "closed":
    case "locked":
      return `${theThingIs(item)} ${why}.`;
    case "no-key":
      return `You are holding nothing that will ${verb} ${the(item)}.`;
    case "wrong-tool":
      return `You can't ${verb} ${the(item)} with ${named(second)}.`;
    case "itself":
      return `You can't put ${the(item)} ${item.surface ? "on" : "inside"} itself.`;
    case "not-a-container":
      return `You can't put things in or on ${theOrThat(world, state, item)}.`;
    case "not-accepted":
      return `You can't put ${named(first)} ${inOrOn(item)}.`;
    case "full":
      return `There is no more room ${inOrOn(item)}.`;
  }
}

/** Why one of `STATE_VERBS` does nothing to an item in the state `now`. */
function wrongState(item: Item, verb: string, now: string | undefined): string {
  const { from = "", to } = STATE_VERBS.get(verb) ?? {};
  if (!item.states.includes(from)) return `You can't ${verb} ${the(item)}.`;
  if (verb === "unlock") return `${theThingIs(item)} not locked.`;
  if (verb === "open" && now === "locked") return `${theThingIs(item)} locked.`;
  if (verb === "lock" && now === "open") return `You need to close ${the(item)} first.`;
  return `${theThingIs(item)} already ${to}.`;
}

function changed(world: World, state: State, item: Item, verb: string): Message[] {
  const done = `You ${verb} ${the(item)}`;
  if (item.key && STATE_VERBS.get(verb)?.needsKey) {
    return prose(`${done} with ${the(itemNamed(world, item.key))}.`);
  }
  const contents = verb === "open" ? visibleContents(world, state, item) : [];
  const revealed = listOfItems(world, state, listable(contents));
  return [
    ...prose(revealed ? `${done}, revealing ${revealed}.` : `${done}.`),
    ...contents.flatMap((each) => describeContents(world, state, each)),
  ];
}

/** Format 2's reply to a verb for which no outcome applies, if it has one. */
function stockReply(
  world: World,
  state: State,
  verb: string,
  item: Item | undefined,
): string | undefined {
  if (world.format === 1) return undefined;
  // A world's own verb may be one of a stock verb's other spellings, as `press` is of `push`.
  const stock =
    STOCK_VERBS.get(verb) ?? [...STOCK_VERBS.values()].find(({ words }) => words.includes(verb));
  if (item) {
    if (verb === "put" && world.standardVerbs.has(verb)) return `Say where to put ${the(item)}.`;
    if (verb === "read") return `There is nothing to read on ${theOrThat(world, state, item)}.`;
    return stock?.on.replace("%", () => theOrThat(world, state, item));
  }
  const needsANoun = stock || world.standardVerbs.has(verb) || COMMON_VERBS.includes(verb);
  return stock?.alone ?? (needsANoun ? `Say what you want to ${verb}.` : undefined);
}

function nothingTo(world: World, verb: string): Message {
  if (world.format === 1) return message("exact", `I don't have anything to ${verb}.`);
  return message("prose", `You have nothing to ${verb} that with.`);
}

/** The exact line for `read`, `play`, `inspect` or `unlock`, if nothing at hand has that verb. */
function lacking(world: World, state: State, verb: string): Message[] {
  if (world.format > 1) return [];
  const canTakeVerb = (item: Item) => item.actions.has(verb) && isUsable(world, state, item);
  const isLacking = COMMON_VERBS.includes(verb) && !itemsInReach(world, state).some(canTakeVerb);
  return isLacking ? [nothingTo(world, verb)] : [];
}

/** A noun that names no item within reach. */
function absent(world: World, state: State, verb: string, noun: string): string {
  const thing = quoted(noun);
  if (verb === "drop") return `You are carrying no ${thing}.`;
  const isBody = world.format > 1 && /^(hands?|arms?|fingers?|foot|feet|knees)$/i.test(noun);
  if (isBody || /^(me|myself|self)$/i.test(noun))
    return verb === "examine" ? "You look much as usual." : "You think better of it.";
  if (isDark(world, state)) return `You can find no ${thing} in the dark.`;
  // It would be rude to deny what the description has just shown.
  const isEverywhere = /^(floor|ground|walls?|ceiling|sky|air)$/i.test(noun);
  if (isEverywhere || isDescribed(world, state, noun))
    return `You need not trouble with ${thing} here.`;
  return `You see no ${thing} here.`;
}

function missed(world: World, state: State, verb: string, noun: string | undefined): Message[] {
  const dark = isDark(world, state);
  if (verb === "take") {
    if (dark) return prose("It is too dark to find anything.");
    const isBare = itemsInSight(world, state).every((item) => item.fixed);
    if (isBare && world.format === 1) return [message("exact", "There are not items to pick up.")];
    if (noun === undefined && world.format > 1) return prose("There is nothing here to take.");
  }
  const exact = lacking(world, state, verb);
  if (exact.length > 0) return exact;
  if (noun === undefined) {
    if (world.format === 1) return [nothingTo(world, verb)];
    return prose(stockReply(world, state, verb, undefined) ?? `There is nothing here to ${verb}.`);
  }

  const target = isInReach(world, state, noun) ? world.items.get(noun) : undefined;
  if (!target) return prose(absent(world, state, verb, noun.replace(/^(the|an?) +/i, "")));
  const needsATool = [...world.items.values()].some((tool) =>
    tool.actions.get(verb)?.some((outcome) => outcome.with === noun),
  );
  if (needsATool) return [nothingTo(world, verb)];
  return prose(stockReply(world, state, verb, target) ?? `That has no effect on ${the(target)}.`);
}

/** A direction is not a room, so a world that is walked by the compass says so in its own way. */
function isWrongDirection(world: World, state: State, action: Action): boolean {
  const usesWays = listedExits(world, state).some(({ way }) => way);
  return usesWays && action.kind === "go" && isDirection(action.to);
}

function finalScore(world: World, state: State): Message[] {
  return world.bestScore > 0 ? prose(`You scored ${pointsOutOf(world, state)}.`) : [];
}

function tell(world: World, action: Action, state: State, event: GameEvent): Message[] {
  switch (event.kind) {
    case "said":
      return prose(event.text);
    case "won":
      return [
        ...prose(event.text),
        ...finalScore(world, state),
        message("won", `You won in ${counted(state.count, "action")}.`),
      ];
    case "lost":
      return [
        ...prose(event.text),
        ...finalScore(world, state),
        message("lost", "You have lost."),
        message("aside", AFTER_THE_END),
      ];
    case "no-such-room":
      if (world.format === 1 && !isWrongDirection(world, state, action)) {
        return [message("exact", event.text)];
      }
      return [...prose("You can't go that way."), exitsLine(world, state)];
    case "way-shut":
      return prose(event.text ?? "That way is shut.");
    case "arrived":
      return nameAndDescription(world, event.state);
    case "settled":
      return contentsAndExits(world, event.state);
    case "looked":
      return look(world, event.state);
    case "lit":
      return [...prose("The darkness lifts."), ...look(world, event.state)];
    case "darkened":
      return prose("It is now too dark to see.");
    case "took-stock":
      return describeInventory(world, event.state);
    case "examined":
      return describeItem(world, event.state, event.item);
    case "taken":
      if (!event.from) return prose(`You pick up ${the(event.item)}.`);
      return prose(`You take ${the(event.item)} from ${the(event.from)}.`);
    case "dropped":
      return prose(`You drop ${the(event.item)}.`);
    case "put-on":
      return prose(`You put on ${the(event.item)}.`);
    case "taken-off":
      return prose(`You take off ${the(event.item)}.`);
    case "put":
      return prose(`You put ${the(event.item)} ${inOrOn(event.container)}.`);
    case "changed":
      return changed(world, event.state, event.item, event.verb);
    case "wrong-state":
      return prose(wrongState(event.item, event.verb, event.now));
    case "waited":
      return prose("Time passes.");
    case "refused":
      return [
        ...(action.kind === "verb" ? lacking(world, state, action.verb) : []),
        ...prose(event.text ?? refusal(world, state, action, event.item, event.why)),
      ];
    case "no-effect": {
      const { verb = "", item } = action.kind === "verb" ? action : {};
      const target = item === undefined ? undefined : itemNamed(world, item);
      return prose(stockReply(world, state, verb, target) ?? "Nothing happens.");
    }
    case "missed":
      return action.kind === "miss" ? missed(world, event.state, action.verb, action.noun) : [];
    // Points are told together, after the rest.
    case "scored":
    case "fired":
    case "ran-out":
      return [];
  }
}

export function narrate(world: World, action: Action, { state, events }: Step): Message[] {
  const messages = events.flatMap((event) => tell(world, action, state, event));
  if (messages.length === 0) messages.push(...prose("Done."));
  const points = events.reduce((sum, each) => sum + (each.kind === "scored" ? each.points : 0), 0);
  if (points === 0 || state.ending) return messages;
  return [...messages, message("aside", `Your score goes up by ${counted(points, "point")}.`)];
}
