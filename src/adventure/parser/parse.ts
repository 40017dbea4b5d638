// One command → what it means. Every row of the grammar is matched, each match gives its readings,
// and the best reading wins. Two laws hold throughout:
//
// 1. Prose never changes what a command does. Only names, declared keys and the rules are consulted.
// 2. A word that changes the meaning is never dropped or swapped. When in doubt, ask or refuse.
import { quoted } from "../../common/text.ts";
import type { Item } from "../item.ts";
import { isShut } from "../rules/state.ts";
import { act, allOf, type Command, remark } from "./command.ts";
import { GRAMMAR, type Row } from "./grammar.ts";
import { MEANINGS } from "./meanings.ts";
import { VAGUENESS } from "./names.ts";
import {
  type Candidate,
  candidatesFor,
  isUnknown,
  type Noun,
  nounsIn,
  pronounIn,
  splitException,
} from "./nouns.ts";
import { everything, pickOf } from "./objects.ts";
import { type Lexicon, type Match, matchesOf, type Slot, wordsOf } from "./pattern.ts";
import { exitsToRoom, isHere, isPath, isWay, passageNamed } from "./places.ts";
import { best, compare, isApt, type Reading, saying } from "./ranking.ts";
import type { Scope } from "./scope.ts";
import { adviceOnNoun, expandedVerb, notUnderstood } from "./suggestions.ts";
import {
  after,
  asTyped,
  isBlank,
  keyOf,
  plainly,
  type Token,
  type Words,
  wordAt,
} from "./tokens.ts";
import { verbsStarting } from "./verbs.ts";
import {
  ADVERBS,
  ARTICLES,
  CONJUNCTIONS,
  OPENERS,
  PARTICLES,
  startsWithPreposition,
} from "./vocabulary.ts";

/** Enough for two long names, and few enough to parse quickly. */
export const MAX_WORDS = 120;

export function lexiconOf(scope: Scope): Lexicon {
  const fits = (slot: Slot, words: Words, isFirst: boolean): boolean => {
    switch (slot) {
      case "WAY":
        return isWay(scope, words);
      case "ROOM":
        return exitsToRoom(scope, words).length > 0;
      case "HERE":
        return isHere(scope, words);
      case "PASSAGE":
        return passageNamed(scope, words) !== undefined;
      case "PATH":
        return isPath(scope, words);
      case "TOPIC":
      case "TEXT":
        return true;
      default: {
        // After a verb a noun may be unknown, so that the reply can say which one is.
        if (CONJUNCTIONS.has(wordAt(words, 0))) return candidatesFor(scope, words).length > 0;
        const isPhrase = !startsWithPreposition(words) && !PARTICLES.has(wordAt(words, 0));
        const couldBeNoun = !isBlank(words) && isPhrase && !ARTICLES.has(wordAt(words, -1));
        return (couldBeNoun && !isFirst) || candidatesFor(scope, words).length > 0;
      }
    }
  };
  const verbs = new Map<Words, ReturnType<typeof verbsStarting>>();
  return {
    fits,
    verbsStarting: (words) => {
      if (!verbs.has(words)) verbs.set(words, verbsStarting(scope.world, words));
      return verbs.get(words) ?? [];
    },
  };
}

/** A noun that names nothing within reach. A pronoun that stands for nothing yet is asked about. */
function missing(scope: Scope, words: Words, verb: string, noun: Words): Reading {
  const pronoun = pronounIn(scope, noun);
  const [meant] = pronoun?.items ?? [];
  const reading = { fit: "unknown", vagueness: noun.length } as const;
  if (pronoun && !meant) {
    const at = words.findIndex((token) => noun.includes(token));
    const text = `${/^(him|her)$/.test(plainly(noun)) ? "Who" : "What"} do you mean by ${quoted(plainly(noun))}?`;
    const [start, end] = [asTyped(words.slice(0, at)), asTyped(words.slice(at + noun.length))];
    return { ...reading, command: { kind: "what", text, start, end } };
  }
  const name = meant
    ? scope.namesOf(meant).name
    : asTyped(noun).replace(/^my |(?<=\w)[?!]+$/gi, "");
  return {
    ...reading,
    command: act({ kind: "miss", verb, noun: name }, adviceOnNoun(scope, noun)),
  };
}

