// The dialogue: read a move from the menus, step, and print.
import type { Dialogue } from "../common/dialogue.ts";
import { InputError } from "../common/input-error.ts";
import { PROPERTIES, type Property, VALUES } from "./card.ts";
import { describeEvent, describeWin, QUESTION_KINDS } from "./messages.ts";
import { type Move, moveAbout, type Question } from "./question.ts";
import { type Dealer, type GameState, startGame, step } from "./state.ts";

/** A further line in the top menu, which looks at the game and makes no move. */
export interface Aid {
  label: string;
  use(state: GameState): void;
}

interface Menu<T> {
  lines: string[];
  prompt: string;
  choices: readonly T[];
}

const WHICH_OPTION = "Which option would you like? ";

const numbered = (labels: readonly unknown[]) => labels.map((label, at) => `${at + 1}. ${label}`);

const QUESTION_MENU: Menu<readonly Property[]> = {
  lines: [
    "Which question would you like to ask?",
    ...numbered(
      QUESTION_KINDS.map((kind) => `How many cards with a certain ${kind.join(" and ")}?`),
    ),
  ],
  prompt: WHICH_OPTION,
  choices: QUESTION_KINDS,
};

function topMenu(aids: readonly Aid[]): Menu<"ask" | "guess" | Aid> {
  const labels = ["Ask a question.", "Guess a card.", ...aids.map((aid) => aid.label)];
  const lines = ["Would you like to:", ...numbered(labels)];
  return { lines, prompt: WHICH_OPTION, choices: ["ask", "guess", ...aids] };
}

function picker(property: Property): Menu<string | number> {
  const choices = VALUES[property];
  if (property === "number") {
    return { lines: [], prompt: "Enter a number from 1-4 (inclusive): ", choices };
  }
  const lines = [`The ${property} options are:`, ...numbered(choices)];
  return { lines, prompt: `Which ${property} do you want? `, choices };
}

/** Shows the menu until the reply is one of its numbers. Null means that input has ended. */
async function choose<T>(dialogue: Dialogue, menu: Menu<T>): Promise<T | null> {
  for (;;) {
    for (const line of menu.lines) dialogue.say(line);
    const reply = (await dialogue.ask(menu.prompt))?.trim();
    if (reply === undefined) return null;
    const choice = menu.choices.find((_, at) => reply === `${at + 1}`);
    if (choice !== undefined) return choice;
    dialogue.say("That is not an option, try again.");
  }
}

async function readMove(dialogue: Dialogue, kind: "ask" | "guess"): Promise<Move | null> {
  const properties = kind === "ask" ? await choose(dialogue, QUESTION_MENU) : PROPERTIES;
  if (properties === null) return null;
  let subject: Question = {};
  for (const property of properties) {
    const value = await choose(dialogue, picker(property));
    if (value === null) return null;
    subject = { ...subject, [property]: value };
  }
  return moveAbout(subject);
}

/** Plays with `aids` in the top menu. Gives the finished game, or null if input ends first. */
export async function playWithAids(
  dealer: Dealer,
  dialogue: Dialogue,
  aids: readonly Aid[],
): Promise<GameState | null> {
  const menu = topMenu(aids);
  let state = startGame();
  dialogue.say("Welcome to Sleuth!");
  while (!state.isOver) {
    const choice = await choose(dialogue, menu);
    if (choice === null) return null;
    if (typeof choice === "object") {
      choice.use(state);
      continue;
    }
    const move = await readMove(dialogue, choice);
    if (move === null) return null;
    const next = step(dealer, state, move);
    for (const line of describeEvent(next.event)) dialogue.say(line);
    state = next.state;
  }
  for (const line of describeWin(state)) dialogue.say(line);
  return state;
}

/** Runs the whole dialogue, until `dealer`'s three cards are found or input ends. */
export async function play(dealer: Dealer, dialogue: Dialogue): Promise<void> {
  if (typeof dealer?.count !== "function") {
    throw new InputError("play needs a Player or a HardDealer, such as new Player(cards).");
  }
  if (typeof dialogue?.ask !== "function") {
    throw new InputError("play needs a dialogue, { say, ask }, to read and write through.");
  }
  await playWithAids(dealer, dialogue, []);
}
