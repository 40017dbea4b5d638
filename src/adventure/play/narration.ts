// What happened → what the player reads.
import { counted, quoted } from "../../common/text.ts";
import type { Item } from "../item.ts";
import type { Action, GameEvent, Refusal, Step, VerbAction } from "../rules/action.ts";
import { isDark } from "../rules/conditions.ts";
import { theItem } from "../rules/names.ts";
import type { ReplyName } from "../rules/replies.ts";
import {
  isInReach,
  isUsable,
  itemsInReach,
  itemsInSight,
  visibleContents,
} from "../rules/scope.ts";
import { currentRoom, itemNamed, type State } from "../rules/state.ts";
import { isDescribed, listedExits, theOrThat } from "../rules/surroundings.ts";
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
import { reply, slotsOf, theItemIs } from "./replies.ts";
import { type Message, message, prose } from "./wording.ts";

export const AFTER_THE_END = "You can undo, restore, restart or quit.";

/** The room as on arrival, for the opening and for a game that is taken up again. */
export function whereYouAre(world: World, state: State): Message[] {
  if (state.ending) return [message("aside", `This game has ended. ${AFTER_THE_END}`)];
  return [...nameAndDescription(world, state), ...contentsAndExits(world, state)];
}

function refusal(world: World, state: State, action: Action, item: Item, why: Refusal): Message[] {
  const { verb, item: first, with: second } = asVerb(action);
  const other = first === item.name ? second : first;
  const slots = { ...slotsOf(world, state, item), verb };
  if (why === "fixed" || why === "not-a-container") slots.item = theOrThat(world, state, item);
  const named = other === undefined ? "" : theItem(world, state, itemNamed(world, other));
  return reply(world, state, why, { ...slots, second: named });
}

/** An action of any kind as a verb and what it names. */
function asVerb(action: Action): Omit<VerbAction, "kind"> {
  return action.kind === "verb" ? action : { verb: action.kind };
}

/** Why one of `STATE_VERBS` does nothing to an item in the state `now`. */
function wrongState(world: World, state: State, item: Item, verb: string, now?: string): Message[] {
  const { from = "", to } = STATE_VERBS.get(verb) ?? {};
  const slots = slotsOf(world, state, item);
  if (!item.states.includes(from)) return prose(`You can't ${verb} ${slots.item}.`);
  if (verb === "open" && now === "locked") return reply(world, state, "locked", slots);
  if (verb === "lock" && now === "open") return prose(`You need to close ${slots.item} first.`);
  const fact = verb === "unlock" ? "not locked" : `already ${to}`;
  return prose(`${theItemIs(world, state, item)} ${fact}.`);
}

function changed(world: World, state: State, item: Item, verb: string): Message[] {
  const done = `You ${verb} ${theItem(world, state, item)}`;
  if (item.key && STATE_VERBS.get(verb)?.needsKey) {
    return prose(`${done} with ${theItem(world, state, itemNamed(world, item.key))}.`);
  }
  const contents = verb === "open" ? visibleContents(world, state, item) : [];
  const revealed = listOfItems(world, state, listable(contents));
  return [
    ...prose(revealed ? `${done}, revealing ${revealed}.` : `${done}.`),
    ...contents.flatMap((each) => describeContents(world, state, each)),
  ];
}

/** The reply to a verb for which no outcome applies, if the game has one for it. */
function stockReply(world: World, state: State, verb: string, item?: Item): string | undefined {
  if (world.strict && !world.standardVerbs.has(verb)) return undefined;
  // A world's own verb may be one of a stock verb's other spellings, as `press` is of `push`.
  const stock =
    STOCK_VERBS.get(verb) ?? [...STOCK_VERBS.values()].find(({ words }) => words.includes(verb));
  if (item) {
    if (verb === "put" && world.standardVerbs.has(verb))
      return `Say where to put ${theItem(world, state, item)}.`;
    if (verb === "take off" && world.standardVerbs.has(verb))
      return `You aren't wearing ${theOrThat(world, state, item)}.`;
    if (verb === "read") return `There is nothing to read on ${theOrThat(world, state, item)}.`;
    return stock?.on.replace("%", () => theOrThat(world, state, item));
  }
  const needsANoun = stock || world.standardVerbs.has(verb) || COMMON_VERBS.includes(verb);
  return stock?.alone ?? (needsANoun ? `Say what you want to ${verb}.` : undefined);
}

/** In a strict world, `read`, `play`, `inspect` and `unlock` say so if nothing at hand has them. */
function lacking(world: World, state: State, verb: string): Message[] {
  if (!world.strict || !COMMON_VERBS.includes(verb) || world.standardVerbs.has(verb)) return [];
  const canTakeVerb = (item: Item) => item.actions.has(verb) && isUsable(world, state, item);
  if (itemsInReach(world, state).some(canTakeVerb)) return [];
  return reply(world, state, "nothing-to-use", { verb });
}

function noEffect(world: World, state: State, action: Action): Message[] {
  const { verb, item } = asVerb(action);
  const isRoomVerb = currentRoom(world, state).actions.has(verb);
  const stock = stockReply(world, state, verb, item ? itemNamed(world, item) : undefined);
  const lines = [...(isRoomVerb ? [] : lacking(world, state, verb)), ...prose(stock ?? "")];
  return lines.length > 0 ? lines : reply(world, state, "no-effect", { verb });
}

