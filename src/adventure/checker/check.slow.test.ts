import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { classicWorld, lostAfter } from "../../../bench/generated-worlds.js";
import { smallWorld } from "../../../test/support/small-world.ts";
import { loadWorld } from "../load/load.ts";
import { SHIPPED_WORLDS } from "../load/shipped.ts";
import { checkWorld } from "./check.ts";
import { explain } from "./report/explain.ts";

const FIXTURES = new URL("../../../test/fixtures/worlds/", import.meta.url);
const fixture = (file) => readFileSync(new URL(file, FIXTURES), "utf8");
const check = (text, options) => checkWorld(loadWorld(text), options);
const nothingAmiss = { neverEntered: [], neverHad: [], stoppedBy: null };

describe("large proofs", () => {
  test("with a carry of 3 it is unwinnable, and the limit is named first", () => {
    const report = check(`${SHIPPED_WORLDS.get("erring")}\ncarry: 3`);
    expect([report.verdict, report.shut[0].needs]).toEqual([
      "unwinnable",
      expect.stringContaining('"carry" than 3'),
    ]);
  });

  test("with a long clock, a win is found and the clock is blamed", () => {
    const report = check(lostAfter(SHIPPED_WORLDS.get("erring"), 400), { budget: 2_000_000 });
    expect([report.verdict, report.walkthrough !== null]).toEqual(["unknown", true]);
    expect(report.reason).toContain("while time is counted by the counter arrivals");
  });

  test("the cave is sound, given time enough", () => {
    const report = check(SHIPPED_WORLDS.get("cave"));
    expect(report).toMatchObject({ verdict: "sound", unwise: 1, ...nothingAmiss });
    expect(explain(report).headline).toMatch(/^Sound, given time enough/);
  });

  test("the cave in format 1 has a win, and short ways to lose its lamp", () => {
    const { verdict, walkthrough, softLocks } = check(fixture("../classics/cave-format-1.yaml"), {
      budget: 3_000_000,
    });
    expect(verdict).toBe("soft-lock");
    expect(softLocks[0].path.length).toBeLessThanOrEqual(8);
    expect(walkthrough.length).toBeLessThanOrEqual(90);
  });

  test.each([{}, { darkWing: true }, { chute: "guarded" }])(
    "29 keys in a tree, with %j",
    (kind) => {
      const report = check(classicWorld(1, { keys: 29, ...kind }));
      expect(report).toMatchObject({ verdict: "sound", stoppedBy: null });
    },
  );

  test("the shortest win is proved among 100,000 states", () => {
    const actions = {
      tick: { add: { clock: 1 } },
      go_home: { if: { atLeast: { clock: 99_998 } }, win: "At last." },
    };
    const report = checkWorld(
      smallWorld({ counters: { clock: 99_998 }, rooms: { Hall: { actions } } }),
    );
    expect([report.verdict, report.shortest, report.walkthrough.length]).toEqual([
      "sound",
      true,
      99_999,
    ]);
  });
});

describe("whole games", () => {
  test("29 keys that melt are all the fatal moves that there are", () => {
    const { softLocks, stoppedBy } = check(classicWorld(1, { keys: 29, fragile: true }));
    expect([softLocks.length, stoppedBy]).toEqual([29, null]);
  });

  test.each(["manor-30", "manor-100"])("%s is sound", (name) => {
    expect(check(fixture(`../games/${name}.yaml`))).toMatchObject({
      verdict: "sound",
      ...nothingAmiss,
    });
  });

  test("Adventureland has ten fatal moves or more", () => {
    expect(check(fixture("../classics/adventureland.yaml")).softLocks.length).toBeGreaterThan(9);
  });

  test("the white house has a soft-lock, and is won in 90 or fewer", () => {
    const { verdict, walkthrough } = check(fixture("../classics/white-house.yaml"));
    expect([verdict, walkthrough.length <= 90]).toEqual(["soft-lock", true]);
  });
});
