// Makes the house, and plays the game in it. Run it with: npx tsx main.ts
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { AdventureMap } from "./adventure-map.ts";
import { Inventory } from "./inventory.ts";
import { type Action, Item } from "./item.ts";
import { Room } from "./room.ts";
import { RoomNotFoundError } from "./room-not-found-error.ts";

const HELP = "Commands: exit, look around, pickup, inventory, read, play, inspect, unlock, quit.";

function makeHouse(): AdventureMap {
  const fork = new Item("Fork", "One tine is bent.");
  const cutter = new Item("Pizza Cutter", "It has seen a lot of use.");
  const trophy = new Item("Old Trophy", "Third place, for the harmonica.");
  const book = new Item("Book", "Ida's diary.", "read", "Walter has my key, in the Holodeck.");
  const harmonica = new Item("Harmonica", "Walter's.", "play", "Far off, somebody whistles too.");
  const picture = new Item("Picture", "A pier.", "inspect", "On the back: Where I met Walter.");
  const key = new Item("Key", "Small and iron.", "unlock", "The key turns. The trap door lifts.");

  return new AdventureMap([
    new Room("Study", "Aunt Ida's desk faces the wall.", ["Kitchen", "Library", "Bedroom"]),
    new Room("Kitchen", "The oven is spotless.", ["Study", "Guest Room"], [fork, cutter]),
    new Room("Guest Room", "An overcoat hangs on the door.", ["Kitchen"], [harmonica]),
    new Room("Library", "Sand lies on the floor.", ["Holodeck", "Trophy Room", "Study"], [book]),
    new Room("Holodeck", "You seem to be at the end of a pier.", ["Library"], [key]),
    new Room("Trophy Room", "Spotlights shine on one shelf.", ["Bedroom", "Library"], [trophy]),
    new Room("Bedroom", "There is a trap door in the floor.", ["Study", "Trophy Room"], [picture]),
  ]);
}

const house = makeHouse();
const inventory = new Inventory();
let here = house.getRoom("Study");
let hasWon = false;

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

async function leaveRoom(): Promise<void> {
  const name = await ask("Where to? ");
  try {
    here = house.getNeighbour(here, name);
    console.log(here.toString());
  } catch (error) {
    // Catch only the error that was expected. Any other is a bug, and should be seen.
    if (!(error instanceof RoomNotFoundError)) throw error;
    console.log(error.message);
  }
}

function pickUp(): void {
  const item = here.takeItem();
  if (item === undefined) {
    console.log("There are not items to pick up.");
    return;
  }
  inventory.add(item);
  console.log(`You pick up the ${item.name}.`);
}

function use(action: Action): void {
  const item = inventory.itemFor(action);
  if (item === undefined) {
    console.log(`I don't have anything to ${action}.`);
  } else if (action === "unlock" && here.name !== "Bedroom") {
    console.log("Nothing here fits the key.");
  } else {
    console.log(item.content);
    hasWon = action === "unlock";
  }
}

/** Carries out a command. Returns true if it was an action, whether or not it worked. */
async function perform(command: string): Promise<boolean> {
  switch (command) {
    case "exit":
      await leaveRoom();
      return true;
    case "look around":
      console.log(here.description);
      console.log(here.describeItems());
      return true;
    case "pickup":
      pickUp();
      return true;
    case "inventory":
      console.log(inventory.toString());
      return true;
    case "read":
    case "play":
    case "inspect":
    case "unlock":
      use(command);
      return true;
    default:
      console.log(HELP);
      return false;
  }
}

async function main(): Promise<void> {
  console.log("You are shut in. Find the key, and unlock the trap door in the Bedroom.");
  console.log(HELP);
  console.log(here.toString());

  let actions = 0;
  while (!hasWon) {
    const command = (await ask("> ")).toLowerCase();
    if (command === "quit") return;
    if (await perform(command)) actions += 1;
  }
  console.log(`You won in ${actions} actions!`);
  appendFileSync("gamelog.txt", `${actions}\n`);
}

main().finally(() => terminal.close());
