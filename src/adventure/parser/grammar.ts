// The grammar of a line: where one command ends and the next begins, and which verb starts each.

import { REPLACEABLE_VERBS, RESERVED_WORDS } from "../rules/verbs.ts";
import { isDirection, waysOf } from "../rules/ways.ts";
import type { World } from "../rules/world.ts";
import { perWorld } from "../rules/world.ts";
import { isCharacter } from "./pronouns.ts";
import { labelOf, named } from "./scope.ts";
import { COURTESY_WORDS, FORMAT_2_WORDS, SYNONYMS } from "./synonyms.ts";
import {
  ARTICLES,
  asTyped,
  CONJUNCTIONS,
  keyOf,
  plainly,
  tokenize,
  type Words,
  withoutMarks,
  wordAt,
  wordSet,
} from "./tokens.ts";

interface Meaning {
  readonly verb: string;
  readonly origin: "reserved" | "courtesy" | "world";
}

/** A verb, and the words that are left for it to act on. */
export interface Reading extends Meaning {
  readonly rest: Words;
}

/** Spelling → what it may mean. */
class Dictionary {
  readonly #meanings = new Map<string, readonly Meaning[]>();
  #longest = 0;

  define(spelling: string, meanings: readonly Meaning[]): void {
    const words = tokenize(spelling);
    this.#meanings.set(keyOf(words), meanings);
    this.#longest = Math.max(this.#longest, words.length);
  }

