// What each group of rows in the grammar means: the readings that a match of it could have.
import { placeOf } from "../rules/places.ts";
import { visibleContents } from "../rules/scope.ts";
import { isShut } from "../rules/state.ts";
import { allOf } from "./command.ts";
import {
  going,
  goingBack,
  goingElsewhere,
  goingOnward,
  heading,
  leaving,
  leavingBy,
  nounAlone,
  unknownPlace,
  WHERE_TO,
} from "./going.ts";
import type { Meaning } from "./grammar.ts";
import { named, VAGUENESS } from "./names.ts";
import { containersOf, namesPartOf } from "./nouns.ts";
import { alone, onOne } from "./objects.ts";
import { onTwo, using, usingKey, usingOn } from "./pairs.ts";
import { exitsDeclaredBy } from "./places.ts";
import { isApt, LOOSENESS, loosely, PREFERENCE } from "./ranking.ts";
import { attempt, type Clause, doing, type Reading, saying } from "./reading.ts";
import { asTyped } from "./tokens.ts";
import { magicWord, onTopic } from "./topics.ts";
import { recalling, travelling } from "./travel.ts";

/** `put coin` and `show troll` leave out a noun. */
function incomplete({ scope, match, words, verb, thing }: Clause): Reading[] {
  if (scope.world.strict || (verb === "put" && thing.fixed)) return [];
  const deed = `do you want to ${match.verb?.spelling} ${scope.the(thing)}`;
  const whither = verb === "put" ? `Where ${deed}?` : `Who ${deed} to?`;
  const [text, preposition] = thing.fixed ? [`What ${deed}?`, ""] : [whither, "to"];
  const command = { kind: "what", text, start: asTyped(words), preposition } as const;
  return [{ command, fit: "futile", preference: PREFERENCE.question }];
}

const isShutBox = ({ scope, thing }: Clause) =>
  thing.holds && isShut(scope.world, scope.state, thing.name);

const opening = (clause: Clause) =>
  onOne({
    ...clause,
    verb: clause.scope.world.verbs.get("open") ?? "open",
    preposition: "to",
  }).filter(isApt);

const examining = ({ scope, thing }: Clause) =>
  loosely([doing(scope, "examine", thing)], LOOSENESS.paraphrase);

/** A meaning that is missing here is a command about the game. */
export const MEANINGS: Partial<Record<Meaning, (clause: Clause) => Reading[]>> = {
  // `take` alone picks up the first thing here, which is too much to read into `lift`.
  alone: ({ scope, match, verb }) =>
    alone(scope, verb).filter(
      ({ picks }) => !picks || !match.verb?.looseness || scope.world.verbs.has(verb),
    ),
  topic: onTopic,
  // To take the lid of the box is not to take the box.
  one: (clause) => (clause.verb === "take" && namesPartOf(clause) ? [] : onOne(clause)),
  shutAway: (clause) => {
    const { scope, thing } = clause;
    return isShutBox(clause)
      ? [saying(`You need to open ${scope.the(thing)} first.`, "futile", thing)]
      : [];
  },
  two: onTwo,
  incomplete,
  // To attach a coin to a bag is not to put it in.
  attach: (clause) =>
    onTwo({ ...clause, preposition: "to" }).filter(
      ({ trial }) => trial?.outcome || clause.other.accepts || clause.other.surface,
    ),
  key: usingKey,
  // To put the eggs with the gold is to put them wherever the gold lies.
  beside: (clause) => {
    const { scope, thing, other: neighbour } = clause;
    const [other] = containersOf(scope, neighbour);
    if (other) return onTwo({ ...clause, verb: "put", preposition: "to", other });
    const isOnFloor = placeOf(scope.world, scope.state, neighbour.name).kind === "room";
    return isOnFloor ? [doing(scope, "drop", thing)] : [];
  },
  // A trap door can't be carried, so to lift it is to open it.
  lift: (clause) => (clause.thing.fixed || namesPartOf(clause) ? opening(clause) : []),
  // A place that the world has no name for can't be checked, and can't mean some other thing.
  takeFrom: ({ scope, thing, text }) => {
    const [item] = named(text, [...scope.world.items.values()], (each) => scope.namesOf(each));
    return item || containersOf(scope, thing)[0] ? [] : [doing(scope, "take", thing)];
  },
  use: (clause) => {
    const { scope, thing } = clause;
    const through = thing.leads ? leavingBy(scope, exitsDeclaredBy(scope, thing)) : [];
    return [...using(clause), ...through.map((each) => ({ ...each, preference: PREFERENCE.last }))];
  },
  useOn: usingOn,
  empty: ({ scope, thing }) => {
    const contents = visibleContents(scope.world, scope.state, thing).filter(({ fixed }) => !fixed);
    const command = allOf(contents.map((item) => doing(scope, "take", item).command));
    return contents.length > 0 ? [{ command, fit: "works" }] : [];
  },

  look: ({ scope }) => [
    attempt(
      scope,
      { kind: "look" },
      { vagueness: VAGUENESS.part, preference: PREFERENCE.inferred },
    ),
  ],
  // To look in a closed box is to open it.
  search: (clause) => [...(isShutBox(clause) ? opening(clause) : []), ...examining(clause)],
  examine: onOne,
  // A strict world answers `read` with a line of its own.
  read: (clause) => (clause.scope.world.strict ? [] : examining(clause)),
  inventory: ({ scope }) => [attempt(scope, { kind: "inventory" })],

  leave: leaving,
  go: going,
  heading,
  back: goingBack,
  onward: goingOnward,
  whereTo: () => [WHERE_TO],
  travel: ({ scope, text }) => {
    const question = { kind: "what", text: "Where do you want to go?", start: "travel" } as const;
    if (text.length === 0) return [{ command: question, fit: "hindered" }];
    return [...travelling(scope, text), unknownPlace(scope, text)];
  },
  elsewhere: goingElsewhere,
  noun: nounAlone,
  magic: (clause) => (clause.match.verb?.looseness ? [] : magicWord(clause)),
  // The verb alone, but only where the author wrote an outcome for it.
  written: ({ scope, verb }) =>
    alone(scope, verb).filter(({ trial, picks }) => trial?.outcome && !picks),
  where: recalling,
};
