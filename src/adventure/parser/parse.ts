// One command → what it means. Every row of the grammar is matched, each match gives its readings,
// and the best reading wins. Two laws hold throughout:
//
// 1. Prose never changes what a command does. Only names, declared keys and the rules are consulted.
// 2. A word that changes the meaning is never dropped or swapped. When in doubt, ask or refuse.
import { quoted } from "../../common/text.ts";
import { act, allOf, type Command, remark } from "./command.ts";
import { GRAMMAR, type Row } from "./grammar.ts";
import { lexiconOf, MAX_WORDS, plainer } from "./lexicon.ts";
import { MEANINGS } from "./meanings.ts";
import { VAGUENESS } from "./names.ts";
import { candidatesFor, isUnknown, type Noun, nounsIn, pronounIn } from "./nouns.ts";
import { everything, pickOf } from "./objects.ts";
import { type Match, matchesOf, wordsOf } from "./pattern.ts";
import { best, compare, isApt, LOOSENESS, PREFERENCE } from "./ranking.ts";
import { type Clause, type Reading, saying } from "./reading.ts";
import type { Scope } from "./scope.ts";
import { adviceOnNoun, notUnderstood } from "./suggestions.ts";
import { asTyped, keyOf, plainly, type Words, wordAt } from "./tokens.ts";

/** A topic may be any words, so each counts for more than a word of an unknown noun does. */
const TOPIC_WEIGHT = 1.5;

/** A noun that names nothing within reach. A pronoun that stands for nothing yet is asked about. */
function missing({ scope, words, verb }: Clause, noun: Words): Reading {
  const pronoun = pronounIn(scope, noun);
  const [meant] = pronoun?.items ?? [];
  const reading = { fit: "unknown", vagueness: noun.length, preference: PREFERENCE.last } as const;
  if (pronoun && !meant) {
    const at = words.findIndex((token) => noun.includes(token));
    const text = `${["him", "her"].includes(plainly(noun)) ? "Who" : "What"} do you mean by ${quoted(plainly(noun))}?`;
    const [start, end] = [asTyped(words.slice(0, at)), asTyped(words.slice(at + noun.length))];
    return { ...reading, command: { kind: "what", text, start, end } };
  }
  const name = meant
    ? scope.namesOf(meant).name
    : asTyped(noun).replace(/^my |(?<=\w)[?!]+$/gi, "");
  return { ...reading, command: act({ kind: "miss", verb, noun: name }), unknown: noun };
}

/** Tries each thing that the first noun could be with each that the second could be. */
function choosing(row: Row, clause: Clause, first?: Noun, second?: Noun): Reading | undefined {
  const { scope } = clause;
  const readings = (first?.candidates ?? [undefined]).flatMap((one) =>
    (second?.candidates ?? [undefined]).flatMap((other) => {
      const chosen = [one, other].filter((each) => each !== undefined);
      const items = { ...(one && { thing: one.item }), ...(other && { other: other.item }) };
      return (MEANINGS[row.meaning]?.({ ...clause, ...items }) ?? []).map((reading) => ({
        ...reading,
        looseness: (reading.looseness ?? 0) + (one?.looseness ?? 0),
        vagueness: chosen.reduce((sum, each) => sum + each.vagueness, reading.vagueness ?? 0),
        picks: [...chosen.map(({ item }) => pickOf(scope, item)), ...(reading.picks ?? [])],
      }));
    }),
  );
  return best(scope, readings);
}

/** A list is one action for each of its nouns. `all` leaves out those that the verb does not suit. */
function forEachOf(row: Row, clause: Clause, nouns: Noun[], second?: Noun): Reading | undefined {
  if (nouns.length === 0)
    return { command: act({ kind: "miss", verb: clause.verb }), fit: "futile" };
  const all = nouns.flatMap((noun) => {
    const reading = isUnknown(noun)
      ? missing(clause, noun.words)
      : choosing(row, clause, noun, second);
    return reading ? { ...reading, isOptional: noun.isOneOfMany } : [];
  });
  const suitable = all.filter(
    (each) => !each.isOptional || (isApt(each) && each.fit !== "needless"),
  );
  const readings = suitable.length > 0 ? suitable : all.slice(0, 1);
  const [leading] = readings.toSorted(compare);
  if (!leading) return undefined;
  // `take lamp and sword` takes the lamp, but only if no other row makes sense of every word.
  const unknown = nouns.find(isUnknown)?.words;
  const looseness = (leading.looseness ?? 0) + (unknown ? LOOSENESS.lastResort : 0);
  return { ...leading, looseness, unknown, command: allOf(readings.map(({ command }) => command)) };
}

