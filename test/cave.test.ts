// Colossal Cave answers what a newcomer might type on the way to a win.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadWorld } from "../src/adventure/load/load.ts";
import { gamesAlong } from "./support/parser.ts";
import { play } from "./support/small-world.ts";

const world = loadWorld(readFileSync("worlds/cave.yaml", "utf8"));
const walkthrough = readFileSync("test/walkthroughs/cave.txt", "utf8").trim().split("\n");
const gameAfter = gamesAlong(world, walkthrough);

// After a command of the walkthrough, a line to type and a part of its reply.
test.each([
  ["take bottle", "xyzzy", "too dark"],
  ["take bottle", 'say "xyzzy"', "too dark"],
  ["take bottle", "frobnicate xyzzy", "don't understand"],
  ["take bottle", "w. plugh", "only where they are found"],
  ["take bottle", "drink water", "cupped hands"],
  ["take bottle", "pour bottle. take water", "fill the bottle"],
  ["take bottle", "w. follow stream", "Valley"],
  ["take cage", "on. w. take rod. w. w. catch bird", "black rod"],
  ["take cage", "on. w. w. w. use cage on bird", "hops in"],
  ["take cage", "on. w. w. w. put bird in cage", "hops in"],
  ["take cage", "on. w. w. w. catch bird with cage", "hops in"],
  ["take cage", "drop cage. on. w. w. w. take bird", "need a cage"],
  ["take rod", "w. w. w. d. w. jump fissure", "a third of the way"],
  ["wave rod", "cross bridge", "West Bank"],
  ["wave rod", "wave rod. w", "take a bridge"],
  ["take nugget", "n. u", "some other way"],
  ["take nugget", "n. d. kill snake", "bigger than you"],
  ["take nugget", "n. d. feed snake", "does not want"],
  ["take nugget", "n. d. give bird to snake", "undo that"],
  ...[
    "drop bird",
    "free bird",
    "open cage",
    "throw bird at snake",
    "use bird on snake",
    "attack snake with bird",
    "take bird from cage",
    "let bird go",
    "let the bird out of the cage",
    "set the bird on the snake",
  ].map((line) => ["take nugget", `n. d. ${line}`, "thrown dart"]),
  ...[
    "pour water on plant",
    "give water to plant",
    "use bottle on plant",
    "put water on plant",
    "pour water",
    "pour more water on the plant",
    "water plant with bottle",
  ].map((line) => ["take silver", `enter hole. w. d. ${line}`, "MORE WATER"]),
  ["water plant", "climb plant", "not tall enough"],
  ["water plant", "water plant", "fill it in the well house"],
  ["water plant", "give bottle to plant", "fill it in the well house"],
  ["water plant", "give water to plant", '"water"'],
  ["take bottle", "put bottle on the floor", "You drop the Bottle"],
  ["take bottle", "close the door", "too long"],
  ["take bottle", "w. enter door", "One cool brick room"],
  ["take bottle", "w. climb the hill", "From the top"],
  ["take bottle", "w. wade in the stream", "ankles"],
  ["take bottle", "w. walk along the stream", "chatters south"],
  ["take bottle", "w. s. s. follow the dry bed", "steel grate"],
  ["take bottle", "w. s. s. s. use keys", "You unlock the Grate"],
  ["take bottle", "w. s. s. s. d. close the grate behind me", "You close the Grate"],
  ["take bottle", "say lamp", "no magic"],
  ["take rod", "w. w. w. climb into the pit", "A huge hall"],
  ["take rod", "w. w. w. d. w. use the rod", "crystal bridge"],
  ["take bottle", "w. s. s. squeeze into the slit", "another way"],
  ["take bottle", "w. s. s. enter the slit", "another way"],
  ["take bottle", "w. s. s. s. lift the grate", "You open the Grate"],
  ["take bottle", "drop lamp. lift the lamp", "You pick up the Lamp"],
  ["take bottle", "how much battery is left?", "330 turns"],
  ["take bottle", "how do I light the lamp", "can't answer that"],
  ["take bottle", "what is a grue?", 'no "grue" here'],
  ["take bottle", "w. w. admire the view", "From the top"],
  ["take bottle", "w. n. I'm lost", "Forest (you are here)"],
  ["take rod", "climb the wall", "You can't climb that."],
  ["take rod", "take sticks", "You can't carry that."],
  ["take rod", "look under the mud", "You poke through mud"],
  ["take rod", "w. w. take flowstone", "You can't carry the Flowstone."],
  ["take silver", "drop treasures", "You drop the Silver Bars"],
  ["water plant", "help with lamp", "Actions, which count"],
  ["take bottle", "w. s. s. put my hand in the slit", "think better"],
  ["take bottle", "w. s. x ferns", "dripping"],
  ["take cage", "on. w. w. w. listen to the bird", "warlike"],
  ["take rod", "say xyzzy again", "Well House"],
  ["wave rod", "w. x footprints", "no pockets"],
  ["take nugget", "leave", "A huge hall"],
  ["take nugget", "n. take the staircase", "The king is out"],
  ["take nugget", "n. d. free bird. look in the crack", "in a hurry"],
  ["take nugget", "n. d. free bird. take the north passage", "You stoop"],
  ["take nugget", "n. d. free bird. s. look at my reflection", "muddy caver"],
  ["take bottle", "w. n. listen", "off to the east"],
  ["take bottle", "w. s. keep going", "postbox"],
  ["take bottle", "w. s. s. look down the crack", "Two inches wide"],
  ["take bottle", "w. s. s. s. pick the lock", "its own key"],
  ["take bottle", "drop keys. pick keys", "You pick up the Keys"],
  ["take bottle", "w. s. s. s. n. n. go to grate", "set in concrete"],
  ["take bottle", "use lamp", "You turn on the Lamp"],
  ["take bottle", "use lamp. use the lantern", "already on"],
  ["take bottle", "xyzzy. x rod", 'Try "turn on Lamp"'],
  ["take cage", "drop cage. go get the cage", "You pick up the Cage"],
  ["take cage", "drop cage. e. go get the cage", 'You last saw the Cage at "Cobble Crawl"'],
  ["take cage", "on. w. w. w. talk to bird", "a march"],
  ["take cage", "on. w. w. w. talk to the flowstone", "Nobody answers"],
  ["take cage", "on. w. w. w. trap bird in cage", "hops in"],
  ["take cage", "on. w. w. w. coax the bird into the cage", "hops in"],
  ["take bottle", "w. s. go on", "postbox"],
  ["take bottle", "w. keep going", "From the top"],
  ["take bottle", "w. s. s. follow the bed south", "steel grate"],
  ["take bottle", "w. s. s. s. enter the cave", "Daylight falls"],
  ["take rod", "w. w. w. d. w. touch the star with the rod", "waving its rod"],
  ["take rod", "w. w. w. d. w. use rod on star", "waving its rod"],
  ["take silver", "n. plugh. drop treasure. all of them", "You drop the Silver Bars"],
  ["take rod", "drop rod. get the rod back", "You pick up the Rod"],
  ["take bottle", "w. n. listen to the water", "off to the east"],
  ["take bottle", "is the lamp on", "switched off"],
  ["take bottle", "do I have the keys?", "You are carrying the Keys"],
  ["take bottle", "get rid of the keys", "You drop the Keys"],
  ["take bottle", "w. s. go further down", "postbox"],
  ["take cage", "crawl into the dark", "Debris Room"],
  ["take silver", "drop down. w. look up at the hole", "twenty-five feet"],
  ["climb plant", "listen to the echoes", "footsteps"],
  ["climb plant", "w. look for the giant", "You are there already"],
  ["climb plant", "drop lamp. d. w", "Narrow Corridor"],
  ["take bottle", "on. xyzzy. read the message on the wall", "save your knees"],
  ["take bottle", "eat the sandwhich", 'Did you mean "sandwich"?'],
  ["take bottle", "w. go to the grate", "You know of no place called"],
  ["take bottle", "drop keys. put lamp next to the keys", "You drop the Lamp"],
  ["take bottle", "put lamp with the keys", "You can't put the Lamp with the Keys"],
])("after '%s', '%s' is answered", (last, line, reply) => {
  const game = gameAfter(last);
  expect(game.type(...line.split(". "))).toContain(reply);
});

