// The building blocks of the format. A shape both reads a value and describes it as JSON Schema,
// so the loader and an editor cannot disagree. Reading reports a fault and carries on.

import { didYouMean, nearest } from "../../common/spelling.ts";
import { foldName, listed, quoted } from "../../common/text.ts";
import type { LoadContext } from "./context.ts";
import type { ErrorKind, Located } from "./reporter.ts";
import { FALSE_DASH, TYPE_A_DASH } from "./syntax-errors.ts";
import type { Entry, Node, TextNode } from "./tree.ts";

export type Schema = Readonly<Record<string, unknown>>;

export interface Shape<T> {
  readonly schema: Schema;
  /** `key` is what the value stands under, for messages. A fault gives `undefined`. */
  read(node: Node, context: LoadContext, key: string): T | undefined;
}

/** Reports that `node` is not the `wanted` kind of value. */
export function mismatch(
  node: Node,
  context: LoadContext,
  key: string,
  wanted: string,
  tip = "",
  kind?: ErrorKind,
): undefined {
  if (node.kind === "faulty") return;
  const found = node.kind === "text" ? quoted(node.text) : FOUND[node.kind];
  const lacksSpace = node.kind === "text" && /^-\S\D|^\w+:\S/.test(node.text);
  const advice = lacksSpace ? "A colon or a dash needs a space after it." : tip;
  const message = `${quoted(key)} needs ${wanted}, but has ${found}. ${advice}`;
  context.reporter.error(node, message.trim(), kind);
}

const FOUND = { list: "a list", map: "keys and values", blank: "nothing after it" };

