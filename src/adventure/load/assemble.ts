// From the tree of a file to a world: declare its names, read it, then check it as a whole.
import { didYouMean, nearest } from "../../common/spelling.ts";
import { foldName, listed, quoted } from "../../common/text.ts";
import { AdventureMap } from "../adventure-map.ts";
import { Item } from "../item.ts";
import { Room } from "../room.ts";
import { ALWAYS, type Description, type Timer } from "../rules/script.ts";
import { goesTo, waysOf } from "../rules/ways.ts";
import type { World } from "../rules/world.ts";
import { PLACES } from "./condition-format.ts";
import { LoadContext, readName } from "./context.ts";
import { type ExitDraft, withExitsBack } from "./exit-format.ts";
import { isFormat1, migrate } from "./format-1.ts";
import { checkContainment, makeItem } from "./item-format.ts";
import type { Located, Reporter } from "./reporter.ts";
import { isExtensionKey } from "./shapes.ts";
import { child, entriesOf, type Node } from "./tree.ts";
import { Vocabulary } from "./vocabulary.ts";
import { verbs, type WorldFile, worldFile } from "./world-format.ts";

/** Gives a world only if no error has been reported. `advice` says how to ask for format 2. */
export function assemble(written: Node, reporter: Reporter, advice: string): World | undefined {
  const tree = isFormat1(written) ? migrate(written, reporter, advice) : written;
  const context = new LoadContext(reporter, new Vocabulary(tree, reporter));
  declareNames(tree, context);
  // Format 1 shows no numbers, so its counters may have any names.
  if (tree === written) checkNamesOfNumbers(context);
  declareVerbs(child(tree, "verbs"), context);
  const file = worldFile.read(tree, context, "world") ?? {};
  const items = makeItems(file, context);
  const map = new AdventureMap(makeRooms(file, items, context));
  checkLeads(file, map, context);
  const scenery = map.rooms.flatMap((room) => room.items.filter(({ isScenery }) => isScenery));
  const world: World = {
    title: file.title ?? "",
    intro: file.intro,
    author: file.author,
    ifid: file.ifid,
    start: file.start ?? "",
    map,
    items: new Map([...items, ...scenery.map((item) => [item.name, item] as const)]),
    inventory: (file.inventory ?? []).flatMap((name) => items.get(name) ?? []),
    carry: file.carry ?? Number.POSITIVE_INFINITY,
    counters: file.counters ?? new Map(),
    verbs: context.vocabulary.spellings,
    strict: file.strict ?? false,
    replies: file.replies ?? {},
    autolook: file.autolook ?? false,
    standardVerbs: context.vocabulary.standardVerbs,
    actions: file.actions ?? new Map(),
    timers: makeTimers(file, context),
    every: file.every ?? [],
    bestScore: [...context.awards.values()].reduce((sum, { points }) => sum + points, 0),
    show: { destinations: true, verbs: true, hints: true, ...file.show },
    lines: context.lines,
  };
  context.flags.warnOfThoseNeverSet(reporter);
  return reporter.errorCount > 0 ? undefined : world;
}

function declareNames(tree: Node, context: LoadContext): void {
  const { rooms, items, counters, timers, reporter } = context;
  const keys = entriesOf(tree).flatMap(({ key }) => (isExtensionKey(key.text) ? [] : key.text));
  for (const [key, names] of Object.entries({ rooms, items, counters, timers })) {
    // A section whose key is misspelt still declares its names, so that one typo gives one error.
    const spelt = nearest(key, keys) ?? key;
    const sections = entriesOf(tree).filter((entry) => entry.key.text === spelt);
    if (key === "rooms" && sections.length === 0) names.acceptAny();
    for (const { value } of sections) {
      if (value.kind !== "map" && value.kind !== "blank") names.acceptAny();
      for (const entry of entriesOf(value)) {
        const name = readName(entry.key, reporter);
        if (name !== undefined) names.declare(name, entry.key);
      }
    }
  }
  for (const { key } of entriesOf(child(tree, "rooms"))) {
    if (!PLACES.has(foldName(key.text))) continue;
    reporter.error(
      key,
      `A room cannot be called ${quoted(key.text)}: "move" gives that a meaning.`,
    );
  }
}

