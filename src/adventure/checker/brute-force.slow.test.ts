// The checker and the hints against brute force. PARLOUR_WORLDS=10000 makes a long run of it.
import { expect, test } from "vitest";
import { compareRandomWorlds } from "../../../test/support/brute-force.ts";
import { randomWorldOfFormat2 } from "../../../test/support/random-format-2.ts";
import { randomWorld } from "../../../test/support/random-world.ts";

const { PARLOUR_WORLDS, PARLOUR_MOST_STATES = 300, PARLOUR_FIRST_WORLD = 100 } = process.env;
const count = Number(PARLOUR_WORLDS ?? 200);

test.for([
  [1, randomWorld],
  [2, randomWorldOfFormat2],
])(
  "many random worlds of format %i get the findings of brute force",
  { timeout: 0 },
  ([format, makeWorld]) => {
    const [most, first] = [Number(PARLOUR_MOST_STATES), Number(PARLOUR_FIRST_WORLD)];
    const counts = compareRandomWorlds(makeWorld, { count, most, first });
    if (PARLOUR_WORLDS) console.log({ format, ...counts });
    expect(counts["sound, untypable without diagrams"] ?? 0).toBeLessThan(count / 100);
    for (const verdict of ["sound", "soft-lock", "unwinnable"])
      expect(counts[`${verdict}, ${verdict} without diagrams`]).toBeGreaterThan(count / 50);
  },
);
