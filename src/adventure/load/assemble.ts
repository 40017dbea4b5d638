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
import { checkContainment } from "./containment.ts";
import { type ExitDraft, withExitsBack } from "./exit-format.ts";
import { stopAtSunkenHeading } from "./headings.ts";
import { makeItem } from "./item-format.ts";
import { type Names, readName } from "./names.ts";
import { Reading } from "./reading.ts";
import type { Located, Report } from "./report.ts";
import { child, entriesOf, type Node } from "./tree.ts";
import { verbs, type WorldFile, worldFile } from "./world-format.ts";

/** Gives a world only if the report holds no error. */
export function assemble(tree: Node, report: Report): World | undefined {
  const reading = new Reading(report, formatOf(tree));
  stopAtSunkenHeading(tree, report);
  declareNames(tree, reading);
  declareVerbs(child(tree, "verbs"), reading);
  const file = worldFile.read(tree, reading, "world") ?? {};
  const items = makeItems(file, reading);
  const world: World = {
    format: reading.format,
    title: file.title ?? "",
    intro: file.intro,
    author: file.author,
    ifid: file.ifid,
    start: file.start ?? "",
    map: new AdventureMap(makeRooms(file, items, reading)),
    items,
    inventory: (file.inventory ?? []).flatMap((name) => items.get(name) ?? []),
    carry: file.carry ?? Number.POSITIVE_INFINITY,
    counters: file.counters ?? new Map(),
    verbs: reading.vocabulary.spellings,
    autolook: file.autolook ?? false,
    standardVerbs: reading.vocabulary.standardVerbs,
    actions: file.actions ?? new Map(),
    timers: makeTimers(file, reading),
    every: file.every ?? [],
    bestScore: [...reading.awards.values()].reduce((sum, { points }) => sum + points, 0),
    show: { destinations: true, verbs: true, hints: true, ...file.show },
    lines: reading.lines,
  };
  reading.flags.warnOfThoseNeverSet(report);
  warnOfVerbsTakenOver(world, reading);
  return report.errorCount > 0 ? undefined : world;
}

/** A number that is unreadable is one error, and should not make one of each key of format 2. */
function formatOf(tree: Node): 1 | 2 {
  const node = child(tree, "format");
  return !node || (node.kind === "text" && Number(node.text) === 1) ? 1 : 2;
}

function declareNames(tree: Node, reading: Reading): void {
  const { rooms, items, counters, timers, report } = reading;
  const declare = (key: string, names: Names) => {
    // A section whose key is misspelt still declares its names, so that one slip is one error.
    const spelt =
      nearest(
        key,
        entriesOf(tree).map((entry) => entry.key.text),
      ) ?? key;
    const sections = entriesOf(tree).filter((entry) => entry.key.text === spelt);
    if (key === "rooms" && sections.length === 0) names.acceptAny();
    for (const { value } of sections) {
      if (value.kind !== "map" && value.kind !== "blank") names.acceptAny();
      for (const entry of entriesOf(value)) {
        const name = readName(entry.key, report);
        if (name !== undefined) names.declare(name, entry.key);
      }
    }
  };
  declare("rooms", rooms);
  declare("items", items);
  declare("counters", counters);
  declare("timers", timers);
  if (reading.format > 1) checkNamesOfNumbers(reading);
  for (const { key } of entriesOf(child(tree, "rooms"))) {
    if (!PLACES.has(foldName(key.text))) continue;
    report.error(key, `A room cannot be called ${quoted(key.text)}: "move" gives that a meaning.`);
  }
}

/** In a text, `{name}` must stand for just one number. */
function checkNamesOfNumbers({ counters, timers, report }: Reading): void {
  for (const names of [counters, timers]) {
    if (names.find("score") === undefined) continue;
    const advice = 'To give points, write "score: 5" in an outcome.';
    report.error(
      names.placeOf("score"),
      `The name "score" is kept for the game's score. ${advice}`,
    );
  }
  for (const timer of timers.spellings.values()) {
    if (counters.find(timer) === undefined) continue;
    report.error(timers.placeOf(timer), `${quoted(timer)} is also a counter. Rename one of them.`);
  }
}

function declareVerbs(section: Node | undefined, reading: Reading): void {
  for (const [verb, synonyms] of (section && verbs.read(section, reading, "verbs")) ?? []) {
    for (const { value, at } of synonyms) reading.vocabulary.addSynonym(value, verb, at);
  }
}