/** In a text, `{name}` must stand for just one number. */
function checkNamesOfNumbers({ counters, timers, reporter }: LoadContext): void {
  for (const names of [counters, timers]) {
    if (names.find("score") === undefined) continue;
    const advice = 'To give points, write "score: 5" in an outcome.';
    reporter.error(
      names.declaredAt("score"),
      `The name "score" is kept for the game's score. ${advice}`,
    );
  }
  for (const timer of timers.all) {
    if (counters.find(timer) === undefined) continue;
    reporter.error(
      timers.declaredAt(timer),
      `${quoted(timer)} is also a counter. Rename one of them.`,
    );
  }
}

function declareVerbs(section: Node | undefined, context: LoadContext): void {
  for (const [verb, synonyms] of (section && verbs.read(section, context, "verbs")) ?? []) {
    for (const { value, at } of synonyms) context.vocabulary.addSynonym(value, verb, at);
  }
}

/** In the order in which the file places them, then the unplaced ones. */
function makeItems(file: WorldFile, context: LoadContext): Map<string, Item> {
  const items = new Map<string, Item>();
  for (const name of new Set([...context.placed.keys(), ...(file.items?.keys() ?? [])])) {
    const draft = file.items?.get(name);
    if (!draft) continue;
    items.set(
      name,
      context.noteLine(makeItem(name, draft, context), context.items.declaredAt(name)),
    );
  }
  const faultless = new Map([...items].filter(([name]) => !file.items?.get(name)?.faulty));
  for (const { name, at, faultOf } of context.itemChecks) {
    const item = faultless.get(name);
    const fault = item && faultOf(item);
    if (fault) context.reporter.error(at, fault);
  }
  checkContainment(faultless, context);
  const named = [...faultless.values()].flatMap((item) =>
    namesOf(item).map((displayName) => ({ ...item, displayName })),
  );
  for (const group of namesakes(named)) checkWordsDiffer(group, context);
  return items;
}

function namesOf({ names, displayName }: Item): string[] {
  return names.length > 0 ? [...new Set(names.map(({ say }) => say))] : [displayName];
}

