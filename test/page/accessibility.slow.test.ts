// Every screen, checked by axe: once as on a phone in the dark, and once as on a desktop by day.
import { describe, expect } from "vitest";
import {
  browserTest,
  command,
  DESKTOP,
  expectAccessible,
  follow,
  followHints,
  openFile,
  PHONE,
  tap,
  visit,
} from "./browser.ts";

describe.each([
  { colorScheme: "dark", viewport: PHONE },
  { colorScheme: "light", viewport: DESKTOP },
])("$colorScheme, $viewport.width px wide", (options) => {
  browserTest("the first screen, with a notice", async () => {
    await expectAccessible(await visit("#nowhere", options));
  });

  browserTest("the race", async () => {
    const page = await visit("#race?seed=7", options);
    await tap(page, "Run them");
    await page.getByText("turns on average").click();
    for (const part of [".winner", ".race-chart svg", "caption"])
      await page.locator(part).waitFor();
    await expectAccessible(page);
  });

  browserTest("Sleuth, from the rules to the review", async () => {
    const page = await visit("#sleuth?daily=2026-03-14", options);
    await expectAccessible(page);
    // Most of a game is put straight into storage, which saves thirty taps.
    const clues =
      "red=1,hexagon=0,circle=0,diamond=1,1=1,blue=0,green=1,2=0,3 rhombus=1,3 red rhombus=0,3 green rhombus=1";
    const entry = { [`parlour/sleuth/${new URL(page.url()).hash}`]: JSON.stringify({ clues }) };
    await page.evaluate((entry) => void Object.assign(localStorage, entry), entry);
    await page.reload();
    await tap(page, "Mark all: blue", "Ring", "Mark all: diamonds", "Notebook", "Hint");
    for (const part of [".hint", ".notebook-page"]) await page.locator(part).first().waitFor();
    await expectAccessible(page);
    await followHints(page);
    await page.locator(".chart").waitFor();
    await expectAccessible(page);
  });

  browserTest("the shelf, and a game", async () => {
    const page = await visit("#adventure", options);
    await expectAccessible(page);
    await follow(page, "The House");
    await command(page, "kitchen. take all. save. help");
    await tap(page, "Fork", "Map");
    await page.locator(".map-current").first().waitFor();
    await expectAccessible(page);
    await tap(page, "Menu");
    await expectAccessible(page);
  });

  browserTest("the workshop, with and without errors", async () => {
    const page = await visit("#author", options);
    const openTab = (name) => page.getByRole("tab", { name }).click();
    await expectAccessible(page);
    await openTab("Check");
    for (const part of [".map-start", ".headline"]) await page.locator(part).first().waitFor();
    await expectAccessible(page);
    await tap(page, "Play the win");
    await page.locator(".told-won").waitFor();
    await expectAccessible(page);
    await openTab("Help");
    await page.locator(".help summary").first().click();
    await expectAccessible(page);
    await tap(page, "Drafts");
    await expectAccessible(page);

    await openFile(page, "odd.yaml", "title: Room #3\nroms:");
    await page.getByText("odd.yaml is kept").waitFor();
    await openTab("Check");
    await page.locator(".problem").first().waitFor();
    await expectAccessible(page);
    await page.goto(page.url().replace("#author", "#adventure"));
    await page.getByText("cannot be played yet").waitFor();
    await expectAccessible(page);
  });
});

browserTest("each screen is accessible on a phone, under a top bar of one line", async () => {
  const page = await visit("", { viewport: PHONE });
  expect((await page.locator(".masthead").boundingBox()).height).toBeLessThan(60);
  for (const [link, part] of [
    ["#", ".home"],
    ["#race", ".track"],
    ["#sleuth", ".card-table"],
    ["#adventure", ".shelf"],
    ["#author", ".workshop"],
  ]) {
    await page.evaluate((link) => location.assign(link), link);
    await page.locator(part).waitFor();
    await expectAccessible(page);
  }
});
