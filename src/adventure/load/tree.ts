// What the loader reads: texts, lists and maps that know their places. They come from a file's
// YAML, or from a program's plain data.
import type { Located } from "./reporter.ts";

export type TextNode = Located & { readonly kind: "text"; readonly text: string };
export type Entry = { readonly key: TextNode; readonly value: Node };

/** A `blank` is a key or dash with nothing after it. A `faulty` node is already reported. */
export type Node =
  | TextNode
  | (Located & { readonly kind: "list"; readonly items: readonly Node[] })
  | (Located & { readonly kind: "map"; readonly entries: readonly Entry[] })
  | (Located & { readonly kind: "blank" | "faulty" });

/** The value of `key`, if `node` is a map that has one. */
export function child(node: Node | undefined, key: string): Node | undefined {
  return entriesOf(node).find((entry) => entry.key.text === key)?.value;
}

export function entriesOf(node: Node | undefined): readonly Entry[] {
  return node?.kind === "map" ? node.entries : [];
}

/** The text of a node, or an empty one if it is of another kind. */
export function textOf(node: Node | undefined): string {
  return node?.kind === "text" ? node.text : "";
}

/** Within plain data, a node that is already made. */
export class Subtree {
  readonly node: Node;

  constructor(node: Node) {
    this.node = node;
  }
}

/** Plain data as a tree that is all in one place. A key whose value is undefined is left out. */
export function treeOf(value: unknown, { offset, part }: Located): Node {
  const at = { offset, part };
  if (value instanceof Subtree) return value.node;
  if (value === null || value === undefined) return { kind: "blank", ...at };
  if (typeof value !== "object") return { kind: "text", text: String(value), ...at };
  if (Array.isArray(value)) {
    return { kind: "list", items: value.map((each) => treeOf(each, at)), ...at };
  }
  const pairs = value instanceof Map ? [...value] : Object.entries(value);
  const entries = pairs.flatMap(([key, each]) =>
    each === undefined ? [] : entryOf(key, each, at),
  );
  return { kind: "map", entries, ...at };
}

export function entryOf(key: unknown, value: unknown, at: Located): Entry {
  return { key: { ...at, kind: "text", text: String(key ?? "") }, value: treeOf(value, at) };
}
