// A world made by a program, from `Room`, `Item` and `AdventureMap`. Those are written out as the
// plain data that a file holds, so the loader's one set of checks serves both.
import { InputError } from "../../common/input-error.ts";
import { checkOptions, type OptionNames } from "../../common/options.ts";
import { quoted } from "../../common/text.ts";
import { AdventureMap } from "../adventure-map.ts";
import { Inventory } from "../inventory.ts";
import { Item } from "../item.ts";
import { type Exit, Room } from "../room.ts";
import type { Actions, Award, Condition, Description, Outcome, Timer } from "../rules/script.ts";
import type { World } from "../rules/world.ts";
import { assemble } from "./assemble.ts";
import { BUILT_IN_STATES } from "./item-format.ts";
import { WorldError } from "./problems.ts";
import { Reporter } from "./reporter.ts";
import { entryOf, Subtree, treeOf } from "./tree.ts";
import { worldFile } from "./world-format.ts";

/** What `createWorld` takes. Each means what the same key of a world file does. */
export interface WorldOptions {
  title: string;
  /** The first room, or its name. */
  start: Room | string;
  map: AdventureMap;
  /** 1, unless given. That makes a strict world, with the exercise's replies. */
  format?: 1 | 2;
  intro?: string;
  author?: string;
  ifid?: string;
  /** What is carried at the start. */
  inventory?: Inventory | readonly Item[];
  /** Items that are not in a room or the inventory, such as those that start in a container. */
  items?: readonly Item[];
  carry?: number;
  autolook?: boolean;
  strict?: boolean;
  replies?: World["replies"];
  show?: Partial<World["show"]>;
  /** Counter → its highest value. */
  counters?: Readonly<Record<string, number>>;
  /** Verb → its synonyms. */
  verbs?: Readonly<Record<string, readonly string[]>>;
  actions?: Actions;
  timers?: readonly (Pick<Timer, "name" | "turns"> & Partial<Timer>)[];
  every?: World["every"];
}

const WORLD_KEYS = Object.keys(worldFile.schema.properties as object);

const OPTIONS: OptionNames = {
  owner: "A world",
  example: "{ title, start, map }",
  values: ["map", ...WORLD_KEYS.filter((key) => key !== "rooms" && key !== "$schema")],
  callbacks: [],
};

/** Keys and values as a file has them. A key whose value is undefined is left out. */
type Written = Record<string, unknown>;

const unlessEmpty = <T>(list: readonly T[] | undefined) => (list?.length ? list : undefined);
const unlessInfinite = (limit?: number) => (limit === Number.POSITIVE_INFINITY ? undefined : limit);

/** A loaded room lists its scenery twice. */
const withoutScenery = (items: readonly Item[]) => items.filter(({ isScenery }) => !isScenery);

function writeCondition(condition: Condition): Written {
  switch (condition.kind) {
    case "at":
      return { at: condition.room };
    case "has":
    case "here":
    case "worn":
      return { [condition.kind]: condition.item };
    case "in":
      return { in: { [condition.item]: condition.room } };
    case "inside":
      return { in: { [condition.item]: condition.container } };
    case "inHand":
      return { in: { [condition.item]: "inventory" } };
    case "is":
      return { is: { [condition.item]: condition.states } };
    case "flag":
      return { flag: condition.flag };
    case "atLeast":
      return { atLeast: { [condition.counter]: condition.amount } };
    case "carrying":
      return { carrying: condition.amount };
    case "dark":
      return { dark: true };
    case "running":
      return { running: condition.timer };
    case "not":
      return { not: writeCondition(condition.condition) };
    case "any":
      return { any: condition.conditions.map(writeCondition) };
    case "all":
      return writeAll(condition.conditions.map(writeCondition));
    default:
      // Only JavaScript can get here. The loader will say what is wrong with it.
      return condition satisfies never;
  }
}

/** A file has no `all`: every key of a condition must hold. */
function writeAll(parts: readonly Written[]): Written {
  const merged: Written = {};
  for (const [key, value] of parts.flatMap(Object.entries)) {
    const earlier = merged[key];
    if (earlier === undefined) merged[key] = value;
    else if (["has", "here", "worn", "flag", "running"].includes(key))
      merged[key] = [earlier, value].flat();
    // Any other key can stand only once, so De Morgan's law is used: none of the parts fails.
    else return { not: { any: parts.map((part) => ({ not: part })) } };
  }
  return merged;
}

const writeIf = (condition: Condition | undefined) => condition && writeCondition(condition);

const WORLD = { offset: 0, part: "the world" };

const awards = new WeakMap<Award, Subtree>();

/** Outcomes that share an award give its points once between them, as aliases in a file do. */
function writeAward(award: Award): Subtree | undefined {
  if (!awards.has(award)) awards.set(award, new Subtree(treeOf(award.points, WORLD)));
  return awards.get(award);
}

function writeOutcome(outcome: Outcome): Written | string {
  if (typeof outcome === "string") return outcome;
  const { withAnyBut, known, move, make, add, score, ...rest } = outcome;
  return {
    ...rest,
    with: withAnyBut ? "any" : outcome.with,
    if: writeIf(outcome.if),
    known: writeIf(known),
    move: move && new Map(move.map(({ item, to }) => [item, to])),
    make: make && new Map(make.map(({ item, state }) => [item, state])),
    add: add && new Map(add.map(({ counter, amount }) => [counter, amount])),
    score: typeof score === "object" ? writeAward(score) : score,
  };
}

