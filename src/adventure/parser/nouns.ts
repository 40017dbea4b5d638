// Noun phrases: which things some words could mean. The ranking chooses among them later.
import type { Item } from "../item.ts";
import { contentsOf, placeOf } from "../rules/places.ts";
import { currentRoom, isWorn, itemNamed, stateOf } from "../rules/state.ts";
import { foldWay, waysOf } from "../rules/ways.ts";
import { perWorld } from "../rules/world.ts";
import { matcherFor, partsOfName, VAGUENESS } from "./names.ts";
import { referents } from "./pronouns.ts";
import { LOOSENESS } from "./ranking.ts";
import type { Clause } from "./reading.ts";
import type { Scope } from "./scope.ts";
import { after, isBlank, plainly, tokenize, type Words, wordAt } from "./tokens.ts";
import {
  CONJUNCTIONS,
  EPITHETS,
  EVERYTHING,
  EXCEPTIONS,
  OPENING_PARTS,
  PREPOSITIONS,
  QUANTIFIERS,
} from "./vocabulary.ts";

export interface Candidate {
  readonly item: Item;
  readonly vagueness: number;
  /** `drop the coin in the bag` is likelier to say where it goes than which coin it is. */
  readonly looseness?: number;
}

/** One noun of a list. It has no candidates if it names nothing within reach. */
export interface Noun {
  readonly words: Words;
  readonly candidates: readonly Candidate[];
  /** It is one of `all` or `the keys`, and so is left out if the verb does not suit it. */
  readonly isOneOfMany?: boolean;
}

const STATE_WORDS = new Map([
  ["open", ["opened"]],
  ["closed", ["shut", "unlocked"]],
  ["locked", ["closed", "shut"]],
  ["on", ["lit", "lighted", "burning"]],
  ["off", ["unlit"]],
]);

/** The items that share their noun with a Small Key, say, so that "big" and "small" tell keys apart. */
const itemsWithEpithets = perWorld(({ items }) => {
  const partsOf = ({ displayName, words }: Item) => [displayName, ...words].flatMap(partsOfName);
  const all = [...items.values()];
  const described = all.map(partsOf).filter((parts) => parts.some((part) => EPITHETS.has(part)));
  const nouns = new Set(described.flat());
  return new Set(all.filter((item) => partsOf(item).some((part) => nouns.has(part))));
});

/** Words that are certainly true of an item, as in `the closed crate` and `the door to the study`. */
function traitsOf({ world, state }: Scope, item: Item, words: Words): string[] {
  const now = stateOf(world, state, item.name) ?? "";
  const { exits, displayName } = currentRoom(world, state);
  const ownExits = exits.filter(({ door }) => door === item.name);
  const leadsTo = ownExits.flatMap((exit) => [
    ...waysOf(exit).flatMap((way) => [foldWay(way), `${foldWay(way)}ern`]),
    ...(exit.to ? partsOfName(world.map.room(exit.to).displayName) : []),
    ...["to", "into", "leading"],
  ]);
  const opens = item.states.includes("open") || item.actions.has("open");
  // `red door` is not the door of the Red Crate.
  const nouns = [item.displayName, ...item.words].map((name) => partsOfName(name).at(-1) ?? "");
  const hasItsNoun = words.some(({ word }) =>
    nouns.some((noun) => noun.endsWith(word.replace("'s", ""))),
  );
  const hasEpithet = itemsWithEpithets(world).has(item);
  return [
    ...(PREPOSITIONS.has(now) || now === "off" ? [] : partsOfName(now)),
    ...(STATE_WORDS.get(now) ?? []),
    ...(opens && hasItsNoun ? OPENING_PARTS : []),
    ...(item.holds && contentsOf(world, state, item).length === 0 ? ["empty"] : []),
    ...(isWorn(state, item) ? ["worn"] : []),
    ...leadsTo,
    ...(item.fixed ? partsOfName(displayName) : []),
    ...(hasEpithet ? [] : EPITHETS),
  ];
}

function byName(scope: Scope, words: Words): Candidate[] {
  return scope.once("name", words, () => {
    const vaguenessOf = matcherFor(words);
    const found = scope.inReach.flatMap((item) => {
      const names = scope.namesOf(item);
      const traits = () => traitsOf(scope, item, words);
      // Whatever it is called, a door is a door, a lamp is a light, and a key turns in a lock.
      const kinds = [item.isDoor && "door", item.light && "light", item.key && "lock"];
      const isOfKind = kinds.some((name) => name && vaguenessOf({ name }, traits) !== undefined);
      const vagueness = vaguenessOf(names, traits) ?? (isOfKind ? VAGUENESS.trait : undefined);
      return vagueness === undefined ? [] : { item, vagueness };
    });
    const direct = found.filter(({ vagueness }) => vagueness < VAGUENESS.reworded);
    return direct.length > 0 ? direct : found;
  });
}

/** Whether the command names only the thing's lid or door. */
export function namesPartOf({ scope, words, thing: item }: Clause): boolean {
  const { name, words: aliases = [] } = scope.namesOf(item);
  const own = [name, ...aliases].flatMap(partsOfName);
  return !item.fixed && words.some(({ word }) => OPENING_PARTS.has(word) && !own.includes(word));
}

/** What the item is in or on, what that is in or on, and so on. */
export function containersOf(scope: Scope, item: Item): Item[] {
  const place = placeOf(scope.world, scope.state, item.name);
  if (place.kind !== "inside") return [];
  const container = itemNamed(scope.world, place.container);
  return [container, ...containersOf(scope, container)];
}

