// What the player is shown of the room. Suggestions draw on this alone, so they spoil nothing.
import { foldName } from "../../common/text.ts";
import type { Item } from "../item.ts";
import type { Exit } from "../room.ts";
import { holds, isDark } from "./conditions.ts";
import { nameOf, theItem } from "./names.ts";
import { filledIn } from "./placeholders.ts";
import { REPLIES } from "./replies.ts";
import { isOpen, itemsInReach } from "./scope.ts";
import type { Description } from "./script.ts";
import { currentRoom, type State } from "./state.ts";
import { COMMON_VERBS, REPLACEABLE_VERBS } from "./verbs.ts";
import type { World } from "./world.ts";

export interface ListedExit extends Exit {
  readonly to: string;
  /** The room's name as the player sees it. Missing while the world keeps it from them. */
  readonly destination: string | undefined;
}

export function describe(world: World, state: State, description: Description): string {
  if (typeof description === "string") return filledIn(world, state, description);
  const passage = description.find((each) => holds(world, state, each.if));
  return filledIn(world, state, passage?.say ?? "");
}

export function describeRoom(world: World, state: State): string {
  const room = currentRoom(world, state);
  const inTheDark = room.darkText ?? world.replies["too-dark"] ?? REPLIES["too-dark"][0];
  return describe(world, state, isDark(world, state) ? inTheDark : room.description);
}

/** Each way out once: of several exits that go the same way, the one that would be taken. */
export function listedExits(world: World, state: State): ListedExit[] {
  const byWay = new Map<string, ListedExit>();
  for (const exit of currentRoom(world, state).exits) {
    const open = isOpen(world, state, exit);
    if (exit.to === undefined || (exit.hidden && !open)) continue;
    const way = foldName(exit.way ?? exit.to);
    const rival = byWay.get(way);
    if (rival && (!open || isOpen(world, state, rival))) continue;
    const isKnown = world.show.destinations || !exit.way || state.exitsTaken.has(exit);
    const destination = isKnown ? world.map.room(exit.to).displayName : undefined;
    byWay.set(way, { ...exit, to: exit.to, destination });
  }
  return [...byWay.values()];
}

/** `Shed (north)`, or whichever of the two the player is shown. */
export function exitLabel({ destination, way }: ListedExit): string {
  return destination && way ? `${destination} (${way})` : (destination ?? way ?? "");
}

const spaced = (text: string) => ` ${foldName(text.replace(/\p{P}/gu, " "))}`;

/** Whether the room's description has `phrase`, as whole words. */
export function isDescribed(world: World, state: State, phrase: string): boolean {
  return `${spaced(describeRoom(world, state))} `.includes(`${spaced(phrase)} `);
}

/** Whether the room's description has one of `names` at the start of a word. */
function mentions(world: World, state: State): (names: readonly string[]) => boolean {
  const description = spaced(describeRoom(world, state));
  return (names) => names.some((name) => description.includes(spaced(name)));
}

/** What is within reach, less the unlisted scenery that the description does not mention. */
export function noticedItems(world: World, state: State): Item[] {
  const isMentioned = mentions(world, state);
  return itemsInReach(world, state).filter(
    (item) =>
      item.listed || !item.fixed || isMentioned([nameOf(world, state, item), ...item.words]),
  );
}

/** Scenery may go by many words, and "the Rock" would puzzle a player who was shown only a wall. */
export function theOrThat(world: World, state: State, item: Item): string {
  const isScenery = item.fixed && !item.listed && !item.proper;
  const isShown = mentions(world, state)(nameOf(world, state, item).split(" ").slice(-1));
  return isScenery && item.words.length > 0 && !isShown ? "that" : theItem(world, state, item);
}

/** An item's verbs, apart from the three that every item takes. */
export function ownVerbs(item: Item): string[] {
  return [...item.actions.keys()].filter((verb) => !REPLACEABLE_VERBS.includes(verb));
}

/** A room's verb may be a magic word, so it is offered only if the description uses it. */
export function noticedRoomVerbs(world: World, state: State): string[] {
  const isMentioned = mentions(world, state);
  return [...currentRoom(world, state).actions.keys()].filter((verb) => isMentioned([verb]));
}

export function noticedVerbs(world: World, state: State): string[] {
  const ofItems = noticedItems(world, state).flatMap(ownVerbs);
  return [...new Set([...COMMON_VERBS, ...ofItems, ...noticedRoomVerbs(world, state)])];
}
