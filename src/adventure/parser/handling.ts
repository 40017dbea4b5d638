// `take`, `drop` and `examine`: the actions that every item has.
import type { Item } from "../item.ts";
import { act, type Command, oneOf } from "./command.ts";
import { itemsMeant, miss, type Scene } from "./scene.ts";
import { isBlank, keyOf, PREPOSITIONS, type Words, withoutMarks } from "./words.ts";

export type Handling = "take" | "drop" | "examine";

const EVERYTHING = new Set(["all", "everything"]);
const ADVERBS = new Set(["carefully", "closely", "gently", "quietly", "please"]);
const LIST_SEPARATORS = new Set(["and", ","]);

function suits({ state }: Scene, kind: Handling, item: Item): boolean {
  if (kind === "examine") return true;
  const carried = state.inventory.has(item.name);
  return kind === "drop" ? carried : !carried && !item.fixed;
}

function each(kind: Handling, items: readonly Item[]): Command {
  if (items.length === 0) return act({ kind: "miss", verb: kind });
  return { kind: "act", actions: items.map(({ name }) => ({ kind, item: name })) };
}

/** The items of `fork, cutter and key`, if each part names just one. */
function listedItems(scene: Scene, kind: Handling, words: Words): Item[] | undefined {
  const ends = words.flatMap(({ word }, at) => (LIST_SEPARATORS.has(word) ? [at] : []));
  const found = [...ends, words.length]
    .map((end, index) => words.slice((ends[index - 1] ?? -1) + 1, end))
    .filter((part) => part.length > 0)
    .map((part) => itemsMeant(scene, part, (item) => suits(scene, kind, item)));
  return found.length > 0 && found.every((items) => items.length === 1) ? found.flat() : undefined;
}

export function parseHandling(scene: Scene, kind: Handling, words: Words): Command {
  const isSuitable = (item: Item) => suits(scene, kind, item);
  const ask = (items: readonly Item[]) => oneOf(items, ({ name }) => act({ kind, item: name }));
  const meant = itemsMeant(scene, words, isSuitable);
  if (meant.length > 0) return ask(meant);

  // Unlisted scenery is left out, since naming it would give it away.
  const suitable = scene.inReach.filter((item) => isSuitable(item) && (item.listed || !item.fixed));
  if (isBlank(words)) {
    return kind === "take" || suitable.length < 2
      ? each(kind, suitable.slice(0, 1))
      : ask(suitable);
  }
  if (EVERYTHING.has(keyOf(withoutMarks(words)))) return each(kind, suitable);
  const list = listedItems(scene, kind, words);
  if (list) return each(kind, list);

  if (ADVERBS.has(words.at(-1)?.word ?? "")) return parseHandling(scene, kind, words.slice(0, -1));
  // In `take key from hook` and `look under bed`, the preposition adds nothing.
  const at = words.findLastIndex(({ word }) => PREPOSITIONS.has(word));
  if (at > 0) return parseHandling(scene, kind, words.slice(0, at));
  if (at === 0 && kind === "examine") return parseHandling(scene, kind, words.slice(1));
  return miss(scene, kind, words);
}
