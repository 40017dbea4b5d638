// Splitting a line into its commands.
import { allOutcomes } from "../rules/outcomes.ts";
import { waysOf } from "../rules/ways.ts";
import { perWorld, type World } from "../rules/world.ts";
import { GRAMMAR } from "./grammar.ts";
import { MAX_WORDS } from "./lexicon.ts";
import { named } from "./names.ts";
import type { Pattern } from "./pattern.ts";
import { directionIn } from "./places.ts";
import { isPerson } from "./pronouns.ts";
import { keyOf, tokenize, type Words, withoutMarks, wordAt } from "./tokens.ts";
import { verbsStarting } from "./verbs.ts";
import { CONJUNCTIONS, OPENERS, SEPARATORS } from "./vocabulary.ts";

/** Every name, verb and topic that a command can hold. */
function phrasesOf(world: World): string[] {
  return [
    ...world.map.rooms.flatMap(({ displayName, exits }) => [displayName, ...exits.flatMap(waysOf)]),
    ...[...world.items.values()].flatMap(({ displayName, names, words }) => [
      displayName,
      ...names.map(({ say }) => say),
      ...words,
    ]),
    ...allOutcomes(world).flatMap(({ outcome }) => outcome.about ?? []),
    ...world.verbs.keys(),
  ];
}

const isJoint = (word: string) => SEPARATORS.has(word) || CONJUNCTIONS.has(word);

/** The phrases that a line must not be split inside, such as `Dr. Lee` and `Rock and Roll`. */
const unsplittable = perWorld((world) => {
  const names = phrasesOf(world)
    .filter((phrase) => /[.;。,&]|then|and/i.test(phrase))
    .map(tokenize)
    .filter((words) => words.some(({ word }) => isJoint(word)));
  const lengths = [...new Set(names.map((words) => words.length))].sort((a, b) => b - a);
  return { keys: new Set(names.map(keyOf)), lengths };
});

/** The words that a pattern can start with, apart from a world's verbs. */
function firstWords([element, ...rest]: Pattern): string[] {
  if (element?.kind === "word") return [element.word];
  if (element?.kind !== "choice") return [];
  return element.options.flatMap((option) => firstWords([...option, ...rest]));
}

const OPENING_WORDS = new Set(GRAMMAR.flatMap(({ pattern }) => firstWords(pattern)));

const hasVerb = (world: World, words: Words) =>
  OPENING_WORDS.has(wordAt(withoutMarks(words), 0)) || verbsStarting(world, words).length > 0;

const isSaving = (command: Words) => ["save", "saves", "restore"].includes(wordAt(command, 0));

/** Whether the `and` or comma between them starts a new command: `take lamp and go west`. */
function startsCommand(world: World, before: Words, after: Words): boolean {
  const end = after.findIndex(({ word }) => isJoint(word));
  const next = end < 0 ? after : after.slice(0, end);
  if (before.length === 0 || (isSaving(before) && before.length > 1)) return false;
  const start = keyOf(before);
  if (OPENERS.some((phrase) => [start, `${start} and`].includes(phrase.join(" ")))) return false;
  if (!hasVerb(world, next) && !directionIn(next)) return false;
  const items = [...world.items.values()];
  const itemsCalled = (words: Words) =>
    named(words, items, (item) => ({ name: item.displayName, words: item.words }));
  // `Wren, tell me about the cap` is one command.
  if (itemsCalled(before).some((item) => isPerson(world, item))) return false;
  // In `take pen and map`, the last word is a noun if it can be.
  const takesItems = verbsStarting(world, before).some(({ rest }) => rest.length > 0);
  return !takesItems || itemsCalled(next).length === 0;
}

/** In `save v1.2b`, `save Ch. 1` or `save ../x`, the dots are part of the name, to be judged as such. */
function isInSaveName(words: Words, start: number, at: number): boolean {
  if (wordAt(words, at) !== "." || !isSaving(words.slice(start, start + 1))) return false;
  const runsOn = /^\S/.test(words[at + 1]?.typed ?? "");
  const isAbbreviation =
    at > start + 1 &&
    (/^\d/.test(wordAt(words, at + 1)) ||
      /^(ch|pt|vol|dr|mrs?|ms|st)$/.test(wordAt(words, at - 1)));
  return runsOn || isAbbreviation || wordAt(words, at - 1) === ".";
}

export function splitCommands(world: World, words: Words): Words[] {
  const { keys, lengths } = unsplittable(world);
  const commands: Words[] = [];
  let start = 0;
  const endsCommand = (at: number) => {
    const word = wordAt(words, at);
    if (SEPARATORS.has(word)) return !isInSaveName(words, start, at);
    if (!CONJUNCTIONS.has(word) || at - start > MAX_WORDS) return false;
    return startsCommand(world, words.slice(start, at), words.slice(at + 1, at + MAX_WORDS));
  };
  for (let at = 0; at <= words.length; at++) {
    const nameLength = lengths.find(
      (length) => at + length <= words.length && keys.has(keyOf(words.slice(at, at + length))),
    );
    if (nameLength) at += nameLength - 1;
    else if (at === words.length || endsCommand(at)) {
      let end = at;
      while (end > start && CONJUNCTIONS.has(wordAt(words, end - 1))) end--;
      if (end > start) commands.push(words.slice(start, end));
      start = at + 1;
    }
  }
  return commands;
}
