import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { parlour, ROOT, scratchFolder } from "./support/parlour.ts";
import { hasScript, openTerminal, PARLOUR } from "./support/pseudo-terminal.ts";

const _fixture = (name) => join(ROOT, `test/fixtures/worlds/${name}.yaml`);
const _check = (...args) => parlour(["world", "check", ...args]);

test.runIf(hasScript)("a walkthrough copied from an 80-column terminal wins", async () => {
  const terminal = await openTerminal(scratchFolder());
  const screen = await terminal.type(
    `stty cols 80; NO_COLOR=1 ${PARLOUR} world check erring\n`,
    /proved shortest[^$]*\$ /,
  );
  const copied = screen.split("proved shortest")[1].split("\r\n").slice(1, -1);
  expect(Math.max(...copied.map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(parlour(["adventure", "erring"], { input: copied }).stdout).toContain("You won in");
});

test.runIf(hasScript)("Ctrl-C stops the search for a hint, and the game goes on", async () => {
  const folder = scratchFolder();
  const actions = { tick: { add: { n: 1 } }, stop: { if: { atLeast: { n: 1e9 } }, win: "Ah." } };
  const rooms = {
    Hall: { description: "A hall.", exits: ["Pit"], actions: { rest: { win: "Ah." } } },
    Pit: { description: "A pit.", actions },
  };
  const world = { format: 2, title: "Endless", start: "Hall", counters: { n: 1e9 }, rooms };
  writeFileSync(join(folder, "endless.yaml"), JSON.stringify(world));
  const terminal = await openTerminal(folder);
  await terminal.type(`NO_COLOR=1 ${PARLOUR} adventure endless.yaml\n`, /A hall[^>]*> /);
  // The first hint loads the checker, so that the second begins its search at once.
  await terminal.type("hint\r", /Ask again/);
  await terminal.type("go pit\r", /A pit/);
  await terminal.type("hint\r", /hint/);
  await setTimeout(300);
  await terminal.type("\x03", /was stopped/);
  expect(await terminal.type("look\r", /A pit/)).toContain("A pit");
});
