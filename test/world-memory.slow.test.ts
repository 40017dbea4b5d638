// A file within the limits is read in a 1 GB heap. To be quick, both are scaled to an eighth.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAX_VALUES } from "../src/adventure/load/limits.ts";
import { parlour, scratchFolder } from "./support/parlour.ts";

test.each(["[],", "a ,"])("a list of nothing but %j fits in the heap", (entry) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "long.yaml"), `title: [${entry.repeat(MAX_VALUES / 8)}]\n`);
  const env = { NODE_OPTIONS: "--max-old-space-size=128" };
  expect(parlour(["world", "check", "long.yaml"], { cwd, env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("YAML reads this as a list"),
  });
});
