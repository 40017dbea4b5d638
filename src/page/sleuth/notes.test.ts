// The arithmetic of pencil marks and of the record.
import { expect, test } from "vitest";
import { DECK } from "../../sleuth/card.ts";
import { applyMark, NO_MARKS } from "./pencil-marks.tsx";
import { streaksOf } from "./streaks.ts";

const tally = (marks) => ["x", "o"].map((mark) => marks.split(mark).length - 1);

test("a second tap rubs a mark out, a ring spares a group's crosses, and a cross spares none", () => {
  const noRed = applyMark(NO_MARKS, "x", { colour: "RED" });
  const someOnes = applyMark(noRed, "o", { number: 1 });
  expect([noRed, someOnes].map(tally)).toEqual([
    [16, 0],
    [16, 12],
  ]);
  expect(applyMark(someOnes, "o", { number: 1 })).toBe(noRed);
  expect(applyMark(noRed, "x", { colour: "RED" })).toBe(NO_MARKS);
  expect(tally(applyMark(someOnes, "x", { shape: "CIRCLE" }))).toEqual([28, 9]);
  expect(tally(applyMark(noRed, "o", DECK[0]))).toEqual([15, 1]);
});

test.each([
  ["nothing played", "", 0, 0],
  ["today is yet to be played", "02-27 02-28", 2, 2],
  ["across a month's end", "03-01 02-27 02-28", 3, 3],
  ["yesterday was missed", "02-25 02-26 02-27", 0, 3],
  ["a gap", "02-20 02-21 02-22 02-28 03-01", 2, 3],
  ["tomorrow's hand was played by a link", "02-28 03-01 03-02", 2, 2],
  ["only hands to come were played", "03-02 06-01 06-02", 0, 0],
])("streaks on 1 March: %s", (_, days, current, longest) => {
  const dates = days.match(/\S+/g)?.map((day) => `2026-${day}`) ?? [];
  expect(streaksOf(dates, "2026-03-01")).toEqual({ current, longest });
});
