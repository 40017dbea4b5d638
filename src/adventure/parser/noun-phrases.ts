// Noun phrases: lists, `all but…`, a verb's two objects, and nouns that name nothing.
import { quoted } from "../../common/text.ts";
import type { Item } from "../item.ts";
import { noticedItems } from "../play/surroundings.ts";
import { the } from "../play/wording.ts";
import { isDark } from "../rules/conditions.ts";
import { placeOf } from "../rules/places.ts";
import { type State, stateOf } from "../rules/state.ts";
import { allOf, type Command, futile, oneOf, remark } from "./command.ts";
import { whereSeen } from "./questions.ts";
import { itemsMeant, labelOf, named, nounFor, type Scope, whollyNamed } from "./scope.ts";
import { suggestName } from "./suggestions.ts";
import {
  asTyped,
  CONJUNCTIONS,
  divisions,
  isBlank,
  keyOf,
  plainly,
  prepositionLength,
  splitAt,
  type Words,
} from "./tokens.ts";
import { lastSeen } from "./travel.ts";

/** One noun of a list, and the items that it could mean: none, if it names nothing in scope. */
export interface Noun {
  readonly words: Words;
  readonly items: readonly Item[];
}

/** What a verb would like its objects to be. */
export interface Preference {
  readonly isLikely: (item: Item) => boolean;
  /** What `all` stands for. */
  readonly all: readonly Item[];
}

const EVERYTHING =
  /^((all|every)( (of )?(the |my )?(things?|items?|stuff))?|everything|both|it all)$/;
const PLURAL_PRONOUN = /^(((all|both) of )?(them|these|those)|them (all|both))$/;
const QUANTIFIER = /^((all|both)( of)?|every|each) /;
const EXCEPTION =
  /^((but|and|,) not|except for|(apart|aside) from|other than|but|except|excluding|besides)(?= |$)/;

const wordCount = (phrase = "") => phrase.split(" ").filter(Boolean).length;

/** `all but the cap` becomes `all` and `the cap`. */
export function splitException(words: Words): [kept: Words, excepted: Words] {
  for (let at = 1; at < words.length; at++) {
    const length = wordCount(EXCEPTION.exec(keyOf(words.slice(at, at + 2)))?.[0]);
    if (length > 0) return [words.slice(0, at), words.slice(at + length)];
  }
  return [words, []];
}

/** One part of a list, which may itself stand for several items: `them`, `all`, `both keys`. */
function expand(scope: Scope, words: Words, { isLikely, all }: Preference): Noun[] {
  const separately = (items: readonly Item[]) => items.map((item) => ({ words, items: [item] }));
  const phrase = plainly(words);
  const items = itemsMeant(scope, words, isLikely);
  // `keys` is every Key, unless it is the name of something.
  const isPlural =
    PLURAL_PRONOUN.test(phrase) ||
    (phrase.endsWith("s") &&
      !items.some((item) => labelOf(item).parts.has(phrase.split(" ").at(-1) ?? "")) &&
      scope.isLenient);
  if (items.length > 0) return isPlural ? separately(items) : [{ words, items }];
  if (EVERYTHING.test(phrase)) return separately(all);
  const noun = PLURAL_PRONOUN.test(phrase)
    ? words.filter(({ word }) => word.startsWith("th"))
    : words.slice(wordCount(QUANTIFIER.exec(phrase)?.[0]));
  const several = itemsMeant(scope, noun, isLikely);
  return several.length > 0 ? separately(several) : [{ words, items }];
}

/** The nouns of `lamp`, `fork, cutter and key` or `all but food`. */
export function nounList(scope: Scope, words: Words, preference: Preference): Noun[] {
  const list = (phrase: Words, liking: Preference) => {
    // A name may have `and` or `but` in it.
    const parts = itemsMeant(scope, phrase)[0] ? [phrase] : splitAt(phrase, CONJUNCTIONS);
    return parts.flatMap((part) => expand(scope, part, liking));
  };
  if (itemsMeant(scope, words).length > 0) return list(words, preference);
  const [kept, excepted] = splitException(words);
  if (kept !== words && isBlank(excepted)) return [{ words, items: [] }];
  const exceptions = list(excepted, { ...preference, isLikely: () => true });
  // A misspelt exception must not be taken along with the rest.
  const unknown = exceptions.find(isUnknown);
  if (unknown) return [unknown];
  const leftOut = new Set(exceptions.flatMap(({ items }) => items));
  return list(kept, preference).flatMap((noun) => {
    const items = noun.items.filter((item) => !leftOut.has(item));
    return isUnknown(noun) || items.length > 0 ? [{ ...noun, items }] : [];
  });
}

