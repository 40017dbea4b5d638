// What a verb and its nouns could mean: whose verb it is, and with what second item. Each reading is
// put to the rules, which alone know whether it works.
import { quoted } from "../../common/text.ts";
import type { Item } from "../item.ts";
import type { Action } from "../rules/action.ts";
import { effectsOf } from "../rules/effects.ts";
import { allOutcomes } from "../rules/outcomes.ts";
import type { Condition, Outcome } from "../rules/script.ts";
import { currentRoom, isWorn, itemNamed } from "../rules/state.ts";
import { COMMON_VERBS, REPLACEABLE_VERBS, STOCK_VERBS } from "../rules/verbs.ts";
import { waysOf } from "../rules/ways.ts";
import { perWorld, type World } from "../rules/world.ts";
import { act, remark } from "./command.ts";
import { containersOf } from "./nouns.ts";
import { isPerson } from "./pronouns.ts";
import { attempt, isApt, type Pick, type Reading, saying } from "./ranking.ts";
import type { Scope } from "./scope.ts";

export function actionOf(verb: string, { name }: Item, second?: Item): Action {
  if (verb === "take" || verb === "drop" || verb === "examine") return { kind: verb, item: name };
  return { kind: "verb", verb, item: name, ...(second && { with: second.name }) };
}

export function pickOf(scope: Scope, item: Item): Pick {
  // A door can also be picked by its way.
  const exits = currentRoom(scope.world, scope.state).exits.filter(
    ({ door }) => door === item.name,
  );
  const words = [...item.words, ...exits.flatMap(waysOf)];
  return { name: scope.namesOf(item).name, words, key: item.name };
}

export const writtenOutcomes = perWorld(
  (world) => new Map(allOutcomes(world).map((written) => [written.outcome, written])),
);

/** The items that a condition asks to be somewhere, or in some state. */
export function itemsNeeded(condition: Condition | undefined): string[] {
  if (!condition || condition.kind === "not") return [];
  if ("conditions" in condition) return condition.conditions.flatMap(itemsNeeded);
  if (condition.kind === "inside") return [condition.item, condition.container];
  return "item" in condition ? [condition.item] : [];
}

function isOnlyText(outcome: Outcome): boolean {
  return effectsOf(outcome).every(({ kind }) => kind === "say");
}

/** Whether the reading sets off an outcome of the room or the world, and not of an item. */
function isRoomsOwn({ world }: Scope, { trial }: Reading): boolean {
  return trial?.outcome !== undefined && !writtenOutcomes(world).get(trial.outcome)?.item;
}

/**
 * A command may name items that its action does not, as `fill bottle from stream` does. Such a
 * reading stands only if its outcome depends on those items, or changes nothing. A `place` only
 * says where, so any scenery will do for it, unless the outcome needs other scenery.
 */
export function leavingImplied(
  { world }: Scope,
  reading: Reading,
  implied: readonly Item[],
  place?: Item | false,
): Reading[] {
  const outcome = reading.trial?.outcome;
  const owner = outcome && writtenOutcomes(world).get(outcome)?.item?.name;
  // It must never use some other item in place of the one that was named.
  if (!outcome || (outcome.with ?? owner) !== owner) return [];
  const needed = itemsNeeded(outcome.if).filter((name) => name !== owner);
  const changed = [...(outcome.move ?? []), ...(outcome.make ?? [])].map(({ item }) => item);
  const isScenery = (item: Item) => item.fixed && !item.holds && !isPerson(world, item);
  const isAccountedFor = (item: Item) =>
    needed.includes(item.name) ||
    changed.includes(item.name) ||
    (item === place && isScenery(item) && !needed.some((name) => itemNamed(world, name).fixed));
  if (implied.every(isAccountedFor)) return [{ ...reading, looseness: 1 }];
  // A room's remark on the bird is no reply to `listen to the snake`.
  return isOnlyText(outcome) && (owner || needed.length === 0)
    ? [{ ...reading, looseness: 2 }]
    : [];
}

function ofRoom(
  scope: Scope,
  verb: string,
  implied: readonly Item[],
  place?: Item | false,
): Reading[] {
  const reading = REPLACEABLE_VERBS.includes(verb)
    ? undefined
    : attempt(scope, { kind: "verb", verb });
  if (!reading || !isRoomsOwn(scope, reading)) return [];
  return leavingImplied(scope, { ...reading, preference: 2 }, implied, place);
}

/** Whether the verb, typed alone, means something somewhere in the world. */
function standsAlone(world: World, verb: string): boolean {
  if (STOCK_VERBS.get(verb)?.alone) return true;
  const isOfARoom = [world, ...world.map.rooms].some(({ actions }) => actions.has(verb));
  return isOfARoom && !COMMON_VERBS.includes(verb);
}

