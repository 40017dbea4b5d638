// The checks of the adventure.
import { type Check, type Exercise, firstMiss, lenient, type Miss, NOTHING } from "./check.ts";
import { HousePlayer } from "./house-player.ts";

/** Each room, nearest first, with the shortest way to it from the Study. */
const ROOMS = [
  { way: [], exits: ["Kitchen", "Library", "Bedroom"] },
  { way: ["Kitchen"], exits: ["Study", "Guest Room"], items: "Fork, Pizza Cutter" },
  { way: ["Library"], exits: ["Holodeck", "Trophy Room", "Study"], items: "Book" },
  { way: ["Bedroom"], exits: ["Study", "Trophy Room"], items: "Picture" },
  { way: ["Kitchen", "Guest Room"], exits: ["Kitchen"], items: "Harmonica" },
  { way: ["Library", "Holodeck"], exits: ["Library"], items: "Key" },
  { way: ["Library", "Trophy Room"], exits: ["Bedroom", "Library"], items: "Old Trophy" },
];

/** A walk that takes each exit once. */
const TOUR = [
  ...["Kitchen", "Guest Room", "Kitchen", "Study", "Library", "Holodeck", "Library"],
  ...["Trophy Room", "Bedroom", "Study", "Bedroom", "Trophy Room", "Library", "Study"],
];

const go = (...rooms: string[]) => rooms.flatMap((room) => ["exit", room]);

const KITCHEN = go("Kitchen");
const WITH_KEY = [...go("Library", "Holodeck"), "pickup"];
const AT_TRAP_DOOR = [...WITH_KEY, ...go("Library", "Study", "Bedroom")];
const WIN = [...AT_TRAP_DOOR, "unlock"];
const USES = [
  { verb: "read", room: go("Library") },
  { verb: "inspect", room: go("Bedroom") },
  { verb: "play", room: go("Kitchen", "Guest Room") },
];

const found = (items: string) => `You find some items around you: ${items}.`;
const nothingTo = (verb: string) => `I don't have anything to ${verb}.`;

async function mustRefuse(game: HousePlayer, room: string): Promise<Miss | undefined> {
  const line = (name: string) => `Invalid Room: ${name} -> Room not found`;
  const lower = room.toLowerCase();
  const capitalised = lower.replace(/^./, (letter) => letter.toUpperCase());
  const reply = await game.reply([], ...go(room));
  return reply.mustSay(line(room), ...[lower, capitalised, room.toUpperCase()].map(line));
}

async function mustGoOn(game: HousePlayer, before: string[]): Promise<Miss | undefined> {
  if (await game.goesOn([...before, "unlock"])) return undefined;
  const reply = await game.reply(before, "unlock");
  return reply.miss("the game goes on", `it ended: ${reply.lines.at(-1) ?? NOTHING}`);
}

async function mustLog(
  game: HousePlayer,
  input: string[],
  count: number,
): Promise<Miss | undefined> {
  const { log, failure } = await game.play(input);
  const logged = log?.match(/\d+/g)?.at(-1);
  if (Number(logged) === count) return undefined;
  const actual = log === undefined ? "no gamelog.txt" : log.trim().split("\n").at(-1) || NOTHING;
  return { expected: `${count}, as the last number in gamelog.txt`, actual, input, note: failure };
}

