// Saves and kept games in the built command: what takes a real process to show.
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND, homeIn, parlour, ROOT, scratchFolder } from "./support/parlour.ts";

const WIN = "library. holodeck. take. library. study. bedroom. unlock";
const house = (cwd, input, ...args) => parlour(["adventure", ...args], { input, cwd });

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

test("a piped run keeps nothing", () => {
  const cwd = scratchFolder();
  house(cwd, ["kitchen. restart. library"]);
  expect(readdirSync(cwd)).toEqual([]);
});

test("--continue takes up the kept game, and a win clears it", () => {
  const cwd = scratchFolder();
  const kept = plantSave(cwd, "unfinished", FORMAT_1);
  expect(house(cwd, ["library. study. bedroom. unlock"], "--continue").stdout).toContain("You won");
  expect(saveFiles(cwd)).not.toContain(kept);
  expect(house(cwd, [], "--continue").stderr).toContain('No unfinished game of "The House"');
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

describe.skipIf(process.platform === "win32")("when a file can take only 1 kB", () => {
  function cramped(cwd, args, input = "") {
    const line = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, COMMAND, ...args];
    return spawnSync("sh", line, { cwd, env: homeIn(cwd), input, encoding: "utf8" });
  }

  test("a long save fails, and leaves both the old one and the one before it whole", () => {
    const cwd = scratchFolder();
    house(cwd, ["kitchen. save. look. save"]);
    const { status, stdout } = cramped(cwd, ["adventure"], `${"look\n".repeat(200)}save\n`);
    expect(stdout).toMatch(/Cannot write .*: file too large\.\n/);
    expect([status, stdout.includes("Saved")]).toEqual([1, false]);
    expect(house(cwd, ["restore", "restore quick before"]).stdout).toMatch(/after 2 .*after 1 /s);
    expect(readdirSync(dirname(saveFiles(cwd)[0]))).toHaveLength(2);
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

test("--log refuses the world's own file, before play begins", () => {
  const cwd = scratchFolder();
  const original = join(ROOT, "test/fixtures/saves-1.0.0/garden.yaml");
  cpSync(original, join(cwd, "a.yaml"));
  const win = ["e. take key. w. unlock gate with key. n"];
  const { status, stdout, stderr } = house(cwd, win, "a.yaml", "--log", "./a.yaml");
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain("Give --log another name.");
  expect(readFileSync(join(cwd, "a.yaml"))).toEqual(readFileSync(original));
});
