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

/** The shapes that the schema spells out once, and refers to by name. */
export const DEFINITIONS = new Map<string, () => Shape<unknown>>();

/** Adds a shape to `DEFINITIONS`. It is made when first needed, so it may contain itself. */
export function defined<T>(name: string, make: () => Shape<T>): Shape<T> {
  let shape: Shape<T> | undefined;
  const expand = () => (shape ??= make());
  DEFINITIONS.set(name, expand);
  return { schema: { $ref: `#/definitions/${name}` }, read: (...args) => expand().read(...args) };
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

const schemasOf = (shapes: Iterable<readonly [string, Shape<unknown>]>) =>
  Object.fromEntries([...shapes].map(([key, { schema }]) => [key, schema]));

/** A map whose keys the author chooses. A few `special` keys have shapes of their own. */
export function tableOf<T>(
  wanted: string,
  keys: Shape<string>,
  values: Shape<T>,
  special: ReadonlyMap<string, Shape<T>> = new Map(),
): Shape<Map<string, T>> {
  return {
    schema: {
      type: "object",
      ...(special.size > 0 && { properties: schemasOf(special) }),
      propertyNames: keys.schema,
      additionalProperties: values.schema,
    },
    read(node, context, key) {
      if (node.kind !== "map") return mismatch(node, context, key, wanted);
      const table = new Map<string, T>();
      const seen = new Map<string, TextNode>();
      for (const entry of node.entries) {
        const name = keys.read(entry.key, context, key);
        const shape = special.get(name ?? "") ?? values;
        const value = shape.read(entry.value, context, entry.key.text);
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

interface RecordRules<Key extends string = string> {
  readonly required?: readonly Key[];
  /** Two keys of which at least one is needed. */
  readonly oneOf?: readonly [Key, Key];
  /** Pairs of keys that cannot be given together. */
  readonly clashes?: readonly (readonly [Key, Key])[];
  /** Key → another key, without which it cannot be given. */
  readonly needs?: Readonly<Partial<Record<Key, Key>>>;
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

function checkKeys(
  given: ReadonlyMap<string, Entry>,
  { required = [], oneOf, clashes = [], needs, advise }: RecordRules,
  complain: (cause: string, at?: Located) => void,
): void {
  // A misspelt key is reported as that, and not as missing too.
  const lacks = (key: string) => !given.has(key) && !nearest(key, given.keys());
  for (const key of required.filter(lacks)) complain(`needs "${key}".`);
  const isAdvised = () => [...given.keys()].some((key) => advise?.(key) || FALSE_DASH.test(key));
  if (oneOf?.every(lacks) && !isAdvised()) complain(`needs "${oneOf[0]}" or "${oneOf[1]}".`);
  for (const [key, needed] of Object.entries(needs ?? {})) {
    if (!needed || !given.has(key) || !lacks(needed)) continue;
    complain(`cannot have "${key}" without "${needed}".`, given.get(key)?.key);
  }
  for (const [one, other] of clashes) {
    if (!given.has(one) || !given.has(other)) continue;
    complain(`cannot have both "${one}" and "${other}".`, given.get(other)?.key);
  }
}

/** A map whose keys the format fixes, such as a room. `noun` names it, as in "an exit". */
export function recordOf<F extends Fields>(
  noun: string,
  fields: F,
  rules: RecordRules<keyof F & string> = {},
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
        const kind = advice === guess ? "misspelt-key" : "unknown-key";
        context.reporter.error(entry.key, message, kind);
      }
      checkKeys(given, rules, (cause, at) =>
        context.reporter.error(at ?? node, `${subject} ${cause}`, at ? undefined : "missing-key"),
      );
      return values as Values<F>;
    },
  };
}

function recordSchema(fields: Fields, rules: RecordRules): Schema {
  const { required, oneOf, clashes, needs, ignoresExtensions } = rules;
  const extension = { description: "Ignored: a place to define anchors." };
  return {
    type: "object",
    properties: schemasOf(Object.entries(fields)),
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
