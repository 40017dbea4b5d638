// The workshop: from a keystroke to the new verdict in under a second, for a world as large as
// Little Erring. It needs Chromium on PATH, or named in PARLOUR_BROWSER.
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { median, report } from "./measure.js";

const ROOT = join(import.meta.dirname, "..");
const EDITS = 7;

/** @param {string} name */
const kilobytes = (name) => statSync(join(ROOT, "dist", name)).size / 1000;
report("the whole page", kilobytes("parlour.html"), "kB", { under: 1200 });
report("an exported page, before its world", kilobytes("one-world.html"), "kB", { under: 450 });

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.PARLOUR_BROWSER || onPath.find(existsSync);
const browser = await chromium.launch(executablePath ? { executablePath } : { channel: "chrome" });
const page = await browser.newPage();
await page.goto(`${pathToFileURL(join(ROOT, "dist/parlour.html"))}#author`);
await page.getByRole("button", { name: "Drafts" }).click();
await page.getByLabel("Open a file").setInputFiles(join(ROOT, "worlds/erring.yaml"));
await page.getByText("title: Little Erring").waitFor();

/** Playwright's own waits look too seldom to time by. @param {boolean} isBusy */
const verdictIs = (isBusy) =>
  page.waitForFunction((busy) => !document.querySelector(".verdict .sound") === busy, isBusy);

await verdictIs(false);
await page.getByLabel("The world's text").press("End");
const times = [];
for (let edit = 0; edit < EDITS; edit++) {
  const start = performance.now();
  await page.keyboard.type("x");
  await verdictIs(true);
  await verdictIs(false);
  times.push(performance.now() - start);
}
await browser.close();
report("keystroke to verdict in Little Erring, median", median(times), "ms", { under: 1000 });
