// The page loses no adventure: its games, its saves, and the backup of them all.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { loadWorld } from "../../src/adventure/load/load.ts";
import { exportedPage } from "../../src/adventure/play/exported-page.ts";
import { parlour, ROOT, scratchFolder } from "../support/parlour.ts";
import { COUNT, GARDEN, HOUSE, LAST_TURN, storageIn } from "./adventures.ts";
import { browserTest, command, follow, PHONE, secondTab, tap, textOf, visit } from "./browser.ts";

async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, name)]);
  return download.path();
}

browserTest("saves are listed, and can be restored, undone and deleted", async () => {
  const page = await visit(HOUSE, { viewport: PHONE });
  await command(page, "kitchen. take fork");
  await tap(page, "Menu");
  // The box takes a name, never a command.
  for (const name of ["Ch. 1", "green then kitchen", "a/b"]) {
    await page.getByLabel("Name for the save").fill(name);
    await tap(page, "Save");
  }
  await textOf(page, LAST_TURN).toContain(`"a/b" won't do`);
  await textOf(page, ".saves").toMatch(/ch\. 1\sKitchen, 2 actions, \d+ \w+ \d{4}, \d\d:\d\d/);
  await tap(page, "Delete green then kitchen");
  await tap(page.getByRole("dialog"), "Delete");
  expect(await page.locator(".saves li").count()).toBe(1);

  await command(page, "study");
  await tap(page, "Restore ch. 1");
  await textOf(page, LAST_TURN).toContain('Restored "ch. 1", after 2 actions.');
  await tap(page, "Undo");
  await textOf(page, COUNT).toBe("3 actions");
});

browserTest("a game outlasts a reload, a second tab and a restart, as it was typed", async () => {
  const page = await visit(HOUSE);
  for (const line of ["kitchen then grab fork", "frobnicate", "hint"]) await command(page, line);
  await textOf(page, LAST_TURN).toContain("Ask again");
  const story = await page.getByRole("log").innerText();
  await page.reload();
  await textOf(page, "[role=log]").toBe(story);

  const other = await secondTab(page);
  await command(other, "take cutter");
  await textOf(page, LAST_TURN).toContain("You pick up the Pizza Cutter.");
  await tap(page, "Study");
  await textOf(other, COUNT).toBe("4 actions");
  await tap(page, "Menu");
  const typed = await downloadBy(page, "Download the transcript");
  expect(readFileSync(typed, "utf8")).toContain("> kitchen then grab fork\n");

  await tap(page, "Restart");
  await textOf(other, COUNT).toBe("0 actions");
  await page.reload();
  await tap(page, "Menu");
  await textOf(page, ".saves li").toMatch(/^unfinished \w+\sStudy, 4 actions/);
  await page.getByRole("button", { name: /^Restore unfinished/ }).click();
  await textOf(other, COUNT).toBe("4 actions");

  await tap(page, "Menu");
  const restored = await downloadBy(page, "Download the transcript");
  const { stdout } = parlour(["world", "test", "house", typed, restored]);
  expect(stdout.match(/passed \(4 actions\)/g)).toHaveLength(2);
});

browserTest("a page that is exported again goes on, from a released version too", async () => {
  const folder = scratchFolder();
  const player = readFileSync(join(ROOT, "dist/one-world.html"), "utf8");
  const file = join(folder, "game.html");
  const exportAs = (path, text) => writeFileSync(path, exportedPage(player, loadWorld(text), text));
  exportAs(file, GARDEN);
  const page = await visit("", {
    file,
    viewport: PHONE,
    stored: storageIn("kept-b06756f/page.json"),
  });
  await textOf(page, COUNT).toBe("4 actions");
  await command(page, "look");

  // A new name for the file, and then a title too long for one line.
  const again = `${file} (1).html`;
  exportAs(again, GARDEN.replace("soon be dark", "soon be light"));
  await page.goto(pathToFileURL(again).href);
  await textOf(page, COUNT).toBe("5 actions");
  await command(page, "look");
  exportAs(again, GARDEN.replace("The Walled Garden", "The Garden ".repeat(6)));
  await page.reload();
  await textOf(page, COUNT).toBe("6 actions");
  const { y, height } = await page.getByLabel("Command").boundingBox();
  expect(y + height).toBeLessThanOrEqual(PHONE.height);
});

browserTest("storage is asked to persist, and a backup brings it to another browser", async () => {
  const page = await visit(HOUSE, {
    prepare: () => {
      navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1);
    },
  });
  await command(page, "kitchen. save lunch. take fork");
  await tap(page, "Study");
  expect(await page.evaluate("asked")).toBe(1);
  await follow(page, "Adventure");
  const backup = await downloadBy(page, "Download a backup");

  await page.evaluate(() => localStorage.clear());
  await follow(page, "The House");
  await command(page, "library. save lunch");
  await follow(page, "Adventure");
  const load = (file) => page.locator('input[aria-label="Load a backup"]').setInputFiles(file);
  await load(join(ROOT, "package.json"));
  await textOf(page, ".notices").toContain("package.json is damaged, or is not a backup");
  await load(backup);
  await textOf(page, ".notices").toContain("Added 2 games, saves and drafts");
  await follow(page, "The House");
  await tap(page, "Menu");
  await textOf(page, ".saves").toMatch(/lunch\sLibrary.*lunch 2\sKitchen.*Study, 3 actions/s);
});
