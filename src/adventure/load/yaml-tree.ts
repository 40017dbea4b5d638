// A YAML document as a plain tree that remembers its places. Aliases and merge keys are resolved
// here, and text that YAML would silently misread is reported.
import {
  type Alias,
  isAlias,
  isMap,
  isScalar,
  type Pair,
  type ParsedNode,
  type Scalar,
} from "yaml";
import { quoted } from "../../common/text.ts";
import { MAX_DEPTH, MAX_VALUES, MAX_WORLD_BYTES } from "./limits.ts";
import type { ErrorKind, Located, Reporter } from "./reporter.ts";
import { TOO_DEEP, TOO_LARGE, TOO_MANY } from "./syntax.ts";
import { CURLY_QUOTES, QUOTE_IT, SPECIAL_SPACE } from "./syntax-errors.ts";
import { type Entry, entriesOf, type Node } from "./tree.ts";

/** A node marked `&name`, and what each `*name` adds to the size of the world. */
interface Anchor {
  readonly node: Node;
  readonly values: number;
  readonly characters: number;
  readonly depth: number;
  used: boolean;
}

export function makeTree(contents: ParsedNode | null, source: string, reporter: Reporter): Node {
  const builder = new TreeBuilder(source, reporter);
  const tree = builder.build(contents, { offset: 0 }, 0);
  builder.warnOfUnusedAnchors();
  return tree;
}

/**
 * The comment that ends the plain text from `start` to `end`, if it stands where more of the text
 * could: later on its last line, or on the next line and indented like a continuation.
 */
