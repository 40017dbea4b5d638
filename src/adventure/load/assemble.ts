// From the tree of a file to a world: declare its names, read it, then check it as a whole.
import { nearest } from "../../common/spelling.ts";
import { foldName, quoted } from "../../common/text.ts";
import { AdventureMap } from "../adventure-map.ts";
import { Item } from "../item.ts";
import { Room } from "../room.ts";
import { SourceLines, type World } from "../rules/world.ts";
import { stopAtSunkenHeading } from "./headings.ts";
import { type Names, readName } from "./names.ts";
import { Reading } from "./reading.ts";
import type { Report } from "./report.ts";
import { PLACES } from "./script-format.ts";
import { child, entriesOf, type Node } from "./tree.ts";
import { verbs, type WorldFile, worldFile } from "./world-format.ts";

/** Gives a world only if the report holds no error. */
export function assemble(tree: Node, report: Report): World | undefined {
  const reading = new Reading(report);
  stopAtSunkenHeading(tree, report);
  declareNames(tree, reading);
  declareVerbs(child(tree, "verbs"), reading);
  const file = worldFile.read(tree, reading, "world") ?? {};
  for (const { item, at } of reading.handedOver) {
    if (!file.items?.get(item)?.fixed) continue;
    report.error(at, `${quoted(item)} is fixed, so it cannot be in the inventory.`);
  }
  reading.flags.warnOfThoseNeverSet(report);
  return report.hasErrors ? undefined : makeWorld(file, reading);
}

function declareNames(tree: Node, { rooms, items, counters, report }: Reading): void {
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
        if (name !== undefined) names.declare(name);
      }
    }
  };
  declare("rooms", rooms);
  declare("items", items);
  declare("counters", counters);
  for (const { key } of entriesOf(child(tree, "rooms"))) {
    if (!PLACES.has(foldName(key.text))) continue;
    report.error(key, `A room cannot be called ${quoted(key.text)}: "move" gives that a meaning.`);
  }
}

function declareVerbs(section: Node | undefined, reading: Reading): void {
  for (const [verb, synonyms] of (section && verbs.read(section, reading, "verbs")) ?? []) {
    for (const { word, at } of synonyms) reading.vocabulary.addSynonym(word, verb, at);
  }
}

function makeWorld(file: WorldFile, { placed, vocabulary }: Reading): World {
  const items = new Map<string, Item>();
  for (const name of new Set([...placed.keys(), ...(file.items?.keys() ?? [])])) {
    const { description = "", actions, ...traits } = file.items?.get(name) ?? {};
    items.set(name, new Item(name, description, actions, traits));
  }
  const itemsNamed = (names: string[] = []) => names.flatMap((name) => items.get(name) ?? []);
  const rooms = [...(file.rooms ?? [])].map(
    ([name, { description = "", exits, items, ...rules }]) =>
      new Room(name, description, exits, itemsNamed(items), rules),
  );
  return {
    format: 1,
    author: undefined,
    ifid: undefined,
    standardVerbs: new Set(),
    actions: new Map(),
    timers: new Map(),
    every: [],
    bestScore: 0,
    show: { destinations: true, verbs: true, hints: true },
    lines: new SourceLines(),
    title: file.title ?? "",
    intro: file.intro,
    start: file.start ?? "",
    map: new AdventureMap(rooms),
    items,
    inventory: itemsNamed(file.inventory),
    carry: file.carry ?? Number.POSITIVE_INFINITY,
    counters: file.counters ?? new Map(),
    verbs: vocabulary.spellings,
    autolook: file.autolook ?? false,
  };
}
