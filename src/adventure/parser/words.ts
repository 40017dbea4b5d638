// A typed line as words and punctuation marks, which can be turned back into what was typed.
import { foldName } from "../../common/text.ts";

interface Token {
  /** Folded, for comparing. */
  readonly word: string;
  /** As typed, with the space before it. */
  readonly typed: string;
}

export type Words = readonly Token[];

/** A point or comma between digits belongs to the number. */
const TOKEN = /\s*((?:[^\s.,!?"“”。]|(?<=\d)[.,](?=\d))+|\S)/gu;
const MARK = /^[.,!?"“”。]$/;

export function toWords(text: string): Words {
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

export function withoutMarks(words: Words): Words {
  return words.filter(({ word }) => !MARK.test(word));
}

export function isBlank(words: Words): boolean {
  return withoutMarks(words).length === 0;
}

export function startsWithOneOf(words: Words, choices: ReadonlySet<string>): boolean {
  return choices.has(words[0]?.word ?? "");
}

/** The prepositions that name a tool, which is then tried before its target. */
export const TOOL_PREPOSITIONS = new Set(["with", "using"]);

export const PREPOSITIONS = new Set([
  ...TOOL_PREPOSITIONS,
  ..."on onto to in into inside at from for by through under behind over".split(" "),
]);

/** `to the keeper` becomes `the keeper`. */
export function withoutPreposition(words: Words): Words {
  return words.length > 1 && startsWithOneOf(words, PREPOSITIONS) ? words.slice(1) : words;
}
