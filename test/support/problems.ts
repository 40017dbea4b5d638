import { expect } from "vitest";
import { readWorld } from "../../src/adventure/load/load.ts";

/** The file must have just one problem, at the place that a ^ marks. */
export function expectOnly(severity, marked, cause) {
  const lines = marked.slice(0, marked.indexOf("^")).split("\n");
  const place = { line: lines.length, column: lines.at(-1).length + 1 };
  const { world, problems } = readWorld(marked.replace("^", ""));
  expect(problems).toEqual([{ severity, ...place, message: expect.stringContaining(cause) }]);
  expect(world === undefined).toBe(severity === "error");
}
