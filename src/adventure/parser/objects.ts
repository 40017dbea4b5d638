// What a verb could mean alone or with one noun: whose verb it is, and what it leaves implied. Each
// reading is put to the rules, which alone know whether it works.
import type { Item } from "../item.ts";
import { effectsOf } from "../rules/effects.ts";
import { allOutcomes } from "../rules/outcomes.ts";
import type { Condition } from "../rules/script.ts";
import { isWorn, itemNamed } from "../rules/state.ts";
import { COMMON_VERBS, REPLACEABLE_VERBS, STOCK_VERBS } from "../rules/verbs.ts";
import { waysOf } from "../rules/ways.ts";
import { perWorld, type World } from "../rules/world.ts";
import { act } from "./command.ts";
import { containersOf } from "./nouns.ts";
import { exitsOf } from "./places.ts";
import { isPerson } from "./pronouns.ts";
import { isApt, LOOSENESS, loosely, PREFERENCE } from "./ranking.ts";
import { attempt, type Clause, doing, type Pick, type Reading, saying } from "./reading.ts";
import type { Scope } from "./scope.ts";

export function pickOf(scope: Scope, item: Item): Pick {
  // A door can also be picked by its way.
  const exits = exitsOf(scope).filter(({ door }) => door === item.name);
  const words = [...item.words, ...exits.flatMap(waysOf)];
  return { name: scope.namesOf(item).name, words, key: item.name };
}

const writtenOutcomes = perWorld(
  (world) => new Map(allOutcomes(world).map((written) => [written.outcome, written])),
);

/** The outcome that a reading sets off, with the item or room that it belongs to. */
export function sourceOf({ world }: Scope, { trial }: Reading) {
  return trial?.outcome && writtenOutcomes(world).get(trial.outcome);
}

/** The items that a condition asks to be somewhere, or in some state. */
export function itemsNeeded(condition: Condition | undefined): string[] {
  if (!condition || condition.kind === "not") return [];
  if ("conditions" in condition) return condition.conditions.flatMap(itemsNeeded);
  if (condition.kind === "inside") return [condition.item, condition.container];
  return "item" in condition ? [condition.item] : [];
}

/**
 * A command may name items that its action does not, as `fill bottle from stream` does. Such a
 * reading stands only if its outcome depends on those items, or changes nothing. A `place` only
 * says where, so any scenery will do for it, unless the outcome needs other scenery.
 */
export function leavingImplied(
  scope: Scope,
  reading: Reading,
  implied: Item[],
  place?: Item | false,
) {
  const { world } = scope;
  const { outcome, item: owner } = sourceOf(scope, reading) ?? {};
  // It must never use some other item in place of the one that was named.
  if (!outcome || (outcome.with && outcome.with !== owner?.name)) return [];
  const needed = itemsNeeded(outcome.if).filter((name) => name !== owner?.name);
  const changed = [...(outcome.move ?? []), ...(outcome.make ?? [])].map(({ item }) => item);
  const isScenery = (item: Item) => item.fixed && !item.holds && !isPerson(world, item);
  const isAccountedFor = (item: Item) =>
    [...needed, ...changed].includes(item.name) ||
    (item === place && isScenery(item) && !needed.some((name) => itemNamed(world, name).fixed));
  if (implied.every(isAccountedFor)) return loosely([reading], LOOSENESS.paraphrase);
  // A room's remark on the bird is no reply to `listen to the snake`.
  const isRemark = effectsOf(outcome).every(({ kind }) => kind === "say");
  return isRemark && (owner || needed.length === 0) ? loosely([reading], LOOSENESS.guess) : [];
}

/** The room's or the world's verb, which takes no items, so that all those named are implied. */
export function ofRoom(scope: Scope, verb: string, implied: Item[], place?: Item | false) {
  const reading = attempt(scope, { kind: "verb", verb }, { preference: PREFERENCE.fallback });
  return sourceOf(scope, reading)?.item ? [] : leavingImplied(scope, reading, implied, place);
}

/** The verb of an item that the command does not name, so that the game may have to ask which. */
function inferring(scope: Scope, verb: string, item: Item, second?: Item): Reading {
  const picks = [pickOf(scope, item)];
  return { ...doing(scope, verb, item, second), picks, preference: PREFERENCE.inferred };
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
  const on = (item: Item) => inferring(scope, verb, item);
  const missed: Reading = { command: act({ kind: "miss", verb }), fit: "futile" };
  if (verb === "take") return [...everything(scope, verb).slice(0, 1).map(on), missed];
  if (verb === "drop") return [...everything(scope, verb).map(on), missed];
  const text = `What do you want to ${verb}?`;
  const asking: Reading = { command: { kind: "what", text, start: verb }, fit: "futile" };
  if (verb === "examine") return [asking];

  const plain = attempt(scope, { kind: "verb", verb });
  const source = sourceOf(scope, plain);
  const preference = source?.room ? 0 : PREFERENCE.fallback;
  const couldBeMeant = (item: Item) =>
    item.actions.has(verb) ||
    (world.standardVerbs.has(verb) && (item.listed || item.isDoor || !item.fixed));
  const items = inReach.filter(couldBeMeant).map(on);
  const needingNoun = world.strict ? missed : asking;
  return [
    ...(isApt(plain) && !source?.item ? [{ ...plain, preference }] : []),
    ...items.filter(({ fit }) => fit === "works" || (fit === "hindered" && !world.strict)),
    standsAlone(world, verb) ? { ...plain, fit: "futile" } : needingNoun,
  ];
}

/** Nothing is picked up in vain, and a strict world counts a verb that no item has as a miss. */
export function orMiss(scope: Scope, reading: Reading, verb: string, items: Item[]): Reading {
  if (reading.fit === "futile" && reading.trial?.first[0])
    return saying("Nothing would come of that.");
  const isAnswered =
    reading.trial?.events[0]?.kind !== "no-effect" ||
    items.some(({ actions }) => actions.has(verb));
  if (!scope.world.strict || isAnswered) return reading;
  return { ...reading, command: act({ kind: "miss", verb, noun: items[0]?.name ?? "" }) };
}

/** `pry grate` is the grate's own verb, or else that of a tool which works on it, or the room's. */
export function onOne({ scope, verb, thing, preposition }: Clause): Reading[] {
  const own = doing(scope, verb, thing);
  if (REPLACEABLE_VERBS.includes(verb)) return [own];
  const tools = scope.inReach
    .filter((tool) => tool !== thing && tool.actions.has(verb))
    .map((tool) => inferring(scope, verb, tool, thing))
    .filter(({ trial }) => trial?.outcome?.with === thing.name && trial.first.length === 0);
  const isOnlyScenery = scope.inReach.every((item) => item === thing || !item.fixed);
  const isPlace = isOnlyScenery || !["to", "at", "with"].includes(preposition);
  return [
    orMiss(scope, own, verb, [thing]),
    ...tools,
    ...ofRoom(scope, verb, [thing], isPlace && thing),
  ];
}
