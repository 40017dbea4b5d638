// A typed line as tokens: words and punctuation marks, which can be turned back into what was typed.
import { foldName } from "../../common/text.ts";

interface Token {
  /** Folded, for comparing. */
  readonly word: string;
  /** As typed, with the space before it. */
  readonly typed: string;
}

export type Words = readonly Token[];

const MARKS = `.,;!?"“”'‘’。`;
const LETTER = `[^\\s${MARKS}]`;
const MARK = new RegExp(`^[${MARKS}]$`, "u");

/** A point or comma between digits, or an apostrophe between letters, is part of the word. */
const TOKEN = new RegExp(
  `\\s*((?:${LETTER}|(?<=\\d)[.,](?=\\d)|(?<=${LETTER})['‘’](?=${LETTER}))+|\\S)`,
  "gu",
);

export function tokenize(text: string): Words {
  const matches = text.trim().matchAll(TOKEN);
  return Array.from(matches, ([typed, word = ""]) => ({ typed, word: foldName(word) }));
}

export function asTyped(words: Words): string {
  return words
    .map(({ typed }) => typed)
    .join("")
    .trim();
}

/** Equal for two phrases that have the same words and marks. */
export function keyOf(words: Words): string {
  return words.map(({ word }) => word).join(" ");
}

/** The words alone, folded, to compare with a phrase that the parser knows. */
export function plainly(words: Words): string {
  return keyOf(withoutMarks(words));
}

export function withoutMarks(words: Words): Words {
  return words.filter(({ word }) => !MARK.test(word));
}

export function isBlank(words: Words): boolean {
  return withoutMarks(words).length === 0;
}

export function wordAt(words: Words, at: number): string {
  return words[at]?.word ?? "";
}

export function wordSet(spaced: string): ReadonlySet<string> {
  return new Set(spaced.split(" "));
}

/** The runs of words between `separators`, less any that is blank. */
export function splitAt(words: Words, separators: ReadonlySet<string>): Words[] {
  const ends = words.flatMap(({ word }, at) => (separators.has(word) ? [at] : []));
  return [...ends, words.length]
    .map((end, index) => words.slice((ends[index - 1] ?? -1) + 1, end))
    .filter((part) => !isBlank(part));
}

export const ARTICLES = wordSet("a an the my some");

/** These join the nouns of a list, or two commands. */
export const CONJUNCTIONS = wordSet("and , &");

const PREPOSITIONS = wordSet(
  "with using on onto upon to toward towards in into inside within at against from off for by " +
    "through across past around under underneath beneath below behind over beside",
);
const LONG_PREPOSITIONS =
  /^(on top of|(out|off|inside) of|(out|down|up) from|(on|in|next) to|from (in|inside|under|behind))(?= |$)/;

/** How many words the preposition at `at` has: 2 for `out of`, and 0 if there is none. */
export function prepositionLength(words: Words, at: number): number {
  const long = LONG_PREPOSITIONS.exec(keyOf(words.slice(at, at + 3)))?.[0];
  return long ? long.split(" ").length : Number(PREPOSITIONS.has(wordAt(words, at)));
}

/** `to the keeper` becomes `the keeper`. */
export function withoutPreposition(words: Words): Words {
  const length = prepositionLength(words, 0);
  return words.length > length ? words.slice(length) : words;
}

export interface Division {
  readonly before: Words;
  readonly preposition: string;
  readonly after: Words;
}

/** Each way to divide `words` at a preposition, from left to right. */
export function divisions(words: Words): Division[] {
  const found: Division[] = [];
  for (let at = 0; at < words.length; at++) {
    const end = at + prepositionLength(words, at);
    if (end === at) continue;
    const preposition = keyOf(words.slice(at, end));
    found.push({ before: words.slice(0, at), preposition, after: words.slice(end) });
    at = end - 1;
  }
  return found;
}
