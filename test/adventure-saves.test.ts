// Saves as files: where they go, and that nothing can lose one.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, renameSync, watch, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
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
  house(cwd, `${"i\n".repeat(3000)}save`);
  // A save changes its folder several times, so each kill comes at a different stage.
  for (let changes = 1; changes <= 4; changes++) {
    const game = start(cwd);
    game.stdout.resume();
    game.stdin.on("error", () => {}).end(`restore\n${"save\n".repeat(2000)}`);
    let seen = 0;
    const watcher = watch(dirname(saveFiles(cwd)[0]), () => {
      if (++seen === changes) game.kill("SIGKILL");
    });
    await once(game, "close");
    watcher.close();
    expect(game.signalCode).toBe("SIGKILL");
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

test("the next save removes what a killed one left, but not a running one's file", () => {
  const cwd = scratchFolder();
  const folder = dirname(plantSave(cwd, "old", FORMAT_1));
  const [dead, alive] = [spawnSync(process.execPath, ["-v"]).pid, process.pid];
  for (const pid of [dead, alive]) writeFileSync(join(folder, `.parlour-${pid}.tmp`), "{");
  house(cwd, ["save"]);
  expect(readdirSync(folder)).toEqual([
    `.parlour-${alive}.tmp`,
    "save-old.json",
    "save-quick.json",
  ]);
});

describe.skipIf(process.platform === "win32")("when a file can take only 1 kB", () => {
  function cramped(cwd, args, input = "") {
    const line = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, COMMAND, ...args];
    return spawnSync("sh", line, { cwd, env: homeIn(cwd), input, encoding: "utf8" });
  }

  test("a long save fails, and leaves the old one whole", () => {
    const cwd = scratchFolder();
    house(cwd, ["kitchen. save"]);
    const { status, stdout } = cramped(cwd, ["adventure"], `${"look\n".repeat(200)}save\n`);
    expect(stdout).toMatch(/Cannot write .*: file too large\.\n/);
    expect([status, stdout.includes("Saved")]).toEqual([1, false]);
    expect(house(cwd, ["restore"]).stdout).toContain("after 1 action");
  });

  test("--out and world new fail, and leave no fragment", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "page.html"), "old");
    expect(cramped(cwd, ["web", "--out", "page.html"]).status).toBe(1);
    expect(cramped(cwd, ["world", "new", "mine.yaml"]).status).toBe(1);
    expect(readdirSync(cwd)).toEqual(["page.html"]);
    expect(readFileSync(join(cwd, "page.html"), "utf8")).toBe("old");
  });
});

describe("with a world and saves that version 1.0.0 wrote", () => {
  const RELEASED = join(ROOT, "test/fixtures/saves-1.0.0");
  const FOLDER = readdirSync(RELEASED).find((name) => name.startsWith("the-walled-garden"));

  function garden() {
    const cwd = scratchFolder();
    const saves = dirname(dirname(plantSave(cwd, "old", FORMAT_1)));
    cpSync(join(RELEASED, FOLDER), join(saves, FOLDER), { recursive: true });
    for (const file of ["a.yaml", "b.yaml"]) cpSync(join(RELEASED, "garden.yaml"), join(cwd, file));
    return cwd;
  }

  test("the saves open", () => {
    const input = ["unlock gate with key. n"];
    const cwd = garden();
    expect(house(cwd, ["restore"], "a.yaml").stdout).toContain("after 2 actions");
    expect(house(cwd, input, "a.yaml", "--continue").stdout).toContain("You won in 5 actions.");
  });

  test("two files with one title keep their own saves, through an edit and a move", () => {
    const cwd = garden();
    house(cwd, ["look. look. look. save"], "a.yaml");
    house(cwd, ["look. save"], "b.yaml");
    expect(house(cwd, ["restore"], "./a.yaml").stdout).toContain("after 3 actions");
    renameSync(join(cwd, "b.yaml"), join(cwd, "c.yaml"));
    writeFileSync(join(cwd, "c.yaml"), "# Edited.\n", { flag: "a" });
    expect(house(cwd, ["restore"], "c.yaml").stdout).toContain("after 1 action");
  });

  test("--log refuses the world's own file, before play begins", () => {
    const cwd = garden();
    const win = ["e. take key. w. unlock gate with key. n"];
    const { status, stdout, stderr } = house(cwd, win, "a.yaml", "--log", "./a.yaml");
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain("Give --log another name.");
    expect(readFileSync(join(cwd, "a.yaml"))).toEqual(readFileSync(join(cwd, "b.yaml")));
  });
});
