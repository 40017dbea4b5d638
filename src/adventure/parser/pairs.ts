// Commands that name two items, such as `unlock door with key` and `give cat fish`.
import type { Item } from "../item.ts";
import { whollyNamed } from "./names.ts";
import { itemsMeant, labelOf, type Scene } from "./scene.ts";
import { PREPOSITIONS, TOOL_PREPOSITIONS, type Words } from "./words.ts";

/** The items that each noun could mean. The `preferred` one's verb is tried first. */
export interface Pair {
  readonly preferred: readonly Item[];
  readonly other: readonly Item[];
}

function pairAt(words: Words, at: number, find: (noun: Words) => Item[]): Pair | undefined {
  const joint = words[at]?.word ?? "";
  const hasPreposition = PREPOSITIONS.has(joint);
  const left = find(words.slice(0, at));
  const right = left.length > 0 ? find(words.slice(hasPreposition ? at + 1 : at)) : [];
  if (right.length === 0) return undefined;
  const leftFirst = hasPreposition && !TOOL_PREPOSITIONS.has(joint);
  return leftFirst ? { preferred: left, other: right } : { preferred: right, other: left };
}

export function findPair(scene: Scene, words: Words): Pair | undefined {
  // A name may hold a preposition itself, so a split into two whole names is sought first.
  const finders = [
    (noun: Words) => whollyNamed(noun, scene.inReach, labelOf),
    (noun: Words) => itemsMeant(scene, noun),
  ];
  for (const find of finders) {
    for (let at = 1; at < words.length; at++) {
      const pair = pairAt(words, at, find);
      if (pair) return pair;
    }
  }
  return undefined;
}

/** Whether one of `item`'s outcomes for `verb` is `with` the second item. */
export function worksWith(item: Item, verb: string, second: Item): boolean {
  return item.actions.get(verb)?.some((outcome) => outcome.with === second.name) ?? false;
}
