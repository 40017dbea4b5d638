// Two files with one title, which share one folder of saves.
import { expect, test } from "vitest";
import { play } from "../../../test/support/small-world.ts";
import { OwnedSaves } from "./owned-saves.ts";
import { memoryStore } from "./saves.ts";

function folder(...existing) {
  const slots = memoryStore();
  const typeIn = (file, line) => {
    const saves = file ? new OwnedSaves(slots, file, (other) => existing.includes(other)) : slots;
    return play({ rooms: { Hall: {} } }, { saves }).type(line);
  };
  return { slots, typeIn };
}

test.each(["b", 'C:\\"$&"\n\u0001é.yaml'])("%j never replaces another file's save", (other) => {
  const { typeIn } = folder("a", other);
  typeIn("a", "look. look. save");
  expect(typeIn(other, "look. save")).toMatch(/Saved as "quick"\.$/);
  expect(typeIn("a", "restore")).toContain("after 2 actions");
  expect(typeIn(other, "restore")).toContain("after 1 action");
  expect(typeIn(other, "saves")).toBe("Saved games: quick.");
});

test("a copy of a file can restore the original's save", () => {
  const { typeIn } = folder("a", "copy");
  typeIn("a", "look. save");
  expect(typeIn("copy", "restore")).toContain("after 1 action");
});

test.each([
  ["that has moved", "old"],
  ["that it does not name", undefined],
])("a save from a file %s is taken over", (_, file) => {
  const { slots, typeIn } = folder("new");
  typeIn(file, "look. save");
  expect(typeIn("new", "restore. look. save")).toContain("after 1 action");
  expect(slots.names()).toEqual(["quick", "quick before"]);
});
