import { advise } from "../../src/sleuth/advice.ts";
import { formatClue } from "../../src/sleuth/notation.ts";
import { startGame, step } from "../../src/sleuth/state.ts";
import { parlour } from "../support/parlour.ts";
import { eventually, tap } from "./browser.ts";

/** The hand that the terminal deals, found by guessing every card in turn. */
export function terminalHand(...args) {
  const picks = ["1", "2", "3", "4"];
  const input = picks.flatMap((a) => picks.flatMap((b) => picks.flatMap((c) => ["2", a, b, c])));
  const [, hand] = /hand was: (.*)/.exec(parlour(["sleuth", ...args], { input }).stdout);
  return Array.from(hand.toLowerCase().matchAll(/(\d), (\w+), (\w+)/g), (card) => card.slice(1));
}

export async function move(page, ...counters) {
  await tap(page, ...counters);
  await page.locator(".move").click();
}

export const answers = (page) => eventually(() => page.locator(".panel .answer").allInnerTexts());

export const DAILY = "#sleuth?daily=2026-03-14";
export const figures = (page) => eventually(() => page.locator(".record dd").allInnerTexts());
export const open = (page, link) => page.evaluate((link) => location.assign(link), link);

export async function guessAll(page, cards) {
  for (const { number, colour, shape } of cards) {
    await move(page, String(number), colour.toLowerCase(), shape.toLowerCase());
  }
}

/** A kept game that followed the hints, and needs only its last guess. That saves many taps. */
export function allButTheLastMove(dealer, { again = false, hard = false } = {}) {
  let state = again ? step(dealer, startGame(), advise([]).move).state : startGame();
  if (again) state = step(dealer, state, state.clues[0]).state;
  while (!state.isOver) state = step(dealer, state, advise(state.clues, { hard }).move).state;
  const entry = JSON.stringify({ clues: state.clues.slice(0, -1).map(formatClue).join() });
  return { entry, last: state.found[2], score: state.score };
}

export async function expectOnScreen(locator) {
  await eventually(() =>
    locator.evaluate((element) => {
      const { top, bottom, left, width } = element.getBoundingClientRect();
      const shows = (y) => element.contains(document.elementFromPoint(left + width / 2, y));
      return shows(top + 2) && shows(bottom - 2);
    }),
  ).toBe(true);
}
