// Hands, moves and clues as people type them: `1 red hexagon, …`, `red` and `red=1, …`.
import { InputError, tryReading } from "../common/input-error.ts";
import { didYouMean } from "../common/spelling.ts";
import { listed, quoted } from "../common/text.ts";
import { type Card, PROPERTIES, type Property, toCard, VALUES } from "./card.ts";
import { Player } from "./player.ts";
import {
  type Clue,
  checkClue,
  type Move,
  moveAbout,
  type Question,
  subjectOf,
} from "./question.ts";

const NUMBER_WORDS = ["one", "two", "three", "four"];

/** Words that people copy from the game's sentences, and that add nothing. */
const FILLERS = new Set(["colour", "color", "shape", "number", "card", "and", "with", "the"]);

const ANSWER_WORDS = new Map([
  ...["zero", "one", "two", "three"].map((word, count) => [word, count] as const),
  ["none", 0],
]);

const GUESS_WORDS = new Map([
  ["yes", 1],
  ["right", 1],
  ["no", 0],
  ["wrong", 0],
  ["true", 1],
  ["false", 0],
]);

const nameOf = (value: string | number) => String(value).toLowerCase();

type Meaning = readonly [Property, string | number];

const MEANINGS = new Map<string, Meaning>([
  ...PROPERTIES.flatMap((property) =>
    VALUES[property].map((value) => [nameOf(value), [property, value]] as const),
  ),
  ...NUMBER_WORDS.map((word, at) => [word, ["number", at + 1]] as const),
  ["rhombi", ["shape", "RHOMBUS"]],
]);

/** `word` as it is, and as it would be without a plural's ending. */
const singulars = (word: string) => [word, word.replace(/s$/, ""), word.replace(/es$/, "")];

function refuseWord(word: string, whole: string): never {
  const where = quoted(word) + (word === whole.toLowerCase() ? "" : ` in ${quoted(whole)}`);
  if (/^\d+$/.test(word)) throw new InputError(`Numbers run from 1 to 4, so not ${where}.`);
  const [colours, shapes] = [VALUES.colour.map(nameOf), VALUES.shape.map(nameOf)];
  const help =
    didYouMean(word, [...colours, ...shapes]) ||
    ` The colours are ${listed(colours)}; the shapes are ${listed(shapes)}.`;
  throw new InputError(`Unknown colour or shape ${where}.${help}`);
}

/** The property and value that each word of `text` names. `whole` is quoted in refusals. */
function meaningsIn(text: string, whole: string): Meaning[] {
  const spaced = text.toLowerCase().replace(/(?<=\w)-(?=\w)|[_+&/]/g, " ");
  return (spaced.match(/\d+s?\b|\d+|[^\s\d,()]+/g) ?? []).flatMap((word) => {
    const forms = singulars(word);
    if (forms.some((form) => FILLERS.has(form))) return [];
    return [forms.map((form) => MEANINGS.get(form)).find(Boolean) ?? refuseWord(word, whole)];
  });
}

/** Up to one colour, shape and number, in any order. */
function subjectFrom(
  meanings: readonly Meaning[],
  whole: string,
  advice = "Is a comma missing?",
): Question {
  return meanings.reduce<Question>((subject, [property, value]) => {
    if (!(property in subject)) return Object.assign(subject, { [property]: value });
    throw new InputError(`${quoted(whole)} names two ${property}s. ${advice}`);
  }, {});
}

