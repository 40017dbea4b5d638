// The building blocks of the format. A shape both reads a value and describes it as JSON Schema,
// so the loader and an editor cannot disagree. Reading reports a fault and carries on.
import { foldName, quoted } from "../../common/text.ts";
import type { Reading } from "./reading.ts";
import type { Node, TextNode } from "./tree.ts";

export type Schema = Readonly<Record<string, unknown>>;

export interface Shape<T> {
  readonly schema: Schema;
  /** `key` is what the value stands under, for messages. A fault gives `undefined`. */
  read(node: Node, reading: Reading, key: string): T | undefined;
}

/** Reports that `node` is not the `wanted` kind of value. */
export function mismatch(
  node: Node,
  reading: Reading,
  key: string,
  wanted: string,
  tip = "",
): undefined {
  if (node.kind === "faulty") return;
  const found = node.kind === "text" ? quoted(node.text) : FOUND[node.kind];
  const lacksSpace = node.kind === "text" && /^-\S\D|^\w+:\S/.test(node.text);
  const advice = lacksSpace ? "A colon or a dash needs a space after it." : tip;
  reading.report.error(node, `${quoted(key)} needs ${wanted}, but has ${found}. ${advice}`.trim());
}

const FOUND = { list: "a list", map: "keys and values", blank: "nothing after it" };

/** A shape whose result is checked further, or made into something else. */
export function refined<T, U>(
  shape: Shape<T>,
  refine: (value: T, node: Node, reading: Reading, key: string) => U | undefined,
): Shape<U> {
  return {
    schema: shape.schema,
    read(node, reading, key) {
      const value = shape.read(node, reading, key);
      return value === undefined ? undefined : refine(value, node, reading, key);
    },
  };
}

/** Keeps the place of a value, for a fault that is found later. */
export function located<T>(shape: Shape<T>): Shape<{ value: T; at: Node }> {
  return refined(shape, (value, at) => ({ value, at }));
}

/** Adds the help that an editor shows for a key. */
export function explained<T>(shape: Shape<T>, description: string): Shape<T> {
  return { ...shape, schema: { description, ...shape.schema } };
}

/** What marks the parts of the schema that a file in format 1 may not use. */
export const FORMAT_2_ONLY = "Format 2 only.";

/** As `explained`, for a key that is an error in format 1. */
export function inFormat2<T>(shape: Shape<T>, description: string): Shape<T> {
  return { ...shape, schema: { description, $comment: FORMAT_2_ONLY, ...shape.schema } };
}

/** A key that may be left with nothing after it. */
export function orBlank<T>(shape: Shape<T>): Shape<T> {
  return {
    schema: { anyOf: [shape.schema, { type: "null" }] },
    read: (node, ...rest) => (node.kind === "blank" ? undefined : shape.read(node, ...rest)),
  };
}

/** Plain text is read by `short`, and anything else by `long`. */
export function textOr<T>(short: Shape<T>, long: Shape<T>): Shape<T> {
  return {
    schema: { anyOf: [short.schema, long.schema] },
    read: (node, ...rest) =>
      (node.kind === "text" || node.kind === "blank" ? short : long).read(node, ...rest),
  };
}

/** A single value stands for a list of one. */
export function listOf<T>(each: Shape<T>): Shape<T[]> {
  return {
    schema: { anyOf: [each.schema, { type: "array", items: each.schema }] },
    read: (node, reading, key) =>
      (node.kind === "list" ? node.items : [node])
        .map((item) => each.read(item, reading, key))
        .filter((value) => value !== undefined),
  };
}

/** A shape that the schema spells out once, under `name`. Being lazy, it may contain itself. */
export interface Definition<T> extends Shape<T> {
  readonly name: string;
  readonly expand: () => Shape<T>;
}

export function defined<T>(name: string, make: () => Shape<T>): Definition<T> {
  let shape: Shape<T> | undefined;
  const expand = () => (shape ??= make());
  const schema = { $ref: `#/definitions/${name}` };
  return { name, expand, schema, read: (...args) => expand().read(...args) };
}

export function reportRepeat(key: TextNode, first: TextNode, { report }: Reading): void {
  const line = `line ${report.lineOf(first)}`;
  let cause = `means the same as ${quoted(first.text)} on ${line}. Keep one of them`;
  if (key.text === first.text) cause = `is already given on ${line}. Keep one of them`;
  else if (foldName(key.text) === foldName(first.text)) {
    cause = `is the same name as ${quoted(first.text)} on ${line}: names ignore letter case`;
  }
  report.error(key, `${quoted(key.text)} ${cause}.`);
}

/** A map whose keys the author chooses. A few `special` keys have shapes of their own. */
export function tableOf<T>(
  wanted: string,
  keys: Shape<string>,
  values: Shape<T>,
  special: ReadonlyMap<string, Shape<T>> = new Map(),
): Shape<Map<string, T>> {
  const properties = Object.fromEntries([...special].map(([key, { schema }]) => [key, schema]));
  return {
    schema: {
      type: "object",
      ...(special.size > 0 && { properties }),
      propertyNames: keys.schema,
      additionalProperties: values.schema,
    },
    read(node, reading, key) {
      if (node.kind !== "map") return mismatch(node, reading, key, wanted);
      const table = new Map<string, T>();
      const seen = new Map<string, TextNode>();
      for (const entry of node.entries) {
        const name = keys.read(entry.key, reading, key);
        const value = (special.get(name ?? "") ?? values).read(
          entry.value,
          reading,
          entry.key.text,
        );
        if (name === undefined) continue;
        const first = seen.get(foldName(name));
        if (first) reportRepeat(entry.key, first, reading);
        else seen.set(foldName(name), entry.key);
        if (value !== undefined && !first) table.set(name, value);
      }
      return table;
    },
  };
}
