// Plays a program's Sleuth, reads its hand from what it says, and sets our dialogue beside its own.
import { seededRandom } from "../common/random.ts";
import { type Card, DECK, HAND_SIZE, PROPERTIES, VALUES } from "../sleuth/card.ts";
import { play } from "../sleuth/game.ts";
import { QUESTION_KINDS } from "../sleuth/messages.ts";
import { Player } from "../sleuth/player.ts";
import type { Program } from "./check.ts";

/** The lines that are typed for one move, and its card if it is a guess. */
export interface Move {
  input: string[];
  card?: Card;
}

const CHOICES = ["1", "2", "3", "4"];

/** All 60 questions. */
export const QUESTIONS: Move[] = QUESTION_KINDS.flatMap((kind, at) =>
  CHOICES.flatMap((first) =>
    kind.length === 1 ? [[first]] : CHOICES.map((other) => [first, other]),
  ).map((values) => ({ input: ["1", `${at + 1}`, ...values] })),
);

/** A guess at each card, so any game that has them all comes to an end. */
export const GUESSES: Move[] = DECK.map((card) => {
  const places = PROPERTIES.map((property) =>
    VALUES[property].map(String).indexOf(`${card[property]}`),
  );
  return { input: ["2", ...places.map((place) => `${place + 1}`)], card };
});

export function shuffled(moves: Move[], seed: number): Move[] {
  const random = seededRandom(`${seed}`);
  const keyed = moves.map((move) => ({ move, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ move }) => move);
}

/** What is printed between one line of input and the next. */
export interface Screen {
  /** The lines before the menu, such as the answer to a question. */
  reply: string[];
  /** The menu's lines, if any, and last its prompt. */
  menu: string[];
  /** Which menu that is, however it is spelt. `option` is a prompt that two menus share. */
  asks: "move" | "question" | "option" | "colour" | "shape" | "number" | "nothing";
}

const PROMPT = /((?:which *(?:option|colou?r|shape)|enter *a *number)[^\n?:]{0,60}[?:]? *\n?)/i;
const REPLY = /player|guess!|knew|welcome|again/i;

/** A menu starts at its heading, which may be misspelt, or else at its first option. */
const startsMenu = (line: string, next = "") =>
  /would you like|options are|^\W*\d\W/i.test(line) || (next.startsWith("1") && !REPLY.test(line));

function askedBy(prompt: string, menu: string): Screen["asks"] {
  if (!prompt) return "nothing";
  if (/colou?r/i.test(prompt)) return "colour";
  if (/shape/i.test(prompt)) return "shape";
  if (!/option/i.test(prompt)) return "number";
  if (/how many/i.test(menu)) return "question";
  return menu ? "move" : "option";
}

/** Splits a dialogue at its prompts, and evens out what the handout leaves open. */
export function readScreens(output: string): Screen[] {
  const welcome = [/Welcome to Sleuth!$/m, /welcome\s*to\s*sleuth/i].map((line) =>
    output.search(line),
  );
  const pieces = output.slice(welcome.find((at) => at >= 0) ?? 0).split(PROMPT);
  const screens: Screen[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const text = pieces[at] ?? "";
    const lines = text ? text.replace(/\n$/, "").split("\n") : [];
    const prompt = pieces[at + 1]?.replace(/ ?\n$/, " ") ?? "";
    const menuAt = lines.findIndex((line, row) => startsMenu(line, lines[row + 1]));
    const menu = menuAt < 0 ? [] : lines.splice(menuAt);
    screens.push({
      reply: lines.map((line) => (/hand was/i.test(line) ? line.replace(/, ?/g, ", ") : line)),
      menu: prompt ? [...menu, prompt] : menu,
      asks: askedBy(prompt, menu.join("")),
    });
  }
  return screens;
}

/** The two screens that follow one line of input. */
export interface Step {
  expected: Screen;
  actual: Screen;
  /** The move that the line is part of. The opening screen has none. */
  move?: Move | undefined;
  /** The shortest input that leads here with this hand: the right guesses, then this move so far. */
  input: string[];
  /** All that was really typed. */
  typed: () => string[];
}

export interface Game {
  steps: Step[];
  /** The cards that the program said it had. */
  held: Card[];
  failure: string | undefined;
}

const NO_SCREEN: Screen = { reply: [], menu: [], asks: "nothing" };

async function ourScreens(hand: Card[], input: string[]): Promise<Screen[]> {
  let output = "";
  let next = 0;
  await play(new Player(hand), {
    say(line) {
      output += `${line}\n`;
    },
    async ask(prompt) {
      output += prompt;
      return input[next++] ?? null;
    },
  });
  return readScreens(output);
}

/** The steps stop where the program goes to a different menu from ours, as the rest means nothing. */
export async function playGame(program: Program, moves: Move[]): Promise<Game> {
  const lines = moves.flatMap((move) =>
    move.input.map((line, at) => ({ line, move, sofar: move.input.slice(0, at + 1) })),
  );
  const input = lines.map(({ line }) => line);
  const { output, failure } = await program.run(input);
  const theirs = readScreens(output);

  const isRight = (at: number) =>
    /(?<!not )ha(?:s|ve) the card|good guess/i.test(theirs[at + 1]?.reply.join() ?? "");
  const held = [
    ...new Set(lines.flatMap(({ move }, at) => (move.card && isRight(at) ? move.card : []))),
  ];
  // If it owned up to too few cards, suppose that the others were to be guessed last.
  const unguessed = moves.flatMap(({ card }) => card ?? []).reverse();
  const hand = [...new Set([...held, ...unguessed])].slice(0, HAND_SIZE);

  const steps: Step[] = [];
  let rightGuesses: string[] = [];
  for (const [at, expected] of (await ourScreens(hand, input)).entries()) {
    const { move, sofar = [] } = lines[at - 1] ?? {};
    const actual = theirs[at] ?? NO_SCREEN;
    const isFinding = expected.reply[0]?.includes("has the card");
    const shortest = isFinding ? [...rightGuesses, ...sofar] : sofar;
    if (isFinding) rightGuesses = shortest;
    steps.push({ expected, actual, move, input: shortest, typed: () => input.slice(0, at) });
    if (!asksAlike(expected, actual)) break;
  }
  return { steps, held, failure };
}

export function asksAlike(expected: Screen, actual: Screen): boolean {
  const isOption = expected.asks === "move" || expected.asks === "question";
  return actual.asks === expected.asks || (actual.asks === "option" && isOption);
}
