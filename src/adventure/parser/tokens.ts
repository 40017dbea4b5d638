// A typed line as tokens: words and punctuation marks, which can be turned back into what was typed.
import { foldName } from "../../common/text.ts";

export interface Token {
  /** Folded, for comparing. */
  readonly word: string;
  /** As typed, with the space before it. */
  readonly typed: string;
  readonly isMark: boolean;
}

export type Words = readonly Token[];

const MARKS = `.,;:!?"“”'‘’。`;
const LETTER = `[^\\s${MARKS}]`;

/** A mark between digits, or an apostrophe between letters, is part of the word. */
const TOKEN = new RegExp(
  `\\s*((?:${LETTER}|(?<=\\d)[.,:](?=\\d)|(?<=${LETTER})['‘’](?=${LETTER}))+|\\S)`,
  "gu",
);

export function tokenize(text: string): Words {
  return Array.from(text.trim().matchAll(TOKEN), ([typed, word = ""]) => ({
    typed,
    word: foldName(word),
    isMark: word.length === 1 && MARKS.includes(word),
  }));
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
  return words.filter(({ isMark }) => !isMark);
}

export function isBlank(words: Words): boolean {
  return words.every(({ isMark }) => isMark);
}

export function wordAt(words: Words, at: number): string {
  return words.at(at)?.word ?? "";
}

/** What follows `phrase`, if `words` start with it. Marks before its words are skipped. */
export function after(words: Words, phrase: readonly string[]): Words | undefined {
  let at = 0;
  for (const word of phrase) {
    while (words[at]?.isMark && words[at]?.word !== word) at++;
    if (words[at++]?.word !== word) return undefined;
  }
  return words.slice(at);
}
