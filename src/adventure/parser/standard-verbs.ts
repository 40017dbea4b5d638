// Format 2's standard verbs, which work on any item that opens, locks, switches or holds things.
// `use` is here too, as it stands for whichever of these or of the world's verbs fits.
import { quoted } from "../../common/text.ts";
import type { Item } from "../item.ts";
import { noticedItems, ownVerbs } from "../play/surroundings.ts";
import { inOrOn, the, theThingIs } from "../play/wording.ts";
import { firstThatApplies } from "../rules/outcomes.ts";
import { isInside, placeOf } from "../rules/places.ts";
import { currentRoom, hasKeyTo, itemNamed, stateOf } from "../rules/state.ts";
import { STATE_VERBS } from "../rules/verbs.ts";
import { act, askWhat, type Command, futile, isFruitful, oneOf, remark } from "./command.ts";
import { findPair, forEach, isUnknown, miss, nounList, splitException } from "./noun-phrases.ts";
import { itemsMeant, type Scope } from "./scope.ts";
import {
  asTyped,
  type Division,
  divisions,
  isBlank,
  plainly,
  tokenize,
  type Words,
  withoutPreposition,
} from "./tokens.ts";
import { areLinked, TOOL_PREPOSITIONS, VerbParser, worksWith } from "./verbs.ts";

export const FLOOR = /^(the )?(floor|ground|room|here)$/;

/** Whether `words` are the floor, and at most scenery that nothing can be put on. */
export function isBareFloor(scope: Scope, words: Words): boolean {
  const takesThings = (floor: Item) =>
    floor.holds ||
    floor.actions.has("put") ||
    scope.inReach.some((item) => worksWith(item, "put", floor));
  return FLOOR.test(plainly(words)) && !itemsMeant(scope, words).some(takesThings);
}

/** What follows any verb of `world.verbs`. */
export function parseVerb(scope: Scope, verb: string, words: Words): Command {
  if (!scope.world.standardVerbs.has(verb)) {
    const own = new VerbParser(scope, verb, words).parse();
    // A world that has `use` for one item keeps the usual meaning for the others.
    const isUsual = verb === "use" && !scope.world.strict && !isFruitful(own);
    return isUsual ? parseUse(scope, words) : own;
  }
  if (verb === "put") return parsePut(scope, words);
  if (verb !== "wait") return parseStateVerb(scope, verb, words);
  const own = new VerbParser(scope, verb, words).parse();
  return isFruitful(own) ? own : act({ kind: "verb", verb });
}

/** Whether the item is in the state that `verb` changes, or one obvious step from it. */
function isReadyFor({ world, state }: Scope, verb: string, item: Item): boolean {
  const now = stateOf(world, state, item.name);
  const { from, needsKey } = STATE_VERBS.get(verb) ?? {};
  const hasKey = hasKeyTo(state, item);
  if (!world.standardVerbs.has(verb) || now === undefined || (needsKey && !item.key)) return false;
  return now === from || (hasKey && ["open locked", "lock open"].includes(`${verb} ${now}`));
}

/** Open, close, lock, unlock, turn on or turn off. */
function parseStateVerb(scope: Scope, verb: string, words: Words): Command {
  const { world, state } = scope;
  const own = new VerbParser(scope, verb, words);
  const hasState = (item: Item) => item.states.includes(STATE_VERBS.get(verb)?.from ?? "");
  const answers = ({ actions }: Pick<Item, "actions">) =>
    firstThatApplies(world, state, actions.get(verb)) !== undefined;
  const isLikely = (item: Item) => isReadyFor(scope, verb, item) || answers(item);
  const plain = (item: Item) => ({ kind: "verb", verb, item: item.name }) as const;
  const on = (item: Item) => {
    if (isLikely(item)) return act(plain(item));
    // A tool may open what the usual effect cannot.
    const hasTool = scope.inReach.some((tool) => worksWith(tool, verb, item));
    return hasState(item) && !hasTool ? act(plain(item)) : own.on(item);
  };
  const noticed = noticedItems(world, state);
  const all = noticed.filter(isLikely);

  if (isBlank(words)) {
    if ([currentRoom(world, state), ...scope.inReach, world].some(answers)) return own.parse();
    const able = all.length > 0 ? all : noticed.filter(hasState);
    return able.length > 0 ? oneOf(able, on) : askWhat(`What do you want to ${verb}?`, verb);
  }
  const nouns = nounList(scope, words, { isLikely, all });
  if (!nouns.some(isUnknown)) return forEach(scope, verb, nouns, on);
  const pair = findPair(scope, words);
  if (!pair) {
    const [first] = divisions(words).filter(({ before }) => itemsMeant(scope, before)[0]);
    const takesTopic = scope.inReach.some((item) =>
      item.actions.get(verb)?.some(({ about }) => about),
    );
    return first && !takesTopic && !isBlank(first.after)
      ? miss(scope, verb, first.after)
      : own.parse();
  }
  const targets = pair.direct.some(isLikely) ? pair.direct.filter(isLikely) : pair.direct;
  return oneOf(targets, (target) =>
    oneOf(pair.indirect, (tool) => {
      const isLinked = areLinked(target, verb, tool);

      // The rules refuse a wrong key, so the one that was named is passed on to them.
      if (STATE_VERBS.get(verb)?.needsKey && hasState(target) && !worksWith(tool, verb, target)) {
        return act({ ...plain(target), with: tool.name });
      }
      return tool.name === target.key && !isLinked
        ? on(target)
        : own.between(target, pair.preposition, tool);
    }),
  );
}

