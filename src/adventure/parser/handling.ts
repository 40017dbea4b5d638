// `take`, `drop` and `examine`: the actions that every item has.
import type { Item } from "../item.ts";
import { describe, theOrThat } from "../play/surroundings.ts";
import { inOrOn, the, theThingIs } from "../play/wording.ts";
import { firstThatApplies } from "../rules/outcomes.ts";
import { placeOf } from "../rules/places.ts";
import { currentRoom, isShut, itemNamed, stateOf } from "../rules/state.ts";
import { act, allOf, type Command, isFruitful, meta, oneOf, remark } from "./command.ts";
import { directionIn } from "./movement.ts";
import {
  findPair,
  forEach,
  isUnknown,
  miss,
  nounList,
  type Preference,
  splitException,
} from "./noun-phrases.ts";
import { isInDescription, itemsMeant, placeLabel, type Scope, whollyNamed } from "./scope.ts";
import { FLOOR, isBareFloor, put } from "./standard-verbs.ts";
import { divisions, isBlank, plainly, type Words } from "./tokens.ts";
import { areLinked, VerbParser } from "./verbs.ts";

export type Handling = "take" | "drop" | "examine";

const PUTTING = ["put", "insert", "place"];
const SURROUNDINGS = /^(the |this |my )?(room|here|area|place|surroundings|view|scenery|around)$/;

/** What the item is in or on, what that is in or on, and so on. */
function containersOf(scope: Scope, item: Item): Item[] {
  const place = placeOf(scope.world, scope.state, item.name);
  if (place.kind !== "inside") return [];
  const container = itemNamed(scope.world, place.container);
  return [container, ...containersOf(scope, container)];
}

function preferenceOf(scope: Scope, kind: Handling): Preference {
  const isLikely = (item: Item) => {
    const carried = scope.state.inventory.has(item.name);
    return kind === "examine" || (kind === "drop" ? carried : !carried && !item.fixed);
  };
  // Naming unlisted scenery would give it away, and what is in a bag comes along with the bag.
  const isObvious = (item: Item) =>
    (item.listed || !item.fixed) && containersOf(scope, item).every(({ fixed }) => fixed);
  return { isLikely, all: scope.inReach.filter((item) => isLikely(item) && isObvious(item)) };
}

function namesRoom({ world, state }: Scope, words: Words): boolean {
  const names = [currentRoom(world, state).displayName];
  return SURROUNDINGS.test(plainly(words)) || whollyNamed(words, names, placeLabel).length > 0;
}

/** Whether `words` are a place that needs no item: the floor, or something in the description. */
function isPartOfRoom(scope: Scope, words: Words): boolean {
  return (
    isBlank(words) ||
    FLOOR.test(plainly(words)) ||
    namesRoom(scope, words) ||
    isInDescription(scope, words)
  );
}

/** `drop coin in box` means `put`, unless only the coin's own `drop` has anything to say. */
function dropInto(scope: Scope, item: Item, preposition: string, place: Words): Command {
  const { world } = scope;
  const dropped = act({ kind: "drop", item: item.name });
  const hasOwnDrop = item.actions.has("drop");
  const isPlacing = /^(in|on|upon|under|behind)/.test(preposition);
  const targets = itemsMeant(scope, place);
  if (targets.length === 0) {
    return hasOwnDrop || !isPlacing || isPartOfRoom(scope, place)
      ? dropped
      : miss(scope, "put", place);
  }
  return oneOf(targets, (target) => {
    const verb = PUTTING.flatMap((word) => world.verbs.get(word) ?? [])[0] ?? "";
    const isLinked = areLinked(item, verb, target);
    if (!isPlacing || (hasOwnDrop && !isLinked && !target.holds)) return dropped;
    if (world.standardVerbs.has(verb))
      return isBareFloor(scope, place) ? dropped : put(scope, item, preposition, target);
    if (!scope.state.inventory.has(item.name)) return dropped;
    const own = new VerbParser(scope, verb, []).between(item, preposition, target);
    // Where `put` is only a synonym, the plain verb may have nothing to do with putting.
    if (isFruitful(own) && (isLinked || PUTTING.includes(verb))) return own;
    return FLOOR.test(plainly(place))
      ? dropped
      : remark(`You can't put ${the(item)} ${preposition} ${the(target)}.`);
  });
}

