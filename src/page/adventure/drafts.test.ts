// With no browser, the page's storage is held in memory.
import { afterEach, expect, test } from "vitest";
import { SHIPPED_WORLDS } from "../../adventure/load/shipped.ts";
import { STARTER_WORLD as GARDEN } from "../../adventure/load/starter.ts";
import { addDraft, allDrafts, removeDraft, renameDraft, writeDraft } from "./drafts.ts";

const BROKEN = GARDEN.replace("to: Shed", "to: Shd");
const CLOAK = SHIPPED_WORLDS.get("cloak");

function shelfAfter(...texts) {
  for (const text of texts) addDraft(text, "world.yaml");
  return allDrafts()
    .map(({ name }) => name)
    .sort();
}

afterEach(() => {
  for (const { id } of allDrafts()) removeDraft(id);
});

test("a broken file is replaced by its mended self, and by no other world", () => {
  expect(shelfAfter(BROKEN, CLOAK)).toEqual(["Cloak of Darkness", "world.yaml"]);
  expect(shelfAfter(GARDEN)).toEqual(["Cloak of Darkness", "The Walled Garden"]);
});

test("a file that is broken, half mended and put back as it was leaves no twin", () => {
  expect(shelfAfter(GARDEN, `${BROKEN}roms: 1\n`, BROKEN, BROKEN)).toHaveLength(2);
  expect(shelfAfter(GARDEN)).toEqual(["The Walled Garden"]);
});

test("a file that works is never replaced, as a kept game may fit only that text", () => {
  expect(shelfAfter(GARDEN, GARDEN.replace("Long", "Wet"))).toHaveLength(2);
});

test.each([
  ["renamed", (id) => renameDraft(id, "Mine")],
  ["edited here", (id) => writeDraft(id, `${BROKEN}\n`)],
])("a broken draft that has been %s stays", (_, change) => {
  change(addDraft(BROKEN, "world.yaml"));
  expect(shelfAfter(GARDEN)).toHaveLength(2);
});
