// Descriptions of the scene: a room, an item, what the player carries, the score and the world.
import { counted, listed, withCommas } from "../../common/text.ts";
import type { Item } from "../item.ts";
import { holds, isDark } from "../rules/conditions.ts";
import { nameOf, theItem } from "../rules/names.ts";
import type { ReplyName } from "../rules/replies.ts";
import { itemsInSight, visibleContents } from "../rules/scope.ts";
import { currentRoom, isShut, isWorn, type State, scoreOf, stateOf } from "../rules/state.ts";
import { describe, describeRoom, exitLabel, listedExits } from "../rules/surroundings.ts";
import type { World } from "../rules/world.ts";
import { reply, slotsOf, theItemIs } from "./replies.ts";
import { entry, type Message, message, prose } from "./wording.ts";

export function exitsLine(world: World, state: State): Message {
  const exits = listedExits(world, state).map(exitLabel);
  return message("aside", exits.length > 0 ? `Exits: ${exits.join(", ")}.` : "You see no way out.");
}

/** A lock can't be seen, and an author's own states are for the author to describe. */
export function visibleState(world: World, state: State, item: Item) {
  if (isShut(world, state, item.name)) return "closed";
  const now = stateOf(world, state, item.name);
  return now === "open" || now === "on" || now === "off" ? now : undefined;
}

/** What follows an item's name in a list, such as ` (closed)`. */
function notes(world: World, state: State, item: Item, more: string[] = []): string {
  const isShining = item.light !== undefined && holds(world, state, item.light);
  const now = visibleState(world, state, item);
  const shown = [
    isWorn(state, item) && "worn",
    !(now === "on" && isShining) && now,
    isShining && "giving light",
  ];
  const text = [...shown, ...more].filter(Boolean).join(", ");
  return text && ` (${text})`;
}

export function listOfItems(world: World, state: State, items: readonly Item[]): string {
  return listed(items.map((item) => theItem(world, state, item) + notes(world, state, item)));
}

/** A sentence for what is in or on the item, and one for each container among those. */
export function describeContents(world: World, state: State, item: Item): Message[] {
  const contents = visibleContents(world, state, item);
  const shown = listable(contents);
  const where = `${item.surface ? "On" : "In"} ${theItem(world, state, item)}`;
  return [
    ...(shown.length > 0 ? prose(`${where} you see ${listOfItems(world, state, shown)}.`) : []),
    ...contents.flatMap((each) => describeContents(world, state, each)),
  ];
}

export function listable(items: readonly Item[]): Item[] {
  return items.filter((item) => item.listed || !item.fixed);
}

/** A world that words `fixed-here` has its scenery listed apart from what can be taken. */
function roomContents(world: World, state: State, saysIfBare: boolean): Message[] {
  const items = itemsInSight(world, state);
  const isApart = (item: Item) => item.fixed && world.replies["fixed-here"] !== undefined;
  const line = (name: ReplyName, some: readonly Item[]) => {
    if (some.length === 0) return [];
    const names = some.map((item) => nameOf(world, state, item)).join(", ");
    return reply(world, state, name, { names, items: listOfItems(world, state, some) });
  };
  const dark = isDark(world, state);
  const main = listable(items).filter((item) => !isApart(item));
  return [
    ...line(dark ? "items-felt" : "items-here", main),
    ...(saysIfBare && !dark && main.length === 0 ? reply(world, state, "nothing-here") : []),
    ...line("fixed-here", listable(items).filter(isApart)),
    ...items.flatMap((item) => describeContents(world, state, item)),
  ];
}

export function look(world: World, state: State): Message[] {
  const contents = roomContents(world, state, true);
  return [...prose(describeRoom(world, state)), ...contents, exitsLine(world, state)];
}

/** The first part of arriving: the room's name and description. */
export function nameAndDescription(world: World, state: State): Message[] {
  const { displayName } = currentRoom(world, state);
  return [message("room", displayName), ...prose(describeRoom(world, state))];
}

/** The second part of arriving: the exits, after the contents if the world has `autolook`. */
export function contentsAndExits(world: World, state: State): Message[] {
  return [...(world.autolook ? roomContents(world, state, false) : []), exitsLine(world, state)];
}

export function describeItem(world: World, state: State, item: Item): Message[] {
  const now = visibleState(world, state, item);
  const isOpenContainer = item.holds && !item.surface && now !== "closed";
  const isEmpty = isOpenContainer && visibleContents(world, state, item).length === 0;
  const facts = listed([...(now ? [now] : []), ...(isEmpty ? ["empty"] : [])]);
  const lines = [
    ...prose(describe(world, state, item.description)),
    ...prose(facts && `${theItemIs(world, state, item)} ${facts}.`),
    ...prose(isWorn(state, item) ? `You are wearing ${theItem(world, state, item)}.` : ""),
    ...describeContents(world, state, item),
  ];
  return lines.length > 0
    ? lines
    : prose(`You see nothing special about ${theItem(world, state, item)}.`);
}

export function describeInventory(world: World, state: State): Message[] {
  const within = (container: Item) => {
    const slots = slotsOf(world, state, container);
    return `${slots.in} ${slots.item}`;
  };
  const entries = (item: Item, where: string[]): Message[] => [
    entry(
      `${nameOf(world, state, item)}${notes(world, state, item, where)}:`,
      describe(world, state, item.description),
    ),
    ...visibleContents(world, state, item).flatMap((each) => entries(each, [within(item)])),
  ];
  const { items } = state.inventory;
  return [
    ...prose(items.length > 0 ? "You are carrying:" : "You are carrying nothing."),
    ...items.flatMap((item) => entries(item, [])),
  ];
}

/** `10 points out of 30`. */
export function pointsOutOf(world: World, state: State): string {
  return `${counted(scoreOf(state), "point")} out of ${withCommas(world.bestScore)}`;
}

/** The reply to `score`. */
export function describeScore(world: World, state: State): Message[] {
  const actions = counted(state.count, "action");
  if (world.bestScore === 0) return prose(`This game keeps no score. You have taken ${actions}.`);
  return prose(`You have scored ${pointsOutOf(world, state)}, in ${actions}.`);
}

/** The reply to `about`. */
export function describeWorld({ title, author, ifid }: World): Message[] {
  return [
    ...prose(author ? `${title}, by ${author}` : title),
    ...(ifid ? [message("aside", `IFID: ${ifid}`)] : []),
  ];
}
