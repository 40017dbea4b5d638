// The author's workshop in a browser.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { switchboard } from "../../bench/generated-worlds.js";
import { STARTER_WORLD } from "../../src/adventure/load/starter.ts";
import { codeBlocks } from "../support/manual.ts";
import { parlour, ROOT, scratchFolder } from "../support/parlour.ts";
import {
  browserTest,
  button,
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

const HUT = `# Two rooms.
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

const editor = (page) => page.getByLabel("The world's text");
/** The editor draws only the lines that are in view. */
const draftIn = (page) => eventually(() => editor(page).innerText());
const cursorLine = (page) => eventually(() => page.locator(".cm-activeLine").textContent());
const FIRST_SUGGESTION = ".cm-tooltip-autocomplete li:first-child";
const titled = (title) => HUT.replace("The Hut", title);
const openTab = (page, name) => page.getByRole("tab", { name }).click();

async function write(page, text) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, name)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

browserTest("a world is written, mended from a finding, given away and won from disk", async () => {
  const page = await visit("#author");
  await write(
    page,
    `format: 2
title: The Lock-up
start: Yard
rooms:
  Yard:
    description: A shed stands to the north of a deep well.
    items: [Chest]
    exits:
      - { to: Shed, way: north, back: true, door: Door }
  Shed:
    description: Dry at last.
    enter: { win: You are out of the rain. }
items:
  Chest: { description: Oak., fixed: true, is: closed, holds: [Key] }
  Door: { description: Green., is: locked, key: Key }
  Key:
    description: Rusty.
    actions:
      throw: { move: { Key: nowhere }, say: It falls down the well. }
`,
  );
  await page.getByRole("button", { name: /throw Key/ }).click();
  await textOf(page, ".turn:last-child").toContain("It falls down the well.");
  await cursorLine(page).toContain("throw: { move");

  await press(page, "Shift+End");
  await page.keyboard.type("throw: You think better of it.");
  await textOf(page, ".turn:last-child").toContain("You think better of it.");
  await textOf(page, "#panel-Play .headline").toMatch(/^Mended/);
  await textOf(page, "#tab-Check").toMatch(/^Check\s+sound$/);

  const cwd = scratchFolder();
  const given = await downloaded(page, "Give it away");
  await tap(page, "Drafts");
  const source = await downloaded(page, "Download the text");
  expect([given.name, source.name]).toEqual(["the-lock-up.html", "the-lock-up.yaml"]);
  for (const { name, text } of [given, source]) writeFileSync(join(cwd, name), text);
  parlour(["world", "export", source.name, "--out", "exported.html"], { cwd });
  expect(given.text === readFileSync(join(cwd, "exported.html"), "utf8")).toBe(true);

  const game = await visit("", { file: join(cwd, given.name) });
  await command(game, "open chest. take key. unlock door. open door. north");
  await textOf(game, ".told-won").toBe("You won in 5 actions.");
});

browserTest("an error is underlined as it is typed, and leads to its place", async () => {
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
});

browserTest("the keyboard indents, completes, and gets out again", async () => {
  const page = await visit("#author");
  await write(page, HUT.replace(/items:\n {2}Key.*/s, "items: { Key: { description: d } }"));
  await editor(page).getByText("way: north").click();
  await press(page, "End", "Enter");
  const accept = async (typed, option) => {
    await page.keyboard.type(typed);
    await textOf(page, FIRST_SUGGESTION).toMatch(option);
    await page.locator(FIRST_SUGGESTION).click();
  };
  await accept("i", /^if\s*It is open only while this holds/);
  await press(page, "Enter");
  await accept("ha", /^has/);
  await accept("k", /^Key\s*item/);
  await cursorLine(page).toBe("          has: Key");
  await press(page, "Shift+Tab");
  await cursorLine(page).toBe("        has: Key");
  await press(page, "Tab", "Escape", "Tab");
  expect(await page.evaluate(() => document.activeElement.id)).toBe("tab-Check");
  await press(page, "ArrowRight");
  await textOf(page, ".transcript").toContain("Nettles.");
});

browserTest("the verdict follows the text, in the terminal's words", async () => {
  const page = await visit("#author");
  await write(page, HUT);
  await textOf(page, ".verdict").toMatch(/^Sound.*in 2 actions/s);
  await write(page, HUT.replace("    items: [Key]\n", ""));
  await textOf(page, ".verdict .headline").toMatch(/^Unwinnable/);
  await write(page, "rooms:");
  await page.locator(".verdict").waitFor({ state: "detached" });

  await tap(page, "Drafts", "Cloak of Darkness");
  await textOf(page, ".headline").toMatch(/^Soft-lock/);
  const printed = parlour(["world", "check", "cloak"]).stdout.replace(/\s+/g, " ");
  const shown = await page.locator(".verdict :is(p, b, summary:not(.aside), li)").allTextContents();
  expect(shown.length).toBeGreaterThan(3);
  for (const line of shown) expect(printed).toContain(line);
});

browserTest("a bad verdict leads to help, and an unwinnable gift is pointed out", async () => {
  const page = await visit("#author", { viewport: PHONE });
  const focused = () => eventually(() => page.evaluate(() => document.activeElement.textContent));
  await tap(page, "Drafts", "One empty room");
  await draftIn(page).toMatch(/^format: 2.*autolook: true/s);
  await textOf(page, "#tab-Check").toMatch(/unwinnable$/);
  await downloaded(page, "Give it away");
  await textOf(page, ".notices").toContain("nobody can win it");
  await openTab(page, "Check");
  await tap(page, "How to mend this");
  await focused().toBe("If it cannot be won");
  await textOf(page, ".help details[open]").toContain("There is no ending");

  await openTab(page, "Text");
  await write(page, HUT.replace("    exits: [Yard]\n", ""));
  await textOf(page, "#tab-Check").toMatch(/soft-lock$/);
  await openTab(page, "Check");
  await tap(page, "How to mend this");
  await focused().toBe("Keeping the player from getting stuck");
  const { y } = await page.getByText("Keeping the player from getting stuck").boundingBox();
  expect(y - (await page.locator("#panel-Help").boundingBox()).y).toBeCloseTo(0, -2);
});

browserTest("a hard world offers to search for longer", async () => {
  const page = await visit("#author", { prepare: holdJobs });
  await tap(page, "Drafts");
  await openFile(page, "switches.yaml", switchboard(12));
  await button(page, "Search for longer").waitFor();
  await page.evaluate("held = 'verdict'");
  await tap(page, "Search for longer", "Stop");
  await textOf(page, ".verdict").toContain("A win in 13 actions, not proved shortest");
  await page.evaluate("held = ''");
  await tap(page, "Try again");
  await textOf(page, ".verdict").toContain("Shortest win, in 13 actions");
  await textOf(page, ".verdict").not.toContain("Search for longer");
});

browserTest("play is replayed after an edit, and undo and the cursor outlast it", async () => {
  const page = await visit("#author");
  await write(page, HUT);
  await openTab(page, "Play");
  await textOf(page, ".transcript").toContain("Nettles.");
  await command(page, "take key");
  await command(page, "bite key");
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.insertText("    actions: { bite: Ouch. }");
  await textOf(page, ".turn:last-child").toMatch(/bite key\s+Ouch\./);
  await tap(page, "Restart");
  await textOf(page, ".transcript").not.toContain("Ouch.");
  await tap(page, "Undo");
  await page.reload();
  await openTab(page, "Play");
  await textOf(page, ".turn:last-child").toContain("Ouch.");

  await editor(page).getByText("Nettles.").click();
  await press(page, "End");
  await page.keyboard.insertText(" Docks.");
  await command(page, "north");
  await textOf(page, ".told-won").toBe("You won in 3 actions.");
  await follow(page, "Adventure");
  await page.goBack();
  await cursorLine(page).toBe("    description: Nettles. Docks.");
  await tap(page, "Undo typing");
  await cursorLine(page).toBe("    description: Nettles.");
  await openTab(page, "Play");
  await textOf(page, ".variables").toMatch(/^0 actions/);
});

browserTest("the help is the manual, and each of its worlds opens as a draft", async () => {
  const manual = ["tutorial", "recipes"]
    .map((name) => readFileSync(join(ROOT, `docs/${name}.md`), "utf8"))
    .join("\n");
  const worlds = codeBlocks(manual, "yaml").filter((code) => /^title:/m.test(code));
  const page = await visit("#author");
  await openTab(page, "Help");
  const headings = await page.locator(".help details:has(.manual) > summary").allTextContents();
  expect(headings).toEqual(manual.match(/(?<=^## ).*/gm));
  const sections = page.locator(".help details:has(button)");
  expect(await sections.count()).toBe(worlds.length);

  await sections.last().locator("summary").click();
  await tap(page, "Open this as a new draft");
  await draftIn(page).toContain(/^title: .*/m.exec(worlds.at(-1))[0]);
  await textOf(page, ".help details[open] summary").toBe(headings.at(-1));
  await tap(page, "Drafts");
  expect((await downloaded(page, "Download the text")).text).toBe(worlds.at(-1));
});

browserTest("drafts are named from their titles, dated, and can be renamed", async () => {
  // Three as version 1.0.0 stored them. An id starts with the time at which it was made.
  const prepare = `for (const day of [1, 2, 3]) {
    const id = Date.UTC(2026, 2, day, 12).toString(36) + "abc";
    localStorage["parlour/draft/" + id] = ${JSON.stringify(HUT)} + "# " + day;
    localStorage["parlour/draft-file/" + id] = "my-world.yaml";
    localStorage["parlour/draft-title/" + id] = "The Hut";
    localStorage["parlour/last-draft"] = id;
  }`;
  const page = await visit("#author", { prepare, timezoneId: "UTC" });
  await draftIn(page).toContain("# 3");
  await textOf(page, ".lead").toMatch(/^The Hut \(3\) is kept/);
  await tap(page, "Drafts");
  await textOf(page, ".drafts ul").toMatch(
    /^The Hut \(2\)\s+2 Mar 2026, 12:00\s+Remove\s+The Hut\s+1 Mar/,
  );
  await page.getByLabel("Last changed 3 Mar 2026").fill("Ch. 1 <b>");
  await tap(page, "Rename");
  await write(page, titled("Château"));
  await follow(page, "Adventure");
  await follow(page, "Ch. 1 <b>");
  await textOf(page, "h1").toBe("Château");
});

browserTest("no reload, file, link or second tab replaces a draft", async () => {
  const page = await visit("#author");
  await write(page, titled("Mine"));
  await page.reload();
  await draftIn(page).toContain("title: Mine");
  const mine = page.url();

  await tap(page, "Drafts");
  await openFile(page, "my-world.yaml", titled("Château"));
  await draftIn(page).toContain("title: Château");
  await tap(page, "Drafts");
  expect(await downloaded(page, "Download the text")).toEqual({
    name: "château.yaml",
    text: titled("Château"),
  });
  await tap(page, "The starter");
  await draftIn(page).toContain(/^title: .*/m.exec(STARTER_WORLD)[0]);
  await page.goto(`${mine}-missing`);
  await textOf(page, ".notices").toContain("not kept in this browser");
  await page.goto(mine);
  await draftIn(page).toContain("title: Mine");

  const other = await secondTab(page);
  await editor(page).getByText("Dry.").click();
  await write(other, `# One\n# Two\n${titled("Ours")}`);
  await draftIn(page).toContain("title: Ours");
  await cursorLine(page).toBe("    description: Dry.");
});