function commentAfter(source: string, start: number, end: number) {
  const [, gap, text] = /^(\s*)(#.*)/.exec(source.slice(end, end + 400)) ?? [];
  if (gap === undefined || text === undefined) return undefined;
  const comment = { text: text.trimEnd(), offset: end + gap.length };
  if (!gap.includes("\n")) return comment;
  const before = source.slice(source.lastIndexOf("\n", start - 1) + 1, start);
  const keyColumn = before.search(/[^ -]/);
  const column = gap.length - gap.lastIndexOf("\n") - 1;
  const isContinuation = keyColumn < 0 ? column >= before.length : column > keyColumn;
  const isDisabledLine = /^#+ *(-|[^:]*:( |$))/.test(text);
  return isContinuation && !isDisabledLine ? comment : undefined;
}

/** Whether `comment` reads more like the end of `text` than like a remark on it. */
function looksCutShort(text: string, comment: string): boolean {
  if (/^#[^\s#]/.test(comment)) return true;
  if (text === "" || /[.!?…"”)]$/.test(text)) return false;
  const onlyItEndsASentence = text.includes(" ") && /^# \p{Ll}.*[.!?]$/u.test(comment);
  return /^# \d/.test(comment) || /\b(the|a|an)$/.test(text) || onlyItEndsASentence;
}

/** `null` is text like any other word, except in `"key": null`, which JSON writes for nothing. */
function isJsonNull({ key, value }: Pair): boolean {
  const isNull = isScalar(value) && value.type === "PLAIN" && value.source === "null";
  return isNull && isScalar(key) && key.type === "QUOTE_DOUBLE";
}

const isMergeKey = ({ key }: Pair) => isScalar(key) && key.type === "PLAIN" && key.source === "<<";

const MERGE_NEEDS_MAP =
  '"<<" copies keys from elsewhere, so it needs keys and values, as in "<<: *name".';

class TreeBuilder {
  readonly #source: string;
  readonly #reporter: Reporter;
  readonly #anchors = new Map<string, Anchor>();
  #values = 0;
  #characters = 0;
  #deepest = 0;

  constructor(source: string, reporter: Reporter) {
    this.#source = source;
    this.#reporter = reporter;
  }

  /** A value that is missing has no place in the file, so it is given that of its `owner`. */
  build(yaml: ParsedNode | null, owner: Located, depth: number): Node {
    if (!yaml) return { kind: "blank", offset: owner.offset };
    if (isAlias(yaml)) return this.#follow(yaml, depth);
    if (!yaml.anchor) return this.#convert(yaml, depth);

    const [values, characters, deepest] = [this.#values, this.#characters, this.#deepest];
    this.#deepest = depth;
    const node = this.#convert(yaml, depth);
    this.#anchors.set(yaml.anchor, {
      node,
      values: this.#values - values,
      characters: this.#characters - characters,
      depth: this.#deepest - depth,
      used: false,
    });
    this.#deepest = Math.max(this.#deepest, deepest);
    return node;
  }

  warnOfUnusedAnchors(): void {
    for (const [name, { node, used }] of this.#anchors) {
      if (used || node.kind !== "text") continue;
      this.#reporter.warn(node, `YAML leaves ${quoted(`&${name}`)} out of this text. ${QUOTE_IT}`);
    }
  }

  #grow(at: Located, values: number, characters: number, depth: number): void {
    this.#values += values;
    this.#characters += characters;
    this.#deepest = Math.max(this.#deepest, depth);
    if (depth > MAX_DEPTH) this.#reporter.stop(at, TOO_DEEP);
    const cause = this.#anchors.size > 0 ? " Each alias counts as all that it stands for." : "";
    if (this.#values > MAX_VALUES) this.#reporter.stop(at, TOO_MANY + cause);
    if (this.#characters > MAX_WORLD_BYTES) this.#reporter.stop(at, TOO_LARGE + cause);
  }

  #fault({ offset }: Located, message: string, kind?: ErrorKind): Node {
    this.#reporter.error({ offset }, message, kind);
    return { kind: "faulty", offset };
  }

  #follow(alias: Alias.Parsed, depth: number): Node {
    const at = { offset: alias.range[0] };
    const anchor = this.#anchors.get(alias.source);
    if (!anchor) {
      const [use, mark] = [quoted(`*${alias.source}`), quoted(`&${alias.source}`)];
      const cause = `${use} repeats an earlier value marked ${mark}, and there is none.`;
      return this.#fault(
        at,
        `${cause} If it is text, put it in "double quotes".`,
        "unknown-anchor",
      );
    }
    anchor.used = true;
    this.#grow(at, anchor.values, anchor.characters, depth + anchor.depth);
    return { ...anchor.node, ...at };
  }

  #convert(yaml: Exclude<ParsedNode, Alias.Parsed>, depth: number): Node {
    const at = { offset: yaml.range[0] };
    if (yaml.tag === "tag:yaml.org,2002:null") return { kind: "blank", ...at };
    // Each key says what kind of value it takes, so a tag of YAML's core schema adds nothing.
    if (yaml.tag && !/^tag:yaml.org,2002:(str|int|float|bool|seq|map)$/.test(yaml.tag)) {
      const tag = { offset: this.#source.lastIndexOf("!", at.offset) };
      if (this.#source[tag.offset - 1] === "!") tag.offset--;
      const advice = 'Remove it or, if it is part of a text, put that in "double quotes".';
      return this.#fault(tag, `YAML takes a word that starts with "!" for a tag. ${advice}`);
    }
    if (isScalar(yaml)) return this.#text(yaml, depth);
    this.#grow(at, 1, 0, depth + 1);
    if (!isMap(yaml)) {
      const items = yaml.items.map((item) => this.build(item as ParsedNode, at, depth + 1));
      return { kind: "list", items, ...at };
    }
    const merges = new Set<Entry>();
    const entries = yaml.items.flatMap((pair) => {
      const key = this.build(pair.key, at, depth + 1);
      const value = this.build(yaml.flow && isJsonNull(pair) ? null : pair.value, key, depth + 1);
      const entry = this.#entry(key, value, Boolean(yaml.flow) && !pair.value);
      if (entry && isMergeKey(pair)) merges.add(entry);
      return entry ?? [];
    });
    return {
      kind: "map",
      entries: merges.size > 0 ? this.#merge(entries, merges) : entries,
      ...at,
    };
  }

  /** Puts the keys of the maps that each `<<` names in its place. The map's own keys win. */
  #merge(entries: readonly Entry[], merges: ReadonlySet<Entry>): Entry[] {
    const taken = new Set(entries.filter((each) => !merges.has(each)).map(({ key }) => key.text));
    return entries.flatMap((entry) => {
      if (!merges.has(entry)) return entry;
      const sources = entry.value.kind === "list" ? entry.value.items : [entry.value];
      return sources.flatMap((source) => {
        if (source.kind !== "map" && source.kind !== "faulty") this.#fault(source, MERGE_NEEDS_MAP);
        const added = entriesOf(source).filter(({ key }) => !taken.has(key.text));
        for (const { key } of added) taken.add(key.text);
        return added;
      });
    });
  }

  #entry(key: Node, value: Node, lacksColon: boolean): Entry | undefined {
    if (key.kind === "faulty") return undefined;
    if (key.kind !== "text") {
      this.#reporter.error(key, "A name or key must come before this colon, as plain text.");
    } else if (lacksColon) {
      const cause = /\S:\S/.test(key.text)
        ? "A colon needs a space after it."
        : `Inside { }, a comma ends a text. ${QUOTE_IT}`;
      this.#reporter.error(key, `${quoted(key.text)} is left on its own. ${cause}`);
    } else if (/^[\u00a0\u3000]/.test(key.text)) {
      this.#reporter.error(key, SPECIAL_SPACE);
    } else {
      return { key, value };
    }
    return undefined;
  }

  #text({ source: text, type, range: [offset, end] }: Scalar.Parsed, depth: number): Node {
    this.#grow({ offset }, 1, text.length, depth);
    if (type !== "PLAIN") return { kind: "text", text, offset };
    const comment = commentAfter(this.#source, offset, end);
    if (comment && looksCutShort(text, comment.text)) {
      const loss = text ? `this text stops at ${quoted(text.slice(-40))}` : "all this is left out";
      const advice = /^[“‘]/.test(text) ? CURLY_QUOTES : QUOTE_IT;
      this.#reporter.warn(comment, `" #" starts a comment, so ${loss}. ${advice}`);
    }
    return text ? { kind: "text", text, offset } : { kind: "blank", offset };
  }
}
