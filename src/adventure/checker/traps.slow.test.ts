// Worlds that are made to catch a reduction out, each against brute force.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { assertAgreement, assertHintsWin, bruteForce } from "../../../test/support/brute-force.ts";
import { smallWorld } from "../../../test/support/small-world.ts";

const traps = parse(readFileSync(new URL("traps.yaml", import.meta.url), "utf8"));

test.each(Object.entries(traps))("%s", (_, { verdict, ...world }) => {
  const truth = bruteForce(smallWorld(world));
  expect(truth.verdict).toBe(verdict);
  for (const seed of [1, 5, 20]) assertAgreement(truth, seed);
  for (const state of truth.states.slice(0, 12)) assertHintsWin(truth, state);
});
