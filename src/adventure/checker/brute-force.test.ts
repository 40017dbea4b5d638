// The checker and the hints against brute force. PARLOUR_WORLDS=20000 makes a long run of it.
import { expect, test } from "vitest";
import { assertAgreement, bruteForce } from "../../../test/support/brute-force.ts";
import { randomWorldOfFormat2 } from "../../../test/support/random-format-2.ts";
import { randomWorld } from "../../../test/support/random-world.ts";

const FIRST_SEED = Number(process.env.PARLOUR_FIRST_WORLD ?? 0);

test.for([
  { format: 1, makeWorld: randomWorld, usual: 400, most: 5000 },
  { format: 2, makeWorld: randomWorldOfFormat2, usual: 150, most: 500 },
])(
  "random worlds of format $format get the findings of brute force",
  { timeout: 0 },
  ({ format, makeWorld, usual, most }) => {
    const count = Number(process.env.PARLOUR_WORLDS ?? usual);
    const verdicts = { sound: 0, "soft-lock": 0, unwinnable: 0, unknown: 0 };
    let skipped = 0;
    for (let seed = FIRST_SEED; seed < FIRST_SEED + count + skipped; seed++) {
      const truth = bruteForce(makeWorld(seed), Number(process.env.PARLOUR_MOST_STATES ?? most));
      if (!truth) {
        skipped++;
        continue;
      }
      try {
        assertAgreement(truth, seed);
      } catch (cause) {
        throw new Error(`They disagree on world ${seed}.`, { cause });
      }
      verdicts[truth.verdict]++;
    }
    if (process.env.PARLOUR_WORLDS) console.log({ format, ...verdicts, skipped });
    const { unknown: _, ...decided } = verdicts;
    for (const found of Object.values(decided))
      expect(found).toBeGreaterThan(count / (format === 1 ? 10 : 20));
  },
);
