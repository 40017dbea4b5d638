// A wrong indent anywhere in a longer world is reported on its own line.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { misreportedIndents } from "../../../test/support/problems.ts";
import { SHIPPED_WORLDS } from "./shipped.ts";

test.each([
  ["the starter of 1.0.0", 1, readFileSync("test/fixtures/saves-1.0.0/garden.yaml", "utf8")],
  ["cloak", 1, SHIPPED_WORLDS.get("cloak")],
  ["house", 3, SHIPPED_WORLDS.get("house")],
  ["erring", 500, SHIPPED_WORLDS.get("erring")],
])("%s, one line in %i", (_name, stride, text) =>
  expect(misreportedIndents(text, stride)).toEqual([]),
);
