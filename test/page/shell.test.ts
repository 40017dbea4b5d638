// What every screen shares: links, storage, the theme and the keyboard.
import { expect } from "vitest";
import { browserTest, button, eventually, tap, textOf, visit } from "./browser.ts";

browserTest("a bad link gets a message, and the nearest screen", async () => {
  const page = await visit();
  for (const [link, heading, cause] of [
    ["#slueth", "Parlour", 'Did you mean "sleuth"?'],
    ["#adventure?world=hous", "Adventure", 'Did you mean "house"?'],
    ["#adventure?draft=gone", "Adventure", "not kept in this browser"],
    ["#sleuth?daily=2026-02-30", "Sleuth", "a real year-month-day"],
    ["#race?distance=<b>far</b>", "Race", '"<b>far</b>"'],
  ]) {
    await page.evaluate((link) => location.assign(link), link);
    await textOf(page, ".notices").toContain(cause);
    await textOf(page, "h1").toBe(heading);
    if (!["Sleuth", "Race"].includes(heading)) continue;
    // The notice does not stand over later games.
    await page.getByLabel("Seed", { exact: true }).fill("7");
    await page.keyboard.press("Enter");
    await eventually(() => page.url()).toContain("seed=7");
    await textOf(page, ".notices").toBe("");
  }
});

browserTest("with no storage it says so, and a move by keyboard keeps the focus", async () => {
  const prepare = "Storage.prototype.setItem = () => { throw new DOMException('Full.') }";
  const page = await visit("#adventure?world=house", { prepare });
  await button(page, "Library").press("Enter");
  await textOf(page, ".notices").toContain("storage is full or blocked");
  await textOf(page, ".turn:last-child h2").toBe("Library");
  await page.locator(".taps button:focus").waitFor();
});

browserTest("the theme follows the system until it is chosen, and is then kept", async () => {
  const page = await visit("", { colorScheme: "dark" });
  const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
  const inDark = await ink();
  await tap(page, "Dark theme");
  await eventually(ink).not.toBe(inDark);
  await page.reload();
  expect(await button(page, "Dark theme").getAttribute("aria-pressed")).toBe("false");
  expect(await ink()).not.toBe(inDark);
});