const writeOutcomes = (outcomes: readonly Outcome[] | undefined) =>
  unlessEmpty(outcomes)?.map(writeOutcome);

function writeActions(actions: Actions | undefined) {
  if (actions === undefined || actions.size === 0) return undefined;
  return new Map([...actions].map(([verb, outcomes]) => [verb, outcomes.map(writeOutcome)]));
}

const writeDescription = (description: Description) =>
  Array.isArray(description) ? description.map(writeOutcome) : description;

function writeExit(exit: Exit): Written {
  // Two rooms can't each be made before the other, so `to` is a name. Say so if it is a Room.
  if (exit instanceof Room) {
    throw new InputError(`Give an exit by its room's name, ${quoted(exit.name)}, not as a Room.`);
  }
  const { way, ways, ...rest } = exit;
  return { ...rest, way: ways?.length === 1 ? ways[0] : (ways ?? way), if: writeIf(exit.if) };
}

function writeRoom(room: Room): Written {
  const scenery = Object.entries(room.scenery).map(
    ([name, text]) => [name, writeDescription(text)] as const,
  );
  return {
    description: writeDescription(room.description),
    name: room.displayName === room.name ? undefined : room.displayName,
    exits: room.exits.map(writeExit),
    items: withoutScenery(room.items).map(({ name }) => name),
    scenery: scenery.length > 0 ? new Map(scenery) : undefined,
    dark: writeIf(room.dark),
    darkText: room.darkText,
    actions: writeActions(room.actions),
    enter: writeOutcomes(room.enter),
    interrupt: writeOutcomes(room.interrupt),
  };
}

/** Traits that have their defaults are left out, as format 1 has no keys for most of them. */
function writeItem(item: Item): Written {
  return {
    description: writeDescription(item.description),
    name:
      writeOutcomes(item.names) ?? (item.displayName === item.name ? undefined : item.displayName),
    words: item.words,
    fixed: item.fixed || undefined,
    listed: item.listed,
    proper: item.proper,
    person: item.person,
    leads: item.leads,
    wearable: item.wearable || undefined,
    worn: item.worn || undefined,
    is: item.startState,
    states: item.states.every((state) => BUILT_IN_STATES.includes(state)) ? undefined : item.states,
    key: item.key,
    holds: item.holds,
    surface: item.surface || undefined,
    capacity: unlessInfinite(item.capacity),
    accepts: item.accepts,
    light: writeIf(item.light),
    actions: writeActions(item.actions),
  };
}

function writeTimer({ name: _, outcomes, ...timer }: Partial<Timer>): Written {
  // biome-ignore lint/suspicious/noThenProperty: it is a key of the format, and never a function.
  return { ...timer, while: writeIf(timer.while), then: writeOutcomes(outcomes) };
}

/** The value of `rooms`, `items` or `timers`. Parts with one name are all kept, to be reported. */
function writeSection<Part extends { name: string }>(
  noun: string,
  parts: readonly Part[],
  write: (part: Part) => Written,
): Subtree {
  const entries = parts.map((each) => {
    const part = `the ${noun} ${quoted(String(each.name))}`;
    return entryOf(each.name, write(each), { offset: 0, part });
  });
  return new Subtree({ kind: "map", entries, ...WORLD });
}

/** @throws InputError unless `values` is an array of instances of `kind`. */
function checkAll(values: unknown, kind: typeof Room | typeof Item, what: string): void {
  if (Array.isArray(values) && values.every((value) => value instanceof kind)) return;
  throw new InputError(`${what} must be an array of ${kind === Room ? "Rooms" : "Items"}.`);
}

/**
 * Makes a world that can be played and checked, just like one from a file. It holds its own copies
 * of the rooms and items, in which every name has its canonical spelling.
 * @throws WorldError, which lists every problem that the loader finds.
 */
export function createWorld(options: WorldOptions): World {
  checkOptions(options, OPTIONS);
  const { map, start, inventory = [], items = [], timers = [], ...rest } = options;
  if (!(map instanceof AdventureMap)) {
    throw new InputError("A world needs a map. new AdventureMap(rooms) makes one.");
  }
  const carried = inventory instanceof Inventory ? inventory.items : inventory;
  checkAll(map.rooms, Room, "The map's rooms");
  for (const room of map.rooms) checkAll(room.items, Item, `The items of ${quoted(room.name)}`);
  checkAll(carried, Item, "The inventory");
  checkAll(items, Item, "The world's items");
  const allItems = new Set([...carried, ...map.rooms.flatMap((room) => room.items), ...items]);
  const written = {
    ...rest,
    start: start instanceof Room ? start.name : start,
    inventory: carried.map(({ name }) => name),
    carry: unlessInfinite(rest.carry),
    actions: writeActions(rest.actions),
    every: unlessEmpty(rest.every)?.map((rule) => rule.map(writeOutcome)),
    rooms: writeSection("room", map.rooms, writeRoom),
    items: writeSection("item", withoutScenery([...allItems]), writeItem),
    timers: unlessEmpty(timers) && writeSection("timer", timers, writeTimer),
  };
  const reporter = new Reporter();
  const advice = 'Give createWorld the option "format: 2".';
  const world = reporter.unlessStopped(() => assemble(treeOf(written, WORLD), reporter, advice));
  if (!world) throw new WorldError(reporter.problems, "");
  return world;
}
