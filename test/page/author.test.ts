// The author's workshop in a browser.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { STARTER_WORLD } from "../../src/adventure/load/starter.ts";
import { parlour } from "../support/parlour.ts";
import {
  browserTest,
  command,
  eventually,
  follow,
  openFile,
  secondTab,
  tap,
  textOf,
  visit,
} from "./browser.ts";

const editor = (page) => page.getByLabel("The world's text");
const draftIn = (page) => eventually(() => editor(page).inputValue());
const titled = (title) => STARTER_WORLD.replace("The Walled Garden", title);

browserTest("an error is shown as it is typed, and leads to its place", async () => {
  const page = await visit("#author");
  const text = STARTER_WORLD.replace("to: Shed", "to: Shd");
  await editor(page).fill(text);
  await textOf(page, ".problems").toMatch(/line 16, column 13.*Did you mean "Shed"\?/s);
  await page.locator(".problem").click();
  expect(await editor(page).evaluate((area) => area.selectionStart)).toBe(text.indexOf("Shd"));

  await editor(page).fill(STARTER_WORLD.replaceAll("Shed", "Hut"));
  await page.locator(".map-name").getByText("Hut").waitFor();
  expect(await page.locator(".problem").count()).toBe(0);
});

browserTest("the verdict follows the text, in the terminal's words", async () => {
  const page = await visit("#author");
  await textOf(page, ".verdict").toMatch(/^Sound.*in 5 actions/s);
  await editor(page).fill(STARTER_WORLD.replace("set: gate open", "set: gate rattled"));
  await textOf(page, ".headline").toMatch(/^Unwinnable/);
  await editor(page).fill("rooms:");
  await page.locator(".headline").waitFor({ state: "detached" });

  await page.getByLabel("Another draft").selectOption("cloak.yaml");
  await tap(page, "Open");
  await textOf(page, ".headline").toMatch(/^Soft-lock/);
  const printed = parlour(["world", "check", "cloak"]).stdout.replace(/\s+/g, " ");
  const shown = await page.locator(".verdict :is(p, summary, li)").allTextContents();
  expect(shown.length).toBeGreaterThan(3);
  for (const line of shown) expect(printed).toContain(line);
});

browserTest("a draft can be played and downloaded", async () => {
  const page = await visit("#author");
  await editor(page).fill(titled("Château"));
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Download")]);
  expect(download.suggestedFilename()).toBe("my-world.yaml");
  expect(readFileSync(await download.path(), "utf8")).toBe(titled("Château"));

  await follow(page, "Play it");
  await textOf(page, "h1").toBe("Château");
  await command(page, "e. take key. w. unlock gate with key. n");
  await textOf(page, ".told-won").toBe("You won in 5 actions.");
  await page.goBack();
  await draftIn(page).toBe(titled("Château"));
});

browserTest("no reload, file, link or second tab replaces a draft", async () => {
  const page = await visit("#author");
  await editor(page).fill(titled("Mine"));
  await page.reload();
  await draftIn(page).toBe(titled("Mine"));
  const mine = page.url();

  await openFile(page, "my-world.yaml", titled("Theirs"));
  await draftIn(page).toBe(titled("Theirs"));
  await page.getByLabel("Another draft").selectOption("cloak.yaml");
  await tap(page, "Open");
  await draftIn(page).toContain("Cloak of Darkness");
  await page.goto(`${mine}-missing`);
  await textOf(page, ".notices").toContain("not kept in this browser");
  await page.goto(mine);
  await draftIn(page).toBe(titled("Mine"));

  const other = await secondTab(page);
  await editor(other).fill(titled("Ours"));
  await draftIn(page).toBe(titled("Ours"));
});

browserTest("a draft that another tab removes stays on the desk", async () => {
  const page = await visit("#author");
  await editor(page).fill(titled("Mine"));
  const shelf = await secondTab(page, page.url().replace(/#.*/, "#adventure"));
  await shelf.getByRole("button", { name: /^Remove / }).click();
  await tap(shelf.getByRole("dialog"), "Remove");
  await eventually(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain(
    "draft/",
  );
  await draftIn(page).toBe(titled("Mine"));
  await editor(page).fill(titled("Mine again"));
  await shelf.getByRole("link", { name: "Mine again", exact: true }).waitFor();
});

browserTest("of many fatal moves, the later ones start folded", async () => {
  const names = [..."ABCDEFGH"].map((letter) => `Slice of cake ${letter}`);
  const slice = (name) => ({
    description: "Iced.",
    actions: { eat: { move: { [name]: "nowhere" } } },
  });
  const world = {
    title: "Tea",
    start: "Hall",
    inventory: names,
    rooms: {
      Hall: { description: "Bare.", actions: { serve: { if: { has: names }, win: "Done." } } },
    },
    items: Object.fromEntries(names.map((name) => [name, slice(name)])),
  };
  const page = await visit("#author");
  await editor(page).fill(JSON.stringify(world));
  await textOf(page, ".headline").toContain("8 moves");
  const open = await page
    .locator(".verdict details")
    .evaluateAll((all) => all.map((one) => one.open));
  expect([open[0], open[1], open.at(-1)]).toEqual([true, true, false]);
});
