// `parlour sleuth --quick`: one typed line a move, with the answers so far kept in view.
import type { Dialogue } from "../../common/dialogue.ts";
import { InputError, tryReading } from "../../common/input-error.ts";
import { didYouMean } from "../../common/spelling.ts";
import { foldName, quoted } from "../../common/text.ts";
import { VALUES } from "../../sleuth/card.ts";
import { describeEvent, describeWin } from "../../sleuth/messages.ts";
import { labelSubject, parseMove, shortAnswer } from "../../sleuth/notation.ts";
import { type Clue, type Move, subjectOf } from "../../sleuth/question.ts";
import { type Dealer, type GameState, startGame, step } from "../../sleuth/state.ts";
import { paint, print } from "../output.ts";
import { printWrapped, wrapCommands } from "../wrap.ts";
import type { Coach } from "./coach.ts";

const HELP = `Find the three hidden cards.
Each has a colour, a shape and a number:
  red  blue  green  yellow
  hexagon  circle  diamond  rhombus
  1  2  3  4
Type one or two to ask how many match:
  red      2      blue circle
Type all three to guess a card:
  2 red hexagon
A question or a wrong guess scores 1,
and lower is better. These are free:
  help  hint  notebook  quit`;

const COMMANDS = ["help", "hint", "notebook", "quit"];
const ALIASES = new Map([
  ["?", "help"],
  ["rules", "help"],
  ["hints", "hint"],
  ["notes", "notebook"],
  ["q", "quit"],
  ["exit", "quit"],
]);
const WORDS = [...VALUES.colour, ...VALUES.shape, ...COMMANDS].map((word) => word.toLowerCase());

/** The lines that Tab may turn `line` into. */
export function completeWord(line: string): string[] {
  const start = line.lastIndexOf(" ") + 1;
  const typed = line.slice(start).toLowerCase();
  return WORDS.filter((word) => word.startsWith(typed))
    .filter((word) => start === 0 || !COMMANDS.includes(word))
    .map((word) => `${line}${word.slice(typed.length)} `);
}

/** One of the commands, or a move. @throws InputError saying why `line` is neither. */
function parseLine(line: string): string | Move {
  const word = foldName(line).replace(/(?<=\w)[.!?]+$/, "");
  const command = ALIASES.get(word) ?? word;
  if (COMMANDS.includes(command)) return command;
  const suggestion = didYouMean(word, COMMANDS);
  if (suggestion) throw new InputError(`${quoted(word)} is not a move.${suggestion}`);
  return parseMove(line);
}

/** `red=1`, `2 red hexagon=no`. It is also what `parlour sleuth hint --after` reads. */
function formatAnswer(clue: Clue): string {
  return `${labelSubject(subjectOf(clue))}=${shortAnswer(clue)}`;
}

/** Gives the finished game, or null if the player leaves first. */
export async function playQuickly(
  dealer: Dealer,
  { ask }: Dialogue,
  coach: Coach,
): Promise<GameState | null> {
  const answers = new Set<string>();
  let state = startGame();
  print(`${paint("bold", "Welcome to Sleuth!")}\n${HELP}`);
  while (!state.isOver) {
    const lines = wrapCommands([...answers], 2, ", ");
    if (lines.length > 0) print(paint("cyan", `  ${lines.join(",\n  ")}`));
    const line = await ask(`Score ${state.score}> `);
    if (line === null) return null;
    if (line.trim() === "") continue;
    const { value: request, refusal } = tryReading(() => parseLine(line));
    if (refusal) printWrapped(refusal);
    if (request === "quit") return null;
    if (request === "help") print(HELP);
    else if (request === "hint") coach.showHint(state, true);
    else if (request === "notebook") coach.showNotebook(state);
    else if (typeof request === "object") {
      const next = step(dealer, state, request);
      for (const sentence of describeEvent(next.event)) printWrapped(sentence);
      answers.add(formatAnswer(next.event));
      state = next.state;
    }
  }
  for (const sentence of describeWin(state)) printWrapped(sentence);
  return state;
}
