// The checker and the hints against brute force, on a few random worlds.
import { expect, test } from "vitest";
import { compareRandomWorlds } from "../../../test/support/brute-force.ts";
import { randomWorldOfFormat2 } from "../../../test/support/random-format-2.ts";
import { randomWorld } from "../../../test/support/random-world.ts";

test.for([
  [1, randomWorld],
  [2, randomWorldOfFormat2],
])("random worlds of format %i get the findings of brute force", ([, makeWorld]) => {
  const counts = compareRandomWorlds(makeWorld, { count: 20, most: 200 });
  expect(counts["sound, sound without diagrams"]).toBeGreaterThan(0);
});
