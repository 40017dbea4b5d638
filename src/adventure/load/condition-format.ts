// The format of conditions, and of the places and states that conditions and outcomes name.
import { didYouMean } from "../../common/spelling.ts";
import { foldName, listed, quoted } from "../../common/text.ts";
import type { Condition } from "../rules/script.ts";
import type { LoadContext } from "./context.ts";
import type { Located } from "./reporter.ts";
import {
  defined,
  either,
  explained,
  listOf,
  located,
  recordOf,
  refined,
  type Shape,
  tableOf,
} from "./shapes.ts";
import {
  counterName,
  flagName,
  isYesOrNo,
  itemName,
  nameOf,
  roomName,
  timerName,
  wholeNumber,
  yesOrNo,
} from "./text-shapes.ts";
import { child, entriesOf, type Node } from "./tree.ts";

/** The places that are not rooms or containers. */
export const PLACES = new Set(["here", "inventory", "nowhere"]);

/** A room, a container, or one of `words`. */
export function placeAmong(words: ReadonlySet<string>) {
  const place = nameOf("room or item", [...words]);
  return refined(place, (text, at, context): { to: string; inside?: true } | undefined => {
    const { rooms, items } = context;
    if (PLACES.has(foldName(text))) return { to: foldName(text) };
    const [room, item] = [rooms.find(text), items.find(text)];
    if (item !== undefined) {
      context.checkItem(item, at, ({ holds }) => {
        if (room === undefined) return !holds && notAContainer(item);
        const advice = 'Give one of them another key, and a "name" for the player.';
        return holds !== undefined && `${quoted(text)} is both a room and a container. ${advice}`;
      });
      if (room === undefined) return { to: item, inside: true };
    }
    if (room !== undefined) return { to: room };
    const kinds = ["a room", "a container", ...[...words].map(quoted)];
    rooms.resolve(text, at, [words, items.all], `A place is ${listed(kinds, "or")}.`);
    return undefined;
  });
}

function notAContainer(item: string): string {
  return `${quoted(item)} is not a container. To make it one, give it "holds: []".`;
}

const testedPlace = refined(placeAmong(new Set(["inventory"])), (place, at, { reporter }) => {
  const { to, inside } = place;
  if (inside || !PLACES.has(to) || to === "inventory") return place;
  const wanted = 'a room, a container or "inventory"';
  const advice = 'Use "has" for what is carried, and "here" for what lies with the player.';
  return reporter.error(at, `"in" needs ${wanted}, and ${quoted(to)} is not one. ${advice}`);
});

const itemPlaces = refined(tableOf('lines of "Item: place"', itemName, testedPlace), (table) =>
  [...table].map(([item, { to, inside }]): Condition => {
    if (inside) return { kind: "inside", item, container: to };
    return to === "inventory" ? { kind: "inHand", item } : { kind: "in", item, room: to };
  }),
);

/** The player never sees the name of an author's state, so its folded spelling is canonical. */
export const stateName = refined(nameOf("state"), foldName);

export function checkState(context: LoadContext, item: string, state: string, at: Located): string {
  context.checkItem(item, at, ({ states }) => {
    if (states.length === 0) return `${quoted(item)} has no states. Give it "is" or "states".`;
    const advice = didYouMean(state, states) || ` It can be ${listed(states.map(quoted), "or")}.`;
    return !states.includes(state) && `${quoted(item)} has no state ${quoted(state)}.${advice}`;
  });
  return state;
}

const itemStates = refined(
  tableOf('lines of "Item: state"', itemName, listOf(located(stateName))),
  (table, _, context) =>
    [...table].map(([item, named]): Condition => {
      const states = named.map(({ value, at }) => checkState(context, item, value, at));
      return { kind: "is", item, states };
    }),
);

export function amounts(minimum: number) {
  const table = tableOf('lines of "counter: number"', counterName, wholeNumber(minimum));
  return refined(table, (pairs) => [...pairs].map(([counter, amount]) => ({ counter, amount })));
}

