import { expect } from "vitest";
import { browserTest, command, follow, openFile, PHONE, tap, textOf, visit } from "./browser.ts";

import {
  cursorLine,
  downloaded,
  draftIn,
  editor,
  FIRST_SUGGESTION,
  HUT,
  holdJobs,
  openTab,
  press,
  write,
} from "./workshop.ts";

browserTest("an error is underlined and leads to its place, and names are suggested", async () => {
  const page = await visit("#author", { viewport: PHONE });
  await write(page, HUT.replace("to: Hut", "to: Hot"));
  await textOf(page, ".cm-lintRange-error").toBe("Hot");
  await tap(page, "Give it away");
  await textOf(page, ".notices").toContain("Mend them first");
  await textOf(page, ".problems").toMatch(/line 9, column 13.*Did you mean "Hut"\?/s);
  await page.locator(".problem").click();
  await textOf(page, ".cursor-help").toContain('Did you mean "Hut"?');
  await press(page, "ArrowRight", "Delete", "u");
  await cursorLine(page).toBe("      - to: Hut");
  await textOf(page, ".cursor-help").toMatch(/^to The room that it leads to/);

  await openTab(page, "Check");
  await page.locator("[data-room=Hut]").click();
  expect(await page.locator(".problem").count()).toBe(0);
  await cursorLine(page).toBe("  Hut:");
  expect(await editor(page).isVisible()).toBe(true);

  // Enter accepts only a suggestion that has been chosen, and Tab the first.
  const after = async (...keys) => {
    await write(page, "rooms:\n  Garden Path:\n    exits:\n      - to: Garde");
    await page.keyboard.type("n");
    await textOf(page, FIRST_SUGGESTION).toContain("Garden Path");
    // For its first 75 ms, the list takes no keys.
    await page.waitForTimeout(100);
    await press(page, ...keys);
    return (await page.locator(".cm-line").allTextContents()).slice(3).map((line) => line.trim());
  };
  expect(await after("Enter")).toEqual(["- to: Garden", ""]);
  expect(await after("ArrowDown", "Enter")).toEqual(["- to: Garden Path"]);
  expect(await after("Tab")).toEqual(["- to: Garden Path"]);
});

browserTest("a verdict, a line or a map is never shown as true of another text", async () => {
  const page = await visit("#author", { prepare: holdJobs });
  const stuck = HUT.replace("    exits: [Yard]\n", "");
  await write(page, HUT);
  await textOf(page, ".verdict").toMatch(/^Sound.*in 2 actions/s);
  await page.evaluate("held = 'verdict'");
  await write(page, stuck);
  await downloaded(page, "Give it away");
  await textOf(page, ".notices").toContain("has not been checked");
  await tap(page, "Stop");
  await textOf(page, "#tab-Check").toMatch(/^Check\s+unchecked$/);
  expect(await page.locator("#panel-Check").innerText()).not.toMatch(/sound|2 actions/i);

  await page.evaluate("held = ''");
  await tap(page, "Try again");
  await page.locator(".finding > .problem").click();
  await cursorLine(page).toBe("      - to: Hut");
  await write(page, `\n\n${stuck}`);
  await tap(page, "Show its line");
  await cursorLine(page).toBe("      - to: Hut");
  await write(page, `oops\n${stuck}`);
  await textOf(page, "#panel-Play").toMatch(/has errors.*found in an earlier text/s);
  expect(await page.locator("#panel-Play").innerText()).not.toMatch(/line/);

  await openTab(page, "Check");
  await textOf(page, ".whole-map").toContain("map of an earlier text");
  await page.evaluate("held = 'validate'");
  await write(page, HUT);
  await tap(page, "Stop");
  expect(await page.locator("#panel-Check").innerText()).not.toMatch(/line \d/);
});

browserTest("play shows what fired, and keeps its saves over a restart", async () => {
  const page = await visit("#author");
  const pull = "actions: { pull: { set: rung, add: { rings: 1 }, say: Dong. } }";
  await write(page, `format: 2\ncounters: { rings: 3 }\n${pull}\n${HUT}`);
  await openTab(page, "Play");
  await textOf(page, ".variables").toMatch(/Flags set: none\s+Counters: rings 0/);
  await command(page, "pull");
  await textOf(page, ".fired").toMatch(/^line 3\s*flag rung: clear → set; counter rings: 0 → 1/);
  await textOf(page, ".variables").toMatch(/Flags set: rung\s+Counters: rings 1/);
  await tap(page, "line 3");
  await cursorLine(page).toBe(pull);

  for (const line of ["save", "restart", "take key"]) await command(page, line);
  await tap(page, "Restart");
  await command(page, "restore");
  await textOf(page, ".turn:last-child").toContain('Restored "quick", after 1 action.');

  await write(page, `format: 2\ncounters: { rings: 3 }\n${pull.replace("Dong", "Ding")}\n${HUT}`);
  await command(page, "pull");
  await textOf(page, ".turn:last-child").toContain("Ding.");

  await openTab(page, "Help");
  await page.locator(".help summary").first().click();
  await page.locator(".help [open] > button").click();
  await textOf(page, ".lead").not.toContain("The Hut");
});

browserTest("a draft is copied and removed, and an exported page opens as one", async () => {
  const page = await visit("#author");
  await write(page, HUT);
  await textOf(page, ".lead").toMatch(/^The Hut/);
  const given = await downloaded(page, "Give it away");
  expect(given.text).not.toContain("Two rooms");
  await tap(page, "Drafts", "Make a copy", "Drafts");
  expect(await downloaded(page, "Download the text")).toEqual({
    name: "copy-of-the-hut.yaml",
    text: HUT,
  });
  await tap(page, "Remove The Hut", "Remove");
  await tap(page, "Remove Copy of The Hut", "Remove");
  await textOf(page, ".lead").toMatch(/^The Walled Garden/);
  await tap(page, "Drafts");
  await openFile(page, given.name, given.text);
  await draftIn(page).toMatch(/^title: The Hut\nstart: Yard/);
  await follow(page, "Adventure");
  await textOf(page, ".own-worlds ul").toMatch(/^The Hut.*\sThe Walled Garden/s);
  expect(await page.locator(".own-worlds li").count()).toBe(2);
});