function takeFrom(scope: Scope, objects: Words, container: Item): Command {
  const { world, state, inReach } = scope;
  if (isShut(world, state, container.name)) return remark(`${theThingIs(container)} closed.`);
  const isLikely = (item: Item) => containersOf(scope, item).includes(container);
  const all = inReach.filter((item) => !item.fixed && containersOf(scope, item)[0] === container);
  const nouns = nounList(scope, objects, { isLikely, all });
  if (nouns.length === 0) return remark(`There is nothing to take ${inOrOn(container)}.`);
  // In `catch bird in cage`, the bird's own `take` knows what the cage is for.
  return forEach(scope, "take", nouns, (item) =>
    isLikely(item) || state.inventory.has(item.name) || item.actions.has("take")
      ? act({ kind: "take", item: item.name })
      : remark(`${theThingIs(item)} not ${inOrOn(container)}.`),
  );
}

/** In format 2, `look in box` opens it, and `look under rug` is not the same as looking at it. */
function lookInOrUnder({ world, state }: Scope, preposition: string, item: Item): Command {
  const isClosed = item.holds && stateOf(world, state, item.name) === "closed";
  if (isClosed && /^(in|within)/.test(preposition) && world.standardVerbs.has("open")) {
    return act({ kind: "verb", verb: "open", item: item.name });
  }
  const side = /^(under|beneath|below)/.test(preposition) ? /under|beneath|below/i : /behind/i;
  const outcome = firstThatApplies(world, state, item.actions.get("examine"));
  const text = outcome?.say ?? describe(world, state, item.description);
  if (!side.test(preposition) || side.test(text)) return act({ kind: "examine", item: item.name });
  return remark(`You find nothing ${preposition} ${theOrThat(world, state, item)}.`);
}

/** `swap the cage for the silver` drops the one and takes the other. */
export function parseSwap(scope: Scope, words: Words): Command | undefined {
  const { direct = [], indirect = [] } = findPair(scope, words) ?? {};
  const isCarried = ({ name }: Item) => scope.state.inventory.has(name);
  const carried = direct.filter(isCarried);
  const wanted = indirect.filter((item) => !isCarried(item) && !item.fixed);
  if (carried.length === 0 || wanted.length === 0) return undefined;
  return allOf([
    oneOf(carried, ({ name }) => act({ kind: "drop", item: name })),
    oneOf(wanted, ({ name }) => act({ kind: "take", item: name })),
  ]);
}

export function parseHandling(scope: Scope, kind: Handling, words: Words): Command {
  const preference = preferenceOf(scope, kind);
  const handle = ({ name }: Item) => act({ kind, item: name });
  if (isBlank(words) && itemsMeant(scope, words).length === 0) {
    const items = kind === "take" ? preference.all.slice(0, 1) : preference.all;
    return items.length > 0 ? oneOf(items, handle) : forEach(scope, kind, [], handle);
  }
  const nouns = nounList(scope, words, preference);
  if (!nouns.some(isUnknown)) return forEach(scope, kind, nouns, handle);

  const { before = [], preposition = "", after = [] } = divisions(words).at(-1) ?? {};
  const isFormat2 = !scope.world.strict;
  // `look up at the hole`.
  if (kind === "examine" && directionIn(before)) return parseHandling(scope, kind, after);
  if (before.length > 0) {
    // The exception in `take all from shelf except cap` belongs to `all`.
    const [place] = splitException(after);
    const objects = [...before, ...after.slice(place.length)];
    if (kind === "drop") {
      const dropped = nounList(scope, objects, preference);
      return forEach(scope, kind, dropped, (item) => dropInto(scope, item, preposition, place));
    }
    if (kind === "take" && isFormat2 && /^(from|out|off|in|on)/.test(preposition)) {
      const places = itemsMeant(scope, place);
      const containers = places.filter(({ holds }) => holds);
      if (containers.length > 0) return oneOf(containers, (each) => takeFrom(scope, objects, each));
      if (places.length === 0 && !isPartOfRoom(scope, place)) return miss(scope, kind, place);
    }
    // In `take key from hook`, the place adds nothing.
    return parseHandling(scope, kind, objects);
  }
  if (kind === "examine") {
    if (directionIn(words)) return meta("exits");
    const items = isFormat2 ? itemsMeant(scope, after) : [];
    if (items.length > 0) return oneOf(items, (item) => lookInOrUnder(scope, preposition, item));
    if (preposition && isBlank(after)) return act({ kind: "look" });
    if (preposition) return parseHandling(scope, kind, after);
    // `look down the well`.
    if (directionIn(words.slice(0, 1))) return parseHandling(scope, kind, words.slice(1));
    if (namesRoom(scope, words)) return act({ kind: "look" });
  }
  return nouns.length > 1 && nouns.every(isUnknown)
    ? miss(scope, kind, words)
    : forEach(scope, kind, nouns, handle);
}
