// Scope: the things that a command can refer to, and which of them some words name.
import { memoizer } from "../../common/memoizer.ts";
import { foldName } from "../../common/text.ts";
import type { Item } from "../item.ts";
import type { History } from "../play/history.ts";
import { describe, isDescribed } from "../play/surroundings.ts";
import { itemsInReach } from "../rules/scope.ts";
import type { State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { type Antecedents, NO_ANTECEDENTS, referents } from "./pronouns.ts";
import {
  ARTICLES,
  asTyped,
  divisions,
  plainly,
  tokenize,
  type Words,
  withoutMarks,
} from "./tokens.ts";

/** What the parser remembers of the game so far. */
export interface Memory {
  readonly antecedents?: Antecedents;
  readonly history?: History;
}

export interface Scope extends Memory {
  readonly world: World;
  readonly state: State;
  readonly inReach: readonly Item[];
  /** On a second try, a noun may be in the wrong number, or have adjectives from the prose. */
  readonly isLenient?: boolean;
}

export function makeScope(world: World, state: State, memory: Memory = {}): Scope {
  return { ...memory, world, state, inReach: itemsInReach(world, state) };
}

/** A thing's names, prepared for matching. */
export interface Label {
  readonly name: string;
  /** The name without articles, marks or spaces: `trapdoor` for `Trap Door`. */
  readonly joined: string;
  readonly joinedAliases: readonly string[];
  readonly parts: ReadonlySet<string>;
}

/** In scripts that are written without spaces, each character counts as a part of the name. */
const PART_BOUNDARY = /[-–]|(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])/u;

function partsOf(words: Words): string[] {
  const all = withoutMarks(words).map(({ word }) => word);
  // The last word is never an article: there may be a Room A.
  const telling = all.filter((word, at) => !ARTICLES.has(word) || at === all.length - 1);
  return telling.flatMap((word) => word.split(PART_BOUNDARY)).filter(Boolean);
}

/** Not every keyboard has the ë of Zoë. */
function withoutAccents(part: string): string {
  return part
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
}

export function makeLabel(name: string, aliases: readonly string[] = []): Label {
  const [own = [], ...others] = [name, ...aliases].map((text) => partsOf(tokenize(text)));
  const telling = [...own, ...others.flat()].filter((part) => !ARTICLES.has(part));
  return {
    name: foldName(name),
    joined: own.join(""),
    joinedAliases: others.map((parts) => parts.join("")),
    parts: new Set([...telling, ...telling.map(withoutAccents)]),
  };
}

const labels = new WeakMap<Item, Label>();

export function labelOf(item: Item): Label {
  const label = labels.get(item) ?? makeLabel(item.displayName, item.words);
  labels.set(item, label);
  return label;
}

/** Every line is tried as a place, so the labels of rooms and ways are kept. */
const placeLabels = memoizer<Label>(10_000);

export function placeLabel(place: string): Label {
  return placeLabels(place, () => makeLabel(place));
}

/** The things whose name, or failing that whose alias, is the whole of `words`. */
export function whollyNamed<T>(words: Words, things: readonly T[], label: (thing: T) => Label) {
  const name = foldName(asTyped(words));
  const joined = partsOf(words).join("");
  const tests = [
    (each: Label) => each.name === name,
    (each: Label) => joined !== "" && each.joined === joined,
    (each: Label) => joined !== "" && each.joinedAliases.includes(joined),
  ];
  for (const test of tests) {
    const found = things.filter((thing) => test(label(thing)));
    if (found.length > 0) return found;
  }
  return [];
}

export function partlyNamed<T>(words: Words, things: readonly T[], label: (thing: T) => Label) {
  const parts = partsOf(words);
  if (parts.length === 0) return [];
  return things.filter((thing) => parts.every((part) => label(thing).parts.has(part)));
}

/** A whole name always beats a part of one. */
export function named<T>(words: Words, things: readonly T[], label: (thing: T) => Label): T[] {
  const whole = whollyNamed(words, things, label);
  return whole.length > 0 ? whole : partlyNamed(words, things, label);
}

/** Whether `text` has the last word of the item's name, or of one of its aliases. */
export function mentions(text: string, { displayName, words }: Item): boolean {
  const parts = new Set(partsOf(tokenize(text)));
  return [displayName, ...words].some((each) => parts.has(partsOf(tokenize(each)).at(-1) ?? ""));
}

/** Whether `words` are something that the room's description speaks of, item or not. */
export function isInDescription({ world, state }: Scope, words: Words): boolean {
  const phrase = plainly(words.filter(({ word }) => !ARTICLES.has(word)));
  return phrase !== "" && isDescribed(world, state, phrase);
}

/** Words that a name can do without, as in `her cap` and `nugget of gold`. */
const FUNCTION_WORD =
  /^(of|his|her|its|their|your|this|that|these|those|more|any|(an)?other|.+'s)$/;

/** `keys` for a Key, and `rusty key` where the room's description or the key's own says so. */
function lenientlyNamed({ world, state, inReach }: Scope, words: Words): Item[] {
  const parts = partsOf(words).filter((part) => !FUNCTION_WORD.test(part));
  const noun = parts.pop();
  if (noun === undefined || divisions(words).length > 0) return [];
  const forms = [
    noun,
    `${noun}s`,
    `${noun}es`,
    ...[/s$/, /es$/, /ing$/].map((end) => noun.replace(end, "")),
  ];
  const isQuoted = isDescribed(world, state, [...parts, noun].join(" "));
  return inReach.filter((item) => {
    const own = labelOf(item).parts;
    const isLight = noun === "light" && item.light !== undefined;
    if (!isLight && !forms.some((form) => own.has(form))) return false;
    const prose = partsOf(tokenize(describe(world, state, item.description)));
    return isQuoted || parts.every((part) => own.has(part) || prose.includes(part));
  });
}

/** The items within reach that `words` could mean: the likely ones, if any is. */
export function itemsMeant(scope: Scope, words: Words, isLikely = (_: Item) => true): Item[] {
  const { world, inReach, antecedents = NO_ANTECEDENTS } = scope;
  let items = named(words, inReach, labelOf);
  if (items.length === 0) {
    items =
      referents(world, antecedents, plainly(words), inReach, isLikely) ??
      (scope.isLenient ? lenientlyNamed(scope, words) : []);
  }
  const likely = items.filter(isLikely);
  return likely.length > 0 ? likely : items;
}

/** The first of the item's names that means it alone. Items may share the name that is shown. */
export function nounFor(scope: Scope, item: Item): string {
  const { displayName, words } = item;
  const longer = words.flatMap((word) =>
    word.includes(" ") ? [word] : [`${word} ${displayName}`, word],
  );
  const meansIt = (noun: string) => {
    const meant = named(tokenize(noun), scope.inReach, labelOf);
    return meant.length === 1 && meant[0] === item;
  };
  return [displayName, ...longer].find(meansIt) ?? displayName;
}
