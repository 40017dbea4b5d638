// The format of an item, the lists that say where items start, and the limits on containers.

import { didYouMean } from "../../common/spelling.ts";
import { foldName, listed, quoted } from "../../common/text.ts";
import { Item } from "../item.ts";
import { type Actions, ALWAYS, type Condition } from "../rules/script.ts";
import { OPENING_STATES, STATE_VERBS, SWITCHING_STATES } from "../rules/verbs.ts";
import { DIRECTIONS } from "../rules/ways.ts";
import { lighting, stateName } from "./condition-format.ts";
import type { LoadContext } from "./context.ts";
import type { Located } from "./reporter.ts";
import { description, itemActions, passagesOf } from "./script-format.ts";
import { either, explained, listOf, orBlank, recordOf, refined, type Shape } from "./shapes.ts";
import { isYesOrNo, itemName, name, nameOf, single, wholeNumber, yesOrNo } from "./text-shapes.ts";
import { child, type Node } from "./tree.ts";

function placedItem(inRoom: boolean): Shape<string> {
  return refined(itemName, (item, at, context) => {
    const { placed, reporter } = context;
    const first = placed.get(item);
    if (!first) {
      placed.set(item, { at, inRoom });
      return item;
    }
    const cause = `${quoted(item)} is already placed ${reporter.where(first.at)}.`;
    if (!inRoom || !first.inRoom) {
      return reporter.error(at, `${cause} An item can start in only one place.`);
    }
    const advice = 'Only an item with "fixed: true" can be in several rooms.';
    context.checkItem(item, at, ({ fixed }) => !fixed && `${cause} ${advice}`);
    context.inSeveralRooms.add(item);
    return item;
  });
}

export const itemInRoom = placedItem(true);

export const itemInHand = refined(placedItem(false), (item, at, context) => {
  const fault = `${quoted(item)} is fixed, so it cannot be in the inventory.`;
  context.checkItem(item, at, ({ fixed }) => fixed && fault);
  context.carried.add(item);
  return item;
});

export const BUILT_IN_STATES = [...OPENING_STATES, ...SWITCHING_STATES];

const ownState = refined(refined(name, foldName), (state, at, { reporter }) => {
  if (!BUILT_IN_STATES.includes(state)) return state;
  const advice = `Write "is: ${state}" with no "states", or choose another word.`;
  return reporter.error(at, `${quoted(state)} is one of the game's own states. ${advice}`);
});

const startingState: Shape<string> = {
  ...stateName,
  schema: { anyOf: [{ enum: BUILT_IN_STATES }, stateName.schema] },
};

const keyItem = refined(itemName, (key, at, context) => {
  const fault = `${quoted(key)} is fixed, so it can never be in hand to serve as a key.`;
  context.checkItem(key, at, ({ fixed }) => fixed && fault);
  return key;
});

const PRONOUNS = ["he", "she", "they"] as const;

const pronoun = single(
  "true, he, she or they",
  { examples: PRONOUNS, type: "string", pattern: "^([Ss]?[Hh][Ee]|[Tt][Hh][Ee][Yy])$" },
  (text) => PRONOUNS.find((each) => each === foldName(text)),
);

const wayOrRoom = refined(
  nameOf("way or room", [...DIRECTIONS]),
  (text, _, { rooms }) => rooms.find(text) ?? text,
);

const itemRecord = recordOf(
  "an item",
  {
    description: explained(description, "What examining it shows."),
    name: explained(passagesOf(name), "What the player sees and types. It may be passages."),
    words: explained(orBlank(listOf(name)), "Other names for it."),
    fixed: explained(yesOrNo, "Makes it scenery, which is never carried."),
    listed: explained(yesOrNo, "False keeps scenery out of the list of what is here."),
    proper: explained(yesOrNo, 'Its name stands without "the", as a person\'s does.'),
    person: explained(
      either(isYesOrNo, yesOrNo, pronoun),
      "Someone to talk to: true, he, she or they.",
    ),
    leads: explained(listOf(wayOrRoom), "The way or room that entering or climbing it leads to."),
    wearable: explained(yesOrNo, "It can be put on and taken off."),
    worn: explained(yesOrNo, "The player is wearing it at the start."),
    is: explained(
      startingState,
      "Its first state: open, closed, locked, on, off or one of states.",
    ),
    states: explained(listOf(ownState), "Your own states for it. It starts in the first."),
    key: explained(keyItem, "The item that locks and unlocks it."),
    holds: explained(listOf(placedItem(false)), "Makes it a container. What starts inside, or []."),
    surface: explained(yesOrNo, "Makes it a container that things go on, not in."),
    capacity: explained(wholeNumber(0), "The most items that the player can put in it."),
    accepts: explained(listOf(itemName), "The only items that the player can put in it."),
    light: explained(lighting, "True: it gives light unless it is off. Or a condition."),
    actions: explained(orBlank(itemActions), "Verb: outcomes."),
  },
  { required: ["description"] },
);

