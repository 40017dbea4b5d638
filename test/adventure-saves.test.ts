// Saves as files: where they go, and that nothing can lose one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { COMMAND, homeIn, parlour, ROOT, scratchFolder } from "./support/parlour.ts";

const WIN = "library. holodeck. take. library. study. bedroom. unlock";
const house = (cwd, input, ...args) => parlour(["adventure", ...args], { input, cwd });
const start = (cwd) => spawn(process.execPath, [COMMAND, "adventure"], { cwd, env: homeIn(cwd) });

function saveFiles(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return files.filter((file) => file.endsWith(".json")).map((file) => join(folder, file));
}

/** Puts `contents` among the house's saves, and gives the file's path. */
function plantSave(cwd, name, contents) {
  house(cwd, ["save"]);
  const path = join(dirname(saveFiles(cwd)[0]), `save-${name}.json`);
  writeFileSync(path, contents);
  return path;
}

const FORMAT_1 = readFileSync(join(ROOT, "test/fixtures/save-format-1.json"), "utf8");

test("a save is restored in a later run, of its own world only", () => {
  const cwd = scratchFolder();
  house(cwd, ["kitchen", "take fork", "save Été"]);
  expect(house(cwd, ["restore été", "i"]).stdout).toMatch(/after 2 actions[\s\S]*Fork:/);
  expect(house(cwd, ["saves"], "cloak").stdout).toContain("There are no saved games yet.");
});

// Never remake this fixture: it stands for the saves that players already have.
test.each([
  ["as written", FORMAT_1],
  ["with a byte-order mark and CRLF", `\ufeff${FORMAT_1.replace("\n", "\r\n")}`],
])("a save of format 1 opens %s, and plays on to a win", (_, contents) => {
  const cwd = scratchFolder();
  plantSave(cwd, "old", contents);
  const { stdout } = house(cwd, ["restore old", "library", "look", "study. bedroom. unlock"]);
  expect(stdout).toContain("You find some items around you: Fork.");
  expect(stdout).toContain("You won in 21 actions.");
});

test("--continue takes up the kept game, and a win clears it", () => {
  const cwd = scratchFolder();
  const kept = plantSave(cwd, "unfinished", FORMAT_1);
  expect(house(cwd, ["library. study. bedroom. unlock"], "--continue").stdout).toContain("You won");
  expect(saveFiles(cwd)).not.toContain(kept);
  expect(house(cwd, [], "--continue").stderr).toContain("No unfinished game was kept");
});

test("--continue refuses a damaged game, and leaves its file alone", () => {
  const cwd = scratchFolder();
  const kept = plantSave(cwd, "unfinished", "{");
  const { status, stderr } = house(cwd, [], "--continue");
  expect([status, readFileSync(kept, "utf8")]).toEqual([2, "{"]);
  expect(stderr).toContain("It is damaged");
});

test("when a save cannot be written, the game says why and goes on", () => {
  const cwd = scratchFolder();
  // A file in the way stops even root, which a read-only folder would not.
  for (const blocked of ["data", "Library"]) writeFileSync(join(cwd, blocked), "");
  const { stdout, status } = house(cwd, ["save", WIN]);
  expect(stdout).toMatch(/Cannot write .*\n[\s\S]*You won in 7 actions/);
  expect(status).toBe(1);
});

test("a game that is killed while it saves leaves a whole save", async () => {
  const cwd = scratchFolder();
  for (let savesSeen = 1; savesSeen <= 4; savesSeen++) {
    const game = start(cwd);
    game.stdin.on("error", () => {}).end(`${"i\n".repeat(3000)}${"save\n".repeat(2000)}`);
    let seen = 0;
    game.stdout.on("data", (chunk) => {
      if (chunk.includes("Saved") && ++seen === savesSeen) game.kill("SIGKILL");
    });
    await once(game, "close");
    expect(house(cwd, ["restore"]).stdout).toContain("after 3,000 actions");
  }
});

test("games that run at once lose no save and no line of the log", async () => {
  const cwd = scratchFolder();
  const names = ["a", "b", "c", "d", "e", "f"];
  await Promise.all(
    names.map((name) => {
      const game = start(cwd);
      game.stdin.end(`save ${name}\nsave shared\n${WIN}\n`);
      return text(game.stdout);
    }),
  );
  expect(readFileSync(join(cwd, "gamelog.txt"), "utf8")).toBe("7\n".repeat(6));
  expect(house(cwd, ["saves", "restore shared"]).stdout).toMatch(
    /a, b, c, d, e, f, shared\.\s+Restored/,
  );
});
