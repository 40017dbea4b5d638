// More places where a double press could do harm.
import { expect } from "vitest";
import { deal } from "../../src/sleuth/player.ts";
import {
  browserTest,
  button,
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
