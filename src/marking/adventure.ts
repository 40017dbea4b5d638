// The checks of the adventure. Most give some commands, and what the reply to the last must hold.
import {
  accepts,
  leavesGame,
  logs,
  mentions,
  play,
  reply,
  says,
  shrinking,
} from "./adventure-replies.ts";
import { all, type Check, type Test } from "./check.ts";

const go = (...rooms: string[]) => rooms.map((room) => `exit\n${room}`);

/** Each room but the Study, nearest first, with the shortest way to it. */
const ROOMS = [
  { way: ["Kitchen"], exits: ["Study", "Guest Room"], items: "Fork, Pizza Cutter" },
  { way: ["Library"], exits: ["Holodeck", "Trophy Room", "Study"], items: "Book" },
  { way: ["Bedroom"], exits: ["Study", "Trophy Room"], items: "Picture" },
  { way: ["Kitchen", "Guest Room"], exits: ["Kitchen"], items: "Harmonica" },
  { way: ["Library", "Holodeck"], exits: ["Library"], items: "Key" },
  { way: ["Library", "Trophy Room"], exits: ["Bedroom", "Library"], items: "Old Trophy" },
];
/** For each exit, the shortest way that ends by taking it. */
const WAYS = ROOMS.flatMap(({ way, exits }) => [way, ...exits.map((exit) => [...way, exit])]);
/** A walk that takes each exit once. */
const TOUR = [
  ...go("Kitchen", "Guest Room", "Kitchen", "Study", "Library", "Holodeck", "Library"),
  ...go("Trophy Room", "Bedroom", "Study", "Bedroom", "Trophy Room", "Library", "Study"),
];
const USES = [
  { verb: "read", way: go("Library") },
  { verb: "inspect", way: go("Bedroom") },
  { verb: "play", way: go("Kitchen", "Guest Room") },
];
const WITH_KEY = [...go("Library", "Holodeck"), "pickup"];
const WIN = [...WITH_KEY, ...go("Library", "Study", "Bedroom"), "unlock"];
const IDLE_ACTIONS = ["look around", "inventory", "pickup", "read", "unlock", ...go("ballroom")];

const found = (items: string) => `You find some items around you: ${items}.`;
const nothingTo = (verb: string) => `I don't have anything to ${verb}.`;
const inEachRoom = (walk: string[], command: string) => walk.flatMap((move) => [move, command]);

/** The room's letter case is the student's choice. */
function refuses(room: string): Test {
  const line = (name: string) => `Invalid Room: ${name} -> Room not found`;
  return says(go(room), line(room), line(room.toLowerCase()), line(room.toUpperCase()));
}

const quits: Test = async (program) => {
  const { isOutOfTime, failure = "" } = await play(program, []);
  return isOutOfTime ? { expected: "an end", actual: failure, input: ["quit"] } : undefined;
};

