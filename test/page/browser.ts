// Opens the built page in a real browser. Any console error or network request fails the test.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../support/parlour.ts";
import { findProgram, IS_BROWSER_REQUIRED } from "./programs.ts";

export const PAGE = join(ROOT, "dist/parlour.html");
export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

/** It only catches hangs: every wait is for a condition. */
const PATIENCE_MS = 60_000;
/** The headless shell comes first, as it takes half the work of a whole browser. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
const NO_BROWSER = "No Chromium or Chrome was found. Install one, or name it in PARLOUR_BROWSER.";

/** Pages here are short-lived, so optimising their code in the background would be wasted work. */
const args = ["--js-flags=--no-opt --single-threaded", "--disable-gpu"];

async function launch() {
  const executablePath = process.env.PARLOUR_BROWSER || findProgram(...NAMES);
  if (executablePath) return chromium.launch({ executablePath, args });
  // Playwright knows where Chrome is installed on macOS and Windows.
  return chromium.launch({ channel: "chrome", args }).catch((cause) => {
    if (IS_BROWSER_REQUIRED) throw new Error(NO_BROWSER, { cause });
    process.stderr.write(`Skipping browser tests. ${NO_BROWSER}\n`);
  });
}

/** The test files of one worker share it, and it ends when that worker does. */
const browser = await launch();

export const browserTest = test.skipIf(!browser);

/**
 * Runs in the page. A test clicks faster than a person can, which the page would take for double
 * presses. So each click is stamped `pressGapMs` after the last, however fast or busy the machine.
 */
export function paceClicks() {
  let now = 0;
  window.pressGapMs = 1000;
  const stamp = (event) => {
    now += window.pressGapMs;
    Object.defineProperty(event, "timeStamp", { value: now });
  };
  addEventListener("click", stamp, { capture: true });
}

/**
 * `prepare` runs in the page before its own script does, `stored` is what its storage starts with, and
 * `site` is a web address to use in place of the file's. Other options are the context's.
 */
export async function visit(link = "", { file = PAGE, site, prepare, stored, ...options } = {}) {
  const context = await browser.newContext({
    viewport: DESKTOP,
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const address = site ?? pathToFileURL(file).href;
  const page = await context.newPage();
  if (stored) {
    // All files share one storage, which Chromium may not have ready for a script as early as `prepare`.
    await page.goto(site ?? pathToFileURL(join(ROOT, "docs/images/race-odds.svg")).href);
    await page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
    await page.goto("about:blank");
  }
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(address) && !/^(blob|data):/.test(url)) faults.push(`Requested ${url}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await context.addInitScript(paceClicks);
  if (prepare) await page.addInitScript(prepare);
  await page.goto(address + link);
  // The script is unpacked, and so may start, just after the page has loaded.
  await page.locator("main").waitFor();
  return page;
}

export async function secondTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });

/** The text of the one element that `selector` matches, for a matcher to wait on. */
export const textOf = (page, selector) => eventually(() => page.locator(selector).innerText());

/** A room on the map has the role of a button too, and often the name of one. */
export const button = (page, name) =>
  page
    .getByRole("button", { name, exact: true })
    .filter({ hasNot: pageOf(page).locator(".map-name") });

/** `scope` is a page, or a locator within one. */
const pageOf = (scope) => scope.page?.() ?? scope;

export async function tap(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** Does `first` and then `second`, which the page sees 150 ms apart. */
export async function inHaste(page, first, second = first) {
  await first();
  await page.evaluate("pressGapMs = 150");
  await second();
  await page.evaluate("pressGapMs = 1000");
}

/** Clicks `control`, and at once whatever is then at the same spot. */
export async function doubleTap(page, control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await inHaste(page, () => page.mouse.click(x + width / 2, y + height / 2));
}

export async function doubleEnter(page, control) {
  await control.focus();
  await inHaste(page, () => page.keyboard.press("Enter"));
}

export const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

export async function command(page, line) {
  await page.getByLabel("Command").fill(line);
  await page.getByLabel("Command").press("Enter");
}

export async function openFile(page, name, contents) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
  await page.locator('input[aria-label="Open a file"]').setInputFiles(file);
}

/** Follows Sleuth's hints to the end. */
export async function followHints(page) {
  while (await button(page, "Hint").isVisible()) {
    await tap(page, "Hint");
    await tap(page, await page.locator(".hint b").innerText());
    await page.locator(".hint").waitFor({ state: "detached" });
  }
}

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // Describing each element that passes would take longer than the checks themselves.
  const violations = await page.evaluate(
    'axe.run({ resultTypes: ["violations"] }).then((results) => results.violations)',
  );
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, "the page scrolls sideways").toBeLessThanOrEqual(0);
}
