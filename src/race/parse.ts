// Reads a race from the words that people type, in the terminal, the page's form or a link.
import { InputError } from "../common/input-error.ts";
import { quoted, withCommas } from "../common/text.ts";
import { parseWholeNumber } from "../common/whole-number.ts";
import { checkName, LIMITS } from "./limits.ts";
import { checkDistinct, checkField, checkFieldSize, checkRules } from "./options.ts";
import { Player } from "./players.ts";
import type { Finish, Rules } from "./race.ts";
import { checkSteps, diceSteps, listedSteps, type Steps, total } from "./steps.ts";

/** Rules still in the user's words. */
export interface TypedRules {
  racer?: readonly string[] | undefined;
  distance?: string | undefined;
  finish?: string | undefined;
}

/** One term of a sum of dice: `2d6`, `d%` or a plain number. */
const TERM = /^(?:(\d*) ?d ?(\d+|%)|(\d+))$/i;
/** Takes any text for the two ends, so that a refusal can name the one that is not a number. */
const RANGE = /^(-?[^-]+)-(-?[^-]*)$/;
/** In a list, a number such as `1,000` would be read as two. */
const THOUSANDS = /\d,0\d\d(?!\d)/;

/** Reads a sum such as `2d6`, `d8+d4` or `10-d4`. It gives nothing for any other text. */
function parseDice(text: string, racer: string): Steps | undefined {
  const dice: number[] = [];
  let min = 0;
  for (const term of text.split(/(?=[+-])/)) {
    const [isTerm, count, faces, number] = TERM.exec(term.replace(/^[+-]/, "").trim()) ?? [];
    if (!isTerm) return undefined;
    const isTakenAway = term.startsWith("-");
    if (number !== undefined) {
      const size = parseWholeNumber(number, `The modifier of ${racer}`, 0, LIMITS.step);
      min += isTakenAway ? -size : size;
      continue;
    }
    const rolls = parseWholeNumber(count || "1", `The number of dice of ${racer}`, 1, LIMITS.dice);
    const typedSides = faces === "%" ? "100" : `${faces}`;
    const sides = parseWholeNumber(typedSides, `The number of sides of ${racer}`, 1, LIMITS.step);
    if (dice.push(...Array(rolls).fill(sides)) > LIMITS.dice) {
      throw new InputError(`${racer} has too many dice: the limit is ${LIMITS.dice}.`);
    }
    min += isTakenAway ? -rolls * sides : rolls;
  }
  const max = min + total(dice) - dice.length;
  const cause = `With ${quoted(text)}, ${racer} could step`;
  if (min < 0) throw new InputError(`${cause} ${min}: a step cannot be negative.`);
  if (max > LIMITS.step) {
    throw new InputError(`${cause} ${withCommas(max)}: the limit is ${withCommas(LIMITS.step)}.`);
  }
  return diceSteps(dice, min);
}

/** Reads `0,0,20`, or a fixed step such as `5`. */
function parseList(text: string, racer: string): Steps {
  if (THOUSANDS.test(text)) {
    throw new InputError(`Commas separate the steps of ${racer}, so write 1000, not 1,000.`);
  }
  const pieces = text.replace(/,$/, "").split(",");
  if (pieces.length > LIMITS.listLength) {
    const limit = `the limit is ${LIMITS.listLength}`;
    throw new InputError(`The list of ${racer} has ${withCommas(pieces.length)} steps: ${limit}.`);
  }
  const what = `Each step of ${racer}`;
  return listedSteps(pieces.map((piece) => parseWholeNumber(piece, what, 0, LIMITS.step)));
}

/** Reads a range, dice or a list, with any spacing or kind of dash. Refusals mention `name`. */
function readSteps(typed: string, name: string): Steps {
  const racer = quoted(name);
  const text = typed
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
  const [times] = /[*×✕✖⨯∗·⋅]/.exec(text) ?? [];
  if (times) {
    const cause = `In the steps of ${racer}, "${times}" could mean more racers or longer steps`;
    const advice = "For more racers, give a count, as in Hare:d3x10. For longer steps, list them";
    throw new InputError(`${cause}. ${advice}, as in Hare:10,20,30.`);
  }
  const hasDice = /d ?[\d%]/i.test(text);
  const dice = hasDice && parseDice(text, racer);
  if (dice) return dice;
  // A dash after a digit makes a range, whose ends may have commas of their own: 0-1,000.
  if (/^\d+$|,/.test(text) && !/\d ?-/.test(text) && !hasDice) return parseList(text, racer);
  const [, min, max] = RANGE.exec(text) ?? [];
  if (min === undefined || max === undefined || hasDice) {
    const forms = "a range such as 4-8, dice such as 2d6+1, a list such as 0,0,20, or one number";
    throw new InputError(`Cannot read ${quoted(typed)} as the steps of ${racer}: write ${forms}.`);
  }
  return {
    min: parseWholeNumber(min, `The shortest step of ${racer}`, 0, LIMITS.step),
    max: parseWholeNumber(max, `The longest step of ${racer}`, 0, LIMITS.step),
  };
}