type ItemValues = typeof itemRecord extends Shape<infer T> ? T : never;

/** An item as written. It is `faulty` if that gave an error, which others would only repeat. */
export interface ItemDraft {
  readonly values: ItemValues;
  readonly node: Node;
  readonly faulty: boolean;
}

export const item: Shape<ItemDraft> = {
  schema: itemRecord.schema,
  read(node, context, key) {
    const errorsBefore = context.reporter.errorCount;
    const values = itemRecord.read(node, context, key);
    if (values && context.reporter.errorCount === errorsBefore) checkTraits(values, node, context);
    return values && { values, node, faulty: context.reporter.errorCount > errorsBefore };
  },
};

function statesOf({ is, states }: ItemValues): readonly string[] {
  return states ?? [OPENING_STATES, SWITCHING_STATES].find((set) => is && set.includes(is)) ?? [];
}

function checkTraits(values: ItemValues, node: Node, { reporter }: LoadContext): void {
  const at = (key: string) => child(node, key) ?? node;
  const { is, key, holds, surface, capacity, accepts } = values;
  const states = statesOf(values);
  if (is !== undefined && !states.includes(is)) {
    const choices = values.states ?? BUILT_IN_STATES;
    const otherwise = values.states ? "" : ', or list your own under "states"';
    const advice =
      didYouMean(is, choices) || ` Choose ${listed(choices.map(quoted), "or")}${otherwise}.`;
    reporter.error(at("is"), `This item has no state ${quoted(is)}.${advice}`);
  } else if (key !== undefined && !states.includes("locked")) {
    const advice = 'Give it "is: locked", "is: closed" or "is: open".';
    reporter.error(at("key"), `This item does not lock, so it cannot have a key. ${advice}`);
  }
  for (const limit of ["capacity", "accepts"] as const) {
    if (values[limit] === undefined || holds || surface) continue;
    reporter.error(
      at(limit),
      `Only a container has "${limit}". To make this one, add "holds: []".`,
    );
  }
  if (holds && capacity !== undefined && holds.length > capacity) {
    reporter.warn(
      at("capacity"),
      `It starts with ${holds.length} inside, which is more than this.`,
    );
  }
  const accepted = new Set(accepts ?? holds);
  const stray = holds?.find((each) => !accepted.has(each));
  if (stray)
    reporter.warn(at("accepts"), `${quoted(stray)} starts inside, but could not be put back.`);
}

/** Gives each `with: any` the items that it does not stand for. */
function listExceptions(actions: Actions, item: string, key: string | undefined): void {
  for (const [verb, outcomes] of actions) {
    const named = new Set(key && STATE_VERBS.get(verb)?.needsKey ? [item, key] : [item]);
    for (const outcome of outcomes) {
      if (outcome.with) named.add(outcome.with);
      if (outcome.withAnyBut) Object.assign(outcome, { withAnyBut: [...named] });
    }
  }
}

