import { expect, test } from "vitest";
import { dailyHand, parseDate, shareText, today } from "./daily.ts";
import { parseClues, parseHand } from "./notation.ts";
import { Player } from "./player.ts";
import { replay } from "./state.ts";

test("a date keeps its hand, and the next has another", () => {
  expect(dailyHand("2026-03-14").join()).toMatchInlineSnapshot(
    `"(3, YELLOW, DIAMOND),(1, RED, RHOMBUS),(3, GREEN, RHOMBUS)"`,
  );
  const month = Array.from({ length: 31 }, (_, day) => dailyHand(`2026-3-${day + 1}`).join());
  expect(new Set(month).size).toBe(31);
});

test("the day turns at local midnight", () => {
  const days = [new Date(2026, 11, 31, 23, 59, 59), new Date(2027, 0, 1, 0, 0, 0)].map(today);
  expect(days).toEqual(["2026-12-31", "2027-01-01"]);
});

test("a date is read year first, and must be on the calendar", () => {
  expect(["2028-02-29", " 2028/2/29 ", "2028.02.29"].map(parseDate)).toEqual(
    Array(3).fill("2028-02-29"),
  );
  for (const text of ["2026-02-29", "2026-13-01", "2026-00-10", "03/04/2026", "", "9999-99-99"]) {
    expect(() => parseDate(text), text).toThrow("year-month-day");
  }
});

test("games with other hands, questions and answers share the same text", () => {
  const shared = (hand, moves) => {
    const guesses = parseHand(hand).map((guess) => ({ guess }));
    const game = replay(new Player(parseHand(hand)), [...parseClues(moves), ...guesses]);
    return shareText("2026-03-14", game, 1);
  };
  const text = "Parlour Sleuth 2026-03-14: score 2 (par 9.92)\n❓❌✅✅✅\nCoached, with 1 hint";
  expect(shared("1 red circle, 2 red circle, 3 red circle", "red=3, 4 red circle=0")).toBe(text);
  expect(shared("4 blue diamond, 2 green circle, 2 red rhombus", "1=0, 1 red hexagon=0")).toBe(
    text,
  );
});