// The grammar has no row for these, so it must not guess at them.
test.each([
  ["take rod", "w. w. w. d. w. point the rod at the fissure"],
  ["take rod", "w. w. w. d. w. wave the rod at the star"],
  ["take rod", "shine the lamp on the wall"],
  ["take nugget", "n. d. go past the snake"],
  ["take nugget", "n. d. sneak past the snake"],
  ["take nugget", "n. d. free bird. go past the throne"],
  ["take bottle", "what kind of food is it"],
  ["take bottle", "which treasures are left"],
  ["take bottle", "give the lamp a good rub"],
  ["take bottle", "read the wall"],
  ["take rod", "read the wall"],
  ["take rod", "w. w. w. d. w. what is glittering?"],
  ["take nugget", "read the wall"],
  ["take nugget", "where can I find more water?"],
  ["take silver", "n. who's there?"],
  ["water plant", "help the plant"],
  ["take nugget", "where can I find water?"],
  ["take silver", "n. who is speaking?"],
  ["take bottle", "w. n. go toward the water"],
  ["take bottle", "xyzzy. feel around"],
  ["take cage", "drop cage. e. u. go back for the cage"],
  ["take cage", "on. w. w. w. say hello to the bird"],
  ["take bottle", "on. turn off the lamp to save the battery"],
  ["take rod", "w. w. w. d. w. look across"],
  ["take nugget", "n. d. tell the bird to attack the snake"],
  ["take rod", "drop rod. swap the cage for the rod"],
  ["take rod", "go west twice"],
  ["take nugget", "n. d. flap my arms"],
  ["take nugget", "n. carry the nugget up the steps"],
])("after '%s', '%s' changes nothing", (last, line) => {
  const game = gameAfter(last);
  const lines = line.split(". ");
  game.type(...lines.slice(0, -1));
  const { room, places, flags, itemStates } = game.state;
  game.type(lines.at(-1));
  expect(game.state).toMatchObject({ room, places, flags, itemStates });
});

test("a question after the end is told how to go on", () => {
  const game = play(world);
  game.type(...walkthrough);
  expect(game.type("what glitters?")).toContain("You can undo");
});

test("the last treasure can be put with the others", () => {
  const game = play(world);
  game.type(...walkthrough.slice(0, -1));
  const last = walkthrough.at(-1).replace("drop", "put");
  expect(game.type(`${last} with the nugget`)).toContain("100 points out of 100");
});

test("the walkthrough earns every point", () => {
  expect(play(world).type(...walkthrough)).toContain("100 points out of 100");
});

test("the lamp's battery is a deadline", () => {
  const game = play(world);
  game.type("e", "turn on lamp", ...Array(328).fill("wait"));
  expect(game.state.ending).toBe(null);
  expect(game.type("wait")).toContain("battery gives out");
  expect(game.state.ending).toBe("lost");
});
