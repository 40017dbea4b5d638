// The shape of a map whose keys the format fixes, such as a room or an exit.
import { didYouMean, nearest } from "../../common/spelling.ts";
import { listed, quoted } from "../../common/text.ts";
import { ADD_THE_LINE } from "./reading.ts";
import type { Located } from "./report.ts";
import { FORMAT_2_ONLY, mismatch, reportRepeat, type Schema, type Shape } from "./shapes.ts";
import { FALSE_DASH, TYPE_A_DASH } from "./syntax-errors.ts";
import type { Entry, Node } from "./tree.ts";

type Fields = Readonly<Record<string, Shape<unknown>>>;

/** What was read of a record. A key that is missing or faulty is left out. */
export type Values<F extends Fields> = { [K in keyof F]?: F[K] extends Shape<infer T> ? T : never };

export interface RecordRules<F extends Fields> {
  readonly required?: readonly (keyof F & string)[];
  /** Two keys of which at least one is needed. */
  readonly either?: readonly [keyof F & string, keyof F & string];
  /** Pairs of keys that cannot be given together. */
  readonly clashes?: readonly (readonly [keyof F & string, keyof F & string])[];
  /** Key → another key, without which it cannot be given. */
  readonly needs?: Readonly<Partial<Record<keyof F & string, keyof F & string>>>;
  /** Whether keys that start with `x-` are passed over, in format 2. */
  readonly ignoresExtensions?: boolean;
  /** Advice for a value that is not a map at all. */
  readonly tips?: Partial<Record<Node["kind"], string>>;
  /** Advice for a key that does not belong here, where there is better than a spelling. */
  readonly advise?: (key: string) => string | undefined;
}

function strayKeyAdvice(key: string, known: string[]): string {
  if (FALSE_DASH.test(key)) return TYPE_A_DASH;
  const suggestion = didYouMean(key.slice(0, 100), known);
  if (suggestion) return suggestion.trim();
  const looksLikeProse = /\s|^\p{Lu}/u.test(key);
  return looksLikeProse
    ? 'Check its indentation or, if the colon is part of a text, put that in "double quotes".'
    : `It can have ${listed(known.filter((name) => !name.startsWith("$")))}.`;
}

function checkKeys<F extends Fields>(
  given: ReadonlyMap<string, Entry>,
  { required = [], either, clashes = [], needs, advise }: RecordRules<F>,
  complain: (at: Located | undefined, cause: string) => void,
): void {
  // A misspelt key is reported as that, and not as missing too.
  const lacks = (key: string) => !given.has(key) && !nearest(key, given.keys());
  for (const key of required.filter(lacks)) complain(undefined, `needs "${key}".`);
  const isAdvised = () => [...given.keys()].some((key) => advise?.(key) || FALSE_DASH.test(key));
  if (either?.every(lacks) && !isAdvised())
    complain(undefined, `needs "${either[0]}" or "${either[1]}".`);
  for (const [key, needed] of Object.entries<string | undefined>(needs ?? {})) {
    if (!needed || !given.has(key) || !lacks(needed)) continue;
    complain(given.get(key)?.key, `cannot have "${key}" without "${needed}".`);
  }
  for (const [one, other] of clashes) {
    if (!given.has(one) || !given.has(other)) continue;
    complain(given.get(other)?.key, `cannot have both "${one}" and "${other}".`);
  }
}

/** `noun` is as in "an exit". */
export function recordOf<F extends Fields>(
  noun: string,
  fields: F,
  rules: RecordRules<F> = {},
): Shape<Values<F>> {
  const shapes = new Map(Object.entries(fields));
  const format1Keys = [...shapes].flatMap(([key, { schema }]) =>
    schema.$comment === FORMAT_2_ONLY ? [] : key,
  );
  const subject = noun.replace(/^./, (letter) => letter.toUpperCase());
  return {
    schema: recordSchema(fields, rules),
    read(node, reading, key) {
      if (node.kind !== "map") {
        const [example] = rules.required ?? shapes.keys();
        const tip = node.kind === "blank" ? "Indent them under it." : rules.tips?.[node.kind];
        return mismatch(node, reading, key, `the keys of ${noun}, such as "${example}:"`, tip);
      }
      const values: Record<string, unknown> = {};
      const given = new Map<string, Entry>();
      for (const entry of node.entries) {
        const { text } = entry.key;
        const [shape, first] = [shapes.get(text), given.get(text)];
        if (first) reportRepeat(entry.key, first.key, reading);
        else given.set(text, entry);
        const isExtension = rules.ignoresExtensions && text.startsWith("x-");
        if (reading.format === 1 && (isExtension || (shape && !format1Keys.includes(text)))) {
          reading.report.error(entry.key, `${quoted(text)} is part of format 2. ${ADD_THE_LINE}`);
        } else if (shape) {
          const value = shape.read(entry.value, reading, text);
          if (value !== undefined) values[text] = value;
        } else if (!isExtension) {
          const known = reading.format === 1 ? format1Keys : [...shapes.keys()];
          const advice = rules.advise?.(text) ?? strayKeyAdvice(text, known);
          reading.report.error(entry.key, `${subject} has no key ${quoted(text)}. ${advice}`);
        }
      }
      checkKeys(given, rules, (at, cause) =>
        reading.report.error(at ?? node, `${subject} ${cause}`),
      );
      return values as Values<F>;
    },
  };
}

function recordSchema<F extends Fields>(fields: F, rules: RecordRules<F>): Schema {
  const { required, either, clashes, needs, ignoresExtensions } = rules;
  const extension = { description: "Ignored: a place to define anchors.", $comment: FORMAT_2_ONLY };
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
    ...(either && { anyOf: either.map((key) => ({ required: [key] })) }),
    ...(clashes && { allOf: clashes.map((pair) => ({ not: { required: pair } })) }),
  };
}
