// The second half of a double press must not work a control that the first half brought up.
import { expect } from "vitest";
import { deal } from "../../src/sleuth/player.ts";
import {
  browserTest,
  button,
  command,
  doubleEnter,
  doubleTap,
  inHaste,
  PHONE,
  tap,
  textOf,
  visit,
} from "./browser.ts";

const HOUSE = "#adventure?world=house";
const COUNT = ".heading .aside";
const WAYS = [
  ["tap", doubleTap],
  ["Enter", doubleEnter],
];

browserTest.each(WAYS)("a double %s makes one move in an adventure", async (_, twice) => {
  const page = await visit(HOUSE, { viewport: PHONE });
  await twice(page, button(page, "Kitchen"));
  await textOf(page, COUNT).toBe("1 action");
  await tap(page, "Fork");
  await twice(page, button(page, "take"));
  await textOf(page, COUNT).toBe("2 actions");

  await command(page, "study. library. holodeck. take key. library. study. bedroom");
  await tap(page, "Key", "unlock…");
  await twice(page, button(page, "+ Trap Door"));
  await textOf(page, COUNT).toBe("10 actions");
  await textOf(page, ".told-won").toBe("You won in 10 actions.");

  // Undo stays where it is, so both presses are meant for it.
  await twice(page, button(page, "Undo"));
  await textOf(page, COUNT).toBe("8 actions");
});

browserTest.each(WAYS)("a double %s on Sleuth's last guess keeps the game", async (_, twice) => {
  const page = await visit("#sleuth?seed=7", { viewport: PHONE });
  for (const { number, colour, shape } of deal("7")) {
    await tap(page, String(number), colour.toLowerCase(), shape.toLowerCase());
    await twice(page, page.locator(".move"));
  }
  await page.getByText("You scored 0. Perfect play scores").waitFor();
  expect(page.url()).toMatch(/#sleuth\?seed=7$/);
  expect(await page.locator("dialog[open]").count()).toBe(0);
  expect(await page.locator(".review-moves tbody tr").count()).toBe(3);
});

browserTest("quick taps on neighbours all count, as do two on one pencil square", async () => {
  const page = await visit("#sleuth?seed=7", { viewport: PHONE });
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
});

browserTest("a double tap on Sleuth's Hint leaves the move to the player", async () => {
  const page = await visit("#sleuth?seed=7", { viewport: { width: 360, height: 540 } });
  await button(page, "Hint").click({ trial: true });
  const { x, y } = await button(page, "Hint").boundingBox();
  await inHaste(page, async () => {
    await page.mouse.click(x + 10, y + 10);
    await page.locator(".hint").waitFor();
  });
  expect(await page.locator(".answer").count()).toBe(0);
});

browserTest("a double tap removes one team", async () => {
  const page = await visit("#race?racer=A:1-2&racer=B:1-3&racer=C:1-4&racer=D:1-5&racer=E:1-6");
  const removers = page.getByRole("button", { name: /^Remove/ });
  await doubleTap(page, removers.nth(1));
  expect(await removers.count()).toBe(4);
});

browserTest("quick presses count if they are at two spots, or have a key between", async () => {
  const page = await visit(HOUSE);
  const tapping = (name) => () => tap(page, name);
  await inHaste(page, tapping("Kitchen"), tapping("look"));
  await textOf(page, COUNT).toBe("2 actions");
  await inHaste(
    page,
    () => button(page, "look").press("Enter"),
    async () => {
      await page.getByLabel("Command").pressSequentially("i");
      await page.keyboard.press("Enter");
    },
  );
  await textOf(page, COUNT).toBe("4 actions");
});