/** The best reading of one match. A list is one action for each of its nouns. */
function readingOf(
  scope: Scope,
  words: Words,
  row: Row,
  match: Match,
  canMiss: boolean,
): Reading | undefined {
  const meaning = MEANINGS[row.meaning];
  const text = wordsOf(match, "TEXT", "TOPIC") ?? [];
  if (!meaning)
    return { command: { kind: "meta", word: row.meaning, argument: asTyped(text) }, fit: "works" };

  const verb = match.verb?.name ?? (row.meaning === "search" ? "examine" : wordAt(words, 0));
  const [list, first, second] = [
    wordsOf(match, "THINGS"),
    wordsOf(match, "THING"),
    wordsOf(match, "OTHER", "TOOL"),
  ];
  const nouns: Noun[] = list
    ? nounsIn(scope, list, () => everything(scope, verb, second && match.preposition))
    : first
      ? [{ words: first, candidates: candidatesFor(scope, first) }]
      : [];
  const others = second ? candidatesFor(scope, second) : [undefined];

  const unknown = [
    ...nouns.filter(isUnknown).map((noun) => noun.words),
    ...(second && !others[0] ? [second] : []),
  ];
  if (unknown[0] && !canMiss) return undefined;
  // A topic may be any words, so it explains them no better than an unknown noun does.
  const vagueness = unknown[0] ? unknown.flat().length + 1.5 * text.length : 0;
  if (match.verb?.isUnused) {
    const command = remark(`You don't need the word ${quoted(verb)} in this game.`);
    const isKnown = vagueness === 0 && text.length === 0;
    return isKnown ? { command, fit: "futile" } : undefined;
  }
  const box = others.length === 1 && match.preposition === "from" ? others[0]?.item : undefined;
  if (verb === "take" && box?.holds && isShut(scope.world, scope.state, box.name)) {
    return saying(`You need to open ${scope.the(box)} first.`, "futile", box);
  }
  if (unknown[0] && (others.length === 0 || nouns.every(isUnknown))) {
    return { ...missing(scope, words, verb, unknown[0]), vagueness };
  }

  const readingsWith = (one: Candidate | undefined) =>
    others.flatMap((other) => {
      const chosen = [one, other].filter((each) => each !== undefined);
      const clause = {
        scope,
        match,
        words,
        verb,
        text,
        thing: one?.item as Item,
        other: other?.item,
      };
      return meaning(clause).map((reading) => ({
        ...reading,
        looseness: (reading.looseness ?? 0) + (one?.looseness ?? 0),
        vagueness: chosen.reduce((sum, each) => sum + each.vagueness, reading.vagueness ?? 0),
        picks: [...chosen.map(({ item }) => pickOf(scope, item)), ...(reading.picks ?? [])],
      }));
    });
  if (!list && !first) return best(scope, readingsWith(undefined));

  const all = nouns.flatMap((noun) => {
    const reading = isUnknown(noun)
      ? missing(scope, words, verb, noun.words)
      : best(scope, noun.candidates.flatMap(readingsWith));
    return reading ? { ...reading, isOptional: noun.isOneOfMany } : [];
  });
  const suitable = all.filter(
    (each) => !each.isOptional || (isApt(each) && each.fit !== "needless"),
  );
  const readings = suitable.length > 0 ? suitable : all.slice(0, 1);
  const [leading] = readings.toSorted(compare);
  if (!leading)
    return nouns.length > 0 ? undefined : { command: act({ kind: "miss", verb }), fit: "futile" };
  // `take lamp and sword` takes the lamp, but only if no other row makes sense of every word.
  const looseness = (leading.looseness ?? 0) + 2 * Math.sign(vagueness);
  return { ...leading, looseness, command: allOf(readings.map(({ command }) => command)) };
}

/** "Back" adds nothing to `put it back in the box`. */
function withoutAdverbs(words: Words): Words {
  const kept: Token[] = [];
  for (let rest = words; rest[0]; ) {
    const next = rest.slice(1);
    const isBack = rest[0].word === "back" && kept.length > 0;
    const isIdle = isBack && (PARTICLES.has(wordAt(next, 0)) || startsWithPreposition(next));
    const skipped = isIdle ? next : ADVERBS.map((phrase) => after(rest, phrase)).find(Boolean);
    if (!skipped) kept.push(rest[0]);
    rest = skipped ?? next;
  }
  return kept;
}

/** The words with what makes no difference left out, or put in order. */
function plainer(scope: Scope, typed: Words): Words {
  const rest = OPENERS.map((phrase) => after(typed, phrase)).find((each) => each && !isBlank(each));
  if (rest) return plainer(scope, rest);
  const plain = withoutAdverbs(wordAt(typed, -1) === "first" ? typed.slice(0, -1) : typed);
  // The exception in `take all from shelf except cap` belongs to `all`.
  const [kept, excepted] = splitException(plain);
  const all = kept.findIndex(({ word }) => /^(all|everything)$/.test(word)) + 1;
  const ordered =
    excepted && all > 0
      ? [...kept.slice(0, all), ...plain.slice(kept.length), ...kept.slice(all)]
      : plain;
  return expandedVerb(scope, ordered) ?? ordered;
}

/** Nothing further down the table could be a better reading. */
function isFinal({ fit, looseness, vagueness = 0, trial }: Reading): boolean {
  return fit === "works" && looseness === 0 && vagueness <= VAGUENESS.whole && !trial?.first[0];
}

/** The best reading of a command, if it has any. */
export function bestReading(scope: Scope, typed: Words): Reading | undefined {
  const lexicon = lexiconOf(scope);
  let winner: Reading | undefined;
  const read = (words: Words, canMiss: boolean) => {
    for (const row of GRAMMAR) {
      // To leave out an adverb strays less than a synonym does.
      const ofRow = Number(words !== typed) / 2 + Number(row.isLoose);
      const couldWin = (looseness: number) =>
        !winner || !isApt(winner) || (!isFinal(winner) && looseness <= (winner.looseness ?? 0));
      for (const match of couldWin(ofRow) ? matchesOf(row.pattern, words, lexicon) : []) {
        const least = ofRow + (match.verb?.looseness ?? 0);
        const found = couldWin(least) ? readingOf(scope, words, row, match, canMiss) : undefined;
        const reading = found && { ...found, looseness: least + (found.looseness ?? 0) };
        if (reading && (!winner || compare(reading, winner) < 0)) winner = reading;
      }
    }
  };
  read(typed, false);
  if (winner && isFinal(winner)) return winner;
  const plain = plainer(scope, typed);
  const variants = keyOf(plain) === keyOf(typed) ? [] : [plain];
  for (const words of variants) read(words, false);
  // Advice on an unknown noun is slow to find, so such readings come last.
  if (!winner || !isApt(winner)) for (const words of [typed, ...variants]) read(words, true);
  return winner;
}

export function parseCommand(scope: Scope, words: Words): Command {
  if (words.length > MAX_WORDS) return remark(`A command can have at most ${MAX_WORDS} words.`);
  return bestReading(scope, words)?.command ?? notUnderstood(scope, words);
}
