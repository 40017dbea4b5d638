// Format 1, migrated to format 2 as it is loaded. Nothing after the loader knows of formats.
//
// A world of format 1 is a strict one, with the exercise's replies, in which braces are only text.
// It has no states or containers, so being strict leaves it no standard verb, and its own `open`,
// `put` or `wait` stays its own.
import { foldName, quoted } from "../../common/text.ts";
import type { ReplyName } from "../rules/replies.ts";
import type { Reporter } from "./reporter.ts";
import { child, type Entry, entriesOf, type Node, treeOf } from "./tree.ts";

const REPLIES: Partial<Record<ReplyName, string>> = {
  "items-here": "You find some items around you: {names}.",
  "fixed-here": "Also here: {names}.",
  "nothing-here": "There is nothing here to pick up.",
  "nothing-to-take": "There are not items to pick up.",
  "nothing-to-use": "I don't have anything to {verb}.",
};

/** The parts of a file: what each of a part's keys holds, with `*` for any key. */
const PARTS: Record<string, Record<string, string>> = {
  world: { intro: "outcome", rooms: "rooms", items: "items" },
  rooms: { "*": "room" },
  items: { "*": "item" },
  room: {
    description: "outcome",
    darkText: "outcome",
    enter: "outcome",
    interrupt: "outcome",
    dark: "condition",
    exits: "exit",
    actions: "actions",
  },
  item: { description: "outcome", actions: "actions" },
  exit: { if: "condition", else: "outcome" },
  actions: { "*": "outcome" },
  // Prose is listed as an outcome, since plain text is short for one.
  outcome: { if: "condition", known: "condition", say: "outcome", win: "outcome", lose: "outcome" },
  condition: { not: "condition", any: "condition" },
};

/** One of these shows that the author has forgotten `format: 2`, and does not want a strict world. */
const LATER_KEYS: Record<string, RegExp> = {
  world: /^(author|ifid|show|strict|replies|actions|timers|every)$/,
  room: /^(name|scenery)$/,
  item: /^(name|person|leads|wearable|worn|is|states|key|holds|surface|capacity|accepts|light)$/,
  exit: /^(back|door|say)$/,
  outcome: /^(held|unwise|make|stop|start|score|continue)$/,
  condition: /^(near|worn|is|carrying|dark|running)$/,
};

/** An unreadable number counts as 2, or each key of format 2 would add an error to that one. */
export function isFormat1(tree: Node): boolean {
  const node = child(tree, "format");
  return !node || (node.kind === "text" && Number(node.text) === 1);
}

/** `advice` says how to ask for format 2. */
export function migrate(tree: Node, reporter: Reporter, advice: string): Node {
  const counters = entriesOf(child(tree, "counters")).map(({ key }) => foldName(key.text));
  const numbers = new Set(["score", ...counters]);
  const escaped = (text: string) =>
    text.replace(/\{([^{}]+)\}/g, (all, name) => (numbers.has(foldName(name)) ? `{${all}}` : all));

  function migrateEntry({ key, value }: Entry, part: string): Entry[] {
    if (LATER_KEYS[part]?.test(key.text)) {
      reporter.error(key, `${quoted(key.text)} is part of format 2. ${advice}`);
      return [];
    }
    const parts = PARTS[part] ?? {};
    const inner = Object.hasOwn(parts, key.text) ? parts[key.text] : parts["*"];
    return [{ key, value: inner ? migrateNode(value, inner) : value }];
  }

  function migrateNode(node: Node, part: string): Node {
    if (node.kind === "text" && part === "outcome") return { ...node, text: escaped(node.text) };
    if (node.kind === "list") {
      return { ...node, items: node.items.map((each) => migrateNode(each, part)) };
    }
    if (node.kind !== "map") return node;
    return { ...node, entries: node.entries.flatMap((entry) => migrateEntry(entry, part)) };
  }

  const added = treeOf({ strict: true, replies: REPLIES }, tree);
  const entries = [migrateNode(tree, "world"), added].flatMap(entriesOf);
  return { ...tree, kind: "map", entries };
}
