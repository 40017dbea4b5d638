// What the tests of the workshop share.
import { readFileSync } from "node:fs";
import { eventually, tap } from "./browser.ts";

export const HUT = `# Two rooms.
title: The Hut
start: Yard
rooms:
  Yard:
    description: Nettles.
    items: [Key]
    exits:
      - to: Hut
        way: north
  Hut:
    description: Dry.
    enter: { if: { has: Key }, win: Home. }
    exits: [Yard]
items:
  Key:
    description: Brass.
`;

export const editor = (page) => page.getByLabel("The world's text");
/** The editor draws only the lines that are in view. */
export const draftIn = (page) => eventually(() => editor(page).innerText());
export const cursorLine = (page) => eventually(() => page.locator(".cm-activeLine").textContent());
export const FIRST_SUGGESTION = ".cm-tooltip-autocomplete li:first-child";
export const titled = (title) => HUT.replace("The Hut", title);
export const openTab = (page, name) => page.getByRole("tab", { name }).click();

export async function write(page, text) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, name)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** While `window.held` names a job, a worker that is given it never answers. */
export function holdJobs() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (job) {
    if (job.name !== window.held) postMessage.call(this, job);
  };
}
