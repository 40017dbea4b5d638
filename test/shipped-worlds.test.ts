// The worlds that come with Parlour, played to their ends.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readWorld } from "../src/adventure/load/load.ts";
import { Game } from "../src/adventure/play/game.ts";
import { parlour, ROOT } from "./support/parlour.ts";
import { gamesAlong } from "./support/parser.ts";

const WINS = { house: 7, cloak: 5, erring: 85, cave: 75 };

const walkthrough = (name) => readFileSync(join(ROOT, `test/walkthroughs/${name}.txt`), "utf8");
const read = (name) => readWorld(readFileSync(join(ROOT, `worlds/${name}.yaml`), "utf8"));
const WORLDS = Object.fromEntries(Object.keys(WINS).map((name) => [name, read(name)]));
const erring = WORLDS.erring.world;

/** All that the game replies to the lines of `input`. */
function play(name, input) {
  const game = new Game(WORLDS[name].world);
  return input
    .split("\n")
    .map((line) => game.send(line))
    .join("\n");
}

test("every shipped world has a walkthrough", () => {
  const files = Object.keys(WINS).map((name) => `${name}.yaml`);
  const shipped = readdirSync(join(ROOT, "worlds")).filter((file) => file.endsWith(".yaml"));
  expect(shipped.sort()).toEqual(files.sort());
});

test.each(Object.entries(WINS))("%s loads cleanly and is won in %i actions", (world, count) => {
  expect(WORLDS[world].problems).toEqual([]);
  expect(play(world, walkthrough(world))).toContain(`You won in ${count} actions.`);
});

test.each(["cave", "erring"])("%s, as the build compiled it, plays as its file does", (name) => {
  const [built, loaded] = [name, join(ROOT, `worlds/${name}.yaml`)].map((world) => {
    const { status, stdout, stderr } = parlour(["adventure", world, "--debug"], {
      input: walkthrough(name),
    });
    return { status, stdout, stderr };
  });
  expect(built).toEqual({ ...loaded, status: 0 });
  expect(built.stderr).toMatch(/^\[line \d+\]/);
});

test("in cloak, two actions in the dark lose the game", () => {
  const text = play("cloak", walkthrough("cloak-lost"));
  expect(text).toContain('The word is "lost".');
  expect(text).toContain("You have lost.");
});

test("in cloak, one action in the dark is forgiven", () => {
  const text = play("cloak", `south\nlook\nnorth\n${walkthrough("cloak")}`);
  expect(text).toContain("You won in 8 actions.");
});

test("the cloakroom shows the cloak on its hook", () => {
  const text = play("cloak", "west\nhang cloak on hook\nlook");
  expect(text).toContain("Your cloak has the one brass hook");
});

test("the cloak can be put down only in the cloakroom", () => {
  const text = play("cloak", "drop cloak\nhang cloak\nsouth");
  expect(text).toContain("That is what cloakrooms are for.");
  expect(text).toContain("It is utterly dark");
});

// Each command of the walkthrough that solves something, and two other ways to say it.
const REPHRASINGS = {
  "turn mangle": ["use mangle", "wind the handle"],
  "press button b": ["use button b", "push b"],
  "fit handle to sluice": ["use handle on sluice", "open gate"],
  "wear boots": ["use boots", "take wellingtons"],
  "rub milestone": ["use paper on milestone", "make a rubbing of the stone"],
  "hang sign on bracket": ["use sign", "put up sign"],
  "roll barrel": ["use barrel", "push barrel off flap"],
  "show ticket to dunnock": ["use ticket on landlord", "give dunnock ticket"],
  "tell wren about much amiss": ["use rubbing", 'say "Much Amiss"'],
  "put pennies in plate": ["use pennies", "drop coins in plate"],
  "put cap on stump": ["use cap", "place cone on tower"],
  "examine map with magnifying glass": ["use glass on map", "look at speck"],
  "tie sheets to sails": ["use sheets", "cover sails with sheets"],
  "turn mill to the west": ["push tailpole west", "point sails to face west"],
  "pour barley into hopper": ["use barley on hopper", "grind barley"],
  "give pint to major": ["use pint", "offer major beer"],
  "give meal to goose": ["use meal on goose", "feed goose"],
  "burst bag": ["use bag", "blow bag up"],
  "talk to miss amory": ["show map to amory", "ask amory about the population"],
  "unlock door with key": ["use key", "open door"],
  "hang hat on peg": ["use hat", "hang up my hat"],
};

test.each([0, 1])("erring is won in other words (set %i)", (set) => {
  const commands = walkthrough("erring").trim().split("\n");
  expect(commands).toEqual(expect.arrayContaining(Object.keys(REPHRASINGS)));
  const reworded = commands.map((command) => REPHRASINGS[command]?.[set] ?? command);
  const game = new Game(erring);
  for (const line of reworded)
    expect(game.play(line).played, line).toMatchObject([{ failure: undefined }]);
  expect([game.status, game.count]).toEqual(["won", WINS.erring]);
});

