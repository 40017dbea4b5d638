// Plays a program's Sleuth, reads its hand from what it says, and compares its dialogue with ours.
import type { Card } from "../sleuth/card.ts";
import { play } from "../sleuth/game.ts";
import { matches, type Question } from "../sleuth/question.ts";
import { type Miss, NOTHING, type Program, squash } from "./check.ts";

/** The lines that are typed for one move, and its card if it is a guess. */
export interface Move {
  input: string[];
  card?: Card;
}

/** A line of our `screen` that differs. Off course, the program went to another menu, or ended. */
export type Difference = Miss & { screen: string[]; isOffCourse: boolean };

const PROMPT = /((?:which *(?:option|colou?r|shape)|enter *a *number)[^\n?:]{0,60}[?:]? *\n?)/i;
const RIGHT_GUESS = /(?<!not )ha(?:s|ve) the card|good guess/i;
/** A blank line stays with its neighbour, so that it counts as spacing. */
const LINE_BREAK = /\n(?<=\S\s*)(?=.*\S)/;
const LONGEST_SCREEN = 2000;

/** Splits a dialogue after each prompt, and evens out what the handout leaves open. */
function readScreens(output: string): string[][] {
  const welcome = output.search(/Welcome to Sleuth!$/m);
  const start = welcome >= 0 ? welcome : output.search(/welcome\s*to\s*sleuth/i);
  const pieces = output.slice(Math.max(start, 0)).split(PROMPT);
  const screens: string[][] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const [text = "", prompt = ""] = pieces.slice(at, at + 2);
    const screen = text.slice(0, LONGEST_SCREEN) + prompt.replace(/ ?\n$/, " ");
    const even = screen.replace(/hand was.*/i, (hand) => hand.replace(/, ?/g, ", "));
    screens.push(even.replace(/\n$/, "").split(LINE_BREAK).filter(Boolean));
  }
  return screens;
}

async function ourScreens(hand: Card[], input: string[]): Promise<string[][]> {
  const lines = input.values();
  let output = "";
  // A `Player` would not do, since a faulty program may own up to fewer than three cards.
  const count = (question: Question) => hand.filter((card) => matches(card, question)).length;
  async function ask(prompt: string) {
    output += prompt;
    return lines.next().value ?? null;
  }
  await play({ count }, { ask, say: (line) => (output += `${line}\n`) });
  return readScreens(output);
}

/** Which menu a screen ends with, however it is spelt. */
function menuOf(screen: string[]): string | undefined {
  if (/how many/i.test(screen.join())) return "question";
  const prompt = screen.at(-1)?.match(PROMPT)?.[0].toLowerCase();
  return prompt?.match(/option|colo|shape|number/)?.[0];
}

function compare(screen: string[], theirs: string[]): Difference[] {
  const isRefusal = screen[0]?.includes("not an option");
  // After a refusal, a program may repeat only the prompt.
  const isBrief = isRefusal && !theirs.some((line) => /^\W*\d/.test(line));
  const ours = isBrief ? [...screen.slice(0, 1), ...screen.slice(-1)] : screen;
  const isSilent = isRefusal && screen.indexOf(theirs[0] ?? "") > 0;
  const isOffCourse = isSilent || menuOf(ours) !== menuOf(theirs);
  const isSpacing = squash(ours.join("")) === squash(theirs.join(""));
  const pair = (expected = NOTHING, actual = NOTHING): Difference => {
    const nearly = !isOffCourse && (isSpacing || squash(expected) === squash(actual));
    return { expected, actual, nearly, screen, isOffCourse };
  };

  const missing = ours.filter((line) => !theirs.includes(line));
  const added = theirs.filter((line) => !ours.includes(line));
  if (missing.length > 0) return missing.map((line, at) => pair(line, added[at]));
  const stray = theirs.findIndex((line, at) => line !== ours[at]);
  return stray < 0 ? [] : [pair(ours[stray], theirs[stray])];
}

export async function playGame(program: Program, moves: Move[]) {
  const steps = moves.flatMap(({ input, card }) =>
    input.map((_, at) => ({ card, moveSoFar: input.slice(0, at + 1) })),
  );
  const typed = moves.flatMap(({ input }) => input);
  const { output, failure } = await program.run(typed);
  const theirs = readScreens(output);

  const found = steps.filter((_, at) => RIGHT_GUESS.test(theirs[at + 1]?.join() ?? ""));
  const held = [...new Set(found.flatMap(({ card }) => card ?? []))];

  const differences: Difference[] = [];
  let rightGuesses: string[] = [];
  for (const [at, ours] of (await ourScreens(held, typed)).entries()) {
    let input = steps[at - 1]?.moveSoFar ?? [];
    // With this hand, the shortest input is this move, after the earlier right guesses if it is one.
    if (RIGHT_GUESS.test(ours.join())) input = rightGuesses = [...rightGuesses, ...input];
    const needsHand = held.length > 0 && ours[0]?.startsWith("The player");
    const hasDied = at >= theirs.length - 1 && failure;
    const note = hasDied || (needsHand ? `In that game it held ${held.join(", ")}.` : undefined);
    for (const difference of compare(ours, theirs[at] ?? [])) {
      // The counts depend on every move.
      const isCount = difference.expected.startsWith("It took");
      differences.push({ ...difference, note, input: isCount ? typed.slice(0, at) : input });
    }
    if (differences.at(-1)?.isOffCourse) break;
  }
  return { differences, held, typed, failure };
}
