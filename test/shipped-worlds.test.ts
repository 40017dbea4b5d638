// The worlds that come with Parlour, played to their ends through the built command.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parlour, ROOT } from "./support/parlour.ts";

const WINS = { house: 7, cloak: 5, erring: 85 };

const walkthrough = (name) => readFileSync(join(ROOT, `test/walkthroughs/${name}.txt`), "utf8");
const play = (world, input) => parlour(["adventure", world, "--echo"], { input });

test("every shipped world has a walkthrough", () => {
  const files = Object.keys(WINS).map((name) => `${name}.yaml`);
  const shipped = readdirSync(join(ROOT, "worlds")).filter((file) => file.endsWith(".yaml"));
  expect(shipped.sort()).toEqual(files.sort());
});

test.each(Object.entries(WINS))("%s loads cleanly and is won in %i actions", (world, count) => {
  const { status, stderr, lines } = play(world, walkthrough(world));
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(lines).toContain(`You won in ${count} actions.`);
});

test("in cloak, two actions in the dark lose the game", () => {
  const { lines } = play("cloak", walkthrough("cloak-lost"));
  expect(lines).toContain('The word is "lost".');
  expect(lines).toContain("You have lost.");
});

test("in cloak, one action in the dark is forgiven", () => {
  const { lines } = play("cloak", `south\nlook\nnorth\n${walkthrough("cloak")}`);
  expect(lines).toContain("You won in 8 actions.");
});

test("the cloak can be put down only in the cloakroom", () => {
  const { stdout } = play("cloak", ["drop cloak", "hang cloak", "south"]);
  expect(stdout).toContain("That is what cloakrooms are for.");
  expect(stdout).toContain("It is utterly dark");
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
  expect(play("erring", reworded).lines).toContain(`You won in ${WINS.erring} actions.`);
});
