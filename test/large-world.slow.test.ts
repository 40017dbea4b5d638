// A world that is within the limits must play in ordinary memory.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parlour, scratchFolder } from "./support/parlour.ts";

test("10,000 items can all be taken and dropped, in a heap of 1 GB", () => {
  const names = Array.from({ length: 10_000 }, (_, at) => `Pebble ${at}`);
  const world = {
    title: "Shingle",
    start: "Beach",
    rooms: { Beach: { description: "d", items: names, exits: "Hut" }, Hut: { description: "d" } },
    items: Object.fromEntries(names.map((name) => [name, { description: "d" }])),
  };
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "shingle.json"), JSON.stringify(world));
  const env = { NODE_OPTIONS: "--max-old-space-size=1024" };
  const input = ["take all", "hut", "drop all", "undo"];
  const { status, lines } = parlour(["adventure", "shingle.json"], { cwd, env, input });
  expect(status).toBe(0);
  expect(lines.filter((line) => line.includes("You drop the Pebble"))).toHaveLength(10_000);
  expect(lines.join("\n")).toContain("Undone:");
});
