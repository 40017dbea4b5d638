// A stock reply, or the world's own wording of it, with its slots filled.
import type { Item } from "../item.ts";
import { nameOf, theItem } from "../rules/names.ts";
import { filledIn } from "../rules/placeholders.ts";
import { REPLIES, type ReplyName } from "../rules/replies.ts";
import type { State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { capitalised, type Message, message } from "./wording.ts";

type Slots = Partial<
  Record<"item" | "is" | "in" | "second" | "verb" | "noun" | "items" | "names", string>
>;

/** The slots that speak of an item. `is` goes by spelling, so `Lens` is taken for a plural. */
export function slotsOf(world: World, state: State, item: Item) {
  const noun = nameOf(world, state, item).replace(/ of .*/i, "");
  const isPlural = !item.proper && /[^aisu']s$/i.test(noun);
  return {
    item: theItem(world, state, item),
    is: isPlural ? "are" : "is",
    in: item.surface ? "on" : "in",
  };
}

/** `The Box is`, but `The Gates are`. */
export function theItemIs(world: World, state: State, item: Item): string {
  const slots = slotsOf(world, state, item);
  return `${capitalised(slots.item)} ${slots.is}`;
}

export function reply(world: World, state: State, name: ReplyName, slots: Slots = {}): Message[] {
  const own = world.replies[name];
  const template = own ?? REPLIES[name][0];
  // One pass, so that braces in what the player typed stay as they are.
  const text = template.replace(/\{+([^{}]+)\}+/g, (asTyped, slot: keyof Slots) =>
    Object.hasOwn(slots, slot) ? (slots[slot] ?? "") : filledIn(world, state, asTyped),
  );
  const line = template.startsWith("{item") ? capitalised(text) : text;
  return line ? [message(own !== undefined && world.strict ? "exact" : "prose", line)] : [];
}
