// A line → its commands, split at `.` and `then`, except inside a name such as `Dr. Lee`.
import { perWorld } from "../rules/per-world.ts";
import type { World } from "../rules/world.ts";
import { keyOf, toWords, type Words } from "./words.ts";

const SEPARATORS = new Set([".", "。", "then"]);

function phrasesOf({ map, items, verbs }: World): string[] {
  const things = [...items.values()];
  const outcomes = [...map.rooms, ...things].flatMap(({ actions }) => [...actions.values()].flat());
  return [
    ...map.rooms.flatMap(({ name, exits }) => [name, ...exits.flatMap(({ way }) => way ?? [])]),
    ...things.flatMap(({ name, words }) => [name, ...words]),
    ...outcomes.flatMap(({ about }) => about ?? []),
    ...verbs.keys(),
  ];
}

/** The names that hold a separator, and how many words each may have, longest first. */
const unsplittable = perWorld((world) => {
  const names = phrasesOf(world)
    .filter((phrase) => /[.。]|then/i.test(phrase))
    .map(toWords)
    .filter((words) => words.some(({ word }) => SEPARATORS.has(word)));
  const lengths = [...new Set(names.map((words) => words.length))].sort((a, b) => b - a);
  return { keys: new Set(names.map(keyOf)), lengths };
});

/** In `save v1.2b` or `save ../x`, the dots are part of the name, to be judged as such. */
function isInSaveName(words: Words, start: number, at: number): boolean {
  if (!["save", "restore"].includes(words[start]?.word ?? "")) return false;
  const runsOn = /^\S/.test(words[at + 1]?.typed ?? "");
  return words[at]?.word === "." && (runsOn || words[at - 1]?.word === ".");
}

export function splitCommands(world: World, words: Words): Words[] {
  const { keys, lengths } = unsplittable(world);
  const commands: Words[] = [];
  let start = 0;
  for (let at = 0; at < words.length; at++) {
    const nameLength = lengths.find((length) => keys.has(keyOf(words.slice(at, at + length))));
    if (nameLength) {
      at += nameLength - 1;
    } else if (SEPARATORS.has(words[at]?.word ?? "") && !isInSaveName(words, start, at)) {
      const joined = ["and", ","].includes(words[at - 1]?.word ?? "") && at > start;
      commands.push(words.slice(start, joined ? at - 1 : at));
      start = at + 1;
    }
  }
  return [...commands, words.slice(start)].filter((command) => command.length > 0);
}
