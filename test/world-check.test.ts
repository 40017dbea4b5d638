import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkWorld, loadWorld } from "../src/entries/adventure.ts";
import { parlour, ROOT, scratchFolder } from "./support/parlour.ts";

const fixture = (name) => join(ROOT, `test/fixtures/worlds/${name}.yaml`);
const check = (...args) => parlour(["world", "check", ...args]);

test.each([
  [0, "Sound", ["house"]],
  [1, "Soft-lock", ["cloak"]],
  [1, "Unwinnable", [fixture("key-behind-its-door")]],
  [3, "Unknown", ["erring", "--budget", "1,000"]],
])("exit status %i goes with %s", (status, headline, args) => {
  const run = check(...args);
  expect([run.status, run.stdout.split(":")[0], run.stderr]).toEqual([status, headline, ""]);
});

test("the JSON is kept for good, and its lines play", () => {
  const file = fixture("one-way-drop");
  const report = JSON.parse(check(file, "--json").stdout);
  expect(report).toEqual({
    verdict: "soft-lock",
    walkthrough: ["take Key", "go Cellar", "unlock Door with Key"],
    shortest: true,
    softLocks: [
      {
        path: ["go Cellar"],
        room: "Attic",
        line: expect.any(Number),
        lost: ["Key"],
        cutOff: ["Attic"],
        stuck: [],
        dark: false,
      },
    ],
    findings: [
      {
        cause: "Key can be left out of reach while it is still needed",
        mend: expect.stringContaining("has: Key"),
        softLocks: [0],
      },
    ],
    openMoves: [],
    detours: 0,
    neverEntered: [],
    neverHad: [],
    shut: [],
    stoppedBy: null,
    reason: null,
    deadlines: [],
    unwise: 0,
  });
  expect(parlour(["adventure", file], { input: report.walkthrough }).stdout).toContain("won in 3");
  const stuck = parlour(["adventure", file], { input: [...report.softLocks[0].path, "hint"] });
  expect(stuck.stdout).toContain("1 undo will take you back");
});

test("a walkthrough that does not win is refused, with its line", () => {
  const file = join(scratchFolder(), "win.txt");
  writeFileSync(file, "w\ndrop cloak\ne\ns\nread message\n");
  expect(check("cloak", "--walkthrough", file).stdout).toMatch(/^Soft-lock/);
  writeFileSync(file, "w\nw\n");
  const { status, stderr } = check("cloak", "--walkthrough", file);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/first\sfails\sat\sline\s2/)]);
});

test.each(["0", "lots", "1000000001"])("a budget of %s is refused", (budget) => {
  const { status, stderr } = check("house", "--budget", budget);
  expect([status, stderr]).toEqual([2, expect.stringContaining("from 1 to 1,000,000,000")]);
});

test("the manual's report and its worked world are as it says", () => {
  const manual = readFileSync(join(ROOT, "docs/checker.md"), "utf8");
  expect(manual).toContain(`$ parlour world check cloak\n${check("cloak").stdout}\`\`\``);
  const report = checkWorld(loadWorld(/```yaml\n([^`]*)/.exec(manual)[1]));
  expect([report.walkthrough.length, report.softLocks.map(({ path }) => path)]).toEqual([
    5,
    [["go Yard", "take Key", "melt Key"]],
  ]);
});
