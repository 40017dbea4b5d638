// Sleuth in a browser.
import { expect } from "vitest";
import WITH_MARKS from "../fixtures/sleuth-page-storage-8b227d3.json";
import { browserTest, button, eventually, follow, PHONE, tap, textOf, visit } from "./browser.ts";
import {
  answers,
  DAILY,
  expectOnScreen,
  figures,
  move,
  open,
  terminalHand,
} from "./sleuth-table.ts";

browserTest("a seed deals the terminal's hand, and tapping finds it", async () => {
  const hand = terminalHand("--seed", "tea & cake");
  const page = await visit("#sleuth?seed=tea+%26+cake");
  const [[number, colour]] = hand;
  await move(page, colour);
  await move(page, colour, number);
  const sameColour = hand.filter((card) => card[1] === colour);
  const sameBoth = sameColour.filter((card) => card[0] === number);
  await answers(page).toEqual([sameColour.length, sameBoth.length].map(String));

  for (const card of [hand[0], ...hand]) await move(page, ...card);
  await textOf(page, "#news").toBe(
    "All three found! You scored 2, with 2 questions and 0 wrong guesses.",
  );
  await page.getByText("You scored 2. Perfect play scores").waitFor();
  expect(await page.locator(".review-moves tbody tr").count()).toBe(6);
  expect(await page.locator(".chart").count()).toBe(1);
});

browserTest("the daily hand is the terminal's, and its result names no card", async () => {
  const hand = terminalHand("--daily", "2026-03-14");
  const page = await visit("", {
    timezoneId: "Pacific/Auckland",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.clock.setFixedTime("2026-03-13T20:00:00Z");
  await follow(page, "Play the daily hand");
  for (const card of hand) await move(page, ...card);
  expect(page.url()).toMatch(/#sleuth\?daily=2026-03-14$/);
  await tap(page, "Share the result");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Parlour Sleuth 2026-03-14: score 0 \(par 9\.92\)\s+✅✅✅$/,
  );
  await textOf(page, ".footnote").toBe(
    "The next hand is due at midnight, in 15 hours and 0 minutes.",
  );
});

browserTest("the pencil marks and daily record that 8b227d3 stored still open", async () => {
  const page = await visit("#sleuth", { stored: WITH_MARKS, timezoneId: "UTC" });
  await button(page, "one blue hexagon: ringed").waitFor();
  expect(await page.locator('[data-mark="x"]').count()).toBe(16);

  await page.clock.setFixedTime("2026-03-14T12:00:00Z");
  await follow(page, "Parlour");
  await textOf(page, ".game-news").toBe("Streak: 3 days. Today's hand is done: you scored 1.");
  await follow(page, "See today's result");
  await figures(page).toEqual(["3", "3", "3", "1.67", "2.18"]);
  await textOf(page, ".share").toContain("Coached, with 1 hint");
  // The histogram has a place for the score that no game has had.
  await textOf(page, ".panel:has(.spread)").toMatch(/\b1\s+2\s+3\s+4\s+5\b/);
  await follow(page, "Practice on the hand of seed “daily 2026-03-14”");
  await answers(page).toEqual(["1"]);

  // A day earlier, that last hand is tomorrow's, opened by a link.
  await page.clock.setFixedTime("2026-03-13T12:00:00Z");
  await open(page, DAILY);
  await figures(page).toEqual(["2", "2", "2", "2.00", "2.13"]);
  await textOf(page, ".footnote").toBe("This hand will join your record on 2026-03-14.");
});

browserTest("pencil marks are kept with their game, and work by keyboard", async () => {
  const page = await visit("#sleuth?seed=7");
  const count = (mark) => eventually(() => page.locator(`[data-mark="${mark}"]`).count());
  await tap(
    page,
    "Mark all: red",
    "Mark all: circles",
    "Mark all: number\u00a01",
    "Undo mark",
    "Ring",
  );
  await button(page, "Mark all: blue").focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.reload();
  await count("x").toBe(28);
  await button(page, "one blue hexagon: ringed").waitFor();
  await tap(page, "New hand");
  await count(".").toBe(64);
  // A hand whose only marks were undone is not an unfinished one.
  await tap(page, "Mark all: red", "Undo mark", "New hand");
  await eventually(() => page.getByRole("button", { name: /^Discard:/ }).count()).toBe(1);
});

browserTest(
  "the hard dealer explains itself, answers by its rule and can be restarted",
  async () => {
    const page = await visit("#sleuth?hard");
    await textOf(page, ".rules").toContain("never commits");
    await move(page, "red");
    await move(page, "1", "red", "circle");
    await answers(page).toEqual(["1", "no"]);
    await tap(page, "Hint");
    await textOf(page, ".hint").toContain("If the dealer keeps to its rule");
    await tap(page, "Start again");
    await page.locator("dialog[open]").getByRole("button", { name: "Start again" }).click();
    await answers(page).toEqual([]);
  },
);

browserTest("on a phone the rules, the notebook and its guess are in view", async () => {
  const page = await visit("#sleuth?seed=7", { viewport: PHONE });
  await expectOnScreen(page.locator("p", { hasText: "The game ends when" }));
  await tap(page, "1");
  await tap(page, "How many cards have the number 1?");
  expect(await page.getByText("The game ends when").isVisible()).toBe(true);
  await textOf(page, ".rules").toContain("Right guesses are free.");
  await page.locator(".card-table").evaluate((table) => table.scrollIntoView());
  for (const part of [".latest .clue", ".picker"]) await expectOnScreen(page.locator(part));

  await tap(page, "Notebook");
  const cell = page.getByRole("button", { name: /^one yellow rhombus: \d/ });
  await expectOnScreen(cell);
  await cell.click();
  await expectOnScreen(page.locator("button.near-guess"));
  await page.locator(".near-guess").click();
  await textOf(page, ".near-guess").toBe("No, not one yellow rhombus.");
});