/** What `all` stands for. To name unlisted scenery would give it away. */
export function everything(scope: Scope, verb: string, preposition?: string): Item[] {
  const { state, inReach } = scope;
  if (verb === "take") {
    // What is in a bag comes along with the bag.
    const isLoose = (item: Item) =>
      preposition || containersOf(scope, item).every(({ fixed }) => fixed);
    return inReach.filter(
      (item) => !item.fixed && !state.inventory.has(item.name) && isLoose(item),
    );
  }
  if (verb !== "drop" && !preposition) return inReach.filter((item) => item.listed || !item.fixed);
  return inReach.filter((item) => state.inventory.has(item.name) && !isWorn(state, item));
}

/** A verb with no noun is the room's, or else that of the one item that takes it, or the world's. */
export function alone(scope: Scope, verb: string): Reading[] {
  const { world, inReach } = scope;
  const on = (item: Item) =>
    attempt(scope, actionOf(verb, item), { picks: [pickOf(scope, item)], preference: 1 });
  const missed: Reading = { command: act({ kind: "miss", verb }), fit: "futile" };
  if (verb === "take") return [...everything(scope, verb).slice(0, 1).map(on), missed];
  if (verb === "drop") return [...everything(scope, verb).map(on), missed];
  const text = `What do you want to ${verb}?`;
  const asking: Reading = { command: { kind: "what", text, start: verb }, fit: "futile" };
  if (verb === "examine") return [asking];

  const plain = attempt(scope, { kind: "verb", verb });
  const isRooms = plain.trial?.outcome && writtenOutcomes(world).get(plain.trial.outcome)?.room;
  const couldBeMeant = (item: Item) =>
    item.actions.has(verb) ||
    (world.standardVerbs.has(verb) && (item.listed || item.isDoor || !item.fixed));
  const items = inReach.filter(couldBeMeant).map(on);
  const isOfItem = plain.trial?.outcome && !isRoomsOwn(scope, plain);
  const fallback = standsAlone(world, verb)
    ? { ...plain, fit: "futile" as const }
    : world.strict
      ? missed
      : asking;
  return [
    ...(isApt(plain) && !isOfItem ? [{ ...plain, preference: isRooms ? 0 : 2 }] : []),
    ...items.filter(({ fit }) => fit === "works" || (fit === "hindered" && !world.strict)),
    fallback,
  ];
}

/** An action that can only fail. A strict world counts one that no item answers to as a miss. */
function futile(scope: Scope, reading: Reading, verb: string, items: readonly Item[]): Reading {
  if (reading.fit === "futile" && reading.trial?.first[0])
    return saying("Nothing would come of that.");
  const isAnswered = reading.trial?.events[0]?.kind !== "no-effect";
  if (!scope.world.strict || isAnswered || items.some(({ actions }) => actions.has(verb)))
    return reading;
  return { ...reading, command: act({ kind: "miss", verb, noun: items[0]?.name ?? "" }) };
}

/** `pry grate` is the grate's own verb, or else that of a tool which works on it, or the room's. */
export function onOne(scope: Scope, verb: string, thing: Item, preposition?: string): Reading[] {
  const own = attempt(scope, actionOf(verb, thing));
  if (REPLACEABLE_VERBS.includes(verb)) return [own];
  const tools = scope.inReach
    .filter((tool) => tool !== thing && tool.actions.has(verb))
    .map((tool) =>
      attempt(scope, actionOf(verb, tool, thing), { picks: [pickOf(scope, tool)], preference: 1 }),
    )
    .filter(({ trial }) => trial?.outcome?.with === thing.name && trial.first.length === 0);
  const isOnlyScenery = scope.inReach.every((item) => item === thing || !item.fixed);
  return [
    futile(scope, own, verb, [thing]),
    ...tools,
    ...ofRoom(
      scope,
      verb,
      [thing],
      (!/^(|to|at|with)$/.test(preposition ?? "") || isOnlyScenery) && thing,
    ),
  ];
}

/** The rules know no prepositions, so one that the container does not take is refused here. */
function putting(scope: Scope, thing: Item, preposition: string, place: Item): Reading {
  const reading = attempt(scope, actionOf("put", thing, place));
  const usual = place.surface ? "on" : "in";
  if (place.holds && ![usual, "to"].includes(preposition)) {
    return saying(`You can put things ${usual} ${scope.the(place)}, but not ${preposition} it.`);
  }
  if (containersOf(scope, thing)[0] === place) {
    return saying(`That is already ${usual} ${scope.the(place)}.`, "needless");
  }
  // The coin's rule for being put in the box is no reason to put the box in the coin.
  const isBackward = thing.holds && !place.holds && reading.trial?.outcome?.with === thing.name;
  const isPlacing =
    ["in", "on", "to"].includes(preposition) ||
    (isApt(reading) && !["from", "by"].includes(preposition));
  if (isPlacing && !(isBackward && preposition === "in")) return reading;
  return saying(`You can't put ${scope.the(thing)} ${preposition} ${scope.the(place)}.`);
}

