// Whole markings of real programs: Parlour's own games, the model answers, and answers in Python and C.
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND, parlour, ROOT, scratchFolder } from "./support/parlour.ts";

function results(exercise, folder, ...flags) {
  const { stdout } = parlour(["mark", exercise, folder, "--json", "--timeout", "60", ...flags], {
    timeout: 600_000,
  });
  return JSON.parse(stdout).folders[0].requirements;
}

function expectFullMarks(...args) {
  expect(results(...args).filter(({ status }) => status !== "met")).toEqual([]);
}

describe.skipIf(process.platform === "win32")("full marks", { timeout: 600_000 }, () => {
  test.each(["race", "marathon", "adventure", "sleuth"])("parlour %s", (exercise) => {
    expectFullMarks(exercise, scratchFolder(), "--run", `node "${COMMAND}" ${exercise}`);
  });

  // Compiling first is much quicker than starting tsx for every run.
  test.each([
    ["race", "race", "players"],
    ["marathon", "race", "marathon"],
    ["adventure", "adventure", "main"],
    ["sleuth", "sleuth", "game"],
  ])("the model answer to %s", (exercise, folder, main) => {
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    const build = `node "${tsc}" --noCheck --rewriteRelativeImportExtensions ${main}.ts`;
    expectFullMarks(
      exercise,
      join(ROOT, "exercises", folder),
      "--build",
      build,
      "--run",
      `node ${main}.js`,
    );
  });

  test.each([
    ["race", "players"],
    ["marathon", "marathon"],
    ["adventure", "house"],
    ["sleuth", "sleuth"],
  ])("%s in Python", (exercise, main) => {
    expectFullMarks(
      exercise,
      join(ROOT, "test/fixtures/answers/python"),
      "--run",
      `python3 ${main}.py`,
    );
  });

  test.each([
    ["race", "race"],
    ["adventure", "house"],
    ["sleuth", "sleuth"],
  ])("%s in C, which buffers its output", (exercise, main) => {
    expectFullMarks(
      exercise,
      join(ROOT, "test/fixtures/answers/c"),
      "--build",
      `cc ${main}.c`,
      "--run",
      "./a.out",
    );
  });
});

describe.skipIf(process.platform === "win32")("limits", { timeout: 300_000 }, () => {
  test("a folder may hold 2 GB, where the folder and each small file count as 20 kB", () => {
    const noteOn = (folder) => results("race", folder, "--run", "true")[0].note;
    const folder = scratchFolder();
    writeFileSync(join(folder, "large"), "");
    truncateSync(join(folder, "large"), 2e9 - 20_000);
    expect(noteOn(folder)).toBe("It printed 0 results.");
    writeFileSync(join(folder, "more"), "x");
    expect(noteOn(folder)).toContain("more than 2 GB");
  });
});
