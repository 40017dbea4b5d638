// Rules as people type them, on a command line or in a link.
import { InputError } from "../common/input-error.ts";
import { quoted } from "../common/text.ts";
import { parseWholeNumber } from "../common/whole-number.ts";
import { checkName, checkSteps } from "./checks.ts";
import { checkField, checkFieldSize, firstRepeat, numbered } from "./field.ts";
import { LIMITS } from "./limits.ts";
import { Player, type Steps } from "./player.ts";
import { checkFinish, checkRules, type Rules } from "./rules.ts";

/** One `NAME:MIN-MAX[xCOUNT]`, with its racers' names worked out. */
interface Team {
  name: string;
  steps: Steps;
  racers: string[];
}

/** Rules still in the user's words. */
export interface TypedRules {
  racer?: readonly string[] | undefined;
  distance?: string | undefined;
  finish?: string | undefined;
}

/** Parts `MIN-MAX[xCOUNT]` loosely, so that a bad number can be named as the cause. */
const RANGE = /^(-?[^-]+)-(-?[^-x]+)(?:x(.*))?$/;

/** Reads `Hare:0-12x3`, with any spacing, dash or times sign. */
function parseTeam(text: string): Team {
  const [before = "", after = "", ...more] = text.split(/[:：]/);
  if (more.length > 0) {
    const advice = "give each team by itself, with no colon in its name";
    throw new InputError(`The racer ${quoted(text)} has more than one colon: ${advice}.`);
  }
  const range = after.normalize("NFKC").replace(/[\p{Pd}−]/gu, "-");
  const [, min, max, count] = RANGE.exec(range.replace(/[X×*]/g, "x")) ?? [];
  if (min === undefined || max === undefined) {
    const form = "write NAME:MIN-MAX or NAME:MIN-MAXxCOUNT, as in Hare:0-12x3";
    throw new InputError(`Cannot read the racer ${quoted(text)}: ${form}.`);
  }
  const name = before
    .normalize("NFC")
    .trim()
    .replace(/\p{Zs}+/gu, " ");
  checkName(name);
  const steps = {
    min: parseWholeNumber(min, `The shortest step of ${quoted(name)}`, 0, LIMITS.step),
    max: parseWholeNumber(max, `The longest step of ${quoted(name)}`, 0, LIMITS.step),
  };
  checkSteps(name, steps);
  if (count === undefined) return { name, steps, racers: [name] };
  const size = parseWholeNumber(count, `The count of ${quoted(name)}`, 1, LIMITS.racers);
  return { name, steps, racers: numbered(name, size) };
}

/**
 * Makes a field from teams in walking order, each written `NAME:MIN-MAX[xCOUNT]`. With a count,
 * even `x1`, the racers' names are numbered from 1.
 * @example parseField(["Tortoise:3-4", "Hare:0-8x2"]) // Tortoise, Hare1, Hare2
 * @throws InputError, naming the cause, if they do not make a field.
 */
export function parseField(teams: readonly string[]): Player[] {
  if (!Array.isArray(teams) || !teams.every((team) => typeof team === "string")) {
    throw new InputError('The teams must be an array of text, such as ["Hare:0-12x3"].');
  }
  const parsed = teams.map(parseTeam);
  checkFieldSize(parsed.reduce((size, { racers }) => size + racers.length, 0));
  const repeat = firstRepeat(parsed.map(({ name }) => name));
  if (repeat !== undefined) {
    throw new InputError(`The name ${quoted(repeat)} is repeated: each team needs its own.`);
  }
  const field = parsed.flatMap(({ name, steps, racers }) =>
    racers.map((racer) => new Player(racer, steps, name)),
  );
  checkField(field);
  return field;
}

/** Reads one distance, such as `1000` or `1,000`. */
function parseDistance(text: string): number {
  return parseWholeNumber(text, "The distance", 1, LIMITS.distance);
}

/** Reads the rules, and fills in those left out. @throws InputError */
export function parseRules({ racer, distance, finish }: TypedRules): Rules {
  return checkRules({
    field: racer && parseField(racer),
    distance: distance === undefined ? undefined : parseDistance(distance),
    finish: finish === undefined ? undefined : checkFinish(finish.trim().toLowerCase()),
  });
}

/** Reads distances to compare, such as `100,1000`. @throws InputError */
export function parseDistances(text: string): number[] {
  if (/\d,0\d\d(?!\d)/.test(text)) {
    const advice = "commas part the distances, so write 1000, not 1,000";
    throw new InputError(`Cannot read the distances ${quoted(text)}: ${advice}.`);
  }
  const pieces = text.split(/[\s,]+/).filter((piece) => piece !== "");
  if (pieces.length === 0 || pieces.length > LIMITS.comparisons) {
    const wanted = `from 1 to ${LIMITS.comparisons} distances, as in 100,1000`;
    throw new InputError(`Give ${wanted}, not ${pieces.length}.`);
  }
  return pieces.map(parseDistance);
}

/** Reads how many races to simulate. @throws InputError */
export function parseRaces(text: string): number {
  return parseWholeNumber(text, "The number of races", 1, LIMITS.races);
}
