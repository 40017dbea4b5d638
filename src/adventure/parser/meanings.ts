// What each part of the grammar table means, given one choice of things for its nouns.
import { quoted } from "../../common/text.ts";
import type { Item } from "../item.ts";
import { outermostPlace, placeOf } from "../rules/places.ts";
import { visibleContents } from "../rules/scope.ts";
import { isShut } from "../rules/state.ts";
import { theOrThat } from "../rules/surroundings.ts";
import { goesTo } from "../rules/ways.ts";
import { act, allOf, remark } from "./command.ts";
import type { Meaning } from "./grammar.ts";
import { named, VAGUENESS } from "./names.ts";
import { candidatesFor, containersOf, itemsNamed, namesPartOf, pronounIn } from "./nouns.ts";
import { actionOf, alone, onOne, onTwo, using, usingKey } from "./objects.ts";
import { type Match, wordsOf } from "./pattern.ts";
import {
  directionIn,
  exitsDeclaredBy,
  going,
  isHere,
  leaving,
  leavingBy,
  waysUsed,
  whichWay,
} from "./places.ts";
import { attempt, isApt, type Reading } from "./ranking.ts";
import type { Scope } from "./scope.ts";
import { suggestPlace } from "./suggestions.ts";
import { asTyped, plainly, type Words, wordAt } from "./tokens.ts";
import { magicWord, onTopic } from "./topics.ts";
import {
  goingBack,
  goingOnward,
  knownRoomsNamed,
  lastSeen,
  travelling,
  travellingTo,
  whereSeen,
} from "./travel.ts";
import { isSpeech, isVerb } from "./verbs.ts";
import { NEGATION } from "./vocabulary.ts";

/** A row's match, with an item for each noun that the row has. */
export interface Clause {
  readonly scope: Scope;
  readonly match: Match;
  /** The whole command. */
  readonly words: Words;
  readonly verb: string;
  readonly thing: Item;
  readonly other: Item | undefined;
  /** What stands in its `TEXT` or `TOPIC`. */
  readonly text: Words;
}

const saying = (text: string, fit: Reading["fit"], subject?: Item): Reading => ({
  command: remark(text, subject),
  fit,
});

function two({ scope, match, words, verb, thing, other }: Clause): Reading[] {
  const preposition = wordsOf(match, "TOOL") ? "with" : (match.preposition ?? "to");
  // The rules know no prepositions, so only a verb such as `put under` can tell these from "on".
  const isPut = /^(put|place|drop)$/.test(wordAt(words, 0)) && !/ (under|behind)$/.test(verb);
  if (other && isPut && /^(under|behind)$/.test(preposition)) {
    return [
      saying(`You can't put ${scope.the(thing)} ${preposition} ${scope.the(other)}.`, "futile"),
    ];
  }
  return other ? onTwo(scope, verb, thing, preposition, other) : [];
}

/** `put coin` and `show troll` leave out a noun. */
function incomplete({ scope, match, words, verb, thing }: Clause): Reading[] {
  const typed = match.verb?.spelling ?? verb;
  const isPut = verb === "put";
  if (scope.world.strict || (isPut && thing.fixed)) return [];
  const text = `${thing.fixed ? "What" : isPut ? "Where" : "Who"} do you want to ${typed} ${scope.the(thing)}${thing.fixed || isPut ? "" : " to"}?`;
  const question = {
    kind: "what",
    text,
    start: asTyped(words),
    preposition: thing.fixed ? "" : "to",
  } as const;
  return [{ command: question, fit: "futile", preference: -1 }];
}

function unknownPlace(scope: Scope, words: Words): Reading {
  const advice = suggestPlace(scope, words) || ' Type "exits" or "map" to see where you can go.';
  const text = `You know of no place called ${quoted(asTyped(words))}.${advice}`;
  return { ...saying(text, "unknown"), vagueness: words.length };
}

/** In a strict world, a place that is no exit is left for the rules to refuse. */
function refusedMove(scope: Scope, words: Words): Reading {
  const typed = asTyped(words);
  const hasRoute = travelling(scope, words).some(({ command }) => command.kind === "act");
  let advice = hasRoute ? `Type "travel ${typed}" to walk there.` : suggestPlace(scope, words);
  if (plainly(words) === "back") advice = 'Type "back" to return the way you came.';
  // The rules would accept a room's key, which the player may never have been shown.
  const isKey = scope.tryOut({ kind: "go", to: typed }).fit !== "futile";
  const command = act({ kind: "go", to: isKey ? quoted(typed) : typed }, advice);
  return { command, fit: "unknown", vagueness: words.length };
}