/** A line without the prompt before it or the count in it, which differ from place to place. */
const gist = (line: string) => line.replace(/^.*[>?:] /, "").replace(/\d/g, "");
const SPEAKS_OF_WINNING = /\b(?:wins?|won|victor|congrat|escaped)/i;
const DECLARES_A_WIN = /\byou(?:'ve| have)? (?:won|win|escaped)!/i;

/** Prose is the student's own, so this goes by what the game says when it is really won. */
async function mustNotCelebrate(game: HousePlayer): Promise<Miss | undefined> {
  const victory = (await game.reply(AT_TRAP_DOOR, "unlock")).lines.map(gist);
  const opening = (await game.play([])).output;
  const isNew = (line: string) => !opening.includes(gist(line));
  const isVictory = (line: string) => victory.includes(gist(line));

  const fetching = await game.reply([], ...WITH_KEY);
  const trying = await game.reply(WITH_KEY, "unlock");
  return firstMiss([fetching, trying], (reply) => {
    const lines = reply.lines.filter(isNew);
    // A right game may well say "You try the key" in both rooms, but it then says more.
    const saysNoMore = reply === trying && lines.every(isVictory);
    const early = lines.find(
      (line) =>
        saysNoMore ||
        DECLARES_A_WIN.test(line) ||
        (isVictory(line) && SPEAKS_OF_WINNING.test(line)),
    );
    return early ? reply.miss("no word of a win until the Bedroom", early) : undefined;
  });
}

const moves: Check<HousePlayer> = {
  name: "exit goes to the room on the next line",
  async test(game) {
    const reply = await game.reply([], ...KITCHEN);
    const { failure, stoppedBy } = await game.play(KITCHEN);
    const miss =
      stoppedBy === "time"
        ? reply.miss("a reply, and an end after quit")
        : reply.mustName("Kitchen");
    return miss && { ...miss, note: failure };
  },
};

const followsMap: Check<HousePlayer> = {
  name: "Every exit of every room can be taken",
  needs: [moves],
  async test(game) {
    const refusal = /invalid room|not found/i;
    if (!refusal.test((await game.play(go(...TOUR))).output)) return undefined;
    const exits = ROOMS.flatMap(({ way, exits }) => exits.map((exit) => ({ way, exit })));
    return firstMiss(exits, async ({ way, exit }) => {
      const reply = await game.reply(go(...way), ...go(exit));
      return refusal.test(reply.lines.join()) ? reply.miss(`a move to the ${exit}`) : undefined;
    });
  },
};

const picksUp: Check<HousePlayer> = {
  name: "pickup takes an item, and names it",
  needs: [moves],
  test: async (game) => (await game.reply(go("Library"), "pickup")).mustName("Book"),
};

const looks: Check<HousePlayer> = {
  name: "look around lists each room's items",
  needs: [followsMap],
  test: (game) =>
    firstMiss(ROOMS, async ({ way, items }) =>
      items ? (await game.reply(go(...way), "look around")).mustSay(found(items)) : undefined,
    ),
};

const wins: Check<HousePlayer> = {
  name: "unlock with the key in the Bedroom ends the game",
  needs: [picksUp],
  async test(game) {
    if (!(await game.goesOn(WIN))) return undefined;
    const reply = await game.reply(AT_TRAP_DOOR, "unlock");
    return reply.miss("a win, and the end", `it went on after: ${reply.lines[0] ?? NOTHING}`);
  },
};

const winsOnlyThere: Check<HousePlayer> = {
  name: "There is no win outside the Bedroom",
  needs: [wins],
  test: (game) =>
    firstMiss([[], go("Library"), go("Library", "Study"), go("Library", "Trophy Room")], (way) =>
      mustGoOn(game, [...WITH_KEY, ...way]),
    ),
};

const logs: Check<HousePlayer> = {
  name: "The shortest win writes 7 to gamelog.txt",
  needs: [wins],
  test: (game) => mustLog(game, WIN, 7),
};

const checks: Check<HousePlayer>[] = [
  moves,
  followsMap,
  {
    name: "Arriving prints the room's name and exits",
    needs: [followsMap],
    test: (game) =>
      firstMiss(ROOMS.slice(1), async ({ way, exits }) => {
        const [before, room] = [way.slice(0, -1), way.slice(-1)];
        return (await game.reply(go(...before), ...go(...room))).mustName(...room, ...exits);
      }),
  },
  {
    name: "A room that does not exist is refused",
    needs: [moves],
    test: (game) => mustRefuse(game, "ballroom"),
  },
  {
    name: "A room that is not an exit from here is refused",
    needs: [moves],
    test: (game) => mustRefuse(game, "Holodeck"),
  },
  looks,
  picksUp,
  {
    name: "pickup takes the room's first item",
    needs: [picksUp],
    test: async (game) => (await game.reply(KITCHEN, "pickup")).mustName("Fork"),
  },
  {
    name: "An item that is picked up leaves its room",
    needs: [looks],
    test: lenient(async (game) =>
      (await game.reply([...KITCHEN, "pickup"], "look around")).mustSay(
        found("Pizza Cutter"),
        found("Fork"),
      ),
    ),
  },
  {
    name: "pickup says when there is nothing to pick up",
    needs: [moves],
    test: (game) =>
      firstMiss([[], [...KITCHEN, "pickup", "pickup"]], async (before) =>
        (await game.reply(before, "pickup")).mustSay("There are not items to pick up."),
      ),
  },
  {
    name: "inventory names what is carried",
    needs: [picksUp],
    test: async (game) =>
      (await game.reply([...KITCHEN, "pickup", "pickup"], "inventory")).mustName(
        "Fork",
        "Pizza Cutter",
      ),
  },
  {
    name: "read, play, inspect and unlock say when their item is not carried",
    needs: [moves],
    test: (game) =>
      firstMiss(
        [...["read", "play", "inspect", "unlock"].map((verb) => ({ verb, room: [] })), ...USES],
        async ({ verb, room }) => (await game.reply(room, verb)).mustSay(nothingTo(verb)),
      ),
  },
  {
    name: "read, play and inspect use a carried item",
    needs: [picksUp, followsMap],
    test: (game) =>
      firstMiss(USES, async ({ verb, room }) => {
        const reply = await game.reply([...room, "pickup"], verb);
        const isUsed = reply.lines.length > 0 && !reply.mentions(nothingTo(verb));
        return isUsed ? undefined : reply.miss("the item's content");
      }),
  },
  {
    name: "Commands and rooms may be in any letter case",
    needs: [picksUp],
    test: async (game) => (await game.reply(["EXIT", "library"], "Pickup")).mustName("Book"),
  },
  wins,
  {
    name: "There is no win without the key",
    needs: [wins],
    test: (game) =>
      firstMiss([go("Bedroom"), [...go("Bedroom"), "pickup"]], (before) => mustGoOn(game, before)),
  },
  winsOnlyThere,
  {
    name: "The victory is not printed before the win",
    needs: [winsOnlyThere],
    test: mustNotCelebrate,
  },
  logs,
  {
    name: "A win prints the count",
    needs: [logs],
    async test(game) {
      const reply = await game.reply(AT_TRAP_DOOR, "unlock");
      return reply.mentions("7")
        ? undefined
        : reply.miss("a line with the count, 7", reply.lines.at(-1));
    },
  },
  {
    name: "Every action counts once, whether or not it works",
    needs: [logs],
    test: (game) =>
      firstMiss(
        [["look around"], ["inventory"], ["pickup"], ["read"], ["unlock"], go("ballroom")],
        (action) => mustLog(game, [...action, ...WIN], 8),
      ),
  },
];

export const ADVENTURE: Exercise<HousePlayer> = {
  examine: (program) => new HousePlayer(program),
  checks,
  leftToTeacher: "the six modules, their classes, and the throwing and catching of the error",
};
