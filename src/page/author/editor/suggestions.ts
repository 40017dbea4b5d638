// What may be typed at a position. Keys and their help come from the world format's JSON Schema,
// and names from the draft itself.

import { BUILT_IN_STATES } from "../../../adventure/load/item-format.ts";
import { Reporter } from "../../../adventure/load/reporter.ts";
import { worldSchema } from "../../../adventure/load/schema.ts";
import { parseYaml } from "../../../adventure/load/syntax.ts";
import { child, entriesOf, type Node } from "../../../adventure/load/tree.ts";
import { makeTree } from "../../../adventure/load/yaml-tree.ts";
import { OPENING_STATES, SWITCHING_STATES } from "../../../adventure/rules/verbs.ts";
import type { Position } from "./outline.ts";

/** The part of JSON Schema that the format uses. A name's `title` says what it is the name of. */
interface Schema {
  readonly $ref?: string;
  readonly title?: string;
  readonly description?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly examples?: readonly unknown[];
  readonly anyOf?: readonly Schema[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly propertyNames?: Schema;
  readonly additionalProperties?: Schema | false;
  readonly definitions?: Readonly<Record<string, Schema>>;
}

export interface Suggestion {
  readonly text: string;
  readonly isKey: boolean;
  readonly help: string;
}

let parsed: Schema | undefined;
const root = () => (parsed ??= JSON.parse(worldSchema()) as Schema);

/** The schema and every form that it allows: what it refers to, its choices, and a list's entries. */
function forms(schema: Schema | false | undefined): Schema[] {
  if (!schema) return [];
  const definition = root().definitions?.[schema.$ref?.split("/").at(-1) ?? ""];
  return [schema, ...[definition, schema.items, ...(schema.anyOf ?? [])].flatMap(forms)];
}

function formsAt(path: readonly string[]): Schema[] {
  const under = (key: string) => (form: Schema) =>
    form.properties && Object.hasOwn(form.properties, key)
      ? form.properties[key]
      : form.additionalProperties;
  return path.reduce((found, key) => found.map(under(key)).flatMap(forms), forms(root()));
}

/** The keys that the format fixes under `path`, each with its line of help. */
export function keysAt(path: readonly string[]): Map<string, string> {
  const keys = formsAt(path).flatMap(({ properties = {} }) => Object.entries(properties));
  return new Map(
    keys.flatMap(([key, { description }]) =>
      description && !key.startsWith("$") ? [[key, description]] : [],
    ),
  );
}

/** Parsing a longer draft for its names would hold up the typing. */
const MAX_PARSED_LENGTH = 500_000;

/** The parser goes on past errors, so this finds most of even a faulty draft. */
function treeOf(text: string): Node | undefined {
  if (text.length > MAX_PARSED_LENGTH) return undefined;
  const report = new Reporter();
  return report.unlessStopped(() =>
    makeTree(parseYaml(text, report)?.contents ?? null, text, report),
  );
}

function textsIn(node: Node | undefined): string[] {
  if (node?.kind === "list") return node.items.flatMap(textsIn);
  return node?.kind === "text" ? [node.text] : [];
}

function flagsIn(node: Node | undefined): string[] {
  if (node?.kind === "list") return node.items.flatMap(flagsIn);
  return entriesOf(node).flatMap(({ key, value }) =>
    ["set", "clear", "flag"].includes(key.text) ? textsIn(value) : flagsIn(value),
  );
}

/** In `is: { Lamp: on }` the item is the last key. In an item's own `is`, it is that item. */
function statesFor(tree: Node | undefined, path: readonly string[]): string[] {
  const isOwn = path.length === 3 && path[0] === "items";
  const item = child(child(tree, "items"), (isOwn ? path[1] : path.at(-1)) ?? "");
  const own = textsIn(child(item, "states"));
  const [first = ""] = isOwn ? [] : textsIn(child(item, "is"));
  if (own.length > 0) return own;
  return (
    [OPENING_STATES, SWITCHING_STATES].find((states) => states.includes(first)) ?? BUILT_IN_STATES
  );
}

function namesOf(kind: string, tree: Node | undefined, path: readonly string[]): string[] {
  if (kind === "flag") return flagsIn(tree);
  if (kind === "state") return statesFor(tree, path);
  return entriesOf(child(tree, `${kind}s`)).map(({ key }) => key.text);
}

const NAME_KINDS = ["room", "item", "counter", "timer", "flag", "state"];

/** `draft` gives the text, and is called only if a name may come here. */
export function suggestionsAt({ path, expects, typed }: Position, draft: () => string) {
  let tree: Node | undefined;
  const valuesOf = ({ title = "", examples = [], enum: choices = [] }: Schema, isKey: boolean) => {
    const fixed = [...examples, ...choices].map((value) => ({ text: `${value}`, isKey, help: "" }));
    const kinds = title.split(/\W+/).filter((word) => NAME_KINDS.includes(word));
    const names = kinds.flatMap((kind) => {
      tree ??= treeOf(draft());
      // A new flag is among the draft's flags as soon as its first letter is typed.
      const others = namesOf(kind, tree, path).filter((name) => kind !== "flag" || name !== typed);
      return others.map((text) => ({ text, isKey, help: kind }));
    });
    return [...names, ...fixed];
  };

  const here = formsAt(path);
  const keys = () => [
    ...[...keysAt(path)].map(([text, help]) => ({ text, isKey: true, help })),
    ...here.flatMap((form) => forms(form.propertyNames)).flatMap((form) => valuesOf(form, true)),
  ];
  const all: Suggestion[] = [
    ...(expects === "value" ? [] : keys()),
    ...(expects === "key" ? [] : here.flatMap((form) => valuesOf(form, false))),
  ];
  return [...new Map(all.map((each) => [`${each.isKey} ${each.text}`, each])).values()];
}
