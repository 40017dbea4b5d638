import { InputError } from "./input-error.ts";
import { quoted, withCommas } from "./text.ts";

/** Reads `1000`, `1,000` or `1_000`. `what` opens the refusal, as in "The distance". */
export function parseWholeNumber(text: string, what: string, min: number, max: number): number {
  const trimmed = text.trim();
  const isNumber = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(trimmed);
  const value = isNumber ? Number(trimmed.replace(/[,_]/g, "")) : Number.NaN;
  if (value >= min && value <= max) return value;
  const range = `from ${withCommas(min)} to ${withCommas(max)}`;
  throw new InputError(`${what} must be a whole number ${range}, not ${quoted(text)}.`);
}