/** `go` to something that is no neighbouring room. */
function elsewhere({ scope, match, words, text }: Clause): Reading[] {
  const { world, state } = scope;
  if (words.length === 1) return [{ command: { kind: "where" }, fit: "hindered", looseness: 1 }];
  if (text.length === 0)
    return [whichWay(scope)].map((each) => ({ ...each, fit: "unknown", vagueness: words.length }));
  if (world.strict) return [refusedMove(scope, text)];
  // `leave the church` must not walk there.
  if (/^(exit|leave)$/.test(wordAt(words, 0)) && !match.preposition) {
    return [{ ...whichWay(scope), fit: "unknown", vagueness: 0 }];
  }
  const isToward = match.preposition === "to";
  const [item] = knownRoomsNamed(scope, text, VAGUENESS.whole)[0] ? [] : itemsNamed(scope, text);
  if (item) {
    // To go to a building is to go in, but to go to a window is not to climb through it.
    const inside = exitsDeclaredBy(scope, item).filter(
      (exit) => !item.isDoor && goesTo(exit, "in"),
    );
    const thing = theOrThat(world, state, item);
    const reply = isToward
      ? `You can reach ${thing} from where you are.`
      : `You find no way to go by ${thing}.`;
    return [...leavingBy(scope, inside), { ...saying(reply, "futile", item), preference: 1 }];
  }
  const journeys =
    isToward || !match.preposition || match.preposition === "in" ? travelling(scope, text) : [];
  return [...journeys.map((each) => ({ ...each, looseness: 1 })), unknownPlace(scope, text)];
}

/** A command with no verb: a place is gone to, and a thing needs a verb. */
function noun({ scope, text }: Clause): Reading[] {
  const { world, past } = scope;
  const isAVerb = isVerb(world, plainly(text));
  const things = candidatesFor(scope, text).map(({ item, vagueness }) => {
    const reply = `Say what to do with ${scope.the(item)}, as in "examine ${asTyped(text)}".`;
    // Unlisted scenery often stands for a room, seen from here.
    const fit = isAVerb || (item.fixed && !item.listed) ? "futile" : "hindered";
    return { ...saying(reply, fit, item), vagueness, looseness: Number(isAVerb) };
  });
  const near = going(scope, { slots: [["ROOM", text]] }).filter(
    ({ trial, vagueness }) => trial && !(isAVerb && vagueness),
  );
  if (near.length > 0 || isAVerb) return [...near, ...things];
  if (directionIn(text)) {
    const isUsed = waysUsed(world).has(directionIn(text) ?? "");
    const reply = 'No way leads there. Type "exits" to see where you can go.';
    return [isUsed ? refusedMove(scope, text) : saying(reply, "unknown")];
  }
  if (!world.strict) {
    const far = travellingTo(scope, knownRoomsNamed(scope, text));
    return [
      ...things,
      ...far
        .map((each) => ({ ...each, looseness: 3 }))
        .filter(({ fit }) => fit !== "needless" || !things[0]),
    ];
  }
  const visited = knownRoomsNamed(scope, text, VAGUENESS.whole).filter(({ name }) =>
    past.lastVisits.some(({ room }) => room === name),
  );
  return visited.length > 0 ? [...things, refusedMove(scope, text)] : things;
}

/** Answers `where is the lamp?` from what the player has seen. */
function where({ scope, text }: Clause): Reading[] {
  const { world, state } = scope;
  const [[here], [room], seen] = [
    itemsNamed(scope, text),
    knownRoomsNamed(scope, text),
    lastSeen(scope, text),
  ];
  if (room && (here ?? seen?.item)?.fixed !== false) {
    const advice = `Type ${quoted(`travel ${room.displayName}`)} to walk there.`;
    return [saying(room.name === state.room ? "You are there already." : advice, "works")];
  }
  if (here) {
    const isCarried = outermostPlace(world, state, here.name).kind === "inventory";
    return [
      saying(
        isCarried ? `You are carrying ${scope.the(here)}.` : `You can see ${scope.the(here)} here.`,
        "works",
        here,
      ),
    ];
  }
  const advice = `Keep exploring${world.show.hints ? ', or type "hint"' : ""}.`;
  return [
    saying(
      seen ? whereSeen(scope, seen) : `You have seen nothing by that name. ${advice}`,
      "works",
    ),
  ];
}

/** Whether `words` name an item or another room anywhere in the world, or say more than a place. */
function isKnown(scope: Scope, words: Words): boolean {
  const { world, state } = scope;
  const things = [...world.items.values()].map((item) => scope.namesOf(item));
  const rooms = world.map.rooms.flatMap(({ name, displayName }) =>
    name === state.room ? [] : { name: displayName },
  );
  const isTelling = (word: Words) => directionIn(word) || itemsNamed(scope, word).length > 0;
  if (NEGATION.test(plainly(words)) || pronounIn(scope, words)) return true;
  if (isHere(scope, words)) return false;
  return (
    words.some((word) => isTelling([word])) ||
    named(words, [...things, ...rooms], (each) => each).length > 0
  );
}

const opening = (scope: Scope, thing: Item) =>
  onOne(scope, scope.world.verbs.get("open") ?? "open", thing).filter(isApt);

