// Saves as files, including those that the released versions wrote. Never remake their fixtures.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { homeIn, ROOT, scratchFolder } from "../../../test/support/parlour.ts";
import { play } from "../../../test/support/small-world.ts";
import { loadWorld } from "../../adventure/load/load.ts";
import { SHIPPED_WORLDS } from "../../adventure/load/shipped.ts";
import { Autosave } from "../../adventure/play/unfinished.ts";
import { openSaves, savesFolder } from "./save-folder.ts";

const fixture = (path) => join(ROOT, "test/fixtures", path);
const read = (path) => fs.readFileSync(path, "utf8");
const FORMAT_1 = read(fixture("save-format-1.json"));
const GARDEN = fixture("saves-1.0.0/garden.yaml");
const WORLDS = {
  house: loadWorld(SHIPPED_WORLDS.get("house")),
  cave: loadWorld(SHIPPED_WORLDS.get("cave")),
  garden: loadWorld(read(GARDEN)),
};

let home: string;
beforeEach(() => {
  home = scratchFolder();
  const { HOME, XDG_DATA_HOME, LOCALAPPDATA } = homeIn(home);
  for (const entry of Object.entries({ HOME, XDG_DATA_HOME, LOCALAPPDATA })) vi.stubEnv(...entry);
});
afterEach(() => {
  vi.unstubAllEnvs();
  process.exitCode = undefined;
});

const typeIn = (name, line, file?) =>
  play(WORLDS[name], { saves: openSaves(WORLDS[name], file) }).type(line);
const houseFile = (name = "") => join(savesFolder(), "the-house-f9b82ecf", name);

function copyOfGarden(name) {
  fs.cpSync(GARDEN, join(home, name));
  return join(home, name);
}

test("a save is restored later, in its own world only", () => {
  typeIn("house", "kitchen. take fork. save Été");
  expect(typeIn("house", "restore été. i")).toMatch(/after 2 actions[\s\S]*Fork:/);
  expect(typeIn("garden", "saves")).toBe("There are no saved games yet.");
});

test.each([
  ["as written", FORMAT_1],
  ["with a byte-order mark and CRLF", `\ufeff${FORMAT_1.replace("\n", "\r\n")}`],
])("a save of format 1 opens %s, and plays on to a win", (_, contents) => {
  typeIn("house", "save");
  fs.writeFileSync(houseFile("save-old.json"), contents);
  const reply = typeIn("house", "restore old. library. look. study. bedroom. unlock");
  expect(reply).toContain("You find some items around you: Fork.");
  expect(reply).toContain("You won in 21 actions.");
});

test("the next save removes what a killed one left, but not a running one's file", () => {
  typeIn("house", "save");
  const [dead, alive] = [spawnSync(process.execPath, ["-v"]).pid, process.ppid];
  for (const pid of [dead, alive]) fs.writeFileSync(houseFile(`.parlour-${pid}-0.tmp`), "{");
  typeIn("house", "save");
  expect(fs.readdirSync(houseFile())).toEqual([`.parlour-${alive}-0.tmp`, "save-quick.json"]);
});

test("two files with one title keep their own saves, through an edit and a move", () => {
  const [a, b, c] = [copyOfGarden("a.yaml"), copyOfGarden("b.yaml"), join(home, "c.yaml")];
  typeIn("garden", "look. look. look. save", a);
  typeIn("garden", "look. save", b);
  expect(typeIn("garden", "restore", `${home}/./a.yaml`)).toContain("after 3 actions");
  fs.renameSync(b, c);
  fs.appendFileSync(c, "# Edited.\n");
  expect(typeIn("garden", "restore", c)).toContain("after 1 action");
});

describe("what a released version wrote", () => {
  const HOUSE = { lunch: 5, unfinished: 6, "unfinished before": 5 };
  const MORE = { "lunch before": 2, "unfinished short": 1 };

  test.each([
    ["saves-1.0.0", "garden", { quick: 2, unfinished: 3 }],
    ["kept-b06756f/saves", "house", HOUSE],
    ["kept-8b227d3/saves", "house", { ...HOUSE, ...MORE }],
    ["kept-8b227d3/saves", "cave", { quick: 6, unfinished: 8 }],
    ["kept-8b227d3/saves", "garden", { "unfinished v1": 2, "unfinished v1-2": 3 }],
  ])("in %s opens in the %s", (folder, name, counts) => {
    fs.cpSync(fixture(folder), savesFolder(), { recursive: true });
    for (const [save, count] of Object.entries(counts)) {
      expect(typeIn(name, `restore ${save}`)).toMatch(new RegExp(`^Restored .* after ${count} `));
    }
  });

  test("is still listed, and opens, after later games", () => {
    fs.cpSync(fixture("kept-8b227d3/saves"), savesFolder(), { recursive: true });
    const saves = openSaves(WORLDS.house);
    const autosave = new Autosave(saves);
    const game = play(WORLDS.house, { saves, autosave });
    game.type("look. restart. i. restart");
    expect(game.type("saves")).toContain("unfinished v1: Study, 6 actions");
    expect(game.type("restore unfinished v1")).toContain("after 6 actions");
  });
});
