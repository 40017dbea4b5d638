// Topics: the `about` word that a command holds, and whose it is.
import type { Item } from "../item.ts";
import { currentRoom } from "../rules/state.ts";
import { partsOfName } from "./names.ts";
import { leavingImplied, pickOf, sourceOf } from "./objects.ts";
import { wordsOf } from "./pattern.ts";
import { LOOSENESS, loosely, PREFERENCE } from "./ranking.ts";
import { attempt, type Clause, type Reading, saying } from "./reading.ts";
import { asTyped, keyOf, plainly, tokenize, type Words, withoutMarks, wordAt } from "./tokens.ts";
import { isSpeech } from "./verbs.ts";
import { NEGATION, startsWithPreposition } from "./vocabulary.ts";

/** Whose topic it is: an item's or, if undefined, the room's or the world's. */
type Owner = Item | undefined;

function ownersOf({ scope, verb }: Clause): Owner[] {
  return [undefined, ...scope.inReach.filter(({ actions }) => actions.has(verb))];
}

function topicsOf({ scope: { world, state }, verb }: Clause, owner: Owner): string[] {
  return (owner ? [owner] : [currentRoom(world, state), world])
    .flatMap(({ actions }) => actions.get(verb) ?? [])
    .flatMap(({ about }) => about ?? []);
}

/** The longest of `topics` that `words` end in. */
function topicEnding(words: Words, topics: readonly string[]): string | undefined {
  const endsIn = (topic: Words) =>
    ` ${keyOf(words)}`.endsWith(` ${keyOf(topic)}`) ||
    (plainly(topic) !== "" && ` ${plainly(words)}`.endsWith(` ${plainly(topic)}`));
  return topics.filter((topic) => endsIn(tokenize(topic))).sort((a, b) => b.length - a.length)[0];
}

/** Where the first noun phrase ends: `the ghosts` in `the ghosts in the dungeon`. */
function endOfHead(words: Words): number {
  const isPreposition = (_: unknown, at: number) =>
    ["of", "about"].includes(wordAt(words, at)) || startsWithPreposition(words.slice(at));
  const start = words.findIndex((word, at) => !word.isMark && !isPreposition(word, at));
  const end = words.findIndex((word, at) => at > start && !word.isMark && isPreposition(word, at));
  return end < 0 ? words.length : end;
}

/** In conversation the topic may stand anywhere. Elsewhere it must end the first noun phrase. */
function topicIn(words: Words, topics: string[], isConversation: boolean): string | undefined {
  const [head, last] = [endOfHead(words), topicEnding(words, topics)];
  const afterHead = withoutMarks(words.slice(head)).length;
  if (last && (head === words.length || partsOfName(last).length > afterHead)) return last;
  const ends = isConversation ? [head, ...words.map((_, at) => words.length - at)] : [];
  return ends.map((end) => topicEnding(words.slice(0, end), topics)).find(Boolean);
}

function raising({ scope, verb }: Clause, owner: Owner, about?: string): Reading {
  const action = {
    kind: "verb",
    verb,
    ...(owner && { item: owner.name }),
    ...(about && { about }),
  } as const;
  const picks = owner ? [pickOf(scope, owner)] : [];
  return attempt(scope, action, { picks, preference: owner ? PREFERENCE.inferred : 0 });
}

/** The author's reply to any other topic. A plain verb could pass on to an item that has none. */
function offTopic(clause: Clause, owner: Owner, isConversation: boolean): Reading[] {
  const reading = raising(clause, owner);
  const source = sourceOf(clause.scope, reading);
  if (!source) return isConversation ? [reading] : [];
  return source.item === owner && !source.outcome.with ? loosely([reading], LOOSENESS.guess) : [];
}

function toOwner(clause: Clause, owner: Owner, isConversation: boolean): Reading[] {
  const [{ text }, topics] = [clause, topicsOf(clause, owner)];
  if (topics.length === 0 && !isConversation) return [];
  const about = topicIn(text, topics, isConversation);
  const rest = plainly(text).replace(plainly(tokenize(about ?? "")), "");
  if (NEGATION.test(rest) && withoutMarks(text).length > 1) {
    return [saying('I can\'t follow "not". Say only what you do mean.', "hindered")];
  }
  if (about !== undefined) return [raising(clause, owner, about)];
  // In `say hello to the vicar`, somebody else is spoken to.
  return isConversation || endOfHead(text) === text.length
    ? offTopic(clause, owner, isConversation)
    : [];
}

/** `ask wren about the cap`, `set dial to 3` or, with no thing, `say xyzzy`. */
export function onTopic(clause: Clause): Reading[] {
  const { scope, match, verb, thing, text } = clause;
  const [isTalk, isSubject] = [isSpeech(scope.world, verb), !!wordsOf(match, "SUBJECT")];
  if (thing) {
    // In `catch fish with pole`, the topic may be the room's, and the pole what its outcome needs.
    const ofRoom = toOwner(clause, undefined, false).filter(({ looseness }) => !looseness);
    return [
      ...toOwner(clause, thing, isTalk || isSubject),
      ...ofRoom.flatMap((reading) => leavingImplied(scope, reading, [thing], thing)),
    ];
  }
  // In `talk to the vicar`, the vicar is no topic.
  if (isTalk && ["to", "with"].includes(wordAt(text, 0))) return magicWord(clause);
  // `say hello` is heard by whoever is here, though they know no topics.
  const isHeard = isTalk && endOfHead(text) === text.length;
  return ownersOf(clause).flatMap((owner) => {
    const readings = toOwner(clause, owner, isSubject);
    return readings.length === 0 && isHeard ? offTopic(clause, owner, true) : readings;
  });
}

/** A topic of `say` also works by itself, as magic words do. */
export function magicWord(clause: Clause): Reading[] {
  const typed = partsOfName(asTyped(clause.text)).join();
  return ownersOf(clause).flatMap((owner) => {
    const topic = topicEnding(clause.text, topicsOf(clause, owner));
    return topic && partsOfName(topic).join() === typed ? raising(clause, owner, topic) : [];
  });
}
