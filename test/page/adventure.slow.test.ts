// More adventures in a browser: odd files, old storage and a full one.
import { expect } from "vitest";
import { STARTER_WORLD } from "../../src/adventure/load/starter.ts";
import { COUNT, GARDEN, HOUSE, isUncovered, LAST_TURN, storageIn } from "./adventures.ts";
import {
  browserTest,
  button,
  command,
  eventually,
  follow,
  openFile,
  PHONE,
  tap,
  textOf,
  visit,
} from "./browser.ts";

browserTest("a file is played as it was saved, with a byte-order mark and CRLF", async () => {
  const page = await visit("#adventure");
  await openFile(page, "garden.yaml", `\ufeff${STARTER_WORLD.replaceAll("\n", "\r\n")}`);
  await textOf(page, "h1").toBe("The Walled Garden");
  await command(page, "open chest. take lamp. light it. e. take key. w. unlock gate. open it");
  await page.reload();
  await tap(page, "Lane north");
  await textOf(page, ".told-won").toBe("You won in 9 actions.");
});

browserTest("a bad file gets a message that names the cause", async () => {
  const page = await visit("#adventure");
  await openFile(page, "old.yaml", Buffer.from("title: Café", "latin1"));
  await textOf(page, ".notices").toContain("old.yaml is not UTF-8 text.");
  await openFile(page, "huge.yaml", Buffer.alloc(10_000_001, "a"));
  await textOf(page, ".notices").toContain("huge.yaml is too large: the limit is 10 MB.");
  expect(await page.locator(".own-worlds li").count()).toBe(0);

  await openFile(page, "slip.yaml", STARTER_WORLD.replace("to: Shed", "to: Shd"));
  await textOf(page, "main").toMatch(/slip\.yaml:16:13.*Did you mean "Shed"\?/);
});

browserTest("a broken file is marked on the shelf, and replaced once it is mended", async () => {
  const page = await visit("#adventure");
  await openFile(page, "slip.yaml", `${STARTER_WORLD}\nroms: 1\n`);
  await follow(page, "Choose another world");
  await textOf(page, ".own-worlds li").toContain("has errors");
  await openFile(page, "slip.yaml", STARTER_WORLD);
  await page.getByLabel("Command").waitFor();
  await page.goBack();
  await textOf(page, ".own-worlds li").not.toContain("has errors");
});

browserTest("a hint nudges, a second gives a command to tap, and following them wins", async () => {
  const page = await visit("#adventure?world=cloak");
  for (let moves = 0; !(await page.locator(".told-won").isVisible()); moves++) {
    expect(moves).toBeLessThan(20);
    await tap(page, "Hint");
    await textOf(page, LAST_TURN).toContain("Ask again");
    await tap(page, "Hint");
    await page.getByRole("group", { name: "Hint" }).getByRole("button").click();
  }
  await textOf(page, ".told-won").toMatch(/^You won/);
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
    ["blue then north", "Eh?"],
    ["Green?", "Pretty!"],
  ]) {
    await tap(page, "ask…");
    await page.getByLabel("Word or topic").fill(topic);
    await tap(page, "Try it");
    await textOf(page, `${LAST_TURN} p:last-child`).toBe(reply);
  }
  await textOf(page, COUNT).toBe("2 actions");
});

browserTest("an edited file goes on, or says why not, and keeps its own saves", async () => {
  const page = await visit("#adventure");
  const open = async (text) => {
    await follow(page, "Adventure");
    await openFile(page, "garden.yaml", text);
    await page.getByLabel("Command").waitFor();
  };
  await open(GARDEN);
  await command(page, "e. take key. save");
  const first = page.url();

  await open(GARDEN.replace("soon be dark", "soon be light"));
  await textOf(page, COUNT).toBe("2 actions");
  await tap(page, "Menu");
  await textOf(page, ".saves").toContain("from another world with this title");
  expect(await button(page, "Delete quick").count()).toBe(0);
  await command(page, "w. save");

  await open(GARDEN.replaceAll("Key", "Crowbar"));
  await textOf(page, LAST_TURN).toMatch(/is still kept.*there is no item "Key"/);
  await command(page, "look");

  await page.goto(first);
  await textOf(page, COUNT).toBe("2 actions");
  await command(page, "restore");
  await textOf(page, LAST_TURN).toContain("after 2 actions");
});

browserTest.each([
  ["saves-1.0.0", [["The Walled Garden", 3, "quick", 2]]],
  [
    "kept-8b227d3",
    [
      ["Colossal Cave", 6, "quick", 5],
      ["The Walled Garden", 3, "quick", 2],
      ["The Walled Garden (2)", 2, "quick", 1],
    ],
  ],
])("the games, saves and drafts in %s still open", async (folder, games) => {
  const page = await visit("#adventure", { stored: storageIn(`${folder}/page.json`) });
  await textOf(page, ".book:has-text('The House')").toContain("your place is kept");
  for (const [title, count, save, saved] of [["The House", 3, "lunch", 2], ...games]) {
    await follow(page, title);
    await textOf(page, COUNT).toMatch(new RegExp(`^${count} actions`));
    await command(page, `restore ${save}`);
    await textOf(page, LAST_TURN).toContain(`Restored "${save}", after ${saved} action`);
    await page.goBack();
  }
});

browserTest(
  "a save that does not fit the storage leaves the earlier ones as they were",
  async () => {
    const page = await visit(HOUSE);
    await command(page, `kitchen. save. look. save${". look".repeat(50)}`);
    // This leaves room for a short save in place of another, but not for a long one.
    await page.evaluate(() => {
      for (let size = 1 << 23; size >= 256; size /= 2) {
        try {
          localStorage[`filler ${size}`] = "x".repeat(size);
        } catch {}
      }
    });
    await command(page, "save");
    await textOf(page, LAST_TURN).toContain("saved only until the page is closed");
    await page.reload();
    await tap(page, "Menu");
    await textOf(page, ".saves").toMatch(
      /quick\sKitchen, 2 actions.*quick before\sKitchen, 1 action/s,
    );
  },
);

browserTest("the map zooms, pans and fills the screen, and a tap's answer is shown", async () => {
  const page = await visit(HOUSE, { viewport: PHONE });
  const [box, study] = [page.locator(".map-box"), page.locator("[data-room=Study]")];
  await tap(page, "Map", "Full screen");
  expect(await page.locator(".map").boundingBox()).toEqual({ x: 0, y: 0, ...PHONE });
  const small = await study.boundingBox();
  await tap(page, "Zoom in", "Zoom in");
  const large = await study.boundingBox();
  expect(large.width / small.width).toBeCloseTo(2, 0);

  await study.hover();
  await page.mouse.down();
  await page.mouse.move(large.x + large.width / 2 - 40, large.y + large.height / 2, { steps: 2 });
  await page.mouse.up();
  expect((await study.boundingBox()).x).toBeCloseTo(large.x - 40, -1);
  await tap(page, "Zoom out", "Zoom out", "Zoom out", "Zoom out");
  expect(await box.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  // Had the drag been taken for a tap, there would be a turn after the opening.
  expect(await page.locator(".turn").count()).toBe(1);

  await page.locator("[data-room=Kitchen]").click();
  await eventually(() => isUncovered(page.locator(`${LAST_TURN} h2`))).toBe(true);
});
