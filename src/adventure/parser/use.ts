// `use ITEM` and `use ITEM on ITEM`, which stand for whichever verb fits.
import { quoted } from "../../common/text.ts";
import type { Item } from "../item.ts";
import { ownVerbs } from "../play/surroundings.ts";
import { the } from "../play/wording.ts";
import { act, type Command, oneOf, remark } from "./command.ts";
import { findPair, worksWith } from "./pairs.ts";
import { itemsMeant, type Scene } from "./scene.ts";
import { asTyped, isBlank, type Words } from "./words.ts";
import { VerbReader } from "./world-verbs.ts";

function oneVerbOf(verbs: readonly string[], commandFor: (verb: string) => Command): Command {
  const choices = [...new Set(verbs)].map((name) => ({ name }));
  return oneOf(choices, ({ name }) => commandFor(name));
}

function useAlone(item: Item): Command {
  const verbs = ownVerbs(item);
  if (verbs.length === 0) return remark(`You see no way to use ${the(item)} by itself.`);
  return oneVerbOf(verbs, (verb) => act({ kind: "verb", verb, item: item.name }));
}

function useTogether(scene: Scene, tool: Item, target: Item): Command {
  const verbs = [
    ...ownVerbs(tool).filter((verb) => worksWith(tool, verb, target)),
    ...ownVerbs(target).filter((verb) => worksWith(target, verb, tool)),
  ];
  if (verbs.length === 0) return remark(`You see no way to use ${the(tool)} on ${the(target)}.`);
  return oneVerbOf(verbs, (verb) => new VerbReader(scene, verb, []).between(tool, target));
}

export function parseUse(scene: Scene, words: Words): Command {
  const items = itemsMeant(scene, words, (item) => ownVerbs(item).length > 0);
  if (items.length > 0) return oneOf(items, useAlone);
  if (isBlank(words)) return remark('Name the thing to use, after "use".');
  const pair = findPair(scene, words);
  if (!pair) return remark(`You find no ${quoted(asTyped(words))} to use here.`);
  return oneOf(pair.preferred, (tool) =>
    oneOf(pair.other, (target) => useTogether(scene, tool, target)),
  );
}