// After a command of the walkthrough: what a newcomer might type next, and a part of each reply.
const ASIDES = {
  "read rule book": {
    "x smoke": "somebody's dinner",
    "x bus stop": "Three sides and a roof",
    "x road": "an old road going west",
    "talk to conductor": "The bus has gone",
    "wait for bus": "The next bus is tomorrow",
    "sit down": "You rest",
    "go home": "back to the office",
    "tick map": "when it is true",
    "take geraniums": "hand them in",
    follow: '"west" for the old road',
    pray: "found correct",
    jump: "leave the ground",
    "follow the old road": "A milestone leans",
  },
  "talk to mrs tapp": {
    "ask her about paper": "Wren has tracing paper",
    "ask tapp about boots": "Try the scarecrow",
    "take string": "look like influence",
    "ask tapp about the spire": "never ran to a spire",
    "ask tapp about the windmill": "without a stitch",
    "x counter": "Post at one end",
    "give pencil to tapp": "nothing to tick with",
    "west. x inn": "Three sides of mown grass",
    "west. hang sign on bracket": "You have no sign",
    "x door": "The step has been scrubbed",
    "enter inn": "Five tankards",
    "take tissue paper": "try the school",
    "ask dunnock about boots": "The scarecrow has the only pair",
    "ask dunnock about the stream": "lost its handle",
    "x wrapped tankard": "never been out of its tissue paper",
    "drink beer": "Not till my sign's up",
    "east. east. south. west. put handle on spindle": "It needs a handle",
  },
  "turn mangle": {
    "x soap": "A yellow bar",
    "x washing": "shirts on a line",
    "fold the sheets": "still damp",
    "air the sheets": "nowhere here that would air",
    "west. ask tapp about handle": "belongs on the sluice",
    "give sheets to tapp": "Not till they're aired",
  },
  "fit handle to sluice": {
    "x handle": "jammed on for good",
    "use handle on sluice": "as open as it will go",
    "close sluice": "shut in long enough",
    "feed ducks": "gifts from officials",
    swim: "nothing left to swim in",
    west: "crosses mud only in boots",
    "east. north. east. ask tapp about handle": "Running lovely",
    "west. west. west. ask dunnock about sign": "now the water's gone",
  },
  "wear boots": {
    "wear boots": "on already",
    "put hat on scarecrow": "tell you apart",
    dig: "no spade",
    "east. attack major": "You're the umpire",
    "challenge the major to a battle": "You're the umpire",
    "x buttercups": "no sort of order",
    "x umbrella": "Black silk",
  },
  "rub milestone": {
    "x cow parsley": "nearly finished with the road",
    "rub milestone with pencil": "One rubbing is enough",
  },
  "hang sign on bracket": {
    "read sign": "THE WILD GOOSE",
    "look in barrel": "full of beer",
    "hang sign on bracket": "had better stay up",
    "west. ask for a beer": "Just show me a bus ticket",
    "east. east. east. talk to tapp": "only wants a traveller",
  },
  "take barley": { "x flap": "It comes in by the flap" },
  "tell wren about much amiss": {
    "read blackboard": "Ten out of ten",
    "ask wren about milestone": "everybody knew that",
    "east. north. open door": "It is never shut",
    "x graves": "Not a grave in it",
    "x mill": "on its hill to the north",
    "enter door. x chair": "two legs on the floor",
  },
  "put pennies in plate": {
    "talk to vicar": "Is that for us?",
    "up. put pencil on flagpole": "call it tall",
  },
  "examine map with magnifying glass": {
    "x spire": "Tall, tapering and on top of a tower",
    "down. talk to vicar": "A footpath!",
  },
  "tie sheets to sails": {
    "x sheets": "Well dressed",
    "x wind": "Washing on a line",
    "turn mill into the wind": "To face which way?",
  },
  "give meal to goose": {
    "shout bang": "Blow up that bag",
    "ask major about goose": "Both sides in position",
  },
  "burst bag": { "read monument": "today's date" },
  "press button b": { "pick up the phone": "You lift the receiver" },
  "unlock door with key": { look: "Number Seven stands open" },
  "look in mirror": { "x me": "somebody here after all", sit: "with a hat on" },
};

const erringAfter = gamesAlong(erring, walkthrough("erring").trim().split("\n"));

test.each(Object.entries(ASIDES))("erring answers a newcomer after '%s'", (last, asides) => {
  const game = erringAfter(last);
  for (const [line, part] of Object.entries(asides))
    expect.soft(game.send(line), line).toContain(part);
});
