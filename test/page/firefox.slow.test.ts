// One visit to each screen in Firefox, from disk, to see that its workers and storage work there.
// Playwright drives only its own build of Firefox, so this uses Puppeteer.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../support/parlour.ts";
import { findProgram, IS_BROWSER_REQUIRED } from "./programs.ts";

const executablePath = process.env.PARLOUR_FIREFOX || findProgram("firefox-esr", "firefox");

test.runIf(executablePath || IS_BROWSER_REQUIRED)("each screen works in Firefox", async () => {
  expect(executablePath, "Install Firefox, or name it in PARLOUR_FIREFOX.").toBeTruthy();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));

  const textOf = (selector) =>
    expect.poll(() => page.$eval(selector, (found) => found.textContent), { timeout: 60_000 });
  const follow = (link) => page.evaluate((hash) => location.assign(hash), link);

  await page.goto(pathToFileURL(join(ROOT, "dist/parlour.html")).href);
  await textOf("main").toContain("Sleuth");

  await follow("#race?seed=7");
  await textOf("main").toMatch(/\d%/);
  await page.waitForSelector(".race-chart svg");

  await follow("#sleuth?seed=7");
  await page.locator("button::-p-text(Hint)").click();
  await textOf(".hint b").toMatch(/\w/);

  await follow("#adventure?world=cloak");
  await page.locator(".command-line input").fill("west");
  await page.keyboard.press("Enter");
  await page.locator("button::-p-text(Map)").click();
  await textOf(".map-sheet").toContain("Cloakroom");
  await page.reload();
  await textOf(".turn:last-child").toContain("Cloakroom");

  await follow("#author");
  await textOf(".verdict").toMatch(/^Sound/);
  const editor = await page.waitForSelector(".editor-text >>> .cm-editor");
  expect(await editor.evaluate((box) => getComputedStyle(box).display)).toBe("flex");
  await page.click(".editor-text >>> .cm-line");
  await page.keyboard.press("Home");
  await page.keyboard.type("oops: ");
  await textOf(".problems").toContain("oops");
  await page.reload();
  await textOf(".editor-text >>> .cm-content").toContain("oops: ");

  expect(faults).toEqual([]);
});
