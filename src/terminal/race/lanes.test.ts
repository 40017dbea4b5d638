import fc from "fast-check";
import stringWidth from "fast-string-width";
import { expect, test } from "vitest";
import { parseRules } from "../../race/parse.ts";
import { recordRace } from "../../race/replay.ts";
import { lanePainter } from "./lanes.ts";

function painter(typed, size) {
  const rules = parseRules(typed);
  return lanePainter(rules, recordRace({ ...rules, seed: "1" }), size, "any key skips");
}

test("only the winner stands on the line", () => {
  const draw = painter({ racer: ["A:5-5", "B:6-6"], distance: "10" }, { columns: 31, rows: 9 });
  expect([...draw(0.5), ...draw(1)].join("\n")).toMatchInlineSnapshot(`
    "Turn 1  any key skips    10
    A ━━━━━━━━━━●·············│  5
    B ━━━━━━━━━━━━━●··········│  6
    Turn 2                   10
    A ━━━━━━━━━━━━━━━━━━━━━●··│ 10
    B ━━━━━━━━━━━━━━━━━━━━━━━━★ 12"
  `);
});

test("every picture fits its window, keeps its height, and ends with one winner", () => {
  const scene = fc.record({
    name: fc.constantFrom("A", "亀".repeat(30), "🐢 Old Tom", "w".repeat(37)),
    count: fc.integer({ min: 1, max: 199 }),
    distance: fc.constantFrom("1", "100", "20,000"),
    columns: fc.integer({ min: 24, max: 130 }),
    rows: fc.integer({ min: 5, max: 40 }),
    progress: fc.double({ min: 0, max: 1, noNaN: true }),
  });
  const property = fc.property(scene, ({ name, count, distance, columns, rows, progress }) => {
    const draw = painter(
      { racer: [`${name}:0-90x${count}`, "B:40-50"], distance },
      { columns, rows },
    );
    const [during, end] = [draw(progress), draw(1)];
    expect(Math.max(...[...during, ...end].map((line) => stringWidth(line)))).toBeLessThan(columns);
    expect(during.length).toBe(end.length);
    expect(end.length).toBeLessThan(rows - 1);
    expect(end.filter((line) => line.includes("★")).length).toBe(1);
  });
  fc.assert(property, { numRuns: 60 });
});
