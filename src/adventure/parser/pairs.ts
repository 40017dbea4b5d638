// What a verb with two nouns could mean, and which verb `use` stands for.
import { quoted } from "../../common/text.ts";
import type { Item } from "../item.ts";
import { ownVerbs } from "../rules/surroundings.ts";
import { REPLACEABLE_VERBS } from "../rules/verbs.ts";
import { remark } from "./command.ts";
import { containersOf } from "./nouns.ts";
import { itemsNeeded, leavingImplied, ofRoom, orMiss, pickOf } from "./objects.ts";
import { isPerson } from "./pronouns.ts";
import { isApt, LOOSENESS, loosely, PREFERENCE } from "./ranking.ts";
import { type Clause, doing, type Reading, saying } from "./reading.ts";
import { isOfClass } from "./verbs.ts";

function refusal({ scope, match, verb, thing, preposition, other }: Clause): Reading {
  const typed = match.verb?.spelling ?? verb;
  return saying(`You can't ${typed} ${scope.the(thing)} ${preposition} ${scope.the(other)}.`);
}

/** The rules know no prepositions, so one that would change the meaning is refused here. */
function isMisworded({ scope: { world }, verb, thing, preposition, other }: Clause): boolean {
  if (world.verbs.get("put") === verb && ["under", "behind"].includes(preposition)) return true;
  if (preposition === "with" || !isOfClass(world, verb, "moving")) return false;
  if (preposition === "from") return isPerson(world, other);
  // The first noun is what moves, so scenery can't come first.
  return ["under", "behind", "by"].includes(preposition) || (thing.fixed && !other.fixed);
}

function putting(clause: Clause): Reading {
  const { scope, thing, preposition, other: place } = clause;
  const usual = place.surface ? "on" : "in";
  if (place.holds && ![usual, "to"].includes(preposition)) {
    return saying(`You can put things ${usual} ${scope.the(place)}, but not ${preposition} it.`);
  }
  const reading = doing(scope, "put", thing, place);
  // It is not taken out only to be put back, though an outcome may answer where it lies.
  if (
    containersOf(scope, thing)[0] === place &&
    (reading.trial?.first[0] || !reading.trial?.outcome)
  ) {
    return saying(`That is already ${usual} ${scope.the(place)}.`, "needless");
  }
  // The coin's rule for being put in the box is no reason to put the box in the coin.
  const isBackward = thing.holds && !place.holds && reading.trial?.outcome?.with === thing.name;
  if (isBackward && preposition === "in") return refusal(clause);
  const isPlacing = isApt(reading)
    ? !["from", "by"].includes(preposition)
    : ["in", "on", "to"].includes(preposition);
  return isPlacing ? reading : refusal(clause);
}

/** `take`, `drop` and `examine` have no second item, so one that is named can only be implied. */
function handling(clause: Clause): Reading[] {
  const { scope, verb, thing, preposition, other } = clause;
  const plain = doing(scope, verb, thing);
  const isSource = verb === "take" && ["from", "in", "on", "under", "behind"].includes(preposition);
  const containers = containersOf(scope, thing);
  const isThere = other.holds ? containers.includes(other) : other.fixed && containers.length === 0;
  if ((isSource && isThere) || (verb === "examine" && !plain.trial?.outcome)) return [plain];
  const notFound = `You find no such thing ${other.surface ? "on" : "in"} ${scope.the(other)}.`;
  return [
    ...leavingImplied(scope, plain, [other], preposition !== "with" && other),
    isSource && other.holds ? saying(notFound) : refusal(clause),
  ];
}

/** The verb of one item, `with` the other. A tool's comes first, and a rule for any item last. */
function joined({ scope, verb, thing, preposition, other }: Clause, owner: Item): Reading {
  const reading = doing(scope, verb, owner, owner === thing ? other : thing);
  const leading = preposition === "with" ? other : thing;
  const order = owner === leading ? 0 : PREFERENCE.inferred;
  const breadth = reading.trial?.outcome?.withAnyBut ? PREFERENCE.fallback : 0;
  return { ...reading, preference: order + breadth };
}

/** The first item's verb. "No effect" would mislead, where it works without the second noun. */
function forward(clause: Clause): Reading {
  const { scope, verb, thing, preposition, other } = clause;
  const reading = joined(clause, thing);
  const alone = doing(scope, verb, thing).trial?.outcome;
  const needsTool =
    preposition === "with" && itemsNeeded(alone?.if).some((name) => name !== thing.name);
  if (reading.trial?.events[0]?.kind !== "no-effect" || !alone || alone.with || needsTool) {
    return orMiss(scope, reading, verb, [thing, other]);
  }
  const start = quoted(`${verb} ${scope.namesOf(thing).name}`);
  return { ...reading, command: remark(`I understand only as far as ${start}.`, thing) };
}

