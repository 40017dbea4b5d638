// The adventure exercise's main module: build the house from the classes, play it, and log the
// count of actions. `parlour adventure` plays the same house, in more words, from worlds/house.yaml.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { AdventureMap, createWorld, Item, Room, startGame } from "parlour-games/adventure";

const fork = new Item("Fork", "One tine is bent.");
const pizzaCutter = new Item("Pizza Cutter", "It has seen a lot of use.");
const trophy = new Item("Old Trophy", "A tin cup, for third place on the harmonica.");
const trapDoor = new Item("Trap Door", "Oak, with a small keyhole.", {}, { fixed: true });

// An item's content is what each of its verbs does.
const book = new Item("Book", "Aunt Ida's notebook.", {
  read: "I have left the key with Walter, in the Holodeck.",
});
const harmonica = new Item("Harmonica", "It was Walter's.", {
  play: "Behind the Library, somebody whistles the rest of the tune.",
});
const picture = new Item("Picture", "Two people on a pier.", {
  inspect: "On the back: Everything I want to keep, I keep here.",
});
// The first outcome that applies is carried out. `with` applies only beside the trap door.
const key = new Item("Key", "Small and iron.", {
  unlock: [
    { with: "Trap Door", win: "The key turns, and you climb down to the garden." },
    { say: "Nothing here fits the key." },
  ],
});

const map = new AdventureMap([
  new Room("Study", "A desk faces the wall.", ["Kitchen", "Library", "Bedroom"]),
  new Room("Kitchen", "The oven is spotless.", ["Study", "Guest Room"], [fork, pizzaCutter]),
  new Room("Guest Room", "An overcoat hangs on the door.", ["Kitchen"], [harmonica]),
  new Room("Library", "Sand lies on the floor.", ["Holodeck", "Trophy Room", "Study"], [book]),
  new Room("Holodeck", "You seem to be on a pier.", ["Library"], [key]),
  new Room("Trophy Room", "Three spotlights shine on one shelf.", ["Bedroom", "Library"], [trophy]),
  new Room("Bedroom", "There is a trap door.", ["Study", "Trophy Room"], [picture, trapDoor]),
]);

const house = createWorld({
  title: "The House",
  intro: 'Find the key, and unlock the trap door in the Bedroom. Type "help" for the commands.',
  start: "Study",
  map,
});

const game = startGame(house);
console.log(game.opening);

const input = createInterface({ input: process.stdin });
for await (const line of input) {
  console.log(game.send(line));
  if (game.status !== "playing") break;
}
input.close();

if (game.status === "won") appendFileSync("gamelog.txt", `${game.count}\n`);