/** `lift the trapdoor` opens it, as it cannot be carried. */
export function parseLifting(scope: Scope, words: Words): Command | undefined {
  const opens = (item: Item) =>
    item.fixed && (item.states.includes("open") || item.actions.has("open"));
  const verb = scope.world.verbs.get("open");
  return verb && itemsMeant(scope, words).some(opens) ? parseVerb(scope, verb, words) : undefined;
}

const IN = /^(in|into|inside|within)\b/;
const ON = /^(on|onto|upon)\b/;
const BESIDE = /^(with|by|beside|next to)$/;

/** `put the eggs with the gold` puts them wherever the gold lies. Undefined if it is carried. */
function putBeside(scope: Scope, item: Item, neighbour: Item): Command | undefined {
  const { world, state } = scope;
  const place = placeOf(world, state, neighbour.name);
  if (place.kind === "inside") return put(scope, item, "", itemNamed(world, place.container));
  return place.kind === "inventory" ? undefined : act({ kind: "drop", item: item.name });
}

/** The rules know no prepositions, so one that the container does not take is refused here. */
export function put(scope: Scope, item: Item, preposition: string, target: Item): Command {
  const { world, state } = scope;
  const ownVerb = world.verbs.get(
    `put ${preposition.replace(/^(underneath|beneath|below)$/, "under")}`,
  );
  if (ownVerb && areLinked(item, ownVerb, target)) {
    return new VerbParser(scope, ownVerb, []).between(item, preposition, target);
  }
  const action = { kind: "verb", verb: "put", item: item.name, with: target.name } as const;
  const refusal = remark(`You can't put ${the(item)} ${preposition} ${the(target)}.`);
  if (BESIDE.test(preposition) && !areLinked(item, "put", target))
    return putBeside(scope, item, target) ?? refusal;
  if (target.holds) {
    const [usual, word] = target.surface ? [ON, "on"] : [IN, "in"];
    if (preposition && !usual.test(preposition)) {
      return remark(`You can put things ${word} ${the(target)}, but not ${preposition} it.`);
    }
    const isThere = isInside(placeOf(world, state, item.name), target.name);
    return isThere ? remark(`${theThingIs(item)} already ${inOrOn(target)}.`) : act(action);
  }
  if (worksWith(item, "put", target)) return act(action);
  // The coin's rule for being put in the box is no reason to put the box in the coin.
  if (worksWith(target, "put", item))
    return item.holds && IN.test(preposition) ? refusal : act(action);
  if (target.key === item.name) return useKey(scope, item, target);
  return IN.test(preposition) || ON.test(preposition) ? futile(action) : refusal;
}

/** "Back" adds nothing to `put it back in the box`, unless it is part of a name. */
function withoutBack(scope: Scope, words: Words): Words {
  const isName = itemsMeant(scope, tokenize("back")).length > 0;
  return isName ? words : words.filter(({ word }) => word !== "back");
}

