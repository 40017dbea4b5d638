// Two files with one title, which share one folder of saves.
import { expect, test } from "vitest";
import { play } from "../../../test/support/small-world.ts";
import { memoryStore, Saves } from "./saves.ts";

function folder(...existing) {
  const slots = memoryStore();
  const typeIn = (file, line) => {
    const saves = new Saves(
      slots,
      file && { name: file, exists: (other) => existing.includes(other) },
    );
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
  expect(typeIn(other, "saves")).toBe("Saved games:\n  quick: Hall, 1 action");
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
  expect(slots.slots()).toEqual(["quick", "quick before"]);
});

test("a save is deleted by its owner, and by no other", () => {
  const { slots, typeIn } = folder("a", "b");
  typeIn("a", "look. save Ch. 1");
  expect(typeIn("b", "saves delete ch. 1")).toContain("belongs to another world");
  expect(typeIn("a", "saves delete")).toContain('"saves delete NAME"');
  expect(typeIn("a", "saves delete ch. 2")).toContain('Did you mean "ch. 1"?');
  expect([typeIn("a", "saves delete Ch. 1"), slots.slots()]).toEqual(['Deleted "ch. 1".', []]);
});
