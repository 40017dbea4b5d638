// The dialogue in which a person finds the hidden cards. Run it with: npx tsx game.ts
import { createInterface } from "node:readline";
import { Card, COLOURS, deal, HAND_SIZE, NUMBERS, Player, type Question, SHAPES } from "./cards.ts";

/** The properties that each kind of question names, in the order of the menu. */
const QUESTION_KINDS: (keyof Question)[][] = [
  ["colour"],
  ["shape"],
  ["number"],
  ["colour", "number"],
  ["shape", "number"],
  ["colour", "shape"],
];

// The iterator keeps lines until they are asked for. `question()` would lose piped ones.
const terminal = createInterface({ input: process.stdin });
const lines = terminal[Symbol.asyncIterator]();

/** Prints the prompt and reads a line. The program ends if the input does. */
async function ask(prompt: string): Promise<string> {
  process.stdout.write(prompt);
  const line = await lines.next();
  if (line.done) process.exit();
  return line.value.trim();
}

/** Shows the menu until the reply is the number of a choice. All five menus share this loop. */
async function choose<T>(menu: string[], prompt: string, choices: readonly T[]): Promise<T> {
  while (true) {
    for (const line of menu) console.log(line);
    const reply = await ask(prompt);
    // Comparing text leaves nothing to convert, so "0", "1.5" and "red" need no special care.
    const choice = choices.find((_, index) => reply === String(index + 1));
    if (choice !== undefined) return choice;
    console.log("That is not an option, try again.");
  }
}

function numbered(labels: readonly string[]): string[] {
  return labels.map((label, index) => `${index + 1}. ${label}`);
}

function chooseMove(): Promise<"ask" | "guess"> {
  const menu = ["Would you like to:", ...numbered(["Ask a question.", "Guess a card."])];
  return choose(menu, "Which option would you like? ", ["ask", "guess"]);
}

function chooseKind(): Promise<(keyof Question)[]> {
  const labels = QUESTION_KINDS.map(
    (kind) => `How many cards with a certain ${kind.join(" and ")}?`,
  );
  const menu = ["Which question would you like to ask?", ...numbered(labels)];
  return choose(menu, "Which option would you like? ", QUESTION_KINDS);
}

/** `T` is whatever `values` holds, so choosing from `COLOURS` gives a `Colour`. */
function chooseValue<T extends string>(property: string, values: readonly T[]): Promise<T> {
  const menu = [`The ${property} options are:`, ...numbered(values)];
  return choose(menu, `Which ${property} do you want? `, values);
}

function chooseNumber(): Promise<number> {
  return choose([], "Enter a number from 1-4 (inclusive): ", NUMBERS);
}

async function askQuestion(player: Player): Promise<void> {
  const kind = await chooseKind();
  const question: Question = {};
  if (kind.includes("colour")) question.colour = await chooseValue("colour", COLOURS);
  if (kind.includes("shape")) question.shape = await chooseValue("shape", SHAPES);
  if (kind.includes("number")) question.number = await chooseNumber();

  const properties = kind.map((property) => `${property} ${question[property]}`);
  console.log(`The player has ${player.count(question)} cards with ${properties.join(" and ")}.`);
}

/** Plays one game, until all of the player's cards have been guessed. */
async function play(player: Player): Promise<void> {
  const found: Card[] = [];
  let questions = 0;
  let wrongGuesses = 0;

  console.log("Welcome to Sleuth!");
  while (found.length < HAND_SIZE) {
    if ((await chooseMove()) === "ask") {
      await askQuestion(player);
      questions += 1;
      continue;
    }

    const colour = await chooseValue("colour", COLOURS);
    const shape = await chooseValue("shape", SHAPES);
    const guess = new Card(colour, shape, await chooseNumber());
    if (!player.has(guess)) {
      console.log(`The player does not have the card ${guess}.`);
      wrongGuesses += 1;
      continue;
    }

    console.log(`The player has the card ${guess}.`);
    if (found.some((card) => card.equals(guess))) {
      console.log("But you already knew that.");
    } else {
      console.log("Good guess!");
      found.push(guess);
    }
  }

  console.log("Congratulations!");
  console.log(`It took you ${questions} questions and ${wrongGuesses} incorrect guesses.`);
  console.log(`The player's hand was: ${found.join(", ")}`);
}

play(new Player(deal())).finally(() => terminal.close());
