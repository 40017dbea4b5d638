// More places where a double press could do harm.

import { expect } from "vitest";
import { deal } from "../../src/sleuth/player.ts";
import { COUNT, HOUSE } from "./adventures.ts";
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

browserTest.each(WAYS)("a double %s makes one move in an adventure", async (_, twice) => {
  const page = await visit(HOUSE, { viewport: PHONE });
  await twice(page, button(page, "Hint"));
  await textOf(page, ".turn:last-child").toContain("Ask again");
  expect(await page.locator(".turn").count()).toBe(2);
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