/** The best reading of one match. */
function readingOf(scope: Scope, words: Words, row: Row, match: Match): Reading | undefined {
  const text = wordsOf(match, "TEXT", "TOPIC", "SUBJECT", "UNKNOWN") ?? [];
  if (!MEANINGS[row.meaning]) {
    return { command: { kind: "meta", word: row.meaning, argument: asTyped(text) }, fit: "works" };
  }
  const verb = match.verb?.name ?? wordAt(words, 0);
  const preposition = wordsOf(match, "TOOL") ? "with" : (match.preposition ?? "to");
  const clause = { scope, match, words, verb, preposition, text } as Clause;

  const nounOf = (noun?: Words) => noun && { words: noun, candidates: candidatesFor(scope, noun) };
  const first = nounOf(wordsOf(match, "THING"));
  const second = nounOf(wordsOf(match, "OTHER", "TOOL"));
  const list = wordsOf(match, "THINGS");
  const all = () => everything(scope, verb, second && match.preposition);
  const nouns = list ? nounsIn(scope, list, all) : first && [first];

  const unknown = [...(nouns ?? []), ...(second ? [second] : [])].filter(isUnknown);
  if (match.verb?.isUnused) {
    const reply = `You don't need the word ${quoted(verb)} in this game.`;
    return unknown[0] || text[0] ? undefined : saying(reply);
  }
  if (unknown[0] && (nouns?.every(isUnknown) || (second && isUnknown(second)))) {
    const vagueness = unknown.flatMap((noun) => noun.words).length + TOPIC_WEIGHT * text.length;
    return { ...missing(clause, unknown[0].words), vagueness };
  }
  return nouns ? forEachOf(row, clause, nouns, second) : choosing(row, clause);
}

/** Whether a reading that is at least this loose could still be better than `winner`. */
function couldBeat(winner: Reading | undefined, least: number): boolean {
  if (!winner || !isApt(winner)) return true;
  const { fit, looseness = 0, vagueness = 0, trial } = winner;
  const isFlawless =
    fit === "works" && looseness === 0 && vagueness <= VAGUENESS.whole && !trial?.first[0];
  return !isFlawless && least <= looseness;
}

/** The best reading of a command, if it has any. */
export function bestReading(scope: Scope, typed: Words): Reading | undefined {
  const lexicon = lexiconOf(scope);
  let winner: Reading | undefined;
  const read = (words: Words, ofWords: number) => {
    for (const row of GRAMMAR) {
      const ofRow = ofWords + (row.isLoose ? LOOSENESS.paraphrase : 0);
      for (const match of couldBeat(winner, ofRow) ? matchesOf(row.pattern, words, lexicon) : []) {
        const least = ofRow + (match.verb?.looseness ?? 0);
        const found = couldBeat(winner, least) && readingOf(scope, words, row, match);
        const reading = found && { ...found, looseness: least + (found.looseness ?? 0) };
        if (reading && (!winner || compare(reading, winner) < 0)) winner = reading;
      }
    }
  };
  read(typed, 0);
  const plain = couldBeat(winner, LOOSENESS.filler) ? plainer(scope, typed) : typed;
  if (keyOf(plain) !== keyOf(typed)) read(plain, LOOSENESS.filler);
  return winner;
}

export function parseCommand(scope: Scope, words: Words): Command {
  if (words.length > MAX_WORDS) return remark(`A command can have at most ${MAX_WORDS} words.`);
  const { command = notUnderstood(scope, words), unknown } = bestReading(scope, words) ?? {};
  // Advice is slow to find, so only the winner gets it.
  return unknown && command.kind === "act"
    ? { ...command, advice: adviceOnNoun(scope, unknown).trim() }
    : command;
}