/** A shape whose result is checked further, or made into something else. */
export function refined<T, U>(
  shape: Shape<T>,
  refine: (value: T, node: Node, context: LoadContext, key: string) => U | undefined,
): Shape<U> {
  return {
    schema: shape.schema,
    read(node, context, key) {
      const value = shape.read(node, context, key);
      return value === undefined ? undefined : refine(value, node, context, key);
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

/** A key that may be left with nothing after it. */
export function orBlank<T>(shape: Shape<T>): Shape<T> {
  return {
    schema: { anyOf: [shape.schema, { type: "null" }] },
    read: (node, ...rest) => (node.kind === "blank" ? undefined : shape.read(node, ...rest)),
  };
}

/** Plain text is read by `short`, and anything else by `long`. */
export function textOr<T>(short: Shape<T>, long: Shape<T>): Shape<T> {
  return either(({ kind }) => kind === "text" || kind === "blank", short, long);
}

/** A value that `first` accepts is read by it, and any other by `second`. */
export function either<T, U>(
  accepts: (node: Node) => boolean,
  first: Shape<T>,
  second: Shape<U>,
): Shape<T | U> {
  return {
    schema: { anyOf: [first.schema, second.schema] },
    read: (node, ...rest) => (accepts(node) ? first : second).read(node, ...rest),
  };
}

/** A single value stands for a list of one. */
export function listOf<T>(each: Shape<T>): Shape<T[]> {
  return {
    schema: { anyOf: [each.schema, { type: "array", items: each.schema }] },
    read: (node, context, key) =>
      (node.kind === "list" ? node.items : [node])
        .map((item) => each.read(item, context, key))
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

function reportRepeat(key: TextNode, first: TextNode, { reporter }: LoadContext): void {
  const where = reporter.where(first);
  let cause = `means the same as ${quoted(first.text)} ${where}. Keep one of them`;
  if (key.text === first.text) cause = `is already given ${where}. Keep one of them`;
  else if (foldName(key.text) === foldName(first.text)) {
    cause = `is the same name as ${quoted(first.text)} ${where}: names ignore letter case`;
  }
  reporter.error(key, `${quoted(key.text)} ${cause}.`);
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
    read(node, context, key) {
      if (node.kind !== "map") return mismatch(node, context, key, wanted);
      const table = new Map<string, T>();
      const seen = new Map<string, TextNode>();
      for (const entry of node.entries) {
        const name = keys.read(entry.key, context, key);
        const value = (special.get(name ?? "") ?? values).read(
          entry.value,
          context,
          entry.key.text,
        );
        if (name === undefined) continue;
        const first = seen.get(foldName(name));
        if (first) reportRepeat(entry.key, first, context);
        else seen.set(foldName(name), entry.key);
        if (value !== undefined && !first) table.set(name, value);
      }
      return table;
    },
  };
}

type Fields = Readonly<Record<string, Shape<unknown>>>;

/** What was read of a record. A key that is missing or faulty is left out. */
export type Values<F extends Fields> = { [K in keyof F]?: F[K] extends Shape<infer T> ? T : never };

interface RecordRules<F extends Fields> {
  readonly required?: readonly (keyof F & string)[];
  /** Two keys of which at least one is needed. */
  readonly oneOf?: readonly [keyof F & string, keyof F & string];
  /** Pairs of keys that cannot be given together. */
  readonly clashes?: readonly (readonly [keyof F & string, keyof F & string])[];
  /** Key → another key, without which it cannot be given. */
  readonly needs?: Readonly<Partial<Record<keyof F & string, keyof F & string>>>;
  /** Whether keys that start with `x-` are passed over. */
  readonly ignoresExtensions?: boolean;
  /** Advice for a value that is not a map at all. */
  readonly tips?: Partial<Record<Node["kind"], string>>;
  /** Advice for a key that does not belong here, where there is better than a spelling. */
  readonly advise?: (key: string) => string | undefined;
}

function strayKeyAdvice(key: string, known: string[]): string {
  if (FALSE_DASH.test(key)) return TYPE_A_DASH;
  const looksLikeProse = /\s|^\p{Lu}/u.test(key);
  return looksLikeProse
    ? 'Check its indentation or, if the colon is part of a text, put that in "double quotes".'
    : `It can have ${listed(known.filter((name) => !name.startsWith("$")))}.`;
}

function checkKeys<F extends Fields>(
  given: ReadonlyMap<string, Entry>,
  { required = [], oneOf, clashes = [], needs, advise }: RecordRules<F>,
  complain: (at: Located | undefined, cause: string) => void,
): void {
  // A misspelt key is reported as that, and not as missing too.
  const lacks = (key: string) => !given.has(key) && !nearest(key, given.keys());
  for (const key of required.filter(lacks)) complain(undefined, `needs "${key}".`);
  const isAdvised = () => [...given.keys()].some((key) => advise?.(key) || FALSE_DASH.test(key));
  if (oneOf?.every(lacks) && !isAdvised())
    complain(undefined, `needs "${oneOf[0]}" or "${oneOf[1]}".`);
  for (const [key, needed] of Object.entries<string | undefined>(needs ?? {})) {
    if (!needed || !given.has(key) || !lacks(needed)) continue;
    complain(given.get(key)?.key, `cannot have "${key}" without "${needed}".`);
  }
  for (const [one, other] of clashes) {
    if (!given.has(one) || !given.has(other)) continue;
    complain(given.get(other)?.key, `cannot have both "${one}" and "${other}".`);
  }
}

/** A map whose keys the format fixes, such as a room. `noun` names it, as in "an exit". */
export function recordOf<F extends Fields>(
  noun: string,
  fields: F,
  rules: RecordRules<F> = {},
): Shape<Values<F>> {
  const shapes = new Map(Object.entries(fields));
  const subject = noun.replace(/^./, (letter) => letter.toUpperCase());
  return {
    schema: recordSchema(fields, rules),
    read(node, context, key) {
      if (node.kind !== "map") {
        const [example] = rules.required ?? shapes.keys();
        const tip = node.kind === "blank" ? "Indent them under it." : rules.tips?.[node.kind];
        const wanted = `the keys of ${noun}, such as "${example}:"`;
        return mismatch(node, context, key, wanted, tip, "not-a-record");
      }
      const values: Record<string, unknown> = {};
      const given = new Map<string, Entry>();
      for (const entry of node.entries) {
        const { text } = entry.key;
        const [shape, first] = [shapes.get(text), given.get(text)];
        if (first) reportRepeat(entry.key, first.key, context);
        else given.set(text, entry);
        const value = shape?.read(entry.value, context, text);
        if (value !== undefined) values[text] = value;
        if (shape || (rules.ignoresExtensions && isExtensionKey(text))) continue;
        const known = [...shapes.keys()];
        const guess = FALSE_DASH.test(text) ? "" : didYouMean(text.slice(0, 100), known).trim();
        const advice = rules.advise?.(text) ?? (guess || strayKeyAdvice(text, known));
        const message = `${subject} has no key ${quoted(text)}. ${advice}`;
        context.reporter.error(
          entry.key,
          message,
          advice === guess ? "misspelt-key" : "unknown-key",
        );
      }
      checkKeys(given, rules, (at, cause) =>
        context.reporter.error(at ?? node, `${subject} ${cause}`, at ? undefined : "missing-key"),
      );
      return values as Values<F>;
    },
  };
}

function recordSchema<F extends Fields>(fields: F, rules: RecordRules<F>): Schema {
  const { required, oneOf, clashes, needs, ignoresExtensions } = rules;
  const extension = { description: "Ignored: a place to define anchors." };
  return {
    type: "object",
    properties: Object.fromEntries(
      Object.entries(fields).map(([key, { schema }]) => [key, schema]),
    ),
    ...(ignoresExtensions && { patternProperties: { "^x-": extension } }),
    additionalProperties: false,
    ...(needs && {
      dependencies: Object.fromEntries(
        Object.entries(needs).map(([key, needed]) => [key, [needed]]),
      ),
    }),
    ...(required && { required }),
    ...(oneOf && { anyOf: oneOf.map((key) => ({ required: [key] })) }),
    ...(clashes && { allOf: clashes.map((pair) => ({ not: { required: pair } })) }),
  };
}

/** Authors keep notes and anchors under such keys. */
export function isExtensionKey(key: string): boolean {
  return key.startsWith("x-");
}
