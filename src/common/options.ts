// Checks the options that a caller from JavaScript passes. A misspelt one would otherwise be
// ignored.
import { InputError } from "./input-error.ts";
import { didYouMean } from "./spelling.ts";
import { listed, quoted } from "./text.ts";

export interface OptionNames {
  /** What takes the options, as a sentence would begin: "A race". */
  readonly owner: string;
  readonly example: string;
  readonly values: readonly string[];
  readonly callbacks: readonly string[];
}

/** @throws InputError unless `options` is an object with only these names. */
export function checkOptions(options: object, names: OptionNames): void {
  const { owner, example, values, callbacks } = names;
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new InputError(`${owner}'s options must be an object, such as ${example}.`);
  }
  const known = [...values, ...callbacks];
  for (const [key, value] of Object.entries(options)) {
    if (!known.includes(key)) {
      const advice = didYouMean(key, known) || ` The options are ${listed(known)}.`;
      throw new InputError(`${owner} has no option ${quoted(key)}.${advice}`);
    }
    if (callbacks.includes(key) && value !== undefined && typeof value !== "function") {
      throw new InputError(`${key} must be a function, not ${typeof value}.`);
    }
  }
}

/** The options that have a value, so that copying them leaves the others' defaults alone. */
export function givenOptions(options: object): object {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value != null));
}