browserTest("a draft that another tab removes stays in the editor", async () => {
  const page = await visit("#author");
  await write(page, titled("Mine"));
  await textOf(page, ".lead").toMatch(/^Mine/);
  const shelf = await secondTab(page, page.url().replace(/#.*/, "#adventure"));
  await shelf.getByRole("button", { name: /^Remove / }).click();
  await tap(shelf.getByRole("dialog"), "Remove");
  await eventually(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain(
    "draft/",
  );
  await draftIn(page).toContain("title: Mine");
  await textOf(page, ".lead").toContain("was removed in another tab");
  await write(page, titled("Mine again"));
  await textOf(page, ".lead").toMatch(/^Mine again is kept/);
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
  await write(page, JSON.stringify(world));
  await textOf(page, ".headline").toContain("8 moves");
  const open = await page
    .locator(".verdict details")
    .evaluateAll((all) => all.map((one) => one.open));
  expect([open[0], open[1], open.at(-1)]).toEqual([true, true, false]);
});

browserTest("Enter accepts only a suggestion that has been chosen, and Tab the first", async () => {
  const page = await visit("#author");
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

/** While `window.held` names a job, a worker that is given it never answers. */
function holdJobs() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (job) {
    if (job.name !== window.held) postMessage.call(this, job);
  };
}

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
  await page.getByRole("button", { name: /^Fatal/ }).click();
  const heading = await page.locator("#panel-Play .headline b").innerText();
  await write(page, `\n\n${stuck}`);
  const moved = heading.replace(/\d+(?=\))/, (line) => Number(line) + 2);
  expect(moved).not.toBe(heading);
  await textOf(page, "#panel-Play .headline b").toBe(moved);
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

browserTest("a file replaces only its own broken self", async () => {
  const page = await visit("#adventure");
  const broken = HUT.replace("to: Hut", "to: Hot");
  const shelfAfter = async (text) => {
    await openFile(page, "world.yaml", text);
    await page.locator(".shelf").waitFor({ state: "detached" });
    await follow(page, "Adventure");
    await page.locator(".shelf").waitFor();
    const rows = await page.locator(".own-worlds li").allInnerTexts();
    return rows.map((row) => row.replace(/[\s·]+\d+ \w+ \d{4}.*/s, "").replace(/\s+/g, " ")).sort();
  };
  await shelfAfter(broken);
  expect(await shelfAfter(STARTER_WORLD)).toEqual(["The Walled Garden", "world.yaml has errors"]);
  expect(await shelfAfter(HUT)).toEqual(["The Hut", "The Walled Garden"]);
  // Broken again, and then put back as it was.
  expect(await shelfAfter(broken)).toHaveLength(3);
  expect(await shelfAfter(HUT)).toEqual(["The Hut", "The Walled Garden"]);

  await shelfAfter(broken);
  await follow(page, "Edit world.yaml");
  await tap(page, "Drafts");
  await page.getByLabel("Its name").fill("Keep me");
  await tap(page, "Rename");
  await follow(page, "Adventure");
  expect(await shelfAfter(HUT)).toContain("Keep me has errors");
});