/** Splits a list at commas, semicolons and line ends, but not inside `(1, RED, HEXAGON)`. */
function items(text: string): string[] {
  if (typeof text !== "string") throw new InputError("Hands and clues are read from text.");
  // Quotation marks get here when they are pasted curly, or the shell does not know them.
  return text
    .normalize("NFKC")
    .replace(/["'‘’“”]/g, "")
    .replace(/\([^()]*\)/g, (card) => card.replaceAll(",", " "))
    .split(/[,;\n]/)
    .map((item) => item.replace(/\s+/g, " ").trim().replace(/\.$/, ""))
    .filter((item) => item !== "");
}

function cardFrom(meanings: readonly Meaning[], text: string): Card {
  const subject = subjectFrom(meanings, text);
  const move = moveAbout(subject);
  if ("guess" in move) return toCard(move.guess);
  const missing = PROPERTIES.filter((property) => !(property in subject));
  throw new InputError(
    `The card ${quoted(text)} has no ${listed(missing, "or")}. Write it like "1 red hexagon".`,
  );
}

/** A card is three words, so cards need nothing between them. */
function parseCards(text: string): Card[] {
  const meanings = meaningsIn(text, text);
  const size = PROPERTIES.length;
  return Array.from({ length: Math.ceil(meanings.length / size) }, (_, at) =>
    cardFrom(meanings.slice(at * size, (at + 1) * size), text),
  );
}

/**
 * Reads a hand such as `1 red hexagon, 2 red hexagon, 3 blue circle`.
 * @throws InputError unless it is three different cards.
 */
export function parseHand(text: string): Card[] {
  const hand = items(text).flatMap(parseCards);
  new Player(hand);
  return hand;
}

/** Words that make a sentence of a move: "how many cards are red", "guess 2 red hexagon". */
const MOVE_FILLERS = /\b(ask|guess|how|many|are|is|it|there|have|has|show|of|them|an?)\b/g;

/**
 * Reads one move. `red`, `2` and `blue circle` are questions, and `2 red hexagon` is a guess.
 * @throws InputError saying why the text is not a move.
 */
export function parseMove(text: string): Move {
  const line = items(text).join(" ");
  if (/(?<!number|ask|guess)[=:] ?\d/i.test(line)) {
    throw new InputError('Leave out the count, which the dealer gives: "red", not "red=1".');
  }
  const words = line
    .toLowerCase()
    .replace(MOVE_FILLERS, " ")
    .replace(/(?<=number)=|[?!:#]/g, " ");
  const meanings = meaningsIn(words, line);
  const subject = subjectFrom(meanings, line, "A move names at most one of each.");
  if (meanings.length === 0) {
    throw new InputError('Name a colour, a shape or a number, as in "blue circle".');
  }
  // Reading half a guess as a question would cost a point that the player did not mean to spend.
  if (/^guess\b/i.test(line)) cardFrom(meanings, line.replace(/^guess\W*/i, ""));
  return moveAbout(subject);
}

function parseAnswer(word: string, isGuess: boolean): number {
  if (/^\d+$/.test(word)) return Number(word);
  return ANSWER_WORDS.get(word) ?? (isGuess ? GUESS_WORDS.get(word) : undefined) ?? Number.NaN;
}

function parseClue(text: string): Clue {
  const refuse = (cause: string) => new InputError(`Cannot use the clue ${quoted(text)}. ${cause}`);
  const [about = "", count, ...more] = text.split(/==?|:/);
  if (count === undefined) throw refuse('It needs "=" and a count, as in "blue circle=0".');
  if (more.length > 0) throw refuse("It has more than one count. Is a comma missing?");
  const subject = subjectFrom(meaningsIn(about, text), text);
  if (Object.keys(subject).length === 0) throw refuse("It names no colour, shape or number.");
  const move = moveAbout(subject);
  const clue = { ...move, answer: parseAnswer(count.trim().toLowerCase(), "guess" in move) };
  const { refusal } = tryReading(() => checkClue(clue));
  if (refusal) throw refuse(refusal);
  return clue;
}

/**
 * Reads clues such as `red=1, blue circle=0, 2 red hexagon=0`. Three properties make a guess.
 * @throws InputError naming the first clue that cannot be read.
 */
export function parseClues(text: string): Clue[] {
  // A count is one word, so a clue's end is plain even where its comma is left out.
  return items(text)
    .flatMap((item) => item.replace(/([=:] ?\w+)(?: cards?\b)?\.?(?: |$)/gi, "$1,").split(","))
    .filter((item) => item !== "")
    .map(parseClue);
}

/** `2 red hexagon`, or as much of that as `subject` names. */
export function formatSubject({ number, colour, shape }: Question): string {
  return [number, colour, shape].filter(Boolean).join(" ").toLowerCase();
}

/** As `formatSubject`, but a number by itself is `number 2`, or it would be taken for an answer. */
export function labelSubject(subject: Question): string {
  return formatSubject(subject).replace(/^\d$/, "number $&");
}

/** The text that `parseClues` reads back as `clue`. */
export function formatClue(clue: Clue): string {
  return `${formatSubject(subjectOf(clue))}=${clue.answer}`;
}

/** The count for a question, and "yes" or "no" for a guess. */
export function shortAnswer(clue: Clue): string {
  if ("ask" in clue) return String(clue.answer);
  return clue.answer === 1 ? "yes" : "no";
}
