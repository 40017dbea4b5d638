import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { COUNT, HOUSE, isUncovered, LAST_TURN } from "./adventures.ts";
import {
  browserTest,
  button,
  command,
  eventually,
  follow,
  openFile,
  PHONE,
  tap,
  textOf,
  visit,
} from "./browser.ts";

const mappedRooms = (page) => eventually(() => page.locator(".map-name").allTextContents());

browserTest("the house is won by tapping alone, on a phone", async () => {
  const page = await visit("", { viewport: PHONE });
  await page.getByRole("main").getByRole("link", { name: "Adventure" }).click();
  await follow(page, "The House");
  await tap(page, "Hint");
  await textOf(page, LAST_TURN).toContain("Ask again");
  await tap(page, "Hint");
  await page.getByRole("group", { name: "Hint" }).getByRole("button", { name: "Library" }).click();
  await tap(page, "Holodeck", "Key", "take", "Library", "Study", "Bedroom");
  await tap(page, "Trap Door", "unlock");
  await textOf(page, "[role=log] .told-won").toBe("You won in 7 actions.");
  const { y, height } = await page.locator(".told-won").boundingBox();
  expect(y + height).toBeLessThan((await page.locator(".taps").boundingBox()).y);
  await tap(page, "Play again");
  await textOf(page, COUNT).toBe("0 actions");
});

browserTest("the map grows and shrinks with the game, and a room on it leads there", async () => {
  const page = await visit(HOUSE);
  await tap(page, "Map");
  await mappedRooms(page).toEqual(["Study", "Kitchen", "Library", "Bedroom"]);
  await tap(page, "Library");
  await mappedRooms(page).toContain("Holodeck");
  await tap(page, "Undo");
  await mappedRooms(page).not.toContain("Holodeck");

  const room = (key) => page.locator(`[data-room="${key}"]`);
  await room("Kitchen").click();
  await room("Kitchen").getByText("you are here").waitFor();
  await room("Library").press("Enter");
  await room("Library").getByText("you are here").waitFor();
  await textOf(page, COUNT).toBe("3 actions");
  expect(await page.evaluate("document.activeElement.dataset.room")).toBe("Library");

  const { width } = await room("Library").boundingBox();
  await tap(page, "Zoom in");
  expect((await room("Library").boundingBox()).width / width).toBeCloseTo(1.4, 1);
  // The map takes the page's colours.
  const fill = await page
    .locator(".map-paper")
    .first()
    .evaluate((each) => getComputedStyle(each).fill);
  expect(fill).toBe(
    await page.locator(".map").evaluate((each) => getComputedStyle(each).backgroundColor),
  );
});

browserTest("the command line and the newest text are in view on every screen", async () => {
  const page = await visit("#adventure?world=cave");
  const line = page.getByLabel("Command");
  const saves = Array.from({ length: 10 }, (_, at) => `save game${at}`);
  await command(page, `in. take all. out. ${saves.join(" then ")}`);
  const storyShare = () =>
    page.locator(".story").evaluate((story) => story.offsetHeight / innerHeight);
  const expectInView = async (where) => {
    const newest = page.locator(`${LAST_TURN} > :nth-child(2)`);
    await eventually(() => Promise.all([line, newest].map(isUncovered))).toEqual([true, true]);
    const overflow = ({ scrollWidth, scrollHeight }) => [
      scrollWidth - innerWidth,
      scrollHeight - innerHeight,
    ];
    expect(await page.locator("html").evaluate(overflow), where).toEqual([0, 0]);
  };

  await command(page, "help");
  for (const panel of [undefined, "Map", "Menu"]) {
    if (panel) await tap(page, panel);
    for (const [width, height] of [
      [360, 540],
      [640, 340],
      [1366, 650],
      [1280, 800],
    ]) {
      await page.setViewportSize({ width, height });
      await expectInView(`${panel} at ${width}×${height}`);
      if (!panel) expect(await storyShare(), `${width}×${height}`).toBeGreaterThan(0.5);
    }
  }
  expect(await page.locator(".saves li").count()).toBe(10);

  await page.setViewportSize({ width: 360, height: 540 });
  await tap(page, "Menu", "Things to tap");
  expect(await storyShare()).toBeGreaterThan(0.7);
  // The reply is longer than the screen, and "More" leads to its end.
  while (await button(page, "More").isVisible()) {
    await button(page, "More").dispatchEvent("click");
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }
  expect(await isUncovered(page.locator(`${LAST_TURN} > :last-child`))).toBe(true);
  expect(await isUncovered(page.locator(`${LAST_TURN} > :first-child`))).toBe(false);
});

browserTest("typing goes to the command line, which completes and recalls", async () => {
  const page = await visit("#adventure");
  await follow(page, "The House");
  const line = page.getByLabel("Command");
  const expectLine = async (keys, text) => {
    for (const key of keys) await page.keyboard.press(key);
    await eventually(() => line.inputValue()).toMatch(text);
  };
  await line.waitFor();
  await expectLine([..."look"], /^look$/);
  await expectLine(["Enter"], /^$/);
  await page.locator(".turn p").first().click();
  await expectLine([..."go kit", "Tab"], /^go kitchen ?$/i);
  await expectLine(["ArrowUp", "ArrowUp"], /^look$/);
  await expectLine(["ArrowDown", "ArrowDown"], /^go kitchen ?$/i);
  expect(await line.getAttribute("autocorrect")).toBe("off");
});

browserTest("a switch turns warnings on for good, and a warning offers the undo", async () => {
  const page = await visit("#adventure");
  await openFile(page, "bribe.yaml", readFileSync("test/fixtures/worlds/eaten-bribe.yaml"));
  await tap(page, "Menu", "Warn me if I can't win");
  await page.reload();
  await command(page, "take fish. eat fish. look. look");
  await textOf(page, ".told-warning").toContain("can no longer be won");
  await tap(page, "Take back the last 3 moves");
  await textOf(page, COUNT).toBe("1 action");
  await command(page, "eat fish");
  await eventually(() => page.locator(".told-warning").count()).toBe(2);
  await tap(page, "Take back the last move");
  await textOf(page, COUNT).toBe("1 action");
});
