// The second half of a double press must not work a control that the first half brought up.

import { expect } from "vitest";
import { COUNT, HOUSE } from "./adventures.ts";
import {
  browserTest,
  button,
  doubleEnter,
  doubleTap,
  inHaste,
  PHONE,
  textOf,
  visit,
} from "./browser.ts";

browserTest("a double press makes one move in an adventure, and gives one hint", async () => {
  const page = await visit(HOUSE, { viewport: PHONE });
  await doubleTap(page, button(page, "Hint"));
  await textOf(page, ".turn:last-child").toContain("Ask again");
  await doubleEnter(page, button(page, "Kitchen"));
  await textOf(page, COUNT).toBe("1 action");
  expect(await page.locator(".turn").count()).toBe(3);
});

browserTest("in Sleuth, quick taps on neighbours all count, but Hint makes no move", async () => {
  const page = await visit("#sleuth?seed=7", { viewport: { width: 360, height: 540 } });
  const quickly = async (...spots) => {
    for (const spot of spots) {
      await page.mouse.click(...spot);
      await page.evaluate("pressGapMs = 300");
    }
  };
  /** Two spots, just either side of the edge between two controls in a row. */
  const spotsOn = async (controls) => {
    await controls.first().click({ trial: true });
    const [a, b] = [await controls.nth(0).boundingBox(), await controls.nth(1).boundingBox()];
    const y = a.y + a.height / 2;
    return [
      [a.x + a.width - 4, y],
      [b.x + 4, y],
    ];
  };
  const counters = page.locator(".counters button");
  await quickly(...(await spotsOn(counters)));
  expect(await counters.nth(1).getAttribute("aria-pressed")).toBe("true");

  const squares = page.getByRole("button", { name: /^(one|two) red \w+: / });
  const marks = () => squares.evaluateAll((all) => all.map((each) => each.ariaLabel));
  const before = await marks();
  const [left, right] = await spotsOn(squares);
  await quickly(left, right, right);
  const changed = (await marks()).map((mark, at) => mark !== before[at]);
  expect(changed.slice(0, 2)).toEqual([true, false]);

  // A double tap on Hint leaves the move to the player.
  await page.evaluate("pressGapMs = 1000");
  await button(page, "Hint").click({ trial: true });
  const { x, y } = await button(page, "Hint").boundingBox();
  await inHaste(page, async () => {
    await page.mouse.click(x + 10, y + 10);
    await page.locator(".hint").waitFor();
  });
  expect(await page.locator(".answer").count()).toBe(0);
});