/** In the order in which the file places them, then the unplaced ones. */
function makeItems(file: WorldFile, reading: Reading): Map<string, Item> {
  const items = new Map<string, Item>();
  for (const name of new Set([...reading.placed.keys(), ...(file.items?.keys() ?? [])])) {
    const draft = file.items?.get(name);
    if (!draft) continue;
    items.set(name, reading.located(makeItem(name, draft, reading), reading.items.placeOf(name)));
  }
  const faultless = new Map([...items].filter(([name]) => !file.items?.get(name)?.faulty));
  for (const { name, check } of reading.itemChecks) {
    const item = faultless.get(name);
    if (item) check(item);
  }
  checkContainment(faultless, reading);
  for (const group of namesakes([...faultless.values()])) checkWordsDiffer(group, reading);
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

function checkWordsDiffer(group: readonly Item[], { items, report }: Reading): void {
  const wordsOf = ({ displayName, words }: Item) => new Set([displayName, ...words].map(foldName));
  const uses = new Map<string, number>();
  for (const item of group)
    for (const word of wordsOf(item)) uses.set(word, (uses.get(word) ?? 0) + 1);
  for (const item of group) {
    if ([...wordsOf(item)].some((word) => uses.get(word) === 1)) continue;
    const cause = `Another item is also called ${quoted(item.displayName)}.`;
    report.error(items.placeOf(item.name), `${cause} Give this one "words" that tell them apart.`);
  }
}

function makeRooms(file: WorldFile, items: ReadonlyMap<string, Item>, reading: Reading): Room[] {
  const written = [...(file.rooms ?? [])];
  const drafts = withExitsBack(
    new Map(written.map(([key, { exits = [] }]) => [key, exits])),
    reading,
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
    const exits = (drafts.get(key) ?? []).map(({ exit, at }) => reading.located(exit, at));
    const names = new Set([...(values.items ?? []), ...exits.flatMap(({ door }) => door ?? [])]);
    const contents = [...names].flatMap((name) => items.get(name) ?? []);
    const rules = { displayName, darkText, actions, enter, interrupt };
    const room = new Room(key, description, exits, contents, {
      ...rules,
      dark: dark === true ? ALWAYS : dark || undefined,
    });
    return reading.located(room, reading.rooms.placeOf(key));
  });
  checkWaysToNamesakes(rooms, [...drafts.values()].flat(), reading.report);
  return rooms;
}

function checkWaysToNamesakes(rooms: Room[], exits: ExitDraft[], report: Report): void {
  const shared = new Map(
    namesakes(rooms)
      .flat()
      .map((room) => [room.name, room.displayName]),
  );
  for (const { exit, at } of exits) {
    const name = shared.get(exit.to ?? "");
    if (name === undefined || exit.way !== undefined) continue;
    report.error(at, `Several rooms are called ${quoted(name)}, so an exit to one needs a "way".`);
  }
}

function makeTimers(file: WorldFile, reading: Reading): Map<string, Timer> {
  const timers = new Map<string, Timer>();
  for (const [name, values] of file.timers ?? []) {
    const { turns = 1, running = false, deadline = false, warn = [] } = values;
    const at: Located = reading.timers.placeOf(name);
    if (!running && !reading.startedTimers.has(name)) {
      const advice = 'Give it "running: true", or "start" it in an outcome.';
      reading.report.warn(at, `The timer ${quoted(name)} is never started. ${advice}`);
    }
    const timer = {
      ...{ name, turns, running, deadline, while: values.while, outcomes: values.then ?? [] },
      warn: new Map([...warn].map(([left, text]) => [Number(left), text])),
    };
    timers.set(name, reading.located(timer, at));
  }
  return timers;
}

function warnOfVerbsTakenOver({ items }: World, { vocabulary, report }: Reading): void {
  for (const [verb, at] of vocabulary.takenOver) {
    const { from = "", needsKey = false } = STATE_VERBS.get(verb) ?? {};
    const item = [...items.values()].find(({ holds, states, key }) =>
      verb === "put" ? holds : states.includes(from) && (key !== undefined || !needsKey),
    );
    if (!item) continue;
    const cause = `This takes over the standard verb "${verb}", which ${quoted(item.name)} needs.`;
    report.warn(at, `${cause} To keep both, give your outcomes to "${verb}" under "actions".`);
  }
}
