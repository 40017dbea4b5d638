// The shapes of single values: prose, names, numbers and switches.
import { printable, withCommas } from "../../common/text.ts";
import { MAX_NAME_LENGTH, MAX_NUMBER } from "./limits.ts";
import { readName } from "./names.ts";
import type { Reading } from "./reading.ts";
import { defined, mismatch, refined, type Schema, type Shape } from "./shapes.ts";
import { QUOTE_IT } from "./syntax-errors.ts";
import type { TextNode } from "./tree.ts";

/** An editor's parser sees `0451` as a number and `true` as a boolean; the loader keeps the text. */
const ANY_TEXT = { type: ["string", "number", "boolean"] };

function single<T>(
  wanted: string,
  schema: Schema,
  parse: (node: TextNode, reading: Reading, key: string) => T | undefined,
): Shape<T> {
  return {
    schema,
    read: (node, reading, key) =>
      node.kind === "text" ? parse(node, reading, key) : mismatch(node, reading, key, wanted),
  };
}

export const prose = defined<string>("text", () => ({
  schema: ANY_TEXT,
  read(node, reading, key) {
    if (node.kind === "list" || node.kind === "map") {
      const cause = node.kind === "list" ? "a list" : "keys and values";
      return reading.report.error(node, `YAML reads this as ${cause}, not as text. ${QUOTE_IT}`);
    }
    if (node.kind !== "text") return mismatch(node, reading, key, "some text");
    const text = node.text.replaceAll("\r\n", "\n").trimEnd();
    const safe = printable(text);
    if (safe !== text) reading.report.warn(node, "This text has a control character in it.");
    return safe;
  },
}));

export const name = defined("name", () =>
  single("a name", { ...ANY_TEXT, minLength: 1, maxLength: MAX_NAME_LENGTH }, (node, { report }) =>
    readName(node, report),
  ),
);

export const roomName = refined(name, (text, at, { rooms }) => rooms.resolve(text, at));
export const itemName = refined(name, (text, at, { items }) => items.resolve(text, at));
export const counterName = refined(name, (text, at, { counters }) => counters.resolve(text, at));

export function flagName(how: "set" | "tested" | "cleared"): Shape<string> {
  return refined(name, (text, at, { flags }) => flags.note(text, how, at));
}

export function wholeNumber(minimum: number, maximum = MAX_NUMBER): Shape<number> {
  const range = `from ${withCommas(minimum)} to ${withCommas(maximum)}`;
  const wanted = minimum === maximum ? `the number ${minimum}` : `a whole number ${range}`;
  return single(wanted, { type: "integer", minimum, maximum }, (node, reading, key) => {
    const value = /^[+-]?\d+(\.0+)?$/.test(node.text) ? Number(node.text) : Number.NaN;
    return value >= minimum && value <= maximum ? value : mismatch(node, reading, key, wanted);
  });
}

export const yesOrNo = single(
  "true or false",
  { enum: [true, false, "yes", "no"] },
  (node, reading, key) => {
    if (/^(true|yes)$/i.test(node.text)) return true;
    return /^(false|no)$/i.test(node.text) ? false : mismatch(node, reading, key, "true or false");
  },
);
