// Saves, when games are killed or run at once.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, watch } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { COMMAND, homeIn, parlour, scratchFolder } from "./support/parlour.ts";

const WIN = "library. holodeck. take. library. study. bedroom. unlock";
const house = (cwd, input, ...args) => parlour(["adventure", ...args], { input, cwd });
const start = (cwd) => spawn(process.execPath, [COMMAND, "adventure"], { cwd, env: homeIn(cwd) });

test("a game that is killed while it saves leaves a whole save", async () => {
  const cwd = scratchFolder();
  house(cwd, `${"i\n".repeat(3000)}save`);
  const save = join(
    cwd,
    readdirSync(cwd, { recursive: true }).find((file) => file.endsWith(".json")),
  );
  // A save changes its folder several times, so each kill comes at a different stage.
  for (let changes = 1; changes <= 4; changes++) {
    const game = start(cwd);
    game.stdout.resume();
    game.stdin.on("error", () => {}).end(`restore\n${"save\n".repeat(2000)}`);
    let seen = 0;
    const watcher = watch(dirname(save), () => {
      if (++seen === changes) game.kill("SIGKILL");
    });
    await once(game, "close");
    watcher.close();
    expect(game.signalCode).toBe("SIGKILL");
    expect(JSON.parse(readFileSync(save, "utf8")).actions).toHaveLength(3000);
  }
});

test("games that run at once lose no save and no line of the log", async () => {
  const cwd = scratchFolder();
  const names = ["a", "b", "c", "d"];
  await Promise.all(
    names.map((name) => {
      const game = start(cwd);
      game.stdin.end(`save ${name}\nsave shared\n${WIN}\n`);
      return text(game.stdout);
    }),
  );
  expect(readFileSync(join(cwd, "gamelog.txt"), "utf8")).toBe("7\n".repeat(4));
  const { stdout } = house(cwd, ["saves", "restore shared"]);
  expect(stdout.match(/(?<=^ {2})\w+(?=:)/gm).sort()).toEqual([...names, "shared"]);
  expect(stdout).toContain("Restored");
});