/**
 * Reads steps for a `Player`: a range (`4-8`), dice (`2d6`, `d8+d4`, `3d4-1`), a list of equally
 * likely steps (`0,0,20`), or a fixed step (`5`).
 * @param name The racer that a refusal should name.
 * @throws InputError, naming the cause, if a racer could not walk by them.
 */
export function parseSteps(text: string, name = "Player"): Steps {
  if (typeof text !== "string") throw new InputError('The steps must be text, such as "2d6".');
  return checkSteps(name, readSteps(text, name));
}

/** Splits `Hare:0-12x3` into its parts, with either kind of colon. */
export function splitTeam(text: string): { name: string; steps: string; count?: string } {
  const [name = "", rest, ...more] = text.split(/[:：]/);
  if (more.length > 0) {
    const advice = "give each team by itself, with no colon in its name";
    throw new InputError(`The racer ${quoted(text)} has more than one colon: ${advice}.`);
  }
  if (rest === undefined) {
    const form = "write NAME:STEPS or NAME:STEPSxCOUNT, as in Hare:0-12x3";
    throw new InputError(`Cannot read the racer ${quoted(text)}: ${form}.`);
  }
  // An x after a letter belongs to a word, such as "six".
  const [, steps = "", count] = /^(.*?)(?:(?<![a-z])x(.*))?$/is.exec(rest.normalize("NFKC")) ?? [];
  return { name, steps, count };
}

/** A team's name as its racers bear it, without stray spaces. @throws InputError */
export function parseName(typed: string): string {
  const name = typed
    .normalize("NFC")
    .replace(/\p{Zs}+/gu, " ")
    .trim();
  checkName(name);
  if (/[:：]/.test(name)) throw new InputError(`The name ${quoted(name)} cannot hold a colon.`);
  return name;
}

/** How many racers the team called `name` has. @throws InputError */
export function parseCount(text: string, name: string): number {
  return parseWholeNumber(text, `The count of ${quoted(name)}`, 1, LIMITS.racers);
}

/** The team's name, its steps, and the names of its racers. */
function parseTeam(typed: string) {
  const team = splitTeam(typed);
  const name = parseName(team.name);
  const steps = parseSteps(team.steps, name);
  if (team.count === undefined) return { name, steps, racers: [name] };
  const length = parseCount(team.count, name);
  return { name, steps, racers: Array.from({ length }, (_, at) => `${name}${at + 1}`) };
}

/**
 * Makes a field from teams in walking order, each written `NAME:STEPS[xCOUNT]`, where the steps
 * are as for `parseSteps`. With a count, even `x1`, the racers' names are numbered from 1.
 * @example parseField(["Tortoise:3-4", "Hare:0,0,12x2"]) // Tortoise, Hare1, Hare2
 * @throws InputError, naming the cause, if they do not make a field.
 */
export function parseField(typed: readonly string[]): Player[] {
  if (!Array.isArray(typed) || !typed.every((team) => typeof team === "string")) {
    throw new InputError('The teams must be an array of text, such as ["Hare:0-12x3"].');
  }
  // Dice take time to read, so a field that is plainly too large is refused first.
  checkFieldSize(typed.length);
  const teams = typed.map(parseTeam);
  const names = teams.map(({ name }) => name);
  checkDistinct(names, "team");
  checkFieldSize(teams.flatMap(({ racers }) => racers).length);
  return checkField(
    teams.flatMap(({ name, steps, racers }) =>
      racers.map((racer) => new Player(racer, steps, name)),
    ),
  );
}

/** Reads one distance, such as `1000` or `1,000`. */
export function parseDistance(text: string): number {
  return parseWholeNumber(text, "The distance", 1, LIMITS.distance);
}

/** Reads the rules, and fills in those left out. @throws InputError */
export function parseRules({ racer, distance, finish }: TypedRules): Rules {
  return checkRules({
    field: racer && parseField(racer),
    distance: distance === undefined ? undefined : parseDistance(distance),
    finish: finish?.trim().toLowerCase() as Finish | undefined,
  });
}

/** Reads distances to compare, such as `100,1000`. @throws InputError */
export function parseDistances(text: string): number[] {
  if (THOUSANDS.test(text)) {
    const advice = "commas separate the distances, so write 1000, not 1,000";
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