/** The second item's verb. A lamp's rule for being thrown at anything is not for `throw rock at lamp`. */
function backward(clause: Clause): Reading[] {
  const { scope, preposition, other } = clause;
  const reading = joined(clause, other);
  const couldBeMoved = preposition !== "with" && !other.fixed && !isPerson(scope.world, other);
  return isApt(reading) && !(couldBeMoved && reading.trial?.outcome?.withAnyBut) ? [reading] : [];
}

/** The verb of either item alone, or of the room, with the rest implied. */
function implied({ scope, verb, thing, preposition, other }: Clause): Reading[] {
  const isTool = preposition === "with";
  const isSource =
    preposition === "from" || (verb === scope.world.verbs.get("fill") && preposition !== "to");
  const ofThing = doing(scope, verb, thing);
  const ofOther = { ...doing(scope, verb, other), preference: PREFERENCE.inferred };
  const isItsKey = isTool && verb === "open" && thing.key === other.name;
  // A mere remark of the second item's answers only where that is the target.
  const answers = ({ looseness }: Reading) =>
    looseness !== LOOSENESS.guess || (other.fixed && !isTool);
  return [
    ...loosely(isItsKey ? [ofThing] : [], LOOSENESS.paraphrase),
    ...leavingImplied(scope, ofThing, [other], isSource && other),
    ...leavingImplied(scope, ofOther, [thing]).filter(answers),
    ...ofRoom(scope, verb, [thing, other], isSource ? other : isTool && thing),
  ];
}

export function onTwo(clause: Clause): Reading[] {
  const { scope, verb, thing, other } = clause;
  if (isMisworded(clause)) return [refusal(clause)];
  if (REPLACEABLE_VERBS.includes(verb)) return handling(clause);
  if (verb === "put" && scope.world.standardVerbs.has(verb)) return [putting(clause)];
  if (thing === other && !thing.actions.get(verb)?.some((each) => each.with === thing.name)) {
    return [{ ...saying("That needs two different things."), preference: PREFERENCE.last }];
  }
  return [forward(clause), ...backward(clause), ...implied(clause)];
}

/** The first item unlocks or locks the second, whichever that is ready for. */
export function usingKey({ scope, thing: key, other: lock }: Clause): Reading[] {
  return (lock.key === key.name ? ["unlock", "lock"] : [])
    .map((verb) => ({ ...doing(scope, verb, lock, key), picks: [pickOf(scope, lock)] }))
    .filter(({ fit }) => fit === "works");
}

/** Where `use` could be several verbs the game asks which, unless the world keeps them secret. */
function labelled({ scope }: Clause, name: string, readings: readonly Reading[]): Reading[] {
  const picks = [{ name, key: name, isSecret: !scope.world.show.verbs }];
  return readings.map((reading) => ({ ...reading, picks }));
}

/** The outcomes written for these two. One for any second item is no sign that they go together. */
function joining(clause: Clause, verb: string, loosest: number): Reading[] {
  return onTwo({ ...clause, verb, preposition: "to" }).filter(
    ({ trial, looseness = 0 }) =>
      trial?.outcome && !trial.outcome.withAnyBut && looseness <= loosest,
  );
}

export function usingOn(clause: Clause): Reading[] {
  const { scope, thing, other } = clause;
  const verbs = [...new Set([...ownVerbs(thing), ...ownVerbs(other)])];
  const stowing = other.holds ? onTwo({ ...clause, verb: "put", preposition: "to" }) : [];
  const readings = [
    ...usingKey(clause),
    ...verbs.flatMap((verb) => labelled(clause, verb, joining(clause, verb, LOOSENESS.paraphrase))),
    ...loosely(
      [...usingKey({ ...clause, thing: other, other: thing }), ...stowing],
      LOOSENESS.guess,
    ),
  ];
  const reply = `You see no way to use ${scope.the(thing)} on ${scope.the(other)}.`;
  return [...readings.filter(isApt), saying(reply, "futile", thing)];
}

export function using(clause: Clause): Reading[] {
  const { scope, thing } = clause;
  const alone = (verb: string) => labelled(clause, verb, [doing(scope, verb, thing)]);
  // To use a lamp is to have it on, whatever else can be done to it.
  if (thing.light && thing.states.includes("on")) return alone("turn on");
  const usual = ["turn on", "turn off", "open", "wear"].filter((verb) =>
    scope.world.standardVerbs.has(verb),
  );
  const onOthers = scope.inReach.flatMap((other) => {
    const [pair, { name }] = [{ ...clause, other }, scope.namesOf(other)];
    const verbs = ownVerbs(other).filter((verb) => !thing.actions.has(verb));
    return [
      ...usingKey(pair),
      ...verbs.flatMap((verb) => labelled(pair, `${verb} (${name})`, joining(pair, verb, 0))),
    ];
  });
  const readings = [...[...usual, ...ownVerbs(thing)].flatMap(alone), ...onOthers];
  const reply = `You see no way to use ${scope.the(thing)} by itself.`;
  return [...readings.filter(isApt), saying(reply, "futile", thing)];
}