const ALL_MUST_HOLD = 'Every key of a condition must hold. For one of several, use "any".';

const CONDITION_ADVICE = {
  tips: { list: ALL_MUST_HOLD, text: "One that always holds is written {}." },
  advise: (key: string) => (["all", "and", "or"].includes(key) ? ALL_MUST_HOLD : undefined),
};

const not = (condition: Condition): Condition => ({ kind: "not", condition });

const near = (item: string): Condition => ({
  kind: "any",
  conditions: [
    { kind: "has", item },
    { kind: "here", item },
  ],
});

const wearableItem = refined(itemName, (item, at, context) => {
  const fault = `${quoted(item)} cannot be worn. Give it "wearable: true".`;
  context.checkItem(item, at, ({ wearable }) => !wearable && fault);
  return item;
});

export const condition: Shape<Condition> = defined("condition", () => {
  const items = listOf(itemName);
  const keys = {
    at: explained(roomName, "The player is in this room."),
    has: explained(items, "Each of these items is in hand, or in or on something that is."),
    here: explained(
      items,
      "Each of these items lies in the player's room, or in or on something that does.",
    ),
    near: explained(items, 'Each of these items passes "has" or "here".'),
    worn: explained(listOf(wearableItem), "The player is wearing each of these items."),
    in: explained(itemPlaces, "Item: the room or container that it is directly in, or inventory."),
    is: explained(itemStates, "Item: the state that it is in, or a list of which it is in one."),
    flag: explained(listOf(flagName("tested")), "Each of these flags is set."),
    atLeast: explained(amounts(0), "Each counter has reached its number."),
    carrying: explained(wholeNumber(0), "At least this many items are in hand, and not worn."),
    dark: explained(yesOrNo, "Whether the player's room is dark."),
    running: explained(listOf(timerName), "Each of these timers is running."),
    not: explained(condition, "This condition does not hold."),
    any: explained(listOf(condition), "At least one of these conditions holds."),
  };
  return refined(recordOf("a condition", keys, CONDITION_ADVICE), (given) => {
    const parts: Condition[] = [];
    if (given.at) parts.push({ kind: "at", room: given.at });
    for (const item of given.has ?? []) parts.push({ kind: "has", item });
    for (const item of given.here ?? []) parts.push({ kind: "here", item });
    for (const item of given.near ?? []) parts.push(near(item));
    for (const item of given.worn ?? []) parts.push({ kind: "worn", item });
    for (const part of [given.in ?? [], given.is ?? []].flat()) parts.push(part);
    for (const flag of given.flag ?? []) parts.push({ kind: "flag", flag });
    for (const level of given.atLeast ?? []) parts.push({ kind: "atLeast", ...level });
    if (given.carrying !== undefined) parts.push({ kind: "carrying", amount: given.carrying });
    if (given.dark !== undefined) parts.push(given.dark ? { kind: "dark" } : not({ kind: "dark" }));
    for (const timer of given.running ?? []) parts.push({ kind: "running", timer });
    if (given.not) parts.push(not(given.not));
    if (given.any) parts.push({ kind: "any", conditions: given.any });
    return parts.length === 1 ? parts[0] : { kind: "all", conditions: parts };
  });
});

/** The `dark` keys of a condition, however deep. */
function testsOfDark(node: Node | undefined): Located[] {
  if (!node) return [];
  if (node.kind === "list") return node.items.flatMap(testsOfDark);
  return [
    ...entriesOf(node).flatMap(({ key }) => (key.text === "dark" ? key : [])),
    ...["not", "any"].flatMap((key) => testsOfDark(child(node, key))),
  ];
}

/** A room's `dark` or an item's `light`: a switch, or a condition that does not test `dark`. */
export const lighting = refined(
  either(isYesOrNo, yesOrNo, condition),
  (value, node, context, key) => {
    for (const at of testsOfDark(node)) {
      const cause = `"dark" cannot be tested inside "${key}", which decides whether it is dark.`;
      context.reporter.error(at, `${cause} Test a flag or an item's state instead.`);
    }
    return value;
  },
);
