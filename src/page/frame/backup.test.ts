import { expect, test } from "vitest";
import { makeBackup, mergeBackup, parseBackup } from "./backup.ts";

const entries = (object) => new Map(Object.entries(object));

const HERE = entries({
  theme: "dark",
  "draft/a1": "mine",
  "draft-name/a1": "Mine",
  "draft/b2": "same",
  "draft-changed/b2": "2",
  'save/"hut"/quick': "mine",
  "sleuth/#sleuth?seed=7": "mine",
});

const BACKUP = entries({
  theme: "light",
  "draft/a1": "theirs",
  "draft-name/a1": "Theirs",
  "draft/b2": "same",
  "draft-changed/b2": "1",
  'save/"hut"/quick': "theirs",
  'save/"hut"/quick 2': "another",
  "sleuth/#sleuth?seed=7": "theirs",
  "sleuth/#sleuth?seed=8": "new",
});

test("a backup adds what is new, renames what differs, and replaces nothing", () => {
  const { added, workAdded, leftOut } = mergeBackup(
    HERE,
    parseBackup(makeBackup(BACKUP), "b.json"),
  );
  expect(Object.fromEntries(added)).toEqual({
    "draft/a1-2": "theirs",
    "draft-name/a1-2": "Theirs",
    'save/"hut"/quick 3': "theirs",
    'save/"hut"/quick 2': "another",
    "sleuth/#sleuth?seed=8": "new",
  });
  expect([workAdded, leftOut]).toEqual([4, 1]);
  expect(mergeBackup(new Map([...HERE, ...added]), BACKUP).added.size).toBe(0);
});

test("a backup of format 1 opens", () => {
  const text = '{"parlour": "backup", "format": 1, "entries": {"theme": "dark"}}';
  expect(parseBackup(text, "b.json")).toEqual(entries({ theme: "dark" }));
});

test.each([
  ["", "is damaged"],
  ["null", "is damaged"],
  ['{"format": 2, "title": "A save"}', "is not a backup"],
  ['{"parlour": "backup", "format": 1, "entries": {"theme": 1}}', "is damaged"],
  ['{"parlour": "backup", "format": 2}', "newer version"],
])("%j is refused", (text, cause) => {
  expect(() => parseBackup(text, "b.json")).toThrow(cause);
});
