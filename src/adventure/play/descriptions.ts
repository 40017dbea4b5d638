// Descriptions of the scene: a room, an item, what the player carries, the score and the world.
import { counted, listed, withCommas } from "../../common/text.ts";
import type { Item } from "../item.ts";
import { holds, isDark } from "../rules/conditions.ts";
import { itemsInSight, visibleContents } from "../rules/scope.ts";
import { currentRoom, isShut, type State, scoreOf, stateOf } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { describe, describeRoom, exitLabel, listedExits } from "./surroundings.ts";
import { entry, inOrOn, type Message, message, prose, the, theThingIs } from "./wording.ts";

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
  const shown = [now === "on" && isShining ? undefined : now, isShining && "giving light", ...more];
  const text = shown.filter(Boolean).join(", ");
  return text && ` (${text})`;
}

export function listOfItems(world: World, state: State, items: readonly Item[]): string {
  return listed(items.map((item) => the(item) + notes(world, state, item)));
}

/** A sentence for what is in or on the item, and one for each container among those. */
export function describeContents(world: World, state: State, item: Item): Message[] {
  const contents = visibleContents(world, state, item);
  const shown = listable(contents);
  const where = `${item.surface ? "On" : "In"} ${the(item)}`;
  return [
    ...(shown.length > 0 ? prose(`${where} you see ${listOfItems(world, state, shown)}.`) : []),
    ...contents.flatMap((each) => describeContents(world, state, each)),
  ];
}

export function listable(items: readonly Item[]): Item[] {
  return items.filter((item) => item.listed || !item.fixed);
}

/** In format 1 the wording of this line is fixed, as scripts compare it. */
function format1Contents(items: readonly Item[]): Message[] {
  const names = (fixed: boolean) =>
    listable(items)
      .flatMap((item) => (item.fixed === fixed ? item.name : []))
      .join(", ");
  const [loose, scenery] = [names(false), names(true)];
  return [
    ...(loose ? [message("exact", `You find some items around you: ${loose}.`)] : []),
    ...prose(scenery && `Also here: ${scenery}.`),
  ];
}

function roomContents(world: World, state: State): Message[] {
  const items = itemsInSight(world, state);
  if (world.format === 1) return format1Contents(items);
  const list = listOfItems(world, state, listable(items));
  return [
    ...prose(list && `You can ${isDark(world, state) ? "feel" : "see"} ${list} here.`),
    ...items.flatMap((item) => describeContents(world, state, item)),
  ];
}

export function look(world: World, state: State): Message[] {
  const found = roomContents(world, state);
  const isBare = world.format === 1 && found[0]?.kind !== "exact" && !isDark(world, state);
  return [
    ...prose(describeRoom(world, state)),
    ...(isBare ? prose("There is nothing here to pick up.") : []),
    ...found,
    exitsLine(world, state),
  ];
}

/** The first part of arriving: the room's name and description. */
export function nameAndDescription(world: World, state: State): Message[] {
  const { displayName } = currentRoom(world, state);
  return [message("room", displayName), ...prose(describeRoom(world, state))];
}

/** The second part of arriving: the exits, after the contents if the world has `autolook`. */
export function contentsAndExits(world: World, state: State): Message[] {
  return [...(world.autolook ? roomContents(world, state) : []), exitsLine(world, state)];
}

export function describeItem(world: World, state: State, item: Item): Message[] {
  const now = visibleState(world, state, item);
  const isOpenContainer = item.holds && !item.surface && now !== "closed";
  const isEmpty = isOpenContainer && visibleContents(world, state, item).length === 0;
  const facts = listed([...(now ? [now] : []), ...(isEmpty ? ["empty"] : [])]);
  const lines = [
    ...prose(describe(world, state, item.description)),
    ...prose(facts && `${theThingIs(item)} ${facts}.`),
    ...describeContents(world, state, item),
  ];
  return lines.length > 0 ? lines : prose(`You see nothing special about ${the(item)}.`);
}

export function describeInventory(world: World, state: State): Message[] {
  const entries = (item: Item, where: string[]): Message[] => [
    entry(
      `${item.displayName}${notes(world, state, item, where)}:`,
      describe(world, state, item.description),
    ),
    ...visibleContents(world, state, item).flatMap((each) => entries(each, [inOrOn(item)])),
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
