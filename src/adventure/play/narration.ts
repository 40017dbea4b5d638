// What happened → what the player reads.
import { counted, quoted } from "../../common/text.ts";
import type { Item } from "../item.ts";
import type { Action, GameEvent, Refusal, Step } from "../rules/action.ts";
import {
  isDark,
  isInReach,
  isUsable,
  itemsInReach,
  itemsInSight,
  type State,
} from "../rules/state.ts";
import { COMMON_VERBS } from "../rules/verbs.ts";
import { isDirection } from "../rules/ways.ts";
import type { World } from "../rules/world.ts";
import {
  describe,
  describeRoom,
  isDescribed,
  type ListedExit,
  listedExits,
} from "./surroundings.ts";
import { entry, type Message, message, the } from "./wording.ts";

export const AFTER_THE_END = "You can undo, restore, restart or quit.";

const REFUSALS: Record<Refusal, (thing: string) => string> = {
  "out-of-reach": (thing) => `You can't reach ${thing} from here.`,
  "already-carried": (thing) => `You already have ${thing}.`,
  fixed: (thing) => `You can't carry ${thing}.`,
  "hands-full": (thing) => `Your hands are too full to take ${thing}.`,
  "not-carried": (thing) => `You aren't carrying ${thing}.`,
  "pick-up-first": (thing) => `You need to pick up ${thing} first.`,
};

const prose = (text: string): Message[] => (text ? [message("prose", text)] : []);
const names = (items: readonly Item[]) => items.map(({ name }) => name).join(", ");

export function exitLabel({ to, way }: ListedExit): string {
  return way ? `${to} (${way})` : to;
}

export function exitsLine(world: World, state: State): Message {
  const exits = listedExits(world, state).map(exitLabel);
  return message("aside", exits.length > 0 ? `Exits: ${exits.join(", ")}.` : "You see no way out.");
}

function contents(world: World, state: State): Message[] {
  const inSight = itemsInSight(world, state);
  const loose = inSight.filter((item) => !item.fixed);
  const scenery = inSight.filter((item) => item.fixed && item.listed);
  return [
    loose.length > 0 && message("exact", `You find some items around you: ${names(loose)}.`),
    scenery.length > 0 && message("prose", `Also here: ${names(scenery)}.`),
  ].filter((line) => line !== false);
}

function look(world: World, state: State): Message[] {
  const found = contents(world, state);
  const isBare = found[0]?.kind !== "exact" && !isDark(world, state);
  return [
    ...prose(describeRoom(world, state)),
    ...(isBare ? prose("There is nothing here to pick up.") : []),
    ...found,
    exitsLine(world, state),
  ];
}

function heading(world: World, state: State): Message[] {
  return [message("room", state.room), ...prose(describeRoom(world, state))];
}

function bearings(world: World, state: State): Message[] {
  return [...(world.autolook ? contents(world, state) : []), exitsLine(world, state)];
}

/** The room as on arrival, for the opening and for a game that is taken up again. */
export function whereYouAre(world: World, state: State): Message[] {
  if (state.ending) return [message("aside", `This game has ended. ${AFTER_THE_END}`)];
  return [...heading(world, state), ...bearings(world, state)];
}

function inventory(world: World, state: State): Message[] {
  const entries = state.inventory.items.map((item) =>
    entry(`${item.name}:`, describe(world, state, item.description)),
  );
  return [
    ...prose(entries.length > 0 ? "You are carrying:" : "You are carrying nothing."),
    ...entries,
  ];
}

function nothingTo(verb: string): Message {
  return message("exact", `I don't have anything to ${verb}.`);
}

/** The exact line for `read`, `play`, `inspect` or `unlock`, if nothing at hand has that verb. */
function lacking(world: World, state: State, verb: string): Message[] {
  const canTakeVerb = (item: Item) => item.actions.has(verb) && isUsable(world, state, item);
  const isLacking = COMMON_VERBS.includes(verb) && !itemsInReach(world, state).some(canTakeVerb);
  return isLacking ? [nothingTo(verb)] : [];
}

/** A noun that names no item within reach. */
function absent(world: World, state: State, verb: string, noun: string): string {
  const thing = quoted(noun);
  if (verb === "drop") return `You are carrying no ${thing}.`;
  if (verb === "examine" && /^(me|myself|self)$/i.test(noun)) return "You look much as usual.";
  if (isDark(world, state)) return `You can find no ${thing} in the dark.`;
  // It would be rude to deny what the description has just shown.
  if (isDescribed(world, state, noun)) return `You need not trouble with ${thing} here.`;
  return `You see no ${thing} here.`;
}

function missed(world: World, state: State, verb: string, noun: string | undefined): Message[] {
  const dark = isDark(world, state);
  if (verb === "take") {
    if (dark) return prose("It is too dark to find anything.");
    const isBare = itemsInSight(world, state).every((item) => item.fixed);
    if (isBare) return [message("exact", "There are not items to pick up.")];
  }
  const exact = lacking(world, state, verb);
  if (exact.length > 0) return exact;
  if (noun === undefined) return [nothingTo(verb)];

  const target = isInReach(world, state, noun) ? world.items.get(noun) : undefined;
  if (!target) return prose(absent(world, state, verb, noun.replace(/^(the|an?) +/i, "")));
  const needsATool = [...world.items.values()].some((tool) =>
    tool.actions.get(verb)?.some((outcome) => outcome.with === noun),
  );
  return needsATool ? [nothingTo(verb)] : prose(`That has no effect on ${the(target)}.`);
}

/** A direction is not a room, so a world that is walked by the compass says so in its own way. */
function isWrongDirection(world: World, state: State, action: Action): boolean {
  const usesWays = listedExits(world, state).some(({ way }) => way);
  return usesWays && action.kind === "go" && isDirection(action.to);
}

function tell(world: World, action: Action, state: State, event: GameEvent): Message[] {
  switch (event.kind) {
    case "said":
      return prose(event.text);
    case "won":
      return [
        ...prose(event.text),
        message("won", `You won in ${counted(state.count, "action")}.`),
      ];
    case "lost":
      return [
        ...prose(event.text),
        message("lost", "You have lost."),
        message("aside", AFTER_THE_END),
      ];
    case "no-such-room":
      if (!isWrongDirection(world, state, action)) return [message("exact", event.text)];
      return [...prose("You can't go that way."), exitsLine(world, state)];
    case "way-shut":
      return prose("That way is shut.");
    case "arrived":
      return heading(world, event.state);
    case "settled":
      return bearings(world, event.state);
    case "looked":
      return look(world, event.state);
    case "took-stock":
      return inventory(world, event.state);
    case "examined":
      return prose(
        describe(world, event.state, event.item.description) ||
          `You see nothing special about ${the(event.item)}.`,
      );
    case "taken":
      return prose(`You pick up ${the(event.item)}.`);
    case "dropped":
      return prose(`You drop ${the(event.item)}.`);
    case "refused":
      return [
        ...(action.kind === "verb" ? lacking(world, state, action.verb) : []),
        ...prose(REFUSALS[event.why](the(event.item))),
      ];
    case "no-effect":
      return prose("Nothing happens.");
    case "missed":
      return action.kind === "miss" ? missed(world, state, action.verb, action.noun) : [];
  }
}

export function narrate(world: World, action: Action, { state, events }: Step): Message[] {
  const messages = events.flatMap((event) => tell(world, action, state, event));
  return messages.length > 0 ? messages : prose("Done.");
}
