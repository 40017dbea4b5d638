// The shapes of single values: prose, names, numbers and switches.
import { printable, withCommas } from "../../common/text.ts";
import { readName } from "./context.ts";
import { MAX_NAME_LENGTH, MAX_NUMBER } from "./limits.ts";
import { defined, mismatch, refined, type Schema, type Shape } from "./shapes.ts";
import { QUOTE_IT } from "./syntax-errors.ts";
import { type Node, textOf } from "./tree.ts";

/**
 * An editor's parser sees `0451` as a number and `true` as a boolean; the loader keeps the text.
 */
const ANY_TEXT = { type: ["string", "number", "boolean"] };

/** A value that is written as one text. `parse` gives nothing for a text that is not `wanted`. */
export function single<T>(
  wanted: string,
  schema: Schema,
  parse: (text: string) => T | undefined,
): Shape<T> {
  return {
    schema,
    read: (node, context, key) =>
      (node.kind === "text" ? parse(node.text) : undefined) ?? mismatch(node, context, key, wanted),
  };
}

export const prose = defined<string>("text", () => ({
  schema: ANY_TEXT,
  read(node, context, key) {
    if (node.kind === "list" || node.kind === "map") {
      const cause = node.kind === "list" ? "a list" : "keys and values";
      return context.reporter.error(node, `YAML reads this as ${cause}, not as text. ${QUOTE_IT}`);
    }
    if (node.kind !== "text") return mismatch(node, context, key, "some text");
    const text = node.text.replaceAll("\r\n", "\n").trimEnd();
    const safe = printable(text);
    if (safe !== text) context.reporter.warn(node, "This text has a control character in it.");
    return safe;
  },
}));

export const name = defined<string>("name", () => ({
  schema: { ...ANY_TEXT, pattern: "\\S", maxLength: MAX_NAME_LENGTH },
  read: (node, context, key) =>
    node.kind === "text"
      ? readName(node, context.reporter)
      : mismatch(node, context, key, "a name"),
}));

/**
 * The schema's `title` tells the workshop which of a world's names to suggest, beside `examples`.
 */
export function nameOf(title: string, examples: readonly string[] = []): Shape<string> {
  return { ...name, schema: { title, ...(examples.length > 0 && { examples }), ...name.schema } };
}

function declaredName(noun: "room" | "item" | "counter" | "timer"): Shape<string> {
  return refined(nameOf(noun), (text, at, context) => context[`${noun}s`].resolve(text, at));
}

export const roomName = declaredName("room");
export const itemName = declaredName("item");
export const counterName = declaredName("counter");
export const timerName = declaredName("timer");

export function flagName(how: "set" | "tested" | "cleared"): Shape<string> {
  return refined(nameOf("flag"), (text, at, { flags }) => flags.note(text, how, at));
}

/** A number in quotes is text to an editor, so the schema has to spell its range as a pattern. */
function numberPattern(minimum: number, maximum: number): string {
  const positive = maximum < 10 ? `[1-${maximum}]` : `([1-9]\\d{0,8}|${MAX_NUMBER})`;
  const choices = [
    `${minimum < 0 ? "[+-]" : "\\+"}?0*${positive}`,
    ...(minimum > 0 ? [] : ["[+-]?0+"]),
  ];
  return `^(${choices.join("|")})(\\.0+)?$`;
}

/** `minimum` is 1, 0 or `-MAX_NUMBER`, and `maximum` is one digit or `MAX_NUMBER`. */
export function wholeNumber(minimum: number, maximum = MAX_NUMBER): Shape<number> {
  const wanted = `a whole number from ${withCommas(minimum)} to ${withCommas(maximum)}`;
  const pattern = numberPattern(minimum, maximum);
  const matcher = new RegExp(pattern);
  const schema = { type: ["integer", "string"], minimum, maximum, pattern };
  return single(wanted, schema, (text) => (matcher.test(text) ? Number(text) : undefined));
}

/** JSON Schema has no flag for ignoring letter case. */
const YES_OR_NO = /^([Tt][Rr][Uu][Ee]|[Yy][Ee][Ss]|[Ff][Aa][Ll][Ss][Ee]|[Nn][Oo])$/;

export const isYesOrNo = (node: Node) => YES_OR_NO.test(textOf(node));

const YES = /^(true|yes)$/i;

export const isYes = (node: Node | undefined) => YES.test(textOf(node));

export const yesOrNo = defined("switch", () =>
  single(
    "true or false",
    { anyOf: [{ enum: [true, false] }, { type: "string", pattern: YES_OR_NO.source }] },
    (text) => (YES_OR_NO.test(text) ? YES.test(text) : undefined),
  ),
);
