// What words can stand for here and now: which slots they fit, and which make no difference.
import { candidatesFor, itemsNamed, pronounIn, splitException } from "./nouns.ts";
import type { Lexicon, Slot } from "./pattern.ts";
import { directionIn, exitsToRoom, isHere, isPath, isWay, passageNamed } from "./places.ts";
import type { Scope } from "./scope.ts";
import { expandedVerb } from "./suggestions.ts";
import { after, isBlank, plainly, type Token, type Words, wordAt } from "./tokens.ts";
import { knownRoomsNamed } from "./travel.ts";
import { verbsStarting } from "./verbs.ts";
import {
  ADVERBS,
  ARTICLES,
  CONJUNCTIONS,
  NEGATION,
  OPENERS,
  PARTICLES,
  startsWithPreposition,
} from "./vocabulary.ts";

/** Enough for two long names, and few enough to parse quickly. */
export const MAX_WORDS = 120;

/** After a verb a noun may name nothing, so that the reply can say which one does. */
function isNoun(scope: Scope, words: Words, isFirst: boolean): boolean {
  const start = wordAt(words, 0);
  const startsWell =
    !CONJUNCTIONS.has(start) && !PARTICLES.has(start) && !startsWithPreposition(words);
  const isPhrase = startsWell && !isBlank(words) && !ARTICLES.has(wordAt(words, -1));
  return (isPhrase && !isFirst) || candidatesFor(scope, words).length > 0;
}

/** Whether `words` can be passed over, as they name no thing here, no way and no other known room. */
function isNothingKnown(scope: Scope, words: Words): boolean {
  if (NEGATION.test(plainly(words)) || pronounIn(scope, words)) return false;
  const isTelling = (word: Token) => directionIn([word]) || itemsNamed(scope, [word])[0];
  return isHere(scope, words) || !(words.some(isTelling) || knownRoomsNamed(scope, words)[0]);
}

const FITS: Record<Slot, (scope: Scope, words: Words, isFirst: boolean) => boolean> = {
  THING: isNoun,
  THINGS: isNoun,
  OTHER: isNoun,
  TOOL: isNoun,
  WAY: isWay,
  ROOM: (scope, words) => exitsToRoom(scope, words).length > 0,
  HERE: isHere,
  PASSAGE: (scope, words) => passageNamed(scope, words) !== undefined,
  PATH: isPath,
  UNKNOWN: isNothingKnown,
  TOPIC: () => true,
  SUBJECT: () => true,
  TEXT: () => true,
};

export function lexiconOf(scope: Scope): Lexicon {
  const verbs = new Map<Words, ReturnType<typeof verbsStarting>>();
  return {
    fits: (slot, words, isFirst) => FITS[slot](scope, words, isFirst),
    verbsStarting: (words) => {
      if (!verbs.has(words)) verbs.set(words, verbsStarting(scope.world, words));
      return verbs.get(words) ?? [];
    },
  };
}

/** "Back" adds nothing to `put it back in the box`. */
function withoutAdverbs(words: Words): Words {
  const kept: Token[] = [];
  for (let rest = words; rest[0]; ) {
    const next = rest.slice(1);
    const isBack = rest[0].word === "back" && kept.length > 0;
    const isIdle = isBack && (PARTICLES.has(wordAt(next, 0)) || startsWithPreposition(next));
    const skipped = isIdle ? next : ADVERBS.map((phrase) => after(rest, phrase)).find(Boolean);
    if (!skipped) kept.push(rest[0]);
    rest = skipped ?? next;
  }
  return kept;
}

/** The words with what makes no difference left out, or put in order. */
export function plainer(scope: Scope, typed: Words): Words {
  const rest = OPENERS.map((phrase) => after(typed, phrase)).find((each) => each && !isBlank(each));
  if (rest) return plainer(scope, rest);
  const plain = withoutAdverbs(wordAt(typed, -1) === "first" ? typed.slice(0, -1) : typed);
  // The exception in `take all from shelf except cap` belongs to `all`.
  const [kept, excepted] = splitException(plain);
  const all = kept.findIndex(({ word }) => ["all", "everything"].includes(word)) + 1;
  const ordered =
    excepted && all > 0
      ? [...kept.slice(0, all), ...plain.slice(kept.length), ...kept.slice(all)]
      : plain;
  return expandedVerb(scope, ordered) ?? ordered;
}