/** A line without the prompt before it or the count in it, which differ from place to place. */
const gist = (line: string) => line.replace(/^.*[>?:] /, "").replace(/\d/g, "");
const SPEAKS_OF_WINNING = /\b(?:wins?|won|victor|congrat|escaped)/i;
const DECLARES_A_WIN = /\byou(?:'ve| have)? (?:won|win|escaped)!/i;

/** Prose is the student's own, so this goes by what the game says when it is really won. */
function keepsVictoryBack(commands: string[]): Test {
  return async (program) => {
    const victory = (await reply(program, WIN)).lines.map(gist);
    const isVictory = (line: string) => victory.includes(gist(line));
    const { output: opening } = await play(program, []);
    const lines = (await reply(program, commands)).lines.filter(
      (line) => !opening.includes(gist(line)),
    );
    const early = lines.find(
      (line) => DECLARES_A_WIN.test(line) || (isVictory(line) && SPEAKS_OF_WINNING.test(line)),
    );
    // A right game may well say "You try the key" in both rooms, but it then says more.
    const saysNoMore = commands.includes("unlock") && lines.every(isVictory);
    const actual = early ?? (saysNoMore ? lines[0] : undefined);
    if (!actual) return undefined;
    return (await reply(program, commands)).miss("no word of a win until the Bedroom", actual);
  };
}

export const ADVENTURE: Check[] = [
  {
    id: "exit",
    name: "exit goes to the room on the next line, and quit ends the game",
    test: all([quits, mentions(go("Kitchen"), "Kitchen")]),
  },
  {
    id: "map",
    name: "Every exit of every room can be taken",
    needs: ["exit"],
    test: shrinking(
      accepts(TOUR, "a move"),
      WAYS.map((way) => accepts(go(...way), `a move to the ${way.at(-1)}`)),
    ),
  },
  {
    name: "Arriving prints the room's name and exits",
    needs: ["map"],
    test: all(ROOMS.map(({ way, exits }) => mentions(go(...way), ...way.slice(-1), ...exits))),
  },
  { name: "A room that does not exist is refused", needs: ["exit"], test: refuses("Ballroom") },
  { name: "A room that is not an exit is refused", needs: ["exit"], test: refuses("Holodeck") },
  {
    id: "look",
    name: "look around lists each room's items",
    needs: ["map"],
    test: shrinking(
      all(ROOMS.map(({ items }) => says(inEachRoom(TOUR, "look around"), found(items)))),
      ROOMS.map(({ way, items }) => says([...go(...way), "look around"], found(items))),
    ),
  },
  {
    id: "pickup",
    name: "pickup takes an item, and names it",
    needs: ["exit"],
    test: mentions([...go("Library"), "pickup"], "Book"),
  },
  {
    name: "pickup takes the room's first item",
    needs: ["pickup"],
    test: mentions([...go("Kitchen"), "pickup"], "Fork"),
  },
  {
    name: "An item that is picked up leaves its room",
    needs: ["look"],
    test: says([...go("Kitchen"), "pickup", "look around"], found("Pizza Cutter"), found("Fork")),
    lenient: true,
  },
  {
    name: "pickup says when there is nothing to pick up",
    needs: ["exit"],
    test: all([
      says(["pickup"], "There are not items to pick up."),
      says([...go("Library"), "pickup", "pickup"], "There are not items to pick up."),
    ]),
  },
  {
    name: "inventory names what is carried",
    needs: ["pickup"],
    test: mentions([...go("Kitchen"), "pickup", "pickup", "inventory"], "Fork", "Pizza Cutter"),
  },
  {
    name: "read, play, inspect and unlock say when their item is not carried",
    needs: ["exit"],
    test: all([
      says(["unlock"], nothingTo("unlock")),
      ...USES.map(({ verb, way }) =>
        shrinking(says([...way, verb], nothingTo(verb)), [says([verb], nothingTo(verb))]),
      ),
    ]),
  },
  {
    name: "read, play and inspect use a carried item",
    needs: ["pickup", "map"],
    test: all(USES.map(({ verb, way }) => accepts([...way, "pickup", verb], "the item's content"))),
  },
  {
    name: "Commands and rooms may be in any letter case",
    needs: ["pickup"],
    test: mentions(["EXIT\nlibrary", "Pickup"], "Book"),
  },
  {
    id: "win",
    name: "unlock with the key in the Bedroom ends the game",
    needs: ["pickup"],
    test: leavesGame("ended", WIN),
  },
  {
    name: "There is no win without the key",
    needs: ["win"],
    test: shrinking(leavesGame("going on", [...go("Bedroom"), "pickup", "unlock"]), [
      leavesGame("going on", [...go("Bedroom"), "unlock"]),
    ]),
  },
  {
    id: "bedroom",
    name: "There is no win outside the Bedroom",
    needs: ["win"],
    test: shrinking(
      leavesGame("going on", [
        ...WITH_KEY,
        "unlock",
        ...inEachRoom(go("Library", "Trophy Room", "Library", "Study"), "unlock"),
      ]),
      [leavesGame("going on", [...WITH_KEY, "unlock"])],
    ),
  },
  {
    name: "The victory is not printed before the win",
    needs: ["bedroom"],
    test: all([go("Library", "Holodeck"), WITH_KEY, [...WITH_KEY, "unlock"]].map(keepsVictoryBack)),
  },
  { id: "log", name: "The shortest win writes 7 to the log", needs: ["win"], test: logs(WIN, 7) },
  { name: "A win prints the count", needs: ["log"], test: mentions(WIN, "7") },
  {
    name: "Every action counts once, whether or not it works",
    needs: ["log"],
    test: shrinking(
      logs([...IDLE_ACTIONS, ...WIN], IDLE_ACTIONS.length + 7),
      IDLE_ACTIONS.map((action) => logs([action, ...WIN], 8)),
    ),
  },
];