export function isUnknown({ items }: Noun): boolean {
  return items.length === 0;
}

/** Whether the last action took `item` out of the world. */
function isJustUsedUp({ world, state, history }: Scope, item: Item): boolean {
  const isGone = (at: State) => placeOf(world, at, item.name).kind === "nowhere";
  const before = state.count > 0 ? history?.states.at(state.count - 1) : undefined;
  return before !== undefined && isGone(state) && !isGone(before);
}

/** In format 2, the lamp that would end the darkness, or where the thing was left. */
function howToFind(scope: Scope, noun: Words): string | undefined {
  const { world, state, inReach } = scope;
  if (world.strict) return undefined;
  if (isDark(world, state)) {
    const lamp = inReach.find(({ light, name }) => light && stateOf(world, state, name) === "off");
    return lamp && `Try ${quoted(`turn on ${nounFor(scope, lamp)}`)}.`;
  }
  const seen = lastSeen(scope, noun);
  return seen && !seen.item.fixed ? whereSeen(seen) : undefined;
}

/** The failed action of a verb whose noun is nothing in scope. */
export function miss(scope: Scope, verb: string, noun: Words): Command {
  const noticed = noticedItems(scope.world, scope.state);
  const names = noticed.map(({ displayName }) => displayName);
  const aliases = noticed.flatMap(({ words }) => words);
  const it = /^(it|them)$/.test(plainly(noun)) ? scope.antecedents?.it[0] : undefined;
  // `take the boots and put them on`, where taking them did both, must not deny the boots.
  if (it && isJustUsedUp(scope, it)) return remark(`You have already dealt with ${the(it)}.`);
  // In `wrapped tankard`, only the adjective may be wrong.
  const head = noun.length > 1 && divisions(noun).length === 0 ? noun.slice(-1) : [];
  const [near] = named(head, noticed, labelOf);
  const advice =
    howToFind(scope, noun) ??
    (suggestName(noun, names) ||
      suggestName(noun, aliases) ||
      (near ? `Did you mean ${quoted(near.displayName)}?` : ""));
  return futile(
    {
      kind: "miss",
      verb,
      noun: it?.displayName ?? asTyped(noun).replace(/^my |(?<=\w)[?!]+$/gi, ""),
    },
    advice,
  );
}

/** Does `verb` to each of `nouns`, asking first about any that is ambiguous. */
export function forEach(
  scope: Scope,
  verb: string,
  nouns: readonly Noun[],
  commandFor: (item: Item) => Command,
): Command {
  if (nouns.length === 0) return futile({ kind: "miss", verb });
  return allOf(
    nouns.map(({ words, items }) =>
      items[0] ? oneOf(items, commandFor) : miss(scope, verb, words),
    ),
  );
}

/** The items that each object of `unlock door with key` or `give cat fish` could mean. */
export interface Pair {
  readonly direct: readonly Item[];
  /** Empty in `give cat fish`, where the indirect object comes first. */
  readonly preposition: string;
  readonly indirect: readonly Item[];
}

function pairAt(words: Words, at: number, find: (noun: Words) => Item[]): Pair | undefined {
  const end = at + prepositionLength(words, at);
  const left = find(words.slice(0, at));
  const right = left.length > 0 ? find(words.slice(end)) : [];
  if (right.length === 0) return undefined;
  // In `fill bottle with water`, "water" is the stream, though the bottle also goes by that word.
  const apart = (items: Item[], others: Item[]) =>
    items.length > 1 && others.length === 1 ? items.filter((item) => item !== others[0]) : items;
  const [first, second] = [apart(left, right), apart(right, left)];
  const preposition = keyOf(words.slice(at, end));
  return preposition
    ? { direct: first, preposition, indirect: second }
    : { direct: second, preposition, indirect: first };
}

export function findPair(scope: Scope, words: Words): Pair | undefined {
  // A name may hold a preposition itself, so a split into two whole names is sought first.
  const finders = [
    (noun: Words) => whollyNamed(noun, scope.inReach, labelOf),
    (noun: Words) => itemsMeant(scope, noun),
  ];
  for (const find of finders) {
    for (let at = 1; at < words.length; at++) {
      const pair = pairAt(words, at, find);
      if (pair) return pair;
    }
  }
  return undefined;
}
