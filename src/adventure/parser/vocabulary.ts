// The verbs of a world, and the ways in which a command may start with one.
import { perWorld } from "../rules/per-world.ts";
import { COURTESY_WORDS, REPLACEABLE_VERBS, RESERVED_WORDS } from "../rules/verbs.ts";
import type { World } from "../rules/world.ts";
import { keyOf, toWords, type Words } from "./words.ts";

interface Meaning {
  readonly verb: string;
  readonly origin: "reserved" | "world" | "courtesy";
}

/** A verb, and the words that are left for it to act on. */
export interface Reading extends Meaning {
  readonly rest: Words;
}

const vocabularyOf = perWorld((world) => {
  const meanings = new Map<string, Meaning>();
  const learn = (words: ReadonlyMap<string, string>, origin: Meaning["origin"]) => {
    for (const [spelling, verb] of words) {
      // A world's synonym for `take` is as good as `take` itself.
      const isBuiltIn = origin === "world" && REPLACEABLE_VERBS.includes(verb);
      meanings.set(keyOf(toWords(spelling)), { verb, origin: isBuiltIn ? "reserved" : origin });
    }
  };
  learn(COURTESY_WORDS, "courtesy");
  learn(world.verbs, "world");
  learn(RESERVED_WORDS, "reserved");
  const longest = [...meanings.keys()].reduce(
    (most, key) => Math.max(most, key.split(" ").length),
    0,
  );
  return { meanings, longest };
});

/** Longer verbs come first. A verb's last word may trail, as in `turn lamp on`. */
export function readingsOf(world: World, words: Words): Reading[] {
  const { meanings, longest } = vocabularyOf(world);
  const readings: Reading[] = [];
  const tryVerb = (verb: Words, rest: Words) => {
    const meaning = meanings.get(keyOf(verb));
    if (meaning) readings.push({ ...meaning, rest });
  };
  for (let length = Math.min(longest, words.length); length > 0; length--) {
    tryVerb(words.slice(0, length), words.slice(length));
    if (length > 1 && length < words.length) {
      tryVerb([...words.slice(0, length - 1), ...words.slice(-1)], words.slice(length - 1, -1));
    }
  }
  return readings;
}
