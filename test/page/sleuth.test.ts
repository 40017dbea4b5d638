// Sleuth in a browser.
import { expect } from "vitest";
import { deal } from "../../src/sleuth/player.ts";
import { parlour } from "../support/parlour.ts";
import {
  browserTest,
  button,
  eventually,
  follow,
  followHints,
  secondTab,
  tap,
  textOf,
  visit,
} from "./browser.ts";

/** The hand that the terminal deals, found by guessing every card in turn. */
function terminalHand(...args) {
  const picks = ["1", "2", "3", "4"];
  const input = picks.flatMap((a) => picks.flatMap((b) => picks.flatMap((c) => ["2", a, b, c])));
  const [, hand] = /hand was: (.*)/.exec(parlour(["sleuth", ...args], { input }).stdout);
  return Array.from(hand.toLowerCase().matchAll(/(\d), (\w+), (\w+)/g), (card) => card.slice(1));
}

async function move(page, ...counters) {
  await tap(page, ...counters);
  await page.locator(".move").click();
}

const answers = (page) => eventually(() => page.locator(".answer").allInnerTexts());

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

browserTest("following the hints scores what perfect play does", async () => {
  const page = await visit("#sleuth?seed=7");
  await followHints(page);
  const verdict = await page.getByText("Perfect play scores").innerText();
  expect(verdict).toMatch(/You scored (\d+)\. Perfect play scores \1 .* gave away 0\.00/);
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
  await tap(page, "Copy the result");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Parlour Sleuth 2026-03-14: score 0\s+✅✅✅$/,
  );
});

browserTest(
  "two hands that have given the same answers look the same to the last byte",
  async () => {
    const hasNoRed = (seed) => deal(seed).every(({ colour }) => colour !== "RED");
    const seeds = [..."abcdefghij"].filter(hasNoRed).slice(0, 2);
    const looks = [];
    for (const seed of seeds) {
      const page = await visit(`#sleuth?seed=${seed}`);
      await move(page, "red");
      await tap(page, "Notebook", "Hint");
      await page.getByText("17,296 hands remain.", { exact: true }).waitFor();
      await page.locator(".hint").waitFor();
      looks.push([await page.title(), await page.locator("#page").innerHTML()]);
    }
    expect(looks).toHaveLength(2);
    expect(looks[0]).toEqual(looks[1]);
  },
);

browserTest("the notebook gives exact chances, and a tap on it picks a card", async () => {
  const page = await visit("#sleuth?seed=7");
  await move(page, "red");
  await answers(page).toEqual(["0"]);
  await tap(page, "Notebook");
  await button(page, "one red circle: ruled out").waitFor();
  await tap(page, "two blue rhombuses: 6.3%");
  await textOf(page, ".move").toBe("Guess two blue rhombuses");
});

browserTest("a game outlasts a reload, Back, a new hand and a second tab", async () => {
  const page = await visit("#sleuth");
  const count = (tab) => eventually(() => tab.locator(".answer").count());
  await move(page, "red");
  await page.reload();
  await count(page).toBe(1);

  await follow(page, "Race");
  await follow(page, "Sleuth");
  await count(page).toBe(1);
  await tap(page, "New hand");
  await page.getByText("How to play").waitFor();
  await page.goBack();
  await count(page).toBe(1);

  const other = await secondTab(page);
  await move(other, "blue");
  await count(page).toBe(2);
  await move(page, "green");
  await count(other).toBe(3);
});

browserTest("damaged moves get a message, and the hand starts afresh", async () => {
  const page = await visit("#sleuth?seed=7", {
    prepare: () => localStorage.setItem("parlour/sleuth/#sleuth?seed=7", '{"clues":"mauve=9"}'),
  });
  await textOf(page, ".notices").toContain("damaged");
  await move(page, "red");
  await answers(page).toEqual(["0"]);
});
