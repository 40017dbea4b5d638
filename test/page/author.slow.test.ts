// The workshop's longer and less common paths.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { switchboard } from "../../bench/generated-worlds.js";
import { checkWorld } from "../../src/adventure/checker/check.ts";
import { loadWorld } from "../../src/adventure/load/load.ts";
import { SHIPPED_WORLDS } from "../../src/adventure/load/shipped.ts";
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
  titled,
  write,
} from "./workshop.ts";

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
  await page.getByRole("button", { name: /^Key can be used up/ }).click();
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
  const entries = [1, 2, 3].flatMap((day) => {
    const id = `${Date.UTC(2026, 2, day, 12).toString(36)}abc`;
    return [
      [`parlour/draft/${id}`, `${HUT}# ${day}`],
      [`parlour/draft-file/${id}`, "my-world.yaml"],
      [`parlour/draft-title/${id}`, "The Hut"],
      ["parlour/last-draft", id],
    ];
  });
  const page = await visit("#author", { stored: Object.fromEntries(entries), timezoneId: "UTC" });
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

browserTest("fatal moves with one cause are listed under it, and each can be played", async () => {
  const page = await visit("#author");
  const lose = (verb) => `      ${verb}: { move: { Key: nowhere }, say: You ${verb} it. }\n`;
  await write(page, `${HUT}    actions:\n${lose("eat")}${lose("melt")}`);
  const other = page.locator(".finding details > .problem");
  const [, verb] = /"(eat|melt) /.exec(await other.innerText());
  expect(await page.locator(".finding > .problem").count()).toBe(1);
  await other.click();
  await textOf(page, ".turn:last-child").toContain(`You ${verb} it.`);
  await cursorLine(page).toContain(`${verb}: {`);
});

browserTest("an unknown verdict lists its open moves, which lead to their lines", async () => {
  const text = SHIPPED_WORLDS.get("cave");
  const openMoveAt = (budget) =>
    checkWorld(loadWorld(text), { budget }).openMoves.find(({ line }) => line);
  const budget = [1e5, 3e5, 1e6, 3e6].find(openMoveAt);
  const { command, line } = openMoveAt(budget);
  const prepare = `const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job) {
      if (job.name === "verdict") job.input.longer = { budget: ${budget}, known: 0 };
      postMessage.call(this, job);
    };`;
  const page = await visit("#author", { prepare });
  await tap(page, "Drafts", "Colossal Cave");
  await button(page, "Search for longer").waitFor();
  const details = page.locator(".finding details:has(> .problem)");
  await details.evaluate((folded) => folded.setAttribute("open", ""));
  await details
    .locator(".problem", { hasText: command })
    .getByText(`(line ${line})`)
    .first()
    .click();
  await cursorLine(page).toBe(text.split("\n")[line - 1]);
});
