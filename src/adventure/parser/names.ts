// Which of some things a phrase names. A whole name always beats a part of one.
import { foldName } from "../../common/text.ts";
import { asTyped, toWords, type Words, withoutMarks } from "./words.ts";

const ARTICLES = new Set(["a", "an", "the", "my", "some"]);

/** In scripts that are written without spaces, each character counts as a part of the name. */
const PART_BOUNDARY = /[-–]|(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])/u;

/** A thing's names, prepared for matching. */
export interface Label {
  readonly name: string;
  /** The name and its aliases without articles, marks or spaces: `trapdoor` for `Trap Door`. */
  readonly joined: string;
  readonly joinedAliases: readonly string[];
  readonly parts: ReadonlySet<string>;
}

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
  const [own = [], ...others] = [name, ...aliases].map((text) => partsOf(toWords(text)));
  const telling = [...own, ...others.flat()].filter((part) => !ARTICLES.has(part));
  return {
    name: foldName(name),
    joined: own.join(""),
    joinedAliases: others.map((parts) => parts.join("")),
    parts: new Set([...telling, ...telling.map(withoutAccents)]),
  };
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

export function named<T>(words: Words, things: readonly T[], label: (thing: T) => Label): T[] {
  const whole = whollyNamed(words, things, label);
  return whole.length > 0 ? whole : partlyNamed(words, things, label);
}