/** The groups of things that the player knows by one name. */
function namesakes<T extends { displayName: string }>(things: readonly T[]): T[][] {
  const groups = new Map<string, T[]>();
  for (const thing of things) {
    const group = groups.get(foldName(thing.displayName)) ?? [];
    group.push(thing);
    groups.set(foldName(thing.displayName), group);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

type Named = Pick<Item, "name" | "displayName" | "words">;

function checkWordsDiffer(group: readonly Named[], { items, reporter }: LoadContext): void {
  const wordsOf = ({ displayName, words }: Named) => new Set([displayName, ...words].map(foldName));
  const uses = new Map<string, number>();
  for (const item of group)
    for (const word of wordsOf(item)) uses.set(word, (uses.get(word) ?? 0) + 1);
  for (const item of group) {
    if ([...wordsOf(item)].some((word) => uses.get(word) === 1)) continue;
    const cause = `Another item is also called ${quoted(item.displayName)}.`;
    reporter.error(
      items.declaredAt(item.name),
      `${cause} Give this one "words" that tell them apart.`,
    );
  }
}

function makeRooms(
  file: WorldFile,
  items: ReadonlyMap<string, Item>,
  context: LoadContext,
): Room[] {
  const written = [...(file.rooms ?? [])];
  const drafts = withExitsBack(
    new Map(written.map(([key, { exits = [] }]) => [key, exits])),
    context,
  );
  const rooms = written.map(([key, values]) => {
    const { description = "", name, dark, scenery = new Map(), ...rules } = values;
    const exits = (drafts.get(key) ?? []).map(({ exit, at }) => context.noteLine(exit, at));
    const names = new Set([...(values.items ?? []), ...exits.flatMap(({ door }) => door ?? [])]);
    const placed = [...names].flatMap((each) => items.get(each) ?? []);
    const things = makeScenery(key, scenery, placed, context);
    const room = new Room(key, description, exits, [...placed, ...things], {
      ...rules,
      displayName: name,
      scenery: Object.fromEntries(things.map((each) => [each.displayName, each.description])),
      dark: dark === true ? ALWAYS : dark || undefined,
    });
    return context.noteLine(room, context.rooms.declaredAt(key));
  });
  checkWaysToNamesakes(rooms, [...drafts.values()].flat(), context.reporter);
  return rooms;
}

/** Rooms may reuse a name, so each thing's key also has its room's: `sign (Hall)`. */
function makeScenery(
  room: string,
  scenery: ReadonlyMap<string, { value: Description; at: Located }>,
  placed: readonly Item[],
  context: LoadContext,
): Item[] {
  const taken = new Set(placed.flatMap(namesOf).map(foldName));
  return [...scenery].map(([displayName, { value, at }]) => {
    const key = `${displayName} (${room})`;
    if (taken.has(foldName(displayName)) || context.items.find(key)) {
      const cause = `This room also has an item called ${quoted(displayName)}.`;
      context.reporter.error(at, `${cause} Rename one of them.`);
    }
    const traits = { displayName, fixed: true, listed: false, isScenery: true };
    return context.noteLine(new Item(key, value, {}, traits), at);
  });
}

/** `leads` must name an exit of a room in which the item may be. */
function checkLeads(file: WorldFile, map: AdventureMap, { reporter, moves }: LoadContext): void {
  for (const [name, { values, node }] of file.items ?? []) {
    const { leads, fixed } = values;
    if (leads === undefined) continue;
    const own = map.rooms.filter(({ items }) => items.some((item) => item.name === name));
    const staysPut = fixed && own.length > 0 && !moves.some(({ item }) => item === name);
    const exits = (staysPut ? own : map.rooms).flatMap((room) => room.exits);
    const stray = leads.find((target) => !exits.some((exit) => goesTo(exit, target)));
    if (stray === undefined) continue;
    const choices = new Set(exits.flatMap((exit) => [waysOf(exit), exit.to ?? []].flat()));
    const some = listed([...choices].slice(0, 10).map(quoted), "or");
    const advice = didYouMean(stray, choices) || (staysPut && some ? ` Choose ${some}.` : "");
    const cause = `No exit ${staysPut ? "from its room " : ""}has the way or room ${quoted(stray)}.`;
    reporter.error(child(node, "leads") ?? node, cause + advice);
  }
}

function checkWaysToNamesakes(rooms: Room[], exits: ExitDraft[], reporter: Reporter): void {
  const shared = new Map(
    namesakes(rooms)
      .flat()
      .map((room) => [room.name, room.displayName]),
  );
  for (const { exit, at } of exits) {
    const name = shared.get(exit.to ?? "");
    if (name === undefined || exit.way !== undefined) continue;
    reporter.error(
      at,
      `Several rooms are called ${quoted(name)}, so an exit to one needs a "way".`,
    );
  }
}

function makeTimers(file: WorldFile, context: LoadContext): Map<string, Timer> {
  const timers = new Map<string, Timer>();
  for (const [name, values] of file.timers ?? []) {
    const { turns = 1, running = false, deadline = false, warn = [] } = values;
    const at: Located = context.timers.declaredAt(name);
    if (!running && !context.startedTimers.has(name)) {
      const advice = 'Give it "running: true", or "start" it in an outcome.';
      context.reporter.warn(at, `The timer ${quoted(name)} is never started. ${advice}`);
    }
    const timer = {
      ...{ name, turns, running, deadline, while: values.while, outcomes: values.then ?? [] },
      warn: new Map([...warn].map(([left, text]) => [Number(left), text])),
    };
    timers.set(name, context.noteLine(timer, at));
  }
  return timers;
}
