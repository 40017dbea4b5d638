import { expect, test } from "vitest";
import { chanceCurves, oddsChart } from "./chart.ts";
import { raceOdds } from "./odds.ts";
import { parseField } from "./parse.ts";
import { teamColours } from "./teams.ts";

test("a curve runs from 1 to 1000, through the exact odds at the race's own distance", () => {
  const [{ name, points }] = chanceCurves({ distance: 123 }).curves;
  expect([name, points[0].distance, points.at(-1).distance]).toEqual(["BluePlayer", 1, 1000]);
  expect(points).toContainEqual({ distance: 123, win: raceOdds({ distance: 123 }).teams[0].win });
  expect(chanceCurves({ distance: 1234 }).curves[0].points.at(-1).distance).toBe(1234);
});

test("one team is drawn as its racers, and a crowd is cut to six", () => {
  const { curves, omitted } = chanceCurves({ field: parseField(["A:1-6x8"]) });
  expect([curves.map(({ name }) => name).join(" "), omitted]).toEqual(["A1 A2 A3 A4 A5 A6", 2]);
});

test("the chart has a title, a description, and a different pattern for each line", () => {
  const svg = oddsChart({ field: parseField(["A:1-6x6"]) });
  expect(svg).toMatch(/<title>Chance of winning.*\n<desc>A1: 83.34% at 1 mile, /);
  expect(new Set(svg.match(/stroke-dasharray="[^"]+"/g)).size).toBe(6);
  expect(svg).not.toMatch(/NaN|undefined/);
});

test("names stay text", () => {
  const svg = oddsChart({ field: parseField(['</text><script>"&:1-6', "B:1-6"]) });
  expect(svg).not.toContain("<script");
  expect(svg).toContain(">&#60;/text&#62;&#60;script&#62;&#34;&#38;</text>");
});

test("a team's colour does not depend on which others are drawn", () => {
  const field = parseField([..."ABCDEFGH"].map((name, at) => `${name}:${at}-${at + 9}`));
  const colours = teamColours([..."ABCDEFGH"]);
  const { curves } = chanceCurves({ field });
  expect(curves.map(({ name }) => name).join("")).not.toBe("ABCDEF");
  for (const { name, colour } of curves) expect(colour).toBe(colours.get(name));
});

test("a team named after a colour keeps it", () => {
  expect([...teamColours(["Reds", "Hare", "BluePlayer"]).values()]).toEqual([
    "red",
    "green",
    "blue",
  ]);
});

test("of two teams named after one colour, only the first gets it", () => {
  const [first, second] = teamColours(["Red", "Redwood"]).values();
  expect([first, second === "red"]).toEqual(["red", false]);
});
