// The checker and the hints against brute force. PARLOUR_WORLDS=20000 makes a long run of it.
import { expect, test } from "vitest";
import { assertAgreement, bruteForce } from "../../../test/support/brute-force.ts";
import { randomWorld } from "../../../test/support/random-world.ts";

const WORLDS = Number(process.env.PARLOUR_WORLDS ?? 400);
const FIRST_SEED = Number(process.env.PARLOUR_FIRST_WORLD ?? 0);
const MOST_STATES = 5000;

test(`${WORLDS} random worlds get the findings of brute force`, { timeout: 0 }, () => {
  const verdicts = { sound: 0, "soft-lock": 0, unwinnable: 0 };
  let skipped = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + WORLDS + skipped; seed++) {
    const truth = bruteForce(randomWorld(seed), MOST_STATES);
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
  if (process.env.PARLOUR_WORLDS) console.log({ ...verdicts, skipped });
  for (const count of Object.values(verdicts)) expect(count).toBeGreaterThan(WORLDS / 10);
});
