// The page loses no adventure: its saves, and the boxes in which names and topics are typed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../support/parlour.ts";
import {
  browserTest,
  button,
  command,
  follow,
  openFile,
  PHONE,
  tap,
  textOf,
  visit,
} from "./browser.ts";

const HOUSE = "#adventure?world=house";
const COUNT = ".heading .aside";
const LAST_TURN = ".turn:last-child";

// Never remake these fixtures: they stand for what players already have.
const released = (file) => readFileSync(join(ROOT, "test/fixtures/saves-1.0.0", file), "utf8");

async function saveAs(page, name) {
  await page.getByLabel("Name for the save").fill(name);
  await tap(page, "Save");
}

browserTest("the Saves box takes a name, never a command, and answers beside it", async () => {
  const page = await visit(HOUSE, { viewport: PHONE });
  for (const name of ["Ch. 1", "Ch. 2", "green then kitchen"]) await saveAs(page, name);
  await textOf(page, ".saves ul").toMatch(/ch\. 1.*ch\. 2.*green then kitchen/s);
  await tap(page, "Restore ch. 2");
  await textOf(page, ".saves").toContain('Restored "ch. 2", after 0 actions.');

  await saveAs(page, "a/b");
  const refusal = page.locator(".saves p", { hasText: `"a/b" won't do` });
  const { y, height } = await refusal.boundingBox();
  expect([y >= 0, Math.floor(y + height) <= PHONE.height]).toEqual([true, true]);
});

browserTest("the topic box takes a topic, never a command", async () => {
  const page = await visit("#adventure", { viewport: PHONE });
  const world = `
title: Echoes
start: Cave
rooms:
  Cave:
    description: A cave.
    exits: [{ to: Pit, way: north }]
    items: [Parrot]
  Pit: { description: A pit. }
items:
  Parrot:
    description: Green.
    fixed: true
    actions:
      ask: [{ about: green, say: Pretty! }, { say: Eh? }]`;
  await openFile(page, "echoes.yaml", world);
  await tap(page, "Parrot");
  for (const [topic, reply] of [
    ["green then north", "Eh?"],
    ["Green?", "Pretty!"],
  ]) {
    await tap(page, "ask…");
    await page.getByLabel("Word or topic").fill(topic);
    await tap(page, "Try it");
    await textOf(page, `${LAST_TURN} p:last-child`).toBe(reply);
  }
  await textOf(page, COUNT).toBe("2 actions");
});

browserTest("restoring, restarting and saving over a name can all be taken back", async () => {
  const page = await visit(HOUSE);
  await command(page, "kitchen. save. take fork. study");
  await tap(page, "Restore quick", "Undo");
  await textOf(page, COUNT).toBe("3 actions");
  await command(page, "restart");
  await command(page, "exit");
  await tap(page, "Undo");
  await textOf(page, COUNT).toBe("3 actions");
  await tap(page, "Save", "Restore quick before");
  await textOf(page, COUNT).toBe("1 action");
});

browserTest("two drafts with one title keep their own saves", async () => {
  const page = await visit("#adventure");
  await openFile(page, "a.yaml", released("garden.yaml"));
  await command(page, "look. look. save");
  const first = page.url();
  await follow(page, "Adventure");
  await openFile(page, "b.yaml", released("garden.yaml"));
  await textOf(page, COUNT).toBe("0 actions");
  await textOf(page, ".saves").toContain("from another world with this title");
  expect(await button(page, "Delete quick").count()).toBe(0);
  await command(page, "look. save");
  await tap(page, "Delete quick");
  await tap(page.getByRole("dialog"), "Delete");
  await page.goto(first);
  await textOf(page, COUNT).toBe("2 actions");
  await tap(page, "Restore quick");
  await textOf(page, LAST_TURN).toContain("after 2 actions");
});

browserTest("the games, saves and drafts that version 1.0.0 stored still open", async () => {
  const page = await visit(HOUSE, {
    prepare: `Object.assign(localStorage, ${released("page.json")})`,
  });
  await textOf(page, COUNT).toBe("3 actions");
  await tap(page, "Restore lunch");
  await textOf(page, LAST_TURN).toContain('Restored "lunch", after 2 actions.');
  await follow(page, "Adventure");
  await follow(page, "The Walled Garden");
  await textOf(page, COUNT).toBe("3 actions");
  await tap(page, "Restore quick");
  await command(page, "w. unlock gate with key. n");
  await textOf(page, ".told-won").toBe("You won in 5 actions.");
});
