// What a command's nouns can refer to.
import { didYouMean } from "../../common/spelling.ts";
import type { Item } from "../item.ts";
import { noticedItems } from "../play/surroundings.ts";
import { itemsInReach } from "../rules/scope.ts";
import type { State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { act, type Command } from "./command.ts";
import { type Label, makeLabel, named } from "./names.ts";
import { asTyped, keyOf, type Words, withoutMarks } from "./words.ts";

/** What the parser remembers of the game so far. */
export interface Memory {
  /** The item last acted on. */
  readonly it?: string | undefined;
  readonly hasVisited?: (room: string) => boolean;
}

export interface Scene extends Memory {
  readonly world: World;
  readonly state: State;
  readonly inReach: readonly Item[];
}

export function makeScene(world: World, state: State, memory: Memory = {}): Scene {
  return { ...memory, world, state, inReach: itemsInReach(world, state) };
}

const PRONOUNS = new Set(["it", "them", "him", "her"]);
const labels = new WeakMap<Item, Label>();

export function labelOf(item: Item): Label {
  const label = labels.get(item) ?? makeLabel(item.name, item.words);
  labels.set(item, label);
  return label;
}

export function isPronoun(words: Words): boolean {
  return PRONOUNS.has(keyOf(withoutMarks(words)));
}

/** The items within reach that `words` could mean: the likely ones, if any is. */
export function itemsMeant(scene: Scene, words: Words, isLikely = (_: Item) => true): Item[] {
  const items = named(words, scene.inReach, labelOf);
  if (items.length === 0 && isPronoun(words)) {
    return scene.inReach.filter(({ name }) => name === scene.it);
  }
  const likely = items.filter(isLikely);
  return likely.length > 0 ? likely : items;
}

/** Suggests one of `names` for a misspelling of it, or of one of its words. */
export function suggestName(words: Words, names: readonly string[]): string {
  const typed = asTyped(words).replace(/^(the|an?) +/i, "");
  const parts = names.flatMap((name) => name.split(" "));
  return didYouMean(typed, names) || didYouMean(typed, parts);
}

/** The failed action of a verb whose noun is nothing within reach. */
export function miss(scene: Scene, verb: string, noun: Words): Command {
  const names = noticedItems(scene.world, scene.state).map(({ name }) => name);
  const typed = isPronoun(noun) ? (scene.it ?? asTyped(noun)) : asTyped(noun);
  return act({ kind: "miss", verb, noun: typed }, suggestName(noun, names));
}