function parsePut(scope: Scope, typed: Words): Command {
  const words = withoutBack(scope, typed);
  const isLikely = (item: Item) => scope.state.inventory.has(item.name);
  const objects = (phrase: Words, target?: Item) => {
    const all = scope.inReach.filter((item) => isLikely(item) && item !== target);
    return nounList(scope, phrase, { isLikely, all });
  };
  const start = `put ${asTyped(words)}`;
  const [item] = itemsMeant(scope, words, isLikely);
  if (item?.actions.get("put")?.some((outcome) => !outcome.with) || isBlank(words)) {
    return new VerbParser(scope, "put", words).parse();
  }
  if (item) return askWhat(`Where do you want to put ${the(item)}?`, start);

  // A name may hold a preposition, so the words are divided where both sides name something.
  const splits = divisions(words).filter(({ before }) => !isBlank(before));
  const namesBoth = ({ before, after }: Division) =>
    itemsMeant(scope, after).length > 0 && !objects(before).some(isUnknown);
  const both = splits.find(namesBoth);
  // A world's own `put` may take a topic, as in `put the sword away`.
  const own = both ? undefined : new VerbParser(scope, "put", words).parse();
  if (own?.kind === "act" && own.actions.some((action) => "about" in action)) return own;
  const split = both ?? splits[0];
  if (!split) return putWithoutPreposition(scope, words);
  const { preposition } = split;
  const [place] = splitException(split.after);
  if (isBlank(place)) return askWhat(`What do you want to put that ${preposition}?`, start);
  const things = [...split.before, ...split.after.slice(place.length)];
  const targets = itemsMeant(scope, place, ({ holds, actions }) => !!holds || actions.has("put"));
  if (targets.length > 0 && !isBareFloor(scope, place)) {
    // Any of `the other treasures` that has been put down will do.
    const putDown = BESIDE.test(preposition) ? targets.find((each) => !isLikely(each)) : undefined;
    return oneOf(putDown ? [putDown] : targets, (target) =>
      forEach(scope, "put", objects(things, target), (each) =>
        put(scope, each, preposition, target),
      ),
    );
  }
  if (!FLOOR.test(plainly(place))) return miss(scope, "put", place);
  return forEach(scope, "drop", objects(things), ({ name }) => act({ kind: "drop", item: name }));
}

/** `put coin bag`, which is how the answer to "Where do you want to put the Coin?" arrives. */
function putWithoutPreposition(scope: Scope, words: Words): Command {
  const pair = findPair(scope, words);
  if (!pair) return miss(scope, "put", withoutPreposition(words));
  return oneOf(pair.indirect, (item) =>
    oneOf(pair.direct, (target) => put(scope, item, target.surface ? "on" : "in", target)),
  );
}

function useKey({ world, state }: Scope, key: Item, lock: Item): Command {
  const verb = stateOf(world, state, lock.name) === "locked" ? "unlock" : "lock";
  return act({ kind: "verb", verb, item: lock.name, with: key.name });
}

function oneVerbOf(
  { world }: Scope,
  verbs: readonly string[],
  commandFor: (verb: string) => Command,
) {
  const choices = [...new Set(verbs)].map((name) => ({ name }));
  if (choices.length > 1 && !world.show.verbs) return remark("Say what you want to do with it.");
  return oneOf(choices, ({ name }) => commandFor(name));
}

function verbsToUse(scope: Scope, item: Item): string[] {
  const usual = ["turn on", "turn off", "open"].filter((verb) => isReadyFor(scope, verb, item));
  return [...usual, ...ownVerbs(item)];
}

function useAlone(scope: Scope, item: Item): Command {
  // To use a lamp is to have it on, whatever else can be done to it.
  const isLamp = item.light !== undefined && item.states.includes("on");
  const verbs = isLamp ? ["turn on"] : verbsToUse(scope, item);
  if (verbs.length > 0)
    return oneVerbOf(scope, verbs, (verb) => act({ kind: "verb", verb, item: item.name }));
  const locks = noticedItems(scope.world, scope.state).filter(({ key }) => key === item.name);
  if (locks.length > 0) return oneOf(locks, (lock) => useKey(scope, item, lock));
  return remark(`You see no way to use ${the(item)} by itself.`);
}

function useTogether(scope: Scope, tool: Item, target: Item): Command {
  const verbs = [
    ...ownVerbs(tool).filter((verb) => worksWith(tool, verb, target)),
    ...ownVerbs(target).filter((verb) => worksWith(target, verb, tool)),
  ];
  if (verbs.length > 0) {
    return oneVerbOf(scope, verbs, (verb) =>
      verb === "put" && scope.world.standardVerbs.has(verb)
        ? put(scope, tool, "", target)
        : new VerbParser(scope, verb, []).between(tool, "on", target),
    );
  }
  if (target.key === tool.name) return useKey(scope, tool, target);
  if (tool.key === target.name) return useKey(scope, target, tool);
  if (target.holds && !tool.fixed) return put(scope, tool, "", target);
  return remark(`You see no way to use ${the(tool)} on ${the(target)}.`);
}

/** `use ITEM` and `use ITEM on ITEM`. */
export function parseUse(scope: Scope, words: Words): Command {
  const items = itemsMeant(scope, words, (item) => verbsToUse(scope, item).length > 0);
  if (items.length > 0) return oneOf(items, (item) => useAlone(scope, item));
  if (isBlank(words)) return askWhat("What do you want to use?", "use");
  const pair = findPair(scope, words);
  if (!pair) return remark(`You find no ${quoted(asTyped(words))} to use here.`);
  const isToolSecond = TOOL_PREPOSITIONS.includes(pair.preposition);
  const [tools, targets] = isToolSecond
    ? [pair.indirect, pair.direct]
    : [pair.direct, pair.indirect];
  return oneOf(tools, (tool) => oneOf(targets, (target) => useTogether(scope, tool, target)));
}
