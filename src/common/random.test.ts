import { expect, test } from "vitest";
import { randomInt, seededRandom } from "./random.ts";

const firstDraws = (seed) => Array.from({ length: 4 }, seededRandom(seed)).map((r) => r * 2 ** 32);

test("a seed keeps giving the same numbers", () => {
  expect(firstDraws("parlour")).toMatchInlineSnapshot(`
    [
      3715775535,
      1251026620,
      734873812,
      4169059847,
    ]
  `);
});

test("an accent gives the same game however it is composed", () => {
  expect(firstDraws("caf\u00e9")).toEqual(firstDraws("cafe\u0301"));
});

test("the first draws of neighbouring seeds are evenly spread and unrelated", () => {
  const draw = (seed) => randomInt(seededRandom(String(seed)), 0, 7);
  const pairs = new Array(64).fill(0);
  for (let seed = 0; seed < 12_800; seed += 2) pairs[draw(seed) * 8 + draw(seed + 1)]++;
  const chiSquared = pairs.reduce((sum, seen) => sum + (seen - 100) ** 2 / 100, 0);
  expect(chiSquared).toBeLessThan(103.4); // The 99.9th percentile for 63 degrees of freedom.
});
