// From the tree of a file to a world: declare its names, read it, then check it as a whole.
import { nearest } from "../../common/spelling.ts";
import { foldName, quoted } from "../../common/text.ts";
import { AdventureMap } from "../adventure-map.ts";
import type { Item } from "../item.ts";
import { Room } from "../room.ts";
import { ALWAYS, type Timer } from "../rules/script.ts";
import { STATE_VERBS } from "../rules/verbs.ts";
import type { World } from "../rules/world.ts";
import { PLACES } from "./condition-format.ts";
import { LoadContext, type Names, readName } from "./context.ts";
import { type ExitDraft, withExitsBack } from "./exit-format.ts";
import { stopAtWrongHeading } from "./indentation.ts";
import { checkContainment, makeItem } from "./item-format.ts";
import type { Located, Reporter } from "./reporter.ts";
import { isExtensionKey } from "./shapes.ts";
import { child, entriesOf, type Node } from "./tree.ts";
import { verbs, type WorldFile, worldFile } from "./world-format.ts";

/** Gives a world only if no error has been reported. */
export function assemble(tree: Node, reporter: Reporter): World | undefined {
  const context = new LoadContext(reporter, formatOf(tree));
  stopAtWrongHeading(tree, reporter);
  declareNames(tree, context);
  declareVerbs(child(tree, "verbs"), context);
  const file = worldFile.read(tree, context, "world") ?? {};
  const items = makeItems(file, context);
  const world: World = {
    format: context.format,
    title: file.title ?? "",
    intro: file.intro,
    author: file.author,
    ifid: file.ifid,
    start: file.start ?? "",
    map: new AdventureMap(makeRooms(file, items, context)),
    items,
    inventory: (file.inventory ?? []).flatMap((name) => items.get(name) ?? []),
    carry: file.carry ?? Number.POSITIVE_INFINITY,
    counters: file.counters ?? new Map(),
    verbs: context.vocabulary.spellings,
    strict: context.format === 1,
    replies: new Map(),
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
  warnOfVerbsTakenOver(world, context);
  return reporter.errorCount > 0 ? undefined : world;
}

/** An unreadable number counts as 2, or each key of format 2 would add an error to that one. */
function formatOf(tree: Node): 1 | 2 {
  const node = child(tree, "format");
  return !node || (node.kind === "text" && Number(node.text) === 1) ? 1 : 2;
}

function declareNames(tree: Node, context: LoadContext): void {
  const { rooms, items, counters, timers, reporter } = context;
  const keys = entriesOf(tree).flatMap(({ key }) => (isExtensionKey(key.text) ? [] : key.text));
  const declare = (key: string, names: Names) => {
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
  };
  declare("rooms", rooms);
  declare("items", items);
  declare("counters", counters);
  declare("timers", timers);
  if (context.format > 1) checkNamesOfNumbers(context);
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
  for (const timer of timers.spellings.values()) {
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
  for (const { name, check } of context.itemChecks) {
    const item = faultless.get(name);
    if (item) check(item);
  }
  checkContainment(faultless, context);
  for (const group of namesakes([...faultless.values()])) checkWordsDiffer(group, context);
  return items;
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

function checkWordsDiffer(group: readonly Item[], { items, reporter }: LoadContext): void {
  const wordsOf = ({ displayName, words }: Item) => new Set([displayName, ...words].map(foldName));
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
    const {
      description = "",
      name: displayName,
      dark,
      darkText,
      actions,
      enter,
      interrupt,
    } = values;
    const exits = (drafts.get(key) ?? []).map(({ exit, at }) => context.noteLine(exit, at));
    const names = new Set([...(values.items ?? []), ...exits.flatMap(({ door }) => door ?? [])]);
    const contents = [...names].flatMap((name) => items.get(name) ?? []);
    const rules = { displayName, darkText, actions, enter, interrupt };
    const room = new Room(key, description, exits, contents, {
      ...rules,
      dark: dark === true ? ALWAYS : dark || undefined,
    });
    return context.noteLine(room, context.rooms.declaredAt(key));
  });
  checkWaysToNamesakes(rooms, [...drafts.values()].flat(), context.reporter);
  return rooms;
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

function warnOfVerbsTakenOver({ items }: World, { vocabulary, reporter }: LoadContext): void {
  for (const [verb, at] of vocabulary.takenOver) {
    const { from = "", needsKey = false } = STATE_VERBS.get(verb) ?? {};
    const item = [...items.values()].find(({ holds, states, key }) =>
      verb === "put" ? holds : states.includes(from) && (key !== undefined || !needsKey),
    );
    if (!item) continue;
    const cause = `This takes over the standard verb "${verb}", which ${quoted(item.name)} needs.`;
    reporter.warn(at, `${cause} To keep both, give your outcomes to "${verb}" under "actions".`);
  }
}