/** The reply to a noun that names no item within reach. */
function absent(world: World, state: State, verb: string, typed: string): Message[] {
  const noun = typed.replace(/^(the|an?) +/i, "");
  const thing = quoted(noun);
  if (verb === "drop") return prose(`You are carrying no ${thing}.`);
  if (/^(me|myself|self|hands?|arms?|fingers?|foot|feet|knees)$/i.test(noun)) {
    return prose(verb === "examine" ? "You look much as usual." : "You think better of it.");
  }
  if (isDark(world, state)) return prose(`You can find no ${thing} in the dark.`);
  // It would be rude to deny what the description has just shown.
  if (/^(floor|ground|walls?|ceiling|sky|air)$/i.test(noun) || isDescribed(world, state, noun)) {
    return prose(`You need not trouble with ${thing} here.`);
  }
  return reply(world, state, "not-here", { noun: thing });
}

function missed(world: World, state: State, verb: string, noun: string | undefined): Message[] {
  if (verb === "take") {
    if (isDark(world, state)) return prose("It is too dark to find anything.");
    const isBare = world.strict && itemsInSight(world, state).every((item) => item.fixed);
    if (isBare || noun === undefined) return reply(world, state, "nothing-to-take");
  }
  const lack = lacking(world, state, verb);
  if (lack.length > 0) return lack;
  const nothingTo = (otherwise: string) =>
    world.strict ? reply(world, state, "nothing-to-use", { verb }) : prose(otherwise);
  if (noun === undefined) {
    return nothingTo(stockReply(world, state, verb) ?? `There is nothing here to ${verb}.`);
  }

  const target = isInReach(world, state, noun) ? world.items.get(noun) : undefined;
  if (!target) return absent(world, state, verb, noun);
  const needsATool = [...world.items.values()].some((tool) =>
    tool.actions.get(verb)?.some((outcome) => outcome.with === noun),
  );
  if (needsATool) return nothingTo(`You have nothing to ${verb} that with.`);
  return prose(
    stockReply(world, state, verb, target) ??
      `That has no effect on ${theItem(world, state, target)}.`,
  );
}

/** `error` is the message of a `RoomNotFoundError`, which a strict world prints unless it rewords it. */
function noSuchRoom(world: World, state: State, noun: string, error: string): Message[] {
  // A direction is not a room, so a world that is walked by the compass says so in its own way.
  const isWay =
    isDirection(noun) && (!world.strict || listedExits(world, state).some(({ way }) => way));
  const lines = reply(world, state, isWay ? "no-way" : "no-such-room", { noun });
  if (isWay || !world.strict) return [...lines, exitsLine(world, state)];
  return world.replies["no-such-room"] === undefined ? [message("exact", error)] : lines;
}

function finalScore(world: World, state: State): Message[] {
  return world.bestScore > 0 ? prose(`You scored ${pointsOutOf(world, state)}.`) : [];
}

function tell(world: World, action: Action, state: State, event: GameEvent): Message[] {
  const handled = (name: ReplyName, item: Item, container = item) => {
    const { item: second, in: inOrOn } = slotsOf(world, state, container);
    return reply(world, state, name, { item: theItem(world, state, item), second, in: inOrOn });
  };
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
      return noSuchRoom(world, state, action.kind === "go" ? action.to : "", event.text);
    case "way-shut":
      return event.text ? prose(event.text) : reply(world, state, event.kind);
    case "arrived":
      return nameAndDescription(world, event.state);
    case "settled":
      return contentsAndExits(world, event.state);
    case "looked":
      return look(world, event.state);
    case "lit":
      return [...reply(world, event.state, "lit"), ...look(world, event.state)];
    case "darkened":
    case "waited":
      return reply(world, state, event.kind);
    case "checked-inventory":
      return describeInventory(world, event.state);
    case "examined":
      return describeItem(world, event.state, event.item);
    case "taken":
      return handled(event.from ? "taken-from" : "taken", event.item, event.from);
    case "dropped":
    case "put-on":
    case "taken-off":
      return handled(event.kind, event.item);
    case "put":
      return handled(event.kind, event.item, event.container);
    case "changed":
      return changed(world, event.state, event.item, event.verb);
    case "wrong-state":
      return wrongState(world, state, event.item, event.verb, event.now);
    case "refused":
      if (event.text) return prose(event.text);
      return [
        ...lacking(world, state, asVerb(action).verb),
        ...refusal(world, state, action, event.item, event.why),
      ];
    case "no-effect":
      return noEffect(world, state, action);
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
  // A later outcome may rename an item, so each event is told in the state of the next that has one.
  let then = state;
  const messages = events
    .toReversed()
    .map((event) => {
      if ("state" in event) then = event.state;
      return tell(world, action, then, event);
    })
    .reverse()
    .flat();
  if (messages.length === 0) messages.push(...prose("Done."));
  const points = events.reduce((sum, each) => sum + (each.kind === "scored" ? each.points : 0), 0);
  if (points === 0 || state.ending) return messages;
  return [...messages, message("aside", `Your score goes up by ${counted(points, "point")}.`)];
}
