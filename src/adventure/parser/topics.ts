// Topics: the `about` word that a command holds, and whose it is.
import type { Item } from "../item.ts";
import type { VerbAction } from "../rules/action.ts";
import { currentRoom } from "../rules/state.ts";
import { remark } from "./command.ts";
import { partsOfName } from "./names.ts";
import { leavingImplied, pickOf, writtenOutcomes } from "./objects.ts";
import { attempt, type Reading } from "./ranking.ts";
import type { Scope } from "./scope.ts";
import { asTyped, keyOf, plainly, tokenize, type Words, withoutMarks } from "./tokens.ts";
import { isSpeech } from "./verbs.ts";
import { NEGATION, startsWithPreposition } from "./vocabulary.ts";

/** The topics of an item's verb or, with no item, of the room's and the world's. */
function topicsOf({ world, state }: Scope, verb: string, item: Item | undefined): string[] {
  const owners = item ? [item] : [currentRoom(world, state), world];
  return owners.flatMap(({ actions }) =>
    (actions.get(verb) ?? []).flatMap(({ about }) => about ?? []),
  );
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
    /^(of|about)$/.test(words[at]?.word ?? "") || startsWithPreposition(words.slice(at));
  const start = words.findIndex((word, at) => !word.isMark && !isPreposition(word, at));
  const end = words.findIndex((word, at) => at > start && !word.isMark && isPreposition(word, at));
  return end < 0 ? words.length : end;
}

/** In conversation the topic may stand anywhere. Elsewhere it must be all that the command says. */
function topicIn(
  words: Words,
  topics: readonly string[],
  isConversation: boolean,
): string | undefined {
  const [head, whole] = [endOfHead(words), topicEnding(words, topics)];
  const isAllOfIt =
    whole &&
    withoutMarks(words.slice(0, head)).length + partsOfName(whole).length >
      withoutMarks(words).length;
  if (isAllOfIt || (head === words.length && whole)) return whole;
  if (!isConversation) return undefined;
  const ends = [head, ...words.map((_, at) => words.length - at)];
  return ends.map((end) => topicEnding(words.slice(0, end), topics)).find(Boolean);
}

function aboutFor(
  scope: Scope,
  verb: string,
  item: Item | undefined,
  words: Words,
  isConversation: boolean,
): Reading[] {
  const topics = topicsOf(scope, verb, item);
  const about = topicIn(words, topics, isConversation);
  if (topics.length === 0 && !isConversation) return [];
  const rest =
    about === undefined ? plainly(words) : plainly(words).replace(plainly(tokenize(about)), "");
  if (NEGATION.test(rest) && withoutMarks(words).length > 1) {
    return [
      { command: remark('I can\'t follow "not". Say only what you do mean.'), fit: "hindered" },
    ];
  }
  const action: VerbAction = {
    kind: "verb",
    verb,
    ...(item && { item: item.name }),
    ...(about && { about }),
  };
  const reading = attempt(scope, action, {
    picks: item ? [pickOf(scope, item)] : [],
    preference: Number(!!item),
  });
  if (about !== undefined) return [reading];
  // The author's reply to any other topic. A plain verb could pass on to an item that has none.
  const outcome = reading.trial?.outcome;
  const isOwn =
    outcome && !outcome.with && writtenOutcomes(scope.world).get(outcome)?.item === item;
  // In `say hello to the vicar`, somebody else is spoken to.
  if (!isConversation && endOfHead(words) < words.length) return [];
  if (isOwn) return [{ ...reading, looseness: 2 }];
  return isConversation && !outcome ? [reading] : [];
}

/** `ask wren about the cap`, `set dial to 3` or, with no `listener`, `say xyzzy`. */
export function onTopic(
  scope: Scope,
  verb: string,
  listener: Item | undefined,
  words: Words,
  isAbout: boolean,
): Reading[] {
  const isTalk = isSpeech(scope.world, verb);
  if (listener) {
    // In `catch fish with pole`, the topic may be the room's, and the pole what its outcome needs.
    const ofRoom = aboutFor(scope, verb, undefined, words, false).filter(
      ({ looseness }) => !looseness,
    );
    return [
      ...aboutFor(scope, verb, listener, words, isTalk || isAbout),
      ...ofRoom.flatMap((reading) => leavingImplied(scope, reading, [listener], listener)),
    ];
  }
  const owners = scope.inReach.filter(({ actions }) => actions.has(verb));
  return [undefined, ...owners].flatMap((item) => {
    const readings = aboutFor(scope, verb, item, words, isAbout);
    // `say hello` is heard by whoever is here, though they know no topics.
    const isPlain = endOfHead(words) === words.length;
    return readings.length > 0 || !isTalk || !isPlain
      ? readings
      : aboutFor(scope, verb, item, [], true);
  });
}

/** A topic of `say` also works by itself, as magic words do. */
export function magicWord(scope: Scope, verb: string, words: Words): Reading[] {
  const isWord = (topic: string) =>
    partsOfName(topic).join() === partsOfName(asTyped(words)).join();
  return onTopic(scope, verb, undefined, words, false).filter(
    ({ command }) =>
      command.kind === "act" &&
      command.actions.some((action) => "about" in action && isWord(action.about ?? "")),
  );
}
