// How well some words fit the name of a thing, a room or a way.
import { memoizer } from "../../common/memoizer.ts";
import { foldName } from "../../common/text.ts";
import type { Named } from "./command.ts";
import { asTyped, tokenize, type Words, withoutMarks } from "./tokens.ts";
import {
  ARTICLES,
  COMPOUND_ENDINGS,
  DETERMINERS,
  OTHER_NOUNS,
  PREPOSITIONS,
} from "./vocabulary.ts";

/** How vague a way of naming is. The less vague is preferred, where both would work. */
export const VAGUENESS = { exact: 0, whole: 1, alias: 2, part: 3, trait: 4, reworded: 5 } as const;

/** In scripts that are written without spaces, each character counts as a part of the name. */
const PART_BOUNDARY = /[-–]|(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])/u;

export function partsOf(words: Words): string[] {
  const all = withoutMarks(words).map(({ word }) => word);
  // The last word is never an article: there may be a Room A.
  const telling = all.filter((word, at) => !ARTICLES.has(word) || at === all.length - 1);
  return telling.flatMap((word) => word.split(PART_BOUNDARY)).filter(Boolean);
}

/** Not every keyboard has the ë of Zoë. */
const withoutAccents = (part: string) => part.normalize("NFD").replace(/[\u0300-\u036f]/g, "");

interface Label {
  readonly folded: string;
  /** Without articles, marks or spaces: `trapdoor` for `Trap Door`. */
  readonly joined: string;
  readonly parts: readonly string[];
}

const labels = memoizer<Label>(50_000);

function labelOf(name: string): Label {
  return labels(name, () => {
    const parts = partsOf(tokenize(name));
    return { folded: foldName(name), joined: parts.join(""), parts: parts.map(withoutAccents) };
  });
}

export function partsOfName(name: string): readonly string[] {
  return labelOf(name).parts;
}

const isFunctionWord = (part: string) =>
  ARTICLES.has(part) || DETERMINERS.has(part) || PREPOSITIONS.has(part);

/** The parts that are left over once each word of `pool` has accounted for one. */
function unmatched(parts: readonly string[], pool: readonly string[]): string[] {
  const left = [...parts];
  for (const word of pool) if (left.includes(word)) left.splice(left.indexOf(word), 1);
  return left;
}

/** Whether `typed` is `own` in another number, with `'s`, or in another word. */
function isLike(typed: string, own: string): boolean {
  const [short, long] = typed.length < own.length ? [typed, own] : [own, typed];
  if (long.startsWith(short) && /^(s|es|'s)$/.test(long.slice(short.length))) return true;
  if (COMPOUND_ENDINGS.has(typed) && own.endsWith(typed)) return true;
  return OTHER_NOUNS.get(typed)?.includes(own) ?? false;
}

/** Prepares `words` for comparing with many names. `traits` are words that may go with a name. */
export function matcherFor(words: Words) {
  const { folded, joined, parts: all } = labelOf(asTyped(words));
  // "The brass one" is as good as "brass".
  const parts = all.length > 1 && all.at(-1) === "one" ? all.slice(0, -1) : all;
  const hasComma = words.slice(0, -1).some(({ word }) => word === ",");
  // Quotation marks ask for a whole name.
  const isQuoted = /^".*"$/.test(folded);
  const last = parts.at(-1) ?? "";

  return ({ name, words: aliases = [] }: Named, traits?: () => readonly string[]) => {
    const own = labelOf(name);
    if (own.folded === folded) return VAGUENESS.exact;
    // `gold, coin` is a list, and not the Gold Coin.
    if (joined === "" || (hasComma && !name.includes(","))) return undefined;
    if (own.joined === joined) return VAGUENESS.whole;
    if (aliases.some((alias) => labelOf(alias).joined === joined)) return VAGUENESS.alias;
    // Order matters once there is a preposition: `box in jack` is not the Jack in the Box.
    const hasPreposition = parts.some((part) => PREPOSITIONS.has(part) && own.parts.includes(part));
    if (hasPreposition && !own.joined.startsWith(joined)) return undefined;
    if (isQuoted || isFunctionWord(last)) return undefined;

    const pool = [name, ...aliases].flatMap(partsOfName);
    const reworded = parts.map((part) =>
      pool.includes(part) ? part : (pool.find((own) => isLike(part, own)) ?? part),
    );
    const fits = (typed: readonly string[]) => {
      if (!typed.some((part) => pool.includes(part) && !isFunctionWord(part))) return undefined;
      const left = unmatched(typed, pool).filter((part) => !DETERMINERS.has(part));
      if (left.length === 0) return VAGUENESS.part;
      return unmatched(left, traits?.() ?? []).length === 0 ? VAGUENESS.trait : undefined;
    };
    return fits(parts) ?? (fits(reworded) && VAGUENESS.reworded);
  };
}

/** Those of `things` that `words` name least vaguely, and no more vaguely than `most`. */
export function named<T>(
  words: Words,
  things: readonly T[],
  nameOf: (thing: T) => Named,
  most: number = VAGUENESS.reworded,
): T[] {
  const vaguenessOf = matcherFor(words);
  const all = things.map((thing) => vaguenessOf(nameOf(thing)) ?? Infinity);
  const least = all.reduce((a, b) => Math.min(a, b), most);
  return things.filter((_, at) => all[at] === least);
}

/** `Key`, or `Key (brass)` if another of `things` is also shown as `Key`. */
export function nameAmong(thing: Named, things: readonly Named[]): string {
  const { name, words = [] } = thing;
  const namesakes = things.filter((other) => other !== thing && other.name === name);
  const own = words.find((word) => !namesakes.some((other) => other.words?.includes(word)));
  return namesakes.length > 0 && own ? `${name} (${own})` : name;
}