  /** Longer verbs come first. A verb's last word may trail, as in `turn lamp on`. */
  read(words: Words): Reading[] {
    const readings: Reading[] = [];
    const tryVerb = (verb: Words, rest: Words) => {
      // The "to" of `talk to` is kept, as it shows that a listener follows and not a topic.
      const kept = /^(talk|speak) to$/.test(keyOf(verb)) && rest.length > 0 ? verb.slice(1) : [];
      for (const meaning of this.#meanings.get(keyOf(verb)) ?? [])
        readings.push({ ...meaning, rest: [...kept, ...rest] });
    };
    for (let length = Math.min(this.#longest, words.length); length > 0; length--) {
      tryVerb(words.slice(0, length), words.slice(length));
      if (length > 1 && length < words.length) {
        tryVerb([...words.slice(0, length - 1), ...words.slice(-1)], words.slice(length - 1, -1));
      }
    }
    return readings;
  }
}

/** A world's synonym for `take` is as good as `take` itself. */
function worldMeaning(verb: string): Meaning {
  return { verb, origin: REPLACEABLE_VERBS.includes(verb) ? "reserved" : "world" };
}

const courtesy = (verb: string): Meaning => ({ verb, origin: "courtesy" });

const verbsOf = perWorld((world) => {
  const dictionary = new Dictionary();
  const given = [...COURTESY_WORDS, ...(!world.strict ? FORMAT_2_WORDS : [])];
  for (const [spelling, verbs] of given) dictionary.define(spelling, verbs.map(courtesy));

  for (const [spelling, verb] of world.verbs) dictionary.define(spelling, [worldMeaning(verb)]);
  for (const [spelling, verb] of RESERVED_WORDS) {
    dictionary.define(spelling, [{ verb, origin: "reserved" }]);
  }
  return dictionary;
});

/** The meanings that `parseReading` handles itself. Some, such as `pass`, only label its cases. */
const BUILT_IN = new Set([
  ...RESERVED_WORDS.values(),
  ...wordSet("enter pass leave up down back onward travel exits empty say swap use approach"),
  "swing open",
  "set upon",
]);

const synonymsOf = perWorld((world) => {
  const dictionary = new Dictionary();
  for (const [spelling, meant] of SYNONYMS) {
    const meanings = meant.flatMap((word) => {
      const verb = world.verbs.get(word);
      return [
        ...(verb ? [worldMeaning(verb)] : []),
        ...(BUILT_IN.has(word) ? [courtesy(word)] : []),
      ];
    });
    dictionary.define(spelling, meanings);
  }
  return dictionary;
});

/** The ways in which `words` start with one of the game's commands or the world's verbs. */
export function readingsOf(world: World, words: Words): Reading[] {
  return verbsOf(world).read(words);
}

/** `let the bird out of the cage` becomes `let out the bird from the cage`. */
function withParticleFirst(words: Words): Words {
  const at = words.findIndex((_, at) =>
    /^(out|off) (of|from)$/.test(keyOf(words.slice(at, at + 2))),
  );
  if (at < 2) return [];
  const [verb, object, place] = [words.slice(0, 1), words.slice(1, at), words.slice(at + 2)];
  return tokenize(
    `${asTyped(verb)} ${wordAt(words, at)} ${asTyped(object)} from ${asTyped(place)}`,
  );
}

/** Readings that start with a verb's synonym, or need the words reordered, as `lamp on` does. */
export function looseReadingsOf(world: World, words: Words): Reading[] {
  const isSwitching = /^(?!is |are |why ).+ (on|off)$/.test(keyOf(words));
  const reordered = isSwitching ? [...words.slice(-1), ...words.slice(0, -1)] : [];
  const joined = withParticleFirst(words);
  const synonyms = synonymsOf(world);
  const readings = [
    ...synonyms.read(words),
    ...readingsOf(world, reordered),
    ...synonyms.read(reordered),
    ...readingsOf(world, joined).filter(({ rest }) => rest.length < joined.length - 1),
  ];
  // `take` alone picks up the first thing here, which is too much to read into `lift`.
  return readings.filter(({ verb, rest }) => rest.length > 0 || !REPLACEABLE_VERBS.includes(verb));
}

/** Every name and topic that a command can hold. */
function phrasesOf(world: World): string[] {
  const { map, items } = world;
  const things = [...items.values()];
  const outcomes = [world, ...map.rooms, ...things].flatMap(({ actions }) =>
    [...actions.values()].flat(),
  );
  return [
    ...map.rooms.flatMap(({ displayName, exits }) => [displayName, ...exits.flatMap(waysOf)]),
    ...things.flatMap(({ displayName, words }) => [displayName, ...words]),
    ...outcomes.flatMap(({ about }) => about ?? []),
  ];
}

const SEPARATORS = wordSet(". ; 。 then");

/** The phrases that hold a separator, and how many words each may have, longest first. */
const unsplittable = perWorld((world) => {
  const names = [...phrasesOf(world), ...world.verbs.keys()]
    .filter((phrase) => /[.;。]|then/i.test(phrase))
    .map(tokenize)
    .filter((words) => words.some(({ word }) => SEPARATORS.has(word)));
  const lengths = [...new Set(names.map((words) => words.length))].sort((a, b) => b - a);
  return { keys: new Set(names.map(keyOf)), lengths };
});

/** The pairs of adjacent words in phrases, skipping conjunctions: `salt and pepper` has one. */
const neighbours = perWorld((world) => {
  const verbs = [...world.verbs.keys()].filter((verb) => /,|&| and /.test(verb));
  const pairs = [...phrasesOf(world), ...verbs].flatMap((phrase) => {
    const words = withoutMarks(tokenize(phrase)).filter(({ word }) => !CONJUNCTIONS.has(word));
    return words.slice(1).map((_, at) => keyOf(words.slice(at, at + 2)));
  });
  return new Set(pairs);
});

const isSaving = (command: Words) => ["save", "restore", "saves"].includes(wordAt(command, 0));
const isJoint = (word: string) => SEPARATORS.has(word) || CONJUNCTIONS.has(word);

/** Whether the `and` or comma between them starts a new command: `take lamp and go west`. */
function startsCommand(world: World, before: Words, after: Words): boolean {
  const end = after.findIndex(({ word }) => isJoint(word));
  const next = end < 0 ? after : after.slice(0, end);
  const last = before.findLast(({ word }) => !isJoint(word));
  if (!last || ARTICLES.has(wordAt(next, 0)) || (isSaving(before) && before.length > 1))
    return false;
  const hasVerb = readingsOf(world, next).length + looseReadingsOf(world, next).length > 0;
  if (!hasVerb && !isDirection(plainly(next))) return false;
  if (neighbours(world).has(`${last.word} ${wordAt(next, 0)}`)) return false;
  const readings = readingsOf(world, before);
  const items = [...world.items.values()];
  // `Wren, tell me about the cap` is one command.
  if (!readings[0] && named(before, items, labelOf).some((item) => isCharacter(world, item)))
    return false;
  // In `take pen and map`, the last word is a noun if it can be.
  const takesItems = readings.some(({ verb, rest }) => verb !== "go" && rest.length > 0);
  return !takesItems || named(next, items, labelOf).length === 0;
}

/** In `save v1.2b`, `save Ch. 1` or `save ../x`, the dots are part of the name, to be judged as such. */
function isInSaveName(words: Words, start: number, at: number): boolean {
  if (!isSaving(words.slice(start, start + 1))) return false;
  const runsOn = /^\S/.test(words[at + 1]?.typed ?? "");
  const isAbbreviation =
    at > start + 1 &&
    (/^\d/.test(wordAt(words, at + 1)) ||
      /^(ch|pt|vol|dr|mrs?|ms|st)$/.test(wordAt(words, at - 1)));
  return wordAt(words, at) === "." && (runsOn || isAbbreviation || wordAt(words, at - 1) === ".");
}

/** The most words in a command: enough for two long names, and few enough to parse quickly. */
export const MAX_WORDS = 120;

/** A line's commands. It is never split inside a name, such as `Dr. Lee` or `Now and Then`. */
export function splitCommands(world: World, words: Words): Words[] {
  const { keys, lengths } = unsplittable(world);
  const commands: Words[] = [];
  let start = 0;
  const endsCommand = (at: number) => {
    const word = wordAt(words, at);
    if (SEPARATORS.has(word)) return !isInSaveName(words, start, at);
    if (!CONJUNCTIONS.has(word) || at - start > MAX_WORDS) return false;
    return startsCommand(world, words.slice(start, at), words.slice(at + 1, at + MAX_WORDS));
  };
  for (let at = 0; at < words.length; at++) {
    const nameLength = lengths.find((length) => keys.has(keyOf(words.slice(at, at + length))));
    if (nameLength) {
      at += nameLength - 1;
    } else if (endsCommand(at)) {
      let end = at;
      while (end > start && CONJUNCTIONS.has(wordAt(words, end - 1))) end--;
      commands.push(words.slice(start, end));
      start = at + 1;
    }
  }
  return [...commands, words.slice(start)].filter((command) => command.length > 0);
}
