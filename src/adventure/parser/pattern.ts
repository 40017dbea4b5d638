// The patterns of the grammar, and the matcher, which finds every way in which words fit one.
import { after, isBlank, tokenize, type Words } from "./tokens.ts";
import type { Verb, VerbPhrase } from "./verbs.ts";
import { PREPOSITIONS } from "./vocabulary.ts";

export type Slot =
  /** The first noun: one thing, or else a list such as `all but the key`. */
  | "THING"
  | "THINGS"
  /** The second noun. A `TOOL` is one that follows "with". */
  | "OTHER"
  | "TOOL"
  /** A direction or a way; a neighbouring room; the floor, or the room that the player is in. */
  | "WAY"
  | "ROOM"
  | "HERE"
  /** Something to go through, up or along. A `PATH` is one that nobody would try to pick up. */
  | "PASSAGE"
  | "PATH"
  /** Words that name nothing that the player knows of. */
  | "UNKNOWN"
  /** Any words. A `SUBJECT` is a topic in conversation, where the telling word may stand anywhere. */
  | "TOPIC"
  | "SUBJECT"
  | "TEXT";

export type Element =
  | { readonly kind: "word"; readonly word: string }
  | { readonly kind: "slot"; readonly slot: Slot; readonly given: Words | undefined }
  | { readonly kind: "preposition"; readonly names: readonly string[] }
  | { readonly kind: "verb"; readonly verbs: readonly string[]; readonly isExcept: boolean }
  | { readonly kind: "given-verb"; readonly verb: Words }
  | { readonly kind: "choice"; readonly options: readonly Pattern[] };

export type Pattern = readonly Element[];

function parseElement(text: string): Element {
  if (text.startsWith("<=")) return { kind: "given-verb", verb: tokenize(text.slice(2, -1)) };
  if (text.startsWith("<")) {
    const verbs = text.replace(/[<>!*]/g, "").split("|");
    return { kind: "verb", verbs, isExcept: /^<[!*]/.test(text) };
  }
  if (text === "@any") return { kind: "preposition", names: [...PREPOSITIONS.keys()] };
  if (text.startsWith("@")) return { kind: "preposition", names: text.slice(1).split("/") };
  if (!/^[A-Z]/.test(text)) return { kind: "word", word: text };
  const [slot, given] = text.split("=");
  return { kind: "slot", slot: slot as Slot, given: given ? tokenize(given) : undefined };
}

/** grammar.ts explains the notation. */
export function parsePattern(text: string): Pattern {
  const parts = text.match(/<[^>]*>|[()[\]|]|[^\s()[\]|]+/g) ?? [];
  let at = 0;
  const options = (): Pattern[] => {
    const found: Element[][] = [[]];
    for (let part = parts[at++]; part && !")]".includes(part); part = parts[at++]) {
      if (part === "|") found.push([]);
      else if (part === "(") found.at(-1)?.push({ kind: "choice", options: options() });
      else if (part === "[") found.at(-1)?.push({ kind: "choice", options: [[], ...options()] });
      else found.at(-1)?.push(parseElement(part));
    }
    return found;
  };
  return options()[0] ?? [];
}

/** What a pattern's elements stood for. */
export interface Match {
  readonly verb?: Verb;
  readonly preposition?: string;
  readonly slots: readonly (readonly [Slot, Words])[];
}

/** What the matcher needs to know of the world. */
export interface Lexicon {
  verbsStarting(words: Words): readonly VerbPhrase[];
  fits(slot: Slot, words: Words, isFirst: boolean): boolean;
  /** Told of each element that could come next, where the words run out. */
  expect?(element: Element): void;
}

/** A class of verbs goes by the word that was typed, or else by the verb that it stands for. */
export function isAmong({ name, spelling }: Verb, verbs: readonly string[]): boolean {
  return verbs.includes(spelling) || verbs.includes(name);
}

type Continuation = (rest: Words, match: Match) => void;

/** Every way in which all of `line` fits the pattern, found by backtracking. */
export function matchesOf(pattern: Pattern, line: Words, lexicon: Lexicon): Match[] {
  const sequence = (elements: Pattern, words: Words, match: Match, then: Continuation, at = 0) => {
    const element = elements[at];
    if (!element) then(words, match);
    else one(element, words, match, (rest, next) => sequence(elements, rest, next, then, at + 1));
  };

  const one = (element: Element, words: Words, match: Match, then: Continuation): void => {
    if (words.length === 0) lexicon.expect?.(element);
    switch (element.kind) {
      case "choice":
        for (const option of element.options) sequence(option, words, match, then);
        return;
      case "word": {
        const rest = after(words, [element.word]);
        if (rest) then(rest, match);
        return;
      }
      case "preposition":
        for (const preposition of element.names) {
          for (const phrase of PREPOSITIONS.get(preposition) ?? []) {
            const rest = after(words, phrase);
            if (rest) then(rest, { ...match, preposition });
          }
        }
        return;
      case "verb":
        for (const { verb, rest } of lexicon.verbsStarting(words)) {
          if (isAmong(verb, element.verbs) !== element.isExcept) then(rest, { ...match, verb });
        }
        return;
      case "given-verb":
        for (const { verb, rest } of lexicon.verbsStarting(element.verb)) {
          if (rest.length === 0 && !verb.isUnused) then(words, { ...match, verb });
        }
        return;
      case "slot": {
        const { slot, given } = element;
        const filled = (span: Words): Match => ({
          ...match,
          slots: [...match.slots, [slot, span]],
        });
        if (given) then(words, filled(given));
        for (let end = given ? 0 : words.length; end > 0; end--) {
          // A closing quotation mark or the point of `Inc.` stays with its noun.
          if (words[end]?.isMark && !",:".includes(words[end]?.word ?? "")) continue;
          const span = end === words.length ? words : words.slice(0, end);
          if (lexicon.fits(slot, span, words === line)) then(words.slice(end), filled(span));
        }
      }
    }
  };

  const matches: Match[] = [];
  sequence(pattern, line, { slots: [] }, (rest, match) => isBlank(rest) && matches.push(match));
  return matches;
}

export function wordsOf({ slots }: Match, ...names: Slot[]): Words | undefined {
  return slots.find(([slot]) => names.includes(slot))?.[1];
}