/** `take`, `drop` and `examine` have no second item, so one that is named can only be implied. */
function handling(
  scope: Scope,
  verb: string,
  thing: Item,
  preposition: string,
  other: Item,
): Reading[] {
  const plain = attempt(scope, actionOf(verb, thing));
  const isSource = verb === "take" && ["from", "in", "on", "under", "behind"].includes(preposition);
  const containers = containersOf(scope, thing);
  const isThere = other.holds ? containers.includes(other) : other.fixed && containers.length === 0;
  if ((isSource && isThere) || (verb === "examine" && !plain.trial?.outcome)) return [plain];
  const where = `${other.surface ? "on" : "in"} ${scope.the(other)}`;
  const text =
    isSource && other.holds
      ? `You find no such thing ${where}.`
      : `You can't ${verb} ${scope.the(thing)} ${preposition} ${scope.the(other)}.`;
  const implied = leavingImplied(scope, plain, [other], preposition !== "with" && other);
  return [...implied, saying(text)];
}

/** With these the first noun is what moves, so scenery can't come first. */
const MOVING_VERBS = ["give", "show", "feed", "throw", "pour"];

/** A verb with two nouns is that of whichever has an outcome `with` the other. */
export function onTwo(
  scope: Scope,
  verb: string,
  thing: Item,
  preposition: string,
  other: Item,
): Reading[] {
  const { world } = scope;
  if (REPLACEABLE_VERBS.includes(verb)) return handling(scope, verb, thing, preposition, other);
  if (verb === "put" && world.standardVerbs.has(verb))
    return [putting(scope, thing, preposition, other)];
  if (thing === other && !thing.actions.get(verb)?.some((each) => each.with === thing.name)) {
    return [{ ...saying("That needs two different things."), preference: 9 }];
  }
  const isTool = preposition === "with";
  const isMoving = !isTool && MOVING_VERBS.some((word) => world.verbs.get(word) === verb);
  const isAway = /^(from|under|behind|by)$/.test(preposition) && !verb.endsWith(preposition);
  if (
    isMoving &&
    (preposition === "from" ? isPerson(world, other) : isAway || (thing.fixed && !other.fixed))
  ) {
    return [saying(`You can't ${verb} ${scope.the(thing)} ${preposition} ${scope.the(other)}.`)];
  }

  const linked = (owner: Item, second: Item, preference: number) => {
    const reading = attempt(scope, actionOf(verb, owner, second));
    const isForAny = reading.trial?.outcome?.withAnyBut !== undefined;
    return { ...reading, isForAny, preference: preference + 2 * Number(isForAny) };
  };
  const [typed, reversed] = [
    linked(thing, other, Number(isTool)),
    linked(other, thing, Number(!isTool)),
  ];
  // A lamp's rule for being thrown at anything does not answer `throw rock at lamp`.
  const canReverse =
    isApt(reversed) && (isTool || other.fixed || isPerson(world, other) || !reversed.isForAny);

  const plain = attempt(scope, actionOf(verb, thing));
  const isPlace =
    preposition === "from" || (verb === world.verbs.get("fill") && preposition !== "to");
  const implied = [
    ...(isTool && thing.key === other.name && verb === "open" ? [{ ...plain, looseness: 1 }] : []),
    ...leavingImplied(scope, plain, [other], isPlace && other),
    ...leavingImplied(scope, attempt(scope, actionOf(verb, other), { preference: 1 }), [
      thing,
    ]).filter(({ looseness }) => looseness === 1 || (other.fixed && !isTool)),
    ...ofRoom(scope, verb, [thing, other], isPlace ? other : isTool && thing),
  ];
  // To say that it has no effect would mislead, where the verb works without the second noun.
  const outcome = plain.trial?.outcome;
  const needsNothing = itemsNeeded(outcome?.if).every((name) => name === thing.name);
  const isUnanswered = typed.trial?.events[0]?.kind === "no-effect";
  const worksAlone = isUnanswered && outcome && !outcome.with && (needsNothing || !isTool);
  const start = quoted(`${verb} ${scope.namesOf(thing).name}`);
  const refusal = { ...typed, command: remark(`I understand only as far as ${start}.`, thing) };
  return [
    isApt(typed) || !worksAlone ? futile(scope, typed, verb, [thing, other]) : refusal,
    ...(canReverse ? [reversed] : []),
    ...implied,
  ];
}