/** Expands the shorthand: a door is fixed, a surface is a container, and `light: true`. */
export function makeItem(ownName: string, { values, node }: ItemDraft, context: LoadContext): Item {
  const { description = "", actions = new Map(), name, person, is, light, ...traits } = values;
  const states = statesOf(values);
  const isDoor = context.doors.has(ownName);
  const fixed = isDoor || values.fixed;
  const refuse = (key: string, why: string) =>
    context.reporter.error(child(node, key) ?? node, why);
  if (isDoor && values.fixed === false) refuse("fixed", "A door is always fixed. Remove this key.");
  if (values.key === ownName) refuse("key", "An item cannot be its own key.");
  if (values.wearable && fixed) refuse("wearable", "A fixed item cannot be worn. Remove this key.");
  if (values.worn && !(values.wearable && context.carried.has(ownName))) {
    refuse("worn", 'To start worn, it needs "wearable: true" and a place in "inventory".');
  }
  listExceptions(actions, ownName, values.key);
  const isOn: Condition = { kind: "is", item: ownName, states: ["on"] };
  const unlessOff = states.includes("off") ? isOn : ALWAYS;
  return new Item(ownName, description, actions, {
    ...traits,
    ...(typeof name === "string" ? { displayName: name } : { names: name }),
    person: person || undefined,
    states,
    startState: is,
    isDoor,
    fixed,
    holds: values.holds ?? (values.surface ? [] : undefined),
    light: light === true ? unlessOff : light || undefined,
  });
}

/** A `holds` or a `move` that puts `item` in or on `container`. */
interface Nesting {
  readonly item: Item;
  readonly container: Item;
  readonly at: Located;
}

const NESTING_RULE = "A container can be inside another only if that is fixed and lies in a room.";

/**
 * Checks every `holds` and `move` against the limits on where items may be. They keep the tree of
 * places shallow and free of cycles, which the rules and the checker rely on.
 */
export function checkContainment(items: ReadonlyMap<string, Item>, context: LoadContext): void {
  const { reporter, moves, inSeveralRooms } = context;
  const movable = moves.filter(({ item, at }) => {
    const isDoor = items.get(item)?.isDoor;
    if (!isDoor && !inSeveralRooms.has(item)) return true;
    const cause = isDoor ? "is a door" : "is in several rooms";
    return reporter.error(at, `${quoted(item)} ${cause}, so it cannot be moved.`);
  });
  const written = [
    ...[...items.values()].flatMap(({ name: to, holds = [] }) =>
      holds.map((item) => ({ item, to, at: context.placed.get(item)?.at })),
    ),
    ...movable.filter(({ inside }) => inside),
  ];
  const nestings = written.flatMap(({ at, ...names }) => {
    const [item, container] = [items.get(names.item), items.get(names.to)];
    return item && container?.holds && at ? [{ item, container, at }] : [];
  });

  const everInside = new Set(nestings.map(({ item }) => item));
  const everInRoom = new Set([
    ...[...context.placed].flatMap(([item, { inRoom }]) => (inRoom ? item : [])),
    ...moves.flatMap(({ item, to, inside }) => (inside || to === "nowhere" ? [] : item)),
  ]);
  const isPortableContainer = (item?: Item) => item?.holds !== undefined && !item.fixed;
  const anyIsPortable = [...items.values()].some(isPortableContainer);
  /** Whether the player could put a container in it while it lies in a room. */
  const couldBeGivenOne = ({ name, fixed, accepts }: Item) =>
    fixed &&
    everInRoom.has(name) &&
    (accepts?.some((each) => isPortableContainer(items.get(each))) ?? anyIsPortable);

  const faultOf = ({ item, container }: Nesting): string | undefined => {
    const [inner, outer] = [quoted(item.name), quoted(container.name)];
    if (item === container) return `${inner} cannot be inside itself.`;
    if (item.isDoor) return `${inner} is a door, so it cannot be inside ${outer}.`;
    if (item.fixed && !container.fixed) {
      return `${inner} is fixed, so it cannot be inside ${outer}, which can be carried.`;
    }
    if (!item.holds) return undefined;
    if (!container.fixed) return `${NESTING_RULE} ${outer} is not fixed.`;
    if (everInside.has(container))
      return `${NESTING_RULE} ${outer} can itself be inside something.`;
    if (!couldBeGivenOne(item)) return undefined;
    return `${NESTING_RULE} The player could first put one in ${inner}. Limit it with "accepts".`;
  };
  for (const nesting of nestings) {
    const fault = faultOf(nesting);
    if (fault) reporter.error(nesting.at, fault);
  }
}
