import type { Item } from "../item.ts";
import { placeOf } from "../rules/places.ts";
import { visibleContents } from "../rules/scope.ts";
import { isShut } from "../rules/state.ts";
import { act, allOf } from "./command.ts";
import { elsewhere, isKnown, noun, unknownPlace, where } from "./elsewhere.ts";
import type { Meaning } from "./grammar.ts";
import { named, VAGUENESS } from "./names.ts";
import { containersOf, namesPartOf } from "./nouns.ts";
import { actionOf, alone, onOne, onTwo } from "./objects.ts";
import { wordsOf } from "./pattern.ts";
import { directionIn, exitsDeclaredBy, going, leaving, leavingBy } from "./places.ts";
import { attempt, type Clause, isApt, type Reading, saying } from "./ranking.ts";
import type { Scope } from "./scope.ts";
import { asTyped, plainly, type Words, wordAt } from "./tokens.ts";
import { magicWord, onTopic } from "./topics.ts";
import { goingBack, goingOnward, travelling } from "./travel.ts";
import { using, usingKey } from "./use.ts";
import { isSpeech } from "./verbs.ts";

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
  const isPut = verb === "put";
  if (scope.world.strict || (isPut && thing.fixed)) return [];
  const deed = `do you want to ${match.verb?.spelling} ${scope.the(thing)}`;
  let text = isPut ? `Where ${deed}?` : `Who ${deed} to?`;
  if (thing.fixed) text = `What ${deed}?`;
  const question = {
    kind: "what",
    text,
    start: asTyped(words),
    preposition: thing.fixed ? "" : "to",
  } as const;
  return [{ command: question, fit: "futile", preference: -1 }];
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
  takeFrom: ({ scope, thing, text }) => {
    const isAnItem = named(text, [...scope.world.items.values()], (item) => scope.namesOf(item))[0];
    const canTell = isAnItem || isKnown(scope, text) || containersOf(scope, thing)[0];
    return canTell ? [] : [attempt(scope, actionOf("take", thing))];
  },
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
  inPlace: ({ scope, verb, text }) =>
    isKnown(scope, text)
      ? []
      : alone(scope, verb).filter(({ picks, trial }) => !picks && trial?.outcome),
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