/** A meaning that is missing here is a command about the game. */
export const MEANINGS: Partial<Record<Meaning, (clause: Clause) => Reading[]>> = {
  // `take` alone picks up the first thing here, which is too much to read into `lift`.
  alone: ({ scope, match, verb }) =>
    alone(scope, verb).filter(
      ({ picks }) => !picks || !match.verb?.looseness || scope.world.verbs.has(verb),
    ),
  topic: ({ scope, words, verb, thing, text }) => {
    const isAbout = /^(about|regarding|concerning|,|:)$/.test(
      words[words.indexOf(text[0] as Words[0]) - 1]?.word ?? "",
    );
    // In `talk to the vicar`, the vicar is no topic.
    if (!thing && isSpeech(scope.world, verb) && /^(to|with)$/.test(wordAt(text, 0)))
      return magicWord(scope, verb, text);
    return onTopic(scope, verb, thing, text, isAbout);
  },
  one: ({ scope, match, words, verb, thing }) =>
    // To take the lid of the box is not to take the box.
    verb === "take" && namesPartOf(scope, words, thing)
      ? []
      : onOne(scope, verb, thing, match.preposition),
  two,
  incomplete,
  // To attach a coin to a bag is not to put it in.
  attach: (clause) =>
    two({ ...clause, match: { ...clause.match, preposition: "to" } }).filter(
      ({ trial }) => trial?.outcome || clause.other?.accepts || clause.other?.surface,
    ),
  key: ({ scope, thing, other }) => (other ? usingKey(scope, thing, other) : []),
  // To put the eggs with the gold is to put them wherever the gold lies.
  beside: ({ scope, thing, other }) => {
    const place = other && placeOf(scope.world, scope.state, other.name);
    if (place?.kind === "room") return [attempt(scope, actionOf("drop", thing))];
    const [container] = other ? containersOf(scope, other) : [];
    return container ? onTwo(scope, "put", thing, "to", container) : [];
  },
  // A trap door can't be carried, so to lift it is to open it.
  lift: ({ scope, words, thing }) =>
    thing.fixed || namesPartOf(scope, words, thing) ? opening(scope, thing) : [],
  // A place that the world has no name for can't be checked, and can't mean some other thing.
  takeFrom: ({ scope, thing, text }) =>
    containersOf(scope, thing)[0] || isKnown(scope, text)
      ? []
      : [attempt(scope, actionOf("take", thing))],
  use: ({ scope, thing, other }) => {
    const through = other || !thing.leads ? [] : leavingBy(scope, exitsDeclaredBy(scope, thing));
    return [...using(scope, thing, other), ...through.map((each) => ({ ...each, preference: 5 }))];
  },
  empty: ({ scope, thing }) => {
    const contents = visibleContents(scope.world, scope.state, thing).filter(({ fixed }) => !fixed);
    const command = allOf(contents.map((item) => act(actionOf("take", item))));
    return contents.length > 0 ? [{ command, fit: "works" }] : [];
  },

  look: ({ scope }) => [
    attempt(scope, { kind: "look" }, { vagueness: VAGUENESS.part, preference: 1 }),
  ],
  // To look in a closed box is to open it.
  search: ({ scope, thing }) => [
    ...(thing.holds && isShut(scope.world, scope.state, thing.name) ? opening(scope, thing) : []),
    attempt(scope, actionOf("examine", thing), { looseness: 1 }),
  ],
  examine: ({ scope, match, thing }) => [
    attempt(scope, actionOf("examine", thing), {
      looseness: Number((match.preposition ?? "at") !== "at"),
    }),
  ],
  // A strict world answers `read` with a line of its own.
  read: ({ scope, thing }) =>
    scope.world.strict ? [] : [attempt(scope, actionOf("examine", thing), { looseness: 1 })],
  inventory: ({ scope }) => [attempt(scope, { kind: "inventory" })],

  leave: ({ scope, match }) => leaving(scope, wordsOf(match, "HERE")),
  go: ({ scope, match }) => going(scope, match),
  // Nor does such a place overrule a direction.
  heading: ({ scope, match, text }) => {
    const way = wordsOf(match, "WAY") ?? [];
    if (isKnown(scope, text) || /^(in|out)$/.test(directionIn(way) ?? "")) return [];
    return going(scope, { slots: [["WAY", way]] }).filter(isApt);
  },
  back: ({ scope, words }) =>
    scope.world.strict && /^(go|exit|leave) back$/.test(plainly(words)) ? [] : [goingBack(scope)],
  onward: ({ scope }) => [goingOnward(scope)],
  travel: ({ scope, text }) => {
    const question = { kind: "what", text: "Where do you want to go?", start: "travel" } as const;
    if (text.length === 0) return [{ command: question, fit: "hindered" }];
    return [...travelling(scope, text), unknownPlace(scope, text)];
  },
  elsewhere,
  noun,
  magic: ({ scope, match, verb, text }) =>
    match.verb?.looseness ? [] : magicWord(scope, verb, text),
  say: ({ scope, verb }) =>
    alone(scope, verb).filter(({ trial, picks }) => trial?.outcome && !picks),
  where,
};