/** `the coin in the box`. Scenery can't be moved, so `the note on the wall` only says where it is. */
function byPlace(scope: Scope, words: Words): Candidate[] {
  return words.flatMap(({ word }, at) => {
    const things =
      at > 0 && ["in", "inside", "on"].includes(word) ? byName(scope, words.slice(0, at)) : [];
    const places = things.length > 0 ? byName(scope, words.slice(at + 1)) : [];
    const isAt = (item: Item, place: Item) =>
      containersOf(scope, item).includes(place) ||
      (item.fixed && place.fixed && !place.holds && place !== item);
    return things.flatMap(({ item }) =>
      places.some((place) => isAt(item, place.item))
        ? { item, vagueness: VAGUENESS.trait, looseness: LOOSENESS.guess }
        : [],
    );
  });
}

export function pronounIn({ world, antecedents, inReach }: Scope, words: Words) {
  return referents(world, antecedents, inReach, plainly(words));
}

/** The things within reach that one noun could mean. */
export function candidatesFor(scope: Scope, words: Words): readonly Candidate[] {
  return scope.once("noun", words, () => {
    const found = byName(scope, words);
    const pronoun = found.length === 0 ? pronounIn(scope, words) : undefined;
    if (!pronoun) return found.length > 0 ? found : byPlace(scope, words);
    const items = pronoun.items.filter((item) => scope.inReach.includes(item));
    return items.map((item, at) => ({ item, vagueness: pronoun.as === "ordered" ? at : 0 }));
  });
}

/** The items that `words` name least vaguely. */
export function itemsNamed(scope: Scope, words: Words): Item[] {
  const candidates = candidatesFor(scope, words);
  const least = candidates.reduce((most, { vagueness }) => Math.min(most, vagueness), Infinity);
  return candidates.flatMap(({ item, vagueness }) => (vagueness === least ? item : []));
}

/** One part of a list, which may itself stand for several items: `them`, `all`, `both keys`. */
function expand(scope: Scope, words: Words, all: () => readonly Item[]): Noun[] {
  const separately = (items: readonly Item[]) =>
    items.map((item) => ({ words, candidates: [{ item, vagueness: 0 }], isOneOfMany: true }));
  const candidates = candidatesFor(scope, words);
  const items = candidates.map(({ item }) => item);
  const isPlural =
    pronounIn(scope, words)?.as === "group" ||
    (wordAt(words, -1).endsWith("s") &&
      candidates.every(({ vagueness }) => vagueness === VAGUENESS.reworded));
  if (items.length > 0) return isPlural ? separately(items) : [{ words, candidates }];
  if (EVERYTHING.test(plainly(words))) return separately(all());
  const noun = QUANTIFIERS.map((phrase) => after(words, phrase)).find(Boolean);
  const several = noun ? candidatesFor(scope, noun).map(({ item }) => item) : [];
  return several.length > 0 ? separately(several) : [{ words, candidates }];
}

/** `all but the cap` becomes `all` and `the cap`. */
export function splitException(words: Words): [kept: Words, excepted?: Words] {
  for (let at = 1; at < words.length; at++) {
    const excepted = EXCEPTIONS.map((phrase) => after(words.slice(at), phrase)).find(Boolean);
    if (excepted) return [words.slice(0, at), excepted];
  }
  return [words];
}

/** A name may have `and` in it, so the longest run of words that names something is one noun. */
function partsOfList(scope: Scope, words: Words): Words[] {
  const ends = words.flatMap(({ word }, at) => (CONJUNCTIONS.has(word) ? at : []));
  const isName = (end: number) => candidatesFor(scope, words.slice(0, end)).length > 0;
  const end = [...ends, words.length].findLast(isName) ?? ends[0] ?? words.length;
  const rest = end < words.length ? partsOfList(scope, words.slice(end + 1)) : [];
  return isBlank(words.slice(0, end)) && !isName(end) ? rest : [words.slice(0, end), ...rest];
}

/** The nouns of `lamp`, `fork, cutter and key` or `all but food`. */
export function nounsIn(scope: Scope, words: Words, all: () => readonly Item[]): Noun[] {
  const list = (phrase: Words) =>
    partsOfList(scope, phrase).flatMap((part) => expand(scope, part, all));
  const [kept, excepted] = candidatesFor(scope, words)[0] ? [words] : splitException(words);
  if (!excepted) return list(words);
  // A misspelt exception must not be taken along with the rest.
  const exceptions = list(excepted);
  const unknown = exceptions.find(isUnknown);
  if (unknown || exceptions.length === 0) return [unknown ?? { words, candidates: [] }];
  const leftOut = new Set(
    exceptions.flatMap((noun) =>
      noun.isOneOfMany ? noun.candidates.map(({ item }) => item) : itemsNamed(scope, noun.words),
    ),
  );
  return list(kept).flatMap((noun) => {
    const candidates = noun.candidates.filter(({ item }) => !leftOut.has(item));
    return isUnknown(noun) || candidates.length > 0 ? { ...noun, candidates } : [];
  });
}

export function isUnknown({ candidates }: Noun): boolean {
  return candidates.length === 0;
}

/** The first of the item's names that means it alone. Items may share the name that is shown. */
export function nounFor(scope: Scope, item: Item): string {
  const { name, words = [] } = scope.namesOf(item);
  const longer = words.flatMap((word) => (word.includes(" ") ? [word] : [`${word} ${name}`, word]));
  const meansIt = (noun: string) => {
    const meant = itemsNamed(scope, tokenize(noun));
    return meant.length === 1 && meant[0] === item;
  };
  return [name, ...longer].find(meansIt) ?? name;
}
