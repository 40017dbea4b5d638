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

/** A line that differs. It is off course if the program went on to another menu, or ended. */
export type Difference = Miss & { isOffCourse: boolean; isAfterGuess?: boolean };

const PROMPT = /((?:which *(?:option|colou?r|shape)|enter *a *number)[^\n?:]{0,60}[?:]? *\n?)/i;
const LONGEST_SCREEN = 2000;

/**
 * Splits a dialogue into screens, each the lines up to a prompt, and evens out what the handout
 * leaves open. A blank line stays with its neighbour, so that it counts as spacing.
 */
function readScreens(output: string): string[][] {
  const welcome = [/Welcome to Sleuth!$/m, /welcome\s*to\s*sleuth/i].map((line) =>
    output.search(line),
  );
  const pieces = output.slice(welcome.find((at) => at >= 0) ?? 0).split(PROMPT);
  const screens: string[][] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const text = `${pieces[at]?.slice(0, LONGEST_SCREEN)}${pieces[at + 1]?.replace(/ ?\n$/, " ") ?? ""}`;
    const even = text.replace(/hand was.*/i, (hand) => hand.replace(/, ?/g, ", "));
    screens.push(
      even
        .replace(/\n$/, "")
        .split(/\n(?<=\S\s*)(?=.*\S)/)
        .filter(Boolean),
    );
  }
  return screens;
}

async function ourScreens(hand: Card[], input: string[]): Promise<string[][]> {
  const lines = input.values();
  let output = "";
  // A `Player` would not do, since a faulty program may own up to fewer than three cards.
  const count = (question: Question) => hand.filter((card) => matches(card, question)).length;
  await play(
    { count },
    {
      say(line) {
        output += `${line}\n`;
      },
      async ask(prompt) {
        output += prompt;
        return lines.next().value ?? null;
      },
    },
  );
  return readScreens(output);
}

/** Which menu a screen ends with, however it is spelt. */
function menuOf(screen: string[]): string | undefined {
  const prompt = squash(screen.at(-1)?.match(PROMPT)?.[0] ?? "");
  return /how many/i.test(screen.join())
    ? "question"
    : prompt.match(/option|colo|shape|number/)?.[0];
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
    return { expected, actual, nearly, isOffCourse };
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

  const isRight = (screen: string[] = []) =>
    /(?<!not )ha(?:s|ve) the card|good guess/i.test(screen.join());
  const held = [
    ...new Set(steps.flatMap(({ card }, at) => (card && isRight(theirs[at + 1]) ? card : []))),
  ];

  const differences: Difference[] = [];
  let rightGuesses: string[] = [];
  for (const [at, ours] of (await ourScreens(held, typed)).entries()) {
    let input = steps[at - 1]?.moveSoFar ?? [];
    if (isRight(ours)) input = rightGuesses = [...rightGuesses, ...input];
    const needsHand = held.length > 0 && ours[0]?.startsWith("The player");
    const hasDied = at >= theirs.length - 1 && failure;
    const note = hasDied || (needsHand ? `In that game it held ${held.join(", ")}.` : undefined);
    for (const found of compare(ours, theirs[at] ?? [])) {
      // The counts depend on every move.
      const isCount = found.expected.startsWith("It took");
      differences.push({
        ...found,
        note,
        isAfterGuess: /the card/.test(ours.join()),
        input: isCount ? typed.slice(0, at) : input,
      });
    }
    if (differences.at(-1)?.isOffCourse) break;
  }
  return { differences, held, typed, failure };
}
