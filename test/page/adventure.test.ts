// Adventures in a browser.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { STARTER_WORLD } from "../../src/adventure/load/starter.ts";
import { ROOT } from "../support/parlour.ts";
import {
  browserTest,
  command,
  eventually,
  follow,
  openFile,
  PHONE,
  secondTab,
  tap,
  textOf,
  visit,
} from "./browser.ts";

const HOUSE = "#adventure?world=house";
const LAST_TURN = ".turn:last-child";

const mappedRooms = (page) => eventually(() => page.locator(".map-name").allTextContents());

browserTest("the house is won by tapping alone, on a phone", async () => {
  const page = await visit("", { viewport: PHONE });
  await page.getByRole("main").getByRole("link", { name: "Adventure" }).click();
  await follow(page, "The House");
  await tap(page, "Library", "Holodeck", "Key", "take", "Library", "Study", "Bedroom");
  await tap(page, "Trap Door", "unlock");
  await textOf(page, "[role=log] .told-won").toBe("You won in 7 actions.");
  const { y, height } = await page.locator(".told-won").boundingBox();
  expect(y + height).toBeLessThan((await page.locator(".taps").boundingBox()).y);
  await tap(page, "Play again");
  await textOf(page, ".heading .aside").toBe("0 actions");
});

browserTest("Little Erring is won by typing", async () => {
  const lines = readFileSync(join(ROOT, "test/walkthroughs/erring.txt"), "utf8").trim().split("\n");
  const page = await visit("#adventure?world=erring");
  for (const line of lines) await command(page, line);
  await textOf(page, ".told-won").toMatch(/^You won in \d+ actions\.$/);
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

browserTest("the map grows with the rooms seen, and shrinks on undo", async () => {
  const page = await visit(HOUSE);
  await mappedRooms(page).toEqual(["Study", "Kitchen", "Library", "Bedroom"]);
  await tap(page, "Library");
  await mappedRooms(page).toContain("Holodeck");
  await tap(page, "Undo");
  await mappedRooms(page).not.toContain("Holodeck");
});

browserTest("a tap or Enter on a room of the map walks there", async () => {
  const page = await visit("#adventure?world=cloak", { viewport: PHONE });
  const room = (key) => page.locator(`[data-room="${key}"]`);
  await room("Cloakroom").click();
  await room("Cloakroom").getByText("you are here").waitFor();
  await room("Bar").press("Enter");
  await room("Bar").getByText("you are here").waitFor();
  await textOf(page, ".heading .aside").toBe("3 actions");
  expect(await page.evaluate("document.activeElement.dataset.room")).toBe("Bar");
});

browserTest("a save outlasts a restart and a reload", async () => {
  const page = await visit(HOUSE);
  await command(page, "kitchen. take fork");
  await page.getByLabel("Name for the save").fill("Lunch");
  await tap(page, "Save", "Restart");
  await tap(page.getByRole("dialog"), "Restart");
  await textOf(page, ".heading .aside").toBe("0 actions");
  await page.reload();
  await tap(page, "Restore lunch");
  await textOf(page, LAST_TURN).toContain('Restored "lunch", after 2 actions.');
  await textOf(page, "[aria-label=Carrying]").toContain("Fork");
});

browserTest("a game outlasts a reload, Back and a second tab", async () => {
  const page = await visit(HOUSE);
  await command(page, "kitchen. take fork");
  await page.reload();
  await textOf(page, LAST_TURN).toContain("You pick up the Fork.");
  await follow(page, "Race");
  await page.goBack();
  await textOf(page, LAST_TURN).toContain("You pick up the Fork.");

  const other = await secondTab(page);
  await command(other, "take cutter");
  await textOf(page, LAST_TURN).toContain("You pick up the Pizza Cutter.");
  await tap(page, "Study");
  await textOf(other, ".heading .aside").toBe("4 actions");
});

browserTest("the command line completes with Tab, and recalls with the arrows", async () => {
  const page = await visit(HOUSE);
  const line = page.getByLabel("Command");
  await command(page, "look");
  await line.fill("go kit");
  await line.press("Tab");
  await eventually(() => line.inputValue()).toMatch(/^go kitchen ?$/i);
  await line.press("ArrowUp");
  await eventually(() => line.inputValue()).toBe("look");
});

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
